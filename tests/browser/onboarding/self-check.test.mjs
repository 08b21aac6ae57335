import { beforeAll, expect, test } from "vitest";
import { expectAccessible, untilWelcomed, useTable } from "../../support/index.mjs";
import { closeWindows } from "../helpers/fight.mjs";

const table = useTable();
let gm;
beforeAll(async () => {
  gm = await table.join();
  await untilWelcomed(gm);
});

const census = () =>
  gm.evaluate(() => [game.actors, game.items, game.messages, game.journal, game.scenes].map((all) => all.size));

const openSelfCheck = () =>
  gm.evaluate(
    async () => void (await new (game.settings.menus.get("clan-crowe.selfCheck").type)().render({ force: true })),
  );

async function startSelfCheck() {
  await openSelfCheck();
  await gm.getByRole("button", { name: "Run the self-check" }).click();
}

async function runSelfCheck() {
  await startSelfCheck();
  await gm.getByRole("button", { name: "Running…" }).waitFor();
  return gm.locator(".cc-self-check textarea").inputValue({ timeout: 90_000 });
}

test("the self-check passes under any settings, and leaves nothing behind", { tags: ["v13"] }, async () => {
  await gm.evaluate(() =>
    Promise.all([
      game.settings.set("clan-crowe", "woundsWaitForGM", true),
      game.settings.set("clan-crowe", "npcDefense", "best"),
    ]).then(() => {}),
  );
  await gm.evaluate(async () => {
    const { id: actorId } = await Actor.create({ name: "Raider", type: "npc" });
    await (await Scene.create({ name: "Moor", tokens: [{ name: "Raider", actorId }] })).activate();
    // As a module does.
    globalThis.cardListener = Hooks.on("renderChatMessageHTML", () => {});
  });
  const before = await census();
  const report = await runSelfCheck();
  expect(report).toMatch(
    /^\d\d passed, 0 failed, 0 skipped\nBy hand: 0 seen, 0 not seen, (9|10) not tried\nClan Crowe \d.*data format \d+, Foundry 1[34]/,
  );
  expect(await census()).toEqual(before);
  expect(await gm.evaluate(() => canvas.scene.name)).toBe("Moor");
  await gm.evaluate(() => Hooks.off("renderChatMessageHTML", globalThis.cardListener));

  // One of the checks by hand is to press Escape, which closes this window too.
  const tick = (name, answer) => gm.getByRole("radiogroup", { name }).getByLabel(answer).check();
  await tick("has a picture", "No");
  await closeWindows(gm);
  await openSelfCheck();
  await tick("One press of Escape", "Yes");
  const ticked = expect.poll(() => gm.locator(".cc-self-check textarea").inputValue());
  await ticked.toMatch(
    /^\d\d passed.*\nBy hand: 1 seen, 1 not seen.*\nok +One press of Escape.*\nFAIL +The Clan Crowe tile/s,
  );
  await expectAccessible(gm.locator(".cc-self-check"), "self-check");
});

test("it names the steps that fail or cannot be tried, and still cleans up", { tags: ["v13"] }, async () => {
  await gm.evaluate(() => void Hooks.once("clanCrowe.preStrike", () => false));
  const foreign = await gm.addStyleTag({
    content: "button { min-height: 36px } .minimized, #sidebar { min-width: 500px }",
  });
  const before = await census();
  const report = await runSelfCheck();
  await foreign.evaluate((style) => style.remove());
  // The step for Levels, which only 14 has, leaves a token in view to draw on.
  const hasLevels = await gm.evaluate(() => game.release.generation >= 14);
  expect(report.split("Tried by hand")[0].match(/^(FAIL|skip)[^:]*/gm)).toEqual([
    "FAIL  Play an exchange",
    "FAIL  Controls on a sheet have our sizes and colours",
    "FAIL  Controls on a card have our sizes and colours",
    "FAIL  A minimised sheet shrinks",
    "FAIL  Wide sheets leave room for the sidebar",
    "skip  Undo its wound",
    "skip  Cards are drawn before modules add to them",
    "skip  Our button is in a column of the token HUD",
    "skip  Weapons and stances are on the token HUD, clear of Foundry's buttons",
    "skip  The token HUD follows a change to the statuses",
    ...(hasLevels ? [] : ["skip  Numbers and lines can be drawn on the map, and taken off again"]),
  ]);
  expect(await census()).toEqual(before);
});

test("what a self-check leaves when its tab is reloaded is removed at the next load", async () => {
  const before = await census();
  table.setDelay(100);
  await startSelfCheck();
  await gm.waitForFunction(() => game.messages.some(({ type }) => type === "exchange"));
  await table.reload(gm);
  await expect.poll(census).toEqual(before);
});
