// A condition, as it is given: what it does and how long it lasts.
import { FAIR, GOOD, GREAT, MEDIOCRE } from "../rolls/ladder";
import type { Modifier } from "../rolls/modifiers";
import { requireIntegers } from "../errors";
import { MAX_LEVEL } from "../limits";

/** So many rounds, until a break, so many days, or until it is cured. */
export const SPANS = ["rounds", "break", "days", "cured"] as const;
export type Span = (typeof SPANS)[number];

export const BEATS = ["round", "day"] as const;
export type Beat = (typeof BEATS)[number];

export interface ConditionRules {
  modifiers: Pick<Modifier, "target" | "trait" | "value">[];
  /** Final Damage at the end of each round or day. */
  damage: number;
  every: Beat;
  span: Span;
  /** How many rounds or days. */
  length: number;
  /** The trait that can shake it off, or "". */
  shakeTrait: string;
  shakeDifficulty: number;
}

export interface ConditionTerms extends ConditionRules {
  /** Its status id. */
  id: string;
  name: string;
  img: string;
}

export const HARMLESS: ConditionRules = {
  modifiers: [],
  damage: 0,
  every: "round",
  span: "cured",
  length: 1,
  shakeTrait: "",
  shakeDifficulty: FAIR,
};

const hampers = (attack: number, defense = 0): ConditionRules["modifiers"] =>
  [
    { target: "attack" as const, trait: "", value: attack },
    { target: "defense" as const, trait: "", value: defense },
  ].filter(({ value }) => value);

/** The sources give no conditions, so these figures are our own. */
export const SHIPPED = {
  bleeding: { ...HARMLESS, damage: 1, span: "rounds", length: 4, shakeTrait: "healing", shakeDifficulty: MEDIOCRE },
  poisoned: { ...HARMLESS, modifiers: hampers(-1), damage: 1, span: "rounds", length: 3 },
  burning: { ...HARMLESS, damage: 3, span: "rounds", length: 2, shakeTrait: "instinct" },
  frightened: { ...HARMLESS, modifiers: hampers(-1), span: "break", shakeTrait: "will", shakeDifficulty: GOOD },
  prone: { ...HARMLESS, modifiers: hampers(-1, -1), span: "break", shakeTrait: "instinct", shakeDifficulty: MEDIOCRE },
  bound: { ...HARMLESS, modifiers: hampers(-2, -2), shakeTrait: "body", shakeDifficulty: GREAT },
  blessed: { ...HARMLESS, modifiers: hampers(1), span: "rounds", length: 3 },
  warded: { ...HARMLESS, modifiers: [{ target: "armour", trait: "", value: 2 }], span: "rounds", length: 3 },
} satisfies Record<string, ConditionRules>;

export type ShippedId = keyof typeof SHIPPED;

const TIMER = "effect-";

/** An Active Effect with a duration is counted as a condition that does nothing, under this id. */
export const timerId = (effectId: string): string => `${TIMER}${effectId}`;

export const isTimer = ({ id }: Pick<ConditionTerms, "id">): boolean => id.startsWith(TIMER);

export interface Overrides {
  rounds?: number;
  days?: number;
  damage?: number;
}

/** The condition with another length or harm. Given in days its harm falls daily, and given in rounds each round. */
export function withOverrides(
  terms: ConditionTerms,
  { rounds, days, damage = terms.damage }: Overrides,
): ConditionTerms {
  requireIntegers({ damage }, 0, MAX_LEVEL);
  requireIntegers({ rounds: rounds ?? 1, days: days ?? 1 }, 1, MAX_LEVEL);
  if (rounds) return { ...terms, damage, span: "rounds", every: "round", length: rounds };
  return days ? { ...terms, damage, span: "days", every: "day", length: days } : { ...terms, damage };
}

export const countsDays = ({ span, every, damage }: ConditionRules): boolean =>
  span === "days" || (every === "day" && damage > 0);
