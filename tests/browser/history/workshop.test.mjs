// Where crafting meets downtime, the clock and gifts, undoing leaves nothing over.
import { beforeEach, expect, test } from "vitest";
import { loadD10, loadFudge, useSharedTable } from "../../support/index.mjs";
import * as c from "../helpers/crafting.mjs";
import { stretchCard } from "../helpers/downtime.mjs";
import { textOf } from "../helpers/fight.mjs";

const MAINTAINED = {
  features: { oil: { kind: "maintenance", name: "Oil", intervalDays: 7 } },
  power: 2,
  usefulness: 2,
};
const GREAT_ROLLS = Array(400).fill(10);

const table = useSharedTable("Player 1");
let gm, player, smith, ring;

/** Runs a function in the GM's page with the API and the documents of the test. */
async function asGM(run, argument) {
  const scene = await gm.evaluateHandle(
    ([smithUuid, ringUuid]) => ({
      api: game.system.api,
      smith: fromUuidSync(smithUuid),
      ring: fromUuidSync(ringUuid),
      band: game.actors.getName("Crows"),
      card: game.messages.contents.findLast(({ type }) => type === "downtime"),
    }),
    [smith, ring],
  );
  return scene.evaluate(run, argument);
}
const itemsOf = (name) =>
  gm.evaluate(
    (who) =>
      game.actors
        .getName(who)
        .items.filter(({ type }) => type !== "skill")
        .map((item) => item.name)
        .sort(),
    name,
  );

beforeEach(async () => {
  [gm, player] = await table.seat();
  smith = await c.makeSmith(gm);
  ring = await c.makeArtifact(
    gm,
    smith,
    { ...MAINTAINED, workshop: "firstAge", equipped: false, approval: "granted" },
    "Ring",
  );
  await asGM(async ({ api, smith }) => {
    await api.formBand({ name: "Crows", members: [smith] });
    await api.planDowntime(smith, { activity: "craft" });
  });
  await loadD10(gm, GREAT_ROLLS);
});

test("a downtime's card follows its work or its healing being undone by itself", async () => {
  await asGM(async ({ api, band }) => {
    const bran = await Actor.create({ name: "Bran", type: "chosen" });
    await api.joinBand(band, bran);
    await api.wound(bran, 3);
    await api.passTime(band, { weeks: 30 });
  });
  await textOf(stretchCard(player)).toMatch(/finished.*Heals fully/i);
  await asGM(({ api, ring }) => api.undoWork(ring));
  await textOf(stretchCard(player)).toMatch(/Some of this work was undone.*Heals fully/);
  await asGM(({ api }) => {
    const bran = game.actors.getName("Bran");
    return api.undoEvent(
      bran,
      Object.keys(bran.system.log).find((key) => bran.system.log[key].kind === "heal"),
    );
  });
  await textOf(stretchCard(player)).toContain("Their healing was undone.");
  await textOf(stretchCard(player)).not.toMatch(/finished|Heals fully/i);
});

test("undoing a smith's work or downtime leaves a duplicate of the smith untouched", async () => {
  await loadFudge(gm, [1, 1, 1, 1]);
  await asGM(async ({ api, smith, band }) => {
    const seeker = await Actor.create({ name: "Bran", type: "chosen" });
    await api.joinBand(band, seeker);
    await api.planDowntime(seeker, { activity: "seek" });
    await api.grantDowntime(band, { difficulty: -3 });
    await api.nameFind(await api.passTime(band, { weeks: 30 }), seeker, "Ash");
    await api.moveItem(band.items.getName("Ash"), smith);
    await Actor.create({ ...smith.toObject(), name: "Twin" });
  });
  const copy = () => gm.evaluate(() => game.actors.getName("Twin").toObject());
  const before = await copy();
  expect(await itemsOf("Twin")).toEqual(
    ["Ash", "Plans of Ring", "Ring"].map((name) => expect.stringContaining(name.split(" ")[0])),
  );
  await asGM(({ api, ring }) => api.undoWork(ring));
  await asGM(({ api, card }) => api.undoTime(card));
  expect([await itemsOf("Gobnait"), await itemsOf("Crows")]).toEqual([["Ring"], []]);
  expect(await copy()).toEqual(before);
});

test("undoing a downtime leaves no Maintenance, no worn ring and no unannounced death", async () => {
  await asGM(async ({ api, ring, band }) => {
    const bran = await Actor.create({ name: "Bran", type: "chosen" });
    await api.joinBand(band, bran);
    await api.wound(bran, 9);
    await api.passTime(band, { weeks: 30 });
    await api.bearArtifact(ring);
    await api.attune(ring);
    await api.passDays(3);
    await api.wound(bran, 9);
  });
  const state = () =>
    asGM(({ ring: { system } }) => [system.status, system.equipped, system.attuned, system.untended.oil ?? 0]);
  expect(await state()).toEqual(["finished", true, true, 3]);
  await c.button(stretchCard(gm), "undoTime").click();
  await textOf(c.dialogOf(gm)).toMatch(/3 days pass.*attunes Ring.*readies Ring.*would put Bran out of the fight/);
  await c.confirm(gm);
  expect(await state()).toEqual(["design", false, false, 0]);
  expect(await gm.evaluate(() => game.time.worldTime)).toBe(0);
});

test("undoing work takes its time off the clock", async () => {
  await asGM(async ({ api, ring }) => {
    await api.work(ring);
    await api.advanceClock(ring);
  });
  expect(await gm.evaluate(() => game.time.worldTime)).toBe(7 * 86_400);
  await asGM(({ api, ring }) => api.undoWork(ring));
  expect(await asGM(({ ring }) => [game.time.worldTime, ring.system.clock.days, ring.system.project.days])).toEqual([
    0, 0, 0,
  ]);
});

test("Start again is undone, with the components that it cleared", async () => {
  await asGM(({ api, ring }) => api.downtime(ring));
  await gm.evaluate(() => void (globalThis.harness.draws.length = 0));
  await loadD10(gm, Array(100).fill(4));
  const state = () =>
    asGM(({ ring: { system } }) => [system.status, system.allComponents, Object.keys(system.usedUp).length]);
  await asGM(async ({ api, smith, ring }) => {
    await ring.update({ "system.workshop": "basic" });
    await api.addComponent(ring, { name: "Star iron" });
    await api.setAsideComponent(ring, await Item.create({ name: "Ash", type: "component" }, { parent: smith }));
    await api.downtime(ring);
  });
  const failed = await state();
  expect(failed).toEqual(["failed", expect.any(Number), 1]);
  await asGM(({ api, ring }) => api.startAgain(ring));
  expect(await state()).toEqual(["construction", 0, 0]);
  await asGM(({ api, ring }) => api.undoWork(ring));
  expect(await state()).toEqual(failed);
});

test("when a module vetoes the deletion half of a gift, one actor holds the artifact, and nothing tells of a gift", async () => {
  const outcome = await asGM(async ({ api, ring }) => {
    const bran = await Actor.create({ name: "Bran", type: "chosen" });
    const hook = Hooks.on("preDeleteItem", (item) => item !== ring);
    const reason = await api.give(ring, bran).catch(({ message }) => message);
    Hooks.off("preDeleteItem", hook);
    return [reason, game.messages.size, api.history()];
  });
  expect(outcome).toEqual([expect.stringContaining("module"), 0, []]);
  expect([await itemsOf("Gobnait"), await itemsOf("Bran")]).toEqual([["Ring"], []]);
});

test("a roll is undone on an artifact that has been given away since, and the gift stands", async () => {
  const days = await asGM(async ({ api, ring }) => {
    const bran = await Actor.create({ name: "Bran", type: "chosen" });
    await api.work(ring);
    await api.give(ring, bran);
    await api.undoWork(bran.items.getName("Ring"));
    return [bran.items.getName("Ring").system.project.days, api.history().map(({ undone }) => undone)];
  });
  expect(days).toEqual([0, [false, true]]);
});
