// The cards of an award, and of things that changed hands.
import { shownOnCard } from "../../data/actor/appearance";
import { isBand } from "../../data/actor/band";
import { AWARD_GAINS, AwardCardModel } from "../../data/message/award";
import { GoodsCardModel } from "../../data/message/goods";
import { counted, listWords, t } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import { findActor, icon } from "../../host/system";
import { undoAward } from "../../services/band/awards";
import { advancementDialog } from "../character/advancement-dialog";
import { canUndoCard, undoCardAsking } from "../history/undo-dialog";
import { registerCard } from "../shared/cards";
import { showSheet } from "../shared/detached";

type Share = AwardCardModel["shares"][number];

function gainsOf(share: Share, card: AwardCardModel): string[] {
  const { experience, passion } = share;
  const offered = card.isTakenBack(share, "passion") ? 0 : card.passion;
  const gains = [
    experience && t("Award.experienceGained", { count: experience }),
    passion ? counted("Award.passionGained", passion) : offered && t("Award.passionFull"),
  ].filter((gain) => typeof gain === "string");
  if (!card.undone && AWARD_GAINS.some((gain) => card.isTakenBack(share, gain))) gains.push(t("Award.takenBack"));
  return gains.length ? gains : [t("Award.nothing")];
}

function registerAwardCard(): void {
  registerCard(AwardCardModel, {
    template: "band/award-card",
    context: (card) => ({
      band: shownOnCard(card.band),
      note: card.note,
      undone: card.undone,
      lost: card.lost && counted("Award.lost", card.lost),
      canUndo: canUndoCard(card.parent),
      shares: card.shares.map((share) => ({
        ...shownOnCard(share),
        gains: gainsOf(share, card),
        canSpend: !card.undone && share.experience > 0 && !game.user.isGM && !!findActor(share.uuid)?.isOwner,
      })),
    }),
    line(card) {
      const gains = card.shares.map((share) => `${share.name}: ${listWords(gainsOf(share, card))}.`);
      const title = card.note ? `${t("Award.card")}: ${card.note}.` : `${t("Award.card")}.`;
      return [title, ...gains, ...(card.undone ? [t("Award.undone")] : [])].join(" ");
    },
    showsUndone: true,
    actions: {
      undoAward: ({ parent }) => undoCardAsking(t("Award.undo"), parent, undoAward),
      spend: (_card, { uuid }) => advancementDialog(findActor(uuid) ?? refuse("noActor")),
    },
  });
}

/** Who gave to whom, in a sentence. A card names a band only as a hoard. */
function goodsHeading({ giver, receiver }: GoodsCardModel): string {
  const words = { giver: giver?.name ?? "", receiver: receiver.name };
  if (!giver) return t("Hoard.News.spoils", words);
  if (isBand(findActor(giver.uuid))) return t("Hoard.News.taken", words);
  return t(isBand(findActor(receiver.uuid)) ? "Hoard.News.added" : "Hoard.News.given", words);
}

const hoardOn = ({ giver, receiver }: GoodsCardModel): Actor | undefined =>
  [receiver.uuid, giver?.uuid].map(findActor).find((actor) => isBand(actor) && actor.visible) ?? undefined;

function registerGoodsCard(): void {
  registerCard(GoodsCardModel, {
    template: "band/goods-card",
    context: (card) => ({
      isSpoils: !card.giver,
      img: icon("open-treasure-chest"),
      heading: goodsHeading(card),
      goods: card.goods,
      hasHoard: !!hoardOn(card),
    }),
    line: (card) => `${goodsHeading(card)} ${listWords(card.goods.map(({ name, count }) => `${name} × ${count}`))}`,
    actions: { openHoard: (card) => showSheet(hoardOn(card) ?? refuse("notABand")) },
  });
}

export function registerBandCards(): void {
  registerAwardCard();
  registerGoodsCard();
}
