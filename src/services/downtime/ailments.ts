// What conditions do to someone over a stretch of downtime. Their harm comes first, and the rest heals it.
import { ownViewOf } from "../../data/actor/appearance";
import { daySeconds, worldTime } from "../../host/calendar";
import { t } from "../../host/i18n";
import { passDays } from "../../rules/conditions/harm";
import { withEvents } from "../../rules/exchange/fighter";
import type { NewEvents } from "../../rules/exchange/fighter";
import type { Health } from "../../rules/health/health";
import { sparingTheDead } from "../conditions/harm";
import { calendar } from "../crafting/roll-terms";
import type { Assignment } from "./schedule";

export const timeAfter = (weeks: number): number => worldTime() + weeks * calendar().week * daySeconds();

export interface Ailment {
  events: NewEvents;
  /** With that harm, and before any healing. */
  health: Health;
  /** The names of the conditions that do harm. */
  harmedBy: string[];
  /** A warning that they would be felled, or "". */
  felling: string;
}

export function ailmentOf(actor: Actor, weeks: number): Ailment {
  const passed = passDays(actor.system, {
    now: timeAfter(weeks),
    day: daySeconds(),
    holdsFelling: false,
  });
  const events = sparingTheDead(actor, passed.events);
  const harms = Object.values(events).filter(({ kind }) => kind === "wound");
  return {
    events,
    health: withEvents(actor.system, events).health,
    harmedBy: [...new Set(harms.map(({ note = "" }) => note))],
    felling:
      passed.felledBy && harms.length
        ? t("Condition.wouldFell", { condition: passed.felledBy, name: ownViewOf(actor).name })
        : "",
  };
}

/** A warning for each member whom these weeks would fell, or "". */
export const fellingsIn = (schedule: Assignment[], weeks: number): string =>
  schedule.flatMap(({ actor }) => ailmentOf(actor, weeks).felling || []).join(" ");

export const harmWords = (harmedBy: string[]): string =>
  harmedBy.length ? t("Downtime.Health.harmed", { conditions: harmedBy.join(", ") }) : "";
