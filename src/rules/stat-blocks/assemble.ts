// Puts the statements of one block together.
import { hasWords, looseKey } from "../character/names";
import { range } from "../numbers";
import { traitKey } from "../rolls/modifiers";
import {
  BLANK_FIGURES,
  BLANK_MOVE,
  BLANK_NATURE,
  MOST_ENTRIES,
  reject,
  type Block,
  type BlockItem,
  type Lexicon,
  type Paragraph,
  type Place,
} from "./block";
import { soundsFriendly } from "./details";
import type { ItemStatement, Statement } from "./entries";

/** A block whose lines have been read, and not yet compared. */
export interface Draft {
  name: string;
  line: number;
  statements: Statement[];
}

type Of<Kind> = Extract<Statement, { kind: Kind }>;

/** An actor has one of each of these by a name. */
const UNIQUE = ["skill", "ability", "gift", "fault"];

export const holdsMoves = ({ type }: BlockItem): boolean => type === "weapon" || type === "ability";

const newItem = (type: string, name: string, figures: Partial<BlockItem["figures"]>, known?: BlockItem): BlockItem => ({
  type,
  name,
  description: [],
  ...known,
  figures: { ...BLANK_FIGURES, ...known?.figures, ...figures },
});

class Assembly {
  readonly block: Block;
  /** The line on which each trait was given. */
  readonly #lines = new Map<string, number>();
  #entries = 0;

  constructor(
    name: string,
    readonly lexicon: Lexicon,
  ) {
    this.block = { name, attributes: {}, nature: { ...BLANK_NATURE }, immunities: [], items: [], notes: [] };
  }

  once(key: string, place: Place): void {
    const first = this.#lines.get(key);
    if (first) reject("givenTwice", place, { first });
    this.#lines.set(key, place.line);
  }

  #count(entries: number, place: Place): void {
    this.#entries += entries;
    if (this.#entries > MOST_ENTRIES) reject("tooManyEntries", place, { max: MOST_ENTRIES });
  }

  #hasSkill(name: string): boolean {
    return this.#lines.has(`skill ${traitKey(name)}`);
  }

  #add(item: BlockItem, place: Place, copies = 1): BlockItem {
    this.#count(copies, place);
    if (UNIQUE.includes(item.type)) this.once(`${item.type} ${traitKey(item.name)}`, place);
    this.block.items.push(item, ...range(2, copies).map(() => ({ ...item })));
    return item;
  }

  /** "Spear +2" is a weapon in a block whose levels are words, or that has given the skill already. */
  addItem(statement: Of<"item">, isInWords: boolean): BlockItem {
    const { item, orWeapon, copies } = statement;
    return this.#add(orWeapon && (isInWords || this.#hasSkill(item.name)) ? orWeapon : item, statement, copies);
  }

  /** A weapon that names no skill uses one that is in its name, and a creature's own uses Brawling. */
  armWith(weapon: BlockItem, statement: ItemStatement & Place): void {
    const { figures, name } = weapon;
    const { skillLevel: level, isCustom } = statement;
    if (!figures.skill && !isCustom) {
      const own = this.block.items.find((item) => item.type === "skill" && hasWords(name, item.name));
      const known = name
        .split(" ")
        .map((word) => this.lexicon.item(word, ["skill"]))
        .findLast(Boolean);
      figures.skill = (own ?? known)?.name ?? (level === undefined ? "Brawling" : name);
      const like = this.lexicon.item(name.split(" ").at(-1)!, ["weapon"]);
      if (like && !own && level === undefined) figures.skill = like.figures.skill;
    }
    if (level === undefined) return;
    const skill = figures.skill || name;
    const held = this.block.items.find((item) => item.type === "skill" && traitKey(item.name) === traitKey(skill));
    if (held?.figures.level !== level)
      this.#add(newItem("skill", skill, { level }, this.lexicon.item(skill, ["skill"])), statement);
  }

  /** A move that names no Item is kept on an ability of its own name, which is made if need be. */
  addMove(statement: Of<"move">): void {
    const {
      name,
      fields: { holder: holderName, level, ...fields },
    } = statement;
    const holders = this.block.items.filter(holdsMoves);
    const wanted = holderName ?? name;
    const hasIt = (item: BlockItem): boolean =>
      item.figures.moves.some((move) => looseKey(move.name) === looseKey(name));
    const holder =
      holders.find((item) => item.name === wanted) ??
      holders.find((item) => looseKey(item.name) === looseKey(wanted)) ??
      (holderName === undefined
        ? (holders.find(hasIt) ??
          this.#add(
            newItem("ability", name, { kind: "supernatural" }, this.lexicon.item(name, ["ability"])),
            statement,
          ))
        : reject("noHolder", statement, { name: holderName }));
    if (level !== undefined && holder.type === "ability") holder.figures.level = level;
    this.#count(1, statement);
    this.once(
      `move ${holders.includes(holder) ? holders.indexOf(holder) : holders.length} ${traitKey(name)}`,
      statement,
    );
    const blockName = (move: { name: string }): string => looseKey(move.name || holder.name);
    const others = holder.figures.moves.filter((move) => blockName(move) !== looseKey(name));
    // The name alone, of a move that the Item has already, changes nothing.
    if (!Object.keys(fields).length && others.length < holder.figures.moves.length) return;
    const does = fields.condition ? "condition" : fields.words ? "words" : "damage";
    const aim = soundsFriendly(fields) ? "ally" : "foe";
    holder.figures.moves = [...others, { ...BLANK_MOVE, does, aim, ...fields, name: name === holder.name ? "" : name }];
  }
}

function describe(items: BlockItem[], statements: Of<"about">[]): Set<Statement> {
  const keysOf = ({ type, name }: BlockItem): string[] => [`${type} ${looseKey(name)}`, ` ${looseKey(name)}`];
  const paragraphs = new Map(items.flatMap(keysOf).map((key): [string, Paragraph[]] => [key, []]));
  const used = statements.filter(({ type, name, paragraph }) =>
    paragraphs.get(`${type} ${looseKey(name)}`)?.push(paragraph),
  );
  const descriptions = new Map(
    [...paragraphs].flatMap(([key, all]) => (all.length ? [[key, all.filter(({ text }) => text)]] : [])),
  );
  for (const item of items) {
    item.description =
      keysOf(item)
        .map((key) => descriptions.get(key))
        .find(Boolean) ?? item.description;
  }
  return new Set(used);
}

export function assemble({ name, statements }: Draft, lexicon: Lexicon): Block {
  const all = <Kind>(kind: Kind): Of<Kind>[] => statements.filter((one): one is Of<Kind> => one.kind === kind);
  const assembly = new Assembly(name, lexicon);
  const { block } = assembly;
  const isInWords = statements.some((one) => "hasWord" in one && one.hasWord);
  const added: [BlockItem, Of<"item">][] = [];
  for (const statement of statements) {
    if (statement.kind === "unknownLevel") reject("unknownLevel", statement);
    if (statement.kind === "item") added.push([assembly.addItem(statement, isInWords), statement]);
    if (statement.kind === "attribute") {
      assembly.once(`attribute ${statement.key}`, statement);
      block.attributes[statement.key] = statement.level;
    }
    if (statement.kind === "nature") {
      for (const key of Object.keys(statement.fields)) assembly.once(key, statement);
      Object.assign(block.nature, statement.fields);
    }
  }
  for (const [item, statement] of added) if (item.type === "weapon") assembly.armWith(item, statement);
  for (const statement of all("move" as const)) assembly.addMove(statement);
  block.immunities = [...new Set(all("immunity" as const).map(({ id }) => id))];
  const used = describe(block.items, all("about" as const));
  block.notes = statements.flatMap((one) => {
    if (one.kind === "note") return one.paragraph;
    return one.kind === "unread" || (one.kind === "about" && !used.has(one))
      ? { text: one.text, unreadAt: one.line }
      : [];
  });
  return block;
}
