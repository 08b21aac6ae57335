// Deleting a token deletes its Combatant and, if it is unlinked, its actor. A step records them, so that the battle
// remembers the fallen, and an undo that needs them brings them back.
import { CLEARING, clearingSteps, wasTaken, type Cleared, type ClearingStep } from "../../data/combat/cleared";
import { figureIn, isBattle } from "../../data/combat/flags";
import { fightOf } from "../../data/combat/running-combats";
import { storedHistory } from "../../data/history/journal";
import type { FighterAtEnd } from "../../data/message/battle-end";
import { isWaiting } from "../../host/commands/requests";
import { t } from "../../host/i18n";
import { attempt } from "../../host/refusal";
import { findActor, findDocument } from "../../host/system";
import { effectOn, markOf, marksWritten, type Effect } from "../../rules/history/effects";
import { History } from "../../rules/history/steps";
import { planUndo } from "../../rules/history/undo";
import { valueAt } from "../../rules/plain-data";
import { defineStep, stepWords } from "../history/steps";
import { holderUuid, isBeingWritten, liveWorld } from "../history/world";
import { fightEndEffects } from "./breaks";
import { listedAtEnd } from "./ending";
import { partOfRoster, listedIn, namesakeOf } from "./roster";

interface Clearing {
  cleared: Cleared;
  /** The uuid and the data of each document that goes, in the order in which they would be made again. */
  documents: [uuid: string, data: unknown][];
}

const dataOf = (document: { uuid: string | null } | null): Clearing["documents"] =>
  document?.uuid ? [[document.uuid, structuredClone(liveWorld(document.uuid))]] : [];

const documentsOf = (token: TokenDocument): Clearing["documents"] => [
  ...dataOf(token),
  ...dataOf(token.actorLink ? null : token.actor),
];

function clearingInBattle(token: TokenDocument): Clearing | null {
  const combatants = game.combats.filter(isBattle).flatMap((battle) => battle.combatants.contents);
  const own = combatants.filter((one) => one.token === token && figureIn(one));
  const battle = own.at(-1)?.parent;
  const [enlisted] = battle ? partOfRoster(battle, ({ actor }) => actor === token.actor) : [];
  if (!battle || !enlisted) return null;
  const { fighter } = enlisted;
  const cleared = {
    battle: battle.id ?? "",
    token: token.uuid ?? "",
    fighter: listedAtEnd(enlisted, fighter.isPlayers && token.actorLink),
    namesake: namesakeOf(enlisted),
    troop: fighter.health.troop,
    isLeader: fighter.isLeader,
  };
  return { cleared, documents: [...documentsOf(token), ...own.flatMap(dataOf)] };
}

/** A foe's token is needed after the battle too: for the spoils, and if the ending is undone. */
function clearingAfterEnd(token: TokenDocument): Clearing | null {
  const isIt = ({ tokenId }: Combatant.Source): boolean => tokenId === token.id;
  const endings = token.actor?.hasPlayerOwner
    ? []
    : storedHistory().standing.filter(({ kind }) => kind === "endBattle");
  for (const { effects, cards } of endings.reverse()) {
    const battle = effects.at(-1)?.from as Combat.Source;
    const fighters = valueAt(cards?.[0], "system.fighters") as FighterAtEnd[];
    const hasFought = battle.combatants.some(isIt) || clearingOf(token.uuid)?.details.battle === battle._id;
    const fighter = hasFought && fighters.find(({ uuid }) => uuid === token.actor?.uuid);
    if (!fighter) continue;
    const cleared = { battle: battle._id ?? "", token: token.uuid ?? "", fighter, isAfterEnd: true };
    return { cleared, documents: documentsOf(token) };
  }
  return null;
}

/** The deletion rests on the last round that a fighter still stood in, and on all that was done to a foe. */
function marksOf({ battle, fighter: { uuid, fell } }: Cleared): string[] {
  const history = storedHistory();
  const effects = findActor(uuid)?.hasPlayerOwner ? [] : history.standing.flatMap((step) => step.effects);
  const done = effects.flatMap((one) => (holderUuid(one.uuid) === uuid ? marksWritten(one, history.firstUuid) : []));
  return [...new Set([markOf(`Combat.${battle}`), ...(fell ? [] : [markOf(`Combat.${battle}`, uuid)]), ...done])];
}

/** An actor that outlives its token has left the battle, which is its break. */
function leavingEffects({ battle: battleId, fighter: { uuid } }: Cleared, key: string): Effect[] {
  const battle = game.combats.get(battleId);
  const fightsOn = battle && listedIn(battle).some(({ actor, combatant }) => actor.uuid === uuid && combatant.token);
  return battle && !fightsOn ? fightEndEffects(fightOf(battle), [uuid], key) : [];
}

const tokenSubject = (token: string | null): string => `token ${token}`;

const requestTokenClearing = defineStep<Clearing>("clearToken", {
  subject: ({ cleared }) => tokenSubject(cleared.token),
  decide({ cleared, documents }, { id }) {
    const deletions = documents.map(([uuid, from]) => ({ ...effectOn("deleted", uuid, ""), from, isByHand: true }));
    return {
      summary: stepWords(CLEARING, { name: cleared.fighter.name }),
      details: cleared,
      actors: [cleared.fighter.uuid],
      reads: marksOf(cleared),
      effects: [...leavingEffects(cleared, id), ...deletions.reverse()],
    };
  },
});

const clearingOf = (token: string | null): ClearingStep | undefined =>
  clearingSteps().findLast(({ details }) => details.token === token);

/** Foundry's own undo has brought the token back. Only its deletion is taken back, so spoils stay with their takers. */
const requestReturn = defineStep<string>("returnToken", {
  subject: (uuid) => `${tokenSubject(uuid)} returns`,
  decide(uuid) {
    const [step, token] = [clearingOf(uuid), findDocument(uuid)];
    if (!step || !(token instanceof TokenDocument)) return null;
    // With its battle over there is no Combat to return to, so the step stands for an undo that brings the battle back.
    const steps = step.details.isAfterEnd || game.combats.has(step.details.battle) ? [step.id] : [];
    const { takesBack, effects } = planUndo(new History([step]), { steps }, liveWorld);
    const taken = token.actorLink ? [] : (token.actor?.items.filter(wasTaken) ?? []);
    const removals = taken.map((item) => effectOn("final", item.uuid, ""));
    if (!steps.length && !removals.length) return null;
    return { kind: "undo", summary: t("History.undo"), takesBack, effects: [...effects, ...removals] };
  },
});

/** The tab that deletes a token makes the request, which holds all that is needed, and can wait for any GM's tab. */
export function followTokenDeletions(): void {
  const due = new WeakMap<TokenDocument, Clearing>();
  Hooks.on("preDeleteToken", (token) => {
    const isByGM = game.user.isGM && !isBeingWritten(token.uuid);
    const clearing = isByGM && (clearingInBattle(token) ?? clearingAfterEnd(token));
    if (clearing) due.set(token, clearing);
  });
  Hooks.on("deleteToken", (token) => {
    const clearing = due.get(token);
    if (clearing) void attempt(() => requestTokenClearing(clearing));
  });
  const returning = new Set<string | null>();
  Hooks.on("preCreateToken", ({ uuid }) => {
    if (game.user.isGM && (clearingOf(uuid) || isWaiting(tokenSubject(uuid)))) returning.add(uuid);
  });
  Hooks.on("createToken", ({ uuid }) => {
    if (returning.delete(uuid)) void attempt(() => requestReturn(uuid ?? ""));
  });
}
