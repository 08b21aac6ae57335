// A round's card: its folds, and its telling. Dice are blank, so Niamh's Good Instinct strikes first.
import { expect, onTestFinished, test } from "vitest";
import { expectAccessible } from "../../support/index.mjs";
import * as b from "../helpers/battle.mjs";
import * as f from "../helpers/fight.mjs";
const { declare, linesOf, pressOnBoard, resolve, roundCard } = b;
const { button, countOf, textOf, woundsOf } = f;

const at = f.useFight();

test("like foes fold by the names that players know, and a folded blow can be overruled", async () => {
  const { gm, p1, table } = at;
  await gm.evaluate(async () => {
    const raider = { ...fight.token("Raider 1").toObject(), _id: undefined };
    await canvas.scene.createEmbeddedDocuments(
      "Token",
      [4, 5, 6].map((number) => ({ ...raider, name: `Raider ${number}`, hidden: number === 6 })),
    );
    await fight.token("Giant").update({ name: "Raider 7" });
  });
  const raiders = [1, 2, 3, 4, 5, 6, 7].map((number) => `Raider ${number}`);
  await f.updateActor(gm, "Bran", { "system.attributes.instinct": -1 });
  await f.addItems(gm, "Bran", { name: "Dodge", type: "skill", system: { level: 4 } });
  await b.startBattle(gm, raiders);
  await declare(gm, "Niamh", { action: "attack", target: "Raider 1" });
  for (const name of raiders)
    await declare(gm, name, { action: "attack", target: name === "Raider 2" ? "Niamh" : "Bran" });
  await resolve(gm);

  const fold = (page) => roundCard(page).locator(".cc-many");
  await textOf(fold(p1)).toBe("Blows by Raider × 5 1 Fell first 4 Dodged");
  await linesOf(roundCard(p1)).toEqual([
    "Incapacitated Niamh Raider 1",
    expect.stringMatching(/Hurt Raider 2 Niamh$/),
    expect.stringMatching(/^Dodged Unseen.* Bran$/),
  ]);
  expect(await roundCard(p1).innerHTML()).not.toMatch(/Giant|Tree|Raider [3-7]/);

  table.setDelay(100);
  await fold(gm).dblclick();
  const row = roundCard(gm).locator(".cc-row", { hasText: "Raider 3" });
  await row.locator("summary").click();
  await expectAccessible(roundCard(gm), "round-unfolded");
  await button(row, "Change numbers").click();
  await f.answer(gm, { "Final Damage": 3 });
  await woundsOf(p1, "Bran").toMatchObject({ hurt: 1 });
  await linesOf(roundCard(p1)).toContain("Hurt Raider 3 Bran");
  await textOf(fold(p1)).toBe("Blows by Raider × 4 1 Fell first 3 Dodged");
  await textOf(fold(gm)).toContain("× 4");
  expect(await fold(gm).getAttribute("aria-expanded")).toBe("true");

  // Only the latest round is played again.
  table.setDelay(0);
  await resolve(gm);
  const first = gm.locator(".cc-round", { hasText: "Round 1" });
  await textOf(first).toMatch(/later blows stand as rolled.*Later blows were played again on the same dice.$/);
  await button(first, "Cancel").click();
  await textOf(first).toMatch(/A blow was overruled. Later blows stand as rolled.$/);
});

test("a card tells an ambush, a guard, a wind-up, a roll, flight and yielding, and nothing of a hidden foe", async () => {
  const { gm, p1 } = at;
  const move = { name: "Boulder", trait: "Club", windUp: true };
  await f.addItems(gm, "Giant", { name: "Rocks", type: "ability", system: { moves: { boulder: move } } });
  await gm.evaluate(async () => {
    await fight.token("Raider 3").update({ hidden: true });
    const sides = [
      ["Niamh", "Bran"],
      ["Raider 1", "Raider 2", "Raider 3", "Giant"],
    ];
    await fight.api.startBattle({ sides: sides.map((names) => names.map(fight.token)), ambush: 1, difficulty: 1 });
  });
  await textOf(roundCard(p1)).toBe("Ambush It takes Good Instinct to notice. Noticed Niamh Unaware Bran");
  await expectAccessible(roundCard(p1), "round-ambush");
  await resolve(gm);

  await declare(gm, "Niamh", { action: "other", note: "Rolls a log", trait: "Axe", difficulty: 2 });
  await declare(gm, "Bran", { action: "guard", target: "Niamh" });
  await declare(gm, "Raider 1", { action: "attack", target: "Niamh" });
  await declare(gm, "Raider 2", { action: "yield" });
  await declare(gm, "Raider 3", { action: "flee" });
  await declare(gm, "Giant", { action: "attack", target: "Bran", move: "Boulder" });
  await resolve(gm);
  await textOf(roundCard(p1)).toBe(
    "Round 2 Board Yielded Raider 2 Niamh: Rolls a log Success Niamh: Axe Great, needs Great " +
      "Parried Raider 1 Bran Bran takes it for Niamh. Wind-up Giant: Boulder Bran",
  );
  await textOf(roundCard(gm)).toMatch(/Turned away Raider 3 \(unseen\) .*Fled Raider 3 \(unseen\)$/);
  expect(await p1.evaluate(() => fight.lastCard().content)).toMatch(
    /^Round 2. Raider 2 yields. Niamh: Rolls a log Niamh succeeds. .*Bran takes it for Niamh. Giant readies Boulder against Bran.$/,
  );
  await roundCard(p1).locator(".cc-deed", { hasText: "Boulder" }).locator("summary").click();
  await textOf(roundCard(p1).locator("details[open]")).toMatch(/Giant Fair Instinct$/);
  await expectAccessible(roundCard(gm), "round-deeds");
});

/** Lets a page move, and notes what it draws on the map. Its timers of a beat or more then wait for `nextBeat`. */
async function watchTelling(page) {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.evaluate(() => {
    const nameAt = ({ x }) => canvas.tokens.placeables.find(({ center }) => center.x === x).name;
    const [{ drawPing }, { createScrollingText }, wait] = [canvas.controls, canvas.interface, setTimeout];
    const seen = (globalThis.seen = { marks: [], beats: [] });
    canvas.controls.drawPing = async (point) => void seen.marks.push(nameAt(point));
    canvas.interface.createScrollingText = async (point, text) => void seen.marks.push(`${text} over ${nameAt(point)}`);
    globalThis.setTimeout = (run, ms) => (ms === 1200 ? seen.beats.push(run) : wait(run, ms));
    seen.stop = () => {
      Object.assign(canvas.controls, { drawPing });
      Object.assign(canvas.interface, { createScrollingText });
      globalThis.setTimeout = wait;
    };
  });
  onTestFinished(async () => {
    await page.evaluate(() => globalThis.seen?.stop());
    await page.emulateMedia({ reducedMotion: "reduce" });
  });
}

const nextBeat = (page) => page.evaluate(() => globalThis.seen.beats.splice(0).forEach((run) => run()));
const marksOn = (page) => page.evaluate(() => globalThis.seen.marks.splice(0));

test("a round is told line by line after it is written, and a click, an undo or the setting ends that", async () => {
  const { gm, p1, p2, table } = at;
  await f.updateActor(gm, "Bran", { "system.attributes.instinct": -1 });
  await b.startBattle(gm, ["Raider 1", "Raider 2"]);
  await gm.evaluate(() => void fight.token("Raider 2").combatant.update({ hidden: true }));
  await declare(gm, "Niamh", { action: "attack", target: "Raider 1" });
  await declare(gm, "Raider 2", { action: "attack", target: "Niamh" });
  await declare(gm, "Raider 1", { action: "attack", target: "Bran" });
  for (const page of [gm, p1]) await watchTelling(page);
  table.setDelay(100);
  await pressOnBoard(gm, "Resolve", { clickCount: 2 });

  // Player 2 has asked for reduced motion.
  await countOf(roundCard(p2).locator(".cc-row")).toBe(3);
  await woundsOf(p1, "Niamh").toMatchObject({ hurt: 1 });
  await f.settled(gm);
  for (const page of [gm, p1]) await linesOf(roundCard(page)).toEqual(["Incapacitated Niamh Raider 1"]);
  expect(await marksOn(p1)).toEqual(["Niamh", "Raider 1", "Incapacitated over Raider 1"]);
  const dice = (page) => roundCard(page).locator(".cc-told-dice .cc-dice");
  expect([await dice(gm).count(), await dice(p1).count()]).toEqual([2, 1]);
  await nextBeat(p1);
  await countOf(roundCard(p1).locator(".cc-row")).toBe(2);
  await nextBeat(p1);
  await countOf(roundCard(p1).locator(".cc-row")).toBe(3);
  // The foe whom the tracker hides is not picked out on the map.
  expect(await marksOn(p1)).toEqual(["Niamh", "Hurt over Niamh"]);
  await p1.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  await expectAccessible(roundCard(p1), "round-telling");
  await nextBeat(p1);
  await countOf(dice(p1)).toBe(0);

  await gm.mouse.click(30, 400);
  await countOf(roundCard(gm).locator(".cc-row")).toBe(3);
  await marksOn(gm);
  await nextBeat(gm);
  expect(await marksOn(gm)).toEqual([]);

  table.setDelay(0);
  await button(roundCard(gm), "Undo round").click();
  await textOf(roundCard(p1)).toContain("undone");
  await f.setSetting(gm, "tellRounds", false);
  await marksOn(p1);
  await resolve(gm);
  await countOf(roundCard(gm).locator(".cc-row")).toBe(3);
  await countOf(roundCard(p1).locator(".cc-row")).toBe(1);
  await button(roundCard(gm), "Undo round").click();
  await textOf(roundCard(p1)).toBe("Round 1 This round was undone.");
  await marksOn(p1);
  await nextBeat(p1);
  expect(await marksOn(p1)).toEqual([]);
});

test("a troop is told as one line after the 3D dice, and a tab in the background is told nothing", async () => {
  const { gm, p1, p2 } = at;
  await f.updateActor(gm, "Raider 1", { "system.troop": 8 });
  await f.addItems(gm, "Bran", { name: "Dodge", type: "skill", system: { level: 4 } });
  await b.startBattle(gm, ["Raider 1"]);
  await declare(gm, "Niamh", { action: "attack", target: "Raider 1" });
  await declare(gm, "Raider 1", { action: "attack", target: "Bran" });
  for (const page of [gm, p1, p2]) await watchTelling(page);
  await gm.evaluate(() => void Object.defineProperty(document, "hidden", { value: true, configurable: true }));
  for (const page of [p1, p2]) {
    await page.evaluate(() => {
      const landed = new Promise((land) => (globalThis.land = land));
      game.dice3d = { showForRoll: () => landed };
    });
    onTestFinished(() => page.evaluate(() => void (game.dice3d = undefined)));
  }
  onTestFinished(() => gm.evaluate(() => void delete document.hidden));
  await resolve(gm);

  const whole = /Niamh Raider 1 Blows by Raider × 8 1 Fell first 7 Dodged$/;
  await textOf(roundCard(gm)).toMatch(whole);
  await f.settled(p1);
  await textOf(roundCard(p1)).toMatch(/rolling…$/);
  await p1.evaluate(() => globalThis.land());
  await countOf(roundCard(p1).locator(".cc-row")).toBe(1);
  await nextBeat(p1);
  await textOf(roundCard(p1)).toMatch(/7 Dodged Click anywhere to skip$/);
  // Player 2's dice never land.
  await roundCard(p2).locator(".cc-status").click();
  await textOf(roundCard(p2)).toMatch(whole);
  await button(roundCard(p1), "Click anywhere to skip").press("Enter");
  await textOf(roundCard(p1)).toMatch(whole);
});
