import { describe, expect, test } from "vitest";
import { bestArmour, resolveStrike, strikingBody, woundFor } from "../../../src/rules";

/** An unresisted Fair blow with a +2 weapon, between two Fair bodies with no armour. */
const PLAIN = { attack: 0, defense: "none", delivery: "melee", attackerBody: 0, weapon: 2, defenderBody: 0, armour: 0 };
const strike = (changes) => resolveStrike({ ...PLAIN, ...changes });
const MISS = { hit: false, finalDamage: 0, wound: null };

test("Fudge's own example: Great against Fair, Body +1 and a +4 sword on armour +2, is Very Hurt", () => {
  expect(strike({ attack: 2, defense: "parry", defenseResult: 0, attackerBody: 1, weapon: 4, armour: 2 })).toEqual({
    hit: true,
    degree: 2,
    damageFactor: 7,
    defenseFactor: 2,
    finalDamage: 5,
    wound: "veryHurt",
  });
});

describe("an attack is good enough", () => {
  test.each([
    ["melee", undefined, -2],
    ["thrown", undefined, 0],
    ["ranged", undefined, 0],
    ["ranged", 2, 2],
    ["thrown", -1, -1],
  ])("when %s, with the difficulty %s, from %i up", (delivery, difficulty, least) => {
    expect(strike({ delivery, difficulty, attack: least }).hit).toBe(true);
    for (const defense of ["dodge", "parry", "reflex", "none"]) {
      expect(strike({ delivery, difficulty, attack: least - 1, defense, defenseResult: -7 })).toMatchObject(MISS);
    }
  });
});

describe.each(["dodge", "parry"])("a %s", (defense) => {
  test("negates an attack that it ties or beats", () => {
    expect(strike({ attack: 2, defense, defenseResult: 2 })).toMatchObject(MISS);
    expect(strike({ attack: 2, defense, defenseResult: 3 })).toMatchObject(MISS);
  });

  test("that fails leaves the difference as the degree, however badly it went", () => {
    expect(strike({ attack: 2, defense, defenseResult: 1 })).toMatchObject({ degree: 1, finalDamage: 3 });
    expect(strike({ attack: 2, defense, defenseResult: -4 })).toMatchObject({ degree: 6, finalDamage: 8 });
  });

  test("that fails narrowly owes no Scratch", () => {
    const result = strike({ attack: 3, defense, defenseResult: 2, armour: 3 });
    expect(result).toMatchObject({ hit: true, finalDamage: 0, wound: null });
  });
});

test("an unresisted attack is measured from Poor", () => {
  expect(strike({ attack: 1, defenseResult: 4 })).toMatchObject({ degree: 3, finalDamage: 5 });
  expect(strike({ attack: -2 })).toMatchObject({ hit: true, degree: 0, finalDamage: 2 });
});

test("a Special Move need only meet a fixed difficulty", () => {
  expect(strike({ attack: 1, defense: "difficulty", defenseResult: 1 })).toMatchObject({ hit: true, degree: 0 });
  expect(strike({ attack: 0, defense: "difficulty", defenseResult: 1 })).toMatchObject(MISS);
});

describe("a reflex", () => {
  const reflex = (defenseResult, changes) => strike({ attack: 2, defense: "reflex", defenseResult, ...changes });

  test.each([
    [1, 1],
    [2, 0],
    [5, 0],
    [-2, 4],
    [-6, 4],
  ])("of %i against Great leaves a degree of %i", (result, degree) => {
    expect(reflex(result)).toMatchObject({ hit: true, degree, finalDamage: degree + 2 });
  });

  test("that stops all the damage still takes a Scratch", () => {
    // Unresisted: degree 4 + weapon 2 against 5 would do 1.
    expect(reflex(2, { defenderBody: 3, armour: 2 })).toMatchObject({ finalDamage: 1, wound: "scratch" });
  });

  test("takes no Scratch if Body and armour would have stopped the blow anyway", () => {
    expect(reflex(2, { defenderBody: 4, armour: 2 })).toMatchObject({ hit: true, finalDamage: 0, wound: null });
  });

  test("against a shot does not count the archer's Body towards that Scratch", () => {
    expect(reflex(2, { delivery: "ranged", attackerBody: 3, defenderBody: 4, armour: 2 }).finalDamage).toBe(0);
  });
});

describe("damage", () => {
  test.each([
    ["melee", 7],
    ["thrown", 7],
    ["ranged", 4],
  ])("a Fair %s attack with Body +3 has a Damage Factor of %i", (delivery, damageFactor) => {
    expect(strike({ delivery, attackerBody: 3 }).damageFactor).toBe(damageFactor);
  });

  test("the Defense Factor is Body and armour", () => {
    expect(strike({ defenderBody: 2, armour: 1 })).toMatchObject({ defenseFactor: 3, finalDamage: 1 });
  });

  test("only the best armour counts", () => {
    expect(bestArmour({ ratings: [1, 2, 0] })).toBe(2);
    expect(bestArmour({ ratings: [] })).toBe(0);
  });

  test("Body below Fair counts as 0 on both sides", () => {
    expect(strike({ attackerBody: -2, defenderBody: -3, armour: 1 })).toMatchObject({
      damageFactor: 4,
      defenseFactor: 1,
    });
  });

  test("wounds weaken a blow only under the setting, and before the floor at 0", () => {
    expect(strikingBody({ body: 1, penalty: -2 })).toBe(1);
    expect(strikingBody({ body: 3, penalty: -2, woundsWeaken: true })).toBe(1);
    const attackerBody = strikingBody({ body: 1, penalty: -2, woundsWeaken: true });
    expect(strike({ attackerBody }).damageFactor).toBe(4);
  });

  test("is never below 0", () => {
    expect(strike({ defenderBody: 4, armour: 3 })).toMatchObject({ hit: true, finalDamage: 0, wound: null });
  });

  test.each([
    [[0], null],
    [[1, 2], "scratch"],
    [[3, 4], "hurt"],
    [[5, 6], "veryHurt"],
    [[7, 8], "incapacitated"],
    [[9, 10, 11, 40], "nearDeath"],
  ])("of %j is %s", (amounts, wound) => {
    for (const finalDamage of amounts) expect(woundFor({ finalDamage })).toBe(wound);
  });
});

describe("impossible input", () => {
  const NUMBERS = ["attack", "defenseResult", "difficulty", "attackerBody", "weapon", "defenderBody", "armour"];

  test.each(NUMBERS)("names %s when it is not a whole number", (field) => {
    for (const value of [NaN, Infinity, 0.5, "2"]) {
      expect(() => strike({ defense: "dodge", defenseResult: 0, [field]: value })).toThrow(`field: ${field},`);
    }
  });

  test("names a defense with no result, and an unknown defense or delivery", () => {
    expect(() => strike({ defense: "parry" })).toThrow(/defenseResult/);
    expect(() => strike({ defense: "duck" })).toThrow(/defense.*duck/);
    expect(() => strike({ delivery: "posted" })).toThrow(/delivery.*posted/);
  });

  test.each([-1, NaN, 2.5])("names a Final Damage of %s", (finalDamage) => {
    expect(() => woundFor({ finalDamage })).toThrow(/finalDamage/);
  });
});
