// Who works on a project, and with what.
import { ownViewOf } from "../../data/actor/appearance";
import { ArtifactModel } from "../../data/item/artifact";
import { homeWorkshopOf } from "../../data/item/artifact-workshop";
import { modelOf } from "../../data/item/model-of";
import { removal } from "../../host/generation";
import { refuse, requireCharacter, requireGM, requireOwner } from "../../host/refusal";
import type { Tier } from "../../rules/crafting/workshop";
import { requireCounts } from "../../rules/errors";
import { edit, rowAt } from "./editing";

/** Null leaves the work to whoever holds the artifact. */
export async function chooseCrafter(artifact: ArtifactModel, actor: Actor | null): Promise<void> {
  if (actor) requireOwner(requireCharacter(actor), game.user, ownViewOf(actor).name);
  await edit(artifact, { "system.crafter": !actor || actor === artifact.parent.actor ? "" : actor.uuid });
}

/** An idea that is handed to someone starts as their own new project would: at home, with its components to find. */
export async function startAtHome(item: Item): Promise<void> {
  const idea = modelOf(item, ArtifactModel);
  if (!idea || idea.isFixed) return;
  const workshop = homeWorkshopOf(item.actor) ?? idea.workshop;
  await edit(idea, { "system.workshop": workshop, "system.components": idea.components ?? 0 });
}

export const addAssistant = (artifact: ArtifactModel, tier: Tier): Promise<void> =>
  edit(artifact, { [`system.assistants.${tier}`]: artifact.assistants[tier] + 1 });

/** A component that counts as several. */
export interface Exceptional {
  name?: string;
  worth?: number;
}

/** Gives the new component's key. */
export async function addExceptional(artifact: ArtifactModel, { name = "", worth = 2 }: Exceptional): Promise<string> {
  requireGM();
  requireCounts({ worth }, 1);
  if (typeof name !== "string") refuse("needsWords", { field: "name" });
  const key = foundry.utils.randomID();
  await edit(artifact, { [`system.exceptional.${key}`]: { name, worth } });
  return key;
}

export async function removeExceptional(artifact: ArtifactModel, key: string): Promise<void> {
  requireGM();
  rowAt(artifact.exceptional, key);
  await edit(artifact, removal("system.exceptional", key));
}
