// Earning and spending experience. What a player cannot simply pay for waits on the Chosen, and a card tells the GM.
import { appearanceOf, publicName, speakerOf } from "../../data/actor/appearance";
import type { AskedPurchase } from "../../data/actor/chosen";
import { AskCardModel } from "../../data/message/ask";
import { gmIds, isEqual } from "../../host/generation";
import { listWords, t } from "../../host/i18n";
import { notify, refuse, requireGM, requireOptions } from "../../host/refusal";
import { findActor } from "../../host/system";
import { whyAskGM } from "../../rules/character/advancement";
import { ABILITY_KINDS, type AbilityKind } from "../../rules/character/character";
import { requireCounts, requireOneOf } from "../../rules/errors";
import { defineActorStep } from "../health/actor-step";
import { stepWords } from "../history/steps";
import { requireActor, requireControl } from "../rolls/rolls";
import { inTurn } from "./entries";
import { chosenOf, fundsFor, ledgerOf, lineEffect } from "./ledger";
import { boughtWords, entryFor, findOffer, PURCHASES, raiseOffer, requireAvailable, traitToRaise } from "./offers";
import { answerWrites, requestPurchase, requestUndoing, requireUndoable } from "./purchases";

export const EXPERIENCE_ENTRIES = ["award", ...PURCHASES] as const;
export type ExperienceEntry = (typeof EXPERIENCE_ENTRIES)[number];

export interface ExperienceOptions {
  entry: ExperienceEntry;
  /** What a raise lifts by one level: a trait's name, identifier or Item id. */
  trait?: string;
  /** The new skill, gift or power: an Item to copy, or a name. */
  item?: Item | string;
  /** The kind of a power that is given by a name that no known Item has. */
  kind?: AbilityKind;
  /** The points awarded or spent. Without it, the advised number. */
  amount?: number | null;
  note?: string;
}

const requestExperience = defineActorStep<{ amount: number; note: string }>("awardExperience", {
  isGMOnly: true,
  decide(actor, { amount, note }, { id }) {
    const gain = listWords([t("Award.experienceGained", { count: amount }), note]);
    return {
      summary: stepWords("awardBand", { name: publicName(actor), gain }),
      effects: [lineEffect(actor, id, { amount, note })],
    };
  },
});

async function askGM(actor: Actor, purchase: AskedPurchase): Promise<void> {
  const [_id, what] = [foundry.utils.randomID(), boughtWords(purchase.bought)];
  const waiting = Object.values(chosenOf(actor).asked);
  if (waiting.some(({ bought }) => boughtWords(bought) === what)) refuse("askedAlready", { what });
  if (!(await actor.update({ system: { asked: { [_id]: purchase } } }))) refuse("requestBlocked");
  const [system, whisper] = [{ ...appearanceOf(actor), purchase }, [...gmIds(), game.user.id]];
  await ChatMessage.create({ _id, type: "purchase", speaker: speakerOf(actor), whisper, system }, { keepId: true });
  notify(t("Experience.asked"));
}

/**
 * Adds a line to the ledger, and gives its key. A purchase also lifts the trait or adds the Item, and only the GM
 * awards. A player who has too little, or offers less than is advised, asks the GM instead, and gets null.
 */
export async function recordExperience(actor: Actor, options: ExperienceOptions): Promise<string | null> {
  requireControl(actor);
  const entry = requireOneOf("entry", requireOptions(options).entry, EXPERIENCE_ENTRIES);
  const { trait, item, kind, amount, note = "" } = options;
  if (entry === "award") requireGM();
  chosenOf(actor);
  requireCounts({ amount: amount ?? 0 });
  if (typeof note !== "string") refuse("needsWords", { field: "note" });
  return inTurn(async () => {
    if (entry === "award") return requestExperience(actor, { amount: amount ?? 1, note });
    if (actor.pack) refuse("buyerInPack");
    const offer =
      entry === "raise" ? raiseOffer(traitToRaise(actor, trait)) : await findOffer(actor, entry, item, kind);
    requireAvailable(actor, offer.bought);
    const purchase = { ...offer, price: amount ?? offer.advised, note };
    const mustAsk = !game.user.isGM && whyAskGM({ ...purchase, ...fundsFor(actor, offer.bought) });
    if (!mustAsk) return requestPurchase({ ...purchase, uuid: actor.uuid ?? "" });
    await askGM(actor, purchase);
    return null;
  });
}

/** GM only. Deletes a line of the ledger, and takes back what it bought. */
export async function removeExperience(actor: Actor, key: string): Promise<void> {
  requireGM();
  requireControl(actor);
  requireUndoable(actor, key);
  if (actor.pack) refuse("buyerInPack");
  await requestUndoing(actor, { key });
}

/**
 * GM only. Makes a purchase that waits, even if it leaves the ledger in debt. A player wrote `shown`, so the offer is
 * looked up again, and must be the one that the GM read.
 */
export async function allowAsked(actor: Actor, key: string, shown: AskedPurchase | null | undefined): Promise<void> {
  requireGM();
  if (!shown || key in ledgerOf(actor)) refuse("answered");
  const { bought, source, price, advised, note } = shown;
  requireAvailable(actor, bought);
  const [entry, kind] = [entryFor(bought.kind), ABILITY_KINDS.find((one) => one === bought.kind)];
  const item = (source && (await foundry.utils.fromUuid(source))) || bought.name;
  const offer =
    entry === "raise" ? raiseOffer(traitToRaise(actor, bought.target)) : await findOffer(actor, entry, item, kind);
  if (!isEqual([offer.bought, offer.advised], [bought, advised])) refuse("offerChanged", { what: boughtWords(bought) });
  await requestPurchase({ ...offer, uuid: actor.uuid ?? "", price, note, card: key });
}

/** The GM declines a purchase that waits, or the player who asked withdraws it. */
export async function declineAsked(uuid: string, key: string): Promise<void> {
  const writes = answerWrites(uuid, key, game.user.isGM ? "declined" : "withdrawn");
  if (!writes.length) refuse("answered");
  if (!(game.messages.get(key)?.isAuthor ?? findActor(uuid)?.isOwner)) requireGM();
  await Promise.all(writes.map((write) => write()));
}

function purchaseCard(card: ChatMessage): AskCardModel {
  const system = game.messages.get(card?.id ?? "")?.system;
  return system instanceof AskCardModel && system.purchase ? system : refuse("noCard");
}

export async function allowPurchase(card: ChatMessage): Promise<void> {
  requireGM();
  const asked = purchaseCard(card);
  await allowAsked(requireActor(asked), card.id ?? "", asked.purchase);
}

export const declinePurchase = async (card: ChatMessage): Promise<void> =>
  declineAsked(purchaseCard(card).uuid, card.id ?? "");
