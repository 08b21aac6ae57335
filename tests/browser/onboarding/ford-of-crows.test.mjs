// The starter Adventure from its parley to its Giant, by clicking what its guide says to click.
import { expect, test } from "vitest";
import { loadD10, loadFudge, notices, useTable } from "../../support/index.mjs";
import { board, clickRow, pressFurther, pressOnBoard, resolveOnBoard, rowOf } from "../helpers/battle.mjs";
import { showing, showTab } from "../helpers/crafting.mjs";
import { activity, stretchCard, windowOf } from "../helpers/downtime.mjs";
import { answer, button, closeWindows, dialog, textOf } from "../helpers/fight.mjs";

const table = useTable();
const about = (chance) => expect.toSatisfy((found) => Math.abs(found - chance) <= 0.05);
let gm;

const showSidebar = (name) => gm.evaluate((tab) => ui.sidebar.changeTab(tab, "primary"), name);
const select = (name) => gm.evaluate((wanted) => void canvas.scene.tokens.getName(wanted).object.control(), name);

/** Presses a link or a button on a page of the guide. */
async function follow(title, words) {
  await closeWindows(gm);
  await showSidebar("journal");
  await gm.locator("#journal").getByText("Running the Ford of Crows").click();
  await showSidebar("chat");
  const page = gm.locator(".journal-entry-page", { has: gm.getByRole("heading", { name: title, exact: true }) });
  await page.locator("a, button").filter({ hasText: words }).click();
}

async function stones() {
  const { width, height } = await gm.locator("#board .scene").boundingBox();
  return { x: width * 0.8, y: height * 0.22 };
}

/** The band's chance, as the open encounter shows it. */
async function chanceShown() {
  const outlook = gm.locator(".cc-encounter .cc-outlook:not(.cc-stale)");
  await textOf(outlook).toMatch(/War band \d+%/);
  return (await outlook.innerText()).match(/War band (\d+)%/i)[1] / 100;
}

async function playRound() {
  // The board shows a new battle a write before its first round begins.
  await gm.waitForFunction(() => game.system.api.currentBattle().round > 0);
  await gm.evaluate(() => globalThis.harness.quiet());
  const round = await gm.evaluate(() => game.system.api.currentBattle().round);
  for (const name of [/absent/, "Declare NPCs"]) {
    if (await button(board(gm), name).and(gm.locator(":enabled")).count()) await pressOnBoard(gm, name);
  }
  await resolveOnBoard(gm, round);
  await textOf(board(gm)).toMatch(new RegExp(`Round ${round + 1}|wins`));
  expect(round).toBeLessThan(12);
}

async function winAndTake(foe, spoils, experience) {
  const ending = gm.locator("#chat .cc-ending", { hasText: foe });
  while (!(await button(board(gm), "End the fight").count())) await playRound();
  await textOf(board(gm)).toContain("The war band wins");
  await pressOnBoard(gm, "End the fight");
  await button(ending, "Spoils").click();
  await textOf(dialog(gm)).toContain(spoils);
  await answer(gm);
  await button(ending, "Award").click();
  await answer(gm);
  await textOf(gm.locator("#chat .cc-award").last()).toContain(`${experience} experience`);
}

async function passWeeks(weeks, plans, preview = "4 of 4 have chosen") {
  await follow("A winter at the forge", "Clan Crowe");
  await gm.locator(".cc-band").getByLabel("Weeks").fill(String(weeks));
  await button(gm.locator(".cc-band"), "Grant the weeks").click();
  for (const [name, key] of Object.entries(plans)) await activity(gm, name, key).click();
  await textOf(windowOf(gm)).toContain(preview);
  await button(windowOf(gm), `Pass ${weeks} weeks`).click();
  await windowOf(gm).waitFor({ state: "detached" });
}

test("a GM runs the whole evening from its guide", async () => {
  gm = await table.join();
  await loadFudge(gm);
  await button(gm.locator(".cc-welcome:visible").first(), "Start the Adventure").click();
  await gm.waitForFunction(() => canvas.ready && canvas.scene?.tokens.size > 4);

  for (const [name, trait] of Object.entries({ Niamh: "Awareness", Fintan: "Law" })) {
    await select(name);
    await follow("The parley", trait);
    await textOf(gm.locator("#chat .chat-message").last()).toMatch(new RegExp(`${name}.*${trait}.*Succe`, "i"));
  }
  await gm.evaluate(async () => {
    const raiders = canvas.scene.tokens.filter(({ name }) => name.endsWith("Raider")).map(({ id }) => id);
    await canvas.scene.deleteEmbeddedDocuments("Token", raiders);
  });

  const encounter = gm.locator(".cc-encounter");
  await follow("The Giant", "The Giant at the Ford");
  expect(await chanceShown()).toEqual(about(0.55));
  await follow("The ambush", "Ambush at the Stones");
  expect(await chanceShown()).toEqual(about(0.75));
  await gm.locator(".journal-sheet [data-action=close]").press("Enter");
  await button(encounter, "Place").click();
  await gm.locator("#board .scene").click({ position: await stones() });
  await expect.poll(() => gm.evaluate(() => canvas.scene.tokens.size)).toBe(9);
  await button(encounter, "Start").click();
  await textOf(board(gm)).toMatch(/Brannoc.*Ambushed.*Niamh.*Surprised.*Foes 4 of 4 standing/);
  await playRound();
  await button(board(gm), /Reveal/).click();
  await winAndTake("Cattle Lord", "Barrow Gold", 3);
  await closeWindows(gm);

  await follow("A winter at the forge", "Giant-Biter");
  const spear = gm.locator(".cc-item");
  await showTab(spear, "tools");
  await spear.getByRole("radio", { name: /A king's forge/ }).check();
  await passWeeks(4, { Brannoc: "rest", Niamh: "rest", Fintan: "rest", Gobnait: "rest" });
  await loadD10(
    gm,
    [5, 5, 5].flatMap((successes) => showing(successes, 11)),
  );
  await passWeeks(6, { Gobnait: "craft" }, "Time for 3 rolls. Finishes the artifact: 85%");
  await textOf(stretchCard(gm)).toContain("The artifact is finished!");
  await follow("A winter at the forge", "Giant-Biter");
  await showTab(spear, "use");
  await button(spear, "Give it away").click();
  await dialog(gm)
    .locator("select")
    .selectOption(await gm.evaluate(() => game.actors.getName("Niamh Swiftspear").uuid));
  await answer(gm);
  await closeWindows(gm);
  await gm.evaluate(async () => {
    await game.actors.getName("Niamh Swiftspear").items.getName("Giant-Biter").sheet.render({ force: true });
  });
  await showTab(spear, "use");
  await button(spear, "Attune").click();
  await button(spear, "Attuned").waitFor();
  await button(spear, "Stowed").click();
  await button(spear, "In hand or worn").waitFor();

  await follow("The Giant", "The Giant at the Ford");
  expect(await chanceShown()).toEqual(about(0.7));
  await button(encounter, "Start").click();
  await textOf(board(gm)).toMatch(/4 of 4 standing.*1 of 1 standing/);
  const giants = () => canvas.scene.tokens.filter(({ name }) => name === "Giant").map(({ hidden }) => hidden);
  expect(await gm.evaluate(giants)).toEqual([false]);
  await playRound();
  await textOf(gm.locator("#chat .cc-round").last()).toMatch(/Niamh Giant/);
  await select("Giant");
  await follow("The Giant", "Frightened");
  await closeWindows(gm);
  await gm.keyboard.press("b");
  await rowOf(gm, "Giant").getByAltText("Frightened").waitFor();
  // The test skips ahead to when he is Very Hurt, and the guide has him yield.
  await gm.evaluate(async () => {
    const giant = game.actors.getName("Giant");
    while (game.system.api.wounds(giant).penalty > -2) await game.system.api.wound(giant, 5);
  });
  await clickRow(gm, "Giant");
  await pressFurther(gm, "Yield");
  await textOf(rowOf(gm, "Giant")).toContain("Yield");
  await winAndTake("Giant", "Giant's Tooth", 4);
  expect(await notices(gm, "warning")).toEqual([]);
});
