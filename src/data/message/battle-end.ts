import { MAX_TROOP } from "../../rules/limits";
import { appearanceSchema } from "../actor/appearance";
import { flag, group, integer, list, serial, text, type DataOf } from "../fields";
import { formatSchema } from "../format";
import { cardStateSchema } from "../history/card-state";

const fighterSchema = () => ({
  ...appearanceSchema(),
  side: integer(0, { min: 0, max: 1 }),
  /** They were out of the fight, which they may have fled or given up. */
  fell: flag(),
  /** "fled" or "yielded", or "" for anyone else, and for one who yielded and then fell. */
  fate: text(),
  /** How many a troop began with, and how many of those fell. */
  troop: integer(1, { min: 1, max: MAX_TROOP }),
  fallen: integer(0, { min: 0, max: MAX_TROOP }),
  /** What they were as the fight ended, as a key under `CROWE.Outcome`, or "" if unhurt. */
  state: text(),
  /** They get care, and their thrown weapons back. */
  isTended: flag(),
});
export type FighterAtEnd = DataOf<typeof fighterSchema>;

const battleEndSchema = () => ({
  ...formatSchema(),
  ...cardStateSchema(),
  rounds: serial(),
  /** The id of the battle, and the uuid of the encounter that it was, if any. */
  battle: text(),
  encounter: text(),
  fighters: list(group(fighterSchema())),
});

export type OutcomeAtEnd = Pick<DataOf<typeof battleEndSchema>, "battle" | "rounds" | "fighters">;

/** How a battle ended. */
export class BattleEndModel extends foundry.abstract.TypeDataModel<ReturnType<typeof battleEndSchema>, ChatMessage> {
  static override defineSchema = battleEndSchema;
}
