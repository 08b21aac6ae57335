import { sideBySide } from "./measure.mjs";
import { openWorld } from "./world.mjs";

/** Makes four recruits, and four veterans who differ from them only in having lived through that many events. */
async function enlist(events) {
  const { api } = game.system;
  const hero = game.actors.get((await bench.pair())[1]);
  const copy = (name) => Actor.createDocuments([1, 2, 3, 4].map(() => ({ ...hero.toObject(), _id: undefined, name })));
  await copy("Recruit");
  for (let lived = 0; lived < events; lived += 2) {
    await api.wound(hero, 1);
    await api.care(hero);
  }
  const veterans = await copy("Veteran");
  if (Object.values(api.wounds(veterans[0])).some(Boolean)) throw new Error("A veteran should be unhurt.");
}

async function timeForecast(name) {
  const foes = await game.packs.get("clan-crowe.foes").getDocuments();
  const sides = [
    game.actors.filter((actor) => actor.name === name),
    Array(6).fill(foes.find((foe) => foe.name === "Raider")),
  ];
  const start = bench.now();
  await game.system.api.forecastBattle({ sides, runs: 1000 });
  return bench.now() - start;
}

/** @type {() => Promise<import("./measure.mjs").Row[]>} What a long past adds to a forecast of four against six. */
export async function veterans() {
  const { table, pages } = await openWorld(["Gamemaster"]);
  const [gm] = pages;
  await gm.evaluate(enlist, 1000);
  const [ours, other] = await sideBySide(
    7,
    ...["Veteran", "Recruit"].map((name) => () => gm.evaluate(timeForecast, name)),
  );
  await table.close();
  return [{ name: "A forecast of veterans of 1,000 events / recruits", ours, other, unit: "ms", limit: 1.2 }];
}
