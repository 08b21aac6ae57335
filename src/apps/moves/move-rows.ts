// The moves on an Item's sheet: each one's fields, the sentence that reads it back, and the buttons that add and remove one.
import { traitsOf } from "../../data/actor/traits";
import { carriedBy, conditionOptions } from "../../data/item/condition";
import { optionsOf } from "../../data/item/metadata";
import { moveRowsOf, type MoveRow } from "../../data/item/move-schema";
import { ladderOptions } from "../../data/item/trait-fields";
import { removal } from "../../host/generation";
import { labelled, t } from "../../host/i18n";
import { bearerOf } from "../../host/system";
import { PERIODS } from "../../rules/conditions/lasting";
import { inOrder } from "../../rules/log";
import { AIMS, MOVE_OPPOSITIONS, oppositionOf, resultOf } from "../../rules/moves/move";
import { resultRules, RESULTS } from "../../rules/moves/results";
import { ATTRIBUTES } from "../../rules/rolls/ladder";
import { addMove } from "../../services/exchange/use-move";
import { gapIn } from "../../services/moves/descriptions";
import { sentenceOf, traitNameOf } from "../../services/moves/moves";
import type { Actions } from "../shared/actions";
import { confirmDeletion } from "../shared/deletion";
import { fieldView, type FieldView } from "../shared/field-views";

export interface MoveRowView {
  key: string;
  name: string;
  img: string | null;
  sentence: string;
  gap: string;
  fields: FieldView[];
}

function fieldsOf(item: Item, key: string, row: MoveRow): FieldView[] {
  const { aim, uses } = row;
  const [does, against] = [resultOf(row), oppositionOf(row)];
  const { reads, endsCondition } = resultRules(does);
  const isRolled = against !== "nothing";
  const oppositions = MOVE_OPPOSITIONS.filter((one) => oppositionOf({ ...row, against: one }) === one);
  const results = RESULTS.filter((one) => resultOf({ ...row, does: one }) === one);
  const field = (name: Exclude<keyof MoveRow, "order" | "img">, extras: Partial<FieldView> = {}): FieldView =>
    fieldView(item, `moves.${key}.${name}`, { label: t(`Move.Field.${name}`), ...extras });
  const bearer = bearerOf(item);
  const attributes = Object.values(labelled("Attribute", ATTRIBUTES));
  const traits = bearer ? [...new Set(traitsOf(bearer).map(({ name }) => name))] : attributes;
  const fields = [
    field("name", { placeholder: item.name }),
    isRolled && field("trait", { suggestions: traits, placeholder: traitNameOf(item, { ...row, trait: "" }) }),
    field("aim", { options: optionsOf(labelled("Aim", AIMS)) }),
    field("against", { value: against, options: optionsOf(labelled("Against", oppositions)) }),
    against === "trait" && field("againstTrait", { suggestions: [...attributes, t("Attack.dodgeSkill")] }),
    against === "difficulty" && field("difficulty", { options: ladderOptions(row.difficulty) }),
    field("does", { value: does, options: optionsOf(labelled("Result", results)) }),
    !!reads && field(reads),
    field("condition", {
      options: conditionOptions(row.condition, item),
      ...(endsCondition && { label: t("Move.Field.ended") }),
    }),
    field("passion"),
    field("uses", { hint: t("Move.usesHint") }),
    uses > 0 && field("per", { options: optionsOf(labelled("Period", PERIODS)) }),
    aim !== "self" && field("reach", { value: row.reach ?? 1 }),
    field("words"),
    aim !== "self" && field("ranged"),
    field("windUp"),
    isRolled && !!row.trait && field("untrained"),
  ];
  return fields.filter((view) => view !== false);
}

/** The rows of an Item's moves, or null if its type has none. */
export function moveRowViews(item: Item): MoveRowView[] | null {
  const rows = moveRowsOf(item);
  if (!rows) return null;
  return inOrder(rows).map(([key, row]) => ({
    key,
    name: row.name || item.name,
    img: row.img || item.img,
    sentence: sentenceOf(item, row),
    gap: gapIn(row, traitNameOf(item, row), carriedBy(item)),
    fields: fieldsOf(item, key, row),
  }));
}

export const MOVE_ROW_ACTIONS: Actions<{ document: Item }> = {
  addMove: ({ document }) => addMove(document),
  removeMove: ({ document }, { key = "" }) =>
    confirmDeletion(moveRowsOf(document)?.[key]?.name || t("Move.thisMove"), () =>
      document.update(removal("system.moves", key)),
    ),
  movePicture: ({ document }, { key = "" }) =>
    new foundry.applications.apps.FilePicker.implementation({
      type: "image",
      current: moveRowsOf(document)?.[key]?.img || (document.img ?? ""),
      callback: (path: string) => void document.update({ [`system.moves.${key}.img`]: path }),
    }).browse(),
};
