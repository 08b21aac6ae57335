// A battle whose steps come in an odd order, and whose fighters are hidden, renamed, moved or removed on the way.
import { expect, test } from "vitest";
import { notices } from "../../support/index.mjs";
import * as b from "../helpers/battle.mjs";
import * as f from "../helpers/fight.mjs";
const { board, clickRow, declare, linesOf, pressOnBoard, resolve, roundCard, roundOf, rowOf } = b;
const { button, countOf, statusesOf, textOf, woundsOf } = f;

const at = f.useFight();

const updateToken = (name, changes) =>
  at.gm.evaluate(async ([who, data]) => void (await fight.token(who).update(data)), [name, changes]);
const foesOf = (page) => expect.poll(() => board(page).locator("[data-key=side-1] b").allTextContents());

test("the players' tracker lists no hidden foe, and no NPC under its true name", { tags: ["v13"] }, async () => {
  const { gm, p1 } = at;
  const tracker = () =>
    expect.poll(async () => (await p1.locator("#combat .combatant .token-name").allTextContents()).sort().join());
  await p1.evaluate(() => ui.sidebar.changeTab("combat", "primary"));
  await updateToken("Giant", { hidden: true });
  await b.startBattle(gm, ["Raider 1", "Giant"], [p1]);
  await gm.evaluate(async () => {
    const king = await Actor.create({ name: "The King", type: "npc", prototypeToken: { name: "Stranger" } });
    const tokens = [{ name: "Stranger", actorId: king.id, actorLink: true, hidden: true }];
    await Scene.create({ name: "Elsewhere", tokens });
    await fight.api.joinBattle(game.combat, [king]);
  });
  await clickRow(gm, "Stranger");
  await tracker().toBe("Bran,Niamh,Raider 1");
  await pressOnBoard(gm, "Reveal to players");
  await tracker().toBe("Bran,Niamh,Raider 1,Stranger");
  await clickRow(gm, "Raider 1");
  await pressOnBoard(gm, "Hide from players");
  await tracker().toBe("Bran,Niamh,Stranger");
  await updateToken("Giant", { hidden: false });
  await tracker().toBe("Bran,Giant,Niamh,Stranger");
  await foesOf(p1).toEqual(["Giant", "Stranger"]);
  await updateToken("Giant", { hidden: true });
  await tracker().toBe("Bran,Niamh,Stranger");
});

test("a hidden foe's blow shows players neither its weapon nor its figures, and none at another hidden one", async () => {
  const { gm, p1 } = at;
  for (const name of ["Giant", "Raider 1", "Raider 2"]) await updateToken(name, { hidden: true });
  await b.startBattle(gm, ["Giant", "Raider 1", "Raider 2"], [p1]);
  await declare(gm, "Giant", { action: "attack", target: "Bran" });
  await declare(gm, "Raider 1", { action: "attack", target: "Raider 2" });
  await resolve(gm);
  await countOf(roundCard(gm).locator(".cc-row")).toBe(2);
  expect(await roundCard(gm).innerHTML()).toMatch(/Tree.*Club/s);
  await linesOf(roundCard(p1)).toEqual([expect.stringMatching(/Unseen.* Bran$/)]);
  expect(await roundCard(p1).innerHTML()).not.toMatch(/Giant|Tree|Club/);
});

test("a foe with no token who is hidden on the board is not named by a single blow or a roll", async () => {
  const { gm, p1 } = at;
  await b.startBattle(gm, ["Raider 1"], [p1]);
  const act = () =>
    gm.evaluate(async () => {
      const attacker = game.actors.getName("Lurker");
      await fight.api.attack({ attacker, target: fight.actor("Bran") });
      await fight.api.rollTrait(attacker, "will");
    });
  await gm.evaluate(async () => {
    const lurker = await Actor.create({ name: "Lurker", type: "npc" });
    await fight.api.joinBattle(game.combat, [lurker]);
  });
  await clickRow(gm, "Lurker");
  await pressOnBoard(gm, "Hide from players");
  await foesOf(p1).toEqual(["Raider 1"]);
  await act();
  await f.settled(p1);
  await countOf(p1.locator("#chat .cc-card")).toBe(1);
  expect(await p1.locator("#chat").innerHTML()).not.toContain("Lurker");

  await pressOnBoard(gm, "Reveal to players");
  await foesOf(p1).toContain("Lurker");
  await act();
  await textOf(p1.locator("#chat .cc-exchange").last()).toContain("Lurker");
});

test("a change of side withdraws blows across the old line, and an order to both sides spares the target's friends", async () => {
  const { gm } = at;
  await b.startBattle(gm, ["Raider 1", "Raider 2"]);
  await clickRow(gm, "Raider 1");
  await rowOf(gm, "Niamh").click({ modifiers: ["Shift"] });
  await pressOnBoard(gm, "Strike Raider 2");
  await textOf(rowOf(gm, "Niamh")).toContain("Raider 2");
  await textOf(rowOf(gm, "Raider 1")).toContain("Yet to declare");

  await declare(gm, "Raider 2", { action: "attack", target: "Bran" });
  await clickRow(gm, "Raider 2");
  await pressOnBoard(gm, "Move to the other side");
  await foesOf(gm).toEqual(["Raider 1"]);
  for (const name of ["Niamh", "Raider 2"]) await textOf(rowOf(gm, name)).toContain("Yet to declare");
});

test("aiming ends when the NPCs are declared for, or when whoever aims falls", async () => {
  const { gm, p1 } = at;
  await b.startBattle(gm, ["Raider 1", "Raider 2"], [p1]);
  await clickRow(gm, "Raider 1");
  for (const page of [gm, p1]) {
    await pressOnBoard(page, "Attack");
    await textOf(board(page)).toContain("Click a foe");
  }
  await pressOnBoard(gm, "Declare NPCs");
  await f.onActor(gm, "wound", "Niamh", 7);
  for (const page of [gm, p1]) await textOf(board(page)).not.toContain("Click a foe");
  await f.updateActor(gm, "Bran", { "ownership.default": 3 });
  await textOf(board(p1).locator(".cc-orders h2")).toBe("Bran");
});

test("the odds of a Clash outlive the foe's weapon, and the ending is offered when the last foe leaves", async () => {
  const { gm } = at;
  await b.startBattle(gm, ["Raider 1"]);
  await declare(gm, "Raider 1", { action: "clash", target: "Niamh" });
  await declare(gm, "Niamh", { action: "clash", target: "Raider 1" });
  await clickRow(gm, "Niamh");
  await textOf(board(gm)).toContain("In the Clash");
  await gm.evaluate(async () => void (await fight.item("Raider 1", "Spear").delete()));
  await textOf(board(gm)).toMatch(/Raider 1 Choose again .*If they defend/);

  await declare(gm, "Niamh", { action: "defend" });
  await resolve(gm);
  await gm.evaluate(async () => void (await fight.token("Raider 1").delete()));
  await textOf(board(gm)).toContain("The war band wins");
});

test("a renamed foe loses its number, and a long name is shown whole and keeps the board's width", async () => {
  const { gm, p1 } = at;
  const long = "<b>Fomorian</b> ".repeat(9).trim();
  for (const name of ["Raider 1", "Raider 2"]) await updateToken(name, { name: long });
  await gm.evaluate(async () => {
    const sides = [true, false].map((isLinked) => canvas.scene.tokens.filter((one) => one.actorLink === isLinked));
    await fight.api.startBattle({ sides });
  });
  await foesOf(p1).toEqual([`${long} 1`, `${long} 2`, "Giant", "Raider 3"]);
  expect((await board(p1).boundingBox()).width).toBe(430);
  await clickRow(gm, `${long} 2`);
  await textOf(board(gm).locator(".cc-orders h2")).toBe(`${long} 2`);
  const heading = board(gm).locator(".cc-orders h2");
  expect(await heading.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  const name = rowOf(gm, `${long} 2`).locator("b");
  expect(await name.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  await updateToken(long, { name: "Cormac" });
  await foesOf(p1).toEqual([`${long} 2`, "Cormac", "Giant", "Raider 3"]);
});

test("with the tracker turned back, Resolve plays each round once", { tags: ["v13"] }, async () => {
  const { gm } = at;
  const turnBack = () => gm.evaluate(async () => void (await game.combat.previousRound()));
  await b.startBattle(gm, ["Giant"]);
  await declare(gm, "Niamh", { action: "attack", target: "Giant" });
  await turnBack();
  await pressOnBoard(gm, "Resolve");
  await textOf(board(gm)).toContain("Round 2");
  await f.settled(gm);
  await turnBack();
  await textOf(board(gm)).toContain("Round 1 This round has been fought");
  await pressOnBoard(gm, "Resolve");
  await f.answer(gm);
  await roundOf(gm).toBe(2);
  await textOf(gm.locator(".cc-round").first()).toBe("Round 1 This round was undone.");
  await textOf(gm.locator(".cc-round strong.cc-grow").nth(1)).toBe("Round 1");
  await woundsOf(gm, "Giant").toEqual({ scratch: 1 });
});

test("a press of Resolve just after another GM's resolves nothing more", async () => {
  const { gm } = at;
  await b.startBattle(gm, ["Giant"]);
  // A macro stands for the other GM, and the press comes the moment that the new round begins.
  await gm.evaluate(async () => {
    const hook = Hooks.on("updateCombat", (_combat, { round }) => {
      if (round) document.querySelector(".cc-board [data-action=resolve]").click();
    });
    await fight.api.resolveRound(game.combat);
    Hooks.off("updateCombat", hook);
  });
  await expect.poll(() => notices(gm, "warning")).toEqual(["Round 2 has only just begun."]);
  await pressOnBoard(gm, "Resolve");
  await roundOf(gm).toBe(3);
});

test("Undo takes back overruled lines and wounds that wait for the GM, and leaves a newcomer's stance", async () => {
  const { gm, p1 } = at;
  await f.setSetting(gm, "woundsWaitForGM", true);
  await b.startBattle(gm, ["Raider 1", "Raider 2"], [p1]);
  await declare(gm, "Niamh", { action: "attack", target: "Raider 1", modifier: 2 });
  await declare(gm, "Raider 1", { action: "other" });
  await declare(gm, "Raider 2", { action: "attack", target: "Bran", modifier: 4 });
  const id = await resolve(gm);
  await roundCard(gm).locator("[data-key=s0] summary").click();
  await roundCard(gm).locator('[data-key=s0] [data-action=fate][data-dead="true"]').click();
  await statusesOf(p1, "Raider 1").toContain("dead");
  await f.onCard(gm, "reopen", id, { strike: "s1" });
  await f.onCard(gm, "defend", id, "none", { strike: "s1" });
  await button(roundCard(gm), /Apply/).click();
  await woundsOf(gm, "Bran").not.toEqual({});
  await gm.evaluate(() => fight.api.joinBattle(game.combat, [fight.token("Raider 3")]));
  await f.onActor(gm, "setStance", "Raider 3", "unaware", true);

  await button(roundCard(gm), "Undo round").click();
  await f.answer(gm);
  await roundOf(p1).toBe(1);
  await f.settled(gm);
  for (const name of ["Raider 1", "Bran"]) {
    await woundsOf(p1, name).toEqual({});
    await statusesOf(p1, name).toEqual([]);
  }
  await statusesOf(p1, "Raider 3").toEqual(["unaware"]);
});

test("Defend says what a single exchange has left, and a weapon being readied goes to whoever chose it", async () => {
  const { gm, table } = at;
  await b.startBattle(gm, ["Giant"]);
  await f.apiAttack(gm, "Niamh", "Javelin", "Giant");
  await clickRow(gm, "Niamh");
  await pressOnBoard(gm, "Defend");
  await textOf(board(gm).locator(".cc-warning")).toMatch(/Niamh .*reflex/);
  await pressOnBoard(gm, "Allow Niamh");
  await textOf(rowOf(gm, "Niamh")).not.toContain("Has acted");
  await pressOnBoard(gm, "Attack");
  await textOf(rowOf(gm, "Niamh")).toContain("Giant");
  table.setDelay(200);
  await board(gm).getByLabel("Weapon").selectOption({ label: "Javelin (take in hand)" });
  await clickRow(gm, "Bran");
  await expect.poll(() => rowOf(gm, "Niamh").innerHTML()).toContain("with Javelin");
  await textOf(rowOf(gm, "Bran")).toContain("Yet to declare");
});

test("pointing at a token brings its row into view in a long list", async () => {
  const { gm } = at;
  await gm.evaluate(async () => {
    const bandit = { ...fight.token("Raider 1").toObject(), _id: undefined, name: "Bandit", y: 0 };
    const bandits = await canvas.scene.createEmbeddedDocuments("Token", Array(30).fill(bandit));
    await fight.api.startBattle({ sides: [[], [...bandits, fight.token("Giant")]] });
  });
  await pressOnBoard(gm, "Unfold Raider × 30");
  await countOf(rowOf(gm, "Bandit 30")).toBe(1);
  await gm.locator('.token[aria-label="Giant"]').hover();
  await expect.poll(() => rowOf(gm, "Giant").evaluate((row) => row.parentElement.scrollTop)).toBeGreaterThan(0);
});

test("the list of foes to start with has the ticked ones first", async () => {
  const { gm } = at;
  await f.select(gm);
  await gm.keyboard.press("b");
  await textOf(f.dialog(gm).locator("[data-key=foes]")).toBe("Foes Raider 1 Raider 2 Raider 3 Giant Niamh Bran");
  await f.answer(gm);
  await foesOf(gm).toEqual(["Giant", "Raider 1", "Raider 2", "Raider 3"]);
});

test("Enter pressed twice on Resolve counts once", async () => {
  await b.startBattle(at.gm, ["Raider 1"]);
  const wereTaken = await button(board(at.gm), "Resolve").evaluate((element) => {
    const presses = [1, 2].map(() => new KeyboardEvent("keydown", { key: "Enter", bubbles: true, cancelable: true }));
    return presses.map((press) => element.dispatchEvent(press));
  });
  expect(wereTaken).toEqual([true, false]);
});
