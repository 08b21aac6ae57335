import { speakerOf } from "../../data/actor/appearance";
import type { ArtifactModel } from "../../data/item/artifact";
import { ApprovalCardModel } from "../../data/message/approval";
import { gmIds } from "../../host/generation";
import { signed, t } from "../../host/i18n";
import { refuseIf, requireGM, requireOwner } from "../../host/refusal";
import { featurePoints, suggestedBonus } from "../../rules/crafting/rating";
import { ratingProblems } from "./needs";

/** What every crafting card says of its artifact. */
export function cardAbout({ parent, rating, maker }: ArtifactModel): { speaker: object; about: object } {
  const { uuid, name, img } = parent;
  return { speaker: maker ? speakerOf(maker) : {}, about: { uuid, name, img, rating } };
}

/** All that approval fixes, besides Power and Usefulness. */
function termsOfApproval({ form, modifier, armour, power, features, modifiers }: ArtifactModel): string[] {
  const bonus = {
    form: t(`Craft.Form.${form}`),
    bonus: signed(form === "weapon" ? modifier : armour),
    guide: signed(suggestedBonus(power)),
  };
  return [
    ...(form === "wonder" ? [] : [t("Craft.formBonus", bonus)]),
    ...Object.values(features).map((row) => `${row.name} ${signed(featurePoints(row, power))} ${row.detail}`.trim()),
    ...Object.values(modifiers).map(
      ({ target, trait, value }) => `${target === "trait" ? trait : t(`ModifierTarget.${target}`)} ${signed(value)}`,
    ),
  ];
}

/** The project is fixed while the GM considers it, so that what is approved is what the card says. */
export async function askForApproval(artifact: ArtifactModel): Promise<void> {
  requireOwner(artifact.parent);
  refuseIf(ratingProblems(artifact)[0]);
  if (artifact.approval !== "draft") return;
  const { power, usefulness } = artifact;
  const { speaker, about } = cardAbout(artifact);

  const system = { ...about, power, usefulness, features: termsOfApproval(artifact).join("; ") };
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
