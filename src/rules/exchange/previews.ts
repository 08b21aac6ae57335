// The odds of a strike on a card. They come from levels before the dice, so they never betray a concealed roll.
import { FAIR } from "../rolls/ladder";
import { planTraitRoll } from "../rolls/plan";
import { termsOf, unthrown, type PlannedRoll } from "../rolls/rolls";
import { beforeDice, planDefense, usualDefense } from "./answers";
import { kindRules } from "./attack";
import type { Defense } from "./damage";
import { planSide } from "./draft";
import { usualWeapon, type Fighter } from "./fighter";
import { defenseOdds, strikeOdds, type DefenseOdds, type Odds } from "./odds";
import { numbersOf } from "./outcome";
import type { Referee } from "./referee";
import type { Side, StrikeData } from "./strike";

const ORDINARY_WEAPON = 2;

/** Stands in for anyone whose figures a user may not know: Fair in everything, a +2 weapon, no armour. */
export const ordinaryFoe = (side: Side, level = FAIR): Side => ({
  ...side,
  roll: unthrown({ trait: "", level, terms: [] }),
  strikingBody: FAIR,
  force: termsOf({ weapon: ORDINARY_WEAPON }),
  body: FAIR,
  cover: [],
});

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

export interface AttackProspect {
  odds: Odds;
  /** The defense that the odds assume. */
  defense: Defense;
  /** They are against an ordinary foe, and not the real target. */
  isOrdinary: boolean;
}

/** What a drafted strike may do to its target. */
export function attackProspect(strike: StrikeData, knowsTarget: boolean, referee: Referee): AttackProspect {
  // With no trait named, nobody can say yet what the target will roll.
  const isKnown = knowsTarget && (strike.against !== "trait" || !!strike.againstTrait);
  const target = isKnown && referee.fighter(strike.target.uuid);
  if (target) {
    const [defense, plan] = likelyAnswer(target, strike, referee);
    return { odds: strikeOdds(beforeDice(target, strike, defense, plan)), defense, isOrdinary: false };
  }
  const defense = kindRules(strike.kind).strikesBack ? "reflex" : "dodge";
  const foe = ordinaryFoe(strike.target, defense === "reflex" ? referee.rulings.reflexPenalty : FAIR);
  return { odds: strikeOdds(numbersOf({ ...strike, defense }, strike.attacker, foe)), defense, isOrdinary: true };
}

/** How the target may fare with this answer. */
export function answerProspect(
  target: Fighter,
  strike: StrikeData,
  answer: { defense: Defense; plan: PlannedRoll | null },
  knowsAttacker: boolean,
): DefenseOdds {
  const attacker = knowsAttacker ? strike.attacker : ordinaryFoe(strike.attacker);
  const numbers = beforeDice(target, { ...strike, attacker }, answer.defense, answer.plan);
  return defenseOdds({ strike: numbers, health: target.health });
}
