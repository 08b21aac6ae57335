// Training, the proposal for the whole band, and what a stretch must not do unannounced.
import { beforeAll, beforeEach, expect, test } from "vitest";
import { useSharedTable } from "../../support/index.mjs";
import { expectAccessible } from "../../support/themes.mjs";
import * as c from "../helpers/crafting.mjs";
import { activity, rowOf, stretchCard, windowOf } from "../helpers/downtime.mjs";

const table = useSharedTable("Player 1");
let gm, player, smith, others, band;

beforeAll(async () => {
  [gm, player] = await table.seat();
});

beforeEach(async () => {
  smith = await c.makeSmith(gm);
  others = [];
  for (const name of ["Niamh", "Bran", "Fintan"]) others.push(await c.makeSmith(gm, { name, owner: "Player 2" }));
  band = await gm.evaluate(
    async (uuids) => (await game.system.api.formBand({ members: uuids.map((uuid) => fromUuidSync(uuid)) })).uuid,
    [smith, ...others],
  );
  await c.arrived(player, band);
});

const grant = (weeks) => c.call(gm, "grantDowntime", band, { weeks });
const pass = (weeks) => c.call(gm, "passTime", band, { weeks });
const plans = () =>
  c.on(gm, band, ({ system }) => system.members.map((uuid) => fromUuidSync(uuid)?.system.plan.activity));
const addHarp = () => c.makeItem(gm, smith, { name: "Harp", type: "skill", system: { level: 0 } });

/** The Harp's level, its own points and days, and the points that are free. */
const harpState = () =>
  c.on(gm, smith, ({ system, items }) => {
    const { id, system: harp } = items.find(({ name }) => name.includes("Harp"));
    return [harp.level, system.trainedIn(id), system.trainingDays[id] ?? 0, system.unspentExperience];
  });

test("training earns points that only its skill can spend, keeps the odd days, and is undone with the raise", async () => {
  const harp = await addHarp();
  await grant(6);
  await activity(player, "Gobnait", "train").click();
  await c.sees(
    rowOf(player, "Gobnait"),
    "Earns 1 experience for Harp. Kept toward the next point: 2 weeks. Good costs 2",
  );
  await expect.poll(plans).toContain("train");
  await windowOf(gm).locator("[data-action=passTime]").click();
  await c.sees(stretchCard(player), "Earns 1 experience for Harp.");
  await c.on(gm, harp, async (item) => void (await item.update({ name: "High Harp" })));
  await pass(2);
  expect(await harpState()).toEqual([0, 2, 0, 0]);

  const sheet = await c.openSheet(player, smith, "record");
  await c.sees(sheet, "2 for High Harp only");
  await sheet.getByRole("button", { name: "Spend experience" }).click();
  await c.dialogOf(player).getByLabel("Will").check();
  await c.sees(c.dialogOf(player), "and you have 0");
  await c.dialogOf(player).getByLabel("High Harp").check();
  await c.sees(c.dialogOf(player), "Training pays 2");
  await c.confirm(player);
  await expect.poll(harpState).toEqual([1, 0, 0, 0]);

  await gm.evaluate(() => game.system.api.undoTime(game.messages.contents.findLast(({ type }) => type === "downtime")));
  expect(await harpState()).toEqual([0, 1, 14, 0]);
});

test("refuses to train what cannot be trained, and lets a plan lapse once its skill is Great", async () => {
  const train = (trait) => c.call(gm, "planDowntime", smith, { activity: "train", trait });
  expect(await train()).toBe("Gobnait has no skill below Great to train.");
  expect(await train("Axe")).toMatch(/is Superb at Axe already/);
  expect(await train("Juggling")).toMatch(/has no skill called Juggling/);
  expect(await train("Will")).toMatch(/Will is not a skill/);
  expect((await plans())[0]).toBe("none");

  const harp = await addHarp();
  expect(await train("harp")).toBeNull();
  await c.call(gm, "wound", smith, 7);
  expect(await pass(4)).toMatch(/Incapacitated or worse/);
  await c.on(gm, harp, async (item) => void (await item.update({ "system.level": 2 })));
  // One plan only describes its training, and one names no skill.
  const stored = [{ activity: "other", note: "Trains with the spear" }, { activity: "train" }];
  for (const [index, plan] of stored.entries())
    await c.on(gm, others[index], async (actor, given) => void (await actor.update({ "system.plan": given })), plan);
  expect(await pass(4)).toBeNull();
  await expect.poll(() => stretchCard(gm).innerText()).toMatch(/Gobnait rested.*Trains with the spear.*Bran rested/s);
  expect(await harpState()).toEqual([2, 0, 0, 0]);
});

test("proposes a winter with its reasons, applies it in a click, and refuses one that has gone stale", async () => {
  const spear = await c.makeBuild(gm, smith, { power: 3, usefulness: 3 });
  await c.call(gm, "wound", others[2], 3);
  await grant(12);
  const propose = async (page) => {
    await c.button(windowOf(page), "propose").click();
    return c.dialogOf(page);
  };
  const dialog = await propose(gm);
  await c.sees(dialog, "The helpers add 1 die to Raven's Bite, raising its chance from");
  await c.sees(dialog, "Hurt, and only rest heals that.");
  await expectAccessible(dialog, "band-proposal");
  await c.call(gm, "wound", others[1], 7);
  await dialog.locator("[type=submit]").click();
  await gm.locator("#notifications").getByText("Bran is Incapacitated or worse").waitFor();
  expect(await plans()).toEqual(["none", "none", "none", "none"]);
  await gm.keyboard.press("Escape");

  await c.on(gm, spear, async (item) => void (await item.update({ "system.components": 1 })));
  await c.sees(rowOf(player, "Bran"), "Incapacitated");
  await expect.poll(() => c.on(player, spear, ({ system }) => system.components)).toBe(1);
  await c.sees(await propose(player), "Raven's Bite lacks 1 component.");
  await c.confirm(player);
  await expect.poll(plans).toEqual(["seek", "none", "none", "none"]);
  await propose(gm);
  await c.confirm(gm);
  expect(await plans()).toEqual(["seek", "seek", "rest", "rest"]);
});

test("a copy that would take its original apart says so in its row, and Pass asks first", async () => {
  const original = await c.makeArtifact(gm, smith, { readyMade: true }, "Old Coat");
  const design = { route: "copy", source: original, takeApart: true };
  await c.makeArtifact(gm, smith, { approval: "granted", design });
  await grant(1);
  await activity(player, "Gobnait", "craft").click();
  for (const page of [player, gm]) await c.sees(rowOf(page, "Gobnait"), "takes Old Coat apart, and destroys it.");
  await windowOf(gm).locator("[data-action=passTime]").click();
  await c.sees(c.dialogOf(gm), "takes Old Coat apart, and destroys it. Pass the time all the same?");
  await c.reaches(gm, original, { status: "finished" });
  await c.dialogOf(gm).getByRole("button", { name: "Pass 1 week" }).click();
  await c.reaches(gm, original, { status: "destroyed" });
});
