// Names as users type them, and what follows a rename so that nothing that used the old name breaks.
import { traitKey } from "../rolls/modifiers";

export interface TraitIdentity {
  identifier: string;
  formerKeys: string[];
}

/** The identity under which a renamed trait still answers to every name that it has had, or null if it already does. */
export function identityAfterRename(
  { identifier, formerKeys }: TraitIdentity,
  oldName: string,
  newName: string,
): TraitIdentity | null {
  const oldKey = traitKey(oldName);
  if ([traitKey(newName), traitKey(identifier), ...formerKeys].includes(oldKey)) return null;
  return identifier ? { identifier, formerKeys: [...formerKeys, oldKey] } : { identifier: oldKey, formerKeys };
}

const spaced = (name: string): string =>
  " " +
  name
    .toLowerCase()
    .replace(/[\s,]+/g, " ")
    .trim() +
  " ";

/** Whether a name has these whole words in it, whatever the letter case. */
export const hasWords = (name: string, words: string): boolean => spaced(name).includes(spaced(words));

const plain = (text: string): string => text.toLowerCase().replaceAll("−", "-");

/** Reads "Axe Great" or "Long Spear +3". The value comes last: the label of an option, or else a number. */
export function splitValue(
  text: string,
  options: readonly { value: string | number; label: string }[] = [],
): { name: string; value: number | null } {
  const whole = text.trim().replace(/\s+/g, " ");
  const before = (ending: string): string => whole.slice(0, -ending.length).trim();
  const option = options.find(({ label }) => plain(whole).endsWith(` ${plain(label)}`));
  if (option) return { name: before(option.label), value: Number(option.value) };
  const [number] = / [+-]?\d{1,4}$/.exec(plain(whole)) ?? [];
  return number ? { name: before(number), value: Number(number) || 0 } : { name: whole, value: null };
}

/**
 * The name of a character's token once the character is renamed. A token with the whole name follows it. One with a
 * part of it, as Brannoc is of Brannoc the Red, follows once that part is gone. Any other name is a disguise, and stays.
 */
export function tokenNameAfterRename(tokenName: string, oldName: string, newName: string): string {
  if (tokenName === oldName) return newName;
  return hasWords(oldName, tokenName) && !hasWords(newName, tokenName) ? newName : tokenName;
}
