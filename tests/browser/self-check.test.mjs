import { beforeAll, expect, test } from "vitest";
import { useTable } from "../support/index.mjs";

const table = useTable();
let gm;
beforeAll(async () => {
  gm = await table.join();
  await gm.waitForFunction(() => game.settings.get("clan-crowe", "welcomed"));
});

const census = () => gm.evaluate(() => [game.actors, game.items, game.messages, game.journal].map((all) => all.size));

async function runSelfCheck() {
  await gm.evaluate(
    async () => void (await new (game.settings.menus.get("clan-crowe.selfCheck").type)().render({ force: true })),
  );
  await gm.getByRole("button", { name: "Run the self-check" }).click();
  return gm.locator(".cc-self-check textarea").inputValue({ timeout: 90_000 });
}

test("the self-check passes under any settings, and leaves nothing behind", { tags: ["v13"] }, async () => {
  await gm.evaluate(() =>
    Promise.all([
      game.settings.set("clan-crowe", "woundsWaitForGM", true),
      game.settings.set("clan-crowe", "npcDefense", "best"),
    ]).then(() => {}),
  );
  const before = await census();
  const report = await runSelfCheck();
  expect(report).toMatch(/^19 passed, 0 failed\nClan Crowe \d.*data format 1, Foundry 1[34]/);
  expect(await census()).toEqual(before);
});

test("it reports a step that fails, and still cleans up", async () => {
  await gm.evaluate(() => void Hooks.once("clanCrowe.preStrike", () => false));
  const before = await census();
  expect(await runSelfCheck()).toContain("FAIL  Play an exchange: Error: Expected true, but found false.");
  expect(await census()).toEqual(before);
});
