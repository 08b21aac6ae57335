// The furthest moment that has been lived, which a hidden setting keeps.
import { daySeconds, worldTime } from "../../host/calendar";
import { daysIn, LIVED_BY_ALL, livedPath } from "../../rules/history/days";
import { valueAt } from "../../rules/plain-data";
import { setting } from "../settings";

/** By the paths of `rules/history/days.ts`, without their first word. */
export const livedMoments = (): Record<string, number> => JSON.parse(setting("lived") || "{}");

const livedAt = (path: string): number | undefined => valueAt({ lived: livedMoments() }, path) as number | undefined;

/** The furthest moment of everyone, or with an actor, theirs. */
export const furthestMoment = (actor?: Actor): number =>
  Math.max(livedAt(LIVED_BY_ALL) ?? 0, (actor && livedAt(livedPath(actor.uuid ?? ""))) ?? -Infinity);

/** The time of day at which the days of a condition that is given now will end. */
export function timeOfDayFor(actor: Actor): number {
  const day = daySeconds();
  return ((Math.max(worldTime(), furthestMoment(actor)) % day) + day) % day;
}

/** Whether the clock has passed a midnight that the GM's tab has yet to count for this actor. */
export const isDawnDue = (actor: Actor): boolean =>
  daysIn({ from: furthestMoment(actor), to: worldTime(), day: daySeconds() }) > 0;
