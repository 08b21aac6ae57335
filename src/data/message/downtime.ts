import { ENDINGS, TASKS } from "../../rules/crafting/project";
import { ACTIVITIES } from "../../rules/downtime/activities";
import { WOUNDS } from "../../rules/health/wounds";
import { appearanceSchema } from "../actor/appearance";
import { choice, flag, group, integer, keyed, level, list, optionalGroup, serial, text, type DataOf } from "../fields";
import { formatSchema } from "../format";
import { cardStateSchema } from "../history/card-state";
import { outcomeSchema } from "../item/artifact-schema";
import { rollSchema } from "./roll";

/** What came of a crafter's weeks. Of a design from scratch it has only the time and the stage. */
const workReportSchema = () => ({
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
  work: optionalGroup(workReportSchema()),
  /** `found` is the component's name once the GM has given one. */
  search: optionalGroup({ roll: group(rollSchema()), difficulty: level(), found: text() }),
  /** What else their activity brought, in words. */
  report: text(),
  /** The worst wound before and after healing, whether any wound changed, and the conditions that did harm first. */
  health: group({ from: choice(HEALTH), to: choice(HEALTH), hasHealed: flag(), harmedBy: list(text()) }),
  /** A retainer to whom nothing happened has effects, but is not shown. */
  isShown: flag(),
  /** Data format 2 kept their effects here, as JSON. */
  effects: text(),
});
export type DowntimeLine = DataOf<typeof lineSchema>;

const downtimeSchema = () => ({
  ...formatSchema(),
  ...cardStateSchema(),
  band: group({ uuid: text(), name: text(), img: text() }),
  weeks: integer(),
  /** World times. */
  from: serial(),
  to: serial(),
  /** By the actor's id. */
  lines: keyed(lineSchema()),
  maintenance: list(group({ name: text(), task: text(), isKeptUp: flag() })),
  /** How many deleted members and retainers were dropped from the band. */
  dropped: integer(),
  /** Data format 2 kept the rest for Undo, and its upgrade makes a step of them. */
  state: choice(["passed", "passing", "undoing", "undone"]),
  previous: text(),
  granted: integer(),
  effects: text(),
});

/** Names one member's healing as a part of the stretch's step. */
export const healingPart = (actorId: string): string => `healing ${actorId}`;

/** Names the part of the stretch's step that one member's `report` tells of. */
export const reportPart = (actorId: string): string => `report ${actorId}`;

/** A stretch of a band's downtime. */
export class DowntimeCardModel extends foundry.abstract.TypeDataModel<ReturnType<typeof downtimeSchema>, ChatMessage> {
  static override defineSchema = downtimeSchema;

  get isUndone(): boolean {
    return this.history.isUndone || this.state === "undone";
  }
}
