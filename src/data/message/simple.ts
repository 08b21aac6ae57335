import { partySchema } from "../actor/appearance";
import { choice, group, html, optionalGroup, optionalInteger, text } from "../fields";
import { formatSchema } from "../format";
import { rollSchema } from "./roll";

const checkSchema = () => ({
  ...formatSchema(),
  purpose: choice(["trait", "will", "healing", "passion", "spend"]),
  who: group(partySchema()),
  roll: optionalGroup(rollSchema()),
  difficulty: optionalInteger(),
  /** The Passion or reason named, or who was tended. */
  note: text(),
});

/** One person's roll, or the spending of a Passion Point. */
export class CheckModel extends foundry.abstract.TypeDataModel<ReturnType<typeof checkSchema>, ChatMessage> {
  static override defineSchema = checkSchema;
}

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

const welcomeSchema = () => ({});

/** The card that greets a new world's GM. */
export class WelcomeModel extends foundry.abstract.TypeDataModel<ReturnType<typeof welcomeSchema>, ChatMessage> {
  static override defineSchema = welcomeSchema;
}
