import { median, sideBySide } from "./measure.mjs";
import { openWorld } from "./world.mjs";

/** Notes the time at which this page has seen this many more updates of actors. */
async function nextUpdates(count) {
  await game.time.sync();
  globalThis.arrival = new Promise((resolve) => {
    const hook = Hooks.on("updateActor", () => {
      if (--count) return;
      Hooks.off("updateActor", hook);
      resolve(bench.now());
    });
  });
}

/** @type {() => Promise<import("./measure.mjs").Row[]>} From the defender's click to the wound on every client. */
export async function latency() {
  const { table, pages } = await openWorld(["Gamemaster", "Player 1", "Player 2"]);
  const [gm, player] = pages;

  async function lastArrival() {
    const arrivals = await Promise.all(pages.map((page) => page.evaluate(() => globalThis.arrival)));
    await gm.evaluate(() => globalThis.harness.quiet());
    return Math.max(...arrivals);
  }

  async function sample(step) {
    table.setDelay(0);
    const ids = await gm.evaluate(() => bench.pair());
    const card = await gm.evaluate((pair) => bench.attack(pair), ids);
    const dodge = player.locator(`[data-message-id="${card}"] [data-defense=dodge]`);
    await dodge.waitFor();
    for (const page of pages) await page.evaluate(nextUpdates, 1);
    table.setDelay(100);
    const start = await dodge.evaluate(step, ids[1]);
    return (await lastArrival()) - start;
  }

  const click = (button) => {
    const start = bench.now();
    button.click();
    return start;
  };
  const byHand = async (_button, id) => {
    const start = bench.now();
    await new Roll("4df").toMessage();
    await game.actors.get(id).update({ "system.patron": "wounded" });
    return start;
  };
  async function twelveStrikes() {
    table.setDelay(0);
    const card = await gm.evaluate(() => bench.melee(12));
    for (const page of pages) await page.evaluate(nextUpdates, 12);
    table.setDelay(100);
    const start = await gm.evaluate((id) => {
      void game.system.api.answerForNpcs(game.messages.get(id));
      return bench.now();
    }, card);
    return (await lastArrival()) - start;
  }

  const settlings = [];
  async function round() {
    table.setDelay(0);
    await gm.evaluate(() => bench.battle(12));
    // All four Chosen are wounded, and the four raiders whom they strike.
    for (const page of pages) await page.evaluate(nextUpdates, 8);
    table.setDelay(100);
    const [start, end] = await gm.evaluate(async () => {
      const called = bench.now();
      await game.system.api.resolveRound(game.combat);
      return [called, bench.now()];
    });
    settlings.push(end - start);
    const time = (await lastArrival()) - start;
    table.setDelay(0);
    await gm.evaluate(() => bench.clearBattle());
    return time;
  }

  const [ours, other, twelve, resolved] = await sideBySide(
    15,
    () => sample(click),
    () => sample(byHand),
    twelveStrikes,
    round,
  );
  await table.close();
  const settled = median(settlings.slice(1));
  return [
    { name: "Click to wound, 100 ms delay / by hand", ours, other, unit: "ms", limit: 1.55 },
    { name: "Twelve strikes to every wound, 100 ms delay / one by hand", ours: twelve, other, unit: "ms", limit: 4 },
    { name: "Resolve to every wound, 100 ms delay / one by hand", ours: resolved, other, unit: "ms", limit: 4 },
    { name: "Until Resolve settles, 100 ms delay / one by hand", ours: settled, other, unit: "ms", limit: 3.5 },
  ];
}
