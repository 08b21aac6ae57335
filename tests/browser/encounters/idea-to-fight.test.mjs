// The night before a game, and the game.
import { expect, test } from "vitest";
import { expectAccessible, loadFudge, notices, useTable } from "../../support/index.mjs";
import { read } from "../helpers/band.mjs";
import { board, pressOnBoard, roundCard, roundOf } from "../helpers/battle.mjs";
import { answer, button, countOf, dialog, textOf } from "../helpers/fight.mjs";
import { typeOver } from "../helpers/hands.mjs";

const table = useTable();

const BLOCK = "Bog Lurker\nBody: Mediocre\nSpear: Fair\nMinion\nWeapons: Spear";

async function makeWorld() {
  const ready = await game.packs.get("clan-crowe.chosen").getDocuments();
  const members = await Actor.createDocuments(
    ready.slice(0, 4).map((one) => game.actors.fromCompendium(one, { clearFolder: true })),
  );
  await game.system.api.formBand({ members });
  await Scene.create({ name: "Bog", width: 2000, height: 1500, active: true });
}

test("a GM pastes a foe, aims an encounter, saves it, reloads, places it and resolves a round", async () => {
  const gm = await table.join();
  await gm.evaluate(makeWorld);
  await gm.evaluate(() => ui.sidebar.changeTab("actors", "primary"));
  await gm.locator('[data-crowe="paste"]').click();
  await dialog(gm).locator("textarea").fill(BLOCK);
  await answer(gm);
  await read(gm, () => game.actors.getName("Bog Lurker")?.system.scale.minion).toBe(true);
  await gm.evaluate(async () => {
    await game.actors.getName("Bog Lurker").sheet.close({ animate: false });
    ui.sidebar.changeTab("combat", "primary");
  });
  await gm.locator('[data-crowe="forecast"]').click();
  const [window, sheet] = [gm.locator("#clan-crowe-forecast"), gm.locator(".cc-encounter")];
  await window.locator('[data-side="1"] select').selectOption({ label: "Bog Lurker" });
  await button(window.locator('[data-side="1"]'), "Add").click();
  await textOf(window).toContain("1,000 fights");
  await expectAccessible(window, "forecast-unsaved");

  // Save is pressed while the aiming may still be at work.
  const actions = [
    () => typeOver(window.getByLabel("Band wins"), "70"),
    () => button(window, "Aim").click(),
    () => button(window, "Save as an encounter").dblclick(),
  ];
  for (const act of actions) await act();
  await sheet.waitFor();
  await countOf(window).toBe(0);
  await table.reload(gm);
  const { names, count, chance } = await gm.evaluate(async () => {
    const [encounter] = game.items;
    const { wins } = await game.system.api.forecastEncounter(encounter);
    ui.sidebar.changeTab("items", "primary");
    return { names: game.items.map(({ name }) => name), count: encounter.system.foes[0].count, chance: wins[0] };
  });
  expect(names).toEqual([`Bog Lurker × ${count}`]);
  expect(Math.abs(chance - 0.7)).toBeLessThan(0.06);

  await gm.locator("#items").getByText(names[0]).click();
  const tokens = () => read(gm, () => canvas.scene.tokens.size);
  await button(sheet, "Place").click();
  await gm.keyboard.press("Escape");
  await button(sheet, "Place").dblclick();
  await expect.poll(() => notices(gm, "info")).toContainEqual(expect.stringMatching(/^Click the map/));
  await tokens().toBe(0);
  const map = gm.locator("#board .scene");
  const { width, height } = await map.boundingBox();
  await map.dblclick({ position: { x: width * 0.225, y: height * 0.7 } });
  await tokens().toBe(count);
  const spread = await gm.evaluate(() => {
    const { sceneX, sceneY } = canvas.scene.dimensions;
    const away = canvas.scene.tokens.map(({ x, y }) => Math.hypot(x - sceneX - 400, y - sceneY - 1000) / 100);
    return [Math.min(...away), Math.max(...away), new Set(canvas.scene.tokens.map(({ x, y }) => `${x} ${y}`)).size];
  });
  expect([spread[0], spread[1] <= Math.sqrt(count), spread[2]]).toEqual([0, true, count]);

  await button(sheet, "Start").click();
  await textOf(board(gm)).toContain(`${count} of ${count} standing`);
  await tokens().toBe(count);
  await loadFudge(gm);
  await pressOnBoard(gm, "Declare NPCs");
  await gm.evaluate(() =>
    game.system.api
      .declareUsual(
        game.combat,
        game.actors.filter(({ type }) => type === "chosen"),
      )
      .then(() => {}),
  );
  await textOf(board(gm)).toContain("All have declared");
  await pressOnBoard(gm, "Resolve");
  await roundOf(gm).toBe(2);
  await gm.evaluate(() => ui.sidebar.changeTab("chat", "primary"));
  await textOf(roundCard(gm)).toContain("Bog Lurker");
});
