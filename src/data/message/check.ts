import { appearanceSchema } from "../actor/appearance";
import { choice, flag, group, optionalGroup, optionalInteger, text } from "../fields";
import { formatSchema } from "../format";
import { cardStateSchema } from "../history/card-state";
import { rollSchema } from "./roll";

const checkSchema = () => ({
  ...formatSchema(),
  ...cardStateSchema(),
  purpose: choice(["trait", "will", "healing", "passion", "spend", "shake"]),
  who: group(appearanceSchema()),
  roll: optionalGroup(rollSchema()),
  difficulty: optionalInteger(),
  /** The Passion or reason named, who was tended, or the condition to shake off. */
  note: text(),
  /** The patient had been tended already for these wounds. */
  isRepeat: flag(),
});

/** One person's roll, or the spending of a Passion Point. */
export class CheckModel extends foundry.abstract.TypeDataModel<ReturnType<typeof checkSchema>, ChatMessage> {
  static override defineSchema = checkSchema;
}
