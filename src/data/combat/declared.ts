// How a declaration is stored on its Combatant. Every client receives that, so an NPC's is sealed.
import { isEqual } from "../../host/generation";
import { CLEAR_MARK, isSealed, open, roomFor, roomHolding, seal } from "../../host/secrets";
import { SYSTEM_ID } from "../../host/system";
import { carriedOver, DEFEND, wholeDeclaration, type Declaration } from "../../rules/battle/declaration";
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
  isUsual: number,
  atAlly: number | null,
  choices: Partial<Declaration> | null,
];

function secretOf(id: string | null, declared: Declared): SecretDeclared {
  const { round, revision, isUsual, atAlly } = declared;
  const declaration = declarationIn(declared);
  const isChosen = ([key, value]: [string, unknown]): boolean => !isEqual(value, DEFEND[key as keyof Declaration]);
  const choices = declaration && Object.fromEntries(Object.entries(declaration).filter(isChosen));
  return [id, round, revision, Number(isUsual), atAlly === undefined ? null : Number(atAlly), choices];
}

const declaredFrom = ([, round, revision, isUsual, atAlly, choices]: SecretDeclared): Declared => ({
  json: choices ? JSON.stringify({ ...DEFEND, ...choices }) : "",
  round,
  revision,
  isUsual: !!isUsual,
  atAlly: atAlly === null ? undefined : !!atAlly,
});

/** It holds a move with two options, or a note of 120 characters. Anything longer lengthens every NPC's alike. */
const LEAST_ROOM = 224;
const BLANK: Declared = { json: "", round: 0, revision: 0, isUsual: false, atAlly: false, secret: "" };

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
  const { json, round, revision, isUsual, atAlly } = secretIn(stored, id) ?? stored;
  return {
    json: typeof json === "string" && !isSecretText(json) ? json : "",
    round: wholeNumber(round),
    revision: wholeNumber(revision),
    isUsual: !!isUsual,
    atAlly,
  };
}

const storedOn = (combatant: Combatant): Partial<Declared> => Object(combatant.getFlag(SYSTEM_ID, "declared"));

export const declaredOn = (combatant: Combatant): Declared => readDeclared(storedOn(combatant), combatant.id);

/** The declaration that stands in this round. One that cannot be read is none. */
export function declarationIn({ json, round }: Declared, now = round): Declaration | null {
  if (!json) return null;
  try {
    const declaration = wholeDeclaration(JSON.parse(json));
    return round < now ? carriedOver(declaration) : declaration;
  } catch {
    return null;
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
    const declaration = openness === "withoutNote" && declarationIn(declared);
    const json = declaration ? JSON.stringify({ ...declaration, note: "" }) : declared.json;
    const stored = openness === "nothing" ? { ...BLANK, json: secret } : { ...declared, json, secret };
    return { _id: combatant.id, flags: { [SYSTEM_ID]: { declared: stored } } };
  });
}
