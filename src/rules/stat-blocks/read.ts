// Reads stat blocks: decides where each begins and what it is called.
import { LONGEST_ENTRY, unquoted } from "../character/entry-text";
import { assemble, type Draft } from "./assemble";
import { BlockError, MOST_BLOCKS, MOST_TEXT_BYTES, reject, type Block, type Lexicon } from "./block";
import { unreadAt, type Statement } from "./entries";
import { afterNameLabel, isProseList, readLine, type LineReading } from "./lines";
import { splitLines, type TextLine } from "./pieces";
import { withoutTables } from "./tables";

const LONGEST_NAME = 80;
const MOST_NAME_WORDS = 8;
const LINES_AHEAD = 4;
const READINGS_KEPT = 100;
const IDLE: Statement["kind"][] = ["unread", "note", "about", "unknownLevel"];

const isStat = ({ kind }: Statement): boolean => !IDLE.includes(kind);
const attributesIn = (statements: Statement[]): string[] =>
  statements.flatMap((one) => (one.kind === "attribute" ? one.key : []));

/** A name without the emphasis and punctuation around it. */
function nameIn(text: string): string {
  const name = text.slice(0, LONGEST_ENTRY).trim();
  const bare = name.replace(/[*`]/g, "").replace(/^[\s_=#|]+|[\s_=#|:,;.–—-]+$/g, "");
  return unquoted(name) ?? unquoted(bare) ?? bare;
}

const couldBeName = (text: string): boolean =>
  text.length <= LONGEST_NAME &&
  text.split(" ").length <= MOST_NAME_WORDS &&
  /\p{L}/u.test(text) &&
  !/[.!?]$|: ./.test(text);

/** The places in a line at which a name might end and its traits begin, the likeliest first. */
function cutsIn(text: string): [name: string, rest: string][] {
  const opening = text.slice(0, LONGEST_NAME);
  return [...opening.matchAll(/[:,;|\t([—–]|\. | - /g)].slice(0, 4).map(({ index, 0: mark }): [string, string] => {
    const close = "([".includes(mark) ? text.indexOf(mark === "(" ? ")" : "]", index) : -1;
    const rest = text.slice(index + mark.length);
    const inside = close - index - 1;
    return [
      text.slice(0, index),
      close < 0 ? rest : `${rest.slice(0, inside)}, ${rest.slice(inside + 1).replace(/^[* ]{0,3}[:–—-]/, "")}`,
    ];
  });
}

class Reader {
  readonly drafts: Draft[] = [];
  /** The lines since the last stat, of which one may be the name of the next block. */
  #waiting: { line: TextLine; statements: Statement[]; isName: boolean }[] = [];
  /** Where the names among those stand. It spares each new line a search of them all. */
  readonly #names = new Set<"heading" | "afterGap" | "elsewhere">();
  #attributes = new Set<string>();
  /** A line is looked at several times before it is taken. */
  readonly #readings = new Map<string, LineReading>();
  #list = "";
  /** Nothing has been read under the open list's label yet, so a blank line does not close it. */
  #isListEmpty = false;
  #depth = 0;
  #isOneLine = false;
  #hasStats = false;

  constructor(readonly lexicon: Lexicon) {}

  #read(line: TextLine, list = ""): LineReading {
    const key = `${line.number} ${list} ${line.text}`;
    if (this.#readings.size > READINGS_KEPT) this.#readings.clear();
    const reading = this.#readings.get(key) ?? readLine(line, list, this.lexicon);
    this.#readings.set(key, reading);
    return reading;
  }

  #repeats(statements: Statement[]): boolean {
    return attributesIn(statements).some((key) => this.#attributes.has(key));
  }

  #add(statements: Statement[]): void {
    const draft = this.drafts.at(-1)!;
    for (const statement of statements) draft.statements.push(statement);
    for (const key of attributesIn(statements)) this.#attributes.add(key);
    this.#hasStats ||= statements.some(isStat);
  }

  /** What has waited goes to the block above, or with none above, to the new one. */
  #begin(name: string, line: TextLine, upTo = this.#waiting.length): void {
    if (this.drafts.length === MOST_BLOCKS)
      reject("tooManyBlocks", { line: line.number, text: name }, { max: MOST_BLOCKS });
    const [before, after] = [this.#waiting.slice(0, upTo), this.#waiting.slice(upTo + 1)];
    const isFirst = !this.drafts.length;
    if (!isFirst) this.#add(before.flatMap(({ statements }) => statements));
    this.drafts.push({ name, line: line.number, statements: [] });
    [this.#attributes, this.#depth, this.#isOneLine, this.#hasStats] = [new Set(), line.depth, false, false];
    this.#waiting = [];
    this.#names.clear();
    this.#add([...(isFirst ? before : []), ...after].flatMap(({ statements }) => statements));
  }

  /** Stats have come. If one of the lines that wait is the name of a new block, this begins it. */
  #settle(line: TextLine, statements: Statement[]): void {
    const waiting = this.#waiting;
    const isDue = !this.drafts.length || this.#repeats(statements);
    const isHeading = ({ depth }: TextLine): boolean => depth > 0 && (isDue || !this.#depth || depth <= this.#depth);
    const choices = [
      waiting.findLastIndex((one) => one.isName && isHeading(one.line)),
      waiting.findLastIndex(
        (one) => one.isName && one.line.isAfterGap && (isDue || (!this.#depth && !one.line.text.endsWith(":"))),
      ),
      isDue ? waiting.findIndex((one) => one.isName) : -1,
    ];
    const index = this.drafts.length && !this.#hasStats ? undefined : choices.find((one) => one >= 0);
    if (index !== undefined) this.#begin(nameIn(waiting[index]!.line.text), waiting[index]!.line, index);
    else if (!this.drafts.length) this.#begin("", line);
    this.finish();
  }

  finish(): void {
    if (this.drafts.length) this.#add(this.#waiting.splice(0).flatMap(({ statements }) => statements));
    this.#names.clear();
  }

  /** The name and the traits of a line that has both, as "Raider: Body Good, Sword Fair" does. */
  #headed(line: TextLine, isLabelled: boolean): { name: string; reading: LineReading } | null {
    const { lexicon } = this;
    const cuts = cutsIn(line.text);
    const words = line.text.slice(0, LONGEST_NAME).split(" ");
    const attributeAt = words.findIndex((word) => lexicon.attribute(word.replace(":", ""), true));
    const isLevelFirst =
      lexicon.ladder.has(words[attributeAt - 1]?.toLowerCase() ?? "") &&
      !lexicon.ladder.has(words[attributeAt + 1]?.toLowerCase().replace(/\W$/, "") ?? "");
    const lead = words.slice(0, Math.max(0, attributeAt - Number(isLevelFirst))).join(" ");
    for (const [before, text] of [...cuts, [lead, line.text.slice(lead.length)] as const]) {
      const name = nameIn(before);
      if (!isLabelled && (!couldBeName(name) || !this.#isFreeName({ ...line, text: before }))) continue;
      const reading = this.#read({ ...line, text });
      const [first] = reading.statements;
      const isTrait =
        first &&
        (isStat(first) ||
          (first.kind === "unknownLevel" && (!!first.attribute || reading.statements.length > 1)) ||
          (first.kind === "note" && isLabelled));
      if (name && isTrait) return { name, reading };
    }
    return null;
  }

  /** Whether a text is no label, level or known trait. "Great Boar" and "Sword Dancer" are free to be names. */
  #isFreeName(line: TextLine): boolean {
    const { lexicon } = this;
    const name = nameIn(line.text);
    const { statements, hasLabel } = this.#read(line);
    if (hasLabel || lexicon.ladder.has(name.toLowerCase()) || lexicon.attribute(name) || lexicon.item(name, ["skill"]))
      return false;
    const isMade = (one: Statement): boolean =>
      one.kind === "item" && one.item.type === "skill" && !one.item.source && statements.length === 1;
    const isLone = (one: Statement): boolean =>
      (one.kind === "item" || one.kind === "nature") &&
      !this.drafts.length &&
      !this.#waiting.length &&
      !/\d/.test(name) &&
      statements.length === 1 &&
      !("hasWord" in one && one.hasWord);
    return statements.every((one) => !isStat(one) || isMade(one) || isLone(one));
  }

  #takeLabelledName(line: TextLine): void {
    const headed = unquoted(line.text) === null && this.#headed(line, true);
    this.#begin(headed ? headed.name : nameIn(line.text), line);
    this.#list = "";
    if (headed) this.#accept(headed.reading);
  }

  #accept(reading: LineReading): void {
    this.#add(reading.statements);
    this.#follow(reading);
  }

  #follow({ statements, list, isOpen, hasLabel }: LineReading): void {
    if (hasLabel || isOpen) this.#list = isOpen ? list : "";
    this.#isListEmpty = hasLabel && !statements.length;
  }

  /** The attributes that these lines give, up to the next that could be a name. */
  #attributesBelow(lines: TextLine[]): string[] {
    const end = lines.findIndex(
      (line) =>
        afterNameLabel(line) !== null ||
        (couldBeName(line.text) && this.#isFreeName(line)) ||
        this.#headed(line, false),
    );
    return lines.slice(0, end < 0 ? undefined : end).flatMap((line) => attributesIn(this.#read(line).statements));
  }

  /** A line that could also be a trait, as "Great Boar" could, is a name only where a block would begin. */
  #mayBeName(line: TextLine, below: TextLine[], isOpening: boolean): boolean {
    if (!couldBeName(line.text) || !this.#isFreeName(line)) return false;
    if (line.depth) return true;
    const [said] = this.#read(line).statements;
    const following = (): string[] => this.#attributesBelow(isOpening ? below : below.slice(0, 1));
    const isBeforeRepeat = (): boolean => following().some((key) => this.#attributes.has(key));
    if (said?.kind === "unread") return !this.#list || isBeforeRepeat();
    if (!isOpening) return false;
    if (line.text.startsWith("**") && line.text.endsWith("**") && !line.text.includes(":")) return true;
    if (said?.kind === "unknownLevel" && said.attribute) return following().includes(said.attribute);
    if (!this.drafts.length && !this.#names.size) return below.length > 0;
    return this.drafts.length ? isBeforeRepeat() : said?.kind === "item" && following().length > 0;
  }

  /** `below` holds the next few lines. */
  take(line: TextLine, below: TextLine[]): void {
    const labelled = afterNameLabel(line);
    if (labelled !== null) return this.#takeLabelledName({ ...line, text: labelled });
    if ((line.isAfterGap && !this.#isListEmpty) || line.depth || line.isCell) this.#list = "";
    const isProse = isProseList(this.#list);
    const reading = this.#read(line, isProse ? "" : this.#list);
    const { statements, hasLabel } = reading;

    const isOpening = !this.drafts.length || line.depth > 0 || (line.isAfterGap && !this.#list);
    const isNamed = this.#names.has("heading") || (!line.isAfterGap && this.#names.has("afterGap"));
    const mayOpen =
      (isOpening && !isNamed && (this.#hasStats || !this.drafts.length)) || (this.#isOneLine && !this.#list);
    const headed = statements[0]?.kind === "about" ? null : this.#headed(line, false);
    if (headed && (mayOpen || (!isNamed && this.#repeats(headed.reading.statements)))) {
      this.#begin(headed.name, line);
      [this.#list, this.#isOneLine] = ["", true];
      return this.#accept(headed.reading);
    }

    const isName = !hasLabel && this.#mayBeName(line, below, isOpening && !isNamed);
    if (isName) {
      const isFaulty = statements.some(({ kind }) => kind === "unknownLevel");
      this.#list = "";
      this.#names.add(line.depth ? "heading" : line.isAfterGap ? "afterGap" : "elsewhere");
      this.#waiting.push({
        line,
        statements: isFaulty ? statements : [unreadAt({ line: line.number, text: line.text })],
        isName,
      });
    } else if (isProse && !hasLabel && !attributesIn(statements).length) {
      const paragraph = { text: line.text, ...(this.#list === "secret" && { isSecret: true }) };
      this.#waiting.push({
        line,
        statements: [{ kind: "note", paragraph, line: line.number, text: line.text }],
        isName,
      });
      this.#isListEmpty = false;
    } else if (statements.some(isStat)) {
      // A label of the writer's own, as in "Fighting: Sword Good", is not part of the first trait's name.
      const [first] = headed?.reading.statements ?? [];
      const isGroup =
        first?.kind === "attribute" ||
        (first?.kind === "item" && !!first.item.source && !this.#list && first.item.type === "skill");
      const said = isGroup
        ? [unreadAt({ line: line.number, text: headed!.name }), ...headed!.reading.statements]
        : statements;
      this.#settle(line, said);
      if (isProse) this.#list = "";
      this.#accept({ ...reading, statements: said });
    } else {
      this.#waiting.push({
        line,
        statements: headed?.reading.statements.some(({ kind }) => kind === "unknownLevel")
          ? headed.reading.statements
          : statements,
        isName,
      });
      this.#follow(reading);
    }
  }

  get firstUnknownLevel(): Statement | undefined {
    return this.#waiting.flatMap(({ statements }) => statements).find(({ kind }) => kind === "unknownLevel");
  }
}

export function requireShort(text: string): void {
  // No character takes less than a byte, so a huge text is refused without being encoded.
  const isLong = text.length > MOST_TEXT_BYTES || new TextEncoder().encode(text).length > MOST_TEXT_BYTES;
  if (isLong) throw new BlockError("tooLong", {});
}

/** The blocks in a text. It throws a `BlockError`, and nothing else, if any part of the text is at fault. */
export function readBlocks(text: string, lexicon: Lexicon): Block[] {
  requireShort(text);
  const written = splitLines(text);
  const lines = withoutTables(written, lexicon);
  const reader = new Reader(lexicon);
  for (const [index, line] of lines.entries()) reader.take(line, lines.slice(index + 1, index + 1 + LINES_AHEAD));
  reader.finish();
  if (!reader.drafts.length) {
    const unknown = reader.firstUnknownLevel;
    reject(
      unknown ? "unknownLevel" : "noBlock",
      unknown ?? { line: written[0]?.number ?? 1, text: written[0]?.text ?? "" },
    );
  }
  return reader.drafts.map((draft) => {
    const block = assemble(draft, lexicon);
    return draft.statements.some(isStat) ? block : reject("noBlock", { line: draft.line, text: draft.name });
  });
}
