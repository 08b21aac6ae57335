import { appearanceSchema } from "../actor/appearance";
import { choice, keyed, optionalGroup, optionalInteger, serial, text } from "../fields";
import type { DataOf } from "../fields";
import { formatSchema } from "../format";
import { rollSchema } from "./roll";

export const SIDES = ["first", "second"] as const;

const entrySchema = () => ({
  ...appearanceSchema(),
  order: serial(),
  side: choice(SIDES),
  roll: optionalGroup(rollSchema()),
});
export type Entry = DataOf<typeof entrySchema>;

const groupSchema = () => ({
  ...formatSchema(),
  /** A Story Element is settled by each side's median. In a call, each roll stands alone. */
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
