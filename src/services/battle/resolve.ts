// Resolve: one command plays the declared round, writes its wounds and begins the next.
import { DECLARED_PATH, roundIn } from "../../data/combat/flags";
import { newRoundMarks } from "../../data/combat/running-combats";
import type { StepCard } from "../../data/history/journal";
import type { Asker } from "../../host/commands/command";
import { isWaiting } from "../../host/commands/requests";
import { cardIdFor } from "../../host/commands/stored-requests";
import { gmIds, selectedAudience, type Audience } from "../../host/generation";
import { t } from "../../host/i18n";
import { refuse, requireGM } from "../../host/refusal";
import { SYSTEM_ID } from "../../host/system";
import { withoutImpossible } from "../../rules/battle/declaration";
import { CLAIMS } from "../../rules/battle/orders";
import { resolveDeclared, type RoundReferee } from "../../rules/battle/resolve";
import { effectOn, markOf } from "../../rules/history/effects";
import type { UndoRequest } from "../../rules/history/undo";
import { withHarmSettled } from "../conditions/harm";
import { announceStrikes, deleteCardOf, playStep, postEarly, refereeWithHooks } from "../exchange/card";
import { closeLostStrikes } from "../exchange/strike-steps";
import { cardOfStep } from "../history/cards";
import { defineStep, stepWords, type Decision } from "../history/steps";
import { stepBehind, undoStep, undoSteps } from "../history/undo";
import { throwUnasked } from "../rolls/dice";
import { notesMark } from "./notes";
import { battleAt, claimOn, listedIn, requireBattle, requireFewEnough, rosterOf, type Enlisted } from "./roster";
import { nextRoundEffects, playedAlready, playedRounds, trackerEffect } from "./rounds";

interface RoundRequest {
  battle: string;
  round: number;
  /** The GM's roll mode, which decides who sees the NPCs' dice. */
  audience: Audience;
}

/** The player whose dice these are: one who is here, and whose character it is, before any other. */
function playerOf({ actor }: Enlisted): User | undefined {
  const owners = game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
  const claim = (user: User): number => CLAIMS.length * Number(user.active) + CLAIMS.indexOf(claimOn(actor, user));
  return owners.sort((a, b) => claim(b) - claim(a))[0];
}

function refereeFor(card: ChatMessage, roster: Enlisted[], audience: Audience, gm: User): RoundReferee {
  const players = new Map(roster.map((one) => [one.id, playerOf(one)]));
  const fighters = new Map(roster.map(({ fighter }) => [fighter.appearance.uuid, fighter]));
  // The dice and sums of a hidden foe would tell the players what it is.
  const secret = audience.whisper.length ? audience : { whisper: gmIds(), blind: false };
  return {
    ...refereeWithHooks(card),
    fighter: (uuid) => fighters.get(uuid) ?? null,
    diceFor({ id, fighter }) {
      const player = players.get(id);
      const { faces } = throwUnasked();
      if (player) return { faces, roller: player.id ?? "", whisper: [], blind: false };
      return { faces, roller: gm.id ?? "", ...(fighter.appearance.hidden ? secret : audience) };
    },
  };
}

async function decideRound(
  { battle: battleId, round: number, audience }: RoundRequest,
  asker: Asker,
): Promise<Decision | null> {
  const battle = battleAt(battleId);
  requireFewEnough(listedIn(battle).length);
  if (roundIn(battle) !== number || playedAlready(battle)) return null;
  const data = { _id: cardIdFor(asker.id), type: "round" as const, speaker: { alias: t("Battle.title") } };
  const card = await postEarly({ ...data, system: { round: { battle: battleId, number } } } as StepCard, asker);
  const roster = rosterOf(battle);
  const referee = refereeFor(card, roster, audience, asker.user);
  const play = resolveDeclared(roster, referee);
  const blows = playStep(play, referee);
  // The GM has pressed Resolve for all that is on a round's card, so nothing there waits for them.
  const end = withHarmSettled(nextRoundEffects(battle, number + 1, asker.id, play.fighters), false);
  // A fighter goes by the name that the battle gave them.
  const harms = end.harms.map((line) => ({ ...line, ...referee.fighter(line.uuid)?.appearance }));
  const others = withoutImpossible(roster).flatMap(({ id, fighter, declaration }) => {
    if (declaration?.action !== "other") return [];
    return { ...fighter.appearance, ...(fighter.isPlayers ? { note: declaration.note } : { combatant: id }) };
  });
  const declarations = roster.map(({ combatant }) => effectOn("kept", combatant.uuid, DECLARED_PATH));
  return {
    ...blows,
    summary: stepWords("resolveRound", { round: number }),
    effects: [...blows.effects, ...end.effects, ...declarations, trackerEffect(battle, number + 1)],
    reads: [...(blows.reads ?? []), markOf(battle.uuid ?? "", `flags.${SYSTEM_ID}.battle`)],
    writes: [...(blows.writes ?? []), ...newRoundMarks(battle), notesMark(card.id)],
    actors: roster.map(({ actor }) => actor.uuid ?? ""),
    cards: [{ ...data, system: { round: { battle: battleId, number, others, harms } } } as StepCard],
    isPublic: true,
  };
}

const subjectOf = (battle: Combat): string => `round ${battle.id} ${roundIn(battle)}`;

const requestResolve = defineStep<Combat, RoundRequest>("resolveRound", {
  subject: subjectOf,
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
  return played && !isWaiting(subjectOf(battle)) ? { steps: [played.id], sparing: ["kept"] } : null;
}

/** GM only. Plays the declared round, writes its wounds and begins the next. Gives the round's card. */
export async function resolveRound(battle: Combat): Promise<ChatMessage> {
  requireGM();
  const round = roundIn(requireBattle(battle));
  const replay = replayOf(battle);
  if (replay) await undoSteps(replay);
  if (roundIn(battle) === round) await requestResolve(battle);
  const played = playedRounds(battle.id).find(({ number }) => number === round) ?? refuse("roundOver", { round });
  return cardOfStep(played.step);
}

/** GM only. Takes back a round of a battle, and all that rests on it. */
export async function undoRound(card: ChatMessage): Promise<void> {
  requireGM();
  await undoStep(stepBehind(card, "round", "notARound").id);
}
