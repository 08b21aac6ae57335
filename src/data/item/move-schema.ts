import { PERIODS } from "../../rules/conditions/lasting";
import { MAX_MOVE_COST, MAX_REACH } from "../../rules/limits";
import { AIMS, MOVE_OPPOSITIONS } from "../../rules/moves/move";
import { RESULTS } from "../../rules/moves/results";
import { carriedConditionsField } from "../conditions";
import {
  choice,
  flag,
  group,
  integer,
  keyed,
  level,
  omissibleFlag,
  omissibleInteger,
  serial,
  text,
  type DataOf,
} from "../fields";

export const moveSchema = () => ({
  order: serial(),
  /** Blank, these two are the Item's. */
  name: text(),
  img: text(),
  /** Blank, it is the ability itself or the weapon's skill. */
  trait: text(),
  /** Someone who lacks the trait may roll it at Poor, as with any skill. */
  untrained: flag(),
  aim: choice(AIMS),
  ranged: flag(),
  against: choice(MOVE_OPPOSITIONS),
  againstTrait: text(),
  difficulty: level(),
  does: choice(RESULTS),
  manoeuvre: level(),
  levels: level(1, { min: 1 }),
  /** A condition's id. */
  condition: text(),
  words: text(),
  passion: integer(0, { min: 0, max: MAX_MOVE_COST }),
  uses: level(0, { min: 0 }),
  per: choice(PERIODS, "fight"),
  reach: omissibleInteger(1, { min: 1, max: MAX_REACH }),
  windUp: omissibleFlag(),
});
export type MoveRow = DataOf<typeof moveSchema>;

export const movesSchema = () => ({ moves: keyed(moveSchema()), carriedConditions: carriedConditionsField() });

/** Foundry 13 does not fill in the defaults of a row that an update adds. */
export const wholeMove = (row: Partial<MoveRow>): MoveRow => group(moveSchema()).clean({ ...row });

/** Null for an Item whose type has no moves. */
export const moveRowsOf = ({ system }: Item): Record<string, MoveRow> | null =>
  ("moves" in system && system.moves) || null;
