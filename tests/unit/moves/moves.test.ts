import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { liveDays } from "../../../src/rules/conditions/harm";
import { Forbidden } from "../../../src/rules/errors";
import { outcomeOf } from "../../../src/rules/exchange/outcome";
import {
  after,
  breath,
  caster,
  condition,
  damageOn,
  DAY,
  heldBy,
  hurt,
  left,
  move,
  pointsOf,
  SURE,
  touch,
  use,
  ward,
  woundsOf,
  written,
} from "../helpers/moves";
import { expectEffectsToMatch, fighter, PLAYER } from "../helpers/skirmish";

function refusalOf(action) {
  try {
    action();
  } catch (error) {
    if (error instanceof Forbidden) return error.reason;
    throw error;
  }
}

describe("what a success does", () => {
  test("damage is Body, the degree and the manoeuvre, less the target's Body", () => {
    const fighters = [caster(move("stamp", { manoeuvre: 3 }), { body: 2 }), fighter("b", { body: 1 })];
    const card = use(fighters, "stamp", { roll: 1 }).defend("dodge");
    expect(damageOn(card)).toEqual([2 + 2 + 3 - 1]);
    expect(woundsOf(card.fighters.b)).toEqual({ veryHurt: 1 });
    expect(card.strikes.s0.attacker.weapon).toBe("stamp");
    expect(card.fighters.A.stances.engaged).toBe(true);
  });

  test("at range it leaves Body out, and nothing leaves the hand", () => {
    const card = use([caster(breath(), { body: 4 }), fighter("b")], "breath");
    expect(damageOn(card)).toEqual([1 + 3]);
    expect(card.strikes.s0.attacker.missile).toBe("");
  });

  test("a weapon's move adds the weapon too", () => {
    const sweep = move("sweep", { manoeuvre: 1, stats: { modifier: 2 } });
    expect(damageOn(use([caster(sweep), fighter("b")], "sweep").defend("dodge"))).toEqual([1 + 2 + 1]);
  });

  test("its user cannot ask for other terms than the move's, and is not flagged for improvising", () => {
    const asked = { player: PLAYER, kind: "clash", manoeuvre: 9, against: "difficulty", damage: false };
    const card = use([caster(breath()), fighter("b")], "breath", asked);
    expect(damageOn(card)).toEqual([4]);
    expect(card.strikes.s0.notes).toEqual([]);
  });

  test("healing lowers every wound, and Undo puts them back", () => {
    const card = use([caster(touch({ levels: 1 })), hurt(fighter("B"), 5, 7)], "touch");
    expect(woundsOf(card.fighters.B)).toEqual({ hurt: 1, veryHurt: 1 });
    expect(woundsOf(card.step("undo").fighters.B)).toEqual({ veryHurt: 1, incapacitated: 1 });
  });

  test("a failed healing does nothing, and one's own wounds hamper it", () => {
    const healer = hurt(caster(touch({ levels: 2 })), 5);
    expect(woundsOf(use([healer], "touch", { on: ["A"] }).fighters.A)).toEqual({ veryHurt: 1 });
    expect(woundsOf(use([healer], "touch", { on: ["A"], roll: 1 }).fighters.A)).toEqual({});
  });

  test("a condition is given with no wound", () => {
    const howl = move("howl", { does: "condition", gives: condition("frightened"), manoeuvre: 5 });
    const card = use([caster(howl), fighter("b")], "howl").defend("dodge");
    expect([heldBy(card.fighters.b), woundsOf(card.fighters.b)]).toEqual([{ frightened: null }, {}]);
    expect(heldBy(card.step("undo").fighters.b)).toEqual({});
    expect(heldBy(use([caster(howl), fighter("b")], "howl").defend("dodge", 1).fighters.b)).toEqual({});
  });

  test("a damaging move gives its condition only with a wound", () => {
    const fighters = [caster(breath({ gives: condition("burning") })), fighter("b"), fighter("c", { body: 4 })];
    const { b, c } = use(fighters, "breath").fighters;
    expect([heldBy(b), heldBy(c)]).toEqual([{ burning: 2 }, {}]);
  });

  test("words alone change nobody", () => {
    const card = use([caster(move("omen", { ...SURE, does: "words", words: "Crows gather." })), fighter("b")], "omen");
    expect(outcomeOf(card.strikes.s0)).toMatchObject({ hit: true, finalDamage: 0 });
    expect(card.strikes.s0.move.words).toBe("Crows gather.");
    expect(card.fighters.b.log).toEqual({});
  });

  test("where wounds wait for the GM, so does healing", () => {
    const card = use([caster(touch()), hurt(fighter("B"), 3)], "touch", { rulings: { woundsWaitForGM: true } });
    expect(woundsOf(card.fighters.B)).toEqual({ hurt: 1 });
    expect(woundsOf(card.step("applied").fighters.B)).toEqual({});
  });
});

describe("what opposes a move", () => {
  const foes = () => ["b", "c", "d"].map((name) => fighter(name));

  test("a defense is the target's to choose, and stops it on a tie", () => {
    const card = use([caster(move("stamp", { manoeuvre: 3 })), fighter("b")], "stamp");
    expect(card.strikes.s0.state).toBe("waiting");
    expect(damageOn(card.defend("dodge", 1))).toEqual([0]);
  });

  test("a trait is rolled for each target unasked, and must be beaten", () => {
    const card = use([caster(breath()), ...foes()], "breath", { unasked: [1, 0, -2] });
    expect(damageOn(card)).toEqual([0, 1 + 3, 3 + 3]);
    expect(card.strikes.s0.target.roll.trait).toBe("Dodge");
  });

  test("someone out of the fight does not resist damage", () => {
    expect(damageOn(use([caster(breath()), hurt(fighter("b"), 7)], "breath", { unasked: [4] }))).toEqual([3 + 3]);
  });

  test("a difficulty need only be met", () => {
    const bolt = move("bolt", { against: "difficulty", difficulty: 2, manoeuvre: 3 });
    const damages = [0, 1, 3].flatMap((roll) => damageOn(use([caster(bolt), fighter("b")], "bolt", { roll })));
    expect(damages).toEqual([0, 3, 5]);
  });
});

describe("what a move costs", () => {
  const costly = breath({ cost: { passion: 2 }, uses: 3 });
  const onThree = (options) => use([caster(costly), ...["b", "c", "d"].map((one) => fighter(one))], "breath", options);
  const purse = ({ fighters: { A } }) => [pointsOf(A), left(A)];
  const ALL = ["s0", "s1", "s2"];

  test("it is paid once for several targets, even if it misses them all", () => {
    expect(purse(onThree())).toEqual([5, 2]);
    expect(purse(onThree({ roll: -4 }))).toEqual([5, 2]);
    expect(purse(onThree({ roll: -4 }).step("undo", null, ALL))).toEqual([7, 3]);
  });

  test("it comes back with the last Undo, and is paid again with the first Apply", () => {
    const card = onThree();
    expect(purse(card.step("undo", null, ["s0", "s1"]))).toEqual([5, 2]);
    expect(purse(card.step("undo", null, "s2"))).toEqual([7, 3]);
    expect(purse(card.step("applied", null, "s1"))).toEqual([5, 2]);
    expect(purse(card.step("applied", null, "s0"))).toEqual([5, 2]);
    expect(purse(card.step("cancelled", null, ALL))).toEqual([7, 3]);
  });

  test("it is paid before the answer, and comes back if that is cancelled", () => {
    const card = use([caster(move("stamp", { cost: { passion: 1 }, uses: 1 })), fighter("b")], "stamp");
    expect(purse(card)).toEqual([6, 0]);
    expect(purse(card.step("cancelled"))).toEqual([7, 1]);
  });

  test("a Health Level is a Scratch, which climbs like any other, and motes take nothing", () => {
    const wand = caster(breath({ cost: { scratches: 2, motes: 5 } }));
    const card = use([wand, fighter("b"), fighter("c")], "breath");
    expect([woundsOf(card.fighters.A), pointsOf(card.fighters.A)]).toEqual([{ scratch: 2 }, 7]);
    expect(woundsOf(use([card.fighters.A, fighter("b")], "breath").fighters.A)).toEqual({ scratch: 3, hurt: 1 });
    expect(woundsOf(card.step("undo", null, ["s0", "s1"]).fighters.A)).toEqual({});
  });

  const at = (one, to) => written(one, liveDays(one, { from: DAY + 60, to, day: DAY }, "night", true).events);
  const usedOnce = (per) => use([caster(breath({ uses: 2, per })), fighter("b")], "breath").fighters.A;

  test.each([
    ["round", [1, 2, 2, 1]],
    ["fight", [1, 1, 2, 1]],
    ["day", [1, 1, 1, 2]],
  ])("of two uses a %s, those left at once, after a round, after a break and after midnight", (per, expected) => {
    const one = usedOnce(per);
    const later = [one, after(one, { kind: "round" }), after(one, { kind: "break" }), at(one, 2 * DAY)];
    expect(later.map(left)).toEqual(expected);
  });

  test("a day's use stays spent if the clock is set back before it, and a move with no limit counts none", () => {
    expect(left(at(usedOnce("day"), DAY))).toBe(1);
    const { A } = use([caster(breath()), fighter("b")], "breath").fighters;
    expect([left(A), A.log]).toEqual([null, {}]);
  });

  test("after any steps, it has been paid once if any strike stands, and otherwise not at all", () => {
    const name = fc.constantFrom("defend", "defend", "undo", "undo", "applied", "reopened", "cancelled");
    const steps = fc.array(
      fc.tuple(name, fc.subarray(["s0", "s1"], { minLength: 1 }), fc.integer({ min: -2, max: 2 })),
    );
    const sting = move("sting", {
      manoeuvre: 1,
      gives: condition("poisoned"),
      uses: 2,
      cost: { passion: 2, scratches: 1 },
    });
    const property = fc.property(steps, fc.boolean(), (story, woundsWaitForGM) => {
      const card = use([caster(sting), fighter("b"), fighter("c")], "sting", { rulings: { woundsWaitForGM } });
      for (const [step, ids, roll] of story) {
        card.step(step, { defense: "reflex", choices: {} }, ids, { roll });
        const strikes = Object.values(card.strikes);
        const stands = strikes.some(({ state, wound }) => state !== "cancelled" && wound !== "undone");
        expect([...purse(card), woundsOf(card.fighters.A)]).toEqual(stands ? [5, 1, { scratch: 1 }] : [7, 2, {}]);
        for (const victim of [card.fighters.b, card.fighters.c])
          expect("poisoned" in heldBy(victim)).toBe(victim.health.marks.length > 0);
        // A step that is replayed after a crash ends the same.
        expectEffectsToMatch(card);
      }
    });
    fc.assert(property, { seed: 10, numRuns: 150 });
  });
});

describe("a move is refused", () => {
  const refused = (one, options) => refusalOf(() => use([one, fighter("b")], one.moves[0].id, options));

  test.each(["round", "fight", "day"])("with no uses left this %s", (per) => {
    const { A } = use([caster(breath({ uses: 1, per })), fighter("b")], "breath").fighters;
    expect(refused(A)).toEqual({ code: `noUses_${per}`, name: "breath" });
  });

  test("with too few Passion Points, of which the committed cannot be spent", () => {
    const one = caster(breath({ cost: { passion: 3 } }), { passion: { max: 7, committed: 2 } });
    const { A } = use([one, fighter("b")], "breath").fighters;
    expect(refused(A)).toEqual({ code: "tooFewPoints", name: "breath", cost: 3, left: 2 });
    expect(refused(after(A, { kind: "award", amount: 1 }))).toBeUndefined();
  });

  test.each([
    ["dormant", caster(move("wand", { stats: { dormant: "It sleeps." } }))],
    ["cannotAct", hurt(caster(breath()), 7)],
    ["noTarget", caster(breath()), []],
    ["selfTarget", caster(breath()), ["A"]],
    ["onlyOnSelf", caster(ward()), ["A", "b"]],
  ])("as %s", (code, one, on) => expect(refused(one, { on }).code).toBe(code));

  test("to heal the dead", () => {
    const dead = hurt(fighter("B"), 9, 9);
    expect(refusalOf(() => use([caster(touch()), dead], "touch"))).toEqual({ code: "dead", name: "B" });
  });
});
