// Reads the numbers of a project's rolls from its documents and the settings.
import { traitOf } from "../../data/actor/traits";
import type { ArtifactModel } from "../../data/item/artifact";
import { setting } from "../../data/settings";
import { counted, listWords, t } from "../../host/i18n";
import { STAGES } from "../../rules/crafting/design";
import type { Task } from "../../rules/crafting/project";
import { taskTerms, type TaskTerms, type WorkSetup } from "../../rules/crafting/terms";
import {
  assistantDice,
  requiredComponents,
  type Assistants,
  type Calendar,
  type Workshop,
} from "../../rules/crafting/workshop";
import { tabulate } from "../../rules/numbers";
import { hasSwitch, modifierTotal } from "../../rules/rolls/modifiers";
import { specialtyDiceOn } from "./specialties";

export type { TaskTerms };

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
export function setupOf(artifact: ArtifactModel, maker: Actor, changes: Partial<Means> = {}): WorkSetup {
  const { rating, ticks, design } = artifact;
  const { workshop = artifact.workshop, assistants = artifact.team } = changes;
  const { modifiers } = maker.system;
  return {
    rating,
    workshop,
    components: changes.components ?? Math.max(artifact.allComponents, requiredComponents(rating)),
    assistantDice: assistantDice(assistants),
    takeApart: design.takeApart,
    intelligence: traitOf(maker, "intelligence").level,
    skills: tabulate(STAGES, (skill) => traitOf(maker, skill).level),
    specialties: tabulate(STAGES, (skill) => specialtyDiceOn(artifact, maker, skill)),
    specialtyIsFree: hasSwitch(modifiers, "specialtySuccesses", ticks),
    abilityDice: modifierTotal(modifiers, "craftingDice", ticks),
    countAll: setting("countAllSuccesses"),
    calendar: calendar(),
  };
}

/** Assistants help only construction, so a team that is too large does not hold up the design. */
export const termsFor = (artifact: ArtifactModel, maker: Actor, task: Task, changes: Partial<Means> = {}): TaskTerms =>
  taskTerms(setupOf(artifact, maker, task === "construction" ? changes : { assistants: {} }), task);
