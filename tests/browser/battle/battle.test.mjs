// A battle on its board. Dice are blank unless loaded, so Niamh's Good Instinct strikes first and the rest together.
import { expect, test } from "vitest";
import { expectAccessible, loadFudge, notices } from "../../support/index.mjs";
import * as b from "../helpers/battle.mjs";
import * as f from "../helpers/fight.mjs";
import { typeOver } from "../helpers/hands.mjs";
const { board, clickRow, declare, linesOf, pressOnBoard, resolve, roundCard, roundOf, rowOf } = b;
const { button, countOf, statusesOf, textOf, woundsOf } = f;

const at = f.useFight();
const RAIDERS = ["Raider 1", "Raider 2", "Raider 3"];

test(
  "four Chosen against eight foes take eleven actions and one short card, and the next round takes one",
  { tags: ["v13"] },
  async () => {
    const { gm, p1, p2 } = at;
    await gm.evaluate(async () => {
      const sturdy = { "system.scale.extraScratches": 30, "system.attributes.body": 6 };
      const copy = (name, of) => ({ ...fight.actor(of).toObject(), _id: undefined, name });
      const more = await Actor.createDocuments([copy("Fintan", "Niamh"), copy("Gobnait", "Bran")]);
      await Actor.updateDocuments(
        game.actors.map(({ id }) => ({ _id: id, ...sturdy, "system.scale.woundsPerBox": 9 })),
      );
      const raider = { ...fight.token("Raider 1").toObject(), _id: undefined, name: "Raider" };
      await canvas.scene.deleteEmbeddedDocuments(
        "Token",
        canvas.scene.tokens.filter((one) => !one.actorLink).map(({ id }) => id),
      );
      await canvas.scene.createEmbeddedDocuments("Token", [
        ...more.map(({ id, name }, index) => ({ name, actorId: id, actorLink: true, x: 100 * index, y: 500 })),
        ...Array.from({ length: 8 }, (_, index) => ({ ...raider, x: 900, y: 90 * index })),
      ]);
      for (const token of canvas.tokens.placeables) token.control({ releaseOthers: false });
    });
    const actions = [];
    const act = (who, action) => (actions.push(who), action);

    await act("GM", gm.keyboard.press("b"));
    // Each of the two players stands in for two, so choosing which of them speaks is not counted.
    for (const [page, name, foe] of [
      [p1, "Niamh", 1],
      [p1, "Fintan", 2],
      [p2, "Bran", 3],
      [p2, "Gobnait", 4],
    ]) {
      await clickRow(page, name);
      await textOf(board(page).locator(".cc-orders h2")).toBe(name);
      await act(name, pressOnBoard(page, "Attack"));
      await act(name, clickRow(page, `Raider ${foe}`));
      await textOf(rowOf(gm, name)).toContain(`Raider ${foe}`);
    }
    await act("GM", pressOnBoard(gm, "Declare NPCs"));
    await act("GM", pressOnBoard(gm, "Resolve"));
    await roundOf(p1).toBe(2);
    expect([actions.length, actions.filter((who) => who === "GM").length]).toEqual([11, 3]);
    await countOf(roundCard(p1).locator(".cc-row")).toBe(12);
    expect(await b.heightOf(roundCard(gm))).toBeLessThanOrEqual(600);
    const { width, height } = await board(gm).boundingBox();
    expect(width * height).toBeLessThan((1366 * 768) / 3);

    await textOf(board(gm)).toContain("Round 2 All have declared");
    await pressOnBoard(gm, "Resolve", { clickCount: 2 });
    await roundOf(p1).toBe(3);
    await countOf(roundCard(p2).locator(".cc-row")).toBe(12);
    await f.settled(gm);
    expect(
      await gm.evaluate(() => game.messages.filter(({ type }) => type !== "welcome").map(({ type }) => type)),
    ).toEqual(["round", "round"]);
  },
);

test("a player declares by targeting, sees odds, and changes their mind at 150 ms of delay", async () => {
  const { gm, p1 } = at;
  await f.onActor(gm, "wound", "Niamh", 3);
  await b.startBattle(gm, RAIDERS, [p1]);
  at.table.setDelay(150);
  await pressOnBoard(p1, "Attack");
  await textOf(board(p1)).toContain("Click a foe");
  await p1.locator('.token[aria-label="Giant"]').hover();
  await p1.keyboard.press("t");
  await textOf(board(p1)).toContain("Click a foe");
  await f.target(p1, "Raider 2");
  await pressOnBoard(p1, /Charge/);
  await pressOnBoard(p1, /Berserk/);
  await typeOver(board(p1).getByLabel("Modifier"), "2");
  await p1.keyboard.press("Tab");
  await textOf(rowOf(gm, "Niamh")).toContain("Raider 2, Charge, Berserk, modifier +2");
  await textOf(board(p1)).toContain("You roll from Legendary +1. You do not know the odds.");
  await textOf(board(p1)).not.toContain("%");
  await pressOnBoard(p1, "Clash");
  await textOf(rowOf(gm, "Niamh")).toContain("Raider 2, Charge, modifier +2");
  at.table.setDelay(0);

  await typeOver(board(p1).getByLabel("Modifier"), "1.5");
  await p1.keyboard.press("Tab");
  await expect.poll(() => notices(p1, "warning")).toEqual([expect.stringContaining("whole number")]);
  await expect.poll(() => board(p1).getByLabel("Modifier").inputValue()).toBe("2");
  await pressOnBoard(p1, "Spend Passion");
  await f.answer(p1);
  await woundsOf(gm, "Niamh").toEqual({ hurt: 1 });
  await b.pressFurther(p1, "Other");
  await typeOver(board(p1).getByLabel("What do you do?"), "<b>Cuts</b> the rope");
  await p1.keyboard.press("Enter");
  await textOf(rowOf(gm, "Niamh")).toContain("<b>Cuts</b> the rope");
  await resolve(gm);
  await textOf(roundCard(p1)).toContain("No blows fell. Niamh: <b>Cuts</b> the rope");
});

test("the GM orders a group, changes one pairing and a side, and Declare NPCs keeps what was chosen by hand", async () => {
  const { gm } = at;
  await b.startBattle(gm, [...RAIDERS, "Giant"]);
  await pressOnBoard(gm, "Raider × 3");
  await pressOnBoard(gm, "Attack");
  await clickRow(gm, "Bran");
  for (const name of RAIDERS) await textOf(rowOf(gm, name)).toContain("Bran");
  await clickRow(gm, "Raider 3");
  await pressOnBoard(gm, "Strike Niamh");
  await pressOnBoard(gm, "Declare NPCs");
  await textOf(board(gm).locator("[data-key=side-1]")).toBe(
    "Foes 4 of 4 standing Giant Niamh Raider × 3 Raider 1 Bran Raider 2 Bran Raider 3 Niamh",
  );
  await textOf(board(gm)).toMatch(/War band \S+%, foes \S+% · about [\d.]+ rounds/);

  await pressOnBoard(gm, "Move to the other side");
  await textOf(board(gm).locator("[data-key=side-0]")).toContain("Raider 3");
  await pressOnBoard(gm, "Take out of the battle");
  await countOf(rowOf(gm, "Raider 3")).toBe(0);
  await pressOnBoard(gm, "Add fighters");
  await f.dialog(gm).locator("[data-key=foes]").getByLabel("Raider 3").click();
  await f.answer(gm);
  await textOf(board(gm).locator("[data-key=side-1]")).toContain("Raider 3 Yet to declare");

  await rowOf(gm, "Giant").hover();
  expect(
    await gm.evaluate(() => canvas.tokens.placeables.filter(({ hover }) => hover).map(({ name }) => name)),
  ).toEqual(["Giant"]);
  await gm.locator('.token[aria-label="Giant"]').hover();
  await textOf(board(gm).locator(".cc-hovered")).toContain("Giant");
  // The row stays lit through a redraw, and goes dark when the pointer leaves.
  await declare(gm, "Raider 3", { action: "defend" });
  await textOf(rowOf(gm, "Raider 3")).not.toContain("Yet to declare");
  expect(await board(gm).locator(".cc-hovered").allInnerTexts()).toEqual([expect.stringContaining("Giant")]);
  await board(gm).getByRole("heading", { name: "Round 1" }).hover();
  await countOf(board(gm).locator(".cc-hovered")).toBe(0);
});

test("players learn nothing of hidden foes or of what NPCs declare", async () => {
  const { gm, p1 } = at;
  await gm.evaluate(async () => void (await fight.token("Giant").update({ hidden: true })));
  await b.startBattle(gm, ["Raider 1", "Giant"], [p1]);
  await declare(gm, "Raider 1", { action: "attack", target: "Bran", berserk: true });
  await declare(gm, "Giant", { action: "other", note: "lifts a rock" });
  expect(await declare(p1, "Niamh", { action: "attack", target: "Giant" })).toBe("The target is not in the battle.");
  await declare(p1, "Niamh", { action: "attack", target: "Raider 1" });
  await textOf(board(p1)).toMatch(/1 yet to declare.*Foes 1 of 1 standing Raider 1 Niamh .*do not know the odds/);
  expect(await board(p1).innerHTML()).not.toMatch(/Giant|Spear|rock|rounds/);
  await f.setSetting(gm, "openDeclarations", true);
  await textOf(rowOf(p1, "Raider 1")).toContain("Bran, Berserk");

  const id = await resolve(gm);
  await textOf(roundCard(gm)).toContain("Giant (unseen): lifts a rock");
  await countOf(roundCard(p1).locator(".cc-row")).toBe(2);
  expect(await roundCard(p1).innerHTML()).not.toMatch(/Giant|Unseen|rock/);
  expect(await p1.evaluate((card) => game.messages.get(card).content, id)).not.toMatch(/Giant|Unseen|rock/);
  await clickRow(gm, "Giant");
  await pressOnBoard(gm, "Reveal to players");
  await countOf(rowOf(p1, "Giant")).toBe(1);
});

test("a forbidden declaration is refused, and one that has become impossible is shown and defends", async () => {
  const { gm, p1 } = at;
  expect(await declare(p1, "Niamh", { action: "defend" })).toBe("Niamh is not in the battle.");
  await b.startBattle(gm, ["Raider 1", "Giant"], [p1]);
  const refusals = [
    ["Bran", { action: "defend" }, "You do not own Bran."],
    ["Niamh", { action: "attack" }, "Choose a target first."],
    ["Niamh", { action: "attack", target: "Raider 2" }, "Raider 2 is not in the battle."],
    ["Niamh", { action: "clash", target: "Giant" }, "Nobody can clash with Giant."],
    ["Niamh", { action: "clash", target: "Raider 1", berserk: true }, "Nobody can be berserk in a Clash."],
    ["Niamh", { action: "dance" }, expect.stringContaining("dance")],
  ];
  for (const [who, options, reason] of refusals) expect(await declare(p1, who, options)).toEqual(reason);
  const refused = (page, call) => page.evaluate(call).catch((error) => error.message);
  expect(await refused(p1, () => fight.api.resolveRound(fight.api.currentBattle()))).toContain("Only the GM");
  expect(
    await refused(gm, () => fight.api.startBattle({ sides: [Array(201).fill(fight.actor("Bran")), []] })),
  ).toContain("at most 200");
  expect(
    await refused(gm, () => fight.api.startBattle({ sides: [[fight.actor("Bran")], [fight.token("Bran")]] })),
  ).toContain("both sides");
  expect(await refused(gm, () => fight.api.startBattle({}))).toContain("two lists");

  await declare(p1, "Niamh", { action: "attack", target: "Giant", weapon: "Javelin" });
  await resolve(gm);
  await expect.poll(() => rowOf(gm, "Niamh").innerHTML()).toContain("Attacks Giant with Javelin");
  await gm.evaluate(() => fight.api.equip(fight.item("Niamh", "Javelin"), false));
  await textOf(rowOf(gm, "Niamh")).toContain("Choose again");
  await textOf(board(p1)).toContain(
    "Javelin is not in hand. Ready it first. Until it is changed, this counts as Defend.",
  );
  await declare(gm, "Raider 1", { action: "attack", target: "Niamh" });
  await resolve(gm);
  await linesOf(roundCard(p1)).toEqual(["Parried Raider 1 Niamh"]);
  await pressOnBoard(p1, "Attack");
  await textOf(rowOf(gm, "Niamh")).toContain("Giant");
  await board(p1).getByLabel("Weapon").selectOption({ label: "Javelin (take in hand)" });
  await expect.poll(() => rowOf(gm, "Niamh").innerHTML()).toContain("Attacks Giant with Javelin");
});

test(
  "one Undo takes back a round's wounds, thrown weapons, stances, Will, Charge and count",
  { tags: ["v13"] },
  async () => {
    const { gm, p1 } = at;
    await b.startBattle(gm, RAIDERS, [p1]);
    await f.onActor(gm, "wound", "Niamh", 3);
    await loadFudge(gm, [1, 1, 1, 1]);
    await f.onActor(p1, "rollWill", "Niamh");
    await f.onActor(gm, "setStance", "Raider 2", "surprised", true);
    await f.onCard(gm, "defend", await f.apiAttack(gm, "Raider 3", "Spear", "Bran"), "parry");
    await declare(p1, "Niamh", { action: "attack", target: "Raider 1", weapon: "Javelin", charge: true });
    await declare(gm, "Raider 2", { action: "attack", target: "Niamh" });
    const everyone = () =>
      gm.evaluate(() => ({
        round: game.combat.round,
        actors: ["Niamh", "Bran", "Raider 1", "Raider 2", "Raider 3"]
          .map(fight.actor)
          .map(({ system, statuses, items }) => [
            [system.health.wounds, system.health.willRounds, system.health.willRolled, system.round],
            [...statuses].sort(),
            items.map(({ system: { thrown, equipped } }) => [thrown, equipped]),
          ]),
      }));
    const before = await everyone();

    const first = await resolve(gm);
    await statusesOf(p1, "Raider 3").toEqual([]);
    await woundsOf(p1, "Niamh").toEqual({ hurt: 1, veryHurt: 1 });
    await resolve(gm);
    await f.countOf(button(f.cardOf(gm, first), "Undo round")).toBe(0);
    expect(await f.onCard(p1, "undoRound", first)).toBe("Only the GM can do that.");
    await declare(p1, "Niamh", { action: "defend" });
    for (const round of [2, 1]) {
      await button(gm.locator(".cc-round", { hasText: `Round ${round}` }), "Undo round").dblclick();
      await roundOf(p1).toBe(round);
    }
    await f.settled(gm);
    expect(await everyone()).toEqual(before);
    await textOf(rowOf(p1, "Niamh")).toContain("Raider 1, Charge");
    await textOf(f.cardOf(p1, first)).toBe("Round 1 This round was undone.");

    await resolve(gm);
    expect(await gm.evaluate(() => fight.actor("Niamh").system.health.willRounds)).toBe(1);
  },
);

test("the hooks fire for each blow, each player sees their own dice, and the GM overrules a line", async () => {
  const { gm, p1, p2 } = at;
  await b.startBattle(gm, RAIDERS, [p1]);
  await declare(gm, "Niamh", { action: "attack", target: "Raider 1" });
  await declare(gm, "Raider 1", { action: "attack", target: "Bran" });
  await gm.evaluate(() => {
    globalThis.heard = [];
    const hear = (name, describe) => [
      name,
      Hooks.on(`clanCrowe.${name}`, (...args) => void globalThis.heard.push(`${name} ${describe(...args)}`)),
    ];
    globalThis.hooks = [
      hear("preStrike", (strike, card) => `${strike.attacker.name} ${game.messages.has(card.id)}`),
      hear("strike", (_strike, { finalDamage }) => finalDamage),
      hear("wound", (_actor, { finalDamage }) => finalDamage),
    ];
  });
  for (const page of [p1, p2]) {
    await page.evaluate(() => {
      globalThis.shown = [];
      game.dice3d = { showForRoll: async (roll, user) => void globalThis.shown.push([user.name, roll.total]) };
    });
  }
  await resolve(gm);
  await linesOf(roundCard(p2)).toEqual(["Incapacitated Niamh Raider 1", "Fell first Raider 1 Bran"]);
  const heard = await gm.evaluate(
    () => (globalThis.hooks.forEach(([name, id]) => Hooks.off(`clanCrowe.${name}`, id)), globalThis.heard),
  );
  expect(heard).toEqual(["preStrike Niamh true", "wound 7", "strike 7"]);
  await countOf(roundCard(p1).locator(".cc-row")).toBe(2);
  const shown = (page) => page.evaluate(() => ((game.dice3d = undefined), globalThis.shown));
  expect([await shown(p1), await shown(p2)]).toEqual([[["Player 1", 2]], []]);

  const line = roundCard(gm).locator(".cc-row").first();
  await line.locator("summary").click();
  await textOf(line).toMatch(/Instinct Good .*Engaged −2 .*Final Damage .*later blows are played again/);
  await button(line, "Change numbers").click();
  await f.answer(gm, { "Final Damage": 1 });
  await woundsOf(p1, "Raider 1").toEqual({ scratch: 1 });
  await textOf(roundCard(p1)).toMatch(/Scratch Niamh Raider 1 Parried Raider 1 Bran .*Later blows were played again/);
});

test("a tracker's encounter becomes a battle, and one of actors alone needs no scene", async () => {
  const { gm, p1 } = at;
  await f.select(gm, "Niamh", "Raider 1");
  await gm.evaluate(async () => {
    await TokenDocument.createCombatants(canvas.tokens.controlled.map((token) => token.document));
    canvas.tokens.releaseAll();
    ui.sidebar.changeTab("combat", "primary");
  });
  await button(gm.locator("#combat"), "Start a battle").click();
  await textOf(board(p1)).toMatch(/Round 1 .*War band .*Niamh .*Foes .*Raider 1/);
  await pressOnBoard(gm, "End the battle");
  await pressOnBoard(gm, "End the fight");
  await countOf(board(p1)).toBe(0);

  await gm.evaluate(async () => void (await canvas.scene.delete()));
  await button(gm.locator("#combat"), "Start a battle").click();
  await f.dialog(gm).locator("[data-key=foes]").getByLabel("Giant").click();
  await f.answer(gm);
  await pressOnBoard(p1, "Attack");
  await textOf(rowOf(gm, "Niamh")).toContain("Giant");
  await pressOnBoard(gm, "Resolve");
  await woundsOf(p1, "Giant").toEqual({ scratch: 1 });
});

test("the GM picks two sides, and the forecast follows as foes are added", async () => {
  const { gm, p1 } = at;
  await gm.evaluate(() => fight.api.dialogs.gmTools());
  await button(gm.locator(".cc-tools"), "Forecast a fight").click();
  const window = gm.locator(".cc-forecast-window");
  const foes = window.locator('[data-side="1"]');
  await textOf(window).toContain("Add someone to each side");
  const uuid = await gm.evaluate(() => game.packs.get("clan-crowe.foes").index.getName("Raider").uuid);
  await foes.locator("select").selectOption(uuid);
  await button(foes, "Add").click();
  await textOf(window).toMatch(
    /War band (9\d|>99)%.*about [\d.]+ rounds From 1,000 fights.*±4 points.*Raider (9\d|100)% \d+%.*leaves out/,
  );
  await typeOver(foes.getByLabel("How many of Raider"), "9");
  await gm.keyboard.press("Tab");
  await textOf(window).toMatch(/foes (9\d|>99)%/);
  // With two windows open, axe-core counts the headers of their frames as two banners.
  await gm.evaluate(async () => void (await foundry.applications.instances.get("clan-crowe-gm-tools").close()));
  await expectAccessible(window, "forecast");
  await typeOver(foes.getByLabel("How many of Raider"), "199");
  await gm.keyboard.press("Tab");
  await expect.poll(() => notices(gm, "warning")).toEqual(["A battle holds at most 200 fighters, not 201."]);

  const forecast = (page, options) =>
    page.evaluate(
      (rest) =>
        fight.api
          .forecastBattle({ sides: [[fight.token("Raider 1")], [fight.token("Raider 2")]], ...rest })
          .catch((error) => error.message),
      options,
    );
  const even = await forecast(gm, { seed: 5 });
  expect(Math.abs(even.wins[0] - even.wins[1])).toBeLessThan(0.1);
  expect(Object.keys(even.felled)).toEqual(
    await gm.evaluate(() => ["Raider 1", "Raider 2"].map((name) => fight.actor(name).uuid)),
  );
  expect(await forecast(gm, { seed: 5 })).toEqual(even);
  expect(await forecast(gm, { runs: 100_001 })).toContain("max: 100000");
  expect(await forecast(p1, {})).toBe("Only the GM can do that.");
});

test("a settled hit is short and puts its result first, and what waits for a user tops a card of several", async () => {
  const { gm, p1, p2 } = at;
  for (const page of [gm, p2]) await f.setSetting(page, "openWorking", false);
  const id = await f.apiAttack(p1, "Niamh", "Battle Axe", "Raider 1");
  await loadFudge(gm, [0, 0, 0, 0, -1, -1, -1, 0]);
  await f.defendWith(f.cardOf(gm, id), "reflex");
  await textOf(f.cardOf(gm, id)).toBe("Full Attack New round Raider 1: Incapacitated Undo Niamh Raider 1 Battle Axe");
  expect(await b.heightOf(f.cardOf(gm, id))).toBeLessThanOrEqual(170);
  await f.cardOf(gm, id).locator("summary").click();
  await textOf(f.cardOf(gm, id)).toContain("Capped: a reflex is never worse than no defense");

  const sweep = await gm.evaluate(async () => {
    const targets = ["Raider 2", "Niamh", "Bran"].map(fight.token);
    return (await fight.api.attack({ attacker: fight.token("Giant"), targets })).id;
  });
  await f.onCard(gm, "defend", sweep, "dodge", { strike: "s0" });
  await textOf(f.cardOf(p2, sweep)).toMatch(
    /^Full Attack Giant Bran Unarmed Dodge .* Dodged Giant Raider 2 Waiting Giant Niamh$/,
  );
});
