// A blow's odds, the lines on the map, and what a click on a weapon declares.
import { describe, expect, test } from "vitest";
import { DEFEND } from "../../../src/rules/battle/declaration";
import { linesAmong } from "../../../src/rules/battle/map-lines";
import { lineBetween } from "../../../src/rules/battle/map-shapes";
import { blowOdds, isReadying } from "../../../src/rules/battle/odds";
import { clickedOrder, slotForClick } from "../../../src/rules/battle/quick-order";
import { declaringCommand } from "../../../src/rules/character/old-macros";
import { outcomeOf } from "../../../src/rules/exchange/outcome";
import { FUDGE_TOTALS } from "../../../src/rules/rolls/rolls";
import { attack, clash, defend, entrant, playDeclared, wounded } from "../helpers/battle";
import { knowing, move } from "../helpers/moves";
import { RULINGS } from "../helpers/skirmish";

const order = (action, target = "") => ({ ...DEFEND, action, target });
const great = (id, [first, ...further], numbers = {}) => ({
  ...entrant(id, first, { actions: further.length + 1, ...numbers }),
  further,
});
const sweep = move("sweep", { windUp: true, reach: 2 });

describe("the odds that are shown", () => {
  const ALL = { figures: true, declaration: true };

  /** The chance that A's blow wounds nobody, from playing the round on every fall of both sides' dice. */
  function played(entrants, instincts) {
    let unhurt = 0;
    for (const blow of FUDGE_TOTALS)
      for (const answer of FUDGE_TOTALS) {
        const totals = { ...instincts, "A/A": blow.total, "b/A": answer.total, "c/A": answer.total };
        const strike = playDeclared(structuredClone(entrants), totals).blows.find((one) => one.attacker.name === "A");
        if (strike.state !== "resolved" || !outcomeOf(strike).wound) unhurt += blow.ways * answer.ways;
      }
    return unhurt / 81 ** 2;
  }

  const [thrown, flee] = [attack("b", { range: "short" }), entrant("b", order("flee"), { body: 3 })];
  test.each([
    ["turning", attack("b"), flee, { A: 1 }],
    ["run", attack("b"), flee, { b: 1 }],
    ["run", thrown, flee, { b: 1 }],
    ["yield", attack("b"), entrant("b", order("yield")), {}],
    ["yield", attack("b", { finish: true }), entrant("b", order("yield"), { body: 3 }), {}],
    ["defend", attack("b"), entrant("b", order("guard", "c")), {}],
    ["defend", attack("b"), entrant("b", defend(), { troop: 5 }), {}],
    ["attack", attack("b"), great("b", [defend(), order("other")]), {}],
  ])("are those of the round as it is played: %s (%#)", (answer, blow, foe, instincts) => {
    const shown = blowOdds(entrant("A", blow), foe, ALL, RULINGS).find((one) => one.answer === answer);
    expect(shown.unhurt).toBeCloseTo(played([entrant("A", blow), foe, entrant("c")], instincts), 9);
  });

  test("are against a known guard who can Parry the blow, and then against their ward", () => {
    const [ward, guard] = [entrant("b", order("other")), entrant("c", order("guard", "b"), { body: 2 })];
    const odds = (blow, figures = true) =>
      blowOdds(entrant("A", blow), ward, { ...ALL, guards: [{ guard, figures }] }, RULINGS);
    expect(odds(attack("b")).map(({ answer }) => answer)).toEqual(["guard", "unguarded"]);
    expect(odds(attack("b"))[0].unhurt).toBeCloseTo(played([entrant("A", attack("b")), ward, guard], {}), 9);
    expect(odds(attack("b"), false).map(({ answer }) => answer)).toEqual(["unguarded"]);
    expect(odds(thrown).map(({ answer }) => answer)).toEqual(["attack"]);
  });

  test("give nothing away of a foe who secretly flees or yields", () => {
    const odds = (declaration) =>
      blowOdds(entrant("A", attack("b")), entrant("b", declaration), { ...ALL, declaration: false }, RULINGS);
    expect([odds(order("flee")), odds(order("yield"))]).toEqual([odds(null), odds(null)]);
  });

  test("are not given for a move that is only being wound up", () => {
    const swept = attack("A", { weaponId: "sweep" });
    const giant = great("g", [swept, attack("A"), swept], knowing(sweep));
    const readying = (one) => [0, 1, 2].map((slot) => isReadying(one, slot));
    expect(readying(giant)).toEqual([true, false, true]);
    expect(readying({ ...giant, readied: ["sweep"] })).toEqual([false, false, true]);
  });
});

describe("lines on the map", () => {
  const slots = [attack("A", { weaponId: "sweep", also: ["B"] }), attack("B"), attack("C")];
  const giant = { ...great("g", slots, knowing(sweep)), readied: ["sweep"] };
  const all = [entrant("A", attack("g")), entrant("B", order("guard", "A")), entrant("C", attack("hidden")), giant];
  const lines = (entrants, knows) =>
    linesAmong(entrants, knows, ({ id }) => (id === "g" ? ["A"] : [])).map(
      ({ from, to, sort }) => `${from}>${to} ${sort}`,
    );

  test("run from every slot to every target, once each", () => {
    expect(lines(all, () => true)).toEqual(["A>g band", "B>A guard", "g>A windUp", "g>B windUp", "g>C foes"]);
  });

  test("show of a secret declaration only the wind-up that everyone saw, while both stand", () => {
    expect(lines(all, ({ side }) => side === 0)).toEqual(["A>g band", "B>A guard", "g>A windUp"]);
    expect(lines(all.with(3, wounded(giant, 9)), () => false)).toEqual([]);
    expect(lines(all.with(0, wounded(all[0], 9)), () => false)).toEqual([]);
  });

  test("show between neighbours, lie side by side both ways, and need two places", () => {
    const [a, b] = [0, 100].map((x) => ({ x, y: 0, radius: 50 }));
    const shape = (from, to) => lineBetween(from, to, { space: 100, head: 20 });
    expect([shape(a, b).strokes, shape(b, a).strokes]).toEqual([[[28, 9, 52, 9]], [[72, -9, 48, -9]]]);
    expect(shape(a, a)).toBeNull();
  });
});

describe("a click on a weapon", () => {
  const others = [entrant("B"), entrant("c"), entrant("d"), wounded(entrant("e"), 9)];
  const click = (own, targeted, { weapon = own.fighter.weapons[0], slot = 0, known = others } = {}) =>
    clickedOrder(own, slot, weapon, targeted, [own, ...known]);

  test("aims at the user's target, or else the standing one, or else the only foe", () => {
    const standing = entrant("A", attack("c"));
    expect([["d", "c"], [], ["B", "e"]].map((targeted) => click(standing, targeted))).toMatchObject([
      { target: "d", also: [] },
      { target: "c" },
      { target: "c", finish: false },
    ]);
    expect(click(entrant("A", order("guard", "B")), [])).toMatchObject({ action: "attack", target: "" });
    expect(click(entrant("A"), [], { known: others.slice(2) }).target).toBe("d");
  });

  test("keeps a Clash and the options that still fit", () => {
    const own = { ...entrant("A", clash("c", { options: { charge: true, position: true } })), met: ["d"] };
    expect(click(own, [])).toMatchObject({ action: "clash", options: { charge: true, position: true } });
    expect(Object.entries(click(own, ["d"]).options).filter(([, isOn]) => isOn)).toEqual([["position", true]]);
  });

  test("takes as many targets as a move reaches, a friend for help, and oneself for one's own", () => {
    const [heal, rage] = [move("heal", { aim: "ally" }), move("rage", { aim: "self" })];
    const own = entrant("A", attack("c"), knowing(sweep, heal, rage));
    expect(click(own, ["d", "B", "c"], { weapon: sweep })).toMatchObject({ target: "d", also: ["c"] });
    expect([[], ["c", "B"]].map((targeted) => click(own, targeted, { weapon: heal }).target)).toEqual(["", "B"]);
    expect(click(own, ["c"], { weapon: rage })).toMatchObject({ weaponId: "rage", target: "A" });
  });

  test("fills a great being's first free slot at its standing target, and then replaces each in turn", () => {
    const giant = great("A", [attack("c"), null, null]);
    expect([slotForClick(giant, 1), click(giant, [], { slot: 1 }).target]).toEqual([1, "c"]);
    const full = great("A", [attack("c"), attack("c"), attack("d")]);
    expect([undefined, 0, 1, 2].map((last) => slotForClick(full, last))).toEqual([0, 1, 2, 0]);
    expect(slotForClick(great("A", [order("flee"), null]), 0)).toBe(0);
  });
});

test("the hotbar macros of earlier releases are made to declare, and a user's own calls are left alone", () => {
  const macro = (call) => `const shift = event?.shiftKey;\nawait game.system.api.dialogs.${call};`;
  for (const [old, now] of [
    ["attack({ attacker: a, weapon: null, skip: shift })", "clickWeapon({ attacker: a, weapon: null, shift })"],
    [
      "attack({ attacker: weapon.actor, weapon, skip })",
      "clickWeapon({ attacker: weapon.actor, weapon, shift: skip })",
    ],
    ["attack({ skip: event?.shiftKey, attacker: a })", "clickWeapon({ shift: event?.shiftKey, attacker: a })"],
    ['move({ item, move: "$1", skip: !shift })', 'clickMove({ item, move: "$1", shift })'],
  ])
    expect(declaringCommand(macro(old))).toBe(macro(now));
  for (const own of ["move({ item, skip: true })", "attack({ attacker, weapon })", "trait({ actor, skip: !shift })"])
    expect(declaringCommand(macro(own))).toBe(macro(own));
});
