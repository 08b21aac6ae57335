// Buttons that open an artifact, or ask and answer the GM about it. Crafting and downtime both show them.
import type { ArtifactModel } from "../../data/item/artifact";
import { findDesign } from "../../data/item/find-designs";
import { refuse } from "../../host/refusal";
import { approve, askForApproval, turnBack } from "../../services/crafting/approval";
import { artifactAt } from "../../services/crafting/editing";
import { answerChange, withdrawChange } from "../../services/crafting/means-changes";
import type { Actions, ButtonAction } from "../shared/actions";
import { showSheet } from "../shared/detached";

export const onArtifact =
  (act: (artifact: ArtifactModel) => unknown): ButtonAction<unknown> =>
  (_subject, { uuid }) =>
    act(artifactAt(uuid));

/** A card outlives a gift, so this looks for the artifact or plans wherever they have gone. */
export const openProject: ButtonAction<unknown> = (_subject, { uuid = "" }) => {
  const { parent } = findDesign(uuid) ?? refuse("artifactGone");
  return parent.visible ? showSheet(parent) : refuse("notOwner", { name: parent.name });
};

export const APPROVAL_ACTIONS: Actions<unknown> = {
  openProject,
  askApproval: onArtifact(askForApproval),
  withdrawProject: onArtifact((artifact) => turnBack(artifact, "withdrawn")),
  approveProject: onArtifact((artifact) => approve(artifact)),
  declineProject: onArtifact((artifact) => turnBack(artifact, "declined")),
  approveChange: onArtifact((artifact) => answerChange(artifact, "granted")),
  declineChange: onArtifact((artifact) => answerChange(artifact, "declined")),
  withdrawChange: onArtifact(withdrawChange),
};
