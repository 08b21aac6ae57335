import { fail, installDependencies, run } from "./build/project.mjs";

installDependencies();
const { findChromium, installChromium } = await import("./build/chromium.mjs");
const CHROMIUM = findChromium() ?? installChromium() ?? fail("Chromium could not be installed. Set CHROMIUM to one.");

const { FOUNDRY_URL, TABLE_GENERATION } = process.env;
const generations = FOUNDRY_URL || TABLE_GENERATION ? [TABLE_GENERATION || "14"] : ["13", "14"];
const steps = [
  ["Lint", "npm run --silent lint"],
  ["Format", "npx prettier --check --log-level warn ."],
  ["Types", "npm run --silent typecheck"],
  ["Build", "npm run --silent build"],
  ["Unit tests", "npm run --silent test:unit"],
  ...generations.map((generation) => [
    `Browser tests, ${FOUNDRY_URL || `generation ${generation}`}`,
    "npm run --silent test:browser",
    { TABLE_GENERATION: generation },
  ]),
];

for (const [name, command, env] of steps) {
  console.log(`\n== ${name}`);
  if (!run(command, { CHROMIUM, ...env })) fail(`\nFailed: ${name}`);
}
console.log("\nAll checks passed.");
