// Several GMs, slow connections and absent GMs: every step must happen once.
import { expect, test } from "vitest";
import { loadFudge, notices } from "../../support/index.mjs";
import * as f from "../helpers/fight.mjs";
const { apiAttack, button, cardOf, defendWith, onActor, onCard, openSheet, settled, statusesOf, textOf, woundsOf } = f;

const at = f.useFight();

const clickTwice = (locator) => locator.evaluate((element) => [element.click(), element.click()]);
const logOf = (page, name) => page.evaluate((who) => Object.values(fight.actor(who).system.log), name);

test("with an Assistant and two tabs of the GM, a wound lands once", async () => {
  const { gm, p1 } = at;
  const others = [await at.join("Assistant"), await at.join("Gamemaster")];
  for (const page of [gm, ...others])
    await page.evaluate(
      () => void Hooks.on("clanCrowe.wound", () => (globalThis.written = (globalThis.written ?? 0) + 1)),
    );
  await onCard(p1, "defend", await apiAttack(others[0], "Raider 1", "Spear", "Niamh"), "none");
  await woundsOf(p1, "Niamh").toEqual({ hurt: 1, penalty: -1 });
  await statusesOf(p1, "Niamh").toEqual(["hurt"]);
  expect(await Promise.all([gm, ...others].map((page) => page.evaluate(() => globalThis.written ?? 0)))).toEqual([
    0, 0, 1,
  ]);

  // The acting tab closes, and its sibling takes over. Then the GM leaves, and the Assistant does.
  await at.table.leave(others[1]);
  await onCard(p1, "defend", await apiAttack(gm, "Raider 1", "Spear", "Niamh"), "none");
  await at.table.leave(gm);
  await onCard(p1, "defend", await apiAttack(others[0], "Raider 1", "Spear", "Niamh"), "none");
  await woundsOf(p1, "Niamh").toEqual({ hurt: 1, veryHurt: 1, incapacitated: 1, penalty: -2 });
});

test("under delay, Defend, Undo and Spend each happen once, from two clients too", async () => {
  const { gm, p1 } = at;
  const id = await apiAttack(gm, "Raider 1", "Spear", "Niamh");
  await cardOf(p1, id).waitFor();
  at.table.setDelay(500);
  await Promise.all([p1, gm].map((page) => clickTwice(cardOf(page, id).locator("[data-defense=none]"))));
  await woundsOf(p1, "Niamh").toEqual({ hurt: 1, penalty: -1 });
  await settled(gm);
  expect(await logOf(gm, "Niamh")).toHaveLength(1);

  for (const page of [p1, gm]) await button(await openSheet(page, "Niamh"), "Spend").click();
  await Promise.all([p1, gm].map((page) => f.dialog(page).waitFor()));
  await Promise.all([p1, gm].map((page) => clickTwice(f.dialog(page).locator("[type=submit]"))));
  await woundsOf(p1, "Niamh").toEqual({ hurt: 1 });
  await settled(gm);
  expect(
    await gm.evaluate(() => [
      fight.actor("Niamh").system.passionPoints.value,
      game.messages.filter((card) => card.type === "check").length,
    ]),
  ).toEqual([6, 1]);

  await Promise.all([p1, gm].map((page) => clickTwice(button(cardOf(page, id), "Undo"))));
  await woundsOf(p1, "Niamh").toEqual({});
  await settled(gm);
  expect((await cardOf(gm, id).innerText()).match(/Undone by/g)).toHaveLength(1);
  await Promise.all([onCard(p1, "undo", id), onCard(p1, "defend", id, "dodge")]);
  expect(await logOf(gm, "Niamh")).toMatchObject([{ kind: "wound", undone: true }, { kind: "passion" }]);
  expect([...(await notices(p1, "warning")), ...(await notices(gm, "warning"))]).toEqual([]);
});

test("two hits at the same moment are both recorded", async () => {
  const { gm, p1, p2 } = at;
  const cards = [await apiAttack(gm, "Raider 1", "Spear", "Niamh"), await apiAttack(gm, "Raider 2", "Spear", "Niamh")];
  await cardOf(p1, cards[1]).waitFor();
  at.table.setDelay(150);
  await Promise.all([onCard(p1, "defend", cards[0], "none"), onCard(gm, "defend", cards[1], "none")]);
  await woundsOf(p2, "Niamh").toEqual({ hurt: 1, veryHurt: 1, penalty: -2 });

  await Promise.all([onActor(p2, "wound", "Bran", 3), onActor(gm, "wound", "Bran", 3)]);
  await woundsOf(p1, "Bran").toEqual({ hurt: 1, veryHurt: 1, penalty: -2 });
  await statusesOf(p1, "Bran").toEqual(["veryHurt"]);
});

test("two players clash; a third has no button, and a request from them is refused", async () => {
  const { gm, p1, p2 } = at;
  await gm.evaluate(() => User.create({ name: "Player 3" }).then(() => {}));
  const third = await at.join("Player 3");
  const id = await f.clickAttack(p1, "Niamh", "Battle Axe", "Bran", { Clash: true });
  for (const page of [p1, third]) {
    await textOf(cardOf(page, id)).toContain("Waiting for Bran to accept or decline.");
    expect(await cardOf(page, id).locator("button").count()).toBe(0);
    expect(await onCard(page, "decline", id)).toBe("You do not own Bran.");
  }

  // The same request, sent without the check on the asker's own client.
  await f.forgeRequest(third, { action: "decline", payload: { card: id, id: "s0", revision: 0, details: null } });
  await expect.poll(() => notices(third)).toContain("You do not own Bran.");
  await at.table.leave(third);
  await gm.evaluate(() =>
    game.users
      .getName("Player 3")
      .delete()
      .then(() => {}),
  );

  await loadFudge(gm, [0, 0, 0, 0, 1, 1, 1, 0]);
  await button(cardOf(p2, id), /^Accept/).click();
  await f.answer(p2);
  // Legendary against Great: 2 + 2 + 2 − 1 = 5.
  await woundsOf(gm, "Niamh").toEqual({ veryHurt: 1, penalty: -2 });
  await statusesOf(gm, "Bran").toEqual(["engaged"]);
  await button(cardOf(p1, id), "Undo").waitFor();
  expect(await cardOf(p2, id).locator("button").count()).toBe(0);
  expect(await onCard(p2, "undo", id)).toBe("You do not own Niamh.");
});

test("with no GM online a defense is queued, cannot be re-rolled, and completes once", async () => {
  const { gm, p1, p2 } = at;
  const id = await apiAttack(gm, "Raider 1", "Spear", "Niamh");
  await at.table.leave(gm);
  await loadFudge(at.table, [0, 0, 0, 0, -1, -1, -1, 0, 1, 1, 1, 1]);
  await defendWith(cardOf(p1, id), "dodge");
  await expect.poll(() => notices(p1)).toContainEqual(expect.stringContaining("No GM is online."));
  await at.table.reload(p1);
  await f.brief(p1);
  await textOf(cardOf(p1, id)).toContain("Answered.");
  await onCard(p1, "defend", id, "parry");
  await p1.evaluate(() => Promise.all(game.messages.filter(({ isAuthor }) => isAuthor).map((card) => card.delete())));
  await f.requestsOn(p1).toBe(1);

  // Owners keep their own boxes meanwhile.
  await button(await openSheet(p2, "Bran"), "Hurt 1").click();
  await statusesOf(p1, "Bran").toEqual(["hurt"]);

  await at.join("Gamemaster");
  // Good against Terrible: 4 + 2 − 1 = 5.
  await woundsOf(p2, "Niamh").toEqual({ veryHurt: 1, penalty: -2 });
  await settled(p1);
  expect(await logOf(p1, "Niamh")).toHaveLength(1);
});

test.each(["createJournalEntryPage", "updateActor"])(
  "a GM who drops after %s leaves a step that completes once",
  async (hook) => {
    const { gm, p1 } = at;
    const id = await apiAttack(gm, "Raider 1", "Spear", "Niamh");
    // From that write on, this tab's writes never leave it.
    await gm.evaluate((name) => {
      Hooks.once(name, () => {
        for (const kind of ["Actor", "ActiveEffect", "ChatMessage", "User"]) {
          for (const write of ["createDocuments", "updateDocuments", "deleteDocuments"])
            CONFIG[kind].documentClass[write] = () => new Promise(() => {});
        }
        globalThis.hasDropped = true;
      });
    }, hook);
    await defendWith(cardOf(p1, id), "none");
    await gm.waitForFunction(() => globalThis.hasDropped);
    await at.table.leave(gm);
    await statusesOf(p1, "Niamh").toEqual([]);
    await at.join("Gamemaster");
    await statusesOf(p1, "Niamh").toEqual(["hurt"]);
    await settled(p1);
    expect(await logOf(p1, "Niamh")).toHaveLength(1);
  },
);

test("a saved Dodge stands although its sender then attacks, and a second spend is not called saved", async () => {
  const { gm, p1 } = at;
  const id = await apiAttack(gm, "Raider 1", "Spear", "Niamh");
  await at.table.leave(gm);
  await onCard(p1, "defend", id, "dodge");
  await apiAttack(p1, "Niamh", "Battle Axe", "Raider 2");
  for (const reason of ["first", "second"]) await onActor(p1, "spendPassion", "Niamh", { reason });
  expect(await notices(p1, "warning")).toEqual([expect.stringContaining("was not saved")]);
  await at.join("Gamemaster");
  await woundsOf(p1, "Niamh").toEqual({ scratch: 1 });
});
