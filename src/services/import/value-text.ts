// Words for a value that has no place on our sheet, fit for a player to read in their notes.
import { plainText } from "../../host/html";
import { listWords } from "../../host/i18n";

/** Text from a plain box may have angle brackets of its own, as in "owes <Conn> 3 cows". */
export const isHtml = (text: string): boolean => /<(\/[a-z]|(p|br|hr|img)\b)/i.test(text);

export const withoutMarkup = (text: string): string => (isHtml(text) ? plainText(text) : text.trim());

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
  return isNested && parts.length > 1 ? `(${listWords(parts)})` : listWords(parts);
}
