import { ENDINGS, TASKS } from "../../rules/crafting/project";
import { ACTIVITIES } from "../../rules/downtime/activities";
import { WOUNDS } from "../../rules/health/wounds";
import { appearanceSchema } from "../actor/appearance";
import { choice, flag, group, integer, keyed, level, list, optionalGroup, serial, text } from "../fields";
import type { DataOf } from "../fields";
import { formatSchema } from "../format";
import { outcomeSchema } from "../item/artifact-schema";
import { rollSchema } from "./roll";

/** What came of a crafter's weeks. Of a design from scratch it has only the time and the stage. */
const workSchema = () => ({
  /** The task under way at the end. */
  task: choice(TASKS),
  designDays: integer(),
  rolls: list(group({ ...outcomeSchema(), difficulty: integer() })),
  days: integer(),
  progress: integer(),
  goal: integer(),
  /** There are secret rolls that `progress` would give away. */
  isSecret: flag(),
  ending: choice(ENDINGS),
  spareDays: integer(),
  /** What construction is waiting for, in words. */
  lacks: text(),
  /** The names of the components that were used up. */
  used: list(text()),
});

const HEALTH = ["unhurt", ...WOUNDS] as const;

const lineSchema = () => ({
  order: serial(),
  who: group(appearanceSchema()),
  activity: choice([...ACTIVITIES, "dead"]),
  note: text(),
  /** The project that they crafted or assisted on. */
  project: optionalGroup({ uuid: text(), name: text(), wasWorked: flag() }),
  work: optionalGroup(workSchema()),
  /** `found` is the component's name once the GM has given one, and `step` the request that did. */
  search: optionalGroup({ roll: group(rollSchema()), difficulty: level(), found: text(), step: text() }),
  /** The worst wound before and after healing, whether any wound changed, and the conditions that did harm first. */
  health: group({ from: choice(HEALTH), to: choice(HEALTH), hasHealed: flag(), harmedBy: list(text()) }),
  /** A retainer to whom nothing happened has effects, but is not shown. */
  isShown: flag(),
  /** Their list of effects. It is JSON, because Foundry would expand the dots in an object's keys. */
  effects: text("[]"),
});
export type DowntimeLine = DataOf<typeof lineSchema>;

const downtimeSchema = () => ({
  ...formatSchema(),
  band: group({ uuid: text(), name: text(), img: text() }),
  /** The request that made it. */
  step: text(),
  /** The card of the band's stretch before this one, and the weeks that stood granted. Undo restores both. */
  previous: text(),
  granted: integer(),
  weeks: integer(),
  /** World times. */
  from: serial(),
  to: serial(),
  /** By the actor's id. */
  lines: keyed(lineSchema()),
  maintenance: list(group({ name: text(), task: text(), isKeptUp: flag() })),
  /** The effects that belong to no member, likewise. */
  effects: text("[]"),
  /** How many deleted members and retainers were dropped from the band. */
  dropped: integer(),
  /** The effects are being written while it is "passing" or "undoing", and the card claims nothing until they are. */
  state: choice(["passing", "passed", "undoing", "undone"]),
  /** The request that undid it, and the world time that it goes back to. */
  undo: group({ step: text(), time: serial() }),
});
export type DowntimeData = DataOf<typeof downtimeSchema>;

/** A stretch of a band's downtime. It is the record of what was done, from which Undo works. */
export class DowntimeCardModel extends foundry.abstract.TypeDataModel<ReturnType<typeof downtimeSchema>, ChatMessage> {
  static override defineSchema = downtimeSchema;
}
