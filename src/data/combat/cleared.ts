// Fighters whose tokens have been deleted. Foundry keeps nothing of them, so the steps that record it do.
import { findDocument } from "../../host/system";
import type { Namesake } from "../../rules/battle/numbering";
import { placeOf } from "../../rules/history/sketch";
import { storedHistory, type StoredStep } from "../history/journal";
import type { FighterAtEnd } from "../message/battle-end";

export const CLEARING = "clearToken";

export interface Cleared {
  /** The id of the Combat. */
  battle: string;
  /** The uuid of the token. */
  token: string;
  /** As they were when it was deleted. */
  fighter: FighterAtEnd;
  namesake?: Namesake;
  /** How many they began with, and whether they led their side. */
  troop?: number;
  isLeader?: boolean;
  /** The battle had ended by then. */
  isAfterEnd?: boolean;
}

export type ClearingStep = StoredStep & { details: Cleared };

/** The deletions that have not been undone, oldest first. */
export const clearingSteps = (): ClearingStep[] =>
  storedHistory().standing.filter((step): step is ClearingStep => step.kind === CLEARING && !!step.details);

/** Those whose tokens were deleted while this battle was being fought. */
export const clearedFrom = ({ id }: Combat): Cleared[] =>
  clearingSteps().flatMap(({ details }) => (details.battle === id && !details.isAfterEnd ? details : []));

/** The last deletion of each of those who are not back. `listed` are the uuids of the actors who are in the battle now. */
export function goneFrom(battle: Combat, listed: string[]): Cleared[] {
  const latest = new Map(clearedFrom(battle).map((one) => [one.fighter.uuid, one]));
  return [...latest.values()].filter(({ fighter }) => !listed.includes(fighter.uuid));
}

const copies = new WeakMap<StoredStep, TokenDocument>();

/** A copy in memory of the actor that went with its unlinked token. It has the same uuid, and cannot be written to. */
export function remainsOf(uuid: string | null | undefined): Actor | null {
  const step = findDocument(uuid) ? null : clearingSteps().findLast(({ details }) => details.fighter.uuid === uuid);
  const parent = step && findDocument(placeOf(step.details.token).parent);
  if (!step || !(parent instanceof Scene)) return null;
  if (!copies.has(step)) {
    const data = step.effects.find((effect) => effect.uuid === step.details.token)?.from as TokenDocument.CreateData;
    copies.set(step, new CONFIG.Token.documentClass(structuredClone(data), { parent }));
  }
  return copies.get(step)?.actor ?? null;
}

/** Whether a step has taken this Item. The copy of a deleted token, like one that is brought back, still has it. */
export const wasTaken = ({ uuid }: Item): boolean =>
  storedHistory().standing.some(({ effects }) => effects.some((one) => one.kind === "deleted" && one.uuid === uuid));

/** An Item that was left on a deleted token. */
export function findLeftItem(uuid: string): Item | null {
  const { parent, id } = placeOf(uuid);
  const item = remainsOf(parent)?.items.get(id);
  return item && !wasTaken(item) ? item : null;
}
