// Redraws the moves on sheets and the token HUD when the user's targets, their state, the time or a world's condition changes.
import { isCharacter } from "../../host/system";
import { knownMoves } from "../../services/moves/moves";
import { drawHudPanel } from "./token-hud";

/** Targeting several tokens at once is heard once for each. */
const MOVES_REDRAW_MS = 20;

function redrawMoves(): void {
  for (const app of foundry.applications.instances.values()) {
    const shown = app instanceof foundry.applications.api.DocumentSheetV2 && app.document;
    if (isCharacter(shown) && knownMoves(shown).length) void app.render();
  }
  void drawHudPanel();
}

export function keepMovesLive(): void {
  const redrawSoon = foundry.utils.debounce(redrawMoves, MOVES_REDRAW_MS);
  Hooks.on("targetToken", (user) => void (user === game.user && redrawSoon()));
  // A target's wounds and conditions decide the odds, and whether there is anything to heal or to end.
  Hooks.on("updateActor", (actor) => {
    if ([...game.user.targets].some((token) => token.actor === actor)) redrawSoon();
  });
  Hooks.on("updateWorldTime", () => void redrawSoon());
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const) {
    Hooks.on(hook, ({ type }: Item) => void (type === "condition" && redrawSoon()));
  }
}
