// Asks the GM to click a point on the map.
import { t } from "../../host/i18n";
import { notify, refuse } from "../../host/refusal";

/** The second press of a double click comes this soon after the first, and this near to it. */
const DOUBLE_CLICK = { ms: 500, pixels: 6 };

/** Gives the point in the scene's pixels, or null after Escape, a change of scene or `signal`. `click` is what asked for it. */
export async function pickPoint(click: MouseEvent, signal: AbortSignal): Promise<{ x: number; y: number } | null> {
  const { stage, tokens } = canvas;
  if (!canvas.ready || !stage || !tokens) refuse("noSceneInView");
  const { promise, resolve } = Promise.withResolvers<{ x: number; y: number } | null>();
  const asked = performance.now();
  const onPress = (event: PIXI.FederatedPointerEvent): void => {
    const moved = Math.hypot(event.clientX - click.clientX, event.clientY - click.clientY);
    if (moved < DOUBLE_CLICK.pixels && performance.now() - asked < DOUBLE_CLICK.ms) return;
    const { x, y } = event.getLocalPosition(tokens);
    resolve({ x, y });
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== "Escape") return;
    // Foundry would also close every window.
    event.stopPropagation();
    resolve(null);
  };
  const tearDown = Hooks.on("canvasTearDown", () => resolve(null));
  stage.on("mousedown", onPress);
  window.addEventListener("keydown", onKey, { capture: true });
  signal.addEventListener("abort", () => resolve(null));
  notify(t("Encounter.clickMap"));
  return promise.finally(() => {
    stage.off("mousedown", onPress);
    window.removeEventListener("keydown", onKey, { capture: true });
    Hooks.off("canvasTearDown", tearDown);
  });
}
