// Paying for an offer, and taking a purchase back. The ledger's line is the commit, and the trait or Item follows it.
import { ChosenModel } from "../../data/actor/chosen";
import type { Bought } from "../../data/actor/chosen";
import { findTrait } from "../../data/actor/traits";
import type { Trait } from "../../data/actor/traits";
import { openAsk } from "../../data/message/ask";
import type { Asker, Write } from "../../host/commands/command";
import { defineCommand } from "../../host/commands/requests";
import { removal } from "../../host/generation";
import { refuse, requireGM } from "../../host/refusal";
import { findActor } from "../../host/system";
import { laterPurchase, levelWithoutRaise, whyAskGM } from "../../rules/character/advancement";
import { requireCounts } from "../../rules/errors";
import { requireControl } from "../rolls/rolls";
import { copyOf } from "./entries";
import { chosenOf, ledgerOf, newLine } from "./ledger";
import { boughtWords, entryFor, newOffer, raiseOffer, requireAvailable, traitToRaise } from "./offers";
import type { Offer } from "./offers";

export interface Purchase extends Offer {
  /** The buyer's. */
  uuid: string;
  price: number;
  note: string;
  /** Its key in the buyer's `asked`, which is also the id of its card, if the GM was asked for it. */
  card?: string;
}

const buyerAt = (uuid: string): Actor => findActor(uuid) ?? refuse("noActor");

/** The key of a purchase's line. It is also the id of the Item that is bought. */
const keyOf = ({ card }: Purchase, { id }: Asker): string => card ?? id;

const setLevel = (actor: Actor, { item, path = "" }: Trait, level: number): Promise<unknown> =>
  item ? item.update({ system: { level } }) : actor.update({ [path]: level });

async function boughtItem({ kind, name, to }: Bought, source: string): Promise<Item.CreateData> {
  const original: unknown = source && (await foundry.utils.fromUuid(source));
  const type = kind === "skill" || kind === "gift" ? kind : "ability";
  const data: Item.CreateData = original instanceof Item && original.type === type ? copyOf(original) : { name, type };
  const system = { ...(type !== "gift" && { level: to }), ...(type === "ability" && { kind }) };
  foundry.utils.mergeObject(data, { name, system });
  return data;
}

function deliveryWrites({ uuid, bought, source }: Purchase, key: string): Write[] {
  const parent = buyerAt(uuid);
  if (bought.kind === "raise") {
    const trait = findTrait(parent, bought.target);
    return trait?.base === bought.from ? [() => setLevel(parent, trait, bought.to)] : [];
  }
  if (parent.items.has(key)) return [];
  return [async () => Item.create({ ...(await boughtItem(bought, source)), _id: key }, { parent, keepId: true })];
}

/** The writes that end a request, on its buyer and on its card. There are none once it has been answered. */
export function answerWrites(uuid: string, key: string, verdict: "granted" | "declined" | "withdrawn"): Write[] {
  const [actor, card] = [findActor(uuid), openAsk(game.messages.get(key), "purchase")];
  const isStored = actor?.system instanceof ChosenModel && key in actor.system.asked;
  return [
    ...(isStored ? [() => actor.update(removal("system.asked", key))] : []),
    ...(card?.uuid === uuid ? [() => card.parent.update({ system: { verdict } })] : []),
  ];
}

/** The GM's tab prices it for itself, so a player who sends other terms still has to ask. */
function requireAffordable(actor: Actor, { bought, price }: Purchase): void {
  const isRaise = bought.kind === "raise";
  const offer = isRaise ? raiseOffer(traitToRaise(actor, bought.target)) : newOffer(bought.kind, bought.name);
  const terms = { price, advised: offer.advised, unspent: chosenOf(actor).unspentExperience };
  if (whyAskGM(terms) || offer.bought.to !== bought.to) refuse("mustAskGM");
}

export const requestPurchase = defineCommand<Purchase, Purchase>("purchase", {
  subject: ({ uuid, bought }) => `${uuid} buy ${entryFor(bought.kind)} ${bought.name} ${bought.to}`,
  prepare: (purchase) => purchase,
  authorise: ({ uuid, card }, user) => (card ? requireGM(user) : requireControl(buyerAt(uuid), user)),
  commit(purchase, asker) {
    const { uuid, bought, price, note, card } = purchase;
    const [actor, key] = [buyerAt(uuid), keyOf(purchase, asker)];
    requireCounts({ price });
    if (card && !answerWrites(uuid, card, "granted").length) refuse("answered");
    requireAvailable(actor, bought);
    if (!asker.user.isGM) requireAffordable(actor, purchase);
    const line = {
      amount: 0 - price,
      note,
      bought: { ...bought, target: bought.kind === "raise" ? bought.target : key },
    };
    return [() => actor.update({ system: { experience: { [key]: newLine(actor, line) } } })];
  },
  isCommitted: (purchase, asker) => keyOf(purchase, asker) in ledgerOf(buyerAt(purchase.uuid)),
  followUp(purchase, asker) {
    const delivery = deliveryWrites(purchase, keyOf(purchase, asker));
    return delivery.length || !purchase.card ? delivery : answerWrites(purchase.uuid, purchase.card, "granted");
  },
  // Nothing is paid for what a module would not let be delivered.
  cleanUp(purchase, asker) {
    const [actor, key] = [findActor(purchase.uuid), keyOf(purchase, asker)];
    const isOwed = actor?.type === "chosen" && key in ledgerOf(actor) && deliveryWrites(purchase, key).length > 0;
    return isOwed && (asker.user.isGM || !purchase.card) ? [() => actor.update(removal("system.experience", key))] : [];
  },
  worksWithoutGM: true,
});

interface Undoing {
  uuid: string;
  key: string;
  /** What a raised trait goes back to. It is worked out once, so that a step that runs again lowers it no further. */
  level: number | null;
}

function reclaimingWrites(actor: Actor, bought: Bought, level: number | null): Write[] {
  const item = actor.items.get(bought.target);
  if (bought.kind !== "raise") return item ? [async () => actor.items.has(bought.target) && item.delete()] : [];
  const trait = findTrait(actor, bought.target);
  return trait && level !== null && trait.base !== level ? [() => setLevel(actor, trait, level)] : [];
}

export const requestUndoing = defineCommand<Omit<Undoing, "level">, Undoing>("removeExperience", {
  subject: ({ uuid, key }) => `${uuid} undo ${key}`,
  prepare({ uuid, key }) {
    const bought = ledgerOf(buyerAt(uuid))[key]?.bought;
    const trait = bought?.kind === "raise" && findTrait(buyerAt(uuid), bought.target);
    return { uuid, key, level: trait ? levelWithoutRaise({ level: trait.base, to: bought.to }) : null };
  },
  authorise: (_undoing, user) => requireGM(user),
  commit({ uuid, key, level }) {
    const actor = buyerAt(uuid);
    requireUndoable(actor, key);
    const bought = ledgerOf(actor)[key]?.bought;
    return [
      ...(bought ? reclaimingWrites(actor, bought, level) : []),
      () => actor.update(removal("system.experience", key)),
    ];
  },
  isCommitted: ({ uuid, key }) => !(key in ledgerOf(buyerAt(uuid))),
});

/** Refuses a line that is gone, or that a later purchase builds on. */
export function requireUndoable(actor: Actor, key: string): void {
  const ledger = ledgerOf(actor);
  if (!Object.hasOwn(ledger, key)) refuse("noLedgerLine");
  const later = ledger[laterPurchase({ ledger, key }) ?? ""]?.bought;
  if (later) refuse("undoLaterFirst", { later: boughtWords(later) });
}
