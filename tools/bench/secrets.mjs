import { ownWork, sideBySide } from "./measure.mjs";
import { openWorld } from "./world.mjs";

/** Ten sets of plans with 100 secret rolls each. They are stored in the clear, and the system then seals them. */
async function makePlans(hasSecrets) {
  const clanCroweSecret = { faces: Array(10).fill(7), successes: 10, botch: false, gain: 6, note: "" };
  const inherited = Array.from({ length: 100 }, () => foundry.utils.randomID());
  const rows = inherited.map((key, place) => [key, JSON.stringify({ clanCroweSecret, room: 600 + place })]);
  const system = { inherited, secrets: hasSecrets ? Object.fromEntries(rows) : {} };
  const all = await Item.createDocuments(Array.from({ length: 10 }, () => ({ name: "Plans", type: "plans", system })));
  while (JSON.stringify(all).includes("clanCroweSecret")) await game.time.sync();
}

/** Looking for a hidden drawback opens every secret of an Item. None has one, so each call is refused. */
async function openAll() {
  const all = game.items.filter(({ type }) => type === "plans");
  for (const plans of all) plans.reset();
  const start = performance.now();
  await Promise.allSettled(all.map((plans) => game.system.api.revealFlaw(plans)));
  return performance.now() - start;
}

/** @type {() => Promise<import("./measure.mjs").Row[]>} */
export async function secrets() {
  const worlds = [await openWorld(["Gamemaster"]), await openWorld(["Gamemaster"])];
  for (const [index, { pages }] of worlds.entries()) await pages[0].evaluate(makePlans, !index);
  const [opening] = await sideBySide(15, () => worlds[0].pages[0].evaluate(openAll));
  const startUp =
    ({ table, pages: [gm] }) =>
    () =>
      ownWork(gm, async () => {
        await table.reload(gm);
        // The keys are loaded a few round trips after the game is ready.
        await gm.evaluate(() => new Promise((done) => setTimeout(done, 300)));
      });
  const [ours, other] = await sideBySide(9, ...worlds.map(startUp));
  for (const { table } of worlds) await table.close();
  return [
    { name: "Opening 1,000 sealed records", ours: opening, unit: "ms" },
    { name: "Own work for start-up, 1,000 sealed records / none", ours, other, unit: "ms", limit: 1.2 },
  ];
}
