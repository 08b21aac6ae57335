import { icon } from "../../host/system";
import { describedSchema, ItemModel } from "./item-model";
import type { ItemMetadata } from "./metadata";

/** Something against the character. It is only words, for the GM to weigh. */
export class FaultModel extends ItemModel<ReturnType<typeof describedSchema>> {
  static override defineSchema = describedSchema;

  static metadata: ItemMetadata = {
    icon: icon("cracked-shield"),
    fields: [],
    section: "powers",
    creationStep: "passions",
    isUnique: true,
  };
}
