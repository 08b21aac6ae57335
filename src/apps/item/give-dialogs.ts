// The dialogs that hand an Item over or split a stack: how many, and to whom.
import { ownViewOf } from "../../data/actor/appearance";
import { bandOf, isBand } from "../../data/actor/band";
import { t } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import { findActor, isCharacter } from "../../host/system";
import { membersOf, retainersOf } from "../../services/band/band";
import { atHand, quantityOf, requireMayMove } from "../../services/band/goods";
import { moveItem, requireReceiver } from "../../services/band/moving";
import { mostToSplit, splitStack } from "../../services/band/stacks";
import { ask } from "../shared/form-dialog";

const receiverName = (actor: Actor): string =>
  isBand(actor) ? t("Hoard.of", { name: actor.name }) : ownViewOf(actor).name;

export const receiverOptions = (receivers: Actor[]): { value: string | null; label: string }[] =>
  receivers.map((actor) => ({ value: actor.uuid, label: receiverName(actor) }));

/** Moves an Item to one of these. It asks only if there is a choice of whom or of how many, or `alwaysAsks` is set. */
export async function moveAsking(item: Item, receivers: Actor[], alwaysAsks = false): Promise<void> {
  requireMayMove(item);
  const [first = refuse("noReceiver")] = receivers;
  const stock = atHand(item);
  if (!stock) refuse("noneAtHand", { name: item.name });
  if (stock === 1 && receivers.length === 1 && !alwaysAsks) return moveItem(item, first);
  const isTaking = isBand(item.actor);
  await ask<{ to: string | null; count: number }>({
    title: t(isTaking ? "Hoard.takeItem" : "Hoard.giveItem", { name: item.name }),
    confirm: t(isTaking ? "Hoard.take" : "Hoard.give"),
    fields: "band/move-dialog",
    // What is in a hoard is shared, so Enter takes one and not all.
    values: { to: first.uuid, count: isTaking ? 1 : stock },
    context: () => ({
      item,
      stock,
      receivers: receiverOptions(receivers),
      sole: receivers.length === 1 && receiverName(first),
    }),
    submit: ({ to, count }) => moveItem(item, requireReceiver(findActor(to)), { count }),
  });
}

/** Takes from a hoard for one of this user's characters in that band, their own character first. */
export function takeDialog(item: Item): Promise<void> {
  const band = isBand(item.actor) ? item.actor : refuse("notABand");
  const own = [...membersOf(band), ...retainersOf(band)].filter(({ isOwner }) => isOwner);
  if (!own.length) refuse(band.isOwner ? "emptyBand" : "notOfBand", { name: band.name });
  const isMine = (actor: Actor): number => Number(actor === game.user.character);
  return moveAsking(
    item,
    own.sort((a, b) => isMine(b) - isMine(a)),
  );
}

/** Gives to the giver's band, to someone in it, or to anyone else that this user knows of. */
export function giveDialog(item: Item): Promise<void> {
  const band = bandOf(item.actor);
  const fellows = band ? [band, ...membersOf(band), ...retainersOf(band)] : [];
  const known = game.actors.filter(
    (actor) => (isCharacter(actor) || isBand(actor)) && (actor.visible || actor.hasPlayerOwner),
  );
  const receivers = [...new Set([...fellows, ...known])].filter(
    (actor) => actor !== item.actor && !ownViewOf(actor).hidden,
  );
  return moveAsking(item, receivers, true);
}

/** Splits a stack. It asks how many, unless only one can be taken out. */
export async function splitAsking(item: Item): Promise<void> {
  const [most, stock] = [mostToSplit(item), quantityOf(item)];
  if (most <= 1) return splitStack(item, 1);
  await ask<{ count: number }>({
    title: t("Hoard.splitItem", { name: item.name }),
    confirm: t("Hoard.split"),
    fields: "band/split-dialog",
    values: { count: Math.min(most, Math.floor(stock / 2)) },
    context: () => ({ item, most, stock }),
    submit: ({ count }) => splitStack(item, count),
  });
}
