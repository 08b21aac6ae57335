// One Undo takes a whole declared round back.
import { clockOf, declaredOn } from "../../data/combat/flags";
import type { Declared } from "../../data/combat/flags";
import type { RoundModel } from "../../data/message/round";
import { actorsInPlay } from "../../host/actors-in-play";
import type { Write } from "../../host/commands/command";
import { defineCommand } from "../../host/commands/requests";
import { t } from "../../host/i18n";
import { refuse, refuseIf, requireGM } from "../../host/refusal";
import { findActor } from "../../host/system";
import { STANCES } from "../../rules/exchange/attack";
import { takeStep } from "../../rules/exchange/exchange";
import { tabulate } from "../../rules/numbers";
import { undoneEvents } from "../conditions/harm";
import { committed, followUpWrites, isCommittedOn } from "../exchange/card";
import { refereeOf } from "../exchange/fighters";
import { safeTogether, statusWrites, woundIcons } from "../health/statuses";
import { declaredWrites, nextRevision } from "./declarations";
import { baseActorsFirst } from "./pauses";
import { listedIn } from "./roster";
import { findRound, roundEventId, roundOn } from "./round-cards";
import { clockWrite } from "./rounds";

/** Why this round cannot be undone, or null. */
export function whyCannotUndo(played: RoundModel): string | null {
  const battle = game.combats.get(played.round.battle);
  if (!battle) return t("Refusal.battleOver");
  const isLatest = findRound(battle.id) === played && battle.round <= played.round.number + 1;
  return isLatest ? null : t("Refusal.notLatestRound");
}

const UNUSED = { defended: false, defenses: [], guard: false };

/** Gives back the stances, what had been used up in the round, and all that its end counted or harmed. */
function actorWrites(played: RoundModel, battle: Combat): Write[] {
  const eventId = roundEventId(played);
  const before = new Map(played.round.before.map((one) => [findActor(one.uuid), one]));
  // Whoever has joined since had no part in the round, and keeps their stances.
  const fought = new Set(played.round.declarations.map(({ combatant }) => combatant));
  const fighters = listedIn(battle).flatMap(({ id, actor }) => (fought.has(id) ? [actor] : []));
  const concerned = new Set([...fighters, ...before.keys()]);
  const actors = [...new Set([...actorsInPlay(), ...concerned])].filter((actor) => !!actor);
  return baseActorsFirst(actors, (actor) => {
    const { stances = [], round = UNUSED } = before.get(actor) ?? {};
    const log = undoneEvents(
      actor,
      Object.keys(actor.system.log).filter((key) => key.startsWith(eventId)),
    );
    const now = actor.system.round;
    const isChanged = now.defended !== round.defended || now.guard !== round.guard;
    const system = {
      ...(!foundry.utils.isEmpty(log) && { log }),
      ...(concerned.has(actor) && isChanged && { round }),
    };
    const wanted = concerned.has(actor) ? tabulate(STANCES, (stance) => stances.some((one) => one === stance)) : {};
    const updates: Write[] = foundry.utils.isEmpty(system) ? [] : [() => actor.update({ system })];
    return safeTogether(actor, [
      ...updates,
      ...statusWrites(actor, { ...wanted, ...(!updates.length && woundIcons(actor)) }),
    ]);
  });
}

function declarationWrites({ round }: RoundModel, battle: Combat): Write[] {
  const changes = round.declarations.flatMap(({ combatant: id, ...then }): [string, Declared][] => {
    const combatant = battle.combatants.get(id);
    if (!combatant) return [];
    const now = declaredOn(combatant);
    const isSame = now.json === then.json && now.round === then.round;
    return isSame ? [] : [[id, { ...then, revision: nextRevision(combatant) }]];
  });
  return declaredWrites(battle, changes);
}

const roundAt = (card: string): RoundModel => roundOn(game.messages.get(card)) ?? refuse("notARound");

const requestUndo = defineCommand<string, string>("undoRound", {
  subject: (card) => `${card} undo`,
  prepare: (card) => card,
  authorise: (_card, user) => requireGM(user),
  commit(card, asker) {
    const played = roundAt(card);
    if (played.round.isUndone) return [];
    refuseIf(whyCannotUndo(played));
    const { strikes, step, parent } = played;
    const cancel = { ids: Object.keys(strikes), name: "cancelled" as const, details: null, player: asker.user };
    const play = takeStep(strikes, cancel, refereeOf(card));
    const system = { ...committed(play, asker, step.count), round: { isUndone: true } };
    return [() => parent.update({ system })];
  },
  isCommitted: isCommittedOn,
  followUp(card, { id }) {
    const played = roundAt(card);
    const { battle: battleId, number } = played.round;
    const battle = game.combats.get(battleId);
    const wounds = followUpWrites(card);
    if (wounds.length || !battle) return wounds;
    return [
      ...actorWrites(played, battle),
      ...declarationWrites(played, battle),
      ...(clockOf(battle).step === id ? [] : [clockWrite(battle, { round: number, step: id })]),
      ...(battle.round > number ? [() => battle.update({ round: number })] : []),
    ];
  },
});

/** GM only. Takes back the latest round of a battle: its wounds, thrown weapons, stances, Will and count. */
export async function undoRound(card: ChatMessage): Promise<void> {
  requireGM();
  if (!roundAt(card?.id ?? "").round.isUndone) await requestUndo(card.id ?? "");
}
