import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";

/** @type {(folder: string) => Promise<{ documents: any[], folders: any[] }>} Reads a copy, since LevelDB locks. */
export async function readPack(folder) {
  const scratch = mkdtempSync(join(tmpdir(), "table-pack-"));
  const [copy, extracted] = [join(scratch, "db"), join(scratch, "json")];
  try {
    cpSync(folder, copy, { recursive: true });
    await extractPack(copy, extracted);
    const pack = { documents: [], folders: [] };
    for (const name of readdirSync(extracted).sort()) {
      const text = readFileSync(join(extracted, name), "utf8");
      const list = JSON.parse(text)._key.startsWith("!folders!") ? pack.folders : pack.documents;
      list.push(JSON.parse(text, (key, value) => (key === "_key" ? undefined : value)));
    }
    return pack;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
