// The shape of every step that one character's owner asks for.
import { publicName } from "../../data/actor/appearance";
import type { LogEvent } from "../../data/actor/character";
import type { Asker } from "../../host/commands/command";
import type { Words } from "../../host/i18n";
import { refuse, requireGM } from "../../host/refusal";
import { findActor } from "../../host/system";
import type { KeysIn } from "../../host/text-keys";
import { eventEffects, type NewEvents } from "../../rules/conditions/log";
import { defineStep, stepWords, writeUnrecorded, type Decision } from "../history/steps";
import { requireControl } from "../rolls/rolls";

interface ActorStep<Details> {
  isGMOnly?: boolean;
  /** It is the owner's own bookkeeping: it needs no GM online, and they may undo it. */
  isOwners?: boolean | ((details: Details) => boolean);
  /** Two requests made when the latest event of these kinds was the same are one step. Otherwise each is its own. */
  once?: LogEvent["kind"][];
  decide(actor: Actor, details: Details, asker: Asker): Decision | null;
  onDone?(): void;
}

const latestOrder = ({ system }: Actor, kinds: LogEvent["kind"][]): number =>
  Math.max(0, ...Object.values(system.log).flatMap(({ kind, order }) => (kinds.includes(kind) ? order : [])));

export const actorAt = (uuid: string): Actor => findActor(uuid) ?? refuse("noActor");

/** The function that it gives settles with the step's id.  */
export function defineActorStep<Details extends object>(
  kind: string,
  { isGMOnly, isOwners, once, decide, onDone }: ActorStep<Details>,
): (actor: Actor, details: Details) => Promise<string> {
  type Asked = { uuid: string; seen: number };
  const isOwnersToUndo = (details: Details): boolean =>
    typeof isOwners === "function" ? isOwners(details) : !!isOwners;
  const request = defineStep<Details & Asked>(kind, {
    subject: ({ uuid, seen }) => (once ? `${uuid} ${seen}` : foundry.utils.randomID()),

    authorise: ({ uuid }, user) => (isGMOnly ? requireGM(user) : requireControl(actorAt(uuid), user)),
    decide(payload, asker) {
      const actor = actorAt(payload.uuid);
      const decision = once && latestOrder(actor, once) > payload.seen ? null : decide(actor, payload, asker);
      return decision && { isOwnersToUndo: isOwnersToUndo(payload), ...decision };
    },
    worksWithoutGM: isOwnersToUndo,
    onDone,
  });
  return async (actor, details) => {
    if (isGMOnly) requireGM();
    requireControl(actor);
    if (!actor.pack) return request({ ...details, uuid: actor.uuid ?? "", seen: latestOrder(actor, once ?? []) });
    const asker = { user: game.user, id: foundry.utils.randomID() };
    const decision = decide(actor, details, asker);
    if (decision) await writeUnrecorded(decision, actor);
    return asker.id;
  };
}

/** A decision that adds these events to one actor's log. Its words are given the actor's public name. */
export const logging = (actor: Actor, events: NewEvents, key: KeysIn<"History.Step">, words: Words = {}): Decision => ({
  summary: stepWords(key, { name: publicName(actor), ...words }),
  effects: eventEffects(actor.uuid, actor.system, events),
});
