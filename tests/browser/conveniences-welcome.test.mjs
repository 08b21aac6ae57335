import { beforeAll, expect, test } from "vitest";
import { notices, useTable, expectAccessible } from "../support/index.mjs";
import { makeHero } from "./helpers/creation.mjs";

const table = useTable();
let gm, player, card;

const cards = (page) =>
  page.evaluate(() => game.messages.filter(({ type, visible }) => type === "welcome" && visible).length);
const click = (name) => card.getByRole("button", { name }).click();

beforeAll(async () => {
  const pages = await Promise.all(["Gamemaster", "Gamemaster", "Assistant"].map((name) => table.join(name)));
  gm = pages[0];
  await gm.waitForFunction(() => game.settings.get("clan-crowe", "welcomed"));
  for (const page of pages.slice(1)) await table.leave(page);
  player = await table.join("Player 1");
  card = gm.locator(".cc-welcome:visible").first();
});

test("GMs who arrive together get one card, and players none", async () => {
  expect([await cards(gm), await cards(player)]).toEqual([1, 0]);
  await expectAccessible(card, "welcome");
});

test("one click imports the Adventure and shows its scene, and a second warns before it overwrites", async () => {
  await click("Start the Adventure");
  await player.waitForFunction(() => canvas.scene?.tokens.size > 4);
  await expect.poll(() => notices(gm)).toContainEqual(expect.stringContaining("is ready"));
  const id = await gm.evaluate(
    async () => (await game.actors.find(({ type }) => type === "chosen").update({ name: "Mine" })).id,
  );
  const name = () => gm.evaluate((wanted) => game.actors.get(wanted).name, id);
  await click("Start the Adventure");
  const warning = gm.locator(".cc-dialog", { hasText: "already in this world" });
  await warning.waitFor();
  expect(await name()).toBe("Mine");
  await warning.locator("[type=submit]").click();
  await warning.waitFor({ state: "detached" });
  expect(await name()).not.toBe("Mine");
});

test("the card opens the rules and the import", async () => {
  await click("Import from fudge-rpg");
  await gm.locator(".cc-import").waitFor();
  await click("Read the rules");
  await gm.waitForFunction(() =>
    [...foundry.applications.instances.values()].some((app) => app.document?.pack === "clan-crowe.rules"),
  );
});

test("the Tour says when there is no sheet to show, and otherwise visits each part of one", async () => {
  await click("Tour a character sheet");
  await expect.poll(() => notices(gm, "warning")).toEqual([expect.stringContaining("needs a Chosen")]);
  await makeHero(gm, player);
  await click("Tour a character sheet");
  for (const title of ["Who you are", "Attributes", "Arms", "Stance", "Wounds", "The rest"]) {
    await gm.locator(".tour .step-title", { hasText: title }).waitFor();
    expect(await gm.evaluate(() => Boolean(foundry.nue.Tour.activeTour.targetElement.closest(".cc-chosen")))).toBe(
      true,
    );
    await gm.evaluate(() => foundry.nue.Tour.activeTour.next());
  }
  expect(await gm.evaluate(() => game.tours.get("clan-crowe.sheet").status)).toBe("completed");
});

test("a deleted card does not come back", async () => {
  await gm.evaluate(async () => void (await game.messages.find(({ type }) => type === "welcome").delete()));
  await table.reload(gm);
  // A round trip, after which a greeting would have been sent.
  await gm.evaluate(async () => void (await Actor.create({ name: "Later", type: "npc" })));
  expect(await cards(gm)).toBe(0);
});
