// Named assistants, component Items, and what the GM hears of a player's changes to them.
import { beforeAll, beforeEach, expect, test } from "vitest";
import { drop, notices, useSharedTable } from "../../support/index.mjs";
import { expectAccessible } from "../../support/themes.mjs";
import * as c from "../helpers/crafting.mjs";

const table = useSharedTable("Player 1");
let gm, player, smith, band;

beforeAll(async () => {
  [gm, player] = await table.seat();
});

beforeEach(async () => {
  smith = await c.makeSmith(gm);
  await c.makeSmith(gm, { name: "Fintan", owner: "Player 2" });
  band = await gm.evaluate(async () => {
    const [wright] = await Actor.createDocuments([
      { name: "Luchta", type: "npc", system: { assistantTier: "greater" } },
      { name: "Stranger", type: "npc" },
    ]);
    const made = await game.system.api.formBand({ name: "Crowe", retainers: [wright] });
    await made.update({ "system.workshop": "advanced" });
    return made.uuid;
  });
  await c.arrived(player, band);
});

const RATING_2 = { power: 2, usefulness: 2 };
const actor = (name) => gm.evaluate((wanted) => game.actors.getName(wanted).uuid, name);
const component = (holder, name, countsAs = 1) =>
  c.makeItem(gm, holder, { name, type: "component", system: { countsAs } });
const held = (uuid) => c.on(gm, uuid, ({ itemTypes }) => itemTypes.component.map(({ name }) => name));
const lastWarning = async (page) => (await notices(page, "warning")).at(-1);
const changeCard = (page) => page.locator("#chat .cc-ask[data-topic=meansChange]");

/** Calls the API with an artifact and another document, and resolves to the reason if it is refused. */
async function callWith(page, name, uuid, other) {
  await c.arrived(page, other);
  const ask = (item, [method, id]) => game.system.api[method](item, fromUuidSync(id)).then(() => null, String);
  return c.on(page, uuid, ask, [name, other]);
}

test("a new project starts at the band's workshop with no components, and a macro's has those it needs", async () => {
  const sheet = await c.openSheet(player, smith, "projects");
  await c.button(sheet, "newProject").click();
  const project = player.locator(".cc-item.cc-craft");
  await project.waitFor();
  const states = await c.on(player, smith, async (crafter) => {
    await game.system.api.startProject(crafter);
    for (const item of crafter.itemTypes.artifact) await item.update({ system: { power: 3, usefulness: 3 } });
    return crafter.itemTypes.artifact.map(({ system }) => [system.workshop, system.allComponents]);
  });
  expect(states).toEqual([
    ["advanced", 0],
    ["advanced", 2],
  ]);
  await c.showTab(project, "tools");
  await c.sees(project, "it needs 2 and has 0");

  const idea = await gm.evaluate(async () => (await Item.create({ name: "Idea", type: "artifact" })).uuid);
  await drop((await c.openSheet(gm, smith)).locator(".window-content"), { type: "Item", uuid: idea });
  const dropped = ({ items }) => [items.getName("Idea")?.system.workshop, items.getName("Idea")?.system.components];
  await expect.poll(() => c.on(gm, smith, dropped)).toEqual(["advanced", 0]);
});

test("named assistants count in their own tiers, five at most and for one project", { tags: ["v13"] }, async () => {
  const [uuid, other] = [await c.makeArtifact(player, smith), await c.makeArtifact(player, smith, {}, "Torc")];
  const sheet = await c.openSheet(player, uuid, "tools");
  const team = () =>
    c.on(player, uuid, ({ system }) =>
      Object.entries(system.team)
        .filter(([, count]) => count)
        .join(" "),
    );
  await sheet.getByRole("button", { name: "Add Fintan as an assistant" }).dblclick();
  await drop(sheet.locator("[data-tier=mighty]"), { type: "Actor", uuid: await actor("Luchta") });
  await drop(sheet.locator("[data-tier=lesser]"), { type: "Actor", uuid: await actor("Stranger") });
  await expect.poll(team).toBe("lesser,1 celestial,1 greater,1");
  await c.sees(sheet.locator("[data-sum=pool]").first(), "Assistants +1");

  expect(await callWith(player, "enlistAssistant", other, await actor("Fintan"))).toMatch(/already helping with Raven/);
  await c.type(sheet, "assistants.mortal", 3);
  await expect.poll(() => lastWarning(player)).toMatch(/At most 5 assistants can help, not 6/);
  await c.type(sheet, "assistants.mortal", 2);
  await expect.poll(team).toContain("mortal,2");
  const sixth = await c.makeSmith(gm, { name: "Bran" });
  expect(await callWith(player, "enlistAssistant", uuid, sixth)).toMatch(/At most 5 assistants/);

  await c.on(gm, await actor("Fintan"), (fintan) => game.system.api.wound(fintan, 7));
  await c.sees(sheet, "Too badly hurt to work");
  expect(await team()).not.toContain("celestial");
  await sheet.getByRole("button", { name: "Send Fintan away" }).click();
  await sheet.getByRole("button", { name: "Add Fintan as an assistant" }).waitFor();
  expect(await callWith(player, "enlistAssistant", other, await actor("Fintan"))).toMatch(/Incapacitated or worse/);
});

test("a roll uses up the components on a project, and Undo returns them", { tags: ["v13"] }, async () => {
  const uuid = await c.makeBuild(gm, smith, RATING_2);
  await c.on(gm, uuid, (item) => item.update({ "system.components": 0 }));
  const other = await c.makeArtifact(gm, smith, {}, "Torc");
  const [ash, heart] = [await component(smith, "Ash"), await component(band, "Heart", 3)];
  await component(band, "Feather");
  const sheet = await c.openSheet(player, uuid, "rating");
  await c.arrived(player, heart);
  await drop(sheet.locator("footer"), { type: "Item", uuid: ash });
  await sheet.getByRole("button", { name: "Use Heart" }).click();
  await c.sees(sheet, "4 in all");
  await sheet.getByRole("button", { name: "Add Luchta as an assistant" }).click();
  await expectAccessible(sheet, "tools-named");
  expect(await callWith(player, "setAsideComponent", other, ash)).toMatch(/Ash is already set aside for Raven/);
  expect(await callWith(player, "moveItem", heart, smith)).toMatch(/Heart is already set aside for Raven/);

  await c.pressWork(sheet, uuid, c.showing(5, 11));
  expect([await held(smith), await held(band)]).toEqual([[], ["Feather"]]);
  await c.sees(sheet, "Used up");
  await c.sees(sheet, "4 in all");
  expect(await c.on(player, uuid, ({ system }) => Object.values(system.log)[0].difficulty)).toBe(2);
  await drop(sheet.locator("footer"), { type: "Item", uuid: ash });
  await expect.poll(() => lastWarning(player)).toMatch(/Ash has already been used up/);

  await c.call(gm, "undoWork", uuid);
  expect([await held(smith), (await held(band)).sort()]).toEqual([["Ash"], ["Feather", "Heart"]]);
  await sheet.getByRole("button", { name: "Take Heart off the project" }).click();
  await c.sees(sheet, "1 in all");

  for (let roll = 0; roll < 3; roll++) await c.pressWork(sheet, uuid, c.showing(0, 11));
  await c.call(player, "startAgain", uuid);
  await c.sees(sheet, "0 in all");
  expect(await held(smith)).toEqual([]);
});

test("only the GM gives a component from the compendium, or says what one counts as", async () => {
  const uuid = await c.makeArtifact(gm, smith);
  const packed = await gm.evaluate(async () =>
    (await game.packs.get("clan-crowe.components").getDocuments()).map((item) => item.uuid),
  );
  expect(packed.length).toBeGreaterThanOrEqual(12);
  const give = (item, id) =>
    fromUuid(id).then((found) => game.system.api.setAsideComponent(item, found).then(() => null, String));
  expect(await c.on(player, uuid, give, packed[0])).toMatch(/has to be found first/);
  expect(await c.on(gm, uuid, give, packed[0])).toBeNull();
  expect(await held(smith)).toHaveLength(1);
  const ash = await component(smith, "Ash");
  expect(
    await c.on(player, ash, async (item) => (await item.update({ "system.countsAs": 9 }), item.system.countsAs)),
  ).toBe(1);
});

test("the GM is told of a player's changes on one card, and can put them back", { tags: ["v13"] }, async () => {
  const uuid = await c.makeBuild(gm, smith, RATING_2);
  await c.on(gm, uuid, (item) => item.update({ "system.workshop": "tools" }));
  const sheet = await c.openSheet(player, uuid, "tools");
  await c.sees(sheet.locator("[data-sum=difficulty]").first(), "Workshop +3");
  await sheet.locator("[value=firstAge]").check();
  await c.sees(changeCard(gm), "Workshop: Field tools → A god's forge");
  await sheet.getByRole("button", { name: "Add Fintan as an assistant" }).click();
  await c.type(sheet, "assistants.mighty", 4);
  await c.sees(changeCard(gm), "Mighty beings: 0 → 4");
  expect(await changeCard(gm).innerText()).toMatch(/god's forge.*Fintan assists.*Chance of finishing: <?\d+% → >99%/s);
  expect(await changeCard(player).count()).toBe(0);
  await expectAccessible(changeCard(gm), "means-change");

  await c.button(changeCard(gm), "declineAsk").click();
  await c.sees(changeCard(gm), "Put back as it was");
  expect(await c.on(gm, uuid, ({ system }) => [system.workshop, system.headCount])).toEqual(["tools", 0]);
});

test("with the setting on, a change holds up the work until it is approved or put back", async () => {
  await gm.evaluate(() => game.settings.set("clan-crowe", "changesNeedApproval", true));
  const uuid = await c.makeBuild(gm, smith);
  const sheet = await c.openSheet(player, uuid, "tools");
  await sheet.locator("[value=firstAge]").check();
  await c.sees(sheet.locator("footer"), "Waiting for the GM's approval: Workshop");
  expect(await c.call(player, "work", uuid)).toMatch(/waits for the GM's approval/);
  expect(await c.call(player, "approveChange", uuid)).toMatch(/Only the GM/);
  await c.button(sheet, "withdrawChange").click();
  await c.sees(changeCard(gm), "Withdrawn");

  await c.type(sheet, "assistants.greater", 1);
  await c.button(changeCard(gm), "approveAsk").click();
  await sheet.locator("[data-change]").waitFor({ state: "detached" });
  await c.pressWork(sheet, uuid, c.showing(4, 11));
  expect(await c.on(gm, uuid, ({ system }) => [system.workshop, system.team.greater])).toEqual(["shogunate", 1]);
});

test("a change made with no GM online is reported when one returns", async () => {
  const uuid = await c.makeBuild(gm, smith);
  await c.arrived(player, uuid);
  await table.leave(gm);
  await c.on(player, uuid, (item) => item.update({ "system.components": 5 }));
  [gm] = await table.seat();
  await c.sees(changeCard(gm), "Components by count: 0 → 5");
});
