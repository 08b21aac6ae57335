// What an actor, plans or an original do when they are dropped on an artifact's sheet.
import { ownViewOf } from "../../data/actor/appearance";
import type { ArtifactModel } from "../../data/item/artifact";
import { t } from "../../host/i18n";
import { requireOwner } from "../../host/refusal";
import { TIERS } from "../../rules/crafting/workshop";
import { enlist } from "../../services/crafting/assistants";
import { follow, wouldOverwrite } from "../../services/crafting/choose-source";
import { chooseCrafter } from "../../services/crafting/crafter-and-helpers";
import { artifactAt } from "../../services/crafting/editing";
import type { DesignSource } from "../../services/crafting/sources";
import { confirmThen } from "../shared/form-dialog";

/** Asks first if that would replace the user's own work. */
export function followAsking(artifact: ArtifactModel, source: DesignSource): Promise<unknown> {
  const act = (): Promise<void> => follow(artifactAt(artifact.parent.uuid), source);
  if (!wouldOverwrite(artifact, source)) return act();
  return confirmThen(t("Craft.replaceIdea"), t("Craft.replaceIdeaWarning", { name: source.name }), act);
}

/** Someone whose sheet gives no tier takes that of the row that they were dropped on. */
function enlistDropped(artifact: ArtifactModel, actor: Actor, target: Element): Promise<unknown> {
  const row = target.closest<HTMLElement>("[data-tier]")?.dataset.tier;
  return enlist(
    artifact,
    actor,
    TIERS.find((tier) => tier === row),
  );
}

/** On the list of assistants an actor joins them. Anywhere else they become the crafter. */
export async function receiveActor(artifact: ArtifactModel, actor: Actor, target: Element): Promise<unknown> {
  if (target.closest("[data-assistants]")) return enlistDropped(artifact, actor, target);
  const { maker } = artifact;
  const { name } = ownViewOf(actor);
  requireOwner(actor, game.user, name);
  const act = (): Promise<void> => chooseCrafter(artifactAt(artifact.parent.uuid), actor);
  if (!maker || maker === actor) return act();
  return confirmThen(
    t("Craft.changeCrafter"),
    t("Craft.changeCrafterWarning", { name, old: ownViewOf(maker).name }),
    act,
  );
}
