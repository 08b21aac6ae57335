import { isRecord } from "../plain-data";

/** The same text for any two pieces of plain data that differ only in the order of their keys. */
export const fingerprintOf = (data: unknown): string =>
  JSON.stringify(data, (_key, value: unknown) =>
    isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value,
  );
