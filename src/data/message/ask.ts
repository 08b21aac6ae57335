import { ROUTES } from "../../rules/crafting/design";
import { pickKeys } from "../../rules/numbers";
import { MODIFIER_TARGETS, MODIFIER_USES } from "../../rules/rolls/modifiers";
import { purchaseSchema } from "../actor/chosen";
import { carriedConditionsField } from "../conditions";
import { choice, flag, group, integer, level, list, optionalGroup, text, type DataOf } from "../fields";
import { blueprintSchema, featureRowSchema, FIXED_FIELDS } from "../item/blueprint";
import { moveSchema } from "../item/move-schema";
import { aboutSchema } from "./about-artifact";

/** The types of chat message that ask the GM: about a new project, a change in its workshop, and a purchase. */
export type AskTopic = "approval" | "meansChange" | "purchase";

/** Everything that approval fixes. Its rows are arrays, so that an update replaces them whole. */
const termsSchema = () => ({
  ...pickKeys(blueprintSchema(), FIXED_FIELDS),
  features: list(group(featureRowSchema())),
  modifiers: list(
    group({
      target: choice(MODIFIER_TARGETS),
      trait: text(),
      value: level(),
      use: choice(MODIFIER_USES),
      itemOnly: flag(),
    }),
  ),
  moves: list(group(moveSchema())),
  /** Only those that this world lacks, so that editing one of its own does not void the request. */
  carriedConditions: carriedConditionsField(),
  route: choice(ROUTES),
  source: text(),
  sourceName: text(),
  destroysOriginal: flag(),
});
export type ApprovalTerms = DataOf<typeof termsSchema>;

const askSchema = () => ({
  // The artifact, or the Chosen who wants to buy.
  ...aboutSchema(),
  /** "told" is for a change that is in effect without an answer, and which the GM can still put back. */
  verdict: choice(["asked", "told", "granted", "declined", "withdrawn"]),
  /** In words: a project's workshop, assistants and components, or each change to them and its effect on the odds. */
  lines: list(text()),
  odds: text(),
  /** Approve compares these with the project. A card of data format 1 has none, only the three fields below. */
  terms: optionalGroup(termsSchema()),
  power: integer(),
  usefulness: integer(),
  features: text(),
  /** A change: the project's `heard.step` when it was made, and the means before and after it as JSON. */
  since: text(),
  before: text(),
  after: text(),
  purchase: optionalGroup(purchaseSchema()),
});

/** A card that asks the GM. A player who is its author can rewrite it, so the GM approves only what it shows. */
export class AskCardModel extends foundry.abstract.TypeDataModel<ReturnType<typeof askSchema>, ChatMessage> {
  static override defineSchema = askSchema;

  /** Reads the cards of data formats 1 and 2, in which each topic had field names of its own. */
  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    const { means, who, state, bought, price, advised, note } = source;
    if (means) source.lines ??= means;
    if (state) source.verdict ??= state === "allowed" ? "granted" : state;
    if (who) Object.assign(source, who, { purchase: { bought, source: source.source, price, advised, note } });
    return super.migrateData(source);
  }
}

/** This message's data, if it asks about this topic and has had no answer. */
export function openAsk(message: ChatMessage | undefined, topic: AskTopic): AskCardModel | null {
  const card = message?.type === topic && message.system;
  return card instanceof AskCardModel && (card.verdict === "asked" || card.verdict === "told") ? card : null;
}
