import { characterSchema, deriveCharacter, prepareCharacter, type BaseData, type DerivedData } from "./character";

export class NpcModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof characterSchema>,
  Actor,
  BaseData,
  DerivedData
> {
  static override defineSchema = characterSchema;

  static override LOCALIZATION_PREFIXES = ["CROWE.Actor"];

  override prepareBaseData(): void {
    prepareCharacter(this, this.parent);
  }

  override prepareDerivedData(): void {
    deriveCharacter(this, this.parent);
  }
}
