import { isEqual } from "../host/generation";
import { t } from "../host/i18n";
import { notify, type RefusalCode } from "../host/refusal";

const { flattenObject, getProperty } = foundry.utils;

/** The top-level fields of `system` to which an update would make a difference. */
export function editedFields(document: Actor | Item, changes: object): Set<string> {
  const edits = Object.entries(flattenObject(changes)).filter(
    ([path, value]) => path.startsWith("system.") && !isEqual(value, getProperty(document._source, path)),
  );
  // Foundry 13 marks a deletion or a replacement with a prefix on the key.
  return new Set(edits.map(([path]) => path.split(".")[1]!.replace(/^[-=]=/, "")));
}

/** The worded reason if any of the guarded `fields` is among those edited, and otherwise "". */
export const guarding = (edited: Set<string>, fields: readonly string[], reason: RefusalCode): string =>
  fields.some((field) => edited.has(field)) ? t(`Refusal.${reason}`) : "";

/** The answer that `_preUpdate` gives, with a notice if it is no. */
export function allowUnless(reason: string): boolean {
  if (reason) notify(reason, "warning");
  return !reason;
}
