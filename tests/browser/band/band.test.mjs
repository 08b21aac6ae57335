// The band: forming it, its sheet, awards, care and the scene. Its hoard is in hoard.test.mjs.
import { expect, test } from "vitest";
import { drop, expectAccessible, notices } from "../../support/index.mjs";
import { formBand, goodsOf, openBand, read } from "../helpers/band.mjs";
import * as f from "../helpers/fight.mjs";
const { answer, button, cardOf, countOf, dialog, onActor, textOf, woundsOf } = f;

const at = f.useFight();
const rowOf = (sheet, name) => sheet.locator("[data-person]", { hasText: name });

test("one click forms a band of the players' Chosen, whose sheet follows them", { tags: ["v13"] }, async () => {
  const { gm, p1 } = at;
  await gm.evaluate(() => ui.sidebar.changeTab("actors", "primary"));
  await button(gm, "Form a band").dblclick();
  const sheet = gm.locator(".cc-band");
  await countOf(sheet.locator("[data-person]")).toBe(2);
  await countOf(button(gm, "Form a band")).toBe(0);
  await read(gm, () => game.actors.filter(({ type }) => type === "band").length).toBe(1);
  await gm.evaluate(() => ui.sidebar.changeTab("chat", "primary"));

  await button(await f.openSheet(p1, "Niamh"), "Open The War Band").click();
  const seen = p1.locator(".cc-band");
  await p1.evaluate(async () => void (await fight.actor("Niamh").sheet.close({ animate: false })));
  for (const damage of [1, 1, 3]) await onActor(gm, "wound", "Bran", damage);
  await onActor(gm, "spendPassion", "Bran", { reason: "glory" });
  await onActor(gm, "recordExperience", "Bran", { entry: "award", amount: 4 });
  await f.addItems(gm, "Bran", { name: "Torc", type: "artifact", system: { approval: "granted" } });
  await textOf(rowOf(seen, "Bran")).toMatch(/^Bran Hurt 2 Scratches · −1 6\/7 Passion 4 Experience Torc/);
  await countOf(seen.locator("[data-action=award], [data-action=dismiss], select")).toBe(0);

  await sheet.getByLabel("Home workshop").selectOption("advanced");
  await textOf(seen.locator(".cc-home")).toContain("A king's forge");
  await drop(
    sheet.locator("[data-rank=retainer]"),
    await gm.evaluate(() => game.actors.getName("Raider").toDragData()),
  );
  await button(sheet, "Add members").click();
  await answer(gm, { Giant: true });
  await textOf(seen.locator(".cc-kicker")).toBe("3 members · 1 retainer");
  await expectAccessible(sheet, "band-gm");
  await expectAccessible(seen, "band-player");

  await button(sheet, "Take Raider out of the band").click();
  await gm.evaluate(async () => void (await game.actors.getName("Giant").delete()));
  await textOf(seen.locator(".cc-warning")).toContain("One of this band has been deleted");
  await button(sheet, "Drop from the band").click();
  await read(p1, () => fight.actor("The War Band").system.toObject()).toMatchObject({
    members: [expect.any(String), expect.any(String)],
    retainers: [],
  });
});

test("an award is one card, which a player spends from and the GM can take back", { tags: ["v13"] }, async () => {
  const { gm, p1 } = at;
  await formBand(gm, ["Niamh", "Bran", "Giant"]);
  await gm.evaluate(async () => void (await game.actors.getName("Giant").delete()));
  await onActor(p1, "spendPassion", "Niamh", { reason: "glory" });
  const sheet = await openBand(gm);
  await button(sheet, "Award").click();
  await dialog(gm).locator("[name=experience]:focus").waitFor();
  await gm.keyboard.press("Enter");
  await expect.poll(() => notices(gm)).toContain("Give some experience or Passion Points to award.");
  for (const key of ["3", "Tab", "2", "Tab"]) await gm.keyboard.press(key);
  await gm.keyboard.type("The <b>ford");
  const id = await f.posting(p1, () => gm.keyboard.press("Enter"));
  await textOf(cardOf(p1, id)).toBe(
    "Award The <b>ford Niamh +3 experience +1 Passion Point Spend Bran +3 experience Passion already full " +
      "One member had been deleted, and is dropped from the band.",
  );
  const standing = () =>
    ["Niamh", "Bran"].map(fight.actor).flatMap(({ system }) => [system.unspentExperience, system.passionPoints.value]);
  await read(p1, standing).toEqual([3, 7, 3, 7]);
  await expectAccessible(cardOf(p1, id), "award-card");
  await button(cardOf(p1, id), "Spend the experience of Niamh").click();
  await textOf(dialog(p1)).toContain("3 unspent");

  await dialog(gm).waitFor({ state: "detached" });
  await button(sheet, "Award").click();
  await expectAccessible(dialog(gm), "award-dialog");
  await answer(gm, { "Experience each": 1, Niamh: false });
  await f.closeWindows(gm);
  await button(cardOf(gm, id), "Take this award back").click();
  await read(p1, standing).toEqual([0, 6, 1, 7]);
  expect(await onActor(p1, "awardBand", "Crows", { experience: 9 })).toBe("Only the GM can do that.");
});

test("an award passes over one who is marked dead, and taking back a spent one asks first", async () => {
  const { gm } = at;
  await formBand(gm);
  const id = await gm.evaluate(async () => {
    await fight.actor("Bran").toggleStatusEffect("dead", { active: true });
    const card = await fight.api.awardBand(fight.actor("Crows"), { experience: 5 });
    await fight.api.recordExperience(fight.actor("Niamh"), { entry: "raise", trait: "will", amount: 3 });
    return card.id;
  });
  const unspent = () => ["Niamh", "Bran"].map((name) => fight.actor(name).system.unspentExperience);
  await button(cardOf(gm, id), "Take this award back").click();
  await textOf(dialog(gm)).toContain("Niamh buys Will: Fair → Good");
  await read(gm, unspent).toEqual([2, 0]);
  await answer(gm);
  await read(gm, unspent).toEqual([0, 0]);
  await read(gm, () => fight.actor("Niamh").system.attributes.will).toBe(0);
});

test("one press tends everyone, and another puts those who are missing on the scene", { tags: ["v13"] }, async () => {
  const { gm, p1 } = at;
  await formBand(gm);
  await gm.evaluate(() => fight.api.joinBand(fight.actor("Crows"), game.actors.getName("Giant"), { as: "retainer" }));
  for (const name of ["Niamh", "Bran", "Giant"]) await onActor(gm, "wound", name, 1);
  await onActor(gm, "wound", "Bran", 3);
  await onActor(gm, "setStance", "Niamh", "engaged", true);
  const sheet = await openBand(gm);
  await button(sheet, "Care for all").click();
  for (const name of ["Niamh", "Giant"]) await woundsOf(p1, name).toEqual({});
  await woundsOf(p1, "Bran").toEqual({ hurt: 1, penalty: -1 });
  await f.statusesOf(p1, "Niamh").toEqual([]);

  await gm.evaluate(async () => {
    for (const name of ["Bran", "Giant"]) await fight.token(name).delete();
  });
  await button(sheet, "Put on the scene").dblclick();
  const placed = () =>
    canvas.tokens.controlled.map(({ document: { name, x, y, actorLink } }) => [name, x, y, actorLink]);
  await read(gm, placed).toEqual([
    ["Bran", 100, 500, true],
    ["Giant", 0, 600, true],
  ]);
  await button(sheet, "Put on the scene").click();
  await expect.poll(() => notices(gm)).toContain("The whole band is on this scene already.");
});

test("a band is put on the Level in view, or on that of a companion, at its height", async ({ skip }) => {
  const { gm } = at;
  skip(await gm.evaluate(() => game.release.generation < 14), "Levels came with 14");
  await formBand(gm);
  await gm.evaluate(async () => {
    const { scene } = canvas;
    const [loft] = await scene.createEmbeddedDocuments("Level", [{ name: "Loft", elevation: { bottom: 4, top: 8 } }]);
    for (const name of ["Niamh", "Bran"]) await fight.token(name).delete();
    // The middle of the floor below is taken, which is no reason to stand aside.
    await fight.token("Giant").update({ x: 500, y: 300 });
    await scene.view({ level: loft.id });
  });
  const sheet = await openBand(gm);
  const placed = () => canvas.tokens.controlled.map(({ document: { name, elevation } }) => `${name} ${elevation}`);
  await button(sheet, "Put on the scene").click();
  await read(gm, placed).toEqual(["Niamh 4", "Bran 4"]);
  await read(gm, () => [fight.token("Niamh").x, fight.token("Niamh").y]).toEqual([500, 300]);
  await gm.evaluate(async () => {
    await fight.token("Bran").delete();
    await fight.token("Niamh").update({ elevation: 6 });
  });
  await button(sheet, "Put on the scene").click();
  await read(gm, placed).toEqual(["Bran 6"]);
});

test("a band goes into battle as a side, and the card at its end leads to spoils and an award", async () => {
  const { gm, p1 } = at;
  await formBand(gm, ["Niamh", "Giant"]);
  await onActor(gm, "wound", "Raider 3", 7);
  const sheet = await openBand(gm);
  await button(sheet, "Into battle").click();
  await answer(gm);
  await sheet.waitFor({ state: "detached" });
  const sides = () => game.combat?.combatants.map(({ name, flags }) => `${name} ${flags["clan-crowe"].side}`).sort();
  await read(gm, sides).toEqual(["Giant 0", "Niamh 0", "Raider 1 1", "Raider 2 1"]);
  await gm.evaluate(() => fight.api.joinBand(fight.actor("Crows"), fight.actor("Bran")));
  await button(await openBand(gm), "Into battle").click();
  await read(gm, sides).toContain("Bran 0");

  await onActor(gm, "wound", "Raider 1", 7);
  const id = await gm.evaluate(async () => (await fight.api.endBattle(game.combat)).id);
  await f.closeWindows(gm);
  await textOf(cardOf(p1, id)).toMatch(/^(?!.*Spoils).*Raider 1/);
  await expectAccessible(cardOf(gm, id), "aftermath");
  await button(cardOf(gm, id), "Spoils").click();
  await answer(gm);
  await goodsOf(p1, "Crows").toEqual(["Spear 1"]);
  await button(cardOf(gm, id), "Spoils").click();
  await expect.poll(() => notices(gm)).toContain("The fallen carry nothing more to take.");
  await button(cardOf(gm, id), "Award").click();
  await answer(gm, { "Experience each": 2 });
  await read(p1, () => fight.actor("Bran").system.unspentExperience).toBe(2);
});

test("a band is no fighter: lists leave it out, and every call that needs a character says so", async () => {
  const { gm } = at;
  await formBand(gm);
  const { faults, reasons, combatants } = await gm.evaluate(async () => {
    const [band, niamh] = ["Crows", "Niamh"].map(fight.actor);
    const requirement = { kind: "requirement", trait: "Will", threshold: 1 };
    const items = await band.createEmbeddedDocuments("Item", [
      { name: "Spear", type: "weapon", system: { skill: "Spear" } },
      { name: "Torc", type: "artifact", system: { readyMade: true, features: { requirement } } },
      { name: "Horn", type: "artifact" },
      { name: "Second Sight", type: "ability", system: { modifiers: { one: { target: "trait", trait: "Will" } } } },
    ]);
    for (const item of items) await item.sheet.render({ force: true });
    const [token] = await canvas.scene.createEmbeddedDocuments("Token", [await band.getTokenDocument({ x: 0, y: 0 })]);
    const { rules, dialogs, migrate, ...api } = fight.api;
    const everywhere = { actors: [band], trait: "Will", first: [band], second: [niamh], sides: [[band], [niamh]] };
    const lists = [
      ...[band, token, ...items].flatMap((subject) => [[subject], [subject, 1], [subject, "engaged"]]),
      [{ attacker: band, target: niamh, healer: band, patient: niamh, ...everywhere }],
      [{ attacker: niamh, target: token, healer: niamh, patient: band }],
      [fight.item("Niamh", "Vengeance"), band],
    ];
    const found = { faults: [], reasons: {} };
    for (const [name, call] of Object.entries(api)) {
      for (const args of lists) {
        try {
          await call(...args);
        } catch (error) {
          found.reasons[name] ??= error.message;
          if (error.name !== "Error") found.faults.push(`${name} #${lists.indexOf(args)}: ${error}`);
        }
      }
    }
    await token.toggleCombatant();
    const listed = game.combats.contents.flatMap(({ combatants }) => combatants.contents);
    return { ...found, combatants: listed.map(({ name }) => name).sort() };
  });
  expect(faults).toEqual([]);
  for (const name of ["wound", "rollTrait", "startProject", "recordExperience"])
    expect(reasons[name], name).toBe("Crows is not a character. Choose a Chosen or an NPC.");
  expect(combatants).toEqual(["Bran", "Niamh"]);
  await f.closeWindows(gm);
  await gm.evaluate(() => void fight.api.dialogs.askForRoll());
  await textOf(dialog(gm)).toMatch(/^(?!.*Crows).*Niamh/);
});
