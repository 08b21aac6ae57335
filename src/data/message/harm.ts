import { appearanceSchema } from "../actor/appearance";
import { flag, group, integer, list, text, type DataOf } from "../fields";
import { formatSchema } from "../format";
import { cardStateSchema } from "../history/card-state";

const harmLineSchema = () => ({
  ...appearanceSchema(),
  /** Of the wound in the victim's log, which says whether it stands. */
  key: text(),
  condition: text(),
  finalDamage: integer(),
  /** It would have felled them as the clock moved, and was left for the GM to apply. */
  wasHeld: flag(),
  /** It was left for the GM to apply because all wounds were. */
  awaitsGM: flag(),
});
export type HarmLine = DataOf<typeof harmLineSchema>;

export const harmLinesField = () => list(group(harmLineSchema()));

const harmSchema = () => ({ ...formatSchema(), ...cardStateSchema(), harms: harmLinesField() });

/** The harm that conditions did outside a declared round. */
export class HarmModel extends foundry.abstract.TypeDataModel<ReturnType<typeof harmSchema>, ChatMessage> {
  static override defineSchema = harmSchema;
}
