import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { notices, useSharedTable } from "../../support/index.mjs";
import { confirm, makeArtifact, makeItem, makeSmith, on, openSheet } from "../helpers/crafting.mjs";
import { caughtUp, slowClick, typeOver } from "../helpers/hands.mjs";

const table = useSharedTable("Player 1");
let gm, player, smith;

beforeAll(async () => {
  [gm, player] = await table.seat();
});

beforeEach(async () => {
  smith = await makeSmith(gm);
});

const stored = (uuid, path) =>
  expect.poll(() => on(gm, uuid, (one, key) => foundry.utils.getProperty(one.toObject(), key), path));
const change = (uuid, data) => on(gm, uuid, async (one, changes) => void (await one.update(changes)), data);
const itemNames = () => expect.poll(() => on(gm, smith, ({ items }) => items.map(({ name }) => name).slice(4)));
const box = (sheet, name) => sheet.locator(`[name="${name}"]`);
const shown = (control) => expect.poll(() => control.inputValue());

async function weaponSheet() {
  const uuid = await makeItem(gm, smith, { name: "Club", type: "weapon", system: { modifier: 1, skill: "Club" } });
  return [uuid, await openSheet(player, uuid)];
}

async function creationAt(creationStep) {
  await change(smith, { system: { creationStep } });
  await caughtUp(player);
  await (await openSheet(player, smith)).locator("[data-action=create]").click();
  return player.locator(".cc-creation");
}

describe.each([0, 200])("with %i ms of delay", (delay) => {
  test("typing over a selected value replaces it, though a save came back meanwhile", async () => {
    const [uuid, sheet] = await weaponSheet();
    table.setDelay(delay);
    await typeOver(box(sheet, "system.modifier"), "3");
    await player.keyboard.press("Tab");
    await stored(uuid, "system.modifier").toBe(3);
    await caughtUp(player);
    await player.keyboard.type("Axe");
    await player.keyboard.press("Shift+Tab");
    await stored(uuid, "system.skill").toBe("Axe");
    await change(uuid, { "system.modifier": 1 });
    await shown(box(sheet, "system.modifier")).toBe("1");
    await player.keyboard.type("2\n");
    await stored(uuid, "system.modifier").toBe(2);
  });

  test("a slow click that ends some typing is not lost, and acts on what was typed", async () => {
    const uuid = await makeArtifact(player, smith, { power: 1, usefulness: 1 });
    const sheet = await openSheet(player, uuid);
    table.setDelay(delay);
    await typeOver(box(sheet, "system.usefulness"), "2");
    await slowClick(sheet.locator("nav [data-tab=tools]"));
    await stored(uuid, "system.usefulness").toBe(2);
    await caughtUp(player);
    expect(await sheet.locator(".tab.active").getAttribute("data-tab")).toBe("tools");

    await sheet.locator("nav [data-tab=rating]").click();
    await typeOver(box(sheet, "system.power"), "4");
    await slowClick(sheet.locator("[data-action=askApproval]"));
    await expect.poll(() => gm.locator(".cc-ask[data-topic=approval]").first().innerText()).toMatch(/Power:?\s+4/);
  });

  test("a click that ends a refused edit stops at the field, and the next one acts", async () => {
    const uuid = await makeArtifact(player, smith, { assistants: { mortal: 5 } });
    const sheet = await openSheet(player, uuid);
    const ask = sheet.locator("[data-action=askApproval]");
    table.setDelay(delay);
    // The first is refused by its box, and the second by the artifact.
    for (const [tab, name] of [
      ["rating", "system.power"],
      ["tools", "system.assistants.mighty"],
    ]) {
      await sheet.locator(`nav [data-tab=${tab}]`).click();
      await typeOver(box(sheet, name), "9");
      await slowClick(ask);
      await sheet.locator(`[name="${name}"]:focus`).waitFor();
    }
    await caughtUp(player);
    expect(await notices(player)).toEqual([expect.stringContaining("Power"), expect.stringContaining("At most 5")]);
    await stored(uuid, "system.approval").toBe("draft");
    await ask.click();
    await stored(uuid, "system.approval").toBe("asked");
  });

  test("a Requirement keeps the words that are typed after its trait", async () => {
    const uuid = await makeArtifact(player, smith, { features: { geas: { kind: "requirement", name: "Geas" } } });
    const sheet = await openSheet(player, uuid);
    table.setDelay(delay);
    await box(sheet, "system.features.geas.trait").click();
    await player.keyboard.type("Will");
    await player.keyboard.press("Tab");
    await player.keyboard.type("Only for");
    await box(sheet, "system.features.geas.comparison").waitFor();
    await player.keyboard.type(" the bold");
    await player.keyboard.press("Tab");
    await stored(uuid, "system.features.geas").toMatchObject({ trait: "Will", detail: "Only for the bold" });
  });

  test("names typed one after another in guided creation are each added whole", async () => {
    const guide = await creationAt("traits");
    table.setDelay(delay);
    await guide.getByLabel("Type a name").click();
    await player.keyboard.type("Leaping\nSwimming\nHurling\n", { delay: 40 });
    await itemNames().toEqual(["Leaping", "Swimming", "Hurling"]);
  });
});

test("an edit that is taken back before its save returns ends as it was last typed", async () => {
  const [uuid, sheet] = await weaponSheet();
  table.setDelay(300);
  await typeOver(box(sheet, "system.modifier"), "5\n");
  await typeOver(box(sheet, "system.modifier"), "1\n");
  await typeOver(box(sheet, "system.skill"), "Axe\n");
  await stored(uuid, "system").toMatchObject({ modifier: 1, skill: "Axe" });
});

test("a refused value gives way to the stored one, with one notice that names the cause", async () => {
  const [uuid, sheet] = await weaponSheet();
  const refusals = [
    ["system.modifier", "10000", "1", /must be at most 9999, not 10000\.$/],
    ["system.modifier", "-10000", "1", /must be at least -9999, not -10000\.$/],
    ["system.modifier", "1.5", "1", /needs a whole number\.$/],
    ["system.modifier", "", "1", /needs a whole number\.$/],
    ["system.quantity", "-1", "1", /^Quantity must be at least 0, not -1\.$/],
    ["name", "  ", "Club", /^Name cannot be blank\.$/],
  ];
  for (const [index, [name, typed, before]] of refusals.entries()) {
    await typeOver(box(sheet, name), typed);
    await player.keyboard.press(index % 2 ? "Enter" : "Tab");
    await shown(box(sheet, name)).toBe(before);
  }
  expect(await notices(player)).toEqual(refusals.map(([, , , notice]) => expect.stringMatching(notice)));
  await stored(uuid, "system").toMatchObject({ modifier: 1, quantity: 1 });
});

test("a number in a row of a list keeps to the bounds of its schema too", async () => {
  const uuid = await makeItem(gm, smith, { name: "Oak Skin", type: "ability" });
  const sheet = await openSheet(player, uuid);
  await sheet.locator("[data-action=addModifier]").click();
  const value = sheet.locator('[name^="system.modifiers."][name$=".value"]');
  await typeOver(value, "123456\n");
  await shown(value).toBe("1");
  expect(await notices(player)).toEqual([expect.stringContaining("at most 9999, not 123456")]);
  await stored(uuid, await value.getAttribute("name")).toBe(1);
});

test("half a number is not saved when a redraw takes its box away", async () => {
  const uuid = await makeItem(gm, smith, {
    name: "Boon",
    type: "benefit",
    system: { kind: "otherBenefit", points: 1 },
  });
  const points = box(await openSheet(player, uuid), "system.points");
  await typeOver(points, "2");
  await change(uuid, { "system.kind": "multipleEffects" });
  await points.waitFor({ state: "detached" });
  await caughtUp(player);
  expect(await on(player, uuid, ({ system }) => system.points)).toBe(1);
});

test("a forbidden choice made by keyboard comes back, with one notice and the focus in place", async () => {
  const kind = (await creationAt("origin")).getByLabel("Kind");
  await kind.press("s");
  await expect.poll(() => notices(player)).toEqual([expect.stringContaining("no Soulless")]);
  await shown(kind).toBe("trueChosen");
  expect(await kind.evaluate((element) => element.matches(":focus"))).toBe(true);
});

test("a double click adds one entry in guided creation, and removing one asks first", async () => {
  const guide = await creationAt("traits");
  const first = await guide.locator("[data-entry]").first().getAttribute("data-entry");
  await guide.locator("[data-entry]").first().dblclick({ delay: 120 });
  await player.keyboard.down("Shift");
  await guide.getByRole("button", { name: `Remove ${first}` }).dblclick({ delay: 120 });
  await player.keyboard.up("Shift");
  await caughtUp(player);
  await itemNames().toEqual([first]);
  await confirm(player);
  await itemNames().toEqual([]);
});

test("an editor that was drawn after a change holds the stored text, and an open one outlasts a redraw", async () => {
  const [uuid, sheet] = await weaponSheet();
  await change(uuid, { "system.description": "<p>Of @UUID[Actor.none]{blackthorn}.</p>" });
  const editor = sheet.locator("prose-mirror");
  await editor.getByText("blackthorn").waitFor({ state: "attached" });
  await typeOver(box(sheet, "system.skill"), "Axe");
  await editor.hover();
  await slowClick(editor.locator("button.toggle"));
  await editor.locator("[contenteditable=true]").click();
  await player.keyboard.press("ControlOrMeta+End");
  await player.keyboard.type(" Very ");
  await change(uuid, { "system.modifier": 4 });
  await shown(box(sheet, "system.modifier")).toBe("4");
  await player.keyboard.type("old.");
  await editor.locator("[data-action=save]").click();
  await stored(uuid, "system.description").toMatch(/@UUID\[Actor\.none\]\{blackthorn\}\.\sVery\sold\./);
});
