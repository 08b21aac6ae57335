import { ownWork, sideBySide } from "./measure.mjs";
import { openWorld, populate } from "./world.mjs";

const REPEATS = 10;

async function defenses(gm) {
  const cards = await gm.evaluate(async (count) => {
    const ids = [];
    while (ids.length < count) ids.push(await bench.attack(await bench.pair()));
    return ids;
  }, REPEATS);
  const defendAll = async (ids) => {
    for (const id of ids) await game.system.api.defend(game.messages.get(id), "dodge");
  };
  const time = await ownWork(gm, () => gm.evaluate(defendAll, cards));
  await gm.evaluate(async (ids) => {
    const sides = ids.flatMap((id) =>
      ["attacker", "target"].map((role) => game.messages.get(id).system.strikes.s0[role]),
    );
    await ChatMessage.deleteDocuments(ids);
    await Actor.deleteDocuments(sides.map(({ uuid }) => fromUuidSync(uuid).id));
  }, cards);
  return time / REPEATS;
}

async function openings(gm) {
  const openMany = async (count) => {
    for (let opened = 0; opened < count; opened++) await bench.openSheet(game.actors.getName("chosen"));
  };
  return (await ownWork(gm, () => gm.evaluate(openMany, REPEATS * 2))) / (REPEATS * 2);
}

/** @type {() => Promise<import("./measure.mjs").Row[]>} The system's own work in a large world and in a small one. */
export async function worldSize() {
  const worlds = [await openWorld(["Gamemaster"]), await openWorld(["Gamemaster"])];
  const gms = worlds.map(({ pages }) => pages[0]);
  await populate(gms[0], 2000);
  await populate(gms[1], 200);
  const rows = [];
  for (const [name, sample] of [
    ["a defense", defenses],
    ["opening a sheet", openings],
  ]) {
    const [ours, other] = await sideBySide(15, ...gms.map((gm) => () => sample(gm)));
    rows.push({ name: `Own work for ${name}, 2,000 actors and cards / 200`, ours, other, unit: "ms", limit: 1.2 });
  }
  for (const { table } of worlds) await table.close();
  return rows;
}

async function makeDocuments(count) {
  const types = ["skill", "weapon", "gear", "armour", "ability"];
  const items = Array.from({ length: count }, (_, index) => ({
    name: `Thing ${index}`,
    type: types[index % types.length],
  }));
  const roll = {
    kind: "roll",
    task: "construction",
    faces: [1, 3, 5, 7, 8, 9, 10],
    successes: 5,
    difficulty: 4,
    gain: 0,
    days: 7,
  };
  const log = Object.fromEntries(
    items.map((_, order) => [`roll${order}`, { ...roll, order, step: `step${order}`, gain: order % 4 ? 0 : 1 }]),
  );
  const actor = await Actor.create({ name: "Hoarder", type: "npc", items });
  const smith = await Actor.create({ name: "Smith", type: "chosen" });
  const system = { power: 5, usefulness: 5, design: { route: "madeBefore" }, log };
  const artifact = await Item.create({ name: "Long work", type: "artifact", system }, { parent: smith });
  return [actor.uuid, artifact.uuid];
}

/** @type {() => Promise<import("./measure.mjs").Row[]>} Opening a long sheet and a short one. */
export async function sheetSize() {
  const { table, pages } = await openWorld(["Gamemaster"]);
  const [gm] = pages;
  const sizes = [await gm.evaluate(makeDocuments, 300), await gm.evaluate(makeDocuments, 30)];
  const rows = [];
  for (const [index, name] of ["A sheet with 300 items / 30", "An artifact with 300 rolls / 30"].entries()) {
    const open = (uuids) => () => gm.evaluate((uuid) => bench.openSheet(fromUuidSync(uuid)), uuids[index]);
    const [ours, other] = await sideBySide(15, ...sizes.map(open));
    rows.push({ name, ours, other, unit: "ms", limit: 10 });
  }
  await table.close();
  return rows;
}
