// What each wound in a log came to. A step's blows are found by comparing this before and after it, so that a replay, a
// Passion Point and an undo all reach the chronicle in the same way.
import { foldHealth, type Health, type HealthEvent } from "../health/health";
import { HURT, KILLED, type WoundTrack } from "../health/wounds";
import { inOrder } from "../log";
import type { WoundOutcome } from "./facts";

interface WoundLog {
  events: Record<string, HealthEvent>;
  track: WoundTrack;
  troop: number;
}

/** The key of the wound that killed someone, or "". */
export function fatalWound({ dead, fatal, marks }: Health): string {
  return dead ? (marks.find(({ level }) => level >= KILLED)?.id ?? fatal[0] ?? marks.at(-1)?.id ?? "") : "";
}

/** By the key of each wound that stands. A blow on someone who is down already fells nobody. */
export function woundOutcomes(log: WoundLog): Record<string, WoundOutcome> {
  const health = foldHealth(log);
  const live = inOrder(log.events).filter(([, { undone }]) => !undone);
  const defeats = live.flatMap(([key, { kind }]) => (kind === "defeat" ? key : []));
  const fatal = fatalWound(health);
  const wasStanding = (key: string): boolean => {
    const place = live.findIndex(([other]) => other === key);
    // A wound that has been folded into the start of the log is taken as it landed.
    return place < 0 || !foldHealth({ ...log, events: Object.fromEntries(live.slice(0, place)) }).out;
  };
  const outcomes = [...new Set([...Object.keys(health.landings), ...defeats])].map((key) => {
    const { actsAs = HURT, fells = false } = health.landings[key] ?? {};
    return [key, { level: actsAs, fells: (fells || defeats.includes(key)) && wasStanding(key), kills: key === fatal }];
  });
  return Object.fromEntries(outcomes);
}
