import { requireIntegers, requireOneOf, RuleError } from "../errors";
import { range, sum } from "../numbers";
import { requireBuildable } from "./rating";

export type Calendar = Record<"week" | "month" | "season", number>;
/** The usual lengths of a week, a month and a season, in days. */
export const DEFAULT_CALENDAR: Calendar = { week: 7, month: 28, season: 84 };

export const WORKSHOPS = ["tools", "basic", "advanced", "shogunate", "firstAge"] as const;
export type Workshop = (typeof WORKSHOPS)[number];
export const WORKSHOP_DIFFICULTY: Record<Workshop, number> = {
  tools: 3,
  basic: 2,
  advanced: 1,
  shogunate: 0,
  firstAge: -1,
};

export const MAX_ASSISTANTS = 5;
export const TIERS = ["mortal", "thaumaturge", "lesser", "celestial", "greater", "mighty"] as const;
export type Tier = (typeof TIERS)[number];
export type Assistants = Partial<Record<Tier, number>>;

/** The dice that assistants add, by tier and then by head count from 0. */
const ASSISTANT_DICE = [
  [0, 0, 0, 0, 0, 0],
  [0, 0, 0, 0, 0, 1],
  [0, 0, 0, 1, 1, 2],
  [0, 0, 1, 1, 2, 3],
  [0, 1, 2, 2, 3, 3],
  [0, 1, 2, 3, 4, 5],
];

/** The dice that a team adds. Each assistant counts once, in its own tier or a lower one, whichever gives most. */
export function assistantDice(assistants: Assistants = {}): number {
  if (typeof assistants !== "object") throw new RuleError("notCountsByTier");
  for (const tier of Object.keys(assistants)) requireOneOf("tier", tier, TIERS);
  const counts = TIERS.map((tier) => {
    const { [tier]: count = 0 } = assistants;
    requireIntegers({ [`${tier} assistants`]: count }, 0);
    return count;
  });
  if (sum(counts) > MAX_ASSISTANTS) {
    throw new RuleError("tooManyAssistants", { count: sum(counts), max: MAX_ASSISTANTS });
  }
  const best = (tier: number, fromAbove: number): number => {
    if (tier < 0) return 0;
    const present = fromAbove + counts[tier]!;
    return Math.max(...range(0, present).map((used) => ASSISTANT_DICE[tier]![used]! + best(tier - 1, present - used)));
  };
  return best(TIERS.length - 1, 0);
}

/** The terms of construction for each rating, from 1. */
const CONSTRUCTION = [
  { difficulty: 2, goal: 10, time: 1, unit: "week" },
  { difficulty: 3, goal: 25, time: 2, unit: "week" },
  { difficulty: 4, goal: 40, time: 1, unit: "month" },
  { difficulty: 5, goal: 60, time: 1, unit: "season" },
  { difficulty: 7, goal: 100, time: 2, unit: "season" },
] as const;

export const baseDifficulty = (rating: number): number => CONSTRUCTION[rating - 1]!.difficulty;
export const requiredComponents = (rating: number): number => rating - 1;
/** How many components, the required ones included, lower the difficulty by 1. */
export const ampleComponents = (rating: number): number => requiredComponents(rating) + Math.ceil(rating / 2);

interface ConstructionInput {
  rating: number;
  workshop: Workshop;
  /** How many components there are, the required ones included. */
  components: number;
  calendar?: Calendar;
}

export type ConstructionTerms = Record<"difficulty" | "freeSuccesses" | "goal" | "daysPerRoll", number>;

export function constructionTerms(input: ConstructionInput): ConstructionTerms {
  const { rating, workshop, components, calendar = DEFAULT_CALENDAR } = input;
  requireBuildable(rating);
  requireIntegers({ components }, 0);
  const required = requiredComponents(rating);
  if (components < required) throw new RuleError("tooFewComponents", { components, required });
  const { difficulty, goal, time, unit } = CONSTRUCTION[rating - 1]!;
  const equipped = difficulty + WORKSHOP_DIFFICULTY[requireOneOf("workshop", workshop, WORKSHOPS)];
  const eased = equipped - (components >= ampleComponents(rating) ? 1 : 0);
  return { difficulty: Math.max(1, eased), freeSuccesses: eased < 1 ? 1 : 0, goal, daysPerRoll: time * calendar[unit] };
}
