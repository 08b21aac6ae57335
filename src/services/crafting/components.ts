// Component Items on a project. One stays with whoever has it until a construction roll uses it up.
import type { ArtifactModel } from "../../data/item/artifact";
import { componentsOn, isUsedUp, isWithinReach, rowKeyOf } from "../../data/item/artifact-workshop";
import { ComponentModel } from "../../data/item/component";
import { modelOf } from "../../data/item/model-of";
import type { Write } from "../../host/commands/command";
import { removal } from "../../host/generation";
import { t } from "../../host/i18n";
import { refuse, refuseIf, requireOwner } from "../../host/refusal";
import { findActor, findDocument, SYSTEM_ID } from "../../host/system";
import { moveItem } from "../band/moving";
import { edit, rowAt } from "./editing";
import { everyArtifact, projectName, whySpokenFor } from "./find-designs";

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

/** The changes by which the roll with this key uses up every component that is ready. Each is kept whole, for Undo. */
export function usingUp(artifact: ArtifactModel, event: string): Record<string, unknown> {
  const rows = componentsOn(artifact).flatMap(({ key, name, img, countsAs, item }) => {
    if (!item) return [];
    const kept = { uuid: item.uuid, holder: item.actor?.uuid, data: JSON.stringify(item.toObject()) };
    return [[`system.usedUp.${key}`, { ...kept, name, img, countsAs, event }]];
  });
  return Object.fromEntries(rows);
}

/** Deletes the Items that this step's rolls used up. */
export function usedUpWrites({ usedUp, log }: ArtifactModel, step: string): Write[] {
  return Object.values(usedUp).flatMap(({ uuid, event }) => {
    const item = log[event]?.step === step && !log[event].undoneBy ? findDocument(uuid) : null;
    return item instanceof Item ? [() => item.delete()] : [];
  });
}

type UsedUp = ArtifactModel["usedUp"][string];

function restoringWrites({ data }: UsedUp, parent: Actor | null): Write[] {
  const source: Item.CreateData & { _id: string } = JSON.parse(data);
  return parent && !parent.items.has(source._id) ? [() => Item.create(source, { parent, keepId: true })] : [];
}

/** Gives back the Items whose roll the request `undo` took back. If their holder has gone, the crafter has them. */
export const returnWrites = (artifact: ArtifactModel, undo: string): Write[] =>
  Object.values(artifact.usedUp)
    .filter(({ event }) => artifact.log[event]?.undoneBy === undo)
    .flatMap((row) => restoringWrites(row, findActor(row.holder) ?? artifact.maker));

/** Gives back the Items that these changes used up, for a project that has since been deleted. */
export function orphanedReturnWrites(changes: Record<string, unknown>): Write[] {
  const usedUp: Record<string, UsedUp> = Object(
    foundry.utils.getProperty(foundry.utils.expandObject(changes), "system.usedUp"),
  );
  return Object.values(usedUp).flatMap((row) => (whyUsed(row.uuid) ? [] : restoringWrites(row, findActor(row.holder))));
}

/** The changes by which a failed construction loses the components that it used. */
export function losingUsed(artifact: ArtifactModel): Record<string, unknown> {
  const lost = Object.keys(artifact.usedUp).flatMap((key) => [
    removal("system.usedUp", key),
    isUsedUp(artifact, key) && key in artifact.setAside ? removal("system.setAside", key) : {},
  ]);
  return Object.assign({}, ...lost);
}
