// Things change hands: between actors, to and from the hoard, and as spoils.
import { expect, test } from "vitest";
import { dragAndDrop, drop, expectAccessible, notices } from "../../support/index.mjs";
import { formBand, goodsOf, openBand, read } from "../helpers/band.mjs";
import * as f from "../helpers/fight.mjs";
import { typeOver } from "../helpers/hands.mjs";
const { answer, button, cardOf, dialog, onActor, openSheet, textOf } = f;

const at = f.useFight();

const dragData = (page, owner, name) =>
  page.evaluate(([who, what]) => fight.item(who, what).toDragData(), [owner, name]);

/** Gives the reason if it is refused. */
const move = (page, ...args) =>
  page.evaluate(
    ([owner, name, to, options]) =>
      fight.api.moveItem(fight.item(owner, name), fight.actor(to), options).catch((error) => error.message),
    args,
  );

test("members add to the hoard, take from it and give to each other", { tags: ["v13"] }, async () => {
  const { gm, p1, p2 } = at;
  await formBand(gm);
  const stock = await openBand(gm);
  await stock.getByLabel("Add to the hoard").first().click();
  await gm.keyboard.type("Cattle 10\ncattle 2\n");
  await goodsOf(gm, "Crows").toEqual(["Cattle 12"]);
  await typeOver(stock.getByLabel("Cattle each of Cattle"), "1.5");
  await gm.keyboard.press("Tab");

  const band = await openBand(p1);
  await textOf(band.locator(".cc-hoard")).toContain("Worth 18 cattle");
  await drop(band.locator(".cc-hoard"), await dragData(p1, "Niamh", "Javelin"));
  await dialog(p1).locator("[name=count]:focus").waitFor();
  await expectAccessible(dialog(p1), "move-dialog");
  const id = await f.posting(p2, () => p1.keyboard.type("1\n"));
  await textOf(cardOf(p2, id)).toBe("Niamh adds to the hoard: Javelin");
  await goodsOf(p2, "Crows").toEqual(["Cattle 12", "Javelin 1"]);
  await expectAccessible(stock, "hoard-gm");
  await expectAccessible(band, "hoard-player");

  await button(await openBand(p2), "Take Javelin").dblclick();
  await goodsOf(p1, "Bran").toEqual(["Bow 1 ready", "Javelin 1", "Padded Armour 1 ready", "Short Sword 1 ready"]);
  await f.countOf(band.locator("[data-item-id]")).toBe(1);
  await dragAndDrop(band.locator("[data-item-id]"), band.locator("[data-person]", { hasText: "Bran" }));
  await answer(p1, { Quantity: 5 });
  await goodsOf(p1, "Crows").toEqual(["Cattle 7"]);

  await f.updateActor(gm, "Bran", { "system.inPlay": true });
  const bran = await openSheet(p2, "Bran");
  await bran.locator("[data-item-id]", { hasText: "Javelin" }).locator("[data-action=unfold]").last().click();
  await button(bran, "Give Javelin").click();
  await answer(p2, { To: "Niamh" });
  await goodsOf(p1, "Niamh").toEqual(["Battle Axe 1 ready", "Javelin 2 ready"]);

  expect(await move(p1, "Bran", "Bow", "Niamh")).toBe("You do not own Bran.");
  expect(await move(p1, "Niamh", "Javelin", "Bran", { count: 3 })).toBe("Javelin: 3 asked for, but only 2 at hand.");
  expect(await move(p1, "Niamh", "Vengeance", "Bran")).toContain("cannot change hands");
  await gm.evaluate(() => fight.api.leaveBand(fight.actor("Crows"), fight.actor("Niamh")));
  await f.settled(p1);
  expect(await move(p1, "Crows", "Cattle", "Niamh")).toBe("Only those in Crows can take from its hoard.");
});

test("a drag moves, a key copies, and the last one goes to only one of two who reach for it", async () => {
  const { gm, p1, p2 } = at;
  await formBand(gm);
  const niamh = await openSheet(gm, "Niamh");
  await drop(niamh, await dragData(gm, "Raider 1", "Spear"));
  await goodsOf(p1, "Niamh").toContain("Spear 1");
  await goodsOf(gm, "Raider 1").toEqual([]);
  await goodsOf(gm, "Raider 2").toEqual(["Spear 1 ready"]);
  await drop(await openBand(gm), await dragData(gm, "Bran", "Bow"), { ctrlKey: true });
  await goodsOf(p1, "Crows").toEqual(["Bow 1 ready"]);
  await goodsOf(p2, "Bran").toContain("Bow 1 ready");

  at.table.setDelay(60);
  await goodsOf(p2, "Crows").toEqual(["Bow 1 ready"]);
  const ends = await Promise.all([move(p1, "Crows", "Bow", "Niamh"), move(p2, "Crows", "Bow", "Bran")]);
  at.table.setDelay(0);
  expect(ends.filter(Boolean)).toEqual(["That is no longer there. Someone may have taken it."]);
  const bows = () =>
    game.actors.contents.flatMap(({ itemTypes }) => itemTypes.weapon).filter(({ name }) => name === "Bow");
  expect(await gm.evaluate(`(${bows})().reduce((sum, { system }) => sum + system.quantity, 0)`)).toBe(2);

  // A module forbids the giver's deletion, so the receiver's copy is taken back.
  await gm.evaluate(() => void Hooks.on("preDeleteItem", (item) => item.actor.name !== "Niamh"));
  expect(await move(p1, "Niamh", "Battle Axe", "Crows")).toContain("module");
  await goodsOf(gm, "Crows").toEqual([]);
  await goodsOf(gm, "Niamh").toContain("Battle Axe 1 ready");
});

test("a stack is split and joined again, on a sheet and in the hoard", async () => {
  const { gm, p1 } = at;
  await formBand(gm);
  await f.updateActor(gm, "Niamh", { "system.inPlay": true });
  const niamh = await openSheet(p1, "Niamh");
  await niamh.locator("[data-item-id]", { hasText: "Javelin" }).locator("[data-action=unfold]").last().click();
  await button(niamh, "Split Javelin").dblclick();
  await goodsOf(gm, "Niamh").toEqual(["Battle Axe 1 ready", "Javelin 1", "Javelin 1 ready"]);
  await button(niamh, "Join the stacks of Javelin").click();
  await goodsOf(gm, "Niamh").toEqual(["Battle Axe 1 ready", "Javelin 2 ready"]);

  await gm.evaluate(() => fight.api.addToHoard(fight.actor("Crows"), "Cattle 12"));
  const band = await openBand(gm);
  await button(band, "Split Cattle").click();
  await dialog(gm).locator("[name=count]:focus").waitFor();
  await expectAccessible(dialog(gm), "split-dialog");
  await gm.keyboard.type("5\n");
  await goodsOf(p1, "Crows").toEqual(["Cattle 5", "Cattle 7"]);
  await expectAccessible(band, "hoard-split");
  await gm.evaluate(() => fight.api.undoStep(fight.api.history()[0].id));
  await goodsOf(p1, "Crows").toEqual(["Cattle 12"]);

  const split = (page, ...args) =>
    page.evaluate(
      ([owner, name, count]) => fight.api.splitStack(fight.item(owner, name), count).catch((error) => error.message),
      args,
    );
  expect(await split(gm, "Crows", "Cattle", 12)).toBe("Cattle: 12 asked for, but only 11 can be split off.");
  expect(await split(gm, "Crows", "Cattle", 1.5)).toContain("whole number");
  expect(await split(gm, "Niamh", "Battle Axe", 1)).toBe("There are too few of Battle Axe at hand to split.");
  expect(await split(gm, "Niamh", "Vengeance", 1)).toContain("is not a stack");
  expect(await split(p1, "Crows", "Cattle", 1)).toContain("You do not own");
  await goodsOf(p1, "Crows").toEqual(["Cattle 12"]);
});

test("the hoard can be shared while each player sees only their own figures", async () => {
  const { gm, p1 } = at;
  await formBand(gm);
  await gm.evaluate(async () => {
    await fight.actor("Bran").update({ "ownership.default": 0 });
    await fight.api.addToHoard(fight.actor("Crows"), "Torc");
  });
  await onActor(gm, "wound", "Bran", 3);
  const band = await openBand(p1);
  const rowOf = (name) => band.locator("[data-person]", { hasText: name });
  await textOf(rowOf("Bran")).toMatch(/Hurt.*Passion/);

  const tick = (await openBand(gm)).getByLabel("Players see each other's figures");
  await tick.uncheck();
  await textOf(rowOf("Bran")).toBe("Bran");
  await textOf(rowOf("Niamh")).toContain("Passion");
  await textOf(gm.locator("[data-person]", { hasText: "Bran" })).toContain("Hurt");
  await expectAccessible(band, "band-without-figures");
  await button(band, "Take Torc").click();
  await goodsOf(gm, "Niamh").toContain("Torc 1");

  await button(band, "Plan ahead").click();
  const outlookOf = (name) => p1.locator(".cc-plan", { hasText: name }).locator(".cc-outlook");
  await f.countOf(outlookOf("Niamh")).toBe(1);
  await f.countOf(outlookOf("Bran")).toBe(0);
  await gm.evaluate(async () => {
    const features = { upkeep: { kind: "maintenance", name: "Oiling", points: 3 } };
    const [, harp] = await fight
      .actor("Bran")
      .createEmbeddedDocuments("Item", [
        { name: "Hidden Blade", type: "artifact", system: { readyMade: true, features } },
        { name: "Hidden Harp", type: "artifact" },
      ])
      .then((items) => items.toSorted((a, b) => a.name.localeCompare(b.name)));
    await fight.api.planDowntime(fight.actor("Bran"), { activity: "craft", project: harp });
  });
  await textOf(p1.locator(".cc-plan", { hasText: "Bran" })).toContain("Craft");
  expect(await p1.locator(".cc-downtime").innerText()).not.toContain("Hidden");
  await button(p1.locator(".cc-downtime"), "Plan for the band").click();
  await textOf(p1.locator(".cc-proposal li", { hasText: "Bran" })).toMatch(/^Bran (Rest|Craft)$/);
  await tick.check();
  await textOf(p1.locator(".cc-downtime")).toMatch(/Hidden Harp.*Finishes the design.*Hidden Blade/);
});

test("with no GM online, a move between one's own actors happens at once, and any other waits", async () => {
  const { gm, p1 } = at;
  await gm.evaluate(async () => {
    await Actor.create({ name: "Mule", type: "npc", ownership: fight.actor("Niamh").ownership });
  });
  await at.table.leave(gm);
  await p1.waitForFunction(() => !game.users.activeGM);
  for (const [from, to] of [
    ["Niamh", "Mule"],
    ["Mule", "Niamh"],
    ["Niamh", "Mule"],
  ])
    await move(p1, from, "Javelin", to, { count: 1 });
  await goodsOf(p1, "Mule").toEqual(["Javelin 1"]);
  expect(await notices(p1)).toEqual([]);
  await move(p1, "Niamh", "Battle Axe", "Bran");
  await goodsOf(p1, "Niamh").toEqual(["Battle Axe 1 ready", "Javelin 1 ready"]);

  await f.settled(await at.join("Gamemaster"));
  await goodsOf(p1, "Niamh").toEqual(["Javelin 1 ready"]);
  await goodsOf(p1, "Mule").toEqual(["Javelin 1"]);
  await goodsOf(p1, "Bran").toContain("Battle Axe 1");
  expect(await notices(p1, "warning")).toEqual([]);
});

test("the card that ends a battle offers what the fallen of a troop that fled had", async () => {
  const { gm, p1 } = at;
  await formBand(gm);
  await f.updateActor(gm, "Raider 1", { "system.troop": 10 });
  const id = await gm.evaluate(async () => {
    const { api, token } = fight;
    const battle = await api.startBattle({ sides: [[token("Niamh")], [token("Raider 1")]] });
    for (let count = 0; count < 3; count++) await api.wound(fight.actor("Raider 1"), 3);
    await api.setFighterState(battle, [token("Raider 1")], "fled");
    return (await api.endBattle(battle)).id;
  });
  await button(cardOf(gm, id), "Spoils").click();
  await textOf(dialog(gm)).toContain("Spear × 3");
  await answer(gm);
  await goodsOf(p1, "Crows").toEqual(["Spear 3"]);
  await goodsOf(gm, "Raider 1").toEqual(["Spear 1 ready"]);
});

test("the fallen are stripped in one dialog, and an artifact passes through the hoard", { tags: ["v13"] }, async () => {
  const { gm, p1 } = at;
  await formBand(gm);
  const sheet = await openBand(gm);
  await button(sheet, "Spoils").click();
  await expect.poll(() => notices(gm)).toContainEqual(expect.stringContaining("No foe on this scene has fallen"));
  await f.addItems(
    gm,
    "Raider 1",
    { name: "Teeth", type: "weapon", system: { natural: true } },
    { name: "Rags", type: "gear" },
    { name: "Darts", type: "weapon", system: { quantity: 3, thrown: 2 } },
    { name: "Horn", type: "artifact", system: { readyMade: true } },
  );
  for (const name of ["Raider 1", "Raider 2", "Bran"]) await onActor(gm, "wound", name, 7);
  await button(sheet, "Spoils").click();
  await textOf(dialog(gm)).toMatch(/^(?!.*(Teeth|Bow|Tree)).*Spear × 2 Weapon \+2 · 2 foes/);
  await expectAccessible(dialog(gm), "spoils-dialog");
  await answer(gm, { Rags: false });
  await goodsOf(p1, "Crows").toEqual(["Darts 3", expect.stringContaining("Horn"), "Spear 2"]);
  await goodsOf(gm, "Raider 1").toEqual(["Rags 1", "Teeth 1 ready"]);
  await goodsOf(gm, "Raider 3").toEqual(["Spear 1 ready"]);

  const card = p1.locator(".cc-goods").first();
  await textOf(card).toMatch(/^Spoils Crows takes from the fallen: .*Spear × 2/);
  await expectAccessible(card, "spoils-card");
  await button(card, "Open the hoard").click();
  await button(p1.locator(".cc-band"), "Take Horn").click();
  await read(p1, () => ["Niamh", "Crows"].map((who) => !!fight.item(who, "Horn"))).toEqual([true, false]);
});
