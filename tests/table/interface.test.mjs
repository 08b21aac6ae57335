import { readFileSync } from "node:fs";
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

test("choosing a picture submits the whole form", async () => {
  await token().dblclick();
  const sheet = page.locator(".hero");
  await sheet.getByLabel("Might").evaluate((box) => (box.value = "4"));
  await sheet.getByAltText("Portrait").click();
  await page.getByLabel("File path").fill("icons/svg/item-bag.svg");
  await page.keyboard.press("Enter");
  await poll(() => canvas.tokens.placeables[0].actor.toObject()).toMatchObject({
    img: "icons/svg/item-bag.svg",
    system: { might: 4 },
  });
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

test("core's sheets edit an effect, draw from a table and enrich a page", { tags: ["v13"] }, async () => {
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

test("a directory's entry becomes a macro on the hotbar", async () => {
  await click("Actors");
  await dragAndDrop(page.locator("#actors .entry"), page.locator("#hotbar [data-slot='2']"));
  await click("Display Smith");
  await expect.poll(() => page.locator(".hero .window-title").textContent()).toBe("Hero: Smith");
});

test("a card pops out, follows its message, and runs its enrichers", async () => {
  await click("Chat Messages");
  await page.evaluate(async () => {
    const enricher = async () => document.createElement("b");
    const onRender = (element) => (element.firstChild.textContent = "Caw");
    CONFIG.TextEditor.enrichers.push({ id: "crow", pattern: /\[\[crow]]/g, enricher, onRender });
    await ChatMessage.create({ content: "Quiet" });
  });
  await page.locator("#chat .chat-message").click({ button: "right" });
  await page.evaluate(async () => void (await game.messages.contents[0].update({ content: "[[crow]]!" })));
  await expect.poll(() => page.locator(".message-content").allTextContents()).toEqual(["Caw!", "Caw!"]);
});

test("a tour steps through its targets, and refuses one that is missing", async () => {
  await page.evaluate(() => {
    const steps = ["#hotbar", "#nowhere"].map((selector) => ({
      id: selector,
      title: "Here",
      content: "Look",
      selector,
    }));
    game.tours.register("fixture", "look", new foundry.nue.Tour({ title: "Look", display: true, steps }));
  });
  await click("Game Settings");
  await click("Tour: Look");
  await page.locator("#hotbar.tour-target").waitFor();
  await expect(page.evaluate(() => foundry.nue.Tour.activeTour.next())).rejects.toThrow("#nowhere");
});

test("an actor survives export and import, and an Adventure can be imported again", async () => {
  const download = page.waitForEvent("download");
  await page.evaluate(() => game.actors.contents[0].exportToJSON());
  const json = readFileSync(await (await download).path(), "utf8");
  const states = await page.evaluate(async (text) => {
    const [smith] = game.actors;
    const copy = await (
      await Actor.create({ name: "Blank", type: "hero", items: [{ name: "Old", type: "tool" }] })
    ).importFromJSON(text);
    await smith.items.getName("Hammer").delete();
    const [adventure] = await game.packs.get("fixture.stories").getDocuments();
    await adventure.import({ dialog: false });
    return [smith, copy].map((actor) => [actor.name, actor.system.might, actor.items.size]);
  }, json);
  expect(states).toEqual(Array(2).fill(["Smith", 3, 2]));
});

test("a keybinding runs with its reserved modifiers only, and not while a box has the focus", async () => {
  for (const keys of ["j", "Shift+J", "Control+j", "k"]) await page.keyboard.press(keys);
  await token().dblclick();
  await page.locator(".hero").getByLabel("Might").press("j");
  await poll(() => globalThis.jumps).toEqual([false, true]);
  await expect(page.evaluate(() => game.keybindings.register("late", "key", { name: "Late" }))).rejects.toThrow("init");
});
