// The designs that a project can follow: an original, plans, or what the crafter has made before.
import { ArtifactModel } from "../../data/item/artifact";
import { FIXED_FIELDS } from "../../data/item/blueprint";
import type { Blueprint } from "../../data/item/blueprint";
import { modelOf } from "../../data/item/model-of";
import { PlansModel } from "../../data/item/plans";
import { removal } from "../../host/generation";
import { t } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import { findDocument, SYSTEM_ID } from "../../host/system";
import type { Route } from "../../rules/crafting/design";
import { secretKeys } from "./secrets";
import type { Design } from "./secrets";

declare global {
  interface FlagConfig {
    /** What this character has finished without a flaw: each a Source as JSON, by the step that finished it. */
    Actor: { "clan-crowe": { made: Record<string, string> } };
  }
}

type Pattern = Pick<Blueprint, (typeof FIXED_FIELDS)[number] | "projectId" | "inherited">;

export interface Source {
  id: string;
  route: Route;
  /** Of the artifact that it describes. */
  name: string;
  img: string;
  pattern: Pattern;
}

export function sourceOf(design: Design): Source {
  const { uuid, name, img } = design.parent;
  const stored = design.toObject();
  const fixed = Object.fromEntries(FIXED_FIELDS.map((field) => [field, stored[field]]));
  const plans = design instanceof PlansModel ? design : null;
  return {
    id: uuid ?? "",
    route: plans ? "plans" : "copy",
    name: plans?.artifactName || name,
    img: plans?.artifactImg || (img ?? ""),
    pattern: { ...fixed, projectId: design.projectId, inherited: secretKeys(design) } as Pattern,
  };
}

export const madeBy = (actor: Actor | null): Source[] =>
  Object.entries(actor?.getFlag(SYSTEM_ID, "made") ?? {}).map(([id, json]) => ({
    ...JSON.parse(json),
    id,
    route: "madeBefore",
  }));

/** Plans, or a finished artifact. One in a compendium is not there to be studied. */
export function studiable(item: unknown): Design | null {
  const artifact = modelOf(item, ArtifactModel);
  const design = artifact?.isMade ? artifact : modelOf(item, PlansModel);
  return design?.parent.pack ? null : design;
}

/** What this user can choose from on the project's route. Anything else can be dropped on the sheet. */
export function sourcesFor({ design, maker, parent }: ArtifactModel): Source[] {
  if (design.route === "madeBefore") return madeBy(maker);
  if (design.route === "scratch") return [];
  const carried = [maker, parent.actor].flatMap((actor) => actor?.items.contents ?? []);
  const shown = game.items.filter((item) => item.testUserPermission(game.user, "OBSERVER"));
  const designs = [...new Set([findDocument(design.source), ...carried, ...shown])].flatMap(
    (item) => studiable(item) ?? [],
  );
  return designs.map(sourceOf).filter(({ route }) => route === design.route);
}

/** Leaves out flaws, which the GM may have revealed on one and not yet on the other. */
function fingerprint({ features, ...pattern }: Pattern): string {
  const chosen = Object.fromEntries(Object.entries(features).filter(([, feature]) => !feature.flaw));
  return JSON.stringify(Object.entries(foundry.utils.flattenObject({ ...pattern, chosen })).sort());
}

/** Why the project cannot start from its source, or "". */
export function sourceProblem(artifact: ArtifactModel, user: User): string {
  const { route, source: id, takeApart } = artifact.design;
  if (route === "scratch" || artifact.project.begun) return "";
  const held = studiable(findDocument(id));
  const source = held ? sourceOf(held) : madeBy(artifact.maker).find((made) => made.id === id);
  if (source?.route !== route) return t(`Craft.NeedSource.${route}`);
  const level = route === "copy" && takeApart ? "OWNER" : "OBSERVER";
  if (held && !held.parent.testUserPermission(user, level)) return t("Craft.Need.access", { name: source.name });
  const dropsFlaw = Object.keys(source.pattern.features).some((key) => !artifact.features[key]);
  const differs = (dropsFlaw && !user.isGM) || fingerprint(source.pattern) !== fingerprint(sourceOf(artifact).pattern);
  return differs ? t("Craft.Need.differs", { name: source.name }) : "";
}

const following = ({ id, route, pattern }: Source): object => ({ ...pattern, design: { route, source: id } });

/** Makes the project what its source describes. */
export async function follow(artifact: ArtifactModel, source: Source): Promise<void> {
  const stale = (["features", "modifiers"] as const).flatMap((list) =>
    Object.keys(artifact[list])
      .filter((key) => !source.pattern[list][key])
      .map((key) => removal(`system.${list}`, key)),
  );
  await artifact.parent.update(Object.assign(foundry.utils.flattenObject({ system: following(source) }), ...stale));
}

/** Starts a new project on this actor, and opens it. */
export async function startFrom(source: Source, actor: Actor | null): Promise<void> {
  const parent = actor ?? refuse("needsHolder");
  const { name, img } = source;
  const item = await Item.create({ type: "artifact", name, img, system: following(source) }, { parent });
  await item?.sheet?.render(true);
}
