import { requireOneOf, type ForbiddenCode } from "../errors";
import { termsOf, type Term } from "../rolls/rolls";
import type { Stance } from "./attack";
import { DEFENSES, type Defense, type Delivery } from "./damage";

export const DEFAULT_DODGE_PENALTY = -1;
export const DEFAULT_REFLEX_PENALTY = -2;
export const DODGE_PENALTIES = [-1, -2];
export const REFLEX_PENALTIES = [-2, -3];
const SURPRISE_PENALTY = -1;
const GUARD_PENALTY = -1;

/** All that decides how a target may answer. `dodging` is a Full Dodge declared ahead. */
export interface DefenderState extends Partial<Record<Stance, boolean>> {
  delivery?: Delivery;
  /** Incapacitated or worse. */
  out?: boolean;
  /** Bound, asleep or turned away: the attack is unresisted. */
  helpless?: boolean;
  /** Struck while keeping one Parry in hand, and has not used it. */
  guard?: boolean;
  hasWeapon?: boolean;
  hasShield?: boolean;
  hasDodgeSkill?: boolean;
  unparryable?: boolean;
  /** The attacker is hidden, which surprises the defender and leaves nothing to Parry. */
  unseen?: boolean;
  neverUnaware?: boolean;
  alwaysReflex?: boolean;
}

/** Why this defense is forbidden, or null. */
export function whyDefenseForbidden({ defense, ...state }: DefenderState & { defense: Defense }): ForbiddenCode | null {
  if (requireOneOf("defense", defense, DEFENSES) === "none") return null;
  if (state.out) return "out";
  if (state.berserk) return "berserk";
  if (state.helpless && !(defense === "reflex" && state.alwaysReflex)) return "helpless";
  if (defense === "reflex") return null;
  if (state.engaged && !(defense === "parry" && state.guard)) return "engaged";
  if (state.unaware && !(defense === "dodge" && state.dodging)) return "unaware";
  if (defense === "dodge") return null;
  if (state.unseen) return "unseenAttacker";
  if (state.unparryable) return "unparryable";
  if (state.hasShield) return null;
  if ((state.delivery ?? "melee") !== "melee") return "needsShield";
  return state.hasWeapon ? null : "nothingToParryWith";
}

export interface DefensePenalties {
  /** For Instinct standing in for the Dodge skill. */
  dodgePenalty?: number;
  /** For a reflex while engaged or unaware. */
  reflexPenalty?: number;
}

/** What the defender's situation adds to the roll. Wounds and abilities come on top. */
export function defenseTerms({ defense, ...state }: DefenderState & DefensePenalties & { defense: Defense }): Term[] {
  const { dodgePenalty = DEFAULT_DODGE_PENALTY, reflexPenalty = DEFAULT_REFLEX_PENALTY } = state;
  const surprised = (state.surprised || state.unseen) && SURPRISE_PENALTY;
  if (defense === "dodge") return termsOf({ noDodgeSkill: !state.hasDodgeSkill && dodgePenalty, surprised });
  if (defense === "parry") return termsOf({ guard: state.engaged && state.guard && GUARD_PENALTY });
  if (defense === "none") return [];
  if (state.engaged) return termsOf({ engaged: reflexPenalty });
  return termsOf({ unaware: (state.unaware || state.helpless) && !state.neverUnaware && reflexPenalty });
}
