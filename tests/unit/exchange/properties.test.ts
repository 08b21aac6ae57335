// What holds after any steps on a strike, legal or not, in any order.
import fc from "fast-check";
import { expect, test } from "vitest";
import { Forbidden } from "../../../src/rules/errors";
import { outcomeOf } from "../../../src/rules/exchange/outcome";
import { dice, expectEffectsToMatch, fighter, Skirmish } from "../helpers/skirmish";

const total = fc.integer({ min: -4, max: 4 });
const defense = fc.constantFrom("dodge", "parry", "reflex", "none");
const named = (name, details) => fc.tuple(fc.constant(name), details, fc.constantFrom("s0", "s0", "s0back"));
const step = fc.oneof(
  { weight: 4, arbitrary: named("defend", fc.record({ defense, choices: fc.constant({}), roll: total.map(dice) })) },
  {
    weight: 3,
    arbitrary: named(
      "accept",
      fc.record({ choices: fc.constant({}), roll: total.map(dice), instinct: total.map(dice) }),
    ),
  },
  named("oppose", fc.record({ trait: fc.constant("Body"), choices: fc.constant({}), roll: total.map(dice) })),
  {
    weight: 2,
    arbitrary: named(
      "adjust",
      fc.record({ attack: total, defense: total, finalDamage: fc.option(fc.nat(9)) }, { requiredKeys: [] }),
    ),
  },
  ...["decline", "undo", "allowed", "applied", "reopened", "cancelled"].map((name) => named(name, fc.constant(null))),
);
const story = fc.record({
  opening: fc.constantFrom(
    {},
    { range: "short" },
    { kind: "clash", decisive: true },
    { kind: "firstStrike" },
    { kind: "firstStrike", range: "short" },
    { kind: "special", against: "trait" },
  ),
  roll: total,
  standingDefense: fc.constantFrom("ask", "ask", "best"),
  woundsWaitForGM: fc.boolean(),
  steps: fc.array(step, { maxLength: 14, size: "max" }),
});

/** Plays each story, and calls `check` after every step that the rules allow. */
function always(check) {
  const property = fc.property(story, ({ opening, roll, standingDefense, woundsWaitForGM, steps }) => {
    const fight = new Skirmish([fighter("A"), fighter("B", { standingDefense })], { woundsWaitForGM });
    fight.attack("A", "B", { ...opening, roll });
    for (const taken of steps) {
      const before = structuredClone({ strikes: fight.strikes, fighters: fight.fighters });
      const inputs = { strikes: { ...fight.strikes }, fighters: { ...fight.fighters } };
      try {
        fight.step(...taken);
      } catch (error) {
        if (!(error instanceof Forbidden)) throw error;
        continue;
      }
      check(fight, { before, inputs, taken });
    }
  });
  fc.assert(property, { seed: 9, numRuns: 150 });
}

test("each fighter bears exactly the wounds that the strikes say are applied", () =>
  always(({ strikes, fighters }) => {
    const claimed = Object.entries(strikes)
      .filter(([, { state, wound }]) => state === "resolved" && wound === "applied")
      .map(([id, strike]) => [outcomeOf(strike).to.uuid, `card-${id}`, outcomeOf(strike).finalDamage]);
    const borne = Object.entries(fighters).flatMap(([uuid, { log }]) =>
      Object.entries(log).flatMap(([key, { undone, amount }]) => (undone ? [] : [[uuid, key, amount]])),
    );
    expect(borne.sort()).toEqual(claimed.sort());
  }));

test("a step changes nothing that it is given, and raises the revision of each strike that it changes by one", () =>
  always(({ strikes }, { before, inputs }) => {
    expect(inputs).toEqual(before);
    for (const [id, strike] of Object.entries(strikes)) {
      if (strike !== inputs.strikes[id]) expect(strike.revision).toBe((before.strikes[id]?.revision ?? 0) + 1);
    }
  }));

test("a step's effects can be applied again, as after a crash, and change nothing more", () =>
  always(expectEffectsToMatch));

test("a cancelled strike stays cancelled, and a strike back never waits on a first blow that is unsettled", () =>
  always(({ strikes }, { before }) => {
    for (const [id, { state }] of Object.entries(before.strikes)) {
      if (state === "cancelled") expect(strikes[id]).toEqual(before.strikes[id]);
    }
    const isNewlyDue = strikes.s0back?.state === "waiting" && before.strikes.s0back?.state === "held";
    if (isNewlyDue) expect(["resolved", "cancelled"]).toContain(strikes.s0.state);
  }));

test("cancelling the whole exchange leaves no wound, no defense spent and no weapon thrown", () =>
  always((fight) => {
    const copy = Object.assign(new Skirmish(Object.values(fight.fighters)), { strikes: { ...fight.strikes } });
    for (const after of Object.values(copy.step("cancelled", null, Object.keys(copy.strikes)).fighters)) {
      expect(after).toMatchObject({ health: { marks: [], out: false }, round: { defended: false } });
      expect(after.weapons[0].stats.thrown).toBe(0);
    }
  }));
