// An exchange's card, and how a play on its strikes becomes a step.
import { roundMarks } from "../../data/combat/running-combats";
import { isKeptByGM } from "../../data/history/card-state";
import { stepOfCard, type StepCard, type StoredStep } from "../../data/history/journal";
import { ExchangeModel } from "../../data/message/exchange";
import { recordOf } from "../../data/message/round-record";
import { persist, type Asker } from "../../host/commands/command";
import { cardIdFor } from "../../host/commands/stored-requests";
import { listWords } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import { findActor } from "../../host/system";
import type { Deed } from "../../rules/battle/deeds";
import { afterEffects } from "../../rules/conditions/log";
import { playEffects, type Play } from "../../rules/exchange/exchange";
import { outcomeOf, ROLES, type Role } from "../../rules/exchange/outcome";
import type { Referee } from "../../rules/exchange/referee";
import { wasJustResolved, type Strikes } from "../../rules/exchange/strike";
import { markOf } from "../../rules/history/effects";
import { tabulate } from "../../rules/numbers";
import { withoutVainPassion } from "../../rules/passion/blows";
import { refundEffects, type Spender } from "../../rules/passion/points";
import { damageAfterHooks } from "../health/wounds";
import { restoreCard } from "../history/cards";
import type { Decision } from "../history/steps";
import { callForPhysicalDice } from "../rolls/step-dice";
import { refereeOf } from "./fighters";

export function findExchange(id: string | null | undefined): ExchangeModel | null {
  const system = game.messages.get(id ?? "")?.system;
  return system instanceof ExchangeModel ? system : null;
}

export function exchangeOf(card: ChatMessage | undefined): ExchangeModel {
  const exchange = findExchange(card?.id) ?? refuse("noCard");
  return exchange.isOld ? refuse("noStep") : exchange;
}

/** The card for the GM to decide on. It is posted again if the chat log was cleared while an answer waited. */
export async function trustedExchange(id: string, asker: Asker): Promise<ExchangeModel> {
  const opening = stepOfCard(id);
  if (opening?.strikes) await restoreCard(id, asker);
  const exchange = exchangeOf(game.messages.get(id));
  // A player can write anything on a card of their own.
  return opening?.strikes || isKeptByGM(exchange.parent) ? exchange : refuse("playersCard");
}

/** Posts a card before its step is decided, because the hook `preStrike` is promised one that exists. */
export async function postEarly(data: StepCard, { guard }: Asker): Promise<ChatMessage> {
  const post = async (): Promise<unknown> => game.messages.get(data._id) ?? ChatMessage.create(data, { keepId: true });
  const card = await persist(post, guard);
  return card instanceof ChatMessage ? card : refuse("stepBlocked");
}

/** Deletes the card of a request that came to nothing. */
export const deleteCardOf = ({ id, guard }: Asker): Promise<unknown> =>
  persist(async () => game.messages.get(cardIdFor(id))?.delete(), guard);

/** The referee of a real step, which lets modules have their say. */
export const refereeWithHooks = (card: ChatMessage, referee = refereeOf(card.id)): Referee => ({
  ...referee,
  beforeStrike(answered) {
    const strike = structuredClone(answered);
    return Hooks.call("clanCrowe.preStrike", strike, card) === false ? null : strike;
  },
  beforeWound(uuid, finalDamage) {
    // A replayed blow can fall on someone whose token has been deleted since.
    const actor = findActor(uuid);
    return actor ? damageAfterHooks(actor, finalDamage) : finalDamage;
  },
});

/** Plays a real step on a card, once any physical dice that it needs are in. */
export function playOn(card: ChatMessage, asker: Asker, referee: Referee, play: (referee: Referee) => Play): Play {
  callForPhysicalDice(asker, (throwDice) => play({ ...referee, throwDice }));
  return play(refereeWithHooks(card, referee));
}

/** A change to some strikes, with all that follows from it for the rest of their round. */
export interface Replay extends Required<Pick<Decision, "strikes" | "effects" | "details">> {
  /** Each replay of a card reads and writes these, and so rests on the one before. */
  marks: string[];
}

type Replayer = (card: ExchangeModel, changes: Strikes, user: User) => Replay | null;
let replayer: Replayer | undefined;

/** Battles are built on exchanges, so they hand in the means to play a round again. */
export function setReplayer(replay: Replayer): void {
  replayer = replay;
}

const spendersIn = (strikes: Strikes, deeds: Deed[]): Spender[] => [
  ...Object.values(strikes).flatMap(({ attacker, target }) => [attacker, target]),
  ...deeds.map(({ who, passion }) => ({ uuid: who.uuid, passion })),
];

/** A Passion Point comes back if the step leaves it nothing to act on, as when its blow is cancelled. */
function withRefunds(
  card: ExchangeModel,
  step: Omit<Decision, "summary">,
  referee: Referee,
): Omit<Decision, "summary"> {
  const changed = Object.entries(step.strikes ?? {}).map(([id, strike]) => [id, withoutVainPassion(strike)]);
  const [strikes, { currentStrikes }] = [Object.fromEntries(changed), card];
  const { deeds } = recordOf(card.parent.id);
  const before = spendersIn(currentStrikes, deeds);
  const after = spendersIn({ ...currentStrikes, ...strikes }, Object(step.details).deeds ?? deeds);
  const refunds = refundEffects(before, after, (uuid) => {
    const fighter = referee.fighter(uuid);
    return fighter && afterEffects(fighter, uuid, step.effects);
  });
  return { ...step, strikes, effects: [...step.effects, ...refunds] };
}

/** As `playStep`, for a step on a card that may be a round's. */
export function changeStep(
  card: ExchangeModel,
  play: Play,
  referee: Referee,
  user: User,
  acting?: string[],
): Omit<Decision, "summary"> {
  const replay = replayer?.(card, play.strikes, user);
  if (!replay) return withRefunds(card, playStep(play, referee, acting), referee);
  const { strikes, effects, details, marks } = replay;
  const { reads = [], writes = [], ...step } = playStep({ strikes, fighters: {} }, referee, acting);
  const whole = { ...step, effects, details, reads: [...reads, ...marks], writes: [...writes, ...marks] };
  return withRefunds(card, whole, referee);
}

export const markOnCard = (cardId: string | null, key: string): string => markOf(`ChatMessage.${cardId}`, key);

/**
 * The step of a play. `referee` knows the fighters as they were before it. Each strike rests on its last change, and
 * what the `acting` fighters do rests on the round that they do it in.
 */
export function playStep(play: Play, referee: Referee, acting: string[] = []): Omit<Decision, "summary"> {
  const { exchangeId: card } = referee;
  // A move is paid for while any of its strikes stands, so the overrides on them rest on each other.
  const uses = acting.length ? [] : Object.values(play.strikes).flatMap(({ move }) => move?.use ?? []);
  const marks = [...Object.keys(play.strikes), ...uses].map((id) => markOnCard(card, id));
  const sides = Object.values(play.strikes).flatMap(({ attacker, target }) => [attacker, target]);
  return {
    card,
    strikes: play.strikes,
    effects: playEffects(play, referee),
    reads: [...marks, ...roundMarks(acting)],
    writes: marks,
    actors: sides.map(({ uuid }) => uuid),
    isPublic: sides.some(({ hidden }) => !hidden),
  };
}

/** The attackers and the targets of some strikes, as their card names them. */
export function sideWords(strikes: Strikes): Record<Role, string> {
  return tabulate(ROLES, (role) => listWords(new Set(Object.values(strikes).map((strike) => strike[role].name))));
}

/** Tells modules of each strike that a step resolved. */
export function announceStrikes({ card: id, strikes = {} }: StoredStep): void {
  const card = game.messages.get(id ?? "");
  for (const strike of structuredClone(Object.values(strikes).filter(wasJustResolved))) {
    if (card) Hooks.callAll("clanCrowe.strike", strike, outcomeOf(strike), card);
  }
}
