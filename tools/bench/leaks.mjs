import { openWorld } from "./world.mjs";

async function play([exchanges, openings]) {
  const { api } = game.system;
  const ids = await bench.pair();
  for (let played = 0; played < exchanges; played++) {
    const card = game.messages.get(await bench.attack(ids));
    await api.defend(card, "dodge");
    await api.undo(card);
  }
  for (let opened = 0; opened < openings; opened++) await bench.openSheet(game.actors.get(ids[opened % 2]));
  await Actor.deleteDocuments(ids);
  await ChatMessage.deleteDocuments([], { deleteAll: true });
  await globalThis.harness.quiet();
  await game.journal.get("clanCroweHistory").delete();
  ui.notifications.clear();
  // The harness keeps every notice for tests to read.
  globalThis.harness.notices.length = 0;
}

async function holdings(page) {
  const session = await page.context().newCDPSession(page);
  await page.waitForTimeout(6000);
  await session.send("Performance.enable");
  for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
  const { metrics } = await session.send("Performance.getMetrics");
  const metric = (wanted) => metrics.find(({ name }) => name === wanted).value;
  const hooks = await page.evaluate(() => Object.values(Hooks.events).flat().length);
  return { hooks, listeners: metric("JSEventListeners"), heap: metric("JSHeapUsedSize") / 1e6 };
}

/** @type {() => Promise<import("./measure.mjs").Row[]>} What a page holds after a long evening, against its start. */
export async function leaks() {
  const { table, pages } = await openWorld(["Gamemaster"]);
  const [gm] = pages;
  // Templates and code are compiled on first use, which is no leak.
  await gm.evaluate(play, [40, 10]);
  const before = await holdings(gm);
  await gm.evaluate(play, [500, 100]);
  const after = await holdings(gm);
  await table.close();
  return Object.entries({ hooks: 1, listeners: 1.1, heap: 1.25 }).map(([name, limit]) => ({
    name: `After 500 exchanges and 100 sheets / before: ${name}`,
    ours: after[name],
    other: before[name],
    unit: name === "heap" ? "MB" : "",
    limit,
  }));
}
