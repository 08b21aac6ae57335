import type { ConditionTerms } from "../conditions/condition";
import type { RolledTrait } from "../rolls/plan";
import type { Reason } from "../errors";
import type { Move } from "../moves/move";
import type { Delivery } from "./damage";

export interface WeaponNumbers {
  modifier: number;
  delivery: Delivery;
  /** A melee weapon that can also be thrown. */
  throwable: boolean;
  shield: boolean;
  equipped: boolean;
  quantity: number;
  /** How many lie on the field. */
  thrown: number;
  /** Why an artifact does nothing at present, already worded. */
  dormant?: string;
}

export interface NamedWeapon {
  name: string;
  stats: WeaponNumbers;
}

/** A weapon with its bearer's skill in it. Bare hands have no id. */
export interface Weapon extends NamedWeapon {
  id: string;
  skill: RolledTrait;
  /** The condition that it gives when it wounds, or for a move that deals no damage, when it succeeds. */
  gives?: ConditionTerms | null;
  move?: Move;
}

export const RANGES = ["melee", "short", "long"] as const;
export type Range = (typeof RANGES)[number];

/** A throw over a long range loses Body, as a shot does. */
export const DELIVERY_AT: Record<Range, Delivery> = { melee: "melee", short: "thrown", long: "ranged" };

export const stockOf = ({ stats }: NamedWeapon): number => Math.max(0, stats.quantity - stats.thrown);

export const isMelee = ({ stats }: NamedWeapon): boolean => stats.delivery === "melee";

export const leavesHand = ({ stats }: NamedWeapon, range: Range): boolean =>
  range !== "melee" && stats.delivery !== "ranged";

/** The ranges at which a weapon can be used, the usual one first. */
export function rangesOf({ stats }: NamedWeapon): Range[] {
  if (stats.delivery === "melee") return stats.throwable ? [...RANGES] : ["melee"];
  return stats.delivery === "thrown" ? ["short", "long"] : ["long"];
}

export const whyOutOfStock = (weapon: NamedWeapon): Reason | null =>
  stockOf(weapon) ? null : { code: "noneLeft", name: weapon.name };

/** Why this weapon cannot be used now, or null. */
export function whyNotReady(weapon: NamedWeapon): Reason | null {
  const { dormant, equipped } = weapon.stats;
  if (dormant) return { code: "dormant", why: dormant };
  return whyOutOfStock(weapon) ?? (equipped ? null : { code: "notInHand", name: weapon.name });
}

/** The weapons that can be used now, the best-handled first. */
export const readyWeapons = (weapons: Weapon[]): Weapon[] =>
  weapons
    .filter((weapon) => !whyNotReady(weapon))
    .sort((a, b) => b.skill.level - a.skill.level || b.stats.modifier - a.stats.modifier);
