import { icon } from "../../host/system";
import { rateIdea } from "../../rules/crafting/rating";
import { text } from "../fields";
import { describedSchema, ItemModel } from "./item-model";
import { blueprintSchema, FIXED_FIELDS, ideaOf } from "./blueprint";
import { allowUnless, editedFields, guarding } from "./edits";
import type { ItemMetadata } from "./metadata";

const plansSchema = () => ({ ...describedSchema(), ...blueprintSchema(), artifactName: text(), artifactImg: text() });

/** A finished design, which can be handed on. */
export class PlansModel extends ItemModel<ReturnType<typeof plansSchema>> {
  static override defineSchema = plansSchema;

  static metadata: ItemMetadata = { icon: icon("scroll-unfurled") };

  get rating(): number {
    return rateIdea(ideaOf(this)).rating;
  }

  protected override async _preUpdate(changes: object): Promise<boolean> {
    const fields = game.user.isGM ? [] : [...FIXED_FIELDS, "projectId", "inherited"];
    return allowUnless(guarding(editedFields(this.parent, changes), fields, "gmOnly"));
  }
}
