// Which fight's rounds count for a fighter. An actor may be listed in several combats, but lives in one time.
import { harmAtRoundEnd, type Sufferer } from "../conditions/harm";
import { hasLastingToEnd } from "../conditions/lasting";
import { eventEffects, type NewEvents } from "../conditions/log";
import { STANCES } from "../exchange/attack";
import { FRESH_ROUND, type Fighter } from "../exchange/fighter";
import { stanceEffect } from "../exchange/landing";
import type { Health } from "../health/health";
import { effectOn, type Effect } from "../history/effects";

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
  /** The round has been counted once. Ending it again does no harm and shortens no condition. */
  isAgain?: boolean;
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

function hasEnduranceToEnd(kind: Pause, health: Health): boolean {
  const { willRolled, willRounds, passionAt, defeated } = health;
  return willRolled || willRounds > 0 || (kind === "break" && (passionAt !== null || defeated));
}

/** What a pause adds to a log, if it changes anything there: at a round's end the harm of conditions, and then itself. */
export function pauseEvents(sufferer: Sufferer, kind: Pause, key: string, isAgain = false): NewEvents {
  const isDue = hasEnduranceToEnd(kind, sufferer.health) || hasLastingToEnd(kind, sufferer.lasting);
  if (isDue && isAgain) return { [key]: { kind, amount: 1 } };
  return isDue ? { ...(kind === "round" && harmAtRoundEnd(sufferer, key)), [key]: { kind } } : {};
}

/** All that a pause reads of someone. */
export type Being = Sufferer & Pick<Fighter, "stances" | "round">;

export function pauseEffects(uuid: string, being: Being, kind: Pause, key: string, ending: Ending): Effect[] {
  const { stances, round } = being;
  const unspent = effectOn("stance", uuid, "system.round", FRESH_ROUND);
  return [
    ...(ending.endurance ? eventEffects(uuid, being, pauseEvents(being, kind, key, ending.isAgain)) : []),
    ...STANCES.flatMap((stance) => (ending.round && stances[stance] ? stanceEffect(uuid, stance, false) : [])),
    ...(ending.round && (round.defended || round.guard || round.struck) ? [unspent] : []),
  ];
}
