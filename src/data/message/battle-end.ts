import { appearanceSchema } from "../actor/appearance";
import { flag, group, integer, list, serial, text, type DataOf } from "../fields";
import { formatSchema } from "../format";
import { cardStateSchema } from "../history/card-state";

const fighterSchema = () => ({
  ...appearanceSchema(),
  side: integer(0, { min: 0, max: 1 }),
  fell: flag(),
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
  fighters: list(group(fighterSchema())),
});

/** How a battle ended. */
export class BattleEndModel extends foundry.abstract.TypeDataModel<ReturnType<typeof battleEndSchema>, ChatMessage> {
  static override defineSchema = battleEndSchema;
}
