import { sideBySide } from "./measure.mjs";
import { installSteps, openWorld } from "./world.mjs";

/** Runs in the GM's page: the parts of an evening. Dice are blank, so every evening is like the last. */
function installEvening() {
  const { api } = game.system;
  const band = () => game.actors.getName("Band");
  const heroes = () => game.actors.filter(({ type }) => type === "chosen");

  async function beginBattle() {
    const actorId = game.actors.getName("Raider").id;
    const tokens = Array.from({ length: 6 }, (_, index) => ({ name: "Raider", actorId, x: index }));
    const scene = await Scene.create({ name: "Field", tokens });
    await api.startBattle({ sides: [heroes(), scene.tokens.contents] });
  }

  async function endEvening(battle) {
    await api.endBattle(battle);
    await game.scenes.getName("Field").delete();
    await api.careForBand(band());
    await api.awardBand(band(), { experience: 2 });
    if (++bench.evenings % 5 === 0) {
      await api.grantDowntime(band(), { weeks: 2 });
      for (const hero of heroes()) await api.planDowntime(hero, { activity: "rest" });
      await api.passTime(band());
    }
    await api.endEvening();
  }

  Object.assign(bench, {
    evenings: 0,

    /** Every blow is a Scratch, and each fighter has boxes for them all, so nobody falls before the third round. */
    async formBand() {
      const system = { scale: { extraScratches: 30 } };
      const items = [
        { name: "Staff", type: "weapon", system: { modifier: 0, skill: "Staff" } },
        { name: "Staff", type: "skill", system: { level: 1 } },
        { name: "Hide", type: "armour", system: { rating: 2 } },
      ];
      await Actor.create({ name: "Raider", type: "npc", system, items });
      const members = await Actor.createDocuments(
        [1, 2, 3, 4].map((number) => ({
          name: `Hero ${number}`,
          type: "chosen",
          system,
          items,
          ownership: { default: 3 },
        })),
      );
      await api.formBand({ name: "Band", members });
    },

    /** Plays the next round, with what comes before the first and after the third. Gives the time of its Resolve. */
    async playRound() {
      if (!api.currentBattle()) await beginBattle();
      const battle = api.currentBattle();
      // An open board would add the work of its forecast, which is measured by itself.
      await foundry.applications.instances.get("clan-crowe-board")?.close({ animate: false });
      await api.declareUsual(battle, heroes());
      await api.declareUsual(battle);
      const start = bench.now();
      const card = await api.resolveRound(battle);
      const elapsed = bench.now() - start;
      const blows = Object.keys(card.system.strikes).length;
      if (blows !== 10) throw new Error(`A round had ${blows} blows, and each of the ten fighters should strike one.`);
      if (heroes().every((hero) => !api.wounds(hero).scratch)) throw new Error("A round wounded no hero.");
      if (battle.round > 3) await endEvening(battle);
      return elapsed;
    },

    /** The time from an award to its entry in the chronicle's journal. */
    async addEntry() {
      const hooks = [];
      const written = new Promise((resolve) => {
        for (const name of ["createJournalEntryPage", "updateJournalEntryPage"])
          hooks.push([name, Hooks.on(name, ({ parent }) => parent.id === "clanCroweChronic" && resolve())]);
      });
      const start = bench.now();
      await Promise.all([api.awardBand(band(), { experience: 1 }), written]);
      const elapsed = bench.now() - start;
      for (const hook of hooks) Hooks.off(...hook);
      // The other world's sample must not share the processor with the rest of this step.
      await globalThis.harness.quiet();
      await new Promise((idle) => requestIdleCallback(() => idle()));
      return elapsed;
    },

    /** The bytes of JSON in the world's documents, in its chat log, and in its largest hero. */
    sizes() {
      const bytes = (documents) => new Blob([JSON.stringify(documents.map((one) => one.toObject()))]).size;
      return {
        world: bytes(game.collections.contents.flatMap(({ contents }) => contents)),
        chat: bytes(game.messages.contents),
        hero: Math.max(...heroes().map((hero) => bytes([hero]))),
      };
    },
  });
}

async function timeOpening() {
  const start = performance.now();
  await game.system.api.dialogs.chronicle();
  const window = foundry.applications.instances.get("clan-crowe-chronicle");
  // Reading a size makes the browser lay the window out.
  if (!window.element.querySelector(".cc-entry").offsetHeight) throw new Error("The chronicle shows no entry.");
  const elapsed = performance.now() - start;
  await window.close({ animate: false });
  return elapsed;
}

/** A player who has just joined has read nothing of the chronicle yet. */
async function timeFirstOpening({ table }) {
  const player = await table.join("Player 1");
  await player.evaluate(() => new Promise((idle) => requestIdleCallback(() => idle())));
  const elapsed = await player.evaluate(timeOpening);
  await table.leave(player);
  return elapsed;
}

async function chronicleRows(worlds) {
  const compared = async (name, rounds, sample) => {
    const [ours, other] = await sideBySide(rounds, ...worlds.map((world) => () => sample(world)));
    return { name: `${name}, after 100 evenings / 10`, ours, other, unit: "ms", limit: 1.5 };
  };
  const [half, whole] = worlds[0].sizes.map(({ world, chat }) => (world - chat) / 1000);
  return [
    await compared("Opening the chronicle", 14, ({ gm }) => gm.evaluate(timeOpening)),
    await compared("Opening it first on joining", 6, timeFirstOpening),
    await compared("Adding to it", 14, ({ gm }) => gm.evaluate(() => bench.addEntry())),
    { name: "What an evening adds for good / 10 kB", ours: (whole - half) / 50, other: 10, unit: "kB", limit: 1 },
  ];
}

async function playUntil(evenings) {
  // Nothing is timed yet, so the log need not be drawn. The reload that follows puts these back.
  ui.chat.postOne = ui.chat.updateMessage = async () => {};
  while (bench.evenings < evenings) await bench.playRound();
  await globalThis.harness.quiet();
  return bench.sizes();
}

/** A world that has been played up to each count of evenings in turn, with its sizes at each. */
async function campaign(...counts) {
  const { table, pages } = await openWorld(["Gamemaster"]);
  const [gm] = pages;
  await gm.evaluate(installEvening);
  await gm.evaluate(() => bench.formBand());
  const sizes = [];
  for (const count of counts) sizes.push(await gm.evaluate(playUntil, count));
  // The GM joins afresh, or the longer campaign would have the better compiled code.
  await table.reload(gm);
  for (const install of [installSteps, installEvening]) await gm.evaluate(install);

  return { table, gm, sizes };
}

/** @type {() => Promise<import("./measure.mjs").Row[]>} What a long campaign costs, against a short one. */
export async function evenings() {
  const worlds = await Promise.all([campaign(50, 100), campaign(10)]);
  const chronicle = await chronicleRows(worlds);
  const resolving = worlds.map(({ gm }) => async () => {
    const time = await gm.evaluate(() => bench.playRound());
    // The other world's sample must not share the processor with the drawing of this one's card.
    await gm.evaluate(() => new Promise((idle) => requestIdleCallback(() => idle())));
    return time;
  });
  const [ours, other] = await sideBySide(14, ...resolving);
  // A new tab draws only the latest cards. One that was never closed has drawn them all.
  for (const { gm } of worlds) await gm.evaluate(() => ui.chat.renderBatch(game.messages.size));
  const [oursDrawn, otherDrawn] = await sideBySide(14, ...resolving);
  for (const { table } of worlds) await table.close();
  const [half, whole] = worlds[0].sizes;
  return [
    { name: "Resolve, after 100 evenings / 10", ours, other, unit: "ms", limit: 1.2 },
    { name: "The same, with every card drawn", ours: oursDrawn, other: otherDrawn, unit: "ms", limit: 1.2 },
    { name: "The world after 100 evenings / 2 MB", ours: whole.world / 1e6, other: 2, unit: "MB", limit: 1 },
    { name: "Its chat log", ours: whole.chat / 1e6, unit: "MB" },
    {
      name: "A hero's stored data, after 100 evenings / 50",
      ours: whole.hero / 1000,
      other: half.hero / 1000,
      unit: "kB",
      limit: 1.2,
    },
    ...chronicle,
  ];
}
