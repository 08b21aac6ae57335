// Things that change between one step and the next: the fighters, the settings, the GM's presence, the chat log.
import { expect, test } from "vitest";
import { notices } from "../../support/index.mjs";
import * as f from "../helpers/fight.mjs";
const { apiAttack, button, cardOf, onActor, onCard, openSheet, statusesOf, textOf, woundsOf } = f;

const at = f.useFight();

test("a First Strike can be cancelled unanswered, and its wounds are undone one by one", async () => {
  const { gm, p1 } = at;
  const offer = await apiAttack(p1, "Niamh", "Battle Axe", "Raider 1", { kind: "firstStrike" });
  await f.overrule(cardOf(gm, offer), "Cancel");
  await textOf(cardOf(p1, offer)).toBe("First Strike Niamh Raider 1 Battle Axe Cancelled. Cancelled by Gamemaster.");

  const duel = await apiAttack(p1, "Niamh", "Battle Axe", "Bran", { kind: "firstStrike" });
  await onCard(gm, "accept", duel);
  for (let blow = 0; blow < 2; blow++) await onCard(gm, "defend", duel, "none");
  expect(await onCard(gm, "undo", duel)).toBe("This card has several targets. Say which one.");
});

test("whoever is out of the fight cannot oppose a trick, finish a Clash or attack", async () => {
  const { gm, p1 } = at;
  const clash = await apiAttack(gm, "Raider 1", "Spear", "Niamh", { kind: "clash" });
  await onActor(gm, "wound", "Raider 1", 7);
  expect(await onCard(p1, "accept", clash)).toContain("Raider 1 is Incapacitated");
  const trick = await apiAttack(p1, "Niamh", "Battle Axe", "Raider 1", {
    kind: "special",
    against: "trait",
    againstTrait: "Spear",
  });
  await textOf(cardOf(gm, trick)).toContain("No defense");

  await gm.evaluate(() =>
    fight
      .actor("Raider 2")
      .toggleStatusEffect("dead")
      .then(() => {}),
  );
  await expect(apiAttack(gm, "Raider 2", "Spear", "Niamh")).rejects.toThrow("cannot act");
});

test("changing the wound track reopens no healed wound, and makes none graver", async () => {
  const { gm } = at;
  for (const damage of [1, 1, 1]) await onActor(gm, "wound", "Niamh", damage);
  await onActor(gm, "care", "Niamh");
  for (const damage of [9, 9]) await onActor(gm, "wound", "Giant", damage);
  await onActor(gm, "rest", "Giant", 2);
  await f.setSetting(gm, "scratchBoxes", 2);
  await f.updateActor(gm, "Giant", { "system.scale.woundsPerBox": 1 });
  await woundsOf(gm, "Niamh").toEqual({});
  await woundsOf(gm, "Giant").toEqual({ veryHurt: 2, penalty: -2 });
});

test("a point spent under a lowered limit costs one point, and rest ends the Passion", async () => {
  const { gm } = at;
  const points = () => gm.evaluate(() => fight.actor("Niamh").system.passionPoints.value);
  await f.setSetting(gm, "passionPoints", 3);
  await onActor(gm, "wound", "Niamh", 5);
  await gm.evaluate(() => fight.api.spendPassion(fight.actor("Niamh"), { passion: fight.item("Niamh", "Vengeance") }));
  expect(await points()).toBe(2);
  await f.setSetting(gm, "passionPoints", 7);
  expect(await points()).toBe(6);
  await onActor(gm, "rest", "Niamh");
  await woundsOf(gm, "Niamh").toEqual({ hurt: 1, penalty: -1 });
});

test("a killing blow can be undone on the sheet once its card is gone", async () => {
  const { gm, p1 } = at;
  const id = await apiAttack(p1, "Niamh", "Battle Axe", "Raider 1", { modifier: 2 });
  await onActor(gm, "wound", "Raider 1", 9);
  await onCard(gm, "defend", id, "none");
  await statusesOf(p1, "Raider 1").toEqual(["dead", "nearDeath"]);
  await gm.evaluate(
    (card) =>
      game.messages
        .get(card)
        .delete()
        .then(() => {}),
    id,
  );
  const sheet = await openSheet(gm, "Raider 1");
  await sheet.getByRole("button", { name: "Effects", exact: true }).click();
  await button(sheet, /^Undo: Near Death/)
    .first()
    .click();
  await statusesOf(p1, "Raider 1").toEqual(["nearDeath"]);
});

test("an attack from the sidebar's actor is made by its selected token, and a hidden one stays unnamed", async () => {
  const { gm, p1 } = at;
  await f.target(gm, "Niamh");
  const spear = button((await openSheet(gm, "Raider")).locator(".cc-arms"), "Spear");
  await spear.click({ modifiers: ["Shift"] });
  await expect.poll(() => notices(gm)).toContainEqual(expect.stringContaining("several tokens"));
  await gm.evaluate(() =>
    fight
      .token("Raider 2")
      .update({ hidden: true })
      .then(() => {}),
  );
  await f.select(gm, "Raider 2");
  const id = await f.posting(gm, () => spear.click({ modifiers: ["Shift"] }));
  await statusesOf(gm, "Raider 2").toEqual(["engaged"]);
  await statusesOf(gm, "Raider 1").toEqual([]);
  await textOf(cardOf(p1, id)).toContain("Unseen foe");
  expect(await p1.locator(`[data-message-id="${id}"]`).first().innerHTML()).not.toContain("Raider");
});

test("a fire wounds every selected token", async () => {
  const { gm, p1 } = at;
  await f.select(gm, "Raider 1", "Raider 3");
  await gm.evaluate(() => fight.api.dialogs.gmTools());
  await button(gm, "Wound or heal selected").click();
  await f.answer(gm, { "Final Damage": 3 });
  for (const name of ["Raider 1", "Raider 3"]) await statusesOf(p1, name).toEqual(["hurt"]);
});
