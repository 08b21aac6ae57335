import { describe, expect, test } from "vitest";
import { changed, lacksTarget } from "../../../src/rules/battle/edit-declaration";
import { Outlook } from "../../../src/rules/battle/forecast-cache";
import { whyImpossible } from "../../../src/rules/battle/legality";
import { blowOdds } from "../../../src/rules/battle/odds";
import { declareAsUsual } from "../../../src/rules/battle/tactic";
import { attack, clash, defend, entrant, forecast, other, playDeclared, wounded } from "../helpers/battle";
import {
  after,
  breath,
  caster,
  condition,
  damageOn,
  given,
  hurt,
  knowing,
  left,
  move,
  pointsOf,
  touch,
  venomed,
  ward,
  woundsOf,
} from "../helpers/moves";
import { fighter, RULINGS, trait } from "../helpers/skirmish";

describe("in a declared round", () => {
  const using = (id, known, target) => entrant(id, attack(target, { weaponId: known.id }), knowing(known));
  const resisting = { resists: { Dodge: trait("Dodge", 1) } };

  test("a move meets the declared defense, or the trait that it names whatever was declared", () => {
    const stamped = playDeclared([using("A", move("stamp", { manoeuvre: 2 }), "b"), entrant("b", other())]);
    expect([stamped.lines, damageOn(stamped)]).toEqual([["A>b reflex"], [3 + 2]]);
    const burnt = playDeclared([using("A", breath(), "b"), entrant("b", other(), resisting)], { "A/A": 2 });
    expect(damageOn(burnt)).toEqual([2 + 3]);
  });

  test("each user pays for their own, and one blow's Undo refunds only that one", () => {
    const known = breath({ uses: 1, cost: { passion: 1 } });
    const round = playDeclared([using("A", known, "c"), using("B", known, "c"), entrant("c", null, resisting)]);
    const purses = () => [round.fighters.A, round.fighters.B].flatMap((one) => [pointsOf(one), left(one)]);
    expect(purses()).toEqual([6, 0, 6, 0]);
    expect(whyImpossible(round.fighters.A, attack("c", { weaponId: "breath" }), round.fighters.c).code).toBe(
      "noUses_fight",
    );
    round.step("undo", null, "s1");
    expect(purses()).toEqual([6, 0, 7, 1]);
  });

  test("a move that is never made costs nothing", () => {
    const known = breath({ uses: 1, cost: { passion: 1 } });
    const entrants = [using("A", known, "c"), using("B", known, "d"), entrant("C", attack("d"))];
    const foes = [entrant("c", attack("A"), resisting), entrant("d", other(), resisting)];
    const round = playDeclared([...entrants, ...foes], { C: 2, c: 1, "C/C": 2, "c/c": 2 });
    expect(round.lines).toEqual(["C>d reflex", "c>A reflex", "A>c felled", "B>d needless"]);
    expect([round.fighters.A, round.fighters.B].flatMap((one) => [pointsOf(one), left(one)])).toEqual([7, 1, 7, 1]);
  });

  test("healing reaches an ally who fell earlier in the round, in time for their own blow", () => {
    const entrants = [using("A", touch({ levels: 3 }), "B"), entrant("B", attack("c")), entrant("c", attack("B"))];
    const round = playDeclared(entrants, { c: 2, A: 1, "c/c": 2 });
    expect(damageOn(round)).toEqual([7, 0, 5]);
    expect(woundsOf(round.fighters.B)).toEqual({});
  });

  test("a move on oneself counts against the blows that come after it", () => {
    const entrants = [using("A", ward(), "A"), entrant("b", attack("A"))];
    expect(damageOn(playDeclared(entrants, { A: 1 }))).toEqual([0, 3]);
    expect(damageOn(playDeclared(entrants, { b: 1 }))).toEqual([5, 0]);
  });

  test("a move cannot be declared as a Clash, nor for the dead", () => {
    const healer = caster(touch());
    const declared = attack("B", { weaponId: "touch" });
    expect(whyImpossible(healer, clash("b", { weaponId: "touch" }), fighter("b")).code).toBe("moveInClash");
    expect(whyImpossible(healer, declared, hurt(fighter("B"), 9, 9)).code).toBe("targetDead");
    expect(whyImpossible(healer, declared, hurt(fighter("B"), 9))).toBeNull();
    expect(lacksTarget(healer, declared, hurt(fighter("B"), 9))).toBe(false);
  });

  test("the odds of a move that no defense meets are given once", () => {
    const knows = { figures: true, declaration: false };
    const [only, ...rest] = blowOdds(using("A", touch(), "B"), entrant("B"), knows, RULINGS);
    expect([only.harmless, rest]).toEqual([true, []]);
    // Good falls short of Fair on dice of −2 or worse.
    expect(only.odds.miss).toBeCloseTo(15 / 81);
  });
});

describe("changing a declaration", () => {
  const one = fighter("A", knowing(breath({ uses: 1 }), touch({ uses: 1 })));
  const spent = after(one, { kind: "use", subject: "breath" }, { kind: "use", subject: "touch" });
  const healing = attack("B", { weaponId: "touch" });

  test("keeps a foe for a damaging move, and drops the target between helping and harming", () => {
    expect(changed(one, attack("c"), { weaponId: "breath" })).toMatchObject({ target: "c", weaponId: "breath" });
    expect(changed(one, attack("c"), { weaponId: "touch" })).toMatchObject({ target: "", weaponId: "touch" });
    expect(changed(one, healing, { weaponId: "spear" }).target).toBe("");
    expect(changed(one, healing, { target: "C" })).toMatchObject({ target: "C", weaponId: "touch" });
  });

  test("takes a weapon for a Clash, and in place of a move that has run out", () => {
    expect(changed(one, healing, { action: "clash" })).toMatchObject({ target: "", weaponId: "spear" });
    expect(changed(one, healing, { action: "clash", target: "c" })).toMatchObject({ target: "c", weaponId: "spear" });
    expect(changed(spent, attack("c", { weaponId: "breath" }), { target: "d" })).toMatchObject({
      target: "d",
      weaponId: "spear",
    });
    expect(changed(spent, attack("c"), { weaponId: "breath" }).weaponId).toBe("breath");
  });

  test("never turns a weapon on an ally who was chosen for a move that has run out", () => {
    expect(changed(spent, healing, { target: "C" })).toMatchObject({ target: "", weaponId: "spear" });
  });

  test("leaves nobody berserk or charging in a move that helps", () => {
    const raging = attack("c", { options: { berserk: true, charge: true } });
    expect(Object.values(changed(one, raging, { weaponId: "touch" }).options)).not.toContain(true);
  });
});

describe("the usual tactic", () => {
  function declared(chooser, ...others) {
    const outlook = new Outlook(RULINGS);
    declareAsUsual([...others, chooser], [chooser], outlook);
    return chooser.declaration;
  }
  const choice = (numbers, foe = entrant("A")) => declared(entrant("b", null, numbers), foe).weaponId;

  test("takes a move only if it does more than the +2 spear, and has a use left", () => {
    expect(choice(knowing(move("stamp", { manoeuvre: 3 })))).toBe("stamp");
    expect(choice(knowing(move("stamp", { manoeuvre: 1 })))).toBe("spear");
    const spent = after(fighter("b", knowing(move("stamp", { manoeuvre: 3, uses: 1 }))), {
      kind: "use",
      subject: "stamp",
    });
    expect(choice(spent)).toBe("spear");
  });

  test("spends motes, but never Passion or Scratches", () => {
    const costing = (cost) => choice(knowing(move("stamp", { manoeuvre: 9, cost })));
    expect([{ motes: 5 }, { passion: 1 }, { scratches: 1 }].map(costing)).toEqual(["stamp", "spear", "spear"]);
  });

  test("takes no move that deals no damage, and none for a Clash", () => {
    const curse = move("curse", { does: "condition", gives: condition("burning"), manoeuvre: 9 });
    expect(choice(knowing(curse, touch({ manoeuvre: 9 })))).toBe("spear");
    expect(choice(knowing(move("stamp", { manoeuvre: 9 })), entrant("A", clash("b")))).toBe("spear");
  });

  test("counts a condition, unless the foe has it already", () => {
    const sting = knowing(move("sting", { manoeuvre: 1, gives: condition("burning") }));
    expect(choice(sting)).toBe("sting");
    expect(choice(sting, entrant("A", null, given(fighter("A"), condition("burning"))))).toBe("spear");
  });

  test("does not count a healer among their patient's attackers", () => {
    const healer = entrant("B", attack("A", { weaponId: "touch" }), knowing(touch()));
    expect(declared(entrant("c"), wounded(entrant("A", defend()), 3), healer).target).toBe("A");
  });
});

describe("the forecast", () => {
  const RUNS = 300;
  /** Nobody's bare hands or spear can pierce this, so only what a test adds can decide a fight. */
  const stone = (name, numbers) =>
    fighter(name, { armour: [{ source: "item", name: "Stone", value: 50 }], ...numbers });
  const doom = (rules) => move("doom", { against: "difficulty", difficulty: -9, manoeuvre: 99, ...rules });
  const against = (known, foes) => forecast([[stone("A", knowing(known))], foes.map((name) => stone(name))], 3);

  test("holds a move to its uses", () => {
    expect(against(doom({ uses: 1, per: "round" }), ["b", "c"])).toMatchObject({ wins: [1, 0], rounds: 2 });
    for (const per of ["fight", "day"]) {
      expect(against(doom({ uses: 1, per }), ["b"])).toMatchObject({ wins: [1, 0], rounds: 1 });
      expect(against(doom({ uses: 1, per }), ["b", "c"]).wins).toEqual([0, 0]);
    }
  });

  test("deals the harm of conditions that are already held, for as long as they last", () => {
    const withBurns = (length) => forecast([[stone("A")], [given(stone("b"), condition("burning", { length }))]], 3);
    // Three Hurts climb to Incapacitated.
    expect(withBurns(3)).toMatchObject({ wins: [1, 0], rounds: 3 });
    expect(withBurns(2).wins).toEqual([0, 0]);
  });

  test("favours a venomed spear over a plain one", () => {
    const { wins, margin } = forecast(
      [[fighter("A", venomed(condition("burning", { damage: 5 })))], [fighter("b")]],
      RUNS,
    );
    expect(wins[0] - wins[1]).toBeGreaterThan(2 * margin);
  });
});
