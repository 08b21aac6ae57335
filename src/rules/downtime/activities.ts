// What a member of a band can do with downtime, and what each choice does for their wounds.
import { againstDifficulty } from "../rolls/contests";
import { GREAT } from "../rolls/ladder";
import { FUDGE_TOTALS, levelBeforeDice } from "../rolls/rolls";
import type { PlannedRoll } from "../rolls/rolls";
import { requireIntegers } from "../errors";
import { Boxes } from "../health/boxes";
import { REST_LEVELS } from "../health/health";
import type { Health } from "../health/health";
import { WOUNDS } from "../health/wounds";
import type { Wound } from "../health/wounds";
import { sum } from "../numbers";

export const ACTIVITIES = ["craft", "assist", "rest", "seek", "other"] as const;
export type Activity = (typeof ACTIVITIES)[number];

export const MAX_WEEKS = 520;
export const DEFAULT_SEARCH_DIFFICULTY = GREAT;

export const requireWeeks = (weeks: unknown): void => requireIntegers({ weeks }, 1, MAX_WEEKS);

export type Recovery = { kind: "heal"; levels: number } | { kind: "care" };

type Wounds = Pick<Health, "track" | "marks" | "dead">;

/** Rest lowers every wound, and anything else clears only the Scratches. Null if that would change nothing. */
export function recoveryOf({ marks, dead }: Wounds, activity: Activity, weeks: number): Recovery | null {
  if (dead || !marks.length) return null;
  if (activity === "rest") return { kind: "heal", levels: weeks * REST_LEVELS };
  return marks.some(({ level }) => WOUNDS[level] === "scratch") ? { kind: "care" } : null;
}

/** The worst wound that is left after a recovery, or null if none is. */
export function worstAfter({ track, marks }: Wounds, recovery: Recovery | null): Wound | null {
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
