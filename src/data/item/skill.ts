import { icon } from "../../host/system";
import { STAGES } from "../../rules/crafting/design";
import { MAX_SPECIALTY } from "../../rules/crafting/dice";
import { findTrait, traitKeysOf } from "../actor/traits";
import { optionalInteger } from "../fields";
import { ItemModel } from "./item-model";
import type { ItemMetadata } from "./metadata";
import { IDENTIFIER_FIELD, keepIdentity, LEVEL_FIELD, traitSchema } from "./trait-fields";

const skillSchema = () => ({
  ...traitSchema(),
  /** The dice that it adds to crafting rolls. Null until someone sets it. */
  specialty: optionalInteger({ min: 0, max: MAX_SPECIALTY }),
});

const isCraftingSkill = (item: Item): boolean =>
  STAGES.some((skill) =>
    item.actor ? findTrait(item.actor, skill)?.item === item : traitKeysOf(item).includes(skill),
  );

export class SkillModel extends ItemModel<ReturnType<typeof skillSchema>> {
  static override defineSchema = skillSchema;

  static metadata: ItemMetadata = {
    icon: icon("skills"),
    fields: [LEVEL_FIELD, { path: "specialty", applies: isCraftingSkill }, IDENTIFIER_FIELD],
    section: "warLeft",
    creationStep: "traits",
    isUnique: true,
  };

  protected override async _preUpdate(changes: object, options: object): Promise<void> {
    keepIdentity(this.parent, this._source, changes, options);
  }
}
