// Resolve: one command plays the declared round, writes its wounds and begins the next.
import { clockOf, declaredOn, roundIn } from "../../data/combat/flags";
import type { RoundData, RoundModel } from "../../data/message/round";
import { actorsInPlay } from "../../host/actors-in-play";
import type { Asker, Write } from "../../host/commands/command";
import { cardIdFor } from "../../host/commands/request-model";
import { defineCommand } from "../../host/commands/requests";
import { gmIds, selectedAudience } from "../../host/generation";
import type { Audience } from "../../host/generation";
import { t } from "../../host/i18n";
import { refuse, requireGM } from "../../host/refusal";
import { withoutImpossible } from "../../rules/battle/declaration";
import { resolveDeclared } from "../../rules/battle/resolve";
import type { RoundReferee } from "../../rules/battle/resolve";
import { STANCES } from "../../rules/exchange/attack";
import type { HarmReport } from "../conditions/harm";
import { announceStrikes, committed, followUpWrites, refereeWithHooks } from "../exchange/card";
import { throwUnasked } from "../rolls/dice";
import { battleAt, listedIn, requireBattle, requireFewEnough, rosterOf } from "./roster";
import type { Enlisted } from "./roster";
import { findRound, roundEventId } from "./round-cards";
import { clockWrite, roundEndingIn, roundEndWrites } from "./rounds";

interface Payload {
  battle: string;
  round: number;
  /** The GM's roll mode, which decides who sees the NPCs' dice. */
  audience: Audience;
}

/** The player whose dice these are: one who is here, and whose character it is, before any other. */
function playerOf({ actor }: Enlisted): User | undefined {
  const owners = game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
  const claim = (user: User): number => 2 * Number(user.active) + Number(user.character === actor);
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

/** What the end of this round is about to take from those who keep its time. */
function stancesBefore(battle: Combat): RoundData["before"] {
  const endingOf = roundEndingIn(battle);
  return actorsInPlay().flatMap((actor) => {
    const { round } = actor.system;
    const stances = STANCES.filter((stance) => actor.statuses.has(stance));
    const hasAny = stances.length || round.defended || round.guard;
    return hasAny && endingOf(actor).round ? [{ uuid: actor.uuid ?? "", stances, round }] : [];
  });
}

function decide(card: ChatMessage, { battle: id, audience }: Payload, asker: Asker): ChatMessage.UpdateData {
  const battle = battleAt(id);
  const roster = rosterOf(battle);
  const play = resolveDeclared(roster, refereeFor(card, roster, audience, asker.user));
  const round: Partial<RoundData> = {
    request: asker.id,
    others: withoutImpossible(roster).flatMap(({ fighter, declaration }) =>
      declaration?.action === "other" ? [{ ...fighter.appearance, note: declaration.note }] : [],
    ),
    declarations: roster.map(({ id: combatant, combatant: own }) => ({ combatant, ...declaredOn(own) })),
    before: stancesBefore(battle),
  };
  return { system: { ...committed(play, asker), round } };
}

function playWrites(payload: Payload, asker: Asker): Write[] {
  const { battle, round: number } = payload;
  const data = {
    _id: cardIdFor(asker.id),
    type: "round" as const,
    speaker: { alias: t("Battle.title") },
    system: { round: { battle, number } },
  };
  // It is decided once, so that a write that has to be sent again rolls no new dice.
  let decided: ChatMessage.UpdateData | undefined;
  return [
    async () => findRound(battle, number) ?? ChatMessage.create(data, { keepId: true }),
    () => {
      const card = findRound(battle, number)?.parent ?? refuse("stepBlocked");
      return card.update((decided ??= decide(card, payload, asker)));
    },
  ];
}

/** The wounds go first, and the tracker last, so that a round that was cut off can be told from one that is over. */
function remainingWrites(played: RoundModel): Write[] {
  const { parent: card, round } = played;
  const wounds = followUpWrites(card.id ?? "");
  const battle = game.combats.get(round.battle);
  if (wounds.length || !battle || roundIn(battle) !== round.number) return wounds;
  const next = { round: round.number + 1, step: round.request };
  const { round: counted, step } = clockOf(battle);
  // A fighter goes by the name that the battle gave them.
  const report: HarmReport = (lines) => {
    // Someone may have been given a condition since the first lines were written.
    const untold = lines.filter(({ uuid, key }) => !round.harms.some((one) => one.uuid === uuid && one.key === key));
    if (!untold.length) return [];
    const known = new Map(rosterOf(battle).map(({ fighter: { appearance } }) => [appearance.uuid, appearance]));
    const harms = [...round.harms, ...untold].map((line) => ({ ...line, ...known.get(line.uuid) }));
    return [() => card.update({ system: { round: { harms } } })];
  };
  const writes = [
    ...roundEndWrites(battle, roundEventId(played), report),
    ...(counted === next.round && step === next.step ? [] : [clockWrite(battle, next)]),
  ];
  return writes.length ? writes : [() => battle.nextRound()];
}

const requestResolve = defineCommand<Combat, Payload>("resolveRound", {
  subject: (battle) => `round ${battle.id} ${roundIn(battle)}`,
  prepare: (battle) => ({ battle: battle.id ?? "", round: roundIn(battle), audience: selectedAudience() }),
  authorise: (_payload, user) => requireGM(user),
  commit(payload, asker) {
    const battle = battleAt(payload.battle);
    requireFewEnough(listedIn(battle).length);
    return roundIn(battle) === payload.round ? playWrites(payload, asker) : [];
  },
  isCommitted: ({ battle, round }) => !!findRound(battle, round)?.isPlayed,
  followUp({ battle, round }, { id }) {
    const played = findRound(battle, round);
    const combat = game.combats.get(battle);
    const isDue = played?.round.request === id || (combat && roundIn(combat) === round);
    return played && isDue ? remainingWrites(played) : [];
  },
  onDone({ battle, round }, { id }) {
    const played = findRound(battle, round);
    if (played?.step.id === id) announceStrikes(played.parent.id ?? "");
  },
  cleanUp({ battle, round }) {
    const posted = findRound(battle, round);
    return posted && !posted.isPlayed ? [() => posted.parent.delete()] : [];
  },
});

/** GM only. Plays the declared round, writes its wounds and begins the next. Gives the round's card. */
export async function resolveRound(battle: Combat): Promise<ChatMessage> {
  requireGM();
  const round = roundIn(requireBattle(battle));
  await requestResolve(battle);
  return findRound(battle.id, round)?.parent ?? refuse("roundOver", { round });
}
