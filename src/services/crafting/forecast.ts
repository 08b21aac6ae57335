// Forecasts, from what this user is allowed to know.
import type { ArtifactModel } from "../../data/item/artifact";
import { t } from "../../host/i18n";
import { forecastDesign, type ConstructionForecast } from "../../rules/crafting/forecast";
import { designTasksLeft, type Project } from "../../rules/crafting/project";
import { constructionLeft } from "../../rules/crafting/whole-forecast";
import { ampleComponents, assistantDice, MAX_ASSISTANTS, TIERS, WORKSHOPS } from "../../rules/crafting/workshop";
import { joinedBy } from "../../rules/crafting/workshop-changes";
import { sum } from "../../rules/numbers";
import { termsFor, type Means } from "./roll-terms";

export type Prospect = ConstructionForecast & { label: string; days: number | null };

/** The next workshop up, enough components to ease the work, and the humblest assistant who would add a die. */
function improvements({
  workshop,
  team: assistants,
  allComponents,
  rating,
}: ArtifactModel): [string, Partial<Means>][] {
  const found: [string, Partial<Means>][] = [];
  const better = WORKSHOPS[WORKSHOPS.indexOf(workshop) + 1];
  if (better) found.push([t(`Craft.Forge.${better}`), { workshop: better }]);
  const components = ampleComponents(rating);
  if (allComponents < components) found.push([t("Craft.If.components", { components }), { components }]);
  const hasRoom = sum(Object.values(assistants)) < MAX_ASSISTANTS;
  const tier = hasRoom && TIERS.find((one) => assistantDice(joinedBy(assistants, [one])) > assistantDice(assistants));
  if (tier)
    found.push([
      t("Craft.If.assistant", { tier: t(`Craft.Tier.${tier}`) }),
      { assistants: joinedBy(assistants, [tier]) },
    ]);
  return found;
}

export function prospectOf(artifact: ArtifactModel, maker: Actor, project: Project, means?: Partial<Means>): Prospect {
  const forecast = constructionLeft(project, termsFor(artifact, maker, "construction", means));
  return { ...forecast, days: forecast.finish ? forecast.days : null, label: t("Craft.If.now") };
}

/** Construction as things stand, then with each improvement. */
export const prospects = (artifact: ArtifactModel, maker: Actor, project: Project): Prospect[] => [
  prospectOf(artifact, maker, project),
  ...improvements(artifact).map(([label, means]) => ({ ...prospectOf(artifact, maker, project, means), label })),
];

/** The rest of the design, or null if some stage cannot be passed. */
export function designProspect(
  artifact: ArtifactModel,
  maker: Actor,
  project: Project,
): { weeks: number; botches: number } | null {
  const total = { weeks: 0, botches: 0 };
  for (const task of designTasksLeft(project, artifact.design)) {
    const stage = forecastDesign({ ...termsFor(artifact, maker, task), ...project.tasks[task] });
    if (!stage) return null;
    total.weeks += stage.expectedRolls;
    total.botches += stage.expectedBotches;
  }
  return total;
}
