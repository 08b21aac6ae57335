/* global hero */
import { beforeAll, expect, test } from "vitest";
import { loadPackDocuments } from "../../../tools/build/pack-sources.mjs";
import { expectAccessible, notices, useSharedTable } from "../../support/index.mjs";
import { itemNames, makeHero, openSheet, stored } from "../helpers/creation.mjs";

const table = useSharedTable("Player 1");
const archetypes = loadPackDocuments().flatMap(({ pack, document }) => (pack === "archetypes" ? document : []));
const PATHS = ["Path of Ogham", "Path of the Need-Fire"];
let gm, player;

beforeAll(async () => void ([gm, player] = await table.seat()));

const namesIn = (wanted) => archetypes.find(({ name }) => name === wanted).items.map(({ name }) => name);
const withoutPaths = (wanted) =>
  namesIn(wanted)
    .filter((name) => !PATHS.includes(name))
    .sort();
const guide = () => player.locator(".cc-creation");
const offer = (name) => guide().locator("[data-action=archetype]", { hasText: name });
const card = (page) => page.locator("#chat .cc-admission");
const bands = () =>
  gm.evaluate(() =>
    game.actors
      .filter(({ type }) => type === "band")
      .map(({ system }) => system.members.map((uuid) => fromUuidSync(uuid).name)),
  );

async function begin(data) {
  await makeHero(gm, player, data);
  await (await openSheet(player)).locator("[data-action=create]").click();
}

async function fill(name) {
  await offer(name).click();
  await expect.poll(() => itemNames(player)).toEqual(withoutPaths(name));
}

async function finish() {
  await guide().getByRole("button", { name: "Go to Review" }).click();
  await guide().getByRole("button", { name: "Finish" }).click();
  await guide().waitFor({ state: "detached" });
}

test("with no GM online, one click fills in each archetype, within the limits and the budget", async () => {
  await begin();
  await table.leave(gm);
  expect(archetypes).toHaveLength(6);
  for (const {
    name,
    system: { attributes, patron, kind },
  } of archetypes) {
    await fill(name);
    const { system, items } = await stored(player);
    expect(system, name).toMatchObject({ attributes, patron, kind, practitioner: false, inPlay: false });
    const of = (type) => items.filter((item) => item.type === type).map((item) => item.system);
    const [broken, budget] = await player.evaluate(
      ([character, levels]) => [
        game.system.api.rules.brokenLimits(character),
        game.system.api.rules.creationBudget(levels),
      ],
      [
        { ...system, abilityKinds: of("ability").map((one) => one.kind) },
        { attributes: Object.values(system.attributes), skills: of("skill").map(({ level }) => level) },
      ],
    );
    expect(broken, name).toEqual([]);
    for (const { spent, allowed } of Object.values(budget)) expect(spent, name).toBeLessThanOrEqual(allowed);
    expect(of("passion"), name).toHaveLength(2);
    expect(namesIn(name), name).toEqual(expect.arrayContaining(["Dodge", ...of("weapon").map(({ skill }) => skill)]));
  }
  await fill("Oak Druid");
  await guide().getByText("Waiting for the GM to mark you").waitFor();
  await expectAccessible(guide(), "archetypes");
  await finish();
  expect(await notices(player, "warning")).toEqual([]);

  // The GM comes to a world with no band, and one click does the rest.
  [gm] = await table.seat();
  await card(gm).getByText("Asks to be a Magic Practitioner").waitFor();
  await expectAccessible(card(gm), "admission");
  expect(await card(player).getByRole("button").count()).toBe(0);
  await card(gm).getByRole("button", { name: "Admit, and form a band" }).dblclick();
  await card(player).getByText("In play, with").waitFor();
  expect((await stored(player)).system).toMatchObject({ inPlay: true, practitioner: true });
  expect(await itemNames(player)).toEqual(namesIn("Oak Druid").sort());
  expect(await bands()).toEqual([["Hero"]]);
}, 90_000);

test("a double click fills once, and another archetype takes nothing of the player's own unasked", async () => {
  await begin();
  await guide().getByLabel("Patron").fill("Lugh");
  table.setDelay(100);
  await offer("Ford Champion").dblclick();
  await expect.poll(() => itemNames(player)).toEqual(withoutPaths("Ford Champion"));
  table.setDelay(0);
  await player.evaluate(async () => {
    await hero.update({ "system.attributes.body": 3 });
    await hero.items.getName("Pride").update({ "system.tie": "My <b>scars</b>" });
    await hero.items.getName("Battle Fury").update({ name: "Warp" });
    await hero.createEmbeddedDocuments("Item", [{ name: "Dodge Tax", type: "skill" }]);
  });
  const before = await stored(player);
  const dialog = player.locator(".cc-dialog");
  await offer("War Poet").click();
  await dialog.getByText("Left out: Blistering Satire, Healing Hands.").waitFor();
  expect(await dialog.locator("label").allInnerTexts()).toEqual([
    "Body (Superb)",
    "Warp (Fair)",
    "Pride (My <b>scars</b>)",
    "Dodge Tax (Fair)",
  ]);
  await expectAccessible(dialog, "archetype-keep");
  expect(await stored(player)).toEqual(before);
  await dialog.getByLabel("Warp").uncheck();
  await dialog.getByText("Left out").waitFor({ state: "detached" });
  await dialog.locator("[type=submit]").click();
  await expect.poll(() => itemNames(player)).toEqual([...namesIn("War Poet"), "Pride", "Dodge Tax"].sort());
  expect((await stored(player)).system).toMatchObject({ patron: "Lugh", attributes: { body: 3, will: 2 } });
  await finish();
  await card(gm).getByText("Over the advisory budget: attribute levels +4, skill levels +2.").waitFor();
  expect(await notices(player, "warning")).toEqual([]);
});

test("with several bands the GM picks one, may refuse the Paths, and can admit from the sheet", async () => {
  await gm.evaluate(async () => {
    for (const name of ["Crows", "Ravens"]) await game.system.api.formBand({ name, members: [] });
  });
  await begin();
  await fill("Oak Druid");
  await finish();
  await expectAccessible(card(gm), "admission-bands");
  await card(gm).locator(".cc-line", { hasText: "Ravens" }).getByText("Without Paths").click();
  await card(player).getByText("In play, with Ravens.").waitFor();
  expect((await stored(player)).system.practitioner).toBe(false);
  expect(await itemNames(player)).toEqual(withoutPaths("Oak Druid"));

  await makeHero(gm, player, { name: "Second" });
  const sheet = await openSheet(gm);
  await expectAccessible(sheet, "admit-sheet");
  await sheet.getByRole("button", { name: "Admit" }).click();
  await gm.locator(".cc-dialog").getByLabel("Band").selectOption({ label: "Crows" });
  await gm.locator(".cc-dialog [type=submit]").click();
  await expect.poll(async () => (await stored(gm)).system.inPlay).toBe(true);
  expect(await bands()).toEqual([["Second"], ["Hero"]]);
});

test("a Practitioner's Paths come with the archetype, or with one click if the mark comes later", async () => {
  await begin();
  await fill("Oak Druid");
  await gm.evaluate(async () => void (await hero.update({ "system.practitioner": true })));
  await guide().getByRole("button", { name: "Add them" }).click();
  await guide().locator("[data-key=waiting]").waitFor({ state: "detached" });
  await expect.poll(async () => (await stored(player)).system.archetype.waiting).toEqual([]);
  await fill("Fian Hunter");
  await offer("Oak Druid").click();
  await expect.poll(() => itemNames(player)).toEqual(namesIn("Oak Druid").sort());
});
