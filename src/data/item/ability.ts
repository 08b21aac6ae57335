import { labelled, t } from "../../host/i18n";
import { icon } from "../../host/system";
import { ABILITY_KINDS } from "../../rules/character/character";
import type { Modifier } from "../../rules/rolls/modifiers";
import { choice } from "../fields";
import { ItemModel, modifiersSchema, namedModifiers } from "./item-model";
import { optionsOf, type ItemMetadata } from "./metadata";
import { modifierWords } from "./modifier-words";
import { movesSchema } from "./move-schema";
import { IDENTIFIER_FIELD, keepIdentity, LEVEL_FIELD, traitSchema } from "./trait-fields";

const abilitySchema = () => ({ ...traitSchema(), ...modifiersSchema(), ...movesSchema(), kind: choice(ABILITY_KINDS) });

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
    isUnique: true,
  };

  override get rowDetail(): string {
    return [t(`AbilityKind.${this.kind}`), ...this.activeModifiers.map(modifierWords)].join(" · ");
  }

  override get activeModifiers(): Modifier[] {
    return namedModifiers(this.parent, this.modifiers);
  }

  protected override async _preUpdate(changes: object, options: object): Promise<void> {
    keepIdentity(this.parent, this._source, changes, options);
  }
}
