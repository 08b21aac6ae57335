import { icon } from "../../host/system";
import { flag, integer, level } from "../fields";
import { describedSchema, ItemModel, naturalSchema, type ArmourStats } from "./item-model";
import type { ItemMetadata } from "./metadata";

const armourSchema = () => ({
  ...describedSchema(),
  rating: level(0, { min: 0 }),
  equipped: flag(true),
  quantity: integer(1, { min: 0 }),
  ...naturalSchema(),
});

export class ArmourModel extends ItemModel<ReturnType<typeof armourSchema>> {
  static override defineSchema = armourSchema;

  static override LOCALIZATION_PREFIXES = [...super.LOCALIZATION_PREFIXES, "CROWE.Armour"];

  static metadata: ItemMetadata = {
    icon: icon("leather-armor"),
    fields: [{ path: "rating", inRow: true }, { path: "quantity" }, { path: "equipped" }, { path: "natural" }],
    section: "warRight",
    creationStep: "gear",
    isGoods: true,
  };

  override get rowDetail(): string {
    return this.quantity === 1 ? "" : `× ${this.quantity}`;
  }

  override get asArmour(): ArmourStats {
    return this;
  }
}
