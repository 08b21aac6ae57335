import { STORY_SIDES } from "../../rules/rolls/story";
import { APPROACHES } from "../../rules/story/approaches";
import { BOUT_COUNTS } from "../../rules/story/contest";
import { appearanceSchema } from "../actor/appearance";
import {
  choice,
  flag,
  group,
  integer,
  keyed,
  level,
  list,
  optionalInteger,
  serial,
  text,
  type DataOf,
} from "../fields";
import { formatSchema } from "../format";
import { cardStateSchema } from "../history/card-state";
import { rollSchema } from "./roll";

const dealtWoundSchema = () => ({
  /** The ids of the victim's entry and the striker's. `by` is blank against a difficulty. */
  on: text(),
  by: text(),
  /** Of the wound in the victim's log. */
  key: text(),
  /** What it did when it fell, for when the log no longer says: a key under `CROWE.Outcome`, and whether it felled. */
  effect: text(),
  fells: flag(),
});
export type DealtWound = DataOf<typeof dealtWoundSchema>;

const storySchema = () => ({
  ...formatSchema(),
  ...cardStateSchema(),
  kind: choice(["story", "contest"]),
  title: text(),
  /** The trait that everyone rolls. While it is blank each picks their own, and `approach` suggests one. */
  trait: text(),
  approach: choice(APPROACHES),
  difficulty: optionalInteger(),
  bouts: integer(1, { min: 1, max: Math.max(...BOUT_COUNTS) }),
  /** What the GM adds to every roll of the first side, against a second. */
  edge: level(),
  stakes: flag(),
  /** Against a difficulty: the Damage Factor of the stakes, before the degree. */
  damage: level(),
  /** The id of the Combat that it settles, and the round that was being fought. */
  battle: text(),
  battleRound: serial(),
  entries: keyed({ ...appearanceSchema(), order: serial(), side: choice(STORY_SIDES), excused: flag() }),
  rolls: keyed({ ...rollSchema(), secret: text(), others: list(integer()) }),
  isSettled: flag(),
  /** A wound is stored only once it is dealt. Until then the GM's client works it out from the rolls. */
  isDealt: flag(),
  wounds: list(group(dealtWoundSchema())),
});

/** What a step reads of a card, and posts one with. */
export type StoryData = Omit<DataOf<typeof storySchema>, "format" | "history">;

/** A Story Element or a contest. Its steps write to it as to any other document, so an undo reaches it too. */
export class StoryModel extends foundry.abstract.TypeDataModel<ReturnType<typeof storySchema>, ChatMessage> {
  static override defineSchema = storySchema;
}
