// What follows a rename, so that a name stays a label and nothing that used the old one breaks.
import { traitKey } from "../dice/modifiers";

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

const words = (name: string): string =>
  ` ${name
    .toLowerCase()
    .split(/[\s,]+/)
    .join(" ")} `;

/**
 * The name of a character's token once the character is renamed. A token with the whole name follows it. One with a
 * part of it, as Brannoc is of Brannoc the Red, follows once that part is gone. Any other name is a disguise, and stays.
 */
export function tokenNameAfterRename(tokenName: string, oldName: string, newName: string): string {
  if (tokenName === oldName) return newName;
  const isPartOf = (name: string): boolean => words(name).includes(words(tokenName));
  return isPartOf(oldName) && !isPartOf(newName) ? newName : tokenName;
}
