// What a typed entry can mean, given the Items that are known and those that an actor has.
import { itemTypesWhere, metadataOf, type ItemType } from "../../data/models";
import { passionRatings } from "../../data/item/passion";
import { t } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import type { AbilityKind } from "../../rules/character/character";
import { LADDER_WORDS, readEntry, type LevelWords, type Reading } from "../../rules/character/entry-text";
import { finderOf } from "../../rules/character/names";
import { requireCounts, requireLevels } from "../../rules/errors";
import { RUNGS, TERRIBLE } from "../../rules/rolls/ladder";

/** A list to which an entry can be added. Guided creation has one for each kind of ability. */
export interface EntryList {
  type: ItemType;
  kind?: AbilityKind;
}

export interface Meaning extends Reading, EntryList {
  /** The Item of that name, if there is one. */
  known?: Item;
}

/** The ladder's words, in English and in the user's language. */
export const ladderWords = (): LevelWords =>
  new Map([
    ...LADDER_WORDS,
    ...RUNGS.map((rung, index) => [t(`Ladder.${rung}`).toLowerCase(), TERRIBLE + index] as const),
  ]);

export const passionWords = (): LevelWords =>
  new Map(passionRatings().map(({ label, value }) => [label.toLowerCase(), Number(value)]));

const schemaFieldsOf = (type: ItemType): foundry.data.fields.DataSchema =>
  CONFIG.Item.dataModels[type]?.schema.fields ?? {};

/** Where a type keeps the level that can be typed with its name: in the first number of its row that is no count. */
export const levelPath = (type: ItemType): string | undefined =>
  metadataOf(type)?.fields?.find(
    ({ inRow, path }) =>
      inRow && path !== "quantity" && schemaFieldsOf(type)[path] instanceof foundry.data.fields.NumberField,
  )?.path;

export const hasQuantity = (type: ItemType): boolean => "quantity" in schemaFieldsOf(type);

function wordsFor(type: ItemType): LevelWords | undefined {
  const path = levelPath(type);
  if (path === "level") return type === "passion" ? passionWords() : ladderWords();
  return path ? new Map() : undefined;
}

function meaningsIn(list: EntryList, text: string, items: Item[]): Meaning[] {
  const { type, kind } = list;
  const find = finderOf(items.filter((item) => item.type === type && (!kind || Object(item.system).kind === kind)));
  const form = { words: wordsFor(type), isCounted: metadataOf(type)?.isGoods, isKnown: (name: string) => !!find(name) };
  return readEntry(text, form).map((reading) => {
    const found = find(reading.name);
    // Only goods are spoken of in the plural. A skill called Axes is not the skill Axe.
    const known = form.isCounted || (found && found.name.length >= reading.name.length) ? found : undefined;
    return { ...list, ...reading, name: known?.name ?? reading.name, known };
  });
}

/**
 * All that a text can mean in these lists, with first what it means where nobody can be asked. A name that is known
 * in one of the lists belongs to that list. Goods that are known only in some other list may be meant too.
 */
export function meaningsOf(lists: EntryList[], text: string, items: Item[]): Meaning[] {
  if (typeof text !== "string" || !text.trim()) refuse("typeAName");
  const knownIn = (all: EntryList[]): Meaning[] =>
    all.map((list) => meaningsIn(list, text, items)).flatMap((some) => (some.some(({ known }) => known) ? some : []));
  const known = knownIn(lists);
  if (known.length) return known;
  const isGoods = lists.some(({ type }) => metadataOf(type)?.isGoods);
  const others = isGoods ? itemTypesWhere((one) => !!one.isGoods && !!one.section).map((type) => ({ type })) : [];
  return [...lists.flatMap((list) => meaningsIn(list, text, items)), ...knownIn(others)];
}

/** Things that have no quantity are an Item each, so a slip of the finger must not make thousands. */
const MOST_COPIES = 100;

/** How many Items an entry makes. It refuses a level or a count that cannot be stored. */
export function copiesOf({ name, type, level, count }: Meaning, isStack = hasQuantity(type)): number {
  if (Number.isNaN(level) || Number.isNaN(count)) refuse("unclearNumber", { name });
  requireLevels({ level: level ?? 0 });
  requireCounts({ quantity: count ?? 1 }, 1);
  if (isStack) return 1;
  return (count ?? 1) > MOST_COPIES ? refuse("tooManyCopies", { name, max: MOST_COPIES }) : (count ?? 1);
}

/** Asks which meaning is meant. It gives nothing if the user would rather not say. */
export type Chooser = (text: string, meanings: Meaning[]) => Promise<Meaning | undefined>;
