// What the step of a settled Story Element or contest keeps as `details.story`, from which the chronicle tells it.
import type { Appearance } from "../exchange/fighter";

export interface StoryRecord {
  /** The id of its card. A later step with the same id, such as the dealing of its wounds, replaces the record. */
  id: string;
  kind: "story" | "contest";
  /** As the GM typed it. It may be blank. */
  title: string;
  /** A story's two sides, of which the second is empty against a difficulty. A contest's places, the winners first. */
  groups: Appearance[][];
  /** The place in `groups` of a story's winning side, or null for a draw and for a contest. */
  winner: 0 | 1 | null;
  degree: number;
  /** The id of the Combat that it was posted to settle, and whether dealing its wounds ended that. */
  battle?: string;
  settles?: boolean;
  /** Who dealt each wound among the step's effects, by the uuids of actors. `by` is blank against a difficulty. */
  blows?: { by: string; on: string; weapon?: string }[];
}
