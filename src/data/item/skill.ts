import { icon } from "../../host/system";
import { ItemModel } from "./item-model";
import type { ItemMetadata } from "./metadata";
import { IDENTIFIER_FIELD, keepIdentity, LEVEL_FIELD, traitSchema } from "./trait-fields";

export class SkillModel extends ItemModel<ReturnType<typeof traitSchema>> {
  static override defineSchema = traitSchema;

  static metadata: ItemMetadata = {
    icon: icon("skills"),
    fields: [LEVEL_FIELD, IDENTIFIER_FIELD],
    section: "warLeft",
    creationStep: "traits",
    isUnique: true,
  };

  protected override async _preUpdate(changes: object, options: object): Promise<void> {
    keepIdentity(this.parent, this._source, changes, options);
  }
}
