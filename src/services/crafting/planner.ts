// The planner's search on a real project, and applying a way that it found.
import { ownViewOf } from "../../data/actor/appearance";
import { bandOf } from "../../data/actor/band";
import { findTrait, traitOf } from "../../data/actor/traits";
import { findArtifact, type ArtifactModel } from "../../data/item/artifact";
import { homeWorkshopOf, rowKeyOf, tierOf } from "../../data/item/artifact-workshop";
import { ideaOf } from "../../data/item/blueprint";
import { refuse, refuseIf, requireOwner } from "../../host/refusal";
import { STAGES } from "../../rules/crafting/design";
import { DEFAULT_PLAN_CHANCE, planWays, requirePlanChance, type Way } from "../../rules/crafting/planner";
import type { ProjectSituation } from "../../rules/crafting/planner-options";
import { MAX_RATING } from "../../rules/crafting/rating";
import { MAX_ASSISTANTS } from "../../rules/crafting/workshop";
import { isAssisting, isCrafting, isTrainable } from "../../rules/downtime/activities";
import { tabulate } from "../../rules/numbers";
import { membersOf, retainersOf } from "../band/band";
import { whyCannotEnlist } from "./assistants";
import { componentsToHand } from "./components";
import { inForecastWeeks, type ProjectForecast } from "./outlook";
import { changesForWay, needsGMToLower, type PlanChange } from "./plan-changes";
import { assistantProblems, problemsIn, ratingProblems, whyEnded } from "./prerequisites";
import { setupOf } from "./roll-terms";
import { knownProject } from "./secrets";

export interface ProjectPlan extends ProjectForecast {
  changes: PlanChange[];
}

/** Whether this member has chosen to spend downtime on something other than helping with this project. */
export function hasOtherPlans(actor: Actor, artifact: ArtifactModel): boolean {
  const { plan } = actor.system;
  if (plan.activity === "none" || (isAssisting(plan) && plan.project === artifact.parent.uuid)) return false;
  // A plan to train lapses once the skill is Great or gone, and one for a project once that has ended.
  if (plan.activity === "train") return isTrainable(findTrait(actor, plan.trait)?.base ?? Infinity);
  return !(isCrafting(plan) || isAssisting(plan)) || !!findArtifact(plan.project)?.isUnderWay;
}

/** Those of the crafter's band who could be named as assistants. Anyone with plans of their own comes last. */
function helpersFor(artifact: ArtifactModel): ProjectSituation["helpers"] {
  const band = bandOf(artifact.maker);
  return [...new Set(band ? [...membersOf(band), ...retainersOf(band)] : [])]
    .filter((actor) => !(rowKeyOf(actor) in artifact.namedAssistants) && !ownViewOf(actor).hidden)
    .filter((actor) => !whyCannotEnlist(actor, artifact))
    .sort((a, b) => Number(hasOtherPlans(a, artifact)) - Number(hasOtherPlans(b, artifact)))
    .map((actor) => ({ id: actor.uuid ?? "", tier: tierOf(actor) ?? "mortal" }));
}

/** Refuses a project that has no numbers to search. A rating that is too high is for the search to mend. */
export function situationOf(artifact: ArtifactModel): ProjectSituation {
  const { parent, design, components } = artifact;
  requireOwner(parent);
  refuseIf(whyEnded(artifact));
  const maker = artifact.maker ?? refuse("noCrafter");
  refuseIf(assistantProblems(artifact)[0]);
  if (artifact.rating <= MAX_RATING) refuseIf(ratingProblems(artifact)[0]);
  return {
    project: knownProject(artifact),
    design,
    spareDays: artifact.downtime.spareDays,
    setup: setupOf(artifact, maker),
    idea: ideaOf(artifact),
    // Any other route must match what it follows.
    canLower: design.route === "scratch",
    isFixed: needsGMToLower(artifact),
    home: homeWorkshopOf(maker),
    team: artifact.team,
    room: MAX_ASSISTANTS - artifact.headCount,
    helpers: helpersFor(artifact),
    components: { counted: components, others: artifact.allComponents - artifact.rareComponents },
    stock: componentsToHand(artifact)
      .filter(({ parent: item }) => item.actor?.testUserPermission(game.user, "OBSERVER"))
      .map(({ parent: item, countsAs }) => ({ id: item.uuid ?? "", countsAs })),
    baseSkills: tabulate(STAGES, (skill) => traitOf(maker, skill).base),
    attributes: STAGES.filter((skill) => traitOf(maker, skill).path),
  };
}

const planOf = (artifact: ArtifactModel, way: Way): ProjectPlan => ({
  changes: changesForWay(artifact, way),
  ...inForecastWeeks(way),
});

export function planProject(artifact: ArtifactModel, chance = DEFAULT_PLAN_CHANCE): ProjectPlan[] {
  refuseIf(problemsIn(() => requirePlanChance(chance))[0]);
  return planWays(situationOf(artifact), chance).map((way) => planOf(artifact, way));
}
