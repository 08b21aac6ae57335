import { KINDS, PANTHEONS } from "../../rules/character/character";
import { sum } from "../../rules/numbers";
import { choice, flag, integer, keyed, serial, text } from "../fields";
import { characterSchema, deriveCharacter, prepareCharacter } from "./character";
import type { BaseData, DerivedData } from "./character";

const chosenSchema = () => ({
  ...characterSchema(),
  kind: choice(KINDS),
  patron: text(),
  /** A key of PANTHEONS, or free text. */
  pantheon: text(PANTHEONS[0]),
  // Only the GM sets these three.
  practitioner: flag(),
  inPlay: flag(),
  exempt: flag(),
  /** Where guided creation was left. */
  creationStep: text(),
  /** Awards are positive and purchases negative. */
  experience: keyed({ order: serial(), amount: integer(), note: text() }),
});

export class ChosenModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof chosenSchema>,
  Actor,
  BaseData,
  DerivedData
> {
  static override defineSchema = chosenSchema;

  static override LOCALIZATION_PREFIXES = ["CROWE.Actor"];

  get unspentExperience(): number {
    return sum(Object.values(this.experience).map((entry) => entry.amount));
  }

  override prepareBaseData(): void {
    prepareCharacter(this, this.parent);
  }

  override prepareDerivedData(): void {
    deriveCharacter(this, this.parent);
  }
}
