import { requireIntegers, RuleError } from "../errors";
import { sum } from "../numbers";

export const MAX_RATING = 5;
export const MAX_POWER = 5;

export const BENEFITS = [
  "otherBenefit",
  "multipleEffects",
  "hearthstone",
  "reducedCost",
  "subtle",
  "alternateCost",
] as const;
export const DRAWBACKS = ["otherDrawback", "increasedCost", "requirement", "maintenance"] as const;
export const FEATURE_KINDS = [...BENEFITS, ...DRAWBACKS] as const;
export type FeatureKind = (typeof FEATURE_KINDS)[number];

/** A benefit or drawback. */
export interface Feature {
  kind: FeatureKind;
  points: number;
  /** A secondary effect's Power, or the least rating of hearthstone that fits. */
  power: number;
  /** The drawback came from a botch. It takes effect, but does not lower the rating. */
  flaw?: boolean;
}

/** The points of the kinds of feature that always have the same. */
const FIXED_POINTS: Partial<Record<FeatureKind, number>> = { hearthstone: 1, subtle: 2, alternateCost: 1 };
/** The most points that can be chosen, for the kinds of feature that have a limit. */
export const MOST_POINTS: Partial<Record<FeatureKind, number>> = { requirement: 3, maintenance: 3 };

export const isDrawback = (kind: string): boolean => DRAWBACKS.some((drawback) => drawback === kind);
export const hasChosenPoints = (kind: FeatureKind): boolean => kind !== "multipleEffects" && !FIXED_POINTS[kind];

const secondaryPoints = (secondary: number, power: number): number => (power - secondary >= 2 ? 1 : 2);

/** What a feature adds to the sum that is halved for the rating. */
export function featurePoints({ kind, points, power, flaw }: Feature, primaryPower: number): number {
  if (flaw) return 0;
  if (kind === "multipleEffects") return secondaryPoints(power, primaryPower);
  return isDrawback(kind) ? -points : (FIXED_POINTS[kind] ?? points);
}

interface RatingInput {
  power: number;
  usefulness: number;
  /** Each secondary effect's Power. Their cost is not part of `benefitPoints`. */
  secondaryPowers?: number[];
  benefitPoints?: number;
  drawbackPoints?: number;
}

/** An artifact's rating. It may pass MAX_RATING, beyond which nothing can be built. */
export function artifactRating(input: RatingInput): number {
  const { power, usefulness, secondaryPowers = [], benefitPoints = 0, drawbackPoints = 0 } = input;
  requireIntegers({ power, usefulness }, 1, MAX_POWER);
  requireIntegers({ benefitPoints, drawbackPoints }, 0);
  if (!Array.isArray(secondaryPowers)) throw new RuleError("notAList", { field: "secondaryPowers" });
  for (const secondaryPower of secondaryPowers) requireWeaker(secondaryPower, power);
  const secondaries = sum(secondaryPowers.map((secondary) => secondaryPoints(secondary, power)));
  return halve(power + usefulness + secondaries + benefitPoints - drawbackPoints);
}

const halve = (total: number): number => Math.max(1, Math.ceil(total / 2));

function requireWeaker(secondaryPower: number, power: number): void {
  requireIntegers({ secondaryPower }, 1);
  if (secondaryPower >= power) throw new RuleError("secondaryEffectTooStrong", { secondaryPower, power });
}

export function requireBuildable(rating: number): void {
  requireIntegers({ rating }, 1);
  if (rating > MAX_RATING) throw new RuleError("ratingTooHigh", { rating, max: MAX_RATING });
}

export interface Idea {
  power: number;
  usefulness: number;
  features: Feature[];
}

/** The rating of an idea still being edited. It has one even while `requireSound` would throw. */
export function rateIdea({ power, usefulness, features }: Idea): { total: number; rating: number } {
  const total = power + usefulness + sum(features.map((feature) => featurePoints(feature, power)));
  return { total, rating: halve(total) };
}

/** Throws unless work on the idea could start. */
export function requireSound(idea: Idea): void {
  for (const { kind, power, points } of idea.features) {
    if (kind === "multipleEffects") requireWeaker(power, idea.power);
    const max = MOST_POINTS[kind] ?? Infinity;
    if (points > max) throw new RuleError("tooManyPoints", { points, max });
  }
  requireBuildable(rateIdea(idea).rating);
}

/** A guide to the bonus of a weapon or armour. */
export const suggestedBonus = (power: number): number => Math.ceil(power / 2);
