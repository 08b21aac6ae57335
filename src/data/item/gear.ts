import { icon } from "../../host/system";
import { integer } from "../fields";
import { describedSchema, ItemModel } from "./item-model";
import type { ItemMetadata } from "./metadata";

const gearSchema = () => ({ ...describedSchema(), quantity: integer(1, { min: 0 }) });

export class GearModel extends ItemModel<ReturnType<typeof gearSchema>> {
  static override defineSchema = gearSchema;

  static metadata: ItemMetadata = {
    icon: icon("swap-bag"),
    fields: [{ path: "quantity", inRow: true }],
    section: "warLeft",
    creationStep: "gear",
    isGoods: true,
  };

  override get rowDetail(): string {
    return this.quantity === 1 ? "" : `× ${this.quantity}`;
  }
}
