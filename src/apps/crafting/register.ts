import { SYSTEM_ID } from "../../host/system";
import { ArtifactSheet } from "./artifact-sheet";
import { BlueprintSheet } from "./blueprint-sheet";
import { registerCraftingCards } from "./cards";
import { FeatureSheet } from "./feature-sheet";
import { ProjectsOverview } from "./overview";
import { registerRefreshes } from "./refresh";

export { PROJECT_ACTIONS, projectsTabContext } from "./projects-tab";

export const CRAFTING_PARTIALS = [
  "crafting/parts/chart",
  "crafting/parts/feature-options",
  "crafting/parts/needs",
  "crafting/parts/pool-dice",
  "crafting/parts/project",
  "crafting/parts/roll-terms",
];

export function registerCraftingApps(): void {
  const { Items } = foundry.documents.collections;
  const shared = { makeDefault: true, label: "CROWE.Craft.sheet" };
  Items.registerSheet(SYSTEM_ID, ArtifactSheet, { ...shared, types: ["artifact"] });
  Items.registerSheet(SYSTEM_ID, BlueprintSheet, { ...shared, types: ["plans"] });
  Items.registerSheet(SYSTEM_ID, FeatureSheet, { ...shared, types: ["benefit", "drawback"] });
  game.settings.registerMenu(SYSTEM_ID, "projects", {
    name: "CROWE.Craft.overview",
    label: "CROWE.Craft.allProjects",
    hint: "CROWE.Craft.overviewHint",
    icon: "fa-solid fa-hammer",
    type: ProjectsOverview,
    restricted: true,
  });
  registerCraftingCards();
  registerRefreshes();
}
