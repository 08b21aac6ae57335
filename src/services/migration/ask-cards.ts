import { openAsk } from "../../data/message/ask";

/** An Actor's upgrade. Before format 3 a purchase waited only on its card, so this copies it to the Chosen. */
export function storeAskedPurchases(source: object): { "system.asked": object } | undefined {
  const uuid = `Actor.${foundry.utils.getProperty(source, "_id")}`;
  const cards = game.messages.contents.flatMap((message) => openAsk(message, "purchase") ?? []);
  const rows = cards.flatMap((card) => (card.uuid === uuid && card.purchase ? [[card.parent.id, card.purchase]] : []));
  return rows.length ? { "system.asked": foundry.utils.deepClone(Object.fromEntries(rows)) } : undefined;
}
