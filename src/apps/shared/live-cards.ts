// What a card shows that is not in its own data: dice still rolling, and the present state of its actors.
import { shownOnCard, speakerOf } from "../../data/actor/appearance";
import { seesFiguresOf } from "../../data/actor/figures";
import { canSeeRoll, openedRoll } from "../../data/message/roll";
import { chatLog } from "../../host/chat-log";
import { isEqual } from "../../host/generation";
import { listWords, t } from "../../host/i18n";
import { animate, type Animation } from "../../host/modules/dice-so-nice";
import { notify } from "../../host/refusal";
import { findActor, SYSTEM_ID } from "../../host/system";
import type { Appearance } from "../../rules/exchange/fighter";
import type { CardRoll } from "../../rules/rolls/rolls";
import { toFoundryRoll } from "../../services/rolls/dice";

/** Draws a card again, in the log and wherever it has been popped out. */
export async function redrawCard(card: ChatMessage): Promise<void> {
  if (!game.messages.has(card.id ?? "")) return;
  card.render();
  await chatLog().updateMessage(card);
}

const heldInPlace = new WeakSet<ChatMessage>();

/** For a card that the user has unfolded. The log does not scroll away from the line that they pressed. */
export async function redrawInPlace(card: ChatMessage): Promise<void> {
  heldInPlace.add(card);
  await redrawCard(card).finally(() => heldInPlace.delete(card));
}

/** Call it as a card is drawn again. If it grows, it must not push the end of the log out of view. */
export function keepLogAtEnd(card: ChatMessage): void {
  if (heldInPlace.has(card)) return;
  if (ui.chat && chatLog().isAtBottom) requestAnimationFrame(() => void chatLog().scrollBottom());
}

/** Foundry announces only a new message, and not one that has changed. */
export function announceCard(card: ChatMessage): void {
  if (game.messages.has(card.id ?? "") && card.visible) chatLog().notify(card);
}

const rolling = new Set<string>();

export const isRolling = (card: ChatMessage, part: string): boolean => rolling.has(`${card.id} ${part}`);

/** Someone on a card, with a roll that they have made. */
export type Rolled = Appearance & { roll: CardRoll | null };

function animationsOf(who: Rolled): Animation[] {
  const roll = who.roll && openedRoll(who.roll);
  if (!roll?.faces.length || !canSeeRoll(roll) || !seesFiguresOf(who)) return [];
  const actor = findActor(who.uuid);
  return [
    { roll: toFoundryRoll(roll), user: game.users.get(roll.roller) ?? game.user, speaker: actor && speakerOf(actor) },
  ];
}

/** Shows the rolls that this user may see in 3D, and settles when they land. */
export async function showInThreeD(rolls: Rolled[]): Promise<void> {
  if (game.dice3d) await animate(rolls.flatMap(animationsOf));
}

/** Shows the rolls that this user may see in 3D, masking their parts of the card until they land. Then it announces the card. */
export async function reveal(card: ChatMessage, parts: Record<string, Rolled[]>): Promise<void> {
  const shown = Object.entries(parts).flatMap(([part, rolls]) => {
    const visible = game.dice3d ? rolls.flatMap(animationsOf) : [];
    return visible.length ? [{ key: `${card.id} ${part}`, visible }] : [];
  });
  if (shown.length) {
    for (const { key } of shown) rolling.add(key);
    await animate(shown.flatMap(({ visible }) => visible));
    for (const { key } of shown) rolling.delete(key);
    await redrawCard(card);
  }
  announceCard(card);
}

interface Followed {
  /** What it follows now, and a way to find that again. */
  uuids: string[];
  follows(): string[];
  /** The view as it was last drawn, and a way to build it would be now. */
  drawn: unknown;
  view(): unknown;
}

/** The cards on this client's screen that show something of an actor, by id. */
const followed = new Map<string | null, Followed>();

/** An unlinked token's actor has a uuid that starts with its token's, and ends with its base actor's. */
const partsOf = (uuid: string): string[] => [uuid, ...uuid.split(/\.(?=Actor\.)/)];

/** A token seldom outlasts its fight, so it is always followed whole. */
const pastOf = (uuid: string): string => (uuid.includes(".Token.") ? uuid : `past of ${uuid}`);

/**
 * What a card follows for the event with this key. A wound that has healed changes only if something is undone, so
 * the cards of earlier fights are not looked at again for every new blow.
 */
export function followedFor(uuid: string, key: string): string {
  const { log, health, lasting } = findActor(uuid)?.system ?? {};
  const isHealed = log?.[key]?.undone === false && !health?.marks.some(({ id }) => id === key);
  return isHealed && !lasting?.conditions.some((held) => held.key.startsWith(key)) ? pastOf(uuid) : uuid;
}

export function followActors(card: ChatMessage, follows: () => string[], drawn: unknown, view: () => unknown): void {
  const uuids = follows().flatMap(partsOf);
  if (uuids.length) followed.set(card.id, { uuids, follows, drawn: foundry.utils.deepClone(drawn), view });
  else followed.delete(card.id);
}

function redrawIfChanged(isConcerned: (id: string | null, uuids: string[]) => boolean): void {
  for (const [id, one] of followed) {
    const card = isConcerned(id, one.uuids) && game.messages.get(id ?? "");
    if (card) one.uuids = one.follows().flatMap(partsOf);
    if (!card || isEqual(one.view(), one.drawn)) continue;
    // It is followed again once it has been drawn.
    followed.delete(id);
    void redrawCard(card);
  }
}

/** A round's wounds arrive one actor at a time, and its card is looked at once for all of them. */
const CARD_REDRAW_MS = 20;
const changedUuids = new Set<string>();

function redrawChanged(): void {
  redrawIfChanged((_id, uuids) => uuids.some((uuid) => changedUuids.has(uuid)));
  changedUuids.clear();
}

const redrawSoon = foundry.utils.debounce(redrawChanged, CARD_REDRAW_MS);

/** Looks again, shortly, at the cards that follow this. */
export function redrawFollowers(uuid: string | undefined): void {
  if (uuid) changedUuids.add(uuid);
  redrawSoon();
}

export function keepCardsLive(): void {
  Hooks.on("updateActor", ({ uuid }, changes) => {
    const events = Object.values(Object(foundry.utils.getProperty(changes, "system.log")));
    if ("ownership" in changes || events.some((event) => Object(event).undone)) changedUuids.add(pastOf(uuid ?? ""));
  });
  Hooks.on("deleteActor", ({ uuid }) => void changedUuids.add(pastOf(uuid ?? "")));
  for (const hook of [
    "updateActor",
    "deleteActor",
    "deleteToken",
    "createCombat",
    "updateCombat",
    "deleteCombat",
  ] as const) {
    Hooks.on(hook, (document: { uuid: string }) => redrawFollowers(document.uuid));
  }
  for (const hook of [
    "createActiveEffect",
    "updateActiveEffect",
    "deleteActiveEffect",
    "createItem",
    "updateItem",
    "deleteItem",
  ] as const) {
    Hooks.on(hook, (document: { parent: { uuid: string } | null }) => redrawFollowers(document.parent?.uuid));
  }
  for (const hook of ["updateItem", "deleteItem"] as const) Hooks.on(hook, ({ uuid }: Item) => redrawFollowers(uuid));
  for (const hook of ["createSetting", "updateSetting"] as const)
    Hooks.on(hook, ({ key }: Setting) => redrawFollowers(key));
  Hooks.on("deleteChatMessage", ({ id }) => void followed.delete(id));
  // Foundry draws a changed card itself.
  Hooks.on("updateChatMessage", ({ id }) => void followed.delete(id));
  Hooks.on("userConnected", () => redrawIfChanged(() => true));
  // A card names those whose physical dice it is waiting for.
  Hooks.on("updateUser", (_user, changes) => {
    if (foundry.utils.hasProperty(changes, `flags.${SYSTEM_ID}.faces`)) redrawIfChanged(() => true);
  });
  Hooks.on("clanCrowe.requestChanged", (subject) => redrawIfChanged((id) => subject.startsWith(`${id} `)));
}

/** Tells this user that these people must answer, if that falls to them. The GM answers only for absent players. */
export function summon(people: Appearance[]): void {
  const isMine = (actor: Actor | null): boolean =>
    game.user.isGM
      ? !!actor && !game.users.some((user) => user.active && !user.isGM && actor.testUserPermission(user, "OWNER"))
      : !!actor?.isOwner;
  const names = new Set(people.filter(({ uuid }) => isMine(findActor(uuid))).map((one) => shownOnCard(one).name));
  if (names.size) notify(t("Notice.mustAnswer", { names: listWords(names) }));
}
