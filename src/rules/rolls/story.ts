// A Story Element: one roll for each side settles a stretch of a fight.
import { againstDifficulty, opposedRoll, sideResult, type Contest } from "./contests";

export const STORY_SIDES = ["first", "second"] as const;
export type SideName = (typeof STORY_SIDES)[number];

export interface StoryRoller {
  side: SideName;
  /** Null until they have rolled. */
  result: number | null;
  /** They are out of the fight or gone, so nobody waits for their roll. */
  cannotRoll: boolean;
}

export type StoryOutcome = Contest & Record<SideName, number>;

/** How it came out, or null until everyone who can has rolled. With a difficulty, that stands in for a second side. */
export function storyOutcome(rollers: StoryRoller[], difficulty: number | null): StoryOutcome | null {
  if (rollers.some(({ result, cannotRoll }) => result === null && !cannotRoll)) return null;
  const [first, second = difficulty] = STORY_SIDES.map((side) => {
    const results = rollers.flatMap((roller) => (roller.side === side ? (roller.result ?? []) : []));
    return results.length ? sideResult({ results }) : undefined;
  });
  if (first === undefined || second === null) return null;
  if (difficulty === null) return { first, second, ...opposedRoll({ first, second }) };
  const { success, degree } = againstDifficulty({ result: first, difficulty });
  return { first, second, degree, winner: success ? "first" : "second" };
}
