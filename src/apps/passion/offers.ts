// The buttons that spend a Passion Point from a card, each with its list of Passions to pick from.
import { shownOnCard } from "../../data/actor/appearance";
import { onHistoryChange } from "../../data/history/journal";
import { isWaiting } from "../../host/commands/requests";
import { counted, t } from "../../host/i18n";
import { notify } from "../../host/refusal";
import { requireOneOf } from "../../rules/errors";
import { PASSION_USES, type PassionUse } from "../../rules/rolls/rolls";
import { actorAt } from "../../services/health/actor-step";
import { offersOn, spendingSubject, spendPassion, type PassionOffer } from "../../services/passion/spend";
import { passionsOf } from "../../services/passion/spenders";
import type { Actions } from "../shared/actions";
import { onCardPainted } from "../shared/cards";
import { redrawCard, redrawFollowers } from "../shared/live-cards";

interface OfferView {
  /** Names it among those of its card. */
  offer: string;
  uuid: string;
  part: string;
  use: PassionUse;
  gain: string;
  /** Whose it is, on a line where this user has both sides. */
  owner: string;
  /** Only an offer that is open has these. */
  passions?: { id: string | null; name: string; tie: string }[];
  prompt?: string;
}

/** The offers on one line of a card. */
export interface OffersView {
  offers: OfferView[];
  /** That the blow fells one of the Chosen, who has a point left. */
  alarm: string;
  /** That a request for one of them is on its way. */
  sent: string;
  /** They are the players' to take, so the GM's card keeps them in its fold. */
  isTucked: boolean;
}

/** The offer whose Passions this user has opened on each card, or "" if they have closed one. */
const openOffers = new WeakMap<ChatMessage, string>();

const offerKey = ({ chance: { part, who, use } }: PassionOffer): string => `${part} ${who.uuid} ${use}`;

const fellsChosen = ({ actor, gain }: PassionOffer): boolean => actor.type === "chosen" && !!gain?.isFelling;

function offerView(one: PassionOffer, isOpen: boolean, isShared: boolean): OfferView {
  const { actor, chance, gain } = one;
  const { part, use, who } = chance;
  const passions = passionsOf(actor).map(({ id, name, system }) => ({ id, name, tie: system.rowDetail }));
  return {
    offer: offerKey(one),
    uuid: who.uuid,
    part,
    use,
    gain: gain?.words ?? "",
    owner: isShared ? shownOnCard(who).name : "",
    ...(isOpen && { passions, prompt: counted("Passion.pick", actor.system.passionPoints.value) }),
  };
}

function offersView(card: ChatMessage, all: PassionOffer[]): OffersView {
  const isAlike = (one: PassionOffer, other: PassionOffer): boolean =>
    one.actor === other.actor && one.gain?.words === other.gain?.words;
  // Raising a defense often comes to the same as softening its wound, and one button is enough for that.
  const distinct = all.filter((one) => all.find((other) => isAlike(one, other)) === one);
  const unsent = distinct.filter(({ actor }) => !isWaiting(spendingSubject(card.id, actor.uuid)));
  const felled = unsent.find(fellsChosen);
  const open = openOffers.get(card) ?? (felled && !game.user.isGM && offerKey(felled));
  const isShared = distinct.some(({ actor }) => actor !== distinct[0]!.actor);
  return {
    offers: unsent.map((one) => offerView(one, offerKey(one) === open, isShared)),
    alarm: felled ? t("Passion.fells", { name: shownOnCard(felled.chance.who).name }) : "",
    sent: unsent.length < distinct.length ? t("Passion.sent") : "",
    isTucked: game.user.isGM && !felled && distinct.every(({ actor }) => actor.hasPlayerOwner),
  };
}

/** This user's offers on a card, by the line that each is on. */
export function offersByLine(card: ChatMessage): Map<string, OffersView> {
  const lines = Map.groupBy(
    offersOn(card).filter(({ gain }) => gain),
    ({ chance }) => chance.part,
  );
  return new Map([...lines].map(([part, offers]) => [part, offersView(card, offers)]));
}

/** A card follows this while it is not too late for its offers, since any step or roll may end them. */
const PLAY = "play";

/** What a card must follow to keep its offers current. */
export const followedForOffers = (card: ChatMessage): string[] =>
  offersOn(card).flatMap(({ chance }) => [PLAY, chance.who.uuid]);

export const PASSION_ACTIONS: Actions<{ parent: ChatMessage }> = {
  openPassions({ parent }, { offer = "" }, { target }) {
    openOffers.set(parent, (target as Element).closest("[aria-expanded=true]") ? "" : offer);
    return redrawCard(parent);
  },
  async spendPassion({ parent }, { uuid = "", part, use, passion = "" }) {
    const actor = actorAt(uuid);
    const to = requireOneOf("to", use, PASSION_USES);
    await spendPassion(actor, { passion: actor.items.get(passion), on: parent, to, strike: part });
    openOffers.delete(parent);
  },
};

/** The alarms that this user has been told of, by card. */
const alarmsTold = new WeakMap<ChatMessage, Set<string>>();

/** A player is told as the blow is drawn, so not before its dice have landed, and even if their chat log is closed. */
function soundAlarms(card: ChatMessage, element: HTMLElement): void {
  for (const { textContent } of game.user.isGM ? [] : element.querySelectorAll(".cc-passion-alarm")) {
    const alarm = textContent?.trim() ?? "";
    const known = alarmsTold.get(card) ?? new Set();
    if (!known.has(alarm)) notify(t("Passion.notice", { alarm }));
    alarmsTold.set(card, known.add(alarm));
  }
}

export function keepOffersLive(): void {
  onHistoryChange(() => redrawFollowers(PLAY));
  Hooks.on("createChatMessage", () => redrawFollowers(PLAY));
  Hooks.on("updateSetting", () => redrawFollowers(PLAY));
  Hooks.on("createSetting", () => redrawFollowers(PLAY));
  onCardPainted(soundAlarms);
}
