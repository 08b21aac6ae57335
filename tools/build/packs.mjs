import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { EMBEDDED, WORLD_COLLECTIONS } from "../table/common/constants.mjs";
import { loadPackDocuments } from "./pack-sources.mjs";
import { readJson } from "./project.mjs";

/** The CLI silently skips a document that has no `_key`. */
function addKeys(document, type, collection, ids) {
  document._key = `!${collection}!${ids}`;
  for (const [childType, field] of Object.entries(EMBEDDED[type] ?? {})) {
    for (const child of document[field] ?? [])
      addKeys(child, childType, `${collection}.${field}`, `${ids}.${child._id}`);
  }
  if (type === "Token" && document.delta) {
    document.delta._id ??= document._id;
    addKeys(document.delta, "Actor", `${collection}.delta`, `${ids}.${document.delta._id}`);
  }
}

/** @type {(root: string, destination: string) => Promise<void>} Compiles each pack of the manifest to LevelDB. */
export async function writePacks(root, destination) {
  const entries = loadPackDocuments(root);
  for (const pack of readJson(join(root, "system.json")).packs ?? []) {
    const staging = mkdtempSync(join(tmpdir(), "pack-"));
    try {
      for (const [index, { type, document }] of entries.filter((entry) => entry.pack === pack.name).entries()) {
        addKeys(document, type, WORLD_COLLECTIONS[type] ?? "adventures", document._id);
        writeFileSync(join(staging, `${index}.json`), JSON.stringify(document));
      }
      rmSync(join(destination, pack.path), { recursive: true, force: true });
      await compilePack(staging, join(destination, pack.path));
    } finally {
      rmSync(staging, { recursive: true });
    }
  }
}
