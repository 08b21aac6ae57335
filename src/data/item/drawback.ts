import { icon } from "../../host/system";
import { DRAWBACKS } from "../../rules/crafting/rating";
import { featureSchema } from "./blueprint";
import { FeatureModel } from "./features";
import { describedSchema } from "./item-model";
import type { ItemMetadata } from "./metadata";

export class DrawbackModel extends FeatureModel {
  static override defineSchema = () => ({ ...describedSchema(), ...featureSchema(DRAWBACKS) });

  static override metadata: ItemMetadata = { icon: icon("cursed-star") };
}
