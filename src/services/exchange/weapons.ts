import type { WeaponStats } from "../../data/item/item-model";
import { t } from "../../host/i18n";
import { refuse, refuseIf, worded } from "../../host/refusal";
import { whyNotReady, whyOutOfStock } from "../../rules/exchange/weapons";
import { changeItem } from "../health/item-step";
import { requireControl } from "../rolls/rolls";

export { stockOf } from "../../rules/exchange/weapons";

/** An Item that can be wielded, or bare hands when there is none. */
export interface WeaponItem {
  item: Item | null;
  name: string;
  stats: WeaponStats;
}

export function weaponOf(item: Item | null | undefined): WeaponItem {
  if (item) {
    const stats = item.system?.asWeapon ?? refuse("notAWeapon", { name: item.name ?? String(item) });
    return { item, name: item.name, stats };
  }
  const stats: WeaponStats = {
    modifier: 0,
    skill: t("Attack.unarmedSkill"),
    delivery: "melee",
    throwable: false,
    shield: false,
    equipped: true,
    quantity: 1,
    thrown: 0,
    inflicts: "",
  };
  return { item: null, name: t("Attack.unarmed"), stats };
}

/** The id by which a request names one of this actor's weapons. Bare hands have a blank one. */
export function weaponIdOn(actor: Actor, item: Item | null | undefined): string {
  const { name } = weaponOf(item);
  if (item && actor.items.get(item.id ?? "")?.uuid !== item.uuid) refuse("notCarried", { name });
  return item?.id ?? "";
}

export const whyNoneLeft = (weapon: WeaponItem): string | null => worded(whyOutOfStock(weapon));

export const whyWeaponUnusable = (weapon: WeaponItem): string | null => worded(whyNotReady(weapon));

/** Picks up every thrown weapon of this kind, and takes one in hand. */
export async function recover(weapon: Item): Promise<void> {
  requireControl(weapon?.actor);
  weaponOf(weapon);
  await changeItem(weapon, "recover", { thrown: 0, equipped: true });
}

/** Takes a weapon in hand or puts armour on, or the reverse. */
export async function equip(item: Item, equipped = true): Promise<void> {
  requireControl(item?.actor);
  if (equipped && item.system.asWeapon) refuseIf(whyNoneLeft(weaponOf(item)));
  await changeItem(item, equipped ? "equip" : "unequip", { equipped });
}
