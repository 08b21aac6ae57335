import { requireIntegers, requireOneOf } from "../errors";
import { woundFor, type Wound } from "../health/wounds";
import { clamp } from "../numbers";
import { FAIR, POOR } from "../rolls/ladder";

export const DEFENSES = ["dodge", "parry", "reflex", "none"] as const;
export type Defense = (typeof DEFENSES)[number];

export const DELIVERIES = ["melee", "thrown", "ranged"] as const;
export type Delivery = (typeof DELIVERIES)[number];

export interface Strike {
  /** The result on the ladder, all modifiers in. */
  attack: number;
  /** With "difficulty", `defenseResult` is a fixed mark that the attack need only meet. */
  defense: Defense | "difficulty";
  defenseResult?: number;
  /** "thrown" means at short range. */
  delivery: Delivery;
  /** The least result that is good enough: Poor in melee and Fair at range, unless given. */
  difficulty?: number;
  attackerBody: number;
  weapon: number;
  defenderBody: number;
  armour: number;
}

export interface StrikeResult {
  hit: boolean;
  degree: number;
  damageFactor: number;
  defenseFactor: number;
  finalDamage: number;
  wound: Wound | null;
}

export const defaultDifficulty = (delivery: Delivery): number => (delivery === "melee" ? POOR : FAIR);

/** What each side's Body adds: never less than 0, and nothing to a ranged attack. */
export function bodyTerms(strike: Strike): { attacker: number; defender: number } {
  return {
    attacker: strike.delivery === "ranged" ? 0 : Math.max(0, strike.attackerBody),
    defender: Math.max(0, strike.defenderBody),
  };
}

const unresistedDegree = (attack: number): number => Math.max(0, attack - POOR);

export const isGoodEnough = ({ attack, delivery, difficulty }: Strike): boolean =>
  attack >= (difficulty ?? defaultDifficulty(delivery));

/** The Degree of Success, or null when the defense negates the attack. */
function degreeOf({ attack, defense, defenseResult = 0 }: Strike): number | null {
  const margin = attack - defenseResult;
  if (defense === "none") return unresistedDegree(attack);
  if (defense === "reflex") return clamp(margin, 0, unresistedDegree(attack));
  return margin >= (defense === "difficulty" ? 0 : 1) ? margin : null;
}

/** Which limit a reflex met: it is never worse than no defense, and never takes the degree below 0. */
export function reflexCap({ attack, defense, defenseResult = 0 }: Strike): "worse" | "better" | null {
  if (defense !== "reflex") return null;
  const margin = attack - defenseResult;
  return margin < 0 ? "better" : margin > unresistedDegree(attack) ? "worse" : null;
}

export function validateStrike(strike: Strike): void {
  const { attack, defense, defenseResult, delivery, difficulty, attackerBody, weapon, defenderBody, armour } = strike;
  requireOneOf("defense", defense, [...DEFENSES, "difficulty"]);
  requireOneOf("delivery", delivery, DELIVERIES);
  requireIntegers({ attack, attackerBody, weapon, defenderBody, armour, difficulty: difficulty ?? 0 });
  if (defense !== "none") requireIntegers({ defenseResult });
}

export function resolveStrike(strike: Strike): StrikeResult {
  validateStrike(strike);
  return resultOfValid(strike);
}

/** For odds and forecasts, which try many falls of the dice on numbers that they have checked once. */
export function resultOfValid(strike: Strike): StrikeResult {
  const body = bodyTerms(strike);
  const defenseFactor = body.defender + strike.armour;
  const degree = isGoodEnough(strike) ? degreeOf(strike) : null;
  if (degree === null) return { hit: false, degree: 0, damageFactor: 0, defenseFactor, finalDamage: 0, wound: null };

  const force = body.attacker + strike.weapon;
  const damageFactor = force + degree;
  // A reflex only lessens: if the blow would have wounded without it, it still scratches.
  const scratches = strike.defense === "reflex" && force + unresistedDegree(strike.attack) > defenseFactor;
  const finalDamage = Math.max(scratches ? 1 : 0, damageFactor - defenseFactor);
  return { hit: true, degree, damageFactor, defenseFactor, finalDamage, wound: woundFor({ finalDamage }) };
}
