// What the end of a round, or a break from combat, writes to the actors.
import type { Write } from "../../host/commands/command";
import { hasEnduranceToEnd } from "../../rules/battle/time";
import type { Ending, Pause } from "../../rules/battle/time";
import { STANCES } from "../../rules/exchange/attack";
import { tabulate } from "../../rules/numbers";
import { lostStrikeWrites } from "../exchange/card";
import { newEvent } from "../health/events";
import { safeTogether, statusWrites, woundIcons } from "../health/statuses";

export const EVERYTHING: Ending = { round: true, endurance: true };
export const NOTHING: Ending = { round: false, endurance: false };

const NO_STANCES = tabulate(STANCES, () => false);

function writesFor(actor: Actor, kind: Pause, eventId: string, ending: Ending): Write[] {
  const { health, round, log } = actor.system;
  const isLogged = ending.endurance && hasEnduranceToEnd(kind, health) && !log[eventId];
  const isSpent = ending.round && (round.defended || round.guard);
  const system = {
    ...(isLogged && { log: { [eventId]: newEvent(actor, { kind }) } }),
    ...(isSpent && { round: { defended: false, defenses: [], guard: false } }),
  };
  const updates: Write[] = isLogged || isSpent ? [() => actor.update({ system })] : [];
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
): Write[] {
  const writesOf = (actor: Actor): Write[] =>
    actor.system.health ? writesFor(actor, kind, eventId, endingOf(actor)) : [];
  return [...baseActorsFirst(actors, writesOf), ...lostStrikeWrites(eventId)];
}
