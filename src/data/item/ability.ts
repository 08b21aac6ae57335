import { labelled } from "../../host/i18n";
import { icon } from "../../host/system";
import { ABILITY_KINDS } from "../../rules/character/character";
import type { Modifier } from "../../rules/dice/modifiers";
import { choice } from "../fields";
import { ItemModel, modifiersSchema, namedModifiers } from "./item-model";
import { optionsOf } from "./metadata";
import type { ItemMetadata } from "./metadata";
import { IDENTIFIER_FIELD, keepIdentity, LEVEL_FIELD, traitSchema } from "./trait-fields";

const abilitySchema = () => ({ ...traitSchema(), ...modifiersSchema(), kind: choice(ABILITY_KINDS) });

/** A Granted or Supernatural Ability, or a Magic Path. */
export class AbilityModel extends ItemModel<ReturnType<typeof abilitySchema>> {
  static override defineSchema = abilitySchema;

  static metadata: ItemMetadata = {
    icon: icon("triquetra"),
    fields: [
      LEVEL_FIELD,
      { path: "kind", options: () => optionsOf(labelled("AbilityKind", ABILITY_KINDS)) },
      IDENTIFIER_FIELD,
    ],
    section: "powers",
    creationStep: "abilities",
  };

  override get activeModifiers(): Modifier[] {
    return namedModifiers(this.parent, this.modifiers);
  }

  protected override async _preUpdate(changes: object): Promise<void> {
    keepIdentity(this.parent, this._source, changes);
  }
}
