import { ArtifactModel } from "../../data/item/artifact";
import { modelOf } from "../../data/item/model-of";
import { refuse } from "../../host/refusal";
import { defineCommand, isWaiting } from "../../host/commands/requests";
import { findActor, findDocument } from "../../host/system";
import { requireMayMove } from "../band/goods";
import { verdictWrites } from "./approval";
import { designOf } from "./find-designs";
import { giftNewsWrites } from "./news";

function giftAt(uuid: string): Item | null {
  const found = findDocument(uuid);
  return found ? (designOf(found) ?? refuse("notAnArtifact")).parent : null;
}

/** The actor in an owned Item's uuid, who can still be found once the Item has gone. */
const holderAt = (uuid: string): Actor | null => findActor(uuid.replace(/\.?Item\.\w+$/, ""));

function handedOver(item: Item, _id: string): Item.CreateData {
  const artifact = modelOf(item, ArtifactModel);
  const data = item.toObject();
  Object.assign(data.system, { formerUuids: [...(designOf(item)?.formerUuids ?? []), item.uuid] });
  // Attunement is personal. Whoever is given a project takes up the work, and a finished one remembers its maker.
  const crafter = (artifact?.isMade && !artifact.readyMade && artifact.maker?.uuid) || "";
  if (artifact) Object.assign(data.system, { attuned: false, crafter });
  // A request for approval was the giver's, so the recipient makes their own.
  if (artifact?.approval === "asked") Object.assign(data.system, { approval: "draft" });
  return { ...data, _id };
}

// The recipient's copy is the commit, and takes the request's id. The giver's is deleted after it.
const requestGift = defineCommand<{ uuid: string; to: string }, { uuid: string; to: string }>("giveArtifact", {
  subject: ({ uuid }) => uuid,
  prepare: (gift) => gift,
  authorise({ uuid }, user) {
    const item = giftAt(uuid);
    if (item) requireMayMove(item, user);
  },
  commit({ uuid, to }, { id }) {
    const item = giftAt(uuid);
    const parent = findActor(to) ?? refuse("noRecipient");
    return item && parent !== item.actor ? [() => Item.create(handedOver(item, id), { parent, keepId: true })] : [];
  },
  isCommitted: ({ to }, { id }) => !!findActor(to)?.items.has(id),
  followUp({ uuid, to }, { id }) {
    const original = giftAt(uuid);
    const received = designOf(findActor(to)?.items.get(id));
    return [
      ...(original ? [() => original.delete()] : []),
      ...(received instanceof ArtifactModel ? verdictWrites(received, "withdrawn") : []),
      ...(received ? giftNewsWrites(id, received, holderAt(uuid)) : []),
    ];
  },
});

/** Moves an artifact or plans to another actor, with its history and its link to the GM's secrets. */
export async function give(item: Item, recipient: Actor): Promise<void> {
  if (!(item instanceof Item)) refuse("notAnArtifact");
  if (!(recipient instanceof Actor)) refuse("noRecipient");
  requireMayMove(item);
  if (item.system instanceof ArtifactModel && isWaiting(item.system.subject)) refuse("rollWaits");
  await requestGift({ uuid: item.uuid ?? "", to: recipient.uuid ?? "" });
}
