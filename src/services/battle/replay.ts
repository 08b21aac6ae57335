// A change to a blow of the latest round is one step with all that follows from it: later blows, harm, flight and nerve.
import { declaredOn } from "../../data/combat/declared";
import type { Declared } from "../../data/combat/flags";
import { stepOfCard, type StoredStep } from "../../data/history/journal";
import type { ExchangeModel } from "../../data/message/exchange";
import type { HarmLine } from "../../data/message/harm";
import { RoundModel } from "../../data/message/round";
import { recordOf, type RoundRecord } from "../../data/message/round-record";
import { findActor } from "../../host/system";
import { withRaisesKept } from "../../rules/battle/deeds";
import { changedStrikes, replayRound, withReplayedEvents } from "../../rules/battle/replay";
import { letRunnersGo } from "../../rules/battle/round";
import { pauseEvents } from "../../rules/battle/time";
import { eventEffects, eventPath } from "../../rules/conditions/log";
import { withLog, type Fighter } from "../../rules/exchange/fighter";
import { fighterEffects, withThrowCounted } from "../../rules/exchange/landing";
import { strikeKey } from "../../rules/exchange/referee";
import type { Strikes } from "../../rules/exchange/strike";
import { woundStateOf } from "../../rules/exchange/transitions";
import type { Effect } from "../../rules/history/effects";
import { withHarmSettled, type Harmed } from "../conditions/harm";
import { markOnCard, setReplayer, type Replay } from "../exchange/card";
import { refereeOf } from "../exchange/fighters";
import { declaredIn, reopenedFrom, type Reopened } from "./openers";
import { battleAt } from "./roster";
import { declaredEffects, fateEffects, testNerve, withLogged } from "./round-end";
import { roundReferee } from "./round-referee";

/** The card's strikes, in which a wound that has been undone on its victim's sheet counts as undone. */
function strikesAsBorne({ parent, currentStrikes }: RoundModel): Strikes {
  const referee = refereeOf(parent.id);
  const borne = Object.entries(currentStrikes).map(([id, strike]) => {
    const key = strikeKey(parent.id, id);
    const isUndone = [strike.attacker, strike.target].some(({ uuid }) => referee.fighter(uuid)?.log[key]?.undone);
    return [id, isUndone ? { ...strike, wound: woundStateOf({ strike, key, referee }) } : strike];
  });
  return Object.fromEntries(borne);
}

/** The round's end for one fighter. Harm that was done the first time stays as it was, and modules hear only of new harm. */
function endAgain(
  fighter: Fighter,
  { now, opener }: Reopened,
  key: string,
  isAgain: boolean,
  told: HarmLine[],
): Harmed {
  const { uuid } = opener.who;
  const effects = opener.isElsewhere ? [] : eventEffects(uuid, fighter, pauseEvents(fighter, "round", key, isAgain));
  const each = effects.map((effect): Harmed => {
    const line = told.find((one) => one.uuid === uuid && eventPath(one.key) === effect.path);
    const { amount, undone } = (line && now.log[line.key]) ?? {};
    if (line) return { effects: [{ ...effect, to: { ...Object(effect.to), amount, undone } }], harms: [line] };
    const settled = withHarmSettled([effect], false);
    return { ...settled, harms: settled.harms.map((one) => ({ ...one, ...opener.who })) };
  });
  return { effects: each.flatMap((one) => one.effects), harms: each.flatMap((one) => one.harms) };
}

/** Whoever broke, and now has no cause to, goes back to what they had declared in the round. */
function steadied(battle: Combat, round: StoredStep, ids: string[]): [string, Declared][] {
  return ids.flatMap((id): [string, Declared][] => {
    const combatant = battle.combatants.get(id);
    if (!combatant || !declaredOn(combatant).isBroken) return [];
    return [[id, { ...declaredIn(round, id), revision: declaredOn(combatant).revision + 1 }]];
  });
}

function replay(card: ExchangeModel, changes: Strikes, gm: User): Replay | null {
  if (!(card instanceof RoundModel) || !card.replays) return null;
  const cardId = card.parent.id ?? "";
  const [battle, round, record] = [battleAt(card.round.battle), stepOfCard(cardId)!, recordOf(cardId)];
  const { openers, audience, isAgain } = record.opening!;
  const entrants = reopenedFrom(battle, { step: round, number: card.round.number }, openers);
  if (!entrants) return null;

  const dice = { ...record.dice };
  const stored = strikesAsBorne(card);
  const referee = roundReferee(card.parent, entrants, { dice, audience, gm: game.users.get(round.userId) ?? gm });
  const field = replayRound(entrants, referee, { ...stored, ...changes }, Object.keys(changes));
  const [endKey, told] = [`round-${round.id}`, record.harms ?? card.round.harms];
  const harms = field.entrants.flatMap((entrant, index) => {
    const end = endAgain(entrant.fighter, entrants[index]!, endKey, isAgain, told);
    entrant.fighter = withLogged(entrant.fighter, end.effects);
    return end.harms;
  });
  letRunnersGo(field.entrants, field);
  const strikes = changedStrikes(stored, field.play.strikes);

  const effectsOn = ({ now, opener: { who, firstEvent } }: Reopened, index: number): Effect[] => {
    const log = withReplayedEvents(now.log, field.entrants[index]!.fighter.log, {
      first: firstEvent,
      isOwn: (key) => key.startsWith(`${cardId}-`) || key.startsWith(endKey),
      isUndoneByHand: (key) =>
        !key.startsWith(endKey) || told.some((line) => line.uuid === who.uuid && line.key === key),
    });
    const own = Object.entries(strikes).filter(([, { attacker }]) => attacker.uuid === who.uuid);
    const after = own.reduce(
      (one, [id, strike]) => withThrowCounted(one, { before: stored[id] ?? null, after: strike }),
      withLog(now, log),
    );
    // The copy of someone whose token has been deleted cannot be written to.
    return findActor(who.uuid) ? fighterEffects(who.uuid, now, after) : [];
  };
  const { tested: earlier = [] } = record;
  const { tested, declared } = testNerve(battle, field.entrants, card.round.number + 1, earlier);
  const orders = new Map([
    ...declared,
    ...steadied(
      battle,
      round,
      earlier.filter((id) => !tested.includes(id)),
    ),
  ]);
  const details: RoundRecord = { deeds: withRaisesKept(field.deeds, record.deeds), harms, dice, tested };
  return {
    strikes,
    details,
    marks: [markOnCard(cardId, "replay")],
    effects: [
      ...entrants.flatMap(effectsOn),
      ...fateEffects(battle, field.entrants, field.deeds, record.deeds),
      ...declaredEffects(battle, orders),
    ],
  };
}

export const replayChangedRounds = (): void => setReplayer(replay);
