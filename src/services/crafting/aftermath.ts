// What a step means for documents other than the artifact. Each effect is keyed by the step, so it is repeatable.
import { findArtifact } from "../../data/item/artifact";
import type { ArtifactModel } from "../../data/item/artifact";
import type { WorkEvent } from "../../data/item/artifact-schema";
import { WorkCardModel } from "../../data/message/work";
import { removal } from "../../host/generation";
import { t } from "../../host/i18n";
import { icon, SYSTEM_ID } from "../../host/system";
import { madeBy, sourceOf } from "./sources";

/** The id of a step's card. The step's own id belongs to its request, which is a chat message too. */
export const cardId = (step: string): string => [...step].reverse().join("");

export const eventsOf = (log: Record<string, WorkEvent>, step: string): WorkEvent[] =>
  Object.values(log)
    .filter((event) => event.step === step)
    .sort((a, b) => a.order - b.order);

async function yieldPlans(artifact: ArtifactModel, _id: string): Promise<void> {
  const parent = artifact.parent.actor ?? artifact.maker;
  if (!parent || parent.items.has(_id)) return;
  const { name, img, pattern } = sourceOf(artifact);
  const system = { ...pattern, artifactName: name, artifactImg: img };
  await Item.create(
    { _id, type: "plans", name: t("Craft.plansOf", { name }), img: icon("scroll-unfurled"), system },
    { parent, keepId: true },
  );
}

/** Takes the original apart, hands over the plans, or adds to the crafter's record. */
export async function settleStep(artifact: ArtifactModel, step: string): Promise<void> {
  const { design, status, maker } = artifact;
  const last = eventsOf(artifact.log, step).at(-1);
  const original = last?.task === "copy" && design.takeApart ? findArtifact(design.source) : null;
  if (original && !original.destroyedBy) await original.parent.update({ system: { destroyedBy: step } });
  if (last?.ending !== "passed") return;
  if (status === "construction") await yieldPlans(artifact, step);
  if (status === "finished" && design.route !== "madeBefore") {
    await maker?.setFlag(SYSTEM_ID, "made", { [step]: JSON.stringify(sourceOf(artifact)) });
  }
}

/** Takes back what `settleStep` did for an event since undone, and says so on its card. */
export async function unsettleEvent(artifact: ArtifactModel, { step, ending }: WorkEvent): Promise<void> {
  const { maker, design, parent, log } = artifact;
  const events = eventsOf(log, step);
  const undone = events.filter((event) => event.undoneBy).length;
  const original = findArtifact(design.source);
  if (original?.destroyedBy === step && undone === events.length) {
    await original.parent.update({ system: { destroyedBy: "" } });
  }
  if (ending === "passed") {
    await (parent.actor ?? maker)?.items.get(step)?.delete();
    if (madeBy(maker).some(({ id }) => id === step)) await maker?.update(removal(`flags.${SYSTEM_ID}.made`, step));
  }
  const card = game.messages.get(cardId(step));
  if (card?.system instanceof WorkCardModel) await card.update({ system: { undone } });
}
