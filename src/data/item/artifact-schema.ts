import { ROUTES, STAGE_ORDERS } from "../../rules/crafting/design";
import { MAX_SPECIALTY } from "../../rules/crafting/dice";
import { ENDINGS, PROJECT_EVENTS, TASKS } from "../../rules/crafting/project";
import { MAX_RATING } from "../../rules/crafting/rating";
import { TIERS, WORKSHOPS } from "../../rules/crafting/workshop";
import { tabulate } from "../../rules/numbers";
import {
  choice,
  flag,
  group,
  integer,
  keyed,
  list,
  optionalInteger,
  serial,
  SERIAL_BOUNDS,
  text,
  type DataOf,
} from "../fields";
import { blueprintSchema } from "./blueprint";
import { describedSchema } from "./item-model";

const { TypedObjectField } = foundry.data.fields;

/** What a roll or an adjustment came to. For a secret one, this is kept sealed in `secrets`, and not in the log. */
export const outcomeSchema = () => ({
  faces: list(integer()),
  successes: integer(),
  botch: flag(),
  gain: integer(),
  note: text(),
});
export type WorkOutcome = DataOf<typeof outcomeSchema>;

const workEventSchema = () => ({
  ...outcomeSchema(),
  kind: choice(PROJECT_EVENTS),
  order: serial(),
  /** All the rolls of one press of Work, or of one stretch of downtime, share it. */
  step: text(),
  task: choice(TASKS),
  difficulty: integer(),
  days: integer(),
  /** How many of those days a roll at the Work button took from the days left over. Undo gives them back. */
  spareDays: integer(),
  ending: choice(ENDINGS),
  /** Its outcome is secret, and is left blank here. */
  sealed: flag(),
  /** Rolled in private by an owner: onlookers are not shown its dice. */
  whispered: flag(),
  undoneBy: text(),
});
export type WorkEvent = DataOf<typeof workEventSchema>;

export const artifactSchema = () => ({
  ...describedSchema(),
  ...blueprintSchema(),

  /** An actor's uuid. Blank means whoever holds the artifact. */
  crafter: text(),
  design: group({
    route: choice(ROUTES),
    order: choice(STAGE_ORDERS),
    takeApart: flag(),
    /** The uuid of the original or the plans, or the key in the crafter's record. */
    source: text(),
  }),
  approval: choice(["draft", "asked", "granted"]),
  approvalCard: text(),

  workshop: choice(WORKSHOPS, "basic"),
  assistants: group(tabulate(TIERS, () => integer(0, { min: 0 }))),
  /** Assistants by name, besides those counted. `tier` is for one whose own sheet gives none. */
  namedAssistants: keyed({ uuid: text(), name: text(), tier: choice(TIERS) }),
  /** Older releases stored the crafter's specialty dice here. They count until the Crafts skill has its own. */
  specialty: integer(0, { min: 0, max: MAX_SPECIALTY }),
  /** The crafter's optional modifiers, by id, and their specialties, as `craftsSpecialty` and so on. */
  ticks: new TypedObjectField(flag()),
  /** Rare components. Null means just as many as the rating requires. */
  components: optionalInteger({ min: 0 }),
  componentNotes: text(),
  exceptional: keyed({ name: text(), worth: integer(2, { min: 1 }) }),
  /** Component Items, which stay where they are until a construction roll counts them. */
  setAside: keyed({ uuid: text(), name: text() }),
  /** Under the same keys, those that the roll `event` used up. `data` is the Item as JSON, for Undo to give back. */
  usedUp: keyed({
    uuid: text(),
    holder: text(),
    name: text(),
    img: text(),
    countsAs: integer(1),
    event: text(),
    data: text(),
  }),
  /** The workshop, assistants and components as the GM last knew them, in JSON. Blank means as they stand. */
  heard: group({ means: text(), step: text() }),

  log: keyed(workEventSchema()),
  /** How many of its days the world clock has been advanced by. */
  clock: group({ days: integer() }),
  /** The days that a band's downtime left over toward the next roll. */
  downtime: group({ spareDays: integer(0, { min: 0 }) }),
  readyMade: flag(),
  flawNote: text(),
  /** The id of the request, on a copy, whose roll took this artifact apart. */
  destroyedBy: text(),

  attuned: flag(),
  hearthstone: group({ name: text(), rating: integer(0, { min: 0, max: MAX_RATING }) }),
  /** By feature: the days since its Maintenance was last done. */
  untended: new TypedObjectField(integer(0, { min: 0 })),
  /** By feature: whether a Requirement's condition fails. */
  upkeep: keyed({ unmet: flag(), tendedAt: optionalInteger(SERIAL_BOUNDS) }),
  /** Data format 2 dated Maintenance by this and by `tendedAt`, which its upgrade turns into `untended`. */
  readyAt: serial(),
  /** By feature: whether its Maintenance is kept up through a band's downtime. */
  keptUp: new TypedObjectField(flag()),
});
export type ArtifactData = DataOf<typeof artifactSchema>;
