// Which facts make one entry of the chronicle, and what the GM's changes to it outlast. Each test has an evening to itself.
import { beforeAll, beforeEach, expect, test } from "vitest";
import { brief } from "../browser/helpers/fight.mjs";
import { seatFight, toldTonight } from "../support/node-fight.mjs";
import { useNodeTable } from "../support/node-table.mjs";

const table = useNodeTable();
let gm, player;

const tonight = () => toldTonight(gm, player);

beforeAll(async () => {
  [gm, player] = await seatFight(table);
  await gm.evaluate(() => {
    const { api, actor } = fight;
    fight.fell = (name, note) => api.wound(actor(name), 7, { card: true, note });
    fight.entryIds = () => (api.chronicleEntries().at(-1)?.entries ?? []).map(({ id }) => id);
  });
});

beforeEach(() =>
  gm.evaluate(async () => {
    const { api } = fight;
    for (let step; (step = api.history().findLast(({ canUndo }) => canUndo));) await api.undoStep(step.id);
    await api.endEvening();
  }),
);

test("an entry keeps the GM's words when the first wound in it is undone", async () => {
  await gm.evaluate(async () => {
    const { api, actor } = fight;
    await api.wound(actor("Bran"), 1);
    const [scratch] = api.history();
    await fight.fell("Niamh", "the cliff");
    await api.editChronicle(fight.entryIds()[0], { text: "She slipped." });
    await api.undoStep(scratch.id);
  });
  expect(await tonight()).toEqual(["She slipped."]);
});

test.each([
  ["nothing", async () => {}, ["Niamh fell (the cliff). Bran fell (the sea)."]],
  ["a break", () => fight.api.takeBreak(), ["Niamh fell (the cliff).", "Bran fell (the sea)."]],
  ["a day", () => fight.api.passDays(1), ["Niamh fell (the cliff).", "Bran fell (the sea)."]],
  ["a striking out", () => fight.api.editChronicle(fight.entryIds()[0], { isStruck: true }), ["Bran fell (the sea)."]],
])("two falls with %s between them", async (_name, between, told) => {
  await gm.evaluate(() => fight.api.setStance(fight.actor("Bran"), "engaged", true));
  await gm.evaluate(() => fight.fell("Niamh", "the cliff"));
  await gm.evaluate(between);
  await gm.evaluate(() => fight.fell("Bran", "the sea"));
  expect(await tonight()).toEqual(told);
});

test("a recap passes over an evening that is all struck out", async () => {
  const recalled = await gm.evaluate(async () => {
    const { api } = fight;
    await fight.fell("Niamh", "the cliff");
    await api.endEvening();
    await fight.fell("Bran", "the sea");
    await api.editChronicle(fight.entryIds()[0], { isStruck: true });
    await api.endEvening();
    return (await api.postRecap()).system.entries.map(({ text }) => text);
  });
  expect(recalled).toEqual(["Niamh fell (the cliff)."]);
});

test("a band's chronicle has what befell its members, and no legacy of one who lives after all", async () => {
  const [dead, living] = await gm.evaluate(async () => {
    const { api, actor } = fight;
    const band = await api.formBand({ name: "The Ravens", members: [actor("Bran")] });
    await fight.fell("Niamh", "the cliff");
    await api.passDays(1);
    await api.wound(actor("Bran"), 9, { card: true, note: "the sea" });
    await api.setDead(actor("Bran"), true);
    await api.bequeath(actor("Bran"));
    const before = api.chronicle({ actor: band });
    await api.setDead(actor("Bran"), false);
    return [before, api.chronicle({ actor: band })];
  });
  expect(dead).toMatch(/the sea[^]*What Bran left/);
  expect(dead).not.toContain("Niamh");
  expect(living).toContain("Bran fell");
  expect(living).not.toContain("What Bran left");
});

async function gmLeaves() {
  await tonight();
  await table.leave(gm);
  await player.evaluate(async () => {
    while (game.users.activeGM) await game.time.sync();
  });
}

test("a point that waits for a GM is not made too late by a roll that came after it", async () => {
  await gm.evaluate(() => fight.fell("Niamh", "the cliff"));
  await gmLeaves();
  await player.evaluate(async () => {
    const [{ api }, niamh] = [game.system, game.actors.getName("Niamh")];
    const on = game.messages.contents.findLast(({ type }) => type === "wound");
    await api.spendPassion(niamh, { passion: niamh.itemTypes.passion[0], on, to: "soften" });
    await api.rollTrait(niamh, "Axe");
  });
  gm = await table.join();
  expect(await tonight()).toEqual([expect.stringMatching(/deep wound.*Vengeance/)]);
  await brief(gm);
});

test("wounds that are marked with no GM online are told in the order in which they fell", async () => {
  await gmLeaves();
  await player.evaluate(async () => {
    const niamh = game.actors.getName("Niamh");
    for (const note of ["the cliff", "the sea"]) await game.system.api.wound(niamh, 9, { card: true, note });
  });
  gm = await table.join();
  expect((await tonight())[0]).toBe("Niamh fell (the cliff). Niamh died (the sea).");
});
