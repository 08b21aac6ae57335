import { beforeAll, expect, test } from "vitest";
import { expectAccessible, loadFudge, notices, useTable } from "../../support/index.mjs";
import * as f from "../helpers/fight.mjs";
import { typeOver } from "../helpers/hands.mjs";
const { answer, button, cardOf, countOf, dialog, openSheet, posting, textOf } = f;

const table = useTable({ seed: true });
let gm;
beforeAll(async () => {
  gm = await f.brief(await table.join());
  await gm.setViewportSize({ width: 1366, height: 768 });
});

const create = (data) => gm.evaluate(async (source) => void (await Actor.create(source)), data);
const read = (name, path) =>
  expect.poll(() => gm.evaluate(([who, key]) => foundry.utils.getProperty(fight.actor(who), key), [name, path]));
const readyChosen = () => gm.evaluate(() => game.actors.filter(({ system }) => system.inPlay).map(({ name }) => name));
const editControls = (sheet) => sheet.locator("select, .fa-trash, input[type=text], input[type=number]");

test("a ready Chosen opens in play mode, with nothing to edit, and its first tab fits 768 pixels", async () => {
  const names = await readyChosen();
  expect(names).toHaveLength(4);
  for (const name of names) {
    const sheet = await openSheet(gm, name);
    expect(await editControls(sheet).count(), name).toBe(0);
    await gm.evaluate(() => document.fonts.ready.then(() => {}));
    const { y, height } = await sheet.boundingBox();
    expect(y + height).toBeLessThanOrEqual(768);
    const hidden = await sheet
      .locator(".tab.active, .cc-column")
      .evaluateAll((parts) => parts.map((part) => part.scrollHeight - part.clientHeight));
    expect(hidden, name).toEqual([0, 0]);
  }
});

test("a row unfolds its description, the standing defense can be set in play, and Edit sheet brings the menus", async () => {
  const sheet = await openSheet(gm, "Brannoc the Red");
  const row = sheet.locator(".cc-arms li", { hasText: "Battle Axe" });
  await button(row, "Describe Battle Axe").click();
  await textOf(row).toContain("A bearded iron head");
  await textOf(cardOf(gm, await posting(gm, () => button(row, "Show in chat").click()))).toContain("A bearded iron");
  await sheet.getByText("Standing defense:").click();
  await sheet.getByRole("radio", { name: "Parry" }).click();
  await read("Brannoc the Red", "system.standingDefense").toBe("parry");
  await textOf(row).toContain("A bearded iron head");
  await expectAccessible(sheet, "play-War");
  await button(row, "Describe Battle Axe").click();
  await textOf(row).not.toContain("bearded");
  for (const tab of ["Powers", "Projects", "Effects", "Record", "Notes"]) {
    await button(sheet, tab).click();
    await expectAccessible(sheet.locator(".tab.active"), `play-${tab}`);
  }

  await button(sheet, "War").click();
  await button(sheet, "Edit sheet").click();
  await sheet.getByLabel("Riding", { exact: true }).selectOption("Legendary");
  await button(sheet, "Done editing").click();
  await textOf(sheet.locator("[data-key=skill] [data-level=legendary].cc-badge")).toBe("Legendary");
  await countOf(editControls(sheet)).toBe(0);
});

test("each level and each wound has a colour of its own, with readable words, and the typeface loads", async () => {
  const items = [-3, -2, -1, 0, 1, 2, 3, 4].map((level) => ({
    name: `Art ${level}`,
    type: "skill",
    system: { level },
  }));
  await create({ name: "Ollamh", type: "npc", items });
  for (const damage of [1, 3, 5, 7, 9]) await f.onActor(gm, "wound", "Ollamh", damage);
  const sheet = await openSheet(gm, "Ollamh");
  const colours = (selector) =>
    sheet
      .locator(selector)
      .evaluateAll((elements) => new Set(elements.map((one) => getComputedStyle(one).backgroundColor)).size);
  expect(await colours("[data-key=skill] .cc-badge")).toBe(8);
  expect(await colours(".cc-box[aria-pressed=true]")).toBe(5);
  await expectAccessible(sheet, "play-npc");
  await button(sheet, "Nature").click();
  await expectAccessible(sheet.locator(".tab.active"), "play-Nature");
  const loaded = await gm.evaluate(() =>
    document.fonts.load('16px "Uncial Antiqua"', "Dé Ā").then((all) => all.length),
  );
  expect(loaded).toBe(2);

  await loadFudge(gm);
  const ready = await openSheet(gm, "Brannoc the Red");
  const card = cardOf(gm, await posting(gm, () => button(ready, "Axe").click()));
  await textOf(card.locator(".cc-result [data-level=superb]")).toBe("Superb");
});

test("a GM writes a champion on the NPC's own sheet in 13 actions, without waiting for any save", async () => {
  await create({ name: "Champion", type: "npc" });
  const sheet = await openSheet(gm, "Champion");
  await table.setDelay(100);
  const lists = {
    Skills: ["Sword Superb", "dodge good", "Feats of Arms Great"],
    Weapons: ["Sword of Light +4"],
    Armour: ["Boiled Leather"],
  };
  for (const [list, entries] of Object.entries(lists)) {
    await sheet.getByLabel(`Add to ${list}`).click();
    for (const entry of entries) {
      await gm.keyboard.type(entry);
      await gm.keyboard.press("Enter");
    }
  }
  await button(sheet, "Boiled Leather").waitFor();
  expect(await gm.locator(".cc-item, .cc-dialog").count()).toBe(0);
  await typeOver(sheet.getByLabel("Armour rating of Boiled Leather"), "2");
  await button(sheet, "Done editing").click();
  await textOf(sheet.locator("[data-key=skill]")).toBe("Skills Dodge Good Feats of Arms Great Sword Superb");
  await textOf(sheet.locator(".cc-arms")).toContain("Sword of Light Sword Superb +4");
  await textOf(sheet.locator("[data-key=armour]")).toContain("Boiled Leather +2");
  await countOf(editControls(await openSheet(gm, "Champion"))).toBe(0);
});

test("typing a skill again changes its level, or is refused and left in the box", async () => {
  await create({ name: "Aoife", type: "chosen" });
  const sheet = await openSheet(gm, "Aoife");
  const enter = async (list, text) => {
    await typeOver(sheet.getByLabel(`Add to ${list}`), text);
    await gm.keyboard.press("Enter");
  };
  await enter("Weapons", "Battle Axe");
  await textOf(sheet.locator(".cc-arms")).toContain("Battle Axe Axe Poor");
  await enter("Skills", "Axe Great");
  await textOf(sheet.locator(".cc-arms")).toContain("Battle Axe Axe Great");
  await enter("Skills", "axe");
  await expect.poll(() => notices(gm)).toContain("This character already has Axe.");
  expect(await sheet.getByLabel("Add to Skills").inputValue()).toBe("axe");
});

test("the plus on Abilities makes one of the kind that the character has", async () => {
  const items = [{ name: "Second Sight", type: "ability", system: { kind: "supernatural" } }];
  await create({ name: "Aoife", type: "chosen", items });
  await button(await openSheet(gm, "Aoife", "Powers"), "New Ability").click();
  expect(await gm.locator(".cc-item").getByLabel("Kind").inputValue()).toBe("supernatural");
});

test("a long ledger draws its latest lines first, and asks before it loses one", { tags: ["v13"] }, async () => {
  const lines = Array.from({ length: 5000 }, (_, order) => [
    `line${order}`,
    { order, amount: 1, note: `Deed ${order}` },
  ]);
  await create({ name: "Aoife", type: "chosen", system: { experience: Object.fromEntries(lines) } });
  const sheet = await openSheet(gm, "Aoife", "Record");
  const rows = sheet.locator(".cc-experience li");
  await countOf(rows).toBe(25);
  await textOf(rows.first()).toBe("Deed 4999 +1");
  await button(sheet, /^Show earlier lines/).click();
  await countOf(rows).toBe(50);
  await button(sheet, "Undo Deed 4999").dblclick();
  await textOf(dialog(gm)).toContain("Take “Deed 4999” (+1) out of the ledger?");
  await read("Aoife", "system.unspentExperience").toBe(5000);
  await answer(gm);
  await textOf(rows.first()).toBe("Deed 4998 +1");
});

test("a pantheon can be called constructor, and the notes' edit button covers no text", async () => {
  await create({ name: "Aoife", type: "chosen", system: { notes: `<p>${"i ".repeat(400)}</p>` } });
  const sheet = await openSheet(gm, "Aoife", "Record");
  await typeOver(sheet.getByLabel("Pantheon"), "constructor");
  await gm.keyboard.press("Tab");
  await textOf(sheet.locator(".cc-banner .cc-kicker")).toBe("True Chosen · constructor");
  await read("Aoife", "system.pantheon").toBe("constructor");
  expect(await sheet.getByLabel("Pantheon").inputValue()).toBe("constructor");

  await button(sheet, "Notes").click();
  await sheet.locator("prose-mirror").hover();
  const text = await sheet.locator("prose-mirror p").boundingBox();
  const edit = await sheet.locator("prose-mirror button.toggle").boundingBox();
  expect(text.x + text.width).toBeLessThanOrEqual(edit.x);
});

test("a minimised sheet shrinks to its title", async () => {
  const sheet = await openSheet(gm, "Brannoc the Red");
  await sheet.locator(".window-title").dblclick();
  await expect.poll(async () => (await sheet.boundingBox()).width).toBeLessThan(400);
  expect(await sheet.locator(".window-content").isVisible()).toBe(false);
  await sheet.locator(".window-title").dblclick();
  await sheet.locator(".cc-wounds").waitFor();
});

test("every Chosen can see, whether new, from the compendium or on the starter scene", async () => {
  await create({ name: "Aoife", type: "chosen" });
  const sight = await gm.evaluate(async () => {
    const chosen = [...(await game.packs.get("clan-crowe.chosen").getDocuments()), game.actors.getName("Aoife")];
    const placed = game.scenes.getName("The Ford of Crows").tokens.filter(({ actor }) => actor.type === "chosen");
    return [...chosen.map(({ prototypeToken }) => prototypeToken), ...placed].map((token) => token.sight.enabled);
  });
  expect(sight).toEqual(Array(9).fill(true));
});

test("a new NPC has a neutral token, default artwork needs no argument, and the old default still loads", async () => {
  await create({ name: "Someone", type: "npc" });
  await read("Someone", "prototypeToken.texture.src").toMatch(/tokens\/stranger\.svg$/);
  const served = await gm.evaluate(() => {
    const defaults = [Actor, Item].map((kind) => kind.implementation.getDefaultArtwork().img);
    const chosen = Actor.implementation.getDefaultArtwork({ type: "chosen" }).img;
    const paths = [...defaults, chosen, "systems/clan-crowe/icons/barbarian.svg"];
    return Promise.all(paths.map(async (path) => (await fetch(path)).ok));
  });
  expect(served).toEqual([true, true, true, true]);
});
