import { choice, list, text } from "../fields";
import { aboutSchema } from "./about-artifact";

const meansChangeSchema = () => ({
  ...aboutSchema(),
  /** The project's `heard.step` when the change was made, which tells this change from the next. */
  since: text(),
  /** The means as JSON, so that the GM answers exactly what the card shows. */
  before: text(),
  after: text(),
  /** Each change in words, and what they did to the chance of finishing. */
  lines: list(text()),
  odds: text(),
  verdict: choice(["told", "asked", "granted", "declined", "withdrawn"]),
});

/** Tells the GM that a player changed an approved project's workshop, assistants or components. */
export class MeansChangeModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof meansChangeSchema>,
  ChatMessage
> {
  static override defineSchema = meansChangeSchema;
}
