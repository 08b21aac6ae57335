// What one line of a block says, given the label under which it stands.
import { levelIn, LONGEST_ENTRY, unquoted } from "../character/entry-text";
import { looseKey } from "../character/names";
import type { Lexicon } from "./block";
import { GOODS, moveIn, statementsIn, unreadAt, type Statement } from "./entries";
import { NATURE_PHRASES } from "./nature";
import { NUMBER_WORDS, readPhrase, type ReadContext } from "./phrases";
import { OPENING, piecesOf, splitRun, withDetails, type TextLine, type Piece } from "./pieces";

/** The labels of each list. "any" is a label that says nothing of what follows it. */
const LABELS = {
  name: "name,npc",
  attribute: "attribute,attributes,characteristics",
  any: "traits,stats,statistics,combat,nature,in battle,type,special,scale,defenses,other",
  skill: "skill,skills,combat skills,other skills",
  weapon: "weapon,weapons,attack,attacks,arms,weapons and armour,weapons & armour,arms and armour",
  armour: "armour,protection",
  gear: "gear,equipment,items,goods,carries,possessions,inventory,loot,treasure,spoils",
  component: "component,components",
  ability: "ability,abilities,power,powers,special abilities,supernormal powers,magic",
  gift: "gift,gifts,gifts and faults,gifts & faults",
  fault: "fault,faults,flaw,flaws",
  passion: "passion,passions",
  move: "move,moves,special move,special moves",
  immunity: "immune,immune to,immunity,immunity to,immunities",
  note: "note,notes,description",
  secret: "secret,secrets",
  /** These are notes that keep their labels. */
  topic: "tactic,tactics,appearance,background,personality,motive,quote",
};
const LISTS = new Map(
  Object.entries(LABELS).flatMap(([list, labels]) => labels.split(",").map((label) => [label, list])),
);
const PROSE = ["note", "secret", "topic"];

export const isProseList = (list: string): boolean => PROSE.includes(list);

/** The list that a piece opens, and the rest of the piece. */
function openingLabel(text: string): { list: string; label: string; rest: string } | null {
  const opening = text.slice(0, OPENING);
  const [whole, label = ""] = /^([^:=]+?)(?: ?[:=] ?| - |$)/.exec(opening) ?? [];
  const list = whole && (whole.length < OPENING ? LISTS.get(looseKey(label)) : undefined);
  if (whole && list) return { list, label, rest: text.slice(whole.length).trim() };
  const [spaced, word = ""] = /^(immun(?:e|ity) to|immune|attributes|skills|weapons|carries) /i.exec(opening) ?? [];
  return spaced ? { list: LISTS.get(word.toLowerCase())!, label: word, rest: text.slice(spaced.length) } : null;
}

/** The words after a label, as they were written. */
function proseAfter(text: string): string {
  const [label] = /^[^:=\t|—–-]*[:=\t|—–-](?:\*\*|__)?/.exec(text.slice(0, OPENING)) ?? [text];
  return text.slice(label.length).trim();
}

const ABOUT = /^\**about ("(?:[^"]|"")+"|[^:"]+?)(?: \((\w+)\))?\**:\**/i;

function aboutIn({ text, number: line }: TextLine): Statement | null {
  const [label, name = "", type = ""] = ABOUT.exec(text.slice(0, LONGEST_ENTRY)) ?? [];
  if (!label) return null;
  const rest = text.slice(label.length).trim();
  const isSecret = rest.startsWith("(secret) ");
  const paragraph = isSecret ? { text: rest.slice("(secret) ".length), isSecret } : { text: rest };
  return { kind: "about", name: unquoted(name) ?? name, type: type.toLowerCase(), paragraph, line, text };
}

/** A cell that holds only a value belongs to the one before it, as in "Body, Good" or "Breaks | half". */
function joinedPieces({ text: line, number }: TextLine, lexicon: Lexicon): Piece[] {
  const pieces: Piece[] = [];
  for (const piece of piecesOf(line)) {
    const last = pieces.at(-1);
    const text =
      last && last.text.length < 2 * OPENING && piece.text.length < OPENING ? `${last.text} ${piece.text}` : "";
    const context = { lexicon, place: { line: number, text } };
    const isLevel = (one: string): boolean => levelIn(one, lexicon.ladder) !== null;
    const isValue =
      text &&
      (isLevel(piece.text)
        ? !lexicon.ladder.has(piece.text.toLowerCase()) || !isLevel(last!.text.split(" ").at(-1)!)
        : !!lexicon.attribute(last!.text, true) ||
          (!/ /.test(last!.text) && !!readPhrase(NATURE_PHRASES, text, context)));
    if (isValue && !isLevel(pieces[0]!.text)) Object.assign(last!, { text, end: piece.end });
    else pieces.push({ ...piece });
  }
  return pieces;
}

export interface LineReading {
  statements: Statement[];
  /** The list that the line ends in, or "". */
  list: string;
  /** The list goes on below: its label stood alone, or the line ends with a comma. */
  isOpen: boolean;
  hasLabel: boolean;
}

/** Parts "two javelins and a rope" into "2 javelins" and "rope", if one of them is a known Item and the whole is not. */
function splitGoods(text: string, lexicon: Lexicon): string[] {
  const isKnown = (part: string): boolean => !!lexicon.item(part.replace(/^\d+ /, ""), GOODS);
  if (text.length > LONGEST_ENTRY || /["“(]/.test(text) || isKnown(text)) return [text];
  const parts = text.split(/ (?:and|&) /i).map((part) => {
    const [first = "", ...rest] = part.split(" ");
    const count = NUMBER_WORDS.indexOf(first.toLowerCase());
    return !rest.length ? part : /^an?$/i.test(first) ? rest.join(" ") : count > 0 ? [count, ...rest].join(" ") : part;
  });
  return parts.some(isKnown) ? parts : [text];
}

class LineReader {
  readonly statements: Statement[][] = [];
  hasLabel = false;
  #level = "";
  /** Where the pieces that were last not understood began, so that a sentence is kept whole. */
  #unreadFrom = -1;

  constructor(
    readonly line: TextLine,
    public list: string,
    readonly lexicon: Lexicon,
  ) {}

  #context(text: string): ReadContext {
    return { lexicon: this.lexicon, place: { line: this.line.number, text } };
  }

  /** Reads the pieces, and says whether the last was a label with nothing after it. */
  read(pieces: Piece[]): boolean {
    let isBare = false;
    for (const [index, piece] of pieces.entries()) {
      const { list, label = "", rest = piece.text } = openingLabel(piece.text) ?? {};
      if (list) [this.list, this.hasLabel, this.#level] = [list, true, ""];
      isBare = !!list && !rest;
      if (list && isProseList(list)) return !this.#readProse(this.line.text.slice(piece.start).trim());
      if (this.list === "move" && rest && this.#readMove(rest, pieces, index)) break;
      const isWhole =
        list && rest.length < OPENING && (looseKey(label) === "scale" || list === "armour") && /^[+-]?\d+$/.test(rest);
      if (rest && this.list !== "move") this.#readPiece(isWhole ? `${label} ${rest}` : rest, piece);
    }
    return isBare;
  }

  #readProse(text: string): boolean {
    const words = proseAfter(text);
    const paragraph = {
      text: this.list === "topic" ? text.replaceAll("**", "") : words,
      ...(this.list === "secret" && { isSecret: true }),
    };
    if (words) this.statements.push([{ kind: "note", paragraph, line: this.line.number, text }]);
    return !!words;
  }

  /** "Sweep: damage -1, reach 3" takes the rest of its line, which it says by giving true. */
  #readMove(text: string, pieces: Piece[], index: number): boolean {
    const { head, details } = withDetails(text);
    const [label, name] = /^([^:"“]+?)(?:: | - )/.exec(head.slice(0, LONGEST_ENTRY)) ?? [];
    const inline = label
      ? [head.slice(label.length), ...details, ...pieces.slice(index + 1).map((piece) => piece.text)]
      : details;
    this.statements.push(moveIn(name ?? head, inline, this.#context(text)));
    return !!label;
  }

  #readPiece(written: string, piece: Piece): void {
    const { ladder } = this.lexicon;
    const list = this.list === "any" ? "" : this.list;
    const isTraits = ["", "attribute", "skill"].includes(list);
    // "Good: Sword, Dodge" gives its level to each name that follows.
    const [lead, word = ""] = /^([^:]+?)(?: ?: ?| - |$)/.exec(written.slice(0, OPENING)) ?? [];
    const isLead = isTraits && !!lead && levelIn(word, ladder) !== null && /^[\p{L}+-]/u.test(word);
    if (isLead) this.#level = word;
    const text = (isLead ? written.slice(lead.length) : written).replace(/^(?:and|&) /, "");
    const runs = isTraits ? splitRun(text, ladder) : [text];
    const parts = !list || GOODS.includes(list) ? runs.flatMap((run) => splitGoods(run, this.lexicon)) : runs;
    const said = parts.filter(Boolean).flatMap((part) => {
      const hasOwn =
        !this.#level ||
        part.length > LONGEST_ENTRY ||
        /\d/.test(part) ||
        part.split(/\W/).some((one) => ladder.has(one.toLowerCase()));
      return statementsIn(hasOwn ? part : `${part}: ${this.#level}`, list, this.#context(part));
    });
    const isUnread = said.length > 0 && list !== "immunity" && said.every(({ kind }) => kind === "unread");
    if (!isUnread) this.#unreadFrom = -1;
    else if (this.#unreadFrom < 0) this.#unreadFrom = piece.start;
    else this.statements.pop();
    this.statements.push(
      isUnread ? [unreadAt(this.#context(this.line.text.slice(this.#unreadFrom, piece.end).trim()).place)] : said,
    );
  }
}

/** A sentence may name a rope or a wolf's bite in passing. */
const SENTENCE_WORDS = 6;

export function readLine(line: TextLine, list: string, lexicon: Lexicon): LineReading {
  const about = aboutIn(line);
  if (about) return { statements: [about], list: "", isOpen: false, hasLabel: true };
  const reader = new LineReader(line, list, lexicon);
  const isBare = reader.read(joinedPieces(line, lexicon));
  const statements = reader.statements.flat();
  const [first] = statements;
  const isSentence =
    !reader.hasLabel &&
    first?.kind === "unread" &&
    (statements.length === 1 ||
      (first.text.split(" ").length >= SENTENCE_WORDS && !statements.some(({ kind }) => kind === "attribute")));
  return {
    statements:
      isSentence || (!first && !reader.hasLabel) ? [unreadAt({ line: line.number, text: line.text })] : statements,
    list: reader.list,
    isOpen: isBare || line.text.endsWith(",") || isProseList(reader.list),
    hasLabel: reader.hasLabel,
  };
}

/** The text after "Name:", or null if the line has no such label. */
export function afterNameLabel({ text }: TextLine): string | null {
  const [label] = /^[|*_ ]*(?:name|npc)[*_ ]*(?:[:=\t|]| [-–—] )[*_]*/i.exec(text.slice(0, OPENING)) ?? [];
  return label ? text.slice(label.length).trim() : null;
}
