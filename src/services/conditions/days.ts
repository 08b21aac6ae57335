// What the passing of days does: to conditions, to daily uses and to the Maintenance of artifacts.
import { markOn } from "../../data/history/journal";
import { furthestMoment } from "../../data/history/lived";
import { artifactsIn } from "../../data/item/artifact";
import { maintenanceKeys } from "../../data/item/artifact-upkeep";
import { ownItems } from "../../data/item/find-designs";
import { actorsInPlay, actorsWith } from "../../host/actors-in-play";
import { daySeconds } from "../../host/calendar";
import { isCharacter } from "../../host/system";
import { liveDays, type DaysLived } from "../../rules/conditions/harm";
import { eventEffects } from "../../rules/conditions/log";
import { daysIn, LIVED_BY_ALL, type Passage } from "../../rules/history/days";
import { effectOn, type Effect } from "../../rules/history/effects";
import { WORLD } from "../../rules/history/sketch";
import { suffererOf } from "./harm";

export const secondsIn = (days: number): number => days * daySeconds();

const passageOf = (actor: Actor, to: number): Passage => ({ from: furthestMoment(actor), to, day: daySeconds() });

/** What someone's log gains by living until `to`. Harm that would fell them waits for the GM unless it was foreseen. */
export const daysLivedBy = (actor: Actor, to: number, key: string, isForeseen = false): DaysLived =>
  liveDays(suffererOf(actor), passageOf(actor, to), key, !isForeseen);

export function maintenanceEffects(holder: Actor, to: number): Effect[] {
  const days = daysIn(passageOf(holder, to));
  return artifactsIn(days ? ownItems(holder) : []).flatMap((artifact) =>
    (artifact.isMade ? maintenanceKeys(artifact) : []).map((key) => ({
      ...effectOn("count", artifact.parent.uuid, `system.untended.${key}`, (artifact.untended[key] ?? 0) + days),
      // Days count only against an artifact that has been finished.
      about: [markOn(artifact.parent.uuid, "system.log")],
    })),
  );
}

const everyoneLiving = (): Actor[] => [...new Set([...actorsInPlay(), ...actorsWith((own) => own?.items?.length)])];

/** The days of everyone until `to`. The logs of those in `except` are left to the caller. */
export function livingEffects(to: number, key: string, except: Actor[] = []): Effect[] {
  const effects = everyoneLiving().flatMap((actor) => {
    const lives = isCharacter(actor) && !except.includes(actor);
    const events = lives ? eventEffects(actor.uuid, actor.system, daysLivedBy(actor, to, key).events) : [];
    return [...events, ...maintenanceEffects(actor, to)];
  });
  return [...effects, effectOn("moment", WORLD, LIVED_BY_ALL, Math.max(to, furthestMoment()))];
}

/** Moves the world clock on to `to`, and has everyone live those days. */
export const passingEffects = (to: number, key: string, except?: Actor[]): Effect[] => [
  effectOn("clock", WORLD, "time", to),
  ...livingEffects(to, key, except),
];

/** Whether the passing of a day would change anything for anyone. */
export const areDaysCounted = (): boolean =>
  everyoneLiving().some((actor) => {
    const to = furthestMoment(actor) + daySeconds();
    const events = isCharacter(actor) ? daysLivedBy(actor, to, "").events : {};
    return Object.keys(events).length > 0 || maintenanceEffects(actor, to).length > 0;
  });
