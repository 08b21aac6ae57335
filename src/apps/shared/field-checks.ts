// Why what was typed in a box cannot be accepted. Foundry would quietly clamp a number, and word a blank name badly.
import { t } from "../../host/i18n";
import { isControl, type Control } from "./held-values";

import fields = foundry.data.fields;

export interface Bounds {
  min?: number | undefined;
  max?: number | undefined;
}

/** The words of a control's label, without the options of a list inside it. */
function labelOf(control: Control): string {
  const words = [...(control.labels?.[0]?.childNodes ?? [])].filter((node) => !node.contains(control));
  const label = words.map(({ textContent }) => textContent).join("");
  return label.trim() || (control.ariaLabel ?? control.name);
}

export function childField(parent: unknown, key: string): unknown {
  if (parent instanceof fields.SchemaField) return parent.fields[key];
  return parent instanceof fields.TypedObjectField || parent instanceof fields.ArrayField ? parent.element : undefined;
}

/** The bounds that a document's schema gives the number at `path`, which may lead through a keyed list. */
export function boundsAt(document: Actor | Item, path: string): Bounds {
  const [root, ...keys] = path.split(".");
  const field = root === "system" ? keys.reduce(childField, document.system.schema) : undefined;
  return field instanceof fields.NumberField ? { min: field.min, max: field.max } : {};
}

function numberProblem(box: HTMLInputElement, bounds: Bounds): string | null {
  const { valueMissing, badInput, stepMismatch } = box.validity;
  const words = { field: labelOf(box), value: box.value };
  const min = Math.max(Number(box.min || -Infinity), bounds.min ?? -Infinity);
  const max = Math.min(Number(box.max || Infinity), bounds.max ?? Infinity);
  if (box.valueAsNumber < min) return t("RuleError.belowTheMinimum", { ...words, min });
  if (box.valueAsNumber > max) return t("RuleError.aboveTheMaximum", { ...words, max });
  return valueMissing || badInput || stepMismatch ? t("Refusal.needsNumber", words) : null;
}

const isNumberBox = (control: Control): control is HTMLInputElement => control.type === "number";

/** The reason in the user's words, or null. A number must keep within both its box's bounds and those given. */
export function fieldProblem(control: unknown, bounds: Bounds = {}): string | null {
  if (!isControl(control) || !control.willValidate) return null;
  if (isNumberBox(control)) return numberProblem(control, bounds);
  return control.required && !control.value.trim() ? t("Refusal.needsText", { field: labelOf(control) }) : null;
}
