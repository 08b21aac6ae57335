// The odds of a strike on a card. They come from levels before the dice, so they never betray a concealed roll.
// Odds that depend on figures which a user may not know are not given: a guess would be false, and even a coarse word
// would give the figures away to someone who tried one modifier after another.
import { tabulate } from "../numbers";
import { planTraitRoll } from "../rolls/plan";
import { type PlannedRoll } from "../rolls/rolls";
import { beforeDice, planDefense, usualDefense } from "./answers";
import { kindRules } from "./attack";
import type { Defense } from "./damage";
import { planSide } from "./draft";
import { usualWeapon, type Fighter } from "./fighter";
import { defenseOdds, OUTCOMES, strikeOdds, type DefenseOdds, type Odds } from "./odds";
import { numbersOf } from "./outcome";
import type { Referee } from "./referee";
import type { StrikeData } from "./strike";

function likelyAnswer(target: Fighter, strike: StrikeData, referee: Referee): [Defense, PlannedRoll | null] {
  const { rulings } = referee;
  if (kindRules(strike.kind).bothStrike) {
    const weapon = usualWeapon(target, { meleeOnly: true });
    return ["none", planSide({ attacker: target, weapon, targets: [], choices: {} }, rulings).roll];
  }
  if (strike.against !== "defense") {
    return ["none", planTraitRoll(target, referee.trait(strike.target.uuid, strike.againstTrait))];
  }
  const defense = usualDefense(target, strike, rulings);
  return [defense, planDefense(target, strike, defense, rulings)];
}

/** The chance to meet a set difficulty owes nothing to the target. Every hit is counted as one that does no harm. */
export function oddsOfSuccess(strike: StrikeData): Odds {
  const { miss } = strikeOdds(numbersOf(strike));
  return { ...tabulate(OUTCOMES, () => 0), miss, none: 1 - miss };
}

export interface AttackProspect {
  odds: Odds;
  /** The defense that the odds assume. */
  defense: Defense;
  /** The odds tell only success from failure, and say nothing of wounds. */
  isSuccessOnly: boolean;
}

/** What a drafted strike may do to its target, or null if that cannot be known. */
export function attackProspect(strike: StrikeData, knowsTarget: boolean, referee: Referee): AttackProspect | null {
  // With no trait named, nobody can say yet what the target will roll.
  const isKnown = knowsTarget && (strike.against !== "trait" || !!strike.againstTrait);
  const target = isKnown && referee.fighter(strike.target.uuid);
  if (target) {
    const [defense, plan] = likelyAnswer(target, strike, referee);
    return { odds: strikeOdds(beforeDice(target, strike, defense, plan)), defense, isSuccessOnly: strike.harmless };
  }
  return strike.against === "difficulty" ? { odds: oddsOfSuccess(strike), defense: "none", isSuccessOnly: true } : null;
}

/** How the target may fare with this answer, or null if the attacker's figures are not known or no wound can follow. */
export function answerProspect(
  target: Fighter,
  strike: StrikeData,
  answer: { defense: Defense; plan: PlannedRoll | null },
  knowsAttacker: boolean,
): DefenseOdds | null {
  if (!knowsAttacker || strike.harmless) return null;
  return defenseOdds({ strike: beforeDice(target, strike, answer.defense, answer.plan), health: target.health });
}
