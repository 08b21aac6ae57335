import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { writeFonts } from "./fonts.mjs";
import { writeIcons } from "./icons.mjs";
import { readLanguage } from "./language.mjs";
import { writePacks } from "./packs.mjs";
import { BUILD_DIR, ROOT } from "./project.mjs";

const COPIED = ["templates", "assets", "LICENSE", "README.md", "CHANGELOG.md"];

/** Everything that the build writes. */
export const BUILD_OUTPUTS = [
  "system.json",
  "clan-crowe.js",
  "clan-crowe.js.map",
  "clan-crowe.css",
  "fonts",
  "icons",
  "lang",
  "packs",
  ...COPIED,
];

const differs = (from, to) =>
  !existsSync(to) || statSync(from).isDirectory() || !readFileSync(from).equals(readFileSync(to));

/**
 * Writes the installable system to `BUILD_DIR`. `inPlace` keeps the folders that a running Foundry watches for hot
 * reload, and copies only the files that have changed.
 * @type {(options?: { packs?: boolean, inPlace?: boolean }) => Promise<void>}
 */
export async function buildSystem({ packs = true, inPlace = false } = {}) {
  if (join(ROOT, "/").startsWith(join(BUILD_DIR, "/"))) throw new Error("BUILD_DIR must not hold the sources.");
  mkdirSync(BUILD_DIR, { recursive: true });
  await build({ root: ROOT, logLevel: "warn" });
  const cleared = inPlace ? [] : [...COPIED, "fonts", "icons"];
  for (const name of cleared) rmSync(join(BUILD_DIR, name), { recursive: true, force: true });
  for (const name of COPIED) {
    if (existsSync(join(ROOT, name)))
      cpSync(join(ROOT, name), join(BUILD_DIR, name), { recursive: true, filter: differs });
  }
  writeFonts(join(BUILD_DIR, "fonts"));
  writeIcons(join(BUILD_DIR, "icons"));
  mkdirSync(join(BUILD_DIR, "lang"), { recursive: true });
  writeFileSync(join(BUILD_DIR, "lang/en.json"), JSON.stringify(readLanguage(), null, 2));
  if (packs) await writePacks(ROOT, BUILD_DIR);
  writeFileSync(join(BUILD_DIR, "system.json"), readFileSync(join(ROOT, "system.json")));
}
