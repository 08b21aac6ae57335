// What experience buys, when the GM must be asked, and what undoing a purchase leaves.
import { inOrder } from "../log";
import { sum } from "../numbers";
import { POOR } from "../rolls/ladder";
import { ABILITY_KINDS, LEAST_GIFT_COST, LEAST_POWER_COST, raiseCost } from "./character";

/** A level more in a trait, or something new: a skill, a gift, or one of the kinds of power. */
export const PURCHASE_KINDS = ["raise", "skill", "gift", ...ABILITY_KINDS] as const;
export type PurchaseKind = (typeof PURCHASE_KINDS)[number];

/** Anyone has any skill at Poor, so a new one is the first level above that. */
export const NEW_SKILL_LEVEL = POOR + 1;

/** The advised price. `from` and `attribute` describe the trait of a raise. */
export function advisedPrice({
  kind,
  from = POOR,
  attribute,
}: {
  kind: PurchaseKind;
  from?: number;
  attribute?: boolean;
}): number {
  if (kind === "raise") return raiseCost({ from, to: from + 1, attribute });
  if (kind === "skill") return raiseCost({ from: POOR, to: NEW_SKILL_LEVEL });
  return kind === "gift" ? LEAST_GIFT_COST : LEAST_POWER_COST;
}

export interface Terms {
  price: number;
  advised: number;
  unspent: number;
  /** The points that are kept for this purchase alone. */
  trained?: number;
}

/** Why a player needs the GM's word for a purchase on these terms, or null. */
export function whyAskGM({ price, advised, unspent, trained = 0 }: Terms): "overspent" | "underpaid" | null {
  if (price - trained > Math.max(0, unspent)) return "overspent";
  return price < advised ? "underpaid" : null;
}

interface LedgerEntry {
  order: number;
  /** `target` is the id of the trait or Item. */
  bought?: { target: string } | null;
}

/** The key of the latest line that builds on this one, and so must be undone before it, or null. */
export function laterPurchase({ ledger, key }: { ledger: Record<string, LedgerEntry>; key: string }): string | null {
  const target = ledger[key]?.bought?.target;
  const [latest = key] = (target && inOrder(ledger).findLast(([, line]) => line.bought?.target === target)) || [];
  return latest === key ? null : latest;
}

/** A line with `skill`, which is an Item's id, earns points that can only raise that skill. */
type LedgerAmounts = Record<string, LedgerEntry & { amount: number; skill?: string | undefined }>;

/** The lines as movements of purses: a skill's own under its id, and the free points under "". */
function movementsIn(ledger: LedgerAmounts): { key: string; purse: string; amount: number }[] {
  const held = new Map<string, number>();
  return inOrder(ledger).flatMap(([key, { amount, skill, bought }]) => {
    const purse = skill || bought?.target || "";
    const own = skill ? amount : -Math.max(0, Math.min(-amount, held.get(purse) ?? 0));
    held.set(purse, (held.get(purse) ?? 0) + own);
    return [
      { key, purse, amount: own },
      { key, purse: "", amount: amount - own },
    ].filter((movement) => movement.amount);
  });
}

/** The points that can only raise this skill, or with none named those that can buy anything. A raise spends its skill's own first. */
export const pointsLeft = (ledger: LedgerAmounts, skill = ""): number =>
  sum(movementsIn(ledger).map(({ purse, amount }) => (purse === skill ? amount : 0)));

/**
 * The keys of the awards that pay for a purchase at this price. Points are spent in the order that they were earned,
 * and those kept for `target` before any other.
 */
export function awardsSpentOn(ledger: LedgerAmounts, price: number, target = ""): string[] {
  const drawnFrom = (purse: string, cost: number): string[] => {
    const movements = movementsIn(ledger).filter((one) => one.purse === purse);
    const spent = -sum(movements.map(({ amount }) => Math.min(0, amount)));
    let earned = 0;
    return movements.flatMap(({ key, amount }) => {
      const before = earned;
      earned += Math.max(0, amount);
      return Math.max(before, spent) < Math.min(earned, spent + cost) ? key : [];
    });
  };
  const trained = target ? Math.min(price, pointsLeft(ledger, target)) : 0;
  return [...drawnFrom(target, trained), ...drawnFrom("", price - trained)];
}
