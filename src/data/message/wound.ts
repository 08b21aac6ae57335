import { softenedDamage } from "../../rules/health/wounds";
import { appearanceSchema } from "../actor/appearance";
import { flag, group, integer, text } from "../fields";
import { formatSchema } from "../format";
import { cardStateSchema } from "../history/card-state";

const woundCardSchema = () => ({
  ...formatSchema(),
  ...cardStateSchema(),
  victim: group(appearanceSchema()),
  /** The id of the wound in the victim's log. */
  key: text(),
  finalDamage: integer(0, { min: 0 }),
  note: text(),
  /** The name of the Passion that has softened it. */
  softenedBy: text(),
  /** A copy of what the victim's log says, for the exported chat log and for when the victim is gone. */
  undone: flag(),
});

/** A wound that was dealt outside an exchange. */
export class WoundCardModel extends foundry.abstract.TypeDataModel<ReturnType<typeof woundCardSchema>, ChatMessage> {
  static override defineSchema = woundCardSchema;

  /** The Final Damage that it did in the end. */
  get damageTaken(): number {
    return this.softenedBy ? softenedDamage(this.finalDamage) : this.finalDamage;
  }

  override prepareBaseData(): void {
    this.undone ||= this.history.isUndone;
  }
}
