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

/** A name without its letter case, accents, punctuation or American spelling, for finding what someone meant. */
export const looseKey = (name: string): string =>
  name
    .normalize("NFD")
    .toLowerCase()
    .replace(/[\u0300-\u036f'’‘`´]/g, "")
    .replace(/[\s._‐-―-]+/g, " ")
    .replaceAll("armor", "armour")
    .trim();

const SINGULARS: [RegExp, string][] = [
  [/s$/, ""],
  [/es$/, ""],
  [/ies$/, "y"],
  [/ves$/, "fe"],
  [/ves$/, "ff"],
  [/teeth$/, "tooth"],
  [/s of /, " of "],
];

/** Finds the last of these things that has a name, however it is spelt, or else the singular of that name. */
export function finderOf<Thing extends { name: string }>(things: Thing[]): (name: string) => Thing | undefined {
  const exact = new Map(things.map((thing) => [traitKey(thing.name), thing]));
  const loose = new Map(things.map((thing) => [looseKey(thing.name), thing]));
  return (name) => {
    const key = looseKey(name);
    const singulars = (): string[] =>
      /s$|s of |teeth$/.test(key) ? SINGULARS.map(([ending, instead]) => key.replace(ending, instead)) : [];
    return exact.get(traitKey(name)) ?? loose.get(key) ?? loose.get(singulars().find((one) => loose.has(one)) ?? key);
  };
}

/**
 * The name of a character's token once the character is renamed. A token with the whole name follows it. One with a
 * part of it, as Brannoc is of Brannoc the Red, follows once that part is gone. Any other name is a disguise, and stays.
 */
export function tokenNameAfterRename(tokenName: string, oldName: string, newName: string): string {
  if (tokenName === oldName) return newName;
  return hasWords(oldName, tokenName) && !hasWords(newName, tokenName) ? newName : tokenName;
}
