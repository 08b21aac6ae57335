// What the steps on a round's card remember besides its strikes: its deeds, and all that playing it again takes.
import type { Ambush } from "../../rules/battle/ambush";
import type { BattleSide, Declaration } from "../../rules/battle/declaration";
import type { Deed } from "../../rules/battle/deeds";
import type { Stance } from "../../rules/exchange/attack";
import type { Appearance, Fate } from "../../rules/exchange/fighter";
import { storedHistory, type StoredStep } from "../history/journal";
import type { HarmLine } from "./harm";
import type { Audience } from "../../host/generation";

/** A fighter as the round began, less what their sheet still tells. Whatever was false or empty is left out. */
export interface Opener {
  /** Of the Combatant. */
  id: string;
  side: BattleSide;
  who: Appearance;
  /** The order that the next event of their log had. */
  firstEvent: number;
  /** The declarations that were possible. An NPC's is only `true`, since the step keeps it sealed already. */
  slots: (Partial<Declaration> | true | null)[];
  /** The id of each weapon that was in hand or on the ground, with how many were thrown. */
  weapons: [id: string, equipped: boolean, thrown: number][];
  stances?: Stance[];
  readied?: string[];
  keptParry?: boolean;
  fate?: Fate;
  isMarkedDead?: boolean;
  /** The round's end did not count for them, since another fight keeps their time. */
  isElsewhere?: boolean;
}

export interface RoundRecord {
  deeds: Deed[];
  /** Once a replay has changed them. Until then they are on the card. */
  harms?: HarmLine[];
  /** An ambush's card has this, and none of what follows. */
  ambush?: Ambush & { battle: string };
  opening?: { openers: Opener[]; audience: Audience; isAgain: boolean };
  /** The faces of each roll, by its key. */
  dice?: Record<string, number[]>;
  /** The ids of the Combatants whose nerve was tested. How that went is sealed with their declarations. */
  tested?: string[];
}

export function recordOf(cardId: string | null | undefined): RoundRecord {
  const steps = storedHistory().standing.filter(({ card, details }) => details && card === cardId);
  return Object.assign({ deeds: [] }, ...steps.map(({ details }) => details));
}

/** The rounds of a battle that Resolve has played and that stand, the latest last. */
export const playedRounds = (battleId: string | null): { step: StoredStep; number: number }[] =>
  storedHistory().standing.flatMap((step) => {
    const round = step.kind === "resolveRound" && Object(step.cards?.[0]?.system).round;
    return round && round.battle === battleId ? { step, number: Number(round.number) } : [];
  });

/** Whether this is the card of the latest round of a battle that has not ended. */
export const isLatestRound = (battleId: string, cardId: string | null): boolean =>
  game.combats.has(battleId) && playedRounds(battleId).at(-1)?.step.card === cardId;

export const ambushStepOf = ({ id }: Combat): (StoredStep & { details: RoundRecord }) | undefined =>
  storedHistory().standing.findLast(
    (step): step is StoredStep & { details: RoundRecord } => Object(step.details).ambush?.battle === id,
  );

/** The ambush with which this battle began, or null. */
export const ambushOf = (battle: Combat): Ambush | null => ambushStepOf(battle)?.details.ambush ?? null;
