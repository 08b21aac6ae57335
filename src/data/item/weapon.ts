import { labelled } from "../../host/i18n";
import { icon } from "../../host/system";
import { DELIVERIES } from "../../rules/exchange/damage";
import { conditionOptions } from "./condition";
import { describedSchema, ItemModel, naturalSchema, weaponSchema, type WeaponStats } from "./item-model";
import { optionsOf, type ItemMetadata, type SheetField } from "./metadata";
import { movesSchema } from "./move-schema";

const weaponItemSchema = () => ({ ...describedSchema(), ...weaponSchema(), ...naturalSchema(), ...movesSchema() });

const isMeleeItem = ({ system }: Item): boolean => "delivery" in system && system.delivery === "melee";

const skillNames = ({ actor }: Item): string[] =>
  actor?.items.filter((item) => item.type === "skill").map((skill) => skill.name) ?? [];

/** The sheet's fields for `weaponSchema`. An artifact that is a weapon shows them too. */
export const WEAPON_FIELDS: readonly SheetField[] = [
  { path: "modifier", inRow: true },
  { path: "skill", suggestions: skillNames, inRow: true },
  { path: "delivery", options: () => optionsOf(labelled("Delivery", DELIVERIES)) },
  { path: "quantity" },
  { path: "inflicts", options: conditionOptions },
  { path: "equipped" },
  { path: "throwable", applies: isMeleeItem },
  { path: "shield", applies: isMeleeItem },
];

export class WeaponModel extends ItemModel<ReturnType<typeof weaponItemSchema>> {
  static override defineSchema = weaponItemSchema;

  static metadata: ItemMetadata = {
    icon: icon("battle-axe"),
    fields: [...WEAPON_FIELDS, { path: "natural" }],
    section: "warRight",
    creationStep: "gear",
    isGoods: true,
  };

  override get asWeapon(): WeaponStats {
    return this;
  }
}
