// Cuts text into lines, and a line into the pieces between its commas. Each is one pass over the characters.
import { evenText, LONGEST_ENTRY, type LevelWords } from "../character/entry-text";

export interface TextLine {
  number: number;
  /** As it was written. */
  raw: string;
  /** Without its bullet, or its marks as a heading or a quotation. */
  text: string;
  /** 1 to 6 for a Markdown heading, and otherwise 0. */
  depth: number;
  /** It is the first line, or follows a blank line or a rule. */
  isAfterGap: boolean;
  /** It was a cell of a table, so no list runs on into it. */
  isCell?: boolean;
}

const BULLET = /^(?:> ?)*(?:(#{1,6}) ?|[-*+–—] |[•◦▪‣·●○■] ?|\d{1,3}[.)] |-(?=\p{L}))?/u;
/** Anything that a rule, or an empty row of a table, is not made of. */
const SUBSTANCE = /[^\s\-–—=_*~#|:;,+`>]/;
/** A terminal's colours, a spreadsheet's note of its separator, and characters that show nothing. */
const INVISIBLE = new RegExp(
  `${String.fromCharCode(27)}\\[[\\d;]{0,20}m|^\\ufeff?sep=.|[\\0\\u00ad\\u200b\\ufeff]`,
  "g",
);
/** Longer than any line's bullet or a piece's label. */
export const OPENING = 40;

export function splitLines(text: string): TextLine[] {
  const lines: TextLine[] = [];
  let isAfterGap = true;
  const cleaned = text
    .replace(INVISIBLE, "")
    .replace(/[０-９＋－：，]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[\u00a0\u202f]/g, " ");
  for (const [index, raw] of cleaned.split(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/).entries()) {
    const trimmed = raw.trim();
    if (!SUBSTANCE.test(trimmed) || trimmed.startsWith("```")) {
      // The rule under a Markdown table's header parts nothing.
      isAfterGap ||= !trimmed.includes("|");
      continue;
    }
    const [marks = "", hashes = ""] = BULLET.exec(trimmed.slice(0, OPENING).replaceAll("\t", " ")) ?? [];
    lines.push({ number: index + 1, raw, text: trimmed.slice(marks.length).trim(), depth: hashes.length, isAfterGap });
    isAfterGap = false;
  }
  return lines;
}

export interface Piece {
  /** Without Markdown's emphasis, and with its spaces and dashes evened, except inside quotation marks. */
  text: string;
  /** Its place in the line. */
  start: number;
  end: number;
  /** Where in `text` its last brackets open, if it ends with them, or else -1. */
  bracket: number;
}

const isDigit = (character: string): boolean => character >= "0" && character <= "9";
const isBlank = (character: string): boolean => !character.trim();

function isSeparator(line: string, at: number): boolean {
  const [before, character, after] = [line.charAt(at - 1), line.charAt(at), line.charAt(at + 1)];
  if (character === ",") return !(isDigit(before) && /^\d{3}(?!\d)/.test(line.slice(at + 1, at + 5)));
  if (character === ".") return isBlank(after) && before !== ".";
  return character === "/" ? isBlank(before) && isBlank(after) : ";|\t•·".includes(character);
}

/** Whether this is a mark of Markdown's emphasis, which the star of "Javelin *2" is not. */
const isEmphasis = (line: string, at: number): boolean =>
  "*_`".includes(line.charAt(at)) && !(line[at] === "*" && line[at - 1] === " " && isDigit(line.charAt(at + 1)));

/** The place after the quotation that opens here, or -1 if none does. */
function quotationEnd(line: string, at: number, lastMarks: Record<string, number>): number {
  const closer = line[at] === '"' ? '"' : line[at] === "“" ? "”" : "";
  if (!closer || lastMarks[closer]! <= at || /[\p{L}\d]/u.test(line.charAt(at - 1))) return -1;
  let end = line.indexOf(closer, at + 1);
  while (line[end + 1] === closer && end + 1 < lastMarks[closer]!) end = line.indexOf(closer, end + 2);
  return end + 1;
}

/** The pieces of a line. Nothing inside brackets or quotation marks parts two. */
export function piecesOf(line: string): Piece[] {
  const pieces: Piece[] = [];
  const lastMarks = { '"': line.lastIndexOf('"'), "”": line.lastIndexOf("”") };
  let [done, plain, start, depth, bracket] = ["", "", 0, 0, -1];
  const settle = (): void => {
    const text = evenText(plain);
    const [lead, trail] = [!!done && plain.startsWith(" "), !!text && plain.endsWith(" ")];
    [done, plain] = [`${done}${lead ? " " : ""}${text}${trail ? " " : ""}`, ""];
  };
  for (let at = 0; at <= line.length; at++) {
    const character = line.charAt(at);
    const end = quotationEnd(line, at, lastMarks);
    if (end > 0) {
      settle();
      [done, at] = [done + line.slice(at, end), end - 1];
    } else if (!character || (!depth && isSeparator(line, at))) {
      settle();
      const text = done.trimEnd();
      if (text) pieces.push({ text, start, end: at, bracket: !depth && ")]".includes(text.at(-1)!) ? bracket : -1 });
      [done, start, bracket] = ["", at + 1, -1];
    } else if (!isEmphasis(line, at)) {
      if ("([".includes(character) && !depth++) {
        settle();
        bracket = done.length;
      } else if (")]".includes(character) && depth) depth--;
      plain += character;
    }
  }
  return pieces;
}

const textsOf = (line: string): string[] => piecesOf(line).map(({ text }) => text);

/** A piece without its last brackets, and the pieces inside those. */
export function withDetails(text: string): { head: string; details: string[] } {
  const bracket = piecesOf(text)[0]?.bracket ?? -1;
  if (bracket < 0) return { head: text, details: [] };
  return { head: text.slice(0, bracket).trim(), details: textsOf(text.slice(bracket + 1, -1)) };
}

/** Parts traits that have only spaces between them, as "Body Good Will Fair" or "Good Body Fair Will" has. */
export function splitRun(text: string, ladder: LevelWords): string[] {
  if (text.length > LONGEST_ENTRY || /["“]|\([^+-]/.test(text)) return [text];
  const words = text.split(" ");
  const isLevel = words.map((word) => ladder.has(word.toLowerCase()) || /^\(?[+-]\d+\)?$/.test(word));
  const isLevelFirst = isLevel[0] && !isLevel.at(-1);
  if (!isLevelFirst && !isLevel.at(-1)) return [text];
  const parts: string[][] = [[]];
  let [hasName, hasLevel] = [false, false];
  for (const [index, word] of words.entries()) {
    const isNumber = isLevel[index] && /\d/.test(word);
    if (hasName && hasLevel && (isLevelFirst ? isLevel[index] : !isNumber && index < words.length - 1)) {
      parts.push([]);
      [hasName, hasLevel] = [false, false];
    }
    parts.at(-1)!.push(word);
    hasLevel ||= !!isLevel[index] && (!!isLevelFirst || hasName);
    hasName ||= !isLevel[index];
  }
  return parts.map((part) => part.join(" ").replace(/^and |^& | and$| &$/i, ""));
}

export const quoted = (text: string): string => `"${text.replaceAll('"', '""').replace(/\s/g, " ")}"`;
