import type { KeysIn } from "../../host/text-keys";
import type { Details } from "../../rules/errors";
import { inWords } from "./value-text";
import type { FileField } from "./parse-file";

/** One line of a report. `code` is worded under `CROWE.Import.Line`, and `level` becomes a word of the ladder. */
export interface Line {
  code: KeysIn<"Import.Line">;
  details: Details;
}

export interface Report {
  mapped: Line[];
  /** What has no place on our sheet, and goes into the notes. */
  noted: Line[];
}

export const line = (code: Line["code"], details: Details = {}): Line => ({ code, details });

/** A line for each key of `field` that the import has not read, unless it says nothing. */
export function leftovers(field: FileField, owner = ""): Line[] {
  return field.rest().flatMap(([key, leftover]) => {
    const value = inWords(leftover.value);
    return value ? [line("leftover", { name: owner ? `${owner}, ${key}` : key, value })] : [];
  });
}
