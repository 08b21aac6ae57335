// Keeps what shows moves and conditions up to date.
import { everyCondition } from "../../data/item/condition";
import { registerConditionStatuses } from "../../services/health/statuses";
import { knownMoves } from "../../services/moves/moves";
import { isCharacter } from "../../host/system";
import { registerHarmCard } from "../conditions/harm-card";
import { drawHudPanel } from "../exchange/token-hud";

export const MOVE_PARTIALS = ["moves/move-buttons", "moves/move-rows", "conditions/conditions", "conditions/harms"];

/** Targeting several tokens at once is heard once for each. */
const REDRAW_AFTER_MS = 20;

function redrawMoves(): void {
  for (const app of foundry.applications.instances.values()) {
    const shown = app instanceof foundry.applications.api.DocumentSheetV2 && app.document;
    if (isCharacter(shown) && knownMoves(shown).length) void app.render();
  }
  void drawHudPanel();
}

export function registerMoveApps(): void {
  registerHarmCard();
  const redrawSoon = foundry.utils.debounce(redrawMoves, REDRAW_AFTER_MS);
  Hooks.on("targetToken", (user) => void (user === game.user && redrawSoon()));
  Hooks.on("updateWorldTime", () => void redrawSoon());
  const listConditions = (): void => registerConditionStatuses(everyCondition());
  Hooks.once("setup", listConditions);
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const) {
    Hooks.on(hook, ({ type }: Item) => {
      if (type !== "condition") return;
      listConditions();
      redrawSoon();
    });
  }
}
