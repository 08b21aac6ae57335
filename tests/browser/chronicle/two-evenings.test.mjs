// Two evenings of play, and what the GM and a player can read of them once the chat log has gone.
import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { expectAccessible, loadD10, loadFudge } from "../../support/index.mjs";
import { formBand, openBand, read } from "../helpers/band.mjs";
import { declare, resolve } from "../helpers/battle.mjs";
import { chronicleOf, entryOf, journalOf, markdownOf, nextWeek, openChronicle } from "../helpers/chronicle.mjs";
import { BOTCH, makeArtifact, makeSmith, openSheet as openItem, showing } from "../helpers/crafting.mjs";
import { button, closeWindows, openSheet, settled, textOf, useFight } from "../helpers/fight.mjs";
import { clearLog } from "../helpers/history.mjs";

const at = useFight();

const deedsOf = (page, name) => read(page, (who) => fight.api.deeds(fight.actor(who)), name);

async function fightAtTheFord(gm) {
  await gm.evaluate(async () => {
    await fight.token("Giant").update({ name: "Cormac the Betrayer", hidden: true });
    for (const number of [1, 2, 3]) await fight.actor(`Raider ${number}`).update({ "system.scale.minion": true });
    const foes = ["Raider 1", "Raider 2", "Raider 3", "Cormac the Betrayer"];
    await fight.api.startBattle({ sides: [["Niamh", "Bran"].map(fight.token), foes.map(fight.token)] });
  });
  const attack = (who, target) => declare(gm, who, { action: "attack", target });
  await attack("Niamh", "Raider 1");
  await attack("Bran", "Raider 2");
  await attack("Cormac the Betrayer", "Bran");
  await resolve(gm);
  // In the round that is undone, Niamh fells the last raider. In the one that stands, he runs.
  await attack("Niamh", "Raider 3");
  await declare(gm, "Cormac the Betrayer", { action: "defend" });
  const undone = await resolve(gm);
  await deedsOf(gm, "Niamh").toMatchObject({ felled: 2 });
  await gm.evaluate((id) => fight.api.undoRound(game.messages.get(id)), undone);
  await gm.evaluate(() => fight.api.spendPassion(fight.actor("Bran"), { passion: fight.item("Bran", "Loyalty") }));
  await declare(gm, "Niamh", { action: "defend" });
  await declare(gm, "Raider 2", { action: "yield" });
  await declare(gm, "Raider 3", { action: "flee" });
  await declare(gm, "Cormac the Betrayer", { action: "flee" });
  await resolve(gm);
  await gm.evaluate(async () => {
    const { api, actor } = fight;
    await api.endBattle(api.currentBattle());
    await api.takeSpoils(actor("Crows"), [actor("Raider 1"), actor("Raider 2")]);
    await api.awardBand(actor("Crows"), { experience: 3, note: "Holding the ford" });
  });
}

async function forgeOverWinter(gm, smith) {
  const blueprint = { form: "weapon", skill: "Axe", modifier: 3, power: 1, usefulness: 1, workshop: "shogunate" };
  const axe = await makeArtifact(gm, smith, { ...blueprint, approval: "granted" }, "Crow's Beak");
  await loadD10(gm, [...BOTCH, ...[8, 8, 8, 14].flatMap((successes) => showing(successes))]);
  await gm.evaluate(async (uuid) => {
    const { api, actor } = fight;
    await api.planDowntime(actor("Gobnait"), { activity: "craft", project: fromUuidSync(uuid) });
    await api.planDowntime(actor("Niamh"), { activity: "other", note: "a visit to the burnt hall" });
    await api.passTime(actor("Crows"), { weeks: 12 });
    await api.give(fromUuidSync(uuid), actor("Niamh"));
    const beak = fight.item("Niamh", "Crow's Beak");
    await api.equip(beak);
    await api.attune(beak);
  }, axe);
}

async function lastStand(gm) {
  await gm.evaluate(async () => {
    const { api, actor, token } = fight;
    const actorId = game.actors.getName("Giant").id;
    await canvas.scene.createEmbeddedDocuments("Token", [{ name: "Hill Giant", actorId, x: 700, y: 300 }]);
    await actor("Hill Giant").update({ system: { attributes: { body: 1 }, scale: { woundsPerBox: 1 } } });
    await fight.item("Hill Giant", "Tree").update({ "system.modifier": 12 });
    await api.startBattle({ sides: [["Niamh", "Bran"].map(token), [token("Hill Giant")]] });
  });
  await declare(gm, "Hill Giant", { action: "attack", target: "Bran" });
  await declare(gm, "Bran", { action: "attack", target: "Hill Giant" });
  await loadFudge(gm);
  await resolve(gm);
  await declare(gm, "Hill Giant", { action: "other", note: "roars" });
  await declare(gm, "Niamh", { action: "attack", target: "Hill Giant", weapon: "Crow's Beak" });
  await resolve(gm);
  await gm.evaluate(async () => {
    await fight.api.setDead(fight.actor("Bran"), true);
    await fight.api.endBattle(fight.api.currentBattle());
  });
}

test("two evenings are told without the undone round, and with a hidden foe and a secret flaw only once revealed", async () => {
  const { gm, p1, p2 } = at;
  const smith = await makeSmith(gm);
  await formBand(gm, ["Niamh", "Bran", "Gobnait"]);
  await gm.evaluate(async () => {
    const loyalty = { name: "Loyalty", type: "passion", system: { tie: "his foster-sister" } };
    await fight.actor("Bran").createEmbeddedDocuments("Item", [loyalty]);
  });
  await fightAtTheFord(gm);
  onTestFinished(await nextWeek(gm));
  await forgeOverWinter(gm, smith);
  await lastStand(gm);

  // Bran's player has one card for his death, and is offered what comes next.
  const death = p2.locator("#chat .cc-death");
  await textOf(death).toMatch(/Bran is dead.*a blow from the Hill Giant.*Loyalty · his foster-sister.*Battles 2/);
  await expectAccessible(death, "death-card");
  expect(await p1.locator("#chat .cc-death button").count()).toBe(0);
  await button(death, "Belongings to the hoard").dblclick();
  await read(p1, () => fight.actor("Crows").items.map(({ name }) => name)).toContain("Short Sword");
  await button(death, "Make a successor").dblclick();
  await p2.locator(".cc-creation").waitFor();
  expect(await p2.evaluate(() => game.actors.filter(({ isOwner }) => isOwner).map(({ name }) => name))).toEqual([
    "Bran",
    "Heir of Bran",
  ]);
  await settled(gm);
  await clearLog(gm);

  await markdownOf(p1).toMatch(
    new RegExp(
      [
        "## The first evening",
        "### .*the Ford",
        "three Raiders",
        "an unseen foe",
        "Loyalty",
        "### Holding the ford",
        "## The second evening",
        "a visit to the burnt hall",
        "Gobnait .* Crow's Beak",
        "### Crow's Beak",
        "Hill Giant",
        "### The death of Bran",
        "### What Bran left",
      ].join("[^]*"),
      "i",
    ),
  );
  await deedsOf(p1, "Niamh").toEqual({ battles: 2, felled: 2, woundsTaken: 0, artifacts: 0 });
  await deedsOf(p1, "Gobnait").toEqual({ battles: 0, felled: 0, woundsTaken: 0, artifacts: 1 });
  await markdownOf(gm).toContain("Cormac the Betrayer (unseen)");
  await journalOf(p1).toContain("What Bran left");

  await openChronicle(gm);
  const [, flaw] = /drawback: (.*)/.exec(await entryOf(gm, "Known only to the GM").locator(".cc-note").innerText());
  const heldBy = (page) => page.evaluate(() => fight.api.chronicle() + JSON.stringify(game.journal.contents));
  for (const secret of ["Cormac", flaw]) expect(await heldBy(p1)).not.toContain(secret);

  await expectAccessible(chronicleOf(gm), "chronicle-gm");
  const [download] = await Promise.all([gm.waitForEvent("download"), button(chronicleOf(gm), "Export").click()]);
  expect(readFileSync(await download.path(), "utf8")).toBe(await p1.evaluate(() => fight.api.chronicle()));
  await button(chronicleOf(gm), "Last time").click();
  await textOf(p1.locator("#chat .cc-recap")).toMatch(/The first evening.*unseen foe/i);
  await expectAccessible(p1.locator("#chat .cc-recap"), "recap-card");
  await gm.evaluate(() => fight.api.endEvening());
  await button(chronicleOf(gm), "Last time").click();
  const recap = p1.locator("#chat .cc-recap", { hasText: "The second evening" });
  await textOf(recap.locator("> div > h3").last()).toBe("The death of Bran");
  expect(await recap.locator("details h3").allTextContents()).toContain("What Bran left");

  await openChronicle(p1);
  await button(chronicleOf(p1), "The evening before").click();
  await textOf(chronicleOf(p1)).toMatch(/unseen foe/);
  await expectAccessible(chronicleOf(p1), "chronicle-player");
  await gm.evaluate(async () => {
    await fight.token("Cormac the Betrayer").update({ hidden: false });
    await fight.api.revealFlaw(fight.item("Niamh", "Crow's Beak"));
  });
  await textOf(chronicleOf(p1)).toMatch(/three Raiders and Cormac the Betrayer/i);
  for (const secret of ["Cormac the Betrayer", flaw]) await journalOf(p1).toContain(secret);
  await markdownOf(p1).not.toContain("unseen");

  const sheet = await openSheet(p1, "Niamh", "Record");
  await textOf(sheet.locator(".cc-deeds")).toMatch(/Battles 2 Foes felled 2 A Raider and the Hill Giant/);
  await expectAccessible(sheet, "deeds");
  await closeWindows(p1);
  const beak = await openItem(p1, await p1.evaluate(() => fight.item("Niamh", "Crow's Beak").uuid));
  await textOf(beak.locator(".cc-deeds")).toMatch(/Made by Gobnait Borne by Gobnait and Niamh Foes felled 1/);
  await expectAccessible(beak, "renown");
  const band = await openBand(p2);
  await button(band, "Fortunes").click();
  await textOf(band.locator(".cc-fortunes")).toMatch(/2 Foes felled 9 Experience earned 2 Battles won/);
  await textOf(band.locator(".cc-fallen")).toMatch(/Bran.*Hill Giant.*Open the successor/);
  await expectAccessible(band, "fortunes");
  await closeWindows(p2);
});
