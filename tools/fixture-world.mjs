// Saves a played world in the current data format, for every later release to open. Run it once for each new format.
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openTable } from "../tests/support/table.mjs";
import { fail, ROOT } from "./build/project.mjs";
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

  const kinds = ["Folder", "Actor", "Item", "JournalEntry", "Scene", "ChatMessage"];
  const documents = kinds.map((kind) => [
    kind,
    game.collections
      .get(kind)
      .filter(({ type }) => type !== "welcome")
      .map((one) => one.toObject()),
  ]);
  return { format: game.settings.get("clan-crowe", "dataFormat"), documents: Object.fromEntries(documents) };
}

await buildSystem();
const table = await openTable({ url: "", seed: true, generation: 13 });
const world = await (await table.join()).evaluate(play).finally(() => table.close());
const file = join(ROOT, `tests/fixtures/worlds/format-${world.format}.json`);
if (existsSync(file)) fail(`${file} exists. A released format's fixture never changes.`);
writeFileSync(file, JSON.stringify(world));
