// Preparing an encounter, placing it and fighting it.
import { expect, test } from "vitest";
import { drop, expectAccessible, notices } from "../../support/index.mjs";
import { formBand, goodsOf, read } from "../helpers/band.mjs";
import { board } from "../helpers/battle.mjs";
import { answer, button, closeWindows, countOf, dialog, openSheet, textOf, useFight } from "../helpers/fight.mjs";
import { typeOver } from "../helpers/hands.mjs";

const at = useFight();
const sheetOf = (page) => page.locator(".cc-encounter");

/** Its foes are named: from the world, or else from the compendium. */
const makeEncounter = (gm, foes, system = {}) =>
  gm.evaluate(
    async ([rows, rest]) => {
      const find = (name) => game.actors.getName(name) ?? game.packs.get("clan-crowe.foes").index.getName(name);
      const listed = rows.map((row) => ({ uuid: find(row.name).uuid, ...row }));
      fight.encounter = await Item.create({ name: "Trap", type: "encounter", system: { foes: listed, ...rest } });
      return fight.encounter.uuid;
    },
    [foes, system],
  );

async function openEncounter(gm) {
  await gm.evaluate(async () => void (await fight.encounter.sheet.render({ force: true })));
  return sheetOf(gm);
}

const newTokens = (page) =>
  read(page, () => canvas.scene.tokens.contents.slice(6).map(({ name, hidden }) => name + (hidden ? " hidden" : "")));

test("the sheet follows the band's wounds, marks a deleted foe, and is nothing to a player", async () => {
  const { gm, p1 } = at;
  const uuid = await makeEncounter(gm, [{ name: "Raider", count: 2 }, { name: "Giant" }]);
  await gm.evaluate(async () => void (await game.actors.getName("Giant").delete()));
  const sheet = await openEncounter(gm);
  const expectAgreement = async () => {
    const { wins, chosenKilled } = await gm.evaluate(() => fight.api.forecastEncounter(fight.encounter));
    const percent = (chance) => `[<>]?${Math.min(99, Math.max(1, Math.round(chance * 100)))}%`;
    await textOf(sheet).toMatch(
      new RegExp(`War band ${percent(wins[0])}.*A Chosen is killed: ${percent(chosenKilled)}`),
    );
    return wins[0];
  };
  const fresh = await expectAgreement();
  const plain = await gm.evaluate(() => {
    const [niamh, bran, raider] = ["Niamh", "Bran", "Raider"].map((name) => game.actors.getName(name));
    return fight.api.forecastBattle({
      sides: [
        [niamh, bran],
        [raider, raider],
      ],
    });
  });
  expect(fresh).toBe(plain.wins[0]);
  await textOf(sheet.locator(".cc-deleted")).toBe("Giant Deleted");
  await gm.evaluate(() => fight.api.wound(fight.actor("Niamh"), 5).then(() => {}));
  const wounded = await expectAgreement();
  const setSpear = (modifier) =>
    gm.evaluate(
      (system) =>
        game.actors
          .getName("Raider")
          .itemTypes.weapon[0].update({ system })
          .then(() => {}),
      { modifier },
    );
  await setSpear(6);
  expect(await expectAgreement()).toBeLessThan(wounded);
  await setSpear(2);
  await sheet.getByLabel("Ambush", { exact: true }).selectOption("foes");
  await sheet.getByLabel("Add to the spoils").fill("<b>Cattle</b> x12");
  await gm.keyboard.press("Enter");
  await textOf(sheet.locator(".cc-prizes")).toContain("<b>Cattle</b>");
  expect([fresh > wounded, wounded > (await expectAgreement())]).toEqual([true, true]);
  await expectAccessible(sheet, "encounter");

  await drop(await openSheet(gm, "Niamh"), { type: "Item", uuid });
  await expect
    .poll(() => notices(gm, "warning"))
    .toEqual(["Nobody can carry an encounter. Open it, and press Place or Start."]);
  await read(gm, () => fight.actor("Niamh").itemTypes.encounter.length).toBe(0);
  const seen = await p1.evaluate(async (id) => {
    const item = fromUuidSync(id);
    const calls = [fight.api.startEncounter(item), fight.api.forecastEncounter(item), fight.api.balanceEncounter({})];
    const reasons = await Promise.all(calls.map((call) => call.catch((error) => error.message)));
    return [item.visible, item.sheet.isVisible, ...new Set(reasons)];
  }, uuid);
  expect(seen).toEqual([false, false, "Only the GM can do that."]);
});

test("a great foe gets suggestions that leave its actor alone, and a chance out of reach is said to be so", async () => {
  const { gm } = at;
  await makeEncounter(gm, [{ name: "Giant" }]);
  const sheet = await openEncounter(gm);
  const before = await gm.evaluate(() => game.actors.getName("Giant").toObject());
  await sheet.getByLabel("The chance as a word").selectOption("deadly");
  await expect.poll(() => sheet.getByLabel("Band wins").inputValue()).toBe("25");
  await typeOver(sheet.getByLabel("Band wins"), "5");
  await button(sheet, "Aim").dblclick();
  await textOf(sheet).toMatch(/alone the band has \d+%, not 5%.*actions: about.*Scale of.*Raider.* follower/);
  await button(sheet, /follower/).click();
  await countOf(sheet.locator('[data-side="1"] li')).toBe(2);
  await button(sheet, /actions: about/).click();
  await countOf(sheet.locator('[data-side="1"] li')).toBe(1);
  await countOf(sheet.locator(".cc-stale")).toBe(0);
  await expectAccessible(sheet, "encounter-great");
  const after = await gm.evaluate(async () => {
    const [token] = await fight.api.placeEncounter(fight.encounter);
    return [
      game.actors.getName("Giant").toObject(),
      token.actor.system.actions,
      fight.encounter.system.foes[0].actions,
    ];
  });
  expect(after).toEqual([before, after[2], after[2]]);
  expect(after[2]).toBeGreaterThan(1);

  const balance = (options) =>
    gm.evaluate(async (rest) => {
      const [niamh, raider] = ["Niamh", "Raider"].map((name) => game.actors.getName(name));
      const found = await fight.api
        .balanceEncounter({ band: [niamh], foes: [raider], ...rest })
        .catch((error) => error);
      if (found instanceof Error) return found.message;
      const { wins } = await fight.api.forecastBattle({ sides: [[niamh], Array(found.counts[0]).fill(raider)] });
      return [found.counts, found.isReached, String(found.wins) === String(wins)];
    }, options);
  expect(await balance({ chance: 0.65 })).toEqual([[expect.any(Number)], false, true]);
  expect(await balance({ chance: 70 })).toBe('A chance is a number from 0 to 1, or a word such as "even", not 70.');
  expect(await balance({ chance: "even", foes: [] })).toMatch(/side/);
});

test("aiming shows its progress, and Cancel leaves the counts", async () => {
  const { gm } = at;
  await makeEncounter(gm, [{ name: "Raider", count: 7 }]);
  const sheet = await openEncounter(gm);
  await textOf(sheet).toContain("1,000 fights");
  // The work waits between its slices for a message, which is held back here.
  await gm.evaluate(() => {
    const { postMessage } = MessagePort.prototype;
    const held = [];
    MessagePort.prototype.postMessage = function (message) {
      held.push(() => postMessage.call(this, message));
    };
    globalThis.release = () => {
      MessagePort.prototype.postMessage = postMessage;
      for (const post of held) post();
    };
  });
  await button(sheet, "Aim").click();
  await sheet.getByRole("progressbar").waitFor();
  await button(sheet, "Cancel").click();
  await gm.evaluate(() => globalThis.release());
  await button(sheet, "Aim").waitFor();
  await read(gm, () => fight.encounter.system.foes[0].count).toBe(7);
  await typeOver(sheet.getByLabel("Band wins"), "72");
  await button(sheet, "Aim").click();
  await textOf(sheet).toMatch(/No count of these foes gives the band 72%. The nearest is this, at \d+%/);
});

test(
  "an ambush is under way in two actions, undoes whole, and offers its spoils and award",
  { tags: ["v13"] },
  async () => {
    const { gm, p1, table } = at;
    await formBand(gm);
    await makeEncounter(
      gm,
      [
        { name: "Wolf", count: 2 },
        { name: "Wolf", hidden: true },
      ],
      {
        ambush: "foes",
        spoils: [{ name: "Cattle", count: 12 }],
        award: { experience: 3 },
      },
    );
    await gm.evaluate(() => ui.sidebar.changeTab("items", "primary"));
    table.setDelay(20);
    const actions = [
      () => gm.locator("#items").getByText("Trap").click(),
      () => button(sheetOf(gm), "Start").dblclick(),
    ];
    for (const act of actions) await act();
    await textOf(board(p1)).toMatch(/Ambush.*2 of 2 standing/i);
    await countOf(sheetOf(gm)).toBe(0);
    table.setDelay(0);
    await newTokens(gm).toEqual(["Wolf", "Wolf", "Wolf hidden"]);
    const state = () => [
      game.combats.map(({ combatants }) => combatants.map(({ hidden }) => +hidden).join("")),
      game.actors.filter(({ name }) => name === "Wolf").length,
      fight.api
        .history()
        .flatMap(({ kind, undone }) => (undone ? [] : kind))
        .sort(),
    ];
    await gm.evaluate(() => fight.api.startEncounter(fight.encounter).then(() => {}));
    await read(gm, state).toEqual([["00001"], 1, ["ambush", "startEncounter"]]);
    await gm.evaluate(() => fight.api.undoStep(fight.api.history().find(({ kind }) => kind === "startEncounter").id));
    await read(gm, state).toEqual([[], 1, []]);
    await newTokens(p1).toEqual([]);

    // Dropped on the map twice it is one group, whose battle may be started by hand.
    const map = gm.locator("#board .scene");
    await closeWindows(gm);
    await gm.evaluate(() => fight.api.placeEncounter(fight.encounter, { x: 950, y: 50 }).then(() => {}));
    await drop(map, { type: "Item", uuid: await gm.evaluate(() => fight.encounter.uuid) });
    await read(gm, state).toEqual([[], 1, ["placeEncounter", "placeEncounter"]]);
    await newTokens(gm).toEqual(["Wolf", "Wolf", "Wolf hidden"]);
    await gm.evaluate(async () => {
      const sides = [[fight.token("Niamh")], canvas.scene.tokens.contents.slice(6)];
      await fight.api.endBattle(await fight.api.startBattle({ sides }));
      ui.sidebar.changeTab("chat", "primary");
    });
    const card = gm.locator(".cc-ending:visible").last();
    await button(card, "Spoils").click();
    await textOf(dialog(gm)).toContain("Cattle × 12");
    await answer(gm);
    await goodsOf(gm, "Crows").toEqual(expect.arrayContaining([expect.stringMatching(/Cattle.*12/)]));
    await button(card, "Spoils").click();
    await expect.poll(() => notices(gm, "warning")).toHaveLength(1);
    await button(card, "Award").click();
    await answer(gm);
    await textOf(p1.locator(".cc-card:visible").last()).toMatch(/3 experience/i);
    await countOf(p1.locator(".cc-ending button")).toBe(0);
  },
);

test("with no scene each foe gets an actor, and a linked one comes in person", async () => {
  const { gm, p1 } = at;
  await makeEncounter(gm, [
    { name: "Raider", count: 3, woundsPerBox: 2 },
    { name: "Raider", hidden: true },
    { name: "Giant" },
  ]);
  const revealed = await gm.evaluate(async () => {
    await game.actors.getName("Giant").update({ prototypeToken: { actorLink: true } });
    await fight.token("Giant").update({ actorLink: true, hidden: true });
    await fight.api.endBattle(await fight.api.startEncounter(fight.encounter));
    const tokens = canvas.scene.tokens.filter(({ name }) => name === "Giant").map(({ hidden }) => hidden);
    await canvas.scene.delete();
    return tokens;
  });
  expect(revealed).toEqual([false]);
  // It is started from a locked compendium.
  await gm.evaluate(async () => {
    const { CompendiumCollection } = foundry.documents.collections;
    const pack = await CompendiumCollection.createCompendium({ label: "Fights", type: "Item" });
    fight.encounter = await pack.importDocument(fight.encounter);
    await pack.configure({ locked: true });
  });
  const sheet = await openEncounter(gm);
  await button(sheet, "Place").click();
  await expect.poll(() => notices(gm, "warning")).toEqual([expect.stringMatching(/scene/)]);
  await button(sheet, "Start").click();
  await textOf(board(gm)).toMatch(/5 of 5 standing/);
  await textOf(board(p1)).toMatch(/4 of 4 standing/);
  const foes = () =>
    game.combat.combatants.contents
      .slice(2)
      .map(({ actor }) => `${actor.name} ${actor.system.scale.woundsPerBox} ${!!actor.folder}`);
  await read(gm, foes).toEqual([...Array(3).fill("Raider 2 true"), "Raider 1 true", "Giant 2 false"]);
  await gm.evaluate(() => fight.api.undoStep(fight.api.history().find(({ kind }) => kind === "startEncounter").id));
  await read(gm, () => [game.actors.size, game.combats.size]).toEqual([4, 0]);
  await gm.evaluate(() =>
    game.packs
      .get(fight.encounter.pack)
      .deleteCompendium()
      .then(() => {}),
  );
});
