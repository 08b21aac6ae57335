import { beforeAll, expect, test } from "vitest";
import { expectAccessible, notices, untilWelcomed, useTable } from "../../support/index.mjs";
import { makeHero } from "../helpers/creation.mjs";

const table = useTable();
let gm, player, card;

const cards = (page) =>
  page.evaluate(() => game.messages.filter(({ type, visible }) => type === "welcome" && visible).length);
const click = (name) => card.getByRole("button", { name }).click();

beforeAll(async () => {
  const pages = await Promise.all(["Gamemaster", "Gamemaster", "Assistant"].map((name) => table.join(name)));
  gm = pages[0];
  await untilWelcomed(gm);
  for (const page of pages.slice(1)) await table.leave(page);
  player = await table.join("Player 1");
  card = gm.locator(".cc-welcome:visible").first();
});

test("GMs who arrive together get one card, and players none", async () => {
  expect([await cards(gm), await cards(player)]).toEqual([1, 0]);
  await expectAccessible(card, "welcome");
});

const makeActiveScene = (data) =>
  gm.evaluate(async (scene) => void (await Scene.create({ ...scene, active: true }, { keepId: true })), data);
const mapOf = (page) =>
  expect.poll(() => page.evaluate(() => (canvas.scene?.levels?.contents[0] ?? canvas.scene)?.background.src));

test(
  "one click takes everyone from Foundry's first scene to the map, and a second warns",
  { tags: ["v13"] },
  async () => {
    await makeActiveScene({ _id: "NUEDEFAULTSCENE0", name: "Foundry Virtual Tabletop" });
    await click("Start the Adventure");
    await mapOf(player).toMatch(/ford\.svg$/);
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
    await mapOf(gm).toMatch(/ford\.svg$/);
    await expect.poll(() => player.evaluate(() => game.scenes.active?.name)).toBe("The Ford of Crows");
  },
);

test("players on a scene of the GM's own are moved only when the GM agrees", async () => {
  await makeActiveScene({ name: "The Hall" });
  await click("Start the Adventure");
  const offer = gm.locator(".cc-dialog", { hasText: "The Hall" });
  await offer.waitFor();
  expect(await gm.evaluate(() => game.scenes.active.name)).toBe("The Hall");
  await expectAccessible(offer, "offer-scene");
  await offer.locator("[type=submit]").click();
  await mapOf(player).toMatch(/ford\.svg$/);
});

test("the scene has its map when the Adventure is imported from its compendium", async () => {
  await gm.evaluate(async () => {
    const [adventure] = await game.packs.get("clan-crowe.adventures").getDocuments();
    await adventure.import();
    await game.scenes.getName("The Ford of Crows").view();
  });
  await mapOf(gm).toMatch(/ford\.svg$/);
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
  for (const title of ["Who you are", "Attributes", "Battles", "Arms", "Stance", "Wounds", "The rest"]) {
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
