// A field of a document's schema, as the `crowe.field` template draws it. Its label and bounds come from the schema.
import type { SelectOption, SheetField } from "../../data/item/metadata";
import { t } from "../../host/i18n";
import { childField } from "./field-checks";

import fields = foundry.data.fields;

export interface FieldView {
  /** The schema's own field, for Foundry's `formInput` helper. */
  field: fields.DataField.Any;
  name: string;
  /** As stored, so that saving never writes back what an Active Effect added. */
  value: unknown;
  label: string;
  hint: string;
  /** Foundry draws a bounded number as a slider unless it is given this. */
  type?: "number";
  isCheck: boolean;
  required: boolean;
  disabled?: boolean;
  options?: SelectOption[];
  suggestions?: string[];
  placeholder?: string;
}

/** The field at a path under `system`, which may lead through a keyed list. */
export function fieldView(document: Actor | Item, path: string, extras: Partial<FieldView> = {}): FieldView {
  const field = path.split(".").reduce(childField, document.system.schema);
  if (!(field instanceof fields.DataField)) throw new Error(`A ${document.type} has no field "${path}".`);
  const name = `system.${path}`;
  const isNumber = field instanceof fields.NumberField;
  return {
    field,
    name,
    value: foundry.utils.getProperty(document._source, name),
    label: field.label ?? "",
    hint: field.hint ?? "",
    ...(isNumber && { type: "number" }),
    isCheck: field instanceof fields.BooleanField,
    required: isNumber && !field.nullable,
    ...extras,
  };
}

/** The views of the fields that an Item's type declares, leaving out any that do not apply to this Item. */
export const sheetFieldViews = (item: Item, declared: readonly SheetField[]): FieldView[] =>
  declared
    .filter(({ applies }) => applies?.(item) ?? true)
    .map(({ path, options, suggestions, placeholder }) => {
      const view = fieldView(item, path, { suggestions: suggestions?.(item), placeholder: placeholder?.(item) });
      return { ...view, options: options?.(view.value, item) };
    });

/** A field's value in words, for the `crowe.facts` template. */
export interface Fact {
  label: string;
  word: string;
}

function wordFor({ value, isCheck, options, placeholder }: FieldView): string {
  if (isCheck) return t(value ? "Sheet.yes" : "Sheet.no");
  const option = options?.find((one) => one.value === value);
  return option?.label ?? (String(value ?? "") || placeholder || "—");
}

export const factsOf = (views: FieldView[]): Fact[] =>
  views.map((view) => ({ label: view.label, word: wordFor(view) }));
