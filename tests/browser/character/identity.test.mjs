// A name is a label: what refers to a trait, an Item or an actor goes on working when it is renamed.
import { beforeAll, beforeEach, expect, test } from "vitest";
import { drop, notices, useSharedTable } from "../../support/index.mjs";
import * as f from "../helpers/fight.mjs";
import { typeOver } from "../helpers/hands.mjs";
const { answer, button, cardOf, dialog, openSheet, posting, textOf } = f;

const table = useSharedTable("Player 1");
let gm;
beforeAll(async () => void ([gm] = await table.seat()));
beforeEach(() => f.setUpFight(gm, [gm]));

const skill = (name, level, system = {}) => ({ name, type: "skill", system: { level, ...system } });

/** Rolls a trait by name, and polls the text of its card. */
const rolled = async (name, actor = "Niamh") =>
  textOf(
    cardOf(
      gm,
      await gm.evaluate(async ([who, trait]) => (await fight.api.rollTrait(fight.actor(who), trait)).id, [actor, name]),
    ),
  );

async function editItem(sheet, name, label, text) {
  await button(sheet, `Open ${name}`).click();
  const item = gm.locator(".cc-item");
  await typeOver(item.getByLabel(label, { exact: true }), text);
  await gm.keyboard.press("Tab");
  await item.locator("[data-action=close]").click();
  await item.waitFor({ state: "detached" });
}

const packed = (pack, name) =>
  gm.evaluate(
    async ([id, wanted]) =>
      (await game.packs.get(`clan-crowe.${id}`).getDocuments()).find((one) => one.name === wanted).toDragData(),
    [pack, name],
  );

test("a renamed skill keeps its weapon, its effect and the modifiers aimed at it", { tags: ["v13"] }, async () => {
  const aimedAt = (trait) => ({
    name: `Gift of ${trait}`,
    type: "ability",
    system: { modifiers: { a: { target: "trait", trait, value: 1, use: "always" } } },
  });
  await f.addItems(gm, "Niamh", aimedAt("Axe"));
  const sheet = await openSheet(gm, "Niamh", "Effects");
  await button(sheet, "Add an effect").click();
  await answer(gm, { Name: "Blessing", Trait: "Axe", Amount: 1 });
  await button(sheet, "War").click();
  await editItem(sheet, "Axe", "Name", "Axes");
  await f.addItems(gm, "Niamh", aimedAt("Axes"));
  await editItem(sheet, "Axes", "Name", "Tua");

  await textOf(sheet.locator(".cc-arms li", { hasText: "Battle Axe" })).toContain("Tua Superb");
  const id = await f.apiAttack(gm, "Niamh", "Battle Axe", "Raider 1");
  await f.onCard(gm, "defend", id, "dodge");
  await textOf(cardOf(gm, id)).toContain("Tua Great, Active Effects +1, Gift of Axe +1, Gift of Axes +1");

  await editItem(sheet, "Tua", "Identifier", "");
  await textOf(sheet.locator(".cc-arms li", { hasText: "Battle Axe" })).toContain("Axe Poor");
});

test("typing a name that a skill once had adds a new skill, and leaves the renamed one alone", async () => {
  await f.addItems(gm, "Niamh", skill("Stealth", 1));
  const sheet = await openSheet(gm, "Niamh");
  await editItem(sheet, "Stealth", "Name", "Swimming");
  await typeOver(sheet.locator("[data-adds=skill]"), "Stealth Superb");
  await gm.keyboard.press("Enter");
  await button(sheet, "Stealth").waitFor();
  await (await rolled("Stealth")).toContain("Stealth Superb");
  await (await rolled("Swimming")).toContain("Swimming Good");
});

test("a new skill takes its first real name as its identity", async () => {
  const sheet = await openSheet(gm, "Niamh");
  await button(sheet, "New Skill").click();
  await typeOver(gm.locator(".cc-item").getByLabel("Name"), "Herb Lore");
  await gm.keyboard.press("Tab");
  await expect.poll(() => gm.evaluate(() => fight.actor("Niamh").system.skillBonus["herb-lore"])).toBe(0);
  expect(await gm.evaluate(() => "new-skill" in fight.actor("Niamh").system.skillBonus)).toBe(false);
});

test("a rename that replaces, as Import Data does, erases nothing else", async () => {
  const kept = await gm.evaluate(async () => {
    const [actor, axe] = [fight.actor("Niamh"), fight.actor("Niamh").items.getName("Axe")];
    await axe.update({ name: "Tua" }, { recursive: false });
    await actor.update({ name: "Niamh the Fair" }, { recursive: false });
    return [axe.system.level, actor.prototypeToken.actorLink];
  });
  expect(kept).toEqual([2, true]);
});

test("the rules find their own skills under another name, or in another language", async () => {
  await f.addItems(gm, "Niamh", skill("Brawling", 3), skill("Crafts", 2), skill("Seanchas", 1, { identifier: "lore" }));
  await gm.evaluate(async () => {
    const names = { Dodge: "Footwork", Brawling: "Wrestling", Healing: "Leechcraft", Crafts: "Smithing" };
    const { items } = fight.actor("Niamh");
    const updates = Object.entries(names).map(([old, name]) => ({ _id: items.getName(old).id, name }));
    await fight.actor("Niamh").updateEmbeddedDocuments("Item", updates);
  });
  const sheet = await openSheet(gm, "Niamh");
  await textOf(sheet.locator(".cc-arms li", { hasText: "Unarmed" })).toContain("Wrestling Superb");
  await button(sheet, "Tend").click();
  await textOf(dialog(gm).locator(".cc-roll")).toContain("Leechcraft Good");
  await (await rolled("crafts")).toContain("Smithing Great");
  await (await rolled("Lore")).toContain("Seanchas Good");

  await f.addItems(gm, "Bran", skill("Ceardaíocht", 3));
  const translate = (dodge, crafts) =>
    gm.evaluate(
      ([dodgeWord, craftsWord]) => {
        game.i18n.translations.CROWE.Attack.dodgeSkill = dodgeWord;
        game.i18n.translations.CROWE.Craft.Skill.crafts = craftsWord;
        for (const actor of game.actors) actor.reset();
      },
      [dodge, crafts],
    );
  await translate("Seachaint", "Ceardaíocht");
  try {
    const id = await f.apiAttack(gm, "Raider 1", "Spear", "Niamh");
    await f.onCard(gm, "defend", id, "dodge");
    await textOf(cardOf(gm, id)).toContain("Footwork Fair");
    await (await rolled("crafts", "Bran")).toContain("Ceardaíocht Superb");
  } finally {
    await translate("Dodge", "Crafts");
  }
});

test("traits that share a name are previewed, rolled and raised apart", async () => {
  const love = (level, tie) => ({ name: "Love", type: "passion", system: { level, tie } });
  const modifiers = { a: { target: "instinct", value: 2, use: "always" } };
  const quick = { name: "Quickness", type: "ability", system: { modifiers } };
  await f.addItems(gm, "Niamh", love(3, "Oisín"), love(-3, "Finn"), skill("Will", 1), skill("Instinct", -1), quick);
  const sheet = await openSheet(gm, "Niamh");
  for (const [index, word] of ["Obsessed", "Interested"].entries()) {
    await button(sheet, /^Roll Love with/)
      .nth(index)
      .click();
    await textOf(dialog(gm).locator(".cc-roll")).toContain(`Love ${word}`);
    await textOf(cardOf(gm, await posting(gm, () => answer(gm)))).toContain(`Love ${word}`);
  }
  const skills = sheet.locator("[data-key=skill]");
  const instinct = cardOf(gm, await posting(gm, () => button(skills, "Instinct").click()));
  await textOf(instinct).toContain("Instinct Mediocre");
  await textOf(instinct).not.toContain("Quickness");

  await button(sheet, "Record").click();
  await button(sheet, "Spend experience").click();
  await answer(gm, { "Will \\(Skill\\)": true });
  const levels = await gm.evaluate(() => {
    const { system, items } = fight.actor("Niamh");
    return [system.attributes.will, items.getName("Will").system.level, system.unspentExperience];
  });
  expect(levels).toEqual([0, 2, -4]);
});

test("an ability arrives once, however quickly it is dropped again and whatever it is now called", async () => {
  const sheet = await openSheet(gm, "Niamh", "Powers");
  const fury = await packed("abilities", "Battle Fury");
  await table.setDelay(100);
  await drop(sheet.locator(".tab.active"), fury);
  await drop(sheet.locator(".tab.active"), fury);
  await expect.poll(() => notices(gm)).toContain("This character already has Battle Fury.");
  await editItem(sheet, "Battle Fury", "Name", "Ríastrad");
  await button(sheet, "Ríastrad").waitFor();
  await drop(sheet.locator(".tab.active"), fury);
  await expect.poll(() => notices(gm)).toContain("This character already has Ríastrad.");
  expect(await gm.evaluate(() => fight.actor("Niamh").system.modifiers.length)).toBe(1);
});

test("cards call a renamed or copied Chosen by its new name, and an NPC by its disguise", async () => {
  const sheet = await openSheet(gm, "Niamh");
  await typeOver(sheet.getByLabel("Name", { exact: true }), "Aoife");
  await gm.keyboard.press("Tab");
  await gm.waitForFunction(() => fight.token("Aoife"));
  const card = cardOf(gm, await posting(gm, () => button(sheet, "Body").click()));
  await textOf(card).toContain("Aoife");

  const speakers = await gm.evaluate(async () => {
    const pack = game.packs.get("clan-crowe.chosen");
    const brannoc = (await pack.getDocuments()).find(({ name }) => name === "Brannoc the Red");
    const imported = await Actor.create(game.actors.fromCompendium(brannoc));
    const renamedOnImport = await Actor.create({ ...game.actors.fromCompendium(brannoc), name: "Ferdia" });
    const copy = await fight.actor("Bran").clone({ name: "Bran (Copy)" }, { save: true, addSource: true });
    await imported.update({ name: "Conn" });
    await copy.update({ name: "Lugaid" });
    await game.actors.getName("Giant").update({ name: "Balor", "prototypeToken.name": "A Stranger" });
    await game.actors.getName("Balor").update({ name: "Balor of the Evil Eye" });
    const names = [];
    for (const actor of [imported, renamedOnImport, copy, fight.actor("Giant"), fight.actor("Balor of the Evil Eye")]) {
      names.push((await fight.api.rollTrait(actor, "Body")).speaker.alias);
    }
    return names;
  });
  expect(speakers).toEqual(["Conn", "Ferdia", "Lugaid", "Giant", "A Stranger"]);
});

test("an Item's effect applies only while it is worn or in hand", { tags: ["v13"] }, async () => {
  const body = () => expect.poll(() => gm.evaluate(() => fight.actor("Bran").system.attributes.body));
  const sheet = await openSheet(gm, "Bran");
  const item = gm.locator(".cc-item");
  for (const name of ["Padded Armour", "Short Sword"]) {
    await button(sheet, `Open ${name}`).click();
    await button(item, "Effects").click();
    await button(item, "Add an effect").click();
    await answer(gm, { Trait: "Body", Amount: 1 });
    await textOf(item.locator(".cc-effects")).toContain(`${name} Body +1`);
    await item.locator("[data-action=close]").click();
    await item.waitFor({ state: "detached" });
  }
  await body().toBe(4);
  await button(sheet, "Worn").click();
  await body().toBe(3);
  await button(sheet.locator(".cc-arms li", { hasText: "Short Sword" }), "In hand").click();
  await body().toBe(2);
  await button(sheet.locator("li", { hasText: "Padded Armour" }), "Stowed").click();
  await body().toBe(3);
  await button(sheet, "Effects").click();
  await textOf(sheet.locator(".cc-effects")).toContain("Body +1 · from Short Sword Not in use");
});
