// The starter Adventure's battle, and what the compendium says of its foes.
import { beforeAll, expect, test } from "vitest";
import { expectAccessible, loadFudge, useTable } from "../../support/index.mjs";
import { board, clickRow, linesOf, pressOnBoard, roundCard, roundOf, rowOf } from "../helpers/battle.mjs";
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
    await pressOnBoard(gm, "Resolve");
    await roundOf(gm).toBe(round + 1);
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

test("the forecast bears out the advice in the foes' notes", async () => {
  const wins = await gm.evaluate(async () => {
    const [chosen, foes] = await Promise.all(
      ["chosen", "foes"].map((pack) => game.packs.get(`clan-crowe.${pack}`).getDocuments()),
    );
    const against = async (band, name, count = 1) => {
      const sides = [band, Array(count).fill(foes.find((foe) => foe.name === name))];
      return (await game.system.api.forecastBattle({ sides, runs: 400 })).wins[0];
    };
    /** The band, with an artifact in the hand of a copy of Niamh. */
    const armedWith = async (artifact) => {
      const niamh = chosen.find(({ name }) => name.startsWith("Niamh"));
      const copy = await Actor.create(game.actors.fromCompendium(niamh, { keepId: false }));
      const system = {
        ...artifact.toObject().system,
        readyMade: true,
        log: {},
        features: {},
        attuned: true,
        equipped: true,
      };
      await copy.createEmbeddedDocuments("Item", [{ name: artifact.name, type: "artifact", system }]);
      return chosen.map((one) => (one === niamh ? copy : one));
    };
    const biter = chosen.flatMap(({ items }) => items.getName("Giant-Biter") ?? [])[0];
    const beak = (await game.packs.get("clan-crowe.artifacts").getDocuments()).find(
      ({ name }) => name === "Crow's Beak",
    );
    const duels = await Promise.all(chosen.map((one) => against([one], "Rival Champion")));
    return {
      raiders: [await against(chosen, "Raider", 4), await against(chosen, "Raider", 8)],
      levies: [await against(chosen, "Levy Spearman", 12), await against(chosen, "Levy Spearman", 16)],
      duels: duels.sort((a, b) => b - a).slice(0, 2),
      party: await against(chosen, "Raiding Party"),
      giant: [await against(chosen, "Giant"), await against(await armedWith(biter), "Giant")],
      dragon: [await against(chosen, "Dragon"), await against(await armedWith(beak), "Dragon")],
    };
  });
  const about = (chance) => expect.toSatisfy((found) => Math.abs(found - chance) < 0.1);
  expect(wins).toEqual({
    raiders: [about(1), about(0.75)],
    levies: [about(1), about(0.1)],
    duels: [about(1 / 3), about(0)],
    party: about(0.8),
    giant: [about(0.55), about(0.7)],
    dragon: [about(1 / 12), about(0.3)],
  });
});
