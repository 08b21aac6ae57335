// One side of a revision, as the Refresh window shows it.
import { wholeFeature } from "../../data/item/blueprint";
import { carriedBy, findCondition } from "../../data/item/condition";
import { wholeMove } from "../../data/item/move-schema";
import { plainText } from "../../host/html";
import { ladderWord, listWords, signed, storedText, t } from "../../host/i18n";
import type { RefreshedField } from "../../rules/refresh/compare";
import { isSwitch, isWielded, type Modifier } from "../../rules/rolls/modifiers";
import { sentenceOf } from "../../services/moves/moves";

function moveWords(value: unknown, item: Item): string {
  const row = wholeMove({ ...Object(value) });
  return `${row.name || item.name}: ${sentenceOf(item, row)}`;
}

function modifierRowWords(value: unknown): string {
  const { target, trait, value: amount, use, itemOnly }: Modifier & { itemOnly?: boolean } = Object(value);
  const what = (target === "trait" && trait) || t(`ModifierTarget.${target}`);
  const limits = [storedText(`ModifierUse.${use}`), ...(itemOnly && isWielded(target) ? [t("Item.itemOnly")] : [])];
  return [isSwitch(target) ? what : `${what} ${signed(amount)}`, ...limits].join(" · ");
}

function featureRowWords(value: unknown): string {
  const { name, kind, points, power, detail, pays, trait, comparison, threshold, intervalDays } = wholeFeature({
    ...Object(value),
  });
  const options = [
    points > 1 && t("Refresh.points", { points }),
    kind === "multipleEffects" && `${t("Craft.power")} ${power}`,
    kind === "alternateCost" && t(`Craft.Pays.${pays}`),
    kind === "maintenance" && t("Refresh.interval", { days: intervalDays }),
    trait && `${trait} ${t(`Craft.Comparison.${comparison}`)} ${ladderWord(threshold)}`,
    detail,
  ];
  return listWords([name, ...options]);
}

const yesOrNo = (value: unknown): string => t(value ? "Sheet.yes" : "Sheet.no");

const FIELD_WORDS: Partial<Record<RefreshedField, (value: unknown, item: Item) => string>> = {
  description: (value) => plainText(String(value)),
  kind: (value, { type }) => (type === "ability" ? storedText(`AbilityKind.${value}`) : String(value)),
  form: (value) => storedText(`Craft.Form.${value}`),
  costKind: (value) => storedText(`Craft.CostKind.${value}`),
  delivery: (value) => storedText(`Delivery.${value}`),
  modifier: (value) => signed(Number(value)),
  throwable: yesOrNo,
  shield: yesOrNo,
  inflicts: (value, item) => findCondition(String(value), carriedBy(item))?.name ?? "",
  moves: moveWords,
  modifiers: modifierRowWords,
  features: featureRowWords,
};

/** `item` is the one that has this value. */
export const valueWords = (field: RefreshedField, value: unknown, item: Item): string =>
  (value !== undefined && (FIELD_WORDS[field]?.(value, item) ?? String(value))) || t("Refresh.nothing");
