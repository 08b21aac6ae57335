// Moves that help, written and used by clicking: a cure, one with no roll, and healing with nothing to heal.
import { expect, test } from "vitest";
import { expectAccessible, notices } from "../../support/index.mjs";
import * as b from "../helpers/battle.mjs";
import * as f from "../helpers/fight.mjs";
import { conditionsOf, giveMove, pointsOf } from "../helpers/moves.mjs";
const { button, cardOf, countOf, posting, textOf } = f;

const at = f.useFight();

const menu = (within, label) => within.locator("label", { hasText: new RegExp(`^\\s*${label}`) }).locator("select");
const choose = (within, label, choice) => menu(within, label).selectOption({ label: choice });

async function openItem(page, owner, name) {
  const id = await page.evaluate(
    async ([who, what]) => (await fight.item(who, what).sheet.render({ force: true })).id,
    [owner, name],
  );
  return page.locator(`[id="${id}"]`);
}

test("a damaging move is turned into a cure that needs no roll, and is used and undone", async () => {
  const { gm, p1, p2 } = at;
  await giveMove(gm, "Niamh", "Purge", { passion: 1 });
  const item = await openItem(gm, "Niamh", "Purge");
  const row = item.locator(".cc-move-row");
  await countOf(menu(row, "Against").getByText("No roll")).toBe(0);
  await choose(row, "Used on", "Yourself");
  await textOf(row).toContain("It needs words for what happens.");
  await textOf(row).not.toMatch(/damage/i);
  await choose(row, "Used on", "An ally");
  await choose(row, "Against", "No roll");
  await choose(row, "A success", "Ends a condition");
  await textOf(row).toContain("It needs a condition to end.");
  await choose(row, "Condition ended", "Poisoned");
  await textOf(row).toContain("On an ally or yourself within reach, with no roll. It leaves them no longer Poisoned.");
  await item.locator("[data-action=addModifier]").click();
  await choose(item.locator(".cc-modifiers"), "What it changes", "Attack rolls");
  await item.getByLabel("Only with this Item").check();
  await expect
    .poll(() => gm.evaluate(() => fight.actor("Niamh").system.modifiers.some((one) => one.onlyWith)))
    .toBe(true);
  await expectAccessible(item, "cure-sheet");

  const moves = (await f.openSheet(p1, "Niamh")).locator(".cc-moves");
  await f.target(p1, "Bran");
  await textOf(moves).toContain("Bran: not Poisoned, so there is nothing to end.");
  await f.onActor(gm, "applyCondition", "Bran", "poisoned");
  await textOf(moves).not.toContain("nothing to end");
  await button(moves, "Use Purge with options").click();
  await textOf(f.dialog(p1)).toMatch(/^(?!.*Modifier).*It needs no roll\./);
  await expectAccessible(f.dialog(p1), "no-roll-dialog");
  const card = cardOf(p2, await posting(p2, () => f.answer(p1)));
  await textOf(card).toMatch(/Bran: no longer Poisoned.*Purge · No roll/);
  await f.statusesOf(gm, "Bran").toEqual([]);
  await pointsOf(p1, "Niamh").toBe(6);
  await expectAccessible(card, "cure-card");
  await button(card, "Undo").click();
  await conditionsOf(p1, "Bran").toEqual({ Poisoned: 3 });
  await pointsOf(p1, "Niamh").toBe(7);

  await b.startBattle(gm, ["Raider 1"], [p1]);
  await button(moves, "Purge").click();
  await textOf(b.board(p1)).toContain("It needs no roll.");
  await textOf(cardOf(p2, await b.resolve(gm))).toContain("Cured");
  await conditionsOf(p1, "Bran").toEqual({});
});

test("healing says that there is nothing to heal before it is paid for, in a battle too", async () => {
  const { gm, p1 } = at;
  await giveMove(gm, "Niamh", "Touch", { aim: "ally", does: "heal", passion: 1 });
  const moves = (await f.openSheet(p1, "Niamh")).locator(".cc-moves");
  await f.target(p1, "Bran");
  await textOf(moves).toContain("There is nothing to heal on Bran.");
  await button(moves, "Touch").click({ force: true });
  await expect.poll(() => notices(p1, "warning")).toEqual(["There is nothing to heal on Bran."]);
  await pointsOf(p1, "Niamh").toBe(7);

  await f.onActor(gm, "wound", "Niamh", 1);
  await f.settled(p1);
  await f.target(p1, "Bran", "Niamh");
  await textOf(moves).not.toContain("nothing to heal");
  const card = cardOf(p1, await posting(p1, () => button(moves, "Touch").click()));
  await b.linesOf(card).toEqual(["Not needed Niamh Bran", "Healed Niamh Niamh"]);
  await expectAccessible(card, "heal-card");
  await pointsOf(p1, "Niamh").toBe(6);

  await b.startBattle(gm, ["Raider 1"], [p1]);
  await f.target(p1, "Bran");
  await button(moves, "Touch").click();
  await textOf(b.board(p1)).toContain("There is nothing to heal on Bran. If that is still so");
  await textOf(cardOf(p1, await b.resolve(gm))).toContain("Not needed");
  await pointsOf(p1, "Niamh").toBe(6);
});

test("a link to Poisoned gives what replaces it, and the GM makes a Chosen immune", async () => {
  const { gm, p1 } = at;
  await gm.evaluate(() =>
    Item.create({ name: "Venom", type: "condition", system: { replaces: "poisoned" } }).then(() => {}),
  );
  await f.settled(p1);
  await f.select(p1, "Niamh");
  const id = await posting(p1, () =>
    gm.evaluate(() => void ChatMessage.create({ content: "[[/condition Poisoned]]" })),
  );
  const link = button(p1.locator(`[data-message-id="${id}"]`).first(), "Venom");
  await link.click();
  await conditionsOf(gm, "Niamh").toEqual({ Venom: 3 });

  const sheet = await f.openSheet(gm, "Niamh", "Record");
  await button(sheet.locator(".cc-immunities"), "Venom").click();
  await sheet.locator("[data-condition=poisoned][aria-pressed=true]").waitFor();
  await expectAccessible(sheet, "chosen-immunities");
  await f.settled(p1);
  await link.click();
  await expect.poll(() => notices(p1, "warning")).toContain("Niamh is immune to being Venom.");
});
