import { exec, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fail, filesUnder, installDependencies, ROOT } from "./build/project.mjs";

const TAG = "v13";
const BROWSER_TESTS = "npm run --silent test:browser";
const CHECKS = {
  Types: "npm run --silent typecheck",
  Lint: "npm run --silent lint",
  Format: "npm run --silent format:check",
  "Unused code": "npm run --silent knip",
  Cycles: "npm run --silent cycles",
  Build: "npm run --silent build",
  "Unit tests": "npm run --silent test:unit",
};

/** Prints the output in one piece at the end, so that checks side by side do not mix their lines. */
function check(name, command, env = {}) {
  return new Promise((resolve) => {
    exec(`${command} 2>&1`, { cwd: ROOT, env: { ...process.env, ...env }, maxBuffer: Infinity }, (error, output) => {
      console.log(`\n== ${name}\n${output}`.trimEnd());
      resolve(error ? [name] : []);
    });
  });
}

/**
 * Names the files, or Vitest would load every one only to skip its tests. It starts the slowest files first, so the
 * short times of this run are kept out of its cache.
 */
function onlyTagged() {
  const files = ["tests/browser", "tests/table"]
    .flatMap((folder) => filesUnder(join(ROOT, folder)))
    .filter((file) => file.endsWith(".test.mjs") && readFileSync(file, "utf8").includes(TAG));
  return `--no-cache --tags-filter=${TAG} ${files.map((file) => relative(ROOT, file)).join(" ")}`;
}

/** Shows its progress as it runs. */
async function browserTests(name, generation) {
  console.log(`\n== Browser tests, ${name}`);
  const env = { ...process.env, TABLE_GENERATION: generation };
  const [code] = await once(spawn(BROWSER_TESTS, { cwd: ROOT, shell: true, stdio: "inherit", env }), "exit");
  return code === 0 ? [] : [`Browser tests, ${name}`];
}

async function requireAll(checks) {
  const failed = (await Promise.all(checks)).flat();
  if (failed.length) fail(`\nFailed: ${failed.join(", ")}`);
}

installDependencies();
const { findChromium, installChromium } = await import("./build/chromium.mjs");
if (!findChromium() && !installChromium()) fail("Chromium could not be installed. Set CHROMIUM to one.");

await requireAll(Object.entries(CHECKS).map(([name, command]) => check(name, command)));

const { FOUNDRY_URL, TABLE_GENERATION } = process.env;
const passes = [];
if (!FOUNDRY_URL && !TABLE_GENERATION) {
  if (process.argv.includes("--all")) await requireAll([browserTests("generation 13", "13")]);
  else {
    // This short pass runs beside the long one, in the time that it spends waiting. Each worker must warm up its own
    // pages, so it has few.
    const command = `${BROWSER_TESTS} -- --maxWorkers=25% ${onlyTagged()}`;
    passes.push(check(`Browser tests, generation 13, tagged ${TAG}`, command, { TABLE_GENERATION: "13" }));
  }
}
const generation = TABLE_GENERATION || "14";
await requireAll([...passes, browserTests(FOUNDRY_URL || `generation ${generation}`, generation)]);
console.log("\nAll checks passed.");
