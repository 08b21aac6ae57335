// The command that starts an exchange. The asker sends only choices and dice, and the GM's tab makes the card.
import { actorOf, ownViewOf, speakerOf } from "../../data/actor/appearance";
import type { Figure } from "../../data/actor/appearance";
import { traitOf } from "../../data/actor/traits";
import { ExchangeModel } from "../../data/message/exchange";
import type { Asker, Write } from "../../host/commands/command";
import { cardIdFor } from "../../host/commands/request-model";
import { defineCommand, isWaiting } from "../../host/commands/requests";
import { gmIds } from "../../host/generation";
import { counted, t } from "../../host/i18n";
import { notify, refuse, requireOptions } from "../../host/refusal";
import { findDocument } from "../../host/system";
import { shareTargets } from "../../rules/exchange/draft";
import type { Assault, AttackChoices, SideDice } from "../../rules/exchange/draft";
import { draftExchange, hasUnaskedAnswers, openExchange, settleExchange } from "../../rules/exchange/exchange";
import type { Play } from "../../rules/exchange/exchange";
import { asBeforeEvent, usualWeapon, weaponOrMove } from "../../rules/exchange/fighter";
import type { Weapon } from "../../rules/exchange/weapons";
import { nextOrder } from "../../rules/log";
import { asMove } from "../../rules/moves/move";
import { resumeWrites } from "../battle/rounds";
import { diceBy, throwSide } from "../rolls/dice";
import { isActorOut as isOut, requireControl, requireFigure, requireFigures } from "../rolls/rolls";
import {
  announceStrikes,
  commitWrites,
  committed,
  findExchange,
  followUpWrites,
  isCommittedOn,
  refereeWithHooks,
} from "./card";
import { fighterOf, refereeOf, rulings } from "./fighters";
import { hasThrown, markAttackers, standInOf, takeOverWrite, withdrawWrites } from "./stand-in";
import type { Moment, Part } from "./stand-in";
import { strikeSubject } from "./steps";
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

/** An attack with its figures named by uuid, so that it can be sent. */
interface Orders {
  parts: Part[];
  trait: string;
  choices: AttackChoices;
}

/** Two tokens of one linked actor are one fighter. */
const distinct = (figures: Figure[]): Figure[] => [
  ...new Map(requireFigures(figures).map((figure) => [actorOf(figure)?.uuid, figure])).values(),
];

const isStanding = (figure: Figure): boolean => !isOut(requireFigure(figure));

/** `moveId` names a move of the attacker's, to be used in place of a weapon. */
function ordersFor(options: AttackOptions, moveId?: string): Orders {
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

/** `waited` says how each attacker was, and whether their weapon has left their hand, for an attack that had to wait. */
function assaultsFor(
  { parts, trait, choices }: Orders,
  waited: { order?: number; isSpent: boolean }[] = [],
): Assault[] {
  return parts.map(({ attacker: uuid, weaponId, targets }, index) => {
    const { order = Infinity, isSpent = false } = waited[index] ?? {};
    const attacker = asBeforeEvent(fighterOf(figureAt(uuid)), order);
    const weapon = weaponOrMove(attacker, weaponId) ?? refuse("weaponGone");
    return asMove({
      attacker,
      weapon: isSpent ? asBeforeThrow(weapon) : weapon,
      trait: trait ? traitOf(requireFigure(figureAt(uuid)), trait) : undefined,
      targets: targets.map((target) => fighterOf(figureAt(target))),
      choices,
    });
  });
}

/** Each attacker's part in an attack, for a dialog to show its odds. */
export const assaultsOf = (options: AttackOptions): Assault[] => assaultsFor(ordersFor(options));

type Payload = Orders & { dice: SideDice[]; moments?: Moment[] };

function authorise({ parts }: Orders, user: User): void {
  for (const { attacker } of parts) {
    // An attacker deleted since is refused when the attack is decided, and must not stop one that is committed.
    if (findDocument(attacker)) requireControl(actorOf(figureAt(attacker)), user);
  }
}

function momentOf({ attacker }: Part): Moment {
  const { log, stances } = fighterOf(figureAt(attacker));
  return { order: nextOrder(log), stances };
}

function opened(payload: Payload, asker: Asker): Play {
  const { user } = asker;
  const hasStandIn = !!standInOf(asker);
  const waited = payload.parts.map((part, index) => ({
    order: hasStandIn ? payload.moments?.[index]?.order : undefined,
    isSpent: hasStandIn || hasThrown(part, asker),
  }));
  const dice = payload.dice.map(({ roll, instinct }) => ({
    roll: diceBy(user, roll),
    instinct: instinct && diceBy(user, instinct),
  }));
  return openExchange(assaultsFor(payload, waited), dice, user, rulings(), cardIdFor(asker.id));
}

/** An answer that waited for a GM stands, even if its sender has gone berserk since and so seems to have none. */
function awaitingAnswers({ strikes, effects }: Play, asker: Asker): Play {
  const kept = Object.entries(strikes).map(([id, strike]) => {
    const isAnswered = isWaiting(strikeSubject(cardIdFor(asker.id), id, strike.revision));
    return [id, { ...strike, quick: strike.quick && !isAnswered }];
  });
  return { strikes: Object.fromEntries(kept), effects };
}

/** The dice stay out of `rolls`, where Foundry and Dice So Nice would show them before the defender has chosen. */
function postWrite({ parts }: Orders, play: Play, asker: Asker): Write {
  const speaker =
    parts.length > 1 ? { alias: counted("Card.mob", parts.length) } : speakerOf(figureAt(parts[0]?.attacker ?? ""));
  // What hidden foes do to themselves and to each other is no news to the players.
  const isUnseen = Object.values(play.strikes).every(({ attacker, target }) => attacker.hidden && target.hidden);
  const whisper = isUnseen ? gmIds() : [];
  const card = {
    _id: cardIdFor(asker.id),
    type: "exchange" as const,
    speaker,
    whisper,
    system: committed(play, asker),
  };
  return () => ChatMessage.create(card, { keepId: true });
}

/** Decided once for each card, so that a write that has to be sent again rolls no new dice. */
const unaskedAnswers = new WeakMap<ChatMessage, Write[]>();

/** These are a second commit, because the hook `preStrike` is promised a card that exists. */
function unaskedWrites(exchange: ExchangeModel, asker: Asker): Write[] {
  const { parent: card, strikes, step } = exchange;
  if (step.count > 1 || !hasUnaskedAnswers(strikes, refereeOf(card.id))) return [];
  const decide = (): Write[] => commitWrites(exchange, settleExchange(strikes, refereeWithHooks(card)), asker);
  if (!unaskedAnswers.has(card)) unaskedAnswers.set(card, decide());
  return unaskedAnswers.get(card)!;
}

const latestExchangeId = (): string | null | undefined =>
  game.messages.contents.findLast(({ system }) => system instanceof ExchangeModel)?.id;

const requestAttack = defineCommand<Orders, Payload>("attack", {
  subject: (orders) => `attack ${latestExchangeId()} ${JSON.stringify(orders)}`,
  async prepare(orders) {
    authorise(orders, game.user);
    const dice: SideDice[] = [];
    for (const { attacker } of draftExchange(assaultsFor(orders), game.user, rulings()))
      dice.push(await throwSide(attacker));
    return { ...orders, dice, moments: orders.parts.map(momentOf) };
  },
  authorise,
  commit(payload, asker) {
    const standIn = standInOf(asker);
    if (standIn) return [takeOverWrite(standIn, awaitingAnswers(opened(payload, asker), asker), asker)];
    if (game.messages.has(cardIdFor(asker.id))) return [];
    return [postWrite(payload, opened(payload, asker), asker)];
  },
  isCommitted: (_payload, asker) => isCommittedOn(cardIdFor(asker.id), asker),
  followUp(_payload, asker) {
    const exchange = findExchange(cardIdFor(asker.id));
    if (!exchange) return [];
    const attackers = Object.values(exchange.strikes).map(({ attacker }) => attacker.uuid);
    const writes = [...followUpWrites(cardIdFor(asker.id)), ...resumeWrites(attackers)];
    return writes.length ? writes : unaskedWrites(exchange, asker);
  },
  onDone: (_payload, { id }) => announceStrikes(cardIdFor(id)),
  cleanUp: ({ parts, moments = [] }, asker) => withdrawWrites(parts, moments, asker),
  /** The table should not have to wait to see the attack, and its asker owns all that it changes. */
  async whileQueued(payload, asker) {
    if (game.messages.has(cardIdFor(asker.id)) || game.users.activeGM) return;
    const play = opened(payload, asker);
    await postWrite(payload, play, asker)();
    await markAttackers(play, asker);
  },
});

const cardOf = async (orders: Orders): Promise<ChatMessage> =>
  game.messages.get(cardIdFor(await requestAttack(orders))) ?? refuse("noCard");

/** As `attack`, with one of the attacker's moves. */
export const attackWith = (moveId: string, options: AttackOptions): Promise<ChatMessage> =>
  cardOf(ordersFor(options, moveId));

/** Starts an exchange, and gives its card. Nothing is rolled or spent unless every strike of it is legal. */
export async function attack(options: AttackOptions): Promise<ChatMessage> {
  const orders = ordersFor(options);
  const fallen = (options.attackers ?? []).filter((figure) => !isStanding(figure));
  const card = await cardOf(orders);
  if (fallen.length) notify(t("Notice.leftOut", { names: fallen.map((figure) => ownViewOf(figure).name).join(", ") }));
  return card;
}
