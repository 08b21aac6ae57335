import { expect, test } from "vitest";
import { readMotes } from "../../../src/rules/crafting/cost";
import { rollOdds } from "../../../src/rules/crafting/dice";
import { endingOf, foldProject, isAtGoal } from "../../../src/rules/crafting/project";
import { fingerprintOf } from "../../../src/rules/crafting/fingerprint";

test.each([
  ["0, 2,5 ,10,20,1000000000", { motes: [0, 2, 5, 10, 20, 1e9] }],
  ["1,2,x", { badEntry: "x" }],
  ["0,1,2,3,4,-5", { badEntry: "-5" }],
  ["0,1,2,3,4,1.5", { badEntry: "1.5" }],
  ["0,1,2,3,4,1000000001", { badEntry: "1000000001" }],
  ["0,1,2,3,4,", { badEntry: "" }],
  ["1,2,3", { badCount: 3 }],
])("the table of motes %j is read as %j", (text, reading) => {
  expect(readMotes(text)).toEqual(reading);
});

test("a fingerprint ignores the order of keys, and nothing else", () => {
  expect(fingerprintOf({ a: 1, rows: [{ b: 2, c: 3 }] })).toBe(fingerprintOf({ rows: [{ c: 3, b: 2 }], a: 1 }));
  expect(fingerprintOf({ rows: [1, 2] })).not.toBe(fingerprintOf({ rows: [2, 1] }));
  expect(fingerprintOf({ a: 1 })).not.toBe(fingerprintOf({ a: "1" }));
});

test("a total that a lowered goal has come down to is passed with no gain, and only once", () => {
  const roll = { kind: "roll", order: 1, task: "construction", gain: 15, days: 14, ending: "none" } as const;
  const project = foldProject({ log: { first: { ...roll, sealed: false, undoneBy: "" } } });
  const standing = project.tasks.construction;
  expect([25, 16, 15, 10].map((goal) => isAtGoal(standing, goal))).toEqual([false, false, true, true]);
  expect(endingOf(project, { kind: "complete", task: "construction", gain: 0, botch: false }, 10)).toBe("passed");
  expect(isAtGoal({ ...standing, ending: "passed" }, 10)).toBe(false);
});

test.each([0, 1, 999])("the chances of a pool of %i add up to 1", (dice) => {
  const { botch, gains } = rollOdds({ dice, freeSuccesses: 0, difficulty: 3 });
  expect(gains.reduce((total, chance) => total + chance, botch)).toBeCloseTo(1, 9);
});
