import { describe, expect, test } from "vitest";
import { againstDifficulty, ladder, opposedRoll, resolveClash, rollResult, sideResult } from "../../../src/rules";
import { ATTRIBUTES } from "../../../src/rules/rolls/ladder";
import { hasSwitch, modifiersFor, modifierTerms, modifierTotal } from "../../../src/rules/rolls/modifiers";
import { FUDGE_TOTALS, requireFudgeFaces, withTerm } from "../../../src/rules/rolls/rolls";

const term = (source, value) => ({ source, name: "", value });

describe("the ladder", () => {
  test.each([
    [-3, "terrible", 0],
    [-2, "poor", 0],
    [-1, "mediocre", 0],
    [0, "fair", 0],
    [1, "good", 0],
    [2, "great", 0],
    [3, "superb", 0],
    [4, "legendary", 0],
    [6, "legendary", 2],
    [-4, "terrible", -1],
  ])("%i is %s, and %i beyond", (level, rung, beyond) => {
    expect(ladder({ level })).toEqual({ rung, beyond });
  });

  test.each([NaN, 1.5, Infinity, "2", undefined])("has no rung for %s", (level) => {
    expect(() => ladder({ level })).toThrow(/whole number.*level/);
  });
});

describe("a roll", () => {
  test("can be of four attributes", () => {
    expect(ATTRIBUTES).toEqual(["body", "instinct", "will", "intelligence"]);
  });

  test("adds the trait, the dice, the modifiers and the wound penalty", () => {
    const terms = [term("charge", 1), term("wounds", -2)];
    expect(rollResult({ trait: "Axe", level: 2, faces: [1, 1, 1, -1], terms })).toBe(3);
  });

  test("falls from −4 to +4 in 1, 4, 10, 16, 19, 16, 10, 4 and 1 ways", () => {
    expect(FUDGE_TOTALS.map(({ total }) => total)).toEqual([-4, -3, -2, -1, 0, 1, 2, 3, 4]);
    expect(FUDGE_TOTALS.map(({ ways }) => ways)).toEqual([1, 4, 10, 16, 19, 16, 10, 4, 1]);
  });

  test("replaces a term instead of stacking it", () => {
    const terms = [term("charge", 1), term("wounds", -1)];
    expect(withTerm(terms, "wounds", -2)).toEqual([term("charge", 1), term("wounds", -2)]);
    expect(withTerm(terms, "wounds", 0)).toEqual([term("charge", 1)]);
  });

  test.each([[[1, 0, -1]], [[0, 0, 0, 0, 0]], [[2, 0, 0, 0]], [[NaN, 0, 0, 0]]])("cannot show %j", (faces) => {
    expect(() => requireFudgeFaces(faces)).toThrow(/fudge faces/);
  });
});

describe("contests", () => {
  test.each([
    [3, 1, "first", 2],
    [-2, 2, "second", 4],
    [-3, -5, "first", 2],
    [1, 1, null, 0],
  ])("%i opposed by %i: %s wins by %i", (first, second, winner, degree) => {
    expect(opposedRoll({ first, second })).toEqual({ winner, degree });
  });

  test("a difficulty need only be met", () => {
    expect(againstDifficulty({ result: 1, difficulty: 1 })).toEqual({ success: true, degree: 0 });
    expect(againstDifficulty({ result: -1, difficulty: 1 })).toEqual({ success: false, degree: 2 });
  });

  test.each([
    [2, 0, "first", 2],
    [-4, -2, "second", 2],
    [2, 2, null, 0],
    [-3, -5, null, 0],
  ])("a Clash of %i and %i: %s hits by %i", (first, second, winner, degree) => {
    expect(resolveClash({ first, second })).toEqual({ winner, degree });
  });

  test.each([
    [[2], 2],
    [[4, -1, 1], 1],
    [[3, 0, 2, -2], 0],
    [[10, 9, 2], 9],
  ])("a Story Element side that rolls %j has %i", (results, median) => {
    expect(sideResult({ results })).toBe(median);
  });

  test("impossible input names its cause", () => {
    expect(() => opposedRoll({ first: 1, second: NaN })).toThrow(/second/);
    expect(() => resolveClash({ first: "Good", second: 0 })).toThrow(/first.*Good/);
    expect(() => sideResult({ results: [] })).toThrow(/empty side/);
  });
});

describe("abilities", () => {
  const ability = (id, target, value, use, trait = "") => ({ id, name: id, target, value, use, trait });
  const abilities = [
    ability("reactions", "instinct", 1, "on"),
    ability("speed", "attack", 1, "off"),
    ability("eyes", "neverUnaware", 1, "always"),
    ability("lore", "trait", 2, "always", " Herb  LORE "),
  ];
  const bonuses = (purposes, trait, ticks) =>
    modifierTerms(modifiersFor(abilities, purposes, trait), ticks).map(({ name, value }) => [name, value]);

  test("Above Normal Reactions helps any Instinct roll until it is unticked", () => {
    for (const purposes of [[], ["reflex"], ["dodge"]]) {
      expect(bonuses(purposes, "Instinct")).toEqual([["reactions", 1]]);
    }
    expect(bonuses(["reflex"], "Instinct", { reactions: false })).toEqual([]);
    expect(bonuses(["dodge"], "Dodge")).toEqual([]);
  });

  test("Lightning Speed helps an attack only when it is ticked", () => {
    expect(modifierTotal(abilities, "attack")).toBe(0);
    expect(modifierTotal(abilities, "attack", { speed: true })).toBe(1);
    expect(bonuses(["parry"], "Sword", { speed: true })).toEqual([]);
  });

  test("one that always applies cannot be unticked", () => {
    expect(hasSwitch(abilities, "neverUnaware", { eyes: false })).toBe(true);
    expect(hasSwitch(abilities, "alwaysReflex")).toBe(false);
  });

  test("a trait is matched whatever its case and spacing", () => {
    expect(bonuses([], "Herb Lore")).toEqual([["lore", 2]]);
    expect(bonuses([], "Lore")).toEqual([]);
  });
});
