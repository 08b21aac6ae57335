import { BREAKS } from "../../rules/exchange/fighter";
import { MAX_ACTIONS, MAX_TROOP } from "../../rules/limits";
import { clamp } from "../../rules/numbers";
import { usableLevel } from "../../rules/rolls/plan";
import { choice, flag, integer } from "../fields";
import { characterSchema, deriveCharacter, prepareCharacter, type BaseData, type DerivedData } from "./character";

const npcSchema = () => ({
  ...characterSchema(),
  /** How many it declares in a round. */
  actions: integer(1, { min: 1, max: MAX_ACTIONS }),
  breaks: choice(BREAKS),
  leader: flag(),
  /** How many it began with. One is no troop. */
  troop: integer(1, { min: 1, max: MAX_TROOP }),
});

export class NpcModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof npcSchema>,
  Actor,
  BaseData,
  DerivedData
> {
  static override defineSchema = npcSchema;

  static override LOCALIZATION_PREFIXES = ["CROWE.Actor"];

  override prepareBaseData(): void {
    prepareCharacter(this, this.parent);
  }

  override prepareDerivedData(): void {
    // An Active Effect can make any number of these.
    this.actions = clamp(usableLevel(this.actions), 1, MAX_ACTIONS);
    this.troop = clamp(usableLevel(this.troop), 1, MAX_TROOP);
    deriveCharacter(this, this.parent, this.troop);
  }
}
