// The card on which a player asks the GM for a purchase.
import { shownOnCard } from "../../data/actor/appearance";
import { ChosenModel } from "../../data/actor/chosen";
import { PurchaseCardModel } from "../../data/message/purchase";
import { t } from "../../host/i18n";
import { findActor } from "../../host/system";
import { allowPurchase, declinePurchase } from "../../services/character/experience";
import { boughtWords, whyUnavailable } from "../../services/character/offers";
import { registerCard } from "../shared/cards";

interface PurchaseView {
  who: { name: string; img: string };
  what: string;
  note: string;
  /** The price, and while it is open how that stands to the advised one and to the ledger. */
  terms: string[];
  status: string;
  canAnswer: boolean;
  canWithdraw: boolean;
  whyNot: string | null;
}

function purchaseView({ parent, who, bought, price, advised, note, state }: PurchaseCardModel): PurchaseView {
  const actor = findActor(who.uuid);
  const chosen = actor?.system instanceof ChosenModel ? actor.system : null;
  const isOpen = state === "asked";
  const isUndone = state === "allowed" && !!chosen && !chosen.experience[parent.id ?? ""];
  const unspent = chosen?.unspentExperience ?? 0;
  const terms = [
    t(price === advised ? "Experience.Card.price" : "Experience.Card.ownPrice", { price, advised }),
    ...(isOpen && chosen ? [t("Experience.Card.leaves", { unspent, left: unspent - price })] : []),
  ];
  return {
    who: shownOnCard(who),
    what: boughtWords(bought),
    note,
    terms,
    status: isOpen && game.user.isGM ? "" : t(`Experience.State.${isUndone ? "undone" : state}`),
    canAnswer: isOpen && game.user.isGM,
    canWithdraw: isOpen && parent.isAuthor && !game.user.isGM,
    whyNot: actor && chosen ? whyUnavailable(actor, bought) : t("Refusal.gone", { name: who.name }),
  };
}

export function registerPurchaseCard(): void {
  registerCard(PurchaseCardModel, {
    template: "character/purchase-card",
    context: purchaseView,
    line: ({ who }) => t("Experience.Card.line", { name: who.name }),
    follows: ({ who }) => [who.uuid],
    actions: {
      allowPurchase: ({ parent }) => allowPurchase(parent),
      declinePurchase: ({ parent }) => declinePurchase(parent),
    },
  });
}
