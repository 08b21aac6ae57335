import { expect, test } from "vitest";
import { awardsSpentOn, pointsLeft, whyAskGM } from "../../../src/rules/character/advancement";
import { isTrainable, trainingYield } from "../../../src/rules/downtime/activities";

test("each full month earns a point, and the days left over count toward the next", () => {
  expect(trainingYield({ days: 21, keptDays: 0, month: 28 })).toEqual({ points: 0, keptDays: 21 });
  expect(trainingYield({ days: 7, keptDays: 21, month: 28 })).toEqual({ points: 1, keptDays: 0 });
  expect(trainingYield({ days: 91, keptDays: 3, month: 30 })).toEqual({ points: 3, keptDays: 4 });
});

test("a skill is trained up to Good, and no further", () => {
  expect([-2, 1, 2, 3].map(isTrainable)).toEqual([true, true, false, false]);
});

const ledger = {
  award: { order: 1, amount: 3 },
  winter: { order: 2, amount: 1, skill: "axe" },
  spring: { order: 3, amount: 2, skill: "axe" },
};
const raising = (target: string, price: number): object => ({ order: 4, amount: -price, bought: { target } });
const left = (lines: object): number[] => ["", "axe"].map((purse) => pointsLeft({ ...ledger, ...lines }, purse));

test("trained points pay first for their own skill, and never for anything else", () => {
  expect(left({})).toEqual([3, 3]);
  expect(left({ raise: raising("axe", 2) })).toEqual([3, 1]);
  expect(left({ raise: raising("axe", 4) })).toEqual([2, 0]);
  expect(left({ raise: raising("harp", 4) })).toEqual([-1, 3]);
  expect(whyAskGM({ price: 4, advised: 4, unspent: 1, trained: 3 })).toBeNull();
  expect(whyAskGM({ price: 4, advised: 4, unspent: 0, trained: 3 })).toBe("overspent");
});

test("points earned after a raise do not pay for it", () => {
  expect(left({ raise: { ...raising("axe", 2), order: 0 } })).toEqual([1, 3]);
});

test("a raise rests on the training and the awards that paid for it", () => {
  expect(awardsSpentOn(ledger, 1, "axe")).toEqual(["winter"]);
  expect(awardsSpentOn(ledger, 4, "axe")).toEqual(["winter", "spring", "award"]);
  expect(awardsSpentOn(ledger, 2, "harp")).toEqual(["award"]);
});
