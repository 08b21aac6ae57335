// A battle away from its board: numbers and lines on the map, and declaring from a sheet, the HUD, the hotbar and a key.
/* global PIXI */
import { expect, test } from "vitest";
import { dragAndDrop, expectAccessible, notices } from "../../support/index.mjs";
import { board, clickRow, declare, resolve, roundOf, startBattle } from "../helpers/battle.mjs";
import * as f from "../helpers/fight.mjs";
import { giveMove } from "../helpers/moves.mjs";

const { button, dialog, openSheet, textOf } = f;
const at = f.useFight();

/** The nameplate of each token that the page shows something on, with the words of its plates. */
const platesOn = (page) =>
  expect.poll(() =>
    page.evaluate(() =>
      canvas.tokens.placeables.flatMap(({ visible, nameplate, children }) => {
        const words = children.find(({ name }) => name === "clan-crowe.plates")?.children.map(({ text }) => text);
        return visible && (words || /\d/.test(nameplate.text)) ? `${nameplate.text}: ${words}` : [];
      }),
    ),
  );

const linesOn = (page) =>
  expect.poll(() =>
    page.evaluate(() =>
      canvas.tokens.children
        .filter(({ name }) => name?.startsWith("clan-crowe.line "))
        .map(({ name }) => name.split(" ").slice(1))
        .map(([sort, ...ends]) => `${ends.map((id) => canvas.scene.tokens.get(id).name).join(">")} ${sort}`)
        .sort(),
    ),
  );

const trackerOn = (page) =>
  expect.poll(async () => (await page.locator("#combat .combatant .token-name").allTextContents()).join());

const openTab = (page, name) => page.evaluate((tab) => ui.sidebar.changeTab(tab, "primary"), name);
const lastNotice = (page) => expect.poll(async () => (await notices(page)).at(-1));
const change = (gm, name, changes) =>
  gm.evaluate(
    ([who, data]) =>
      fight
        .token(who)
        .update(data)
        .then(() => {}),
    [name, changes],
  );

test(
  "namesakes are numbered on the map, the tracker and cards, and no number betrays a hidden one",
  { tags: ["v13"] },
  async () => {
    const { gm, p1 } = at;
    await gm.evaluate(async () => {
      const tokens = [1, 2, 3].map((number) => fight.token(`Raider ${number}`));
      const [{ actorId }] = tokens;
      const updates = tokens.map(({ id }, index) => ({ _id: id, name: "Raider", hidden: index === 0 }));
      await canvas.scene.updateEmbeddedDocuments("Token", updates);
      tokens.push(
        ...(await canvas.scene.createEmbeddedDocuments("Token", [{ name: "Raider", actorId, hidden: true }])),
      );
      fight.raiders = tokens;
      await fight.api.startBattle({ sides: [[fight.token("Niamh")], tokens] });
    });
    await platesOn(gm).toEqual(["Raider 3: 3", "Raider 1: 1", "Raider 2: 2", "Raider 4: 4"]);
    await platesOn(p1).toEqual(["Raider 1: 1", "Raider 2: 2"]);
    for (const page of [gm, p1]) await openTab(page, "combat");
    await trackerOn(gm).toBe("Niamh,Raider 1,Raider 2,Raider 3,Raider 4");
    await trackerOn(p1).toBe("Niamh,Raider 1,Raider 2");

    for (const page of [gm, p1]) await openTab(page, "chat");
    const strike = (index) =>
      gm.evaluate(async (which) => {
        const attack = { attacker: fight.raiders[which].actor, targets: [fight.token("Niamh")] };
        return (await fight.api.attack(attack)).id;
      }, index);
    await textOf(f.cardOf(p1, await strike(2))).toContain("Raider 2");
    const unseen = await strike(3);
    await textOf(f.cardOf(gm, unseen)).toContain("Raider 4");
    await textOf(f.cardOf(p1, unseen)).not.toContain("Raider");
    const wound = await f.posting(gm, () =>
      gm.evaluate(() => fight.api.wound(fight.raiders[1].actor, 9, { card: true })),
    );
    await textOf(f.cardOf(p1, wound)).toContain("Raider 1");

    await gm.evaluate(() => fight.raiders[3].update({ hidden: false }).then(() => {}));
    await platesOn(p1).toEqual(["Raider 1: 1", "Raider 2: 2", "Raider 3: 3"]);
    await gm.evaluate(async () => {
      await fight.raiders[2].update({ name: "Ulf" });
      await fight.raiders[3].actor.update({ "system.troop": 8 });
      await fight.api.wound(fight.raiders[3].actor, 9);
      await fight.api.setFighterState(fight.api.currentBattle(), [fight.raiders[2]], "yielded");
    });
    const during = ["Raider 1: 1", "Ulf: Yielded", "Raider 3: 3,×7"];
    await platesOn(p1).toEqual(during);
    await openTab(p1, "combat");
    await trackerOn(p1).toBe("Niamh,Raider 1,Raider 3 ×7,Ulf (Yielded)");
    await openTab(p1, "chat");

    // As Foundry's Ctrl+Z makes a deleted token again.
    await gm.evaluate(async () => {
      fight.deleted = fight.raiders[1].toObject();
      await fight.raiders[1].delete();
      await globalThis.harness.quiet();
    });
    await platesOn(p1).toEqual(during.slice(1));
    await gm.evaluate(
      async () => void (await canvas.scene.createEmbeddedDocuments("Token", [fight.deleted], { keepId: true })),
    );
    during.push(during.shift());
    await platesOn(p1).toEqual(during);

    await gm.evaluate(() => fight.api.endBattle(fight.api.currentBattle()).then(() => {}));
    await platesOn(p1).toEqual(["Raider: ×7"]);
    await gm.evaluate(() => void fight.api.dialogs.spoils({ fallen: [canvas.scene.tokens.get(fight.deleted._id)] }));
    await textOf(dialog(gm)).toContain("Raider 1");
    expect(await gm.evaluate(() => fight.raiders.map(({ name }) => name))).toEqual([
      "Raider",
      "Raider",
      "Ulf",
      "Raider",
    ]);
    await gm.evaluate(() => fight.api.undoStep(fight.api.history()[0].id));
    await platesOn(p1).toEqual(during);
  },
);

test("lines show what each user may know, follow the tokens and the scene, and can be switched off", async () => {
  const { gm, p1, p2 } = at;
  await f.updateActor(gm, "Giant", { "system.actions": 2 });
  await giveMove(gm, "Giant", "Sweep", { reach: 2, windUp: true }, -3);
  await startBattle(gm, ["Raider 1", "Raider 2", "Giant"], [p1, p2]);
  await declare(p1, "Niamh", { action: "attack", target: "Giant" });
  await declare(p2, "Bran", { action: "guard", target: "Niamh" });
  await gm.evaluate(async () => {
    const [giant, niamh, bran] = ["Giant", "Niamh", "Bran"].map(fight.token);
    await fight.api.declare(giant, { action: "attack", move: "Sweep", targets: [niamh, bran] });
    await fight.api.declare(giant, { action: "attack", slot: 1, target: fight.token("Niamh") });
  });
  const band = ["Bran>Niamh guard", "Niamh>Giant band"];
  await linesOn(gm).toEqual([band[0], "Giant>Bran foes", "Giant>Niamh foes", band[1]]);
  await linesOn(p1).toEqual(band);
  await resolve(gm);
  await roundOf(p1).toBe(2);
  const woundUp = [band[0], "Giant>Bran windUp", "Giant>Niamh windUp", band[1]];
  await linesOn(p1).toEqual(woundUp);
  await platesOn(p1).toContain("Giant: Winding up");

  const lineOf = () =>
    p1.evaluateHandle(() => canvas.tokens.children.find(({ name }) => name?.startsWith("clan-crowe.line band")));
  const before = await lineOf();
  await change(gm, "Giant", { y: 200 });
  await expect.poll(() => before.evaluate(({ destroyed }) => destroyed)).toBe(true);
  await linesOn(p1).toEqual(woundUp);
  await change(gm, "Giant", { hidden: true });
  await linesOn(p1).toEqual([band[0]]);
  await change(gm, "Giant", { hidden: false });

  await gm.evaluate(async () => void (await (await Scene.create({ name: "Elsewhere" })).activate()));
  await p1.waitForFunction(() => canvas.scene.name === "Elsewhere");
  await linesOn(p1).toEqual([]);
  await gm.evaluate(async () => void (await game.scenes.getName("The Ford").activate()));
  await linesOn(p1).toEqual(woundUp);

  await openTab(p1, "combat");
  const toggle = p1.getByRole("button", { name: "Lines on the map" });
  await toggle.click();
  await linesOn(p1).toEqual([]);
  await linesOn(p2).toEqual(woundUp);
  expect(await toggle.getAttribute("aria-pressed")).toBe("false");
  await expectAccessible(p1.locator("#combat .cc-sidebar-buttons"), "tracker-buttons");
  await toggle.click();
  await linesOn(p1).toEqual(woundUp);
  await openTab(p1, "chat");
  await gm.evaluate(() => fight.api.endBattle(fight.api.currentBattle()).then(() => {}));
  await linesOn(p1).toEqual([]);
});

test("a weapon declares from the sheet, the HUD, an old macro and the key, and Shift gives an exchange", async () => {
  const { gm, p1 } = at;
  const exchanges = () => p1.evaluate(() => game.messages.filter(({ type }) => type === "exchange").length);
  await change(gm, "Raider 3", { x: 900, y: 0 });
  await startBattle(gm, ["Raider 1", "Raider 2", "Raider 3"], [p1]);
  const sheet = await openSheet(p1, "Niamh");
  const axe = button(sheet, "Battle Axe");
  expect(await axe.getAttribute("data-tooltip-text")).toMatch(/^Declare .* Shift-click for a single exchange/);
  await dragAndDrop(sheet.locator("li", { hasText: "Unarmed" }), p1.locator('#hotbar [data-slot="2"]'));
  await axe.dblclick();
  await textOf(board(p1)).toContain("Click a foe");
  await clickRow(p1, "Raider 2");
  await linesOn(gm).toEqual(["Niamh>Raider 2 band"]);

  await button(await f.openHud(p1, "Niamh"), /Javelin/).click();
  await lastNotice(p1).toBe("Declared: Niamh attacks Raider 2 with Javelin.");
  await f.target(p1, "Giant");
  await p1.locator('#hotbar [data-slot="2"]').click();
  await lastNotice(p1).toMatch(/^Giant is not in the battle/);
  await f.target(p1, "Raider 1");
  await p1.locator('#hotbar [data-slot="2"]').click();
  await lastNotice(p1).toMatch(/^Declared: Niamh attacks Raider 1 with Unarmed/);
  await f.target(p1, "Raider 3");
  await f.select(p1, "Niamh");
  await p1.evaluate(() => document.activeElement.blur());
  await p1.keyboard.press("k");
  await lastNotice(p1).toBe(
    "Declared: Niamh attacks Raider 3 with Battle Axe. The target is 19 m away, out of reach from here.",
  );

  // As the release before wrote it.
  await p1.evaluate(async () => {
    const command = `if (event?.detail > 1) return;\nconst shift = event?.shiftKey;
const weapon = await fromUuid("${fight.item("Niamh", "Javelin").uuid}");
if (weapon) await game.system.api.dialogs.attack({ attacker: weapon.actor, weapon, skip: shift });`;
    await game.user.assignHotbarMacro(await Macro.create({ name: "Javelin", type: "script", command }), 1);
    await game.time.sync();
  });
  await p1.locator('#hotbar [data-slot="1"]').click();
  await lastNotice(p1).toBe("Declared: Niamh attacks Raider 3 with Javelin.");
  expect(await exchanges()).toBe(0);
  const card = await resolve(gm);
  const deliveries = gm.evaluate(
    (id) => Object.values(game.messages.get(id).system.strikes).map((one) => one.delivery),
    card,
  );
  expect(await deliveries).toEqual(["ranged"]);

  await roundOf(p1).toBe(2);
  await f.target(p1, "Raider 1");
  await button(await openSheet(p1, "Niamh"), "Battle Axe").click({ modifiers: ["Shift"] });
  await textOf(dialog(p1)).toMatch(/This is a single exchange.* The target is 4 m away/);
  await expectAccessible(dialog(p1), "exchange-in-battle");
  await f.answer(p1);
  await expect.poll(exchanges).toBe(1);
  await axe.click();
  await lastNotice(p1).toMatch(/^Niamh has used that action in an exchange/);
  await p1.evaluate(() => Promise.all([1, 2].map((slot) => game.user.assignHotbarMacro(null, slot))).then(() => {}));
});

test("a great being's clicks fill its actions in turn on a slow line, and several tokens share the targets", async () => {
  const { gm } = at;
  await f.updateActor(gm, "Giant", { "system.actions": 3 });
  await giveMove(gm, "Giant", "Sweep", { reach: 2, windUp: true });
  await startBattle(gm, ["Raider 1", "Raider 2", "Giant"]);
  const sheet = await openSheet(gm, "Giant");
  await f.target(gm, "Niamh", "Bran");
  at.table.setDelay(100);
  await button(sheet.locator(".cc-moves"), "Sweep").click();
  await button(sheet, "Tree").click();
  await lastNotice(gm).toMatch(/^Declared: Giant attacks Niamh with Tree\. It is action 2 of 3\./);
  expect((await notices(gm)).at(-2)).toMatch(/^Declared: Giant winds up Sweep at Niamh, Bran, .* action 1 of 3/);
  at.table.setDelay(0);
  await f.closeWindows(gm);
  await f.select(gm, "Raider 1", "Raider 2");
  await gm.keyboard.press("k");
  await lastNotice(gm).toBe("Declared: 2 attacks.");
  await linesOn(gm).toEqual(["Giant>Bran foes", "Giant>Niamh foes", "Raider 1>Niamh foes", "Raider 2>Bran foes"]);

  await f.target(gm);
  await f.select(gm, "Giant");
  await gm.evaluate(() => fight.api.wound(fight.actor("Niamh"), 9));
  await gm.keyboard.press("k");
  await lastNotice(gm).toMatch(/^Declared: Giant attacks Bran with Tree\. It is action 2 of 3\./);
});

test("a map that cannot be drawn on is reported once, and the battle goes on", async () => {
  const { gm } = at;
  at.table.expectError(/could not be drawn on the map/);
  await gm.evaluate(() => {
    const { error } = console;
    const { drawPolygon } = PIXI.Graphics.prototype;
    fight.reports = 0;
    fight.mend = () => {
      console.error = error;
      PIXI.Graphics.prototype.drawPolygon = drawPolygon;
    };
    console.error = (...parts) => void (fight.reports++, error(...parts));
    PIXI.Graphics.prototype.drawPolygon = undefined;
  });
  await startBattle(gm, ["Raider 2", "Raider 3"]);
  await gm.evaluate(() => fight.api.declareUsual(fight.api.currentBattle()));
  await expect.poll(() => gm.evaluate(() => fight.reports)).toBe(1);
  await resolve(gm);
  await roundOf(gm).toBe(2);
  await change(gm, "Raider 2", { y: 200 });
  expect(await gm.evaluate(() => (fight.mend(), fight.reports))).toBe(1);
  expect(await notices(gm, "error")).toEqual([]);
});
