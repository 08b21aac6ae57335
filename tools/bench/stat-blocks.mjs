import { sideBySide } from "./measure.mjs";
import { openWorld } from "./world.mjs";

/** Runs in the page. It reads this many of the compendium's foes, with a fault at the end if nothing is to be made. */
async function time([count, creates]) {
  const { readStatBlocks, statBlock } = game.system.api;
  // The long lines of prose are left out, so that a thousand blocks stay within 1 MB.
  globalThis.blocks ??= (await game.packs.get("clan-crowe.foes").getDocuments())
    .slice(0, 20)
    .map((foe) => statBlock(foe).replace(/\n(Notes|About).*/g, ""));
  const text = Array.from({ length: count }, (_, index) => globalThis.blocks[index % globalThis.blocks.length]).join(
    "\n\n",
  );
  const start = performance.now();
  const made = await readStatBlocks(creates ? text : `${text}\nBody Good`).catch((error) => {
    if (creates || !error.message.includes("already given")) throw error;
    return [];
  });
  const elapsed = performance.now() - start;
  if (made.length !== (creates ? count : 0)) throw new Error(`${made.length} NPCs came of ${count} blocks.`);
  if (creates) await Actor.deleteDocuments(made.map(({ id }) => id));
  return elapsed;
}

/** @type {() => Promise<import("./measure.mjs").Row[]>} */
export async function statBlocks() {
  const { table, pages } = await openWorld(["Gamemaster"]);
  const rows = [];
  for (const [name, creates, rounds] of [
    ["Reading", false, 5],
    ["Reading and creating", true, 1],
  ]) {
    const [ours, other] = await sideBySide(
      rounds,
      ...[1000, 100].map((count) => () => pages[0].evaluate(time, [count, creates])),
    );
    rows.push({ name: `${name} 1,000 stat blocks / 100`, ours, other, unit: "ms", limit: 12 });
  }
  await table.close();
  return rows;
}
