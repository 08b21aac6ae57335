import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { BUILD_DIR } from "../build/project.mjs";
import { sideBySide } from "./measure.mjs";
import { openWorld } from "./world.mjs";

const gzippedKb = (file) => gzipSync(readFileSync(join(BUILD_DIR, file)), { level: 9 }).length / 1000;

/** @type {() => Promise<import("./measure.mjs").Row[]>} How long a player waits to join, and what they download. */
export async function joining() {
  const { table } = await openWorld(["Gamemaster"]);
  const [time] = await sideBySide(9, async () => {
    const start = performance.now();
    const player = await table.join("Player 1");
    const elapsed = performance.now() - start;
    await table.leave(player);
    return elapsed;
  });
  await table.close();
  return [
    { name: "A player joins an empty world", ours: time, unit: "ms" },
    { name: "The script, gzipped", ours: gzippedKb("clan-crowe.js"), unit: "kB" },
    { name: "The styles, gzipped", ours: gzippedKb("clan-crowe.css"), unit: "kB" },
  ];
}
