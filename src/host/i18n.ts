import { ladder } from "../rules/dice/ladder";

export type Words = Record<string, string | number>;

/** Our text for a key under `CROWE`. The result is plain text, to be escaped wherever it meets HTML. */
export function t(key: string, words: Words = {}): string {
  const strings = Object.entries(words).map(([name, word]) => [name, String(word)]);
  return game.i18n.format(`CROWE.${key}`, Object.fromEntries(strings));
}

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

/** Options for a select: each key with its text under `CROWE.<group>`. */
export const labelled = (group: string, keys: readonly string[]): Record<string, string> =>
  Object.fromEntries(keys.map((key) => [key, t(`${group}.${key}`)]));
