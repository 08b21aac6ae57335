// A round ends once, by the tracker or by the GM's button, and only for those in its fight.
import { clockOf } from "../../data/combat/flags";
import type { Clock } from "../../data/combat/flags";
import { saveSetting, setting } from "../../data/settings";
import { actorsInPlay } from "../../host/actors-in-play";
import type { Write } from "../../host/commands/command";
import { defineCommand } from "../../host/commands/requests";
import { attempt, requireGM } from "../../host/refusal";
import { SYSTEM_ID } from "../../host/system";
import { endingFor, leadingFight } from "../../rules/battle/time";
import type { Ending } from "../../rules/battle/time";
import type { HarmReport } from "../conditions/harm";
import { endFight } from "./breaks";
import { currentFights, endingCardId } from "./running-combats";
import { EVERYTHING, NOTHING, pauseWrites } from "./pauses";

export const clockWrite =
  (combat: Combat, clock: Clock): Write =>
  () =>
    combat.setFlag(SYSTEM_ID, "clock", clock);

/** What the end of one of this combat's rounds ends for each actor. */
export function roundEndingIn({ id }: Combat): (actor: Actor) => Ending {
  const fights = currentFights();
  return ({ uuid, system }) => endingFor(id ?? "", fights.around(uuid ?? ""), system.health);
}

export const roundEndWrites = (combat: Combat, eventId: string, report?: HarmReport): Write[] =>
  pauseWrites(actorsInPlay(), "round", eventId, roundEndingIn(combat), report);

/** Ends the round before the one that this combat's clock has reached. */
const roundWrites = (combat: Combat | undefined): Write[] =>
  combat ? roundEndWrites(combat, `round-${combat.id}-${clockOf(combat).round}`) : [];

const requestTrackerRound = defineCommand<Combat, { combat: string; round?: number }>("pause", {
  subject: ({ id, round }) => `${id} ${round}`,
  prepare: ({ id, round }) => ({ combat: id ?? "", round }),
  authorise({ combat }, user) {
    // A player who ends the last turn starts the tracker's next round.
    const combatants = game.combats.get(combat)?.combatants;
    if (combatants && !combatants.some((combatant) => combatant.testUserPermission(user, "OWNER"))) requireGM(user);
  },
  commit(payload, { user, id }) {
    const combat = game.combats.get(payload.combat);
    if (!combat) return [];
    const round = Math.min(payload.round ?? combat.round, user.isGM ? Infinity : combat.round);
    return round > clockOf(combat).round ? [clockWrite(combat, { round, step: id })] : [];
  },
  isCommitted: ({ combat }, { id }) => clockOf(game.combats.get(combat)).step === id,
  followUp: ({ combat }) => roundWrites(game.combats.get(combat)),
});

const requestNextRound = defineCommand<Combat, { combat: string; from: number }>("nextRound", {
  subject: ({ id, round }) => `${id} ${round}`,
  prepare: ({ id, round }) => ({ combat: id ?? "", from: round }),
  authorise: (_payload, user) => requireGM(user),
  commit(payload, { id }) {
    const combat = game.combats.get(payload.combat);
    return combat?.round === payload.from ? [clockWrite(combat, { round: payload.from + 1, step: id })] : [];
  },
  isCommitted: ({ combat }, { id }) => clockOf(game.combats.get(combat)).step === id,
  followUp(payload) {
    const combat = game.combats.get(payload.combat);
    return [...roundWrites(combat), ...(combat?.round === payload.from ? [() => combat.nextRound()] : [])];
  },
});

/** With no tracker, a setting holds the request that began the round. */
const requestUntrackedRound = defineCommand<void, { seen: string; scene: string }>("newRound", {
  subject: () => `round ${setting("lastRound")}`,
  prepare: () => ({ seen: setting("lastRound"), scene: game.scenes.current?.id ?? "" }),
  authorise: (_payload, user) => requireGM(user),
  commit: ({ seen }, { id }) => (seen === setting("lastRound") ? [() => saveSetting("lastRound", id)] : []),
  isCommitted: (_payload, { id }) => setting("lastRound") === id,
  followUp({ scene }, { id }) {
    const fights = currentFights();
    const tokens = game.scenes.get(scene)?.tokens;
    // Those in a combat elsewhere keep its time, unless they have come to the GM's scene since.
    const isHere = (actor: Actor): boolean =>
      actor.token
        ? actor.token.parent?.id === scene
        : !!tokens?.some((token) => token.actorLink && token.actorId === actor.id);
    return pauseWrites(actorsInPlay(), "round", id, (actor) =>
      !fights.listing(actor.uuid ?? "").length || isHere(actor) ? EVERYTHING : NOTHING,
    );
  },
});

/** GM only. Ends the round, and moves the tracker on if a combat has begun there. */
export async function newRound(): Promise<void> {
  requireGM();
  await (game.combat?.started ? requestNextRound(game.combat) : requestUntrackedRound());
}

/** Whoever acts while the tracker is turned back is playing the earlier round, which must then end again. */
export function resumeWrites(fighters: string[]): Write[] {
  if (!game.user.isGM) return [];
  const fights = currentFights();
  const ids = new Set(fighters.map((uuid) => leadingFight(fights.listing(uuid))?.id));
  return game.combats
    .filter((combat) => ids.has(combat.id) && combat.round < clockOf(combat).round)
    .map((combat) => clockWrite(combat, { round: combat.round, step: "" }));
}

/** A `pre` hook runs only in the tab that makes the change, so marking it there keeps other tabs from asking too. */
export function followTracker(): void {
  const ours = new WeakSet<Combat>();
  Hooks.on("preUpdateCombat", (combat, { round }) => {
    if (combat.started && round && round > Math.max(combat.round, clockOf(combat).round)) ours.add(combat);
  });
  Hooks.on("updateCombat", (combat, changes) => {
    if ("round" in changes && ours.delete(combat)) void attempt(() => requestTrackerRound(combat));
  });
  Hooks.on("preDeleteCombat", (combat) => {
    // A battle that was ended from its board has had its break.
    if (combat.started && !game.messages.has(endingCardId(combat.id ?? ""))) ours.add(combat);
  });
  Hooks.on("deleteCombat", (combat) => {
    if (ours.delete(combat)) void attempt(() => endFight(combat));
  });
}
