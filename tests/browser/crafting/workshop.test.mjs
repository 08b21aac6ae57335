// What follows a design from hand to hand, and what the workshop asks before it destroys.
import { beforeAll, beforeEach, expect, test } from "vitest";
import { drop, loadD10, useSharedTable } from "../../support/index.mjs";
import { expectAccessible } from "../../support/themes.mjs";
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
  reaches,
  sees,
  showing,
  showTab,
  stateOf,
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
const DESIGN = [6, 6, 6].flatMap((successes) => showing(successes));
const held = (actor, type) => on(gm, actor, ({ itemTypes }, kind) => itemTypes[kind].map(({ uuid }) => uuid), type);
const update = (page, uuid, changes) => on(page, uuid, (item, data) => item.update(data).then(() => {}), changes);
const give = (page, uuid, to) => on(page, uuid, (item, actor) => game.system.api.give(item, fromUuidSync(actor)), to);
const startFrom = (page, uuid) =>
  on(page, uuid, async (item) => (await game.system.api.startProject(item.actor, item)).uuid);
const carried = (uuid) =>
  on(gm, uuid, ({ name, system, actor }) => [
    name,
    system.description,
    actor.items.getName("Crafts").system.specialty ?? 0,
  ]);
const lastCard = (page, kind) => page.locator(`.chat-log .cc-${kind}`).last();

/** A project whose design is done, with these secret dice. Gives its uuid and that of its plans. */
async function designed(system = {}, faces = DESIGN) {
  const uuid = await makeArtifact(gm, smith, { approval: "granted", workshop: "shogunate", ...system }, "Horn");
  await loadD10(gm, faces);
  await call(gm, "downtime", uuid);
  return [uuid, (await held(smith, "plans")).at(-1)];
}

async function pressForProject(sheet, action) {
  const before = await held(smith, "artifact");
  await button(sheet, action).click();
  await expect.poll(async () => (await held(smith, "artifact")).length).toBe(before.length + 1);
  await player.evaluate(() => game.time.sync().then(() => globalThis.harness.reset()));
  return (await held(smith, "artifact")).find((uuid) => !before.includes(uuid));
}

test("plans, a copy and Make another carry the name, the description and the crafter's own specialty", async () => {
  const description = "<p>It wakes the dead.</p>";
  const [horn, plans] = await designed(
    { description, specialty: 2 },
    [6, 6, 6].flatMap((n, i) => showing(n, i < 2 ? 10 : 12)),
  );
  await loadD10(gm, showing(20, 12));
  await call(gm, "work", horn);
  const expected = ["Horn", description, 2];
  expect(await carried(await pressForProject(await openSheet(player, plans), "startFrom"))).toEqual(expected);
  expect(await carried(await pressForProject(await openSheet(player, horn, "use"), "startFrom"))).toEqual(expected);
  const blank = await makeArtifact(player, smith, { design: { route: "plans" } });
  await button(await openSheet(player, blank, "design"), "chooseSource").click();
  await expect.poll(() => carried(blank)).toEqual(expected);
  await on(gm, smith, (actor) =>
    actor
      .deleteEmbeddedDocuments(
        "Item",
        actor.itemTypes.artifact.map(({ id }) => id),
      )
      .then(() => {}),
  );

  const other = await makeSmith(gm, { name: "Fintan" });
  await give(gm, plans, other);
  expect(await carried(await startFrom(gm, (await held(other, "plans"))[0]))).toEqual(["Horn", description, 0]);
  const tab = await openSheet(player, smith, "projects");
  expect(await carried(await pressForProject(tab, "makeAnother"))).toEqual(expected);
});

test("a drawback revealed on plans shows on the approved project that follows them, and work goes on", async () => {
  const [, plans] = await designed({}, [...BOTCH, ...DESIGN, KEENING]);
  const project = await startFrom(player, plans);
  await call(gm, "approve", project);
  const sheet = await openSheet(gm, plans);
  await expectAccessible(sheet, "plans");
  await button(sheet, "revealFlaw").click();
  await reaches(player, project, { features: ["Keening"] });
  expect(await call(player, "work", project)).toBeNull();
});

test("the GM discards a hidden drawback, after being asked, from the project and its plans", async () => {
  const [horn, plans] = await designed({}, [...BOTCH, ...DESIGN, KEENING]);
  const sheets = [await openSheet(gm, plans), await openSheet(gm, horn, "rating")];
  await button(sheets[1], "discardFlaw").click();
  await sees(dialogOf(gm), "Discard Keening?");
  await confirm(gm);
  for (const sheet of sheets) await sheet.locator(".cc-secret").waitFor({ state: "detached" });
  expect(await call(gm, "revealFlaw", plans)).toBe("It has no hidden drawback.");
});

test("a gift is announced, old cards follow it, and undo takes back plans that were given away", async () => {
  const [horn, plans] = await designed();
  const other = await makeSmith(gm, { name: "Fintan" });
  await give(player, plans, other);
  await sees(lastCard(player, "news"), "Gobnait gave Plans for Horn to Fintan.");
  await expectAccessible(lastCard(player, "news"), "gift-card");
  await button(await openSheet(gm, horn, "history"), "undoWork").click();
  await sees(dialogOf(gm), "deletes Plans for Horn");
  await confirm(gm);
  expect(await held(other, "plans")).toEqual([]);
  await loadD10(gm, showing(6));
  await call(gm, "work", horn);
  expect(await held(smith, "plans")).toHaveLength(1);

  await give(player, horn, other);
  await button(lastCard(player, "work"), "openProject").click();
  await player.locator(`.cc-craft footer[data-uuid="${(await held(other, "artifact"))[0]}"]`).waitFor();
});

test("a gift between the GM's own characters is whispered, and an NPC gives under its token's name", async () => {
  const [thief, fence] = await gm.evaluate(async () => {
    const actors = await Actor.createDocuments(
      ["Thief", "Fence"].map((name) => ({ name, type: "npc", prototypeToken: { name: "A pedlar" } })),
    );
    return actors.map(({ uuid }) => uuid);
  });
  await give(gm, await makeArtifact(gm, thief, { readyMade: true }), fence);
  await give(gm, (await held(fence, "artifact"))[0], smith);
  await sees(lastCard(player, "news"), "A pedlar gave Raven's Bite to Gobnait.");
  expect(await player.locator(".chat-log .cc-news").count()).toBe(1);
});

test("taking an original apart asks first, is announced, and stops another copy's study", async () => {
  const original = await makeArtifact(gm, smith, { readyMade: true }, "Old Horn");
  const [patient, hasty] = [await startFrom(gm, original), await startFrom(gm, original)];
  await update(gm, hasty, { name: "New Horn", "system.design.takeApart": true, "system.approval": "granted" });
  await loadD10(gm, showing(4));
  await call(gm, "work", patient);
  await loadD10(gm, [...showing(2), ...showing(2)]);
  await button(await openSheet(player, hasty), "work").click();
  await sees(dialogOf(player), "takes Old Horn apart");
  await confirm(player);
  await sees(lastCard(player, "news"), "Gobnait took Old Horn apart, to design New Horn.");
  expect(await call(player, "work", patient)).toContain("The original is destroyed or gone");
  expect(await call(player, "work", hasty)).toBeNull();

  for (let rolls = 0; rolls < 2; rolls++) await call(gm, "undoWork", hasty);
  await sees(lastCard(player, "news"), "whole again");
  await expectAccessible(lastCard(player, "news"), "destroyed-card");
  expect(await call(player, "work", patient)).toBeNull();
});

test("the GM can give a copy whose original is gone another one, or after being asked another route", async () => {
  const [lost, spare] = [
    await makeArtifact(gm, smith, { readyMade: true }),
    await makeArtifact(gm, smith, { readyMade: true }, "Spare"),
  ];
  const copy = await startFrom(gm, lost);
  await loadD10(gm, showing(4));
  await call(gm, "work", copy);
  await on(gm, lost, (item) => item.delete().then(() => {}));
  const sheet = await openSheet(gm, copy, "design");
  await sees(sheet, "The original is destroyed or gone");
  await button(sheet, "chooseSource").click();
  await expect.poll(() => on(gm, copy, ({ system }) => system.design.source)).toBe(spare);
  expect(await call(gm, "work", copy)).toBeNull();
  await sheet.locator("[data-route=scratch]").click();
  await sees(dialogOf(gm), "Work has begun.");
  await confirm(gm);
  await reaches(gm, copy, { task: "lore" });
});

test("a copy leaves out the secret parts of a description that its maker may only observe", async () => {
  const original = await gm.evaluate(async () => {
    const description = '<p>A horn.</p><section class="secret"><p>It is cursed.</p></section>';
    const system = { readyMade: true, description };
    return (await Item.create({ name: "Horn", type: "artifact", ownership: { default: 2 }, system })).uuid;
  });
  const copy = await on(
    player,
    original,
    async (item, actor) => (await game.system.api.startProject(fromUuidSync(actor), item)).uuid,
    smith,
  );
  expect(await carried(copy)).toEqual(["Horn", "<p>A horn.</p>", 0]);
});

test("a project whose lowered rating puts it past its goal is finished with no roll and no time", async () => {
  const uuid = await makeBuild(gm, smith, { power: 2, usefulness: 2 });
  await loadD10(gm, showing(18));
  await call(player, "work", uuid);
  await update(gm, uuid, { system: { power: 1, usefulness: 1 } });
  const footer = (await openSheet(player, uuid)).locator("footer");
  await sees(footer, "It has all the successes that it needs.");
  await loadD10(gm, BOTCH);
  await footer.getByRole("button", { name: "Finish" }).click();
  await reaches(player, uuid, { status: "finished", progress: 15, days: 14 });
  await sees(lastCard(player, "work"), "The artifact is finished!");
});

test("an actor dropped on the assistants joins them, and elsewhere replaces the crafter only if confirmed", async () => {
  const uuid = await makeArtifact(player, smith);
  const other = await makeSmith(gm, { name: "Fintan" });
  await on(player, other, () => {});
  const sheet = await openSheet(player, uuid, "tools");
  const team = () => on(player, uuid, ({ system }) => [system.maker.name, system.team.celestial]);
  await drop(sheet.locator("[data-tier=mortal]"), { type: "Actor", uuid: other });
  await expect.poll(team).toEqual(["Gobnait", 1]);
  await showTab(sheet, "design");
  await drop(sheet.locator(".cc-routes"), { type: "Actor", uuid: other });
  await sees(dialogOf(player), "Make Fintan the crafter in place of Gobnait?");
  expect(await team()).toEqual(["Gobnait", 1]);
  await confirm(player);
  // A crafter does not count among their own assistants.
  expect(await team()).toEqual(["Fintan", 0]);
});

test("removing a component and replacing an idea both ask first", { tags: ["v13"] }, async () => {
  const plans = await makeItem(gm, smith, { name: "Plans", type: "plans" });
  const uuid = await makeArtifact(gm, smith, { power: 3, exceptional: { egg: { name: "Roc's egg" } } });
  const sheet = await openSheet(gm, uuid, "tools");
  const stored = () => on(gm, uuid, ({ system }) => [system.power, Object.keys(system.exceptional).length]);
  await button(sheet, "removeExceptional").click();
  await sees(dialogOf(gm), "Delete Roc's egg?");
  expect(await stored()).toEqual([3, 1]);
  await confirm(gm);
  await drop(sheet.locator(".tab.active"), { type: "Item", uuid: plans });
  await sees(dialogOf(gm), "replaces what you wrote");
  expect(await stored()).toEqual([3, 0]);
  await confirm(gm);
  expect(await stored()).toEqual([1, 0]);
});

test("the time spent making an artifact does not count toward its Maintenance, even if it was tended", async () => {
  const features = { oil: { kind: "maintenance", name: "Maintenance", intervalDays: 3 } };
  const uuid = await makeBuild(gm, smith, { costKind: "activation", features });
  await loadD10(gm, showing(20));
  await call(gm, "work", uuid);
  await call(gm, "maintain", uuid);
  const sheet = await openSheet(gm, uuid, "history");
  await button(sheet, "advanceClock").click();
  await expect.poll(() => gm.evaluate(() => game.time.worldTime)).toBeGreaterThan(0);
  await showTab(sheet, "use");
  await sees(sheet, "Due in 3 days");
});

test("open windows follow the clock, the calendar and a deleted crafter", async () => {
  const features = { oil: { kind: "maintenance", name: "Maintenance", detail: "Oil it.", intervalDays: 3 } };
  const made = await makeBuild(gm, smith, { costKind: "activation", features });
  await loadD10(gm, showing(20));
  await call(gm, "work", made);
  const crafter = await makeSmith(gm, { name: "Fintan" });
  const sheet = await openSheet(player, await makeArtifact(gm, smith, { crafter }, "Torc"));
  const tab = await openSheet(gm, smith, "projects");
  await button(tab, "allProjects").click();
  const overview = gm.locator("#clan-crowe-projects");
  await sees(overview, "Fintan");
  await gm.evaluate(() => game.time.advance(4 * 86_400));
  for (const window of [overview, tab]) await sees(window, "Its Maintenance is overdue");
  await gm.evaluate(() => game.settings.set("clan-crowe", "weekDays", 5).then(() => {}));
  await sees(overview, "1 week, 2 days");
  await on(gm, crafter, (actor) => actor.delete().then(() => {}));
  for (const window of [overview, tab, sheet]) await sees(window, "There is no crafter.");
});

test("the clock and the overview touch only the unlinked tokens that hold an artifact", async () => {
  const touched = await gm.evaluate(async () => {
    const features = { oil: { kind: "maintenance", intervalDays: 1 } };
    const system = { readyMade: true, costKind: "activation", features, modifiers: { keen: { target: "attack" } } };
    const raider = await Actor.create({ name: "Raider", type: "npc" });
    const knight = await Actor.create({
      name: "Knight",
      type: "npc",
      items: [{ name: "Blade", type: "artifact", system }],
    });
    const token = (name, { id }) => ({ name, actorId: id, actorLink: false });
    // The tokens of the scene in view are all read for their labels, so another is viewed.
    await (await Scene.create({ name: "Hall" })).view();
    const scene = await Scene.create({
      name: "Field",
      tokens: [token("Idle", raider), token("Busy", raider), token("Knight", knight)],
    });
    await scene.tokens
      .getName("Busy")
      .actor.createEmbeddedDocuments("Item", [{ name: "Bone flute", type: "artifact" }]);

    const idle = scene.tokens.getName("Idle");
    const { actor } = idle;
    let count = 0;
    // Foundry itself looks at every token when it draws the scene again.
    const get = () => ((count += Number(new Error().stack.includes("/systems/clan-crowe/"))), actor);
    Object.defineProperty(idle, "actor", { configurable: true, get });
    const modifiers = () => scene.tokens.getName("Knight").actor.system.modifiers.length;
    const before = modifiers();
    await game.time.advance(2 * 86_400);
    await globalThis.harness.quiet();
    const overview = await new (game.settings.menus.get("clan-crowe.projects").type)().render({ force: true });
    delete idle.actor;
    return { count, modifiers: [before, modifiers()], listed: overview.element.textContent.includes("Bone flute") };
  });
  expect(touched).toEqual({ count: 0, modifiers: [1, 0], listed: true });
  await expectAccessible(gm.locator("#clan-crowe-projects"), "overview");
});

test("a long history opens at its latest rows, and shows earlier ones on request", async () => {
  const roll = { kind: "roll", task: "construction", faces: showing(2), days: 7 };
  const log = Object.fromEntries(Array.from({ length: 126 }, (_, index) => [`r${index}`, { ...roll, order: index }]));
  const sheet = await openSheet(
    player,
    await makeArtifact(gm, smith, { design: { route: "madeBefore" }, log }),
    "history",
  );
  const rows = sheet.locator(".cc-history tbody th");
  expect([await rows.count(), await rows.first().innerText()]).toEqual([25, "126. Construction"]);
  await button(sheet, "showEarlier").click();
  await sees(button(sheet, "showEarlier"), "Show the 1 earlier row");
  await button(sheet, "showEarlier").click();
  await sees(rows.last(), "1. Construction");
  await expect.poll(() => rows.count()).toBe(126);
});

test("numbers at their bounds leave the sheet opening quickly", async () => {
  const big = 1e9;
  await makeItem(gm, smith, {
    name: "Boon",
    type: "ability",
    system: { modifiers: { a: { target: "craftingDice", value: big } } },
  });
  const row = (kind) => ({ kind, name: kind, points: big, intervalDays: big, threshold: big });
  const log = { a: { kind: "adjust", task: "construction", gain: big, days: big, order: 1e15 } };
  const systems = [
    {
      power: 5,
      usefulness: 5,
      components: big,
      exceptional: { a: { worth: big } },
      form: "weapon",
      modifier: big,
      quantity: big,
    },
    { features: { a: row("otherBenefit") }, assistants: { mighty: big } },
    { features: { a: row("increasedCost") }, design: { route: "madeBefore" }, log },
    { readyMade: true, features: { a: row("maintenance"), b: row("reducedCost") }, readyAt: 1e15 },
  ];
  for (const system of systems) {
    const took = await on(gm, await makeArtifact(gm, smith, system), async ({ sheet }) => {
      const start = performance.now();
      await sheet.render(true);
      return performance.now() - start;
    });
    expect(took, JSON.stringify(system)).toBeLessThan(2000);
  }
  await sees(gm.locator(".cc-craft").first(), "Construction");
  expect(await gm.locator(".cc-craft").first().textContent()).toContain("999 dice");
});

test("one die and one mote are not plural", async () => {
  const novice = await makeSmith(gm, { name: "Novice", level: -2 });
  await update(gm, novice, { "system.attributes.intelligence": -1, "system.moteLimit": 1 });
  const uuid = await makeArtifact(gm, novice);
  const text = await (await openSheet(gm, uuid)).textContent();
  expect(text).toContain("1 die cannot get past");
  expect(text).not.toMatch(/\b1 (dice|weeks|motes)/);
  await sees(await openSheet(gm, novice, "projects"), "The limit is 1 mote.");
  expect(await stateOf(gm, uuid)).toMatchObject({ rolls: 0 });
});

test("the ready smith's spear has no weeks from before play for the clock to count", async () => {
  const uuid = await gm.evaluate(async () => {
    const packed = (await game.packs.get("clan-crowe.chosen").getDocuments()).find(({ name }) =>
      name.includes("Gobnait"),
    );
    return (await Actor.create(packed.toObject(), { keepId: true })).items.get("giantBiter000000").uuid;
  });
  const sheet = await openSheet(gm, uuid, "history");
  expect(await button(sheet, "advanceClock").count()).toBe(0);
  await loadD10(gm, showing(6));
  await button(sheet, "work").click();
  await sees(button(sheet, "advanceClock"), "by 2 weeks");
});
