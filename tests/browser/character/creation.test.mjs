/* global hero */
import { beforeAll, expect, test } from "vitest";
import { drop, notices, useSharedTable, expectAccessible } from "../../support/index.mjs";
import { itemNames, makeHero, openSheet, packUuid, stored } from "../helpers/creation.mjs";

const table = useSharedTable("Player 1");
let gm, player, guide;

beforeAll(async () => {
  [gm, player] = await table.seat();
  guide = player.locator(".cc-creation");
});

const button = (name) => guide.getByRole("button", { name, exact: true });
const reached = (step) => guide.locator(`.cc-step[data-step=${step}]`).waitFor();
const row = (name) => guide.locator("[data-item-id]").filter({ has: player.getByText(name, { exact: true }) });

async function begin(creationStep, data = {}) {
  await makeHero(gm, player, { ...data, system: { creationStep, ...data.system } });
  await (await openSheet(player)).locator("[data-action=create]").click();
  await reached(creationStep || "origin");
}

async function next(step) {
  await button("Next").click();
  await reached(step);
}

async function pick(name) {
  await guide.locator(`[data-entry="${name}"]`).click();
  await row(name).first().waitFor();
}

test("a player makes a Chosen from a blank actor by clicking", async () => {
  await begin("");
  await guide.getByLabel("Name", { exact: true }).fill("Scáthach");
  await guide.getByLabel("Patron").fill("The Morrígan");
  await guide.getByLabel("Kind").selectOption("bloodline");
  await guide.getByLabel("Patron").blur();
  await expectAccessible(guide, "origin");

  await next("traits");
  await guide.getByLabel("Body").selectOption({ label: "Great" });
  await pick("Axe");
  await guide.getByLabel("Level of Axe").selectOption({ label: "Superb" });
  await guide.getByLabel("Type a name").fill("Chariot <b>Leaping</b>");
  await guide.getByLabel("Type a name").press("Enter");
  await row("Chariot <b>Leaping</b>").waitFor();
  await expect.poll(() => guide.locator("[data-budget=skills]").innerText()).toContain("7 / 30");
  expect(await guide.getByLabel("Type a name").inputValue()).toBe("");
  await expectAccessible(guide, "traits");

  await next("passions");
  await pick("Vengeance");
  await guide.getByText("at least two Passions").waitFor();
  await guide.getByLabel("Tie of Vengeance").fill("the burnt hall");
  await pick("Love");
  await guide.getByLabel("Level of Love").selectOption({ label: "Obsessed" });
  await expectAccessible(guide, "passions");

  await next("abilities");
  await pick("Lightning Speed");
  await expectAccessible(guide, "abilities");
  await next("paths");
  await expectAccessible(guide, "paths");
  await next("gear");
  await pick("Battle Axe");
  await pick("Short Sword");
  await expectAccessible(guide, "gear");
  await next("review");
  await guide.getByText("Sword (Poor)").waitFor();
  await expectAccessible(guide, "review");
  await button("Finish").click();
  await guide.waitFor({ state: "detached" });

  const { name, system, items } = await stored(player);
  const item = (wanted) => items.find((one) => one.name === wanted).system;
  expect({ name, ...system }).toMatchObject({
    name: "Scáthach",
    kind: "bloodline",
    patron: "The Morrígan",
    attributes: { body: 2 },
    inPlay: false,
  });
  expect(items).toHaveLength(8);
  expect([item("Axe").level, item("Sword").level, item("Love").level]).toEqual([3, -2, 3]);
  expect(item("Vengeance").tie).toBe("the burnt hall");
  expect(await notices(player, "warning")).toEqual([]);
});

test("it resumes where it was left, and typing that ends with a slow click on Next is kept", async () => {
  await begin("");
  await guide.getByLabel("Patron").fill("Lugh");
  await button("Next").hover();
  await player.mouse.down();
  await player.locator(".cc-chosen .cc-kicker", { hasText: "Lugh" }).waitFor();
  await player.mouse.up();
  await reached("traits");
  await guide.locator("[data-action=close]").click();
  await guide.waitFor({ state: "detached" });
  await player.locator("[data-action=create]").click();
  await reached("traits");
});

test("a forbidden choice gives its reason, and the field goes back", async () => {
  await begin("");
  await guide.getByLabel("Kind").selectOption("soulless");
  await expect.poll(() => guide.getByLabel("Kind").inputValue()).toBe("trueChosen");
  await guide.locator('[name="system.pantheon"]').selectOption({ label: "Another pantheon" });
  await guide.getByLabel("Name of the pantheon").fill("The Kami");
  await guide.getByLabel("Name of the pantheon").press("Tab");
  await expect.poll(async () => (await stored(player)).system.pantheon).toBe("The Kami");
  expect(await notices(player, "warning")).toEqual([expect.stringContaining("no Soulless")]);
});

test("one kind of ability closes the other, and Magic Paths open when the GM marks a Practitioner", async () => {
  await begin("abilities");
  await pick("Second Sight");
  await guide.locator(".cc-picker .cc-warning", { hasText: "one kind of ability" }).waitFor();
  expect(await guide.locator("[data-entry][data-sort=granted]").count()).toBe(0);
  await button("Remove Second Sight").click();
  await player.locator(".cc-dialog [type=submit]").click();
  await pick("Oak Skin");
  await next("paths");
  await guide.locator(".cc-picker .cc-warning", { hasText: "Only a Magic Practitioner" }).waitFor();
  await gm.evaluate(async () => void (await hero.update({ "system.practitioner": true })));
  await pick("Path of Mists");
  expect(await itemNames(player)).toEqual(["Oak Skin", "Path of Mists"]);
});

test("the budget advises in words and never refuses, and the GM can hide it", async () => {
  await begin("traits");
  await guide.getByLabel("Will").selectOption({ label: "Legendary" });
  await guide.locator("[data-budget=attributes]", { hasText: "2 over" }).waitFor();
  await gm.evaluate(() => game.settings.set("clan-crowe", "showBudget", false));
  await guide.locator(".cc-budget").waitFor({ state: "detached" });
});

test("it offers the world's Items that the player can see, and refuses a blank or repeated name", async () => {
  await gm.evaluate(async () => {
    await Item.create({ name: "Ogham", type: "skill", ownership: { default: 2 } });
    await Item.create({ name: "Secret Art", type: "skill" });
  });
  await begin("traits");
  await pick("Ogham");
  expect(await guide.getByText("Secret Art").count()).toBe(0);
  await button(/Add Skill/).click();
  await guide.getByLabel("Type a name").fill(" ogham ");
  await button(/Add Skill/).click();
  await expect
    .poll(() => notices(player, "warning"))
    .toEqual(["Type a name first.", "This character already has Ogham."]);
});

test("weapons dropped together bring their skill once, and plain creation brings none", async () => {
  await makeHero(gm, player);
  const sheet = await openSheet(player);
  const uuids = [await packUuid(player, "arms", "Battle Axe"), await packUuid(player, "arms", "Hand Axe")];
  table.setDelay(150);
  await Promise.all(uuids.map((uuid) => drop(sheet.locator(".cc-arms"), { type: "Item", uuid })));
  await expect.poll(() => itemNames(player)).toContain("Axe");
  await player.evaluate(
    async () =>
      void (await hero.createEmbeddedDocuments("Item", [
        { name: "Bow", type: "weapon", system: { skill: "Archery" } },
      ])),
  );
  expect(await itemNames(player)).toEqual(["Axe", "Battle Axe", "Bow", "Hand Axe"]);
  expect((await stored(player)).items.find(({ name }) => name === "Axe").system.level).toBe(-2);
});
