// The cards of an award, and of things that changed hands.
import { shownOnCard } from "../../data/actor/appearance";
import { isBand } from "../../data/actor/band";
import { ChosenModel } from "../../data/actor/chosen";
import { AwardCardModel } from "../../data/message/award";
import { GoodsCardModel } from "../../data/message/goods";
import { counted, listWords, t } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import { findActor, icon } from "../../host/system";
import { undoAward } from "../../services/band/awards";
import { advancementDialog } from "../character/advancement-dialog";
import { registerCard } from "../shared/cards";
import { showSheet } from "../shared/detached";
import { confirmThen } from "../shared/form-dialog";

type Share = AwardCardModel["shares"][number];

function gainsOf({ experience, passion }: Share, offered: number): string[] {
  const gains = [
    experience && t("Award.experienceGained", { count: experience }),
    passion ? counted("Award.passionGained", passion) : offered && t("Award.passionFull"),
  ].filter((gain) => typeof gain === "string");
  return gains.length ? gains : [t("Award.nothing")];
}

/** What was bought stays, so it asks first if that would leave anyone in debt. */
function undoAsking({ parent, shares }: AwardCardModel): Promise<unknown> {
  const debtors = shares.filter(({ uuid }) => {
    const system = findActor(uuid)?.system;
    if (!(system instanceof ChosenModel)) return false;
    const line = system.experience[parent.id ?? ""];
    return !!line && system.unspentExperience < line.amount;
  });
  if (!debtors.length) return undoAward(parent);
  const names = listWords(debtors.map((share) => shownOnCard(share).name));
  return confirmThen(t("Award.undo"), t("Award.undoSpent", { names }), () => undoAward(parent));
}

function registerAwardCard(): void {
  registerCard(AwardCardModel, {
    template: "band/award-card",
    context: ({ band, note, shares, passion, lost, undone }) => ({
      band: shownOnCard(band),
      note,
      undone,
      lost: lost && counted("Award.lost", lost),
      canUndo: game.user.isGM && !undone,
      shares: shares.map((share) => ({
        ...shownOnCard(share),
        gains: gainsOf(share, passion),
        canSpend: !undone && share.experience > 0 && !game.user.isGM && !!findActor(share.uuid)?.isOwner,
      })),
    }),
    line({ note, shares, passion, undone }) {
      const gains = shares.map((share) => `${share.name}: ${listWords(gainsOf(share, passion))}.`);
      return [note ? `${t("Award.card")}: ${note}.` : `${t("Award.card")}.`, ...gains, undone ? t("Award.undone") : ""]
        .join(" ")
        .trim();
    },
    actions: {
      undoAward: undoAsking,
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
