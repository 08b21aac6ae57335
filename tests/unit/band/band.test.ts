import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { musterPlaces } from "../../../src/rules/band/muster";
import { arrivals, cattleWorthOf } from "../../../src/rules/band/stacks";
import { advisedPrice, awardsSpentOn, laterPurchase, whyAskGM } from "../../../src/rules/character/advancement";
import { effectOn, revertChanges } from "../../../src/rules/history/effects";
import { Sketch } from "../../../src/rules/history/sketch";
import { MAX_COUNT } from "../../../src/rules/limits";
import { sum } from "../../../src/rules/numbers";

const stack = (id, kind, count, cattle = null) => ({ id, kind, count, cattle });

describe("stacks", () => {
  test("like joins like, whether it is held already or arrives together", () => {
    const incoming = [stack("a", "spear", 1), stack("b", "shield", 1), stack("c", "spear", 2), stack("d", "shield", 1)];
    expect(arrivals({ held: [stack("h", "spear", 4, 2), stack("i", "cow", 9)], incoming })).toEqual([
      { into: "h", from: ["a", "c"], count: 7, cattle: 2 },
      { into: null, from: ["b", "d"], count: 2, cattle: null },
    ]);
  });

  test.each([
    ["have no quantity", stack("h", null, 1), stack("a", null, 1)],
    ["were valued differently", stack("h", "torc", 1, 3), stack("a", "torc", 1, 20)],
    ["would pass the greatest count", stack("h", "cow", MAX_COUNT), stack("a", "cow", 1)],
  ])("things that %s stay apart", (_why, held, lot) => {
    expect(arrivals({ held: [held], incoming: [lot] })).toEqual([
      { into: null, from: ["a"], count: 1, cattle: lot.cattle },
    ]);
  });

  test("every lot arrives once, and the count is kept", () => {
    const lots = (prefix) =>
      fc
        .array(
          fc.tuple(fc.constantFrom("spear", "cow", null), fc.integer({ min: 1, max: 9 }), fc.constantFrom(null, 1, 2)),
        )
        .map((all) => all.map((one, index) => stack(`${prefix}${index}`, ...one)));
    const keepsCount = fc.property(lots("h"), lots("a"), (held, incoming) => {
      const planned = arrivals({ held, incoming });
      const gained = planned.map(({ into, count }) => count - (held.find(({ id }) => id === into)?.count ?? 0));
      expect(sum(gained)).toBe(sum(incoming.map(({ count }) => count)));
      expect(planned.flatMap(({ from }) => from).sort()).toEqual(incoming.map(({ id }) => id).sort());
    });
    fc.assert(keepsCount, { seed: 9, numRuns: 200 });
  });

  test("a hoard is worth what its valued things are, without stray decimals", () => {
    expect(cattleWorthOf([stack("", "", 3, 0.1), stack("", "", 12, 1), stack("", "", 5)])).toBe(12.3);
  });
});

describe("the muster", () => {
  const one = { width: 1, height: 1 };
  const corner = { column: 0, row: 0 };

  test("fills the nearest free squares on the scene, with room for a large token", () => {
    const newcomers = [one, one, { width: 2, height: 2 }];
    expect(
      musterPlaces({ around: corner, scene: { width: 9, height: 9 }, taken: [{ ...corner, ...one }], newcomers }),
    ).toEqual([
      { column: 1, row: 0 },
      { column: 0, row: 1 },
      { column: 1, row: 1 },
    ]);
  });

  test("leaves nobody out of a scene that is full", () => {
    expect(musterPlaces({ around: corner, scene: one, taken: [], newcomers: [one, one] })).toEqual([corner, corner]);
  });
});

describe("advancement", () => {
  test.each([
    [{ kind: "raise", from: -1 }, 1],
    [{ kind: "raise", from: 3 }, 16],
    [{ kind: "raise", from: 0, attribute: true }, 6],
    [{ kind: "skill" }, 1],
    [{ kind: "gift" }, 6],
    [{ kind: "path" }, 12],
  ])("%o is advised at %i", (purchase, price) => expect(advisedPrice(purchase)).toBe(price));

  test.each([
    [5, 5, 5, null],
    [5, 4, 9, null],
    [6, 6, 5, "overspent"],
    [1, 1, -3, "overspent"],
    [3, 4, 9, "underpaid"],
    [0, 4, -3, "underpaid"],
  ])("paying %i for what costs %i, with %i unspent: %s", (price, advised, unspent, why) => {
    expect(whyAskGM({ price, advised, unspent })).toBe(why);
  });

  test("a purchase is undone only after those that build on it", () => {
    const bought = (order, target) => ({ order, bought: { target } });
    const ledger = { award: { order: 1 }, harp: bought(2, "h"), will: bought(3, "will"), raised: bought(4, "h") };
    expect(Object.keys(ledger).map((key) => laterPurchase({ ledger, key }))).toEqual([null, "raised", null, null]);
  });

  test("undoing a raise takes one level, unless the GM has taken it already", () => {
    const raise = effectOn("level", "Item.axe", "level", 2);
    const undone = (level) => revertChanges(raise, new Sketch(() => ({ level })))[0]?.to ?? level;
    expect([1, 2, 4].map(undone)).toEqual([1, 1, 3]);
  });

  test("a purchase is paid for by the earliest awards that have points left", () => {
    const ledger = { first: { order: 1, amount: 3 }, second: { order: 2, amount: 2 }, third: { order: 4, amount: 5 } };
    const paying = (price, spent = 0) => awardsSpentOn({ ...ledger, bought: { order: 3, amount: -spent } }, price);
    expect([paying(3), paying(4), paying(0)]).toEqual([["first"], ["first", "second"], []]);
    expect([paying(2, 3), paying(2, 2), paying(2, 4)]).toEqual([["second"], ["first", "second"], ["second", "third"]]);
    // A debt rests on all that was left, and on nothing once that is gone.
    expect([paying(20, 5), paying(1, 10)]).toEqual([["third"], []]);
  });
});
