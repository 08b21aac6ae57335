import { describe, expect, test } from "vitest";
import { withValue } from "../../../src/rules/plain-data";
import { counterpartOf, revisionsOf, valuesOf } from "../../../src/rules/refresh/compare";

const item = (type, system, rest = {}) => ({ name: "Thing", type, img: "systems/a.svg", system, ...rest });
const paths = (held, source) => revisionsOf(held, source).map(({ path }) => path);
const doubted = (held, source) => revisionsOf(held, source).map(({ mayBeOwn }) => mayBeOwn);
const refreshed = (held, source) =>
  revisionsOf(held, source)
    .flatMap(valuesOf)
    .reduce((data, { path, to }) => withValue(data, path, to), held);

describe("comparing an Item with its source", () => {
  test("a weapon takes the source's figures, and keeps its name, count and place", () => {
    const own = { quantity: 7, thrown: 2, equipped: false, natural: true };
    const held = item("weapon", { modifier: 1, skill: "Club", ...own }, { name: "Old Faithful" });
    const source = item("weapon", {
      modifier: 2,
      skill: "Axe",
      quantity: 1,
      thrown: 0,
      equipped: true,
      natural: false,
    });
    expect(refreshed(held, source)).toEqual({ ...held, system: { modifier: 2, skill: "Axe", ...own } });
  });

  test("a trait's level, tie and former names are no difference", () => {
    const held = item("passion", { level: 3, tie: "Emer", identifier: "love", formerKeys: ["longing"] });
    expect(paths(held, item("passion", { level: 0, tie: "Someone", identifier: "", formerKeys: [] }))).toEqual([]);
  });

  test("moves are compared row by row, and one that the source lacks may be the owner's", () => {
    const row = { order: 1, name: "Rend", uses: 1 };
    const held = item("ability", {
      moves: { same: { ...row, name: "Worry", order: 9, windUp: false }, old: { ...row, windUp: true }, mine: row },
    });
    const source = item("ability", { moves: { same: row, old: { ...row, uses: 2 }, added: row } });
    expect(revisionsOf(held, source).map(({ path, mayBeOwn }) => [path, mayBeOwn])).toEqual([
      ["system.moves.old", false],
      ["system.moves.added", false],
      ["system.moves.mine", true],
    ]);
    expect(refreshed(held, source).system.moves).toEqual({
      same: held.system.moves.same,
      old: { ...row, uses: 2, windUp: false },
      added: row,
    });
    expect(paths(refreshed(held, source), source)).toEqual([]);
  });

  test("an artifact keeps its work, secrets and flaws, and a crafted one its rating too", () => {
    const own = { log: { a: { gain: 3 } }, secrets: { a: "sealed" }, attuned: true, untended: { oil: 4 } };
    const features = { botch: { kind: "maintenance", flaw: true } };
    const held = (readyMade) => item("artifact", { readyMade, power: 1, modifier: 1, features, ...own });
    const fresh = { log: {}, secrets: {}, attuned: false, untended: {}, readyMade: true };
    const source = item("artifact", { power: 2, modifier: 2, features: { subtle: { kind: "subtle" } }, ...fresh });
    expect(paths(held(true), source)).toEqual(["system.modifier", "system.power", "system.features.subtle"]);
    expect(paths(held(false), source)).toEqual(["system.modifier"]);
  });

  test.each([
    ["an old description", "weapon", "<p>Old.</p>", false],
    ["a blank one", "fault", "", false],
    ["a fault's own words", "fault", "<p>Never eat dog.</p>", true],
    ["notes added to the source's", "weapon", "<p>New.</p><p>My father's.</p>", true],
    ["a secret", "weapon", '<section class="secret">Cursed.</section>', true],
  ])("%s may be the owner's, or not", (_name, type, description, mayBeOwn) => {
    expect(doubted(item(type, { description }), item(type, { description: "<p>New.</p>" }))).toEqual([mayBeOwn]);
  });

  test("a picture from outside any package may be the owner's", () => {
    const from = (img) => doubted(item("gear", {}, { img }), item("gear", {}));
    expect([from("systems/old.svg"), from("worlds/ours/axe.png")]).toEqual([[false], [true]]);
  });
});

describe("an Item that came inside a compendium actor", () => {
  const origin = (id, name, source = "", type = "weapon") => ({ id, name, source, type });
  const found = (held, originals) => held.map((one) => counterpartOf(one, held, originals));

  test("is found after a rename, and one of the owner's own is not", () => {
    expect(found([origin("a", "Fangs"), origin("z", "Collar")], [origin("a", "Bite")])).toEqual(["a", undefined]);
  });

  test("is found by name once its id has passed to another", () => {
    const held = [origin("a", "Bite"), origin("b", "Claw"), origin("c", "Tail")];
    expect(found(held, [origin("b", "Bite"), origin("c", "Claw")])).toEqual(["b", "c", undefined]);
    expect(found([origin("a", "Bite")], [origin("a", "Bite", "", "skill")])).toEqual([undefined]);
  });

  test("is told from a second copy of the common Item", () => {
    const held = [origin("a", "Axe", "axe"), origin("b", "Axe", "axe")];
    expect(found(held, [origin("a", "Old Axe", "axe")])).toEqual(["a", undefined]);
  });
});
