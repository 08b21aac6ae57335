// What a member of a band can do with downtime, and what each choice does for their wounds.
import { requireIntegers } from "../errors";
import { Boxes } from "../health/boxes";
import { REST_LEVELS, type Health } from "../health/health";
import { WOUNDS, type Wound } from "../health/wounds";
import { keysOf, sum } from "../numbers";
import { againstDifficulty } from "../rolls/contests";
import { GREAT } from "../rolls/ladder";
import { FUDGE_TOTALS, levelBeforeDice, type PlannedRoll } from "../rolls/rolls";

export interface ActivityRules {
  /** The Font Awesome class of its button. */
  icon: string;
  /** It needs a project: a crafter rolls on one of their own, and an assistant adds dice to another member's. */
  role?: "crafter" | "assistant";
  /** It names a trait. What comes of that is its row in `services/downtime/pursuits.ts`. */
  hasTrait?: boolean;
  /** The trait is rolled once against the band's search difficulty, and a success finds a component. */
  searches?: boolean;
  /** The player is asked to describe it. */
  hasNote?: boolean;
  /** The rules decide nothing, and the GM tells how it goes. */
  isNarrated?: boolean;
  /** Every wound is lowered each week. Any other activity clears only the Scratches. */
  rests?: boolean;
  /** Someone who is Incapacitated or worse cannot choose it. */
  isStrenuous?: boolean;
}

/** In the order of the window's buttons. */
const ACTIVITY_RULES = {
  craft: { icon: "fa-hammer", role: "crafter", isStrenuous: true },
  assist: { icon: "fa-handshake-angle", role: "assistant", isStrenuous: true },
  rest: { icon: "fa-bed", rests: true },
  seek: { icon: "fa-compass", hasTrait: true, searches: true, hasNote: true, isStrenuous: true },
  train: { icon: "fa-dumbbell", hasTrait: true, isStrenuous: true },
  other: { icon: "fa-feather", hasNote: true, isNarrated: true },
} satisfies Record<string, ActivityRules>;

export type Activity = keyof typeof ACTIVITY_RULES;
export const ACTIVITIES = keysOf(ACTIVITY_RULES);

export const activityRules = (activity: Activity): ActivityRules => ACTIVITY_RULES[activity];

/** A stored plan or a card's line may hold a word that is no activity, such as "none" or "dead". It has no role. */
function roleIn({ activity }: { activity: string }): ActivityRules["role"] {
  const rows: Record<string, ActivityRules> = ACTIVITY_RULES;
  return rows[activity]?.role;
}

export const isCrafting = (plan: { activity: string }): boolean => roleIn(plan) === "crafter";
export const isAssisting = (plan: { activity: string }): boolean => roleIn(plan) === "assistant";

/** What someone does who has chosen nothing. `isNeeded` means that a project which is worked on names them as a helper. */
export const defaultActivity = (isNeeded: boolean): Activity => (isNeeded ? "assist" : "rest");

export const MAX_WEEKS = 520;
export const DEFAULT_SEARCH_DIFFICULTY = GREAT;

/** Only a skill below Great can be trained. */
export const isTrainable = (level: number): boolean => level < GREAT;

/** Each full month of training earns a point, and the days left over are kept. */
export function trainingYield({ days, keptDays, month }: Record<"days" | "keptDays" | "month", number>): {
  points: number;
  keptDays: number;
} {
  return { points: Math.floor((days + keptDays) / month), keptDays: (days + keptDays) % month };
}

export const requireWeeks = (weeks: unknown): void => requireIntegers({ weeks }, 1, MAX_WEEKS);

export type Recovery = { kind: "heal"; levels: number } | { kind: "care" };

type MarkedBoxes = Pick<Health, "track" | "marks" | "dead">;

/** Rest lowers every wound, and anything else clears only the Scratches. Null if that would change nothing. */
export function recoveryOf({ marks, dead }: MarkedBoxes, activity: Activity, weeks: number): Recovery | null {
  if (dead || !marks.length) return null;
  if (activityRules(activity).rests) return { kind: "heal", levels: weeks * REST_LEVELS };
  return marks.some(({ level }) => WOUNDS[level] === "scratch") ? { kind: "care" } : null;
}

/** The worst wound that is left after a recovery, or null if none is. */
export function worstAfter({ track, marks }: MarkedBoxes, recovery: Recovery | null): Wound | null {
  const boxes = new Boxes(track, marks);
  if (recovery?.kind === "heal") boxes.heal(recovery.levels);
  if (recovery?.kind === "care") boxes.clearScratches();
  return WOUNDS[Math.min(boxes.worst, WOUNDS.length - 1)] ?? null;
}

/** The exact chance that a search meets its difficulty. */
export function searchOdds(roll: PlannedRoll, difficulty: number): number {
  const level = levelBeforeDice(roll);
  const found = FUDGE_TOTALS.filter(({ total }) => againstDifficulty({ result: level + total, difficulty }).success);
  return sum(found.map(({ ways }) => ways)) / sum(FUDGE_TOTALS.map(({ ways }) => ways));
}
