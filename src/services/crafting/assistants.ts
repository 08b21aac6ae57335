// Assistants who are named on a project.
import { ownViewOf, publicName } from "../../data/actor/appearance";
import { ArtifactModel } from "../../data/item/artifact";
import { isLaidLow, namedAssistantsOf, rowKeyOf, tierOf } from "../../data/item/artifact-workshop";
import { everyArtifact, findDesign, projectName } from "../../data/item/find-designs";
import { removal } from "../../host/generation";
import { t } from "../../host/i18n";
import { refuse, refuseIf, requireCharacter } from "../../host/refusal";
import { findActor } from "../../host/system";
import { MAX_ASSISTANTS, type Tier } from "../../rules/crafting/workshop";
import { isAssisting } from "../../rules/downtime/activities";
import { isDead } from "../band/band";
import { edit, rowAt } from "./editing";

/** The projects under way that name this character as an assistant. */
const projectsAssistedBy = (actor: Actor): ArtifactModel[] =>
  everyArtifact().filter(
    ({ isUnderWay, namedAssistants, maker }) => isUnderWay && rowKeyOf(actor) in namedAssistants && maker !== actor,
  );

/** Says so if this character is named on another project than this one, and is otherwise "". */
function helpsElsewhere(actor: Actor, artifact: ArtifactModel): string {
  const other = projectsAssistedBy(actor).find(({ parent }) => parent !== artifact.parent);
  return other ? t("Refusal.helpsElsewhere", { name: publicName(actor), project: projectName(other) }) : "";
}

/** Says so if this member has chosen to spend downtime on helping with another project, and is otherwise "". */
function plansToHelpElsewhere(actor: Actor, artifact: ArtifactModel): string {
  const { plan } = actor.system;
  const other = isAssisting(plan) ? findDesign(plan.project) : null;
  return other instanceof ArtifactModel && other.isUnderWay && other.parent !== artifact.parent
    ? t("Refusal.plansToHelpElsewhere", { name: publicName(actor), project: projectName(other) })
    : "";
}

/** Says so if this character is dead or too badly hurt for any work, and is otherwise "". */
export const whyLaidLow = (actor: Actor): string =>
  isLaidLow(actor) ? t(isDead(actor) ? "Refusal.deadCannotPlan" : "Refusal.laidLow", { name: publicName(actor) }) : "";

/** Why this character cannot assist on the project, or "". Whether there is room for them is another matter. */
export function whyCannotAssist(actor: Actor, artifact: ArtifactModel): string {
  const name = publicName(actor);
  if (actor === artifact.maker) return t("Refusal.assistsSelf", { name });
  return whyLaidLow(actor) || helpsElsewhere(actor, artifact);
}

/** Why this character cannot be named on the project, or "". Their plan for downtime counts too. */
export const whyCannotEnlist = (actor: Actor, artifact: ArtifactModel): string =>
  whyCannotAssist(actor, artifact) || plansToHelpElsewhere(actor, artifact);

/** Says so if this is more assistants than a project can have, and is otherwise "". */
export const whyTooMany = (count: number): string =>
  count > MAX_ASSISTANTS ? t("RuleError.tooManyAssistants", { count, max: MAX_ASSISTANTS }) : "";

/** `tier` is for someone whose sheet gives none. Gives the key of their row. */
export async function enlist(artifact: ArtifactModel, actor: Actor, tier: Tier = "mortal"): Promise<string> {
  requireCharacter(actor);
  if (actor.pack || !findActor(actor.uuid)) refuse("assistantNotInWorld", { name: actor.name });
  if (!artifact.isUnderWay) refuse("workEnded");
  const key = rowKeyOf(actor);
  if (key in artifact.namedAssistants) refuse("assistsAlready", { name: ownViewOf(actor).name });
  refuseIf(whyCannotEnlist(actor, artifact));
  const count = artifact.headCount + 1;
  refuseIf(whyTooMany(count));
  const row = { uuid: actor.uuid, name: publicName(actor), tier: tierOf(actor) ?? tier };
  await edit(artifact, { [`system.namedAssistants.${key}`]: row });
  return key;
}

export async function dismiss(artifact: ArtifactModel, key: string): Promise<void> {
  rowAt(artifact.namedAssistants, key);
  await edit(artifact, removal("system.namedAssistants", key));
}

/** A duplicated or restarted project can name someone who has since gone to help on another. */
export const sharedAssistants = (artifact: ArtifactModel): string[] =>
  namedAssistantsOf(artifact).flatMap(
    ({ actor, absence }) => (actor && !absence && helpsElsewhere(actor, artifact)) || [],
  );
