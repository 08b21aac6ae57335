import { describe, expect, test } from "vitest";
import { forecastFights } from "../../../src/rules/battle/forecast";
import { aimAmong, aimCounts, Search, withFoes } from "../../../src/rules/encounters/aim";
import { facing } from "../../../src/rules/encounters/encounter";
import { range } from "../../../src/rules/numbers";
import { seeded } from "../helpers/battle";
import { fighter, RULINGS, trait } from "../helpers/skirmish";

function finished(work) {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

const played = (matchup, runs = 600) =>
  finished(forecastFights({ ...matchup, runs, rulings: RULINGS, random: seeded(9) }));

const heroes = (numbers = { body: 1 }) => ["A", "B", "C"].map((name) => fighter(name, { ...numbers, isChosen: true }));
const kind = (name, numbers, count = 1) => ({ fighter: fighter(name, numbers), count });
const minion = () => ({ track: { ...fighter("").health.track, minion: true } });

/** Also counts the dice and shuffles that the search took. */
function aimed(kinds, chance, band = heroes()) {
  const random = seeded(1);
  let draws = 0;
  const matchupFor = (counts) => withFoes({ sides: [band, []] }, kinds, counts);
  const search = new Search({ chance, rulings: RULINGS, random: () => (draws++, random()) }, matchupFor);
  return { ...finished(aimCounts(search, band, kinds)), draws, matchupFor };
}

describe("aiming", () => {
  test.each([0.9, 0.7, 0.5, 0.25])(
    "at %s, finds a count that neither neighbour betters, in under three forecasts",
    (chance) => {
      const { choice, matchup, draws, matchupFor } = aimed([kind("m", minion())], chance);
      const [less, found, more] = [-1, 0, 1].map((step) =>
        Math.abs(played(matchupFor([choice[0] + step])).wins[0] - chance),
      );
      expect(found).toBeLessThan(Math.min(less, more) + 0.04);
      let plain = 0;
      const random = seeded(1);
      finished(forecastFights({ ...matchup, runs: 1000, rulings: RULINGS, random: () => (plain++, random()) }));
      expect(draws / plain).toBeLessThan(3);
    },
  );

  test("keeps the GM's mix, and the count of a leader", () => {
    const kinds = [kind("a", minion(), 2), kind("b", minion(), 1), kind("chief", { isLeader: true }, 1)];
    const [a, b, chief] = aimed(kinds, 0.5, heroes({ body: 3 })).choice;
    expect(chief).toBe(1);
    expect(b).toBeGreaterThan(1);
    expect(Math.abs(a - 2 * b)).toBeLessThanOrEqual(3);
  });

  test("fills the gap that a strong foe leaves with weak ones", () => {
    const { choice, matchup } = aimed([kind("ogre", { body: 3 }), kind("m", { ...minion(), body: -2 })], 0.6);
    expect(choice[0]).toBe(1);
    expect(Math.abs(played(matchup).wins[0] - 0.6)).toBeLessThan(0.08);
  });

  test("gives one foe if one is too many, and a full battle if no number is enough", () => {
    expect(aimed([kind("dragon", { body: 12 })], 0.7).choice).toEqual([1]);
    const { choice, chance } = aimed([kind("gnats", { troop: 60, body: -30 })], 0.5, heroes({ body: 30, actions: 5 }));
    expect([choice, chance]).toEqual([[3], 1]);
  });

  test("picks among a great foe's actions", () => {
    const matchupFor = (actions) => ({ sides: [heroes(), [fighter(`giant ${actions}`, { body: 2, actions })]] });
    const wanted = played(matchupFor(3)).wins[0];
    const search = new Search({ chance: wanted, rulings: RULINGS, random: seeded(1) }, matchupFor);
    expect(finished(aimAmong(search, range(1, 5))).choice).toBe(3);
  });
});

describe("a forecast", () => {
  const sides = [heroes({}), ["a", "b", "c"].map((name) => fighter(name))];
  const withStance = (stance) => [
    sides[0].map((one) => ({ ...one, stances: { ...one.stances, [stance]: true } })),
    sides[1],
  ];

  test("rolls an ambush in each fight, between everyone noticing it and nobody", () => {
    const [easy, usual, hard] = [-9, 0, 9].map(
      (difficulty) => played({ sides, ambush: { side: 1, difficulty } }, 1500).wins[0],
    );
    expect(Math.abs(easy - played({ sides: withStance("surprised") }, 1500).wins[0])).toBeLessThan(0.05);
    expect(Math.abs(hard - played({ sides: withStance("unaware") }, 1500).wins[0])).toBeLessThan(0.05);
    expect(usual).toBeGreaterThan(hard + 0.03);
    expect(usual).toBeLessThan(easy - 0.03);
    const alert = [heroes({ instinct: trait("Instinct", 9) }), sides[1]];
    expect(played({ sides: alert, ambush: { side: 1, difficulty: 2 } })).toEqual(
      played({ sides: alert, ambush: { side: 1, difficulty: 5 } }),
    );
  });

  test("gives the chance that any Chosen of the band is killed, which counts no retainer", () => {
    const ogre = fighter("ogre", { body: 5 });
    const { killed, chosenKilled } = played({ sides: [sides[0], [ogre]] });
    expect(chosenKilled).toBeGreaterThan(Math.max(killed.A, killed.B, killed.C));
    expect(chosenKilled).toBeLessThan(killed.A + killed.B + killed.C);
    const mixed = played({ sides: [[sides[0][0], fighter("Hound")], [ogre]] });
    expect(mixed.chosenKilled).toBe(mixed.killed.A);
  });
});

test("foes that nobody placed face the band from the middle's side, and stay on the scene", () => {
  const scene = { width: 20, height: 10 };
  expect(facing([], scene)).toEqual({ column: 10, row: 5 });
  expect(
    facing(
      [
        { column: 18, row: 4 },
        { column: 18, row: 6 },
      ],
      scene,
    ),
  ).toEqual({ column: 13, row: 5 });
  expect(facing([{ column: 1, row: 1 }], { width: 3, height: 3 })).toEqual({ column: 2, row: 1 });
});
