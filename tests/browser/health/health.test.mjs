// Wound boxes, Passion, healing and the combat tracker.
import { expect, test } from "vitest";
import { loadFudge } from "../../support/index.mjs";
import * as f from "../helpers/fight.mjs";
const { answer, apiAttack, button, cardOf, onActor, onCard, openSheet, statusesOf, textOf, woundsOf } = f;

const at = f.useFight();

const pointsOf = (page) => expect.poll(() => page.evaluate(() => fight.actor("Niamh").system.passionPoints.value));
const isDefeated = (page, name) =>
  expect.poll(() =>
    page.evaluate((who) => game.combat.combatants.find((one) => one.token.name === who).isDefeated, name),
  );

const startCombat = (gm) =>
  gm.evaluate(async () => {
    const combat = await Combat.create({ scene: canvas.scene.id, active: true });
    const entries = ["Niamh", "Raider 1"]
      .map(fight.token)
      .map(({ id, actorId, parent }) => ({ tokenId: id, actorId, sceneId: parent.id }));
    await combat.createEmbeddedDocuments("Combatant", entries);
    await combat.rollAll();
    await combat.startCombat();
  });

test("clicking a box marks and clears it, and the sheet's log undoes either", async () => {
  const { gm, p1 } = at;
  const sheet = await openSheet(p1, "Niamh", "Effects");
  await button(sheet, "Hurt 1").click();
  await textOf(sheet.locator(".cc-condition")).toBe("Hurt −1 on every roll");
  await button(sheet, "Hurt 1").click();
  await woundsOf(gm, "Niamh").toEqual({});
  await button(sheet, "Undo: A box cleared").click();
  await woundsOf(gm, "Niamh").toEqual({ hurt: 1, penalty: -1 });
});

test("clearing a wound takes its overlay and defeated mark, and leaves other statuses", { tags: ["v13"] }, async () => {
  const { gm, p1 } = at;
  await startCombat(gm);
  await gm.evaluate(() =>
    fight
      .actor("Raider 1")
      .toggleStatusEffect("prone")
      .then(() => {}),
  );
  await onActor(gm, "wound", "Raider 1", 9);
  await statusesOf(p1, "Raider 1").toEqual(["nearDeath", "prone"]);
  expect(
    await p1.evaluate(() => fight.actor("Raider 1").effects.filter((one) => one.getFlag("core", "overlay")).length),
  ).toBe(1);
  await isDefeated(p1, "Raider 1").toBe(true);

  const sheet = await openSheet(gm, "Raider 1");
  await button(sheet, "Dead").click();
  await statusesOf(p1, "Raider 1").toEqual(["dead", "nearDeath", "prone"]);
  await button(sheet, "Near Death 1").click();
  await statusesOf(p1, "Raider 1").toEqual(["prone"]);
  await isDefeated(p1, "Raider 1").toBe(false);
});

test("at Near Death the GM chooses dying or dead on the card, and a further wound kills", async () => {
  const { gm, p1 } = at;
  const id = await apiAttack(p1, "Niamh", "Battle Axe", "Raider 1", { modifier: 2 });
  await onCard(gm, "defend", id, "none");
  await button(cardOf(gm, id), "Dead").click();
  await statusesOf(p1, "Raider 1").toEqual(["dead", "nearDeath"]);
  await button(cardOf(gm, id), "Dying").click();
  await statusesOf(p1, "Raider 1").toEqual(["nearDeath"]);
  await onActor(gm, "wound", "Raider 1", 9);
  await statusesOf(p1, "Raider 1").toEqual(["dead", "nearDeath"]);
  expect(await onActor(gm, "heal", "Raider 1", 3)).toBe("Raider 1 is dead, and cannot be healed.");
});

test("a Giant's boxes take two wounds, and a minion falls to any Hurt", async () => {
  const { gm, p1 } = at;
  await onActor(gm, "wound", "Giant", 3);
  await woundsOf(p1, "Giant").toEqual({ hurt: 1 });
  const giant = await openSheet(gm, "Giant");
  expect(await giant.locator("[data-key=scratch] .cc-box").count()).toBe(5);
  await button(giant, "Hurt 2").click();
  await woundsOf(p1, "Giant").toEqual({ hurt: 2, penalty: -1 });

  await onActor(gm, "wound", "Raider 1", 3);
  const raider = await openSheet(gm, "Raider 1");
  for (const name of ["Edit sheet", "Nature"]) await button(raider, name).click();
  await raider.getByLabel("Minion").check();
  await statusesOf(p1, "Raider 1").toEqual(["defeated", "hurt"]);
});

test("a Passion Point lifts the penalty until a different wound or a break; the GM awards it back", async () => {
  const { gm, p1 } = at;
  const sheet = await openSheet(p1, "Niamh");
  const spend = async (fields) => [await button(sheet, "Spend").click(), await answer(p1, fields)];
  await onActor(p1, "wound", "Niamh", 3);
  await spend();
  await textOf(sheet.locator(".cc-condition")).toBe("Hurt Penalty ignored by Passion");
  await onActor(p1, "wound", "Niamh", 4);
  await woundsOf(gm, "Niamh").toEqual({ hurt: 1, veryHurt: 1 });
  await onActor(p1, "wound", "Niamh", 1);
  await woundsOf(gm, "Niamh").toEqual({ scratch: 1, hurt: 1, veryHurt: 1, penalty: -2 });

  await spend();
  await woundsOf(gm, "Niamh").toEqual({ scratch: 1, hurt: 1, veryHurt: 1 });
  await button(sheet, "Break").click();
  await woundsOf(gm, "Niamh").toMatchObject({ penalty: -2 });

  await spend({ "Something else": true, "Your reason": "Leap the <i>ford</i>" });
  await textOf(gm.locator(".cc-card").last()).toContain("Spent for: Leap the <i>ford</i>");
  await pointsOf(gm).toBe(4);
  expect(await onActor(p1, "awardPassion", "Niamh")).toBe("Only the GM can do that.");
  await button(await openSheet(gm, "Niamh"), "Award").click();
  await pointsOf(p1).toBe(5);

  await f.setSetting(gm, "passionPoints", 3);
  await textOf(sheet.locator(".cc-passion")).toContain("3/3");
  await f.setSetting(gm, "passionPoints", 7);
  await pointsOf(p1).toBe(5);
});

test("Will is rolled once a round without the penalty, and lasts this round and the next", async () => {
  const { gm, p1 } = at;
  await onActor(p1, "wound", "Niamh", 5);
  const endure = button(await openSheet(p1, "Niamh"), "Endure");
  await endure.click();
  await textOf(p1.locator(".cc-card").last()).toContain("Will Fair Short of Good");
  expect(await endure.getAttribute("data-tooltip-text")).toBe("Niamh has already rolled Will this round.");
  await gm.evaluate(() => fight.api.newRound());
  await loadFudge(gm, [1, 0, 0, 0]);
  await endure.click();
  await woundsOf(gm, "Niamh").toEqual({ veryHurt: 1 });
  await f.settled(gm);
  await gm.evaluate(() => fight.api.newRound());
  await woundsOf(gm, "Niamh").toEqual({ veryHurt: 1 });
  await gm.evaluate(() => fight.api.newRound());
  await woundsOf(gm, "Niamh").toEqual({ veryHurt: 1, penalty: -2 });
});

test(
  "the tracker rolls Instinct, ends stances with the round, and ends a Passion with the fight",
  { tags: ["v13"] },
  async () => {
    const { gm, p1 } = at;
    await onActor(gm, "setStance", "Raider 1", "surprised");
    await onActor(gm, "wound", "Raider 1", 3);
    await startCombat(gm);
    expect(await gm.evaluate(() => game.combat.turns.map(({ initiative }) => initiative))).toEqual([1, -1]);
    await apiAttack(p1, "Niamh", "Battle Axe", "Raider 1", { berserk: true });
    await statusesOf(p1, "Raider 1").toEqual(["hurt", "surprised"]);
    await gm.evaluate(() => game.combat.nextRound().then(() => {}));
    await statusesOf(p1, "Niamh").toEqual([]);
    await statusesOf(p1, "Raider 1").toEqual(["hurt"]);

    await onActor(p1, "wound", "Niamh", 3);
    await p1.evaluate(() =>
      fight.api.spendPassion(fight.actor("Niamh"), { passion: fight.item("Niamh", "Vengeance") }),
    );
    await p1.evaluate(() => game.combat.nextRound().then(() => {}));
    await f.settled(gm);
    await woundsOf(gm, "Niamh").toEqual({ hurt: 1 });
    await gm.evaluate(() => game.combat.delete().then(() => {}));
    await woundsOf(p1, "Niamh").toEqual({ hurt: 1, penalty: -1 });
  },
);

test("care, rest and a healing roll lower wounds", async () => {
  const { gm, p1, p2 } = at;
  for (const damage of [1, 3, 7]) await onActor(p2, "wound", "Bran", damage);
  const harm = button(await openSheet(p2, "Bran"), "Wound or heal");
  await harm.click();
  await answer(p2, { Care: true });
  await woundsOf(gm, "Bran").toEqual({ hurt: 1, incapacitated: 1, penalty: -2 });
  await harm.click();
  await answer(p2, { Rest: true });
  await woundsOf(gm, "Bran").toEqual({ veryHurt: 1, penalty: -2 });

  await button(await openSheet(p1, "Niamh"), "Tend").click();
  await answer(p1, { Patient: "Bran" });
  await woundsOf(p2, "Bran").toEqual({ hurt: 1, penalty: -1 });
  await textOf(p2.locator(".cc-card").last()).toContain("Every wound on Bran is lowered by 1.");
});

test("the token's HUD wounds and heals, by its button and by its bar", async () => {
  const { gm, p1 } = at;
  await gm.evaluate(() => canvas.tokens.hud.bind(fight.token("Raider 1").object).then(() => {}));
  await gm.locator("[data-crowe=harm]").click();
  await f.fill(f.dialog(gm), { "Final Damage": 6, Cause: "a fall" });
  await textOf(f.dialog(gm).locator(".cc-verdict")).toBe("Very Hurt");
  await answer(gm);
  await woundsOf(p1, "Raider 1").toEqual({ veryHurt: 1, penalty: -2 });
  for (const change of [1, -2])
    await gm.evaluate(
      (by) =>
        fight
          .actor("Raider 1")
          .modifyTokenAttribute("vitality", by, true)
          .then(() => {}),
      change,
    );
  await woundsOf(p1, "Raider 1").toEqual({ scratch: 1, hurt: 1, penalty: -1 });
});

test("settings change the boxes, and let wounds weaken blows", async () => {
  const { gm, p1 } = at;
  for (const damage of [3, 3]) await onActor(p1, "wound", "Niamh", damage);
  await f.setSetting(gm, "hurtBoxes", 2);
  await woundsOf(p1, "Niamh").toEqual({ hurt: 2, penalty: -1 });
  await statusesOf(p1, "Niamh").toEqual(["hurt"]);
  await f.setSetting(gm, "woundsWeaken", true);
  await p1.waitForFunction(() => game.settings.get("clan-crowe", "woundsWeaken"));
  const id = await apiAttack(p1, "Niamh", "Battle Axe", "Raider 1");
  await onCard(gm, "defend", id, "dodge");
  await textOf(cardOf(p1, id)).toContain("Body +0, Degree +1, Battle Axe +2 3");
});
