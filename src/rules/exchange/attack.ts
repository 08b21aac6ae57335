import { requireIntegers } from "../errors";
import { termsOf } from "../dice/rolls";
import type { Term } from "../dice/rolls";

export const STANCES = ["engaged", "berserk", "unaware", "surprised", "dodging"] as const;
export type Stance = (typeof STANCES)[number];

/** The boxes that an attacker can tick, and what each adds. `guard` is parrying while striking. */
export const ATTACK_OPTIONS = { charge: 1, position: 1, berserk: 1, guard: -1 };
export type AttackOption = keyof typeof ATTACK_OPTIONS;
export type AttackOptions = Partial<Record<AttackOption, boolean>>;

export const ATTACK_KINDS = ["attack", "clash", "firstStrike", "special", "opposed"] as const;
export type AttackKind = (typeof ATTACK_KINDS)[number];

export const attackTerms = (options: AttackOptions): Term[] =>
  termsOf(
    Object.fromEntries(
      Object.entries(ATTACK_OPTIONS).map(([option, value]) => [option, options[option as AttackOption] && value]),
    ),
  );

/** Why these options cannot go together, or null. */
export function whyAttackForbidden({ kind, berserk, guard }: AttackOptions & { kind: AttackKind }): string | null {
  if (berserk && guard) return "berserkGuard";
  if (berserk && kind === "clash") return "berserkClash";
  if (guard && (kind === "clash" || kind === "firstStrike")) return "guardInDuel";
  return null;
}

/** Body as it enters the Damage Factor, before the floor at 0. Only a setting lets wounds lower it. */
export function strikingBody({
  body,
  penalty,
  woundsWeaken = false,
}: {
  body: number;
  penalty: number;
  woundsWeaken?: boolean;
}): number {
  requireIntegers({ body, penalty });
  return body + (woundsWeaken ? penalty : 0);
}

/** Only the best armour worn counts. */
export function bestArmour({ ratings }: { ratings: number[] }): number {
  for (const rating of ratings) requireIntegers({ rating });
  return Math.max(0, ...ratings);
}
