import { expect, test } from "vitest";
import { notices } from "../../support/index.mjs";
import * as f from "../helpers/fight.mjs";

const at = f.useFight();

/** A format 4 that is harmful if applied twice, so that a repeat would show. It fails on an Item named Cursed. */
function registerFormat4() {
  Hooks.once("init", () => {
    Hooks.once("setup", () =>
      game.system.api.registerMigration({
        format: 4,
        Actor: ({ system }) =>
          system.attributes?.will !== undefined && { "system.attributes.will": system.attributes.will + 1 },
        Item({ name, type, system }) {
          if (name === "Cursed") return { "system.modifier": "sharp" };
          if (type === "artifact") return { "system.componentNotes": `${system.componentNotes}!` };
          return type === "weapon" ? { "system.modifier": system.modifier + 10 } : undefined;
        },
        ChatMessage: ({ type, system }) =>
          type === "exchange" && { "system.strikes.s0.difficulty": system.strikes.s0.difficulty + 1 },
      }),
    );
  });
}

/** Reloads a tab as though the system had been updated. */
async function update(page) {
  await page.addInitScript(`addEventListener("DOMContentLoaded", ${registerFormat4})`);
  await at.table.reload(page);
  await f.brief(page);
}

const formatOf = (page) =>
  expect.poll(() => page.evaluate(() => game.settings.get("clan-crowe", "dataFormat")), { timeout: 60_000 });

const everything = (page) =>
  page.evaluate(() =>
    JSON.stringify(
      [game.actors, game.items, game.scenes, game.messages].map((all) => all.map((one) => one.toObject())),
    ),
  );

async function fillWorld({ gm, p1 }) {
  await f.onCard(gm, "defend", await f.apiAttack(p1, "Niamh", "Battle Axe", "Raider 1"), "dodge");
  await gm.evaluate(async () => {
    await fight.actor("Raider 1").update({ "system.attributes.will": 2 });
    await fight.item("Raider 2", "Spear").update({ "system.modifier": 4 });
    const smith = await game.actors.importFromCompendium(
      game.packs.get("clan-crowe.chosen"),
      game.packs.get("clan-crowe.chosen").index.find(({ name }) => /Gobnait/.test(name))._id,
    );
    await smith.update({ name: "Smith" });
    await Item.create({ name: "Loose", type: "weapon" });
    const pack = await foundry.documents.collections.CompendiumCollection.createCompendium({
      label: "Hoard",
      type: "Item",
    });
    await Item.create({ name: "Packed", type: "weapon" }, { pack: pack.collection });
  });
}

const figures = (page) =>
  page.evaluate(async () => {
    const artifact = fight.actor("Smith").items.find(({ system }) => system.isUnderWay).system;
    return {
      will: ["Niamh", "Raider", "Raider 1", "Raider 2"].map((name) => fight.actor(name).system.attributes.will),
      spears: ["Raider", "Raider 1", "Raider 2"].map((name) => fight.item(name, "Spear").system.modifier),
      loose: game.items.getName("Loose").system.modifier,
      packed: (await game.packs.get("world.hoard").getDocuments())[0].system.modifier,
      card: game.messages.find(({ type }) => type === "exchange").toObject().system.strikes.s0.difficulty,
      wounds: fight.api.wounds(fight.actor("Raider 1")).veryHurt,
      artifact: [artifact.project.tasks.construction.progress, artifact.componentNotes.match(/!*$/)[0]],
    };
  });

const MIGRATED = {
  will: [1, 1, 3, 1],
  spears: [12, 12, 14],
  loose: 10,
  packed: 10,
  card: -1,
  wounds: 1,
  artifact: [12, "!"],
};

test("a new world records its data format", () => formatOf(at.p1).toBe(3));

test(
  "one GM upgrades everything, a second run changes nothing, and an old export is upgraded on arrival",
  { tags: ["v13"] },
  async () => {
    const { gm, p1 } = at;
    await fillWorld(at);
    const exported = await gm.evaluate(() => game.items.getName("Loose").toObject());
    await update(await at.join("Assistant"));
    await update(gm);
    await formatOf(p1).toBe(4);
    await f.settled(gm);
    expect(
      await gm.evaluate(() => globalThis.harness.notices.filter(({ progress }) => progress).length),
    ).toBeLessThanOrEqual(1);
    expect(await figures(gm)).toEqual(MIGRATED);

    const before = await everything(gm);
    await gm.evaluate(() => fight.api.migrate());
    expect(await everything(gm)).toBe(before);
    expect(await gm.evaluate(() => globalThis.harness.notices.findLast(({ progress }) => progress).pct)).toBe(1);

    await gm.evaluate((data) => Item.create({ ...data, name: "Old" }).then(() => {}), exported);
    await p1.waitForFunction(() => game.items.getName("Old")?.system.modifier === 10);
  },
);

test("an interrupted run is finished by the next, and nothing is upgraded twice", async () => {
  const { gm, p1 } = at;
  await fillWorld(at);
  at.table.setDelay(60);
  await update(gm);
  await p1.waitForFunction(() => fight.actor("Niamh").system.format === 4, null, { polling: 5 });
  await at.table.reload(gm);
  at.table.setDelay(0);
  await formatOf(p1).toBe(4);
  expect(await figures(await f.brief(gm))).toEqual(MIGRATED);
});

test("a document that fails is named and left untouched, and one from a newer format is not rewritten", async () => {
  const { gm } = at;
  const source = (name) => gm.evaluate((wanted) => game.items.getName(wanted).toObject(), name);
  await gm.evaluate(() =>
    Item.createDocuments(
      ["Cursed", "Future", "Plain"].map((name) => ({
        name,
        type: "weapon",
        system: { format: name === "Future" ? 5 : 3 },
      })),
    ).then(() => {}),
  );
  const before = [await source("Cursed"), await source("Future")];
  await update(gm);
  await expect
    .poll(() => notices(gm, "warning"), { timeout: 30_000 })
    .toContainEqual(expect.stringMatching(/could not be upgraded.*Cursed \(Item\./s));
  expect([await source("Cursed"), await source("Future")]).toEqual(before);
  expect((await source("Plain")).system).toMatchObject({ format: 4, modifier: 10 });
  await formatOf(gm).toBe(3);
});

test("a world from a newer format is left alone, with a warning", async () => {
  const { gm } = at;
  await f.setSetting(gm, "dataFormat", 5);
  const before = await everything(gm);
  await update(gm);
  await expect.poll(() => notices(gm)).toContainEqual(expect.stringContaining("newer version"));
  await gm.evaluate(() => fight.api.migrate());
  expect(await everything(gm)).toBe(before);
  await formatOf(gm).toBe(5);
});
