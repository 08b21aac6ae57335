// Who holds an artifact, and what its holder may decide without the GM.
import { beforeAll, expect, test } from "vitest";
import { drop, useSharedTable } from "../../support/index.mjs";
import { button, call, makeArtifact, makeItem, makeSmith, on, openSheet, sees } from "../helpers/crafting.mjs";

const table = useSharedTable("Player 1");
let gm, player;
beforeAll(async () => {
  [gm, player] = await table.seat();
});

const artifactsOf = (actor) => on(gm, actor, ({ itemTypes }) => itemTypes.artifact.map(({ system }) => system.attuned));

test("dragging an artifact to another character moves it, unattuned", async () => {
  const [giver, taker] = [await makeSmith(gm), await makeSmith(gm, { name: "Fintan" })];
  const uuid = await makeArtifact(gm, giver, { readyMade: true, attuned: true });
  await on(player, uuid, () => {});
  await drop((await openSheet(player, taker)).locator(".cc-arms"), { type: "Item", uuid });
  await expect.poll(() => artifactsOf(giver)).toEqual([]);
  expect(await artifactsOf(taker)).toEqual([false]);
});

test("an attuned artifact survives export and import", async () => {
  const imported = await gm.evaluate(async () => {
    const original = await Item.create({
      name: "Torc",
      type: "artifact",
      system: { power: 3, readyMade: true, attuned: true },
    });
    const blank = await Item.create({ name: "Blank", type: "artifact" });
    await blank.importFromJSON(JSON.stringify(original.toCompendium()));
    return [blank.toObject().system, original.toObject().system];
  });
  expect(imported[0]).toEqual(imported[1]);
});

test("a player cannot create a project already approved, and the GM's card shows all that approval fixes", async () => {
  const smith = await makeSmith(gm);
  const features = { a: { kind: "requirement", name: "Requirements", points: 3, detail: "at night" } };
  const system = {
    approval: "granted",
    form: "weapon",
    modifier: 20,
    features,
    modifiers: { a: { target: "attack", value: 5 } },
  };
  const uuid = await makeArtifact(player, smith, system);
  expect(await on(gm, uuid, (item) => item.system.approval)).toBe("draft");
  const sheet = await openSheet(player, uuid);
  await sees(sheet, "This weapon names no skill");
  await button(sheet, "askApproval").click();
  for (const term of ["Weapon +20 (the guide is +1)", "Requirements −3, at night", "Attack rolls +5"])
    await sees(gm.locator(".cc-ask[data-topic=approval]"), term);
});

test("a player cannot leave a flaw out of what they build from flawed plans", async () => {
  const smith = await makeSmith(gm);
  const features = { cursed: { kind: "otherDrawback", name: "Cursed", flaw: true } };
  const source = await makeItem(gm, smith, { name: "Plans", type: "plans", system: { features } });
  const uuid = await makeArtifact(gm, smith, { approval: "granted", design: { route: "plans", source } });
  expect(await call(player, "work", uuid)).toContain("Plans");
  expect(await on(gm, uuid, (item) => item.system.revision)).toBe(0);
});

test("a slip in the options of downtime spends no time", async () => {
  const uuid = await makeArtifact(gm, await makeSmith(gm));
  for (const options of [2, { week: 2 }])
    expect(await call(gm, "downtime", uuid, options)).toContain("only the key weeks");
  expect(await on(gm, uuid, (item) => item.system.project.days)).toBe(0);
});
