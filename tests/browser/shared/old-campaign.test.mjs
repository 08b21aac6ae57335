// A campaign that was played and saved by the release of data format 2: it opens, goes on, and can be undone.
import { join } from "node:path";
import { expect, test } from "vitest";
import { readJson, ROOT } from "../../../tools/build/project.mjs";
import { loadFudge, notices, untilWelcomed, useTable } from "../../support/index.mjs";
import { knowCampaign } from "../helpers/campaign.mjs";
import { bringKeys } from "../helpers/secrets.mjs";

const table = useTable();

const DAY = 86_400;
const saved = (format = 2) => readJson(join(ROOT, `tests/fixtures/worlds/campaign-${format}.json`));
const cardsIn = ({ documents }, type) => documents.ChatMessage.filter((card) => card.type === type);
const figures = (page) => page.evaluate(() => campaign.figures());

function withoutRequests(world) {
  const { ChatMessage } = world.documents;
  world.documents.ChatMessage = ChatMessage.filter(({ type }) => type !== "request");
  return world;
}

/** Stores the world as its own release left it, and has the GM join after the system is updated. */
async function open(world) {
  const gm = await table.join();
  await untilWelcomed(gm);
  await gm.evaluate(async ({ format, time, users, requests, documents }) => {
    await game.settings.set("clan-crowe", "dataFormat", format);
    await game.settings.set("clan-crowe", "lived", "");
    await game.time.advance(time);
    const json = Object.entries(users).reduce(
      (text, [id, name]) => text.replaceAll(id, game.users.getName(name).id),
      JSON.stringify(documents),
    );
    for (const [kind, data] of Object.entries(JSON.parse(json)))
      await CONFIG[kind].documentClass.createDocuments(data, { keepId: true });
    // With the turn at a tab that is gone, requests wait as they would for an absent GM.
    await game.user.setFlag("clan-crowe", "tab", "gone");
    for (const user of game.users) await user.setFlag("clan-crowe", "requests", requests[user.name]);
  }, world);
  await bringKeys(gm, world.keys);
  await table.reload(gm);
  await gm.waitForFunction(() => game.settings.get("clan-crowe", "dataFormat") >= 3, null, { timeout: 60_000 });
  await gm.evaluate(() => globalThis.harness.quiet());
  await gm.evaluate(knowCampaign);
  await loadFudge(gm);
  return gm;
}

const undo = (page, call, { _id }) =>
  page.evaluate(
    async ([name, id]) => {
      await game.system.api[name](game.messages.get(id));
      await globalThis.harness.quiet();
    },
    [call, _id],
  );

const untended = (page) =>
  page.evaluate(() => ["Torc", "Horn"].map((name) => campaign.item("Gobnait", name, "artifact").system.untended.oil));

test("it opens as it was left, with its dates turned into counts", { tags: ["v13"] }, async () => {
  const world = withoutRequests(saved());
  const gm = await open(world);
  expect(await figures(gm)).toEqual(world.figures);
  expect(await untended(gm)).toEqual([2, 152]);
  const found = await gm.evaluate(() => {
    const { actor } = campaign;
    const times = [...game.actors, actor("Giant")].flatMap(({ system }) => Object.values(system.log ?? {}));
    return {
      steps: game.system.api.history().map(({ kind, canUndo }) => canUndo && kind),
      usedToday: ["Niamh", "Brannoc"].map((name) => Object.values(actor(name).system.lasting.uses)[0].day),
      times: [...new Set(times.map(({ kind, time }) => (time ? `${kind} ${time / 3600}` : "")))].sort(),
      causes: Object.values(actor("Fintan").system.log)
        .filter(({ kind }) => kind === "wound")
        .map(({ subject }) => actor("Fintan").system.log[subject].condition.id),
      date: Object.values(actor("Niamh").system.experience).at(-1).date,
    };
  });
  expect(found).toMatchObject({
    steps: ["resolveRound", "resolveRound", "passTime", "passTime", "awardBand"],
    usedToday: [0, 1],
    times: ["", "condition 5"],
    causes: ["poisoned", "poisoned"],
    date: { words: "Day 4", world: 0 },
  });

  await gm.evaluate(() => game.system.api.passDays(1));
  expect((await figures(gm)).people.Giant.conditions).toEqual(["frightened 50"]);
  expect(await untended(gm)).toEqual([3, 153]);
});

test.for([2, 3])("format %i's requests are carried out, and its battle goes on", { tags: ["v13"] }, async (format) => {
  const world = saved(format);
  const gm = await open(world);
  const found = await gm.evaluate(async () => {
    const { api } = game.system;
    const exchanges = game.messages.filter(({ type }) => type === "exchange").slice(-2);
    await api.allowPurchase(game.messages.find(({ type }) => type === "purchase"));
    await api.declareUsual(api.currentBattle());
    return {
      requests: game.messages.filter(({ type }) => type === "request").length,
      exchanges: exchanges.map(({ author, system }) => [author.name, system.strikes.s0.defense]),
      rolls: Object.keys(campaign.item("Fintan", "Brooch", "artifact").system.log).length,
      tended: game.messages.filter(({ system }) => system.purpose === "healing").length,
      willRoll: Object.values(game.messages.find(({ type }) => type === "group").system.entries)[0].roll.trait,
      bought: Object.values(campaign.actor("Fintan").system.experience).at(-1).bought.name,
      blows: Object.keys((await api.resolveRound(api.currentBattle())).system.strikes).length,
    };
  });
  expect(found).toMatchObject({
    requests: 0,
    exchanges: [
      ["Gamemaster", "dodge"],
      ["Gamemaster", "none"],
    ],
    rolls: 2,
    tended: 1,
    willRoll: "Will",
    bought: "Lore",
  });
  expect(found.blows).toBeGreaterThan(0);
  const { people, round } = await figures(gm);
  expect(round).toBe(4);
  expect(people.Niamh.items).toContain("Javelin 1");
  expect(people.Giant.items).toEqual(expect.arrayContaining(["War Horn 0", "Horn 0"]));
  expect(people.Gobnait.passion).toBe(world.figures.people.Gobnait.passion - 1);
  expect(await notices(gm, "warning")).toEqual([]);
});

test("its rounds, downtimes and award are undone, each to what it found", { tags: ["v13"] }, async () => {
  const world = withoutRequests(saved());
  const gm = await open(world);
  const [[first, second], [week, winter], [award]] = ["round", "downtime", "award"].map((type) => cardsIn(world, type));
  // An exchange is no part of these undos.
  const but = ({ people: { "Young Raider": _attacker, ...people }, ...rest }) => ({ ...rest, people });
  const isBackBefore = async (card, changed) =>
    expect(but(await figures(gm))).toEqual({ ...but(world.before[card._id]), ...changed });

  const readable = await gm.evaluate(() => [
    ...game.combat.combatants.filter(({ isNPC }) => isNPC).map(({ flags }) => flags["clan-crowe"].declared?.json ?? ""),
    ...game.messages.contents.flatMap(({ system }) => system.round?.declarations.map(({ json }) => json) ?? []),
  ]);
  expect(readable.filter((json) => json && !json.startsWith("clanCroweSealed:"))).toEqual([]);
  await gm.locator(`#chat [data-message-id="${second._id}"] [data-action=undoRound]`).click();
  await expect.poll(async () => (await figures(gm)).round).toBe(2);
  await gm.evaluate(() => globalThis.harness.quiet());
  // Niamh has thrown a javelin since, in an attack that no GM has taken up.
  world.before[second._id].people.Niamh.items = world.figures.people.Niamh.items;
  await isBackBefore(second);
  await gm.evaluate(() => game.system.api.recover(campaign.item("Niamh", "Javelin", "weapon")));
  await undo(gm, "undoRound", first);
  await isBackBefore(first);
  const replayed = await gm.evaluate(async () => {
    const { api } = game.system;
    const card = await api.resolveRound(api.currentBattle());
    const attackers = Object.values(card.system.strikes).map(({ attacker }) => attacker.name);
    await api.undoRound(card);
    return attackers;
  });
  expect(replayed).toEqual(Object.values(first.system.strikes).map(({ attacker }) => attacker.name));

  await gm.evaluate(async () => {
    await game.system.api.cureCondition(campaign.actor("Tall Raider"), "bleeding");
    await game.system.api.setStance(campaign.actor("Niamh"), "dodging", false);
  });
  // The two days that passed after the winter stay on the clock, and stay counted.
  for (const [card, left, days] of [
    [winter, 191, 12],
    [week, 198, 5],
  ]) {
    await undo(gm, "undoTime", card);
    const { time, people, band } = world.before[card._id];
    people.Giant.conditions = [`frightened ${left}`];
    await isBackBefore(card, {
      time: time + 2 * DAY,
      round: 1,
      band: [card === week ? 20 : band[0], ...band.slice(1)],
    });
    expect(await untended(gm)).toEqual([days, days]);
  }
  await undo(gm, "undoAward", award);
  const { Brannoc } = (await figures(gm)).people;
  expect(Brannoc).toEqual(world.before[award._id].people.Brannoc);
  await expect
    .poll(() => gm.locator(`#chat [data-message-id="${award._id}"]`).innerText())
    .toMatch(/undone|taken back/i);
});

test("a downtime that was cut off is taken back whole", async () => {
  const world = withoutRequests(saved());
  const winter = cardsIn(world, "downtime")[1];
  winter.system.state = "passing";
  const { people, spear } = await figures(await open(world));
  expect(spear).toEqual(world.before[winter._id].spear);
  expect(people.Gobnait.items).toEqual(world.before[winter._id].people.Gobnait.items);
});

test("rolls that were made since a downtime go with it", async () => {
  const world = withoutRequests(saved());
  const winter = cardsIn(world, "downtime")[1];
  const { log } = world.documents.Actor.flatMap(({ items }) => items).find(({ name }) => name === "Giant-Biter").system;
  Object.values(log).at(-1).step = "madeAtTheButton0";
  const gm = await open(world);
  const kinds = await gm.evaluate(async (id) => {
    const { api } = game.system;
    const undone = await api.undoStep(id);
    return undone.map((one) => api.history().find((step) => step.id === one).kind);
  }, winter._id);
  expect(kinds).toEqual(["work", "passTime"]);
  expect((await figures(gm)).spear).toEqual(world.before[winter._id].spear);
});

test("an attack that waited, and whose target has gone, gives its weapon back", async () => {
  const world = saved();
  const [scene] = world.documents.Scene;
  scene.tokens = scene.tokens.filter(({ name }) => name !== "Giant");
  const gm = await open(world);
  const { items, statuses } = (await figures(gm)).people.Niamh;
  expect(items).toContain("Javelin 0");
  expect(statuses).not.toContain("engaged");
  expect(await gm.evaluate((id) => game.messages.has(id), cardsIn(world, "exchange").at(-1)._id)).toBe(false);
});

test("days that had passed on the clock, but were never counted, count once", async () => {
  const world = withoutRequests(saved());
  world.time += 4 * DAY;
  const gm = await open(world);
  await gm.evaluate(() => game.system.api.migrate());
  expect((await figures(gm)).people.Giant.conditions).toEqual(["frightened 47"]);
  expect(await untended(gm)).toEqual([6, 156]);
});

test("its Scene and actors, imported into a world with another clock, play on the same", async () => {
  const world = saved();
  const gm = await table.join();
  await gm.evaluate(async ({ documents }) => {
    await game.system.api.passDays(900);
    for (const kind of ["Actor", "Scene"])
      await CONFIG[kind].documentClass.createDocuments(documents[kind], { keepId: true });
  }, world);
  await gm.evaluate(knowCampaign);
  const giant = () =>
    gm.evaluate(() => campaign.actor("Giant").system.lasting.conditions.map(({ left, time }) => [left, time / 3600]));
  await expect.poll(giant).toEqual([[51, 5]]);
  await gm.waitForFunction(() => game.actors.contents.every(({ system }) => system.format >= 3));
  await gm.evaluate(() => game.system.api.passDays(1));
  expect(await giant()).toEqual([[50, 5]]);
  expect(await untended(gm)).toEqual([1, 1]);
  expect((await figures(gm)).people["Old Raider"].wounds).toEqual(world.figures.people["Old Raider"].wounds);
});

test("its chronicle begins with what its cards and logs hold, once, and loses what is undone", async () => {
  const world = withoutRequests(saved());
  const gm = await open(world);
  const entries = () => gm.evaluate(() => game.system.api.chronicleEntries().flatMap((evening) => evening.entries));
  const kinds = async () => (await entries()).map(({ kind }) => kind);
  await expect.poll(kinds).toEqual(expect.arrayContaining(["battle", "award", "downtime", "artifact"]));
  const first = await entries();
  await table.reload(gm);
  await gm.evaluate(() => globalThis.harness.quiet());
  expect(await entries()).toEqual(first);
  await undo(gm, "undoAward", cardsIn(world, "award").at(-1));
  const awards = (all) => all.filter(({ kind }) => kind === "award").length;
  expect(awards(await entries())).toBe(awards(first) - 1);
});
