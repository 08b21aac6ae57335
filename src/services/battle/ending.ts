// The end of a battle in one press: its summary, then care, thrown weapons and the break.
import { BattleEndModel } from "../../data/message/battle-end";
import type { FighterAtEnd } from "../../data/message/battle-end";
import type { Write } from "../../host/commands/command";
import { defineCommand } from "../../host/commands/requests";
import { t } from "../../host/i18n";
import { refuse, requireGM } from "../../host/refusal";
import { findActor } from "../../host/system";
import { standingSides } from "../../rules/battle/declaration";
import { isOut, stateOf } from "../../rules/exchange/fighter";
import { isKeptByGM } from "../exchange/card";
import { eventWrite } from "../health/events";
import { safeTogether } from "../health/statuses";
import { fightEndWrites } from "./breaks";
import { endingCardId, fightersIn, fightOf } from "./running-combats";
import { battleAt, requireBattle, rosterOf } from "./roster";
import type { Enlisted } from "./roster";

/** Those who hold the field look after their own, and a player's character is looked after whoever won. */
export function fightersAtEnd(roster: Enlisted[]): FighterAtEnd[] {
  const standing = standingSides(roster);
  return roster.map(({ fighter, side }) => ({
    ...fighter.appearance,
    side,
    fell: isOut(fighter),
    state: stateOf(fighter) ?? "",
    isTended: stateOf(fighter) !== "killed" && (standing.includes(side) || fighter.isPlayers),
  }));
}

function endingOf(battleId: string): BattleEndModel | null {
  const card = game.messages.get(endingCardId(battleId));
  return card?.system instanceof BattleEndModel && isKeptByGM(card) ? card.system : null;
}

function tendingWrites(actor: Actor, eventId: string): Write[] {
  const { health, log } = actor.system;
  const care = health.wounds.scratch && !log[eventId] ? [eventWrite(actor, eventId, { kind: "care" })] : [];
  const thrown = actor.items
    .filter(({ system }) => !!system.asWeapon?.thrown)
    .map(({ id }) => ({ _id: id, system: { thrown: 0, equipped: true } }));
  const recovery = thrown.length ? [() => actor.updateEmbeddedDocuments("Item", thrown)] : [];
  return safeTogether(actor, [...care, ...recovery]);
}

const requestEnd = defineCommand<string, string>("endBattle", {
  subject: (id) => `${id} end`,
  prepare: (id) => id,
  authorise: (_id, user) => requireGM(user),
  commit(id) {
    const battle = battleAt(id);
    const system = { rounds: Math.max(0, battle.round - 1), fighters: fightersAtEnd(rosterOf(battle)) };
    const card = { _id: endingCardId(id), type: "battleEnd" as const, speaker: { alias: t("Battle.title") }, system };
    return [() => ChatMessage.create(card, { keepId: true })];
  },
  isCommitted: (id) => !!endingOf(id),
  followUp(id) {
    const battle = game.combats.get(id);
    if (!battle) return [];
    const tended = endingOf(id)?.fighters.filter(({ isTended }) => isTended) ?? [];
    const tending = tended
      .flatMap(({ uuid }) => findActor(uuid) ?? [])
      .flatMap((one) => tendingWrites(one, `care-${id}`));
    const writes = tending.length ? tending : fightEndWrites(fightOf(battle), fightersIn(battle));
    return writes.length ? writes : [() => battle.delete()];
  },
});

/** GM only. Ends a battle, whoever still stands. Gives the card with its summary. */
export async function endBattle(battle: Combat): Promise<ChatMessage> {
  requireGM();
  const id = requireBattle(battle).id ?? "";
  await requestEnd(id);
  return endingOf(id)?.parent ?? refuse("noCard");
}
