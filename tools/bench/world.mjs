import { openTable } from "../../tests/support/table.mjs";

/** Runs in each page: the few steps that the benchmarks are made of. */
function installSteps() {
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
