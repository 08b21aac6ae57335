// Passing marks on the map, drawn on this client alone.

/** An actor's tokens on the canvas, as far as this user may see them and know what befalls them. */
const tokensShowing = (actor: Actor | null): Token[] =>
  actor && canvas.ready
    ? actor.getActiveTokens(true).filter((token) => token.isVisible && !token.document.isSecret)
    : [];

/** Rings an actor's tokens with Foundry's ping, which pulses, so a user who has asked for no flashing gets none. */
export function lightUp(actor: Actor | null, color: string): void {
  for (const { center, w, h } of tokensShowing(actor)) {
    if (!canvas.photosensitiveMode) void canvas.controls?.drawPing(center, { color, size: 1.6 * Math.max(w, h) });
  }
}

export function floatOver(actor: Actor | null, text: string, fill: string): void {
  const style = { anchor: CONST.TEXT_ANCHOR_POINTS.TOP, fill, fontSize: 28, stroke: 0x000000, strokeThickness: 4 };
  for (const { center } of tokensShowing(actor)) void canvas.interface?.createScrollingText(center, text, style);
}
