import { describe, expect, test } from "vitest";
import { planNoticing, stanceInAmbush } from "../../../src/rules/battle/ambush";
import { DEFEND, standingSides } from "../../../src/rules/battle/declaration";
import { brokenOrder, losesNerve, nerveOf, shakenAmong } from "../../../src/rules/battle/nerve";
import { levelBeforeDice } from "../../../src/rules/rolls/rolls";
import {
  attack,
  clash,
  defend,
  entrant,
  flee,
  guard,
  playDeclared,
  refusal,
  surrender,
  wounded,
} from "../helpers/battle";
import { breath, knowing } from "../helpers/moves";
import { fighter, trait } from "../helpers/skirmish";

const [spear] = fighter("").weapons;
const shielded = { weapons: [{ ...spear, id: "shield", stats: { ...spear.stats, shield: true } }] };
const inStance = (stance) => ({ stances: { ...fighter("").stances, [stance]: true } });
const hurl = (target) => attack(target, { range: "short" });
const told = ({ deeds }) => deeds.map(({ kind, who }) => `${who.name} ${kind}`);

describe("Guard", () => {
  test("parries the first two blows at an ally, and leaves them the third", () => {
    const foes = ["c", "d", "e"].map((id) => entrant(id, attack("A")));
    const round = playDeclared([entrant("A", attack("c")), entrant("B", guard("A")), ...foes], { c: 3, d: 2, e: 1 });
    expect(round.lines).toEqual(["c>B parry", "d>B parry", "e>A reflex", "A>c reflex"]);
    expect(round.blows[0].notes).toEqual([{ key: "guarded", by: "A", value: 0 }]);
  });

  test("takes only what it could Parry, and is wounded if the Parry fails", () => {
    const against = (blow, numbers, foe) =>
      playDeclared([entrant("A"), entrant("B", guard("A"), numbers), entrant("c", blow, foe)], { "c/c": 2 });
    expect(against(hurl("A")).lines).toEqual(["c>A dodge"]);
    expect(against(attack("A"), {}, { unparryable: true }).lines).toEqual(["c>A dodge"]);
    expect(against(attack("A", { weaponId: "breath" }), {}, knowing(breath())).blows[0].target.name).toBe("A");
    const taken = against(hurl("A"), shielded);
    expect([taken.lines, taken.conditionOf("A"), taken.conditionOf("B")]).toEqual([["c>B parry"], null, "hurt"]);
  });

  test("defends itself meanwhile, ends when it falls, and does not come between two who clash", () => {
    const entrants = [entrant("A"), entrant("B", guard("A")), entrant("c", attack("B")), entrant("d", attack("A"))];
    expect(playDeclared(entrants, { c: 1 }).lines).toEqual(["c>B parry", "d>B parry"]);
    expect(playDeclared(entrants, { c: 1, "c/c": 4, "B/c": -4 }).lines).toEqual(["c>B parry", "d>A parry"]);
    const duel = [entrant("A", clash("c")), entrant("B", guard("A")), entrant("c", clash("A"))];
    expect(playDeclared(duel).lines).toEqual(["A>c clash"]);
  });

  test("is refused for oneself, a foe, a ring, or with nothing in hand", () => {
    expect(refusal([entrant("A", guard("A"))])).toBe("guardSelf");
    expect(refusal([entrant("A", guard("b")), entrant("b")])).toBe("guardFoe");
    expect(refusal([entrant("A", guard("B")), entrant("B", guard("C")), entrant("C", guard("A"))])).toBe("guardRing");
    expect(refusal([entrant("A", guard("B"), { weapons: [] }), entrant("B")])).toBe("nothingToParryWith");
    expect(refusal([entrant("A", guard("B")), entrant("B", guard("C")), entrant("C")])).toBeUndefined();
  });
});

describe("Flee", () => {
  const chased = (totals, blow = attack("A")) => playDeclared([entrant("A", flee()), entrant("b", blow)], totals);

  test("leaves blows at or before its moment unresisted", () => {
    expect([chased({ b: 1 }).lines, chased({}).lines]).toEqual([["b>A none"], ["b>A none"]]);
    expect(told(chased({}))).toEqual(["A turned", "A fled"]);
  });

  test("after it, only missiles are struck", () => {
    expect(chased({ A: 1 }).lines).toEqual(["b>A escaped"]);
    expect(chased({ A: 1 }, hurl("A")).lines).toEqual(["b>A reflex"]);
  });

  test("takes out of the fight only one who still stands, who is then past any blow", () => {
    expect(told(chased({ b: 1, "b/b": 3 }))).toEqual([]);
    const { entrants } = chased({ A: 1 });
    expect(standingSides(entrants)).toEqual([1]);
    expect(refusal([entrant("b", attack("A", { finish: true })), entrants[0]])).toBe("hasFled");
  });
});

test("Yield comes before any blow, and only a finishing blow is then struck, unresisted", () => {
  const entrants = [entrant("A", surrender()), entrant("b", attack("A")), entrant("c", attack("A", { finish: true }))];
  const round = playDeclared(entrants, { b: 4, "c/c": -2 });
  expect([round.lines, told(round)]).toEqual([["b>A spared", "c>A none"], ["A yielded"]]);
  expect(standingSides(round.entrants)).toEqual([1]);
  expect([refusal([entrants[1], round.entrants[0]]), refusal(round.entrants)]).toEqual(["targetYielded", "hasYielded"]);
});

test("an Other that names a trait is rolled at its own moment, with the wounds of then", () => {
  const climb = { ...DEFEND, action: "other", trait: "Climb", difficulty: 2, modifier: 1 };
  const entrants = [entrant("A", climb, { resists: { Climb: trait("Climb", 1) } }), entrant("b", attack("A"))];
  const tried = (totals) =>
    playDeclared(entrants, totals).deeds.map(({ roll, difficulty }) => [levelBeforeDice(roll), difficulty]);
  expect([tried({ A: 1 }), tried({ b: 1 }), tried({ b: 1, "b/b": 4 })]).toEqual([[[2, 2]], [[0, 2]], []]);
});

describe("nerve", () => {
  const down = (id, numbers) => wounded(entrant(id, null, numbers), 7);
  const shaken = (one, ...allies) => shakenAmong([entrant("A"), one, ...allies]).includes(one);
  const breaking = (breaks, numbers) => entrant("b", null, { breaks, ...numbers });

  test("is tested once its cause holds, and never by default", () => {
    expect(shaken(wounded(entrant("b"), 5), down("c", { isLeader: true }))).toBe(false);
    expect([1, 3].map((damage) => shaken(wounded(breaking("hurt"), damage)))).toEqual([false, true]);
    expect([shaken(breaking("half"), entrant("c"), down("d")), shaken(breaking("half"), down("d"))]).toEqual([
      false,
      true,
    ]);
    expect([shaken(breaking("leader"), down("c")), shaken(breaking("leader"), down("c", { isLeader: true }))]).toEqual([
      false,
      true,
    ]);
  });

  test("counts the fled, the members of troops and those taken off the map, and not once the foe has lost", () => {
    expect(shaken(breaking("half"), entrant("c", null, { fate: "fled" }))).toBe(true);
    const troop = breaking("half", { troop: 6 });
    expect([shaken(wounded(troop, 3, 3)), shaken(wounded(troop, 3, 3, 3))]).toEqual([false, true]);
    expect(shaken({ ...breaking("half"), lost: { heads: 1, hasLeader: false } })).toBe(true);
    const hurt = wounded(breaking("hurt"), 3);
    expect(shakenAmong([down("A"), hurt])).toEqual([]);
  });

  test("fails below Good on Will, and then they flee, or yield if Very Hurt", () => {
    const [hurt, veryHurt] = [3, 5].map((damage) => wounded(entrant("b"), damage).fighter);
    expect([0, 1].map((dice) => losesNerve(nerveOf(fighter("b")) + dice))).toEqual([true, false]);
    expect(losesNerve(nerveOf(hurt) + 1)).toBe(true);
    expect([hurt, veryHurt].map((one) => brokenOrder(one).action)).toEqual(["flee", "yield"]);
  });
});

describe("an ambush", () => {
  const defenseOf = (numbers, foe, chosen = "parry") => {
    const [{ defense, target }] = playDeclared([
      entrant("A", defend(chosen), numbers),
      entrant("b", attack("A"), foe),
    ]).blows;
    return [defense, levelBeforeDice(target.roll)];
  };

  test("leaves those who fail unaware, with no declaration and only a reflex, and the rest Surprised", () => {
    const level = levelBeforeDice(planNoticing(fighter("A", { instinct: trait("Instinct", 1) })));
    expect([0, 1].map((dice) => stanceInAmbush(level + dice, { side: 1, difficulty: 2 }))).toEqual([
      "unaware",
      "surprised",
    ]);
    expect(refusal([{ ...entrant("A", attack("b")), isAmbushed: true }, entrant("b")])).toBe("ambushed");
    expect(defenseOf(inStance("unaware"))).toEqual(["reflex", -2]);
  });

  test("a hidden attacker cannot be Parried, and is Dodged as if Surprised", () => {
    const appearance = { ...fighter("b").appearance, hidden: true };
    expect([defenseOf({})[0], defenseOf({}, { appearance })[0]]).toEqual(["parry", "reflex"]);
    expect([defenseOf({}, {}, "dodge")[1], defenseOf({}, { appearance }, "dodge")[1]]).toEqual([0, -1]);
  });
});

test("nobody can Charge a foe whom they met in the round before", () => {
  const charging = (met) =>
    refusal([{ ...entrant("A", attack("b", { options: { charge: true } })), met }, entrant("b")]);
  expect([charging(["b"]), charging(["c"])]).toEqual(["notClosing", undefined]);
});

test("a single exchange uses an action of the round", () => {
  const round = { ...fighter("").round, struck: 1 };
  const after = (declaration) => refusal([entrant("A", declaration, { round }), entrant("b")]);
  expect([attack("b"), flee(), defend(), surrender()].map(after)).toEqual([
    "actionUsed",
    "actionUsed",
    undefined,
    undefined,
  ]);
  const giant = { ...entrant("A", attack("b"), { round, actions: 2 }), further: [attack("b")] };
  expect(playDeclared([giant, entrant("b")]).lines).toEqual(["A>b parry"]);
});
