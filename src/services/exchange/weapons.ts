import { traitOf } from "../../data/actor/traits";
import type { WeaponStats } from "../../data/item/item-model";
import { t } from "../../host/i18n";
import { refuse, refuseIf } from "../../host/refusal";
import { bestArmour } from "../../rules/exchange/attack";
import { modifiersFor, modifierTerms } from "../../rules/dice/modifiers";
import type { Term } from "../../rules/dice/rolls";
import type { Delivery } from "../../rules/exchange/damage";
import { requireControl } from "../rolls/rolls";

/** A weapon, or bare hands when there is no Item. */
export interface Weapon {
  item: Item | null;
  name: string;
  stats: WeaponStats;
}

export const RANGES = ["melee", "short", "long"] as const;
export type Range = (typeof RANGES)[number];

export function weaponOf(item: Item | null | undefined): Weapon {
  if (item)
    return {
      item,
      name: item.name,
      stats: item.system?.asWeapon ?? refuse("notAWeapon", { name: item.name ?? String(item) }),
    };
  const stats = { modifier: 0, skill: t("Attack.unarmedSkill"), throwable: false, shield: false, equipped: true };
  return { item: null, name: t("Attack.unarmed"), stats: { ...stats, delivery: "melee", quantity: 1, thrown: 0 } };
}

export const weaponsOf = (actor: Actor): Weapon[] => actor.items.filter((item) => !!item.system.asWeapon).map(weaponOf);

export const stockOf = ({ stats }: Weapon): number => Math.max(0, stats.quantity - stats.thrown);

export const whyNoneLeft = (arm: Weapon): string | null =>
  stockOf(arm) ? null : t("Refusal.noneLeft", { name: arm.name });

/** Why this weapon cannot be used now, or null. */
export function whyWeaponUnusable(arm: Weapon): string | null {
  const { dormant, equipped } = arm.stats;
  return dormant || (whyNoneLeft(arm) ?? (equipped ? null : t("Refusal.notInHand", { name: arm.name })));
}

/** The weapons ready for use, the best-handled first. */
export function readyWeapons(actor: Actor): Weapon[] {
  return weaponsOf(actor)
    .filter((arm) => !whyWeaponUnusable(arm))
    .map((arm) => ({ arm, level: traitOf(actor, arm.stats.skill).level }))
    .sort((a, b) => b.level - a.level || b.arm.stats.modifier - a.arm.stats.modifier)
    .map(({ arm }) => arm);
}

export const isMelee = (arm: Weapon): boolean => arm.stats.delivery === "melee";

/** What an actor strikes with when nobody chooses: a melee weapon before a missile, and either before a shield. */
export function usualWeapon(actor: Actor, meleeOnly = false): Weapon {
  const weapons = readyWeapons(actor).filter((arm) => !arm.stats.shield);
  return weapons.find(isMelee) ?? (meleeOnly ? undefined : weapons[0]) ?? weaponOf(null);
}

/** The ranges at which a weapon can be used, the usual one first. */
export function rangesOf({ stats }: Weapon): Range[] {
  if (stats.delivery === "melee") return stats.throwable ? [...RANGES] : ["melee"];
  return stats.delivery === "thrown" ? ["short", "long"] : ["long"];
}

/** A throw over a long range loses Body, as a shot does. */
export const deliveryAt = (range: Range): Delivery =>
  (({ melee: "melee", short: "thrown", long: "ranged" }) as const)[range];

export const leavesHand = (arm: Weapon, range: Range): boolean => range !== "melee" && arm.stats.delivery !== "ranged";

export async function markThrown({ item, stats }: Weapon, count: number): Promise<void> {
  await item?.update({ system: { thrown: stats.thrown + count, equipped: false } });
}

/** Picks up every thrown weapon of this kind, and takes one in hand. */
export async function recover(weapon: Item): Promise<void> {
  requireControl(weapon?.actor);
  await weaponOf(weapon).item?.update({ system: { thrown: 0, equipped: true } });
}

/** Takes a weapon in hand or puts armour on, or the reverse. */
export async function equip(item: Item, equipped = true): Promise<void> {
  requireControl(item?.actor);
  if (equipped && item.system.asWeapon) refuseIf(whyNoneLeft(weaponOf(item)));
  await item.update({ system: { equipped } });
}

/** What an actor adds to Body in the Defense Factor: the best armour worn, and any abilities. */
export function armourTerms(actor: Actor): Term[] {
  const worn = actor.items.contents.flatMap(({ name, system: { asArmour } }) =>
    asArmour?.equipped && !asArmour.dormant ? [{ source: "armour", name, value: asArmour.rating }] : [],
  );
  const best = bestArmour({ ratings: worn.map((term) => term.value) });
  const armour = worn.filter((term) => best && term.value === best).slice(0, 1);
  return [...armour, ...modifierTerms(modifiersFor(actor.system.modifiers, ["armour"]))];
}
