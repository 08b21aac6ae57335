// How a declaration is stored on its Combatant. Every client receives that, so an NPC's is sealed.
import { CLEAR_MARK, isSealed, open, roomFor, roomHolding, seal } from "../../host/secrets";
import { SYSTEM_ID } from "../../host/system";
import {
  briefly,
  carriedOver,
  DEFEND,
  wholeDeclaration,
  type Declaration,
  type Slots,
} from "../../rules/battle/declaration";
import { MAX_ACTIONS } from "../../rules/limits";
import { appearanceIn } from "../actor/appearance";
import { setting } from "../settings";
import { figureIn, wholeNumber, type Declared } from "./flags";

/** What the players may read of a declaration. */
export type Openness = "whole" | "withoutNote" | "nothing";

export function opennessOf(combatant: Combatant): Openness {
  if (combatant.actor?.hasPlayerOwner) return "whole";
  const figure = setting("openDeclarations") && figureIn(combatant);
  return figure && !appearanceIn(combatant, figure).hidden ? "withoutNote" : "nothing";
}

/**
 * It names its Combatant, so that a player cannot have one opened by copying it to their own. Every round's step keeps a
 * copy that cannot be compressed, so it is a bare list, and has only what differs from a plain Defend.
 */
type SecretDeclared = [
  id: string | null,
  round: number,
  revision: number,
  origin: number,
  atAlly: number | null,
  choices: StoredSlots | null,
];

const ORIGIN = { hand: 0, usual: 1, broken: 2 };

type StoredSlots = Partial<Declaration> & { further?: (Partial<Declaration> | null)[] };

function storedSlots([first, ...rest]: Slots): StoredSlots | null {
  const further = rest.slice(0, rest.findLastIndex(Boolean) + 1).map((one) => one && briefly(one));
  return first || further.length ? { ...(first && briefly(first)), ...(further.length && { further }) } : null;
}

/** The `json` of a `Declared` that holds these. */
export function slotsAsJson(slots: Slots): string {
  const stored = storedSlots(slots);
  return stored ? JSON.stringify(stored) : "";
}

function secretOf(id: string | null, declared: Declared): SecretDeclared {
  const { round, revision, isUsual, isBroken, atAlly } = declared;
  const origin = isBroken ? ORIGIN.broken : isUsual ? ORIGIN.usual : ORIGIN.hand;
  return [id, round, revision, origin, atAlly === undefined ? null : Number(atAlly), storedSlots(slotsIn(declared))];
}

const declaredFrom = ([, round, revision, origin, atAlly, choices]: SecretDeclared): Declared => ({
  json: choices ? JSON.stringify(choices.further ? choices : { action: DEFEND.action, ...choices }) : "",
  round,
  revision,
  isUsual: origin === ORIGIN.usual,
  isBroken: origin === ORIGIN.broken,
  atAlly: atAlly === null ? undefined : !!atAlly,
});

/** It holds a move with two options, or a note of 120 characters. Anything longer lengthens every NPC's alike. */
const LEAST_ROOM = 224;
const BLANK: Declared = { json: "", round: 0, revision: 0, isUsual: false, isBroken: false, atAlly: false, secret: "" };

const isSecretText = (text: unknown): text is string =>
  isSealed(text) || (typeof text === "string" && text.startsWith(CLEAR_MARK));

const openedRecords = new WeakMap<object, [text: string, secret: SecretDeclared | undefined]>();

function secretIn(stored: Partial<Declared>, id: string | null): Declared | undefined {
  const text = [stored.json, stored.json && stored.secret].find(isSecretText);
  if (!text) return undefined;
  if (openedRecords.get(stored)?.[0] !== text || !openedRecords.get(stored)?.[1])
    openedRecords.set(stored, [text, open(text)]);
  const secret = openedRecords.get(stored)![1];
  // An undo can put back the fields of a declaration from before there were secrets, and leave a later one beside it.
  const declared = Array.isArray(secret) && secret[0] === id ? declaredFrom(secret) : undefined;
  return text === stored.json || declared?.revision === stored.revision ? declared : undefined;
}

/** As much of a stored declaration as this client can read. `id` is its Combatant's. */
export function readDeclared(value: unknown, id: string | null): Declared {
  const stored: Partial<Declared> = Object(value);
  const { json, round, revision, isUsual, isBroken, atAlly } = secretIn(stored, id) ?? stored;
  return {
    json: typeof json === "string" && !isSecretText(json) ? json : "",
    round: wholeNumber(round),
    revision: wholeNumber(revision),
    isUsual: !!isUsual,
    isBroken: !!isBroken,
    atAlly,
  };
}

const storedOn = (combatant: Combatant): Partial<Declared> => Object(combatant.getFlag(SYSTEM_ID, "declared"));

export const declaredOn = (combatant: Combatant): Declared => readDeclared(storedOn(combatant), combatant.id);

/** The declarations that stand in this round. Any that cannot be read are none. */
export function slotsIn({ json, round }: Declared, now = round): Slots {
  if (!json) return [];
  try {
    const { further = [], ...first }: StoredSlots = JSON.parse(json);
    const slots = [first, ...further].slice(0, MAX_ACTIONS).map((one) => (one?.action ? wholeDeclaration(one) : null));
    return round < now ? slots.map((one) => one && carriedOver(one)) : slots;
  } catch {
    return [];
  }
}

/** Whether it is sealed under a key that this client lacks. */
export function isLocked(combatant: Combatant): boolean {
  const stored = storedOn(combatant);
  return [stored.json, stored.secret].some((text) => isSealed(text) && !open(text));
}

/** Whether it is stored for other eyes than may see it now, as after an upgrade or a change of the setting. */
export function isMisfiled(combatant: Combatant): boolean {
  const stored = storedOn(combatant);
  const filedAs = isSecretText(stored.json) ? "nothing" : secretIn(stored, combatant.id) ? "withoutNote" : "whole";
  return !!declaredOn(combatant).json && filedAs !== opennessOf(combatant) && !isLocked(combatant);
}

/** The updates that store these declarations. Their secrets are all of one length. */
export function declaredUpdates(changes: [Combatant, Declared][]): Combatant.UpdateData[] {
  const secrets = changes.map(([{ id }, declared]) => secretOf(id, declared));
  const room = roomHolding(Math.max(...secrets.map(roomFor)), LEAST_ROOM);
  return changes.map(([combatant, declared], index) => {
    const openness = opennessOf(combatant);
    const secret = openness === "whole" ? "" : seal(secrets[index], room);
    const withoutNotes = (): string => slotsAsJson(slotsIn(declared).map((one) => one && { ...one, note: "" }));
    const json = openness === "withoutNote" ? withoutNotes() : declared.json;
    const stored = openness === "nothing" ? { ...BLANK, json: secret } : { isBroken: false, ...declared, json, secret };
    return { _id: combatant.id, flags: { [SYSTEM_ID]: { declared: stored } } };
  });
}
