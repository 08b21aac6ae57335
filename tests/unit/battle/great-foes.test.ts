import { describe, expect, test } from "vitest";
import { ordersOf, targetsOf, withOrder } from "../../../src/rules/battle/declaration";
import { Outlook } from "../../../src/rules/battle/forecast-cache";
import { withoutImpossible } from "../../../src/rules/battle/legality";
import { rollsOfRound } from "../../../src/rules/battle/round-rolls";
import { declareAsUsual } from "../../../src/rules/battle/tactic";
import { startEvent } from "../../../src/rules/conditions/log";
import { headcount, withLog } from "../../../src/rules/exchange/fighter";
import { attack, clash, defend, entrant, flee, forecast, playDeclared, refusal, wounded } from "../helpers/battle";
import { knowing, left, move } from "../helpers/moves";
import { fighter, RULINGS } from "../helpers/skirmish";

const being = ([declaration, ...further], numbers) => ({
  ...entrant("g", declaration, { actions: further.length + 1, ...numbers }),
  further,
});
const band = (...ids) => ids.map((id) => entrant(id));
const sweep = (rules) => knowing(move("sweep", { reach: 3, manoeuvre: 4, ...rules }));
const sweeping = (target, ...also) => attack(target, { weaponId: "sweep", also });

function usual(chooser, others) {
  declareAsUsual([...others, chooser], [chooser], new Outlook(RULINGS));
  return ordersOf(chooser).map((one) => `${one.weaponId} ${targetsOf(one)}`);
}

describe("a great being", () => {
  test("rolls Instinct for each action, and loses those that are left when it falls", () => {
    const instincts = [0, 2, -2];
    const totals = (key) => (key === "A/A" ? 4 : key.includes("/") ? 0 : instincts.shift());
    const entrants = [entrant("A", attack("g")), entrant("B"), being([attack("B"), attack("A")])];
    expect(playDeclared(entrants, totals).lines).toEqual(["g>B parry", "A>g reflex", "g>A felled"]);
  });

  test("is engaged if any action engages it, and clashes with one of them", () => {
    expect(playDeclared([entrant("A", attack("g")), being([defend(), attack("A")])]).lines[0]).toBe("A>g reflex");
    expect(playDeclared([entrant("A", clash("g")), being([attack("A"), clash("A")])]).lines).toEqual([
      "A>g clash",
      "g>A reflex",
    ]);
  });

  test("has no more actions than it has, flees with all of them, and cannot spend one use twice", () => {
    expect(refusal([being([null, attack("A")]), entrant("A")], 2)).toBe("noSuchAction");
    expect(refusal([being([attack("A"), flee()]), entrant("A")], 1)).toBe("takesWholeRound");
    expect(ordersOf(withOrder(being([attack("A"), attack("A")]), 0, flee()))).toEqual([flee(), null]);
    expect(refusal([being([sweeping("A"), sweeping("A")], sweep({ uses: 1 })), entrant("A")], 1)).toBe("noUses_fight");
    const hurl = attack("A", { range: "short" });
    expect([1, 2].map((slot) => refusal([being([hurl, hurl, hurl]), entrant("A")], slot))).toEqual([
      undefined,
      "tooFewToThrow",
    ]);
  });

  test("spreads its actions by the usual tactic, and uses a limited move once", () => {
    expect(usual(being([null, null, null], sweep({ uses: 1, reach: 2 })), band("A", "B", "C", "D"))).toEqual([
      "sweep A,B",
      "spear C",
      "spear D",
    ]);
  });
});

describe("a move that reaches several", () => {
  test("strikes each at one moment, is paid for once, and stands against those who are left", () => {
    const giant = being([sweeping("A", "B", "C")], sweep({ uses: 2 }));
    const round = playDeclared([giant, ...band("A", "B", "C")]);
    expect([round.lines, left(round.fighters.g)]).toEqual([["g>A parry", "g>B parry", "g>C parry"], 1]);
    const [standing] = withoutImpossible([giant, wounded(entrant("A"), 7), ...band("B", "C")]);
    expect(targetsOf(standing.declaration)).toEqual(["B", "C"]);
  });

  test("goes no further than its reach, and only to foes", () => {
    expect(refusal([being([sweeping("A", "B")], sweep({ reach: 1 })), ...band("A", "B")])).toBe("tooManyTargets");
    expect(refusal([being([sweeping("A", "b")], sweep()), ...band("A", "b")])).toBe("wrongSide");
    expect(playDeclared([being([sweeping("A")], sweep()), entrant("A", null, { troop: 8 })]).lines).toHaveLength(3);
  });
});

describe("a wind-up", () => {
  const giant = being([sweeping("A", "B")], sweep({ windUp: true, uses: 2 }));

  test("takes an action in sight of all and costs nothing, and falls in the next round", () => {
    const first = playDeclared([giant, ...band("A", "B")]);
    expect([first.lines, left(first.fighters.g)]).toEqual([[], 2]);
    expect(first.deeds).toMatchObject([
      { kind: "readied", move: { name: "sweep" }, targets: [{ name: "A" }, { name: "B" }] },
    ]);
    const second = playDeclared(first.entrants);
    expect([second.lines.length, left(second.fighters.g), second.entrants[0].readied]).toEqual([2, 1, []]);
  });

  test("is lost if its maker falls first, and is never wasted by the usual tactic", () => {
    expect(playDeclared([giant, entrant("A", attack("g")), entrant("B")], { A: 1, "A/A": 4 }).deeds).toEqual([]);
    const weak = sweep({ windUp: true, manoeuvre: 0 });
    expect(usual(being([null], weak), band("A"))).toEqual(["spear A"]);
    expect(usual({ ...being([null], weak), readied: ["sweep"] }, band("A"))).toEqual(["sweep A"]);
  });
});

describe("a troop", () => {
  const troop = (declaration, count = 4) => entrant("t", declaration, { troop: count });
  const after = (...damages) => wounded(troop(), ...damages).fighter;

  test("loses one member to a blow however heavy, and the next starts unhurt", () => {
    expect(
      [after(), after(1, 1), after(30), after(1, 1, 1, 1), after(3, 3, 3), after(3, 3, 3, 3)].map(headcount),
    ).toEqual([4, 4, 3, 3, 1, 0]);
    expect(after(1, 30).health).toMatchObject({ condition: null, penalty: 0, dead: false });
  });

  test("keeps its count when its log is folded, and gets a member back if a wound is undone", () => {
    const thinned = after(3, 3, 1);
    const folded = withLog(thinned, { start: startEvent(thinned.log, thinned.health.track, 4) });
    expect([headcount(folded), folded.health.wounds.scratch]).toEqual([2, 1]);
    expect(headcount(withLog(thinned, { ...thinned.log, e1: { ...thinned.log.e1, undone: true } }))).toBe(3);
  });

  test("strikes with each member who still stands, spread over its targets", () => {
    const entrants = [entrant("A", attack("t")), entrant("B"), troop(attack("A", { also: ["B"] }))];
    expect(playDeclared(entrants, { A: 1 }).lines).toEqual([
      "A>t reflex",
      "t>A felled",
      "t>B parry",
      "t>A reflex",
      "t>B parry",
    ]);
    expect(rollsOfRound(entrants).filter(({ roller }) => roller.id === "t")).toHaveLength(9);
    expect(usual(troop(null, 3), band("A", "B", "C", "D"))).toEqual(["spear A,B,C"]);
  });

  test("throws one volley from its stack", () => {
    const round = playDeclared([troop(attack("A", { range: "short" })), entrant("A")]);
    expect([round.lines.length, round.fighters.t.weapons[0].stats.thrown]).toEqual([4, 1]);
  });

  test("fights about as well as so many minions, and counts as so many", () => {
    const heroes = Array(3).fill(fighter("A", { body: 1 }));
    const minion = fighter("t", { track: troop().fighter.health.track });
    const [joined, apart] = [[troop(null, 5).fighter], Array(5).fill(minion)].map((foes) => forecast([heroes, foes]));
    expect(Math.abs(joined.wins[0] - apart.wins[0])).toBeLessThan(0.15);
    expect(Math.abs(joined.felled.t - apart.felled.t)).toBeLessThan(0.1);
    expect(() => forecast([heroes, Array(2).fill(troop(null, 100).fighter)])).toThrow("tooManyFighters");
  });
});
