// Moves and conditions among hidden foes, base actors, the dead and a clock that is set back. Dice are blank.
import { expect, test } from "vitest";
import * as b from "../helpers/battle.mjs";
import * as f from "../helpers/fight.mjs";
import { conditionsOf, giveMove, newRound, passDays, pointsOf, useMove } from "../helpers/moves.mjs";
const { button, cardOf, countOf, onActor, textOf, woundsOf } = f;

const at = f.useFight();
const WARD = { aim: "self", does: "condition", condition: "warded" };
const harmCards = (page) => page.locator("#chat .cc-harm-card");
const seenBy = (page) => page.evaluate(() => game.messages.filter((one) => one.visible).map((one) => one.content));

test("players hear nothing of a hidden foe's move on itself, nor of harm to a foe they have not met", async () => {
  const { gm, p1 } = at;
  await giveMove(gm, "Giant", "Stone Skin", WARD);
  await gm.evaluate(async () => {
    await fight.token("Giant").update({ hidden: true });
    await Actor.create({ name: "The Traitor", type: "npc" });
  });
  await onActor(gm, "applyCondition", "The Traitor", "poisoned", { days: 3 });
  await f.settled(gm);
  await gm.evaluate(() => fight.api.useMove(fight.item("Giant", "Stone Skin")).then(() => {}));
  await passDays(gm, 1);
  await conditionsOf(p1, "Giant").toEqual({ Warded: 3 });
  await woundsOf(p1, "The Traitor").toEqual({ scratch: 1 });
  await textOf(harmCards(gm)).toContain("The Traitor");
  expect(await seenBy(p1)).toEqual([]);
});

test("a token takes its own harm while its base actor has a condition, and the dead take none", async () => {
  const { gm } = at;
  await onActor(gm, "applyCondition", "Raider", "blessed");
  for (const name of ["Raider 1", "Raider 2"]) await onActor(gm, "applyCondition", name, "bleeding");
  await gm.evaluate(async () => void (await fight.actor("Raider 2").toggleStatusEffect("dead")));
  await newRound(gm);
  await woundsOf(gm, "Raider 1").toEqual({ scratch: 1 });
  await conditionsOf(gm, "Raider 1").toEqual({ Bleeding: 3 });
  for (const name of ["Raider", "Raider 2", "Raider 3"]) await woundsOf(gm, name).toEqual({});
  await countOf(harmCards(gm).locator("li")).toBe(1);
});

test("new harm is told when the clock comes to the same time again", async () => {
  const { gm } = at;
  await onActor(gm, "applyCondition", "Niamh", "poisoned", { days: 3 });
  await passDays(gm, 1);
  await woundsOf(gm, "Niamh").toEqual({ scratch: 1 });
  await passDays(gm, -1);
  await woundsOf(gm, "Niamh").toEqual({});
  await onActor(gm, "applyCondition", "Bran", "poisoned", { days: 3, damage: 7 });
  await passDays(gm, 1);
  await textOf(harmCards(gm).last()).toContain("Poisoned would fell Bran.");
  await countOf(harmCards(gm).locator("li")).toBe(2);
});

test("while wounds wait for the GM, so does a condition's harm, except in a declared round", async () => {
  const { gm, p1 } = at;
  await f.setSetting(gm, "woundsWaitForGM", true);
  await onActor(gm, "applyCondition", "Niamh", "burning");
  await newRound(gm);
  await conditionsOf(p1, "Niamh").toEqual({ Burning: 1 });
  await woundsOf(p1, "Niamh").toEqual({});
  await button(harmCards(gm), "Apply").click();
  await woundsOf(p1, "Niamh").toEqual({ hurt: 1, penalty: -1 });
  await textOf(harmCards(p1)).toMatch(/^Hurt Burning/);

  await b.startBattle(gm, ["Raider 1"]);
  await b.declare(gm, "Raider 1", { action: "defend" });
  await b.resolve(gm);
  await woundsOf(p1, "Niamh").toEqual({ hurt: 1, veryHurt: 1, penalty: -2 });
});

test("a condition given as a round ends comes after that round, and has its harm on the next round's card", async () => {
  const { gm } = at;
  await onActor(gm, "applyCondition", "Niamh", "bleeding");
  await b.startBattle(gm, ["Raider 1"]);
  await b.declare(gm, "Raider 1", { action: "defend" });
  await gm.evaluate(() => {
    const hook = Hooks.on("preUpdateChatMessage", (_card, changes) => {
      if (!changes.system?.round?.harms?.length) return;
      Hooks.off("preUpdateChatMessage", hook);
      void fight.api.applyCondition(fight.actor("Bran"), "burning");
    });
  });
  await b.resolve(gm);
  await conditionsOf(gm, "Bran").toEqual({ Burning: 2 });
  await woundsOf(gm, "Bran").toEqual({});
  await b.resolve(gm);
  await woundsOf(gm, "Bran").toEqual({ hurt: 1, penalty: -1 });
  await expect
    .poll(async () => (await b.roundCard(gm).locator(".cc-harms").allInnerTexts()).join().replace(/\s+/g, " "))
    .toMatch(/Bleeding.*Niamh.*Burning.*Bran/);
});

test("nobody dodges a healing move, and a row shows the condition that came with its wound", async () => {
  const { gm, p1 } = at;
  await giveMove(gm, "Niamh", "Touch", { aim: "ally", does: "heal" });
  await giveMove(gm, "Niamh", "Breath", { against: "difficulty", condition: "burning" });
  await onActor(gm, "wound", "Bran", 1);
  await useMove(p1, "Niamh", "Touch", ["Bran"]);
  await woundsOf(gm, "Bran").toEqual({});
  const id = await useMove(p1, "Niamh", "Breath", ["Raider 1", "Raider 2"]);
  await countOf(cardOf(p1, id).locator('summary img[alt="Burning"]')).toBe(2);
});

test("only the GM gives back what a failed move cost", async () => {
  const { gm, p1 } = at;
  await giveMove(gm, "Niamh", "Ward", { ...WARD, against: "difficulty", difficulty: 4, passion: 1 });
  const id = await useMove(p1, "Niamh", "Ward");
  await textOf(cardOf(p1, id)).toContain("Niamh fails");
  await countOf(button(cardOf(p1, id), "Undo")).toBe(0);
  expect(await f.onCard(p1, "undo", id)).toMatch(/GM/);
  await pointsOf(p1, "Niamh").toBe(6);
  await button(cardOf(gm, id), "Undo").click();
  await pointsOf(p1, "Niamh").toBe(7);
});

test("the HUD offers no status that only looks like a condition", { tags: ["v13"] }, async () => {
  const { gm } = at;
  const status = gm.locator('#token-hud [data-status-id="blind"]');
  await gm.evaluate(async () => {
    const { name } = Object.values(CONFIG.statusEffects).find(({ id }) => id === "blind");
    await Item.create({ name: game.i18n.localize(name), type: "condition" });
  });
  await (await f.openHud(gm, "Niamh")).locator('[data-status-id="bound"]').waitFor();
  await countOf(status).toBe(0);
  await gm.evaluate(async () => void (await game.items.contents[0].delete()));
  await f.openHud(gm, "Giant");
  await countOf(status).toBe(1);
});

test("a player reads the moves of plans and of a finished artifact, and cannot change them", async () => {
  const { gm, p1 } = at;
  const moves = { horn: { name: "Blast", trait: "Will" } };
  await f.addItems(
    gm,
    "Niamh",
    { name: "Horn", type: "artifact", system: { readyMade: true, moves } },
    { name: "Horn Plans", type: "plans", system: { moves } },
  );
  await f.settled(p1);
  for (const name of ["Horn", "Horn Plans"]) {
    await f.closeWindows(p1);
    await p1.evaluate(async (item) => void (await fight.item("Niamh", item).sheet.render({ force: true })), name);
    const sheet = p1.locator(".application.sheet").last();
    if (name === "Horn") await sheet.locator("[data-action=tab][data-tab=rating]").click();
    await textOf(sheet.locator(".cc-move-row")).toContain("Blast. On a foe within reach, roll Will");
    expect(await sheet.locator(".cc-move-row :is(button, input, select):enabled").count()).toBe(0);
    expect(await button(sheet, "Add a move").count()).toBe(0);
  }
});
