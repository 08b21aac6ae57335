// Finds artifacts and plans wherever they are held, without building the actor of every unlinked token.
import { ArtifactModel } from "../../data/item/artifact";
import { componentsOn } from "../../data/item/artifact-workshop";
import { modelOf } from "../../data/item/model-of";
import { PlansModel } from "../../data/item/plans";
import { actorsWith } from "../../host/actors-in-play";
import { t } from "../../host/i18n";
import { findDocument } from "../../host/system";

/** An Item that describes an artifact: the artifact itself, or plans for one. */
export type Design = ArtifactModel | PlansModel;

export const designOf = (item: unknown): Design | null => modelOf(item, ArtifactModel) ?? modelOf(item, PlansModel);

const isDesignData = (item: object): boolean => "type" in item && (item.type === "artifact" || item.type === "plans");

/** An unlinked token also shows its base actor's Items. Those are left out, so that each is found once. */
export function ownItems(actor: Actor): Item[] {
  const stored = actor.token?._source.delta?.items;
  return stored ? stored.flatMap(({ _id }) => actor.items.get(_id ?? "") ?? []) : actor.items.contents;
}

/** Every artifact and set of plans in the world. */
export function everyDesign(): Design[] {
  const held = actorsWith((own) => own?.items?.some(isDesignData)).flatMap(ownItems);
  return [...held, ...game.items].flatMap((item) => designOf(item) ?? []);
}

export const everyArtifact = (): ArtifactModel[] => everyDesign().filter((design) => design instanceof ArtifactModel);

/** A project's name, for words that any player may read. One of the GM's own is not named. */
export const projectName = ({ parent }: ArtifactModel): string =>
  parent.hasPlayerOwner ? parent.name : t("Workshop.anotherProject");

/** Says so if a project under way, other than `except`, has set this component aside, and is otherwise "". */
export function whySpokenFor(item: Item, except?: ArtifactModel): string {
  const other = everyArtifact().find(
    (artifact) =>
      artifact.parent !== except?.parent &&
      artifact.isUnderWay &&
      componentsOn(artifact).some((component) => component.item === item),
  );
  return other ? t("Refusal.componentSetAside", { name: item.name, project: projectName(other) }) : "";
}

/** The artifact or plans that have this uuid, or that had it before they were given away. */
export function findDesign(uuid: string): Design | null {
  if (!uuid.includes("Item.")) return null;
  return designOf(findDocument(uuid)) ?? everyDesign().find(({ formerUuids }) => formerUuids.includes(uuid)) ?? null;
}
