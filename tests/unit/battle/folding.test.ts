import fc from "fast-check";
import { expect, test } from "vitest";
import { foldLines, WEIGHTS, type Foldable } from "../../../src/rules/battle/folding";
import { sum } from "../../../src/rules/numbers";

type Line = Foldable & { id: number };

const NOTABLE = 4;
const heightOf = (group: Line[]): number => (group.length > 1 ? 2 : 1);
const linesOf = (...lines: [string, number?][]): Line[] =>
  lines.map(([likeness, weight = 0], id) => ({
    id,
    likeness,
    wider: likeness[0]!,
    weight,
    isNotable: weight === NOTABLE,
  }));
const folded = (lines: Line[], room: number): number[][] =>
  foldLines(lines, room, heightOf).map((group) => group.map(({ id }) => id));

test("four like lines fold where the last of them was, three do not, and a notable one stays out", () => {
  const lines = linesOf(["a"], ["b"], ["a"], ["a", NOTABLE], ["b"], ["a"], ["a"], ["b"]);
  expect(folded(lines, 20)).toEqual([[1], [3], [4], [0, 2, 5, 6], [7]]);
});

test("with no room for all, the heaviest stay and the rest fold by side", () => {
  const lines = linesOf(["x1"], ["y1", 2], ["x2", 0.5], ["y2"], ["x3", NOTABLE], ["y3"], ["x4"], ["y4"]);
  expect(folded(lines, 6)).toEqual([[1], [4], [0, 2, 6], [3, 5, 7]]);
  expect(folded(lines, 8)).toHaveLength(8);
});

test("every line is shown once, a pinned one alone, and the rest within the room", () => {
  const weight = fc.constantFrom(0, 0.5, 2, NOTABLE, WEIGHTS.pinned);
  const line = fc.tuple(fc.stringMatching(/^[xy][a-h]$/), weight);
  fc.assert(
    fc.property(fc.array(line, { maxLength: 150, size: "max" }), fc.integer({ min: 4, max: 20 }), (given, room) => {
      const lines = linesOf(...given);
      const groups = foldLines(lines, room, heightOf);
      const isPinned = (group: Line[]): boolean => group.some((one) => one.weight === WEIGHTS.pinned);
      expect(groups.flat().sort((a, b) => a.id - b.id)).toEqual(lines);
      expect(groups.filter((group) => isPinned(group) && group.length > 1)).toEqual([]);
      expect(sum(groups.filter((group) => !isPinned(group)).map(heightOf))).toBeLessThanOrEqual(room);
    }),
    { seed: 1 },
  );
});
