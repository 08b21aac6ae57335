// How our windows share the keyboard and the screen with Foundry.
/* global hero */
import { beforeAll, expect, test } from "vitest";
import { useSharedTable } from "../../support/index.mjs";
import { makeHero, openSheet } from "../helpers/creation.mjs";

const table = useSharedTable("Player 1");
let gm;

beforeAll(async () => {
  [gm] = await table.seat();
  await makeHero(gm, gm, { items: [{ name: "Club", type: "weapon" }] });
  await gm.evaluate(async () => {
    const { id: actorId } = await Actor.create({ name: "Raider", type: "npc" });
    const tokens = [{ name: "Raider", actorId, x: 0, y: 400 }];
    await (await Scene.create({ name: "Moor", width: 1400, height: 1000, padding: 0, tokens })).activate();
  });
});

const rollBody = (sheet) => sheet.locator("[data-trait=body] [data-action=roll]").first();

async function clubSheet() {
  await gm.evaluate(async () => void (await hero.items.getName("Club").sheet.render({ force: true })));
  return gm.locator(".cc-item");
}

async function pressTOverRaider() {
  await gm.locator(".token").hover();
  await gm.keyboard.press("t");
  return gm.evaluate(() => game.user.targets.size);
}

test("Escape closes a dialog and leaves the sheet behind it open", async () => {
  const sheet = await openSheet(gm);
  await rollBody(sheet).click({ modifiers: ["Shift"] });
  await gm.locator(".cc-dialog :focus").waitFor();
  await gm.keyboard.press("Escape");
  await gm.locator(".cc-dialog").waitFor({ state: "detached" });
  expect(await sheet.count()).toBe(1);
});

test("Escape first leaves a box, saving it, and then closes the sheet", async () => {
  const sheet = await clubSheet();
  await sheet.locator('[name="system.skill"]').click();
  await gm.keyboard.type("Cudgel");
  await gm.keyboard.press("Escape");
  await gm.waitForFunction(() => hero.items.getName("Club").system.skill === "Cudgel");
  expect(await sheet.count()).toBe(1);
  await gm.keyboard.press("Escape");
  await sheet.waitFor({ state: "detached" });
});

test("T targets after a click on a sheet's button", async () => {
  await rollBody(await openSheet(gm)).click();
  expect(await pressTOverRaider()).toBe(1);
});

test("T targets after a choice is made with the mouse, and does not change that choice", async () => {
  const delivery = (await clubSheet()).locator('[name="system.delivery"]');
  // A headless browser cannot click in the list that a select opens.
  await delivery.dispatchEvent("pointerdown");
  await delivery.focus();
  await delivery.selectOption("ranged");
  expect(await pressTOverRaider()).toBe(1);
  expect(await delivery.inputValue()).toBe("ranged");
});

test("a button that is pressed by keyboard keeps the focus, and Escape on it closes the sheet", async () => {
  const sheet = await openSheet(gm);
  await rollBody(sheet).press("Enter");
  expect(await rollBody(sheet).evaluate((button) => button.matches(":focus"))).toBe(true);
  await gm.keyboard.press("Escape");
  await sheet.waitFor({ state: "detached" });
});

test("a dialog or an Item's sheet from a detached sheet opens in that sheet's window", async ({ skip }) => {
  skip(await gm.evaluate(() => game.release.generation < 14), "Windows detach only in Foundry 14.");
  const [popup] = await Promise.all([
    gm.waitForEvent("popup"),
    gm.evaluate(async () => void (await hero.sheet.render({ force: true, window: { detached: true } }))),
  ]);
  await rollBody(popup.locator(".cc-chosen")).click({ modifiers: ["Shift"] });
  await popup.locator(".cc-dialog :focus").waitFor();
  await popup.keyboard.press("Escape");
  await popup.locator(".cc-dialog").waitFor({ state: "detached" });
  await popup.locator("[data-action=openItem]").first().click();
  await popup.locator(".cc-item").waitFor();
  await popup.close();
});

test("a slow double click leaves what it opened in front of the sheet, and a dialog keeps the focus", async () => {
  const sheet = await openSheet(gm);
  const height = (app) => app.evaluate((element) => Number(element.style.zIndex));
  for (const [action, opened] of [
    ["deleteItem", gm.locator(".cc-dialog")],
    ["openItem", gm.locator(".cc-item")],
  ]) {
    await sheet.locator(`[data-action=${action}]`).first().click();
    // Where it opens depends on the screen, and it must not be under the pointer.
    await opened.evaluate(({ id }) => void foundry.applications.instances.get(id).setPosition({ left: 0, top: 600 }));
    await gm.mouse.down({ clickCount: 2 });
    await gm.mouse.up({ clickCount: 2 });
    expect(await height(opened)).toBeGreaterThan(await height(sheet));
    if (action === "openItem") continue;
    await gm.keyboard.press("Escape");
    await opened.waitFor({ state: "detached" });
    expect(await sheet.count()).toBe(1);
  }
});

test("our buttons in the Actors tab leave Foundry's row alone, and show their whole labels", async () => {
  await gm.evaluate(async () => {
    ui.sidebar.changeTab("actors", "primary");
    await ui.actors.render();
  });
  expect(await gm.locator("#actors .header-actions [data-crowe]").count()).toBe(0);
  const fit = await gm
    .locator("#actors [data-crowe]")
    .evaluateAll((buttons) => buttons.map((button) => button.scrollWidth <= button.clientWidth));
  expect(fit).toEqual([true, true, true, true]);
});
