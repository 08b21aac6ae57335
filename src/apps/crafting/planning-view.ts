// What an artifact's sheet and its approval card show of the whole project, and the crafter's specialties.
import type { ArtifactModel } from "../../data/item/artifact";
import { counted, percent, t } from "../../host/i18n";
import { STAGES } from "../../rules/crafting/design";
import { MAX_SPECIALTY } from "../../rules/crafting/dice";
import { designTasksLeft } from "../../rules/crafting/project";
import { skillFor } from "../../rules/crafting/terms";
import { POOR_ODDS, type WholeForecast } from "../../rules/crafting/whole-forecast";
import { requiredComponents } from "../../rules/crafting/workshop";
import { whyHeldUp, whyUnworkable, wholeForecastOf } from "../../services/crafting/outlook";
import { calendar } from "../../services/crafting/roll-terms";
import { knownProject } from "../../services/crafting/secrets";
import { isSpecialtyTicked, skillOf, specialtyOf, specialtyTick } from "../../services/crafting/specialties";

const YEAR_DAYS = 365;
/** The years from which a time is given in years, and in whole ones. A crafter with barely enough dice can pass the most. */
const YEARS_SHOWN = { least: 2, whole: 10, most: 100 };

/** "31 weeks", as downtime is granted, or for a long time "6.5 years". */
export function roughTime(days: number): string {
  const years = days / YEAR_DAYS;
  if (years > YEARS_SHOWN.most) return t("Planner.manyYears", { count: YEARS_SHOWN.most });
  if (years >= YEARS_SHOWN.least)
    return t("Planner.years", { count: +years.toFixed(years < YEARS_SHOWN.whole ? 1 : 0) });
  return counted("Craft.Time.week", Math.max(days ? 1 : 0, Math.round(days / calendar().week)));
}

export interface OutlookView {
  chance: string;
  /** These two may be "". */
  time: string;
  note: string;
  isPoor: boolean;
}

function timeWords({ finish, days, designDays }: WholeForecast): string {
  if (!finish) return "";
  const time = roughTime(days);
  return designDays
    ? t("Planner.timeWithDesign", { time, design: roughTime(designDays) })
    : t("Planner.time", { time });
}

/** Why there is no chance or no work, or else what the forecast takes for granted. */
function noteOn(artifact: ArtifactModel, maker: Actor, { finish, designDays }: WholeForecast): string {
  if (!finish) return whyUnworkable(artifact, maker) || t(`Planner.Stuck.${designDays < Infinity ? "pool" : "design"}`);
  const heldUp = whyHeldUp(artifact);
  if (heldUp) return heldUp;
  const lacking = requiredComponents(artifact.rating) - artifact.allComponents;
  const { unknown } = knownProject(artifact).tasks[artifact.task];
  return [lacking > 0 && counted("Planner.onceFound", lacking), unknown && t("Craft.leavesOutSecret")]
    .filter(Boolean)
    .join(" ");
}

/** Null once the work has ended. */
export function outlookView(artifact: ArtifactModel): OutlookView | null {
  const { maker, isUnderWay } = artifact;
  if (!isUnderWay) return null;
  if (!maker) return { chance: t("Planner.noChance"), time: "", note: t("Planner.noCrafter"), isPoor: false };
  const forecast = wholeForecastOf(artifact, maker);
  return {
    chance: t("Planner.chance", { chance: percent(forecast.finish) }),
    time: timeWords(forecast),
    note: noteOn(artifact, maker, forecast),
    isPoor: forecast.finish < POOR_ODDS,
  };
}

interface SpecialtyView {
  skill: string;
  tick: string;
  isTicked: boolean;
  dice: number;
  max: number;
  /** The uuid of the skill, if this user can change it. */
  edits: string | null;
}

/** A row for Crafts, and one for each other specialty that the rest of the design rolls. */
function specialtyViews(artifact: ArtifactModel, maker: Actor): SpecialtyView[] {
  const rolled = designTasksLeft(artifact.project, artifact.design).map(skillFor);
  return STAGES.filter((skill) => skill === "crafts" || (rolled.includes(skill) && specialtyOf(artifact, maker, skill)))
    .toReversed()
    .map((skill) => {
      const item = skillOf(maker, skill)?.parent;
      return {
        skill: t(`Craft.Skill.${skill}`),
        tick: specialtyTick(skill),
        isTicked: isSpecialtyTicked(artifact, skill),
        dice: specialtyOf(artifact, maker, skill),
        max: MAX_SPECIALTY,
        edits: item?.isOwner ? item.uuid : null,
      };
    });
}

export interface PlanningView {
  head: (OutlookView & { canPlan: boolean }) | null;
  specialties: SpecialtyView[];
}

export function planningView(artifact: ArtifactModel): PlanningView {
  const { parent, maker } = artifact;
  const outlook = parent.limited ? null : outlookView(artifact);
  return {
    head: outlook && { ...outlook, canPlan: !!maker && parent.isOwner && !parent.pack },
    specialties: maker ? specialtyViews(artifact, maker) : [],
  };
}
