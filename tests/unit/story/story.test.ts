import { describe, expect, test } from "vitest";
import { DEFAULT_TRACK } from "../../../src/rules/health/wounds";
import { unthrown } from "../../../src/rules/rolls/rolls";
import { storyOutcome } from "../../../src/rules/rolls/story";
import { armsOf } from "../../../src/rules/story/approaches";
import { placesIn } from "../../../src/rules/story/contest";
import { boutOdds, certainly, spreadAround, sideOdds } from "../../../src/rules/story/odds";
import { landStakes } from "../../../src/rules/story/stakes";
import { dueIn, storyRecordOf } from "../../../src/rules/story/story";
import { condition, heldBy, hurt, move, venomed } from "../helpers/moves";
import { fighter, RULINGS, trait } from "../helpers/skirmish";

/** Each side is by name: a result, a troop's results, or null for someone who has not rolled. */
function storyOf(first, second = {}, rest = {}) {
  const rows = Object.entries({ first, second }).flatMap(([side, results]) =>
    Object.entries(results).map(([id, rolled]) => ({ id, side, results: [rolled ?? []].flat() })),
  );
  const entries = rows.map(({ id, side }, order) => [id, { ...fighter(id).appearance, side, order, excused: false }]);
  const rolls = rows.flatMap(({ id, results: [level, ...others] }) =>
    level === undefined ? [] : [[`${id}-0`, { ...rolled(level), others: others.map((one) => one - level) }]],
  );
  const story = { kind: "story", title: "", difficulty: null, bouts: 1, battle: "" };
  return { ...story, entries: Object.fromEntries(entries), rolls: Object.fromEntries(rolls), ...rest };
}

const rolled = (level) => ({ ...unthrown({ trait: "", level, terms: [] }), secret: "", others: [] });

/** Everyone has a +2 spear, Body 0 and no armour, unless `numbers` says otherwise. */
function land(story, numbers = {}, rest = {}) {
  const fighters = Object.fromEntries(Object.keys(story.entries).map((id) => [id, fighter(id, numbers[id])]));
  const hazard = { damage: 3, name: "The rapids" };
  return landStakes(story, { fighters, traitOf: () => "Spear", hazard, rulings: RULINGS, key: "k", ...rest });
}

const blowsIn = ({ blows }) => blows.map(({ by, on, finalDamage }) => `${by}>${on} ${finalDamage}`);

/** Every way in which these can fall, with its chance. */
const everyFall = (spreads) =>
  spreads.reduce(
    (falls, spread) =>
      falls.flatMap((fall) =>
        spread.map(({ result, chance }) => ({ results: [...fall.results, result], chance: fall.chance * chance })),
      ),
    [{ results: [], chance: 1 }],
  );

describe("odds", () => {
  test.each([
    [[1], [1], null],
    [[2, 0], [1, 1, -1], null],
    [[3, 0, 1, -2], [9], null],
    [[1, 2, 0, 0], [], 1],
  ])("of %j against %j or a difficulty of %j are those of every fall of the dice", (first, second, difficulty) => {
    const counted = { first: 0, draw: 0, second: 0 };
    for (const { results, chance } of everyFall([...first, ...second].map(spreadAround))) {
      const rollers = results.map((result, index) => ({ side: index < first.length ? "first" : "second", result }));
      counted[storyOutcome(rollers, difficulty).winner ?? "draw"] += chance;
    }
    const odds = sideOdds(first.map(spreadAround), second.map(spreadAround), difficulty);
    for (const key of Object.keys(counted)) expect(odds[key]).toBeCloseTo(counted[key], 10);
  });

  test("count a roll that has been made as it fell, and add up to one for two armies", () => {
    expect(sideOdds([spreadAround(0)], [certainly(0)], null).draw).toBeCloseTo(19 / 81, 10);
    const army = Array(100).fill(spreadAround(1));
    const { first, draw, second } = sideOdds(army, army, null);
    expect([first + draw + second, first]).toEqual([expect.closeTo(1, 9), expect.closeTo(second, 9)]);
  });

  test("of a bout are those of first place in every fall of the dice", () => {
    const spreads = [spreadAround(2), spreadAround(0), certainly(1), spreadAround(2)];
    const counted = [0, 0, 0, 0];
    for (const { results, chance } of everyFall(spreads))
      for (const id of placesIn([{ ...results }])[0].ids) counted[id] += chance;
    expect(boutOdds(spreads)).toEqual(counted.map((chance) => expect.closeTo(chance, 10)));
  });
});

describe("a contest", () => {
  const ranking = (...bouts) => placesIn(bouts).map(({ place, ids }) => `${place} ${ids}`);

  test("shares a place between equal results, and skips the next", () => {
    expect(ranking({ A: 1, B: 3, C: 3, D: -1 })).toEqual(["1 B,C", "3 A", "4 D"]);
  });

  test("of three bouts goes to whoever won most, and then to the higher sum", () => {
    expect(ranking({ A: 1, B: 0, C: -1 }, { A: 1, B: 0, C: 0 }, { A: -3, B: 4, C: 3 })).toEqual(["1 A", "2 B", "3 C"]);
    expect(ranking({ A: 1, B: 0 }, { A: 0, B: 3 }, { A: 2, B: 2 })).toEqual(["1 B", "2 A"]);
  });

  test("does not put someone who dropped out above those who stayed and rolled badly", () => {
    expect(ranking({ A: 2, B: -1, C: -1 }, { A: 2, B: -2 })).toEqual(["1 A", "2 B", "3 C"]);
  });

  test("between two needs no third bout once one has won both, but among three it does", () => {
    const afterTwo = (first, second) => {
      const story = storyOf(first, {}, { kind: "contest", bouts: 3 });
      for (const [id, result] of Object.entries(second)) story.rolls[`${id}-1`] = rolled(result);
      return dueIn(story, () => true);
    };
    expect(afterTwo({ A: 1, B: 0 }, { A: 1 })).toEqual({ bout: 1, ids: ["B"] });
    expect(afterTwo({ A: 1, B: 0 }, { A: 1, B: 0 })).toBe(null);
    expect(afterTwo({ A: 1, B: 0 }, { A: 1, B: 1 })).toEqual({ bout: 2, ids: ["A", "B"] });
    expect(afterTwo({ A: 1, B: 0, C: 0 }, { A: 1, B: 0, C: 0 })?.bout).toBe(2);
  });
});

describe("stakes", () => {
  test("strike whoever is below the other side's median, winners too, with the median fighter's Body and weapon", () => {
    const story = storyOf({ A: 4, B: 2, C: -1 }, { X: 0, Y: 2, Z: -2 });
    const numbers = { B: { body: 1 }, Z: { body: 1, armour: [{ source: "armour", name: "", value: 1 }] } };
    // X takes 1 + 2 + 2. Z takes 1 + 4 + 2, less 2. C takes 0 + 1 + 2. Y only equals the median.
    expect(blowsIn(land(story, numbers))).toEqual(["X>C 3", "B>X 5", "B>Z 5"]);
  });

  test("land however poor the median is, and leave no wound that armour stops", () => {
    expect(blowsIn(land(storyOf({ A: -3 }, { X: -4 })))).toEqual(["A>X 3"]);
    expect(land(storyOf({ A: 1 }, { X: 0 }), { X: { body: 3 } })).toEqual({ blows: [], victims: {} });
  });

  test("against a difficulty add the degree to the GM's Damage Factor", () => {
    const landed = land(storyOf({ A: 1, B: -1 }, {}, { difficulty: 1 }), { B: { body: 1 } });
    expect(blowsIn(landed)).toEqual([">B 4"]);
    expect(Object.values(landed.victims.B.log)).toMatchObject([{ kind: "wound", note: "The rapids" }]);
  });

  test("fell a minion at Hurt, and one member of a troop for each who rolled low", () => {
    const story = storyOf({ A: 2 }, { M: 1, T: [3, 1, -4, 2, 0] });
    const { victims } = land(story, { M: { track: { ...DEFAULT_TRACK, minion: true } }, T: { troop: 5 } });
    expect([victims.M.health.out, victims.T.health.fallen, victims.T.health.out]).toEqual([true, 3, false]);
  });

  test("are dealt with the weapon that was rolled, which gives its condition, and a bow leaves Body out", () => {
    const [spear] = venomed(condition("poisoned")).weapons;
    const bow = { id: "bow", name: "Bow", skill: trait("Bow", 3), stats: { ...spear.stats, delivery: "ranged" } };
    const [story, numbers] = [storyOf({ A: 1 }, { X: 0 }), { A: { body: 2, weapons: [spear, bow] } }];
    const speared = land(story, numbers);
    expect([blowsIn(speared), heldBy(speared.victims.X)]).toEqual([["A>X 5"], { poisoned: 3 }]);
    expect(blowsIn(land(story, numbers, { traitOf: () => "Bow" }))).toEqual(["A>X 3"]);
    expect(blowsIn(land(story, numbers, { traitOf: () => "Leadership" }))).toEqual(["A>X 5"]);
  });

  test("can be dealt by a move that wounds and costs nothing, and by no other", () => {
    const moves = [move("Bite", { manoeuvre: 4 }), move("Breath", { uses: 1 }), move("Howl", { does: "words" })];
    expect(armsOf(fighter("A", { weapons: [], moves })).map(({ name }) => name)).toEqual(["Bite", "Unarmed"]);
    expect(blowsIn(land(storyOf({ A: 1 }, { X: 0 }), { A: { moves } }, { traitOf: () => "Bite" }))).toEqual(["A>X 5"]);
  });

  test("pass over the spared, the fallen and a wound that a module cancels", () => {
    const story = storyOf({ A: 2 }, { X: 0, Y: 0, Z: 0, W: 0 });
    const rest = { spared: ["X"], beforeWound: (id, damage) => (id === "Z" ? 0 : damage + 1) };
    expect(blowsIn(land(story, { Y: hurt(fighter("Y"), 7) }, rest))).toEqual(["A>W 5"]);
  });
});

test("the record has the sides that rolled, or a contest's places", () => {
  const names = ({ groups }) => groups.map((group) => group.map(({ name }) => name).join());
  const record = storyRecordOf(storyOf({ A: 0, B: null }, { X: 2 }), "card");
  expect([names(record), record.winner, record.degree]).toEqual([["A", "X"], 1, 2]);
  const contest = storyRecordOf(storyOf({ A: 0, B: 2, C: 2 }, {}, { kind: "contest" }), "card");
  expect([names(contest), contest.winner]).toEqual([["B,C", "A"], null]);
});
