// The modifiers of an ability or an artifact: their rows on the Item's sheet, and the buttons that add and remove one.
import { traitsOf } from "../../data/actor/traits";
import { optionsOf } from "../../data/item/metadata";
import { removal } from "../../host/generation";
import { labelled, t } from "../../host/i18n";
import { bearerOf } from "../../host/system";
import { isPassive, isSwitch, isWielded, MODIFIER_TARGETS, MODIFIER_USES } from "../../rules/rolls/modifiers";
import type { Actions } from "../shared/actions";
import { confirmDeletion } from "../shared/deletion";
import { fieldView, type FieldView } from "../shared/field-views";

export interface ModifierRow {
  key: string;
  fields: FieldView[];
}

/** Every field is given, because Foundry 13 does not fill in the defaults of a row that an update adds. */
const NEW_MODIFIER = { target: MODIFIER_TARGETS[0], trait: "", value: 1, use: MODIFIER_USES[0] };

/** The rows of an Item's modifiers, or null if its type has none. */
export function modifierRows(item: Item): ModifierRow[] | null {
  const modifiers = "modifiers" in item.system && item.system.modifiers;
  if (!modifiers) return null;
  const targets = optionsOf(labelled("ModifierTarget", MODIFIER_TARGETS));
  const uses = optionsOf(labelled("ModifierUse", MODIFIER_USES));
  const bearer = bearerOf(item);
  const traits = bearer ? [...new Set(traitsOf(bearer).map(({ name }) => name))] : [];
  return Object.entries(modifiers).map(([key, { target }]) => {
    const field = (name: string, extras: Partial<FieldView>): FieldView =>
      fieldView(item, `modifiers.${key}.${name}`, extras);
    const fields = [
      field("target", { label: t("Item.modifierTarget"), options: targets }),
      target === "trait" && field("trait", { label: t("Roll.trait"), suggestions: traits }),
      !isSwitch(target) && field("value", { label: t("Item.modifierValue") }),
      !isPassive(target) && item.type !== "condition" && field("use", { label: t("Item.modifierUse"), options: uses }),
      isWielded(target) && item.type !== "condition" && field("itemOnly", { label: t("Item.itemOnly") }),
    ];
    return { key, fields: fields.filter((view) => view !== false) };
  });
}

export const MODIFIER_ACTIONS: Actions<{ document: Item }> = {
  addModifier({ document }) {
    // A weapon's bonus is usually for its own blows.
    const isWeapon = "form" in document.system && document.system.form === "weapon";
    const row = { ...NEW_MODIFIER, ...(isWeapon && { itemOnly: true }) };
    return document.update({ [`system.modifiers.${foundry.utils.randomID()}`]: row });
  },
  removeModifier: ({ document }, { key = "" }) =>
    confirmDeletion(t("Item.thisModifier"), () => document.update(removal("system.modifiers", key))),
};
