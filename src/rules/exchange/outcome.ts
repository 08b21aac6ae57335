// A strike on a card, as the numbers that the rules take.
import { softenedDamage, woundFor } from "../health/wounds";
import { MAX_COUNT } from "../limits";
import { resolveClash } from "../rolls/contests";
import { rollResult, sumTerms } from "../rolls/rolls";
import { kindRules } from "./attack";
import { resolveStrike, type Strike, type StrikeResult } from "./damage";
import type { Side, StrikeData } from "./strike";

/** In the order in which a strike changes them. */
export const ROLES = ["target", "attacker"] as const;
export type Role = (typeof ROLES)[number];

/** Lower than any result. A contest that deals no blow has no least result that is good enough, nor has a move with no roll. */
const NO_FLOOR = -MAX_COUNT;

/** A roll's result, or with no faces yet its level before the dice. */
const rolledResultOf = ({ roll }: Side): number => (roll ? rollResult(roll) : 0);

function defenseOf({ kind, against, defense }: StrikeData): Strike["defense"] {
  if (against === "difficulty") return against;
  // An opposing trait or blade can negate, just as a Parry can.
  return kindRules(kind).bothStrike || against === "trait" ? "parry" : defense;
}

export function numbersOf(strike: StrikeData, from: Side = strike.attacker, to: Side = strike.target): Strike {
  const isFixed = strike.against === "difficulty";
  const mark = strike.move?.isCertain ? NO_FLOOR : strike.difficulty;
  return {
    attack: rolledResultOf(from),
    defense: defenseOf(strike),
    defenseResult: isFixed ? mark : rolledResultOf(to),
    delivery: strike.delivery,
    difficulty: isFixed || (strike.harmless && strike.against === "trait") ? NO_FLOOR : strike.difficulty,
    attackerBody: from.strikingBody,
    weapon: sumTerms(from.force),
    defenderBody: to.body,
    armour: sumTerms(to.cover),
  };
}

export interface Outcome extends StrikeResult {
  /** Who takes the blow: the attacker, if they lost a Clash. */
  victim: Role;
  from: Side;
  to: Side;
  numbers: Strike;
  /** Final Damage by the rules, before the GM, a module or a Passion changed it. */
  rolledDamage: number;
  /** The blow ends the victim's fight whatever its damage. */
  defeats: boolean;
}

export function outcomeOf(strike: StrikeData): Outcome {
  const { attacker, target, kind } = strike;
  const { bothStrike = false } = kindRules(kind);
  const isReversed =
    bothStrike && resolveClash({ first: rolledResultOf(attacker), second: rolledResultOf(target) }).winner === "second";
  const [from, to] = isReversed ? [target, attacker] : [attacker, target];
  const numbers = numbersOf(strike, from, to);
  const result = resolveStrike(numbers);
  const rolledDamage = strike.harmless ? 0 : (strike.sealed?.damage ?? result.finalDamage);
  const dealt = strike.moduleDamage ?? strike.gmDamage ?? rolledDamage;
  const finalDamage = to.passion?.use === "soften" ? softenedDamage(dealt) : dealt;
  return {
    ...result,
    finalDamage,
    wound: woundFor({ finalDamage }),
    victim: isReversed ? "attacker" : "target",
    from,
    to,
    numbers,
    rolledDamage,
    defeats: strike.decisive && bothStrike && result.hit,
  };
}
