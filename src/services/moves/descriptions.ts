// A move and a condition in words: what each will do, and what it still lacks.
import type { CarriedCondition } from "../../data/conditions";
import { findCondition, type ConditionModel } from "../../data/item/condition";
import type { MoveRow } from "../../data/item/move-schema";
import { capitalised, counted, ladderWord, listWords, signed, storedText, t, type CountedKey } from "../../host/i18n";
import type { ConditionTerms } from "../../rules/conditions/condition";
import type { Fighter } from "../../rules/exchange/fighter";
import { usesLeft } from "../../rules/exchange/moves";
import type { Weapon } from "../../rules/exchange/weapons";
import { modifierWords } from "../../data/item/modifier-words";
import { oppositionOf, resultOf, type MoveCost } from "../../rules/moves/move";
import { resultRules, type MoveEvent } from "../../rules/moves/results";

const sentences = (...parts: (string | false | 0)[]): string => parts.filter(Boolean).join(" ");

/** What a move that is half written lacks, or "". `trait` is what it rolls once blanks are filled in. */
export function gapIn(row: MoveRow, trait: string, carried: CarriedCondition[]): string {
  if (!trait && oppositionOf(row) !== "nothing") return t("Move.Lacks.trait");
  if (row.against === "trait" && !row.againstTrait) return t("Move.Lacks.againstTrait");
  if (row.condition && !findCondition(row.condition, carried)) return t("Move.Lacks.deleted");
  const { needs, endsCondition } = resultRules(resultOf(row));
  return needs && !row[needs] ? t(`Move.Lacks.${endsCondition ? "ended" : needs}`) : "";
}

export function gapInCondition({ modifiers, terms }: ConditionModel): string {
  if (Object.keys(modifiers).length > terms.modifiers.length) return t("Condition.needsTrait");
  return terms.damage || terms.modifiers.length ? "" : t("Condition.doesNothing");
}

export function moveCostWords({ passion, scratches, motes }: MoveCost): string {
  const parts = [
    passion && counted("Move.points", passion),
    scratches && counted("Move.scratches", scratches),
    motes && counted("Craft.motes", motes),
  ].filter(Boolean);
  return parts.length ? t("Move.costs", { cost: listWords(parts) }) : "";
}

/** "1/2 this fight", or null for anything that has no limit. */
export function usesWords(fighter: Fighter, weapon: Weapon): string | null {
  const [left, move] = [usesLeft(fighter, weapon), weapon.move];
  return left === null || !move ? null : t(`Move.Left.${move.per}`, { left, uses: move.uses });
}

/** An event of a move in words: what the sheet `says` it will do, and the `headline` and `brief` of a card. */
export function moveEventWords(
  { kind, amount }: MoveEvent,
  part: "says" | "headline" | "brief",
  condition: ConditionTerms | null,
  name = "",
): string {
  const [key, words] = [`Move.Event.${kind}.${part}`, { name, condition: condition?.name ?? "" }];
  return amount && part !== "brief" ? counted(key as CountedKey, amount, words) : storedText(key, words);
}

function resultWords(row: MoveRow, carried: CarriedCondition[]): string {
  const { manoeuvre, levels, condition: id } = row;
  const { wounds, events } = resultRules(resultOf(row));
  const lead = wounds ? "wound" : oppositionOf(row) === "nothing" ? "certain" : "success";
  const condition = findCondition(id, carried);
  const outcomes = events(condition, levels).map((event) => moveEventWords(event, "says", condition));
  return sentences(
    !!wounds && t(manoeuvre ? "Move.Says.damagePlus" : "Move.Says.damage", { manoeuvre: signed(manoeuvre) }),
    ...outcomes.map((outcome) => t(`Move.Says.${lead}`, { outcome })),
  );
}

export function moveSentence(row: MoveRow, trait: string, cost: MoveCost, carried: CarriedCondition[]): string {
  const { aim, ranged, againstTrait, difficulty, words, uses, per, reach = 1, windUp } = row;
  const against = oppositionOf(row);
  const opposition =
    against !== "nothing" &&
    t(`Move.Against.${against}`, { trait: againstTrait || "…", difficulty: ladderWord(difficulty) });
  const whom = t(`Move.Whom.${aim}`) + (aim === "self" ? "" : t(ranged ? "Move.Whom.atRange" : "Move.Whom.inReach"));
  return sentences(
    opposition ? t("Move.Says.rolls", { whom, trait: trait || "…", opposition }) : t("Move.Says.noRoll", { whom }),
    aim !== "self" && reach > 1 && t("Move.Says.reach", { reach }),
    !!windUp && t("Move.Says.windUp"),
    resultWords(row, carried),
    words && (opposition ? t("Move.Says.words", { words }) : words),
    moveCostWords(cost),
    uses && counted(`Move.Limit.${per}`, uses),
  );
}

export function conditionSentence(terms: ConditionTerms): string {
  const { modifiers, damage, every, span, length, shakeTrait, shakeDifficulty } = terms;
  const changes = modifiers.map((modifier) => `${modifierWords(modifier)}.`);
  return sentences(
    ...changes,
    damage && t(`Condition.Harm.${every}`, { damage }),
    span === "rounds" || span === "days" ? counted(`Condition.Lasts.${span}`, length) : t(`Condition.Until.${span}`),
    shakeTrait && t("Condition.shakes", { trait: capitalised(shakeTrait), difficulty: ladderWord(shakeDifficulty) }),
  );
}
