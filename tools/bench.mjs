// Usage: npm run bench [-- <name> ...]. docs/performance.md gives the method.
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { battleForecast, battleSize } from "./bench/battle.mjs";
import { forecast } from "./bench/forecast.mjs";
import { latency } from "./bench/latency.mjs";
import { leaks } from "./bench/leaks.mjs";
import { logLength } from "./bench/log.mjs";
import { tokenCount } from "./bench/tokens.mjs";
import { sheetSize, worldSize } from "./bench/scale.mjs";
import { BUILD_DIR, fail } from "./build/project.mjs";
import { buildSystem } from "./build/system.mjs";

function size() {
  const gzipped = (file) => gzipSync(readFileSync(join(BUILD_DIR, file)), { level: 9 }).length / 1000;
  const ours = gzipped("clan-crowe.js") + gzipped("clan-crowe.css");
  return [{ name: "JavaScript and CSS, gzipped / Draw Steel's", ours, other: 114, unit: "kB", limit: 1 }];
}

const BENCHMARKS = {
  latency,
  battleSize,
  battleForecast,
  worldSize,
  tokenCount,
  sheetSize,
  logLength,
  forecast,
  leaks,
  size,
};
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
if (names.some((name) => !BENCHMARKS[name])) fail(`The benchmarks are: ${Object.keys(BENCHMARKS).join(", ")}.`);

await buildSystem();
console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}\n`);
console.log("| Measure | First | Second | Ratio | Limit | |\n| --- | --- | --- | --- | --- | --- |");
for (const name of names) {
  for (const { name: label, ours, other, unit, limit } of await BENCHMARKS[name]()) {
    const figures = [ours, other].map((value) => `${Number(value.toPrecision(3))} ${unit}`.trim());
    const holds = ours / other <= limit;
    console.log(
      `| ${[label, ...figures, Number((ours / other).toPrecision(3)), limit, holds ? "met" : "missed"].join(" | ")} |`,
    );
    if (!holds) process.exitCode = 1;
  }
}
