// Reads a name with a level or a count, wherever one is typed: on a sheet, in the hoard, or in a stat block.
import { LEGENDARY, RUNGS, SUPERB, TERRIBLE } from "../rolls/ladder";

/** Levels by their words, in lower case. */
export type LevelWords = ReadonlyMap<string, number>;

export const LADDER_WORDS: LevelWords = new Map(RUNGS.map((rung, index) => [rung, TERRIBLE + index]));

/** A longer text is only a name. The patterns below see no more than this, which bounds their work. */
export const LONGEST_ENTRY = 240;

/** What may be written beside a name. */
export interface EntryForm {
  /** The words for its level. With none it takes only a number, as a weapon does, and without this it has no level. */
  words?: LevelWords;
  isCounted?: boolean;
  /** Whether a text is already the name of something. */
  isKnown?(name: string): boolean;
}

/** One thing that a text can mean. A number may be a fraction or far too large, which its user must refuse. */
export interface Reading {
  name: string;
  level: number | null;
  count: number | null;
}

const NUMBER = String.raw`\d{1,3}(?:[, ]\d{3})+|\d+(?:[.,]\d+)?`;
const WORD = String.raw`\p{L}+`;
/** The ways to write a value, of which the first that fits is taken. */
const VALUES = [
  String.raw`(?<word>${WORD}) ?[([](?<gloss>[+-]?\d+)[)\]]`,
  String.raw`(?<word>${WORD}) ?(?<beyond>[+-]\d+)`,
  String.raw`(?<gloss>[+-]\d+) [([]?(?<word>${WORD})[)\]]?`,
  String.raw`(?<word>${WORD})`,
  String.raw`[x×*] ?(?<count>${NUMBER})`,
  String.raw`(?<count>${NUMBER}) ?[x×]`,
  String.raw`(?<signed>[+-](?:${NUMBER}))`,
  String.raw`(?<bare>${NUMBER})`,
].flatMap((value) => [String.raw`[([{] ?(?:${value}) ?[)\]}]`, value]);

const pattern = (source: string): RegExp => new RegExp(source, "iu");
const ALONE = VALUES.map((value) => pattern(`^(?:${value})$`));
/** A hyphen that touches both the name and a word is part of the name, as in Ne'er-do-Good. */
const LAST = VALUES.map((value) => pattern(String.raw`(?:[\s:=…]|\.\.|(?=[([{+×])|(?<!\d)(?=-\d))(?:${value})$`));
const FIRST = VALUES.map((value) => pattern(String.raw`^(?:${value})(?<gap> ?[:=] ?| - | (?:at|in|with) | )`));

/** One spelling for each dash, sign and space. */
export const evenText = (text: string): string =>
  text
    .replace(/\s+/g, " ")
    .replace(/[−–‑](?=\d)/g, "-")
    .replace(/ ?[—–] ?/g, " - ")
    .replace(/\+ (?=\d)/g, "+")
    .trim();

const numberIn = (digits: string): number =>
  Number(/^[+-]?\d{1,3}([, ]\d{3})+$/.test(digits) ? digits.replace(/[, ]/g, "") : digits.replace(",", ".")) || 0;

type Value = Partial<Record<"level" | "count" | "bare", number>> & { isWord?: boolean };

/** "Great +2" says one level twice. "Superb +1" and "Terrible -1" count on from their words. */
function wordLevel({ word = "", gloss, beyond }: Record<string, string>, words?: LevelWords): number | undefined {
  const level = words?.get(word.toLowerCase());
  const number = Number(gloss ?? beyond ?? level);
  if (level === undefined || number === level) return level;
  const countsOn = number > 0 ? level === SUPERB || level === LEGENDARY : level === TERRIBLE;
  return beyond && countsOn ? level + number : undefined;
}

function valueIn(groups: Record<string, string>, { words, isCounted }: EntryForm): Value | null {
  const { word, count, signed, bare } = groups;
  if (count) return isCounted ? { count: numberIn(count) } : null;
  if (!words && !isCounted) return null;
  // "1.000" is a thousand to some and one to others, so it is left a fraction for the caller to refuse.
  if (bare) return { bare: /\.0+$/.test(bare) && /\.\d{3}$/.test(bare) ? NaN : numberIn(bare) };
  if (signed) return words ? { level: numberIn(signed) } : { count: numberIn(signed) };
  const level = word ? wordLevel(groups, words) : undefined;
  return level === undefined ? null : { level, isWord: true };
}

interface Found {
  value: Value;
  rest: string;
  gap: string;
}

function findValue(patterns: RegExp[], text: string, form: EntryForm): Found | null {
  for (const one of patterns) {
    const match = one.exec(text);
    const value = match && valueIn(match.groups!, form);
    if (!value) continue;
    const rest = text.slice(0, match.index) + text.slice(match.index + match[0].length);
    return { value, rest: rest.replace(/(?:[\s:=,…-]|\.{2,})+$/, "").trim(), gap: match.groups!.gap ?? "" };
  }
  return null;
}

/** The level that a text is, with no name beside it, or null. */
export function levelIn(text: string, words: LevelWords): number | null {
  const { level, bare } =
    (text.length <= LONGEST_ENTRY &&
      mayHaveValue(text, { words }) &&
      findValue(ALONE, evenText(text), { words })?.value) ||
    {};
  return level ?? bare ?? null;
}

/** A text in quotation marks without them, or null for any other. Two marks together inside it stand for one. */
export function unquoted(text: string): string | null {
  const closer = { '"': '"', "“": "”" }[text.charAt(0)];
  if (!closer || text.length < 2 || !text.endsWith(closer)) return null;
  const parts = text.slice(1, -1).split(closer + closer);
  return parts.some((part) => part.includes(closer)) ? null : parts.join(closer);
}

/** The level of the word that this one is a slip of the fingers for, as Grate is for Great, or null. */
export function misspeltLevel(text: string, words: LevelWords): number | null {
  const typed = text.toLowerCase();
  const sorted = (word: string): string => [...word].sort().join("");
  const lacksOne = (long: string, short: string): boolean =>
    [...long].some((_letter, index) => long.slice(0, index) + long.slice(index + 1) === short);
  const isNear = (word: string): boolean =>
    word[0] === typed[0] && (sorted(word) === sorted(typed) || lacksOne(word, typed) || lacksOne(typed, word));
  return !typed || words.has(typed) ? null : ([...words].find(([word]) => isNear(word))?.[1] ?? null);
}

/** The readings with this value added, of which there are none if it has been given already. */
function readingsWith(reading: Reading, { value, rest: name }: Found, form: EntryForm, isFirst: boolean): Reading[] {
  const { bare, level = bare, count = bare } = value;
  const asLevel = form.words && level !== undefined && reading.level === null ? [{ ...reading, name, level }] : [];
  const asCount = form.isCounted && count !== undefined && reading.count === null ? [{ ...reading, name, count }] : [];
  if (!name) return [];
  if (!asLevel.length || !asCount.length) return [...asLevel, ...asCount];
  // A bare number is a count before a name and a level after it. But "Javelin 2" has its modifier already.
  return isFirst ? asCount : [...asLevel, ...(form.isKnown?.(name) ? asCount : [])];
}

/** A quick look, which spares most names the patterns. */
const mayHaveValue = (text: string, { words }: EntryForm): boolean =>
  /\d/.test(text) ||
  (!!words?.size &&
    text
      .toLowerCase()
      .split(/\P{L}/u)
      .some((word) => words.has(word)));

function readOn(reading: Reading, form: EntryForm): Reading[] {
  const { name } = reading;
  if (!mayHaveValue(name, form) || form.isKnown?.(name) || unquoted(name) !== null) return [reading];
  const last = findValue(LAST, name, form);
  const first = findValue(FIRST, name, form);
  const fromLast = last ? readingsWith(reading, last, form, false) : [];
  const fromFirst = first ? readingsWith(reading, first, form, true) : [];
  const hasTwoCounts = !form.words && !form.isKnown?.(last?.rest ?? "");
  const peeled = fromLast.length && !hasTwoCounts ? fromLast : [...fromLast, ...fromFirst];
  if (!peeled.length) return [reading];
  // "Great Axe" may be a name, which "Great at Axe" is not.
  const mayBeName = !fromLast.length && first?.value.isWord && first.gap === " " && /^\p{L}+ [^+(-]/u.test(name);
  return [...(mayBeName ? [reading] : []), ...peeled.flatMap((one) => readOn(one, form))];
}

/**
 * All that a text such as "Axe: Great", "3 Spears" or "Javelin +2 x3" can mean. The first is what it means where
 * nobody can be asked. A name in quotation marks is taken as it stands.
 */
export function readEntry(text: string, form: EntryForm): Reading[] {
  const plain = { name: text.trim(), level: null, count: null };
  if (text.length > LONGEST_ENTRY || form.isKnown?.(plain.name)) return [plain];
  const readings = readOn({ ...plain, name: text.includes('"') ? plain.name : evenText(text) }, form);
  const [, name = "", word = ""] = /^(.+?) ?[:=] ?(\p{L}+)$/u.exec(readings[0]!.name) ?? [];
  const level = form.words && readings[0]!.level === null ? misspeltLevel(word, form.words) : null;
  const all = level === null ? readings : [...readings, { ...plain, name, level }];
  return all.map((reading) => ({ ...reading, name: unquoted(reading.name) ?? reading.name }));
}
