import { expect, test } from "vitest";
import { changesIn, completed, effectOn, isEffect } from "../../../src/rules/history/effects";
import { reversed, Sketch } from "../../../src/rules/history/sketch";
import { matches, valueAt, withValue } from "../../../src/rules/plain-data";

const DOCUMENTS = {
  "Actor.a": { system: { level: 1, log: { one: { amount: 3 } } } },
  "Actor.a.Item.i": { name: "Axe" },
};
const world = (uuid) => DOCUMENTS[uuid];
const differenceOf = (...changes) => {
  const sketch = new Sketch(
    world,
    changes.map(([uuid, path, to]) => ({ uuid, path, to })),
  );
  const { created, updated, deleted } = sketch.difference();
  return [Object.fromEntries(created), Object.fromEntries(updated), deleted];
};
const NONE = [{}, {}, []];

test("a value is set or removed on a copy", () => {
  const data = { a: { b: 1, c: 2 } };
  expect([withValue(data, "a.b"), withValue(data, "d.e", 3)]).toStrictEqual([
    { a: { c: 2 } },
    { ...data, d: { e: 3 } },
  ]);
  expect([valueAt(data, "a.b"), valueAt(data, "a.b.c"), valueAt(data, "")]).toEqual([1, undefined, data]);
});

test("stored data matches if it only adds defaults, and a list must be as long", () => {
  expect([matches({ a: 1, b: 2 }, { a: 1 }), matches({ a: 1 }, { a: 1, b: 2 })]).toEqual([true, false]);
  expect([matches([{ a: 1, b: 2 }], [{ a: 1 }]), matches([1, 2], [1])]).toEqual([true, false]);
  expect([matches(null, undefined), matches(0, undefined)]).toEqual([true, false]);
});

test("the difference has only what the world does not show yet, at its outermost path", () => {
  expect(differenceOf(["Actor.a", "system.level", 2], ["Actor.a", "system.level", 1])).toEqual(NONE);
  const row = differenceOf(["Actor.a", "system.log.two", { amount: 1 }], ["Actor.a", "system.log.two.amount", 5]);
  expect(row).toEqual([{}, { "Actor.a": { "system.log.two": { amount: 5 } } }, []]);
});

test("documents are made and deleted, but nothing is written to one that has gone", () => {
  const traded = differenceOf(["Actor.a.Item.j", "", { name: "Bow" }], ["Actor.a.Item.i", ""]);
  expect(traded).toEqual([{ "Actor.a.Item.j": { name: "Bow" } }, {}, ["Actor.a.Item.i"]]);
  expect(differenceOf(["Actor.b", "system.level", 2], ["Actor.b.Item.j", "", { name: "Bow" }])).toEqual(NONE);
  expect(differenceOf(["Actor.a.Item.i", "name", "Bow"], ["Actor.a", ""])).toEqual([{}, {}, ["Actor.a"]]);
});

test("a Combat that is brought back brings its Combatants, whose own changes wait for it", () => {
  const combat = { combatants: [{ _id: "x", hidden: false }] };
  const sketch = new Sketch(world, [{ uuid: "Combat.c", path: "", to: combat }]);
  expect(sketch.get("Combat.c.Combatant.x", "hidden")).toBe(false);
  expect(differenceOf(["Combat.c", "", combat], ["Combat.c.Combatant.x", "hidden", true])).toEqual([
    { "Combat.c": combat },
    {},
    [],
  ]);
});

test("an effect is completed with what it replaces, and dropped if it changes nothing, unless it is a stance", () => {
  const level = (kind, to) => effectOn(kind, "Actor.a", "system.level", to);
  const effects = completed([level("field", 1), level("field", 2), level("count", 4), level("stance", 4)], world);
  expect(effects.map(({ from, to }) => [from, to])).toEqual([
    [1, 2],
    [2, 4],
    [4, 4],
  ]);
  const changes = effects.flatMap(changesIn);
  expect(new Sketch(world, [...changes, ...reversed(changes)]).get("Actor.a")).toEqual(DOCUMENTS["Actor.a"]);
});

test("what is only kept, or was done by hand, writes nothing", () => {
  expect(
    [effectOn("kept", "A", "x"), { ...effectOn("clock", "A", "x", 1), isByHand: true }].flatMap(changesIn),
  ).toEqual([]);
});

test("only an effect of a known kind, with a uuid and a path, is one", () => {
  const good = effectOn("field", "A", "x");
  const given = [good, { ...good, kind: "toString" }, { ...good, path: 1 }, null];
  expect(given.map(isEffect)).toEqual([true, false, false, false]);
});
