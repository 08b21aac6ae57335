// Keeps a GM's keys in two places, the world's folder and this browser, and restores either from the other.
import { saveSetting, setting } from "../../data/settings";
import { pause } from "../../host/commands/acting-tab";
import { addChore } from "../../host/commands/queue";
import { attempt, reasonFor, refuse } from "../../host/refusal";
import { keyring, sealUnder, secretKey, type SecretKey } from "../../host/secrets";
import {
  hideKeyFolder,
  isFolderOutsideWorld,
  makeKeyFolder,
  readKeyFolder,
  uploadKeys,
} from "../../host/secrets-folder";
import { SYSTEM_ID } from "../../host/system";

/** How long a file server that does not answer may hold up play. */
const LONGEST_LOAD_MS = 8000;

/** The ids of the keys that this tab has read from the folder. Nothing is sealed under any other. */
let readBack: string[] = [];
/** Why the folder could not be brought up to date, or "". */
let problem = "";

let firstLoad = Promise.resolve();

export const keysLoaded = (): Promise<void> => firstLoad;

const oneAtATime = new foundry.utils.Semaphore(1);

export const folderProblem = (): string => problem;

export const heldKeys = (): SecretKey[] => [...keyring].map(([id, key]) => ({ id, key }));

const isSafeToUse = (id: string): boolean => !isFolderOutsideWorld() || setting("savedKeys").includes(id);

/** Whether sealing waits for the GM to save a key that the world's backups would leave out. */
export const awaitsSaving = (): boolean => readBack.length > 0 && !readBack.some(isSafeToUse);

const chooseKey = (): void => sealUnder(setting("sealsSecrets") ? readBack.find(isSafeToUse) : undefined);

/** A browser has one store for all the worlds of a server. */
const browserCopies = (): Record<string, SecretKey[]> => JSON.parse(setting("keyCopies") || "{}");

function hold(keys: SecretKey[]): void {
  for (const { id, key } of keys) keyring.set(id, key);
}

const loadBrowserCopy = (): void => hold(browserCopies()[game.world.id] ?? []);

async function loadFolder(): Promise<void> {
  const found = await readKeyFolder();
  hold(found);
  readBack = found.map(({ id }) => id).sort();
}

const unfiledKeys = (): SecretKey[] => heldKeys().filter(({ id }) => !readBack.includes(id));

/** Keys are only ever added, so one that turns up later still opens what was sealed under it. */
async function mendFolder(): Promise<void> {
  await makeKeyFolder();
  await loadFolder();
  // The mark may not have followed a world that was copied or moved.
  if (game.user.can("FILES_UPLOAD")) await hideKeyFolder();
  if (!keyring.size) hold([secretKey()]);
  if (!unfiledKeys().length) return;
  await uploadKeys(unfiledKeys());
  await loadFolder();
  if (unfiledKeys().length) refuse("keyNotReadBack");
  // The other GMs' tabs look in the folder again whenever this flag changes.
  await game.user.setFlag(SYSTEM_ID, "keyUpload", foundry.utils.randomID());
}

async function saveBrowserCopy(): Promise<void> {
  loadBrowserCopy();
  await saveSetting("keyCopies", JSON.stringify({ ...browserCopies(), [game.world.id]: heldKeys() }));
}

/** Loads every key that can be found, with any that are given, and stores each wherever it is lacking. */
export const syncKeys = (given: SecretKey[] = []): Promise<void> =>
  oneAtATime.add(async () => {
    hold(given);
    problem = await mendFolder().then(() => "", reasonFor);
    chooseKey();
    await attempt(saveBrowserCopy);
  });

/** Records that a GM has these keys in a file of their own, where sealing waits for that. */
export async function noteSaved(keys: SecretKey[]): Promise<void> {
  const ids = keys.map(({ id }) => id).filter((id) => !isSafeToUse(id));
  if (ids.length) await saveSetting("savedKeys", [setting("savedKeys"), ...ids].join(" "));
}

/** Loads the keys on a GM's client, and follows what the other GMs do with them. */
export function startKeys(): void {
  if (!game.user.isGM) return;
  Hooks.on("updateUser", (user, changes) => {
    if (user.isGM && foundry.utils.hasProperty(changes, `flags.${SYSTEM_ID}.keyUpload`)) void syncKeys();
  });
  for (const hook of ["createSetting", "updateSetting", "deleteSetting"] as const) {
    Hooks.on(hook, ({ key }: Setting) => {
      if ([`${SYSTEM_ID}.sealsSecrets`, `${SYSTEM_ID}.savedKeys`].includes(key)) chooseKey();
    });
  }
  loadBrowserCopy();
  let isLoading = true;
  firstLoad = Promise.race([syncKeys(), pause(LONGEST_LOAD_MS)]).finally(() => (isLoading = false));
  // Requests wait for chores, so none is decided without the keys.
  addChore("keys", () => (isLoading ? [keysLoaded] : []));
}
