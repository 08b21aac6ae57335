// An actor's log: its wounds, Passion, conditions and uses, as events. Everything else about them is folded from it.
import { foldHealth, healthAtStart, type Health } from "../health/health";
import type { WoundTrack } from "../health/wounds";
import { LIVED_BY_ALL } from "../history/days";
import { effectOn, markOf, type Effect } from "../history/effects";
import { WORLD } from "../history/sketch";
import { inOrder, nextOrder } from "../log";
import { countsDays } from "./condition";
import { foldLasting, heldAs, type Lasting, type LoggedEvent } from "./lasting";

/** Someone's log, and what follows from it. */
export interface Bearer {
  log: Record<string, LoggedEvent>;
  health: Health;
  lasting: Lasting;
}

/** Events that are yet to be logged, by key and in order. */
export type NewEvents = Record<string, Partial<LoggedEvent> & Pick<LoggedEvent, "kind">>;

export const refolded = <One extends Bearer>(bearer: One, log: Bearer["log"]): One => ({
  ...bearer,
  log,
  health: foldHealth({ events: log, track: bearer.health.track, troop: bearer.health.troop }),
  lasting: foldLasting(log),
});

/** The kinds of event that put wounds in boxes, and so must say what the boxes were. */
const NEEDS_TRACK: LoggedEvent["kind"][] = ["wound", "defeat", "heal", "care", "track"];

/** These events made whole, and placed last in the log. */
export function placed({ log, health }: Pick<Bearer, "log" | "health">, events: NewEvents): Bearer["log"] {
  const first = nextOrder(log);
  const blank = { amount: 0, subject: "", undone: false, note: "", revision: 0, condition: null, time: 0 };
  return Object.fromEntries(
    Object.entries(events).map(([key, event], index) => [
      key,
      { ...blank, order: first + index, track: NEEDS_TRACK.includes(event.kind) ? health.track : null, ...event },
    ]),
  );
}

export const withEvents = ({ log, health, lasting }: Bearer, events: NewEvents): Bearer =>
  refolded({ log, health, lasting }, { ...log, ...placed({ log, health }, events) });

/** One event that stands for all of these. `track` is that of the next event that has one, or else today's. */
export function startEvent(log: Bearer["log"], track: WoundTrack, troop: number, passionPoints?: number): LoggedEvent {
  const events = inOrder(log).map(([, event]) => event);
  const lastTrack = events.findLast((event) => !event.undone)?.track ?? track;
  const health = foldHealth({ events: log, track: lastTrack, passionPoints, troop });
  const state = JSON.stringify({ ...healthAtStart(health), lasting: foldLasting(log) });
  const order = events[0]?.order ?? 0;
  return placed({ log, health }, { start: { kind: "start", order, track: lastTrack, state } }).start!;
}

export const eventPath = (key: string): string => `system.log.${key}`;

/** The keys of the events that this one is about, and so goes with if they are undone. */
function keysBehind({ log, health, lasting }: Bearer, { kind, subject }: LoggedEvent): (string | undefined)[] {
  if (kind === "cure" || kind === "shake") return [heldAs(lasting, subject)?.key];
  if (kind === "wound" || kind === "clear" || kind === "death" || kind === "days") return [subject];
  const worstWound = kind === "passion" || kind === "will" ? health.marks.at(-1)?.id : "";
  const [lastAward, award] = inOrder(log).findLast(([, one]) => one.kind === "award" && !one.undone) ?? [];
  const isPaidByAward = (kind === "passion" || kind === "spend") && health.pointsHeld <= (award?.amount ?? 0);
  return [worstWound, isPaidByAward ? lastAward : ""];
}

/** The effects that write each of these rows that differs from the bearer's own. */
export function logEffects(uuid: string, bearer: Bearer, rows: Bearer["log"]): Effect[] {
  return Object.entries(rows).flatMap(([key, row]) => {
    if (row === bearer.log[key]) return [];
    const { isInherited, ...event } = row;
    const about = keysBehind(bearer, row).flatMap((other) => (other ? markOf(uuid, eventPath(other)) : []));
    if (row.condition && countsDays(row.condition)) about.push(markOf(WORLD, LIVED_BY_ALL));
    const effect = effectOn("event", uuid, eventPath(key), {
      ...event,
      ...(uuid.includes(".Token.") && { onToken: true }),
    });
    return about.length ? { ...effect, about } : effect;
  });
}

export const eventEffects = (uuid: string | null, bearer: Bearer, events: NewEvents): Effect[] =>
  logEffects(uuid ?? "", bearer, placed(bearer, events));

/** The event that an effect writes, if it writes one. */
export const eventIn = ({ kind, to }: Effect): LoggedEvent | null => (kind === "event" ? (to as LoggedEvent) : null);

/** The bearer with the events that these effects write to the log of the actor with this uuid. */
export function afterEffects<One extends Bearer>(bearer: One, uuid: string, effects: Effect[]): One {
  const own = effects.filter((effect) => effect.uuid === uuid && eventIn(effect));
  const rows = own.map((effect) => [effect.path.slice(eventPath("").length), eventIn(effect)]);
  return rows.length ? refolded(bearer, { ...bearer.log, ...Object.fromEntries(rows) }) : bearer;
}

/**
 * The log of an unlinked token's actor. Foundry merges in its base actor's, of which only the wounds reach the token:
 * a condition, its harm and the uses of a move belong to one being.
 */
export function logOfToken(merged: Bearer["log"], base: object): Bearer["log"] {
  const rows = Object.entries(merged).flatMap(([key, event]): [string, LoggedEvent][] => {
    if (event.onToken || !(key in base)) return [[key, event]];
    return event.condition || (event.kind === "wound" && event.subject) ? [] : [[key, { ...event, isInherited: true }]];
  });
  return Object.fromEntries(rows);
}
