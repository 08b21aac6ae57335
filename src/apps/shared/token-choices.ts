// Whom a user has selected or targeted, and whom they could pick from a list.
import { actorOf, isInSight, ownViewOf, type Figure } from "../../data/actor/appearance";
import { isLoot } from "../../host/modules/item-piles";
import { refuse } from "../../host/refusal";
import { isCharacter } from "../../host/system";
import type { Appearance } from "../../rules/exchange/fighter";

/** A band's token only marks where it is on a map, and a heap of loot is an NPC only in type. */
const isOfCharacter = (token: TokenDocument): boolean => isCharacter(token.actor) && !isLoot(token);

export const targetedTokens = (): TokenDocument[] =>
  [...game.user.targets].map((token) => token.document).filter(isOfCharacter);

export const selectedTokens = (): TokenDocument[] =>
  (canvas.tokens?.controlled ?? []).map((token) => token.document).filter(isOfCharacter);

/** The tokens that this user can see, then the characters they know of that have no token among those. */
export function knownFigures(except: Actor[] = []): Figure[] {
  const tokens = game.scenes.current?.tokens.filter((token) => isInSight(token) && isOfCharacter(token)) ?? [];
  const placed = new Set(tokens.map((token) => token.actorId));
  const isKnown = (actor: Actor): boolean => (actor.visible || actor.hasPlayerOwner) && !ownViewOf(actor).hidden;
  const actors = game.actors.filter((actor) => isCharacter(actor) && !placed.has(actor.id) && isKnown(actor));
  return [...tokens, ...actors].filter((figure) => !except.some((actor) => actor === actorOf(figure)));
}

/** The Chosen, whoever else a player owns, and friendly tokens. */
function isWithChosen(figure: Figure): boolean {
  const actor = actorOf(figure);
  const token = figure instanceof TokenDocument ? figure : (figure.token ?? figure.prototypeToken);
  return actor?.type === "chosen" || !!actor?.hasPlayerOwner || token.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;
}

/** The likeliest targets first: foes on the scene, then the others there, then those with no token. */
export function foesFirst(figures: Figure[], attacker: Figure): Figure[] {
  const side = isWithChosen(attacker);
  const rank = (figure: Figure): number =>
    (figure instanceof TokenDocument ? 0 : 4) +
    (isWithChosen(figure) === side ? 2 : 0) +
    (actorOf(figure)?.system.health.out ? 1 : 0);
  return figures.toSorted((a, b) => rank(a) - rank(b));
}

/** Which of a list of figures are ticked, by their place in it. */
export type Picks = Record<string, boolean>;

export const picksOf = (figures: Figure[], chosen: (figure: Figure) => boolean): Picks =>
  Object.fromEntries(figures.map((figure, index) => [index, chosen(figure)]));

export const picked = (figures: Figure[], picks: Picks): Figure[] => figures.filter((_, index) => picks[index]);

/** A row of the `crowe.figures` template. */
export interface FigureView extends Appearance {
  on: boolean;
  isToken: boolean;
}

export const figureViews = (figures: Figure[], picks: Picks): FigureView[] =>
  figures.map((figure, index) => ({
    ...ownViewOf(figure),
    on: !!picks[index],
    isToken: figure instanceof TokenDocument,
  }));

/** Unlinked tokens inherit from their base actor, so attacking as that would engage every one of them. */
export function ownToken(actor: Actor): Actor {
  const copies = actor.isToken
    ? []
    : (game.scenes.current?.tokens.filter((token) => token.actorId === actor.id && !token.actorLink) ?? []);
  if (!copies.length) return actor;
  const token = copies.length === 1 ? copies[0] : selectedTokens().find((selected) => copies.includes(selected));
  return token?.actor ?? refuse("whichToken");
}
