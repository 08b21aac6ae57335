// The history is bounded, and what leaves it changes nothing that anyone has.
import { expect, test } from "vitest";
import * as f from "../helpers/fight.mjs";
import { startBattle } from "../helpers/battle.mjs";
import { conditionsOf, pointsOf } from "../helpers/moves.mjs";
const { cardOf, onActor, onCard, textOf, woundsOf } = f;

const at = f.useFight();

/** Takes this many small steps, which write to no log. */
const fidget = (count) =>
  at.gm.evaluate(async (steps) => {
    const bow = fight.item("Bran", "Bow");
    for (let step = 0; step < steps; step++) await fight.api.equip(bow, !bow.system.equipped);
    await globalThis.harness.quiet();
  }, count);

const undoable = () =>
  expect.poll(() =>
    at.p1.evaluate(
      () => game.journal.get("clanCroweHistory").pages.filter((page) => page.flags["clan-crowe"].step).length,
    ),
  );

test(
  "an old step shrinks to its line, and its events to a starting state, once its battle is over",
  { tags: ["v13"] },
  async () => {
    const { gm, p1 } = at;
    const card = await f.apiAttack(gm, "Raider 1", "Spear", "Niamh");
    await onCard(p1, "defend", card, "none");
    await onActor(p1, "spendPassion", "Niamh", { reason: "glory" });
    await onActor(gm, "applyCondition", "Niamh", "bound");
    await startBattle(gm, ["Raider 1"]);
    await f.closeWindows(gm);
    await fidget(225);
    await undoable().toBe(226);
    expect(await gm.evaluate(() => Object.keys(fight.actor("Niamh").system.log))).toEqual(["start"]);
    await woundsOf(p1, "Niamh").toEqual({ hurt: 1, penalty: -1 });
    await pointsOf(p1, "Niamh").toBe(6);
    await conditionsOf(p1, "Niamh").toEqual({ Bound: null });
    await f.countOf(cardOf(p1, card)).toBe(0);
    await textOf(p1.locator(`#chat [data-message-id="${card}"]`)).toMatch(/Raider 1.*Niamh.*Hurt/);
    expect(await onCard(gm, "undo", card)).toContain("can still be undone");

    await gm.evaluate(() => fight.api.endBattle(fight.api.currentBattle()).then(() => {}));
    await undoable().toBe(200);
    const steps = await gm.evaluate(() => fight.api.history());
    expect(steps).toHaveLength(231);
    expect(steps.at(-1)).toMatchObject({ kind: "attack", undone: false, canUndo: false });
    await onActor(p1, "clearWound", "Niamh", "hurt");
    await onActor(p1, "cureCondition", "Niamh", "bound");
    await f.statusesOf(p1, "Niamh").toEqual([]);
  },
);
