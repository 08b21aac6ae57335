// The dialogs that move things: how many and to whom, and which of the spoils.
import { ownViewOf } from "../../data/actor/appearance";
import type { Figure } from "../../data/actor/appearance";
import { bandOf, everyBand, isBand } from "../../data/actor/band";
import { counted, t } from "../../host/i18n";
import { attempt, refuse, requireGM, requireOptions } from "../../host/refusal";
import { findActor, isCharacter } from "../../host/system";
import { arrivals } from "../../rules/band/stacks";
import { membersOf, retainersOf } from "../../services/band/band";
import { atHand, findItem, requireMayMove, stackOf } from "../../services/band/goods";
import { moveItem, requireReceiver } from "../../services/band/moving";
import { fallenFoes, isFoe, spoilsOf, takeSpoils } from "../../services/band/spoils";
import { requireFigure, requireFigures } from "../../services/rolls/rolls";
import { selectedTokens } from "../shared/token-choices";
import type { Picks } from "../shared/token-choices";
import { ask } from "../shared/form-dialog";
import { goodsDetail } from "./band-view";

const receiverName = (actor: Actor): string =>
  isBand(actor) ? t("Hoard.of", { name: actor.name }) : ownViewOf(actor).name;

const optionsFor = (receivers: Actor[]): { value: string | null; label: string }[] =>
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
      receivers: optionsFor(receivers),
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

interface SpoilsRow {
  items: Item[];
  name: string;
  img: string | null;
  count: number;
  detail: string;
}

/** One row for each kind of thing, however many of the fallen had one. */
function spoilsRows(spoils: Item[]): SpoilsRow[] {
  return arrivals({ held: [], incoming: spoils.map((item) => stackOf(item)) }).map(({ from, count }) => {
    const items = from.flatMap((uuid) => findItem(uuid) ?? []);
    const first = items[0]!;
    const bearers = [...new Set(items.flatMap(({ actor }) => actor ?? []))];
    const whose = bearers.length > 1 ? counted("Spoils.foes", bearers.length) : ownViewOf(bearers[0]!).name;
    return { items, name: first.name, img: first.img ?? null, count, detail: `${goodsDetail(first)} · ${whose}` };
  });
}

export interface SpoilsOptions {
  /** The fallen foes on the scene and any selected foes, if left out. */
  fallen?: Figure[];
  /** Whose hoard is offered first. */
  band?: Actor | null;
}

/** GM only. Asks which of the things that the fallen carry are taken, and who gets them. */
export const spoilsDialog = (options: SpoilsOptions = {}): Promise<boolean> =>
  attempt(() => {
    requireGM();
    const selected = selectedTokens().filter(({ actor }) => isFoe(actor));
    const { fallen = [...fallenFoes(), ...selected], band } = requireOptions(options);
    const actors = requireFigures(fallen).map(requireFigure);
    if (!actors.length) refuse("nobodyFallen");
    const rows = spoilsRows(spoilsOf(actors));
    if (!rows.length) refuse("noSpoils");
    const bands = [...new Set([...(isBand(band) ? [band] : []), ...everyBand()])];
    const players = game.actors.filter((actor) => isCharacter(actor) && actor.hasPlayerOwner);
    const receivers = [...new Set([...bands, ...bands.flatMap(membersOf), ...players])];
    if (!receivers.length) refuse("noSpoilsReceiver");
    return ask<{ to: string | null; take: Picks }>({
      title: t("Spoils.title"),
      confirm: t("Spoils.take"),
      fields: "band/spoils-dialog",
      width: 420,
      values: { to: receivers[0]!.uuid, take: Object.fromEntries(rows.map((_, index) => [index, true])) },
      context: ({ take }) => ({
        rows: rows.map((row, index) => ({ ...row, on: take[index] })),
        receivers: optionsFor(receivers),
      }),
      submit({ to, take }) {
        const items = rows.flatMap((row, index) => (take[index] ? row.items : []));
        return items.length ? takeSpoils(requireReceiver(findActor(to)), actors, { items }) : refuse("tickSomething");
      },
    });
  });
