import { guardLimits } from "../../characters/limit-guards";
import { registerHotbar } from "./hotbar";
import { registerImport } from "./import-window";
import { registerLinks } from "./links";
import { registerTour } from "./tour";
import { registerWelcome } from "./welcome";

export { openCreation } from "./creation-window";
export { greet } from "./welcome";

/** Call it in `init`, once the Actor and Item classes are configured. */
export function registerCharacterApps(): void {
  guardLimits();
  registerImport();
  registerHotbar();
  registerLinks();
  registerWelcome();
  Hooks.once("ready", registerTour);
}
