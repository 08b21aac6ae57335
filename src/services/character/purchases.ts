// Paying for an offer, and taking a purchase back.
import { publicName } from "../../data/actor/appearance";
import { ChosenModel, type Bought } from "../../data/actor/chosen";
import { findTrait } from "../../data/actor/traits";
import { openAsk } from "../../data/message/ask";
import type { Write } from "../../host/commands/command";
import { removal } from "../../host/generation";
import { refuse, requireGM } from "../../host/refusal";
import { findActor } from "../../host/system";
import { awardsSpentOn, laterPurchase, whyAskGM } from "../../rules/character/advancement";
import { requireCounts } from "../../rules/errors";
import { effectOn, inPart, markOf, type Effect } from "../../rules/history/effects";
import type { UndoRequest } from "../../rules/history/undo";
import { actorAt, defineActorStep } from "../health/actor-step";
import { defineStep, stepWords } from "../history/steps";
import { previewUndo, undoing } from "../history/undo";
import { requireControl } from "../rolls/rolls";
import { copyOf } from "./entries";
import { fundsFor, ledgerOf, lineEffect, linePath } from "./ledger";
import { boughtWords, entryFor, newOffer, raiseOffer, requireAvailable, traitToRaise, type Offer } from "./offers";

export interface Purchase extends Offer {
  /** The buyer's. */
  uuid: string;
  price: number;
  note: string;
  /** Its key in the buyer's `asked`, which is also the id of its card, if the GM was asked for it. */
  card?: string;
}

async function boughtItem({ kind, name, to }: Bought, source: string): Promise<Item.CreateData> {
  const original: unknown = source && (await foundry.utils.fromUuid(source));
  const type = kind === "skill" || kind === "gift" ? kind : "ability";
  const data: Item.CreateData = original instanceof Item && original.type === type ? copyOf(original) : { name, type };
  const system = { ...(type !== "gift" && { level: to }), ...(type === "ability" && { kind }) };
  foundry.utils.mergeObject(data, { name, system });
  return data;
}

/** The effect that gives what was bought: a level more, or an Item with this data. */
function deliveryEffects(actor: Actor, { kind, target, from, to }: Bought, data?: Item.CreateData): Effect[] {
  if (kind !== "raise") return [effectOn("made", `${actor.uuid}.Item.${target}`, "", data)];
  const trait = findTrait(actor, target);
  return trait ? [{ ...effectOn("level", (trait.item ?? actor).uuid, trait.path ?? "system.level", to), from }] : [];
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
  const terms = { price, advised: offer.advised, ...fundsFor(actor, offer.bought) };
  if (whyAskGM(terms) || offer.bought.to !== bought.to) refuse("mustAskGM");
}

export const requestPurchase = defineStep<Purchase>("purchase", {
  subject: ({ uuid, bought }) => `${uuid} buy ${entryFor(bought.kind)} ${bought.name} ${bought.to}`,
  authorise: ({ uuid, card }, user) => (card ? requireGM(user) : requireControl(actorAt(uuid), user)),
  async decide(purchase, { id, user }) {
    const { uuid, source, price, note, card } = purchase;
    // The key of its line is also the id of the Item that is bought.
    const [actor, key] = [actorAt(uuid), card ?? id];
    requireCounts({ price });
    if (card && !answerWrites(uuid, card, "granted").length) refuse("answered");
    requireAvailable(actor, purchase.bought);
    if (!user.isGM) requireAffordable(actor, purchase);
    const isRaise = purchase.bought.kind === "raise";
    const bought = { ...purchase.bought, target: isRaise ? purchase.bought.target : key };
    const data = isRaise ? undefined : await boughtItem(bought, source);
    return {
      summary: stepWords("purchase", { name: publicName(actor), what: boughtWords(bought) }),
      reads: awardsSpentOn(ledgerOf(actor), price, bought.target).map((award) => markOf(uuid, linePath(award))),
      effects: inPart("purchase", [
        lineEffect(actor, key, { amount: 0 - price, note, bought }),
        ...deliveryEffects(actor, bought, data),
      ]),
    };
  },
  followUp: ({ uuid, card }) => (card ? answerWrites(uuid, card, "granted") : []),
  worksWithoutGM: true,
});

/** What undoing one line of a ledger starts from. */
export function lineToUndo(actor: Actor, key: string): UndoRequest {
  const line = ledgerOf(actor)[key];
  const delivery = line?.bought ? deliveryEffects(actor, line.bought) : [];
  return { made: line ? [effectOn("field", actor.uuid, linePath(key), line), ...delivery] : [] };
}

export const requestUndoing = defineActorStep<{ key: string }>("removeExperience", {
  isGMOnly: true,
  decide: (actor, { key }, { user }) => undoing(lineToUndo(actor, key), user),
});

/** Refuses a line that is gone, or one that is older than the history and that a later purchase builds on. */
export function requireUndoable(actor: Actor, key: string): void {
  const ledger = ledgerOf(actor);
  if (!Object.hasOwn(ledger, key)) refuse("noLedgerLine");
  const later = ledger[laterPurchase({ ledger, key }) ?? ""]?.bought;
  if (later && !previewUndo(lineToUndo(actor, key)).steps.length)
    refuse("undoLaterFirst", { later: boughtWords(later) });
}
