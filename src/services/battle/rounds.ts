// A round ends once, by the tracker or by the GM's button, and only for those in its fight.
import { CLOCK_PATH, clockOf, isBattle, roundIn, type Clock } from "../../data/combat/flags";
import { playedRounds } from "../../data/message/round-record";
import { actedMark, currentFights, fightersIn, fightOf, newRoundMarks } from "../../data/combat/running-combats";
import { storedHistory, type StoredStep } from "../../data/history/journal";
import { setting } from "../../data/settings";
import { t } from "../../host/i18n";
import { attempt, notify, requireGM } from "../../host/refusal";
import { ordersOf, strikesBlow } from "../../rules/battle/declaration";
import { withoutImpossible } from "../../rules/battle/legality";
import { endingFor, type Being, type Ending } from "../../rules/battle/time";
import { effectOn, type Effect } from "../../rules/history/effects";
import { WORLD } from "../../rules/history/sketch";
import { withHarmCard } from "../conditions/harm";
import { closeLostStrikes } from "../exchange/strike-steps";
import { defineStep, stepWords } from "../history/steps";
import { isBeingWritten } from "../history/world";
import { endFight } from "./breaks";
import { outcomeAtEnd } from "./ending";
import { EVERYTHING, NOTHING, roundEndEffects } from "./pauses";
import { rosterOf } from "./roster";

/** The step that played the round that the tracker shows, if the tracker has been turned back to one. */
export const playedAlready = (battle: Combat): StoredStep | undefined =>
  playedRounds(battle.id).find(({ number }) => number === roundIn(battle))?.step;

/** How many declared blows would never fall if the round ended without Resolve. */
export function unstruckBlows(combat: Combat): number {
  const roster = isBattle(combat) && combat.started && !playedAlready(combat) ? rosterOf(combat) : [];
  return withoutImpossible(roster)
    .flatMap(ordersOf)
    .filter((declaration) => declaration && strikesBlow(declaration)).length;
}

/**
 * The end of this combat's round, as its tracker goes to `round`. If the tracker has been there before, the round has been counted, and only what was done in it since ends. `fighters` are as in `roundEndEffects`.
 */
export function nextRoundEffects(
  combat: Combat,
  round: number,
  id: string,
  fighters?: Record<string, Being>,
): Effect[] {
  const fights = currentFights();
  const counted = clockOf(combat).round;
  const endingOf = ({ uuid, system }: Actor): Ending => {
    const ending = endingFor(combat.id ?? "", fights.around(uuid ?? ""), system.health);
    return { ...ending, isAgain: round <= counted };
  };
  const clock: Clock = { round: Math.max(round, counted), step: id };
  return [...roundEndEffects(id, endingOf, fighters), effectOn("field", combat.uuid, CLOCK_PATH, clock)];
}

export const trackerEffect = (combat: Combat, round: number): Effect => effectOn("field", combat.uuid, "round", round);

/** Whether the round that the tracker shows has yet to end: it never has, or someone has acted in it since. */
function isRoundOpen(combat: Combat): boolean {
  if (combat.round >= clockOf(combat).round) return true;
  const { standing } = storedHistory();
  const since = standing.slice(standing.findIndex(({ id }) => id === clockOf(combat).step) + 1);
  return since.some(({ reads }) => reads?.includes(actedMark(combat)));
}

interface TrackerRound {
  combat: string;
  from: number;
  /** Where someone has moved the tracker by hand. Left out, the step moves it on. */
  to?: number;
  /** The step that had last ended one of its rounds. */
  seen: string;
}

const requestTrackerRound = defineStep<TrackerRound>("nextRound", {
  subject: ({ combat, from }) => `${combat} ${from}`,
  authorise({ combat, to }, user) {
    // A player who ends the last turn starts the tracker's next round.
    const combatants = game.combats.get(combat)?.combatants;
    if (!to || (combatants && !combatants.some((one) => one.testUserPermission(user, "OWNER")))) requireGM(user);
  },
  decide({ combat: combatId, from, to, seen }, { id, user }) {
    const combat = game.combats.get(combatId);
    if (!combat || (!to && combat.round !== from)) return null;
    const round = to ? Math.min(to, user.isGM ? Infinity : combat.round) : from + 1;
    const clock = clockOf(combat);
    if (to && round <= clock.round && clock.step !== seen) return null;
    const tracker = { ...trackerEffect(combat, round), from: Number(from), isByHand: !!to };
    const summary = stepWords("nextRound", { round });
    return {
      summary,
      ...withHarmCard([...nextRoundEffects(combat, round, id), tracker]),
      writes: newRoundMarks(combat),
      isPublic: true,
    };
  },
  onDone: closeLostStrikes,
});

const roundOf = (combat: Combat): TrackerRound => ({
  combat: combat.id ?? "",
  from: combat.round,
  seen: clockOf(combat).step,
});

/** With no tracker, a setting holds the step that began the round. */
const requestUntrackedRound = defineStep<void, { seen: string; scene: string }>("newRound", {
  subject: () => `round ${setting("lastRound")}`,
  prepare: () => ({ seen: setting("lastRound"), scene: game.scenes.current?.id ?? "" }),
  decide({ seen, scene }, { id }) {
    if (seen !== setting("lastRound")) return null;
    const fights = currentFights();
    const tokens = game.scenes.get(scene)?.tokens;
    // Those in a combat elsewhere keep its time, unless they have come to the GM's scene since.
    const isHere = (actor: Actor): boolean =>
      actor.token
        ? actor.token.parent?.id === scene
        : !!tokens?.some((token) => token.actorLink && token.actorId === actor.id);
    const effects = roundEndEffects(id, (actor) =>
      !fights.listing(actor.uuid ?? "").length || isHere(actor) ? EVERYTHING : NOTHING,
    );
    return {
      summary: stepWords("newRound"),
      ...withHarmCard([...effects, effectOn("field", WORLD, "lastRound", id)]),
      isPublic: true,
    };
  },
  onDone: closeLostStrikes,
});

/** GM only. Ends the round, and moves the tracker on if a combat has begun there. */
export async function newRound(): Promise<void> {
  requireGM();
  const { combat } = game;
  if (!combat?.started) return void (await requestUntrackedRound());
  const [round, blows] = [combat.round, unstruckBlows(combat)];
  await requestTrackerRound(roundOf(combat));
  if (blows) notify(t("Tracker.skipped", { round }), "warning");
}

/** A `pre` hook runs only in the tab that makes the change, so noting it there keeps other tabs from asking too. */
export function followTracker(): void {
  const due = new WeakMap<Combat | Combatant, () => Promise<unknown>>();
  const askIfDue = (document: Combat | Combatant): void => {
    const request = due.get(document);
    if (due.delete(document) && request) void attempt(request);
  };
  Hooks.on("preUpdateCombat", (combat, { round: to }) => {
    if (!combat.started || !to || to <= combat.round || isBeingWritten(combat.uuid)) return;
    const round = { ...roundOf(combat), to };
    if (to > clockOf(combat).round || isRoundOpen(combat)) due.set(combat, () => requestTrackerRound(round));
  });
  Hooks.on("updateCombat", (combat, changes) => void ("round" in changes && askIfDue(combat)));
  Hooks.on("preDeleteCombat", (combat) => {
    if (!combat.started || isBeingWritten(combat.uuid)) return;
    const ending = isBattle(combat) ? outcomeAtEnd(combat) : undefined;
    const end = { fight: fightOf(combat), fighters: fightersIn(combat), ending };
    due.set(combat, () => endFight(end));
  });
  Hooks.on("preDeleteCombatant", (combatant) => {
    const { parent: battle, actor, uuid, tokenId, token } = combatant;
    // One that goes with its token is left to the step that records that.
    if (tokenId && !token) return;
    const isLastEntry = battle?.combatants.contents.every((other) => other === combatant || other.actor !== actor);
    if (!game.user.isGM || !isBattle(battle) || !actor || !isLastEntry || isBeingWritten(uuid)) return;
    due.set(combatant, () => endFight({ fight: fightOf(battle), fighters: [actor.uuid ?? ""] }));
  });
  for (const hook of ["deleteCombat", "deleteCombatant"] as const) Hooks.on(hook, askIfDue);
}
