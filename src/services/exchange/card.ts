// An exchange's card as the acting GM keeps it. A step commits with one update of the card, which also lists the
// step's effects, so that whoever acts after a crash can finish writing them to the actors.
import { ExchangeModel } from "../../data/message/exchange";
import { setting } from "../../data/settings";
import type { Asker, Write } from "../../host/commands/command";
import { refuse } from "../../host/refusal";
import { findActor } from "../../host/system";
import type { Effect } from "../../rules/exchange/effects";
import { loseStrikesBack } from "../../rules/exchange/exchange";
import type { Play } from "../../rules/exchange/exchange";
import { outcomeOf } from "../../rules/exchange/outcome";
import type { Referee } from "../../rules/exchange/referee";
import { wasJustResolved } from "../../rules/exchange/strike";
import { damageAfterHooks } from "../health/wounds";
import { effectWrites } from "./effects";
import { refereeOf } from "./fighters";

/** The first data format in which every exchange's card belongs to a GM. */
export const FORMAT_OF_GM_CARDS = 2;

export function findExchange(id: string | null): ExchangeModel | null {
  const system = game.messages.get(id ?? "")?.system;
  return system instanceof ExchangeModel ? system : null;
}

export const exchangeOf = (card: ChatMessage | undefined): ExchangeModel =>
  findExchange(card?.id ?? null) ?? refuse("noCard");

/** Only a message's author and the GMs can write to it. One whose author has been deleted is the GMs' alone. */
export const isKeptByGM = ({ author }: ChatMessage): boolean => !author || author.isGM;

/** A player can write anything on a card of their own, so only an answer that waited through the upgrade may use one. */
export function trustedExchange(id: string): ExchangeModel {
  const exchange = findExchange(id) ?? refuse("noCard");
  return isKeptByGM(exchange.parent) || setting("dataFormat") < FORMAT_OF_GM_CARDS ? exchange : refuse("playersCard");
}

/** The referee of a real step, which lets modules have their say. */
export const refereeWithHooks = (card: ChatMessage): Referee => ({
  ...refereeOf(card.id),
  beforeStrike(answered) {
    const strike = structuredClone(answered);
    return Hooks.call("clanCrowe.preStrike", strike, card) === false ? null : strike;
  },
  beforeWound: (uuid, finalDamage) => damageAfterHooks(findActor(uuid) ?? refuse("noActor"), finalDamage),
});

/** What a card stores of a step. `count` is how many commits it has had before. */
export function committed(
  { strikes, effects }: Play,
  { id }: Pick<Asker, "id">,
  count = 0,
): Pick<ExchangeModel, "strikes" | "step"> {
  const resolved = Object.keys(strikes).filter((key) => wasJustResolved(strikes[key]!));
  return { strikes, step: { id, count: count + 1, effects: JSON.stringify(effects), resolved } };
}

/** The commit of a step, or nothing if it changed no strike. */
export function commitWrites({ parent: card, step }: ExchangeModel, play: Play, asker: Pick<Asker, "id">): Write[] {
  if (!Object.keys(play.strikes).length) return [];
  const system = committed(play, asker, step.count);
  return [() => card.update({ system, ...(!isKeptByGM(card) && { author: game.user.id }) })];
}

export function isCommittedOn(cardId: string, { id }: Asker): boolean {
  const exchange = findExchange(cardId);
  return exchange?.step.id === id && isKeptByGM(exchange.parent);
}

export const effectsOf = ({ step }: ExchangeModel): Effect[] => JSON.parse(step.effects || "[]");

/** What the card's latest step has yet to write to the actors. */
export function followUpWrites(cardId: string): Write[] {
  const exchange = findExchange(cardId);
  return exchange ? effectWrites(effectsOf(exchange), `${cardId}-${exchange.step.count}`) : [];
}

/** Closes each waiting strike back whose attacker is out of the fight. `id` names the pause that does so. */
export function lostStrikeWrites(id: string): Write[] {
  return game.messages.contents.flatMap((card) => {
    const { system } = card;
    if (!(system instanceof ExchangeModel) || !isKeptByGM(card)) return [];
    const isWaiting = Object.values(system.strikes).some(({ after, state }) => after && state === "waiting");
    return isWaiting ? commitWrites(system, loseStrikesBack(system.strikes, refereeOf(card.id)), { id }) : [];
  });
}

/** Tells modules of each strike that the card's latest step resolved. */
export function announceStrikes(cardId: string): void {
  const exchange = findExchange(cardId);
  if (!exchange) return;
  const { strikes } = exchange.toObject();
  for (const id of exchange.step.resolved) {
    Hooks.callAll("clanCrowe.strike", strikes[id]!, outcomeOf(strikes[id]!), exchange.parent);
  }
}
