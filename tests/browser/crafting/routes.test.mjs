import { beforeAll, beforeEach, expect, it } from "vitest";
import { drop, loadD10, loadFudge, notices, useSharedTable } from "../../support/index.mjs";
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
  showing,
  showTab,
  stateOf,
  type,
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

const namesOf = (page, actor, kind) =>
  on(page, actor, ({ items }, wanted) => items.filter((item) => item.type === wanted).map(({ name }) => name), kind);
const newestProject = (page) =>
  on(page, smith, ({ items }) => items.filter((item) => item.system.isUnderWay).at(-1)?.uuid);

async function approved(sheet, uuid) {
  await button(sheet, "askApproval").click();
  await gm.locator(".chat-log .cc-ask[data-topic=approval] [data-action=approveAsk]:visible").last().click();
  await expect.poll(() => on(player, uuid, ({ system }) => system.approval)).toBe("granted");
}

it("takes an axe from an idea, through a secret design, to a wound on a foe", async () => {
  await (await openSheet(player, smith, "projects")).getByRole("button", { name: "New project" }).click();
  await expect.poll(() => newestProject(player)).toBeTruthy();
  const axe = await newestProject(player);
  const sheet = await openSheet(player, axe);
  await type(sheet, "system.power", 2);
  await sees(sheet.locator("[data-rating]"), "2");
  await sheet.locator("[name='system.form']").selectOption("weapon");
  await type(sheet, "system.modifier", 3);
  await type(sheet, "system.skill", "Axe");
  await button(sheet, "goTo").click();
  await sheet.locator("[name='system.design.order']").selectOption("crafts lore occult");
  await sees(sheet.locator("[data-forecast=design]"), "Expected time");
  expect(await call(player, "work", axe)).toMatch(/must approve/);
  await approved(sheet, axe);

  for (const task of ["crafts", "lore", "occult"]) {
    await reaches(player, axe, { task });
    await pressWork(sheet, axe, showing(10));
  }
  expect(await namesOf(player, smith, "plans")).toHaveLength(1);
  await showTab(sheet, "tools");
  await sheet.getByLabel("A king's forge").check();
  await sees(sheet.locator("footer"), "it needs 1 and has 0");
  await type(sheet, "system.components", 1);
  await sees(sheet.locator(".tab.active [data-sum=difficulty]"), "Workshop +1");
  await pressWork(sheet, axe, showing(20));
  await sees(sheet.locator("footer"), "16 of 25");
  await pressWork(sheet, axe, showing(13));
  await reaches(gm, axe, { status: "finished", days: 3 * 7 + 2 * 14 });

  await sees(sheet.locator(".tab.active[data-tab=use]"), "It is not attuned.");
  await button(sheet, "toggleAttuned").click();
  await sees(sheet, "Committed: 5 motes.");
  const foe = await gm.evaluate(async () => (await Actor.create({ name: "Raider", type: "npc" })).uuid);
  await on(player, foe, () => {});
  await loadFudge(gm);
  const card = await on(
    player,
    axe,
    async (weapon, target) => {
      return (
        await game.system.api.attack({ attacker: weapon.actor, target: foundry.utils.fromUuidSync(target), weapon })
      ).uuid;
    },
    foe,
  );
  await loadFudge(gm);
  expect(await call(gm, "defend", card, "none")).toBeNull();
  // Superb against Poor is 5 degrees, and the axe adds 3.
  expect(await on(gm, foe, (actor) => game.system.api.wounds(actor).incapacitated)).toBe(1);
});

it.each([false, true])("copies an original (taken apart: %s)", { tags: ["v13"] }, async (takeApart) => {
  const original = await makeArtifact(
    gm,
    smith,
    { readyMade: true, usefulness: 1, form: "armour", armour: 2, moves: { glare: { name: "Glare", trait: "Will" } } },
    "Old Coat",
  );
  await button(await openSheet(player, original, "use"), "startFrom").click();
  await expect.poll(() => newestProject(player)).toBeTruthy();
  const copy = await newestProject(player);
  const sheet = await openSheet(player, copy, "design");
  await sheet.locator("[name='system.design.takeApart']").setChecked(takeApart);
  await sees(sheet.locator("[data-task=copy]"), `difficulty ${takeApart ? 1 : 3}`);
  await approved(sheet, copy);
  await loadD10(gm, showing(takeApart ? 6 : 8));
  await sheet.locator("[data-action=work]:not([aria-disabled])").click();
  if (takeApart) await confirm(player);
  await sees(player.locator(".chat-log .cc-work"), "The design is finished");
  await reaches(player, copy, { status: "construction", days: 7 });
  await pressWork(sheet, copy, showing(14));
  await reaches(player, copy, { status: "finished" });
  expect(await on(player, copy, ({ system }) => system.asArmour.rating)).toBe(2);
  expect(await on(player, copy, ({ system }) => system.moves.glare)).toMatchObject({ name: "Glare", trait: "Will" });
  await reaches(player, original, { status: takeApart ? "destroyed" : "finished" });

  for (let undone = 0; undone < 2; undone++) await call(gm, "undoWork", copy);
  await reaches(player, original, { status: "finished" });
  expect(await namesOf(gm, smith, "plans")).toEqual([]);
});

it(
  "builds from plans once the three skills allow, and then makes another from the crafter's record",
  { tags: ["v13"] },
  async () => {
    await on(gm, smith, (actor) => actor.items.getName("Lore").update({ "system.level": 0 }));
    const plans = await makeItem(gm, smith, { name: "Plans", type: "plans", system: { power: 2, usefulness: 2 } });
    const first = await makeArtifact(player, smith, { workshop: "shogunate" });
    const sheet = await openSheet(player, first, "design");
    await sheet.locator("[data-route=plans]").click();
    await sees(sheet, "Choose the plans to follow");
    await drop(sheet.locator(".tab.active"), { type: "Item", uuid: plans });
    await sees(sheet, "These plans take Lore at Good, and the crafter's is Fair.");
    await approved(sheet, first);
    expect(await call(player, "work", first)).toMatch(/take Lore at Good/);
    await on(gm, smith, (actor) => actor.items.getName("Lore").update({ "system.level": 1 }));
    for (const successes of [20, 11]) await pressWork(sheet, first, showing(successes));
    await reaches(player, first, { status: "finished", days: 28 });

    await on(player, first, (item) => item.delete());
    await button(await openSheet(player, smith, "projects"), "makeAnother").click();
    await expect.poll(() => newestProject(player)).toBeTruthy();
    const second = await newestProject(player);
    const again = await openSheet(player, second);
    await approved(again, second);
    await showTab(again, "tools");
    await type(again, "system.components", 1);
    for (const successes of [20, 20]) await pressWork(again, second, showing(successes));
    await reaches(player, second, { status: "finished", rolls: 2 });
  },
);

it("refuses a design that is not the one followed, or that the crafter has never made", async () => {
  const changed = await makeBuild(gm, smith);
  await on(gm, changed, (item) => item.update({ "system.usefulness": 3 }));
  expect(await call(gm, "work", changed)).toMatch(/no longer matches/);
  const unknown = await makeArtifact(gm, smith, { design: { route: "madeBefore" } });
  expect(await call(gm, "work", unknown)).toMatch(/finished without a flaw/);
});

it("finishes at 25 of 25 and not at 24, once", async () => {
  const uuid = await makeBuild(gm, smith, { power: 2, usefulness: 2 });
  const sheet = await openSheet(player, uuid);
  for (const successes of [20, 10]) await pressWork(sheet, uuid, showing(successes));
  await reaches(player, uuid, { status: "construction", progress: 24 });
  await pressWork(sheet, uuid, showing(4));
  await reaches(player, uuid, { status: "finished", progress: 25 });
  expect(await call(player, "work", uuid)).toBe("The artifact is finished.");
  expect(await stateOf(gm, uuid)).toMatchObject({ rolls: 3, days: 42 });
  expect(await gm.evaluate(() => game.messages.filter(({ system }) => system.ending === "passed").length)).toBe(1);
});

it(
  "ends on a botch with a flaw, and undo takes back the flaw, the time and the empty run",
  { tags: ["v13"] },
  async () => {
    const uuid = await makeBuild(gm, smith);
    const sheet = await openSheet(player, uuid);
    await pressWork(sheet, uuid, showing(1));
    const before = await stateOf(player, uuid);
    await pressWork(sheet, uuid, [...BOTCH, 8]);
    await reaches(player, uuid, { status: "flawed", features: ["Keening"], days: 14 });
    const gmSheet = await openSheet(gm, uuid, "use");
    await type(gmSheet, "flawNote", "It <b>weeps</b> rust.");
    await showTab(sheet, "use");
    await sees(sheet, "It <b>weeps</b> rust.");

    await showTab(gmSheet, "history");
    await button(gmSheet, "undoWork").click();
    await sees(dialogOf(gm), "This roll ended the construction.");
    await confirm(gm);
    await reaches(player, uuid, before);
    await sees(player.locator(".chat-log .cc-work").last(), "Undone by the GM");
    await pressWork(sheet, uuid, showing(1));
    await reaches(player, uuid, { status: "construction", emptyRolls: 2, features: [], days: 14 });
  },
);

it("fails after three empty rolls, keeps the design, and loses the components", async () => {
  const uuid = await makeBuild(gm, smith, { power: 2, usefulness: 2 });
  const sheet = await openSheet(player, uuid);
  for (const successes of [8, 3, 2, 0]) await pressWork(sheet, uuid, showing(successes));
  await reaches(player, uuid, { status: "failed" });
  expect(await call(player, "work", uuid)).toMatch(/stalled/);
  await button(sheet, "startAgain").click();
  await sees(dialogOf(player), "clears the components");
  await confirm(player);
  await reaches(player, uuid, { status: "construction", progress: 0, days: 56 });
  expect(await call(player, "work", uuid)).toMatch(/it needs 1 and has 0/);
  await showTab(sheet, "tools");
  await type(sheet, "system.components", 1);
  await pressWork(sheet, uuid, showing(5));
  await reaches(player, uuid, { progress: 2 });
});

it("works through downtime with one summary, and lets the GM adjust it and advance the clock", async () => {
  const uuid = await makeBuild(gm, smith, { power: 2, usefulness: 2 });
  const sheet = await openSheet(player, uuid);
  await loadD10(
    gm,
    [5, 6, 20, 20, 20].flatMap((successes) => showing(successes)),
  );
  await button(sheet, "workWeeks").click();
  await dialogOf(player).locator("[name=weeks]").fill("1");
  await dialogOf(player).locator("[type=submit]").click();
  await expect.poll(() => notices(player)).toContain("That is not long enough: one roll takes 2 weeks.");
  await dialogOf(player).locator("[name=weeks]").fill("5");
  await confirm(player);
  await reaches(player, uuid, { rolls: 2, progress: 5, days: 28 });
  expect(await workCards(player)).toBe(1);

  const gmSheet = await openSheet(gm, uuid, "history");
  await button(gmSheet, "adjustWork").click();
  await dialogOf(gm).locator("[name=gain]").fill("-2");
  await dialogOf(gm).locator("[name=note]").fill("A flood");
  await confirm(gm);
  await showTab(sheet, "history");
  await sees(sheet.locator(".cc-history"), "A flood");

  await button(sheet, "workUntilDone").click();
  await confirm(player);
  await reaches(player, uuid, { status: "finished", rolls: 5, days: 56 });
  expect(await workCards(player)).toBe(2);
  const start = await gm.evaluate(() => game.time.worldTime);
  await button(gmSheet, "advanceClock").click();
  await expect.poll(() => player.evaluate(() => game.time.worldTime)).toBe(start + 56 * 86_400);
  expect(await button(gmSheet, "advanceClock").count()).toBe(0);

  await gm.evaluate(() =>
    ChatMessage.deleteDocuments(game.messages.filter(({ visible }) => visible).map(({ id }) => id)),
  );
  expect(await sheet.locator(".cc-history tbody tr").count()).toBe(5);
  expect(await sheet.locator(".tab.active .cc-chart").count()).toBe(1);
});

it("stops a stretch of work after 200 rolls", async () => {
  const uuid = await makeArtifact(gm, smith, { approval: "granted" });
  await loadD10(gm, []);
  expect(await call(player, "downtime", uuid)).toBeNull();
  expect(await stateOf(player, uuid)).toMatchObject({ status: "design", rolls: 200, days: 1400 });
  expect(await workCards(player)).toBe(1);
});
