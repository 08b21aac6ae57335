import type { LogEvent } from "../../data/actor/character";
import type { Asker, Write } from "../../host/commands/command";
import { defineCommand } from "../../host/commands/requests";
import { refuse, requireGM } from "../../host/refusal";
import { findActor } from "../../host/system";
import { requireControl } from "../rolls/rolls";
import { eventWrite, nextEventId } from "./events";
import type { NewEvent } from "./events";

interface EventCommand<Details> {
  /** The kinds of event that it may write. They are counted for its id. */
  kinds: LogEvent["kind"][];
  isGMOnly?: boolean;
  /** The event, or a refusal. */
  decide(actor: Actor, details: Details, asker: Asker): NewEvent;
  /** Its card, once the event is in the log. */
  report?(actor: Actor, details: Details, asker: Asker): Write[];
}

/** Defines a command that adds one event to an actor's log. */
export function defineEvent<Details extends object>(
  name: string,
  { kinds, isGMOnly, decide, report }: EventCommand<Details>,
): (actor: Actor, prepare: () => Details | Promise<Details>) => Promise<string> {
  type Args = { uuid: string; id: string; prepare: () => Details | Promise<Details> };
  const actorAt = (uuid: string): Actor => findActor(uuid) ?? refuse("noActor");
  const request = defineCommand<Args, Details & { uuid: string; id: string }>(name, {
    subject: ({ uuid, id }) => `${uuid} ${id}`,
    prepare: async ({ uuid, id, prepare }) => ({ ...(await prepare()), uuid, id }),
    authorise: ({ uuid }, user) => (isGMOnly ? requireGM(user) : requireControl(actorAt(uuid), user)),
    commit(payload, asker) {
      const actor = actorAt(payload.uuid);
      if (payload.id !== nextEventId(actor, kinds)) return [];
      return [eventWrite(actor, payload.id, { ...decide(actor, payload, asker), step: asker.id })];
    },
    isCommitted: ({ uuid, id }, asker) => findActor(uuid)?.system.log[id]?.step === asker.id,
    followUp: (payload, asker) => report?.(actorAt(payload.uuid), payload, asker) ?? [],
  });
  return (actor, prepare) => request({ uuid: actor.uuid ?? "", id: nextEventId(actor, kinds), prepare });
}
