import { appearanceSchema } from "../actor/appearance";
import { flag, group, integer, list, text } from "../fields";
import { formatSchema } from "../format";

const awardSchema = () => ({
  ...formatSchema(),
  band: group(appearanceSchema()),
  note: text(),
  /** The Passion Points on offer. A share has fewer where its member could hold no more. */
  passion: integer(0, { min: 0 }),
  shares: list(group({ ...appearanceSchema(), experience: integer(0, { min: 0 }), passion: integer(0, { min: 0 }) })),
  /** How many members had been deleted, and were dropped from the band. */
  lost: integer(0, { min: 0 }),
  undone: flag(),
});

/** What the GM gave to some of a band. Each member's ledger line and log event have this card's id as their key. */
export class AwardCardModel extends foundry.abstract.TypeDataModel<ReturnType<typeof awardSchema>, ChatMessage> {
  static override defineSchema = awardSchema;
}
