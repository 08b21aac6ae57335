import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { actsOf } from "../../../src/rules/battle/acts";
import { standingSides } from "../../../src/rules/battle/declaration";
import { QuickField } from "../../../src/rules/battle/forecast";
import { Outlook } from "../../../src/rules/battle/forecast-cache";
import { entrantsById, withoutImpossible } from "../../../src/rules/battle/legality";
import { playRound } from "../../../src/rules/battle/round";
import { declareAsUsual } from "../../../src/rules/battle/tactic";
import { pauseEvents } from "../../../src/rules/battle/time";
import { isOut } from "../../../src/rules/exchange/fighter";
import { attack, clash, defend, entrant, forecast, playDeclared, seeded, wounded } from "../helpers/battle";
import { breath, condition, given, heldBy, move, written } from "../helpers/moves";
import { fighter, RULINGS, Skirmish, trait } from "../helpers/skirmish";

const weapon = (id, level, stats) => ({
  id,
  name: id,
  skill: trait(id, level),
  stats: { ...fighter("").weapons[0].stats, ...stats },
});
const adviser = (rest = {}) => {
  const outlook = new Outlook(RULINGS);
  return { weigh: (...blow) => outlook.weigh(...blow), ...rest };
};

describe("the usual tactic", () => {
  /** Declares for the second side. */
  function declared(entrants, rest) {
    const choosers = entrants.filter(({ side }) => side);
    declareAsUsual(entrants, choosers, adviser(rest));
    return choosers.map(({ declaration: one }) => one && `${one.action} ${one.target} ${one.weaponId}`.trim());
  }

  test("takes the ready weapon with the most expected damage", () => {
    const weapons = [
      weapon("knife", 2, { modifier: 0 }),
      weapon("axe", 1, { modifier: 3 }),
      weapon("maul", 3, { modifier: 4, equipped: false }),
    ];
    expect(declared([entrant("A"), entrant("b", null, { weapons })])).toEqual(["attack A axe"]);
    expect(declared([entrant("A"), entrant("b", null, { weapons: [] })])).toEqual(["attack A"]);
  });

  test("meets a Clash with a Clash, hand to hand, before striking back at an attacker", () => {
    const weapons = [weapon("bow", 3, { delivery: "ranged" }), weapon("knife", 0, {})];
    expect(declared([entrant("A", attack("c")), entrant("B", clash("c")), entrant("c", null, { weapons })])).toEqual([
      "clash B knife",
    ]);
    expect(declared([entrant("A"), entrant("B", attack("c")), entrant("c")])).toEqual(["attack B spear"]);
  });

  test("spreads the rest evenly over the standing foes, nearest first", () => {
    const place = { A: 0, B: 10, C: 20, d: 9, e: 11, f: 12, g: 1 };
    const distance = (from, to) => Math.abs(place[from.id] - place[to.id]);
    const entrants = [
      entrant("A"),
      entrant("B", attack("g")),
      wounded(entrant("C"), 7),
      ...["d", "e", "f", "g"].map((id) => entrant(id)),
    ];
    expect(declared(entrants, { distance })).toEqual(["A", "B", "A", "B"].map((id) => `attack ${id} spear`));
  });

  test("defends if it knows of no foe, and does nothing for the fallen", () => {
    expect(declared([entrant("A"), entrant("b"), wounded(entrant("c"), 7)], { knows: () => false })).toEqual([
      "defend",
      null,
    ]);
  });
});

describe("a forecast", () => {
  const [ours, theirs] = [fighter("A"), fighter("b")];

  test.each([1, 3])("has equal sides of %i win equally", (count) => {
    const { wins, felled, margin } = forecast([Array(count).fill(ours), Array(count).fill(theirs)], 4000);
    expect(Math.abs(wins[0] - wins[1])).toBeLessThan(3 * margin);
    expect(Math.abs(felled.A - felled.b)).toBeLessThan(3 * margin);
    expect(wins[0] + wins[1]).toBeGreaterThan(0.8);
  });

  test("is the same however its sides are listed, and differs by its seed", () => {
    const band = [ours, fighter("B", { body: 2 }), fighter("C", { instinct: trait("Instinct", 2) })];
    const foes = [theirs, theirs, fighter("c", { body: 1 })];
    const listed = forecast([band, foes], 200);
    expect(forecast([band.toReversed(), foes.toReversed()], 200)).toEqual(listed);
    expect(forecast([band, foes], 200, 2)).not.toEqual(listed);
  });

  test("starts from present wounds, and leaves out Passion", () => {
    const hurt = wounded(entrant("A"), 5).fighter;
    const driven = new Skirmish([hurt]).happens("A", "passion").fighters.A;
    expect(forecast([[hurt], [theirs]], 500).wins[0]).toBeLessThan(0.15);
    expect(forecast([[driven], [theirs]], 500)).toEqual(forecast([[hurt], [theirs]], 500));
    expect(forecast([[wounded(entrant("A"), 9).fighter], [theirs]], 5)).toMatchObject({
      wins: [0, 1],
      rounds: 0,
      killed: { A: 1 },
    });
  });

  test("calls it a draw when neither can harm the other, even of one actor against itself", () => {
    const wall = fighter("A", { armour: [{ source: "armour", name: "", value: 30 }] });
    expect(forecast([[wall], [wall]], 3)).toMatchObject({ wins: [0, 0], rounds: 100, blows: 600 });
  });

  test("refuses too many fighters or runs, and an empty side", () => {
    expect(() => forecast([Array(200).fill(ours), [theirs]])).toThrow("tooManyFighters");
    expect(() => forecast([[ours], [theirs]], 100_001)).toThrow("above the maximum");
    expect(() => forecast([[ours], []])).toThrow("emptySide");
  });

  test("deals the same wounds and conditions as Resolve would on the same dice, for the same uses of moves", () => {
    const conditions = ["poisoned", "burning", "bleeding", "prone", "warded"].map((id) => condition(id));
    const [poisoned, burning, bleeding, prone] = conditions;
    const numbers = fc.record({
      body: fc.nat(2),
      instinct: fc.nat(2).map((level) => trait("Instinct", level)),
      weapons: fc.subarray([
        weapon("axe", 1, {}),
        weapon("dart", 2, { delivery: "thrown" }),
        { ...weapon("fang", 1, { modifier: 1 }), gives: poisoned },
      ]),
      moves: fc.subarray([
        move("stamp", { manoeuvre: 3, gives: prone, uses: 1 }),
        move("rend", { manoeuvre: 2, gives: bleeding, uses: 1, per: "round" }),
        breath({ gives: burning, uses: 2, per: "day", cost: { motes: 1 } }),
      ]),
      resists: fc.constant({ Dodge: trait("Dodge", 0) }),
      held: fc.subarray(conditions, { maxLength: 1 }),
      track: fc
        .record({ woundsPerBox: fc.constantFrom(1, 2), minion: fc.boolean() })
        .map((scale) => ({ ...ours.health.track, ...scale })),
    });
    const outlook = new Outlook(RULINGS);
    const state = (one) => {
      const { health, weapons, lasting } = one;
      return [health.wounds, health.out, weapons.map(({ stats }) => stats.thrown), heldBy(one), lasting.uses];
    };
    const seen = new Set();
    const fight = (all, seed, name) => {
      let quick = ["A", "B", "c", "d", "e"].map((id, index) => {
        const { held, ...rest } = all[index];
        const one = entrant(id + name, null, rest);
        return { ...one, fighter: held.reduce((now, terms) => given(now, terms), one.fighter) };
      });
      let real = quick.map((one) => one.fighter);
      for (let round = 0; round < 6 && standingSides(quick).length > 1; round++) {
        quick = withoutImpossible(quick);
        declareAsUsual(
          quick,
          quick.filter((one) => !one.declaration),
          adviser(),
        );
        const [first, second] = [seeded(seed + round), seeded(seed + round)];
        const total = (random) => Math.floor(random() * 5) - 2;
        const played = playDeclared(
          quick.map((one, index) => ({ ...one, fighter: real[index] })),
          () => total(first),
          {},
          `card${round}`,
        );
        playRound(quick, actsOf(quick, entrantsById(quick)), new QuickField(outlook, () => total(second)));
        real = quick.map(({ id }) => played.fighters[id]);
        expect(quick.map((one) => state(one.fighter))).toEqual(real.map(state));
        for (const one of quick) one.fighter = outlook.afterRound(one.fighter);
        real = real.map((one) => written(one, pauseEvents(one, "round", `round${round}`)));
        expect(quick.map((one) => state(one.fighter))).toEqual(real.map(state));
        for (const { attacker, wound } of played.blows) if (wound === "applied") seen.add(attacker.weapon);
      }
    };
    let fights = 0;
    const property = fc.property(fc.array(numbers, { minLength: 5, maxLength: 5 }), fc.nat(), (all, seed) =>
      fight(all, seed, fights++),
    );
    fc.assert(property, { seed: 7, numRuns: 60 });
    expect([...seen]).toEqual(expect.arrayContaining(["axe", "dart", "fang", "stamp", "rend", "breath"]));
  });
});

describe("what pays in a declared round", () => {
  /** The share of fights that the first side wins, where everyone keeps to one declaration while they can. */
  function share(entrants, runs = 500) {
    const random = seeded(3);
    const total = () => [0, 1, 2, 3].reduce((sum) => sum + Math.floor(random() * 3) - 1, 0);
    let [won, lost] = [0, 0];
    for (let run = 0; run < runs; run++) {
      let now = entrants;
      for (let round = 0; standingSides(now).length > 1; round++) {
        const { fighters } = playDeclared(now, total, {}, `card${round}`);
        now = now.map((one) => ({ ...one, fighter: fighters[one.id] }));
      }
      const [isWon, isLost] = [isOut(now.at(-1).fighter), isOut(now[0].fighter)];
      [won, lost] = [won + Number(isWon && !isLost), lost + Number(isLost && !isWon)];
    }
    return won / (won + lost);
  }
  const berserk = attack("b", { options: { berserk: true } });

  test("Instinct does", () => {
    const { wins } = forecast([[fighter("A", { instinct: trait("Instinct", 1) })], [fighter("b")]]);
    expect(wins[0]).toBeGreaterThan(wins[1] * 1.5);
  });

  test("going berserk does at Fair Instinct, and not at Great", () => {
    const quick = { instinct: trait("Instinct", 2) };
    expect(share([entrant("A", berserk), entrant("b", attack("A"))])).toBeGreaterThan(0.55);
    expect(share([entrant("A", berserk, quick), entrant("b", attack("A"), quick)])).toBeLessThan(0.47);
  });

  test("defending spares someone who is ganged up on", () => {
    const harm = (declaration) =>
      playDeclared([entrant("A", declaration), entrant("b", attack("A")), entrant("c", attack("A"))]).conditionOf("A");
    expect([harm(defend()), harm(attack("b"))]).toEqual([null, "incapacitated"]);
  });
});
