// Every crafting button has a call, which makes the button's checks and rejects with a reason. So does a setting.
import { beforeAll, expect, test } from "vitest";
import { notices, useSharedTable } from "../../support/index.mjs";
import { call, makeArtifact, makeItem, makeSmith, on, openSheet, sees } from "../helpers/crafting.mjs";

const table = useSharedTable("Player 1");
let gm, player;
beforeAll(async () => {
  [gm, player] = await table.seat();
});

test("a macro takes an artifact from an idea into use", { tags: ["v13"] }, async () => {
  const [smith, other] = [await makeSmith(gm), await makeSmith(gm, { name: "Fintan" })];
  const seen = await on(
    gm,
    smith,
    async (actor, otherUuid) => {
      const { api } = game.system;
      const features = await game.packs.get("clan-crowe.features").getDocuments();
      const feature = (kind) => features.find(({ system }) => system.kind === kind);
      const item = await api.startProject(actor);
      await api.removeFeature(item, await api.addFeature(item, feature("subtle")));
      const oil = await api.addFeature(item, feature("maintenance"));
      const night = await api.addFeature(item, feature("requirement"));
      await api.chooseCrafter(item, fromUuidSync(otherUuid));
      await api.chooseRoute(item, "copy");
      await api.addAssistant(item, "greater");
      await api.removeComponent(item, await api.addComponent(item));
      await api.addComponent(item, { name: "Star iron", worth: 3 });
      const { maker, design, assistants, allComponents } = item.system;
      const planned = [
        maker.name,
        design.route,
        assistants.greater,
        allComponents,
        Object.keys(item.system.features).length,
      ];

      await api.setReadyMade(item);
      const states = [];
      for (const act of [
        () => api.attune(item),
        () => api.markRequirement(item, night, false),
        () => api.markRequirement(item, night, true),
        () => api.passDays(400),
        () => api.maintain(item, oil),
        () => api.bearArtifact(item, false),
      ]) {
        await act();
        states.push(item.system.isInUse);
      }
      const copy = await api.startProject(actor);
      await api.chooseSource(copy, item);
      return {
        planned,
        states,
        follows: copy.system.design.source === item.uuid,
        table: (await api.botchTable()).pack,
      };
    },
    other,
  );
  expect(seen).toEqual({
    planned: ["Fintan", "copy", 1, 3, 2],
    states: [true, false, true, false, true, false],
    follows: true,
    table: null,
  });
});

const ON_AN_ITEM = `addFeature removeFeature chooseCrafter chooseRoute chooseSource addAssistant addComponent
  removeComponent askForApproval withdrawProject declineProject approve work downtime startAgain advanceClock undoWork
  adjustWork revealFlaw discardFlaw setReadyMade attune bearArtifact maintain markRequirement give`.split(/\s+/);

test("a call with no artifact, or with other arguments missing or wrong, gives the reason", async () => {
  const bare = await gm.evaluate(
    (names) => Promise.all(names.map((name) => game.system.api[name]().catch(({ message }) => message))),
    [...ON_AN_ITEM, "startProject"],
  );
  expect(new Set(bare)).toEqual(
    new Set(["That is not an artifact.", "There is no such character. It may have been deleted."]),
  );

  const smith = await makeSmith(gm);
  const [idea, made] = [await makeArtifact(gm, smith), await makeArtifact(gm, smith, { readyMade: true })];
  const slips = [
    [idea, "addFeature", [], /Choose a benefit or a drawback/],
    [idea, "removeFeature", ["constructor"], /with the key “constructor”/],
    [idea, "chooseCrafter", [], /no such character/],
    [idea, "chooseRoute", ["dream"], /dream/],
    [idea, "chooseSource", [], /cannot be followed/],
    [idea, "chooseSource", ["Excalibur"], /cannot be followed/],
    [idea, "addAssistant", [], /tier/],
    [idea, "addComponent", [null], /needs its options/],
    [idea, "addComponent", [{ worth: 0 }], /worth/],
    [idea, "removeComponent", [], /with the key/],
    [idea, "approve", [{ asItStands: "yes" }], /true or false/],
    [idea, "adjustWork", [1, {}], /note must be text/],
    [idea, "discardFlaw", [], /no hidden drawback/],
    [idea, "attune", [], /unless it is finished/],
    [made, "attune", ["no"], /true or false/],
    [made, "maintain", [], /needs no Maintenance/],
    [made, "markRequirement", ["night"], /met must be true or false/],
    [made, "chooseRoute", ["plans"], /cannot be changed/],
  ];
  for (const [uuid, name, rest, reason] of slips) expect(await call(gm, name, uuid, ...rest), name).toMatch(reason);
});

test("a player's calls are refused where their buttons are, with a rejection and no notice", async () => {
  const smith = await makeSmith(gm);
  const features = { hush: { kind: "subtle" } };
  const fixed = await makeArtifact(gm, smith, { approval: "granted", features, assistants: { mortal: 5 } });
  const plans = await makeItem(gm, smith, { name: "Plans", type: "plans", system: { features } });
  const dear = await makeArtifact(gm, smith, { readyMade: true, power: 5 });
  const foreign = await makeArtifact(gm, await makeSmith(gm, { name: "Bran", owner: "Player 2" }), { readyMade: true });
  await on(gm, smith, (actor) => actor.update({ "system.moteLimit": 3 }).then(() => {}));
  await player.evaluate(() => game.time.sync().then(() => {}));
  const refusals = [
    [fixed, "removeFeature", ["hush"], /powers are fixed/],
    [fixed, "addAssistant", ["mighty"], /At most 5/],
    [plans, "removeFeature", ["hush"], /Only the GM/],
    ...["addComponent", "setReadyMade", "discardFlaw", "revealFlaw", "botchTable"].map((name) => [
      fixed,
      name,
      [],
      /Only the GM/,
    ]),
    [dear, "attune", [], /limit of 3/],
    [foreign, "attune", [], /do not own/],
  ];
  for (const [uuid, name, rest, reason] of refusals)
    expect(await call(player, name, uuid, ...rest), name).toMatch(reason);
  expect(await notices(player)).toEqual([]);
});

test("Motes by Power refuses a faulty table with the cause, and keeps the old one", async () => {
  table.expectError(/Motes by Power/);
  const stored = () => gm.evaluate(() => game.settings.get("clan-crowe", "motesByPower"));
  await gm.evaluate(() => game.settings.sheet.render({ force: true }).then(() => {}));
  const box = gm.locator("[name='clan-crowe.motesByPower']");
  await box.fill("1,2,x");
  await box.press("Enter");
  await expect.poll(async () => (await notices(gm)).join()).toContain("and “x” is not one");
  expect(await stored()).toBe("0, 2, 5, 10, 20, 25");
  await box.fill("0,1,2,3,4,5");
  await box.press("Enter");
  await expect.poll(stored).toBe("0,1,2,3,4,5");
});

test("a faulty table of motes that a world already holds gives the default costs, and a warning", async () => {
  await gm.evaluate(async () => {
    await game.settings.set("clan-crowe", "motesByPower", "0,9,9,9,9,9");
    const stored = game.settings.storage.get("world").find(({ key }) => key === "clan-crowe.motesByPower");
    await stored.update({ value: JSON.stringify("1,2,x") });
  });
  const sheet = await openSheet(gm, await makeArtifact(gm, await makeSmith(gm)));
  for (const text of ["The default costs are used", "2 motes"]) await sees(sheet, text);
});
