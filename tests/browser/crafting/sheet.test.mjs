import { beforeAll, beforeEach, expect, it } from "vitest";
import { drop, loadD10, notices, useSharedTable } from "../../support/index.mjs";
import { expectAccessible } from "../../support/themes.mjs";
import {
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
  type,
} from "../helpers/crafting.mjs";

const table = useSharedTable("Player 1");
let gm, player, smith;

beforeAll(async () => {
  [gm, player] = await table.seat();
});

beforeEach(async () => {
  smith = await makeSmith(gm);
});

const stored = (page, uuid) => on(page, uuid, (item) => item.toObject().system);
const packed = (pack, name) =>
  gm.evaluate(
    async ([id, wanted]) =>
      (await game.packs.get(`clan-crowe.${id}`).getDocuments()).find((item) => item.name === wanted).uuid,
    [pack, name],
  );
const fromPack = async (name) =>
  makeItem(
    gm,
    smith,
    await gm.evaluate(async (uuid) => (await foundry.utils.fromUuid(uuid)).toObject(), await packed("artifacts", name)),
  );

async function pick(sheet, kind, name) {
  await sheet.locator(`[data-action=addFeature][data-type=${kind}]`).click();
  await dialogOf(sheet.page()).getByLabel(name).check();
  await confirm(sheet.page());
}

it("rates an idea as benefits and drawbacks are picked, dropped and edited", { tags: ["v13"] }, async () => {
  const uuid = await makeArtifact(player, smith, { power: 3, usefulness: 2 });
  const sheet = await openSheet(player, uuid);
  const sum = sheet.locator("[data-sum=rating]");
  await pick(sheet, "benefit", "Reduced Cost");
  await sees(sum, "9 motes");
  await type(sheet, ".points", 2);
  await sees(sum, "benefits 2 − drawbacks 0 = 7");
  await sees(sum, "5 motes");
  const subtle = { type: "Item", uuid: await packed("features", "Subtle") };
  await drop(sum, subtle);
  await sees(sheet.locator("[data-rating]"), "5");
  await drop(sum, subtle);
  await expect.poll(() => notices(player)).toEqual(["It already has Subtle."]);

  const own = await gm.evaluate(
    async () => (await Item.create({ name: "Geas", type: "drawback", ownership: { default: 2 } })).uuid,
  );
  await type(await openSheet(gm, own), "system.points", 3);
  await expect.poll(() => on(player, own, ({ system }) => system.points)).toBe(3);
  await pick(sheet, "drawback", "Geas");
  await sees(sum, "benefits 4 − drawbacks 3 = 6");
  await sheet.getByLabel("Remove Subtle").click();
  await sees(dialogOf(player), "Delete Subtle?");
  await confirm(player);
  await reaches(player, uuid, { features: ["Reduced Cost", "Geas"] });
});

it("says what is wrong and how to mend it, keeps what was typed, and spends no time", async () => {
  const uuid = await makeArtifact(gm, smith, { power: 3, usefulness: 5 });
  const sheet = await openSheet(gm, uuid);
  await pick(sheet, "benefit", "Multiple Effects");
  await sheet.getByLabel("Power of this effect").fill("3");
  await sheet.getByLabel("Power of this effect").blur();
  await sees(sheet.locator("footer"), "must be weaker than the artifact's Power of 3. Lower it");
  expect(await sheet.getByLabel("Power of this effect").inputValue()).toBe("3");
  await sheet.locator("[name='system.power']").fill("4");
  await sheet.locator("[name='system.power']").blur();
  await sees(sheet.locator("footer"), "Rating 6 is above 5");
  await button(sheet, "work").click({ force: true });
  await showTab(sheet, "tools");
  await type(sheet, "assistants.mortal", 5);
  await expect.poll(async () => (await stored(gm, uuid)).assistants.mortal).toBe(5);
  await type(sheet, "assistants.mighty", 1);
  await expect
    .poll(async () => (await notices(gm)).join())
    .toMatch(/Rating 6 is above 5.*At most 5 assistants can help, not 6/);
  expect((await stored(gm, uuid)).assistants.mighty).toBe(0);
  expect(await stateOf(gm, uuid)).toMatchObject({ days: 0, rolls: 0 });

  const loose = await gm.evaluate(
    async () => (await Item.create({ name: "Loose", type: "artifact", system: { power: 5, usefulness: 5 } })).uuid,
  );
  expect(await call(gm, "work", loose)).toMatch(/no crafter/);
  const novice = await makeSmith(gm, { name: "Novice", level: -2 });
  await on(gm, novice, (actor) => actor.update({ "system.attributes.intelligence": 0 }));
  await button(await openSheet(gm, loose, "design"), "chooseCrafter")
    .last()
    .click();
  await dialogOf(gm).locator("select").selectOption(novice);
  await confirm(gm);
  expect(await call(gm, "work", loose)).toMatch(/2 dice cannot get past difficulty 7/);
  expect(await call(player, "work", loose)).toMatch(/do not own/);
  expect(await call(gm, "work", smith)).toBe("That is not an artifact.");
});

it("changes one benefit and leaves the other rows and the history alone", { tags: ["v13"] }, async () => {
  const features = {
    first: { kind: "reducedCost", name: "Reduced Cost", points: 1, order: 1 },
    second: { kind: "maintenance", name: "Maintenance", points: 2, detail: "Oil it.", intervalDays: 9, order: 2 },
  };
  const uuid = await makeBuild(gm, smith, { features });
  await loadD10(gm, showing(5));
  await call(gm, "work", uuid);
  const before = await stored(gm, uuid);
  await type(await openSheet(gm, uuid, "rating"), "features.first.points", 2);
  before.features.first.points = 2;
  await expect.poll(() => stored(player, uuid)).toEqual(before);
});

it("shows the pool, the difficulty and the exact forecast, with what would help", async () => {
  const uuid = await makeBuild(gm, smith, { power: 2, usefulness: 2 });
  const modifiers = { dice: { target: "craftingDice", value: 2 }, free: { target: "specialtySuccesses", use: "off" } };
  await makeItem(gm, smith, { name: "Smith's Gift", type: "ability", system: { modifiers } });
  const sheet = await openSheet(player, uuid, "tools");
  await sheet.getByLabel("Field tools").check();
  await sees(sheet.locator(".tab.active [data-sum=difficulty]"), "Workshop +3");
  await showTab(sheet, "construction");
  await sees(sheet, "The odds are poor");
  const chances = await player.evaluate(() =>
    [
      [12, 6],
      [12, 5],
      [12, 5],
      [13, 6],
    ].map(([dice, difficulty]) => {
      const { complete } = game.system.api.rules.forecastConstruction({ dice, difficulty, freeSuccesses: 0, goal: 25 });
      return `${Math.round(complete * 100)}%`;
    }),
  );
  expect(await sheet.locator("[data-forecast=construction] td b").allInnerTexts()).toEqual(chances);

  await showTab(sheet, "tools");
  const pool = sheet.locator(".tab.active [data-sum=pool]");
  await type(sheet, "assistants.greater", 2);
  await sees(pool, "14 dice");
  await sheet.getByLabel("Specialty dice in Crafts").fill("3");
  await player.keyboard.press("Tab");
  await sees(pool, "17 dice");
  await sheet.getByLabel("Smith's Gift").check();
  await sees(pool, "Free successes +3");
  await button(await openSheet(gm, uuid, "tools"), "addExceptional").click();
  await sees(sheet.locator(".tab.active [data-sum=difficulty]"), "Components −1");
  await loadD10(gm, showing(6, 14));
  await call(player, "work", uuid);
  await reaches(player, uuid, { progress: 6 + 3 - 5 });
});

it("lets the GM approve from the overview, after which only the GM can change the artifact", async () => {
  const uuid = await makeArtifact(player, smith);
  const sheet = await openSheet(player, uuid);
  await button(await openSheet(gm, smith, "projects"), "allProjects").click();
  const overview = gm.locator("#clan-crowe-projects");
  await button(sheet, "askApproval").click();
  await button(overview, "declineProject").click();
  await sees(player.locator(".chat-log .cc-ask[data-topic=approval]").last(), "Not approved");
  await button(sheet, "askApproval").click();
  await button(sheet, "withdrawProject").waitFor();
  await button(overview, "approveProject").click();
  await button(sheet, "work").waitFor();
  expect(await sheet.locator("[name='system.power']").isDisabled()).toBe(true);

  const before = await stored(player, uuid);
  const edits = [
    { power: 5 },
    { modifiers: { cheat: { value: 4 } } },
    { readyMade: true },
    { approval: "draft" },
    { log: { cheat: { gain: 9 } } },
  ];
  for (const system of edits)
    await on(player, uuid, (item, changes) => item.update({ system: changes }).then(() => {}), system);
  expect(await stored(player, uuid)).toEqual(before);
  expect(await notices(player, "warning")).toHaveLength(edits.length);
  for (const name of ["approve", "undoWork"]) expect(await call(player, name, uuid)).toBe("Only the GM can do that.");
  expect(await gm.evaluate(() => game.settings.menus.get("clan-crowe.projects").restricted)).toBe(true);
});

it("works and deletes a project from the Projects tab, with approval turned off", async () => {
  await gm.evaluate(() => game.settings.set("clan-crowe", "projectsNeedApproval", false));
  const uuid = await makeArtifact(gm, smith);
  const sheet = await openSheet(player, smith, "projects");
  await button(sheet, "work").click();
  await sees(sheet, "Time spent: 1 week");
  await button(sheet, "deleteItem").click();
  await confirm(player);
  await expect.poll(() => gm.evaluate((id) => !foundry.utils.fromUuidSync(id), uuid)).toBe(true);
});

it("commits motes, Willpower and Health, within the bearer's means", { tags: ["v13"] }, async () => {
  const bearer = () =>
    on(player, smith, ({ system }) => ({
      ...system.committed,
      passion: system.passionPoints.value,
      scratches: system.health.track.boxes.scratch,
    }));
  const attune = async (name) => {
    const sheet = await openSheet(player, await fromPack(name), "use");
    await button(sheet, "toggleAttuned").click({ force: true });
    return sheet;
  };
  await sees(await attune("The Torc of the Long Night"), "mortals included");
  await attune("Crow's Beak");
  await expect.poll(bearer).toEqual({ motes: 15, willpower: 1, health: 1, passion: 6, scratches: 2 });

  await on(gm, smith, (actor) => actor.update({ "system.moteLimit": 16 }));
  const shield = await attune("The Shield of Nine Waves");
  await expect.poll(async () => (await notices(player)).join()).toContain("limit of 16");
  await type(shield, "hearthstone.rating", 2);
  await sees(shield, "It costs 1 mote.");
  await button(shield, "toggleAttuned").click();
  await expect.poll(bearer).toMatchObject({ motes: 16 });
  await on(gm, smith, (actor) => actor.update({ "system.mortal": true }));
  await sees(shield, "A mortal cannot use");
});

it("turns an artifact off for an unmet Requirement or overdue Maintenance, and says why", async () => {
  const features = {
    night: { kind: "requirement", name: "Requirements", detail: "Only at night." },
    will: { kind: "requirement", name: "Requirements", trait: "Will", threshold: 1 },
    oil: { kind: "maintenance", name: "Maintenance", detail: "Oil it.", intervalDays: 7 },
  };
  const uuid = await makeArtifact(gm, smith, {
    costKind: "activation",
    features,
    modifiers: { keen: { target: "attack", value: 1 } },
  });
  await button(await openSheet(gm, uuid), "toggleReadyMade").click();
  const sheet = await openSheet(player, uuid, "use");
  const isOn = (state) => expect.poll(() => on(player, smith, ({ system }) => system.modifiers.length > 0)).toBe(state);
  await sees(sheet, "It requires Will at Good or better, and its bearer's is Fair.");
  await isOn(false);
  await on(gm, smith, (actor) => actor.update({ "system.attributes.will": 1 }));
  await sees(sheet, "It is working.");
  await isOn(true);
  await gm.evaluate(() => game.time.advance(8 * 86_400));
  await sees(sheet, "Its Maintenance is overdue: Oil it.");
  await isOn(false);
  await button(sheet, "tend").click();
  await isOn(true);
  await button(sheet, "toggleMet").click();
  await sees(sheet, "Its Requirement is not met: Only at night.");
  await isOn(false);
});

it("ships eight features, and finished artifacts of every rating that use them all", async () => {
  const found = await gm.evaluate(async () => {
    const [features, artifacts] = await Promise.all(
      ["features", "artifacts"].map((id) => game.packs.get(`clan-crowe.${id}`).getDocuments()),
    );
    const distinct = (values) => [...new Set(values)].sort();
    return {
      kinds: distinct(features.map(({ system }) => system.kind)),
      used: distinct(artifacts.flatMap(({ system }) => Object.values(system.features).map(({ kind }) => kind))),
      ratings: distinct(artifacts.map(({ system }) => system.rating)),
      statuses: distinct(artifacts.map(({ system }) => system.status)),
    };
  });
  expect(found.kinds).toHaveLength(8);
  expect(found).toEqual({ kinds: found.kinds, used: found.kinds, ratings: [1, 2, 3, 4, 5], statuses: ["finished"] });
});

it("shows someone with limited permission only the description", async () => {
  const uuid = await gm.evaluate(async () => {
    const system = { power: 4, description: "<p>A dull torc.</p>" };
    return (await Item.create({ name: "Torc", type: "artifact", ownership: { default: 1 }, system })).uuid;
  });
  const text = await (await openSheet(player, uuid)).textContent();
  expect(text).toContain("A dull torc.");
  expect(text).not.toMatch(/Power|Rating/);
});

it("passes axe in both themes on every tab, on a benefit's sheet and on the cards of work", async () => {
  const building = await makeBuild(gm, smith, { power: 2, usefulness: 2, form: "weapon" });
  await loadD10(
    gm,
    [9, 5, 20].flatMap((successes) => showing(successes)),
  );
  await call(gm, "work", building);
  await expectAccessible(gm.locator(".chat-log .cc-work").last(), "work-card");
  await call(gm, "downtime", building, { weeks: 4 });
  await sees(gm.locator(".chat-log .cc-work").last(), "2 rolls");
  await expectAccessible(gm.locator(".chat-log .cc-work").last(), "downtime-card");
  await call(gm, "undoWork", building);
  const tabs = [
    ["project", building, ["rating", "design", "tools", "construction", "history"]],
    ["finished", await fromPack("Crow's Beak"), ["rating", "use", "history"]],
  ];
  for (const [name, uuid, shown] of tabs) {
    for (const tab of shown) await expectAccessible(await openSheet(gm, uuid, tab), `${name}-${tab}`);
    // With two windows open, axe-core would count the table's own frames as two banners.
    await on(gm, uuid, ({ sheet }) => sheet.close({ animate: false }).then(() => {}));
  }
  const benefit = await makeItem(gm, smith, {
    name: "Second Sight",
    type: "benefit",
    system: { kind: "multipleEffects" },
  });
  await expectAccessible(await openSheet(gm, benefit), "benefit");
});

it.each([
  [7, "Gobnait is Incapacitated or worse, and cannot work."],
  ["dead", "Gobnait is dead."],
])("neither designs nor builds with a crafter who is out (%s)", async (harm, reason) => {
  const projects = [await makeBuild(gm, smith), await makeArtifact(gm, smith, { approval: "granted" })];
  const sheet = await openSheet(player, projects[0]);
  if (harm === "dead") await on(gm, smith, async (actor) => void (await actor.toggleStatusEffect("dead")));
  else await call(gm, "wound", smith, harm);
  await sees(sheet.locator("footer"), reason);
  for (const uuid of projects) {
    expect(await call(player, "work", uuid)).toBe(reason);
    expect(await call(gm, "downtime", uuid, { weeks: 4 })).toBe(reason);
    expect(await stateOf(gm, uuid)).toMatchObject({ rolls: 0, days: 0 });
  }
});
