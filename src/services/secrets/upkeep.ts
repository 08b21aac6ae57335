// Seals what was stored in the clear once a key is ready, and unseals everything when the GM turns sealing off.
import { saveSetting, setting } from "../../data/settings";
import type { Write } from "../../host/commands/command";
import { addChore } from "../../host/commands/queue";
import { requireGM } from "../../host/refusal";
import { CLEAR_MARK, isSealing, keyring, onKeysChange, SEALED_MARK, sealedAnew } from "../../host/secrets";
import { everyPlace, placesInPacks, placesInPlay, type SecretPlace } from "./places";

/** The word in the secrets that are not stored as they should be. There is none while sealing waits for a key. */
const wrongWord = (): string | null =>
  isSealing() ? CLEAR_MARK.replace(/\W/g, "") : setting("sealsSecrets") ? null : SEALED_MARK;

function needsRewriting(data: unknown): boolean {
  const word = wrongWord();
  return !!word && JSON.stringify(data ?? null).includes(word);
}

/** A step and the document that it wrote get the same new text, or undoing the step would take that for an edit. */
const newTexts = new Map<string, string>();

/** The data with each of its secrets as it should be stored, also inside a text that is itself JSON. */
function rewritten(data: unknown): unknown {
  return JSON.parse(JSON.stringify(data), (_key, value: unknown) => {
    if (typeof value !== "string" || !needsRewriting(value)) return value;
    if (value.startsWith(CLEAR_MARK) || value.startsWith(SEALED_MARK)) {
      if (!newTexts.has(value)) newTexts.set(value, sealedAnew(value));
      return newTexts.get(value);
    }
    try {
      return JSON.stringify(rewritten(Object(JSON.parse(value))));
    } catch {
      // A user's own words may have the mark in them.
      return value;
    }
  });
}

const rewrites = (places: SecretPlace[]): Write[] =>
  places.flatMap(({ stored, save }) => {
    const wanted = needsRewriting(stored) ? rewritten(stored) : stored;
    return wanted === stored || JSON.stringify(wanted) === JSON.stringify(stored) ? [] : [() => save(wanted)];
  });

const rewriteSoon = (): void => addChore("secrets", () => (wrongWord() ? rewrites(everyPlace()) : []));

/** GM only. Turns sealing on or off. The acting GM's tab then rewrites the world, and this one its compendiums. */
export async function setSealing(isOn: boolean): Promise<void> {
  requireGM();
  await saveSetting("sealsSecrets", isOn);
  await Promise.all(rewrites(await placesInPacks()).map((write) => write()));
}

/** The id of the key of each sealed secret in this data. No secret is opened. */
const keyIdsIn = (data: unknown): string[] =>
  [...JSON.stringify(data ?? null).matchAll(new RegExp(`${SEALED_MARK}(\\w+):`, "g"))].map(([, id]) => id!);

export const lockedIn = (data: unknown): string[] => keyIdsIn(data).filter((id) => !keyring.has(id));

/** For each secret in play that this client cannot open, the id of its key. */
export const lockedSecrets = (): string[] => lockedIn(placesInPlay().map(({ stored }) => stored));

/** The hooks by which a secret can come into the world: in a new document, or in one that is imported over an old. */
export const ARRIVAL_HOOKS = ["createActor", "createItem", "createScene", "createToken"] as const;
export const CHANGE_HOOKS = ["updateActor", "updateItem", "updateScene"] as const;

export function keepSecretsSealed(): void {
  if (!game.user.isGM) return;
  onKeysChange(() => {
    newTexts.clear();
    rewriteSoon();
  });
  // What is imported from another world, or from a compendium that was locked, comes as it was stored there.
  for (const hook of ARRIVAL_HOOKS) {
    Hooks.on(hook, ({ _source }: { _source: object }) => void (needsRewriting(_source) && rewriteSoon()));
  }
  for (const hook of [...CHANGE_HOOKS, "updateCombatant"] as const) {
    Hooks.on(hook, (_document: unknown, changes: object) => void (needsRewriting(changes) && rewriteSoon()));
  }
}
