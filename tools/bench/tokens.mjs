import { ownWork, sideBySide } from "./measure.mjs";
import { openWorld } from "./world.mjs";

const ROUNDS = 10;

/** Fills scenes that nobody is viewing with unlinked tokens, and puts two fighters in a combat. */
async function populate(count) {
  const ids = await bench.pair();
  const tokens = Array.from({ length: 100 }, () => ({ name: "Raider", actorId: ids[0] }));
  await (await Scene.create({ name: "In view" })).activate();
  for (let made = 0; made < count; made += tokens.length) await Scene.create({ name: "Elsewhere", tokens });
  const combat = await Combat.create({ active: true, combatants: [{ actorId: ids[1] }] });
  await combat.startCombat();
}

async function playRounds(count) {
  const { api } = game.system;
  for (let round = 0; round < count; round++) {
    await api.setStance(game.actors.getName("chosen"), "engaged");
    await api.newRound();
  }
}

/** @type {() => Promise<import("./measure.mjs").Row[]>} The system's own work with many unlinked tokens and with few. */
export async function tokenCount() {
  const worlds = [await openWorld(["Gamemaster"]), await openWorld(["Gamemaster"])];
  await worlds[0].pages[0].evaluate(populate, 2000);
  await worlds[1].pages[0].evaluate(populate, 200);
  const newRound = async ({ pages: [gm] }) => (await ownWork(gm, () => gm.evaluate(playRounds, ROUNDS))) / ROUNDS;
  const startUp = ({ table, pages: [gm] }) =>
    ownWork(gm, async () => {
      await table.reload(gm);
      await gm.evaluate(() => game.time.sync().then(() => {}));
    });
  const rows = [];
  for (const [name, sample] of Object.entries({ "a stance and a new round": newRound, "start-up": startUp })) {
    const [ours, other] = await sideBySide(15, ...worlds.map((world) => () => sample(world)));
    rows.push({ name: `Own work for ${name}, 2,000 unlinked tokens / 200`, ours, other, unit: "ms", limit: 1.2 });
  }
  for (const { table } of worlds) await table.close();
  return rows;
}
