import { MAX_COUNT, MAX_LEVEL } from "./limits";

export type RuleErrorCode =
  | "notAWholeNumber"
  | "belowTheMinimum"
  | "aboveTheMaximum"
  | "unknownChoice"
  | "notFudgeFaces"
  | "emptySide"
  | "secondaryEffectTooStrong"
  | "ratingTooHigh"
  | "tooManyPoints"
  | "tooManyAssistants"
  | "tooFewComponents"
  | "notAList"
  | "missingOptions"
  | "planChance"
  | "notCountsByTier";

export type Details = Record<string, string | number>;

/** Impossible input. `code` and `details` let a caller word the cause in the user's language. */
export class RuleError extends Error {
  constructor(
    readonly code: RuleErrorCode,
    readonly details: Details = {},
  ) {
    const cause = code.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
    const facts = Object.entries(details).map(([name, value]) => `${name}: ${value}`);
    super(facts.length ? `${cause} (${facts.join(", ")})` : cause);
  }
}

/** Throws unless each value is a whole number within the bounds. The keys name the culprit. */
export function requireIntegers(values: Record<string, unknown>, min = -Infinity, max = Infinity): void {
  for (const [field, value] of Object.entries(values)) {
    if (typeof value !== "number" || !Number.isInteger(value)) {
      throw new RuleError("notAWholeNumber", {
        field,
        value: typeof value === "string" ? `"${value}"` : String(value),
      });
    }
    if (value < min) throw new RuleError("belowTheMinimum", { field, value, min });
    if (value > max) throw new RuleError("aboveTheMaximum", { field, value, max });
  }
}

/** Throws unless each value can be stored as a level or a modifier. */
export const requireLevels = (values: Record<string, unknown>): void => requireIntegers(values, -MAX_LEVEL, MAX_LEVEL);

/** Throws unless each value can be stored as a count of `min` or more. */
export const requireCounts = (values: Record<string, unknown>, min = 0): void =>
  requireIntegers(values, min, MAX_COUNT);

export function requireOneOf<T extends string>(field: string, value: unknown, choices: readonly T[]): T {
  const choice = choices.find((candidate) => candidate === value);
  if (choice === undefined) {
    throw new RuleError("unknownChoice", { field, value: String(value), choices: choices.join(" / ") });
  }
  return choice;
}

/** Why the rules forbid an action. Each is worded under `CROWE.Refusal`. */
export type ForbiddenCode =
  | "out"
  | "berserk"
  | "helpless"
  | "engaged"
  | "unaware"
  | "unparryable"
  | "needsShield"
  | "nothingToParryWith"
  | "berserkGuard"
  | "berserkClash"
  | "guardInDuel"
  | "oneOnOne"
  | "clashAtRange"
  | "unclashable"
  | "cannotAct"
  | "cannotParryWith"
  | "cardChanged"
  | "dormant"
  | "figuresSealed"
  | "gmOnly"
  | "gone"
  | "hasAttacked"
  | "needsTrait"
  | "noneLeft"
  | "noTarget"
  | "notInHand"
  | "notOnCard"
  | "selfTarget"
  | "tooFewToThrow"
  | "targetGone"
  | "targetOut"
  | "targetDead"
  | "needsBlow"
  | "noUses_round"
  | "noUses_fight"
  | "noUses_day"
  | "tooFewPoints"
  | "onlyOnSelf"
  | "nothingToHeal"
  | "nothingToEnd"
  | "nothingToGive"
  | "dead"
  | "moveInClash"
  | "notAtRange"
  | "emptySide"
  | "tooManyFighters"
  | "weaponGone"
  | "unseenAttacker"
  | "hasFled"
  | "hasYielded"
  | "targetYielded"
  | "guardSelf"
  | "guardFoe"
  | "guardRing"
  | "ambushed"
  | "takesWholeRound"
  | "actionUsed"
  | "noSuchAction"
  | "tooManyTargets"
  | "wrongSide"
  | "notClosing";

/** A code, with the names and numbers that its wording needs. */
export type Reason = Details & { code: ForbiddenCode };

/** An action that is possible, but that the rules do not allow just now. */
export class Forbidden extends Error {
  constructor(readonly reason: Reason) {
    super(reason.code);
  }
}

export function forbid(reason: Reason): never {
  throw new Forbidden(reason);
}

export function forbidIf(reason: Reason | null): void {
  if (reason) forbid(reason);
}
