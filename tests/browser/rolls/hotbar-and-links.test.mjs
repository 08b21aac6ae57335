/* global hero */
import { beforeAll, expect, test } from "vitest";
import { dragAndDrop, drop, notices, useSharedTable, expectAccessible } from "../../support/index.mjs";
import { makeHero, openSheet, packUuid } from "../helpers/creation.mjs";

const table = useSharedTable("Player 1");
let gm, player;

beforeAll(async () => {
  [gm, player] = await table.seat();
});

const ODD = `Gáe "Bulg's" <b>&`;
const slot = (number) => player.locator(`#hotbar [data-slot="${number}"]`);
const macroIn = (number) => player.evaluate((key) => game.macros.get(game.user.hotbar[key])?.name, number);
const checks = () =>
  player.evaluate(() =>
    game.messages
      .filter(({ type }) => type === "check")
      .map(({ system }) => [system.who.name, system.roll.trait, system.difficulty]),
  );

async function toHotbar(sheet, name, number) {
  await dragAndDrop(sheet.locator("[draggable=true]", { hasText: name }).first(), slot(number));
  await expect.poll(() => macroIn(number)).toBe(name);
}

async function playAsHero(data) {
  await makeHero(gm, player, data);
  await player.evaluate(async () => void (await game.user.update({ character: hero.id })));
}

async function say(content) {
  await gm.evaluate(async (text) => void (await ChatMessage.create({ content: text })), content);
}

const link = (page, name) => page.locator(".cc-roll-link:visible", { hasText: name }).first();

test("a weapon with an odd name works from the hotbar, and after it is renamed", async () => {
  await gm.evaluate(async () => void (await Actor.create({ name: "Foe", type: "npc", ownership: { default: 2 } })));
  await makeHero(gm, player, { items: [{ name: ODD, type: "weapon" }] });
  await toHotbar(await openSheet(player), ODD, 1);
  await player.evaluate(async () => {
    await hero.items.contents[0].update({ name: "Plain Spear" });
    await hero.sheet.close();
  });
  await slot(1).click();
  await player.locator(".cc-dialog", { hasText: "Plain Spear" }).locator("[data-action=close]").click();
  await player.evaluate(async () => void (await hero.items.contents[0].delete()));
  await slot(1).click();
  await expect.poll(() => notices(player, "warning")).toEqual([expect.stringContaining("weapon has been deleted")]);
});

test("attributes and skills roll from the hotbar, and a second drop reuses the macro", async () => {
  await makeHero(gm, player, { items: [{ name: "Riding", type: "skill" }] });
  const sheet = await openSheet(player);
  await toHotbar(sheet, "Instinct", 1);
  await toHotbar(sheet, "Riding", 2);
  await toHotbar(sheet, "Riding", 3);
  expect(await player.evaluate(() => game.macros.size)).toBe(2);
  await player.evaluate(async () => {
    await hero.items.contents[0].update({ name: "Horsemanship" });
    await hero.sheet.close();
  });
  await slot(1).click();
  await expect.poll(checks).toHaveLength(1);
  await slot(2).click({ modifiers: ["Shift"] });
  await player.locator(".cc-dialog [type=submit]").click();
  await expect.poll(checks).toEqual([
    ["Hero", "Instinct", null],
    ["Hero", "Horsemanship", null],
  ]);
});

test("a deleted ability's macro says so, and a deleted skill's rolls untrained", async () => {
  const items = [
    { name: "Second Sight", type: "ability" },
    { name: "Riding", type: "skill" },
  ];
  await makeHero(gm, player, { items });
  for (const [index, { name }] of items.entries()) {
    await drop(slot(index + 1), await player.evaluate((wanted) => hero.items.getName(wanted).toDragData(), name));
    await expect.poll(() => macroIn(index + 1)).toBe(name);
  }
  await player.evaluate(async () => void (await hero.deleteEmbeddedDocuments("Item", [...hero.items.keys()])));
  await slot(1).click();
  await slot(2).click();
  await expect.poll(checks).toEqual([["Hero", "Riding", null]]);
  expect(await notices(player, "warning")).toEqual(["This macro's ability or Passion has been deleted."]);
});

test("Unarmed goes on the hotbar, and a double click on a macro opens one dialog", async () => {
  await gm.evaluate(async () => void (await Actor.create({ name: "Foe", type: "npc", ownership: { default: 2 } })));
  await makeHero(gm, player, { items: [{ name: "Club", type: "weapon" }] });
  const sheet = await openSheet(player);
  await toHotbar(sheet, "Club", 1);
  await toHotbar(sheet, "Unarmed", 2);
  await player.evaluate(async () => void (await hero.sheet.close()));
  await slot(1).dblclick({ delay: 60 });
  await slot(2).dblclick({ delay: 60 });
  await expect
    .poll(() => player.locator(".cc-dialog .window-title").allInnerTexts())
    .toEqual([expect.stringContaining("Club"), expect.stringContaining("Unarmed")]);
});

test("any other drop on the hotbar is left to Foundry", async () => {
  await drop(slot(1), { type: "Item", uuid: await packUuid(player, "arms", "Spear") });
  await expect.poll(() => macroIn(1)).toContain("Spear");
  expect(await player.evaluate(() => game.macros.contents[0].command)).not.toContain("dialogs");
});

test("a link in a journal rolls for the user's character, by keyboard", async () => {
  await playAsHero();
  const content =
    "<p>Spot it: [[/trait Instinct Good]], or [[/trait Battle Axe -1]]{hack through}. [[/trait Will Legendary +1]]. A fall: [[/wound 5]]. [[/wound lots]]</p>";
  await gm.evaluate(async (text) => {
    await JournalEntry.create({
      name: "Ford",
      ownership: { default: 2 },
      pages: [{ name: "Ford", text: { content: text } }],
    });
  }, content);
  await player.waitForFunction(() => game.journal.getName("Ford"));
  await player.evaluate(async () => void (await game.journal.getName("Ford").sheet.render({ force: true })));
  await player.getByText("[[/wound lots]]").waitFor();
  await link(player, "Will against Legendary +1").waitFor();
  await expectAccessible(player.locator("p", { hasText: "Spot it" }), "links");
  await link(player, "Instinct against Good").press("Enter");
  await expect.poll(checks).toHaveLength(1);
  await link(player, "hack through").click({ modifiers: ["Shift"] });
  await player.locator(".cc-dialog [type=submit]").click();
  await expect.poll(checks).toEqual([
    ["Hero", "Instinct", 1],
    ["Hero", "Battle Axe", -1],
  ]);
});

test("a wound button in chat wounds the selected tokens, and says so when there are none", async () => {
  await say("[[/wound 5]]");
  await link(gm, "5 damage (Very Hurt)").click();
  await expect.poll(() => notices(gm, "warning")).toEqual([expect.stringContaining("Select a token")]);
  await gm.evaluate(async () => {
    const { id } = await Actor.create({ name: "Raider", type: "npc" });
    const tokens = [0, 1, 2].map((place) => ({
      name: `Raider ${place}`,
      actorId: id,
      actorLink: false,
      x: place * 100,
      y: 0,
    }));
    await (await Scene.create({ name: "Ford", tokens })).activate();
  });
  await gm.waitForFunction(() => canvas.tokens?.placeables.length === 3);
  await gm.evaluate(() =>
    canvas.tokens.placeables.slice(0, 2).forEach((token) => token.control({ releaseOthers: false })),
  );
  await link(gm, "5 damage").click();
  const wounded = () =>
    gm.evaluate(() => canvas.tokens.placeables.map(({ actor }) => game.system.api.wounds(actor).veryHurt));
  await expect.poll(wounded).toEqual([1, 1, 0]);
});

test("a link works on a sheet that the user can only read, and its label stays text", async () => {
  await playAsHero();
  await gm.evaluate(async () => {
    const description = "<p>[[/wound 1]]{&lt;b&gt;Thorns}</p>";
    await Item.create({ name: "Briar", type: "gear", ownership: { default: 2 }, system: { description } });
  });
  await player.waitForFunction(() => game.items.getName("Briar"));
  await player.evaluate(async () => void (await game.items.getName("Briar").sheet.render({ force: true })));
  await link(player, "<b>Thorns").click();
  await expect.poll(() => player.evaluate(() => game.system.api.wounds(hero).scratch)).toBe(1);
});
