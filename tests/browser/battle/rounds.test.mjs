// A round or an ending counts once, and only for the fight that it belongs to.
import { expect, test } from "vitest";
import { loadFudge } from "../../support/index.mjs";
import * as f from "../helpers/fight.mjs";
const { apiAttack, button, onActor, settled, statusesOf, woundsOf } = f;

const at = f.useFight();

const ENDURING = { hurt: 1 };
const FEELING_IT = { hurt: 1, penalty: -1 };

const startCombat = (...names) =>
  at.gm.evaluate(async (fighters) => {
    const combatants = fighters
      .map(fight.token)
      .map(({ id, actorId, parent }) => ({ tokenId: id, actorId, sceneId: parent.id }));
    const combat = await Combat.create({ scene: canvas.scene.id, combatants });
    await combat.activate();
    return (await combat.startCombat()).id;
  }, names);

async function tracker(id, ...presses) {
  for (const press of presses) {
    const combat = await at.gm.evaluateHandle((combatId) => game.combats.get(combatId), id);
    await combat.evaluate((found, method) => found[method]().then(() => {}), press);
    await settled(at.gm);
  }
}

async function endure() {
  await onActor(at.p1, "wound", "Niamh", 3);
  await loadFudge(at.gm, [1, 0, 0, 0]);
  await onActor(at.p1, "rollWill", "Niamh");
}

async function newRoundButton() {
  await at.gm.evaluate(() => fight.api.dialogs.gmTools());
  return button(at.gm.locator(".cc-tools"), "New round");
}

test.each([
  ["Enduring", endure, () => at.gm.evaluate(() => fight.actor("Niamh").system.health.willRolled)],
  [
    "a Full Dodge",
    () => onActor(at.p1, "setStance", "Niamh", "dodging"),
    () => at.gm.evaluate(() => fight.actor("Niamh").statuses.has("dodging")),
  ],
  [
    "a Dodge",
    (card) => f.onCard(at.p1, "defend", card, "dodge"),
    () => at.gm.evaluate(() => fight.actor("Niamh").system.round.defended),
  ],
])("%s while the tracker is turned back belongs to that round, and ends with it", async (_name, act, lasts) => {
  const combat = await startCombat("Niamh", "Raider 1");
  const card = await apiAttack(at.gm, "Raider 1", "Spear", "Niamh");
  await tracker(combat, "nextRound", "previousRound");
  await act(card);
  await expect.poll(lasts).toBe(true);
  await tracker(combat, "nextRound");
  await expect.poll(lasts).toBe(false);
});

test("stepping the tracker forward, back and forward ends one round", async () => {
  const combat = await startCombat("Niamh", "Niamh", "Raider 1");
  await endure();
  await tracker(combat, "nextRound");
  await onActor(at.p1, "setStance", "Niamh", "dodging");
  await tracker(combat, "previousRound", "nextRound");
  await woundsOf(at.gm, "Niamh").toEqual(ENDURING);
  await statusesOf(at.gm, "Niamh").toEqual(["dodging", "hurt"]);
  await tracker(combat, "nextRound");
  await woundsOf(at.gm, "Niamh").toEqual(FEELING_IT);
});

test("a round that is played on after the tracker went back ends its stances again, and costs Will nothing more", async () => {
  const combat = await startCombat("Niamh", "Raider 1");
  await endure();
  await tracker(combat, "nextRound", "previousRound");
  await apiAttack(at.p1, "Niamh", "Battle Axe", "Raider 1");
  await tracker(combat, "nextRound");
  await statusesOf(at.gm, "Niamh").toEqual(["hurt"]);
  await woundsOf(at.gm, "Niamh").toEqual(ENDURING);
});

test.each([true, false])("a double click on New round ends one round (with a tracker: %s)", async (isTracked) => {
  if (isTracked) await startCombat("Niamh");
  await endure();
  const newRound = await newRoundButton();
  await newRound.dblclick({ delay: 100 });
  await settled(at.gm);
  await woundsOf(at.gm, "Niamh").toEqual(ENDURING);
  expect(await at.gm.evaluate(() => game.combat?.round)).toBe(isTracked ? 2 : undefined);
  await newRound.click();
  await woundsOf(at.gm, "Niamh").toEqual(FEELING_IT);
});

test("someone listed in two combats keeps the time of one", async () => {
  const [stale, current] = [await startCombat("Niamh", "Raider 2"), await startCombat("Niamh", "Raider 1")];
  await endure();
  await apiAttack(at.p1, "Niamh", "Battle Axe", "Raider 1");
  await onActor(at.gm, "setStance", "Raider 2", "unaware");
  await tracker(current, "nextRound");
  await statusesOf(at.gm, "Niamh").toEqual(["hurt"]);
  await statusesOf(at.gm, "Raider 2").toEqual(["unaware"]);
  await tracker(stale, "activate", "nextRound", "delete");
  await woundsOf(at.gm, "Niamh").toEqual(ENDURING);
  await statusesOf(at.gm, "Raider 2").toEqual([]);
  await tracker(current, "delete");
  await woundsOf(at.gm, "Niamh").toEqual(FEELING_IT);
});
