// The command that starts an exchange. The asker sends only choices, and the GM's tab makes the card.
import { actorOf, ownViewOf, speakerOf, type Figure } from "../../data/actor/appearance";
import { traitOf } from "../../data/actor/traits";
import { stepOfCard, storedHistory, type StepCard, type StoredStep } from "../../data/history/journal";
import { shownStrikes } from "../../data/history/step-secrets";
import type { Asker } from "../../host/commands/command";
import { isWaiting } from "../../host/commands/requests";
import { cardIdFor } from "../../host/commands/stored-requests";
import { gmIds } from "../../host/generation";
import { counted, listWords, t } from "../../host/i18n";
import { notify, refuse, requireOptions } from "../../host/refusal";
import { findDocument } from "../../host/system";
import { asMove, shareTargets, type Assault, type AttackChoices } from "../../rules/exchange/draft";
import {
  draftExchange,
  hasUnaskedAnswers,
  openExchange,
  refereeAfter,
  settleExchange,
  type Opening,
  type Play,
} from "../../rules/exchange/exchange";
import { asBeforeEvent, usualWeapon, weaponOrMove } from "../../rules/exchange/fighter";
import type { Referee } from "../../rules/exchange/referee";
import type { Strikes } from "../../rules/exchange/strike";
import type { Weapon } from "../../rules/exchange/weapons";
import { nextOrder } from "../../rules/log";
import { cardOfStep } from "../history/cards";
import { defineStep, takeStepFor, type Decision } from "../history/steps";
import { undoing } from "../history/undo";
import { isActorOut, requireControl, requireFigure, requireFigures } from "../rolls/rolls";
import { callForPhysicalDice } from "../rolls/step-dice";
import { announceStrikes, deleteCardOf, playStep, postEarly, refereeWithHooks, sideWords } from "./card";
import { fighterOf, refereeOf, rulings } from "./fighters";
import { strikeSubject } from "./strike-steps";
import { weaponIdOn } from "./weapons";

export interface AttackOptions extends AttackChoices {
  attacker?: Figure;
  /** Several attackers share the targets in turn, each with its usual weapon. Any who are out of the fight stay out. */
  attackers?: Figure[];
  target?: Figure;
  targets?: Figure[];
  /** Left out, the attack is unarmed. */
  weapon?: Item | null;
  /** Rolled in place of the weapon's skill. */
  trait?: string;
}

/** One attacker's part in an attack. */
interface Part {
  attacker: string;
  weaponId: string;
  targets: string[];
}

/** An attack with its figures named by uuid, so that it can be sent. */
interface AttackOrders {
  parts: Part[];
  trait: string;
  choices: AttackChoices;
}

/** Two tokens of one linked actor are one fighter. */
const distinct = (figures: Figure[]): Figure[] => [
  ...new Map(requireFigures(figures).map((figure) => [actorOf(figure)?.uuid, figure])).values(),
];

const isStanding = (figure: Figure): boolean => !isActorOut(requireFigure(figure));

/** `moveId` names a move of the attacker's, to be used in place of a weapon. */
function ordersFor(options: AttackOptions, moveId?: string): AttackOrders {
  const {
    attacker,
    attackers = [],
    target,
    targets = target ? [target] : [],
    weapon,
    trait = "",
    ...choices
  } = requireOptions(options);
  const aimedAt = distinct(targets).map(({ uuid }) => uuid ?? "");
  if (!requireFigures(attackers).length) {
    const weaponId = moveId ?? weaponIdOn(requireFigure(attacker ?? refuse("noActor")), weapon);
    return { parts: [{ attacker: attacker?.uuid ?? "", weaponId, targets: aimedAt }], trait, choices };
  }
  const standing = distinct(attackers).filter(isStanding);
  if (!standing.length) refuse("allOut");
  const shares = shareTargets(standing.length, aimedAt);
  const parts = standing.map((figure, index) => ({
    attacker: figure.uuid ?? "",
    weaponId: usualWeapon(fighterOf(figure)).id,
    targets: shares[index]!,
  }));
  return { parts, trait, choices };
}

function figureAt(uuid: string): Figure {
  const figure = findDocument(uuid);
  return figure instanceof Actor || figure instanceof TokenDocument ? figure : refuse("noActor");
}

/** Its bearer has thrown it already, while the request waited for a GM. */
const asBeforeThrow = (weapon: Weapon): Weapon => {
  const { modifier, delivery, throwable, shield, quantity, dormant } = weapon.stats;
  return { ...weapon, stats: { modifier, delivery, throwable, shield, quantity, dormant, equipped: true, thrown: 0 } };
};

/** For an attack that had to wait, `waited` says how far each attacker's log had come when it was made. */
function assaultsFor({ parts, trait, choices }: AttackOrders, waited?: number[]): Assault[] {
  return parts.map(({ attacker: uuid, weaponId, targets }, index) => {
    const order = waited?.[index] ?? Infinity;
    const attacker = asBeforeEvent(fighterOf(figureAt(uuid)), order);
    const weapon = weaponOrMove(attacker, weaponId) ?? refuse("weaponGone");
    return asMove({
      attacker,
      weapon: waited ? asBeforeThrow(weapon) : weapon,
      trait: trait ? traitOf(requireFigure(figureAt(uuid)), trait) : undefined,
      targets: targets.map((target) => fighterOf(figureAt(target))),
      choices,
    });
  });
}

/** Each attacker's part in an attack, for a dialog to show its odds. */
export const assaultsOf = (options: AttackOptions): Assault[] => assaultsFor(ordersFor(options));

type SentAttack = AttackOrders & { moments: number[] };

function authorise({ parts }: AttackOrders, user: User): void {
  for (const { attacker } of parts) requireControl(actorOf(figureAt(attacker)), user);
}

function opened(payload: SentAttack, user: User, referee: Referee, opening: Opening): Play {
  const assaults = assaultsFor(payload, opening.marks === false ? payload.moments : undefined);
  return openExchange(assaults, user, referee, opening);
}

/** The dice stay out of `rolls`, which has one audience for the whole card. */
function exchangeCard(_id: string, { parts }: AttackOrders, strikes: Strikes): StepCard {
  const speaker =
    parts.length > 1 ? { alias: counted("Card.mob", parts.length) } : speakerOf(figureAt(parts[0]?.attacker ?? ""));
  // What hidden foes do to themselves and to each other is no news to the players.
  const isUnseen = Object.values(strikes).every(({ attacker, target }) => attacker.hidden && target.hidden);
  return { _id, type: "exchange", speaker, whisper: isUnseen ? gmIds() : [] };
}

function attackWords(strikes: Strikes): string {
  const [first] = Object.values(strikes);
  const kind =
    first?.move && !first.attacker.hidden ? first.attacker.weapon : t(`AttackKind.${first?.kind ?? "attack"}`);
  return t("History.Strike.attack", { ...sideWords(strikes), kind });
}

/**
 * With no GM online, the attacker posts a card of their own and marks their own actor, so that the table need not wait
 * to see the attack. A move is paid for only once a GM has accepted it.
 */
const requestStandIn = defineStep<SentAttack & { card: string }>("standIn", {
  subject: ({ card }) => `${card} stand-in`,
  authorise,
  decide(payload, asker) {
    if (game.user.isGM) return null;
    const referee = refereeOf(payload.card, asker);
    const play = opened(payload, asker.user, referee, { pays: false });
    const { effects, reads, writes } = playStep(play, referee, Object.keys(play.fighters));
    const card = { ...exchangeCard(payload.card, payload, play.strikes), system: { strikes: play.strikes } };
    const summary = t("History.Strike.standIn", sideWords(play.strikes));
    return { summary, effects, reads, writes, cards: [card] as StepCard[], isPublic: false };
  },
  worksWithoutGM: true,
});

function standInOf({ id, user }: Asker): StoredStep | undefined {
  const step = stepOfCard(cardIdFor(id));
  return step?.kind === "standIn" && step.userId === user.id && !storedHistory().isUndone(step) ? step : undefined;
}

async function decideAttack(payload: SentAttack, asker: Asker): Promise<Decision> {
  const id = cardIdFor(asker.id);
  const referee = refereeOf(id, asker);
  const play = opened(payload, asker.user, referee, { marks: !standInOf(asker) });
  for (const [key, strike] of Object.entries(play.strikes)) {
    // An answer that waited for a GM stands, even if its sender has gone berserk since and so seems to have none.
    if (isWaiting(strikeSubject(id, key, strike.revision))) strike.quick = false;
  }
  const afterOpening = refereeAfter(referee, play);
  callForPhysicalDice(asker, (throwDice) => settleExchange(play.strikes, { ...afterOpening, throwDice }));
  const data = exchangeCard(id, payload, play.strikes);
  const history = { step: hasUnaskedAnswers(play.strikes, afterOpening) ? "" : asker.id };
  const card = await postEarly(
    { ...data, system: { strikes: shownStrikes(play.strikes), history } } as StepCard,
    asker,
  );
  const settled = settleExchange(play.strikes, refereeWithHooks(card, afterOpening));
  const whole = {
    strikes: { ...play.strikes, ...settled.strikes },
    fighters: { ...play.fighters, ...settled.fighters },
  };
  const attackers = Object.values(play.strikes).map(({ attacker }) => attacker.uuid);
  return { summary: attackWords(play.strikes), ...playStep(whole, referee, attackers), cards: [data] };
}

const latestExchangeId = (): string | undefined =>
  storedHistory().steps.findLast(({ kind }) => kind === "attack" || kind === "standIn")?.id;

const requestAttack = defineStep<AttackOrders, SentAttack>("attack", {
  subject: (orders) => `attack ${latestExchangeId()} ${JSON.stringify(orders)}`,
  prepare(orders) {
    authorise(orders, game.user);
    draftExchange(assaultsFor(orders), game.user, rulings());
    const moments = orders.parts.map(({ attacker }) => nextOrder(requireFigure(figureAt(attacker)).system.log));
    return { ...orders, moments };
  },
  authorise,
  decide: decideAttack,
  onDone: announceStrikes,
  async onRefused(_payload, asker) {
    const standIn = standInOf(asker);
    const undo = { ...asker, id: foundry.utils.randomID() };
    if (standIn) await takeStepFor("undo", undo, () => undoing({ steps: [standIn.id] }, game.user));
    await deleteCardOf(asker);
  },
  whileQueued: async (payload, { id }) => void (await requestStandIn({ ...payload, card: cardIdFor(id) })),
});

const cardOf = async (orders: AttackOrders): Promise<ChatMessage> =>
  cardOfStep(stepOfCard(cardIdFor(await requestAttack(orders))));

/** As `attack`, with one of the attacker's moves. */
export const attackWith = (moveId: string, options: AttackOptions): Promise<ChatMessage> =>
  cardOf(ordersFor(options, moveId));

/** Starts an exchange, and gives its card. Nothing is rolled or spent unless every strike of it is legal. */
export async function attack(options: AttackOptions): Promise<ChatMessage> {
  const orders = ordersFor(options);
  const fallen = (options.attackers ?? []).filter((figure) => !isStanding(figure));
  const card = await cardOf(orders);
  if (fallen.length) notify(t("Notice.leftOut", { names: listWords(fallen.map((figure) => ownViewOf(figure).name)) }));
  return card;
}
