// Every figure in the artifact creation rules.
import { describe, expect, it } from "vitest";
import {
  artifactCost,
  artifactRating,
  assistantDice,
  attributeDots,
  constructionTerms,
  craftingPool,
  designTerms,
  planDots,
  scoreRoll,
  skillDots,
} from "../../../src/rules";
import { rateIdea, requireSound, suggestedBonus } from "../../../src/rules/crafting/rating";

const feature = (kind, options = {}) => ({ kind, points: 1, power: 1, ...options });

describe("the rating", () => {
  it.each([
    [{ power: 1, usefulness: 1 }, 1],
    [{ power: 2, usefulness: 1 }, 2],
    [{ power: 5, usefulness: 5 }, 5],
    [{ power: 3, usefulness: 3, benefitPoints: 3, drawbackPoints: 1 }, 4],
    [{ power: 1, usefulness: 1, drawbackPoints: 6 }, 1],
    [{ power: 5, usefulness: 5, benefitPoints: 1 }, 6],
    [{ power: 4, usefulness: 1, secondaryPowers: [3] }, 4],
    [{ power: 4, usefulness: 1, secondaryPowers: [2] }, 3],
    [{ power: 4, usefulness: 2, secondaryPowers: [1, 2, 3] }, 5],
  ])("of %j is %i", (input, rating) => expect(artifactRating(input)).toBe(rating));

  it.each([
    [feature("multipleEffects", { power: 2 }), 2],
    [feature("multipleEffects", { power: 1 }), 1],
    [feature("hearthstone", { points: 4 }), 1],
    [feature("reducedCost", { points: 3 }), 3],
    [feature("subtle"), 2],
    [feature("alternateCost"), 1],
    [feature("increasedCost", { points: 4 }), -4],
    [feature("requirement", { points: 3 }), -3],
    [feature("maintenance", { points: 2 }), -2],
    [feature("requirement", { points: 3, flaw: true }), 0],
  ])("counts %j as %i", (one, points) => {
    expect(rateIdea({ power: 3, usefulness: 3, features: [one] }).total).toBe(6 + points);
  });

  it("names the cause of impossible input", () => {
    expect(() => artifactRating({ power: 3, usefulness: 1, secondaryPowers: [3] })).toThrow(/secondary effect/);
    expect(() => artifactRating({ power: NaN, usefulness: 1 })).toThrow(/power/);
    expect(() => artifactRating({ power: 1, usefulness: 6 })).toThrow(/usefulness/);
    expect(() => requireSound({ power: 5, usefulness: 5, features: [feature("subtle")] })).toThrow(/rating too high/);
    const strict = [feature("requirement", { points: 4 })];
    expect(() => requireSound({ power: 5, usefulness: 5, features: strict })).toThrow(/too many points/);
  });

  it("suggests +1 for every two points of Power", () => {
    expect([1, 2, 3, 4, 5].map(suggestedBonus)).toEqual([1, 1, 2, 2, 3]);
  });
});

describe("the cost", () => {
  const motes = (power, features, rest = {}) => artifactCost({ power, features, ...rest }).motes;

  it("follows Power, or the GM's table", () => {
    expect([1, 2, 3, 4, 5].map((power) => motes(power, []))).toEqual([2, 5, 10, 20, 25]);
    expect(motes(2, [], { motesByPower: [0, 1, 7, 8, 9, 9] })).toBe(7);
  });

  it("drops a Power for 2 points of Reduced Cost, and a mote for the odd one", () => {
    expect([1, 2, 3, 4, 6, 9].map((points) => motes(3, [feature("reducedCost", { points })]))).toEqual([
      9, 5, 4, 2, 0, 0,
    ]);
  });

  it("rises with Increased Cost", () => expect(motes(2, [feature("increasedCost", { points: 3 })])).toBe(11));

  it("drops by twice the rating of a hearthstone that fits, for attunement only", () => {
    const socket = [feature("hearthstone", { power: 2 })];
    expect([0, 1, 2, 3].map((hearthstone) => motes(3, socket, { hearthstone }))).toEqual([10, 10, 6, 4]);
    expect(motes(3, [], { hearthstone: 3 })).toBe(10);
    expect(motes(3, socket, { hearthstone: 3, activation: true })).toBe(10);
    expect(motes(1, socket, { hearthstone: 5 })).toBe(0);
  });

  it("turns 5 motes into Willpower or a Health Level, last of all", () => {
    const both = [feature("alternateCost", { pays: "willpower" }), feature("alternateCost", { pays: "health" })];
    expect(artifactCost({ power: 4, features: both })).toEqual({ motes: 10, willpower: 1, health: 1 });
    expect(artifactCost({ power: 3, features: both })).toEqual({ motes: 0, willpower: 1, health: 1 });
    expect(artifactCost({ power: 1, features: both })).toEqual({ motes: 0, willpower: 1, health: 0 });
  });
});

describe("design", () => {
  it.each([1, 2, 3, 4, 5])("at rating %i", (rating) => {
    expect(designTerms({ rating, route: "copy" })).toEqual({ difficulty: rating + 2, goal: 5, daysPerRoll: 7 });
    expect(designTerms({ rating, route: "copy", takeApart: true }).difficulty).toBe(rating);
    const scratch = { difficulty: rating + 2, goal: 3 * rating, daysPerRoll: 7 };
    expect(designTerms({ rating, route: "scratch", takeApart: true })).toEqual(scratch);
    expect(planDots({ rating })).toBe(rating + 1);
  });
});

describe("assistants", () => {
  it.each([
    ["mortal", [0, 0, 0, 0, 0]],
    ["thaumaturge", [0, 0, 0, 0, 1]],
    ["lesser", [0, 0, 1, 1, 2]],
    ["celestial", [0, 1, 1, 2, 3]],
    ["greater", [1, 2, 2, 3, 3]],
    ["mighty", [1, 2, 3, 4, 5]],
  ])("of the %s tier add %j", (tier, dice) => {
    expect([1, 2, 3, 4, 5].map((count) => assistantDice({ [tier]: count }))).toEqual(dice);
  });

  it.each([
    [{}, 0],
    [{ thaumaturge: 4, lesser: 1 }, 1],
    [{ lesser: 2, celestial: 1 }, 1],
    [{ celestial: 1, greater: 3 }, 3],
    [{ celestial: 2, greater: 2, mighty: 1 }, 4],
    [{ mortal: 4, celestial: 1 }, 0],
  ])("in the team %j add %i", (team, dice) => expect(assistantDice(team)).toBe(dice));

  it("are five at most, and of a known tier", () => {
    expect(() => assistantDice({ mortal: 3, mighty: 3 })).toThrow(/too many assistants/);
    expect(() => assistantDice({ lesser: NaN })).toThrow(/lesser/);
    expect(() => assistantDice({ giant: 1 })).toThrow(/giant/);
  });
});

describe("construction", () => {
  it.each([
    [1, 2, 10, 7, 1],
    [2, 3, 25, 14, 1],
    [3, 4, 40, 28, 2],
    [4, 5, 60, 84, 2],
    [5, 7, 100, 168, 3],
  ])(
    "at rating %i is difficulty %i, for %i successes at %i days a roll",
    (rating, difficulty, goal, daysPerRoll, extra) => {
      const terms = (spare) => constructionTerms({ rating, workshop: "shogunate", components: rating - 1 + spare });
      expect(terms(0)).toEqual({ difficulty, goal, daysPerRoll, freeSuccesses: 0 });
      expect([extra - 1, extra, extra * 3].map((spare) => difficulty - terms(spare).difficulty)).toEqual([0, 1, 1]);
      expect(() => terms(-1)).toThrow(/components/);
    },
  );

  it("is harder in a poorer workshop", () => {
    const workshops = ["tools", "basic", "advanced", "shogunate", "firstAge"];
    const added = workshops.map((workshop) => constructionTerms({ rating: 3, workshop, components: 2 }).difficulty - 4);
    expect(added).toEqual([3, 2, 1, 0, -1]);
  });

  it("gives a free success where components would bring the difficulty to 0", () => {
    const terms = (components) => constructionTerms({ rating: 1, workshop: "firstAge", components });
    expect(terms(0)).toMatchObject({ difficulty: 1, freeSuccesses: 0 });
    expect(terms(1)).toMatchObject({ difficulty: 1, freeSuccesses: 1 });
  });

  it("follows the GM's calendar, and refuses what is not in the tables", () => {
    const input = { rating: 5, workshop: "basic", components: 4 };
    expect(constructionTerms({ ...input, calendar: { week: 8, month: 30, season: 91 } }).daysPerRoll).toBe(182);
    expect(() => constructionTerms({ ...input, rating: 6 })).toThrow(/rating/);
    expect(() => constructionTerms({ ...input, workshop: "shed" })).toThrow(/workshop/);
  });
});

describe("the dice", () => {
  const plain = { freeSuccesses: 0, difficulty: 2 };

  it("are the ladder's levels plus 2", () => {
    expect([-3, -2, 0, 3, 4].map((level) => skillDots({ level }))).toEqual([0, 0, 2, 5, 6]);
    expect([-3, -2, 0].map((level) => attributeDots({ level }))).toEqual([1, 1, 2]);
  });

  it("give the master craftsman 13 dice, or 10 and 3 free successes", () => {
    const master = { intelligence: 3, skill: 3, specialty: 3 };
    expect(craftingPool(master)).toMatchObject({ dice: 13, freeSuccesses: 0 });
    expect(craftingPool({ ...master, specialtyIsFree: true })).toMatchObject({ dice: 10, freeSuccesses: 3 });
    expect(craftingPool({ ...master, assistants: 2, abilities: 1 }).dice).toBe(16);
  });

  it("count 7 to 9 once and 10 twice, and add what is over the difficulty", () => {
    expect(scoreRoll({ faces: [1, 6, 7, 8, 9, 10], ...plain })).toEqual({ successes: 5, gain: 3, botch: false });
    expect(scoreRoll({ faces: [10], ...plain }).gain).toBe(0);
    expect(scoreRoll({ faces: [10], ...plain, countAll: true }).gain).toBe(2);
    expect(scoreRoll({ faces: [9], ...plain, countAll: true }).gain).toBe(0);
    expect(() => scoreRoll({ faces: [11], ...plain })).toThrow(/face/);
  });

  it("botch on a 1 with no success of any kind", () => {
    expect(scoreRoll({ faces: [1, 5], ...plain }).botch).toBe(true);
    expect(scoreRoll({ faces: [2, 5], ...plain }).botch).toBe(false);
    expect(scoreRoll({ faces: [1, 1, 7], ...plain }).botch).toBe(false);
    expect(scoreRoll({ faces: [1, 5], ...plain, freeSuccesses: 1 }).botch).toBe(false);
  });

  it("take 15 rolls of 8 successes to reach 30 at difficulty 6, and 4 to reach 10 at difficulty 5", () => {
    const gain = (difficulty) => scoreRoll({ faces: [7, 8, 9, 10, 2], freeSuccesses: 3, difficulty }).gain;
    expect([30 / gain(6), Math.ceil(10 / gain(5))]).toEqual([15, 4]);
  });
});
