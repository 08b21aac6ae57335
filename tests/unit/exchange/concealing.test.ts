// What the players' clients get of a strike draws the same card, and owes nothing else to its hidden figures.
import fc from "fast-check";
import { expect, test } from "vitest";
import { publicMoments, shownDeed } from "../../../src/rules/battle/concealing";
import { succeeds } from "../../../src/rules/battle/deeds";
import { concealStrike, restoredStrike } from "../../../src/rules/exchange/concealing";
import { outcomeOf } from "../../../src/rules/exchange/outcome";
import { verdictOf } from "../../../src/rules/exchange/verdict";
import { dice, fighter, Skirmish } from "../helpers/skirmish";

const base = new Skirmish([fighter("Ann"), fighter("Foe")]).attack("Ann", "Foe").defend("dodge").strikes.s0;

const small = fc.integer({ min: -4, max: 4 });
const terms = fc.array(
  small.map((value) => ({ source: "item", name: "Secret", value })),
  { maxLength: 2 },
);
const rolls = fc
  .record({ level: small, terms, total: small, isPrivate: fc.boolean() })
  .map(({ total, isPrivate, ...plan }) => ({
    trait: "Spear",
    ...plan,
    ...dice(total),
    whisper: isPrivate ? ["gm"] : [],
  }));
const sides = (role) =>
  fc
    .record({ roll: rolls, strikingBody: small, body: small, force: terms, cover: terms, hidden: fc.boolean() })
    .map((figures) => ({ ...base[role], ...figures }));
const strikes = fc
  .record({
    attacker: sides("attacker"),
    target: sides("target"),
    kind: fc.constantFrom("attack", "clash", "special"),
    against: fc.constantFrom("defense", "trait", "difficulty"),
    defense: fc.constantFrom("dodge", "parry", "reflex", "none"),
    difficulty: small,
    harmless: fc.boolean(),
  })
  .map((chosen) => ({ ...base, ...chosen, ...(chosen.kind === "clash" && { against: "defense", difficulty: -2 }) }));

const seesResult = ({ whisper }) => !whisper.length;
const sightOf = (known) => ({
  seesFigures: ({ uuid }) => known.includes(uuid),
  seesResult,
  momentOf: (moment) => moment,
  raised: () => null,
});

function headline(strike) {
  const outcome = outcomeOf(strike);
  const { key, who } = verdictOf(strike, outcome);
  return [key, who?.uuid, outcome.hit, outcome.wound, outcome.victim];
}

test("a concealed strike has the same verdict and wound, and can be made whole again", () => {
  fc.assert(
    fc.property(strikes, fc.subarray(["Ann", "Foe"]), (strike, known) => {
      const parts = concealStrike(strike, sightOf(known));
      if (!parts)
        return void expect([known.length, strike.attacker.roll.whisper, strike.target.roll.whisper]).toEqual([
          2,
          [],
          [],
        ]);
      const { shown, withheld } = JSON.parse(JSON.stringify(parts));
      expect(headline(shown)).toEqual(headline(strike));
      expect(restoredStrike(shown, withheld)).toEqual(strike);
      if (!known.length) expect(JSON.stringify(shown)).not.toMatch(/Secret|"faces":\[[^\]]|[bB]ody":[^0]/);
    }),
    { seed: 11, numRuns: 3000 },
  );
});

test("two blows that read the same on a card are concealed as the same", () => {
  const blow = (level, total, body, whisper) => ({
    ...base,
    attacker: { ...base.attacker, strikingBody: body, roll: { ...base.attacker.roll, level, ...dice(total), whisper } },
  });
  const shown = (strike) => concealStrike(strike, sightOf(["Foe"])).shown;
  expect(shown(blow(3, -2, 0, []))).toEqual(shown(blow(0, 1, 1, [])));
  expect(shown(blow(2, 0, 0, ["gm"]))).toEqual(shown(blow(0, 1, 1, ["gm"])));
  expect(shown(blow(2, 0, 0, []))).not.toEqual(shown(blow(0, 1, 1, [])));
});

test("a private Instinct result shows only which blows fell together", () => {
  const at = (order, moment, whisper) => ({
    ...base,
    order,
    declared: { moment, stances: [] },
    attacker: { ...base.attacker, instinct: { ...base.attacker.roll, whisper } },
  });
  const round = (moment) => ({ a: at(0, moment, ["gm"]), b: at(1, 0, ["gm"]), c: at(2, 0, []) });
  const [early, later] = [3, 1].map((moment) => publicMoments(round(moment), [], seesResult));
  expect([early(3), early(0)]).toEqual([later(1), 0]);
});

test("an NPC's private Other keeps its success or failure, and not its trait or result", () => {
  const tried = (level) => {
    const roll = { trait: "Stealth", level, terms: [], ...dice(), whisper: ["gm"] };
    const who = { uuid: "Foe", name: "Foe", img: "", hidden: false };
    return shownDeed({ kind: "tried", order: 0, moment: null, who, roll, difficulty: 1 }, sightOf([]), true);
  };
  expect([tried(4), tried(-3)]).toEqual([tried(1), tried(0)]);
  expect([succeeds(tried(1)), succeeds(tried(0)), tried(1).roll.trait]).toEqual([true, false, ""]);
});
