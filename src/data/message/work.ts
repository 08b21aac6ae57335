import { ENDINGS, TASKS } from "../../rules/crafting/project";
import { choice, flag, group, integer, list } from "../fields";
import { cardStateSchema } from "../history/card-state";
import { outcomeSchema } from "../item/artifact-schema";
import { aboutSchema } from "./about-artifact";

const workSchema = () => ({
  ...aboutSchema(),
  ...cardStateSchema(),
  task: choice(TASKS),
  /** Empty for a design from scratch. */
  rolls: list(group(outcomeSchema())),
  count: integer(),
  difficulty: integer(),
  days: integer(),
  progress: integer(),
  /** Secret rolls that `progress` leaves out. */
  incomplete: flag(),
  goal: integer(),
  ending: choice(ENDINGS),
  /** How many of its rolls the GM has undone since. */
  undone: integer(),
});

/** One roll, or a stretch of downtime, as it was. */
export class WorkCardModel extends foundry.abstract.TypeDataModel<ReturnType<typeof workSchema>, ChatMessage> {
  static override defineSchema = workSchema;

  override prepareBaseData(): void {
    this.undone ||= this.history.isUndone ? this.count : this.history.undoneParts.length;
  }
}
