/* global hero */
import { beforeAll, expect, test } from "vitest";
import { drop, notices, useSharedTable } from "../../support/index.mjs";
import { itemNames, makeHero, openSheet, packUuid, stored } from "../helpers/creation.mjs";

const table = useSharedTable("Player 1");
let gm, player;

beforeAll(async () => {
  [gm, player] = await table.seat();
});

const ability = (kind, name = kind) => ({ name, type: "ability", system: { kind } });
const update = (page, changes) => page.evaluate(async (data) => Boolean(await hero.update(data)), changes);
const add = (page, ...items) =>
  page.evaluate(async (data) => (await hero.createEmbeddedDocuments("Item", data)).length, items);
const create = (data) =>
  gm.evaluate(async (given) => Boolean(await Actor.create({ name: "New", type: "chosen", ...given })), data);
const expectReasons = (page, ...reasons) =>
  expect.poll(() => notices(page, "warning")).toEqual(reasons.map((reason) => expect.stringContaining(reason)));

test("the sheet refuses Soulless and Angels, and its fields go back", async () => {
  await makeHero(gm, player);
  const sheet = await openSheet(player);
  await sheet.locator("nav [data-tab=record]").click();
  const [kind, pantheon] = ["kind", "pantheon"].map((name) => sheet.locator(`[name="system.${name}"]`));
  await kind.selectOption("soulless");
  await expect.poll(() => kind.inputValue()).toBe("trueChosen");
  await pantheon.fill("the ANGELS");
  await pantheon.press("Tab");
  await expect.poll(() => pantheon.inputValue()).toBe("Tuatha Dé Danann");
  await expectReasons(player, "no Soulless", "no Angels");
});

test("a drop is refused with its reason", async () => {
  await makeHero(gm, player, { items: [ability("granted")] });
  const sheet = await openSheet(player);
  await drop(sheet.locator(".cc-arms"), { type: "Item", uuid: await packUuid(player, "abilities", "Path of Mists") });
  await expectReasons(player, "Magic Practitioner");
  await drop(sheet.locator(".cc-arms"), { type: "Item", uuid: await packUuid(player, "abilities", "Crow Shape") });
  await expectReasons(player, "Magic Practitioner", "one kind of ability");
  expect(await itemNames(player)).toEqual(["granted"]);
});

test(
  "one batch cannot hold both kinds, whether it makes Items, updates the actor or makes it",
  { tags: ["v13"] },
  async () => {
    await makeHero(gm, player);
    const items = [ability("granted"), ability("supernatural")];
    expect(await add(player, ...items)).toBe(0);
    expect(
      await update(player, { items: items.map((item, index) => ({ ...item, _id: `abilityAbility0${index}` })) }),
    ).toBe(false);
    expect(await create({ items })).toBe(false);
    expect(await create({ system: { kind: "soulless" } })).toBe(false);
    await expectReasons(player, "one kind of ability", "one kind of ability");
    await expectReasons(gm, "one kind of ability", "no Soulless");
  },
);

test("an ability's kind cannot be changed into a breach, but all can change together", async () => {
  await makeHero(gm, player, { items: [ability("granted", "One"), ability("granted", "Two")] });
  await player.evaluate(async () => void (await hero.items.getName("One").sheet.render({ force: true })));
  const kind = player.locator('.cc-item [name="system.kind"]');
  await kind.selectOption("supernatural");
  await expect.poll(() => kind.inputValue()).toBe("granted");
  await player.evaluate(async () => {
    await hero.updateEmbeddedDocuments(
      "Item",
      hero.items.map(({ id }) => ({ _id: id, "system.kind": "supernatural" })),
    );
  });
  expect((await stored(player)).items.map(({ system }) => system.kind)).toEqual(["supernatural", "supernatural"]);
  await expectReasons(player, "one kind of ability");
});

test("Foundry's Import Data is held to the limits", async () => {
  await makeHero(gm, player, { items: [ability("granted", "One"), ability("granted", "Two")] });
  const before = await stored(player);
  await player.evaluate(async () => {
    const edits = [
      (data) => (data.system.kind = "soulless"),
      (data) => (data.items[0].system.kind = "path"),
      (data) => (data.system.exempt = true),
    ];
    for (const edit of edits) {
      const data = hero.toObject();
      edit(data);
      await hero.importFromJSON(JSON.stringify(data));
    }
    const item = hero.items.getName("One");
    await item.importFromJSON(JSON.stringify({ ...item.toObject(), system: { kind: "supernatural" } }));
  });
  expect(await stored(player)).toEqual(before);
  await expectReasons(player, "no Soulless", "Magic Practitioner", "Only the GM", "one kind of ability");
});

test("only the GM sets the switches, and play lifts only the creation limits", async () => {
  await makeHero(gm, player);
  for (const key of ["practitioner", "inPlay", "exempt"])
    expect(await update(player, { [`system.${key}`]: true })).toBe(false);
  expect(await update(gm, { "system.inPlay": true })).toBe(true);
  await player.waitForFunction(() => hero.system.inPlay);
  expect(await add(player, ability("granted"), ability("supernatural"), ability("path"))).toBe(3);
  expect(await update(player, { system: { inPlay: true, patron: "Lugh" } })).toBe(true);
  expect(await update(player, { "system.pantheon": "angelicChoirs" })).toBe(false);
  await expectReasons(player, "Only the GM", "Only the GM", "Only the GM", "no Angels");
});

test("the GM overrides for one character or the world, and NPCs are free", async () => {
  const items = [ability("granted"), ability("supernatural"), ability("path")];
  expect(await create({ system: { kind: "soulless", exempt: true }, items })).toBe(true);
  expect(await create({ type: "npc", items })).toBe(true);
  await gm.evaluate(() => game.settings.set("clan-crowe", "enforceLimits", false));
  await makeHero(gm, player, { system: { kind: "soulless" }, items });
  await gm.evaluate(() => game.settings.set("clan-crowe", "enforceLimits", true));
  await player.waitForFunction(() => game.settings.get("clan-crowe", "enforceLimits"));
  expect(await update(player, { name: "Still editable" })).toBe(true);
  expect(await add(player, { name: "Rope", type: "gear" })).toBe(1);
  expect(await add(player, ability("path"))).toBe(0);
});

test("an unlinked token of a Chosen has the limits too", async () => {
  await makeHero(gm, player);
  const result = await gm.evaluate(async (path) => {
    const scene = await Scene.create({
      name: "Hall",
      tokens: [{ name: "Double", actorId: hero.id, actorLink: false, x: 0, y: 0 }],
    });
    const [token] = scene.tokens;
    await token.actor.update({ "system.kind": "soulless" });
    await token.actor.update({ "system.patron": "Lugh" });
    await token.actor.createEmbeddedDocuments("Item", [path]);
    return [token.actor.system.kind, token.actor.system.patron, token.actor.items.size];
  }, ability("path"));
  expect(result).toEqual(["trueChosen", "Lugh", 0]);
});
