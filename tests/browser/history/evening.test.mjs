// A whole evening of the starter Adventure by clicking, and then the History window takes it all back.
import { expect, test } from "vitest";
import { expectAccessible, loadD10, loadFudge, useTable } from "../../support/index.mjs";
import { board, clickRow, pressOnBoard, resolveOnBoard, roundOf, rowOf } from "../helpers/battle.mjs";
import { openSheet, sees, showing } from "../helpers/crafting.mjs";
import { activity, stretchCard, windowOf } from "../helpers/downtime.mjs";
import { answer, button, closeWindows, countOf, dialog, settled, textOf } from "../helpers/fight.mjs";
import { clearLog, historyOf, stepRow } from "../helpers/history.mjs";

const table = useTable();

/**
 * The stored world. It leaves out what only records the past (Foundry's stamps, the last change that the GM heard of,
 * undone rows of a log, emptied flags) and the plans for downtime, which an undo keeps on purpose.
 */
function worldNow() {
  const isLeftOut = (key, value) =>
    ["_stats", "heard", "plan"].includes(key) ||
    value?.undone === true ||
    !!value?.undoneBy ||
    (key === "flags" && Object.values(foundry.utils.flattenObject(value)).every(foundry.utils.isEmpty));
  const plain = (data) => JSON.parse(JSON.stringify(data, (key, value) => (isLeftOut(key, value) ? undefined : value)));
  const byName = (documents, read) => Object.fromEntries(documents.map((one) => [`${one.name} ${one.id}`, read(one)]));
  const actorNow = (actor) => ({
    ...plain(actor.toObject()),
    items: byName(actor.items, (item) => plain(item.toObject())),
    statuses: [...actor.statuses].sort(),
  });
  return {
    actors: byName(game.actors, actorNow),
    tokens: byName(canvas.scene.tokens, ({ actor }) => actorNow(actor)),
    items: byName(game.items, (item) => plain(item.toObject())),
    clock: game.time.worldTime,
    combats: game.combats.size,
  };
}

async function fightTheBattle(gm) {
  await gm.keyboard.press("b");
  await answer(gm);
  await roundOf(gm).toBe(1);
  for (const [name, foe] of Object.entries({ Brannoc: "Old Raider", Niamh: "Tall Raider", Gobnait: "Young Raider" })) {
    await clickRow(gm, name);
    await textOf(board(gm).locator(".cc-orders h2")).toBe(name);
    await pressOnBoard(gm, "Attack");
    await clickRow(gm, foe);
    await textOf(rowOf(gm, name)).toContain(foe);
  }
  for (let round = 1; !(await button(board(gm), "End the fight").count()); round++) {
    expect(round).toBeLessThan(9);
    await resolveOnBoard(gm, round);
    await textOf(board(gm)).toMatch(new RegExp(`Round ${round + 1}|wins`));
  }
  await textOf(board(gm)).toMatch(/The war band wins/);
  await pressOnBoard(gm, "End the fight");
  await countOf(board(gm)).toBe(0);
}

/** His token is revealed and opened with Foundry's own controls. */
async function fellTheGiant(gm) {
  const uuid = await gm.evaluate(
    async () => (await canvas.scene.tokens.getName("Giant").update({ hidden: false })).actor.uuid,
  );
  const sheet = await openSheet(gm, uuid);
  for (let blows = 0; blows < 2; blows++) {
    await button(sheet, "Wound or heal").click();
    await answer(gm, { "Final Damage": 7 });
  }
  await closeWindows(gm);
}

test("a battle, spoils, an award and a winter are all taken back after the log is cleared", async () => {
  const [gm, player] = [await table.join(), await table.join("Player 1")];
  await loadFudge(gm);
  await button(gm.locator(".cc-welcome:visible").first(), "Start the Adventure").click();
  for (const page of [gm, player]) await page.waitForFunction(() => canvas.ready && canvas.scene?.tokens.size > 4);
  const uuids = await gm.evaluate(() => {
    const spear = game.actors.getName("Gobnait the Smith").items.getName("Giant-Biter");
    return { band: game.actors.getName("Clan Crowe").uuid, spear: spear.uuid };
  });
  await settled(gm);
  const before = await gm.evaluate(worldNow);

  await fightTheBattle(gm);
  await fellTheGiant(gm);
  const band = await openSheet(gm, uuids.band);
  await button(band, "Spoils").click();
  await answer(gm);
  await sees(band, "Giant's Tooth");
  await button(band, "Award").click();
  await answer(gm, { "Experience each": 4 });
  await closeWindows(player);
  await button(player.locator("#chat .cc-award"), "Spend the experience of Fintan").click();
  await answer(player, { Lore: true });
  await button(await openSheet(player, uuids.spear, "tools"), "Use Giant's Tooth").click();
  await sees(gm.locator("#chat .cc-ask"), "Component added: Giant's Tooth");
  await expectAccessible(gm.locator("#chat .cc-ask"), "card-ask-told");

  await band.getByLabel("Weeks").fill("10");
  await button(band, "Grant the weeks").click();
  for (const [name, key] of Object.entries({ Gobnait: "craft", Niamh: "assist", Brannoc: "rest", Fintan: "seek" }))
    await activity(player, name, key).click();
  await sees(windowOf(gm), "4 of 4 have chosen.");
  await loadFudge(gm, [1, 0, 0, 0]);
  await loadD10(
    gm,
    [8, 7].flatMap((successes) => showing(successes, 11)),
  );
  await button(windowOf(gm), "Pass 10 weeks").click();
  await sees(stretchCard(player), "The artifact is finished!");
  await settled(gm);
  expect((await gm.evaluate(worldNow)).clock).toBe(before.clock + 70 * 86_400);

  await clearLog(gm);
  await button(band, "History of Clan Crowe").click();
  await historyOf(gm).getByLabel("Steps of").selectOption({ label: "Everyone" });
  await button(stepRow(gm, "Downtime for"), "Show card").waitFor();
  await sees(stepRow(gm, "Clan Crowe gets"), "Short Sword × 3, Javelin × 6");
  await expectAccessible(historyOf(gm), "history-evening");
  await button(stepRow(gm, "A battle begins"), "Undo this and all since").click();
  await expectAccessible(dialog(gm), "history-undo-since");
  await answer(gm);
  await countOf(historyOf(gm).locator(".cc-summary:not(.cc-void)")).toBe(0);

  // Granting weeks and choosing a component are not steps. The tooth is the Giant's again, so the forge misses it.
  await button(windowOf(gm), "Call it off").click();
  await countOf(windowOf(player)).toBe(0);
  const forge = await openSheet(player, uuids.spear, "tools");
  await forge.locator("li:has(.cc-bad) [data-action=takeBackComponent]").click();
  await countOf(forge.locator("[data-action=takeBackComponent]")).toBe(0);
  for (const page of [gm, player]) {
    await settled(page);
    expect(await page.evaluate(worldNow)).toEqual(before);
  }
}, 180_000);
