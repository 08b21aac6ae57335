import { expect, test } from "vitest";
import { resumption } from "../../../src/rules/history/resume";

const [STACK, ARRIVAL] = ["Actor.a.Item.i", "Actor.b.Item.j"];
const count = (from, to, path = "system.quantity") => ({ kind: "count", uuid: STACK, path, from, to });
const field = (from, to) => ({ kind: "field", uuid: STACK, path: "system.state", from, to });
const stackOf = (quantity) => ({ system: { quantity } });
const deleted = (quantity, uuid = STACK) => ({ kind: "deleted", uuid, path: "", from: stackOf(quantity) });
const made = { kind: "made", uuid: ARRIVAL, path: "", to: stackOf(2) };

function due(effects, later) {
  const { changes, isSpoilt } = resumption(effects, later);
  return [isSpoilt ? "spoilt" : "whole", ...changes.map(({ uuid, path, from, to }) => (path ? [from, to] : uuid))];
}

test.each([
  ["nobody has changed anything", [count(5, 3), made], [], ["whole", [5, 3], ARRIVAL]],
  ["a player changed another value", [count(5, 3)], [count(0, 1, "system.thrown")], ["whole", [5, 3]]],
  ["a player saw the count, and changed it", [count(5, 3)], [count(3, 5)], ["whole"]],
  ["a player changed a count that was not written", [count(5, 3)], [count(5, 4), count(4, 3)], ["whole", [3, 1]]],
  ["the sum was written, and changed again", [count(5, 3)], [count(5, 4), count(2, 1)], ["whole"]],
  ["both gathered what was thrown", [count(2, 0, "system.thrown")], [count(2, 0, "system.thrown")], ["whole", [0, 0]]],
  ["a player set a value that was not written", [field("a", "b")], [field("a", "c")], ["whole"]],
  ["a player passed on what had arrived", [made, count(5, 3)], [deleted(2, ARRIVAL)], ["whole", [5, 3]]],
  ["a player gave away the rest of the stack", [made, count(5, 3)], [deleted(3)], ["whole", ARRIVAL]],
  ["too few are left to take", [made, count(5, 3)], [count(5, 1)], ["spoilt", ARRIVAL]],
  ["a player gave away the whole stack", [made, count(5, 3)], [deleted(5)], ["spoilt", ARRIVAL]],
  ["a player took from a stack that was to go", [made, deleted(2)], [count(2, 1)], ["spoilt", ARRIVAL]],
  ["a player only took in hand what was to go", [made, deleted(2)], [field("a", "b")], ["whole", ARRIVAL, STACK]],
])("a step that was cut off is resumed when %s", (_name, effects, later, expected) => {
  expect(due(effects, later)).toEqual(expected);
});
