import { levelFrom } from "../import/read";

export interface TraitLink {
  trait: string;
  difficulty?: number;
}

/** Reads `Battle Axe Good`. Quotes mark off a name whose last word could pass for a difficulty. */
export function parseTraitLink(text: string): TraitLink | null {
  const [, quoted, rest = ""] = /^\s*(?:["“]([^"”]+)["”])?(.*)$/s.exec(text) ?? [];
  const words = rest.split(/\s+/).filter(Boolean);
  const difficulty = words.length > (quoted ? 0 : 1) ? levelFrom(words.at(-1)!) : NaN;
  const isGiven = Math.abs(difficulty) <= 20;
  if (isGiven) words.pop();
  const trait = quoted ?? words.join(" ");
  return !trait || (quoted && words.length) ? null : { trait, ...(isGiven && { difficulty }) };
}
