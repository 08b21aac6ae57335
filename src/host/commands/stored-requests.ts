// A request to the acting GM is kept in a flag on its asker's User. Foundry lets no other player write there, so that
// vouches for who asked, and it outlasts an absent GM and a cleared chat log.
import { requireOneOf } from "../../rules/errors";
import { removal, type Audience } from "../generation";
import { DICE, physicalDiceUpdate, type Die } from "../physical-dice";
import { SYSTEM_ID } from "../system";

/** The dice that a user is asked for: one roll of physical dice, or all their rolls in a round. */
export interface DiceCall {
  userId: string;
  /** Who rolls what, in words, and how many rolls with those same words come before it in the step. */
  label: string;
  earlier: number;
  die: Die;
  count: number;
  /** For a round: each roll in words. They share the dice equally, and a user with no physical dice only presses. */
  rolls?: string[];
}

export interface StoredRequest {
  id: string;
  /** The name of the command. */
  action: string;
  /** Names what is being changed, as its asker saw it, so that a second click can be recognised. */
  subject: string;
  payload: unknown;
  /** Higher than that of every request that its asker knew to be waiting. */
  order: number;
  /** Whom the asker's roll mode lets see its dice. Left out, everybody. */
  audience?: Audience;
  /** The physical dice that the acting GM has asked for, in order to decide it. */
  calls?: DiceCall[];
  /** The system asked for it to put the world in order, so it goes before the rest. */
  isUrgent?: boolean;
  /** With no GM online its asker carried it out: the step that they made, and whether they wrote all of it. */
  step?: string;
  isWritten?: boolean;
}

export type WaitingRequest = StoredRequest & { user: User };

const PATH = `flags.${SYSTEM_ID}.requests`;

/** The requests that have no answer yet, by id and oldest first. Every client keeps this list. */
export const waiting = new Map<string, WaitingRequest>();

let lastOrder = 0;

export function newRequest(action: string, subject: string, payload: unknown): StoredRequest {
  lastOrder = Math.max(lastOrder, ...[...waiting.values()].map(({ order }) => order)) + 1;
  return { id: foundry.utils.randomID(), action, subject, payload, order: lastOrder };
}

/** It is stored as JSON, because Foundry would expand the dots in an object's keys. */
export function storeRequest(request: StoredRequest, user: User = game.user): Promise<unknown> {
  const changes: object = { [`${PATH}.${request.id}`]: JSON.stringify({ ...request, user: undefined }) };
  return user.update({ ...changes, ...(user.isSelf && physicalDiceUpdate()) });
}

/** `problem` is why it was refused or failed, or "". It travels in the options of the update. */
export function removeRequest({ id, user }: WaitingRequest, problem: string): Promise<unknown> {
  const options: object = { clanCrowe: { problem } };
  return user.update(removal(PATH, id), options);
}

const checkedAudience = ({ whisper, blind }: Audience): Audience => ({ whisper: whisper.map(String), blind: !!blind });

const checkedCall = ({ userId, label, earlier, die, count, rolls }: DiceCall): DiceCall => ({
  userId: String(userId),
  label: String(label),
  earlier: Number(earlier),
  die: requireOneOf("die", die, DICE),
  count: Number(count),
  ...(rolls && { rolls: rolls.map(String) }),
});

/** A player can write anything in their own flags, so what cannot be read as a request is passed over. */
export function requestsOf(user: User): WaitingRequest[] {
  return Object.entries(user.getFlag(SYSTEM_ID, "requests") ?? {}).flatMap(([id, json]) => {
    try {
      const { action, subject, order, isUrgent, audience, calls, ...rest } = JSON.parse(json);
      const checked = {
        action: String(action),
        subject: String(subject),
        order: Number(order) || 0,
        audience: audience && checkedAudience(audience),
        calls: calls?.map(checkedCall),
      };
      return /^[a-z\d]{16}$/i.test(id) ? { ...rest, ...checked, isUrgent: !!isUrgent && user.isGM, id, user } : [];
    } catch {
      return [];
    }
  });
}

/** The id of the card that a request posts. */
export const cardIdFor = (requestId: string): string => [...requestId].reverse().join("");
