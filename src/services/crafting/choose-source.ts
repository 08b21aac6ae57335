// Choosing what a project follows, and starting a new project from it.
import { ownViewOf } from "../../data/actor/appearance";
import type { ArtifactModel } from "../../data/item/artifact";
import { homeWorkshopOf } from "../../data/item/artifact-workshop";
import { removal } from "../../host/generation";
import { t } from "../../host/i18n";
import { refuse, requireOwner } from "../../host/refusal";
import { ROUTES } from "../../rules/crafting/design";
import { requireOneOf } from "../../rules/errors";
import { edit } from "./editing";
import { matchesSource, type DesignSource } from "./sources";
import { keepSpecialty } from "./specialties";

/** Once work has begun, only the GM can give a copy another original, should the first be lost. */
export const canChooseSource = ({ isUnderWay, project, task }: ArtifactModel): boolean =>
  isUnderWay && (!project.begun || (game.user.isGM && task === "copy"));

export async function chooseRoute(artifact: ArtifactModel, given: unknown): Promise<void> {
  const route = requireOneOf("route", given, ROUTES);
  if (!artifact.isUnderWay) refuse("designFixed");
  const forgetSource = { "system.design.source": "", "system.inherited": [] };
  await edit(artifact, { "system.design.route": route, ...(route !== artifact.design.route && forgetSource) });
}

const systemFrom = ({
  id,
  route,
  pattern,
}: DesignSource): DesignSource["pattern"] & { design: { route: DesignSource["route"]; source: string } } => ({
  ...pattern,
  design: { route, source: id },
});

/** Whether following this source would replace something that the user wrote. */
export function wouldOverwrite(artifact: ArtifactModel, source: DesignSource): boolean {
  const { power, usefulness, form, features, modifiers, moves, description } = artifact;
  const hasRows = Object.keys({ ...features, ...modifiers, ...moves }).length > 0;
  const isRated = hasRows || power > 1 || usefulness > 1 || form !== "wonder";
  const losesWords = !artifact.isFixed && !!description && !!source.description && description !== source.description;
  return losesWords || (isRated && !matchesSource(artifact, source));
}

/** Makes the project what its source describes. One already put to the GM keeps its name and description. */
export async function follow(artifact: ArtifactModel, source: DesignSource): Promise<void> {
  if (!canChooseSource(artifact)) refuse("designFixed");
  if (source.id === artifact.parent.uuid) refuse("notASource");
  const { name, img, description } = source;
  const stale = (["features", "modifiers", "moves"] as const).flatMap((list) =>
    Object.keys(artifact[list])
      .filter((key) => !source.pattern[list][key])
      .map((key) => removal(`system.${list}`, key)),
  );
  const changes = {
    ...foundry.utils.flattenObject({ system: systemFrom(source) }),
    ...(!artifact.isFixed && { name, img, "system.description": description || artifact.description }),
  };
  await edit(artifact, Object.assign(changes, ...stale));
  await keepSpecialty(artifact.maker, source);
}

/**
 * Starts a project on this actor: one that follows the source, or with none a blank one. `components` is how many it
 * has to begin with, where null is as many as its rating requires.
 */
export async function startProject(
  actor: Actor | null,
  source?: DesignSource,
  components: number | null = 0,
): Promise<Item> {
  const parent = actor ?? refuse("needsHolder");
  requireOwner(parent, game.user, ownViewOf(parent).name);
  const followed = source && { ...systemFrom(source), description: source.description };
  await keepSpecialty(parent, source);
  const data = { name: source?.name ?? t("Craft.newProject"), ...(source && { img: source.img }) };
  const workshop = homeWorkshopOf(parent);
  const system = { ...followed, components, ...(workshop && { workshop }) };
  const created = await Item.create({ ...data, type: "artifact", system }, { parent });
  return created ?? refuse("stepBlocked");
}
