// What a choice of activity is likely to bring, in words, from what this user may know.
import { ownViewOf } from "../../data/actor/appearance";
import type { ArtifactModel } from "../../data/item/artifact";
import { tierOf } from "../../data/item/artifact-workshop";
import { counted, percent, t } from "../../host/i18n";
import { assistantDice, MAX_ASSISTANTS } from "../../rules/crafting/workshop";
import { joinedBy } from "../../rules/crafting/workshop-changes";
import { activityRules, isCrafting, recoveryOf, worstAfter } from "../../rules/downtime/activities";
import { forecastStretch, type StretchForecast } from "../../rules/downtime/forecast";
import type { Wound } from "../../rules/health/wounds";
import { range, sum } from "../../rules/numbers";
import { seesFiguresIn } from "../../services/band/band";
import { diceWords } from "../../services/crafting/quantity-text";
import { inWeeks } from "../../services/crafting/roll-terms";
import { originalWarning } from "../../services/crafting/sources";
import { ailmentOf, harmWords, withFelledResting, type Ailment } from "../../services/downtime/ailments";
import { pursuitOf } from "../../services/downtime/pursuits";
import {
  isCrafted,
  labourOn,
  lacksOf,
  scheduleWith,
  teamFor,
  whyStuck,
  type Assignment,
} from "../../services/downtime/schedule";
import { weeksLeftTo, type BandWeeks } from "../../services/downtime/weeks";

/** What the outlooks of one window share. */
export interface PlanOffer extends BandWeeks {
  schedule: Assignment[];
  difficulty: number;
}

export interface PlanOutlook {
  text: string;
  /** What wastes some or all of the time, without stopping it from passing. */
  warning?: string;
  /** The chance of each way that construction may end, which is drawn as a bar. */
  chances?: Pick<StretchForecast, "complete"> & { ruin: number; unfinished: number };
}

/** Below this, a chance is not worth a clause of its own. */
const WORTH_SAYING = 0.005;

const previewSentences = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join(" ");

/** "Very Hurt heals to Hurt." `hasHealed` says whether any wound changes, since the worst may not. */
export function healingWords(from: Wound | null, to: Wound | null, hasHealed: boolean): string {
  if (!from) return "";
  const [before, after] = [from, to ?? from].map((wound) => t(`Outcome.${wound}`));
  if (!to) return from === "scratch" ? t("Downtime.Health.scratches") : t("Downtime.Health.whole", { from: before! });
  if (to !== from) return t("Downtime.Health.better", { from: before!, to: after! });
  return previewSentences(hasHealed && t("Downtime.Health.scratches"), t("Downtime.Health.same", { from: before! }));
}

function healthOutlook({ activity }: Assignment, { weeks }: PlanOffer, { health, harmedBy }: Ailment): string {
  const recovery = recoveryOf(health, activity, weeks);
  const healing = healingWords(worstAfter(health, null), worstAfter(health, recovery), !!recovery);
  return (
    previewSentences(harmWords(harmedBy), healing) || (activityRules(activity).rests ? t("Downtime.Health.unhurt") : "")
  );
}

function craftOutlook(project: ArtifactModel, maker: Actor, { schedule, weeks }: PlanOffer): PlanOutlook {
  const labour = labourOn(project, maker, schedule, weeks);
  const { rolls, designed, complete, botch, stall, progress } = forecastStretch(labour);
  const lacks = lacksOf(project, schedule);
  const warning = previewSentences(originalWarning(project), lacks && t("Downtime.Craft.lacks", { lacks }));
  const isBuilding = project.task === "construction";
  if (isBuilding && lacks) return { text: "", warning };
  const { goal, daysPerRoll } = labour.termsOf(project.task);
  const kept = labour.spareDays > 0 && t("Downtime.Craft.kept", { time: inWeeks(labour.spareDays) });
  if (!rolls && !complete)
    return { text: previewSentences(kept, t("Downtime.Craft.noRoll", { time: inWeeks(daysPerRoll) })), warning };
  const ruin = botch + stall;
  const text = previewSentences(
    kept,
    isBuilding ? counted("Downtime.Craft.rolls", rolls) : t("Downtime.Craft.designs", { chance: percent(designed) }),
    (isBuilding || !lacks) && t("Downtime.Craft.finishes", { chance: percent(complete) }),
    ruin >= WORTH_SAYING && t("Downtime.Craft.ruin", { chance: percent(ruin) }),
    isBuilding && complete < 0.5 && t("Downtime.Craft.reaches", { progress: Math.round(progress), goal }),
  );
  return {
    text,
    warning,
    ...(!lacks && { chances: { complete, ruin, unfinished: Math.max(0, 1 - complete - ruin) } }),
  };
}

/** How many more of this assistant's tier it would take to add a die, if there is room for that many. */
function moreNeeded({ actor }: Assignment, project: ArtifactModel, schedule: Assignment[]): number | undefined {
  const team = teamFor(project, schedule);
  const tier = tierOf(actor) ?? "mortal";
  const addsDie = (more: number): boolean =>
    assistantDice(joinedBy(team, new Array(more).fill(tier))) > assistantDice(team);
  return range(1, MAX_ASSISTANTS - sum(Object.values(team))).find(addsDie);
}

function helpWorth(
  assignment: Assignment,
  project: ArtifactModel,
  maker: Actor,
  { band, schedule, weeks }: PlanOffer,
): string {
  const without = scheduleWith(schedule, { ...assignment, project: null });
  const dice = assistantDice(teamFor(project, schedule)) - assistantDice(teamFor(project, without));
  if (!dice) {
    const more = moreNeeded(assignment, project, schedule);
    return more ? counted("Downtime.Assist.noDieYet", more) : t("Downtime.Assist.noDie");
  }
  const adds = t("Downtime.Assist.adds", { dice: diceWords(dice) });
  if (!seesFiguresIn(band, maker)) return adds;
  const [before, after] = [without, schedule].map((one) => forecastStretch(labourOn(project, maker, one, weeks)));
  const [from, to] = [percent(before!.complete), percent(after!.complete)];
  const gain = Math.round(after!.progress - before!.progress);
  const worth =
    from !== to && after!.complete >= WORTH_SAYING
      ? t("Downtime.Assist.raises", { from, to })
      : gain > 0 && counted("Downtime.Assist.gains", gain);
  return previewSentences(adds, worth);
}

function assistOutlook(assignment: Assignment, project: ArtifactModel, maker: Actor, offer: PlanOffer): PlanOutlook {
  const warning = isCrafted(project, offer.schedule) ? "" : t("Downtime.Assist.idle", { name: ownViewOf(maker).name });
  const text = previewSentences(
    helpWorth(assignment, project, maker, offer),
    project.task !== "construction" && t("Downtime.Assist.afterDesign"),
  );
  return { text, warning };
}

function activityOutlook(assignment: Assignment, offer: PlanOffer): PlanOutlook {
  const { actor, activity, project, trait } = assignment;
  const pursuit = pursuitOf(activity);
  if (pursuit) return { text: pursuit.outlook({ ...offer, actor, trait }) };
  if (activityRules(activity).isNarrated) return { text: t("Downtime.narrated") };
  const maker = project?.maker;
  if (!project || !maker || whyStuck(project, offer.schedule)) return { text: "" };
  return isCrafting(assignment)
    ? craftOutlook(project, maker, offer)
    : assistOutlook(assignment, project, maker, offer);
}

/** The assignment need not be the one in the schedule, so a choice can be looked at before it is made. */
export function outlookOf(chosen: Assignment, offer: PlanOffer): PlanOutlook {
  const weeks = weeksLeftTo(chosen.actor, offer);
  const spent = weeks < offer.weeks ? counted("Downtime.spentElsewhere", offer.weeks - weeks) : "";
  if (!weeks) return { text: spent };
  const schedule = withFelledResting(scheduleWith(offer.schedule, chosen), offer.newWeeks);
  const tried = { ...offer, weeks, schedule };
  const assignment = schedule.find(({ actor }) => actor === chosen.actor) ?? chosen;
  const outlook = activityOutlook(assignment, tried);
  const ailment = ailmentOf(assignment.actor, offer.newWeeks);
  const health = healthOutlook(assignment, tried, ailment);
  return {
    ...outlook,
    text: previewSentences(spent, outlook.text, health),
    warning: previewSentences(ailment.felling, assignment !== chosen && t("Downtime.restsInstead"), outlook.warning),
  };
}
