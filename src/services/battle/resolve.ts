// Resolve: one command plays the declared round, writes its wounds and begins the next.
import { clockOf, DECLARED_PATH, roundIn } from "../../data/combat/flags";
import { playedRounds, type RoundRecord } from "../../data/message/round-record";
import { currentFights, newRoundMarks } from "../../data/combat/running-combats";
import type { StepCard } from "../../data/history/journal";
import type { RoundData } from "../../data/message/round";
import type { Asker } from "../../host/commands/command";
import { keptWhileWaiting } from "../../host/commands/dice-calls";
import { isWaiting, untilAnswered } from "../../host/commands/requests";
import { cardIdFor } from "../../host/commands/stored-requests";
import { selectedAudience, type Audience } from "../../host/generation";
import { t } from "../../host/i18n";
import { refuse, requireGM } from "../../host/refusal";
import { SYSTEM_ID } from "../../host/system";
import { ordersOf, withOrders } from "../../rules/battle/declaration";
import { withoutImpossible } from "../../rules/battle/legality";
import { CardField } from "../../rules/battle/resolve";
import { letRunnersGo } from "../../rules/battle/round";
import { rollsOfRound } from "../../rules/battle/round-rolls";
import { endingFor } from "../../rules/battle/time";
import { effectOn, markOf } from "../../rules/history/effects";
import type { UndoRequest } from "../../rules/history/undo";
import { withHarmSettled } from "../conditions/harm";
import { announceStrikes, deleteCardOf, playStep, postEarly } from "../exchange/card";
import { closeLostStrikes } from "../exchange/strike-steps";
import { cardOfStep } from "../history/cards";
import { defineStep, stepWords, type Decision } from "../history/steps";
import { stepBehind, undoStep, undoSteps } from "../history/undo";
import { ambushMark } from "./ambush";
import { notesIn, notesMark } from "./notes";
import { openerOf } from "./openers";
import {
  bandIn,
  battleAt,
  headsListed,
  requireBattle,
  requireFewEnough,
  rosterOf,
  withTraitsFor,
  type Enlisted,
} from "./roster";
import { callingForDice, roundSubject, stopWaiting, throwRound } from "./round-dice";
import { declaredEffects, fateEffects, testNerve, withLogged } from "./round-end";
import { roundReferee } from "./round-referee";
import { nextRoundEffects, playedAlready, trackerEffect } from "./rounds";

interface RoundRequest {
  battle: string;
  round: number;
  /** The GM's roll mode, which decides who sees the NPCs' dice. */
  audience: Audience;
}

/** The roster with only what is possible. Its orders are those of the press of Resolve, however long dice are awaited. */
function fixedRoster(battle: Combat, { id }: Asker): Enlisted[] {
  const roster = rosterOf(battle);
  const fixed = keptWhileWaiting(id, "orders", () => new Map(roster.map((one) => [one.id, ordersOf(one)])));
  return withoutImpossible(
    roster.map((one) => {
      const slots = fixed.get(one.id) ?? [];
      return withOrders({ ...one, fighter: withTraitsFor(one.fighter, one.actor, slots) }, slots);
    }),
  );
}

const othersIn = (roster: Enlisted[]): Partial<RoundData["others"][number]>[] =>
  roster.flatMap((one) => {
    const { id, fighter } = one;
    if (!ordersOf(one).some((declaration) => declaration?.action === "other")) return [];
    return { ...fighter.appearance, ...(fighter.isPlayers ? { note: notesIn(ordersOf(one)) } : { combatant: id }) };
  });

async function decideRound(
  { battle: battleId, round: number, audience }: RoundRequest,
  asker: Asker,
): Promise<Decision | null> {
  const battle = battleAt(battleId);
  requireFewEnough(headsListed(battle));
  // Another GM's press may have called for the dice already, and the round may have moved on while they were awaited.
  const isSecond = (callingForDice(battle)?.id ?? asker.id) !== asker.id;
  if (isSecond || roundIn(battle) !== number || playedAlready(battle)) return deleteCardOf(asker).then(() => null);
  const data = { _id: cardIdFor(asker.id), type: "round" as const, speaker: { alias: t("Battle.title") } };
  const card = await postEarly({ ...data, system: { round: { battle: battleId, number } } } as StepCard, asker);
  const roster = fixedRoster(battle, asker);
  const dice = throwRound(rollsOfRound(roster), roster, asker);
  const referee = roundReferee(card, roster, { dice, audience, gm: asker.user });
  const field = new CardField(roster, referee).fight();
  const blows = playStep(field.play, referee);
  // The GM has pressed Resolve for all that is on a round's card, so nothing there waits for them.
  const end = withHarmSettled(nextRoundEffects(battle, number + 1, asker.id, field.play.fighters), false);
  // A fighter goes by the name that the battle gave them.
  const harms = end.harms.map((line) => ({ ...line, ...referee.fighter(line.uuid)?.appearance }));
  for (const entrant of field.entrants) entrant.fighter = withLogged(entrant.fighter, end.effects);
  letRunnersGo(field.entrants, field);
  const { tested, declared } = testNerve(battle, field.entrants, number + 1);

  const fights = currentFights();
  const isElsewhere = ({ fighter }: Enlisted): boolean =>
    !endingFor(battleId, fights.around(fighter.appearance.uuid), fighter.health).endurance;
  const openers = roster.map((one) => openerOf(one, isElsewhere(one)));
  const opening = { openers, audience, isAgain: number < clockOf(battle).round };
  const details: RoundRecord = { deeds: field.deeds, opening, dice, tested };
  return {
    ...blows,
    summary: stepWords("resolveRound", { round: number }),
    effects: [
      ...blows.effects,
      ...end.effects,
      ...roster.map(({ combatant }) => effectOn("kept", combatant.uuid, DECLARED_PATH)),
      ...declaredEffects(battle, declared),
      ...fateEffects(battle, field.entrants, field.deeds),
      trackerEffect(battle, number + 1),
    ],
    reads: [...(blows.reads ?? []), markOf(battle.uuid ?? "", `flags.${SYSTEM_ID}.battle`), ambushMark(battle)],
    writes: [...(blows.writes ?? []), ...newRoundMarks(battle), notesMark(card.id)],
    actors: roster.map(({ actor }) => actor.uuid ?? ""),
    cards: [
      {
        ...data,
        system: { round: { battle: battleId, number, band: bandIn(roster), others: othersIn(roster), harms } },
      } as StepCard,
    ],
    details,
    isPublic: true,
  };
}

const requestResolve = defineStep<Combat, RoundRequest>("resolveRound", {
  subject: roundSubject,
  prepare: (battle) => ({ battle: battle.id ?? "", round: roundIn(battle), audience: selectedAudience() }),
  decide: decideRound,
  onDone(step) {
    announceStrikes(step);
    closeLostStrikes();
  },
  onRefused: (_payload, asker) => deleteCardOf(asker),
});

/** The undo that playing this round again starts with, or null if it has not been played. New orders are kept. */
export function replayOf(battle: Combat): Required<Pick<UndoRequest, "steps" | "sparing">> | null {
  const played = playedAlready(battle);
  return played && !isWaiting(roundSubject(battle)) ? { steps: [played.id], sparing: ["kept"] } : null;
}

/**
 * GM only. Plays the declared round, writes its wounds and begins the next. Gives the round's card. If the players'
 * dice have been called for already, it waits for them no longer.
 */
export async function resolveRound(battle: Combat): Promise<ChatMessage> {
  requireGM();
  const round = roundIn(requireBattle(battle));
  const [subject, replay] = [roundSubject(battle), replayOf(battle)];
  if (replay) await undoSteps(replay);
  if (callingForDice(battle)) await stopWaiting(battle);
  else if (roundIn(battle) === round) await requestResolve(battle);
  await untilAnswered(subject);
  const played = playedRounds(battle.id).find(({ number }) => number === round) ?? refuse("roundOver", { round });
  return cardOfStep(played.step);
}

/** GM only. Takes back a round of a battle, and all that rests on it. */
export async function undoRound(card: ChatMessage): Promise<void> {
  requireGM();
  await undoStep(stepBehind(card, "round", "notARound").id);
}
