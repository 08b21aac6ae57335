import type { ArtifactModel } from "../../data/item/artifact";
import { isWaiting } from "../../host/commands/requests";
import { counted, t } from "../../host/i18n";
import { isAtGoal, type Project, type TaskStanding } from "../../rules/crafting/project";
import { isCrafting } from "../../rules/downtime/activities";
import { unclockedDays } from "../../services/crafting/amendments";
import { changeLines } from "../../services/crafting/means-changes";
import {
  assistantProblems,
  awaitsApproval,
  awaitsChange,
  currentStep,
  needsOf,
  ratingProblems,
  whyCannotWork,
  whyCrafterIsOut,
  whyEnded,
  type CraftingStep,
  type Needs,
} from "../../services/crafting/prerequisites";
import { duration, termsFor, type TaskTerms } from "../../services/crafting/roll-terms";
import { hiddenFlaws, knownProject } from "../../services/crafting/secrets";
import { memberBandOf } from "../../services/downtime/plans";
import { outlookView, type OutlookView } from "./planning-view";

/** A project as this user may know it. */
export interface Outline {
  artifact: ArtifactModel;
  project: Project;
  needs: Needs;
  step: CraftingStep | null;
  /** The crafter, if there is one and the project is sound enough for its rolls to have numbers. */
  maker: Actor | null;
  terms: TaskTerms | null;
}

export function outlineOf(artifact: ArtifactModel): Outline {
  const needs = needsOf(artifact);
  const isSound = !ratingProblems(artifact).length && !assistantProblems(artifact).length;
  const maker = isSound && !artifact.readyMade ? artifact.maker : null;
  const terms = maker && termsFor(artifact, maker, artifact.task);
  return { artifact, project: knownProject(artifact), needs, step: currentStep(artifact, needs), maker, terms };
}

/** A project in brief, for the foot of its sheet and for lists of projects. Times and reasons are worded, or "". */
export interface SummaryView {
  uuid: string | null;
  id: string | null;
  item: Item;
  rating: number;
  isUnderWay: boolean;
  status: string;
  /** The task under way, or how the work ended. */
  doing: string;
  failed: boolean;
  outlook: OutlookView | null;
  total: (TaskStanding & { goal: number }) | null;
  /** The task has its successes already, so Work ends it without a roll. */
  atGoal: boolean;
  perRoll: string;
  spent: string;
  /** The time worked that the world clock has not counted. Only a GM is shown it. */
  unclocked: string;
  needs: string[];
  whyNot: string;
  mustAsk: boolean;
  unapproved: boolean;
  asked: boolean;
  /** The change of workshop, assistants or components that waits for the GM. */
  change: string;
  /** A request for its next step is with the GM's client. */
  waiting: boolean;
  /** The downtime of its crafter's band, if they are a member of one. `time` is what is granted, or "". */
  downtime: { band: string | null; time: string; isPlanned: boolean } | null;
  /** The days left over toward its next roll. */
  spare: string;
  dormant: string;
  isGM: boolean;
  hiddenFlaws: number;
}

const timeOrBlank = (days: number | undefined): string => (days ? duration(days) : "");

function downtimeOf({ maker, parent, isUnderWay }: ArtifactModel): SummaryView["downtime"] {
  const band = isUnderWay ? memberBandOf(maker) : null;
  if (!band || !maker) return null;
  const { weeks } = band.system.downtime;
  const { plan } = maker.system;
  const time = weeks ? counted("Craft.Time.week", weeks) : "";
  return { band: band.uuid, time, isPlanned: isCrafting(plan) && plan.project === parent.uuid };
}

export function summaryOf({ artifact, project, needs, step, terms }: Outline): SummaryView {
  const { parent, rating, status, task, approval, isMade, isUnderWay, unheardMeans } = artifact;
  const unapproved = awaitsApproval(artifact);
  const total = isUnderWay && terms ? { ...project.tasks[task], goal: terms.goal } : null;
  return {
    uuid: parent.uuid,
    id: parent.id,
    item: parent,
    rating,
    isUnderWay,
    status: t(`Craft.Status.${status}`),
    doing: whyEnded(artifact) ?? t(`Craft.Task.${task}`),
    failed: status === "failed",
    outlook: outlookView(artifact),
    total,
    atGoal: !!total && !total.unknown && isAtGoal(total, total.goal),
    perRoll: timeOrBlank(terms?.daysPerRoll),
    spent: timeOrBlank(project.days),
    unclocked: game.user.isGM ? timeOrBlank(unclockedDays(artifact)) : "",
    needs: [whyCrafterIsOut(artifact), ...(step ? needs[step] : [])].filter(Boolean),
    whyNot: whyCannotWork(artifact, game.user, needs),
    mustAsk: unapproved && approval === "draft" && !game.user.isGM,
    unapproved,
    asked: approval === "asked",
    change: unheardMeans && awaitsChange(artifact) ? changeLines(artifact, unheardMeans).join("; ") : "",
    waiting: isWaiting(artifact.subject),
    downtime: downtimeOf(artifact),
    spare: isUnderWay ? timeOrBlank(artifact.downtime.spareDays) : "",
    dormant: isMade ? artifact.dormant : "",
    isGM: game.user.isGM,
    hiddenFlaws: Object.keys(hiddenFlaws(artifact)).length,
  };
}
