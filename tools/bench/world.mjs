import { openTable } from "../../tests/support/table.mjs";

/** Runs in each page: the few steps that the benchmarks are made of. */
export function installSteps() {
  const { api } = game.system;
  const now = () => performance.timeOrigin + performance.now();
  CONFIG.Dice.randomUniform = () => 0.5;
  globalThis.bench = {
    now,
    /** Two new actors, so that no sample inherits the wound log of the one before. */
    async pair() {
      const items = [
        { name: "Spear", type: "weapon", system: { modifier: 2, skill: "Spear" } },
        { name: "Spear", type: "skill", system: { level: 1 } },
      ];
      const made = await Actor.createDocuments(
        ["npc", "chosen"].map((type) => ({ name: type, type, items, ownership: { default: 3 } })),
      );
      return ["npc", "chosen"].map((type) => made.find((actor) => actor.type === type).id);
    },
    async attack(ids) {
      const [attacker, target] = ids.map((id) => game.actors.get(id));
      return (await api.attack({ attacker, target, weapon: attacker.itemTypes.weapon[0] })).id;
    },
    /** One card on which this many new NPCs wait to answer a blow that will wound each. */
    async melee(count) {
      const attacker = game.actors.get((await bench.pair())[1]);
      const targets = await Actor.createDocuments(
        Array.from({ length: count }, () => ({ name: "Raider", type: "npc" })),
      );
      return (await api.attack({ attacker, targets, weapon: attacker.itemTypes.weapon[0] })).id;
    },
    /** A declared battle of Chosen against twice as many unlinked raiders. Every blow will fall at once, and wound. */
    async battle(fighters) {
      const [raider, model] = (await bench.pair()).map((id) => game.actors.get(id));
      await raider.update({ ownership: { default: 0 } });
      const copies = Array.from({ length: fighters / 3 }, () => ({ ...model.toObject(), _id: undefined }));
      const chosen = await Actor.createDocuments(copies);
      const tokens = [...chosen, ...chosen].map((_, index) => ({ name: "Raider", actorId: raider.id, x: index }));
      const scene = await Scene.create({ name: "Field", tokens });
      const battle = await api.startBattle({ sides: [chosen, scene.tokens.contents] });
      await api.declareUsual(battle, chosen);
      await api.declareUsual(battle);
      // An open board would add the work of its forecast, which does not grow with the battle.
      await foundry.applications.instances.get("clan-crowe-board")?.close({ animate: false });
    },
    async clearBattle() {
      await api.endBattle(game.combat);
      for (const kind of [ChatMessage, Scene, Actor])
        await kind.deleteDocuments([...game.collections.get(kind.documentName).keys()]);
    },
    async openSheet(document) {
      const start = now();
      await document.sheet.render({ force: true });
      // Reading a size makes the browser lay the sheet out.
      document.sheet.element.getBoundingClientRect();
      const elapsed = now() - start;
      await document.sheet.close({ animate: false });
      return elapsed;
    },
  };
}

/** @type {(users: string[]) => Promise<{ table: import("../../tests/support/table.mjs").Table, pages: import("playwright-core").Page[] }>} */
export async function openWorld(users) {
  const table = await openTable({ url: "" });
  const pages = [];
  for (const user of users) pages.push(await table.join(user));
  for (const page of pages) await page.evaluate(installSteps);
  return { table, pages };
}

/** @type {(gm: import("playwright-core").Page, count: number) => Promise<void>} Adds that many actors and settled cards. */
export const populate = (gm, count) =>
  gm.evaluate(async (wanted) => {
    const ids = await bench.pair();
    const card = game.messages.get(await bench.attack(ids));
    await game.system.api.defend(card, "dodge");
    const { name, type, items } = game.actors.get(ids[1]).toObject();
    for (let made = 0; made < wanted; made += 100) {
      await Actor.createDocuments(Array.from({ length: 100 }, () => ({ name, type, items })));
      await ChatMessage.createDocuments(
        Array.from({ length: 100 }, () => ({ type: "exchange", system: card.toObject().system })),
      );
    }
  }, count);
