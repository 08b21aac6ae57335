// What each user may know of a figure. Every card, notice, list and tooltip takes its names and pictures from here.
import { t } from "../../host/i18n";
import { findActor, icon } from "../../host/system";
import type { Appearance } from "../../rules/exchange/fighter";
import { flag, text } from "../fields";

/** Someone on a card, as the table knew them then. It outlives the token and the actor. */
export const appearanceSchema = () => ({ uuid: text(), name: text(), img: text(), hidden: flag() });

/** An actor, or the particular token that stands for one. */
export type Figure = Actor | TokenDocument;

export const actorOf = (figure: Figure): Actor | null => (figure instanceof TokenDocument ? figure.actor : figure);

/** Foundry goes on listing a deleted token, and one being dragged in, among an actor's. */
const isPlaced = (token: TokenDocument): boolean =>
  game.scenes.get(token.parent?.id ?? "")?.tokens.get(token.id ?? "") === token;

/** The token by which the table knows a figure: one on the scene in view, and one in sight before a hidden one. */
export function tokenOf(figure: Figure): TokenDocument | null {
  if (figure instanceof TokenDocument) return figure;
  if (figure.token) return figure.token;
  const placed = figure.getDependentTokens({ linked: true }).filter(isPlaced);
  const here = placed.filter((token) => token.parent === game.scenes.current);
  const tokens = here.length ? here : placed;
  return tokens.find(({ hidden }) => !hidden) ?? tokens[0] ?? null;
}

/** A wildcard or a video suits a token, but does not load in an `<img>`. */
const isStill = (path: string | null | undefined): path is string =>
  !!path && !/\*|\{.*,.*\}|\.(webm|mp4|m4v|ogv)(\?|$)/i.test(path);

/** The figure without any number that a battle gives it. An NPC's own name and portrait stay behind its token's. */
export function plainFaceOf(figure: Figure): Appearance {
  const actor = actorOf(figure);
  const token = tokenOf(figure) ?? (actor?.type === "npc" ? actor.prototypeToken : null);
  const name = token?.name || (actor?.name ?? "");
  const portrait = actor?.type !== "npc" || name === actor.name ? actor?.img : null;
  const img = [token?.texture.src, portrait].find(isStill) ?? icon("hood");
  return { uuid: actor?.uuid ?? "", name, img, hidden: false };
}

/** What tells a fighter from their namesakes in a battle. A hidden one's is not public. */
export interface BattleNumber {
  number: number;
  isPublic: boolean;
}

let numberInBattle: (uuid: string) => BattleNumber | undefined = (): undefined => undefined;

/** Battles are built on appearances, so they hand in the function that finds an actor's number. */
export const numberFacesBy = (find: typeof numberInBattle): void => void (numberInBattle = find);

export const numberedName = (name: string, number: number): string => t("Battle.numbered", { name, number });

function numberedFace(figure: Figure, isForAll: boolean): Appearance {
  const face = plainFaceOf(figure);
  const found = numberInBattle(face.uuid);
  return found && (found.isPublic || !isForAll) ? { ...face, name: numberedName(face.name, found.number) } : face;
}

/** The figure as its owner knows it, hidden or not. */
export const faceOf = (figure: Figure): Appearance => numberedFace(figure, false);

const unseen = (face: Appearance): Appearance => ({ ...face, name: t("Card.unseen"), img: icon("hood"), hidden: true });

const isHiddenOnTracker = (actor: Actor | null): boolean =>
  game.combats.some(({ combatants }) => combatants.some((one) => one.hidden && one.actor === actor));

/** The figure as the whole table may know it, which is what a card stores. */
export function appearanceOf(figure: Figure): Appearance {
  const face = numberedFace(figure, true);
  const actor = actorOf(figure);
  const isHidden = tokenOf(figure)?.hidden ?? isHiddenOnTracker(actor);
  return isHidden && !actor?.hasPlayerOwner && actor?.type !== "band" ? unseen(face) : face;
}

/** In a battle the tracker can hide someone too, and alone decides for one who joined with no token. */
export const isHiddenIn = ({ hidden, token }: Combatant, figure: Figure): boolean =>
  (hidden || !!token?.hidden) && !actorOf(figure)?.hasPlayerOwner;

/** A fighter as the whole table may know them. */
export function appearanceIn(combatant: Combatant, figure: Figure): Appearance {
  return isHiddenIn(combatant, figure) ? unseen(plainFaceOf(figure)) : numberedFace(figure, true);
}

/** Whether the players have this actor before them: on the active scene, on the tracker, or in their sidebar. */
function isOnStage(actor: Actor): boolean {
  const players = game.users.filter(({ isGM }) => !isGM);
  const tokens = actor.token ? [actor.token] : actor.getDependentTokens().filter(isPlaced);
  return (
    players.some((player) => actor.testUserPermission(player, "LIMITED")) ||
    tokens.some(({ hidden, parent }) => !hidden && parent?.active) ||
    game.combats.some(({ combatants }) => combatants.some((one) => !one.hidden && one.actor === actor))
  );
}

/** As `appearanceOf`, for news that nobody chose to post. Someone whom the players are not with goes unseen. */
export const appearanceInNews = (actor: Actor): Appearance =>
  actor.type !== "npc" || isOnStage(actor) ? appearanceOf(actor) : unseen(faceOf(actor));

/** The name to use in anything that another user may read. */
export const publicName = (figure: Figure): string => appearanceOf(figure).name;

/** The figure as this user may know it, for their own dialogs and notices. */
export const ownViewOf = (figure: Figure): Appearance =>
  actorOf(figure)?.isOwner ? faceOf(figure) : appearanceOf(figure);

/** Someone on a card, as this user may see them. The GM is told who an unseen foe is. */
export function shownOnCard<Stored extends Appearance>(stored: Stored): Stored {
  const actor = stored.hidden ? findActor(stored.uuid) : null;
  if (!actor?.isOwner) return isStill(stored.img) ? stored : { ...stored, img: icon("hood") };
  const { name, img } = faceOf(actor);
  return { ...stored, img, name: t("Card.unseenAs", { name }) };
}

/** Whether this user can see the token. In Foundry 14, one on another Level is not drawn at all. */
export const isInSight = (token: TokenDocument): boolean =>
  game.user.isGM || (!token.hidden && (canvas.scene === token.parent ? !!token.object?.isVisible : true));

/** Foundry and modules find a speaker's name and portrait by its ids, so an unseen foe has none. */
export function speakerOf(figure: Figure): ChatMessage.SpeakerData {
  const { name, hidden } = appearanceOf(figure);
  const token = hidden ? null : tokenOf(figure);
  const actor = hidden ? null : actorOf(figure);
  return { scene: token?.parent?.id ?? null, token: token?.id ?? null, actor: actor?.id ?? null, alias: name };
}
