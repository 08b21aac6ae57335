// Reading and changing plain data by path.

/** A document's stored data. */
export type Source = Record<string, unknown>;

export const isRecord = (value: unknown): value is Source =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const valueAt = (data: unknown, path: string): unknown =>
  path ? path.split(".").reduce((inner, key) => (isRecord(inner) ? inner[key] : undefined), data) : data;

/** A copy of `data` with another value at this path. */
export function withValue(data: unknown, path: string, value: unknown): unknown {
  if (!path) return value;
  const [key = "", ...rest] = path.split(".");
  const { [key]: inner, ...others } = isRecord(data) ? data : {};
  const changed = withValue(inner, rest.join("."), value);
  return changed === undefined ? others : { ...(isRecord(data) && data), [key]: changed };
}

/** Whether `stored` has all that `wanted` has. Foundry fills in defaults, so it may have more. */
export function matches(stored: unknown, wanted: unknown): boolean {
  if (isRecord(wanted))
    return isRecord(stored) && Object.keys(wanted).every((key) => matches(stored[key], wanted[key]));
  if (!Array.isArray(wanted)) return (stored ?? null) === (wanted ?? null);
  return (
    Array.isArray(stored) && stored.length === wanted.length && wanted.every((one, at) => matches(stored[at], one))
  );
}
