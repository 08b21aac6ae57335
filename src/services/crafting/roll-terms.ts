// The numbers of a project's rolls. Real rolls and forecasts both take them from here.
import { traitOf } from "../../data/actor/traits";
import type { ArtifactModel } from "../../data/item/artifact";
import { setting } from "../../data/settings";
import { counted, listWords, t } from "../../host/i18n";
import { designTerms, type Stage } from "../../rules/crafting/design";
import { craftingPool } from "../../rules/crafting/dice";
import type { Task } from "../../rules/crafting/project";
import type { RollTerms } from "../../rules/crafting/rolls";
import {
  assistantDice,
  constructionTerms,
  requiredComponents,
  type Assistants,
  type Calendar,
  type Workshop,
} from "../../rules/crafting/workshop";
import { hasSwitch, modifierTotal } from "../../rules/rolls/modifiers";
import type { Term } from "../../rules/rolls/rolls";

export interface TaskTerms extends RollTerms {
  skill: Stage;
  /** The dice, term by term. */
  terms: Term[];
}

/** What can change between construction rolls. */
export interface Means {
  workshop: Workshop;
  assistants: Assistants;
  components: number;
}

export const calendar = (): Calendar => ({
  week: setting("weekDays"),
  month: setting("monthDays"),
  season: setting("seasonDays"),
});

type Unit = keyof Calendar | "day";

/** "1 season, 2 weeks". */
export function duration(days: number, units: readonly Unit[] = ["week", "month", "season", "day"]): string {
  let left = Math.round(days);
  const lengths = { ...calendar(), day: 1 };
  const longestFirst = units.toSorted((a, b) => lengths[b] - lengths[a]);
  const parts = longestFirst.flatMap((unit) => {
    const length = lengths[unit];
    const count = Math.floor(left / length);
    left %= length;
    return count ? [counted(`Craft.Time.${unit}`, count)] : [];
  });
  return listWords(parts) || t("Craft.noTime");
}

/** "14 weeks", for a time that is weighed against the weeks of a downtime. */
export const inWeeks = (days: number): string => duration(days, ["week", "day"]);

/** A forecast passes `changes` to try other means. Components that are still missing are counted as if found. */
export function termsFor(artifact: ArtifactModel, maker: Actor, task: Task, changes: Partial<Means> = {}): TaskTerms {
  const { rating, ticks, design } = artifact;
  const { workshop = artifact.workshop, assistants = artifact.team } = changes;
  const components = changes.components ?? Math.max(artifact.allComponents, requiredComponents(rating));
  const building = task === "construction";
  const skill = building ? "crafts" : task === "copy" ? "occult" : task;
  const { modifiers } = maker.system;
  const pool = craftingPool({
    intelligence: traitOf(maker, "intelligence").level,
    skill: traitOf(maker, skill).level,
    specialty: skill === "crafts" ? artifact.specialty : 0,
    specialtyIsFree: hasSwitch(modifiers, "specialtySuccesses", ticks),
    assistants: building ? assistantDice(assistants) : 0,
    abilities: modifierTotal(modifiers, "craftingDice", ticks),
  });
  const shared = { rating, calendar: calendar() };
  const route = task === "copy" ? "copy" : "scratch";
  const against = building
    ? constructionTerms({ ...shared, workshop, components })
    : { ...designTerms({ ...shared, route, takeApart: design.takeApart }), freeSuccesses: 0 };
  const freeSuccesses = pool.freeSuccesses + against.freeSuccesses;
  return { ...pool, ...against, freeSuccesses, task, skill, countAll: setting("countAllSuccesses") };
}
