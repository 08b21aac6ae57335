import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { zipSync } from "fflate";
import { BUILD_DIR, fail, filesUnder, readJson, ROOT } from "./build/project.mjs";
import { writeDeclarations } from "./build/declarations.mjs";
import { BUILD_OUTPUTS, buildSystem } from "./build/system.mjs";

const LEVELDB_SCRATCH = /^packs\/.*\/(LOCK|LOG|LOG\.old)$/;

const base = process.argv[2]?.replace(/\/+$/, "");
if (base !== undefined && !(/^https?:\/\//.test(base) && URL.canParse(base))) {
  fail(`"${base}" is not an http(s) address. Usage: npm run package [-- <base URL>]`);
}
await buildSystem().catch((error) => fail(error.message));
writeDeclarations(join(BUILD_DIR, "types"));

const manifest = readJson(join(BUILD_DIR, "system.json"));
if (base) Object.assign(manifest, { manifest: `${base}/system.json`, download: `${base}/${manifest.id}.zip` });

const files = {};
for (const file of [...BUILD_OUTPUTS, "types"].flatMap((output) => filesUnder(join(BUILD_DIR, output)))) {
  const name = relative(BUILD_DIR, file).replaceAll(sep, "/");
  if (!LEVELDB_SCRATCH.test(name)) files[name] = readFileSync(file);
}
files["system.json"] = Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`);

const release = resolve(ROOT, process.env.RELEASE_DIR || "release");
mkdirSync(release, { recursive: true });
writeFileSync(join(release, "system.json"), files["system.json"]);
writeFileSync(join(release, `${manifest.id}.zip`), zipSync(files, { level: 9 }));
console.log(`Wrote ${manifest.id}.zip and system.json to ${release}`);
