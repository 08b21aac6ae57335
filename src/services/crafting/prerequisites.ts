// What a project still needs. The sheet lists these, and work is refused with the same words.
import { publicName } from "../../data/actor/appearance";
import type { ArtifactModel } from "../../data/item/artifact";
import { ideaOf } from "../../data/item/blueprint";
import { setting } from "../../data/settings";
import { ladderWord, t } from "../../host/i18n";
import { reasonFor } from "../../host/refusal";
import { planDots } from "../../rules/crafting/design";
import { canProgress } from "../../rules/crafting/dice";
import { designTasksLeft, type Task } from "../../rules/crafting/project";
import { requireSound } from "../../rules/crafting/rating";
import { skillsBelowPlans } from "../../rules/crafting/terms";
import { assistantDice, requiredComponents, type Assistants } from "../../rules/crafting/workshop";
import { POOR } from "../../rules/rolls/ladder";
import { sharedAssistants, whyLaidLow } from "./assistants";
import { sharedComponents } from "./components";
import { diceWords } from "./quantity-text";
import { setupOf, termsFor, type Means } from "./roll-terms";
import { sourceProblem } from "./sources";

export const CRAFTING_STEPS = ["rating", "design", "tools", "construction"] as const;
export type CraftingStep = (typeof CRAFTING_STEPS)[number];
export type Needs = Record<CraftingStep, string[]>;

export function problemsIn(check: () => unknown): string[] {
  try {
    check();
    return [];
  } catch (error) {
    return [reasonFor(error)];
  }
}

export const ratingProblems = (artifact: ArtifactModel): string[] => problemsIn(() => requireSound(ideaOf(artifact)));

export const assistantProblems = ({ team }: ArtifactModel): string[] => problemsIn(() => assistantDice(team));

/** Says so of each skill that is too low for the plans that the project follows. */
export function skillsTooLow(artifact: ArtifactModel, maker: Actor): string[] {
  if (artifact.design.route !== "plans") return [];
  const setup = setupOf(artifact, maker, { assistants: {} });
  const needed = ladderWord(POOR + planDots(setup));
  return skillsBelowPlans(setup).map((skill) =>
    t("Craft.Need.skill", { skill: t(`Craft.Skill.${skill}`), needed, level: ladderWord(setup.skills[skill]) }),
  );
}

/** Says so if even the best roll of this pool would add nothing. */
function hopeless(artifact: ArtifactModel, maker: Actor, task: Task, means?: Partial<Means>): string[] {
  const terms = termsFor(artifact, maker, task, means);
  const words = { task: t(`Craft.Task.${task}`), dice: diceWords(terms.dice), difficulty: terms.difficulty };
  return canProgress(terms) ? [] : [t(task === "construction" ? "Craft.Need.pool" : "Craft.Need.designPool", words)];
}

/** `assistants` is the team that will work, where that is not the one on the sheet. */
export function needsOf(
  artifact: ArtifactModel,
  user: User = game.user,
  assistants: Assistants = artifact.team,
): Needs {
  const needs: Needs = { rating: [], design: [], tools: [], construction: [] };
  if (!artifact.isUnderWay) return needs;
  const { maker, design, project, allComponents: components } = artifact;
  const required = requiredComponents(artifact.rating);
  needs.rating = ratingProblems(artifact);
  needs.tools = problemsIn(() => assistantDice(assistants));
  if (!maker) needs.design.push(t("Craft.Need.crafter"));
  else if (!needs.rating.length) {
    needs.design = [
      sourceProblem(artifact, user),
      ...skillsTooLow(artifact, maker),
      ...designTasksLeft(project, design).flatMap((task) => hopeless(artifact, maker, task)),
    ].filter(Boolean);
    if (!needs.tools.length) needs.tools = hopeless(artifact, maker, "construction", { assistants });
  }
  if (components < required) needs.tools.push(t("RuleError.tooFewComponents", { components, required }));
  needs.tools.push(...sharedAssistants(artifact), ...sharedComponents(artifact));
  return needs;
}

/** The first step that is not done, or null once the work has ended. */
export function currentStep(artifact: ArtifactModel, needs: Needs): CraftingStep | null {
  if (!artifact.isUnderWay) return null;
  const underWay = artifact.status === "design" ? "design" : "construction";
  return CRAFTING_STEPS.find((step) => needs[step].length || step === underWay) ?? null;
}

/** Only a player's project is approved, and a GM who works on one approves it by doing so. */
export const awaitsApproval = ({ approval, parent, isUnderWay, project }: ArtifactModel): boolean =>
  isUnderWay && !project.begun && approval !== "granted" && setting("projectsNeedApproval") && parent.hasPlayerOwner;

/** Whether a player's change of workshop, assistants or components holds up the work until the GM answers. */
export const awaitsChange = (artifact: ArtifactModel): boolean =>
  setting("changesNeedApproval") && artifact.isUnderWay && !!artifact.unheardMeans;

/** How the work ended, or null while it is under way. */
export const whyEnded = ({ status }: ArtifactModel): string | null =>
  status === "design" || status === "construction" ? null : t(`Craft.Ended.${status}`);

/** Says so if the crafter is too badly hurt to work. It is no need of the project's, which can still be planned. */
export const whyCrafterIsOut = ({ maker, isUnderWay }: ArtifactModel): string =>
  isUnderWay && maker ? whyLaidLow(maker) : "";

/** Why this user cannot make the project's next roll, or "". */
export function whyCannotWork(
  artifact: ArtifactModel,
  user: User = game.user,
  needs = needsOf(artifact, user),
): string {
  const { maker, parent, approval } = artifact;
  const step = currentStep(artifact, needs);
  if (!step) return whyEnded(artifact) ?? "";
  if (parent.pack) return t("Craft.Need.import");
  const unfit = whyCrafterIsOut(artifact);
  if (unfit) return unfit;
  if (needs[step].length) return needs[step].join(" ");
  if (maker && !maker.testUserPermission(user, "OWNER")) return t("Refusal.notOwner", { name: publicName(maker) });
  if (awaitsChange(artifact) && artifact.task === "construction") return t("Workshop.waits");
  return !user.isGM && awaitsApproval(artifact) ? t(`Craft.Approval.${approval}`) : "";
}
