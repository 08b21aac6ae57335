import { exec } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fail, filesUnder, installDependencies, ROOT, run } from "./build/project.mjs";

const TAG = "v13";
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
function check([name, command]) {
  return new Promise((resolve) => {
    exec(`${command} 2>&1`, { cwd: ROOT, maxBuffer: Infinity }, (error, output) => {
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

function browserTests(name, generation, filter = "") {
  console.log(`\n== Browser tests, ${name}`);
  if (!run(`npm run --silent test:browser -- ${filter}`, { TABLE_GENERATION: generation }))
    fail(`\nFailed: Browser tests, ${name}`);
}

installDependencies();
const { findChromium, installChromium } = await import("./build/chromium.mjs");
if (!findChromium() && !installChromium()) fail("Chromium could not be installed. Set CHROMIUM to one.");

const failed = (await Promise.all(Object.entries(CHECKS).map(check))).flat();
if (failed.length) fail(`\nFailed: ${failed.join(", ")}`);

const { FOUNDRY_URL, TABLE_GENERATION } = process.env;
if (!FOUNDRY_URL && !TABLE_GENERATION) {
  if (process.argv.includes("--all")) browserTests("generation 13", "13");
  else browserTests(`generation 13, tagged ${TAG}`, "13", onlyTagged());
}
const generation = TABLE_GENERATION || "14";
browserTests(FOUNDRY_URL || `generation ${generation}`, generation);
console.log("\nAll checks passed.");
