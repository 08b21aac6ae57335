// Rewrites the cells of a spreadsheet or a Markdown table as labelled lines.
import { levelIn, unquoted } from "../character/entry-text";
import { looseKey } from "../character/names";
import type { Lexicon } from "./block";
import { OPENING, type Line } from "./pieces";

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

function headerOf({ raw }: Line, lexicon: Lexicon): Header | null {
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
function rowsUnder(lines: Line[], first: number, header: Header, lexicon: Lexicon): { rows: Cell[][]; next: number } {
  const { delimiter } = header;
  const rows: Cell[][] = [];
  let next = first;
  for (let line = lines[next]; line; line = lines[next]) {
    const { number, raw, isAfterGap } = line;
    const texts = [raw];
    let isOpen = hasOpenQuote(raw) && raw.includes(`${delimiter}"`);
    const cells = cellsOf(raw, delimiter);
    if (cells.length < 2 || (isAfterGap && !isOpen && cells.length !== header.cells.length)) break;
    if (headingKey(cells[0]!) === headingKey(header.cells[0]!) && headerOf(line, lexicon)) break;
    for (next++; isOpen && lines[next]; next++) {
      texts.push(lines[next]!.raw);
      isOpen = !hasOpenQuote(lines[next]!.raw);
    }
    rows.push(cellsOf(texts.join(" "), delimiter).map((text) => ({ text, number })));
  }
  return { rows, next };
}

function linesOfRecord(headings: string[], cells: Cell[], nameAt: number, isOwnBlock: boolean): Line[] {
  const lineOf = (text: string, number: number): Line => ({ number, raw: text, text, depth: 0, isAfterGap: false });
  const name = cells[nameAt] ?? { ...cells[0]!, text: "" };
  const rest = cells.flatMap(({ text, number }, index) => {
    if (index === nameAt || !text || "-–—".includes(text)) return [];
    return lineOf(headings[index] ? `${headings[index].replace(/:$/, "")}: ${text}` : text, number);
  });
  return isOwnBlock ? [lineOf(`Name: ${name.text}`, name.number), ...rest] : rest;
}

/** A table has a row for each NPC, or else a column for each, with the traits down its side. */
function linesOfTable(header: Header, number: number, rows: Cell[][], lexicon: Lexicon): Line[] {
  const { cells: headings, hasNames } = header;
  const isByColumn =
    hasNames && rows.some(([first]) => first!.text.length <= OPENING && lexicon.attribute(first!.text));
  if (!isByColumn) {
    const nameAt = hasNames ? Math.max(0, headings.map(headingKey).indexOf("name")) : -1;
    return rows.flatMap((cells) => linesOfRecord(headings, cells, nameAt, hasNames || rows.length > 1));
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

export function withoutTables(lines: Line[], lexicon: Lexicon): Line[] {
  const parts: Line[][] = [];
  for (let index = 0; index < lines.length;) {
    const line = lines[index++]!;
    const header = headerOf(line, lexicon);
    if (header?.isEmpty) continue;
    const { rows, next } = header ? rowsUnder(lines, index, header, lexicon) : { rows: [], next: index };
    parts.push(header && rows.length ? linesOfTable(header, line.number, rows, lexicon) : [line]);
    index = next;
  }
  return parts.flat();
}
