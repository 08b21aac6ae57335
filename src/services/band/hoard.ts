// Stocking a band's hoard by name.
import { refuse, requireOwner } from "../../host/refusal";
import { splitValue } from "../../rules/character/names";
import { traitKey } from "../../rules/rolls/modifiers";
import { requireCounts } from "../../rules/errors";
import { knownItems } from "../character/catalogue";
import { copyOf, heldItem, inTurn } from "../character/entries";
import { requireBand } from "./band";
import { isCounted, isGoods, quantityOf } from "./goods";

/** Adds what was typed, such as "Spear" or "Cattle 12": more of what is there, a known Item, or else new gear. */
export async function addToHoard(band: Actor, text: string): Promise<Item> {
  requireOwner(requireBand(band));
  if (typeof text !== "string" || !text.trim()) refuse("typeAName");
  const { name, value } = splitValue(text);
  const quantity = value ?? 1;
  requireCounts({ quantity }, 1);
  return inTurn(async () => {
    const known = (await knownItems()).findLast((item) => isGoods(item) && traitKey(item.name) === traitKey(name));
    const held = heldItem(band, known?.type ?? "gear", name);
    if (held && isCounted(held)) {
      await held.update({ system: { quantity: quantityOf(held) + quantity } });
      return held;
    }
    const data: Item.CreateData = known ? copyOf(known) : { name, type: "gear" };
    if (!known || isCounted(known)) foundry.utils.mergeObject(data, { system: { quantity } });
    const [created] = (await band.createEmbeddedDocuments("Item", [data])) ?? [];
    return created ?? refuse("requestBlocked");
  });
}
