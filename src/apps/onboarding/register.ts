import { registerHotbar } from "../rolls/hotbar";
import { registerImport } from "./import-window";
import { registerLinks } from "../rolls/links";
import { registerTour } from "./tour";
import { registerWelcome } from "./welcome";

export { openCreation } from "../actor/creation-window";
export { greet } from "./welcome";

export function registerCharacterApps(): void {
  registerImport();
  registerHotbar();
  registerLinks();
  registerWelcome();
  Hooks.once("ready", registerTour);
}
