// What a player's client can find of the GM's secrets, and the GM's controls for the key.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readJson, ROOT } from "../../../tools/build/project.mjs";
import { expectAccessible, loadD10, notices, untilWelcomed, useTable } from "../../support/index.mjs";
import * as craft from "../helpers/crafting.mjs";
import { botchDesign, eavesdrop, everythingOn, hiddenFlawOf, storedSecrets } from "../helpers/secrets.mjs";

const { BOTCH, button, call, confirm, on, openSheet, sees, showing } = craft;
const table = useTable();

const KEENING = 8;
const SEALED = expect.stringMatching(/^clanCroweSealed:/);
const LEAKS = /Keening|wails|a bribe|clanCroweSecret|"botch":true|"(faces|pools)":\[+\d|"(gain|successes)":[1-9]/;

async function openSecrets(gm) {
  await gm.evaluate(async () => void (await game.settings.sheet.render({ force: true })));
  await gm.getByRole("button", { name: "Secrets", exact: true }).click();
  return gm.locator("#clan-crowe-secrets");
}

async function restore(window, text) {
  const page = window.page();
  const before = (await notices(page)).length;
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(window, "restoreKey").click()]);
  await chooser.setFiles({ name: "key.json", mimeType: "application/json", buffer: Buffer.from(text) });
  await expect.poll(async () => (await notices(page)).length).toBeGreaterThan(before);
  return (await notices(page)).at(-1);
}

async function download(page, press) {
  const [file] = await Promise.all([page.waitForEvent("download"), press()]);
  return readFileSync(await file.path(), "utf8");
}

test("no document, setting or flag on a player's client gives a secret away", { tags: ["v13"] }, async () => {
  const [gm, player] = [await table.join(), await table.join("Player 1")];
  const smith = await craft.makeSmith(gm);
  const scratch = () => craft.makeArtifact(gm, smith, { approval: "granted" });
  const [lucky, botched, built] = [await scratch(), await scratch(), await craft.makeBuild(gm, smith)];
  await button(await openSheet(gm, lucky, "design"), "editBotchTable").click();
  await expect.poll(() => gm.evaluate(() => game.tables.size)).toBe(1);
  await gm.evaluate(async (face) => {
    await game.tables.contents[0].getResultsForRoll(face)[0].update({ description: "It wails. ".repeat(400) });
    await globalThis.harness.reset();
  }, KEENING);
  // The table itself is no secret: only what was drawn from it is.
  await player.evaluate(() => game.time.sync().then(() => game.tables.clear()));
  await eavesdrop(player);

  await loadD10(gm, [...showing(5), ...BOTCH, KEENING]);
  for (const uuid of [lucky, botched]) await call(player, "work", uuid);
  const shapeOf = (uuid) => on(player, uuid, (item) => JSON.stringify(item.toObject().system).length);
  expect(await shapeOf(botched)).toBe(await shapeOf(lucky));

  await call(gm, "adjustWork", botched, 2, "a bribe");
  await loadD10(gm, [...showing(6), ...showing(6), ...showing(6)]);
  await call(player, "downtime", botched);
  const plans = await on(player, smith, ({ items }) => items.find(({ system }) => system.inherited?.length).uuid);
  const before = await storedSecrets(player, plans);
  await sees((await openSheet(gm, plans)).locator(".cc-secret"), "It wails");
  await call(gm, "discardFlaw", plans);
  await expect.poll(() => gm.locator(".cc-secret").count()).toBe(0);
  expect(await hiddenFlawOf(gm, botched)).toMatch(/no hidden/i);
  expect(await storedSecrets(player, plans)).toEqual(before);

  await craft.setRollMode(player, "blind");
  await loadD10(gm, showing(6));
  await call(player, "work", await craft.makeBuild(gm, smith));
  await craft.setRollMode(gm, "gm");
  await loadD10(gm, showing(9));
  await call(gm, "work", built);
  await table.reload(gm);
  await sees(gm.locator(".chat-log .cc-work").last(), "7 of 10");
  const everything = await everythingOn(player);
  expect(everything).toContain('"kind":"adjustWork"');
  expect(everything.match(LEAKS)).toBeNull();

  await gm.evaluate(async () => void (await game.messages.contents.at(-1).update({ whisper: [], blind: false })));
  await sees(player.locator(".chat-log .cc-work").last(), "7 of 10");
});

test("the GM saves the key, unseals and seals again, and restores another world's key", async () => {
  let gm = await table.join();
  const uuid = await gm.evaluate(botchDesign);
  const data = await on(gm, uuid, (item) => item.toObject());
  const packed = await gm.evaluate(async (item) => {
    const { CompendiumCollection } = foundry.documents.collections;
    const pack = await CompendiumCollection.createCompendium({ type: "Item", label: "Relics", name: "relics" });
    return (await Item.create(item, { pack: pack.collection })).uuid;
  }, data);
  const inPack = () => gm.evaluate(async (id) => Object.values((await fromUuid(id)).system.secrets), packed);
  let window = await openSecrets(gm);
  await sees(window, "Secrets are sealed");
  await expectAccessible(window, "secrets");
  const saved = await download(gm, () => button(window, "saveKey").click());

  await button(window, "unseal").click();
  await confirm(gm);
  await sees(window, "not being sealed");
  const clear = [expect.stringContaining("Keening")];
  await expect.poll(async () => [await storedSecrets(gm, uuid), await inPack()]).toEqual([clear, clear]);
  const unsealed = await on(gm, uuid, (item) => item.toObject());
  await button(window, "sealAgain").click();
  await expect.poll(async () => [await storedSecrets(gm, uuid), await inPack()]).toEqual([[SEALED], [SEALED]]);
  await expect.poll(() => everythingOn(gm)).not.toMatch(LEAKS);
  expect((await storedSecrets(gm, uuid))[0]).toHaveLength(Object.values(data.system.secrets)[0].length);

  const other = await new table.constructor().open();
  try {
    gm = await other.join();
    window = await openSecrets(gm);
    await sees(window, "Secrets are sealed");
    const own = await download(gm, () => button(window, "saveKey").click());
    const bring = (item) => gm.evaluate(async (source) => (await Item.create(source)).uuid, item);
    const [moved, locked] = [await bring(unsealed), await bring(data)];
    await expect.poll(() => storedSecrets(gm, moved)).toEqual([SEALED]);
    expect(await hiddenFlawOf(gm, moved)).toBe("Keening");

    await sees(window, "A secret cannot be opened");
    await gm.evaluate(() => ui.notifications.clear());
    await expectAccessible(window, "secrets-missing");
    const sheet = await openSheet(gm, locked, "rating");
    await sees(sheet, "The key to some of its secret rolls is missing");
    await gm.evaluate(() => foundry.applications.instances.get("clan-crowe-secrets").bringToFront());
    expect(await restore(window, JSON.stringify(data))).toContain("not a Clan Crowe key file");
    expect(await restore(window, "")).toContain("not a Clan Crowe key file");
    expect(await restore(window, saved.slice(0, -20))).toContain("cut short or altered");
    expect(await restore(window, saved.replace(/(?<="key": ")\w{8}/, "00000000"))).toContain("cut short or altered");
    expect(await restore(window, own)).toContain("opens none of the locked secrets");
    const fromNotepad = Buffer.from(`\ufeff${saved.replaceAll("\n", "\r\n")}\r\n`, "utf16le");
    expect(await restore(window, fromNotepad)).toBe("The key is restored.");
    await sees(sheet.locator(".cc-secret"), "Keening");
    expect(other.errors).toEqual([]);
  } finally {
    await other.close();
  }
});

test("an imported Scene's secrets are sealed, and Import Data tells of a missing key", async () => {
  const [gm, player] = [await table.join(), await table.join("Player 1")];
  const uuid = await gm.evaluate(botchDesign);
  await expect.poll(() => storedSecrets(gm, uuid)).toEqual([SEALED]);
  await gm.evaluate(async (id) => {
    const { actor } = foundry.utils.fromUuidSync(id);
    const secrets = { botch: JSON.stringify({ clanCroweSecret: { botch: true, flaw: { name: "Keening" } } }) };
    const plans = {
      _id: foundry.utils.randomID(),
      name: "Plans",
      type: "plans",
      system: { secrets, inherited: ["botch"] },
    };
    await Scene.create({ name: "Imported", tokens: [{ name: "Smith", actorId: actor.id, delta: { items: [plans] } }] });
    const foreign = JSON.stringify(actor.toObject()).replace(/(clanCroweSealed:)\w+/, "$10123456789ab");
    await (await Actor.create({ name: "Blank", type: "chosen" })).importFromJSON(foreign);
  }, uuid);
  await expect
    .poll(() => everythingOn(player).then((text) => [/Imported/.test(text), /Keening/.test(text)]))
    .toEqual([true, false]);
  await expect.poll(() => notices(gm, "warning")).toEqual([expect.stringMatching(/key/)]);
});

test("the self-check says who might list the key's folder, and fails if it is not private", async () => {
  const gm = await table.join();
  const setRole = (role) => gm.evaluate(async (to) => void (await game.users.getName("Player 2").update(to)), { role });
  const report = async () => {
    await gm.evaluate(async () => {
      await globalThis.harness.reset();
      await new (game.settings.menus.get("clan-crowe.selfCheck").type)().render({ force: true });
    });
    await gm.getByRole("button", { name: "Run the self-check" }).click();
    return gm.locator(".cc-self-check textarea").inputValue({ timeout: 60_000 });
  };
  await setRole(2);
  expect(await report()).toMatch(/cannot list it as a player. These players may browse files: Player 2/);
  await gm.evaluate(() => {
    const { FilePicker } = foundry.applications.apps;
    const { configurePath } = FilePicker;
    FilePicker.configurePath = (source, target) => configurePath(source, target, { private: false });
  });
  expect(await report()).toMatch(/does not report .* as private.*: Player 2/);
  await setRole(1);
});

test("on The Forge the GM is asked once to save the key, and sealing starts when they have", async () => {
  const gm = await table.join();
  await gm.addInitScript(() => (globalThis.ForgeVTT = { usingTheForge: true }));
  await table.reload(gm);
  await sees(craft.dialogOf(gm), "Save a copy somewhere safe");
  const uuid = await gm.evaluate(botchDesign);
  expect(await storedSecrets(gm, uuid)).toEqual([expect.stringContaining("Keening")]);

  await table.reload(gm);
  await expect.poll(() => notices(gm, "warning")).toEqual([expect.stringContaining("once you have saved the key")]);
  expect(await craft.dialogOf(gm).count()).toBe(0);
  const window = await openSecrets(gm);
  await download(gm, () => button(window, "saveKey").click());
  await sees(window, "Secrets are sealed");
  await expect.poll(() => everythingOn(gm)).not.toMatch(LEAKS);
  expect(await hiddenFlawOf(gm, uuid)).toBe("Keening");
});

test.for([1, 2])("the secrets of a format %i world are sealed on their Items", { tags: ["v13"] }, async (format) => {
  const { documents } = readJson(join(ROOT, `tests/fixtures/worlds/format-${format}.json`));
  const entry = documents.JournalEntry.find(({ flags }) => flags?.["clan-crowe"]?.secrets);
  const { secrets } = entry.flags["clan-crowe"];
  const [key] = Object.keys(secrets);
  const botch = (name) => ({ ...secrets[key], botch: true, flaw: { kind: "otherDrawback", name, flaw: true } });
  Object.assign(secrets, { [key]: botch("Keening"), gone: { ...botch("It wails"), discarded: true } });
  const smith = documents.Actor.find(({ name }) => name === "Gobnait the Smith");
  const torc = smith.items.find(({ name }) => name === "Secret Torc");
  const pattern = { projectId: entry._id, inherited: ["gone", key], features: {}, modifiers: {} };
  smith.items = [torc, { name: "Plans", type: "plans", system: { ...pattern, format } }];
  smith.flags = { "clan-crowe": { made: { one: JSON.stringify({ name: "Torc", pattern }) } } };
  const pages = [{ ...entry.pages[0], text: { content: "<p>Tell Niamh at Samhain.</p>" } }];
  const noted = { name: "Noted", pages, flags: { "clan-crowe": { secrets: { other: botch("Keening") } } } };

  const gm = await table.join();
  await untilWelcomed(gm);
  await gm.evaluate(
    async ([stored, actor, entries, roll]) => {
      await game.settings.set("clan-crowe", "dataFormat", stored);
      await Actor.create(actor, { keepId: true });
      await JournalEntry.createDocuments(entries, { keepId: true });
      const system = { format: stored, task: "construction", count: 1, progress: 7, goal: 10, rolls: [roll] };
      await ChatMessage.create({ type: "work", whisper: [game.user.id], system });
    },
    [format, smith, [entry, noted], { faces: showing(9), successes: 9, gain: 7 }],
  );
  await table.reload(gm);
  await gm.waitForFunction(() => game.settings.get("clan-crowe", "dataFormat") >= 3);
  expect((await everythingOn(gm)).match(LEAKS)).toBeNull();
  expect(
    await gm.evaluate(() => game.journal.filter(({ id }) => !id.startsWith("clanCrowe")).map(({ name }) => name)),
  ).toEqual(["Noted"]);
  await sees(gm.locator(".chat-log .cc-work"), "7 of 10");

  const uuids = await gm.evaluate(async (exported) => {
    const imported = await Item.create(exported);
    while (imported.system.format < 3) await game.time.sync();
    const [actor] = game.actors;
    await game.system.api.startProject(actor, "one");
    return [...actor.items, imported].map(({ uuid }) => uuid);
  }, torc);
  expect(uuids).toHaveLength(4);
  for (const uuid of uuids) {
    expect((await storedSecrets(gm, uuid)).at(-1)).toEqual(SEALED);
    expect(await hiddenFlawOf(gm, uuid)).toBe("Keening");
  }
});
