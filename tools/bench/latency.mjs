import { sideBySide } from "./measure.mjs";
import { openWorld } from "./world.mjs";

/** Gives the time at which this page sees the next update of an actor. */
const nextUpdate = () =>
  void (globalThis.arrival = new Promise((resolve) => Hooks.once("updateActor", () => resolve(bench.now()))));

/** @type {() => Promise<import("./measure.mjs").Row[]>} From the defender's click to the wound on every client. */
export async function latency() {
  const { table, pages } = await openWorld(["Gamemaster", "Player 1", "Player 2"]);
  const [gm, player] = pages;

  async function sample(step) {
    table.setDelay(0);
    const ids = await gm.evaluate(() => bench.pair());
    const card = await gm.evaluate((pair) => bench.attack(pair), ids);
    const dodge = player.locator(`[data-message-id="${card}"] [data-defense=dodge]`);
    await dodge.waitFor();
    for (const page of pages) await page.evaluate(nextUpdate);
    table.setDelay(100);
    const start = await dodge.evaluate(step, ids[1]);
    const arrivals = await Promise.all(pages.map((page) => page.evaluate(() => globalThis.arrival)));
    await gm.waitForFunction(() => !game.messages.some(({ type }) => type === "request"));
    return Math.max(...arrivals) - start;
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
  const [ours, other] = await sideBySide(
    15,
    () => sample(click),
    () => sample(byHand),
  );
  await table.close();
  return [{ name: "Click to wound, 100 ms delay / by hand", ours, other, unit: "ms", limit: 2 }];
}
