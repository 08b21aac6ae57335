// What the end of a round, or a break from combat, writes to the actors.
import type { Write } from "../../host/commands/command";
import { hasEnduranceToEnd } from "../../rules/battle/time";
import type { Ending, Pause } from "../../rules/battle/time";
import { harmAtRoundEnd } from "../../rules/conditions/harm";
import { hasLastingToEnd } from "../../rules/conditions/lasting";
import { STANCES } from "../../rules/exchange/attack";
import type { NewEvents } from "../../rules/exchange/fighter";
import { tabulate } from "../../rules/numbers";
import { eventsWrite, harmLines, heldForGM, onOwnCard, sparingTheDead } from "../conditions/harm";
import type { HarmReport } from "../conditions/harm";
import { lostStrikeWrites } from "../exchange/card";
import { safeTogether, statusWrites, woundIcons } from "../health/statuses";

export const EVERYTHING: Ending = { round: true, endurance: true };
export const NOTHING: Ending = { round: false, endurance: false };

const NO_STANCES = tabulate(STANCES, () => false);

/** What this pause adds to an actor's log: at a round's end the harm of their conditions, and then the pause itself. */
function eventsFor(actor: Actor, kind: Pause, eventId: string, ending: Ending): NewEvents {
  const { system } = actor;
  const isDue = hasEnduranceToEnd(kind, system.health) || hasLastingToEnd(kind, system.lasting);
  if (!ending.endurance || !isDue || system.log[eventId]) return {};
  return { ...(kind === "round" && sparingTheDead(actor, harmAtRoundEnd(system, eventId))), [eventId]: { kind } };
}

function writesFor(actor: Actor, events: NewEvents, ending: Ending): Write[] {
  const { round } = actor.system;
  const isLogged = Object.keys(events).length > 0;
  const isSpent = ending.round && (round.defended || round.guard);
  const unspent = isSpent ? { round: { defended: false, defenses: [], guard: false } } : {};
  const updates = isLogged || isSpent ? [eventsWrite(actor, events, unspent)] : [];
  const statuses = { ...(ending.round && NO_STANCES), ...(!isLogged && woundIcons(actor)) };
  return safeTogether(actor, [...updates, ...statusWrites(actor, statuses)]);
}

/** An unlinked token shows its base actor's effects, so its own writes wait for those of its base actor. */
export function baseActorsFirst(actors: Actor[], writesOf: (actor: Actor) => Write[]): Write[] {
  const ofWorld = new Map(actors.filter(({ isToken }) => !isToken).map((actor) => [actor.id, writesOf(actor)]));
  const tokens = actors.filter(({ isToken, id }) => isToken && !ofWorld.get(id)?.length);
  return [...[...ofWorld.values()].flat(), ...tokens.flatMap(writesOf)];
}

/** An actor with nothing to end is not written to. `eventId` names this pause in a log, so that it counts once. */
export function pauseWrites(
  actors: Actor[],
  kind: Pause,
  eventId: string,
  endingOf: (actor: Actor) => Ending,
  onRoundCard?: HarmReport,
): Write[] {
  const characters = actors.filter(({ system }) => !!system.health);
  const events = new Map(characters.map((actor) => [actor, eventsFor(actor, kind, eventId, endingOf(actor))]));
  const harms = [...events].flatMap(([actor, own]) => harmLines(actor, own));
  const telling = harms.length ? (onRoundCard ?? onOwnCard(eventId))(harms) : [];
  if (telling.length) return telling;
  // The GM has pressed Resolve for all that is on a round's card, so nothing there waits for them.
  const asLogged = (own: NewEvents): NewEvents => (onRoundCard ? own : heldForGM(own));
  const writesOf = (actor: Actor): Write[] => writesFor(actor, asLogged(events.get(actor)!), endingOf(actor));
  // A token inherits the pause from its base actor's log, and would then seem to have had its own harm.
  const isPausing = (base: Actor | undefined): boolean => !!base && eventId in (events.get(base) ?? {});
  const early = characters.filter(
    (actor) =>
      actor.isToken && isPausing(game.actors.get(actor.id ?? "")) && harms.some(({ uuid }) => uuid === actor.uuid),
  );
  if (early.length) return early.flatMap(writesOf);
  const writes = baseActorsFirst(characters, writesOf);
  return [...writes, ...lostStrikeWrites(eventId)];
}
