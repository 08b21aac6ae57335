// The History window and the other ways to pass time, by clicking.
import { expect, test } from "vitest";
import { expectAccessible, notices } from "../../support/index.mjs";
import { formBand, openBand, read } from "../helpers/band.mjs";
import { startBattle } from "../helpers/battle.mjs";
import { stretchCard, windowOf } from "../helpers/downtime.mjs";
import * as f from "../helpers/fight.mjs";
import { clearLog, historyOf, stepRow, stepsOf, undoButton } from "../helpers/history.mjs";
const { answer, apiAttack, button, cardOf, countOf, dialog, onActor, openSheet, textOf, woundsOf } = f;

const at = f.useFight();

const DAY = 86_400;
const daysOf = (page) => read(page, (day) => game.time.worldTime / day, DAY);
const advance = (gm, days) => gm.evaluate(async (seconds) => void (await game.time.advance(seconds)), days * DAY);
const filterOf = (page) => historyOf(page).getByLabel("Steps of");

async function openFromSheet(page, name) {
  await button(await openSheet(page, name), `History of ${name}`).click();
  await historyOf(page).waitFor();
}

async function openFromTools(gm) {
  await button(await openSheet(gm, "Niamh"), /Tools/).click();
  await button(gm.locator("#clan-crowe-gm-tools"), "History").click();
  await historyOf(gm).waitFor();
}

test("the GM's window follows the steps as they come, under their dates, and filters them", async () => {
  const { gm, p1 } = at;
  await openFromTools(gm);
  await textOf(historyOf(gm)).toContain("Nothing has happened yet.");
  await onActor(p1, "wound", "Niamh", 3);
  await stepsOf(gm).toHaveLength(1);
  await button(historyOf(gm), "Pass a night").click();
  await daysOf(gm).toBe(1);
  await onActor(gm, "wound", "Bran", 1);
  await stepsOf(gm).toEqual(["Bran takes a wound: Scratch", "A night passes", "Niamh takes a wound: Hurt"]);
  await countOf(historyOf(gm).locator(".cc-date")).toBe(2);
  await textOf(stepRow(gm, "Niamh takes")).toContain("Player 1");
  await filterOf(gm).selectOption({ label: "Bran" });
  await stepsOf(gm).toEqual(["Bran takes a wound: Scratch"]);
});

test("a player undoes their own step from their sheet, and not the GM's, with or without a GM online", async () => {
  const { gm, p1 } = at;
  await onActor(gm, "awardPassion", "Bran");
  await gm.evaluate(() => fight.api.recordExperience(fight.actor("Niamh"), { entry: "award", amount: 3 }));
  await onActor(p1, "setStance", "Niamh", "berserk", true);
  await onActor(p1, "wound", "Niamh", 3);
  await openFromSheet(p1, "Niamh");
  await stepsOf(p1).toHaveLength(3);
  expect(await filterOf(p1).locator(":checked").innerText()).toBe("Niamh");
  expect(await historyOf(p1).locator("button[data-action^=undo], [data-action^=pass]").count()).toBe(2);
  await undoButton(p1, "takes a wound").click();
  await woundsOf(gm, "Niamh").toEqual({});
  await textOf(stepRow(p1, "takes a wound")).toMatch(/Undone$/);
  await f.settled(p1);
  await gm.close();
  await p1.waitForFunction(() => !game.users.activeGM);
  await undoButton(p1, "Berserk").click();
  await f.statusesOf(p1, "Niamh").toEqual([]);
  await countOf(button(historyOf(p1), /Undo/)).toBe(0);
});

test("a hidden foe is named to the GM, and nowhere in a player's window", async () => {
  const { gm, p1 } = at;
  await gm.evaluate(async () => {
    await game.actors.getName("Giant").update({ "ownership.default": CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED });
    await fight.token("Giant").update({ hidden: true });
  });
  await onActor(gm, "setStance", "Raider 1", "berserk", true);
  await apiAttack(gm, "Giant", "Tree", "Niamh");
  await openFromTools(gm);
  await textOf(stepRow(gm, "Unseen foe")).toContain("Unseen: Giant");
  await p1.evaluate(() => fight.api.dialogs.history(fight.actor("Giant")));
  await stepsOf(p1).toEqual([expect.stringContaining("Unseen foe against Niamh")]);
  expect(await filterOf(p1).locator("option").allInnerTexts()).toEqual(["Everyone", "Niamh"]);
  const giant = await gm.evaluate(() => fight.token("Giant").id);
  expect(await historyOf(p1).innerHTML()).not.toMatch(new RegExp(`Giant|Raider|${giant}`));
  expect(await p1.evaluate(() => fight.api.dialogs.history("Niamh"))).toBe(false);
});

test.each([0, 150])("a double click undoes one step and passes one night, at a delay of %i ms", async (delay) => {
  const { gm, table } = at;
  for (const name of ["Niamh", "Bran"]) await onActor(gm, "wound", name, 3);
  await openFromTools(gm);
  table.setDelay(delay);
  // The second click comes after the row has been drawn as undone.
  const { x, y } = await undoButton(gm, "Bran").boundingBox();
  await gm.mouse.click(x + 9, y + 9);
  await stepsOf(gm).toContain("(Bran takes a wound: Hurt)");
  await gm.mouse.down({ clickCount: 2 });
  await gm.mouse.up({ clickCount: 2 });
  await button(historyOf(gm), "Pass a night").dblclick();
  await daysOf(gm).toBe(1);
  await f.settled(gm);
  await stepsOf(gm).toEqual(["A night passes", "(Bran takes a wound: Hurt)", "Niamh takes a wound: Hurt"]);
  await undoButton(gm, "A night").dblclick();
  await daysOf(gm).toBe(0);
  await f.settled(gm);
  await woundsOf(gm, "Niamh").toEqual({ hurt: 1, penalty: -1 });
  expect(await notices(gm, "warning")).toEqual([]);
});

test("Show card brings back a waiting strike, and Undo asks before it takes the answer too", async () => {
  const { gm, p2 } = at;
  const id = await apiAttack(gm, "Raider 1", "Spear", "Bran");
  await openFromTools(gm);
  await stepsOf(gm).toHaveLength(1);
  expect(await button(historyOf(gm), "Show card").count()).toBe(0);
  await clearLog(gm);
  await countOf(cardOf(p2, id)).toBe(0);
  await button(historyOf(gm), "Show card").dblclick();
  await f.defendWith(cardOf(p2, id), "none");
  await woundsOf(gm, "Bran").not.toEqual({});
  await countOf(button(historyOf(gm), "Show card")).toBe(0);
  await undoButton(gm, "Raider 1 against Bran").click();
  await textOf(dialog(gm)).toMatch(/Raider 1 against Bran Undone with it: Bran answers Raider 1/);
  await answer(gm);
  await woundsOf(p2, "Bran").toEqual({});
});

test("a step of which one share was taken back is marked as partly undone", async () => {
  const { gm } = at;
  await formBand(gm);
  await button(await openBand(gm), "Award").click();
  await answer(gm, { "Experience each": 4 });
  await gm.evaluate(() => {
    const card = fight.lastCard();
    return fight.api.removeExperience(fight.actor("Bran"), card.id);
  });
  await openFromSheet(gm, "Crows");
  await textOf(stepRow(gm, "Award for Crows")).toContain("Partly undone");
  await undoButton(gm, "Award for Crows").click();
  await textOf(stepRow(gm, "Award for Crows")).toMatch(/^((?!Partly).)* Undone$/);
});

test("a long history is paged, and the GM undoes back to a step, whoever is in the filter", async () => {
  const { gm } = at;
  await onActor(gm, "wound", "Bran", 1);
  await onActor(gm, "wound", "Niamh", 3);
  await gm.evaluate(async () => {
    for (let days = 2; days < 27; days++) await fight.api.passDays(days);
  });
  await openFromTools(gm);
  await stepsOf(gm).toHaveLength(25);
  await button(historyOf(gm), "Older").click();
  await stepsOf(gm).toEqual(["Niamh takes a wound: Hurt", "Bran takes a wound: Scratch"]);
  await textOf(historyOf(gm)).toContain("Page 2 of 2");
  await filterOf(gm).selectOption({ label: "Niamh" });
  await countOf(button(historyOf(gm), "Older")).toBe(0);
  await button(stepRow(gm, "Niamh takes"), "Undo this and all since").click();
  await textOf(dialog(gm)).toMatch(/Niamh takes a wound: Hurt .*26 days pass .*and 17 more steps/);
  await answer(gm);
  await daysOf(gm).toBe(0);
  await woundsOf(gm, "Niamh").toEqual({});
  await woundsOf(gm, "Bran").toEqual({ scratch: 1 });
});

test("the GM passes a night or some days on the band's sheet, and a bad number is refused", async () => {
  const { gm, p1 } = at;
  await formBand(gm);
  const band = await openBand(gm);
  const [award, night] = await Promise.all(["Award", "Pass a night"].map((name) => button(band, name).boundingBox()));
  expect(night.y, "it adds no row to the sheet").toBe(award.y);
  await button(band, "Pass a night").click();
  await daysOf(p1).toBe(1);
  await band.getByLabel("Days").fill("3");
  await button(band, "Pass").click();
  await daysOf(p1).toBe(4);
  await band.getByLabel("Days").fill("2");
  await gm.keyboard.press("Enter");
  await daysOf(p1).toBe(6);
  for (const [index, typed] of ["", "0", "1.5", "99999"].entries()) {
    await band.getByLabel("Days").fill(typed);
    await button(band, "Pass").click();
    await expect.poll(() => notices(gm, "warning")).toHaveLength(index + 1);
  }
  await daysOf(gm).toBe(6);
  await openFromSheet(p1, "Crows");
  await filterOf(p1).selectOption({ label: "Everyone" });
  await stepsOf(p1).toEqual(["2 days pass", "3 days pass", "A night passes"]);
  expect(await button(p1, /Pass a night|Undo/).count()).toBe(0);
});

/** Two days of poison harm Bran, who is then healed. The clock is set back over them. */
async function setClockBack({ gm, p1 }) {
  await onActor(gm, "applyCondition", "Bran", "poisoned", { days: 9, damage: 1 });
  await openFromTools(gm);
  await openFromSheet(p1, "Niamh");
  await historyOf(gm).getByLabel("Days").fill("2");
  await button(historyOf(gm), "Pass").click();
  await woundsOf(gm, "Bran").toEqual({ scratch: 2 });
  await onActor(gm, "care", "Bran");
  await advance(gm, -2);
  await textOf(historyOf(gm).getByRole("alert")).toContain("The clock has been set back.");
  await daysOf(p1).toBe(0);
  expect(await historyOf(p1).getByRole("alert").count()).toBe(0);
}

test("after the clock is set back, the GM undoes those days", async () => {
  const { gm } = at;
  await setClockBack(at);
  await expectAccessible(historyOf(gm), "history-set-back");
  await button(historyOf(gm), "Undo those days").click();
  await answer(gm);
  await stepsOf(gm).toContain("(2 days pass)");
  await countOf(historyOf(gm).getByRole("alert")).toBe(0);
  await daysOf(gm).toBe(0);
  await woundsOf(gm, "Bran").toEqual({});
});

test("after the clock is set back, the GM counts on from the new date", async () => {
  const { gm } = at;
  await setClockBack(at);
  await button(historyOf(gm), "Count on from today").click();
  await countOf(historyOf(gm).getByRole("alert")).toBe(0);
  await stepsOf(gm).toContain("2 days pass");
  await button(historyOf(gm), "Pass a night").click();
  await woundsOf(gm, "Bran").toEqual({ scratch: 1 });
});

test.each([
  { isLater: false, days: 42, words: "It spends those first, and the clock moves on by 2 weeks." },
  { isLater: true, days: 70, words: "It lets those go, and the clock moves on by 6 weeks." },
])("a band has four weeks unspent, and is granted six. $words", async ({ isLater, days, words }) => {
  const { gm, p1 } = at;
  await formBand(gm, ["Niamh"]);
  await gm.evaluate(async () => {
    await fight.api.passTime(await fight.api.formBand({ name: "Ravens", members: [fight.actor("Bran")] }), {
      weeks: 4,
    });
  });
  const band = await openBand(gm);
  await band.getByLabel("Weeks").fill("6");
  await button(band, "Grant the weeks").click();
  await textOf(windowOf(p1)).toContain("Other bands have passed 4 weeks that this one has not spent.");
  expect(await windowOf(p1).getByLabel("These are later weeks").count()).toBe(0);
  if (isLater) await windowOf(gm).getByLabel("These are later weeks").check();
  await textOf(windowOf(gm)).toContain(words);
  await band.locator("[data-action=close]").dispatchEvent("click");
  await band.waitFor({ state: "detached" });
  await expectAccessible(windowOf(gm), "downtime-unspent");
  const dates = await windowOf(gm).locator(".cc-kicker").innerText();
  await button(windowOf(gm), "Pass 6 weeks").click();
  await daysOf(gm).toBe(days);
  await textOf(stretchCard(gm)).toContain(dates);
});

test("during a battle, Pass the time and a player's Break, care and rest say why they cannot be pressed", async () => {
  const { gm, p1 } = at;
  await formBand(gm);
  await button(await openBand(gm), "Grant the weeks").click();
  await windowOf(p1).waitFor();
  const sheet = await openSheet(p1, "Niamh");
  const [pass, rest] = [windowOf(gm).locator("[data-action=passTime]"), sheet.locator("[data-action=takeBreak]")];
  const reasonOf = (control) =>
    expect.poll(() => control.evaluate(({ ariaDisabled, dataset }) => (ariaDisabled ? dataset.tooltipText : "")));
  await startBattle(gm, ["Raider 1"], [p1]);
  await reasonOf(pass).toContain("is in a battle");
  await reasonOf(rest).toContain("Niamh is in a fight");
  await p1.keyboard.press("b");
  await button(sheet, "Wound or heal").click();
  await textOf(dialog(p1)).toContain("Niamh is in a fight");
  expect(
    await dialog(p1)
      .locator("input:disabled")
      .evaluateAll((all) => all.map(({ value }) => value)),
  ).toEqual(["rest", "care"]);
  await expectAccessible(dialog(p1), "harm-in-fight");
  await gm.evaluate(async () => void (await fight.api.endBattle(fight.api.currentBattle())));
  await reasonOf(pass).toBe("");
  await reasonOf(rest).toBe("");
});

test("a member's row says which weeks they have spent with another band, and the card leaves them out", async () => {
  const { gm } = at;
  await formBand(gm, ["Niamh", "Bran"]);
  await gm.evaluate(async () => {
    const ravens = await fight.api.formBand({ name: "Ravens", members: [fight.actor("Bran")] });
    await fight.api.passTime(ravens, { weeks: 4 });
  });
  const band = await openBand(gm);
  await band.getByLabel("Weeks").fill("4");
  await button(band, "Grant the weeks").click();
  await textOf(windowOf(gm)).toContain("They have spent 4 of these weeks with another band.");
  await band.locator("[data-action=close]").dispatchEvent("click");
  await band.waitFor({ state: "detached" });
  await expectAccessible(windowOf(gm), "downtime-two-bands");
  await button(windowOf(gm), "Pass 4 weeks").click();
  await textOf(stretchCard(gm)).toContain("Niamh");
  await textOf(stretchCard(gm)).not.toContain("Bran");
});
