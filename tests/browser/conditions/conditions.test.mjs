// Conditions and timed effects: how they are given, what they do, and how they end.
import { expect, test } from "vitest";
import { expectAccessible, loadFudge } from "../../support/index.mjs";
import { formBand, read } from "../helpers/band.mjs";
import { rowOf, stretchCard, windowOf } from "../helpers/downtime.mjs";
import * as f from "../helpers/fight.mjs";
import { slowClick, typeOver } from "../helpers/hands.mjs";
import { conditionsOf, newRound, passDays } from "../helpers/moves.mjs";
const { button, countOf, onActor, statusesOf, textOf, woundsOf } = f;

const at = f.useFight();
const harmCard = (page) => page.locator("#chat .cc-harm-card").last();

test("the HUD gives a condition, rolls list it, and it is shaken off once a round", { tags: ["v13"] }, async () => {
  const { gm, p1 } = at;
  await f.openHud(p1, "Niamh");
  await p1.locator('#token-hud [data-status-id="bound"]').click();
  await statusesOf(gm, "Niamh").toEqual(["bound"]);
  const id = await f.apiAttack(p1, "Niamh", "Battle Axe", "Raider 1");
  await f.onCard(gm, "defend", id, "dodge");
  await textOf(f.cardOf(p1, id)).toMatch(/Bound ?−2/);

  const sheet = await f.openSheet(p1, "Niamh");
  await textOf(sheet.locator(".cc-conditions")).toContain("Bound until cured");
  await expectAccessible(sheet, "sheet-conditions");
  const shake = button(sheet, "Shake off Bound");
  await shake.click({ clickCount: 2 });
  await textOf(p1.locator("#chat .cc-card").last()).toMatch(/Shaking off Bound.*Fails against Great/);
  expect(await onActor(p1, "shakeOff", "Niamh", "bound")).toBe(
    "Niamh has already tried to shake off Bound this round.",
  );
  await newRound(gm);
  await loadFudge(gm, [1, 0, 0, 0]);
  await shake.click();
  await statusesOf(gm, "Niamh").toEqual([]);
  expect(await gm.evaluate(() => game.messages.filter(({ type }) => type === "check").length)).toBe(2);
});

test(
  "a GM writes a condition, a journal link gives it, and deleting its icon cures it",
  { tags: ["v13"] },
  async () => {
    const { gm } = at;
    await gm.evaluate(() =>
      Item.create({ name: "Marsh Fever", type: "condition" }, { renderSheet: true }).then(() => {}),
    );
    const sheet = gm.locator(".application.sheet").last();
    await textOf(sheet).toContain("It needs a modifier or some damage.");
    await sheet.getByLabel("Lasts").selectOption({ label: "Some days" });
    await typeOver(sheet.getByLabel("Final Damage"), "1");
    await gm.keyboard.press("Tab");
    await sheet.getByLabel("Dealt").selectOption({ label: "Each day" });
    await textOf(sheet).toContain("1 Final Damage at the end of each day. Lasts 3 days.");
    await expectAccessible(sheet, "condition-sheet");
    await f.closeWindows(gm);

    await f.select(gm, "Niamh", "Raider 1");
    await gm.evaluate(() =>
      ChatMessage.create({ content: "The mist: [[/condition Marsh Fever 2 days]]" }).then(() => {}),
    );
    await slowClick(
      gm
        .locator("#chat")
        .getByText(/Marsh Fever/)
        .last(),
    );
    for (const name of ["Niamh", "Raider 1"]) await conditionsOf(gm, name).toEqual({ "Marsh Fever": 2 });
    await conditionsOf(gm, "Raider 2").toEqual({});
    await read(gm, () => fight.actor("Niamh").effects.map(({ name }) => name)).toEqual(["Marsh Fever"]);
    await gm.evaluate(() =>
      fight
        .actor("Niamh")
        .effects.contents[0].delete()
        .then(() => {}),
    );
    await conditionsOf(gm, "Niamh").toEqual({});
    await statusesOf(gm, "Niamh").toEqual([]);

    await passDays(gm, 5);
    await woundsOf(gm, "Raider 1").toEqual({ scratch: 2 });
    await statusesOf(gm, "Raider 1").toEqual([]);
    await passDays(gm, -4);
    await woundsOf(gm, "Raider 1").toEqual({ scratch: 1 });
    await conditionsOf(gm, "Raider 1").toEqual({ "Marsh Fever": 1 });
    expect(await onActor(gm, "applyCondition", "Bran", "Ague")).toBe("There is no condition called “Ague”.");
  },
);

test("a round's harm can be undone, and the clock's waits for the GM if it would fell", async () => {
  const { gm, p1 } = at;
  await onActor(p1, "applyCondition", "Niamh", "burning");
  await newRound(gm);
  await woundsOf(gm, "Niamh").toEqual({ hurt: 1, penalty: -1 });
  await button(harmCard(p1), "Undo the harm of Burning to Niamh").click();
  await woundsOf(gm, "Niamh").toEqual({});
  await button(await f.openSheet(p1, "Niamh"), "End Burning").click();
  await statusesOf(gm, "Niamh").toEqual([]);

  await onActor(gm, "applyCondition", "Bran", "poisoned", { days: 9, damage: 3 });
  await passDays(gm, 9);
  await textOf(harmCard(gm)).toContain("Poisoned would fell Bran.");
  await woundsOf(gm, "Bran").toEqual({ hurt: 1, veryHurt: 1, penalty: -2 });
  await expectAccessible(harmCard(gm), "harm-held");
  await countOf(button(harmCard(p1), "Apply")).toBe(0);
  await button(harmCard(gm), "Apply").click();
  await statusesOf(p1, "Bran").toContain("incapacitated");
});

test("downtime warns of a condition that would fell, deals its harm once, and undoes it", async () => {
  const { gm } = at;
  await formBand(gm);
  await onActor(gm, "applyCondition", "Bran", "poisoned", { days: 9, damage: 3 });
  expect(await onActor(gm, "passTime", "Crows", { weeks: 1 })).toMatch(/^Poisoned would fell Bran\./);
  await onActor(gm, "grantDowntime", "Crows", { weeks: 1 });
  await gm.evaluate(() => fight.api.dialogs.downtime(fight.actor("Crows")).then(() => {}));
  await textOf(rowOf(gm, "Bran")).toMatch(/Takes harm from Poisoned\..*Poisoned would fell Bran\./);
  await expectAccessible(windowOf(gm), "downtime-harm");
  await windowOf(gm).locator("[data-action=passTime]").click();
  await textOf(f.dialog(gm)).toContain("Poisoned would fell Bran. Pass the time all the same?");
  await f.answer(gm);
  await textOf(stretchCard(gm)).toContain("Takes harm from Poisoned. Heals from Incapacitated to Very Hurt.");
  await f.settled(gm);
  await woundsOf(gm, "Bran").toEqual({ hurt: 1, veryHurt: 1, penalty: -2 });
  await conditionsOf(gm, "Bran").toEqual({ Poisoned: 2 });
  await countOf(harmCard(gm)).toBe(0);

  await gm.evaluate(() => fight.api.undoTime(game.messages.find(({ type }) => type === "downtime")));
  await woundsOf(gm, "Bran").toEqual({});
  await conditionsOf(gm, "Bran").toEqual({ Poisoned: 9 });
});

test("an added effect lasts its rounds or days, in or out of a Combat", { tags: ["v13"] }, async () => {
  const { gm, p1 } = at;
  const bodyOf = () => read(gm, () => fight.actor("Niamh").system.attributes.body);
  const sheet = await f.openSheet(p1, "Niamh", "Effects");
  for (const [Name, Lasts] of [
    ["Rage", "Some rounds"],
    ["Mead", "Some days"],
  ]) {
    await button(sheet, "Add an effect").click();
    await f.answer(p1, { Name, Lasts, "How many": 2 });
  }
  await bodyOf().toBe(3);
  await newRound(gm);
  await textOf(sheet).toMatch(/Rage.*1 round left.*Mead.*2 days left/);
  await expectAccessible(sheet, "timed-effects");
  await newRound(gm);
  await bodyOf().toBe(2);
  await passDays(gm, 2);
  await bodyOf().toBe(1);
  await textOf(sheet).toMatch(/Rage.*Ended.*Mead.*Ended/);
});
