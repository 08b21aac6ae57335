import { BENEFITS } from "../../rules/crafting/rating";
import { icon } from "../../host/system";
import { describedSchema, ItemModel } from "./item-model";
import { featureSchema } from "./blueprint";
import type { ItemMetadata } from "./metadata";

const benefitSchema = () => ({ ...describedSchema(), ...featureSchema(BENEFITS) });

/** A benefit to add to artifacts, and the base of a drawback. Each artifact keeps its own copy of the options. */
export class FeatureModel extends ItemModel<ReturnType<typeof benefitSchema>> {
  static override defineSchema = benefitSchema;

  static metadata: ItemMetadata = { icon: icon("upgrade") };
}
