import { registerFudgeDie } from "../../host/physical-dice";
import { attempt } from "../../host/refusal";
import { registerHotbar } from "../character/hotbar";
import { registerAdventure } from "./adventure";
import { registerImport } from "./import-window";
import { registerLinks } from "../character/links";
import { removeTemporaryDocuments } from "./self-check/temporary";
import { registerTour } from "./tour";
import { registerWelcome } from "./welcome";

export { greet } from "./welcome";

export function registerCharacterApps(): void {
  registerFudgeDie();
  registerImport();
  registerHotbar();
  registerLinks();
  registerWelcome();
  registerAdventure();
  Hooks.once("ready", registerTour);
  // A self-check whose tab was closed could not clean up after itself.
  Hooks.once("ready", () => {
    if (game.users.activeGM?.id === game.user.id) void attempt(removeTemporaryDocuments);
  });
}
