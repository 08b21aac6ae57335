// Everyone is Good with a +2 spear and Fair in all else. With blank dice a blow on a reflex does 5, and on a Dodge 3.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { carriedOver, DEFEND, wholeDeclaration } from "../../../src/rules/battle/declaration";
import { changed } from "../../../src/rules/battle/edit-declaration";
import { whyImpossible } from "../../../src/rules/battle/legality";
import { numbersFor } from "../../../src/rules/battle/numbering";
import { blowOdds } from "../../../src/rules/battle/odds";
import { reflexCap } from "../../../src/rules/exchange/damage";
import { attack, clash, defend, entrant, other, playDeclared, wounded } from "../helpers/battle";
import { fighter, RULINGS, trait } from "../helpers/skirmish";

const sourcesOf = (roll) => roll.terms.map(({ source, value }) => `${source} ${value}`);
const unarmed = { weapons: [] };

describe("a declaration", () => {
  const why = (declaration, numbers = {}, target = fighter("b")) =>
    whyImpossible(fighter("A", numbers), declaration, target)?.code;

  test("is refused with the reason when the rules forbid it", () => {
    expect(why(attack("b", { options: { charge: true, berserk: true } }))).toBeUndefined();
    expect(why(clash("b", { options: { berserk: true } }))).toBe("berserkClash");
    expect(why(clash("b", { range: "short" }))).toBe("clashAtRange");
    expect(why(clash("b"), {}, fighter("b", { unclashable: true }))).toBe("unclashable");
    expect(why(attack("A"), {}, fighter("A"))).toBe("selfTarget");
    expect(why(attack("b", { weaponId: "", range: "long" }))).toBe("notAtRange");
    expect(why(attack("b"), unarmed)).toBe("weaponGone");
    expect(why(defend("parry"), unarmed)).toBe("nothingToParryWith");
    expect(why(defend("dodge", { options: { berserk: true } }))).toBe("needsBlow");
    expect(why(defend(), { isMarkedDead: true })).toBe("cannotAct");
    const down = wounded(entrant("b"), 7).fighter;
    expect(why(attack("b"), {}, down)).toBe("targetOut");
    expect(why(attack("b", { finish: true }), {}, down)).toBeUndefined();
    expect(why(attack("b", { finish: true }), {}, wounded(entrant("b"), 9, 9).fighter)).toBe("targetDead");
  });

  test("keeps nothing that a player adds to it, and names what makes no sense", () => {
    expect(wholeDeclaration({ action: "defend", decisive: true, options: { guard: true } })).toEqual(DEFEND);
    expect(() => wholeDeclaration({ action: "dance" })).toThrow("dance");
    expect(() => wholeDeclaration({ action: "attack", modifier: 1.5 })).toThrow("modifier");
  });

  test("stands for the next round less its Charge and Position Advantage", () => {
    const options = { charge: true, position: true, berserk: true };
    expect(carriedOver(attack("b", { options }))).toEqual(attack("b", { options: { berserk: true } }));
  });

  test("stands while a stack of thrown weapons lasts, and then counts as Defend, as does none at all", () => {
    const thrower = entrant("A", attack("b", { range: "short" }));
    const first = playDeclared([thrower, entrant("b")]);
    const second = playDeclared([{ ...thrower, fighter: first.fighters.A }, entrant("b")], {}, {}, "second");
    expect([first.lines, second.lines]).toEqual([["A>b dodge"], ["A>b dodge"]]);
    const next = playDeclared([
      { ...thrower, fighter: second.fighters.A },
      entrant("B", attack("gone")),
      entrant("b", attack("A")),
      entrant("c", attack("B")),
    ]);
    expect(next.lines).toEqual(["b>A dodge", "c>B parry"]);
  });

  test("loses what no longer fits when one choice is changed", () => {
    const one = fighter("A");
    const wild = attack("b", { range: "short", options: { berserk: true, charge: true }, modifier: 2 });
    const clashing = changed(one, wild, { action: "clash" });
    expect(wholeDeclaration(clashing)).toEqual(clash("b", { options: { charge: true }, modifier: 2 }));
    expect(changed(one, wild, { action: "defend" })).toEqual(DEFEND);
    expect(changed(one, null, { action: "attack" })).toMatchObject({ target: "", weaponId: "spear" });
    expect(changed(fighter("A", unarmed), wild, { target: "c" })).toMatchObject({ weaponId: "", range: undefined });
  });
});

describe("a target's defense", () => {
  const against = (declaration, numbers = {}, blow = attack("b")) =>
    playDeclared([entrant("A", blow), entrant("b", declaration, numbers)], { A: 1 }).blows[0];

  test.each([attack("A"), clash("A"), other()])(
    "is a reflex after $action, though their own turn has not come",
    (declared) => {
      const { defense, target } = against(declared);
      expect([defense, sourcesOf(target.roll)]).toEqual(["reflex", ["engaged -2"]]);
    },
  );

  test("is nothing if they are berserk", () => {
    expect(against(attack("A", { options: { berserk: true } }))).toMatchObject({
      defense: "none",
      target: { roll: null },
    });
  });

  test("is the one declared, against every blow, with its modifier", () => {
    const round = playDeclared([
      entrant("A", attack("b")),
      entrant("B", attack("b")),
      entrant("b", defend("dodge", { modifier: 1 })),
    ]);
    expect(round.lines).toEqual(["A>b dodge", "B>b dodge"]);
    expect(sourcesOf(round.blows[1].target.roll)).toEqual(["free 1"]);
    expect(round.fighters.b.round.defended).toBe(false);
  });

  test("is the safest if none is named, or if the one named is forbidden", () => {
    expect(against(defend()).defense).toBe("parry");
    expect(against(defend(), { dodge: trait("Dodge", 3) }).defense).toBe("dodge");
    expect(against(defend("parry"), {}, attack("b", { range: "short" })).defense).toBe("dodge");
  });

  test("is a reflex for the unaware, unless they declared a Dodge", () => {
    const stances = { ...fighter("b").stances, unaware: true };
    expect([against(null, { stances }).defense, against(defend("dodge"), { stances }).defense]).toEqual([
      "reflex",
      "dodge",
    ]);
  });

  test("stays a reflex when the GM asks for the answer again", () => {
    const round = playDeclared([entrant("A", attack("b")), entrant("b", other())]).step("reopened");
    expect(() => round.defend("dodge")).toThrow("engaged");
    expect(round.defend("reflex", 2).conditionOf("b")).toBe("hurt");
  });

  test("is said to be capped when a reflex is worse than none, or better than the blow", () => {
    const cap = (defenseResult) => reflexCap({ attack: 1, defense: "reflex", defenseResult });
    expect([-3, -2, 1, 2].map(cap)).toEqual(["worse", null, null, "better"]);
  });
});

describe("the order of blows", () => {
  const duel = () => [entrant("A", attack("b")), entrant("b", attack("A"))];

  test("follows Instinct, and a wound penalises the later roll", () => {
    const round = playDeclared(duel(), { b: 1 });
    expect(round.lines).toEqual(["b>A reflex", "A>b reflex"]);
    expect(sourcesOf(round.blows[1].attacker.roll)).toEqual(["wounds -2"]);
    expect([round.conditionOf("A"), round.conditionOf("b")]).toEqual(["veryHurt", "hurt"]);
  });

  test("has equal results fall together, so that two can fell each other", () => {
    const round = playDeclared(duel(), { "A/A": 2, "b/b": 2 });
    expect([round.conditionOf("A"), round.conditionOf("b")]).toEqual(["incapacitated", "incapacitated"]);
  });

  test("leaves out whoever is felled first, whose weapon stays in hand", () => {
    const round = playDeclared([entrant("A", attack("b")), entrant("b", attack("A", { range: "short" }))], {
      A: 1,
      "A/A": 2,
    });
    expect(round.lines).toEqual(["A>b reflex", "b>A felled"]);
    expect(round.fighters.b.weapons[0].stats).toMatchObject({ thrown: 0, equipped: true });
  });

  test("spares someone already out, and spends nothing, unless the blow is a finishing one", () => {
    const play = (finish) =>
      playDeclared(
        [entrant("A", attack("b")), entrant("B", attack("b", { range: "short", finish })), entrant("b", other())],
        { A: 1, "A/A": 2 },
      );
    expect([play(false).lines[1], play(false).fighters.B.weapons[0].stats.thrown]).toEqual(["B>b needless", 0]);
    expect([play(true).lines[1], play(true).fighters.B.weapons[0].stats.thrown]).toEqual(["B>b none", 1]);
  });

  test("writes its wounds even where wounds wait for the GM", () => {
    expect(playDeclared(duel(), {}, { woundsWaitForGM: true }).conditionOf("A")).toBe("veryHurt");
  });
});

describe("a Clash", () => {
  test("that is met is one roll against the other, at the higher Instinct", () => {
    const entrants = [entrant("A", clash("b")), entrant("B", attack("c")), entrant("b", clash("A")), entrant("c")];
    const round = playDeclared(entrants, { A: -2, B: 1, b: 2, "b/b": 1 });
    expect(round.lines).toEqual(["A>b clash", "B>c parry"]);
    expect([round.conditionOf("A"), round.conditionOf("b")]).toEqual(["hurt", null]);
  });

  test("that is not met is a Full Attack, and says so", () => {
    const round = playDeclared([entrant("A", clash("b")), entrant("B"), entrant("b", clash("B"))]);
    expect(round.lines).toEqual(["A>b reflex", "b>B parry"]);
    expect(round.blows[0].notes).toMatchObject([{ key: "clashAlone" }]);
  });

  test("is not fought if one of the two is felled before it", () => {
    const round = playDeclared([entrant("A", clash("b")), entrant("B", attack("b")), entrant("b", clash("A"))], {
      B: 1,
      "B/B": 2,
    });
    expect(round.lines).toEqual(["B>b reflex", "A>b needless", "b>A felled"]);
  });
});

test("a blow's odds use neither figures nor a declaration that its owner may not know", () => {
  const odds = (foe, knows) => blowOdds(entrant("A", attack("b")), foe, knows, RULINGS);
  const [plain, mighty] = [entrant("b"), entrant("b", attack("A", { options: { berserk: true } }), { body: 4 })];
  const nothing = { figures: false, declaration: false };
  expect([odds(mighty, nothing), odds(plain, { ...nothing, declaration: true })]).toEqual([[], []]);
  const figures = { figures: true, declaration: false };
  expect(odds(entrant("b", mighty.declaration), figures)).toEqual(odds(plain, figures));
  expect(odds(plain, figures).map(({ answer }) => answer)).toEqual(["attack", "defend"]);
  // Unresisted, Good does 5 less Body 4, and so wounds on any dice that are blank or better.
  expect(odds(mighty, { figures: true, declaration: true })).toMatchObject([{ unhurt: expect.closeTo(31 / 81) }]);
});

test("namesakes are numbered, keep their numbers, and leave no gap for a hidden one", () => {
  const raider = (number = 0, hidden = false) => ({ name: "Raider", number, hidden });
  expect(numbersFor([raider(), { name: "Giant", number: 0, hidden: false }, raider(0, true), raider()])).toEqual([
    1, 0, 3, 2,
  ]);
  expect(numbersFor([raider(), raider(0, true)])).toEqual([0, 2]);
  expect([numbersFor([raider(0, true)]), numbersFor([raider(0, true), raider(0, true)])]).toEqual([[0], [1, 2]]);
  // The last of the hidden is revealed first, and takes the next number in sight.
  expect(numbersFor([raider(1), raider(2), raider(0, true), raider()])).toEqual([1, 2, 4, 3]);
  const named = { name: "Raider 2", number: 0, hidden: true };
  expect(numbersFor([named, raider(), raider(), raider(0, true)])).toEqual([0, 1, 2, 3]);
  expect(numbersFor([raider(), raider(3)])).toEqual([4, 3]);
  expect(numbersFor([{ ...raider(), name: "Raider 1" }, raider(), raider()])).toEqual([0, 2, 3]);
});

describe("any round", () => {
  const IDS = ["A", "B", "C", "d", "e", "f"];
  const target = fc.constantFrom(...IDS);
  const options = fc.record({ charge: fc.boolean(), berserk: fc.boolean() });
  const blow = fc.record({ options, finish: fc.boolean(), range: fc.constantFrom("melee", "melee", "short") });
  const declaration = fc.oneof(
    fc.tuple(target, blow).map(([at, rest]) => attack(at, rest)),
    target.map((at) => clash(at)),
    fc.constantFrom(null, other(), defend("dodge"), defend("parry")),
  );
  const battle = fc
    .array(
      fc.record({
        declared: declaration,
        body: fc.nat(2),
        wounds: fc.array(fc.integer({ min: 1, max: 7 }), { maxLength: 2 }),
      }),
      { minLength: 6, maxLength: 6 },
    )
    .map((all) =>
      all.map(({ declared, body, wounds }, index) => wounded(entrant(IDS[index], declared, { body }), ...wounds)),
    );
  const totals = fc.func(fc.integer({ min: -2, max: 2 }));
  const states = ({ fighters }) =>
    IDS.map((id) => {
      const { health, weapons, stances, round } = fighters[id];
      return [health.wounds, health.penalty, health.out, weapons[0].stats, stances, round];
    });
  const settings = { seed: 12, numRuns: 300 };

  test("ends the same on the same dice, in whatever order the fighters are listed", () => {
    const order = fc.shuffledSubarray([...IDS.keys()], { minLength: 6 });
    fc.assert(
      fc.property(battle, totals, order, (entrants, dice, places) => {
        const shuffled = places.map((place) => entrants[place]);
        expect(states(playDeclared(shuffled, dice))).toEqual(states(playDeclared(entrants, dice)));
      }),
      settings,
    );
  });

  test("leaves everyone as they were once it is undone", () => {
    fc.assert(
      fc.property(battle, totals, (entrants, dice) => {
        const round = playDeclared(entrants, dice);
        const before = states({ fighters: Object.fromEntries(entrants.map((one) => [one.id, one.fighter])) });
        expect(states(round.step("cancelled", null, Object.keys(round.strikes)))).toEqual(before);
      }),
      settings,
    );
  });
});
