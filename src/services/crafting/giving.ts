import { ArtifactModel } from "../../data/item/artifact";
import { modelOf } from "../../data/item/model-of";
import { PlansModel } from "../../data/item/plans";
import { refuse, requireOwner } from "../../host/refusal";
import { defineRequest, isWaiting } from "../../host/relay";
import { findActor, findDocument } from "../../host/system";
import { markApprovalCard } from "./approval";

const requestGift = defineRequest<{ uuid: string; to: string }>("giveArtifact", async ({ uuid, to }, { user, id }) => {
  const found = findDocument(uuid);
  // It is gone if this is a repeat.
  if (!found) return;
  const artifact = modelOf(found, ArtifactModel);
  const item = (artifact ?? modelOf(found, PlansModel) ?? refuse("notAnArtifact")).parent;
  requireOwner(item, user);
  const parent = findActor(to) ?? refuse("noRecipient");
  if (parent === item.actor) return;
  const data = item.toObject();
  // Attunement is personal. Whoever is given a project takes up the work, and a finished one remembers its maker.
  const crafter = (artifact?.isMade && !artifact.readyMade && artifact.maker?.uuid) || "";
  if (artifact) Object.assign(data.system, { attuned: false, crafter });
  // The card that asked for approval points to this Item, which is about to go.
  if (artifact?.approval === "asked") {
    Object.assign(data.system, { approval: "draft" });
    await markApprovalCard(artifact, "withdrawn");
  }
  if (!parent.items.has(id)) await Item.create({ ...data, _id: id }, { parent, keepId: true });
  if (!parent.items.has(id)) refuse("stepBlocked");
  await item.delete();
});

/** Moves an artifact or plans to another actor, with its history and its link to the GM's secrets. */
export async function give(item: Item, recipient: Actor): Promise<void> {
  if (!(item instanceof Item)) refuse("notAnArtifact");
  if (!(recipient instanceof Actor)) refuse("noRecipient");
  requireOwner(item);
  if (item.system instanceof ArtifactModel && isWaiting(item.system.subject)) refuse("rollWaits");
  const uuid = item.uuid ?? "";
  await requestGift(uuid, () => ({ uuid, to: recipient.uuid ?? "" }));
}
