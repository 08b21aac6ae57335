// Makes NPCs from stat blocks, and a stat block from an actor.
import { paragraphsHtml } from "../../host/html";
import { t } from "../../host/i18n";
import { Refusal, refuse, requireCharacter, requireGM, requireOwner } from "../../host/refusal";
import { SYSTEM_ID } from "../../host/system";
import { finderOf } from "../../rules/character/names";
import { tabulate } from "../../rules/numbers";
import { ATTRIBUTES, FAIR } from "../../rules/rolls/ladder";
import { BlockError, type Block, type BlockItem, type Lexicon, type Paragraph } from "../../rules/stat-blocks/block";
import { storedFigures } from "../../rules/stat-blocks/figures";
import { readBlocks, requireShort } from "../../rules/stat-blocks/read";
import { isWrittenWhole, writeBlock } from "../../rules/stat-blocks/write";
import { copyOf, inTurn } from "../character/entries";
import { blockItemOf, blockOf, lexiconAtHand, lexiconOf, nameableItems } from "./lexicon";

/** All that reading needs, loaded once so that a preview can follow each keystroke. */
export interface Library {
  lexicon: Lexicon;
  /** By uuid. */
  items: Map<string, Item>;
}

/** An NPC that is being rewritten keeps its artifacts and plans, so its block can name them. */
export async function loadLibrary(actor?: Actor): Promise<Library> {
  const items = [...(await nameableItems()), ...(actor?.items.filter(({ type }) => !isWrittenWhole(type)) ?? [])];
  return { lexicon: lexiconOf(items.map(blockItemOf)), items: new Map(items.map((item) => [item.uuid ?? "", item])) };
}

function wordingFaults<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof BlockError ? new Refusal(t(`StatBlock.Fault.${error.fault}`, error.details)) : error;
  }
}

export const blocksIn = (text: string, { lexicon }: Library): Block[] => wordingFaults(() => readBlocks(text, lexicon));

const wordsOf = (paragraphs: Paragraph[]): string =>
  JSON.stringify(paragraphs.map(({ text, isSecret }) => [text, !!isSecret]));

/** `model` gives all that text cannot: the picture, Active Effects, and the description's formatting. */
function itemData({ type, name, figures, description }: BlockItem, model?: Item): Item.CreateData {
  const data = Object(model ? copyOf(model) : { type });
  if (!isWrittenWhole(type)) return data;
  const stored = data.system ?? {};
  const fields = Object.keys(CONFIG.Item.dataModels[type]?.schema.fields ?? {});
  const given = Object.entries(storedFigures(name, figures, stored)).filter(([key]) => fields.includes(key));
  const isAsKnown = model && wordsOf(blockItemOf(model).description) === wordsOf(description);
  const system = {
    ...stored,
    ...Object.fromEntries(given),
    ...(!isAsKnown && { description: paragraphsHtml(description) }),
  };
  return { ...data, name, system };
}

function systemData({ attributes, nature, immunities }: Block, { lexicon }: Library): object {
  const { extraScratches, woundsPerBox, minion, tokenSize, ...rest } = nature;
  const levelOf = (key: string): number => attributes[key] ?? FAIR;
  const extra = lexicon.vocabulary.attributes.slice(ATTRIBUTES.length).map(({ id }) => id);
  const scale = { extraScratches, woundsPerBox, minion };
  return {
    ...rest,
    scale,
    immunities,
    attributes: tabulate(ATTRIBUTES, levelOf),
    extraAttributes: tabulate(extra, levelOf),
  };
}

const sizeOf = ({ nature: { tokenSize } }: Block): object => ({ width: tokenSize, height: tokenSize });

export const blockName = ({ name }: Block): string => name || t("StatBlock.unnamed");

/** A foe with the name of one in the compendium borrows its picture. */
function pictureFinder(): (name: string) => string | undefined {
  const index: { name: string; img?: string }[] = Object(game.packs.get(`${SYSTEM_ID}.foes`)?.index.contents ?? []);
  const find = finderOf(index);
  return (name) => find(name)?.img;
}

/** They are created in one request, so that a refusal leaves none behind. */
export async function createFromBlocks(blocks: Block[], library: Library): Promise<Actor[]> {
  requireGM();
  const pictureOf = pictureFinder();
  const data = blocks.map((block) => {
    const [name, img] = [blockName(block), pictureOf(block.name)];
    return {
      name,
      type: "npc" as const,
      ...(img && { img }),
      prototypeToken: { name, ...sizeOf(block), ...(img && { texture: { src: img } }) },
      system: { ...systemData(block, library), notes: paragraphsHtml(block.notes) },
      items: block.items.map((item, index) => ({
        ...itemData(item, library.items.get(item.source ?? "")),
        sort: index,
      })),
    };
  });
  const created = data.length ? await Actor.createDocuments(data) : [];
  return created.length || !data.length ? created : refuse("requestBlocked");
}

/** An Item that the block gives just as the NPC has it stays. So does one of a type that text cannot hold. */
export function itemChanges(actor: Actor, block: Block): { added: BlockItem[]; removed: Item[] } {
  const keyOf = ({ type, name, figures, description }: BlockItem): string =>
    JSON.stringify(isWrittenWhole(type) ? [type, name, figures, wordsOf(description)] : [type, name]);
  const unmatched = new Map(actor.items.map((item): [Item, string] => [item, keyOf(blockItemOf(item))]));
  const added = block.items.filter((given) => {
    const key = keyOf(given);
    const [held] = [...unmatched].find(([, other]) => other === key) ?? [];
    return !held || !unmatched.delete(held);
  });
  return { added, removed: [...unmatched.keys()].filter(({ type }) => isWrittenWhole(type)) };
}

/** Makes an NPC what a block says. It keeps its picture and wounds, and its name and notes if the block has none. */
export async function rewriteFromBlock(actor: Actor, block: Block, library: Library): Promise<void> {
  requireGM();
  await inTurn(async () => {
    const { added, removed } = itemChanges(actor, block);
    const hasNewNotes = block.notes.length > 0 && wordsOf(block.notes) !== wordsOf(blockOf(actor).notes);
    await actor.update({
      ...(block.name && { name: block.name }),
      ...(!actor.isToken && block.nature.tokenSize !== actor.prototypeToken.width && { prototypeToken: sizeOf(block) }),
      system: { ...systemData(block, library), ...(hasNewNotes && { notes: paragraphsHtml(block.notes) }) },
    });
    const data = added.map((item) => {
      const held = removed.find(({ type, name }) => type === item.type && name === item.name);
      return itemData(item, held ?? library.items.get(item.source ?? ""));
    });
    // The old Items go last, so that a failure loses none.
    if (data.length) await actor.createEmbeddedDocuments("Item", data);
    if (removed.length)
      await actor.deleteEmbeddedDocuments(
        "Item",
        removed.map(({ id }) => id ?? ""),
      );
  });
}

/** GM only. Creates an NPC for each block in the text, or none if any part of it is at fault. */
export async function readStatBlocks(text: string): Promise<Actor[]> {
  requireGM();
  if (typeof text !== "string") refuse("needsBlockText");
  wordingFaults(() => requireShort(text));
  const library = await loadLibrary();
  return createFromBlocks(blocksIn(text, library), library);
}

/** A character as text, which `readStatBlocks` reads back. */
export function statBlock(actor: Actor): string {
  requireOwner(requireCharacter(actor));
  const block = blockOf(actor);
  return writeBlock(block, lexiconAtHand(block));
}
