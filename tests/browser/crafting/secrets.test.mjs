import { beforeAll, beforeEach, expect, it } from "vitest";
import { loadD10, notices, useSharedTable } from "../../support/index.mjs";
import {
  BOTCH,
  button,
  call,
  confirm,
  dialogOf,
  makeArtifact,
  makeBuild,
  makeItem,
  makeSmith,
  on,
  openSheet,
  pressWork,
  reaches,
  sees,
  setRollMode,
  showing,
  showTab,
  stateOf,
  workCards,
} from "../helpers/crafting.mjs";

const table = useSharedTable("Player 1");
let gm, player, smith;

beforeAll(async () => {
  [gm, player] = await table.seat();
});

beforeEach(async () => {
  smith = await makeSmith(gm);
});

const KEENING = 8;
const scratch = () => makeArtifact(gm, smith, { approval: "granted" });
const exported = (page, uuid) => on(page, uuid, (item) => JSON.stringify(item.toObject()));
const secretRolls = () =>
  gm.evaluate(() =>
    game.actors.contents.flatMap(({ itemTypes }) =>
      itemTypes.artifact.flatMap(({ system }) => Object.values(system.secrets)),
    ),
  );
const requestsDone = (page) => expect.poll(() => page.evaluate(() => globalThis.harness.requests())).toEqual([]);

it("shows a player nothing of a secret botch until the GM reveals it", { tags: ["v13"] }, async () => {
  const [botched, lucky] = [await scratch(), await scratch()];
  const seen = [];
  for (const [uuid, faces] of [
    [lucky, showing(5)],
    [botched, [...BOTCH, KEENING]],
  ]) {
    const sheet = await openSheet(player, uuid, "design");
    await pressWork(sheet, uuid, faces);
    await expect.poll(() => sheet.textContent()).not.toContain("Waiting");
    seen.push({
      text: await sheet.textContent(),
      log: await on(player, uuid, ({ system }) => Object.values(system.log).map(({ step, ...event }) => event)),
    });
  }
  expect(seen[1]).toEqual(seen[0]);
  expect(await exported(player, botched)).not.toContain("Keening");
  expect(
    await player.evaluate(() => [
      game.messages.filter(({ type }) => type === "work").length,
      game.journal.some((entry) => entry.visible && entry.name !== "The Chronicle"),
      /Keening|botch|drawback/i.test(
        game.system.api.chronicle() + JSON.stringify(game.journal.getName("The Chronicle")),
      ),
    ]),
  ).toEqual([0, false, false]);
  expect(await notices(player)).toEqual([]);
  expect((await notices(gm)).join()).toContain("botched");

  const gmSheet = await openSheet(gm, botched, "history");
  expect(await gmSheet.locator(".cc-history .cc-d10").count()).toBe(10);
  await showTab(gmSheet, "rating");
  await button(gmSheet, "revealFlaw").click();
  await reaches(player, botched, { features: ["Keening"] });
  await call(gm, "undoWork", botched);
  await reaches(player, botched, { features: [], days: 0 });
  await expect.poll(() => gmSheet.locator(".cc-secret").count()).toBe(0);
});

it("keeps hidden drawbacks with plans, copies and gifts", async () => {
  const uuid = await scratch();
  await loadD10(gm, [...BOTCH, ...showing(6), ...showing(6), ...showing(6), KEENING]);
  await call(player, "downtime", uuid);
  await reaches(player, uuid, { status: "construction", rolls: 4 });
  await sees(player.locator(".chat-log .cc-work").last(), "The design is finished");
  expect(await player.evaluate(() => JSON.stringify(game.messages.contents))).not.toMatch(/Keening|faces/);

  const friend = await makeSmith(gm, { name: "Bran", owner: "Player 2" });
  const plans = await on(player, smith, ({ items }) => items.find(({ type }) => type === "plans").uuid);
  await button(await openSheet(player, plans), "startFrom").click();
  await expect.poll(() => on(gm, smith, ({ items }) => items.filter(({ type }) => type === "artifact").length)).toBe(2);
  const built = await on(gm, smith, ({ items }) => items.find(({ system }) => system.design?.route === "plans").uuid);
  const dragged = await makeItem(gm, smith, JSON.parse(await exported(player, uuid)));
  await player.evaluate(() => globalThis.harness.reset());
  await button(await openSheet(player, uuid, "rating"), "give").click();
  await dialogOf(player).locator("select").selectOption(friend);
  await confirm(player);
  const given = await on(gm, friend, ({ items }) => items.getName("Raven's Bite").uuid);
  expect(await gm.evaluate((id) => !foundry.utils.fromUuidSync(id), uuid)).toBe(true);
  expect(await stateOf(gm, given)).toMatchObject({ rolls: 4 });

  for (const holder of [plans, built, dragged, given]) {
    expect(await (await openSheet(gm, holder)).locator(".cc-secret").textContent()).toContain("Keening");
    expect(await exported(player, holder)).not.toContain("Keening");
  }
});

it("draws botches from the GM's own copy of the table", async () => {
  const uuid = await makeBuild(gm, smith);
  await button(await openSheet(gm, uuid, "design"), "editBotchTable").click();
  await expect.poll(() => gm.evaluate(() => game.tables.size)).toBe(1);
  await gm.evaluate(() =>
    game.tables.contents[0].getResultsForRoll(2)[0].update({ description: "<p>Only in Munster.</p>" }),
  );
  await loadD10(gm, [...BOTCH, 2]);
  await call(gm, "work", uuid);
  expect(await on(gm, uuid, ({ system }) => [system.rating, Object.values(system.features)])).toMatchObject([
    1,
    [{ kind: "requirement", detail: "Only in Munster.", flaw: true }],
  ]);
});

it.each([
  // The mode, who rolls, and whether the owner and an onlooker see the dice.
  ["public", "player", true, true],
  ["gm", "player", true, false],
  ["self", "player", true, false],
  ["blind", "player", false, false],
  ["gm", "GM", false, false],
])("respects the %s roll mode of the %s", { tags: ["v13"] }, async (mode, who, ownerSees, onlookerSees) => {
  await on(gm, smith, (actor) => actor.update({ "ownership.default": 2 }));
  const onlooker = await table.join("Player 2");
  const roller = who === "GM" ? gm : player;
  const uuid = await makeBuild(gm, smith);
  await setRollMode(roller, mode);
  await loadD10(gm, showing(9));
  await call(roller, "work", uuid);
  for (const [page, visible] of [
    [player, ownerSees],
    [onlooker, onlookerSees],
  ]) {
    await reaches(page, uuid, { rolls: 1 });
    await requestsDone(page);
    const sheet = await openSheet(page, uuid, "history");
    expect(await sheet.locator(".cc-history .cc-d10").count()).toBe(visible ? 10 : 0);
    expect((await sheet.textContent()).includes("7 of 10")).toBe(visible);
    expect(await workCards(page)).toBe(Number(visible));
  }
  expect((await exported(player, uuid)).includes('"successes":9')).toBe(ownerSees);
  // Dice So Nice shows the rolls of a message.
  expect(await gm.evaluate(() => game.messages.contents.flatMap(({ rolls }) => rolls).length)).toBe(Number(ownerSees));
  await sees((await openSheet(gm, uuid)).locator("footer"), "7 of 10");
  await loadD10(gm, showing(5));
  await call(roller, "work", uuid);
  await reaches(player, uuid, { status: "finished" });
});

it("makes one secret roll with an Assistant and a second GM tab online", async () => {
  const others = [await table.join("Assistant"), await table.join()];
  const uuid = await scratch();
  for (const page of [gm, ...others]) await loadD10(page, [...BOTCH, KEENING]);
  await call(player, "work", uuid);
  await reaches(gm, uuid, { rolls: 1, days: 7 });
  expect(await secretRolls()).toHaveLength(1);
  const unused = await Promise.all([gm, ...others].map((page) => page.evaluate(() => globalThis.harness.draws.length)));
  expect(unused.sort()).toEqual([0, 11, 11]);
  await table.leave(others[1]);
  await table.reload(gm);
});

it.each(["secret", "construction"])("makes one %s roll for double clicks from two clients", async (kind) => {
  const uuid = await (kind === "secret" ? scratch() : makeBuild(gm, smith));
  const sheets = [await openSheet(player, uuid), await openSheet(gm, uuid, "history")];
  await loadD10(gm, showing(4));
  await call(player, "work", uuid);
  await loadD10(gm, showing(4));
  table.setDelay(500);
  await Promise.all(sheets.map((sheet) => button(sheet, "work").dblclick()));
  await reaches(gm, uuid, { rolls: 2 });
  await requestsDone(gm);
  expect(await stateOf(gm, uuid)).toMatchObject({ rolls: 2, days: 14 });
  expect(await secretRolls()).toHaveLength(kind === "secret" ? 2 : 0);
  await button(sheets[1], "undoWork").dblclick();
  await reaches(gm, uuid, { rolls: 1 });
  await requestsDone(gm);
  expect(await stateOf(gm, uuid)).toMatchObject({ rolls: 1 });
  expect(await notices(player, "warning")).toEqual([]);
});

it("finishes a step that was cut short, and doubles nothing, when its request runs again", async () => {
  const uuid = await scratch();
  const request = player.evaluate(
    () =>
      new Promise((resolve) => Hooks.once("clanCrowe.requestChanged", () => resolve(globalThis.harness.requests()[0]))),
  );
  await loadD10(gm, [...BOTCH, ...showing(6), ...showing(6), ...showing(6), KEENING]);
  await call(player, "downtime", uuid);
  const before = [await exported(player, uuid), await secretRolls()];
  const plans = () => on(gm, smith, ({ items }) => items.filter(({ type }) => type === "plans").length);
  // As if the GM's tab had closed just after the Item was written.
  await on(gm, smith, ({ items }) =>
    items
      .find(({ type }) => type === "plans")
      .delete()
      .then(() => {}),
  );
  for (let runs = 0; runs < 2; runs++) {
    await player.evaluate(
      (data) => game.user.setFlag("clan-crowe", "requests", { [data.id]: JSON.stringify(data) }).then(() => {}),
      await request,
    );
    await requestsDone(player);
    expect([await exported(player, uuid), await secretRolls()]).toEqual(before);
    expect([await plans(), await workCards(player)]).toEqual([1, 1]);
  }
});

it("keeps a roll for an absent GM, with no second try", async () => {
  const uuid = await makeBuild(gm, smith);
  const sheet = await openSheet(player, uuid);
  await table.leave(gm);
  await loadD10(table, [...showing(3), ...showing(12)]);
  for (let tries = 0; tries < 2; tries++) expect(await call(player, "work", uuid)).toBeNull();
  await sees(sheet.locator("footer"), "Waiting for the GM");
  await on(player, uuid, (item) => item.update({ "system.assistants.mighty": 5 }));

  expect((await notices(player)).join()).toMatch(/No GM is online.*is waiting for the GM/);
  [gm] = await table.seat();
  await reaches(player, uuid, { rolls: 1, progress: 1 });
  await requestsDone(player);
  expect(await workCards(player)).toBe(1);
});
