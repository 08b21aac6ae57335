// Moves, from writing one to undoing it. Dice are blank unless loaded.
import { expect, test } from "vitest";
import { expectAccessible, notices } from "../../support/index.mjs";
import * as b from "../helpers/battle.mjs";
import * as f from "../helpers/fight.mjs";
import { slowClick, typeOver } from "../helpers/hands.mjs";
import { conditionsOf, giveMove, newRound, passDays, pointsOf, useMove } from "../helpers/moves.mjs";
const { button, cardOf, countOf, posting, statusesOf, textOf, woundsOf } = f;

const at = f.useFight();
const RAIDERS = ["Raider 1", "Raider 2", "Raider 3"];
const BREATH = { ranged: true, against: "difficulty", difficulty: 0, manoeuvre: 1, condition: "burning" };
const TOUCH = { aim: "ally", against: "difficulty", difficulty: 0, does: "heal" };

const itemSheet = (page) => page.locator(".application.sheet", { has: page.locator(".cc-move-rows") }).last();
const moveRow = (sheet, name) => sheet.locator(".cc-moves li", { hasText: name });

/** Types into boxes and chooses from menus by their labels. */
async function write(within, fields) {
  for (const [label, value] of Object.entries(fields)) {
    const field = within.locator("label", { hasText: new RegExp(`^\\s*${label}`) }).locator("input, select");
    if (value === true) await slowClick(field);
    else if (await field.evaluate(({ localName }) => localName === "select"))
      await field.selectOption({ label: value });
    else await typeOver(field, String(value)).then(() => field.press("Tab"));
  }
}

/** Adds an ability on the open sheet, and a move on the ability's. */
async function writeAbility(gm, sheet, name, fields) {
  await sheet.locator('[data-action="createItem"][data-type="ability"]').first().click();
  await typeOver(itemSheet(gm).locator('[name="name"]'), name);
  await write(itemSheet(gm), { Level: "Great" });
  await slowClick(button(itemSheet(gm), "Add a move"));
  await write(itemSheet(gm).locator(".cc-move-row"), fields);
  return itemSheet(gm).locator(".cc-move-row");
}

const close = (sheet) => sheet.locator('[data-action="close"]').click();

test(
  "a GM writes a fire breath, a healing touch and a venomed spear by clicking, and uses them",
  { tags: ["v13"] },
  async () => {
    const { gm, p1 } = at;
    let sheet = await f.openSheet(gm, "Niamh", "Powers");
    const breath = await writeAbility(gm, sheet, "Fire Breath", {
      Against: "A difficulty",
      "Manoeuvre damage": 1,
      "Condition given": "Burning",
      Uses: 1,
      "At range": true,
    });
    await textOf(breath).toContain(
      "On a foe at range, roll Fire Breath against a difficulty of Fair. A hit deals damage at +1. A wound leaves them Burning. Once a fight.",
    );
    await close(itemSheet(gm));
    const touch = await writeAbility(gm, sheet, "Healing Touch", {
      "Used on": "An ally",
      Against: "A difficulty",
      "A success": "Heals",
      "Passion Points": 1,
    });
    await textOf(touch).toContain("A success lowers every wound 1 level. Costs 1 Passion Point.");
    await close(sheet);
    await sheet.waitFor({ state: "detached" });
    await expectAccessible(itemSheet(gm), "move-sheet");
    await gm.evaluate(() => fight.item("Giant", "Tree").update({ name: "Venomed Spear" }));
    await f.closeWindows(gm);
    await gm.evaluate(() =>
      fight
        .item("Giant", "Venomed Spear")
        .sheet.render({ force: true })
        .then(() => {}),
    );
    await write(itemSheet(gm), { "A wound gives": "Poisoned" });
    await textOf((await f.openSheet(gm, "Giant")).locator(".cc-arms")).toContain("leaves the wounded Poisoned");

    sheet = await f.openSheet(p1, "Niamh");
    await f.target(p1, ...RAIDERS);
    await textOf(moveRow(sheet, "Fire Breath").getByLabel(/^3 targets: succeeds \d+%/)).toMatch(/^\d+%$/);
    await textOf(moveRow(sheet, "Fire Breath").getByLabel("1/1 this fight")).toBe("1/1");
    await expectAccessible(sheet, "sheet-moves");
    const card = cardOf(
      p1,
      await posting(p1, () => button(sheet.locator(".cc-moves"), "Fire Breath").click({ clickCount: 2 })),
    );
    for (const name of RAIDERS) await statusesOf(gm, name).toEqual(["burning", "hurt"]);
    await textOf(card).toContain("Fire Breath");
    await textOf(card).not.toMatch(/Unarmed/);
    await textOf(moveRow(sheet, "Fire Breath")).toContain("Fire Breath has no uses left until a break.");
    await countOf(p1.locator("#chat .cc-exchange")).toBe(1);
    await expectAccessible(card, "move-card");

    await button(cardOf(gm, await gm.evaluate(() => fight.lastCard().id)), "Undo the move").click();
    for (const name of RAIDERS) await statusesOf(gm, name).toEqual([]);
    await textOf(moveRow(sheet, "Fire Breath").getByLabel("1/1 this fight")).toBe("1/1");

    await newRound(gm);
    await f.onCard(gm, "defend", await f.apiAttack(gm, "Giant", "Venomed Spear", "Bran"), "dodge");
    await conditionsOf(p1, "Bran").toEqual({ Poisoned: 3 });
    await woundsOf(p1, "Bran").toEqual({ hurt: 1, penalty: -1 });
    for (const scratch of [1, 2, 3]) {
      await newRound(gm);
      await woundsOf(p1, "Bran").toEqual({ scratch, hurt: 1, penalty: -1 });
    }
    await statusesOf(p1, "Bran").toEqual(["hurt"]);
    await countOf(p1.locator("#chat .cc-harm-card")).toBe(3);
    await expectAccessible(p1.locator("#chat .cc-harm-card").last(), "harm-card");

    await f.target(p1, "Bran");
    const healing = await posting(p1, () => button(sheet.locator(".cc-moves"), "Healing Touch").click());
    await woundsOf(p1, "Bran").toEqual({});
    await pointsOf(p1, "Niamh").toBe(6);
    await expectAccessible(cardOf(p1, healing), "healing-card");
    await button(cardOf(gm, healing), /Undo/).click();
    await woundsOf(p1, "Bran").toEqual({ scratch: 3, hurt: 1, penalty: -1 });
    await pointsOf(p1, "Niamh").toBe(7);
  },
);

test("a move works from the token's HUD and the hotbar, under its own name and picture", async () => {
  const { gm, p1 } = at;
  await giveMove(gm, "Niamh", "Fury", {
    name: "Warp Spasm",
    aim: "self",
    against: "difficulty",
    does: "condition",
    condition: "blessed",
  });
  // A sheet misses a write that arrives while it is first being drawn.
  await f.settled(p1);
  await p1.evaluate(() =>
    fight
      .item("Niamh", "Fury")
      .sheet.render({ force: true })
      .then(() => {}),
  );
  await button(itemSheet(p1), "Change the picture of Warp Spasm").click();
  await typeOver(p1.getByLabel("File path"), "systems/clan-crowe/icons/flame.svg");
  await p1.keyboard.press("Enter");
  const sheet = await f.openSheet(p1, "Niamh");
  await moveRow(sheet, "Warp Spasm").dragTo(p1.locator('#hotbar [data-slot="1"]'));
  await expect.poll(() => p1.evaluate(() => game.macros.get(game.user.hotbar[1])?.name)).toBe("Warp Spasm");
  await f.closeWindows(p1);
  const card = cardOf(p1, await posting(p1, () => p1.locator('#hotbar [data-slot="1"]').click()));
  await conditionsOf(gm, "Niamh").toEqual({ Blessed: 3 });
  await countOf(card.locator('img[src$="flame.svg"]')).toBe(1);
  await expectAccessible(card, "self-card");

  await newRound(gm);
  await conditionsOf(p1, "Niamh").toEqual({ Blessed: 2 });
  await f.openHud(p1, "Niamh");
  await expectAccessible(p1.locator(".cc-hud"), "hud-moves");
  await button(p1.locator(".cc-hud"), /Warp Spasm/).click();
  await conditionsOf(gm, "Niamh").toEqual({ Blessed: 3 });
});

test("a Special Move is saved from its card, and a move's dialog takes targets and a modifier", async () => {
  const { gm, p1 } = at;
  const special = { kind: "special", against: "trait", againstTrait: "Body", manoeuvre: 1 };
  const id = await f.apiAttack(p1, "Niamh", "Battle Axe", "Raider 1", special);
  await f.onCard(gm, "oppose", id, { trait: "Body" });
  await button(cardOf(p1, id), "Save as a move").click();
  await f.answer(p1, { Name: "Hook and Pull" });
  await newRound(gm);
  const sheet = await f.openSheet(p1, "Niamh");
  await f.target(p1);
  await button(sheet, "Use Hook and Pull with options").click();
  await f.fill(f.dialog(p1), { "Raider 2": true, Modifier: -1 });
  await expectAccessible(f.dialog(p1), "move-dialog");
  await f.answer(p1);
  // Great −1 against Fair Body is degree 1, with Body 1, the axe's 2 and the manoeuvre's 1.
  await woundsOf(gm, "Raider 2").toEqual({ veryHurt: 1, penalty: -2 });
});

test("a move that cannot be used says why on its button and through the API, and spends nothing", async () => {
  const { gm, p1 } = at;
  await giveMove(gm, "Niamh", "Costly", { ...BREATH, passion: 9 });
  await giveMove(gm, "Niamh", "Unlearned", { ...BREATH, trait: "Runes" });
  await giveMove(gm, "Niamh", "Unfinished", { does: "condition" });
  await giveMove(gm, "Niamh", "Aimless", { ...BREATH, passion: 1 });
  await f.target(p1);
  const sheet = await f.openSheet(p1, "Niamh");
  for (const [name, reason] of Object.entries({
    Costly: "Too few Passion Points: Costly takes 9, and 7 can be spent.",
    Unlearned: "Unlearned rolls Runes, which its owner lacks and cannot roll untrained.",
    Unfinished: "Unfinished is only half written. It needs a condition to give.",
    Aimless: await p1.evaluate(() => game.i18n.localize("CROWE.Refusal.noTarget")),
  })) {
    // The lack of a target is told once, above the list.
    await textOf(name === "Aimless" ? sheet.locator(".cc-moves header") : moveRow(sheet, name)).toContain(reason);
    expect(await button(moveRow(sheet, name), name).isDisabled()).toBe(true);
    expect(await useMove(p1, "Niamh", name)).toBe(reason);
  }
  await expectAccessible(sheet, "sheet-refusals");
  expect(await gm.evaluate(() => [fight.actor("Niamh").system.log, fight.lastCard()?.system.strikes])).toEqual([
    {},
    undefined,
  ]);
  expect(await notices(p1)).toEqual([]);
});

test("an artifact's move pays its activation cost, and a daily use comes back with the day", async () => {
  const { gm, p1 } = at;
  await gm.evaluate(async (move) => {
    const features = {
      will: { kind: "alternateCost", pays: "willpower" },
      blood: { kind: "alternateCost", pays: "health" },
    };
    const system = { readyMade: true, costKind: "activation", power: 4, usefulness: 4, features };
    const [horn] = await fight
      .actor("Niamh")
      .createEmbeddedDocuments("Item", [{ name: "Horn", type: "artifact", system }]);
    await fight.api.addMove(horn, { ...move, trait: "Will", uses: 1, per: "day" });
  }, BREATH);
  const id = await useMove(p1, "Niamh", "Horn", ["Raider 1", "Raider 2"]);
  await textOf(cardOf(p1, id)).toContain("Costs 1 Passion Point, 1 Scratch, 10 motes.");
  await pointsOf(gm, "Niamh").toBe(6);
  await woundsOf(gm, "Niamh").toEqual({ scratch: 1 });
  await gm.evaluate(() => fight.api.takeBreak().then(() => {}));
  expect(await useMove(p1, "Niamh", "Horn", ["Raider 3"])).toBe("Horn has no uses left today.");
  await passDays(gm, 1);
  await useMove(p1, "Niamh", "Horn", ["Raider 3"]);
  await pointsOf(gm, "Niamh").toBe(5);

  await passDays(gm, 1);
  await gm.evaluate(() =>
    fight
      .item("Niamh", "Horn")
      .update({ "system.features.tend": { kind: "maintenance", intervalDays: 1, points: 1 } })
      .then(() => {}),
  );
  await passDays(gm, 3);
  expect(await useMove(p1, "Niamh", "Horn", ["Raider 3"])).toMatch(/^Horn is dormant\./);
  await gm.evaluate(() =>
    fight
      .item("Niamh", "Horn")
      .sheet.render({ force: true })
      .then(() => {}),
  );
  await itemSheet(gm).locator("[data-action=tab][data-tab=rating]").click();
  await expectAccessible(itemSheet(gm), "artifact-moves");
});

test(
  "moves are declared on the board, and undoing the round restores its conditions and uses",
  { tags: ["v13"] },
  async () => {
    const { gm, p1, p2 } = at;
    await giveMove(gm, "Niamh", "Fire Breath", { ...BREATH, uses: 1, passion: 1 });
    await giveMove(gm, "Bran", "Healing Touch", TOUCH);
    await f.onActor(gm, "wound", "Niamh", 1);
    await f.onActor(gm, "applyCondition", "Raider 2", "bleeding", { rounds: 1 });
    await b.startBattle(gm, ["Raider 1", "Raider 2"], [p1, p2]);
    await textOf(b.rowOf(p1, "Raider 2").locator(".cc-afflictions")).toBe("1");

    await b.pressOnBoard(p1, "Attack");
    await b.board(p1).getByLabel("Weapon").selectOption({ label: "Fire Breath (1/1 this fight)" });
    await b.clickRow(p1, "Raider 1");
    await textOf(b.board(p1).locator(".cc-odds-line")).toMatch(/The move Succeeds \d+%/);
    await b.pressOnBoard(p2, "Attack");
    await b.board(p2).getByLabel("Weapon").selectOption({ label: "Healing Touch" });
    await textOf(b.board(p2)).toContain("Click an ally, or yourself.");
    await b.clickRow(p2, "Niamh");
    await textOf(b.rowOf(gm, "Bran")).toContain("Niamh");
    await expectAccessible(b.board(p2), "board-moves");
    await b.pressOnBoard(gm, "Resolve");
    await b.roundOf(p1).toBe(2);

    // The breath Hurts, and the burning that it starts makes that worse at the round's end.
    await conditionsOf(p1, "Raider 1").toEqual({ Burning: 1 });
    await woundsOf(gm, "Raider 1").toEqual({ hurt: 1, veryHurt: 1, penalty: -2 });
    await statusesOf(p1, "Raider 2").toEqual([]);
    await woundsOf(gm, "Raider 2").toEqual({ scratch: 1 });
    await woundsOf(gm, "Niamh").toEqual({});
    await pointsOf(gm, "Niamh").toBe(6);
    await countOf(b.roundCard(p1).locator(".cc-harms li")).toBe(2);
    await textOf(b.board(p1)).toContain("Fire Breath has no uses left until a break.");
    await expectAccessible(b.roundCard(gm), "round-moves");
    await b.clickRow(gm, "Raider 1");
    await expectAccessible(b.board(gm), "board-conditions");

    await gm.evaluate(() => fight.api.undoRound(game.messages.contents.findLast(({ type }) => type === "round")));
    await statusesOf(p1, "Raider 1").toEqual([]);
    await statusesOf(p1, "Raider 2").toEqual(["bleeding"]);
    for (const name of ["Raider 1", "Raider 2"]) await woundsOf(gm, name).toEqual({});
    await woundsOf(gm, "Niamh").toEqual({ scratch: 1 });
    await pointsOf(gm, "Niamh").toBe(7);
    await textOf(b.board(p1).getByLabel("Weapon")).toContain("Fire Breath (1/1 this fight)");

    await b.resolve(gm);
    await woundsOf(gm, "Raider 1").toEqual({ hurt: 1, veryHurt: 1, penalty: -2 });
    await woundsOf(gm, "Raider 2").toEqual({ scratch: 1 });
  },
);
