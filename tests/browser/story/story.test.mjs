// Story Elements, their stakes and contests, by clicking. `helpers/fight.mjs` gives the figures.
import { expect, onTestFinished, test } from "vitest";
import { expectAccessible, loadFudge } from "../../support/index.mjs";
import { formBand, openBand } from "../helpers/band.mjs";
import * as b from "../helpers/battle.mjs";
import { setRollMode } from "../helpers/crafting.mjs";
import * as f from "../helpers/fight.mjs";
import { pressOnRoller, rollerOn, rollOn, storyCard } from "../helpers/story.mjs";
const { answer, button, dialog, textOf, woundsOf } = f;

const at = f.useFight();

/** Two more Chosen, whose player is away, and five more raiders: a battle of four against eight. */
async function musterBattle() {
  const { api, actor, token } = fight;
  const away = await User.create({ name: "Away" });
  const copy = (name) => ({
    ...actor("Niamh").toObject(),
    name,
    ownership: { [away.id]: 3 },
    prototypeToken: { name },
  });
  const friends = await Actor.createDocuments(["Fionn", "Emer"].map(copy));
  const more = [4, 5, 6, 7, 8].map((number) => ({ ...token("Raider 1").toObject(), name: `Raider ${number}` }));
  await canvas.scene.createEmbeddedDocuments("Token", more);
  const raiders = canvas.scene.tokens.filter(({ name }) => name.startsWith("Raider"));
  await api.startBattle({ sides: [[token("Niamh"), token("Bran"), ...friends], raiders] });
}

test("four against eight are settled, wounded and summed up in three actions of the GM, and one undo takes it back", async () => {
  const { gm, p1, p2 } = at;
  await gm.evaluate(musterBattle);
  await b.board(gm).waitFor();
  await gm.evaluate(() => {
    globalThis.actions = 0;
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => globalThis.actions++, true);
  });

  await b.pressOnBoard(gm, "Settle the rest in one roll");
  await textOf(dialog(gm)).toMatch(/Niamh Axe Great.*Raider 8 Spear Good.*War band \d+% Draw \d+% Foes \d+%/);
  // Fionn and Emer are Great, and the first two raiders Terrible and Superb. The other six are Good.
  await loadFudge(gm, [...Array(8).fill(0), -1, -1, -1, -1, 1, 1, 0, 0]);
  await gm.keyboard.press("Enter");
  await rollOn(storyCard(p1), "Niamh");
  await textOf(storyCard(p2)).toContain("Niamh Axe Great");
  await loadFudge(gm, [1, 0, 0, 0]);
  await rollOn(storyCard(p2), "Bran");
  await textOf(storyCard(p1)).toMatch(/The war band wins by 1 The GM has yet to deal the wounds\.\s*$/);
  await textOf(storyCard(gm)).toMatch(/Raider 1 from Niamh Incapacitated Raider 3 from Niamh Hurt/);
  await button(storyCard(gm), "Deal the wounds and end the fight").click();

  await textOf(p1.locator(".cc-card").last()).toMatch(/The war band wins.*Incapacitated Raider 1 Captive Raider 2, /i);
  expect(await gm.evaluate(() => globalThis.actions)).toBe(3);
  await woundsOf(p1, "Raider 8").toEqual({ hurt: 1, penalty: -1 });
  await button(gm.locator(".cc-card").last(), "Spoils").click();
  await textOf(dialog(gm)).toContain("Spear × 8");
  await f.closeWindows(gm);

  await button(storyCard(gm), "Undo the wounds").click();
  await answer(gm);
  await woundsOf(p1, "Raider 8").toEqual({});
  await b.board(gm).waitFor();
  expect(await gm.evaluate(() => fight.api.fighterState(game.combat, fight.token("Raider 2")))).toBe("fighting");
  await textOf(storyCard(gm)).toContain("Deal the wounds and end the fight");
});

test("the band faces the selected foes, and the GM changes a roll and drops a wound before dealing the rest", async () => {
  const { gm, p1, p2 } = at;
  await formBand(gm);
  await f.select(gm, "Raider 1", "Raider 2", "Giant");
  await button(await openBand(gm), "A Story Element for the band").click();
  await gm.evaluate(async () => void (await fight.token("Raider 2").delete()));
  await f.fill(dialog(gm), { "It calls for": "Fighting" });
  await textOf(dialog(gm).locator(".cc-warning")).toContain("Raider 2");
  await f.fill(dialog(gm).locator("[data-key=second]"), { "Raider 2": false });
  await answer(gm, { Title: "Hold the <b>ford</b>" });
  await f.closeWindows(gm);
  await button(storyCard(p1), "Another trait, or a modifier, for Niamh").click();
  await answer(p1, { Trait: "Dodge" });
  await textOf(storyCard(gm)).toContain("Niamh Dodge Fair");
  await button(storyCard(gm), "Roll for everyone left").dblclick();
  await textOf(storyCard(p2)).toMatch(/Hold the <b>ford<\/b>.*median Fair.*median Fair.*A draw/);
  expect(await rollerOn(storyCard(p2), "Giant").locator(".cc-dice, button, summary").count()).toBe(0);

  await pressOnRoller(storyCard(gm), "Giant", "Modifier for Giant");
  await answer(gm, { Modifier: 3 });
  await pressOnRoller(storyCard(gm), "Raider 1", "Modifier for Raider 1");
  await answer(gm, { Modifier: 3 });
  await textOf(storyCard(gm)).toMatch(
    /Second side wins by 3.*Niamh from Giant Incapacitated Bran from Giant Very Hurt/,
  );
  await button(storyCard(gm), "Drop the wound of Niamh").click();
  await button(storyCard(gm), "Deal the wound of Niamh after all").waitFor();
  await button(storyCard(gm), "Deal the wounds").dblclick();
  await textOf(storyCard(p1)).toMatch(/Second side wins by 3 Wounds Bran from Giant Very Hurt\s*$/);
  await woundsOf(p2, "Bran").toEqual({ veryHurt: 1, penalty: -2 });
  await woundsOf(p1, "Niamh").toEqual({});
});

test("a contest of three bouts ranks everyone, and equals share a place", async () => {
  const { gm, p1, p2 } = at;
  await f.select(gm, "Niamh", "Bran", "Raider 1");
  await gm.evaluate(() => fight.api.dialogs.gmTools());
  await button(gm, "Contest").click();
  await f.fill(dialog(gm), { "It calls for": "Speed", "Decided by": "Best of three bouts" });
  await textOf(dialog(gm)).toMatch(/Niamh Instinct Good.*Niamh 61% Bran 32% Raider 1 32%/);
  await answer(gm);
  for (const bout of [1, 2, 3]) {
    await textOf(storyCard(p1)).toContain(`Bout ${bout} of 3`);
    if (bout > 1) await button(storyCard(gm), "Roll for NPCs and absent players").click();
    await rollOn(storyCard(p1), "Niamh");
    await rollOn(storyCard(p2), "Bran");
  }
  await textOf(storyCard(p2)).toMatch(/1\. Niamh \+1 \+1 \+1 2\. Bran \+0 \+0 \+0 2\. Raider 1 .* Niamh wins/);
});

test("a private roll hides the result from others, and the verdict waits for 3D dice that show no foe's", async () => {
  const { gm, p1, p2 } = at;
  await p1.evaluate(() => {
    const landed = new Promise((resolve) => (globalThis.land = resolve));
    globalThis.shown = [];
    game.dice3d = { showForRoll: (roll) => (globalThis.shown.push(roll.total), landed) };
  });
  onTestFinished(() => p1.evaluate(() => void (game.dice3d = undefined)));
  await gm.evaluate(async () => {
    await fight.api.storyElement({ first: [fight.token("Niamh")], second: [fight.token("Giant")], rollAbsent: true });
  });
  await setRollMode(p1, "gm");
  await rollOn(storyCard(p1), "Niamh");
  await textOf(storyCard(gm)).toContain("First side wins by 2");
  await textOf(storyCard(p2)).toMatch(/First side Niamh Rolled in private Second side Giant Club Fair\s*$/);
  await textOf(storyCard(p1)).toMatch(/Niamh The dice are rolling… Second side Giant Club Fair\s*$/);
  expect(await p1.evaluate(() => (globalThis.land(), globalThis.shown))).toEqual([2]);
  await textOf(storyCard(p1)).toContain("First side wins by 2");
});

test("a roll made while the GM is away counts once when they are back, and they still see the foe's dice", async () => {
  const { table, p1 } = at;
  await at.gm.evaluate(async () => {
    const sides = { first: [fight.token("Niamh")], second: [fight.token("Raider 1")] };
    await fight.api.storyElement({ ...sides, stakes: true, rollAbsent: true });
  });
  await table.leave(at.gm);
  await p1.waitForFunction(() => !game.users.activeGM);
  await button(storyCard(p1), "Roll Axe").dblclick();
  await f.countOf(storyCard(p1).locator("button")).toBe(0);
  const gm = await at.join("Gamemaster");
  await textOf(storyCard(p1)).toContain("The GM has yet to deal the wounds.");
  await f.countOf(rollerOn(storyCard(gm), "Raider 1").locator("summary .cc-dice")).toBe(1);
  expect(await gm.evaluate(() => fight.api.history().map(({ kind }) => kind))).toEqual(["storyRoll", "openStory"]);
  await gm.evaluate(async () => void (await fight.token("Raider 1").delete()));
  await textOf(storyCard(gm)).toContain("Deleted since they rolled: Raider 1.");
});

test("the card that would settle a battle says so once a foe has joined, and offers nothing to deal", async () => {
  const { gm, p1 } = at;
  await gm.evaluate(async () => {
    const { api, token } = fight;
    const battle = await api.startBattle({ sides: [[token("Niamh")], [token("Raider 1")]] });
    await api.rollForAbsent(await api.settleBattle(battle, { modifier: 2 }), { everyone: true });
  });
  await button(storyCard(gm), "Deal the wounds and end the fight").waitFor();
  await gm.evaluate(async () => void (await fight.api.joinBattle(fight.api.currentBattle(), [fight.token("Giant")])));
  for (const page of [gm, p1]) await textOf(storyCard(page)).toMatch(/The battle has moved on/);
  await expectAccessible(storyCard(gm), "story-overtaken");
  expect(await button(storyCard(gm), /Deal/).count()).toBe(0);
});
