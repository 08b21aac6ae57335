// Usage: npm run bench [-- <name> ...]. docs/performance.md gives the method.
import { cpus } from "node:os";
import { battleForecast, battleSize, forecastHeap } from "./bench/battle.mjs";
import { crowd } from "./bench/crowd.mjs";
import { encounters } from "./bench/encounters.mjs";
import { evenings } from "./bench/evenings.mjs";
import { forecast } from "./bench/forecast.mjs";
import { joining } from "./bench/join.mjs";
import { latency } from "./bench/latency.mjs";
import { leaks } from "./bench/leaks.mjs";
import { logLength } from "./bench/log.mjs";
import { planner } from "./bench/planner.mjs";
import { statBlocks } from "./bench/stat-blocks.mjs";
import { tokenCount } from "./bench/tokens.mjs";
import { secrets } from "./bench/secrets.mjs";
import { sheetSize, worldSize } from "./bench/scale.mjs";
import { veterans } from "./bench/veterans.mjs";
import { fail } from "./build/project.mjs";
import { buildSystem } from "./build/system.mjs";

const BENCHMARKS = {
  latency,
  battleSize,
  battleForecast,
  forecastHeap,
  encounters,
  crowd,
  veterans,
  evenings,
  worldSize,
  tokenCount,
  sheetSize,
  logLength,
  forecast,
  planner,
  statBlocks,
  secrets,
  leaks,
  joining,
};
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
if (names.some((name) => !BENCHMARKS[name])) fail(`The benchmarks are: ${Object.keys(BENCHMARKS).join(", ")}.`);

await buildSystem();
console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}\n`);
console.log("| Measure | First | Second | Ratio | Limit | |\n| --- | --- | --- | --- | --- | --- |");
for (const name of names) {
  for (const { name: label, ours, other, unit, limit } of await BENCHMARKS[name]()) {
    const figure = (value) => `${Number(value.toPrecision(3))} ${unit}`.trim();
    const holds = !limit || ours / other <= limit;
    const comparison = limit
      ? [figure(other), Number((ours / other).toPrecision(3)), limit, holds ? "met" : "missed"]
      : ["", "", "", ""];
    console.log(`| ${[label, figure(ours), ...comparison].join(" | ")} |`);
    if (!holds) process.exitCode = 1;
  }
}
