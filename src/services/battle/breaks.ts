// A break from combat: for one actor, with or without rest or care; for a fight that has ended; or for everyone.
import { publicName } from "../../data/actor/appearance";
import { isBattle } from "../../data/combat/flags";
import { combatsWith, currentFights } from "../../data/combat/running-combats";
import { furthestMoment } from "../../data/history/lived";
import type { OutcomeAtEnd } from "../../data/message/battle-end";
import { setting } from "../../data/settings";
import { actorsInPlay } from "../../host/actors-in-play";
import { counted, t } from "../../host/i18n";
import { refuseIf } from "../../host/refusal";
import { findActor, isCharacter } from "../../host/system";
import { endingFor, type Fight } from "../../rules/battle/time";
import type { NewEvents } from "../../rules/conditions/log";
import { MAX_WEEKS } from "../../rules/downtime/activities";
import { requireCounts, requireIntegers } from "../../rules/errors";
import { REST_LEVELS } from "../../rules/health/health";
import { LIVED_BY_ALL, livedPath } from "../../rules/history/days";
import { effectOn, markOf, type Effect } from "../../rules/history/effects";
import { WORLD } from "../../rules/history/sketch";
import { daysLivedBy, maintenanceEffects, secondsIn } from "../conditions/days";
import { withHarmCard } from "../conditions/harm";
import { closeLostStrikes } from "../exchange/strike-steps";
import { defineActorStep } from "../health/actor-step";
import { requireLiving } from "../health/wounds";
import { defineStep, stepWords, type Decision } from "../history/steps";
import { requireControl } from "../rolls/rolls";
import { breakEffects } from "./pauses";

/** A player's break in the middle of a fight would give back their moves and end what ails them. */
export const whyNoRespite = (actor: Actor, user: User = game.user): string | null =>
  !user.isGM && combatsWith(actor).length ? t("Refusal.inBattle", { name: publicName(actor) }) : null;

/** The weeks are lived first, so that a condition does its harm before the rest heals it. */
function restStep(actor: Actor, weeks: number, id: string): Omit<Decision, "summary"> {
  requireCounts({ weeks }, 1);
  requireLiving(actor);
  const to = furthestMoment(actor) + secondsIn(weeks * setting("weekDays"));
  const events: NewEvents = {
    ...daysLivedBy(actor, to, id).events,
    [id]: { kind: "heal", amount: weeks * REST_LEVELS },
  };
  const moment = actor.pack ? [] : [effectOn("moment", WORLD, livedPath(actor.uuid ?? ""), to)];
  const effects = [...breakEffects(actor, id, events), ...maintenanceEffects(actor, to), ...moment];
  return { ...withHarmCard(effects), reads: [markOf(WORLD, LIVED_BY_ALL)] };
}

const requestRespite = defineActorStep<{ weeks?: number; isCare?: boolean }>("takeBreak", {
  once: ["break", "care", "heal"],
  // Only a GM can move a character's days on.
  isOwners: ({ weeks }) => !weeks,
  decide(actor, { weeks, isCare }, { id, user }) {
    refuseIf(whyNoRespite(actor, user));
    const name = publicName(actor);
    if (weeks)
      return {
        summary: stepWords("rest", { name, time: counted("Craft.Time.week", weeks) }),
        ...restStep(actor, weeks, id),
      };
    const effects = breakEffects(actor, id, isCare ? { [id]: { kind: "care" } } : {});
    return { summary: stepWords(isCare ? "care" : "takeBreak", { name }), effects };
  },
  onDone: closeLostStrikes,
});

/** Each week of rest is a week lived, lowers every wound one level, and is a break from combat. */
export async function rest(actor: Actor, weeks = 1): Promise<void> {
  requireControl(actor);
  requireIntegers({ weeks }, 1, MAX_WEEKS);
  requireLiving(actor);
  refuseIf(whyNoRespite(actor));
  await requestRespite(actor, { weeks });
}

/** Care after a fight clears the Scratches, and is a break from combat. */
export async function care(actor: Actor): Promise<void> {
  await requestRespite(actor, { isCare: true });
}

const requestBreakForAll = defineStep<void>("breakForAll", {
  subject: () => "break",
  decide: (_payload, { id }) => ({
    summary: stepWords("breakForAll"),
    effects: actorsInPlay().flatMap((actor) => breakEffects(actor, id)),
    isPublic: true,
  }),
  onDone: closeLostStrikes,
});

/** A break from combat for one actor, or by the GM for everyone. */
export async function takeBreak(actor?: Actor): Promise<void> {
  await (actor ? requestRespite(actor, {}) : requestBreakForAll());
}

export const isInAnotherBattle = (actor: Actor, fightId: string | null): boolean =>
  combatsWith(actor).some((combat) => combat.id !== fightId && isBattle(combat));

/** The break of those who are done with this fight, after the events that `first` gives. One who fights on gets none. */
export function fightEndEffects(
  fight: Fight,
  fighters: string[],
  key: string,
  first?: (actor: Actor) => NewEvents,
): Effect[] {
  const fights = currentFights();
  return [...new Set(fighters)]
    .map(findActor)
    .filter(isCharacter)
    .flatMap((actor) => {
      const others = fights.listing(actor.uuid ?? "").filter(({ id }) => id !== fight.id);
      const ending = endingFor(fight.id, [fight, ...others], actor.system.health);
      return isInAnotherBattle(actor, fight.id) ? [] : breakEffects(actor, key, first?.(actor), ending);
    });
}

interface FightEnd {
  fight: Fight;
  fighters: string[];
  /** How a battle stood as it was deleted, for the chronicle. */
  ending?: OutcomeAtEnd;
}

/** Gives a break to those who were in a combat that has been deleted, or who were taken off its tracker. */
export const endFight = defineStep<FightEnd>("endFight", {
  subject: ({ fight, fighters }) => `${fight.id} end ${fighters}`,
  decide: ({ fight, fighters, ending }, { id }) => ({
    summary: stepWords("endFight"),
    effects: fightEndEffects(fight, fighters, id),
    details: ending && { ending },
  }),
  onDone: closeLostStrikes,
});
