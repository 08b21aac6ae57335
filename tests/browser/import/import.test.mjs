import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { useSharedTable, expectAccessible } from "../../support/index.mjs";

const table = useSharedTable("Player 1");
let gm, player;

beforeAll(async () => {
  [gm, player] = await table.seat();
});

const fixture = (name) => readFileSync(new URL(`../../fixtures/fudge-rpg/${name}.json`, import.meta.url), "utf8");
const CURRENT = fixture("current");
const file = (name, buffer) => ({ name, mimeType: "application/json", buffer });
const worldActors = () => gm.evaluate(() => game.actors.map((actor) => actor.toObject()));

const importText = (page, text) =>
  page.evaluate(
    (json) =>
      game.system.api.importActor(json).then(
        (actor) => actor.toObject(),
        (error) => error.message,
      ),
    text,
  );

async function showActors(page) {
  await page.evaluate(() => ui.sidebar.changeTab("actors", "primary"));
  await page.locator("#actors .header-actions").waitFor({ state: "attached" });
}

test("the sidebar's button imports several files, and reports on each", async () => {
  await showActors(gm);
  await gm.locator("#actors [data-crowe=import]").click();
  const window = gm.locator(".cc-import");
  const chooser = gm.waitForEvent("filechooser");
  await window.getByRole("button", { name: "Choose files" }).click();
  await (
    await chooser
  ).setFiles([
    file("fergus.json", Buffer.from(fixture("older"))),
    file("éadaoin.json", Buffer.from(`\uFEFF${CURRENT}`, "utf16le")),
    file("broken.json", Buffer.from(CURRENT.replace('"odf": 2', '"odf": "sharp"'))),
  ]);
  await window.getByText("items[5].system.odf").waitFor();
  await window.getByText("Attribute Perception: Good").waitFor();
  await window.locator("summary", { hasText: "Carried over" }).first().click();
  await window.getByText("Body: Great, from Strength, Health").waitFor();
  await expectAccessible(window, "import");

  const imported = await gm.evaluate(() => {
    const actor = game.actors.getName("Éadaoin Ní Bhriain");
    const { attributes, unspentExperience, notes } = actor.system;
    const { type, prototypeToken, statuses, items } = actor;
    const wounds = game.system.api.wounds(actor);
    return {
      type,
      attributes,
      unspentExperience,
      notes,
      wounds,
      linked: prototypeToken.actorLink,
      statuses: [...statuses],
      items: items.size,
    };
  });
  expect(imported).toMatchObject({
    type: "chosen",
    attributes: { body: 2, instinct: 1, will: 3, intelligence: -1 },
    unspentExperience: 5,
    notes: expect.stringMatching(/Dún Ailinne.*Perception: Good.*Fudge Points: 2/s),
    wounds: { scratch: 2, hurt: 1, penalty: -1 },
    linked: true,
    statuses: ["hurt"],
    items: 8,
  });
  expect(await worldActors()).toHaveLength(2);
  await window.getByRole("button", { name: "Open sheet" }).first().click();
  await gm.locator(".cc-chosen").waitFor();
});

test("a ferrywoman with two Hurt boxes can still act, and keeps her token's name and wildcard art", async () => {
  const { _id, prototypeToken, system } = await importText(gm, fixture("every-key"));
  expect(prototypeToken).toMatchObject({ name: "Stranger", randomImg: true, texture: { src: "art/ferry-*.png" } });
  expect(await gm.evaluate((id) => [...game.actors.get(id).statuses], _id)).toEqual(["veryHurt"]);
  expect(system.notes).toContain("Check the range and skill of Bow");
  expect(system.notes).not.toMatch(/[{[]|&lt;|mana|unspent/);
});

test("the settings menu is a second way in, and a namesake is pointed out", async () => {
  await importText(gm, CURRENT);
  await gm.evaluate(
    async () => void (await new (game.settings.menus.get("clan-crowe.import").type)().render({ force: true })),
  );
  await gm.locator(".cc-import input").setInputFiles(file("again.json", Buffer.from(CURRENT)));
  await gm.getByText("this is a second one").waitFor();
});

test("a file imported twice doubles no item, and a malformed one changes nothing", async () => {
  await importText(gm, CURRENT);
  await importText(gm, `\uFEFF${CURRENT}`);
  const before = await worldActors();
  expect(before.map(({ items }) => items.length)).toEqual([8, 8]);
  expect(await importText(gm, CURRENT.replace('"value": 1', '"value": "one"'))).toContain("system.wounds.hurt.value");
  expect(await importText(gm, CURRENT.slice(0, -9))).toContain("not valid JSON");
  expect(await importText(gm, CURRENT.replace('"fudge-rpg"', '"dnd5e"'))).toContain("“dnd5e”");
  expect(await worldActors()).toEqual(before);
});

test("imported HTML is cleaned, and names stay text", async () => {
  const actor = JSON.parse(CURRENT);
  const dirty =
    '<p onclick="go()">Kept</p><script>go()</script><iframe srcdoc="x"></iframe><input name="system.exempt">';
  actor.name = "<i>Name</i>";
  actor.system.notes = actor.items[3].system.description = dirty;
  actor.items[0].system.attributes[1].name = "<u>Sight</u>";
  const { name, system, items } = await importText(gm, JSON.stringify(actor));
  expect(name).toBe("<i>Name</i>");
  expect(items.find(({ type }) => type === "gift").system.description).toBe("<p>Kept</p>");
  expect(system.notes).toMatch(/^<p>Kept<\/p><h3>.*&lt;u&gt;Sight/);
});

test("a player who may not create actors has no button, and is told why by the API", async () => {
  await showActors(player);
  expect(await player.locator("[data-crowe=import]").count()).toBe(0);
  expect(await importText(player, CURRENT)).toContain("permission");
});

test("our own actors and artifacts survive Foundry's export and import", async () => {
  const uuids = await gm.evaluate(async () => {
    const pack = (name) => game.packs.get(`clan-crowe.${name}`).getDocuments();
    const [foe] = await pack("foes");
    const actors = await Actor.createDocuments([...(await pack("chosen")), foe].map((actor) => actor.toObject()));
    for (const actor of actors) await game.system.api.wound(actor, 3);
    const items = await Item.createDocuments((await pack("artifacts")).slice(0, 4).map((item) => item.toObject()));
    return [...actors, ...items].map(({ uuid }) => uuid);
  });
  expect(uuids).toHaveLength(9);
  for (const uuid of uuids) {
    const download = gm.waitForEvent("download");
    await gm.evaluate(async (id) => (await fromUuid(id)).exportToJSON(), uuid);
    const json = readFileSync(await (await download).path(), "utf8");
    const [original, copy] = await gm.evaluate(
      async ([id, text]) => {
        const source = await fromUuid(id);
        const blank = await source.constructor.create({ name: "Blank", type: source.type });
        await blank.importFromJSON(text);
        const plain = (document) =>
          JSON.parse(JSON.stringify(document.toObject(), (key, value) => (key === "_stats" ? undefined : value)));
        return [source, blank].map(plain).map(({ _id, folder, sort, ownership, ...data }) => data);
      },
      [uuid, json],
    );
    expect(copy).toEqual(original);
  }
});

const utf16 = (text) => Buffer.from(text, "utf16le");
const WHOLE = /^Éadaoin Ní Bhriain$/;
const DAMAGED = /^Line \d of the file has a character that cannot be read as UTF-8/;

test.for([
  ["UTF-8 with a byte-order mark", Buffer.from(`\uFEFF${CURRENT}`), WHOLE],
  ["UTF-16 LE", utf16(`\uFEFF${CURRENT}`), WHOLE],
  ["UTF-16 BE", utf16(`\uFEFF${CURRENT}`).swap16(), WHOLE],
  ["UTF-16 LE with no mark", utf16(CURRENT), DAMAGED],
  ["UTF-16 BE with no mark", utf16(CURRENT).swap16(), DAMAGED],
  ["Windows-1252", Buffer.from(CURRENT, "latin1"), DAMAGED],
])("a file in %s is read whole or refused with the cause", async ([, bytes, expected]) => {
  const answer = await gm.evaluate(
    (values) =>
      game.system.api.importActor(new File([new Uint8Array(values)], "hero.json")).then(
        async (actor) => (await actor.delete()).name,
        (error) => error.message,
      ),
    [...bytes],
  );
  expect(answer).toMatch(expected);
});
