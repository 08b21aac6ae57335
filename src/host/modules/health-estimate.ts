// Health Estimate reads a token's `vitality` by itself, and logs an error for a band, which has none.

declare global {
  interface ReadyGame {
    healthEstimate?: {
      /** Before version 35.1: pieces of one expression, which is true for a token to pass over. */
      breakConditions?: { default: string };
      provider?: { filteredTypes?: string[] };
    };
  }
}

/** Call it during `init`. Its listener then follows the module's own, and precedes the first drawing of the canvas. */
export function supportHealthEstimate(): void {
  Hooks.once("setup", () => {
    if (!game.modules.get("healthEstimate")?.active) return;
    const { breakConditions, provider } = game.healthEstimate ?? {};
    provider?.filteredTypes?.push("band");
    if (breakConditions) breakConditions.default += ' || token.actor.type === "band"';
  });
}
