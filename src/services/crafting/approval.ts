import { speakerOf } from "../../data/actor/appearance";
import type { ArtifactModel } from "../../data/item/artifact";
import { ApprovalCardModel } from "../../data/message/approval";
import type { Write } from "../../host/commands/command";
import { cardIdFor } from "../../host/commands/request-model";
import { defineCommand } from "../../host/commands/requests";
import { gmIds } from "../../host/generation";
import { signed, t } from "../../host/i18n";
import { refuseIf, requireGM, requireOwner } from "../../host/refusal";
import { featurePoints, suggestedBonus } from "../../rules/crafting/rating";
import { ratingProblems } from "./needs";
import { artifactAt } from "./step";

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

function approvalCard(artifact: ArtifactModel, author: User): ChatMessage.CreateData {
  const { power, usefulness } = artifact;
  const { speaker, about } = cardAbout(artifact);
  const system = { ...about, power, usefulness, features: termsOfApproval(artifact).join("; ") };
  return { _id: artifact.approvalCard, type: "approval", author: author.id, speaker, whisper: gmIds(), system };
}

const requestApproval = defineCommand<ArtifactModel, string>("askForApproval", {
  subject: ({ parent }) => `${parent.uuid} approval`,
  prepare: ({ parent }) => parent.uuid ?? "",
  authorise: (uuid, user) => requireOwner(artifactAt(uuid).parent, user),
  commit(uuid, { id }) {
    const artifact = artifactAt(uuid);
    refuseIf(ratingProblems(artifact)[0]);
    if (artifact.approval !== "draft") return [];
    return [() => artifact.parent.update({ system: { approval: "asked", approvalCard: cardIdFor(id) } })];
  },
  isCommitted: (uuid, { id }) => artifactAt(uuid).approvalCard === cardIdFor(id),
  followUp(uuid, { id, user }) {
    if (game.messages.has(cardIdFor(id))) return [];
    return [() => ChatMessage.create(approvalCard(artifactAt(uuid), user), { keepId: true })];
  },
  worksWithoutGM: true,
});

/** Puts a project to the GM. It is fixed while they consider it, so that what is approved is what the card says. */
export async function askForApproval(artifact: ArtifactModel): Promise<void> {
  await requestApproval(artifact);
}

type Verdict = Exclude<ApprovalCardModel["verdict"], "asked">;

/** Marks the card that asked for approval, if it is still open and this user can write to it. */
export function verdictWrites({ approvalCard }: ArtifactModel, verdict: Verdict): Write[] {
  const card = game.messages.get(approvalCard);
  const isOpen = card?.system instanceof ApprovalCardModel && card.system.verdict === "asked";
  return isOpen && (game.user.isGM || card.isAuthor) ? [() => card.update({ system: { verdict } })] : [];
}

const requestVerdict = defineCommand<{ uuid: string; verdict: Verdict }, { uuid: string; verdict: Verdict }>(
  "decideApproval",
  {
    subject: ({ uuid, verdict }) => `${uuid} ${verdict}`,
    prepare: (decision) => decision,
    authorise({ uuid, verdict }, user) {
      const { parent, approval } = artifactAt(uuid);
      if (verdict === "withdrawn" && approval !== "granted") requireOwner(parent, user);
      else requireGM(user);
    },
    commit({ uuid, verdict }) {
      const artifact = artifactAt(uuid);
      if (verdict === "granted") refuseIf(ratingProblems(artifact)[0]);
      return [() => artifact.parent.update({ system: { approval: verdict === "granted" ? "granted" : "draft" } })];
    },
    followUp: ({ uuid, verdict }) => verdictWrites(artifactAt(uuid), verdict),
    worksWithoutGM: true,
  },
);

/** The GM grants or declines. An owner can withdraw, to edit the project again. */
export async function decideApproval({ parent }: ArtifactModel, verdict: Verdict): Promise<void> {
  await requestVerdict({ uuid: parent.uuid ?? "", verdict });
}
