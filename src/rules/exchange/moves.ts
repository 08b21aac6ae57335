// A move as the exchange takes it: a weapon that brings its own choices and its own price.
import type { ConditionTerms } from "../conditions/condition";
import type { Reason } from "../errors";
import type { MoveOnCard } from "../moves/move";
import { endsCondition, isUnhurt, resultRules } from "../moves/results";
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

/** Whether this move would do nothing for this target, such as healing someone who is unhurt. */
export function isPointlessOn(target: Fighter, weapon: Weapon): boolean {
  const { move, gives = null } = weapon;
  if (!move) return false;
  const { isPointless, needs } = resultRules(move.does);
  // A foe's immunity is found out only by trying.
  const isImmune = isFriendly(weapon) && !endsCondition(move) && !!gives && !!target.immunities?.includes(gives.id);
  return (isImmune && needs === "condition") || !!isPointless?.(target, isImmune ? null : gives);
}

/** Why a move is pointless on someone. It `ends` its condition, or else gives it. */
export const nothingToDo = (name: string, condition: ConditionTerms | null | undefined, ends: boolean): Reason =>
  condition
    ? { code: ends ? "nothingToEnd" : "nothingToGive", name, condition: condition.name }
    : { code: "nothingToHeal", name };

/** Why the move would do nothing for any of these targets, or null if it would for one. */
export function whyPointless(weapon: Weapon, targets: Fighter[]): Reason | null {
  if (!targets.length || !targets.every((target) => isPointlessOn(target, weapon))) return null;
  const names = targets.map(({ appearance }) => appearance.name).join(", ");
  return nothingToDo(names, weapon.gives, endsCondition(weapon.move));
}

export function moveOnCard({ passion }: Fighter, { id, move }: Weapon, target: Fighter): MoveOnCard | null {
  if (!move) return null;
  const { img, words, cost, does, levels, uses, isCertain } = move;
  const heals = resultRules(does).reads === "levels" && !isUnhurt(target) ? levels : 0;
  const price = { cost, isLimited: uses > 0, passionLimit: passion.max };
  return { id, use: "use", img, words, does, heals, ...price, ...(isCertain && { isCertain }) };
}
