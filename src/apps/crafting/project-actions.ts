// Buttons that act on the artifact named by the nearest `data-uuid`, on a sheet, a list or a card.
import { advanceClock, startAgain, undoWork } from "../../services/crafting/amendments";
import { worldBotchTable } from "../../services/crafting/botch-table";
import { designProspect, prospectOf } from "../../services/crafting/forecast";
import { plansDrawnBy } from "../../services/crafting/find-designs";
import { knownProject } from "../../services/crafting/secrets";
import { originalOf } from "../../services/crafting/sources";
import { artifactAt } from "../../services/crafting/step";
import { calendar } from "../../services/crafting/roll-terms";
import { MAX_ROLLS, work } from "../../services/crafting/work";
import type { ArtifactModel } from "../../data/item/artifact";
import { counted, t } from "../../host/i18n";
import { refuse, requireGM } from "../../host/refusal";
import { liveEvents } from "../../rules/crafting/project";
import { APPROVAL_ACTIONS, onArtifact } from "../item/artifact-actions";
import type { Actions } from "../shared/actions";
import { confirmThen } from "../shared/form-dialog";
import { askAdjustment, askWeeks } from "./dialogs";
import { showSheet } from "../shared/detached";

export const editBotchTable = async (): Promise<unknown> => showSheet(await worldBotchTable());

/** A warning if the next roll will destroy the original, or "". */
function originalWarning(artifact: ArtifactModel): string {
  const original = artifact.task === "copy" && artifact.design.takeApart ? originalOf(artifact) : null;
  return original?.isMade ? t("Craft.destroys", { name: original.parent.name }) : "";
}

function workOnce(artifact: ArtifactModel): Promise<unknown> {
  const warning = originalWarning(artifact);
  return warning ? confirmThen(t("Craft.takeItApart"), warning, () => work(artifact)) : work(artifact);
}

/** How long the design or the construction is likely to take from here, or "" if it will never end well. */
function likelyTime(artifact: ArtifactModel): string {
  const { maker, task } = artifact;
  if (!maker) return "";
  const project = knownProject(artifact);
  const weeks =
    task === "construction"
      ? (prospectOf(artifact, maker, project).days ?? 0) / calendar().week
      : designProspect(artifact, maker, project)?.weeks;
  return weeks ? t("Craft.likelyTime", { time: counted("Craft.Time.week", Math.max(1, Math.round(weeks))) }) : "";
}

function workUntilDone(artifact: ArtifactModel): Promise<unknown> {
  const warning = [likelyTime(artifact), t("Craft.untilDoneWarning", { max: MAX_ROLLS }), originalWarning(artifact)];
  return confirmThen(t("Craft.untilDone"), warning.filter(Boolean).join(" "), () => work(artifact, MAX_ROLLS));
}

/** What undoing the last event would take away besides progress, or "". */
function undoWarning({ log }: ArtifactModel): string {
  const [, last] = liveEvents(log).at(-1) ?? [];
  if (last?.ending !== "passed" && last?.ending !== "botch") return "";
  if (last.task === "construction") return t("Craft.undoEndingWarning");
  const [plans] = plansDrawnBy(last.step);
  return plans ? t("Craft.undoWarning", { name: plans.parent.name }) : "";
}

function undoLast(artifact: ArtifactModel): Promise<unknown> {
  requireGM();
  const { revision } = artifact;
  const warning = undoWarning(artifact);
  if (!warning) return undoWork(artifact);
  return confirmThen(t("Craft.undo"), warning, () => {
    const now = artifactAt(artifact.parent.uuid);
    return now.revision === revision ? undoWork(now) : refuse("workMovedOn");
  });
}

export const ARTIFACT_ACTIONS: Actions<unknown> = {
  ...APPROVAL_ACTIONS,
  work: onArtifact(workOnce),
  workWeeks: onArtifact((artifact) => askWeeks(artifact.parent.uuid, originalWarning(artifact))),
  workUntilDone: onArtifact(workUntilDone),
  undoWork: onArtifact(undoLast),
  adjustWork: (_subject, { uuid }) => askAdjustment(uuid),
  advanceClock: onArtifact(advanceClock),
  startAgain: (_subject, { uuid }) =>
    confirmThen(t("Craft.startAgain"), t("Craft.startAgainWarning"), () => startAgain(artifactAt(uuid))),
};
