import { ENDINGS, TASKS } from "../../rules/crafting/project";
import { choice, flag, group, integer, list, text } from "../fields";
import { formatSchema } from "../format";
import { outcomeSchema } from "../item/artifact-schema";

const { TypeDataModel } = foundry.abstract;

const aboutSchema = () => ({ ...formatSchema(), uuid: text(), name: text(), img: text(), rating: integer() });

const workSchema = () => ({
  ...aboutSchema(),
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
export class WorkCardModel extends TypeDataModel<ReturnType<typeof workSchema>, ChatMessage> {
  static override defineSchema = workSchema;
}

const approvalSchema = () => ({
  ...aboutSchema(),
  power: integer(),
  usefulness: integer(),
  features: text(),
  verdict: choice(["asked", "granted", "declined", "withdrawn"]),
});

export class ApprovalCardModel extends TypeDataModel<ReturnType<typeof approvalSchema>, ChatMessage> {
  static override defineSchema = approvalSchema;
}
