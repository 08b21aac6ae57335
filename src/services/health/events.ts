import type { LogEvent } from "../../data/actor/character";
import type { Write } from "../../host/commands/command";
import { placed } from "../../rules/exchange/fighter";

export type NewEvent = Partial<LogEvent> & Pick<LogEvent, "kind">;

/** A whole event, placed last in the actor's log. */
export const newEvent = (actor: Actor, event: NewEvent): LogEvent =>
  ({ step: "", ...placed(actor.system, { event }).event }) as LogEvent;

/** Adds an event to the log. Written again under the same id, it is still one event. */
export const eventWrite =
  (actor: Actor, id: string, event: NewEvent): Write =>
  () =>
    actor.update({ system: { log: { [id]: newEvent(actor, event) } } });

/** The id for the next event of these kinds. It comes from how many there are, so a double click makes one event. */
export const nextEventId = (actor: Actor, kinds: LogEvent["kind"][]): string =>
  `${kinds[0]}-${Object.values(actor.system.log).filter((event) => kinds.includes(event.kind)).length}`;
