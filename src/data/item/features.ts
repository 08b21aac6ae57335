import { BENEFITS, DRAWBACKS } from "../../rules/crafting/rating";
import { describedSchema, ItemModel } from "./item-model";
import { featureSchema } from "./blueprint";

const benefitSchema = () => ({ ...describedSchema(), ...featureSchema(BENEFITS) });

/** A benefit to add to artifacts. Each artifact keeps its own copy of the options. */
export class FeatureModel extends ItemModel<ReturnType<typeof benefitSchema>> {
  static override defineSchema = benefitSchema;
}

export class DrawbackModel extends FeatureModel {
  static override defineSchema = () => ({ ...describedSchema(), ...featureSchema(DRAWBACKS) });
}
