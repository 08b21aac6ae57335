// A move as the exchange takes it: a weapon that brings its own choices and its own price.
import type { Reason } from "../errors";
import type { MoveOnCard } from "../moves/move";
import { resultRules } from "../moves/results";
import type { Fighter } from "./fighter";
import type { Weapon } from "./weapons";

export const isFriendly = (weapon: Weapon | undefined): boolean => !!weapon?.move && weapon.move.aim !== "foe";

/** Null for a move with no limit. */
export const usesLeft = ({ lasting }: Pick<Fighter, "lasting">, { id, move }: Weapon): number | null =>
  move?.uses ? Math.max(0, move.uses - (lasting.uses[id]?.[move.per] ?? 0)) : null;

/** Why the fighter cannot pay for this move, or null. */
export function whyCannotPay(fighter: Fighter, weapon: Weapon): Reason | null {
  const { move, name } = weapon;
  if (!move) return null;
  if (usesLeft(fighter, weapon) === 0) return { code: `noUses_${move.per}`, name };
  const { max, committed } = fighter.passion;
  const left = Math.max(0, Math.min(fighter.health.pointsHeld, max) - committed);
  return left < move.cost.passion ? { code: "tooFewPoints", name, cost: move.cost.passion, left } : null;
}

export function moveOnCard({ passion }: Fighter, { id, move }: Weapon): MoveOnCard | null {
  if (!move) return null;
  const { img, words, cost, does, levels, uses } = move;
  const heals = resultRules(does).reads === "levels" ? levels : 0;
  return { id, use: "use", img, words, cost, does, heals, isLimited: uses > 0, passionLimit: passion.max };
}
