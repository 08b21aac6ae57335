// A battle among the things that Foundry does by itself: turns, trails, and Combatants that go with their tokens.
import { expect, test } from "vitest";
import { expectAccessible, notices } from "../../support/index.mjs";
import * as b from "../helpers/battle.mjs";
import * as f from "../helpers/fight.mjs";
const { board, declare, pressOnBoard, resolve, roundCard, roundOf, rowOf } = b;
const { button, countOf, textOf, woundsOf } = f;

const at = f.useFight();

const polled = (page, read, argument) => expect.poll(() => page.evaluate(read, argument));
const trackerOf = (page) => polled(page, () => [game.combat.round, game.combat.turn]);
const foesOf = (page) => expect.poll(() => board(page).locator("[data-key=side-1] b").allTextContents());
const hoardOf = (page) =>
  polled(page, () =>
    fight
      .actor("Crows")
      .items.map((one) => `${one.name} ${one.system.quantity}`)
      .sort(),
  );

async function deleteTokens(page, ...names) {
  await page.evaluate(async (all) => {
    globalThis.deleted = all.map((name) => fight.token(name).toObject());
    await canvas.scene.deleteEmbeddedDocuments(
      "Token",
      globalThis.deleted.map(({ _id }) => _id),
    );
  }, names);
  await f.settled(page);
}

/** What Foundry does for Ctrl+Z. */
async function undoDeletion(page) {
  await page.evaluate(
    async () => void (await canvas.scene.createEmbeddedDocuments("Token", globalThis.deleted, { keepId: true })),
  );
  await f.settled(page);
}

/** Niamh fells the second of two foes who are both called Raider. It carries a spear and a horn. */
async function fellRaider() {
  const { gm, p1 } = at;
  await f.addItems(gm, "Raider 2", { name: "Horn", type: "artifact", system: { readyMade: true } });
  await gm.evaluate(async () => {
    await fight.api.formBand({ name: "Crows", members: [fight.actor("Niamh")] });
    const tokens = ["Raider 1", "Raider 2", "Raider 3"].map(fight.token);
    const named = fight.token;
    fight.token = (name) => canvas.scene.tokens.get(tokens[name.match(/^Raider (\d)/)?.[1] - 1]?.id) ?? named(name);
    fight.actor = (name) => fight.token(name)?.actor ?? game.actors.getName(name);
    await canvas.scene.updateEmbeddedDocuments(
      "Token",
      tokens.map(({ id }) => ({ _id: id, name: "Raider" })),
    );
  });
  await b.startBattle(gm, ["Raider 1", "Raider 2"], [p1]);
  await declare(gm, "Niamh", { action: "attack", target: "Raider 2", modifier: 2 });
  await declare(gm, "Raider 2", { action: "defend", defense: "dodge" });
  await resolve(gm);
  await woundsOf(gm, "Raider 2").toMatchObject({ incapacitated: 1 });
}

test(
  "a fallen foe whose token is deleted keeps its number, and Undo round brings it back",
  { tags: ["v13"] },
  async () => {
    const { gm, p1 } = at;
    await fellRaider();
    await gm.evaluate(() => fight.api.applyCondition(game.actors.getName("Raider"), "warded"));
    await deleteTokens(gm, "Raider 2");
    await foesOf(p1).toEqual(["Raider 1"]);
    await textOf(rowOf(p1, "Niamh")).toContain("Choose again");
    await textOf(board(gm)).toMatch(/War band .*%/);
    await polled(gm, () => game.actors.getName("Raider").statuses.has("warded")).toBe(true);
    await gm.evaluate(() => fight.api.joinBattle(game.combat, [fight.token("Raider 3")]));
    await foesOf(p1).toEqual(["Raider 1", "Raider 3"]);

    await button(roundCard(gm), "Undo round").click();
    await textOf(f.dialog(gm)).toContain("Raider 2 is taken off the map");
    await f.answer(gm);
    await foesOf(p1).toEqual(["Raider 1", "Raider 2", "Raider 3"]);
    await woundsOf(gm, "Raider 2").toEqual({});
    await textOf(rowOf(p1, "Niamh")).toContain("Raider 2");
    await textOf(rowOf(gm, "Raider 2")).toContain("Dodge");
  },
);

test("the deleted are in the summary and the spoils, and come back when the end is undone", async () => {
  const { gm, p1 } = at;
  await fellRaider();
  await deleteTokens(gm, "Raider 2");
  await f.onActor(gm, "wound", "Raider 1", 7);
  await pressOnBoard(gm, "End the fight");
  await textOf(p1.locator(".cc-ending").last()).toMatch(/war band wins.*Incapacitated Raider 1, Raider 2/i);
  await deleteTokens(gm, "Raider 1");

  const spoils = button(gm.locator(".cc-ending").last(), "Spoils");
  await spoils.click();
  await f.answer(gm);
  await hoardOf(gm).toEqual(["Horn 1", "Spear 2"]);
  await textOf(gm.locator("#chat")).toContain("Crows was given Horn.");
  await spoils.click();
  await expect.poll(() => notices(gm, "warning")).toEqual([expect.stringContaining("nothing")]);
  const undo = (kind) =>
    gm.evaluate((wanted) => fight.api.undoStep(fight.api.history().find((one) => one.kind === wanted).id), kind);
  await undo("moveItems");
  await hoardOf(gm).toEqual([]);
  await spoils.click();
  await f.answer(gm, { Horn: false });
  await hoardOf(gm).toEqual(["Spear 2"]);

  await undoDeletion(gm);
  await polled(gm, () => fight.actor("Raider 1").itemTypes.weapon.length).toBe(0);
  await hoardOf(gm).toEqual(["Spear 2"]);
  await deleteTokens(gm, "Raider 1");
  await undo("endBattle");
  await foesOf(p1).toEqual(["Raider 1"]);
  await textOf(board(gm)).toContain("Incapacitated Raider 1, Raider 2");
});

test("undoing a token's deletion puts its fighter back, even one deleted while no GM's tab acted", async () => {
  const { gm, p1, table } = at;
  await b.startBattle(gm, ["Raider 1", "Giant"], [p1]);
  await declare(gm, "Niamh", { action: "attack", target: "Giant" });
  await f.onActor(gm, "applyCondition", "Niamh", "prone");
  await deleteTokens(gm, "Niamh", "Giant");
  await f.statusesOf(gm, "Niamh").toEqual([]);
  await undoDeletion(gm);
  await textOf(rowOf(p1, "Niamh")).toContain("Giant");
  await f.statusesOf(gm, "Niamh").toEqual(["prone"]);

  await f.onActor(gm, "wound", "Raider 1", 7);
  await gm.evaluate(async () => {
    await game.user.setFlag("clan-crowe", "tab", "one that was closed");
    await fight.token("Raider 1").delete();
    await game.time.sync();
  });
  await f.requestsOn(p1).toBe(1);
  await table.leave(gm);
  const assistant = await at.join("Assistant");
  await f.settled(assistant);
  await pressOnBoard(assistant, "End the battle");
  await textOf(board(assistant)).toContain("Incapacitated Raider 1");
});

test(
  "the tracker's controls lead to Resolve, leave no turn running, and clear the trails",
  { tags: ["v13"] },
  async () => {
    const { gm, p1 } = at;
    const control = (name) => button(gm.locator("#combat"), name).click();
    const trail = () => polled(p1, () => fight.token("Niamh").movementHistory.length);
    const walk = () =>
      p1.evaluate(async () => void (await fight.token("Niamh").update({ y: fight.token("Niamh").y - 100 })));
    await b.startBattle(gm, ["Giant"], [p1]);
    await gm.evaluate(() => ui.sidebar.changeTab("combat", "primary"));
    for (const name of ["Next Turn", "Previous Turn"]) {
      await f.closeWindows(gm);
      await control(name);
      await trackerOf(gm).toEqual([1, null]);
      await countOf(board(gm)).toBe(1);
    }
    await p1.evaluate(async () => {
      for (const press of ["nextTurn", "nextRound"]) await game.combat[press]();
      await game.combat.update({ turn: 0 });
    });
    await trackerOf(p1).toEqual([1, null]);
    await expect.poll(() => notices(p1, "info")).toContainEqual(expect.stringContaining("no turns"));

    await walk();
    await trail().toBe(1);
    await control("Next Round");
    await trackerOf(gm).toEqual([2, null]);
    await trail().toBe(0);

    await declare(gm, "Niamh", { action: "attack", target: "Giant" });
    await walk();
    await button(gm.locator("#combat"), "Next Round").dblclick();
    await countOf(gm.locator(".cc-dialog")).toBe(1);
    await expectAccessible(f.dialog(gm), "next-round");
    await f.answer(gm);
    await woundsOf(gm, "Giant").toEqual({ scratch: 1 });
    await trail().toBe(0);
    await control("Previous Round");
    await trackerOf(gm).toEqual([2, null]);
    await control("Next Round");
    await roundOf(gm).toBe(3);
    await control("Next Round");
    await f.answer(gm, { Skip: true });
    await trackerOf(gm).toEqual([4, null]);
    await f.settled(gm);
    await gm.evaluate(() => fight.api.newRound());
    await expect
      .poll(() => notices(gm, "warning"))
      .toEqual([expect.stringContaining("Round 4 ended without its declared blow")]);
    await woundsOf(gm, "Giant").toEqual({ scratch: 1 });
  },
);

test("Next Round waits for declarations that are on their way, and skips nothing in a battle that has ended", async () => {
  const { gm, table } = at;
  await b.startBattle(gm, ["Giant"]);
  await gm.evaluate(() => ui.sidebar.changeTab("combat", "primary"));
  table.setDelay(300);
  await pressOnBoard(gm, "Declare NPCs");
  await button(gm.locator("#combat"), "Next Round").click();
  await f.fill(f.dialog(gm), { Skip: true });
  table.setDelay(0);
  await trackerOf(gm).toEqual([1, null]);
  await gm.evaluate(async () => void (await fight.api.endBattle(game.combat)));
  await f.dialog(gm).locator("[type=submit]").click();
  await expect.poll(() => notices(gm, "warning")).toEqual([expect.stringMatching(/battle/)]);
});

test("a foe who is deleted, brought back after the end and deleted again loses neither goods nor place", async () => {
  const { gm, p1 } = at;
  const undo = (kind) =>
    gm.evaluate((wanted) => fight.api.undoStep(fight.api.history().find((one) => one.kind === wanted).id), kind);
  await fellRaider();
  await deleteTokens(gm, "Raider 2");
  await gm.evaluate(async () => void (await fight.api.endBattle(game.combat)));
  await button(gm.locator(".cc-ending").last(), "Spoils").click();
  await f.answer(gm);
  await hoardOf(gm).toEqual(["Horn 1", "Spear 1"]);
  await undoDeletion(gm);
  await deleteTokens(gm, "Raider 2");
  await undo("moveItems");
  await hoardOf(gm).toEqual([]);
  await polled(gm, () =>
    ["Horn", "Spear"].map(
      (name) => !!fight.actor("Raider 2").items.find((one) => one.name === name && one.type !== "skill"),
    ),
  ).toEqual([true, true]);
  await undo("resolveRound");
  await foesOf(p1).toEqual(["Raider 1", "Raider 2"]);
  await textOf(rowOf(gm, "Raider 2")).toContain("Dodge");
});

test("the band's Spoils finds a linked foe whose token was deleted", async () => {
  const { gm } = at;
  await gm.evaluate(() =>
    fight
      .token("Giant")
      .update({ actorLink: true })
      .then(() => {}),
  );
  await b.startBattle(gm, ["Giant", "Raider 1"]);
  await f.onActor(gm, "wound", "Giant", 9);
  await f.onActor(gm, "wound", "Giant", 9);
  await deleteTokens(gm, "Giant");
  await gm.evaluate(() => void fight.api.dialogs.spoils());
  await textOf(f.dialog(gm)).toContain("Tree");
});

test("Monk's Combat Details has no initiative to ask about, and modules hear of the start", async () => {
  const heard = await at.gm.evaluate(async () => {
    const events = [];
    const { startCombat } = Combat.prototype;
    // The module wraps core's method, and holds the start back for a question while any initiative is missing.
    Combat.prototype.startCombat = async function () {
      if (this.turns.every(({ initiative }) => typeof initiative === "number")) return startCombat.call(this);
      events.push("question");
    };
    const hook = Hooks.on("combatStart", () => events.push("combatStart"));
    try {
      const { api, token } = fight;
      await api.endBattle(await api.startBattle({ sides: [[token("Niamh")], [token("Giant")]] }));
      await TokenDocument.createCombatants(["Bran", "Raider 1"].map(token));
      await game.combat.startCombat();
      await api.startBattle({ combat: game.combat });
    } finally {
      Combat.prototype.startCombat = startCombat;
      Hooks.off("combatStart", hook);
    }
    return events;
  });
  expect(heard).toEqual(["combatStart", "question", "combatStart"]);
  await trackerOf(at.p1).toEqual([1, null]);
});

test("undoing spoils that were taken before the deletion loses nothing, and a deleted hero is still tended", async () => {
  const { gm, p1 } = at;
  await b.startBattle(gm, ["Raider 1", "Giant"], [p1]);
  await f.onActor(gm, "wound", "Raider 1", 7);
  await gm.evaluate(() => fight.api.takeSpoils(fight.actor("Bran"), [fight.token("Raider 1")]));
  await deleteTokens(gm, "Raider 1");
  await gm.evaluate(() => fight.api.undoStep(fight.api.history()[1].id));
  await polled(gm, () => ["Raider 1", "Bran"].map((name) => !!fight.item(name, "Spear"))).toEqual([true, false]);

  for (const damage of [1, 7]) await f.onActor(gm, "wound", "Niamh", damage);
  await deleteTokens(gm, "Niamh");
  await gm.evaluate(async () => void (await fight.api.endBattle(game.combat)));
  await textOf(p1.locator(".cc-ending").last()).toContain("Incapacitated Niamh");
  await woundsOf(gm, "Niamh").not.toHaveProperty("scratch");
});
