import { speakerOf } from "../../data/actor/appearance";
import type { ArtifactModel } from "../../data/item/artifact";
import { openAsk, type AskCardModel } from "../../data/message/ask";
import type { Write } from "../../host/commands/command";
import { defineCommand } from "../../host/commands/requests";
import { cardIdFor } from "../../host/commands/stored-requests";
import { gmIds } from "../../host/generation";
import { refuse, refuseIf, requireGM, requireOwner } from "../../host/refusal";
import { fingerprintOf } from "../../rules/crafting/fingerprint";
import { approvalTermsOf, meansLines } from "./approval-terms";
import { artifactAt } from "./editing";
import { ratingProblems, whyEnded } from "./prerequisites";
import { sourceProblem } from "./sources";

/** What every crafting card says of its artifact. */
export function cardAbout({ parent, rating, maker }: ArtifactModel): { speaker: object; about: object } {
  const { uuid, name, img } = parent;
  return { speaker: maker ? speakerOf(maker) : {}, about: { uuid, name, img, rating } };
}

/** The part of an approval card's data that describes the project. */
const cardTerms = (artifact: ArtifactModel): Pick<AskCardModel, "terms" | "rating" | "lines"> => ({
  terms: approvalTermsOf(artifact),
  rating: artifact.rating,
  lines: meansLines(artifact),
});

function approvalCard(artifact: ArtifactModel, author: User): ChatMessage.CreateData {
  const { speaker, about } = cardAbout(artifact);
  const system = { ...about, ...cardTerms(artifact) };
  return { _id: artifact.approvalCard, type: "approval", author: author.id, speaker, whisper: gmIds(), system };
}

const requestApproval = defineCommand<ArtifactModel, string>("askForApproval", {
  subject: ({ parent }) => `${parent.uuid} approval`,
  prepare: ({ parent }) => parent.uuid ?? "",
  authorise: (uuid, user) => requireOwner(artifactAt(uuid).parent, user),
  commit(uuid, { id, user }) {
    const artifact = artifactAt(uuid);
    if (artifact.approval !== "draft") return [];
    // Approval fixes the source too, so it has to be chosen first.
    refuseIf(whyEnded(artifact) ?? ratingProblems(artifact)[0] ?? sourceProblem(artifact, user));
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

type ApprovalVerdict = Exclude<AskCardModel["verdict"], "asked" | "told">;

const openCardOf = ({ approvalCard }: ArtifactModel): AskCardModel | null =>
  openAsk(game.messages.get(approvalCard), "approval");

/** The project that this card asks about, if this is still the request that waits. */
export function projectAskedBy(card: AskCardModel): ArtifactModel {
  const artifact = artifactAt(card.uuid);
  return artifact.approval === "asked" && openCardOf(artifact)?.parent === card.parent ? artifact : refuse("answered");
}

/** Puts the answer on the card that asked, if this user can write to it. An approved card shows what was approved. */
export function verdictWrites(artifact: ArtifactModel, verdict: ApprovalVerdict): Write[] {
  const message = openCardOf(artifact)?.parent;
  if (!message || !(game.user.isGM || message.isAuthor)) return [];
  return [() => message.update({ system: { ...(verdict === "granted" && cardTerms(artifact)), verdict } })];
}

interface ApprovalAnswer {
  uuid: string;
  verdict: ApprovalVerdict;
  /** For an approval: the fingerprint of the terms that the GM was looking at. */
  seen?: string;
}

const requestVerdict = defineCommand<ApprovalAnswer>("decideApproval", {
  subject: ({ uuid, verdict }) => `${uuid} ${verdict}`,
  authorise({ uuid, verdict }, user) {
    const { parent, approval } = artifactAt(uuid);
    if (verdict === "withdrawn" && approval !== "granted") requireOwner(parent, user);
    else requireGM(user);
  },
  commit({ uuid, verdict, seen }) {
    const artifact = artifactAt(uuid);
    if (verdict === "granted") {
      if (seen !== fingerprintOf(approvalTermsOf(artifact))) refuse("projectChanged", { name: artifact.parent.name });
      refuseIf(ratingProblems(artifact)[0]);
    }
    return [() => artifact.parent.update({ system: { approval: verdict === "granted" ? "granted" : "draft" } })];
  },
  followUp: ({ uuid, verdict }) =>
    artifactAt(uuid).approval === "asked" ? refuse("stepBlocked") : verdictWrites(artifactAt(uuid), verdict),
  worksWithoutGM: true,
});

/**
 * Approves the terms on the card that asked, and so refuses a project that differs from them, whichever was changed.
 * `asItStands` is for a GM who is looking at the project itself.
 */
export async function approve(artifact: ArtifactModel, asItStands = false): Promise<void> {
  const onCard = asItStands || artifact.approval !== "asked" ? null : openCardOf(artifact)?.toObject().terms;
  const seen = fingerprintOf(onCard ?? approvalTermsOf(artifact));
  await requestVerdict({ uuid: artifact.parent.uuid ?? "", verdict: "granted", seen });
}

/** Lets the project be edited again. The GM declines, and an owner withdraws. */
export async function turnBack({ parent }: ArtifactModel, verdict: "declined" | "withdrawn"): Promise<void> {
  await requestVerdict({ uuid: parent.uuid ?? "", verdict });
}
