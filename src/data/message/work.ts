import { open } from "../../host/secrets";
import { ENDINGS, TASKS } from "../../rules/crafting/project";
import { choice, flag, group, integer, list, text, type DataOf } from "../fields";
import { cardStateSchema } from "../history/card-state";
import { outcomeSchema } from "../item/artifact-schema";
import { aboutSchema } from "./about-artifact";

const workSchema = () => ({
  ...aboutSchema(),
  ...cardStateSchema(),
  task: choice(TASKS),
  /** Empty for a design from scratch, and for hidden rolls. */
  rolls: list(group(outcomeSchema())),
  count: integer(),
  difficulty: integer(),
  days: integer(),
  progress: integer(),
  /** Secret rolls that `progress` leaves out. */
  incomplete: flag(),
  /** For a blind roll or the GM's private one: its `CardDice`, sealed. */
  secret: text(),
  goal: integer(),
  ending: choice(ENDINGS),
  /** How many of its rolls the GM has undone since. */
  undone: integer(),
});

export type CardDice = Pick<DataOf<typeof workSchema>, "rolls" | "progress" | "incomplete">;

/** One roll, or a stretch of downtime, as it was. */
export class WorkCardModel extends foundry.abstract.TypeDataModel<ReturnType<typeof workSchema>, ChatMessage> {
  static override defineSchema = workSchema;

  override prepareBaseData(): void {
    this.undone ||= this.history.isUndone ? this.count : this.history.undoneParts.length;
  }

  /** The dice of hidden rolls, if this client can open them. */
  get hiddenDice(): CardDice | undefined {
    return this.secret ? open(this.secret) : undefined;
  }

  /** Foundry's Reveal to Everyone empties `whisper`, and the players then need the dice in the clear. */
  protected override async _preUpdate(changes: object): Promise<void> {
    const whisper = foundry.utils.getProperty(changes, "whisper");
    const dice = Array.isArray(whisper) && !whisper.length && this.hiddenDice;
    if (dice) foundry.utils.mergeObject(changes, { system: { ...dice, secret: "" } });
  }
}
