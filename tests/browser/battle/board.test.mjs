// What Resolve plays is what the board showed, whatever a player was in the middle of.
import { expect, test } from "vitest";
import { notices } from "../../support/index.mjs";
import * as b from "../helpers/battle.mjs";
import * as f from "../helpers/fight.mjs";
import { giveMove } from "../helpers/moves.mjs";
const { board, declare, linesOf, pressOnBoard, resolve, roundCard, rowOf } = b;
const { textOf } = f;

const at = f.useFight();

test("a player starts on the fighter that is theirs by name, and what they are typing counts at Resolve", async () => {
  const { gm, p1 } = at;
  await f.updateActor(gm, "Bran", { "ownership.default": 3 });
  await gm.evaluate(async () => {
    await fight.api.startBattle({ sides: [["Bran", "Niamh"].map(fight.token), [fight.token("Giant")]] });
  });
  await textOf(board(p1).locator(".cc-orders h2")).toBe("Niamh");
  await b.pressFurther(p1, "Other");
  await board(p1).locator("[name=note]").pressSequentially("Cuts the rope ");
  await expect.poll(() => rowOf(gm, "Niamh").innerHTML()).toContain("Cuts the rope");
  await p1.keyboard.type("bridge");
  await expect.poll(() => rowOf(gm, "Niamh").innerHTML()).toContain("Cuts the rope bridge");
  await resolve(gm);
  await textOf(roundCard(p1)).toContain("Niamh: Cuts the rope bridge");

  await pressOnBoard(p1, "Attack");
  await board(p1).getByLabel("Modifier").fill("-2");
  await gm.waitForFunction(() => JSON.stringify(game.combat).includes('modifier\\":-2'));
  await resolve(gm);
  await expect.poll(() => roundCard(p1).textContent()).toMatch(/Axe Great, Modifier\s−2/);
});

test("a blow that is being replaced is not struck, and its move is not spent", async () => {
  const { gm, p1 } = at;
  await giveMove(gm, "Niamh", "Salmon Leap", { uses: 1, per: "fight" });
  await giveMove(gm, "Niamh", "Touch", { aim: "ally", does: "heal", against: "difficulty" });
  await b.startBattle(gm, ["Raider 1", "Raider 2"], [p1]);
  await declare(p1, "Niamh", { action: "attack", target: "Raider 1", move: "Salmon Leap" });
  await textOf(rowOf(p1, "Niamh")).toContain("Raider 1");
  await board(p1).getByLabel("Weapon").selectOption({ label: "Touch" });
  await board(p1).locator(".cc-prompt").waitFor();
  await textOf(rowOf(gm, "Niamh")).not.toContain("Raider 1");
  await resolve(gm);
  await textOf(roundCard(p1)).toContain("Round 1");
  await linesOf(roundCard(p1)).toEqual([]);
  expect(await gm.evaluate(() => fight.actor("Niamh").system.lasting.uses)).toEqual({});
  await b.clickRow(p1, "Bran");
  await textOf(rowOf(gm, "Niamh")).toContain("Bran");
});

test("Change numbers, left open while its blow changes, changes nothing", async () => {
  const { gm, p2 } = at;
  const id = await f.apiAttack(gm, "Raider 1", "Spear", "Bran");
  await f.overrule(f.cardOf(gm, id), "Change numbers");
  await f.fill(f.dialog(gm), { "Final Damage": 9 });
  await f.defendWith(f.cardOf(p2, id), "none");
  await f.woundsOf(gm, "Bran").toEqual({ scratch: 1 });
  await f.settled(gm);
  await f.dialog(gm).locator("[type=submit]").click();
  await expect.poll(() => notices(gm, "warning")).toEqual([expect.stringContaining("has changed since")]);
  await f.woundsOf(gm, "Bran").toEqual({ scratch: 1 });
});
