import { STORY_SIDES as SIDES } from "../../rules/rolls/story";
import { appearanceSchema } from "../actor/appearance";
import { choice, flag, keyed, optionalGroup, optionalInteger, serial, text, type DataOf } from "../fields";
import { formatSchema } from "../format";
import { cardStateSchema } from "../history/card-state";
import { rollSchema } from "./roll";

const entrySchema = () => ({
  ...appearanceSchema(),
  order: serial(),
  side: choice(SIDES),
  roll: optionalGroup(rollSchema()),
  /** They were out of the fight when the Story Element was settled without them. */
  excused: flag(),
});
export type Entry = DataOf<typeof entrySchema>;

const groupSchema = () => ({
  ...formatSchema(),
  ...cardStateSchema(),
  /** In a call, each roll stands alone. A "story" is a Story Element from before those had a card of their own. */
  kind: choice(["story", "call"]),
  title: text(),
  /** Blank when each roller picks their own. */
  trait: text(),
  difficulty: optionalInteger(),
  entries: keyed(entrySchema()),
});

/** Rolls that the GM has asked of several people. */
export class GroupModel extends foundry.abstract.TypeDataModel<ReturnType<typeof groupSchema>, ChatMessage> {
  static override defineSchema = groupSchema;
}
