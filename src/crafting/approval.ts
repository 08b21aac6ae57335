import { speakerOf } from "../data/actor/party";
import type { ArtifactModel } from "../data/crafting/artifact";
import { ApprovalCardModel } from "../data/crafting/cards";
import { gmIds } from "../host/generation";
import { refuseIf, requireGM, requireOwner } from "../host/refusal";
import { ratingProblems } from "./needs";

/** What every crafting card says of its artifact. */
export function cardAbout({ parent, rating, maker }: ArtifactModel): { speaker: object; about: object } {
  const { uuid, name, img } = parent;
  return { speaker: maker ? speakerOf(maker) : {}, about: { uuid, name, img, rating } };
}

/** The project is fixed while the GM considers it, so that what is approved is what the card says. */
export async function askForApproval(artifact: ArtifactModel): Promise<void> {
  requireOwner(artifact.parent);
  refuseIf(ratingProblems(artifact)[0]);
  if (artifact.approval !== "draft") return;
  const { power, usefulness } = artifact;
  const { speaker, about } = cardAbout(artifact);
  const features = Object.values(artifact.features).map(({ name }) => name);
  const system = { ...about, power, usefulness, features: features.join(", ") };
  const _id = foundry.utils.randomID();
  if (!(await artifact.parent.update({ system: { approval: "asked", approvalCard: _id } }))) return;
  await ChatMessage.create({ _id, type: "approval", speaker, whisper: gmIds(), system }, { keepId: true });
}

type Verdict = Exclude<ApprovalCardModel["verdict"], "asked">;

export async function markApprovalCard({ approvalCard }: ArtifactModel, verdict: Verdict): Promise<void> {
  const card = game.messages.get(approvalCard);
  const mayWrite = game.user.isGM || card?.isAuthor;
  if (mayWrite && card?.system instanceof ApprovalCardModel && card.system.verdict === "asked") {
    await card.update({ system: { verdict } });
  }
}

/** The GM grants or declines. An owner can withdraw, to edit the project again. */
export async function decideApproval(artifact: ArtifactModel, verdict: Verdict): Promise<void> {
  if (verdict === "withdrawn") requireOwner(artifact.parent);
  else requireGM();
  if (verdict === "granted") refuseIf(ratingProblems(artifact)[0]);
  await artifact.parent.update({ system: { approval: verdict === "granted" ? "granted" : "draft" } });
  await markApprovalCard(artifact, verdict);
}
