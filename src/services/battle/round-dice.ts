// The dice of a declared round. They are all thrown before any blow is worked out. With a setting, the request first
// waits for each player to press for theirs, or to type physical ones.
import { roundIn } from "../../data/combat/flags";
import { setting } from "../../data/settings";
import type { Asker } from "../../host/commands/command";
import { DiceAwaited, giveFaces, openCalls } from "../../host/commands/dice-calls";
import { waiting, type DiceCall, type WaitingRequest } from "../../host/commands/stored-requests";
import { t } from "../../host/i18n";
import { requireGM } from "../../host/refusal";
import type { RoundRoll } from "../../rules/battle/round-rolls";
import { FUDGE_DICE } from "../../rules/rolls/rolls";
import { throwUnasked } from "../rolls/dice";
import { answerTo } from "../rolls/step-dice";
import type { Enlisted } from "./roster";
import { playerOf } from "./round-referee";

/** Nobody would type more. The computer throws the rest. */
const MOST_ROLLS_CALLED = 12;

export const roundSubject = (battle: Combat): string => `round ${battle.id} ${roundIn(battle)}`;

/** The press of Resolve that has called for the players' dice in this battle's round, if there is one. */
export const callingForDice = (battle: Combat): WaitingRequest | undefined =>
  [...waiting.values()].find(({ subject, calls, user }) => calls && user.isGM && subject === roundSubject(battle));

/** GM only. Leaves to the computer the dice of whoever has not thrown yet. */
export async function stopWaiting(battle: Combat): Promise<void> {
  requireGM();
  const request = callingForDice(battle);
  await Promise.all((request ? openCalls(request) : []).map((call) => giveFaces(call, [])));
}

function rollWords({ roller, purpose, against }: RoundRoll): string {
  const words = { name: roller.fighter.appearance.name, against: against?.fighter.appearance.name ?? "" };
  return t(`Throw.${purpose === "defense" && !against ? "guard" : purpose}`, words);
}

/** The rolls that a player may be asked for. One against a hidden foe would tell of a blow that may never be struck. */
function tellable(due: RoundRoll[]): RoundRoll[] {
  const seenBlows = due.filter(({ purpose, roller }) => purpose === "blow" && !roller.fighter.appearance.hidden);
  return due.filter(({ purpose, roller, against }, index) => {
    if (purpose !== "defense") return true;
    if (against) return !against.fighter.appearance.hidden;
    const earlier = due
      .slice(0, index)
      .filter((one) => one.roller === roller && one.purpose === purpose && !one.against);
    return earlier.length < seenBlows.filter((blow) => blow.against?.id === roller.declaration?.target).length;
  });
}

/** Of too many rolls, a troop's are the first to be left to the computer, and then defenses. */
const lateness = ({ roller, purpose }: RoundRoll): number =>
  roller.fighter.health.troop > 1 ? 2 : Number(purpose === "defense");

/** One call for each player who is here, with the rolls of each fighter together. */
function roundCalls(due: RoundRoll[], roster: Enlisted[]): DiceCall[] {
  const players = new Map(roster.map(({ id, actor }) => [id, playerOf(actor)]));
  return [...Map.groupBy(tellable(due), ({ roller }) => players.get(roller.id))].flatMap(([player, theirs]) => {
    const called = theirs.sort((a, b) => lateness(a) - lateness(b)).slice(0, MOST_ROLLS_CALLED);
    const rolls = [...Map.groupBy(called, ({ roller }) => roller.id).values()].flat().map(rollWords);
    const call = { label: t("Throw.title"), earlier: 0, die: "f", count: FUDGE_DICE * rolls.length, rolls } as const;
    return player?.active ? { ...call, userId: player.id ?? "" } : [];
  });
}

/** What each user typed, roll by roll. Dice are called for once, so nothing that changes meanwhile makes anyone wait again. */
function typedRolls(
  due: RoundRoll[],
  roster: Enlisted[],
  asker: Asker,
): { user: User; words: string; faces: number[] }[] {
  const request = waiting.get(asker.id);
  if (!request?.calls) {
    const calls = request && setting("playersThrow") ? roundCalls(due, roster) : [];
    if (calls.length) throw new DiceAwaited(calls);
    return [];
  }
  if (openCalls(request).length) throw new DiceAwaited(request.calls);
  return request.calls.flatMap((call) => {
    const [user, typed] = [game.users.get(call.userId), answerTo(asker, call)];
    if (!user || !typed) return [];
    return (call.rolls ?? []).map((words, index) => ({
      user,
      words,
      faces: typed.slice(FUDGE_DICE * index, FUDGE_DICE * (index + 1)),
    }));
  });
}

/** The faces of each roll, by its key. It throws `DiceAwaited` until the players have answered. */
export function throwRound(due: RoundRoll[], roster: Enlisted[], asker: Asker): Record<string, number[]> {
  const typed = typedRolls(due, roster, asker);
  const actors = new Map(roster.map(({ id, actor }) => [id, actor]));
  // A roll is found by its words, since the keys shift if someone leaves the battle while dice are awaited.
  const takeTyped = (roll: RoundRoll): number[] | undefined => {
    const isFor = ({ user, words }: (typeof typed)[number]): boolean =>
      words === rollWords(roll) && !!actors.get(roll.roller.id)?.testUserPermission(user, "OWNER");
    const index = typed.findIndex(isFor);
    return index < 0 ? undefined : typed.splice(index, 1)[0]!.faces;
  };
  return Object.fromEntries(due.map((roll) => [roll.key, takeTyped(roll) ?? throwUnasked().faces]));
}
