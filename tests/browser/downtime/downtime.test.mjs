// A band's downtime: planning it, passing it and taking it back.
import { beforeAll, beforeEach, expect, test } from "vitest";
import { loadD10, loadFudge, notices, useSharedTable } from "../../support/index.mjs";
import { expectAccessible } from "../../support/themes.mjs";
import * as c from "../helpers/crafting.mjs";
import { activity, rowOf, stretchCard, windowOf } from "../helpers/downtime.mjs";

const WEEK = 7 * 86_400;
const RATING_2 = { power: 2, usefulness: 2 };

const table = useSharedTable("Player 1");
let gm, player, smith, band;

/** Gives a page short names for the band and its people, and `refusal`, which resolves to why a call was refused. */
function addNames() {
  globalThis.who = (name) => game.actors.getName(name);
  globalThis.refusal = (promise) =>
    promise.then(
      () => null,
      ({ message }) => message,
    );
}
/* global who, refusal */

async function seat() {
  [gm, player] = await table.seat();
  for (const page of [gm, player]) await page.evaluate(addNames);
}

beforeAll(seat);

beforeEach(async () => {
  smith = await c.makeSmith(gm);
  await c.makeSmith(gm, { name: "Niamh" });
  for (const name of ["Bran", "Fintan"]) await c.makeSmith(gm, { name, owner: "Player 2" });
  band = await gm.evaluate(async () => {
    const members = ["Gobnait", "Niamh", "Bran", "Fintan"].map(who);
    const retainers = [await Actor.create({ name: "Lugaid", type: "npc" })];
    return (await game.system.api.formBand({ name: "Crows", members, retainers })).uuid;
  });
  await c.arrived(player, band);
});

const plan = (page, name, choice, project) =>
  page.evaluate(
    ([member, given, uuid]) =>
      refusal(game.system.api.planDowntime(who(member), { ...given, ...(uuid && { project: fromUuidSync(uuid) }) })),
    [name, { activity: choice }, project],
  );
const pass = (weeks, page = gm) =>
  page.evaluate((given) => refusal(game.system.api.passTime(who("Crows"), { weeks: given })), weeks);
const undo = (index = -1) =>
  gm.evaluate((at) => {
    const card = game.messages.filter(({ type }) => type === "downtime").at(at);
    return refusal(game.system.api.undoTime(card));
  }, index);
const grant = (weeks) => gm.evaluate((given) => game.system.api.grantDowntime(who("Crows"), { weeks: given }), weeks);
const wound = (name, ...damages) =>
  gm.evaluate(
    async ([member, all]) => {
      for (const damage of all) await game.system.api.wound(who(member), damage);
    },
    [name, damages],
  );
const clock = () => gm.evaluate(() => game.time.worldTime);

/** All that a stretch may change and Undo must restore. */
const everything = () =>
  gm.evaluate(() => ({
    time: game.time.worldTime,
    actors: game.actors.map(({ name, system, items, statuses, flags }) => ({
      name,
      wounds: system.health?.wounds,
      statuses: [...statuses],
      made: Object.keys(flags["clan-crowe"]?.made ?? {}),
      items: items.contents
        .toSorted((a, b) => a.uuid.localeCompare(b.uuid))
        .map(({ uuid, system: { status, project, downtime, clock, readyAt, dormant, features, allComponents } }) => [
          [uuid, status, project, downtime, clock, readyAt, dormant, allComponents],
          Object.keys(features ?? {}),
        ]),
    })),
  }));

test(
  "each member sees what their choice will bring, and one Undo takes back all of it",
  { tags: ["v13"] },
  async () => {
    const axe = await c.makeBuild(gm, smith, RATING_2);
    const ash = await c.makeItem(gm, band, { name: "Ash", type: "component" });
    const features = { oil: { kind: "maintenance", name: "Oiling", intervalDays: 14 } };
    for (const name of ["Torc", "Horn"])
      await c.makeArtifact(gm, smith, { readyMade: true, costKind: "activation", features }, name);
    await c.on(gm, axe, (item, uuid) => game.system.api.setAsideComponent(item, fromUuidSync(uuid)), ash);
    await wound("Niamh", 1, 5);
    await wound("Lugaid", 3);
    await plan(gm, "Bran", "assist");
    const before = await everything();

    await grant(7);
    await c.sees(windowOf(player), "Day 1 to Day 50");
    await c.sees(rowOf(player, "Niamh"), "Has not chosen, and so rests. Heals fully from Very Hurt.");
    await c.sees(rowOf(player, "Bran"), "Gobnait has not chosen to work on it");
    expect(await activity(player, "Bran", "rest").count()).toBe(0);
    await activity(player, "Gobnait", "craft").dblclick();
    await c.sees(rowOf(player, "Gobnait"), "Time for 3 rolls.");
    await c.sees(rowOf(player, "Bran"), "Adds no die yet: that takes one more");
    await activity(player, "Niamh", "assist").click();
    await c.sees(rowOf(player, "Niamh"), "Adds 1 die.");
    await c.sees(rowOf(player, "Niamh"), "Scratches clear. Stays Very Hurt.");
    await windowOf(player).getByLabel("Keep it up: Torc").check();
    await activity(gm, "Fintan", "seek").click();
    await rowOf(gm, "Fintan").getByRole("textbox").fill("A <b>rowan</b> berry");
    await windowOf(gm).getByLabel("A search must reach").selectOption({ label: "Superb" });
    await c.sees(rowOf(player, "Fintan"), "Finds a component: 62%, against Superb.");
    await expectAccessible(windowOf(player), "downtime-player");
    await expectAccessible(windowOf(gm), "downtime-gm");

    await loadD10(gm, [...c.showing(8, 11), ...c.showing(4, 11), ...c.showing(6, 11)]);
    await c.button(windowOf(gm), "passTime").dblclick();
    await windowOf(player).waitFor({ state: "detached" });
    const card = stretchCard(player);
    await c.sees(card, "3 rolls added 12");
    expect(await card.innerText()).toMatch(
      /7 weeks pass.*12 of 25.*Used up: Ash. Kept toward the next roll: 1 week.*Niamh helped.*<b>rowan<\/b>.*Lugaid rested.*Torc was kept up.*Horn is overdue/s,
    );
    expect(await clock()).toBe(7 * WEEK);
    const held = () => c.on(gm, band, ({ items }) => items.map(({ name }) => name));
    const asleep = await c.on(gm, smith, ({ items }) =>
      ["Torc", "Horn"].map((name) => !!items.getName(name).system.dormant),
    );
    expect([await held(), asleep]).toEqual([[], [false, true]]);
    expect(await gm.evaluate(() => game.system.api.wounds(who("Niamh")))).toMatchObject({ scratch: 0, veryHurt: 1 });
    expect(await card.locator("[data-action=undoTime], [data-action=nameFind]").count()).toBe(0);

    await expectAccessible(stretchCard(gm), "downtime-card");
    await c.button(stretchCard(gm), "nameFind").click();
    await expectAccessible(c.dialogOf(gm), "downtime-find");
    await c.confirm(gm);
    await c.sees(card, "Found, and now in the hoard: A <b>rowan</b> berry.");
    await gm.evaluate(() => game.system.api.moveItem(who("Crows").items.contents[0], who("Fintan")));

    await c.button(stretchCard(gm), "undoTime").click();
    await c.confirm(gm);
    await c.sees(card, "Undone by the GM");
    expect(await everything()).toEqual(before);
    await c.sees(windowOf(player), "7 weeks of downtime");
  },
);

test("a secret design goes on to construction, and the card gives none of it away", async () => {
  const torc = await c.makeArtifact(gm, smith, { approval: "granted", workshop: "shogunate" });
  await plan(gm, "Gobnait", "craft", torc);
  const before = await everything();
  await loadD10(gm, [...c.BOTCH, ...c.showing(6), ...c.showing(4)]);
  await pass(3);
  await c.sees(stretchCard(player), "After 3 weeks of design, the Occult stage is under way.");
  const stored = await player.evaluate(() => JSON.stringify(game.messages.contents.at(-1).toObject().system));
  expect(stored).not.toMatch(/faces\\*":\[\d|botch\\*":true|gain\\*":[1-9]|progress":[1-9]|flaw/);
  expect(await stretchCard(player).locator("progress, .cc-d10").count()).toBe(0);
  expect([await notices(gm), await notices(player)]).toEqual([[expect.stringMatching(/secret design roll/)], []]);

  await loadD10(gm, [...c.showing(6), ...c.showing(6), ...c.BOTCH]);
  await pass(12);
  await c.sees(stretchCard(player), "A botch! The artifact is horribly flawed.");
  const flaws = (actor) =>
    ["artifact", "plans"].map((type) => Object.keys(actor.itemTypes[type][0].system.features).length);
  expect(await c.on(gm, smith, flaws)).toEqual([1, 0]);
  // The second stretch rests on the first, and goes with it.
  expect([await undo(0), await everything()]).toEqual([null, before]);
  expect([await undo(1), await undo(0)]).toEqual([null, null]);
  expect(await everything()).toEqual(before);
});

test("days left over count toward the next roll, in downtime or at the Work button", async () => {
  const axe = await c.makeBuild(gm, smith, { power: 3, usefulness: 3 });
  await plan(gm, "Gobnait", "craft");
  await loadD10(
    gm,
    [6, 7, 8, 9].flatMap((successes) => c.showing(successes)),
  );
  for (const weeks of [6, 7]) await pass(weeks);
  const days = () => c.on(gm, axe, ({ system }) => [system.project.days, system.downtime.spareDays]);
  expect([await days(), (await c.stateOf(gm, axe)).progress]).toEqual([[84, 7], 9]);

  await c.call(gm, "work", axe);
  expect(await days()).toEqual([112, 0]);

  await c.call(gm, "advanceClock", axe);
  expect(await clock()).toBe(16 * WEEK);
  await c.call(gm, "undoWork", axe);
  expect([await days(), await undo(), await days(), await clock()]).toEqual([[84, 7], null, [28, 14], 6 * WEEK]);
});

test("a member's player has no Work until done, and the GM is told how long it is likely to take", async () => {
  const axe = await c.makeBuild(gm, smith, RATING_2);
  const [theirs, gms] = [await c.openSheet(player, axe), await c.openSheet(gm, axe)];
  await c.button(theirs, "workWeeks").waitFor();
  expect(await c.button(theirs, "workUntilDone").count()).toBe(0);
  await c.button(gms, "workUntilDone").click();
  await expect.poll(() => c.dialogOf(gm).innerText()).toMatch(/likely to take about 2\d weeks/);
});

test("bad plans and bad weeks are refused with the cause, and no time passes", async () => {
  const axe = await c.makeBuild(gm, smith);
  const niamh = await gm.evaluate(() => who("Niamh").uuid);
  const horn = await c.makeArtifact(gm, niamh, {}, "Horn");
  await c.arrived(player, horn);
  expect(await plan(player, "Niamh", "craft", axe)).toMatch(/Niamh is not the crafter of Raven's Bite/);
  expect(await plan(player, "Gobnait", "assist", axe)).toMatch(/cannot assist too/);
  expect(await plan(player, "Bran", "rest")).toMatch(/do not own Bran/);
  expect(await plan(gm, "Lugaid", "rest")).toMatch(/not a member of a band/);
  expect(await plan(gm, "Bran", "craft")).toMatch(/no project under way/);
  expect(await plan(gm, "Bran", "feast")).toMatch(/feast/);
  expect(await pass(521)).toBe("weeks must be at most 520, not 521.");
  for (const weeks of [0, 1.5, "6"]) expect(await pass(weeks)).toMatch(/weeks/);
  expect(await pass(undefined)).toMatch(/No weeks have been granted/);
  expect(await pass(4, player)).toMatch(/Only the GM/);

  await c.on(gm, horn, (item) => game.system.api.enlistAssistant(item, who("Fintan")));
  expect(await plan(gm, "Fintan", "assist", axe)).toMatch(/already helping with Horn/);
  await plan(gm, "Gobnait", "craft");
  await plan(gm, "Bran", "assist", axe);
  await c.on(gm, axe, (item) => item.update({ "system.assistants.mortal": 4 }));
  expect(await plan(gm, "Niamh", "assist", axe)).toMatch(/At most 5 assistants/);
  await c.on(gm, axe, (item) => item.update({ "system.assistants.mortal": 5 }));
  expect(await pass(4)).toMatch(/At most 5 assistants can help, not 6/);
  await c.on(gm, axe, (item) => item.update({ "system.assistants.mortal": 0 }));
  await wound("Bran", 7);
  expect(await pass(4)).toMatch(/Bran is Incapacitated or worse/);
  await plan(gm, "Bran", "rest");
  await plan(gm, "Niamh", "craft");
  expect(await pass(4)).toMatch(/Niamh: Horn needs the GM's approval/);
  await c.on(gm, axe, (item) => game.system.api.give(item, who("Bran")));
  expect(await pass(4)).toMatch(/Gobnait is not the crafter/);
  expect([await clock(), await stretchCard(gm).count()]).toEqual([0, 0]);
});

test("the window mends what holds things up, and passes only the weeks that it shows", async () => {
  const horn = await c.makeArtifact(player, smith, {}, "Horn");
  await c.arrived(gm, horn);
  await grant(2);
  const sheet = await c.openSheet(player, smith, "projects");
  expect(await c.button(sheet, "work").count()).toBe(0);
  await c.call(player, "askForApproval", horn);
  await c.call(gm, "approve", horn);
  await c.button(sheet, "craftInDowntime").click();
  await c.sees(rowOf(gm, "Gobnait"), "Finishes the design");
  await c.call(gm, "declineProject", horn);
  await c.button(rowOf(player, "Gobnait"), "askApproval").click();
  await c.button(rowOf(gm, "Gobnait"), "approveProject").click();
  await gm.evaluate(() => who("Fintan").delete());
  await c.sees(windowOf(gm), "One of the band has been deleted");

  const [weeks, passButton] = [windowOf(gm).getByLabel("Weeks"), c.button(windowOf(gm), "passTime")];
  await weeks.fill("600");
  await passButton.click();
  await expect.poll(() => notices(gm, "warning")).toEqual(["Weeks must be at most 520, not 600."]);
  await expect.poll(() => weeks.inputValue()).toBe("2");
  table.setDelay(100);
  await weeks.fill("3");
  await passButton.click();
  await c.sees(stretchCard(gm), "had been deleted, and is dropped");
  expect([await clock(), await c.on(gm, band, ({ system }) => system.members.length)]).toEqual([3 * WEEK, 3]);
});

test("a stretch that a module blocks is taken back whole, and another can pass", async () => {
  await c.makeBuild(gm, smith);
  await plan(gm, "Gobnait", "craft");
  await wound("Niamh", 5);
  const before = await everything();
  const hook = await gm.evaluate(() => Hooks.on("preUpdateItem", () => false));
  const blocked = await pass(4);
  await gm.evaluate((id) => Hooks.off("preUpdateItem", id), hook);
  expect(blocked).toMatch(/A module stopped/);
  expect([await stretchCard(player).count(), await everything()]).toEqual([0, before]);
  expect([await pass(4), await clock()]).toEqual([null, 4 * WEEK]);
});

test("a copy takes its original apart and is built in one stretch, and Undo makes the original whole", async () => {
  const source = await c.makeArtifact(gm, smith, { readyMade: true }, "Pin");
  const design = { route: "copy", source, takeApart: true };
  const copy = await c.makeArtifact(gm, smith, { approval: "granted", workshop: "shogunate", design });
  await plan(gm, "Gobnait", "craft");
  const before = await everything();
  await loadD10(gm, [...c.showing(6), ...c.showing(12)]);
  await pass(520);
  const statuses = [(await c.stateOf(gm, source)).status, (await c.stateOf(gm, copy)).status];
  expect(statuses).toEqual(["destroyed", "finished"]);
  await c.call(gm, "undoWork", copy);
  expect(await c.on(gm, smith, ({ itemTypes }) => itemTypes.plans.length)).toBe(1);
  expect([await undo(), await everything()]).toEqual([null, before]);
});

test("Undo gives back a deleted project's components, and takes its plans and record", { tags: ["v13"] }, async () => {
  const source = await c.makeArtifact(gm, smith, { readyMade: true }, "Pin");
  const ore = await c.makeItem(gm, band, { name: "Ore", type: "component" });
  const before = await everything();
  const design = { route: "copy", source, takeApart: true };
  const copy = await c.makeArtifact(gm, smith, { approval: "granted", workshop: "shogunate", design });
  await c.on(gm, copy, (item, uuid) => game.system.api.setAsideComponent(item, fromUuidSync(uuid)), ore);
  await plan(gm, "Gobnait", "craft");
  await loadD10(gm, [...c.showing(6), ...c.showing(12)]);
  await pass(520);
  await c.sees(stretchCard(gm), "Used up: Ore");
  await c.on(gm, copy, async (item) => void (await item.delete()));
  expect([await undo(), await everything()]).toEqual([null, before]);
});

test("players are not shown what a retainer of the GM's carries", async () => {
  const retainer = await gm.evaluate(() => who("Lugaid").uuid);
  const features = { feed: { kind: "maintenance", name: "Maintenance", intervalDays: 7 } };
  await c.makeArtifact(gm, retainer, { readyMade: true, features }, "Secret Cup");
  await c.makeArtifact(gm, retainer, {}, "Secret Knife");
  const sheet = await c.openSheet(player, band);
  await grant(4);
  await c.sees(windowOf(gm), "Secret Cup");
  await c.sees(windowOf(player), "4 weeks");
  expect((await sheet.innerText()) + (await windowOf(player).innerText())).not.toContain("Secret");
  await pass(4);
  await c.sees(stretchCard(player), "rested");
  expect(await player.evaluate(() => JSON.stringify(game.messages.contents.at(-1)))).not.toContain("Secret Cup");
});

test("a seeker whose skill is deleted searches untrained, under its name", async () => {
  await plan(gm, "Niamh", "seek");
  await grant(1);
  await gm.evaluate(async () => void (await who("Niamh").items.getName("Lore").delete()));
  await expect.poll(() => rowOf(player, "Niamh").locator("option:checked").innerText()).toBe("Lore (Poor)");
});

test("dates and the length of a day are those of a module's calendar", { tags: ["v13"] }, async () => {
  /** Calendaria keys its months by id, and gives no `day`. With no months, Foundry's own calendar comes back. */
  const setCalendar = (months, isCalendaria = false) =>
    gm.evaluate(
      ([values, hasNoDay]) => {
        const { CalendarData, SIMPLIFIED_GREGORIAN_CALENDAR_CONFIG: usual } = foundry.data;
        class Calendaria extends CalendarData {
          timeToComponents(time) {
            const listed = new CalendarData({ ...this, months: { values: Object.values(this.months.values) } });
            const { year, month, dayOfMonth } = listed.timeToComponents(time);
            return { year, month, dayOfMonth };
          }
        }
        const days = { ...usual.days, hoursPerDay: 20 };
        const own = { name: "Coligny", years: { yearZero: 300 }, months: { values }, days };
        CONFIG.time.worldCalendarConfig = values ? own : usual;
        CONFIG.time.worldCalendarClass = hasNoDay ? Calendaria : CalendarData;
        game.time.initializeCalendar();
      },
      [months, isCalendaria],
    );
  const [samon, duman] = [
    { name: "Samon", days: 10 },
    { name: "Duman", days: 355 },
  ];
  try {
    await setCalendar([samon, duman]);
    await pass(2);
    await c.sees(stretchCard(gm), "1 Samon to 5 Duman, year 300");
    expect(await clock()).toBe(14 * 20 * 3600);
    for (const [months, date] of [
      [{ samon, duman }, "5 Duman, year 300"],
      [{}, "Day 16, year 300"],
    ]) {
      await setCalendar(months, true);
      await gm.evaluate(() => game.system.api.passDays(1));
      expect(await gm.evaluate(() => game.system.api.history()[0].date)).toBe(date);
    }
  } finally {
    await setCalendar(null);
  }
});

test("a player plans with no GM online, and a failed search finds nothing", async () => {
  await grant(4);
  await windowOf(player).waitFor();
  await table.leave(gm);
  await activity(player, "Niamh", "seek").click();
  await rowOf(player, "Niamh").getByRole("combobox").selectOption({ label: "Will (Fair)" });
  await c.sees(rowOf(player, "Niamh"), "Finds a component: 19%, against Great.");
  expect(await notices(player)).toEqual([]);
  await seat();
  await loadFudge(gm, [1, 0, 0, 0]);
  await pass(undefined);
  await c.sees(stretchCard(player), "Nothing was found.");
  const naming = () => refusal(game.system.api.nameFind(game.messages.contents.at(-1), who("Niamh"), "Ash"));
  expect(await gm.evaluate(naming)).toMatch(/Niamh found nothing/);
});
