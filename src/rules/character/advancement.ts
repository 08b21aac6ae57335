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
}

/** Why a player needs the GM's word for a purchase on these terms, or null. */
export function whyAskGM({ price, advised, unspent }: Terms): "overspent" | "underpaid" | null {
  if (price > Math.max(0, unspent)) return "overspent";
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

/** The keys of the awards that pay for a purchase at this price. Points are spent in the order that they were earned. */
export function awardsSpentOn(ledger: Record<string, LedgerEntry & { amount: number }>, price: number): string[] {
  const spent = -sum(Object.values(ledger).map(({ amount }) => Math.min(0, amount)));
  let earned = 0;
  return inOrder(ledger).flatMap(([key, { amount }]) => {
    const before = earned;
    earned += Math.max(0, amount);
    return Math.max(before, spent) < Math.min(earned, spent + price) ? key : [];
  });
}
