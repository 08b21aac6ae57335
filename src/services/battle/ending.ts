// The end of a battle in one press: its summary, then care, thrown weapons and the break.
import { clearedFrom, goneFrom } from "../../data/combat/cleared";
import { WAITING_PATH, waitingMarkOf } from "../../data/combat/flags";
import { fightersIn, fightOf } from "../../data/combat/running-combats";
import { storedHistory, type StoredStep } from "../../data/history/journal";
import type { FighterAtEnd, OutcomeAtEnd } from "../../data/message/battle-end";
import { cardIdFor } from "../../host/commands/stored-requests";
import { t } from "../../host/i18n";
import { requireGM } from "../../host/refusal";
import { findActor, SYSTEM_ID } from "../../host/system";
import { standingSides } from "../../rules/battle/declaration";
import { fateShown } from "../../rules/battle/orders";
import { isOut, stateOf } from "../../rules/exchange/fighter";
import { weaponEffects } from "../../rules/exchange/landing";
import { effectOn, markOf } from "../../rules/history/effects";
import { closeLostStrikes } from "../exchange/strike-steps";
import { cardOfStep } from "../history/cards";
import { defineStep, stepWords } from "../history/steps";
import { fightEndEffects, isInAnotherBattle } from "./breaks";
import { careFor } from "./pauses";
import { battleAt, requireBattle, rosterOf, type Enlisted } from "./roster";

/** A fighter as an ending lists them. */
export const listedAtEnd = ({ fighter, side }: Enlisted, isTended: boolean): FighterAtEnd => ({
  ...fighter.appearance,
  side,
  fell: isOut(fighter),
  fate: fateShown(fighter) ?? "",
  troop: fighter.health.troop,
  fallen: fighter.health.fallen,
  state: stateOf(fighter) ?? "",
  isTended: isTended && stateOf(fighter) !== "killed",
});

/** Those who were out of the fight when their tokens were deleted. Whoever still stood has left the battle. */
export function clearedFallen(battle: Combat, roster: Enlisted[]): FighterAtEnd[] {
  const listed = roster.map(({ actor }) => actor.uuid ?? "");
  return goneFrom(battle, listed).flatMap(({ fighter }) => (fighter.fell ? fighter : []));
}

/** Those who hold the field look after their own, and a player's character is looked after whoever won. */
export function fightersAtEnd(battle: Combat, roster: Enlisted[]): FighterAtEnd[] {
  const standing = standingSides(roster);
  const listed = roster.map((one) =>
    listedAtEnd(
      one,
      (standing.includes(one.side) || one.fighter.isPlayers) && !isInAnotherBattle(one.actor, battle.id),
    ),
  );
  return [...listed, ...clearedFallen(battle, roster)];
}

export const outcomeAtEnd = (battle: Combat): OutcomeAtEnd => ({
  battle: battle.id ?? "",
  rounds: Math.max(0, battle.round - 1),
  fighters: fightersAtEnd(battle, rosterOf(battle)),
});

const endingStepOf = (battleId: string): StoredStep | undefined =>
  storedHistory().standing.findLast(({ effects }) =>
    effects.some(({ kind, uuid }) => kind === "deleted" && uuid === `Combat.${battleId}`),
  );

const requestEnd = defineStep<string>("endBattle", {
  subject: (id) => `${id} end`,
  decide(battleId, { id }) {
    if (endingStepOf(battleId)) return null;
    const battle = battleAt(battleId);
    const outcome = outcomeAtEnd(battle);
    const tended = outcome.fighters.flatMap(({ uuid, isTended }) => (isTended ? (findActor(uuid) ?? []) : []));
    const thrown = tended.flatMap(({ items }) => items.filter(({ system }) => !!system.asWeapon?.thrown));
    // An encounter's tokens may have been placed, and their battle then started by hand.
    const placed = battle.combatants.contents.flatMap(({ token }) => (token && waitingMarkOf(token) ? token : []));
    const encounter = battle.getFlag(SYSTEM_ID, "encounter") ?? placed.map(waitingMarkOf)[0]?.encounter ?? "";
    const system = { ...outcome, encounter };
    const actors = [...fightersIn(battle), ...tended.map(({ uuid }) => uuid ?? "")];
    return {
      summary: stepWords("endBattle"),
      actors,
      reads: clearedFrom(battle).map(({ token }) => markOf(token)),
      effects: [
        ...fightEndEffects(fightOf(battle), actors, id, (actor) => (tended.includes(actor) ? careFor(actor, id) : {})),
        ...thrown.flatMap(({ uuid }) => weaponEffects(uuid, 0, true)),
        ...placed.map(({ uuid }) => effectOn("field", uuid, WAITING_PATH, null)),
        effectOn("deleted", battle.uuid, ""),
      ],
      cards: [{ _id: cardIdFor(id), type: "battleEnd", speaker: { alias: t("Battle.title") }, system }],
    };
  },
  onDone: closeLostStrikes,
});

/** GM only. Ends a battle, whoever still stands. Gives the card with its summary. */
export async function endBattle(battle: Combat): Promise<ChatMessage> {
  requireGM();
  const id = requireBattle(battle).id ?? "";
  await requestEnd(id);
  return cardOfStep(endingStepOf(id));
}
