import { icon } from "../../host/system";
import { MAX_SPECIALTY } from "../../rules/crafting/dice";
import { rateIdea } from "../../rules/crafting/rating";
import { integer, text } from "../fields";
import { describedSchema, ItemModel } from "./item-model";
import { blueprintSchema, FIXED_FIELDS, ideaOf } from "./blueprint";
import { allowUnless, editedFields, guarding } from "../edit-guards";
import type { ItemMetadata } from "./metadata";

const plansSchema = () => ({
  ...describedSchema(),
  ...blueprintSchema(),
  artifactName: text(),
  artifactImg: text(),
  /** The uuid of the crafter who drew them, and the specialty dice that older releases stored here. */
  designer: text(),
  specialty: integer(0, { min: 0, max: MAX_SPECIALTY }),
});

/** A finished design, which can be handed on. */
export class PlansModel extends ItemModel<ReturnType<typeof plansSchema>> {
  static override defineSchema = plansSchema;

  static metadata: ItemMetadata = { icon: icon("scroll-unfurled") };

  get rating(): number {
    return rateIdea(ideaOf(this)).rating;
  }

  /** Why this user may not make this update, or "". */
  whyCannotEdit(changes: object): string {
    const fields = game.user.isGM ? [] : [...FIXED_FIELDS, "secrets", "inherited", "formerUuids"];
    return guarding(editedFields(this.parent, changes), fields, "gmOnly");
  }

  protected override async _preUpdate(changes: object): Promise<boolean> {
    return allowUnless(this.whyCannotEdit(changes));
  }
}
