// Weeks that must not count: for the felled, for a second band, and for a copy whose original is taken apart.
import { beforeAll, expect, test } from "vitest";
import { useNodeTable } from "../support/node-table.mjs";

const table = useNodeTable({ isForOneTab: true });
let gm;

beforeAll(async () => {
  gm = await table.join();
  await gm.evaluate(() => {
    const levels = { Crafts: 3, Lore: 3, Occult: 3, Harp: 0 };
    const items = Object.entries(levels).map(([name, level]) => ({ name, type: "skill", system: { level } }));
    globalThis.hero = (name) =>
      Actor.create({ name, type: "chosen", items, system: { attributes: { intelligence: 3 } } });
    globalThis.artifactOn = (parent, name, system) => Item.create({ name, type: "artifact", system }, { parent });
    globalThis.trainedBy = ({ system, items: own }) => system.trainedIn(own.getName("Harp").id);
  });
});

test("whoever a condition fells in downtime does no work in it", async () => {
  const found = await gm.evaluate(async () => {
    const { api } = game.system;
    const members = [await globalThis.hero("Smith"), await globalThis.hero("Aed")];
    const band = await api.formBand({ members });
    const axe = await globalThis.artifactOn(members[0], "Axe", { approval: "granted", workshop: "firstAge" });
    await api.planDowntime(members[0], { activity: "craft" });
    await api.planDowntime(members[1], { activity: "train", trait: "Harp" });
    await Item.create({ name: "Plague", type: "condition", system: { span: "days", damage: 9, every: "day" } });
    for (const member of members) await api.applyCondition(member, "Plague");
    const { lines } = (await api.passTime(band, { weeks: 24, despiteHarm: true })).system;
    return [Object.values(lines).map(({ activity }) => activity), axe.system.log, globalThis.trainedBy(members[1])];
  });
  expect(found).toEqual([["rest", "rest"], {}, 0]);
});

test.each([
  ["only the younger band passes", [[1, 8]], 2],
  [
    "both pass the same weeks",
    [
      [0, 8],
      [1, 8],
    ],
    2,
  ],
  [
    "the younger passes them first",
    [
      [1, 8],
      [0, 8],
    ],
    2,
  ],
  [
    "the second passes more",
    [
      [0, 4],
      [1, 12],
    ],
    3,
  ],
  [
    "the second passes later weeks",
    [
      [0, 4],
      [1, 8, true],
    ],
    3,
  ],
])("a member of two bands trains once in each week, when %s", async (_name, passings, points) => {
  const trained = await gm.evaluate(async (list) => {
    const { api } = game.system;
    const members = [await globalThis.hero("Aed")];
    const bands = [await api.formBand({ members }), await api.formBand({ members })];
    await api.planDowntime(members[0], { activity: "train", trait: "Harp" });
    for (const [band, weeks, later] of list) await api.passTime(bands[band], { weeks, later });
    return globalThis.trainedBy(members[0]);
  }, passings);
  expect(trained).toBe(points);
});

test("no time passes while one member would study an original that another takes apart", async () => {
  const [refusal, status] = await gm.evaluate(async () => {
    const { api } = game.system;
    const members = [await globalThis.hero("Smith"), await globalThis.hero("Aed")];
    const band = await api.formBand({ members });
    const coat = await globalThis.artifactOn(members[0], "Old Coat", { readyMade: true });
    const copies = [await api.startProject(members[0], coat), await api.startProject(members[1], coat)];
    await copies[0].update({ "system.design.takeApart": true });
    for (const member of members) await api.planDowntime(member, { activity: "craft" });
    return [await api.passTime(band, { weeks: 4 }).catch(String), coat.system.status];
  });
  expect([refusal, status]).toEqual([expect.stringContaining("Aed: Smith is to take Old Coat apart"), "finished"]);
});
