// Seeded fights, each played to its end.
import fc from "fast-check";
import { expect, test } from "vitest";
import { actsOf } from "../../../src/rules/battle/acts";
import { standingSides } from "../../../src/rules/battle/declaration";
import { QuickField } from "../../../src/rules/battle/forecast";
import { Outlook } from "../../../src/rules/battle/forecast-cache";
import { entrantsById } from "../../../src/rules/battle/legality";
import { playRound } from "../../../src/rules/battle/round";
import { declareAsUsual } from "../../../src/rules/battle/tactic";
import { isOut } from "../../../src/rules/exchange/fighter";
import { DEFAULT_TRACK } from "../../../src/rules/health/wounds";
import { attack, defend, entrant, flee, forecast, guard, playDeclared, seeded } from "../helpers/battle";
import { move } from "../helpers/moves";
import { fighter, RULINGS, trait } from "../helpers/skirmish";

const [spear] = fighter("").weapons;
const many = (count, ...numbers) => Array(count).fill(fighter(...numbers));

/** The first side's share of fights. `choose` may declare for them, or for their foes, and the usual tactic does the rest. */
function share(start, choose = () => {}, runs = 2000) {
  const [random, outlook] = [seeded(5), new Outlook(RULINGS)];
  const total = () => [0, 1, 2, 3].reduce((sum) => sum + Math.floor(random() * 3) - 1, 0);
  const field = new QuickField(outlook, total);
  let wins = 0;
  for (let run = 0; run < runs; run++) {
    const entrants = start.map((one) => ({ ...one }));
    for (let round = 0; round < 50 && standingSides(entrants).length > 1; round++) {
      const standing = entrants.filter((one) => ((one.declaration = null), !isOut(one.fighter)));
      const [ours, theirs] = [0, 1].map((side) => standing.filter((one) => one.side === side));
      choose(ours, theirs);
      declareAsUsual(entrants, standing, outlook);
      playRound(entrants, actsOf(entrants, entrantsById(entrants)), field);
    }
    wins += Number(String(standingSides(entrants)) === "0");
  }
  return wins / runs;
}

const near = (figure) => expect.toSatisfy((found) => Math.abs(found - figure) < 0.1, `near ${figure}`);

/** The foes all fall on the first of the band, who `answers` while there are several on each side. */
const gangedUpOn =
  (answers = () => {}) =>
  (ours, theirs) => {
    for (const foe of theirs) foe.declaration = attack(ours[0].id);
    if (theirs.length > 1 && ours.length > 1) answers(...ours);
  };
const defending = (victim) => (victim.declaration = defend());
const guarding = (victim, friend) => (friend.declaration = guard(victim.id));
const foes = (numbers) => ["d", "e", "f"].map((id) => entrant(id, null, numbers));

test("among equals, one who is ganged up on does better to defend than to be guarded", () => {
  const equals = [...["A", "B", "C"].map((id) => entrant(id)), ...foes()];
  expect([guarding, defending].map((answer) => share(equals, gangedUpOn(answer)))).toEqual([near(0.63), near(0.81)]);
});

test("a frail champion does better to be guarded than to strike alone or to defend, and better still with a shield", () => {
  const champion = {
    weapons: [{ ...spear, skill: trait("Spear", 3), stats: { ...spear.stats, modifier: 4, delivery: "ranged" } }],
    instinct: trait("Instinct", 0),
    dodge: trait("Dodge", -2),
  };
  const shield = {
    ...spear,
    id: "shield",
    skill: trait("Shield", 2),
    stats: { ...spear.stats, shield: true, modifier: 0 },
  };
  const band = (weapons) => [
    entrant("A", null, champion),
    entrant("B", null, { weapons }),
    entrant("C"),
    ...foes({ body: 1 }),
  ];
  const forChampion = (answer) =>
    gangedUpOn((first, second) => first.id === "A" && second.id === "B" && answer(first, second));
  const [alone, defended, guarded] = [() => {}, defending, guarding].map((answer) =>
    share(band([spear]), forChampion(answer)),
  );
  const shielded = share(band([spear, shield]), forChampion(guarding));
  expect([alone, guarded, shielded]).toEqual([0.28, 0.5, 0.59].map(near));
  expect(defended).toBeLessThan(alone);
});

test("attacking beats only defending, and a runner lives more often than one who fights on against the odds", () => {
  expect(share([entrant("A"), entrant("b")], ([one]) => defending(one))).toBe(0);
  const random = seeded(8);
  const total = () => [0, 1, 2, 3].reduce((sum) => sum + Math.floor(random() * 3) - 1, 0);
  const chased = [entrant("A", flee()), entrant("b", attack("A")), entrant("c", attack("A"))];
  const escapes = Array.from({ length: 300 }, () => playDeclared(chased, total).entrants[0].fighter.fate).filter(
    Boolean,
  );
  expect(escapes.length / 300).toBeGreaterThan(0.25 + share(chased));
});

test("an ambush that nobody notices all but decides a fight of equals", () => {
  const unaware = { stances: { ...fighter("").stances, unaware: true } };
  expect([{}, unaware].map((numbers) => forecast([many(4, "A"), many(4, "b", numbers)]).wins[0])).toEqual([
    near(0.5),
    near(0.95),
  ]);
});

const CHOSEN = many(4, "A", {
  body: 1,
  instinct: trait("Instinct", 1),
  weapons: [{ ...spear, skill: trait("Spear", 2) }],
});

test("eight foes who break at half are much easier than eight who never do", () => {
  expect(["never", "half"].map((breaks) => forecast([CHOSEN, many(8, "b", { breaks })], 4000).wins[0])).toEqual([
    near(0.37),
    near(0.66),
  ]);
});

test("each action makes a great foe far harder", () => {
  const track = { boxes: { ...DEFAULT_TRACK.boxes, scratch: 5 }, woundsPerBox: 2, minion: false };
  const great = { body: 4, unparryable: true, weapons: CHOSEN[0].weapons, track };
  expect([1, 2, 3].map((actions) => forecast([CHOSEN, [fighter("g", { ...great, actions })]]).wins[0])).toEqual(
    [0.79, 0.15, 0.02].map(near),
  );
});

test("equal sides win equally, whatever they are made of", () => {
  const numbers = fc.record({
    troop: fc.constantFrom(1, 1, 4),
    actions: fc.constantFrom(1, 1, 2),
    breaks: fc.constantFrom("never", "hurt", "half", "leader"),
    isLeader: fc.boolean(),
    moves: fc.subarray([
      move("sweep", { reach: 2, manoeuvre: 3, uses: 1 }),
      move("crush", { windUp: true, manoeuvre: 9 }),
    ]),
  });
  const property = fc.property(fc.array(numbers, { minLength: 1, maxLength: 3 }), (all) => {
    const side = (name) => all.map((one, index) => fighter(name + index, one));
    const { wins, margin } = forecast([side("A"), side("b")], 1500);
    expect(Math.abs(wins[0] - wins[1])).toBeLessThan(3.5 * margin);
  });
  fc.assert(property, { seed: 20, numRuns: 12 });
});
