// What a card shows that is not in its own data: dice still rolling, and the present state of its actors.
import { toFoundryRoll } from "../../services/rolls/dice";
import { canSeeRoll } from "../../data/message/roll";
import type { CardRoll } from "../../data/message/roll";
import { animate } from "../../host/dice-so-nice";
import { t } from "../../host/i18n";
import { notify } from "../../host/refusal";
import { redrawCard } from "./cards";

const rolling = new Set<string>();

export const isRolling = (card: ChatMessage, part: string): boolean => rolling.has(`${card.id} ${part}`);

/** Shows those of these rolls that this user may see in 3D, and masks that part of the card until they land. */
export async function showDice(card: ChatMessage, part: string, rolls: (CardRoll | null)[]): Promise<void> {
  const visible = rolls.filter((roll) => roll !== null).filter(canSeeRoll);
  if (!game.dice3d || !visible.length) return;
  const key = `${card.id} ${part}`;
  rolling.add(key);
  await animate(visible.map((roll) => ({ roll: toFoundryRoll(roll), user: game.users.get(roll.roller) ?? game.user })));
  rolling.delete(key);
  redrawCard(card.id);
}

/** The cards whose buttons depend on an actor, with those actors' uuids. Settled cards are never in here. */
const followed = new Map<string | null, string[]>();

export function followActors(card: ChatMessage, uuids: string[]): void {
  if (uuids.length) followed.set(card.id, uuids);
  else followed.delete(card.id);
}

function redrawFollowers(uuid: string | undefined): void {
  // An unlinked token's actor has a uuid that starts with its token's.
  for (const [id, uuids] of followed) if (uuid && uuids.some((other) => other.startsWith(uuid))) redrawCard(id);
}

export function keepCardsLive(): void {
  for (const hook of ["updateActor", "deleteActor", "deleteToken"] as const) {
    Hooks.on(hook, (document: { uuid: string }) => redrawFollowers(document.uuid));
  }
  for (const hook of ["createActiveEffect", "deleteActiveEffect", "createItem", "updateItem", "deleteItem"] as const) {
    Hooks.on(hook, (document: { parent: { uuid: string } | null }) => redrawFollowers(document.parent?.uuid));
  }
  Hooks.on("deleteChatMessage", ({ id }) => void followed.delete(id));
  Hooks.on("clanCrowe.requestChanged", (subject) => {
    const [id = ""] = subject.split(" ");
    if (followed.has(id)) redrawCard(id);
  });
}

/** Tells this user that these actors must answer, if that falls to them. The GM answers only for absent players. */
export function summon(figures: { actor: Actor | null; name: string }[]): void {
  const isMine = (actor: Actor): boolean =>
    game.user.isGM
      ? !game.users.some((user) => user.active && !user.isGM && actor.testUserPermission(user, "OWNER"))
      : actor.isOwner;
  const names = new Set(figures.flatMap(({ actor, name }) => (actor && isMine(actor) ? [name] : [])));
  if (names.size) notify(t("Notice.mustAnswer", { names: [...names].join(", ") }));
}
