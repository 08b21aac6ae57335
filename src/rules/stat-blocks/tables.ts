// Rewrites the cells of a spreadsheet or a Markdown table as labelled lines.
import { levelIn, unquoted } from "../character/entry-text";
import { looseKey } from "../character/names";
import type { Lexicon } from "./block";
import { OPENING, type TextLine } from "./pieces";

const DELIMITERS = ["\t", "|", ";", ","];
const NAME_HEADINGS = new Set(["", "name", "npc", "foe", "creature", "monster", "character", "trait", "stat"]);
/** A row of only these heads a list of traits and their levels, and says nothing. */
const EMPTY_HEADINGS = new Set("name trait attribute skill stat level rank rating value score".split(" "));

const hasOpenQuote = (text: string): boolean => text.split('"').length % 2 === 0;

function cellsOf(row: string, delimiter: string): string[] {
  const cells: string[] = [];
  let isOpen = false;
  for (const part of (delimiter === "|" ? row.trim().replace(/^\||\|$/g, "") : row).split(delimiter)) {
    cells.push(isOpen ? `${cells.pop()}${delimiter}${part}` : part);
    isOpen = isOpen ? !hasOpenQuote(part) : part.trimStart().startsWith('"') && hasOpenQuote(part);
  }
  return cells.map((cell) => (unquoted(cell.trim()) ?? cell).trim());
}

const headingKey = (cell: string): string => looseKey(cell.slice(0, OPENING).replace(/[*:]/g, ""));

interface Header {
  delimiter: string;
  cells: string[];
  hasNames: boolean;
  isEmpty: boolean;
}

function headerOf({ raw }: TextLine, lexicon: Lexicon): Header | null {
  const delimiter = DELIMITERS.find((one) => raw.includes(one));
  const cells = delimiter ? cellsOf(raw, delimiter) : [];
  if (!delimiter || cells.length < 2 || cells.some((cell) => cell.length > OPENING)) return null;
  const keys = cells.map(headingKey);
  const hasNames = keys.includes("name") || (NAME_HEADINGS.has(keys[0]!) && keys.filter(Boolean).length > 1);
  const isEmpty = keys.every((key) => !key || EMPTY_HEADINGS.has(key));
  const isHeader = isEmpty || hasNames || keys.filter((key) => lexicon.attribute(key)).length > 1;
  const hasLevel = cells.some((cell) => levelIn(cell, lexicon.ladder) !== null || /: ?\S/.test(cell));
  return isHeader && !hasLevel ? { delimiter, cells, hasNames, isEmpty } : null;
}

interface Cell {
  text: string;
  number: number;
}

/** The rows under a header, and the index of the line after them. A cell in quotation marks may run over lines. */
function rowsUnder(
  lines: TextLine[],
  first: number,
  header: Header,
  lexicon: Lexicon,
): { rows: Cell[][]; next: number } {
  const { delimiter } = header;
  const rows: Cell[][] = [];
  let next = first;
  for (let line = lines[next]; line; line = lines[next]) {
    const { number, raw, isAfterGap } = line;
    const texts = [raw];
    let isOpen = hasOpenQuote(raw) && (raw.startsWith('"') || raw.includes(`${delimiter}"`));
    const cells = cellsOf(raw, delimiter);
    if (!isOpen && (cells.length < 2 || (isAfterGap && cells.length !== header.cells.length))) break;
    if (headingKey(cells[0]!) === headingKey(header.cells[0]!) && headerOf(line, lexicon)) break;
    for (next++; isOpen && lines[next]; next++) {
      texts.push(lines[next]!.raw);
      isOpen = !hasOpenQuote(lines[next]!.raw);
    }
    rows.push(cellsOf(texts.join(" "), delimiter).map((text) => ({ text, number })));
  }
  return { rows, next };
}

function linesOfRecord(headings: string[], cells: Cell[], nameAt: number, isOwnBlock: boolean): TextLine[] {
  const lineOf = (text: string, number: number): TextLine => ({
    number,
    raw: text,
    text,
    depth: 0,
    isAfterGap: false,
    isCell: true,
  });
  const name = cells[nameAt] ?? { ...cells[0]!, text: "" };
  const rest = cells.flatMap(({ text, number }, index) => {
    if (index === nameAt || !text || "-–—".includes(text)) return [];
    return lineOf(headings[index] ? `${headings[index].replace(/:$/, "")}: ${text}` : text, number);
  });
  return isOwnBlock ? [lineOf(`Name: ${name.text}`, name.number), ...rest] : rest;
}

/** A table has a row for each NPC, or else a column for each, with the traits down its side. */
function linesOfTable(header: Header, number: number, rows: Cell[][], lexicon: Lexicon): TextLine[] {
  const { cells: headings, hasNames } = header;
  const isByColumn =
    hasNames && rows.some(([first]) => first!.text.length <= OPENING && lexicon.attribute(first!.text));
  if (!isByColumn) {
    const nameAt = hasNames ? Math.max(0, headings.map(headingKey).indexOf("name")) : -1;
    const records = rows.filter(([first]) => !/^totals?$/.test(headingKey(first!.text)));
    return records.flatMap((cells) => linesOfRecord(headings, cells, nameAt, hasNames || rows.length > 1));
  }
  const columns = headings.slice(1).map((text) => ({ labels: [""], cells: [{ text, number }] }));
  for (const [label, ...cells] of rows) {
    for (const [index, cell] of cells.entries()) {
      const column = columns[Math.min(index, columns.length - 1)]!;
      column.labels.push(label!.text.slice(0, 2 * OPENING));
      column.cells.push(cell);
    }
  }
  return columns.flatMap(({ labels, cells }) => (cells[0]!.text ? linesOfRecord(labels, cells, 0, true) : []));
}

/** Commas part much else, so they make a table only if traits run along its top or down its side. */
function isTable({ delimiter, cells }: Header, below: TextLine | undefined, lexicon: Lexicon): boolean {
  const isTrait = (key: string): boolean =>
    key === "skills" || !!(lexicon.attribute(key) ?? lexicon.item(key, ["skill"]));
  return !",;".includes(delimiter) || [...cells, below?.raw.split(delimiter, 1)[0] ?? ""].map(headingKey).some(isTrait);
}

export function withoutTables(lines: TextLine[], lexicon: Lexicon): TextLine[] {
  const parts: TextLine[][] = [];
  for (let index = 0; index < lines.length;) {
    const line = lines[index++]!;
    const header = headerOf(line, lexicon);
    if (header?.isEmpty) continue;
    const { rows, next } =
      header && isTable(header, lines[index], lexicon)
        ? rowsUnder(lines, index, header, lexicon)
        : { rows: [], next: index };
    parts.push(header && rows.length ? linesOfTable(header, line.number, rows, lexicon) : [line]);
    index = next;
  }
  return parts.flat();
}
