// Roll modes, physical dice and Dice So Nice.
import { afterEach, expect, onTestFinished, test } from "vitest";
import { expectAccessible, loadD10, loadFudge, notices } from "../../support/index.mjs";
import * as f from "../helpers/fight.mjs";
const { apiAttack, cardOf, countOf, onActor, onCard, textOf } = f;

const at = f.useFight();

const setMode = (page, mode) =>
  page.evaluate(
    (name) =>
      game.release.generation < 14
        ? game.settings.set("core", "rollMode", `${name}roll`)
        : game.settings.set("core", "messageMode", name),
    mode,
  );

/** Stands in for Dice So Nice. Its dice land when the test says so. */
const addDice3d = (page) =>
  page.evaluate(() => {
    const { promise, resolve } = Promise.withResolvers();
    Object.assign(globalThis, { shown: [], land: resolve });
    // Like the module, it finds an actor's own options through the speaker, which is its seventh argument.
    const showForRoll = (roll, user, _synchronize, _users, _blind, _messageId, speaker) => {
      globalThis.shown.push([user.name, roll.total, game.actors.get(speaker?.actor)?.name]);
      return promise;
    };
    game.dice3d = { showForRoll };
  });

afterEach(async () => {
  for (const page of [at.gm, at.p1, at.p2]) {
    await page.evaluate(() => void (game.dice3d = undefined));
    // A request would wait for ever on a form for physical dice.
    await f.closeWindows(page);
  }
});

test.each([
  ["public", [true, true, true]],
  ["gm", [true, true, false]],
  ["blind", [true, false, false]],
  ["self", [false, true, false]],
])("a %s roll shows its numbers only to its audience", { tags: ["v13"] }, async (mode, sees) => {
  const { gm, p1, p2 } = at;
  const pages = [gm, p1, p2];
  await setMode(p1, mode);
  const check = await f.posting(p1, () => onActor(p1, "rollTrait", "Niamh", "Axe"));
  for (const page of pages) await addDice3d(page).then(() => page.evaluate(() => globalThis.land()));
  const id = await apiAttack(p1, "Niamh", "Battle Axe", "Bran");
  await f.defendWith(cardOf(p2, id), "none");
  for (const [index, page] of pages.entries()) {
    await textOf(cardOf(page, id)).toContain("Bran: Hurt");
    expect(/Great|Damage Factor/.test(await cardOf(page, id).innerHTML())).toBe(sees[index]);
    expect(/Great/.test(await page.locator(`[data-message-id="${check}"]`).first().innerHTML())).toBe(sees[index]);
    expect(await page.evaluate(() => globalThis.shown.length)).toBe(Number(sees[index]));
  }
});

test("the verdict waits for 3D dice, each shown once; the wound does not wait, and nothing hangs", async () => {
  const { gm, p1, p2 } = at;
  await Promise.all([p1, p2].map(addDice3d));
  const id = await apiAttack(p1, "Niamh", "Battle Axe", "Raider 1");
  await cardOf(p1, id).waitFor();
  expect(await p1.evaluate(() => globalThis.shown)).toEqual([]);
  await addDice3d(gm).then(() => gm.evaluate(() => globalThis.land()));
  await onCard(gm, "defend", id, "dodge");
  await f.woundsOf(p1, "Raider 1").toEqual({ veryHurt: 1, penalty: -2 });
  await textOf(cardOf(gm, id)).toContain("Very Hurt");
  await textOf(cardOf(p1, id)).toMatch(/The dice are rolling…$/);
  await p1.evaluate(() => globalThis.land());
  await textOf(cardOf(p1, id)).toContain("Very Hurt");

  await onCard(gm, "undo", id);
  await textOf(cardOf(p1, id)).toContain("Undone");
  await onActor(gm, "rollTrait", "Giant", "Club");
  await textOf(p1.locator(".cc-card").last()).toMatch(/Result Fair Club$/);
  // A foe's dice and its result would give away its skill.
  expect(await p1.evaluate(() => globalThis.shown)).toEqual([["Player 1", 2, "Niamh"]]);
  expect(await gm.evaluate(() => globalThis.shown)).toEqual([
    ["Player 1", 2, "Niamh"],
    ["Gamemaster", 0, "Raider"],
    ["Gamemaster", 0, "Giant"],
  ]);
  // Player 2's dice never land.
  await cardOf(p2, id).getByText("Very Hurt").waitFor();
});

/** Picks manual rolls for every die that Foundry's dice settings list. */
const rollByHand = (page) =>
  page.evaluate(async () => {
    const methods = Object.keys(CONFIG.Dice.fulfillment.dice).map((die) => [die, "manual"]);
    await game.settings.set("core", "diceConfiguration", Object.fromEntries(methods));
  });

/** Only a Trusted Player may make manual rolls. */
async function trustPlayer() {
  const setRole = async (role) => {
    await at.gm.evaluate(async (to) => void (await game.users.getName("Player 1").update({ role: to })), role);
    await at.p1.waitForFunction((to) => game.user.role === to, role);
  };
  onTestFinished(() => setRole(1));
  await setRole(2);
}

test(
  "initiative asks for physical dice in our form, and only those who may roll by hand",
  { tags: ["v13"] },
  async () => {
    const { gm, p1 } = at;
    await gm.evaluate(async () => void (await fight.token("Niamh").toggleCombatant()));
    const initiative = () => expect.poll(() => gm.evaluate(() => game.combat.combatants.contents[0].initiative));
    const roll = async () => {
      await gm.evaluate(async () => void (await game.combat.combatants.contents[0].update({ initiative: null })));
      await f.button(p1, "Roll Initiative").click();
    };
    await p1.evaluate(() => ui.sidebar.changeTab("combat", "primary"));
    await Promise.all([rollByHand(p1), loadFudge(p1)]);
    await roll();
    await initiative().toBe(1);

    await trustPlayer();
    await roll();
    const dice = f.dialog(p1).getByLabel("Die");
    for (const [index, face] of ["-1", "-1", "0", "-1"].entries()) await dice.nth(index).fill(face);
    await f.answer(p1);
    await initiative().toBe(-2);

    await roll();
    await f.dialog(p1).locator("[data-action=close]").click();
    await initiative().toBe(1);
    expect(await notices(p1)).toContainEqual(expect.stringContaining("was rolled for you"));
  },
);

async function typeFaces(page, title, faces) {
  const form = page.locator(".cc-dialog", { hasText: title });
  for (const [index, face] of faces.entries()) await form.getByLabel("Die").nth(index).fill(String(face));
  await page.keyboard.press("Enter");
  await form.waitFor({ state: "detached" });
}

test("physical dice are typed as −1, 0 and 1; a 3 is refused, and closing a plain roll's form rolls nothing", async () => {
  const { gm, p1 } = at;
  await Promise.all([trustPlayer(), rollByHand(p1)]);
  const plain = onActor(p1, "rollTrait", "Niamh", "Axe");
  await f.dialog(p1).waitFor();
  await f.closeWindows(p1);
  expect(await plain).toBe("No dice were entered, so nothing was rolled.");

  const id = await apiAttack(gm, "Raider 1", "Spear", "Niamh");
  await f.defendWith(cardOf(p1, id), "dodge");
  const dice = f.dialog(p1).getByLabel("Die");
  await countOf(dice).toBe(4);
  for (const [index, face] of ["-1", "-1", "0", "3"].entries()) await dice.nth(index).fill(face);
  await f.button(f.dialog(p1), "Use these dice").click();
  await expect.poll(() => notices(p1)).toContain("Die must be at most 1, not 3.");
  await dice.last().fill("1");
  await expectAccessible(f.dialog(p1), "physical-dice");
  await f.answer(p1);
  await textOf(cardOf(gm, id)).toContain("Niamh − − + Mediocre Dodge Fair");
});

test(
  "both sides are asked for physical dice once both have chosen, and play goes on meanwhile",
  { tags: ["v13"] },
  async () => {
    const { gm, p1, p2 } = at;
    await Promise.all([trustPlayer(), rollByHand(p1), rollByHand(gm)]);
    const hook = await gm.evaluate(() => {
      globalThis.strikes = 0;
      return Hooks.on("clanCrowe.preStrike", () => void globalThis.strikes++);
    });
    onTestFinished(() => gm.evaluate((id) => Hooks.off("clanCrowe.preStrike", id), hook));
    const id = await apiAttack(p1, "Niamh", "Battle Axe", "Raider 1");
    expect(await f.dialog(p1).count()).toBe(0);
    await f.defendWith(cardOf(gm, id), "dodge");
    await textOf(cardOf(p2, id)).toContain("Waiting for the dice of Player 1, Gamemaster.");
    await onActor(p2, "wound", "Bran", 1);
    await f.woundsOf(gm, "Bran").toEqual({ scratch: 1 });
    await typeFaces(gm, "Dodge", [1, 0, 0, 0]);
    await textOf(cardOf(p2, id)).toContain("Waiting for the dice of Player 1.");
    await typeFaces(p1, "Axe", [1, 1, 1, 0]);
    await textOf(cardOf(gm, id)).toMatch(/Niamh \+ \+ \+ .*Raider 1 \+ Good Dodge Fair/);
    expect(await gm.evaluate(() => globalThis.strikes)).toBe(1);

    // A standing defense has chosen already, and its dice are the computer's.
    await f.updateActor(gm, "Raider 2", { "system.standingDefense": "dodge" });
    const second = apiAttack(p1, "Niamh", "Battle Axe", "Raider 2");
    await typeFaces(p1, "Axe", [-1, -1, -1, 0]);
    await textOf(cardOf(gm, await second)).toMatch(/Niamh − − − Mediocre/);
  },
);

test("what was thrown and chosen stands while physical dice are awaited, and a Cancel closes their form", async () => {
  const { gm, p1, p2 } = at;
  await Promise.all([trustPlayer(), rollByHand(p1)]);
  await f.updateActor(gm, "Raider 1", { "system.standingDefense": "reflex", "system.attributes.instinct": 3 });
  await loadFudge(gm, [-1, -1, -1, -1, 1, 1, 1, 1]);
  const duel = await apiAttack(p1, "Niamh", "Battle Axe", "Raider 1", { kind: "firstStrike" });
  const accepted = onCard(gm, "accept", duel);
  await typeFaces(p1, "Niamh: Instinct, against Raider 1", [0, 0, 0, 0]);
  await typeFaces(p1, "Niamh: Axe, against Raider 1", [0, 0, 0, 0]);
  await accepted;
  await textOf(cardOf(gm, duel)).toMatch(/Raider 1 − − − − Mediocre.*Niamh strikes first/);

  await f.defendWith(cardOf(p2, await apiAttack(p1, "Niamh", "Battle Axe", "Bran")), "parry");
  await f.dialog(p1).waitFor();
  const parried = await p1.evaluate(() => fight.lastCard().id);
  const cancelled = await apiAttack(p2, "Bran", "Short Sword", "Niamh");
  await typeFaces(p1, "against Bran", [-1, -1, -1, 0]);
  await textOf(cardOf(gm, parried)).toContain("Bran parries");
  await f.statusesOf(gm, "Bran").toEqual(["engaged"]);

  await f.defendWith(cardOf(p1, cancelled), "reflex");
  await f.dialog(p1).waitFor();
  await onCard(gm, "cancel", cancelled);
  await countOf(f.dialog(p1)).toBe(0);
  await f.requestsOn(gm).toBe(0);
});

test("one construction roll takes the physical d10s of a crafter who may throw them", async () => {
  const { gm, p1 } = at;
  const skills = ["Lore", "Occult", "Crafts"].map((name) => ({ name, type: "skill", system: { level: 3 } }));
  await f.addItems(gm, "Niamh", ...skills, { name: "Torc", type: "artifact" });
  await gm.evaluate(async () => {
    const { api, item } = fight;
    await api.adjustWork(item("Niamh", "Torc"), 99);
    while (item("Niamh", "Torc").system.status === "design") await api.adjustWork(item("Niamh", "Torc"), 99);
    await api.addComponent(item("Niamh", "Torc"), { name: "Gold" });
    await api.approve(item("Niamh", "Torc"), { asItStands: true });
  });
  await Promise.all([trustPlayer(), rollByHand(p1)]);
  // The practice table has no form for them, so they are what this player's own page throws.
  await loadD10(p1, [10, 9, 8, 7]);
  await f.settled(p1);
  await p1.evaluate(() => fight.api.work(fight.item("Niamh", "Torc")));
  const faces = await gm.evaluate(() => fight.lastCard().system.rolls[0].faces);
  expect(faces.slice(0, 5)).toEqual([10, 9, 8, 7, 5]);
});

test("the computer throws for someone who closes the form, or whom the GM will not wait for", async () => {
  const { gm, p1 } = at;
  await Promise.all([trustPlayer(), rollByHand(p1)]);
  await gm.evaluate(() => {
    globalThis.slowTimeout = setTimeout;
    globalThis.setTimeout = (task, ms) => globalThis.slowTimeout(task, ms === 15_000 ? 300 : ms);
  });
  onTestFinished(() => gm.evaluate(() => void (globalThis.setTimeout = globalThis.slowTimeout)));
  for (const [foe, giveUp] of [
    ["Raider 1", () => f.closeWindows(p1)],
    ["Raider 2", () => f.closeWindows(gm).then(() => f.button(f.dialog(gm), "Throw for them").click())],
  ]) {
    await f.defendWith(cardOf(gm, await apiAttack(p1, "Niamh", "Battle Axe", foe)), "dodge");
    await textOf(f.dialog(gm)).toContain(`Player 1 has not typed their dice (Niamh: Axe, against ${foe})`);
    await f.dialog(p1).waitFor();
    await giveUp();
    await f.woundsOf(gm, foe).toEqual({ veryHurt: 1, penalty: -2 });
    for (const page of [gm, p1]) await countOf(f.dialog(page)).toBe(0);
  }
});

test("a player's own dice, and faces that they write down, count for nothing in a step", async () => {
  const { gm, p1 } = at;
  await loadFudge(p1, Array(8).fill(1));
  const id = await apiAttack(gm, "Raider 1", "Spear", "Niamh");
  const request = "forgedRequest001";
  await p1.evaluate(async (key) => {
    await game.user.update({ "flags.clan-crowe": { physicalDice: "f", faces: { [`${key}-0`]: [1, 1, 1, 1] } } });
  }, request);
  const userId = await p1.evaluate(() => game.user.id);
  const details = { defense: "dodge", choices: {}, roll: { faces: [1, 1, 1, 1], whisper: [] } };
  await f.forgeRequest(p1, {
    id: request,
    action: "defend",
    payload: { card: id, id: "s0", revision: 0, details },
    calls: [{ userId, label: "Niamh: Dodge, against Raider 1", earlier: 0, die: "f", count: 4 }],
  });
  await textOf(cardOf(gm, id)).toContain("Niamh Fair Dodge Fair");
  await textOf(
    cardOf(gm, await apiAttack(p1, "Niamh", "Battle Axe", "Raider 2", { kind: "special", against: "difficulty" })),
  ).toContain("Niamh Great Axe Great");
});
