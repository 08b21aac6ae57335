// Earning and spending experience. What a player cannot simply pay for is put to the GM on a card.
import { appearanceOf, speakerOf } from "../../data/actor/appearance";
import { PurchaseCardModel } from "../../data/message/purchase";
import { gmIds } from "../../host/generation";
import { t } from "../../host/i18n";
import { notify, refuse, requireGM, requireOptions } from "../../host/refusal";
import { whyAskGM } from "../../rules/character/advancement";
import type { AbilityKind } from "../../rules/character/character";
import { requireCounts, requireOneOf } from "../../rules/errors";
import { requireActor, requireControl } from "../rolls/rolls";
import { inTurn } from "./entries";
import { chosenOf, newLine } from "./ledger";
import { boughtWords, findOffer, PURCHASES, raiseOffer, requireAvailable, traitToRaise } from "./offers";
import { purchaseCardAt, requestPurchase, requestUndoing, requireUndoable } from "./purchases";
import type { Purchase } from "./purchases";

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

async function award(actor: Actor, amount: number, note: string): Promise<string> {
  const key = foundry.utils.randomID();
  await actor.update({ system: { experience: { [key]: newLine(actor, { amount, note }) } } });
  return key;
}

async function askGM(actor: Actor, { bought, source, price, advised, note }: Purchase): Promise<void> {
  const isSame = ({ system }: ChatMessage): boolean =>
    system instanceof PurchaseCardModel &&
    system.state === "asked" &&
    system.who.uuid === actor.uuid &&
    boughtWords(system.bought) === boughtWords(bought);
  if (game.messages.some(isSame)) refuse("askedAlready", { what: boughtWords(bought) });
  const card = await ChatMessage.create({
    type: "purchase",
    speaker: speakerOf(actor),
    whisper: [...gmIds(), game.user.id],
    system: { who: appearanceOf(actor), bought, source, price, advised, note },
  });
  if (!card) refuse("requestBlocked");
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
    if (entry === "award") return award(actor, amount ?? 1, note);
    if (actor.pack) refuse("buyerInPack");
    const offer =
      entry === "raise" ? raiseOffer(traitToRaise(actor, trait)) : await findOffer(actor, entry, item, kind);
    requireAvailable(actor, offer.bought);
    const purchase = { ...offer, uuid: actor.uuid ?? "", price: amount ?? offer.advised, note };
    const unspent = chosenOf(actor).unspentExperience;
    if (game.user.isGM || !whyAskGM({ ...purchase, unspent })) return requestPurchase(purchase);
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
  await requestUndoing({ uuid: actor.uuid ?? "", key });
}

function openRequest(card: ChatMessage): PurchaseCardModel {
  const asked = purchaseCardAt(card?.id) ?? refuse("noCard");
  return asked.state === "asked" ? asked : refuse("purchaseAnswered");
}

/** GM only. Makes the purchase that a card asks for, even if it leaves the ledger in debt. */
export async function allowPurchase(card: ChatMessage): Promise<void> {
  requireGM();
  const { who, bought, source, price, advised, note } = openRequest(card).toObject();
  const uuid = requireActor(who).uuid ?? "";
  await requestPurchase({ uuid, bought, source, price, advised, note, card: card.id ?? "" });
}

/** The GM declines what a card asks for, or the player who asked withdraws it. */
export async function declinePurchase(card: ChatMessage): Promise<void> {
  openRequest(card);
  if (!card.isAuthor) requireGM();
  await card.update({ system: { state: game.user.isGM ? "declined" : "withdrawn" } });
}
