import { beforeAll, beforeEach, expect, it } from "vitest";
import { drop, expectAccessible, useSharedTable } from "../../support/index.mjs";
import * as c from "../helpers/crafting.mjs";

const table = useSharedTable("Player 1");
let gm, player, smith;

beforeAll(async () => {
  [gm, player] = await table.seat();
});

beforeEach(async () => {
  smith = await c.makeSmith(gm);
});

const tabsOn = (sheet) => sheet.locator("nav button").evaluateAll((tabs) => tabs.map(({ dataset }) => dataset.tab));
const projects = () =>
  c.on(player, smith, ({ items }) =>
    items
      .filter(({ type }) => type === "artifact")
      .map(({ name, system }) => ({ name, status: system.status, rating: system.rating, ...system.design })),
  );

it("has five tabs, turns to its use when the work ends, and gives the steps back on an undo", async () => {
  const keen = { target: "attack", value: 1, itemOnly: true };
  const blueprint = { form: "weapon", modifier: 3, skill: "Axe", modifiers: { keen } };
  const uuid = await c.makeBuild(gm, smith, blueprint);
  await c.call(gm, "adjustWork", uuid, 9);
  const sheet = await c.openSheet(player, uuid);
  expect(await tabsOn(sheet)).toEqual(["rating", "design", "tools", "construction", "history"]);
  expect(await sheet.locator("[name='system.equipped']").count()).toBe(0);

  await c.pressWork(sheet, uuid, c.showing(20));
  await c.sees(sheet.locator(".tab.active"), "Weapon +3 · Axe");
  await c.sees(sheet.locator(".tab.active"), "Attack rolls +1 with this weapon");
  expect(await tabsOn(sheet)).toEqual(["use", "rating", "history"]);
  expect(await sheet.locator("footer").isVisible()).toBe(false);
  expect(await sheet.locator("[name='system.description']").count()).toBe(1);

  await sheet.getByRole("button", { name: "Making" }).click();
  await c.sees(sheet.locator(".cc-history"), "2. Construction");
  expect(await sheet.getByLabel("Field tools").isVisible()).toBe(false);
  await sheet.locator("summary", { hasText: "Tools" }).click();
  await sheet.getByLabel("Field tools").waitFor();

  await c.showTab(sheet, "use");
  await c.call(gm, "undoWork", uuid);
  await sheet.locator(".tab.active[data-tab=construction]").waitFor();
  expect(await tabsOn(sheet)).toHaveLength(5);
});

it("offers plans in the hoard as a source, and builds from them in one click", async () => {
  const band = await c.on(gm, smith, async (actor) => (await game.system.api.formBand({ members: [actor] })).uuid);
  const plans = await c.makeItem(gm, band, { name: "Torc", type: "plans", system: { power: 2, usefulness: 2 } });
  const sheet = await c.openSheet(player, await c.makeArtifact(gm, smith), "design");
  await c.sees(sheet.locator("[data-route=plans]"), "1 to hand");
  await sheet.locator("[data-route=plans]").click();
  await c.sees(sheet.locator(`[data-key="${plans}"]`), "In the hoard");
  await c.button(sheet, "chooseSource").click();
  const following = { name: "Torc", route: "plans", source: plans, status: "construction" };
  await expect.poll(projects).toMatchObject([following]);

  await c.button(await c.openSheet(player, plans), "startFrom").click();
  await expect.poll(projects).toMatchObject([following, following]);
});

it("takes the idea of a compendium's artifact in one click or one drop, and leaves it to be designed", async () => {
  const [uuid, id, rating] = await player.evaluate(async () => {
    const beak = (await game.packs.get("clan-crowe.artifacts").getDocuments()).find(
      ({ name }) => name === "Crow's Beak",
    );
    return [beak.uuid, (await beak.sheet.render(true)).id, beak.system.rating];
  });
  await player.locator(`[id="${id}"]`).getByRole("button", { name: "Make one like it" }).dblclick();
  const idea = { name: "Crow's Beak", route: "scratch", source: "", status: "design", rating };
  await expect.poll(projects).toMatchObject([idea]);

  const blank = await c.openSheet(player, await c.makeArtifact(gm, smith));
  await drop(blank.locator("[data-sum=rating]"), { type: "Item", uuid });
  await expect.poll(projects).toMatchObject([idea, idea]);
});

it("leaves a description that is being written where it is when the work ends", async () => {
  const uuid = await c.makeBuild(gm, smith);
  const sheet = await c.openSheet(player, uuid, "rating");
  await sheet.locator("prose-mirror button").first().click();
  await sheet.locator("prose-mirror [contenteditable=true]").pressSequentially("Half a thought");
  await c.call(gm, "setReadyMade", uuid);
  await expect.poll(() => tabsOn(sheet)).toEqual(["use", "rating", "history"]);
  await c.sees(sheet.locator(".tab.active prose-mirror"), "Half a thought");
});

it("gives a player the whole of a benefit's words once the idea is fixed", async () => {
  const detail = "It cuts the dead and the unseen as if they were flesh, from dusk until the first cock crows.";
  const features = { second: { kind: "otherBenefit", name: "Ghost edge", points: 1, detail } };
  const sheet = await c.openSheet(player, await c.makeBuild(gm, smith, { features }), "rating");
  await c.sees(sheet.locator(".cc-feature"), detail);
});

it("claims no crafter and no design for an artifact that came finished", async () => {
  const sheet = await c.openSheet(player, await c.makeArtifact(gm, smith, { readyMade: true }), "history");
  await expect.poll(() => sheet.locator(".tab.active").innerText()).toBe("This artifact came already finished.");
});

it("says beside the chance, and in the planner, that a project has nothing to follow", async () => {
  const sheet = await c.openSheet(player, await c.makeArtifact(gm, smith, { design: { route: "madeBefore" } }));
  const need = await player.evaluate(() => game.i18n.localize("CROWE.Craft.NeedSource.madeBefore"));
  await c.sees(sheet.locator("[data-outlook]"), need);
  await expectAccessible(sheet, "project-held-up");
  await sheet.locator("[data-action=openPlanner]").first().click();
  await c.sees(player.locator(".cc-project-planner [role=status]"), need);
});
