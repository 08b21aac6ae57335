// What a battle's last round leaves for this one: who traded blows, and who wound up a move.
import { roundIn } from "../../data/combat/flags";
import { playedRounds, recordOf } from "../../data/message/round-record";
import { actedMark } from "../../data/combat/running-combats";
import { storedHistory, strikesOnCard } from "../../data/history/journal";
import { kindRules } from "../../rules/exchange/attack";
import type { StrikeData } from "../../rules/exchange/strike";

/** Each is by the uuid of an actor. */
export interface LastRound {
  /** The uuids of those with whom they traded melee blows. */
  met: Map<string, Set<string>>;
  readied: Map<string, string[]>;
  /** The uuids of those at whom they wound up a move. */
  readiedAt: Map<string, string[]>;
}

const isMeleeBlow = ({ state, delivery, kind }: StrikeData): boolean =>
  state === "resolved" && delivery === "melee" && !kindRules(kind).isContest;

export function lastRoundOf(battle: Combat): LastRound {
  const round = roundIn(battle) - 1;
  const card = playedRounds(battle.id).find(({ number }) => number === round)?.step.card;
  const mark = actedMark({ uuid: battle.uuid, round });
  const exchanges = storedHistory().standing.filter(({ kind, reads }) => kind === "attack" && reads?.includes(mark));
  const cards = [card, ...exchanges.map((step) => step.card)].flatMap((id) => id ?? []);
  const met = new Map<string, Set<string>>();
  const meet = (one: string, other: string): unknown => met.set(one, (met.get(one) ?? new Set<string>()).add(other));
  for (const { attacker, target } of cards.flatMap((id) => Object.values(strikesOnCard(id, {}))).filter(isMeleeBlow)) {
    meet(attacker.uuid, target.uuid);
    meet(target.uuid, attacker.uuid);
  }
  const readied = new Map<string, string[]>();
  const readiedAt = new Map<string, string[]>();
  for (const { who, move, targets = [] } of card ? recordOf(card).deeds : []) {
    if (!move) continue;
    readied.set(who.uuid, [...(readied.get(who.uuid) ?? []), move.id]);
    readiedAt.set(who.uuid, [...(readiedAt.get(who.uuid) ?? []), ...targets.map(({ uuid }) => uuid)]);
  }
  return { met, readied, readiedAt };
}
