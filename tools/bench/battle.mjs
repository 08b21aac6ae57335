import { ownWork, sideBySide } from "./measure.mjs";
import { openWorld } from "./world.mjs";

async function resolveWork(gm, fighters) {
  await gm.evaluate((count) => bench.battle(count), fighters);
  const resolve = async () => {
    await game.system.api.resolveRound(game.combat);
    // The card and the windows are drawn a moment after the last write.
    await new Promise((drawn) => setTimeout(drawn, 200));
  };
  const time = await ownWork(gm, () => gm.evaluate(resolve));
  await gm.evaluate(() => bench.clearBattle());
  return time;
}

/** @type {() => Promise<import("./measure.mjs").Row[]>} The system's own work for a large round and a small one. */
export async function battleSize() {
  const { table, pages } = await openWorld(["Gamemaster"]);
  const [ours, other] = await sideBySide(7, ...[120, 12].map((fighters) => () => resolveWork(pages[0], fighters)));
  await table.close();
  return [{ name: "Own work for Resolve, 120 fighters / 12", ours, other, unit: "ms", limit: 12 }];
}

/** Times a forecast of the ready Chosen against eight raiders, and the longest wait that it causes a timer. */
async function timeForecast() {
  const [chosen, foes] = await Promise.all(
    ["chosen", "foes"].map((pack) => game.packs.get(`clan-crowe.${pack}`).getDocuments()),
  );
  const sides = [chosen, Array(8).fill(foes.find(({ name }) => name === "Raider"))];
  let [last, longest] = [performance.now(), 0];
  const watch = setInterval(() => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  });
  const start = last;
  const { blows } = await game.system.api.forecastBattle({ sides, runs: 1000 });
  const end = performance.now();
  clearInterval(watch);
  globalThis.lastForecast = { blows, longest: Math.max(longest, end - last) };
  return end - start;
}

function timeBareStrikes() {
  const { resolveStrike } = game.system.api.rules;
  const strike = { defense: "reflex", delivery: "melee", attackerBody: 1, weapon: 2, defenderBody: 0, armour: 1 };
  const strikes = Array.from({ length: 81 }, (_, fall) => ({
    ...strike,
    attack: (fall % 9) - 3,
    defenseResult: Math.floor(fall / 9) - 6,
  }));
  const start = performance.now();
  let damage = 0;
  for (let blow = 0; blow < globalThis.lastForecast.blows; blow++)
    damage += resolveStrike(strikes[blow % 81]).finalDamage;
  // Keeping the sum stops the browser from skipping the calls.
  globalThis.lastForecast.damage = damage;
  return performance.now() - start;
}

/** @type {() => Promise<import("./measure.mjs").Row[]>} */
export async function battleForecast() {
  const { table, pages } = await openWorld(["Gamemaster"]);
  const [gm] = pages;
  const holds = [];
  const forecast = async () => {
    const time = await gm.evaluate(timeForecast);
    holds.push(await gm.evaluate(() => globalThis.lastForecast.longest));
    return time;
  };
  await forecast();
  const [ours, other] = await sideBySide(9, forecast, () => gm.evaluate(timeBareStrikes));
  await table.close();
  return [
    { name: "A forecast of 1,000 fights / its blows as bare strikes", ours, other, unit: "ms", limit: 6 },
    { name: "The longest that it holds the page / 50 ms", ours: Math.max(...holds), other: 50, unit: "ms", limit: 1 },
  ];
}

/** Makes 200 fighters who all differ, and gives the page a way to start and stop a very long forecast of them. */
async function prepareLongForecast() {
  const digit = (index, place, base) => Math.floor(index / place) % base;
  const data = Array.from({ length: 200 }, (_, index) => ({
    name: `Fighter ${index}`,
    type: "npc",
    system: {
      attributes: { body: digit(index, 1, 4), instinct: digit(index, 4, 5) - 2 },
      scale: { extraScratches: index % 3 },
    },
    items: [
      {
        name: "Spear",
        type: "weapon",
        system: { modifier: 1 + digit(index, 20, 2), skill: "Spear", inflicts: index % 7 ? "" : "bleeding" },
      },
      { name: "Spear", type: "skill", system: { level: digit(index, 40, 5) - 1 } },
    ],
  }));
  const actors = await Actor.createDocuments(data);
  const sides = [0, 1].map((side) => actors.filter((_, index) => index % 2 === side));
  globalThis.startForecast = () => {
    const stop = new AbortController();
    game.system.api.forecastBattle({ sides, runs: 100_000, signal: stop.signal }).catch(() => {});
    globalThis.stopForecast = () => stop.abort();
  };
}

const HEAP_SAMPLES = 15;
const HEAP_SAMPLE_MS = 2000;

/** @type {() => Promise<import("./measure.mjs").Row[]>} The most heap that a long forecast holds after garbage collection. */
export async function forecastHeap() {
  const { table, pages } = await openWorld(["Gamemaster"]);
  const [gm] = pages;
  await gm.evaluate(prepareLongForecast);
  const session = await gm.context().newCDPSession(gm);
  const heap = async () => {
    await session.send("HeapProfiler.collectGarbage");
    return (await session.send("Runtime.getHeapUsage")).usedSize / 1e6;
  };
  const before = await heap();
  await gm.evaluate(() => globalThis.startForecast());
  const held = [];
  while (held.length < HEAP_SAMPLES) {
    await gm.waitForTimeout(HEAP_SAMPLE_MS);
    held.push((await heap()) - before);
  }
  await gm.evaluate(() => globalThis.stopForecast());
  await table.close();
  return [
    {
      name: "Heap held by a forecast of 200 different fighters / 100 MB",
      ours: Math.max(...held),
      other: 100,
      unit: "MB",
      limit: 1,
    },
  ];
}
