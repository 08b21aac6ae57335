// What the end of a round, or a break from combat, does to the actors.
import { actorsInPlay } from "../../host/actors-in-play";
import { pauseEffects, type Being, type Ending } from "../../rules/battle/time";
import { eventEffects, withEvents, type NewEvents } from "../../rules/conditions/log";
import type { Effect } from "../../rules/history/effects";
import { suffererOf } from "../conditions/harm";
import { actorAt } from "../health/actor-step";
import { stancesOf } from "../history/statuses";

export const EVERYTHING: Ending = { round: true, endurance: true };
export const NOTHING: Ending = { round: false, endurance: false };

const beingOf = (actor: Actor): Being => ({
  ...suffererOf(actor),
  stances: stancesOf(actor),
  round: actor.system.round,
});

/** A break for one actor, after these events, such as their care. `key` names the break in their log. */
export function breakEffects(actor: Actor, key: string, first: NewEvents = {}, ending = EVERYTHING): Effect[] {
  const [uuid, being] = [actor.uuid ?? "", beingOf(actor)];
  const after = Object.keys(first).length ? { ...being, ...withEvents(being, first) } : being;
  return [...eventEffects(uuid, being, first), ...pauseEffects(uuid, after, "break", `break-${key}`, ending)];
}

/** Care for someone who has Scratches. An unlinked token also shows its base actor's care, so its own has another key. */
export const careFor = ({ system, isToken }: Actor, key: string): NewEvents =>
  system.health.wounds.scratch ? { [`care-${key}${isToken ? "-token" : ""}`]: { kind: "care" } } : {};

/** The end of a round for everyone in play. `fighters` are those whom the same step has changed already, by uuid. */
export function roundEndEffects(
  key: string,
  endingOf: (actor: Actor) => Ending,
  fighters: Record<string, Being> = {},
): Effect[] {
  const actors = new Set([...actorsInPlay(), ...Object.keys(fighters).map(actorAt)]);
  return [...actors].flatMap((actor) => {
    const uuid = actor.uuid ?? "";
    return pauseEffects(uuid, fighters[uuid] ?? beingOf(actor), "round", `round-${key}`, endingOf(actor));
  });
}
