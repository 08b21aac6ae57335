// Buttons that act on the artifact named by the nearest `data-uuid`, on a sheet, a list or a card.
import type { ArtifactModel } from "../../data/item/artifact";
import { findDesign } from "../../data/item/find-designs";
import { t } from "../../host/i18n";
import { refuse, requireGM } from "../../host/refusal";
import { liveEvents } from "../../rules/crafting/project";
import { advanceClock, startAgain, undoWork } from "../../services/crafting/amendments";
import { worldBotchTable } from "../../services/crafting/botch-table";
import { artifactAt } from "../../services/crafting/editing";
import { designProspect, prospectOf } from "../../services/crafting/forecast";
import { calendar } from "../../services/crafting/roll-terms";
import { knownProject } from "../../services/crafting/secrets";
import { originalWarning } from "../../services/crafting/sources";
import { MAX_ROLLS, work } from "../../services/crafting/work";
import { lastRollToUndo, plansUuid } from "../../services/crafting/work-effects";
import { undoAsking } from "../history/undo-dialog";
import { APPROVAL_ACTIONS, onArtifact } from "../item/artifact-actions";
import type { Actions } from "../shared/actions";
import { showSheet } from "../shared/detached";
import { confirmThen } from "../shared/form-dialog";
import { askAdjustment, askWeeks } from "./dialogs";
import { roughTime } from "./planning-view";

export const editBotchTable = async (): Promise<unknown> => showSheet(await worldBotchTable());

function workOnce(artifact: ArtifactModel): Promise<unknown> {
  const warning = originalWarning(artifact);
  return warning ? confirmThen(t("Craft.takeItApart"), warning, () => work(artifact)) : work(artifact);
}

/** How long the design or the construction is likely to take from here, or "" if it will never end well. */
function likelyTime(artifact: ArtifactModel): string {
  const { maker, task } = artifact;
  if (!maker) return "";
  const project = knownProject(artifact);
  const days =
    task === "construction"
      ? prospectOf(artifact, maker, project).days
      : (designProspect(artifact, maker, project)?.weeks ?? 0) * calendar().week;
  return days ? t("Craft.likelyTime", { time: roughTime(days) }) : "";
}

function workUntilDone(artifact: ArtifactModel): Promise<unknown> {
  const warning = [likelyTime(artifact), t("Craft.untilDoneWarning", { max: MAX_ROLLS }), originalWarning(artifact)];
  return confirmThen(t("Craft.untilDone"), warning.filter(Boolean).join(" "), () => work(artifact, MAX_ROLLS));
}

/** What undoing the last event would take away besides progress, or "". */
function undoWarning(artifact: ArtifactModel): string {
  const [, last] = liveEvents(artifact.log).at(-1) ?? [];
  if (last?.ending !== "passed" && last?.ending !== "botch") return "";
  if (last.task === "construction") return t("Craft.undoEndingWarning");
  const plans = findDesign(plansUuid(artifact, last.step));
  return plans ? t("Craft.undoWarning", { name: plans.parent.name }) : "";
}

function undoLast(artifact: ArtifactModel): Promise<unknown> {
  requireGM();
  const { revision } = artifact;
  const undo = (): Promise<void> => {
    const now = artifactAt(artifact.parent.uuid);
    return now.revision === revision ? undoWork(now) : refuse("workMovedOn");
  };
  return undoAsking(t("Craft.undo"), lastRollToUndo(artifact), undo, undoWarning(artifact));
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
