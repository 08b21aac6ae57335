// Saves three played worlds in the current data format, for every later release to open. Run it once for each new format.
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  knowCampaign,
  playCampaign,
  playSaga,
  playWithoutGM,
  sagaFigures,
} from "../tests/browser/helpers/campaign.mjs";
import { openTable } from "../tests/support/table.mjs";
import { ROOT } from "./build/project.mjs";
import { buildSystem } from "./build/system.mjs";

async function play() {
  const { api } = game.system;
  CONFIG.Dice.randomUniform = () => 0.5;
  const actor = (name) => canvas.scene.tokens.getName(name).actor;
  const [niamh, smith] = [actor("Niamh"), actor("Gobnait")];
  const spear = niamh.items.find(({ name, type }) => name === "Spear" && type === "weapon");
  await api.defend(await api.attack({ attacker: niamh, weapon: spear, target: actor("Old Raider") }), "dodge");
  await api.wound(niamh, 3);
  await api.spendPassion(niamh, { passion: niamh.itemTypes.passion[0] });
  await api.attack({ attacker: niamh, weapon: spear, target: actor("Tall Raider") });
  await api.rollTrait(niamh, "Instinct");
  await api.askForRoll({ actors: [niamh], trait: "Will" });
  const system = { design: { route: "scratch" } };
  await api.work(await Item.create({ name: "Secret Torc", type: "artifact", system }, { parent: smith }));
}

function stored() {
  const kinds = ["Folder", "Actor", "Item", "JournalEntry", "Scene", "Combat", "ChatMessage"];
  const documents = kinds.map((kind) => [
    kind,
    game.collections
      .get(kind)
      .filter(({ type }) => type !== "welcome")
      .map((one) => one.toObject()),
  ]);
  return {
    format: game.settings.get("clan-crowe", "dataFormat"),
    time: game.time.worldTime,
    users: Object.fromEntries(game.users.map(({ id, name }) => [id, name])),
    requests: Object.fromEntries(game.users.map((user) => [user.name, user.getFlag("clan-crowe", "requests") ?? {}])),
    documents: Object.fromEntries(documents),
  };
}

/** The keys that open what the world has sealed, as the GM's browser keeps them. */
const heldKeys = () => JSON.parse(game.settings.get("clan-crowe", "keyCopies"))[game.world.id];

async function oneEvening(table) {
  const gm = await table.join();
  await gm.evaluate(play);
  return { ...(await gm.evaluate(stored)), keys: await gm.evaluate(heldKeys) };
}

/** It ends in the middle of a battle, with a player's requests waiting for the GM. */
async function campaign(table) {
  const [gm, player] = [await table.join(), await table.join("Player 1")];
  for (const page of [gm, player]) await page.evaluate(knowCampaign);
  const before = await gm.evaluate(playCampaign);
  const keys = await gm.evaluate(heldKeys);
  await table.leave(gm);
  await player.evaluate(playWithoutGM);
  return {
    ...(await player.evaluate(stored)),
    before,
    keys,
    figures: await player.evaluate(() => globalThis.campaign.figures()),
  };
}

async function saga(table) {
  const gm = await table.join();
  await gm.evaluate(playSaga);
  await gm.evaluate(() => globalThis.harness.quiet());
  return { ...(await gm.evaluate(stored)), keys: await gm.evaluate(heldKeys), figures: await gm.evaluate(sagaFigures) };
}

await buildSystem();
for (const [name, playOn] of Object.entries({ format: oneEvening, campaign, saga })) {
  const table = await openTable({ url: "", seed: true, generation: 13 });
  const world = await playOn(table).finally(() => table.close());
  const file = join(ROOT, `tests/fixtures/worlds/${name}-${world.format}.json`);
  if (existsSync(file)) console.log(`${file} is kept. A released format's fixture never changes.`);
  else writeFileSync(file, JSON.stringify(world));
}
