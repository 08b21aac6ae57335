// Time is counted, not stamped. The world keeps the furthest moment that has been lived, and only time past it counts.
import { markOf, type Effect } from "./effects";
import { WORLD } from "./sketch";
import { History, type Step } from "./steps";

/** The path, under `WORLD`, of the furthest moment that everyone has lived. */
export const LIVED_BY_ALL = "lived.world";

/** Likewise of one character, whom a rest can take past the others. */
export const livedPath = (uuid: string): string => `lived.${uuid.replaceAll(".", "_")}`;

/** A stretch of world time, and the length of a day in it. */
export interface Passage {
  from: number;
  to: number;
  day: number;
}

/** How often a time of day comes in a passage. With none given, it counts midnights. */
export const daysIn = ({ from, to, day }: Passage, time = 0): number =>
  Math.max(0, Math.floor((to - time) / day) - Math.floor((from - time) / day));

const livedIn = ({ effects }: Step): Effect | undefined => effects.find(({ path }) => path === LIVED_BY_ALL);

/** The standing steps that counted time past this reading of the clock, since the GM last counted on from a new date. */
export function stepsPast<One extends Step>({ standing }: History<One>, now: number): One[] {
  const redated = standing.findLastIndex((step) => Number(livedIn(step)?.to) < Number(livedIn(step)?.from));
  return standing.slice(redated + 1).filter((step) => Number(livedIn(step)?.to) > now);
}

/**
 * Whether setting the clock back takes these steps back by itself: they only counted days, and nothing has happened
 * since to anyone for whom those days counted.
 */
export function areDaysFree<One extends Step>(
  history: History<One>,
  past: One[],
  isOnlyDays: (step: One) => boolean,
): boolean {
  const [first] = past;
  if (!first || !past.every(isOnlyDays)) return false;
  const touched = new Set<string>();
  return history.standing.slice(history.standing.indexOf(first)).every((step) => {
    const effects = history.standingIn(step).map(({ effect }) => effect);
    if (past.includes(step)) return effects.every(({ uuid }) => touched.add(uuid));
    return !effects.some(({ uuid, about }) => touched.has(uuid) || about?.includes(markOf(WORLD, LIVED_BY_ALL)));
  });
}
