import { foreseeWound, type Health } from "../health/health";
import { WOUNDS } from "../health/wounds";
import { sum, tabulate } from "../numbers";
import { FUDGE_TOTALS } from "../rolls/rolls";
import { resultOfValid, validateStrike, type Strike, type StrikeResult } from "./damage";

export const OUTCOMES = ["miss", "none", ...WOUNDS] as const;
export type Odds = Record<(typeof OUTCOMES)[number], number>;

const ALL_WAYS = 81 * 81;

/** Every fall of both sides' dice. `attack` and `defenseResult` are the levels before the dice. */
function eachFall(strike: Strike): { result: StrikeResult; ways: number }[] {
  validateStrike(strike);
  const { attack, defense } = strike;
  const defenseResult = defense === "none" ? 0 : strike.defenseResult!;
  const fallen = { ...strike };
  const falls = [];
  for (const mine of FUDGE_TOTALS) {
    for (const theirs of FUDGE_TOTALS) {
      fallen.attack = attack + mine.total;
      fallen.defenseResult = defenseResult + (defense === "difficulty" ? 0 : theirs.total);
      falls.push({ result: resultOfValid(fallen), ways: mine.ways * theirs.ways });
    }
  }
  return falls;
}

/** The exact chance of a miss, of a hit that does no harm, and of each wound. */
export function strikeOdds(strike: Strike): Odds {
  const counts = tabulate(OUTCOMES, () => 0);
  for (const { result, ways } of eachFall(strike)) counts[result.hit ? (result.wound ?? "none") : "miss"] += ways;
  return tabulate(OUTCOMES, (outcome) => counts[outcome] / ALL_WAYS);
}

export const expectedDamage = (strike: Strike): number =>
  sum(eachFall(strike).map(({ result, ways }) => result.finalDamage * ways)) / ALL_WAYS;

/** What a defender cares about. Being felled counts the overflow from wounds already held. */
export interface DefenseOdds {
  unhurt: number;
  felled: number;
}

export function defenseOdds({ strike, health }: { strike: Strike; health: Health }): DefenseOdds {
  const odds = strikeOdds(strike);
  const felling = WOUNDS.filter((wound) => foreseeWound({ health, wound }).fells);
  return { unhurt: odds.miss + odds.none, felled: sum(felling.map((wound) => odds[wound])) };
}
