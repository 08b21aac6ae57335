import { beforeAll, beforeEach, expect, test } from "vitest";
import { dragAndDrop, loadFudge, setTheme, useTable } from "../support/index.mjs";
import { buildFixture } from "./fixture-system.mjs";

const table = useTable({ system: await buildFixture(), url: "" });
let page;
const click = (name) => page.getByRole("button", { name, exact: true }).click();
const token = () => page.locator("#board .token");
const poll = (read) => expect.poll(() => page.evaluate(read));

beforeAll(async () => void (page = await table.join()));

beforeEach(async () => {
  await click("Compendium Packs");
  await click("Stories");
  await click("The Forge");
  await click("Import Adventure");
  await token().waitFor();
  await page.locator(".compendium-directory [data-action=close]").click();
});

test("a token is selected, targeted, moved and marked", async () => {
  await token().click();
  await page.keyboard.press("t");
  await poll(() => [canvas.tokens.controlled.length, game.user.targets.size]).toEqual([1, 1]);
  await token().dragTo(page.locator(".scene"), { targetPosition: { x: 30, y: 30 } });
  await poll(() => canvas.tokens.placeables[0].document.x).toBe(0);
  await token().click({ button: "right" });
  await click("Prone");
  await token().getByAltText("Prone").waitFor();
  await page.locator("#token-hud input").fill("-2");
  await page.keyboard.press("Enter");
  await expect.poll(() => token().locator("meter").getAttribute("value")).toBe("3");
});

test("a sheet saves its fields and rich text, and takes a drop", async () => {
  await token().dblclick();
  const sheet = page.locator(".hero");
  await sheet.getByLabel("Might").fill("4");
  await page.keyboard.press("Tab");
  await poll(() => canvas.tokens.placeables[0].actor.system.might).toBe(6);
  await click("Edit");
  await page.keyboard.type("Sooty");
  await click("Save");
  await poll(() => canvas.tokens.placeables[0].actor.system.notes).toBe("Sooty");
  await click("Gear");
  await dragAndDrop(page.locator(".compendium-directory .entry"), sheet);
  await expect.poll(() => sheet.locator("li").allTextContents()).toEqual(["Hammer", "Spare", "Hammer"]);
});

test("the tracker rolls initiative and counts rounds", async () => {
  await loadFudge(page, [1]);
  await token().click();
  for (const name of ["Combat Encounters", "Add selected tokens", "Roll all", "Begin Combat", "Next Turn"])
    await click(name);
  await poll(() => [game.combat.round, game.combat.combatant.initiative]).toEqual([2, 4]);
  await page.locator("#chat-notifications .chat-message").waitFor();
  await page.getByText("Round 2").waitFor();
  await click("End Combat");
  await page.locator("dialog [data-action=yes]").click();
  await poll(() => game.combats.size).toBe(0);
});

test("settings and the theme can be changed", async () => {
  await click("Game Settings");
  await click("Configure Settings");
  await page.getByLabel("Pace").fill("3");
  await click("Save Changes");
  await poll(() => game.settings.get("fixture", "pace")).toBe(3);
  await setTheme(page, "light");
  expect(await page.locator("body.theme-light #sidebar.themed.theme-light").count()).toBe(1);
});

test("core's sheets edit an effect, draw from a table and enrich a page", async () => {
  await page.evaluate(() => void game.actors.contents[0].appliedEffects[0].sheet.render(true));
  await page.getByLabel("Effect value").fill("5");
  await click("Save");
  await poll(() => game.actors.contents[0].system.might).toBe(6);
  await page.evaluate(async () => {
    const omens = await RollTable.create({ name: "Omens", formula: "1d2", results: [{ name: "Crow", range: [1, 2] }] });
    const entry = await JournalEntry.create({
      name: "Lore",
      pages: [{ name: "Signs", text: { content: omens.link } }],
    });
    await entry.sheet.render(true);
  });
  await page.locator(".journal-sheet a.content-link").click();
  await click("Draw");
  await poll(() => game.messages.map(({ content }) => content)).toEqual([expect.stringContaining("Crow")]);
});
