// Roll modes, physical dice and Dice So Nice.
import { afterEach, expect, onTestFinished, test } from "vitest";
import { loadFudge, notices } from "../../support/index.mjs";
import * as f from "../helpers/fight.mjs";
const { apiAttack, cardOf, countOf, onActor, onCard, textOf } = f;

const at = f.useFight();

const setMode = (page, mode) =>
  page.evaluate(
    (name) =>
      game.release.generation < 14
        ? game.settings.set("core", "rollMode", `${name}roll`)
        : game.settings.set("core", "messageMode", name),
    mode,
  );

/** Stands in for Dice So Nice. Its dice land when the test says so. */
const addDice3d = (page) =>
  page.evaluate(() => {
    const { promise, resolve } = Promise.withResolvers();
    Object.assign(globalThis, { shown: [], land: resolve });
    game.dice3d = { showForRoll: (roll, user) => (globalThis.shown.push([user.name, roll.total]), promise) };
  });

afterEach(() => Promise.all([at.gm, at.p1, at.p2].map((page) => page.evaluate(() => void (game.dice3d = undefined)))));

test.each([
  ["public", [true, true, true]],
  ["gm", [true, true, false]],
  ["blind", [true, false, false]],
  ["self", [false, true, false]],
])("a %s roll shows its numbers only to its audience", { tags: ["v13"] }, async (mode, sees) => {
  const { gm, p1, p2 } = at;
  const pages = [gm, p1, p2];
  await setMode(p1, mode);
  const check = await f.posting(p1, () => onActor(p1, "rollTrait", "Niamh", "Axe"));
  for (const page of pages) await addDice3d(page).then(() => page.evaluate(() => globalThis.land()));
  const id = await apiAttack(p1, "Niamh", "Battle Axe", "Bran");
  await f.defendWith(cardOf(p2, id), "none");
  for (const [index, page] of pages.entries()) {
    await textOf(cardOf(page, id)).toContain("Bran: Hurt");
    expect(/Great|Damage Factor/.test(await cardOf(page, id).innerHTML())).toBe(sees[index]);
    expect(/Great/.test(await page.locator(`[data-message-id="${check}"]`).first().innerHTML())).toBe(sees[index]);
    expect(await page.evaluate(() => globalThis.shown.length)).toBe(Number(sees[index]));
  }
});

test("the verdict waits for 3D dice, each shown once; the wound does not wait, and nothing hangs", async () => {
  const { gm, p1, p2 } = at;
  await Promise.all([p1, p2].map(addDice3d));
  const id = await apiAttack(p1, "Niamh", "Battle Axe", "Raider 1");
  await cardOf(p1, id).waitFor();
  expect(await p1.evaluate(() => globalThis.shown)).toEqual([]);
  await onCard(gm, "defend", id, "dodge");
  await f.woundsOf(p1, "Raider 1").toEqual({ veryHurt: 1, penalty: -2 });
  await textOf(cardOf(gm, id)).toContain("Very Hurt");
  await textOf(cardOf(p1, id)).toMatch(/The dice are rolling…$/);
  await p1.evaluate(() => globalThis.land());
  await textOf(cardOf(p1, id)).toContain("Very Hurt");

  await onCard(gm, "undo", id);
  await textOf(cardOf(p1, id)).toContain("Undone");
  expect(await p1.evaluate(() => globalThis.shown)).toEqual([
    ["Player 1", 2],
    ["Gamemaster", 0],
  ]);
  // Player 2's dice never land.
  await cardOf(p2, id).getByText("Very Hurt").waitFor();
});

/** Picks manual rolls for every die that Foundry's dice settings list. */
const rollByHand = (page) =>
  page.evaluate(async () => {
    const methods = Object.keys(CONFIG.Dice.fulfillment.dice).map((die) => [die, "manual"]);
    await game.settings.set("core", "diceConfiguration", Object.fromEntries(methods));
  });

/** Only a Trusted Player may make manual rolls. */
async function trustPlayer() {
  const setRole = async (role) => {
    await at.gm.evaluate(async (to) => void (await game.users.getName("Player 1").update({ role: to })), role);
    await at.p1.waitForFunction((to) => game.user.role === to, role);
  };
  onTestFinished(() => setRole(1));
  await setRole(2);
}

test(
  "initiative asks for physical dice in our form, and only those who may roll by hand",
  { tags: ["v13"] },
  async () => {
    const { gm, p1 } = at;
    await gm.evaluate(async () => void (await fight.token("Niamh").toggleCombatant()));
    const initiative = () => expect.poll(() => gm.evaluate(() => game.combat.combatants.contents[0].initiative));
    const roll = async () => {
      await gm.evaluate(async () => void (await game.combat.combatants.contents[0].update({ initiative: null })));
      await f.button(p1, "Roll Initiative").click();
    };
    await p1.evaluate(() => ui.sidebar.changeTab("combat", "primary"));
    await Promise.all([rollByHand(p1), loadFudge(p1)]);
    await roll();
    await initiative().toBe(1);

    await trustPlayer();
    await roll();
    const dice = f.dialog(p1).getByLabel("Die");
    for (const [index, face] of ["-1", "-1", "0", "-1"].entries()) await dice.nth(index).fill(face);
    await f.answer(p1);
    await initiative().toBe(-2);

    await roll();
    await f.dialog(p1).locator("[data-action=close]").click();
    await initiative().toBe(1);
    expect(await notices(p1)).toContainEqual(expect.stringContaining("was rolled for you"));
  },
);

test("physical dice are typed as −1, 0 and 1; a 3 is refused, and closing the form rolls nothing", async () => {
  const { gm, p1 } = at;
  await Promise.all([trustPlayer(), rollByHand(p1)]);
  const id = await apiAttack(gm, "Raider 1", "Spear", "Niamh");
  await f.defendWith(cardOf(p1, id), "dodge");
  await f.dialog(p1).waitFor();
  await f.closeWindows(p1);
  await expect.poll(() => notices(p1)).toContain("No dice were entered, so nothing was rolled.");

  await f.defendWith(cardOf(p1, id), "dodge");
  const dice = f.dialog(p1).getByLabel("Die");
  await countOf(dice).toBe(4);
  for (const [index, face] of ["-1", "-1", "0", "3"].entries()) await dice.nth(index).fill(face);
  await f.button(f.dialog(p1), "Use these dice").click();
  await expect.poll(() => notices(p1)).toContain("Die must be at most 1, not 3.");
  await dice.last().fill("1");
  await f.answer(p1);
  await textOf(cardOf(gm, id)).toContain("Niamh − − + Mediocre Dodge Fair");
});
