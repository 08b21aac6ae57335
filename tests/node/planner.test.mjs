// The planner and the crafter's specialties on real documents, through the API.
import { beforeAll, expect, test } from "vitest";
import { useNodeTable } from "../support/node-table.mjs";

const table = useNodeTable();
let gm, player;

/** Runs in each tab. */
function installHelpers() {
  const { api } = game.system;
  globalThis.shop = {
    /** A smith of ten dice in a band with two more Chosen, whose hoard has two components. Gives the project's uuid. */
    async make(project = {}, crafts = {}) {
      const ownership = { default: 2, [game.users.getName("Player 1").id]: 3 };
      const items = ["Crafts", "Lore", "Occult"].map((name) => ({
        name,
        type: "skill",
        system: { level: 3, ...(name === "Crafts" && crafts) },
      }));
      const members = [];
      for (const name of ["Smith", "Aed", "Bran"]) {
        const system = { attributes: { intelligence: 3 } };
        members.push(await Actor.create({ name, type: "chosen", ownership, system, items }));
      }
      const band = await api.formBand({ members });
      await band.createEmbeddedDocuments("Item", [
        { name: "Sky Iron", type: "component" },
        { name: "Ash", type: "component" },
      ]);
      const system = { power: 2, usefulness: 2, components: 0, ...project };
      return (await Item.create({ name: "Axe", type: "artifact", system }, { parent: members[0] })).uuid;
    },
    reasonFor: (act) =>
      Promise.resolve()
        .then(act)
        .then(
          () => null,
          ({ message }) => message,
        ),
    wayWith: (item, kind, chance) =>
      api.planProject(item, { chance }).find(({ changes }) => changes.some((change) => change.kind === kind)),
  };
}

beforeAll(async () => {
  [gm, player] = [await table.join(), await table.join("Player 1")];
  for (const tab of [gm, player]) await tab.evaluate(installHelpers);
});

async function on(tab, uuid, task, argument) {
  for (const each of [gm, player]) await each.evaluate(() => game.time.sync().then(() => {}));
  const run = `([uuid, argument]) => (${task})(fromUuidSync(uuid), game.system.api, argument)`;
  return tab.evaluate(run, [uuid, argument]);
}
const make = (...parts) => gm.evaluate((given) => globalThis.shop.make(...given), parts);
const forecastOf = (tab, uuid) => on(tab, uuid, (item, api) => api.forecastProject(item));

test("each way, once applied, gives the forecast that it promised", async () => {
  const idea = { power: 3, usefulness: 2, components: 1 };
  const count = await on(player, await make(idea), (item, api) => api.planProject(item).length);
  expect(count).toBeGreaterThan(2);
  for (let index = 0; index < count; index++) {
    const uuid = await make(idea);
    await on(gm, uuid, ({ actor }, api) => api.recordExperience(actor, { entry: "award", amount: 60 }));
    const [promised, got] = await on(
      player,
      uuid,
      async (item, api, at) => {
        const way = api.planProject(item)[at];
        const [{ count: found = 0 } = {}] = await api.applyPlan(item, way);
        await item.update({ "system.components": item.system.components + found });
        return [way, api.forecastProject(item)];
      },
      index,
    );
    expect(promised.finish).toBeGreaterThanOrEqual(0.75);
    expect(got.finish).toBe(promised.finish);
    expect(got.weeks).toBeCloseTo(promised.weeks, 6);
  }
});

test("a raise is bought if the crafter can pay, with training too, and a fixed idea is left to the GM", async () => {
  const uuid = await make({ approval: "granted" }, { level: 1 });
  const apply = async (item, api) => {
    const changes = [
      { kind: "power", from: 2, to: 1 },
      { kind: "workshop", from: "basic", to: "advanced" },
      { kind: "skill", skill: "crafts", from: 1, to: 3, price: 12 },
    ];
    const left = (await api.applyPlan(item, { changes })).map(({ kind }) => kind);
    const { actor, system } = item;
    const level = actor.items.getName("Crafts").system.level;
    return [left, system.power, system.workshop, level, actor.system.unspentExperience];
  };
  await on(gm, uuid, ({ actor }, api) => api.recordExperience(actor, { entry: "award", amount: 11 }));
  expect(await on(player, uuid, apply)).toEqual([["power", "skill"], 2, "advanced", 1, 11]);
  await on(gm, uuid, async ({ actor }) => {
    const trained = { amount: 2, note: "Training", order: 9, skill: actor.items.getName("Crafts").id };
    await actor.update({ "system.experience.training": trained });
  });
  expect(await on(player, uuid, apply)).toEqual([["power"], 2, "advanced", 3, 1]);
});

test("a way that lowers the rating takes the project back from the GM, unless it is refused", async () => {
  const uuid = await make({ power: 4, usefulness: 3 });
  const states = await on(player, uuid, async (item, api) => {
    await api.askForApproval(item);
    const [way] = api.planProject(item);
    const gone = { kind: "assistant", uuid: "Actor.nobody", name: "Nobody" };
    await globalThis.shop.reasonFor(() => api.applyPlan(item, { changes: [...way.changes, gone] }));
    const refused = [item.system.approval, item.system.rating];
    await api.applyPlan(item, way);
    return [refused, [item.system.approval, item.system.rating]];
  });
  expect(states).toEqual([
    ["asked", 4],
    ["draft", 2],
  ]);
});

test.each([
  ["helper is deleted", (way) => way.helper.delete(), "Aed is no longer there to help"],
  ["helper has left the band", (way, api) => api.leaveBand(way.band, way.helper), "Aed is no longer there to help"],
  ["helper is laid low", (way, api) => api.wound(way.helper, 7), "Aed is Incapacitated"],
  ["component is deleted", (way) => way.component.delete(), "is no longer within reach"],
  ["component is given away", (way, api) => api.moveItem(way.component, way.helper), "is no longer within reach"],
  ["Power has been edited", (way) => way.item.update({ "system.power": 4 }), "has changed since"],
])("a way whose %s is refused, and changes nothing", async (_, spoil, reason) => {
  const uuid = await make();
  const [refusal, before, after] = await on(
    gm,
    uuid,
    async (item, api, code) => {
      const { changes } = globalThis.shop.wayWith(item, "assistant", 0.9);
      const [helper, component] = ["assistant", "component"].map((wanted) =>
        fromUuidSync(changes.find(({ kind }) => kind === wanted).uuid),
      );
      await (0, eval)(code)({ item, helper, component, band: component.actor }, api);
      const stored = item.toObject();
      const way = { changes: [{ kind: "power", from: 2, to: 1 }, ...changes] };
      return [await globalThis.shop.reasonFor(() => api.applyPlan(item, way)), stored, item.toObject()];
    },
    String(spoil),
  );
  expect(refusal).toContain(reason);
  expect(after).toEqual(before);
});

test("a bad chance, a bad way and a project with nothing to plan are refused with the reason", async () => {
  const reasons = await on(gm, await make(), async (item, api) => {
    const loose = await Item.create({ name: "Loose", type: "artifact" });
    const made = await Item.create({ name: "Made", type: "artifact", system: { readyMade: true } });
    return Promise.all(
      [
        () => api.planProject(item, { chance: 0 }),
        () => api.planProject(item, { chance: 75 }),
        () => api.applyPlan(item, {}),
        () => api.applyPlan(item, { changes: [{ kind: "wish" }] }),
        () => api.forecastProject(loose),
        () => api.planProject(made),
      ].map(globalThis.shop.reasonFor),
    );
  });
  const expected = [/1% to 99%.* not 0\./, /1% to 99%.* not 75\./, /changes/, /wish/, /no crafter/, /is finished/];
  expect(reasons).toEqual(expected.map((words) => expect.stringMatching(words)));
});

test("a player's forecast and ways are the same whatever a secret design roll came to", async () => {
  const [lucky, luckless] = [await make(), await make()];
  const workShowing = async (item, api, successes) => {
    const faces = Array.from({ length: 10 }, (_, die) => (die < successes ? 7 : 2));
    const { randomUniform } = CONFIG.Dice;
    CONFIG.Dice.randomUniform = () => 1 - (faces.shift() - 0.5) / 10;
    await api.work(item);
    CONFIG.Dice.randomUniform = randomUniform;
  };
  await on(gm, lucky, workShowing, 8);
  await on(gm, luckless, workShowing, 1);
  const figures = (item, api) =>
    [api.forecastProject(item), ...api.planProject(item)].map(({ finish, weeks }) => [finish, weeks]);
  expect((await forecastOf(gm, lucky)).weeks).toBeLessThan((await forecastOf(gm, luckless)).weeks - 1);
  expect(await on(player, lucky, figures)).toEqual(await on(player, luckless, figures));
});

test("specialty dice count in every project that rolls their skill, unless unticked", async () => {
  const [plain, skilled] = [await make(), await make({}, { specialty: 3 })];
  const [without, withDice] = [await forecastOf(player, plain), await forecastOf(player, skilled)];
  expect(withDice.finish).toBeGreaterThan(without.finish + 0.3);
  await on(player, skilled, async (item) => void (await item.update({ "system.ticks.craftsSpecialty": false })));
  expect(await forecastOf(player, skilled)).toEqual(without);
  await on(
    player,
    plain,
    async ({ actor }) => void (await actor.items.getName("Lore").update({ "system.specialty": 2 })),
  );
  const learned = await forecastOf(player, plain);
  expect([learned.finish, learned.weeks < without.weeks]).toEqual([without.finish, true]);
});

test("dice that an older release stored on a project count, and move to the skill with the next project", async () => {
  const [old, skilled] = [await make({ specialty: 3 }), await make({}, { specialty: 3 })];
  const expected = await forecastOf(player, skilled);
  expect(await forecastOf(player, old)).toEqual(expected);
  const next = await on(player, old, async (item, api) => {
    const project = await api.startProject(item.actor);
    await project.update({ system: { power: 2, usefulness: 2 } });
    await item.delete();
    return project.uuid;
  });
  expect(await forecastOf(player, next)).toEqual(expected);
});

test("a new project for the ready smith has her specialty", async () => {
  const { finish } = await gm.evaluate(async () => {
    const { api } = game.system;
    const ready = (await game.packs.get("clan-crowe.chosen").getDocuments()).find(({ name }) => /Gobnait/.test(name));
    const project = await api.startProject(await Actor.create(ready.toObject()));
    await project.update({ system: { power: 2, usefulness: 2 } });
    return api.forecastProject(project);
  });
  expect(finish).toBeGreaterThan(0.99);
});

test("training is dated when it ends, and once it has lapsed it keeps nobody from being the first helper", async () => {
  const uuid = await make({ power: 3, usefulness: 2, components: 2 });
  const { dates, helpers } = await on(gm, uuid, async (item, api) => {
    const band = game.actors.find(({ system }) => system.members?.includes(item.actor.uuid));
    const [, aed, bran] = band.system.members.map((member) => fromUuidSync(member));
    const [harp] = await bran.createEmbeddedDocuments("Item", [{ name: "Harp", type: "skill", system: { level: 1 } }]);
    await api.planDowntime(aed, { activity: "seek" });
    await api.planDowntime(bran, { activity: "train", trait: "Harp" });
    await api.passTime(band, { weeks: 4, later: true });
    await api.awardBand(band, { experience: 1 });
    await harp.update({ "system.level": 2 });
    const { changes } = globalThis.shop.wayWith(item, "assistant", 0.75);
    return {
      dates: Object.values(bran.system.experience).map(({ date }) => date.words),
      helpers: changes.filter(({ kind }) => kind === "assistant").map(({ name }) => name),
    };
  });
  expect(dates).toEqual(["Day 29", "Day 29"]);
  expect(helpers).toEqual(["Bran", "Aed"]);
});

test("someone who plans to help with another project is neither proposed nor named for this one", async () => {
  const [helpers, refusal] = await on(gm, await make(), async (item, api) => {
    const band = game.actors.find(({ system }) => system.members?.includes(item.actor.uuid));
    const [, aed, bran] = band.system.members.map((uuid) => fromUuidSync(uuid));
    for (const one of [aed, bran]) await one.update({ "system.assistantTier": "greater" });
    const project = await Item.create({ name: "Spear", type: "artifact" }, { parent: bran });
    await api.planDowntime(aed, { activity: "assist", project });
    const changes = api.planProject(item, { chance: 0.99 }).flatMap((way) => way.changes);
    return [
      [...new Set(changes.flatMap(({ kind, name }) => (kind === "assistant" ? name : [])))],
      await globalThis.shop.reasonFor(() => api.enlistAssistant(item, aed)),
    ];
  });
  expect(helpers).toEqual(["Bran"]);
  expect(refusal).toContain("Aed plans to spend downtime on helping with Spear");
});

test("where Crafts is an attribute, a way asks an attribute's price", async () => {
  const raises = await on(gm, await make({ power: 3, usefulness: 3 }), async (item, api) => {
    await item.actor.items.getName("Crafts").delete();
    await game.settings.set("clan-crowe", "extraAttributes", "Crafts");
    const changes = api.planProject(item, { chance: 0.99 }).flatMap((way) => way.changes);
    await game.settings.set("clan-crowe", "extraAttributes", "");
    return changes.filter(({ skill }) => skill === "crafts");
  });
  expect(raises.length).toBeGreaterThan(0);
  for (const { to, price } of raises) expect(price).toBe(3 * (2 ** (to + 1) - 2));
});
