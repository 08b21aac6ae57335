import { expect, test } from "vitest";
import { foldSide, pipLabels, withoutNumber } from "../../../src/rules/battle/board-layout";
import { spreadOver } from "../../../src/rules/battle/orders";
import { attack, entrant } from "../helpers/battle";

const alike = (count, likeness, keepsRow = false) =>
  Array.from({ length: count }, (_, index) => ({ name: `${likeness} ${index + 1}`, likeness, keepsRow }));
const different = (count, keepsRow = false) =>
  alike(count, keepsRow ? "Chosen" : "Kern", keepsRow).map((one) => ({ ...one, likeness: one.name }));
const shapeOf = (fighters) =>
  foldSide(fighters).folds.map(({ members, startsFolded }) => `${members.length} ${startsFolded ? "pips" : "rows"}`);

test("four alike keep their rows, and five fold", () => {
  expect(shapeOf([...alike(4, "Wolf"), ...alike(5, "Raider")])).toEqual(["4 rows", "5 pips"]);
  expect(foldSide([...different(4, true), ...alike(8, "Raider")]).columns).toBe(1);
  expect(foldSide([])).toEqual({ folds: [], columns: 1 });
});

test("a crowd folds its small groups together, and a few players' characters keep their rows", () => {
  const crowd = [...different(2, true), ...different(30), ...alike(3, "Wolf"), ...alike(9, "Raider")];
  expect(shapeOf(crowd)).toEqual(["1 rows", "1 rows", "9 pips", "33 pips"]);
  expect(shapeOf(different(40, true))).toEqual(["40 pips"]);
  expect(foldSide(different(200)).columns).toBe(3);
});

test("pips are told apart by number, and by name where names differ", () => {
  expect(pipLabels(["Raider 2", "Raider (11)"])).toEqual(["2", "11"]);
  expect(pipLabels(["Scout 1", "Raider 2"])).toEqual(["Scout 1", "Raider 2"]);
});

test("a name loses its number, and keeps a remark that follows it", () => {
  const names = ["Raider 3", "Raider (3)", "Raider 12 (unseen)", "Raider (3) (unseen)", "Raider (unseen)", "9 Waves"];
  const stems = ["Raider", "Raider", "Raider (unseen)", "Raider (unseen)", "Raider (unseen)", "9 Waves"];
  expect(names.map(withoutNumber)).toEqual(stems);
});

test("blows at a group go to those with the fewest attackers, not counting the blows that they replace", () => {
  const attackers = [entrant("A", attack("b")), entrant("B"), entrant("C")];
  const targets = spreadOver([entrant("a"), entrant("b")], attackers, [...attackers, entrant("D", attack("a"))]);
  expect([...targets.values()].flat().map(({ id }) => id)).toEqual(["b", "a", "b"]);
});
