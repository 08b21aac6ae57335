import { ABILITY_KINDS } from "../../rules/character/character";
import { FAIR } from "../../rules/dice/ladder";
import type { Modifier } from "../../rules/dice/modifiers";
import { choice, integer, level, text } from "../fields";
import { describedSchema, ItemModel, modifiersSchema, namedModifiers } from "./item-model";

const skillSchema = () => ({ ...describedSchema(), level: level(FAIR) });

export class SkillModel extends ItemModel<ReturnType<typeof skillSchema>> {
  static override defineSchema = skillSchema;
}

const abilitySchema = () => ({ ...skillSchema(), ...modifiersSchema(), kind: choice(ABILITY_KINDS) });

/** A Granted or Supernatural Ability, or a Magic Path. */
export class AbilityModel extends ItemModel<ReturnType<typeof abilitySchema>> {
  static override defineSchema = abilitySchema;

  override get activeModifiers(): Modifier[] {
    return namedModifiers(this.parent, this.modifiers);
  }
}

const passionSchema = () => ({ ...describedSchema(), level: integer(0, { min: -3, max: 3 }), tie: text() });

/** The Item's name is the emotion. */
export class PassionModel extends ItemModel<ReturnType<typeof passionSchema>> {
  static override defineSchema = passionSchema;
}

/** A gift or a fault: words for the GM to weigh. */
export class QualityModel extends ItemModel<ReturnType<typeof describedSchema>> {
  static override defineSchema = describedSchema;
}
