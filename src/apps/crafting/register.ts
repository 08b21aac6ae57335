import { SYSTEM_ID } from "../../host/system";
import { registerMenu } from "../shared/menus";
import { ArtifactSheet } from "./artifact-sheet";
import { BlueprintSheet } from "./blueprint-sheet";
import { registerCraftingCards } from "./cards";
import { FeatureSheet } from "./feature-sheet";
import { ProjectsOverview } from "./overview";
import { registerRefreshes } from "./refresh";

export { PROJECT_ACTIONS, projectsTabContext } from "./projects-tab";

export function registerCraftingApps(): void {
  const { Items } = foundry.documents.collections;
  const shared = { makeDefault: true, label: "CROWE.Sheet.label" };
  Items.registerSheet(SYSTEM_ID, ArtifactSheet, { ...shared, types: ["artifact"] });
  Items.registerSheet(SYSTEM_ID, BlueprintSheet, { ...shared, types: ["plans"] });
  Items.registerSheet(SYSTEM_ID, FeatureSheet, { ...shared, types: ["benefit", "drawback"] });
  registerMenu("projects", "Overview", "fa-hammer", ProjectsOverview);
  registerCraftingCards();
  registerRefreshes();
}
