import { icon } from "../../host/system";
import { flag, level } from "../fields";
import { describedSchema, ItemModel } from "./item-model";
import type { ArmourStats } from "./item-model";
import type { ItemMetadata } from "./metadata";

const armourSchema = () => ({ ...describedSchema(), rating: level(0, { min: 0 }), equipped: flag(true) });

export class ArmourModel extends ItemModel<ReturnType<typeof armourSchema>> {
  static override defineSchema = armourSchema;

  static override LOCALIZATION_PREFIXES = [...super.LOCALIZATION_PREFIXES, "CROWE.Armour"];

  static metadata: ItemMetadata = {
    icon: icon("leather-armor"),
    fields: [{ path: "rating", inRow: true }, { path: "equipped" }],
    section: "warRight",
    creationStep: "gear",
    isGoods: true,
  };

  override get asArmour(): ArmourStats {
    return this;
  }
}
