import { levelFrom } from "../import/parse-file";

export interface TraitLink {
  trait: string;
  difficulty?: number;
}

/** A larger number is more likely the end of a name. */
const MOST_DIFFICULTY = 20;

/** A difficulty takes up to three words, as in "Legendary + 1". */
const DIFFICULTY_LENGTHS = [3, 2, 1];

/** Reads `Battle Axe Good`. Quotes mark off a name whose last word could pass for a difficulty. */
export function parseTraitLink(text: string): TraitLink | null {
  const [, quoted, rest = ""] = /^\s*(?:["“]([^"”]+)["”])?(.*)$/s.exec(text) ?? [];
  const words = rest.split(/\s+/).filter(Boolean);
  const difficultyIn = (count: number): number => levelFrom(words.slice(-count).join(" "));
  const spare = quoted ? words.length : words.length - 1;
  const length = DIFFICULTY_LENGTHS.find((count) => count <= spare && Math.abs(difficultyIn(count)) <= MOST_DIFFICULTY);
  const nameWords = length ? words.slice(0, -length) : words;
  const trait = quoted ?? nameWords.join(" ").replace(/ ?[:,=–—-]$/, "");
  if (!trait || (quoted && nameWords.length)) return null;
  return length ? { trait, difficulty: difficultyIn(length) } : { trait };
}

/** Reads `Poisoned`, `Poisoned 2 rounds` or `Poisoned 3 days`. */
export function parseConditionLink(text: string): { name: string; rounds?: number; days?: number } {
  const [, name = text.trim(), count, unit] = /^\s*(.+?)\s+([1-9]\d{0,2})\s+(round|day)s?\s*$/is.exec(text) ?? [];
  return unit ? { name, [unit.toLowerCase() === "day" ? "days" : "rounds"]: Number(count) } : { name };
}
