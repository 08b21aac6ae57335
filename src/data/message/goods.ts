import { appearanceSchema } from "../actor/appearance";
import { group, integer, list, optionalGroup, text } from "../fields";
import { formatSchema } from "../format";
import { cardStateSchema } from "../history/card-state";

const goodsSchema = () => ({
  ...formatSchema(),
  ...cardStateSchema(),
  /** Spoils have none. */
  giver: optionalGroup(appearanceSchema()),
  receiver: group(appearanceSchema()),
  goods: list(group({ name: text(), img: text(), count: integer(1, { min: 0 }) })),
});

/** Tells the table that things changed hands. */
export class GoodsCardModel extends foundry.abstract.TypeDataModel<ReturnType<typeof goodsSchema>, ChatMessage> {
  static override defineSchema = goodsSchema;
}
