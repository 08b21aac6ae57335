// What an Item is as a thing to be carried, counted and valued, and who may part with it.
import { publicName } from "../../data/actor/appearance";
import { isBand } from "../../data/actor/band";
import { designOf } from "../../data/item/find-designs";
import { metadataOf } from "../../data/models";
import { refuse, requireOwner } from "../../host/refusal";
import { SYSTEM_ID } from "../../host/system";
import type { Stack } from "../../rules/band/stacks";
import { fingerprintOf } from "../../rules/crafting/fingerprint";
import { isOfBand } from "./band";

/** A wolf's teeth are a weapon, but nobody can take them from it. */
export const isGoods = ({ type, system }: Item): boolean =>
  !!metadataOf(type)?.isGoods && !("natural" in system && system.natural);

/** Whether it changes hands when it is dragged to another actor. Anything else is copied. */
export const isMovable = (item: Item): boolean =>
  !!item.actor && !item.pack && (isGoods(item) || !!designOf(item) || isBand(item.actor));

/** An artifact is one of a kind, even a sheaf of javelins. */
export const isCounted = (item: Item): boolean => "quantity" in item.system && !designOf(item);

export const quantityOf = (item: Item): number => (isCounted(item) ? Number(Object(item.system).quantity) : 1);

/** How many are at hand. Thrown weapons lie on the field until they are recovered. */
export const atHand = (item: Item): number =>
  isCounted(item) ? Math.max(0, quantityOf(item) - (item.system.asWeapon?.thrown ?? 0)) : 1;

/** Where a troop keeps the number of its members who have been stripped of this Item. */
export const strippedPath = ({ id }: Item): string => `flags.${SYSTEM_ID}.stripped.${id}`;

/**
 * How many of this Item there are to take. A troop's sheet lists what each member carries, so that is multiplied by its
 * members, or by its `fallen` alone if the rest have fled, less those who have been stripped of it.
 */
export function spoilsCountOf(item: Item, fallen?: number): number {
  if (!isCounted(item)) return fallen === undefined ? 1 : 0;
  const stripped = Number(foundry.utils.getProperty(item.actor ?? {}, strippedPath(item))) || 0;
  const members = fallen ?? item.actor?.system.health?.troop ?? 1;
  return quantityOf(item) * Math.max(0, members - stripped);
}

export function cattleOf(item: Item): number | null {
  const cattle = item.getFlag(SYSTEM_ID, "cattle");
  return typeof cattle === "number" && Number.isFinite(cattle) && cattle >= 0 ? cattle : null;
}

/** What says how a thing is being carried, and not what it is. */
const CARRYING = ["quantity", "equipped", "thrown", "format"];

function stackKindOf(item: Item): string {
  const { type, name, img, system } = item.toObject();
  const nature = Object.entries(system).filter(([key]) => !CARRYING.includes(key));
  const effects = item.effects.map((effect) => ({ ...effect.toObject(), _id: null, _stats: null, origin: null }));
  return fingerprintOf({ type, name, img, nature: Object.fromEntries(nature), effects });
}

export const stackOf = (item: Item, count = quantityOf(item)): Stack => ({
  id: item.uuid ?? "",
  kind: isCounted(item) ? stackKindOf(item) : null,
  count,
  cattle: cattleOf(item),
});

/** An owner may part with an Item, and anyone in a band may take from its hoard. */
export function requireMayMove(item: Item, user: User = game.user): void {
  const { actor } = item;
  if (!isBand(actor)) return requireOwner(item, user, actor ? publicName(actor) : item.name);
  if (!isOfBand(actor, user)) refuse("notOfBand", { name: actor.name });
}
