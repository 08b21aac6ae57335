// Imports only Node's own modules, because it is used before the dependencies are installed.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BUILD_DIR = resolve(ROOT, process.env.BUILD_DIR || "dist");

/** What the build reads, relative to the root. */
export const BUILD_INPUTS = ["src", "styles", "templates", "lang", "assets", "packs", "docs", "system.json"];

/** @type {(file: string) => any} */
export const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));

/** @type {(path: string) => string[]} Every file at or under a path, sorted; none if it does not exist. */
export function filesUnder(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

/** @type {(command: string, env?: Record<string, string>) => boolean} Runs a shell command in the root. */
export function run(command, env = {}) {
  return spawnSync(command, { cwd: ROOT, shell: true, stdio: "inherit", env: { ...process.env, ...env } }).status === 0;
}

/** @type {(message: string) => never} */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** @type {() => void} Runs `npm ci` unless every locked package is installed at its version. */
export function installDependencies() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) fail(`Node 20.19 or later is needed; this is ${process.version}.`);
  const current = Object.entries(readJson(join(ROOT, "package-lock.json")).packages).every(([path, locked]) => {
    const file = join(ROOT, path, "package.json");
    return !path || locked.optional || (existsSync(file) && readJson(file).version === locked.version);
  });
  if (!current && !run("npm ci --include=dev --no-audit --no-fund")) fail("The dependencies could not be installed.");
}

/** @type {() => boolean} Whether the build is newer than all its inputs. The manifest is written last. */
export function isBuilt() {
  const built = statSync(join(BUILD_DIR, "system.json"), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return [...BUILD_INPUTS, "tools/build", "vite.config.ts"]
    .flatMap((input) => filesUnder(join(ROOT, input)))
    .every((file) => statSync(file).mtimeMs <= built);
}
