import { unclockedDays } from "../../services/crafting/amendments";
import {
  assistantProblems,
  awaitsApproval,
  currentStep,
  needsOf,
  ratingProblems,
  whyEnded,
  whyCannotWork,
} from "../../services/crafting/needs";
import type { Needs, Step } from "../../services/crafting/needs";
import { hiddenFlaws, knownProject } from "../../services/crafting/secrets";
import { duration, termsFor } from "../../services/crafting/terms";
import type { TaskTerms } from "../../services/crafting/terms";
import type { ArtifactModel } from "../../data/item/artifact";
import { t } from "../../host/i18n";
import { isWaiting } from "../../host/commands/requests";
import type { Cost } from "../../rules/crafting/cost";
import type { Project } from "../../rules/crafting/project";

/** A project as this user may know it. */
export interface Outline {
  artifact: ArtifactModel;
  project: Project;
  needs: Needs;
  step: Step | null;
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

/** "5 motes, 1 Willpower". */
export const costWords = (cost: Cost): string =>
  (["motes", "willpower", "health"] as const)
    .filter((kind) => cost[kind])
    .map((kind) =>
      kind === "motes" && cost.motes === 1 ? t("Craft.Cost.oneMote") : t(`Craft.Cost.${kind}`, { count: cost[kind] }),
    )
    .join(", ") || t("Craft.Cost.nothing");

/** One line's worth: for the foot of the sheet, and for lists of projects. */
export function summaryOf({ artifact, project, needs, step, terms }: Outline): object {
  const { parent, rating, status, task, approval, isMade, isUnderWay } = artifact;
  const unapproved = awaitsApproval(artifact);
  const unclocked = game.user.isGM ? unclockedDays(artifact) : 0;
  return {
    uuid: parent.uuid,
    id: parent.id,
    item: parent,
    rating,
    isUnderWay,
    status: t(`Craft.Status.${status}`),
    doing: whyEnded(artifact) ?? t(`Craft.Task.${task}`),
    failed: status === "failed",
    total: isUnderWay && terms && { ...project.tasks[task], goal: terms.goal },
    perRoll: terms && duration(terms.daysPerRoll),
    spent: project.days && duration(project.days),
    unclocked: unclocked && duration(unclocked),
    needs: step ? needs[step] : [],
    whyNot: whyCannotWork(artifact, game.user, needs),
    mustAsk: unapproved && approval === "draft" && !game.user.isGM,
    unapproved,
    asked: approval === "asked",
    waiting: isWaiting(artifact.subject),
    dormant: isMade && artifact.dormant,
    isGM: game.user.isGM,
    hiddenFlaws: Object.keys(hiddenFlaws(artifact)).length,
  };
}
