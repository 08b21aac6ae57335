// Tables of short phrases, each of which sets some fields. One row both reads and writes its phrase.
import { LONGEST_ENTRY } from "../character/entry-text";
import { MAX_LEVEL } from "../limits";
import { ladder } from "../rolls/ladder";
import { inRange, type Lexicon, type Place } from "./block";

export interface ReadContext {
  lexicon: Lexicon;
  place: Place;
}

export interface Phrase<Fields> {
  pattern: RegExp;
  /** It is given the first group of the pattern that matched. With null, the phrase is not this one after all. */
  read(value: string, context: ReadContext): Partial<Fields> | null;
  /** Nothing, where the fields are as a blank one has them. A phrase that is only another spelling leaves this out. */
  write?(fields: Fields, lexicon: Lexicon): string | false | 0;
}

export const phrase = <Fields>(
  source: string,
  read: Phrase<NoInfer<Fields>>["read"],
  write?: Phrase<NoInfer<Fields>>["write"],
): Phrase<Fields> => ({ pattern: new RegExp(`^(?:${source})$`, "iu"), read, write });

/** A phrase that turns a field on. A spreadsheet's cell may follow it with yes or no. */
export const flagPhrase = <Fields>(key: keyof NoInfer<Fields>, word: string, others = word): Phrase<Fields> =>
  phrase(
    `(?:${word}|${others})(?: (yes|y|true|x|1|✓|no|n|false|0))?`,
    (answer) => ({ [key]: !/^[nf0]/i.test(answer) }) as Partial<Fields>,
    (fields) => !!fields[key] && word,
  );

export function readPhrase<Fields>(
  table: Phrase<Fields>[],
  text: string,
  context: ReadContext,
): Partial<Fields> | null {
  if (text.length > LONGEST_ENTRY) return null;
  const plain = text.replace(/^([^"“:=]*?) ?(?:[:=]| - ) ?/, "$1 ");
  for (const { pattern, read } of table) {
    const match = pattern.exec(plain);
    const fields = match && read(match.slice(1).find(Boolean) ?? "", context);
    if (fields) return fields;
  }
  return null;
}

export const writePhrases = <Fields>(table: Phrase<Fields>[], fields: Fields, lexicon: Lexicon): string[] =>
  table.flatMap(({ write }) => write?.(fields, lexicon) || []);

export const NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
/** A number in figures or in words, as a group of a pattern. */
export const COUNT = String.raw`([+-]?\d[\d.,]*(?:e[+-]?\d+)?|once|twice|${NUMBER_WORDS.join("|")})`;

export function countOf(text: string, min: number, max: number, { place }: ReadContext): number {
  const word = text.toLowerCase();
  const spelt = Math.max(NUMBER_WORDS.indexOf(word), ["", "once", "twice"].indexOf(word));
  return inRange(spelt < 0 ? Number(text.replace(/,(?=\d{3})/g, "")) + 0 : spelt, min, max, place);
}

export const bonusOf = (text: string, context: ReadContext): number => countOf(text, -MAX_LEVEL, MAX_LEVEL, context);

export const withSign = (value: number): string => (value < 0 ? String(value) : `+${value}`);

export const withCapital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A level past the ladder's end counts on from its word, unless that would read as the word's own number. */
export function levelText(level: number): string {
  const { rung, beyond } = ladder({ level });
  if (beyond && 2 * beyond === level) return withSign(level);
  return withCapital(rung) + (beyond ? ` ${withSign(beyond)}` : "");
}
