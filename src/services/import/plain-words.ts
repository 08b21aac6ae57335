// Words for a value that has no place on our sheet, fit for a player to read in their notes.

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " " };

/** Text from a plain box may have angle brackets of its own, as in "owes <Conn> 3 cows". */
export const isHtml = (text: string): boolean => /<(\/[a-z]|(p|br|hr|img)\b)/i.test(text);

function character(entity: string, name: string): string {
  if (!name.startsWith("#")) return ENTITIES[name] ?? entity;
  const code = Number(`0${name.slice(1)}`);
  return code <= 0x10ffff ? String.fromCodePoint(code) : entity;
}

export function withoutMarkup(text: string): string {
  if (!isHtml(text)) return text.trim();
  return text
    .replace(/<\/?(p|br|hr|li|div|td|h\d)\b[^<>]*>/gi, " ")
    .replace(/<[^<>]*>/g, "")
    .replace(/&(#?\w+);/g, character)
    .replace(/\s+/g, " ")
    .trim();
}

/** A value as a phrase, without the zeroes, blanks and empty lists that the old system gives every character. */
export function inWords(value: unknown, isNested = false): string {
  if (typeof value !== "object" || value === null) {
    const text = withoutMarkup(String(value || ""));
    return text === "0" ? "" : text;
  }
  const parts = Object.entries(value).flatMap(([key, inner]) => {
    const words = inWords(inner, true);
    if (!words) return [];
    if (inner === true && !Array.isArray(value)) return [key];
    return Array.isArray(value) || key === "name" ? [words] : [`${key} ${words}`];
  });
  return isNested && parts.length > 1 ? `(${parts.join(", ")})` : parts.join(", ");
}
