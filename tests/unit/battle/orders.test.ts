import { describe, expect, test } from "vitest";
import {
  aimingAt,
  changesForAction,
  changesForAnotherTarget,
  changesForTarget,
  defaultSelection,
  hasTargetsLeft,
  revisedOrder,
  takingOrders,
} from "../../../src/rules/battle/orders";
import { attack, clash, defend, entrant, guard, wounded } from "../helpers/battle";
import { knowing, move, touch, ward } from "../helpers/moves";

const fallen = (id) => wounded(entrant(id), 7);
const healer = (id) => entrant(id, attack("", { weaponId: "touch" }), knowing(touch()));
const ids = (entrants) => entrants.map(({ id }) => id).join("");

test("a player starts with their main character, unless it has fallen and another stands", () => {
  const isMain = ({ id }) => ({ A: "byName", B: "mainCharacter" })[id] ?? "byDefault";
  expect(ids(defaultSelection([entrant("C"), entrant("A")], isMain))).toBe("A");
  expect(ids(defaultSelection([entrant("A"), entrant("B")], isMain))).toBe("B");
  expect(ids(defaultSelection([fallen("B"), entrant("A")], isMain))).toBe("A");
  expect(defaultSelection([], isMain)).toEqual([]);
});

test("an order skips the fallen, unless nobody else is selected", () => {
  expect(ids(takingOrders([fallen("A"), entrant("B")]))).toBe("B");
  expect(ids(takingOrders([fallen("A")]))).toBe("A");
});

describe("a revised order", () => {
  const foes = [entrant("a"), fallen("b")];

  test.each([
    [{ action: "defend" }, false],
    [{ action: "attack" }, true],
    [{ action: "attack", target: "a" }, false],
    [{ action: "attack", target: "gone" }, true],
    [{ action: "attack", target: "b" }, true],
    [{ action: "attack", target: "b", finish: true }, false],
  ])("%j needs a target: %s", (changes, needsTarget) => {
    expect(revisedOrder(entrant("A"), changes, foes)).toMatchObject({ declaration: changes, needsTarget });
  });

  test("a move for oneself aims itself", () => {
    const caster = entrant("A", attack("a"), knowing(ward()));
    expect(revisedOrder(caster, { weaponId: "ward" }, [caster, ...foes])).toMatchObject({
      declaration: { target: "A" },
      needsTarget: false,
    });
  });
});

describe("choosing an action", () => {
  const entrants = [entrant("B"), entrant("a"), entrant("b"), fallen("c")];
  const targetFor = (chooser, action, shown, targeted = "") =>
    changesForAction(chooser, action, { entrants, shown: [...shown], targeted: [...targeted] }).target;

  test("a blow takes the only foe that is shown and standing", () => {
    expect(targetFor(entrant("A"), "attack", "Bac")).toBe("a");
    expect(targetFor(entrant("A"), "attack", "Babc")).toBeUndefined();
  });

  test("among several foes it takes the targeted one, and never a friend or the fallen", () => {
    expect(targetFor(entrant("A"), "clash", "Babc", "Bb")).toBe("b");
    expect(targetFor(entrant("A"), "clash", "Babc", "Bc")).toBeUndefined();
  });

  test("a blow that is aimed keeps its target, unless that one has fallen", () => {
    expect(targetFor(entrant("A", attack("a")), "clash", "Babc", "b")).toBeUndefined();
    expect(targetFor(entrant("A", attack("c")), "clash", "Babc", "b")).toBe("b");
  });

  test("neither Defend nor a move to help takes a foe", () => {
    expect(targetFor(entrant("A"), "defend", "a")).toBeUndefined();
    expect(targetFor(healer("A"), "attack", "a")).toBeUndefined();
    expect(targetFor(healer("A"), "clash", "a")).toBe("a");
  });
});

describe("aiming", () => {
  const entrants = [entrant("a"), entrant("b"), fallen("c")];
  const [standing, , down] = entrants;

  test("of a mixed selection, only the target's foes and helpers aim", () => {
    expect(ids(aimingAt(standing, [entrant("A"), healer("B"), entrant("b"), healer("d")]))).toBe("Ad");
    expect(ids(aimingAt(standing, [entrant("b")]))).toBe("b");
  });

  test("a defender now attacks, and a clash stays a clash", () => {
    const aimed = (declaration) => changesForTarget(entrant("A", declaration), standing, entrants);
    expect(aimed(defend())).toEqual({ action: "attack", target: "a", also: [], finish: false });
    expect(aimed(clash("b")).action).toBe("clash");
  });

  test("a blow at the fallen finishes, and only a Finish that was ticked carries over", () => {
    const finishes = (aimer, target) => changesForTarget(aimer, target, entrants).finish;
    expect(finishes(entrant("A"), down)).toBe(true);
    expect(finishes(healer("d"), down)).toBe(false);
    expect(finishes(entrant("A", attack("c", { finish: true })), standing)).toBe(false);
    expect(finishes(entrant("A", attack("b", { finish: true })), standing)).toBe(true);
  });
});

test("Guard takes the only ally, asks among several, and never keeps a blow's target", () => {
  const choose = (entrants) =>
    changesForAction(entrants[0], "guard", { entrants, shown: entrants.map(({ id }) => id), targeted: ["a"] });
  const pair = [entrant("A", attack("a")), entrant("B"), entrant("a")];
  expect(choose(pair)).toEqual({ action: "guard", target: "B" });
  const three = [...pair, entrant("C")];
  expect(revisedOrder(three[0], choose(three), three)).toMatchObject({
    declaration: { target: "" },
    needsTarget: true,
  });
  expect(changesForTarget(entrant("A", guard("B")), three[3], three)).toEqual({ target: "C" });
});

test("a Charge lapses when it is turned on a foe who was met, or into a missile", () => {
  const charger = {
    ...entrant(
      "A",
      attack("a", { options: { charge: true } }),
      knowing(move("bolt", { stats: { delivery: "ranged" } })),
    ),
    met: ["b"],
  };
  const entrants = [charger, ...["a", "b", "c"].map((id) => entrant(id))];
  const charges = (changes) => !!revisedOrder(charger, changes, entrants).declaration.options.charge;
  expect([{ target: "c" }, { target: "b" }, { weaponId: "bolt" }].map(charges)).toEqual([true, false, false]);
});

describe("a move that reaches several", () => {
  const foes = ["a", "b", "c"].map((id) => entrant(id));
  const sweeper = (target, ...also) =>
    entrant("A", attack(target, { weaponId: "sweep", also }), knowing(move("sweep", { reach: 2 })));

  test.each([
    [["a"], "b", "ab"],
    [["a", "b"], "c", "bc"],
    [["a", "b"], "a", "b"],
    [["a"], "a", "a"],
  ])("aimed at %j, a click on %s leaves %s", (before, clicked, after) => {
    const { target, also } = changesForAnotherTarget(
      sweeper(...before),
      foes.find(({ id }) => id === clicked),
      foes,
    );
    expect([target, ...also].join("")).toBe(after);
  });

  test("asks for more while it has room and a foe is left, and a plain weapon keeps only the first", () => {
    expect([hasTargetsLeft(sweeper("a"), foes), hasTargetsLeft(sweeper("a"), [foes[0]])]).toEqual([true, false]);
    expect(hasTargetsLeft(sweeper("a", "b"), foes)).toBe(false);
    expect(revisedOrder(sweeper("a", "b"), { weaponId: "spear" }, foes).declaration).toMatchObject({
      target: "a",
      also: [],
    });
  });
});
