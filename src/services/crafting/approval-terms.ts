// What approval fixes: as data, to compare a card with its project, and as lines for the GM to read.
import type { ArtifactModel } from "../../data/item/artifact";
import { costOf, FIXED_FIELDS, type FeatureRow } from "../../data/item/blueprint";
import { findCondition } from "../../data/item/condition";
import type { MoveRow } from "../../data/item/move-schema";
import type { ApprovalTerms } from "../../data/message/ask";
import { ladderWord, listWords, signed, t } from "../../host/i18n";
import { featurePoints, isDrawback, suggestedBonus } from "../../rules/crafting/rating";
import { TIERS } from "../../rules/crafting/workshop";
import { inOrder } from "../../rules/log";
import { pickKeys } from "../../rules/numbers";
import { isPassive, isSwitch, isWielded } from "../../rules/rolls/modifiers";
import { moveSentence } from "../moves/descriptions";
import { costWords } from "./quantity-text";
import { duration } from "./roll-terms";
import { followedSource } from "./sources";

export function approvalTermsOf(artifact: ArtifactModel): ApprovalTerms {
  const { route, source, takeApart } = artifact.design;
  return {
    ...pickKeys(artifact, FIXED_FIELDS),
    features: inOrder(artifact.features).map(([, row]) => ({ ...row })),
    modifiers: Object.values(artifact.modifiers).map(({ itemOnly, ...row }) => ({
      ...pickKeys(row, ["target", "trait", "value", "use"]),
      itemOnly: !!itemOnly,
    })),
    moves: inOrder(artifact.moves).map(([, row]) => ({ ...row })),
    carriedConditions: artifact.carriedConditions.filter(({ key }) => !findCondition(key)),
    route,
    source,
    sourceName: followedSource(artifact)?.name ?? "",
    destroysOriginal: route === "copy" && takeApart,
  };
}

/** One heading of the approval card, with a line for each thing under it. */
interface TermLines {
  label: string;
  lines: string[];
}

/** The option that this kind of benefit or drawback reads, or "". */
function optionWords({ kind, power, pays, intervalDays, trait, comparison, threshold }: FeatureRow): string {
  if (kind === "multipleEffects") return `${t("Craft.power")} ${power}`;
  if (kind === "hearthstone") return t("Craft.Terms.stone", { rating: power });
  if (kind === "alternateCost") return t(`Craft.Pays.${pays}`);
  if (kind === "maintenance") return t("Craft.Terms.interval", { time: duration(intervalDays) });
  if (kind === "requirement" && trait)
    return `${trait} ${t(`Craft.Comparison.${comparison}`)} ${ladderWord(threshold)}`;
  return "";
}

function featureLine(row: FeatureRow, power: number): string {
  const worth = row.flaw ? `(${t("Craft.flaw")})` : signed(featurePoints(row, power));
  // A row's name is free text, so the rule that it follows is named too if the two differ.
  const rule = row.kind.startsWith("other") ? row.name : t(`Craft.Kind.${row.kind}`);
  return listWords([`${row.name} ${worth}`, rule !== row.name && rule, optionWords(row), row.detail]);
}

function modifierLine({ target, trait, value, use, itemOnly }: ApprovalTerms["modifiers"][number]): string {
  const name = target === "trait" ? trait : t(`ModifierTarget.${target}`);
  const isOptional = use !== "always" && !isPassive(target);
  return listWords([
    isSwitch(target) ? name : `${name} ${signed(value)}`,
    isOptional && t(`ModifierUse.${use}`),
    itemOnly && isWielded(target) && t("Item.itemOnly"),
  ]);
}

function formLine(terms: ApprovalTerms): string {
  const { form, power, armour, modifier, skill, delivery, throwable, shield, quantity, inflicts, carriedConditions } =
    terms;
  const name = t(`Craft.Form.${form}`);
  if (form === "wonder") return name;
  const bonus = signed(form === "weapon" ? modifier : armour);
  const head = t("Craft.formBonus", { form: name, bonus, guide: signed(suggestedBonus(power)) });
  if (form === "armour") return head;
  return listWords([
    head,
    skill ? t("Craft.Terms.skill", { skill }) : t("Craft.Terms.noSkill"),
    t(`Delivery.${delivery}`),
    throwable && t("Craft.Terms.throwable"),
    shield && t("Craft.Terms.shield"),
    quantity !== 1 && t("Craft.Terms.quantity", { quantity }),
    !!inflicts &&
      t("Move.inflicts", { condition: findCondition(inflicts, carriedConditions)?.name ?? t("Condition.deleted") }),
  ]);
}

/** The activation cost has a line of its own. */
function moveLine(row: MoveRow, { form, skill, carriedConditions }: ApprovalTerms): string {
  const trait = row.trait || (form === "weapon" ? skill : "");
  const sentence = moveSentence(row, trait, { passion: row.passion, scratches: 0, motes: 0 }, carriedConditions);
  return row.name ? `${row.name}. ${sentence}` : sentence;
}

export function wordTerms(terms: ApprovalTerms): TermLines[] {
  const { power, usefulness, costKind, features, modifiers, route, sourceName } = terms;
  const featureLines = (drawbacks: boolean): string[] =>
    features.filter(({ kind }) => isDrawback(kind) === drawbacks).map((row) => featureLine(row, power));
  const routeName = t(`Craft.Route.${route}`);
  return [
    { label: t("Craft.power"), lines: [String(power)] },
    { label: t("Craft.usefulness"), lines: [String(usefulness)] },
    { label: t(`Craft.CostKind.${costKind}`), lines: [costWords(costOf(terms))] },
    { label: t("Craft.Terms.form"), lines: [formLine(terms)] },
    { label: t("Craft.List.benefit"), lines: featureLines(false) },
    { label: t("Craft.List.drawback"), lines: featureLines(true) },
    { label: t("Craft.Terms.modifiers"), lines: modifiers.map(modifierLine) },
    { label: t("Move.title"), lines: terms.moves.map((row) => moveLine(row, terms)) },
    { label: t("Craft.Tab.design"), lines: [sourceName ? `${routeName}: ${sourceName}` : routeName] },
  ].filter(({ lines }) => lines.length);
}

/** What the project is to be built with. Approval does not fix this, but the GM hears of any change to it. */
export function meansLines(artifact: ArtifactModel): string[] {
  const { workshop, team, allComponents } = artifact;
  const assistants = TIERS.filter((tier) => team[tier]).map((tier) => `${t(`Craft.Tier.${tier}`)}: ${team[tier]}`);
  return [t(`Craft.Forge.${workshop}`), ...assistants, `${t("Craft.Term.components")}: ${allComponents}`];
}
