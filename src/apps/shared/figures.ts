// Whom a user has selected or targeted, and whom they could pick from a list.
import { actorOf, appearanceOf } from "../../data/actor/appearance";
import type { Figure } from "../../data/actor/appearance";

export const targetedTokens = (): TokenDocument[] =>
  [...game.user.targets].map((token) => token.document).filter((token) => token.actor);

export const selectedTokens = (): TokenDocument[] =>
  (canvas.tokens?.controlled ?? []).map((token) => token.document).filter((token) => token.actor);

/** The tokens that this user can see, then the actors they know of that have no token among those. */
export function knownFigures(except: Actor[] = []): Figure[] {
  const inSight = (token: TokenDocument): boolean =>
    game.user.isGM || (!token.hidden && token.object?.isVisible !== false);
  const tokens = game.scenes.current?.tokens.filter((token) => !!token.actor && inSight(token)) ?? [];
  const placed = new Set(tokens.map((token) => token.actorId));
  const actors = game.actors.filter((actor) => !placed.has(actor.id) && (actor.visible || actor.hasPlayerOwner));
  return [...tokens, ...actors].filter((figure) => !except.some((actor) => actor === actorOf(figure)));
}

/** Which of a list of figures are ticked, by their place in it. */
export type Picks = Record<string, boolean>;

export const picksOf = (figures: Figure[], chosen: (figure: Figure) => boolean): Picks =>
  Object.fromEntries(figures.map((figure, index) => [index, chosen(figure)]));

export const picked = (figures: Figure[], picks: Picks): Figure[] => figures.filter((_, index) => picks[index]);

/** Rows for the `crowe.figures` template. */
export const figureViews = (figures: Figure[], picks: Picks): object[] =>
  figures.map((figure, index) => ({
    ...appearanceOf(figure),
    on: picks[index],
    isToken: figure instanceof TokenDocument,
  }));
