// A move as the exchange takes it: a weapon that brings its own choices and its own price.
import type { Reason } from "../errors";
import type { MoveOnCard } from "../moves/move";
import { resultRules } from "../moves/results";
import { sum } from "../numbers";
import type { Fighter } from "./fighter";
import type { Weapon } from "./weapons";

export const isFriendly = (weapon: Weapon | undefined): boolean => !!weapon?.move && weapon.move.aim !== "foe";

/** Null for a move with no limit. */
export const usesLeft = ({ lasting }: Pick<Fighter, "lasting">, { id, move }: Weapon): number | null =>
  move?.uses ? Math.max(0, move.uses - (lasting.uses[id]?.[move.per] ?? 0)) : null;

/** Why the fighter cannot pay for this move, or null. `first` are those that they mean to use before it. */
export function whyCannotPay(fighter: Fighter, weapon: Weapon, first: Weapon[] = []): Reason | null {
  const { move, name } = weapon;
  if (!move) return null;
  const uses = usesLeft(fighter, weapon) ?? Infinity;
  if (uses <= first.filter(({ id }) => id === weapon.id).length) return { code: `noUses_${move.per}`, name };
  const { max, committed } = fighter.passion;
  const promised = sum(first.map((one) => one.move?.cost.passion ?? 0));
  const left = Math.max(0, Math.min(fighter.health.pointsHeld, max) - committed - promised);
  return left < move.cost.passion ? { code: "tooFewPoints", name, cost: move.cost.passion, left } : null;
}

export function moveOnCard({ passion }: Fighter, { id, move }: Weapon): MoveOnCard | null {
  if (!move) return null;
  const { img, words, cost, does, levels, uses } = move;
  const heals = resultRules(does).reads === "levels" ? levels : 0;
  return { id, use: "use", img, words, cost, does, heals, isLimited: uses > 0, passionLimit: passion.max };
}
