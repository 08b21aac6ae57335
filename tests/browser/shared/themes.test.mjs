// The crafting and creation tests check their own windows in the same way.
import { expect, test } from "vitest";
import { expectAccessible, setTheme } from "../../support/index.mjs";
import { formBand, openBand } from "../helpers/band.mjs";
import * as f from "../helpers/fight.mjs";
import { historyOf, stepsOf, undoButton } from "../helpers/history.mjs";
const { apiAttack, button, cardOf, dialog, onActor, onCard, openSheet } = f;

const at = f.useFight();

async function expectDialog(page, name, fields = {}) {
  await dialog(page).waitFor();
  await f.fill(dialog(page), fields);
  await expectAccessible(dialog(page), name);
  await page.evaluate(() =>
    [...foundry.applications.instances.values()]
      .findLast((app) => app.question)
      .close({ animate: false })
      .then(() => {}),
  );
}

test("every actor and Item sheet is readable in both themes", async () => {
  const { gm, p2 } = at;
  const modifiers = { a: { target: "trait", trait: "Axe" }, b: { target: "alwaysReflex" } };
  const items = ["armour", "gear", "gift", "fault", "ability"].map((type) => ({
    name: `A ${type}`,
    type,
    system: { modifiers },
  }));
  await f.addItems(gm, "Niamh", ...items);
  for (const damage of [1, 3]) await onActor(gm, "wound", "Niamh", damage);
  await onActor(gm, "wound", "Giant", 9);
  for (const tab of ["War", "Powers", "Projects", "Effects", "Record", "Notes"])
    await expectAccessible(await openSheet(gm, "Niamh", tab), `chosen-${tab}`);
  const npc = await openSheet(gm, "Giant");
  await button(npc, "Edit sheet").click();
  await npc.getByLabel("Add to Skills").waitFor();
  await expectAccessible(npc, "npc");
  await button(npc, "Nature").click();
  await expectAccessible(npc.locator(".tab.active"), "npc-Nature");

  for (const type of ["weapon", "armour", "gear", "skill", "ability", "passion", "gift", "fault"]) {
    await f.closeWindows(gm);
    await gm.evaluate(
      (wanted) =>
        fight
          .actor("Niamh")
          .itemTypes[wanted][0].sheet.render({ force: true })
          .then(() => {}),
      type,
    );
    await expectAccessible(gm.locator(".cc-item"), `item-${type}`);
  }
  await button(gm.locator(".cc-item"), "Effects").click();
  await expectAccessible(gm.locator(".cc-item"), "item-effects");
  await f.updateActor(gm, "Niamh", { "ownership.default": 1 });
  await p2.waitForFunction(() => fight.actor("Niamh").limited);
  await expectAccessible(await openSheet(p2, "Niamh"), "limited");
}, 300_000);

test("a read-only box is greyed in both themes, and a Passion's tie has the width of its row", async () => {
  const { gm, p2 } = at;
  const tie = (await openSheet(gm, "Niamh")).getByLabel("Tie of Vengeance");
  expect((await tie.boundingBox()).width).toBeGreaterThan(170);
  await f.updateActor(gm, "Niamh", { "ownership.default": 2 });
  await f.closeWindows(p2);
  await p2.waitForFunction(() => fight.actor("Niamh").testUserPermission(game.user, "OBSERVER"));
  for (const theme of ["light", "dark"]) {
    const grounds = [];
    for (const page of [gm, p2]) {
      await setTheme(page, theme);
      await page.evaluate(async () => void (await fight.item("Niamh", "Javelin").sheet.render({ force: true })));
      const box = page.locator(".cc-item").getByLabel("Quantity");
      grounds.push(await box.evaluate((element) => getComputedStyle(element).backgroundColor));
    }
    expect(grounds[1], theme).not.toBe(grounds[0]);
  }
});

test("an empty wound box stands out from its ground by 3:1", async () => {
  const box = button(await openSheet(at.p1, "Niamh"), "Hurt 1");
  for (const theme of ["light", "dark"]) {
    await setTheme(at.p1, theme);
    const colours = await box.evaluate((element) => [
      getComputedStyle(element).borderTopColor,
      getComputedStyle(element.closest(".cc-wounds")).backgroundColor,
    ]);
    const [dim, bright] = colours
      .map((colour) =>
        colour
          .match(/\d+/g)
          .slice(0, 3)
          .map((channel) => ((channel / 255 + 0.055) / 1.055) ** 2.4),
      )
      .map(([red, green, blue]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05)
      .sort((a, b) => a - b);
    expect(bright / dim).toBeGreaterThan(3);
  }
});

test("every dialog is readable in both themes", async () => {
  const { gm } = at;
  await onActor(gm, "wound", "Niamh", 3);
  const sheet = await openSheet(gm, "Niamh");
  const openers = {
    "Battle Axe": "choose-target",
    "Wound or heal": "harm",
    Tend: "tend",
    Spend: "passion",
    "Delete Javelin": "confirm",
    "Roll Body with.*": "trait",
  };
  for (const [label, name] of Object.entries(openers))
    await button(sheet, label)
      .click()
      .then(() => expectDialog(gm, name));
  await f.target(gm, "Raider 1", "Giant");
  await button(sheet, "Javelin").click();
  await expectDialog(gm, "special", { "Special Move": true, Against: "A trait" });
  await button(await openSheet(gm, "Niamh", "Effects"), "Add an effect").click();
  await expectDialog(gm, "effect");
  await button(await openSheet(gm, "Niamh", "Record"), "Award experience").click();
  await expectDialog(gm, "experience");

  await f.closeWindows(gm);
  await gm.evaluate(() => fight.api.dialogs.gmTools());
  await expectAccessible(gm.locator("#clan-crowe-gm-tools"), "gm-tools");
  for (const label of ["Story Element", "Contest", "Ask for a roll"])
    await button(gm, label)
      .click()
      .then(() => expectDialog(gm, label));
  await f.closeWindows(gm);
  await gm.evaluate(
    async () => void (await new (game.settings.menus.get("clan-crowe.selfCheck").type)().render({ force: true })),
  );
  await expectAccessible(gm.locator(".cc-self-check"), "self-check");

  const card = cardOf(gm, await apiAttack(gm, "Raider 1", "Spear", "Bran"));
  await button(card, "Defend with modifiers").click();
  await expectDialog(gm, "defense", { Dodge: true });
  await f.overrule(card, "Change numbers");
  await expectDialog(gm, "adjust");
  await button(cardOf(gm, await apiAttack(gm, "Raider 1", "Spear", "Bran", { kind: "clash" })), /^Accept/).click();
  await expectDialog(gm, "accept");
  await gm.evaluate(() => game.settings.set("core", "diceConfiguration", { default: "manual" }).then(() => {}));
  await f.defendWith(card, "dodge");
  // The GM is asked for the attack, and then for the Dodge.
  await expectDialog(gm, "faces");
  await expectDialog(gm, "faces");
}, 300_000);

test("the History window, its question, an undone card and one that asks the GM are readable in both themes", async () => {
  const { gm, p1 } = at;
  await formBand(gm);
  const band = await openBand(gm);
  await f.posting(gm, () =>
    button(band, "Award")
      .click()
      .then(() => f.answer(gm, { "Experience each": 9 })),
  );
  await expectAccessible(band, "band");
  await gm.evaluate(() => fight.api.recordExperience(fight.actor("Niamh"), { entry: "raise", trait: "Dodge" }));
  await onActor(p1, "wound", "Niamh", 3);
  await button(band, "History of Crows").click();
  await undoButton(gm, "Award for Crows").click();
  await expectAccessible(dialog(gm), "undo");
  await f.answer(gm);
  await historyOf(gm).getByLabel("Steps of").selectOption({ label: "Everyone" });
  await stepsOf(gm).toHaveLength(3);
  await expectAccessible(historyOf(gm), "history-gm");
  await button(await openSheet(p1, "Niamh"), "History of Niamh").click();
  await expectAccessible(historyOf(p1), "history-player");
  await onActor(gm, "applyCondition", "Bran", "poisoned", { days: 9, damage: 3 });
  const harm = cardOf(gm, await f.posting(gm, () => button(historyOf(gm), "Pass a night").click()));
  await undoButton(gm, "A night passes").click();
  await f.textOf(harm).toContain("Undone");
  await f.closeWindows(gm);
  await expectAccessible(harm, "card-undone");
  const raise = () => fight.api.recordExperience(fight.actor("Niamh"), { entry: "raise", trait: "Dodge" });
  await expectAccessible(cardOf(gm, await f.posting(gm, () => p1.evaluate(raise))), "card-ask");
});

test("every card is readable in both themes, and fits the log", async () => {
  const { gm } = at;
  const check = async (name, id) => {
    // A card is replaced whole when it is drawn again, so its step must be over first.
    await f.settled(gm);
    await gm.evaluate(() => globalThis.harness.quiet());
    await cardOf(gm, id).evaluate((card) => card.scrollIntoView({ block: "nearest" }));
    await expectAccessible(cardOf(gm, id), `card-${name}`);
    expect(await cardOf(gm, id).evaluate((card) => card.scrollWidth - card.clientWidth), name).toBe(0);
  };
  const id = await apiAttack(gm, "Niamh", "Battle Axe", "Raider 1", { charge: true, modifier: 1 });
  await check("waiting", id);
  await onCard(gm, "defend", id, "none");
  await button(cardOf(gm, id), "Dying").waitFor();
  await cardOf(gm, id).locator("summary").click();
  await check("resolved", id);
  const duel = await apiAttack(gm, "Raider 2", "Spear", "Niamh", { kind: "firstStrike" });
  await check("offer", duel);
  await onCard(gm, "accept", duel);
  await f.textOf(cardOf(gm, duel)).toContain("strikes first");
  await check("first-strike", duel);
  await check("trait", await f.posting(gm, () => onActor(gm, "rollTrait", "Niamh", "Axe", { difficulty: 1 })));
  const story = await gm.evaluate(async () => {
    const card = await fight.api.storyElement({
      title: "Hold the ford",
      first: ["Niamh", "Bran"].map(fight.actor),
      second: [fight.actor("Giant")],
      stakes: true,
    });
    await fight.api.rollInGroup(card, fight.actor("Niamh"), { trait: "Axe" });
    return card.id;
  });
  await f.textOf(cardOf(gm, story)).toContain("Axe Great");
  await check("story", story);
  await onCard(gm, "rollForAbsent", story, { everyone: true });
  const drop = button(cardOf(gm, story), /Drop the wound/);
  await drop.click();
  await drop.waitFor({ state: "detached" });
  await check("story-stakes", story);
  await button(await openSheet(gm, "Niamh"), "Open Battle Axe").click();
  await check("item", await f.posting(gm, () => button(gm, "Show Battle Axe in chat").click()));
}, 300_000);
