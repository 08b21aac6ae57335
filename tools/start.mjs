import { resolve } from "node:path";
import { BUILD_DIR, fail, installDependencies, isBuilt, ROOT, run } from "./build/project.mjs";

const { PORT, TABLE_DATA, TABLE_SYSTEM, TABLE_GENERATION, TABLE_DELAY } = process.env;

installDependencies();
if (!TABLE_SYSTEM && !isBuilt() && !run("npm run --silent build")) fail("The build failed.");

const { startTable } = await import("./table/server/index.mjs");
const table = await startTable({
  system: TABLE_SYSTEM ? resolve(TABLE_SYSTEM) : BUILD_DIR,
  data: TABLE_DATA ? resolve(TABLE_DATA) : resolve(ROOT, ".table"),
  port: Number(PORT || 30100),
  generation: Number(TABLE_GENERATION || 14),
  delay: Number(TABLE_DELAY || 0),
  seed: !process.argv.includes("--empty"),
}).catch((error) => fail(error.code === "EADDRINUSE" ? `Port ${error.port} is in use. Set PORT.` : error.message));

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"])
  process.on(signal, () => table.close().then(() => process.exit()));
console.log(`The practice table is at ${table.url}/ (Ctrl+C stops it)`);
