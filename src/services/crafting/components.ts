// Component Items on a project. One stays with whoever has it until a construction roll uses it up.
import type { ArtifactModel } from "../../data/item/artifact";
import { componentsOn, isUsedUp, isWithinReach, rowKeyOf } from "../../data/item/artifact-workshop";
import { ComponentModel } from "../../data/item/component";
import { everyArtifact, projectName, whySpokenFor } from "../../data/item/find-designs";
import { modelOf } from "../../data/item/model-of";
import { removal } from "../../host/generation";
import { t } from "../../host/i18n";
import { refuse, refuseIf, requireOwner } from "../../host/refusal";
import { findDocument, SYSTEM_ID } from "../../host/system";
import { moveItem } from "../band/moving";
import { edit, rowAt } from "./editing";

/** Says so if a project has used up the component with this uuid, and is otherwise "". */
export function whyUsed(uuid: string): string {
  for (const artifact of everyArtifact()) {
    const [, used] =
      Object.entries(artifact.usedUp).find(([key, row]) => row.uuid === uuid && isUsedUp(artifact, key)) ?? [];
    if (used) return t("Refusal.componentUsed", { name: used.name, project: projectName(artifact) });
  }
  return "";
}

/** A duplicated project sets aside the same components as its original. */
export const sharedComponents = (artifact: ArtifactModel): string[] =>
  componentsOn(artifact).flatMap(({ item }) => (item && whySpokenFor(item, artifact)) || []);

/** The components within the project's reach that no project has set aside. */
export function componentsToHand(artifact: ArtifactModel): ComponentModel[] {
  const holders = new Set([artifact.maker, artifact.parent.actor, ...game.actors]);
  return [...holders]
    .flatMap((holder) => (holder && isWithinReach(artifact, holder) ? holder.items.contents : []))
    .flatMap((item) => modelOf(item, ComponentModel) ?? [])
    .filter(({ parent }) => !whySpokenFor(parent));
}

/** The components in the system's compendium, then the world's own. */
export async function componentsOnOffer(): Promise<ComponentModel[]> {
  const packed: unknown[] = (await game.packs.get(`${SYSTEM_ID}.components`)?.getDocuments()) ?? [];
  const byName = (a: ComponentModel, b: ComponentModel): number => a.parent.name.localeCompare(b.parent.name);
  return [packed, game.items.contents].flatMap((items) =>
    items.flatMap((item) => modelOf(item, ComponentModel) ?? []).sort(byName),
  );
}

/** The Item that the project will use. Someone else's is handed to the crafter, and a compendium's is the GM's gift. */
async function bringWithinReach(artifact: ArtifactModel, item: Item): Promise<Item> {
  if (!item.pack && isWithinReach(artifact, item.actor)) return item;
  const parent = artifact.maker ?? artifact.parent.actor ?? refuse("noCrafter");
  if (item.actor && !item.pack) {
    if (!item.isOwner || !parent.isOwner) refuse("componentOutOfReach", { name: item.name });
    const held = new Set(parent.items.keys());
    await moveItem(item, parent);
    return parent.items.find(({ id, name }) => name === item.name && !held.has(id ?? "")) ?? refuse("noItem");
  }
  if (!game.user.isGM) refuse("componentNotFound", { name: item.name });
  return (await Item.create(item.toObject(), { parent })) ?? refuse("stepBlocked");
}

/** Gives the key of its row. */
export async function setAside(artifact: ArtifactModel, given: Item): Promise<string> {
  requireOwner(artifact.parent);
  if (!modelOf(given, ComponentModel)) refuse("notAComponent");
  if (!given.pack && !findDocument(given.uuid)) refuseIf(whyUsed(given.uuid ?? "") || t("Refusal.noItem"));
  if (!artifact.isUnderWay) refuse("workEnded");
  refuseIf(whySpokenFor(given));
  const item = await bringWithinReach(artifact, given);
  const key = rowKeyOf(item);
  await edit(artifact, { [`system.setAside.${key}`]: { uuid: item.uuid, name: item.name } });
  return key;
}

export async function takeBack(artifact: ArtifactModel, key: string): Promise<void> {
  const { uuid } = rowAt(artifact.setAside, key);
  if (isUsedUp(artifact, key)) refuseIf(whyUsed(uuid));
  await edit(artifact, removal("system.setAside", key));
}
