// What conditions do to someone over a stretch of downtime. Their harm comes first, and the rest heals it.
import { ownViewOf } from "../../data/actor/appearance";
import { worldTime } from "../../host/calendar";
import { listWords, t } from "../../host/i18n";
import { withEvents, type NewEvents } from "../../rules/conditions/log";
import { activityRules } from "../../rules/downtime/activities";
import type { Health } from "../../rules/health/health";
import { daysLivedBy, secondsIn } from "../conditions/days";
import { calendar } from "../crafting/roll-terms";
import type { Assignment } from "./schedule";

export const timeAfter = (weeks: number): number => worldTime() + secondsIn(weeks * calendar().week);

export interface Ailment {
  events: NewEvents;
  /** With that harm, and before any healing. */
  health: Health;
  /** The names of the conditions that do harm. */
  harmedBy: string[];
  /** A warning that they would be felled, or "". */
  felling: string;
}

/** `weeks` are those that move the clock. */
export function ailmentOf(actor: Actor, weeks: number, key = ""): Ailment {
  const { events, felledBy } = daysLivedBy(actor, timeAfter(weeks), key, true);
  const harms = Object.values(events).filter(({ kind }) => kind === "wound");
  return {
    events,
    health: withEvents(actor.system, events).health,
    harmedBy: [...new Set(harms.map(({ note = "" }) => note))],
    felling: felledBy ? t("Condition.wouldFell", { condition: felledBy, name: ownViewOf(actor).name }) : "",
  };
}

/** A warning for each member whom these weeks would fell, or "". */
export const fellingsIn = (schedule: Assignment[], weeks: number): string =>
  schedule.flatMap(({ actor }) => ailmentOf(actor, weeks).felling || []).join(" ");

/** The harm of these weeks falls before their work, so whoever it fells rests instead. */
export const withFelledResting = (schedule: Assignment[], weeks: number): Assignment[] =>
  schedule.map((one) =>
    activityRules(one.activity).isStrenuous && ailmentOf(one.actor, weeks).felling
      ? { ...one, activity: "rest", project: null, trait: "", note: "" }
      : one,
  );

export const harmWords = (harmedBy: string[]): string =>
  harmedBy.length ? t("Downtime.Health.harmed", { conditions: listWords(harmedBy) }) : "";
