import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";

/** Packs as JSON, by their files' names and times. One process of the tests starts dozens of tables. */
const known = new Map();

/** @type {(folder: string) => Promise<{ documents: any[], folders: any[] }>} */
export async function readPack(folder) {
  const key = JSON.stringify([folder, readdirSync(folder).map((name) => [name, statSync(join(folder, name)).mtimeMs])]);
  if (!known.has(key)) known.set(key, JSON.stringify(await extract(folder)));
  return JSON.parse(known.get(key));
}

/** Reads a copy, since LevelDB locks. */
async function extract(folder) {
  const scratch = mkdtempSync(join(tmpdir(), "table-pack-"));
  const [copy, extracted] = [join(scratch, "db"), join(scratch, "json")];
  try {
    cpSync(folder, copy, { recursive: true });
    await extractPack(copy, extracted);
    const pack = { documents: [], folders: [] };
    for (const name of readdirSync(extracted).sort()) {
      const text = readFileSync(join(extracted, name), "utf8");
      const { _key, author } = JSON.parse(text);
      // Foundry's server has no user to fill it in with.
      if (_key.startsWith("!macros!") && !author) throw new Error(`${_key} in ${folder} has no author.`);
      const list = _key.startsWith("!folders!") ? pack.folders : pack.documents;
      list.push(JSON.parse(text, (key, value) => (key === "_key" ? undefined : value)));
    }
    return pack;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
