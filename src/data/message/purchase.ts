import { appearanceSchema } from "../actor/appearance";
import { boughtSchema } from "../actor/chosen";
import { choice, group, integer, text } from "../fields";
import { formatSchema } from "../format";

const purchaseSchema = () => ({
  ...formatSchema(),
  who: group(appearanceSchema()),
  bought: group(boughtSchema()),
  /** The uuid of the Item to copy, or "" for a raise or for something typed by name. */
  source: text(),
  price: integer(0, { min: 0 }),
  advised: integer(0, { min: 0 }),
  note: text(),
  state: choice(["asked", "allowed", "declined", "withdrawn"]),
});

/** A player asks the GM for a purchase. If it is allowed, its line in the ledger has this card's id as its key. */
export class PurchaseCardModel extends foundry.abstract.TypeDataModel<ReturnType<typeof purchaseSchema>, ChatMessage> {
  static override defineSchema = purchaseSchema;
}
