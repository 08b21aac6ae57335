import { expect, test } from "vitest";
import { gapBetween, misfitAcross, rangeAcross } from "../../../src/rules/battle/ground";

const METRIC = { size: 100, distance: 2, units: "m" };
const at = (x, y = 0, side = 1, elevation = 0) => ({ x: x * 100, y: y * 100, width: side, height: side, elevation });
const across = (spaces, grid = METRIC) => gapBetween(at(0), at(spaces), grid);
const arm = (delivery, throwable = false) => ({ stats: { delivery, throwable } });
const [axe, spear, javelin, bow] = [arm("melee"), arm("melee", true), arm("thrown"), arm("ranged")];

test.each([
  ["neighbours", at(0), at(1), 2],
  ["neighbours at a corner", at(0), at(1, 1), 2],
  ["one on top of the other", at(0), at(0), 2],
  ["beside a giant's far side", at(0, 0, 4), at(4, 3), 2],
  ["three spaces from a giant", at(0, 0, 4), at(6, 1), 6],
  ["a diagonal", at(0), at(4, 5), 12],
  ["off the grid", at(0), at(2.25), 4.5],
  ["in the air", at(0), at(0, 0, 1, 10), 10],
  ["level with a giant's head", at(0, 0, 4), at(4, 0, 1, 8), 2],
])("the distance is from edge to edge, either way: %s", (_name, a, b, metres) => {
  expect([gapBetween(a, b, METRIC).distance, gapBetween(b, a, METRIC).metres]).toEqual([metres, metres]);
});

test.each([
  [2, "m", 5],
  [1, "Metres", 10],
  [5, "ft.", 6],
  [1, "yd", 10],
  [7, "paces", 5],
  [1, "", 5],
  [1, "km", 1],
])("with spaces of %i %s, a short throw reaches %i of them", (distance, units, spaces) => {
  const ranges = [spaces, spaces + 1].map((far) => rangeAcross(across(far, { size: 100, distance, units }), javelin));
  expect(ranges).toEqual(["short", "long"]);
});

test("distance picks between the throws, and makes nobody throw", () => {
  expect([axe, spear, javelin, bow].map((one) => rangeAcross(across(9), one))).toEqual([
    "melee",
    "melee",
    "long",
    "long",
  ]);
  expect([rangeAcross(across(9), spear, "short"), rangeAcross(across(1), spear, "long")]).toEqual(["long", "short"]);
  expect(rangeAcross(across(1), bow)).toBe("long");
});

test("a far melee target is marked, and so is a throw that no longer fits", () => {
  expect([1, 2].map((far) => misfitAcross(across(far), axe))).toEqual([null, "far"]);
  expect([2, 3].map((far) => misfitAcross(across(far, { ...METRIC, distance: 1 }), axe))).toEqual([null, "far"]);
  expect(misfitAcross(across(1, { ...METRIC, units: "km" }), axe)).toBe(null);
  expect([misfitAcross(across(9), javelin), misfitAcross(across(2), javelin, "long")]).toEqual(["long", "short"]);
  expect([misfitAcross(across(9), javelin, "long"), misfitAcross(across(1), bow)]).toEqual([null, null]);
});
