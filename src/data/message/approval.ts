import { ROUTES } from "../../rules/crafting/design";
import { MAX_POWER } from "../../rules/crafting/rating";
import { MODIFIER_TARGETS, MODIFIER_USES } from "../../rules/rolls/modifiers";
import { DELIVERIES } from "../../rules/exchange/damage";
import { carriedConditionsField } from "../conditions";
import { choice, flag, group, integer, level, list, optionalGroup, text } from "../fields";
import type { DataOf } from "../fields";
import { COST_KINDS, featureRowSchema, FORMS } from "../item/blueprint";
import { moveSchema } from "../item/move-schema";
import { aboutSchema } from "./about-artifact";

/** Everything that approval fixes. Its rows are arrays, so that an update replaces them whole. */
const termsSchema = () => ({
  power: integer(1, { min: 1, max: MAX_POWER }),
  usefulness: integer(1, { min: 1, max: MAX_POWER }),
  costKind: choice(COST_KINDS),
  features: list(group(featureRowSchema())),
  form: choice(FORMS),
  armour: level(),
  modifier: level(),
  skill: text(),
  delivery: choice(DELIVERIES),
  throwable: flag(),
  shield: flag(),
  quantity: integer(),
  modifiers: list(
    group({ target: choice(MODIFIER_TARGETS), trait: text(), value: level(), use: choice(MODIFIER_USES) }),
  ),
  inflicts: text(),
  moves: list(group(moveSchema())),
  /** Only those that this world lacks, so that editing one of its own does not void the request. */
  carriedConditions: carriedConditionsField(),
  route: choice(ROUTES),
  source: text(),
  sourceName: text(),
  destroysOriginal: flag(),
});
export type ApprovalTerms = DataOf<typeof termsSchema>;

const approvalSchema = () => ({
  ...aboutSchema(),
  /** The card is drawn from these, and Approve compares these with the project. Null on a card of data format 1. */
  terms: optionalGroup(termsSchema()),
  /** A digest for macros, and all that a card without `terms` can show. Nothing is decided by it. */
  power: integer(),
  usefulness: integer(),
  features: text(),
  /** Its workshop, assistants and components when it was put to the GM, in words. */
  means: list(text()),
  verdict: choice(["asked", "granted", "declined", "withdrawn"]),
});

/** A player's request that the GM approve a project. The player is its author, and so can rewrite it. */
export class ApprovalCardModel extends foundry.abstract.TypeDataModel<ReturnType<typeof approvalSchema>, ChatMessage> {
  static override defineSchema = approvalSchema;
}
