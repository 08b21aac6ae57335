import { SYSTEM_ID } from "../../host/system";
import { registerMenu } from "../shared/menus";
import { ArtifactSheet } from "./artifact-sheet";
import { BlueprintSheet } from "./blueprint-sheet";
import { registerCraftingCards } from "./cards";
import { FeatureSheet } from "./feature-sheet";
import { registerMeansCard } from "./means-card";
import { ProjectsOverview } from "./overview";
import { registerRefreshes } from "./refresh";

export { PROJECT_ACTIONS, projectsTabContext } from "./projects-tab";

export const CRAFTING_PARTIALS = [
  "crafting/parts/assistants",
  "crafting/parts/card-head",
  "crafting/parts/chart",
  "crafting/parts/components",
  "crafting/parts/downtime-button",
  "crafting/parts/feature-options",
  "crafting/parts/needs",
  "crafting/parts/pool-dice",
  "crafting/parts/project",
  "crafting/parts/roll-terms",
];

export function registerCraftingApps(): void {
  const { Items } = foundry.documents.collections;
  const shared = { makeDefault: true, label: "CROWE.Sheet.label" };
  Items.registerSheet(SYSTEM_ID, ArtifactSheet, { ...shared, types: ["artifact"] });
  Items.registerSheet(SYSTEM_ID, BlueprintSheet, { ...shared, types: ["plans"] });
  Items.registerSheet(SYSTEM_ID, FeatureSheet, { ...shared, types: ["benefit", "drawback"] });
  registerMenu("projects", "Overview", "fa-hammer", ProjectsOverview);
  registerCraftingCards();
  registerMeansCard();
  registerRefreshes();
}
