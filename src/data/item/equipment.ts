import { flag, integer, level } from "../fields";
import { describedSchema, ItemModel, weaponSchema } from "./item-model";
import type { ArmourStats, WeaponStats } from "./item-model";

const weaponItemSchema = () => ({ ...describedSchema(), ...weaponSchema() });

export class WeaponModel extends ItemModel<ReturnType<typeof weaponItemSchema>> {
  static override defineSchema = weaponItemSchema;

  override get asWeapon(): WeaponStats {
    return this;
  }
}

const armourSchema = () => ({ ...describedSchema(), rating: level(0, { min: 0 }), equipped: flag(true) });

export class ArmourModel extends ItemModel<ReturnType<typeof armourSchema>> {
  static override defineSchema = armourSchema;

  override get asArmour(): ArmourStats {
    return this;
  }
}

const gearSchema = () => ({ ...describedSchema(), quantity: integer(1, { min: 0 }) });

export class GearModel extends ItemModel<ReturnType<typeof gearSchema>> {
  static override defineSchema = gearSchema;
}
