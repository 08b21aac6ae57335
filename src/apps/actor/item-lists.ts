// An actor's Items, as the lists that the `crowe.items` template draws.
import { whyWeaponUnusable, weaponOf, whyNoneLeft, stockOf } from "../../services/exchange/weapons";
import { whyCannotAct } from "../../services/rolls/rolls";
import { itemTrait, traitsOf } from "../../data/actor/traits";
import { GearModel } from "../../data/item/gear";
import { AbilityModel } from "../../data/item/ability";
import { PassionModel } from "../../data/item/passion";
import { ladderWord, signed, t } from "../../host/i18n";
import { icon } from "../../host/system";
import { PASSION_RATINGS } from "../../rules/character/character";
import { POOR, TERRIBLE } from "../../rules/dice/ladder";
import { traitKey } from "../../rules/dice/modifiers";
import { tabulate } from "../../rules/numbers";

const LISTS = ["weapon", "armour", "skill", "ability", "passion", "gift", "fault", "gear"] as const;
type ListName = (typeof LISTS)[number];

/** An artifact goes with the weapons or the armour if it is one. Whatever has no list of its own is gear. */
function listOf({ type, system }: Item): ListName {
  if (system.asWeapon) return "weapon";
  return system.asArmour ? "armour" : (LISTS.find((name) => name === type) ?? "gear");
}

function weaponRow(item: Item | null, levels: Map<string, number>, cannotAct: string | null): object {
  const weapon = weaponOf(item);
  const { modifier, skill, delivery, equipped, thrown, quantity } = weapon.stats;
  const facts = [
    signed(modifier),
    `${skill || t("Roll.untrained")} ${ladderWord(levels.get(traitKey(skill)) ?? POOR)}`,
    delivery !== "melee" && t(`Delivery.${delivery}`),
    (quantity !== 1 || thrown > 0) && t("Sheet.left", { left: stockOf(weapon), quantity }),
  ];
  return {
    name: weapon.name,
    attacks: true,
    whyNot: cannotAct ?? whyWeaponUnusable(weapon),
    detail: facts.filter(Boolean).join(" · "),
    toggle: item && { label: t("Item.inHand"), on: equipped, whyNot: equipped ? null : whyNoneLeft(weapon) },
    thrown,
  };
}

function plainRow(actor: Actor, item: Item): object {
  const { system } = item;
  if (system instanceof PassionModel) {
    return {
      rolls: true,
      detail: [t(`PassionRating.${PASSION_RATINGS[system.level - TERRIBLE]!}`), system.tie].filter(Boolean).join(" · "),
    };
  }
  const trait = itemTrait(actor, item);
  if (trait) return { rolls: true, trait, detail: system instanceof AbilityModel && t(`AbilityKind.${system.kind}`) };
  const { asArmour } = system;
  if (asArmour)
    return {
      detail: asArmour.dormant || signed(asArmour.rating),
      toggle: { label: t("Item.worn"), on: asArmour.equipped },
    };
  if (system instanceof GearModel) return { detail: system.quantity !== 1 && `× ${system.quantity}` };
  return { detail: listOf(item) === "gear" && game.i18n.localize(CONFIG.Item.typeLabels[item.type] ?? "") };
}

export function itemLists(actor: Actor): Record<ListName, { type: ListName; rows: object[] }> {
  const lists = tabulate(LISTS, (type) => ({ type, rows: new Array<object>() }));
  const levels = new Map(traitsOf(actor).map(({ key, level }) => [key, level]));
  const cannotAct = whyCannotAct(actor);
  for (const item of actor.items.contents.sort((a, b) => a.sort - b.sort || a.name.localeCompare(b.name))) {
    const list = listOf(item);
    const row = list === "weapon" ? weaponRow(item, levels, cannotAct) : plainRow(actor, item);
    lists[list].rows.push({ id: item.id, name: item.name, img: item.img, ...row });
  }
  lists.weapon.rows.push({ ...weaponRow(null, levels, cannotAct), img: icon("fist") });
  return lists;
}
