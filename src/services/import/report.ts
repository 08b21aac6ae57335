import type { Details } from "../../rules/errors";
import type { Field } from "./read";

/** One line of a report. `code` is worded under `CROWE.Import.Line`, and `level` becomes a word of the ladder. */
export interface Line {
  code: string;
  details: Details;
}

export interface Report {
  mapped: Line[];
  /** What has no place on our sheet, and goes into the notes. */
  noted: Line[];
}

export const line = (code: string, details: Details = {}): Line => ({ code, details });

/** A line for each key of `field` that the import has not read. */
export const leftovers = (field: Field, owner = ""): Line[] =>
  field.rest().map(([key, { value }]) =>
    line("leftover", {
      name: owner ? `${owner}, ${key}` : key,
      value: typeof value === "object" ? JSON.stringify(value) : String(value).trim(),
    }),
  );
