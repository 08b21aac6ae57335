// The names that a stat block can use in this world, and an actor or Item as a block holds it.
import { NpcModel } from "../../data/actor/npc";
import { extraAttributeNames } from "../../data/actor/traits";
import { carriedBy, everyCondition, findCondition, immunitiesOf } from "../../data/item/condition";
import { paragraphsOf } from "../../host/html";
import { t } from "../../host/i18n";
import { keysOf, pickKeys } from "../../rules/numbers";
import { ATTRIBUTES } from "../../rules/rolls/ladder";
import { traitKey } from "../../rules/rolls/modifiers";
import { BLANK_FIGURES, BLANK_NATURE, Lexicon, type Block, type BlockItem } from "../../rules/stat-blocks/block";
import { blockFigures } from "../../rules/stat-blocks/figures";
import { knownItems, packItems, packNames, worldItems } from "../character/catalogue";
import { ladderWords, passionWords } from "../character/meanings";

export function blockItemOf(item: Item): BlockItem {
  const { type, name, uuid } = item;
  const stored = Object(item._source.system);
  const figures = blockFigures(name, stored);
  const idOf = (key: string): string => findCondition(key)?.id ?? findCondition(key, carriedBy(item))?.name ?? "";
  const moves = figures.moves.map((move) => ({ ...move, condition: idOf(move.condition) }));
  return {
    type,
    name,
    source: uuid ?? "",
    figures: { ...figures, inflicts: idOf(figures.inflicts), moves },
    description: paragraphsOf(stored.description ?? ""),
  };
}

/** The stored figures, with none of the actor's wounds, conditions or Active Effects. */
export function blockOf(actor: Actor): Block {
  const stored = Object(actor._source.system);
  const npc = actor.system instanceof NpcModel;
  const nature = { ...BLANK_NATURE, ...stored, ...stored.scale, tokenSize: (npc && actor.prototypeToken.width) || 1 };
  return {
    name: actor.name,
    attributes: { ...stored.extraAttributes, ...stored.attributes },
    nature: pickKeys(nature, keysOf(BLANK_NATURE)),
    immunities: immunitiesOf(actor).filter((id) => findCondition(id)),
    items: actor.items.contents.toSorted((a, b) => a.sort - b.sort).map(blockItemOf),
    notes: paragraphsOf(stored.notes),
  };
}

export function lexiconOf(items: BlockItem[]): Lexicon {
  const attributes = [
    ...ATTRIBUTES.map((id) => ({ id, name: t(`Attribute.${id}`) })),
    ...extraAttributeNames().map((name) => ({ id: traitKey(name), name })),
  ];
  const words = { ladder: ladderWords(), passionRatings: passionWords() };
  return new Lexicon({ attributes, conditions: everyCondition(), items, ...words });
}

/** The Items that a block can name: the compendiums', and then the world's, which take their places. */
export async function nameableItems(): Promise<Item[]> {
  const [artifacts, others] = await Promise.all([packItems("artifacts"), knownItems()]);
  return [...artifacts, ...others];
}

/**
 * A lexicon for writing this block with no round trip. Of a compendium's Item it has only the name, so it takes the
 * description to be that of the block's own copy.
 */
export function lexiconAtHand({ items }: Block): Lexicon {
  const indexed = packNames().map(({ type, name }) => {
    const { description = [] } = items.find((item) => item.type === type && item.name === name) ?? {};
    return { type, name, description, figures: BLANK_FIGURES, source: name };
  });
  return lexiconOf([...indexed, ...worldItems().map(blockItemOf)]);
}
