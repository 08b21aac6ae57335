// Buttons that act on the artifact named by the nearest `data-uuid`, on a sheet, a list or a card.
import { advanceClock, startAgain, undoWork } from "../../services/crafting/amendments";
import { askForApproval, decideApproval } from "../../services/crafting/approval";
import { MAX_ROLLS, work } from "../../services/crafting/work";
import type { ArtifactModel } from "../../data/item/artifact";
import { t } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import type { Action, Actions } from "../shared/actions";
import { confirmThen } from "../shared/form-dialog";
import { artifactAt } from "../../services/crafting/step";
import { askAdjustment, askWeeks } from "./dialogs";

/** The second half of a double click is ignored: the first may already have been answered. */
const once =
  (act: (artifact: ArtifactModel) => unknown): Action<unknown> =>
  (_subject, { uuid }, { detail }) =>
    detail > 1 || act(artifactAt(uuid));

export const ARTIFACT_ACTIONS: Actions<unknown> = {
  openProject: once(({ parent }) =>
    parent.visible ? parent.sheet?.render(true) : refuse("notOwner", { name: parent.name }),
  ),
  work: once((artifact) => work(artifact)),
  workWeeks: (_subject, { uuid }) => askWeeks(uuid),
  workUntilDone: (_subject, { uuid }) =>
    confirmThen(t("Craft.untilDone"), t("Craft.untilDoneWarning", { max: MAX_ROLLS }), () =>
      work(artifactAt(uuid), MAX_ROLLS),
    ),
  askApproval: once(askForApproval),
  withdrawProject: once((artifact) => decideApproval(artifact, "withdrawn")),
  approveProject: once((artifact) => decideApproval(artifact, "granted")),
  declineProject: once((artifact) => decideApproval(artifact, "declined")),
  undoWork: once(undoWork),
  adjustWork: (_subject, { uuid }) => askAdjustment(uuid),
  advanceClock: once(advanceClock),
  startAgain: once(startAgain),
};
