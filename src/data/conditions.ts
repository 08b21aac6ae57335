// The stored form of a condition's terms, as a log or a card keeps them.
import { BEATS, SPANS, type ConditionTerms } from "../rules/conditions/condition";
import { MODIFIER_TARGETS } from "../rules/rolls/modifiers";
import { choice, group, level, list, optionalGroup, text } from "./fields";

export const conditionRulesSchema = () => ({
  damage: level(0, { min: 0 }),
  every: choice(BEATS),
  span: choice(SPANS),
  length: level(3, { min: 1 }),
  shakeTrait: text(),
  shakeDifficulty: level(),
});

export const conditionTermsField = () =>
  optionalGroup({
    ...conditionRulesSchema(),
    id: text(),
    name: text(),
    img: text(),
    modifiers: list(group({ target: choice(MODIFIER_TARGETS), trait: text(), value: level() })),
  });

/** Copies of the Condition Items that an Item names, each with the id or name that the Item stores for it. */
export const carriedConditionsField = () => list(group({ key: text(), terms: conditionTermsField() }));

export interface CarriedCondition {
  key: string;
  terms: ConditionTerms | null;
}
