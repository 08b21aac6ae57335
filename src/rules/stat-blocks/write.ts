// Writes a block that a person can read, and that reads back the same.
import { looseKey } from "../character/names";
import { holdsMoves } from "./assemble";
import { BlockError, type Block, type BlockItem, type BlockMove, type Lexicon, type Paragraph } from "./block";
import { conditionName, detailName, detailsFor, modifierText, MOVE_PHRASES } from "./details";
import type { Statement } from "./entries";
import { readLine } from "./lines";
import { BATTLE_PHRASES, SCALE_PHRASES } from "./nature";
import { levelText, withCapital, withSign, writePhrases } from "./phrases";
import { quoted } from "./pieces";
import { readBlocks } from "./read";

/** A line of a block. Its label is blank for the attributes. */
export interface BlockRow {
  label: string;
  text: string;
}

/** The label of each type's list. Any other type is written among the gear. */
const LIST_LABELS: Record<string, string> = {
  skill: "Skills",
  weapon: "Weapons",
  armour: "Armour",
  ability: "Abilities",
  gift: "Gifts",
  fault: "Faults",
  passion: "Passions",
  gear: "Gear",
  component: "Components",
};

/** Whether a block holds all of an Item of this type. Of any other it holds only the name. */
export const isWrittenWhole = (type: string): boolean => type in LIST_LABELS;

const labelFor = (type: string): string => LIST_LABELS[type] ?? "Gear";

/** Gives null for text that is refused. */
function tried<Result>(read: () => Result): Result | null {
  try {
    return read();
  } catch (error) {
    if (error instanceof BlockError) return null;
    throw error;
  }
}

/** The one thing that a line says, if it says only one. */
function soleStatement(text: string, lexicon: Lexicon): Statement | undefined {
  const line = { number: 1, raw: text, text, depth: 0, isAfterGap: false };
  const statements = tried(() => readLine(line, "", lexicon).statements);
  return statements?.length === 1 ? statements[0] : undefined;
}

function valueText({ type, figures }: BlockItem, lexicon: Lexicon): string {
  const { level, modifier, rating } = figures;
  if (type === "weapon" || type === "armour") return withSign(type === "weapon" ? modifier : rating);
  const word = type === "passion" && [...lexicon.vocabulary.passionRatings].find(([, value]) => value === level)?.[0];
  return word ? withCapital(word) : ["skill", "ability", "passion"].includes(type) ? levelText(level) : "";
}

const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** Whether the Item that a name would bring is of another type, or has something that no detail could take away. */
function differs(base: BlockItem, { type, figures }: BlockItem): boolean {
  const keys = ["natural", "equipped", "tie", "formerly"] as const;
  return base.type !== type || keys.some((key) => !isSame(base.figures[key], figures[key]));
}

const bracketed = (head: string, details: string[]): string =>
  details.length ? `${head} (${details.join(", ")})` : head;

/** An Item as its list gives it, and whether it needs its description written out. */
function itemEntry(item: BlockItem, copies: number, lexicon: Lexicon): { text: string; isDescribed: boolean } {
  const { type, name, figures } = item;
  // A known Item may come in a bundle, as torches do.
  const isCounted = figures.quantity !== 1 || (type === "gear" && !!lexicon.item(name, [type]));
  const count = copies > 1 ? `x${copies}` : isCounted ? `x${figures.quantity}` : "";
  const headWith = (written: string): string => [written, valueText(item, lexicon), count].filter(Boolean).join(" ");
  const baseOf = (text: string): BlockItem | undefined => {
    const said = soleStatement(`${labelFor(type)}:, ${text}`, lexicon);
    return said?.kind === "item" && said.item.name === name ? said.item : undefined;
  };
  const head = headWith(baseOf(headWith(name)) && !/["“([]/.test(name) ? name : quoted(name));
  if (!isWrittenWhole(type)) return { text: head, isDescribed: false };
  const details = [
    ...writePhrases(detailsFor(type), figures, lexicon),
    ...figures.modifiers.map((one) => modifierText(one, lexicon)),
  ];
  const base = baseOf(bracketed(head, details));
  const text = bracketed(head, base && !differs(base, item) ? details : ["custom", ...details]);
  return { text, isDescribed: !isSame(baseOf(text)?.description ?? [], item.description) };
}

function moveText(move: BlockMove, holder: BlockItem, lexicon: Lexicon): string {
  const name = move.name || holder.name;
  const said = soleStatement(`Move: ${name} (damage)`, lexicon);
  const details = [
    name !== holder.name && `with ${detailName(holder.name, lexicon)}`,
    ...writePhrases(MOVE_PHRASES, { ...move, holder: "", level: 0 }, lexicon),
    move.words && quoted(move.words),
  ];
  const isPlain = said?.kind === "move" && said.name === name && !/["“([]/.test(name);
  return bracketed(
    isPlain ? name : quoted(name),
    details.flatMap((one) => one || []),
  );
}

function aboutRows(item: BlockItem, items: BlockItem[], lexicon: Lexicon): BlockRow[] {
  const hasNamesake = items.some(({ type, name }) => type !== item.type && looseKey(name) === looseKey(item.name));
  const label = `About ${detailName(item.name, lexicon)}${hasNamesake ? ` (${item.type})` : ""}`;
  const paragraphs: Paragraph[] = item.description.length ? item.description : [{ text: "" }];
  return paragraphs.map(({ text, isSecret }) => ({ label, text: isSecret ? `(secret) ${text}` : text }));
}

/** Components have no quantity, so those that are alike are counted. */
function stacked(items: BlockItem[]): { item: BlockItem; copies: number }[] {
  const stacks = new Map<unknown, { item: BlockItem; copies: number }>();
  for (const item of items) {
    const key = item.type === "component" ? JSON.stringify([item.name, item.figures, item.description]) : item;
    stacks.set(key, { item, copies: (stacks.get(key)?.copies ?? 0) + 1 });
  }
  return [...stacks.values()];
}

/** The lines of a block after its name. */
export function blockRows(block: Block, lexicon: Lexicon): BlockRow[] {
  const { attributes, nature, immunities, items, notes } = block;
  const entries = stacked(items).map(({ item, copies }) => ({ item, ...itemEntry(item, copies, lexicon) }));
  const lists: [string, string[]][] = [
    ["", lexicon.vocabulary.attributes.map(({ id, name }) => `${name} ${levelText(attributes[id] ?? 0)}`)],
    ...Object.values(LIST_LABELS).map((label): [string, string[]] => [
      label,
      entries.flatMap(({ item, text }) => (labelFor(item.type) === label ? text : [])),
    ]),
    ["Scale", writePhrases(SCALE_PHRASES, nature, lexicon)],
    ["Nature", writePhrases(BATTLE_PHRASES, nature, lexicon)],
    ["Immune to", immunities.map((id) => conditionName(id, lexicon))],
  ];
  return [
    ...lists.flatMap(([label, texts]) => (texts.length ? { label, text: texts.join(", ") } : [])),
    ...items
      .filter(holdsMoves)
      .flatMap((item) => item.figures.moves.map((move) => ({ label: "Move", text: moveText(move, item, lexicon) }))),
    ...entries.flatMap(({ item, isDescribed }) => (isDescribed ? aboutRows(item, items, lexicon) : [])),
    ...notes.map(({ text, isSecret }) => ({ label: isSecret ? "Secret" : "Notes", text })),
  ];
}

/** The name stands alone if it would be taken for one, whether or not another block came before it. */
function nameLine(name: string, lexicon: Lexicon): string {
  const isRead = (line: string): boolean => {
    const blocks = tried(() =>
      readBlocks(`${line}\nBody Fair, Will Fair\nNotes: .\n\n${line}\nBody Fair, Will Fair`, lexicon),
    );
    return blocks?.length === 2 && blocks.every((block) => block.name === name && !block.items.length);
  };
  return [name, `Name: ${name}`].find(isRead) ?? `Name: ${quoted(name)}`;
}

export function writeBlock(block: Block, lexicon: Lexicon): string {
  const lines = blockRows(block, lexicon).map(({ label, text }) => (label ? `${label}: ${text}`.trimEnd() : text));
  return [nameLine(block.name, lexicon), ...lines].join("\n");
}
