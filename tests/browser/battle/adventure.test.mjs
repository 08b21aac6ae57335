// The starter Adventure's first fight.
import { beforeAll, expect, test } from "vitest";
import { expectAccessible, loadFudge, useTable } from "../../support/index.mjs";
import {
  board,
  clickRow,
  linesOf,
  pressOnBoard,
  resolveOnBoard,
  roundCard,
  roundOf,
  rowOf,
} from "../helpers/battle.mjs";
import { answer, button, countOf, dialog, textOf } from "../helpers/fight.mjs";

const table = useTable();
let gm;

beforeAll(async () => {
  gm = await table.join();
});

test("a GM and two players fight the battle at the ford to its end, by clicking", async () => {
  const [p1, p2] = [await table.join("Player 1"), await table.join("Player 2")];
  await loadFudge(gm);
  await button(gm.locator(".cc-welcome:visible").first(), "Start the Adventure").click();
  for (const page of [gm, p1, p2]) await page.waitForFunction(() => canvas.ready && canvas.scene?.tokens.size > 4);
  await gm.keyboard.press("b");
  await expectAccessible(dialog(gm), "battle-start");
  await answer(gm);
  await textOf(board(p2)).toMatch(/4 yet to declare .*4 of 4 standing .*3 of 3 standing/);

  async function declare(page, name, action, foe) {
    await clickRow(page, name);
    await textOf(board(page).locator(".cc-orders h2")).toBe(name);
    await pressOnBoard(page, action);
    if (foe) await clickRow(page, foe);
    await textOf(rowOf(gm, name)).toContain(foe ?? action);
  }
  await declare(p1, "Brannoc", "Attack", "Old Raider");
  await declare(p1, "Niamh", "Attack", "Tall Raider");
  await board(p1).getByLabel("Weapon").selectOption({ label: "Spear: Short throw" });
  await declare(p2, "Fintan", "Defend");
  await declare(p2, "Gobnait", "Clash", "Young Raider");
  await pressOnBoard(gm, "Declare NPCs");
  await textOf(board(gm)).toMatch(/All have declared .*War band >99%/);
  await expectAccessible(board(p1), "battle-board");
  await pressOnBoard(gm, "Resolve");
  await roundOf(p2).toBe(2);
  // Dice are blank, so Niamh's Instinct puts her first, and her foe never strikes. The Young Raider meets the Clash.
  await linesOf(roundCard(p2)).toEqual([
    "Incapacitated Niamh Tall Raider",
    "Near Death Brannoc Old Raider",
    "Hurt Gobnait Young Raider",
    "Scratch Old Raider Brannoc",
    "Fell first Tall Raider Niamh",
  ]);
  await roundCard(gm).locator("summary").first().click();
  await expectAccessible(roundCard(gm), "battle-round");
  await clickRow(gm, "Young Raider");
  await expectAccessible(board(gm), "battle-board-gm");

  for (let round = 2; !(await button(board(gm), "End the fight").count()); round++) {
    expect(round).toBeLessThan(6);
    await resolveOnBoard(gm, round);
    await textOf(board(gm)).toMatch(new RegExp(`Round ${round + 1}|wins`));
  }
  await textOf(board(gm)).toMatch(/The war band wins/);
  await expectAccessible(board(gm), "battle-ending");
  await pressOnBoard(gm, "End the fight");
  await textOf(p1.locator(".cc-ending")).toMatch(/The war band wins \d rounds? War band .*Foes .*Old Raider/);
  await countOf(board(p1)).toBe(0);
  await expectAccessible(gm.locator(".cc-ending"), "battle-end");
  const left = await p2.evaluate(() => {
    const chosen = game.actors.filter(({ type }) => type === "chosen");
    return {
      combats: game.combats.size,
      scratches: chosen.filter(({ system }) => system.health.wounds.scratch).length,
      thrown: chosen.flatMap(({ itemTypes }) => itemTypes.weapon).filter(({ system }) => system.thrown).length,
    };
  });
  expect(left).toEqual({ combats: 0, scratches: 0, thrown: 0 });
});
