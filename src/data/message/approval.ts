import { choice, integer, text } from "../fields";
import { aboutSchema } from "./about-artifact";

const approvalSchema = () => ({
  ...aboutSchema(),
  power: integer(),
  usefulness: integer(),
  features: text(),
  verdict: choice(["asked", "granted", "declined", "withdrawn"]),
});

export class ApprovalCardModel extends foundry.abstract.TypeDataModel<ReturnType<typeof approvalSchema>, ChatMessage> {
  static override defineSchema = approvalSchema;
}
