// Whatever befalls the key, no secret is lost, and the GM is told the cause.
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { botchDesign, eavesdrop, everythingOn, hiddenFlawOf, storedSecrets } from "../browser/helpers/secrets.mjs";
import { useNodeTable } from "../support/node-table.mjs";

const SEALED = expect.stringMatching(/^clanCroweSealed:/);
const poll = (read) => expect.poll(read, { timeout: 20_000 });

const folderOf = (table) => join(table.data, "worlds/practice-table/clan-crowe-keys");
const filesOf = (table) => readdirSync(folderOf(table));
const browserOf = (tab) => tab.evaluate(() => localStorage.getItem("clan-crowe.keyCopies"));
const warnings = (tab) =>
  tab.evaluate(() => globalThis.harness.notices.flatMap(({ type, message }) => (type === "warning" ? message : [])));

/** Settles once the tab has been through its keys. */
async function joinGM(table, ...rest) {
  const tab = await table.join(...rest);
  await poll(() => tab.evaluate(() => globalThis.isCopied ?? !!localStorage.getItem("clan-crowe.keyCopies"))).toBe(
    true,
  );
  return tab;
}

function asBrowser(copies) {
  localStorage.setItem("clan-crowe.keyCopies", copies);
  globalThis.isCopied = false;
  Hooks.on("clientSettingChanged", () => (globalThis.isCopied = true));
}

describe("a world with a sealed botch", () => {
  const table = useNodeTable();
  let uuid, browser, sealed;

  test("its key is in a private folder, and nothing of it reaches a player", async () => {
    const player = await table.join("Player 1");
    await eavesdrop(player);
    const gm = await joinGM(table);
    uuid = await gm.evaluate(botchDesign);
    [browser, sealed] = [await browserOf(gm), await storedSecrets(gm, uuid)];
    expect([sealed, await warnings(gm)]).toEqual([[SEALED], []]);

    const [file] = filesOf(table);
    const [{ key }] = JSON.parse(readFileSync(join(folderOf(table), file), "utf8")).clanCroweKeys;
    expect(await everythingOn(player)).not.toMatch(new RegExp(`${key}|${file.slice(0, -5)}`));
    const list = (path) =>
      foundry.applications.apps.FilePicker.implementation.browse("data", `worlds/${game.world.id}${path}`).then(
        ({ dirs, files }) => [...dirs, ...files],
        (error) => error.message,
      );
    expect(await player.evaluate(list, "")).toContain("FILES_BROWSE");
    await gm.evaluate(() => game.users.getName("Player 1").update({ role: CONST.USER_ROLES.TRUSTED }));
    expect(await player.evaluate(list, "")).toEqual([]);
    expect(await player.evaluate(list, "/clan-crowe-keys")).toContain("not accessible");
    await Promise.all([gm, player].map(table.leave));
  });

  test("a new browser takes the key from the folder, and marks a moved folder private again", async () => {
    rmSync(join(table.data, "storage.json"));
    writeFileSync(join(folderOf(table), "notes.json"), "{");
    const gm = await joinGM(table);
    expect([await hiddenFlawOf(gm, uuid), await browserOf(gm), await warnings(gm)]).toEqual(["Keening", browser, []]);
    expect([filesOf(table).length, existsSync(join(table.data, "storage.json"))]).toEqual([2, true]);
    await table.leave(gm);
  });

  test("a lost key file is restored from the browser", async () => {
    rmSync(folderOf(table), { recursive: true });
    const gm = await joinGM(table, "Gamemaster", asBrowser, browser);
    expect([await hiddenFlawOf(gm, uuid), await warnings(gm), filesOf(table).length]).toEqual(["Keening", [], 1]);
    await table.leave(gm);
  });

  test("with both lost, play goes on and the secret is untouched, until an old browser brings the key", async () => {
    renameSync(folderOf(table), join(table.data, "lost"));
    const gm = await joinGM(table);
    expect(await warnings(gm)).toEqual([
      expect.stringMatching(/A secret cannot be opened.*is missing.*Restore the key/),
    ]);
    expect(await hiddenFlawOf(gm, uuid)).toMatch(/no hidden/i);
    await gm.evaluate((id) => game.system.api.work(foundry.utils.fromUuidSync(id)), uuid);
    const [, later] = await storedSecrets(gm, uuid);
    await gm.evaluate(() => game.settings.set("clan-crowe", "sealsSecrets", false));
    await poll(() => storedSecrets(gm, uuid)).toEqual([...sealed, expect.stringContaining('"faces":[')]);
    expect(later).toEqual(SEALED);

    await joinGM(table, "Assistant", asBrowser, browser);
    await poll(() => storedSecrets(gm, uuid)).toEqual([expect.stringContaining("Keening"), expect.any(String)]);
    expect(filesOf(table)).toHaveLength(2);
  });
});

describe("two GMs who make a key at once", () => {
  const table = useNodeTable();

  /** Each has seen an empty folder before either uploads. */
  function uploadTogether() {
    const { FilePicker } = foundry.applications.apps;
    const { upload } = FilePicker;
    FilePicker.upload = (...args) => new Promise((resolve) => (globalThis.send = () => resolve(upload(...args))));
  }

  test("both keys are kept, and each opens what the other sealed", async () => {
    const gms = [await table.join("Assistant", uploadTogether), await table.join("Gamemaster", uploadTogether)];
    for (const gm of gms) await poll(() => gm.evaluate(() => !!globalThis.send)).toBe(true);
    await Promise.all(gms.map((gm) => gm.evaluate(() => globalThis.send())));
    for (const gm of gms) await poll(async () => (await browserOf(gm))?.match(/\bid\b/g)).toHaveLength(2);
    const [assistant, gm] = gms;
    const uuid = await gm.evaluate(botchDesign);
    expect(await storedSecrets(assistant, uuid)).toEqual([SEALED]);
    await table.leave(gm);
    expect([await hiddenFlawOf(assistant, uuid), filesOf(table).length]).toEqual(["Keening", 2]);
    expect(await warnings(assistant)).toEqual([]);
  });
});

describe("a key that cannot be stored", () => {
  const table = useNodeTable();
  let uuid;

  function answerUploadsWith(answer) {
    foundry.applications.apps.FilePicker.upload = async () => answer;
  }

  test.each([
    [false, "did not accept the upload"],
    [{}, "did not accept the upload"],
    [{ status: "success", path: "nowhere.json" }, "could not be read back"],
  ])("after an upload that gives %j, nothing is sealed and the GM is told why", async (answer, cause) => {
    const gm = await joinGM(table, "Gamemaster", answerUploadsWith, answer);
    uuid = await gm.evaluate(botchDesign);
    expect(await warnings(gm)).toEqual([expect.stringContaining(cause)]);
    expect(await storedSecrets(gm, uuid)).toEqual([expect.stringContaining("Keening")]);
    expect(await hiddenFlawOf(gm, uuid)).toBe("Keening");
    await gm.evaluate(() => game.users.getName("Assistant").update({ permissions: { FILES_UPLOAD: false } }));
    await table.leave(gm);
  });

  test("an Assistant who may not upload is told so, and all is sealed once a GM has made a key", async () => {
    const assistant = await joinGM(table, "Assistant");
    expect(await warnings(assistant)).toEqual([expect.stringContaining("permission to upload")]);
    const gm = await joinGM(table);
    await poll(() => everythingOn(gm)).not.toMatch(/Keening|clanCroweSecret/);
    await table.leave(gm);
    expect(await hiddenFlawOf(assistant, uuid)).toBe("Keening");
  });
});

describe("a step that was taken while secrets were unsealed", () => {
  const table = useNodeTable();

  test("is sealed with all that it made, and is still undone whole", async () => {
    const gm = await joinGM(table);
    await gm.evaluate(() => game.settings.set("clan-crowe", "sealsSecrets", false));
    const uuid = await gm.evaluate(botchDesign);
    await gm.evaluate(async (id) => {
      const project = foundry.utils.fromUuidSync(id);
      globalThis.harness.loadDice(Array(40).fill(0));
      while (project.system.isUnderWay) await game.system.api.work(project);
      await game.settings.set("clan-crowe", "sealsSecrets", true);
    }, uuid);
    await poll(() => everythingOn(gm)).not.toMatch(/Keening|clanCroweSecret/);
    const copy = await gm.evaluate(async () => {
      const { api } = game.system;
      const smith = game.actors.getName("Gobnait");
      const made = () => Object.keys(smith.getFlag("clan-crowe", "made"));
      const [record] = made();
      const project = await api.startProject(smith, record);
      await api.undoStep(api.history()[0].id);
      return { uuid: project.uuid, made: made() };
    });
    expect([copy.made, await hiddenFlawOf(gm, copy.uuid)]).toEqual([[], "Keening"]);
  });
});
