import { setting } from "../../data/settings";
import type { Migration } from "./migration";

/** Sight as Foundry leaves it on a new token. Anything else was set by someone, and stays. */
function wasNeverSetUp(token: unknown): boolean {
  const sight = (key: string): unknown => foundry.utils.getProperty(Object(token), `sight.${key}`);
  return (
    !sight("enabled") &&
    !sight("range") &&
    (sight("angle") ?? 360) === 360 &&
    (sight("visionMode") ?? "basic") === "basic"
  );
}

export const FORMAT_2: Migration = {
  format: 2,
  // A player whose token has no sight sees nothing on a scene with Foundry's default vision.
  Actor: (source) =>
    source.type === "chosen" && "prototypeToken" in source && wasNeverSetUp(source.prototypeToken)
      ? { "prototypeToken.sight.enabled": true }
      : undefined,
  Token: (source, actor) => (actor?.type === "chosen" && wasNeverSetUp(source) ? { "sight.enabled": true } : undefined),
  // A player can write anything on a card of their own. One that claims format 1 after the upgrade is not taken over.
  ChatMessage: ({ type }) => (type === "exchange" && setting("dataFormat") < 2 ? { author: game.user.id } : undefined),
};
