import { describe, expect, test } from "vitest";
import { withOverrides } from "../../../src/rules/conditions/condition";
import { harmAtRoundEnd, liveDays } from "../../../src/rules/conditions/harm";
import { hasLastingToEnd } from "../../../src/rules/conditions/lasting";
import { withLog } from "../../../src/rules/exchange/fighter";
import { outcomeOf } from "../../../src/rules/exchange/outcome";
import { attack, clash, entrant, playDeclared } from "../helpers/battle";
import {
  after,
  afterRounds,
  condition,
  DAY,
  given,
  heldBy,
  hurt,
  knowing,
  move,
  use,
  venomed,
  woundsOf,
  written,
} from "../helpers/moves";
import { fighter, Skirmish } from "../helpers/skirmish";

const having = (id, rules, time) => given(fighter("A"), condition(id, rules), time);
const undone = (one, keys) =>
  withLog(one, { ...one.log, ...Object.fromEntries(keys.map((key) => [key, { ...one.log[key], undone: true }])) });
const named = (terms) => terms.filter(({ source }) => source === "item").map(({ name, value }) => [name, value]);

describe("how long a condition lasts", () => {
  const spans = ["rounds", "break", "days", "cured"];
  const withEach = spans.reduce((one, span) => given(one, condition(span, { span, length: 2 })), fighter("A"));

  test("rounds count down only what is measured in them", () => {
    expect(heldBy(afterRounds(withEach))).toEqual({ rounds: 1, break: null, days: 2, cured: null });
    expect(heldBy(afterRounds(withEach, 2))).toEqual({ break: null, days: 2, cured: null });
  });

  test("a break also ends what is measured in rounds", () => {
    expect(heldBy(after(withEach, { kind: "break" }))).toEqual({ days: 2, cured: null });
  });

  test("a cure ends that one alone, until the cure is undone", () => {
    const cured = written(withEach, { cure: { kind: "cure", subject: "days" } });
    expect(Object.keys(heldBy(cured))).toEqual(["rounds", "break", "cured"]);
    expect(heldBy(undone(cured, ["cure"]))).toEqual(heldBy(withEach));
  });

  test("given again it is renewed, and neither its modifiers nor its harm stack", () => {
    const worn = afterRounds(having("poisoned"), 2);
    const renewed = written(worn, { again: { kind: "condition", condition: condition("poisoned") } });
    expect([heldBy(worn), heldBy(renewed)]).toEqual([{ poisoned: 1 }, { poisoned: 3 }]);
    expect(renewed.modifiers.map(({ value }) => value)).toEqual([-1]);
    expect(Object.values(harmAtRoundEnd(renewed, "end"))).toHaveLength(1);
    expect(heldBy(undone(renewed, ["again"]))).toEqual({ poisoned: 1 });
  });

  test("a good roll shakes it off, and a bad one is that round's try", () => {
    const shaken = (amount) => after(having("bound"), { kind: "shake", subject: "bound", amount });
    expect(heldBy(shaken(1))).toEqual({});
    const tries = [having("bound"), shaken(0), afterRounds(shaken(0))];
    expect(tries.map(({ lasting }) => lasting.conditions[0].hasShaken)).toEqual([false, true, false]);
  });

  test("a round or a break is logged only for those whom it would change", () => {
    const ends = ({ lasting }) => ["round", "break"].filter((kind) => hasLastingToEnd(kind, lasting));
    expect(ends(having("bound"))).toEqual([]);
    expect(ends(having("prone"))).toEqual(["break"]);
    expect(ends(having("blessed"))).toEqual(["round", "break"]);
    expect(ends(having("curse", { damage: 1 }))).toEqual(["round"]);
    expect(ends(after(having("bound"), { kind: "shake", subject: "bound" }))).toEqual(["round", "break"]);
    expect(ends(afterRounds(after(fighter("A"), { kind: "use", subject: "breath" })))).toEqual(["break"]);
  });

  test("another length can be given, and its harm then follows that measure", () => {
    const slow = withOverrides(condition("poisoned"), { days: 5 });
    expect(slow).toMatchObject({ span: "days", every: "day", length: 5, damage: 1 });
    expect(withOverrides(slow, { rounds: 2, damage: 4 })).toMatchObject({
      span: "rounds",
      every: "round",
      length: 2,
      damage: 4,
    });
    expect(() => withOverrides(slow, { rounds: 0 })).toThrow(/rounds/);
    expect(() => withOverrides(slow, { days: 1.5 })).toThrow(/days/);
    expect(() => withOverrides(slow, { damage: -1 })).toThrow(/damage/);
  });
});

describe("a condition's modifiers", () => {
  test("are listed by name on the rolls that they bear on, and different conditions add up", () => {
    const attacker = given(having("poisoned"), condition("frightened"));
    const { s0 } = new Skirmish([attacker, given(fighter("b"), condition("bound"))])
      .attack("A", "b")
      .defend("dodge").strikes;
    expect(named(s0.attacker.roll.terms)).toEqual([
      ["poisoned", -1],
      ["frightened", -1],
    ]);
    expect(named(s0.target.roll.terms)).toEqual([["bound", -2]]);
    // Good less 2 beats Fair less 2 by 1, and the spear adds 2.
    expect(outcomeOf(s0).finalDamage).toBe(3);
  });

  test("to armour add to what is worn", () => {
    const warded = given(
      fighter("b", { armour: [{ source: "item", name: "Padding", value: 1 }] }),
      condition("warded"),
    );
    const { s0 } = new Skirmish([fighter("A"), warded]).attack("A", "b", { roll: 2 }).defend("dodge").strikes;
    expect(named(s0.target.cover)).toEqual([
      ["Padding", 1],
      ["warded", 2],
    ]);
    expect(outcomeOf(s0).finalDamage).toBe(3 + 2 - 3);
  });

  test("to attacks leave a move that helps alone", () => {
    const known = knowing(move("stamp"), move("touch", { aim: "ally", does: "heal" }));
    const fighters = [given(fighter("A", known), condition("poisoned")), hurt(fighter("B"), 1)];
    const terms = ["stamp", "touch"].map((id) => named(use(fighters, id).strikes.s0.attacker.roll.terms));
    expect(terms).toEqual([[["poisoned", -1]], []]);
  });

  test("end with it, and an ability's stay", () => {
    const speed = { id: "speed", name: "Speed", target: "attack", trait: "", value: 1, use: "off" };
    const blessed = given(fighter("A", { modifiers: [speed] }), condition("blessed"));
    expect(afterRounds(blessed, 2).modifiers.map(({ name }) => name)).toEqual(["Speed", "blessed"]);
    expect(afterRounds(blessed, 3).modifiers).toEqual([speed]);
  });
});

describe("harm at the end of a round", () => {
  test("falls once in each of its rounds, whatever the Body and armour", () => {
    const tough = given(fighter("A", { body: 4, armour: [{ source: "item", value: 5 }] }), condition("poisoned"));
    const scratches = [1, 2, 3, 4].map((rounds) => woundsOf(afterRounds(tough, rounds)));
    expect(scratches).toEqual([{ scratch: 1 }, { scratch: 2 }, { scratch: 3 }, { scratch: 3 }]);
  });

  test("is a wound of its own for each condition, and none for one that harms daily", () => {
    const one = given(given(having("burning"), condition("bleeding")), condition("fever", { damage: 5, every: "day" }));
    const harms = Object.values(harmAtRoundEnd(one, "end")).map(({ note, amount }) => [note, amount]);
    expect(harms).toEqual([
      ["burning", 3],
      ["bleeding", 1],
    ]);
  });

  test("can fell, and then stops while the rounds still count", () => {
    const failing = given(hurt(having("burning", { length: 5 }), 3, 5), condition("bleeding"));
    const later = afterRounds(failing, 3);
    expect(woundsOf(later)).toEqual({ hurt: 1, veryHurt: 1, incapacitated: 1 });
    expect(heldBy(later)).toEqual({ burning: 2, bleeding: 1 });
  });
});

describe("harm by the day", () => {
  const fever = (rules, time) => having("fever", { damage: 1, every: "day", span: "days", length: 3, ...rules }, time);
  /** `lived` is the furthest day that they have reached. */
  const passing = (one, days, holdsFelling = true) =>
    liveDays(one, { from: (one.lived ?? 0) * DAY, to: days * DAY, day: DAY }, `day${days}`, holdsFelling);
  /** The world clock is set, forward or back. */
  const onDay = (one, days, holdsFelling) => ({
    ...written(one, passing(one, days, holdsFelling).events),
    lived: Math.max(one.lived ?? 0, days),
  });
  const state = (one) => [woundsOf(one), heldBy(one)];

  test("falls for each whole day since it was given, and no longer than it lasts", () => {
    const one = { ...fever({}, DAY / 2), lived: 0.5 };
    expect(state(onDay(one, 1))).toEqual([{}, { fever: 3 }]);
    expect(state(onDay(one, 1.5))).toEqual([{ scratch: 1 }, { fever: 2 }]);
    expect(state(onDay(one, 30))).toEqual([{ scratch: 3 }, {}]);
  });

  test("is the same day by day as in one step, and never falls twice", () => {
    const stepped = [1, 1, 1.5, 2].reduce((one, days) => onDay(one, days), fever());
    expect(state(stepped)).toEqual([{ scratch: 2 }, { fever: 1 }]);
    expect(passing(stepped, 2)).toEqual({ events: {}, felledBy: null });
  });

  test("does not come from a condition that harms each round, which still runs out", () => {
    expect(state(onDay(fever({ every: "round" }), 3))).toEqual([{}, {}]);
  });

  test("comes in the order of the days, from several conditions", () => {
    const both = given({ ...fever({}, DAY / 2), lived: 0.5 }, condition("curse", { damage: 1, every: "day" }));
    const harmsBy = (days) => Object.values(passing(both, days).events).flatMap(({ note }) => note ?? []);
    expect([1, 1.5, 2].map(harmsBy)).toEqual([["curse"], ["curse", "fever"], ["curse", "fever", "curse"]]);
  });

  test("that would fell is named, and is held or dealt as asked, with none after it", () => {
    const wasting = fever({ damage: 3, span: "cured" });
    expect([2, 3, 100].map((days) => passing(wasting, days).felledBy)).toEqual([null, "fever", "fever"]);
    expect(woundsOf(onDay(wasting, 100))).toEqual({ hurt: 1, veryHurt: 1 });
    expect(Object.values(onDay(wasting, 100).log).filter((event) => event.undone)).toMatchObject([{ amount: 3 }]);
    expect(woundsOf(onDay(wasting, 100, false))).toEqual({ hurt: 1, veryHurt: 1, incapacitated: 1 });
  });

  test("spares whoever is out of the fight, whose days pass all the same", () => {
    expect(state(onDay(hurt(fever(), 7), 2))).toEqual([{ incapacitated: 1 }, { fever: 1 }]);
  });

  test("is taken back with its days, and falls again when they pass again", () => {
    const first = onDay(fever(), 1);
    const back = { ...undone(onDay(first, 5), Object.keys(passing(first, 5).events)), lived: 1 };
    expect(state(back)).toEqual([{ scratch: 1 }, { fever: 2 }]);
    expect(state(onDay(back, 5))).toEqual([{ scratch: 3 }, {}]);
    expect(state(undone(back, Object.keys(passing(fever(), 1).events)))).toEqual([{}, { fever: 3 }]);
  });

  test("is not dealt anew for a day that was healed or undone, when the clock goes back and forward", () => {
    const ill = onDay(fever(), 2);
    const relived = (one) => state(onDay(onDay(one, 0), 2));
    expect(relived(after(ill, { kind: "care" }))).toEqual([{}, { fever: 1 }]);
    expect(relived(undone(ill, [ill.health.marks[0].id]))).toEqual([{ scratch: 1 }, { fever: 1 }]);
  });

  test("counts from when it was given, whatever the clock reads", () => {
    const afterTwoDays = (lived) => state(onDay({ ...fever({}, DAY / 4), lived }, lived + 2));
    for (const lived of [0.25, -7.75, 9000.25]) expect(afterTwoDays(lived)).toEqual([{ scratch: 2 }, { fever: 1 }]);
  });

  test("spares whoever the GM has marked as dead", () => {
    expect(state(onDay({ ...fever(), isMarkedDead: true }, 2))).toEqual([{}, { fever: 1 }]);
  });

  test("brings a dawn only at midnight, and only to someone with a use to regain", () => {
    const spent = after(fighter("A"), { kind: "use", subject: "breath" });
    const kinds = (one, days) => Object.values(passing(one, days).events).map(({ kind }) => kind);
    expect([kinds(spent, 0.9), kinds(spent, 3), kinds(onDay(spent, 1), 2)]).toEqual([[], ["dawn"], []]);
  });
});

describe("a weapon's condition", () => {
  const thrust = (numbers, choices) =>
    new Skirmish([fighter("A", venomed()), fighter("b", numbers)]).attack("A", "b", choices);
  const held = (skirmish) => heldBy(skirmish.fighters.b);

  test("comes with a wound, and not with a miss or a blow that is turned", () => {
    expect(held(thrust().defend("dodge"))).toEqual({ poisoned: 3 });
    expect(held(thrust().defend("dodge", 1))).toEqual({});
    expect(held(thrust({ body: 3 }).defend("dodge"))).toEqual({});
    expect(held(thrust({}, { kind: "special", damage: false }).defend("dodge"))).toEqual({});
  });

  test("follows the wound through the GM's overrides", () => {
    const card = thrust().defend("dodge");
    expect(held(card.step("undo"))).toEqual({});
    expect(held(card.step("applied"))).toEqual({ poisoned: 3 });
    expect(held(card.step("adjust", { finalDamage: 0 }))).toEqual({});
    expect(held(card.step("adjust", { finalDamage: 1 }))).toEqual({ poisoned: 3 });
    expect(held(card.step("reopened"))).toEqual({});
  });

  test("is not renewed by a correction to its wound", () => {
    const card = thrust().defend("dodge");
    card.fighters.b = afterRounds(card.fighters.b);
    expect(held(card.step("adjust", { finalDamage: 5 }))).toEqual({ poisoned: 2 });
  });

  test("goes to the loser of a Clash, from the winner's weapon", () => {
    const entrants = [entrant("A", clash("b"), venomed()), entrant("b", clash("A"), venomed(condition("bleeding")))];
    const { A, b } = playDeclared(entrants, { "b/b": 1 }).fighters;
    expect([heldBy(A), heldBy(b)]).toEqual([{ bleeding: 4 }, {}]);
  });

  test("hampers its victim's blow later in the same round, but not one of the same moment", () => {
    const entrants = [entrant("A", attack("b"), venomed()), entrant("b", attack("A"))];
    const replyAt = (totals) => named(playDeclared(entrants, totals).blows[1].attacker.roll.terms);
    expect([replyAt({ A: 1 }), replyAt({})]).toEqual([[["poisoned", -1]], []]);
  });
});
