// Players throw their own dice for a round. The computer's are blank unless loaded.
import { afterEach, expect, onTestFinished, test } from "vitest";
import { expectAccessible, loadFudge, notices } from "../../support/index.mjs";
import * as b from "../helpers/battle.mjs";
import * as f from "../helpers/fight.mjs";
const { board, declare, linesOf, pressOnBoard, roundCard, roundOf } = b;
const { button, countOf, dialog, textOf } = f;

const at = f.useFight();

// A failed test may leave a round waiting for dice, and the table is not cleared until it is resolved.
afterEach(() => Promise.all(at.table.pages.map(f.closeWindows)));

async function declareRound() {
  const { gm, p1, p2 } = at;
  await f.setSetting(gm, "playersThrow", true);
  await gm.evaluate(async () => void (await fight.token("Giant").update({ hidden: true })));
  await b.startBattle(gm, ["Raider 1", "Raider 2", "Giant"], [p1, p2]);
  await declare(gm, "Niamh", { action: "attack", target: "Raider 1" });
  await declare(gm, "Raider 2", { action: "attack", target: "Bran" });
  await declare(gm, "Giant", { action: "attack", target: "Bran" });
}

const rollsAskedOf = (page) =>
  expect.poll(async () => (await dialog(page).locator("li").allInnerTexts()).map((text) => text.trim()));

const cardsOn = (page) => page.evaluate(() => game.messages.filter(({ type }) => type === "round").length);

test("one player presses and one types, with orders fixed, at 100 ms of delay", async () => {
  const { gm, p1, p2, table } = at;
  const setRole = (role) =>
    gm.evaluate(async (to) => void (await game.users.getName("Player 1").update({ role: to })), role);
  onTestFinished(() => setRole(1));
  await setRole(2);
  await p1.evaluate(() => void game.settings.set("core", "diceConfiguration", { f: "manual" }));
  await declareRound();
  table.setDelay(100);
  await pressOnBoard(gm, "Resolve", { clickCount: 2 });

  await textOf(board(gm)).toContain("Waiting for the dice of Player 1, Player 2. Resolve now");
  await rollsAskedOf(p2).toEqual(["Bran: defense against Raider 2"]);
  await rollsAskedOf(p1).toEqual(["Niamh: Instinct", "Niamh: blow at Raider 1"]);
  expect(await declare(p2, "Bran", { action: "flee" })).toMatch(/orders for this round are fixed/);
  await expectAccessible(dialog(p2), "round-press");
  await expectAccessible(dialog(p1), "round-faces");
  await expectAccessible(board(gm), "round-awaited");
  await button(dialog(p2), "Throw").dblclick();
  await textOf(roundCard(p2)).toBe("Round 1 Waiting for the dice of Player 1.");

  const dice = dialog(p1).getByLabel("Die for Niamh: blow");
  await dice.first().fill("3");
  await button(dialog(p1), "Use these dice").click();
  expect(await notices(p1)).toContainEqual(expect.stringMatching(/blow at Raider 1 must be at most 1/));
  for (const die of await dice.all()) await die.fill("-1");
  await loadFudge(gm, [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1]);
  await button(dialog(p1), "Use these dice").dblclick();
  await roundOf(p2).toBe(2);
  await linesOf(roundCard(p2)).toEqual([
    expect.stringMatching(/^(Miss|Dodged|Parried) Niamh Raider 1$/),
    "Parried Raider 2 Bran",
    expect.stringMatching(/Unseen.* Bran$/),
  ]);
  const faces = await gm.evaluate(() =>
    Object.values(fight.lastCard().system.strikes).map(({ attacker, target }) =>
      [attacker, target].map(({ roll }) => roll.faces.join("")),
    ),
  );
  expect(faces.slice(0, 2)).toEqual([
    ["-1-1-1-1", "0000"],
    ["0000", "1111"],
  ]);
  await countOf(board(gm).locator(".cc-awaited")).toBe(0);
  expect(await cardsOn(gm)).toBe(1);
});

test("the GM need not wait, a skipped round leaves no card, and a player who leaves holds up nobody", async () => {
  const { gm, p1, p2, table } = at;
  await gm.evaluate(async () => {
    const sturdy = { "system.scale.extraScratches": 30, "system.scale.woundsPerBox": 9 };
    await Actor.updateDocuments(game.actors.map(({ id }) => ({ _id: id, ...sturdy })));
  });
  await declareRound();
  await pressOnBoard(gm, "Resolve");
  await dialog(p1).waitFor();
  await button(board(gm), "Resolve now").dblclick();
  await roundOf(p1).toBe(2);
  for (const page of [p1, p2]) await countOf(dialog(page)).toBe(0);

  const resolving = gm.evaluate(() => fight.api.resolveRound(game.combat).catch((error) => error.message));
  await dialog(p1).waitFor();
  await gm.evaluate(async () => void (await fight.api.newRound()));
  expect(await resolving).toBe("The battle is no longer in round 2.");
  await countOf(dialog(p1)).toBe(0);
  expect(await cardsOn(gm)).toBe(1);

  await pressOnBoard(gm, "Resolve");
  await button(dialog(p1), "Throw").click();
  await textOf(roundCard(gm)).toBe("Round 3 Waiting for the dice of Player 2. Resolve now");
  await table.leave(p2);
  await roundOf(p1).toBe(4);
  await countOf(roundCard(p1).locator(".cc-row")).toBe(3);
});
