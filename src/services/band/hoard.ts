// Stocking a band's hoard by name.
import type { ItemType } from "../../data/models";
import { refuse, requireOwner } from "../../host/refusal";
import { readEntry } from "../../rules/character/entry-text";
import { finderOf } from "../../rules/character/names";
import { range } from "../../rules/numbers";
import { knownItems, refuseLookalike } from "../character/catalogue";
import { addMeant, copyOf, heldItem } from "../character/entries";
import { copiesOf, type Chooser, type Meaning } from "../character/meanings";
import { requireBand } from "./band";
import { isCounted, isGoods, quantityOf } from "./goods";

/** What a text can mean among the known goods, and those that are `held`. */
export async function goodsMeanings(text: string, held: Item[] = []): Promise<Meaning[]> {
  const find = finderOf([...held, ...(await knownItems())].filter(isGoods));
  return readEntry(text, { isCounted: true, isKnown: (name) => !!find(name) }).map((reading) => {
    const known = find(reading.name);
    return { ...reading, known, name: known?.name ?? reading.name, type: (known?.type ?? "gear") as ItemType };
  });
}

async function stock(band: Actor, meaning: Meaning): Promise<Item> {
  const { name, type, known, count } = meaning;
  if (!known) refuseLookalike(name);
  const isStack = !known || isCounted(known);
  const [copies, quantity] = [copiesOf(meaning, isStack), count ?? 1];
  const held = heldItem(band, type, name);
  if (held && isCounted(held)) {
    await held.update({ system: { quantity: quantityOf(held) + quantity } });
    return held;
  }
  const data = (): Item.CreateData =>
    foundry.utils.mergeObject(known ? copyOf(known) : { name, type }, isStack ? { system: { quantity } } : {});
  const [created] = (await band.createEmbeddedDocuments("Item", range(1, copies).map(data))) ?? [];
  return created ?? refuse("requestBlocked");
}

/** As `addToHoard`, asking where the text could mean several things. */
export async function addTypedToHoard(band: Actor, text: string, choose?: Chooser): Promise<Item | undefined> {
  requireOwner(requireBand(band));
  if (typeof text !== "string" || !text.trim()) refuse("typeAName");
  return addMeant(
    text,
    () => goodsMeanings(text, band.items.filter(isCounted)),
    (meaning) => stock(band, meaning),
    choose,
  );
}

/** Adds what was typed, such as "Spear" or "Cattle 12": more of what is there, a known Item, or else new gear. */
export const addToHoard = async (band: Actor, text: string): Promise<Item> => (await addTypedToHoard(band, text))!;
