import { icon } from "../../host/system";
import { describedSchema, ItemModel } from "./item-model";
import type { ItemMetadata } from "./metadata";

/** Something in the character's favour. It is only words, for the GM to weigh. */
export class GiftModel extends ItemModel<ReturnType<typeof describedSchema>> {
  static override defineSchema = describedSchema;

  static metadata: ItemMetadata = {
    icon: icon("clover"),
    fields: [],
    section: "powers",
    creationStep: "passions",
    isUnique: true,
  };
}
