import { ladder } from "../rules/rolls/ladder";

import type { KeysIn, TextKey } from "./text-keys";

export type Words = Record<string, string | number>;

/** Our text for a key under `CROWE`. The result is plain text, to be escaped wherever it meets HTML. */
export function t(key: TextKey, words?: Words): string {
  if (!words) return game.i18n.localize(`CROWE.${key}`);
  const strings = Object.entries(words).map(([name, word]) => [name, String(word)]);
  return game.i18n.format(`CROWE.${key}`, Object.fromEntries(strings));
}

/** A list in the punctuation of the user's language, such as "Axe, Bow, Club". It leaves out any falsy item. */
export const listWords = (items: Iterable<string | false | 0 | null | undefined>): string =>
  game.i18n.getListFormatter({ type: "conjunction", style: "narrow" }).format([...items].flatMap((item) => item || []));

export const capitalised = (text: string): string =>
  text.replace(/^./u, (first) => first.toLocaleUpperCase(game.i18n.lang));

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

/** "Great", or "Legendary +2" past the end of the ladder. */
export function ladderWord(level: number): string {
  const { rung, beyond } = ladder({ level: Math.round(level) });
  return t(`Ladder.${rung}`) + (beyond ? ` ${signed(beyond)}` : "");
}

/** A chance as a percentage that never rounds the possible to 0% or the uncertain to 100%. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return "<1%";
  return rounded === 100 && chance < 1 - 1e-12 ? ">99%" : `${rounded}%`;
}

/** The text for a key that is only known at run time, because it is stored in a document or named by a template. */
export const storedText = (key: string, words?: Words): string => t(key as TextKey, words);

/** Options for a select: each key with its text under `CROWE.<group>`. */
export const labelled = <Group extends string>(group: Group, keys: readonly KeysIn<Group>[]): Record<string, string> =>
  Object.fromEntries(keys.map((key) => [key, storedText(`${group}.${key}`)]));

export type CountedKey<Key = TextKey> = Key extends `${infer Group}.other` ? Group : never;

/** A text with a `{count}` in it, in the plural form that the language takes for that number. */
export function counted(key: CountedKey, count: number, words: Words = {}): string {
  const form = `${key}.${new Intl.PluralRules(game.i18n.lang).select(count)}`;
  return storedText(game.i18n.has(`CROWE.${form}`) ? form : `${key}.other`, { ...words, count });
}
