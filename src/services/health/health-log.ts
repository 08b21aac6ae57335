import type { LogEvent } from "../../data/actor/character";
import { nextOrder } from "../../rules/log";
import { showWounds } from "./statuses";

type NewEvent = Partial<LogEvent> & Pick<LogEvent, "kind">;

/** An event as the newest in the log. Written again under the same id, it is still one event. */
export const newest = (actor: Actor, event: NewEvent): LogEvent => ({
  order: nextOrder(actor.system.log),
  amount: 0,
  subject: "",
  undone: false,
  note: "",
  revision: 0,
  track: event.kind === "heal" || event.kind === "care" ? actor.system.health.track : null,
  ...event,
});

export interface HealthChanges {
  log?: Record<string, Partial<LogEvent>>;
  round?: Partial<Actor["system"]["round"]>;
}

/** One update, so that it happens whole or not at all, and then the icons. */
export async function writeHealth(actor: Actor, changes: HealthChanges): Promise<void> {
  if (Object.keys(changes).length) await actor.update({ system: changes });
  await showWounds(actor);
}

export const record = (actor: Actor, event: NewEvent, id: string = foundry.utils.randomID()): Promise<void> =>
  writeHealth(actor, { log: { [id]: newest(actor, event) } });
