// The designs that a project can follow: an original, plans, or what the crafter has made before.
import { bandOf } from "../../data/actor/band";
import { ArtifactModel } from "../../data/item/artifact";
import { FIXED_FIELDS, type Blueprint } from "../../data/item/blueprint";
import { designOf, findDesign, type Design } from "../../data/item/find-designs";
import { modelOf } from "../../data/item/model-of";
import { PlansModel } from "../../data/item/plans";
import { isEqual } from "../../host/generation";
import { withoutSecrets } from "../../host/html";
import { t } from "../../host/i18n";
import { SYSTEM_ID } from "../../host/system";
import type { Route } from "../../rules/crafting/design";
import { oldSecrets, secretKeys, secretsUnder } from "./secrets";

declare global {
  interface FlagConfig {
    /** What this character has finished without a flaw: each a Source as JSON, by the step that finished it. */
    Actor: { "clan-crowe": { made: Record<string, string> } };
  }
}

type Pattern = Pick<Blueprint, (typeof FIXED_FIELDS)[number] | "secrets" | "inherited">;

export interface DesignSource {
  /** The uuid of the original or the plans, or the key in the crafter's record. */
  id: string;
  route: Route;
  /** The name, picture and description are those of the artifact, also where the source is plans for it. */
  name: string;
  img: string;
  description: string;
  /** The uuid of whoever made or drew it, and the specialty dice that older releases stored with it. */
  crafter: string;
  specialty: number;
  pattern: Pattern;
}

/** A description's secret blocks are for its owners, and whoever copies it would become one. */
const readableDescription = ({ description, parent }: Design): string =>
  parent.isOwner ? description : withoutSecrets(description);

export function sourceOf(design: Design): DesignSource {
  const { uuid, name, img } = design.parent;
  const fixed = Object.fromEntries(FIXED_FIELDS.map((field) => [field, design._source[field]]));
  const plans = design instanceof PlansModel ? design : null;
  return {
    id: uuid ?? "",
    route: plans ? "plans" : "copy",
    name: plans?.artifactName || name,
    img: plans?.artifactImg || (img ?? ""),
    description: readableDescription(design),
    crafter: design instanceof PlansModel ? design.designer : (design.maker?.uuid ?? ""),
    specialty: design.specialty,
    pattern: {
      ...foundry.utils.deepClone(fixed),
      secrets: secretsUnder(secretKeys(design), design.secrets),
      inherited: secretKeys(design),
    } as Pattern,
  };
}

/** What this character has finished without a flaw. An older entry lacks the fields that have defaults here. */
export const madeBy = (actor: Actor | null): DesignSource[] =>
  Object.entries(actor?.getFlag(SYSTEM_ID, "made") ?? {}).map(([id, json]) => {
    const stored = JSON.parse(json);
    const { projectId, ...own } = stored.pattern;
    const secrets = projectId ? secretsUnder(own.inherited, oldSecrets()) : {};
    const pattern = { inflicts: "", moves: {}, carriedConditions: [], secrets, ...own };
    return { description: "", specialty: 0, ...stored, pattern, id, route: "madeBefore", crafter: actor?.uuid };
  });

/** Plans, or a finished artifact. One in a compendium is not there to be studied. */
function studiable(item: unknown): Design | null {
  const artifact = modelOf(item, ArtifactModel);
  const design = artifact?.isMade ? artifact : modelOf(item, PlansModel);
  return design?.parent.pack ? null : design;
}

/** Nobody holds what is in a compendium, so it gives only the idea: to be designed from scratch, without its flaws. */
function ideaFrom(design: Design): DesignSource {
  const { pattern, ...source } = sourceOf(design);
  const features = Object.fromEntries(Object.entries(pattern.features).filter(([, { flaw }]) => !flaw));
  return { ...source, id: "", route: "scratch", pattern: { ...pattern, features, secrets: {}, inherited: [] } };
}

/** What a project can take from this Item: a design to follow, or the idea of one in a compendium. */
export function offeredBy(item: unknown): DesignSource | null {
  const [held, design] = [studiable(item), designOf(item)];
  if (held) return sourceOf(held);
  return design?.parent.pack ? ideaFrom(design) : null;
}

/** What this user can choose from on a route. Anything else can be dropped on the sheet. */
export function sourcesFor({ design, maker, parent }: ArtifactModel, route: Route = design.route): DesignSource[] {
  if (route === "madeBefore") return madeBy(maker);
  if (route === "scratch") return [];
  const carried = [maker, parent.actor].flatMap((actor) => actor?.items.contents ?? []);
  const shared = [...(bandOf(maker)?.items ?? []), ...game.items];
  const shown = shared.filter((item) => item.testUserPermission(game.user, "OBSERVER"));
  const designs = [...new Set([findDesign(design.source)?.parent, ...carried, ...shown])].flatMap(
    (item) => studiable(item) ?? [],
  );
  return designs.map(sourceOf).filter((source) => source.route === route);
}

/** The source that the project names, if it is still there to be followed. */
export function followedSource({ design, maker }: ArtifactModel): DesignSource | null {
  const held = studiable(findDesign(design.source)?.parent);
  const source = held ? sourceOf(held) : madeBy(maker).find(({ id }) => id === design.source);
  return source?.route === design.route ? source : null;
}

/** The artifact that a copy studies, wherever it now is and even if it has been destroyed. */
export function originalOf({ design }: ArtifactModel): ArtifactModel | null {
  return design.route === "copy" ? modelOf(findDesign(design.source)?.parent, ArtifactModel) : null;
}

/** A warning if the next roll will destroy the original, or "". */
export function originalWarning(artifact: ArtifactModel): string {
  const original = artifact.task === "copy" && artifact.design.takeApart ? originalOf(artifact) : null;
  return original?.isMade ? t("Craft.destroys", { name: original.parent.name }) : "";
}

/**
 * Leaves out flaws, which the GM may have revealed only on the source; copies of conditions, which may be older; and
 * sealed texts, which differ each time that a secret is sealed.
 */
function comparable({ features, ...pattern }: Pattern): Pattern {
  const chosen = Object.entries(features).filter(([, feature]) => !feature.flaw);
  return { ...pattern, features: Object.fromEntries(chosen), carriedConditions: [], secrets: {} };
}

export const matchesSource = (artifact: ArtifactModel, source: DesignSource): boolean =>
  isEqual(comparable(source.pattern), comparable(sourceOf(artifact).pattern));

/** A copy that took its original apart goes on with the pieces. Any other needs the original whole. */
function studyProblem(artifact: ArtifactModel): string {
  const original = originalOf(artifact);
  const hasPieces = original
    ? Object.values(artifact.log).some(({ step }) => !!step && step === original.destroyedBy)
    : artifact.design.takeApart;
  return hasPieces || original?.isMade ? "" : t("Craft.Need.original");
}

/** Why the project cannot follow its source, or "". The advice is only ever something that this user may do. */
export function sourceProblem(artifact: ArtifactModel, user: User): string {
  const { route, takeApart } = artifact.design;
  if (artifact.project.begun) return artifact.task === "copy" ? studyProblem(artifact) : "";
  if (route === "scratch") return "";
  const needsGM = artifact.isFixed && !user.isGM;
  const source = followedSource(artifact);
  if (!source) return needsGM ? t("Craft.Need.sourceGone") : t(`Craft.NeedSource.${route}`);
  const { name, id, pattern } = source;
  const level = route === "copy" && takeApart ? "OWNER" : "OBSERVER";
  if (findDesign(id)?.parent.testUserPermission(user, level) === false) return t("Craft.Need.access", { name });
  // A flaw from a secret roll is never lost: until it is revealed on the project, it is hidden there.
  const dropsFlaw = Object.keys(pattern.features).some(
    (key) => !artifact.features[key] && !artifact.inherited.includes(key),
  );
  if (matchesSource(artifact, source) && (user.isGM || !dropsFlaw)) return "";
  return t(needsGM ? "Craft.Need.differsFixed" : "Craft.Need.differs", { name });
}
