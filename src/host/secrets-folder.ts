// The files that hold the keys, in a private folder of the world. Anyone who knows a file's address can download it,
// so each has a name that cannot be guessed, and that name is stored nowhere else.
import { t } from "./i18n";
import { refuse } from "./refusal";
import { secretKey, type SecretKey } from "./secrets";

declare const ForgeVTT: { usingTheForge: boolean } | undefined;

export const keyFolder = (): string => `worlds/${game.world.id}/clan-crowe-keys`;

const picker = (): typeof foundry.applications.apps.FilePicker => foundry.applications.apps.FilePicker.implementation;

/** The Forge puts uploads in an account's Assets Library, which a world's backups and exports leave out. */
export const isFolderOutsideWorld = (): boolean => typeof ForgeVTT !== "undefined" && ForgeVTT.usingTheForge;

export const keyFileText = (keys: SecretKey[]): string =>
  JSON.stringify({ about: t("Secrets.fileAbout"), world: game.world.title, clanCroweKeys: keys }, null, 2);

/** The keys in a key file's text. It refuses any other text, and a key that has been altered. */
export function keysInFile(text: string): SecretKey[] {
  let listed: unknown;
  try {
    listed = JSON.parse(text.trim()).clanCroweKeys;
  } catch {
    refuse(text.includes("clanCroweKeys") ? "keyDamaged" : "notAKeyFile");
  }
  if (!Array.isArray(listed) || !listed.length) refuse("notAKeyFile");
  return listed.map((row) => {
    const [id, key] = [row?.id, row?.key].map((part) => String(part).trim().toLowerCase()) as [string, string];
    return /^[\da-f]{64}$/.test(key) && secretKey(key).id === id ? { id, key } : refuse("keyDamaged");
  });
}

export const listKeyFolder = (): Promise<foundry.applications.apps.FilePicker.BrowseReturn> =>
  picker().browse("data", keyFolder(), { extensions: [".json"] });

/** Every key in the folder. A file that cannot be read is passed over, so that it costs no other its key. */
export async function readKeyFolder(): Promise<SecretKey[]> {
  const { files } = await listKeyFolder();
  const read = await Promise.allSettled(files.map(async (file) => keysInFile(await (await fetch(file)).text())));
  return read.flatMap((result) => (result.status === "fulfilled" ? result.value : []));
}

/** Foundry rejects this if the folder is there already. Any other failure shows when the folder is next used. */
export const makeKeyFolder = (): Promise<unknown> =>
  picker()
    .createDirectory("data", keyFolder())
    .catch(() => {});

export function hideKeyFolder(): Promise<unknown> {
  const options: object = { private: true };
  return picker().configurePath("data", keyFolder(), options);
}

/** A failed upload does not reject: Foundry gives something without a path. */
export async function uploadKeys(keys: SecretKey[]): Promise<void> {
  const file = new File([keyFileText(keys)], `${secretKey().key.slice(0, 32)}.json`, { type: "application/json" });
  const answer = await picker().upload("data", keyFolder(), file, {}, { notify: false });
  if (!Object(answer).path) refuse(game.user.can("FILES_UPLOAD") ? "keyUploadFailed" : "keyUploadForbidden");
}
