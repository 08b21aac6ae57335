import { html, optionalInteger, text } from "../fields";
import { formatSchema } from "../format";

const itemCardSchema = () => ({
  ...formatSchema(),
  name: text(),
  img: text(),
  itemType: text(),
  modifier: optionalInteger(),
  armour: optionalInteger(),
  description: html(),
});

/** An Item as it was when posted. */
export class ItemCardModel extends foundry.abstract.TypeDataModel<ReturnType<typeof itemCardSchema>, ChatMessage> {
  static override defineSchema = itemCardSchema;
}
