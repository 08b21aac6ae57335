// Moves that help: ending a condition, needing no roll, and having nothing to do.
import { describe, expect, test } from "vitest";
import { rollsOfRound } from "../../../src/rules/battle/round-rolls";
import { oddsOfSuccess } from "../../../src/rules/exchange/previews";
import { oppositionOf, resultOf } from "../../../src/rules/moves/move";
import { attack, entrant, other, playDeclared } from "../helpers/battle";
import {
  caster,
  condition,
  given,
  heldBy,
  hurt,
  knowing,
  left,
  move,
  pointsOf,
  SURE,
  touch,
  use,
  ward,
  woundsOf,
} from "../helpers/moves";
import { fighter } from "../helpers/skirmish";

const PRICE = { uses: 1, cost: { passion: 1 } };
const purseOf = (one) => [pointsOf(one), left(one)];
const purge = (rules) => move("purge", { ...SURE, aim: "ally", does: "cure", gives: condition("poisoned"), ...rules });
const poisoned = (name, numbers) => given(fighter(name, numbers), condition("poisoned"));

describe("a move that ends a condition", () => {
  test("ends that one alone, and Undo brings it back", () => {
    const skirmish = use([caster(purge()), given(poisoned("B"), condition("prone"))], "purge");
    expect(heldBy(skirmish.fighters.B)).toEqual({ prone: null });
    skirmish.step("undo", null, "s0");
    expect(heldBy(skirmish.fighters.B)).toEqual({ poisoned: 3, prone: null });
  });

  test("works on someone who has become immune since", () => {
    expect(heldBy(use([caster(purge()), poisoned("B", { immunities: ["poisoned"] })], "purge").fighters.B)).toEqual({});
  });
});

describe("a move with nothing to do", () => {
  test("is refused", () => {
    expect(() => use([caster(touch()), fighter("B")], "touch")).toThrow("nothingToHeal");
    expect(() => use([caster(purge()), hurt(fighter("B"), 3)], "purge")).toThrow("nothingToEnd");
  });

  test("is refused if all that it would give a friend is a condition that they are immune to", () => {
    const [gives, immune] = [condition("blessed"), fighter("B", { immunities: ["blessed"] })];
    for (const blessing of [touch({ gives }), touch({ does: "condition", gives })])
      expect(() => use([caster(blessing), immune], "touch")).toThrow("nothingToGive");
    expect(woundsOf(use([caster(touch({ gives })), hurt(immune, 3)], "touch").fighters.B)).toEqual({});
  });

  test("passes over the unhurt among several, and is refunded with the others", () => {
    const skirmish = use([caster(touch(PRICE)), fighter("B"), hurt(fighter("C"), 3)], "touch");
    expect(Object.values(skirmish.strikes).map(({ state }) => state)).toEqual(["pointless", "resolved"]);
    expect([skirmish.fighters.B.log, woundsOf(skirmish.fighters.C)]).toEqual([{}, {}]);
    expect(purseOf(skirmish.fighters.A)).toEqual([6, 0]);
    skirmish.step("undo", null, "s1");
    expect(purseOf(skirmish.fighters.A)).toEqual([7, 1]);
  });

  test("still gives the condition that comes with its healing, and claims no healing", () => {
    const { B } = use([caster(touch({ gives: condition("blessed") })), fighter("B")], "touch").fighters;
    expect(Object.values(B.log).map(({ kind }) => kind)).toEqual(["condition"]);
  });

  test("can be declared, and is paid for only if there is a wound by its moment", () => {
    const healer = entrant("A", attack("B", { weaponId: "touch" }), knowing(touch(PRICE)));
    const entrants = [healer, entrant("B", other()), entrant("c", attack("B"))];
    const early = playDeclared(entrants, { A: 2 });
    expect([early.lines[0], purseOf(early.fighters.A)]).toEqual(["A>B pointless", [7, 1]]);
    const late = playDeclared(entrants, { c: 2 });
    expect([Object.values(late.strikes).at(-1).move.heals, purseOf(late.fighters.A)]).toEqual([1, [6, 0]]);
  });
});

describe("a move that needs no roll", () => {
  const sure = ward({ ...PRICE, isCertain: true, difficulty: 4, level: -3 });

  test("throws no dice, works whatever its user's state, and is paid for", () => {
    const { strikes, fighters } = use([hurt(caster(sure), 5)], "ward", { on: ["A"], roll: -4 });
    expect([strikes.s0.attacker.roll, strikes.s0.target.roll]).toEqual([null, null]);
    expect([heldBy(fighters.A), purseOf(fighters.A)]).toEqual([{ warded: 3 }, [6, 0]]);
    expect(oddsOfSuccess(strikes.s0).miss).toBe(0);
  });

  test("calls only for Instinct in a declared round", () => {
    const entrants = [entrant("A", attack("A", { weaponId: "ward" }), knowing(sure)), entrant("b", other())];
    expect(rollsOfRound(entrants).map(({ purpose }) => purpose)).toEqual(["instinct"]);
    expect(heldBy(playDeclared(entrants).fighters.A)).toHaveProperty("warded");
  });
});

test("a move's opposition and result follow whom it is used on", () => {
  const row = { aim: "foe", against: "nothing", does: "damage", condition: "" };
  expect([oppositionOf(row), resultOf(row)]).toEqual(["defense", "damage"]);
  for (const aim of ["self", "ally"]) {
    expect([oppositionOf({ ...row, aim }), resultOf({ ...row, aim })]).toEqual(["nothing", "words"]);
    expect(resultOf({ ...row, aim, condition: "warded" })).toBe("condition");
    expect(resultOf({ ...row, aim, does: "heal" })).toBe("heal");
  }
});
