/** Highlights a token as the pointer would, if this user can see it. Gives the function that stops doing so. */
export function hoverToken(document: TokenDocument | null | undefined, event: Event): (() => void) | undefined {
  const token = document?.object;
  if (!token?.isVisible) return undefined;
  // The types keep these two for the canvas's own events, but dnd5e and Draw Steel call them with the page's.
  const pointer = event as unknown as foundry.canvas.Canvas.Event.Pointer;
  token["_onHoverIn"](pointer, { hoverOutOthers: true });
  return () => {
    if (document?.object === token) token["_onHoverOut"](pointer);
  };
}
