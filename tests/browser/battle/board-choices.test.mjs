// A GM and two players fight an ambush, a rout, a giant and a troop, by clicking. Dice are blank.
import { expect, test } from "vitest";
import { expectAccessible, notices } from "../../support/index.mjs";
import * as b from "../helpers/battle.mjs";
import * as f from "../helpers/fight.mjs";
import { typeOver } from "../helpers/hands.mjs";
import { giveMove } from "../helpers/moves.mjs";
const { board, clickRow, linesOf, pipOf, pressFurther, pressOnBoard, roundCard, roundOf, rowOf } = b;
const { button, countOf, textOf } = f;

const at = f.useFight();
const panel = (page) => board(page).locator("[data-key=orders]");
const labelOf = (locator) => expect.poll(() => locator.getAttribute("aria-label"));

async function resolveTo(round) {
  await f.settled(at.gm);
  await pressOnBoard(at.gm, "Resolve");
  for (const page of [at.gm, at.p1, at.p2]) await roundOf(page).toBe(round);
  await textOf(board(at.p1)).toContain(`Round ${round}`);
}

async function editNature(gm, name) {
  const sheet = await f.openSheet(gm, name, "Nature");
  await countOf(sheet.locator("[data-key=inBattle]")).toBe(0);
  await button(sheet, "Edit sheet").click();
  return sheet;
}

async function enter(box, text) {
  await typeOver(box, text);
  await box.press("Tab");
}

test("an ambush is one tick, the GM can change it until Resolve, and an Other rolls", async () => {
  const { gm, p1, p2 } = at;
  await gm.evaluate(async () => {
    for (const token of canvas.scene.tokens) await token.update({ hidden: !token.actorLink });
  });
  await f.select(gm);
  await gm.keyboard.press("b");
  await f.fill(f.dialog(gm).locator("[data-key=foes]"), { "Raider 1": true });
  await f.fill(f.dialog(gm).locator("[data-key=ambush]"), { Foes: true });
  await expectAccessible(f.dialog(gm), "ambush-start");
  await f.answer(gm);
  await textOf(board(p1)).toMatch(
    /Bran 7 Ambushed .*Niamh 7 Ambushed Foes Nobody is in sight.*did not notice the ambush/,
  );
  await countOf(button(board(p1), "Attack")).toBe(0);

  await pressOnBoard(gm, "Ambush by Foes");
  await textOf(rowOf(p1, "Niamh")).toContain("Yet to declare");
  await board(gm).getByLabel("To notice").selectOption({ label: "Good" });
  await pressOnBoard(gm, "Ambush by Foes");
  await textOf(rowOf(p2, "Niamh")).toContain("Yet to declare Surprised");
  await textOf(rowOf(p2, "Bran")).toContain("Ambushed");

  await pressFurther(p1, "Other");
  await enter(board(p1).getByLabel("What do you do?"), "Sounds the horn");
  await board(p1).getByLabel("Trait").selectOption({ label: "Will" });
  await textOf(rowOf(gm, "Niamh")).toContain("Sounds the horn (Will against Fair)");
  await clickRow(gm, "Niamh");
  await panel(gm).getByLabel("Difficulty").selectOption({ label: "Good" });
  await textOf(rowOf(p1, "Niamh")).toContain("(Will against Good)");
  await pressOnBoard(gm, "Declare NPCs");
  await pressOnBoard(gm, "Reveal all who are hidden");
  await textOf(board(p1)).toContain("1 of 1 standing Raider 1");
  await expectAccessible(board(gm), "ambush-gm");
  await resolveTo(2);
  await textOf(roundCard(p2)).toContain("Sounds the horn");
  await textOf(rowOf(p2, "Bran")).toContain("Yet to declare");
  await countOf(board(gm).locator("[data-key=ambush]")).toBe(0);
});

test("foes break, flee and yield; the ending lists them, and the fled keep their things", async () => {
  const { gm, p1, p2 } = at;
  await gm.evaluate(async () => {
    await game.actors.getName("Raider").update({ "system.breaks": "half" });
    const raider = { ...fight.token("Raider 1").toObject(), _id: undefined, y: 300 };
    await canvas.scene.createEmbeddedDocuments(
      "Token",
      [4, 5, 6].map((number) => ({ ...raider, name: `Raider ${number}` })),
    );
    for (const [number, damage] of [
      [2, 7],
      [3, 7],
      [4, 5],
    ])
      await fight.api.wound(fight.actor(`Raider ${number}`), damage);
  });
  await b.startBattle(
    gm,
    [1, 2, 3, 4, 5, 6].map((number) => `Raider ${number}`),
    [p1, p2],
  );
  await textOf(board(gm)).toContain("Breaks at half × 4");
  await pressOnBoard(p1, "Attack");
  await clickRow(p1, "Raider 1");
  await pressFurther(p2, "Guard");
  await textOf(rowOf(gm, "Bran")).toContain("Guard Niamh");
  await pressFurther(p1, "Guard");
  await expect.poll(() => notices(p1, "warning")).toEqual([expect.stringContaining("ring of guards")]);
  for (const [name, action] of [
    ["Raider 1", "Other"],
    ["Raider 5", "Attack"],
  ]) {
    await clickRow(gm, name);
    await (action === "Other" ? pressFurther : pressOnBoard)(gm, action);
  }
  await clickRow(gm, "Niamh");
  await textOf(board(gm)).toContain("At Niamh × 1");
  await expectAccessible(board(p2), "guard-player");
  await resolveTo(2);
  await linesOf(roundCard(p1)).toContainEqual(expect.stringMatching(/^Parried Raider 5 Bran/));
  await labelOf(pipOf(gm, "Raider 4")).toBe("Raider 4, Very Hurt, Broken, Yield");
  await labelOf(pipOf(gm, "Raider 5")).toBe("Raider 5, Broken, Flee");
  expect(await board(p1).innerHTML()).not.toMatch(/Broken|Breaks|Shaken/);

  await clickRow(gm, "Raider 6");
  await pressOnBoard(gm, "Defend");
  await labelOf(pipOf(gm, "Raider 6")).toBe("Raider 6, Shaken, Defend");
  await resolveTo(3);
  await labelOf(pipOf(p1, "Raider 4")).toBe("Raider 4, Very Hurt, Yielded");
  await labelOf(pipOf(p1, "Raider 5")).toBe("Raider 5, Fled");
  await clickRow(gm, "Raider 5");
  await expectAccessible(board(gm), "rout-gm");
  await pressOnBoard(gm, "Still fights");
  await textOf(board(p1)).toContain("2 of 6 standing");
  await pressFurther(gm, "Has fled");
  await textOf(board(p1)).toContain("1 of 6 standing");
  await gm.evaluate(async () => {
    for (const name of ["Raider 4", "Raider 5"]) await fight.token(name).delete();
  });
  await resolveTo(4);

  const ending =
    /The war band wins.*Incapacitated Raider 1, Raider 2, Raider 3 Captive Raider 4 Fled Raider 5, Raider 6/;
  await textOf(board(gm)).toMatch(ending);
  await pressOnBoard(gm, "End the fight");
  await textOf(p1.locator(".cc-ending")).toMatch(ending);
  await expectAccessible(gm.locator(".cc-ending"), "rout-ending");
  expect(
    await gm.evaluate(() =>
      fight.api.takeSpoils(fight.actor("Bran"), [fight.token("Raider 6")]).catch(({ message }) => message),
    ),
  ).toBe("Raider 6 has fled, and took their things along.");
  await f.select(gm, "Raider 6");
  await gm.evaluate(() => void fight.api.dialogs.spoils());
  await textOf(f.dialog(gm)).toContain("4 foes");
  await f.closeWindows(gm);
  await button(gm.locator(".cc-ending"), "Spoils").click();
  await f.answer(gm);
  await expect.poll(() => p1.evaluate(() => fight.item("Niamh", "Spear")?.system.quantity)).toBe(4);

  // A card from before anyone could flee has no fates and no troops.
  await gm.evaluate(async () => {
    const fighters = [
      { name: "Niamh", side: 0 },
      { name: "Wolf", side: 1, fell: true, state: "killed" },
    ];
    await ChatMessage.create({ type: "battleEnd", system: { rounds: 2, fighters } });
  });
  await textOf(gm.locator(".cc-ending").last()).toMatch(/^The war band wins .*Unhurt Niamh Foes \w+ Wolf .*Spoils$/);
});

test("a giant acts twice, and winds up a sweep that the players see and answer", async () => {
  const { gm, p1, p2 } = at;
  const sheet = await editNature(gm, "Giant");
  await enter(sheet.getByLabel("Actions a round"), "6");
  await expect.poll(() => notices(gm, "warning")).toEqual(["A being has from 1 to 5 actions, not 6."]);
  await expect.poll(() => sheet.getByLabel("Actions a round").inputValue()).toBe("1");
  await enter(sheet.getByLabel("Actions a round"), "2");
  await expectAccessible(sheet, "npc-in-battle");
  await giveMove(gm, "Giant", "Sweep", {}, 0);
  await f.closeWindows(gm);
  await gm.evaluate(async () => void (await fight.item("Giant", "Sweep").sheet.render({ force: true })));
  const move = gm.locator(".cc-move-row");
  await enter(move.getByLabel("Most targets"), "3");
  await move.getByLabel("Needs a wind-up").click();
  await textOf(move).toContain("reaches up to 3 targets. It takes an action to ready, and falls the next round.");
  await f.closeWindows(gm);
  for (const name of ["Niamh", "Bran"]) await f.updateActor(gm, name, { "system.attributes.body": 6 });
  await f.updateActor(gm, "Giant", { "system.attributes.body": 6 });

  await b.startBattle(gm, ["Giant"], [p1, p2]);
  await clickRow(gm, "Giant");
  await pressOnBoard(gm, "Attack");
  await clickRow(gm, "Niamh");
  await pressOnBoard(gm, /^2\./);
  await pressOnBoard(gm, "Attack");
  await board(gm).getByLabel("Weapon").selectOption({ label: "Sweep" });
  await clickRow(gm, "Bran");
  await textOf(panel(gm)).toContain("1 of up to 3 targets");
  await clickRow(gm, "Niamh");
  await textOf(rowOf(gm, "Giant")).toMatch(/^Giant Niamh Readies Sweep/);
  await pressOnBoard(p1, "Attack");
  await pressOnBoard(p1, /^Charge/);
  await expectAccessible(board(gm), "giant-gm");
  await resolveTo(2);

  await textOf(board(p2)).toContain("Giant has readied Sweep. It can fall this round.");
  await textOf(rowOf(gm, "Giant")).toMatch(/^Giant Niamh Bran, Niamh Sweep is ready/);
  await textOf(panel(p1)).toContain("Position Advantage");
  await countOf(button(panel(p1), /^Charge/)).toBe(0);
  await expectAccessible(board(p1), "giant-player");
  await pressOnBoard(p1, "Defend");
  await f.onCard(gm, "defend", await f.apiAttack(p2, "Bran", "Short Sword", "Giant"), "none");
  await textOf(panel(p2)).toContain("has used that action in an exchange");
  await pressOnBoard(gm, "Allow Bran");
  await textOf(rowOf(p2, "Bran")).toContain("Yet to declare");
  await pressFurther(p2, "Flee");
  await textOf(rowOf(gm, "Bran")).toContain("Flee");
  await resolveTo(3);
  await textOf(rowOf(p1, "Bran")).toContain("Fled");
  await linesOf(roundCard(gm)).toSatisfy(
    (lines) => lines.filter((line) => /Giant (Niamh|Bran)/.test(line)).length === 3,
  );
  await textOf(board(p1)).not.toContain("has readied");
});

test("the compendium's Giant fills both actions by the usual tactic, and keeps a Sweep that the GM chose", async () => {
  const { gm, p1, p2 } = at;
  await gm.evaluate(async () => {
    const pack = game.packs.get("clan-crowe.foes");
    const giant = await Actor.create((await pack.getDocument(pack.index.getName("Giant")._id)).toObject());
    for (const name of ["Niamh", "Bran"]) await fight.actor(name).update({ "system.attributes.body": 9 });
    await fight.api.startBattle({ sides: [["Niamh", "Bran"].map(fight.token), [giant]] });
  });
  await clickRow(gm, "Giant");
  await pressOnBoard(gm, "Attack");
  await board(gm).getByLabel("Weapon").selectOption({ label: "Sweep" });
  for (const name of ["Niamh", "Bran"]) await clickRow(gm, name);
  await pressOnBoard(gm, "Declare NPCs");
  await textOf(rowOf(gm, "Giant")).toMatch(/^Giant Readies Sweep (Niamh|Bran|Readies)/);
  await pressFurther(p2, "Guard");
  await textOf(rowOf(gm, "Bran")).toContain("Guard Niamh");
  await resolveTo(2);
  await textOf(board(p1)).toContain("Giant has readied Sweep.");
  await pressOnBoard(p1, "Defend");
  await textOf(rowOf(gm, "Niamh")).toContain("Defend");
  await resolveTo(3);
  await expect.poll(() => roundCard(p1).textContent()).toContain("Sweep");
});

test("a troop is one row with a count that falls, and spreads its blows", async () => {
  const { gm, p1, p2 } = at;
  const sheet = await editNature(gm, "Raider 1");
  await enter(sheet.getByLabel("Troop of"), "101");
  await expect.poll(() => notices(gm, "warning")).toEqual(["A troop has from 1 to 100 members, not 101."]);
  await enter(sheet.getByLabel("Troop of"), "4");
  await sheet.getByLabel("Breaks").selectOption({ label: "Once a leader is out" });
  await button(sheet, /Done/).click();
  await textOf(sheet.locator("[data-key=inBattle]")).toBe("In a battle Troop of 4 Breaks Once a leader is out");
  await f.closeWindows(gm);

  await b.startBattle(gm, ["Raider 1"], [p1, p2]);
  await clickRow(gm, "Raider 1");
  await pressOnBoard(gm, "Attack");
  for (const name of ["Niamh", "Bran"]) await clickRow(gm, name);
  await textOf(rowOf(gm, "Raider 1")).toBe("Raider 1 4 of 4 left Niamh, Bran Breaks if leaderless");
  await pressOnBoard(gm, "Attack");
  await clickRow(gm, "Bran");
  await pressOnBoard(gm, "Done");
  await textOf(rowOf(gm, "Raider 1")).toContain("left Bran Breaks");
  await pressOnBoard(p1, "Attack");
  await textOf(rowOf(gm, "Niamh")).toContain("Raider 1");
  await resolveTo(2);
  await textOf(board(p1).locator("[data-key=side-1]")).toBe("Foes 3 of 4 standing Raider 1 3 of 4 left");
  await expectAccessible(board(gm), "troop-gm");
  await textOf((await f.openSheet(gm, "Raider 1")).locator(".cc-condition")).toContain("3 of 4 left");
});
