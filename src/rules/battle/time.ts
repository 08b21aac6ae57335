// Which fight's rounds count for a fighter. An actor may be listed in several combats, but lives in one time.
import type { Health } from "../health/health";

/** A combat on the tracker that has begun. */
export interface Fight {
  id: string;
  isActive: boolean;
  /** When it was created. */
  began: number;
}

export type Pause = "round" | "break";

/** Of several fights, the one being played: an active one before others, and then the newest. */
export const leadingFight = <One extends Fight>(fights: One[]): One | undefined =>
  fights.toSorted((a, b) => Number(b.isActive) - Number(a.isActive) || b.began - a.began || (a.id < b.id ? -1 : 1))[0];

/** What the end of a round, or a break, ends for one fighter. */
export interface Ending {
  /** Stances, and what was used up this round. */
  round: boolean;
  /** It counts against Will, and at a break it ends a Passion and a decisive defeat. */
  endurance: boolean;
}

/**
 * What a pause in the fight `fightId` ends for someone who is in `fights`. Stances follow the leading fight. Will and
 * Passion stay with the fight in which they were called on, so that switching between combats counts no round twice.
 */
export function endingFor(fightId: string, fights: Fight[], health: Pick<Health, "fight">): Ending {
  const leading = leadingFight(fights);
  const endured = fights.find(({ id }) => id === health.fight) ?? leading;
  return { round: leading?.id === fightId, endurance: endured?.id === fightId };
}

/** Whether this pause would change anything in the fighter's log. */
export function hasEnduranceToEnd(kind: Pause, health: Health): boolean {
  const { willRolled, willRounds, passionAt, defeated } = health;
  return willRolled || willRounds > 0 || (kind === "break" && (passionAt !== null || defeated));
}
