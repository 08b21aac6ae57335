import { GREAT, POOR, SUPERB } from "../rolls/ladder";
import { range, sum } from "../numbers";

export const KINDS = ["trueChosen", "bloodline", "soulless", "fallen", "renegade"] as const;

/** A pantheon is one of these keys, or free text. */
export const PANTHEONS = [
  "tuatha",
  "fairFolk",
  "fomorii",
  "aesir",
  "olympians",
  "angelicChoirs",
  "legionsOfHell",
  "darkGods",
] as const;

export const ABILITY_KINDS = ["granted", "supernatural", "path"] as const;
export type AbilityKind = (typeof ABILITY_KINDS)[number];

/** A Passion's ratings, from −3 up. */
export const PASSION_RATINGS = [
  "interested",
  "curious",
  "enthusiastic",
  "passionate",
  "dedicated",
  "addicted",
  "obsessed",
] as const;
export const ADVISED_PASSIONS = 2;

export interface Character {
  kind: string;
  pantheon: string;
  abilityKinds: AbilityKind[];
  practitioner?: boolean;
  inPlay?: boolean;
}

const LIMITS = ["soulless", "angel", "path", "bothAbilityKinds"] as const;
export type Limit = (typeof LIMITS)[number];

/** Each of the chronicle's limits that a player character breaks. */
export function brokenLimits({ kind, pantheon, abilityKinds, practitioner, inPlay }: Character): Limit[] {
  const has = (abilityKind: AbilityKind): boolean => !inPlay && abilityKinds.includes(abilityKind);
  const broken = {
    soulless: kind === "soulless",
    // The key, and the names by which free text would get round it.
    angel: /^(the)?angel(s|ic(choirs?)?)?$/.test(pantheon.toLowerCase().replace(/[^a-z]/g, "")),
    path: has("path") && !practitioner,
    bothAbilityKinds: has("granted") && has("supernatural"),
  };
  return LIMITS.filter((limit) => broken[limit]);
}

export const DEFAULT_SKILL_BUDGET = 30;

export type Budget = Record<"attributes" | "skills" | "superb" | "great", { spent: number; allowed: number }>;

/** The advisory budget for a new character, from the levels of its attributes and skills. */
export function creationBudget({
  attributes,
  skills,
  skillLevels = DEFAULT_SKILL_BUDGET,
}: {
  attributes: number[];
  skills: number[];
  skillLevels?: number;
}): Budget {
  return {
    attributes: { spent: sum(attributes), allowed: Math.ceil(attributes.length / 2) },
    skills: { spent: sum(skills.map((level) => level - POOR)), allowed: skillLevels },
    superb: { spent: skills.filter((level) => level >= SUPERB).length, allowed: 1 },
    great: { spent: skills.filter((level) => level === GREAT).length, allowed: 3 },
  };
}

export const LEAST_GIFT_COST = 6;
export const LEAST_POWER_COST = 12;

/** The advisory experience cost of raising a trait. Each step above Fair doubles. */
export function raiseCost({ from, to, attribute }: { from: number; to: number; attribute?: boolean }): number {
  return sum(range(from + 1, to).map((level) => 2 ** Math.max(0, level))) * (attribute ? 3 : 1);
}
