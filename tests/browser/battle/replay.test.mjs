// A change to a blow of the latest round, with all that follows from it.
import { inflateSync, strFromU8 } from "fflate";
import { expect, test } from "vitest";
import { loadFudge } from "../../support/index.mjs";
import * as b from "../helpers/battle.mjs";
import * as f from "../helpers/fight.mjs";
import { conditionsOf } from "../helpers/moves.mjs";
const { declare, linesOf, resolve, roundCard } = b;
const { woundsOf } = f;

const at = f.useFight();

const adjust = (id, finalDamage, strike = "s0") => f.onCard(at.gm, "adjust", id, { strike, finalDamage });
const stateOf = (page, name) =>
  expect.poll(() => page.evaluate((who) => fight.api.fighterState(fight.api.currentBattle(), fight.token(who)), name));
const undoLatest = (gm) => gm.evaluate(() => fight.api.undoStep(fight.api.history().find(({ canUndo }) => canUndo).id));
const thrown = (gm) => expect.poll(() => gm.evaluate(() => fight.item("Niamh", "Javelin").system.thrown));

test("a blow that no longer falls gives back its javelin, its poison and its harm, and Undo brings all back", async () => {
  const { gm, p1 } = at;
  await gm.evaluate(() =>
    fight
      .item("Niamh", "Javelin")
      .update({ "system.inflicts": "poisoned" })
      .then(() => {}),
  );
  await b.startBattle(gm, ["Raider 1", "Raider 2"], [p1]);
  await declare(p1, "Niamh", { action: "attack", target: "Raider 2", weapon: "Javelin", range: "short" });
  await declare(gm, "Raider 1", { action: "attack", target: "Niamh", modifier: -4 });
  // Niamh's Instinct is rolled first, and puts her after the raider.
  await loadFudge(gm, [-1, -1, -1, -1, 0, 0, 0, 0, 1, 1, 0, 0]);
  const id = await resolve(gm);
  const asRolled = async () => {
    await conditionsOf(p1, "Raider 2").toEqual({ Poisoned: 2 });
    await woundsOf(p1, "Raider 2").toEqual({ scratch: 1, veryHurt: 1, penalty: -2 });
    await thrown(gm).toBe(1);
  };
  await asRolled();
  await gm.evaluate(() => fight.api.wound(fight.actor("Raider 2"), 3));

  await adjust(id, 7, "s1");
  await linesOf(roundCard(p1)).toEqual(["Incapacitated Raider 1 Niamh", "Fell first Niamh Raider 2"]);
  await f.textOf(roundCard(p1)).not.toContain("Poisoned");
  await conditionsOf(p1, "Raider 2").toEqual({});
  await woundsOf(p1, "Raider 2").toEqual({ hurt: 1, penalty: -1 });
  await thrown(gm).toBe(0);

  await adjust(id, 1, "s1");
  await woundsOf(p1, "Raider 2").toEqual({ scratch: 1, hurt: 1, veryHurt: 1, penalty: -2 });
  await f.textOf(roundCard(p1)).toContain("Poisoned");
  for (let step = 0; step < 3; step++) await undoLatest(gm);
  await asRolled();
  await woundsOf(p1, "Niamh").toEqual({});
});

test("flight and nerve follow the changed blow, even once a fallen foe's token is deleted", async () => {
  const { gm, p1 } = at;
  await f.updateActor(gm, "Raider 2", { "system.breaks": "leader" });
  await f.updateActor(gm, "Raider 1", { "system.leader": true });
  await b.startBattle(gm, ["Raider 1", "Raider 2", "Raider 3"], [p1]);
  await declare(p1, "Niamh", { action: "attack", target: "Raider 1" });
  await declare(gm, "Raider 1", { action: "flee" });
  await declare(gm, "Raider 2", { action: "attack", target: "Bran", modifier: -4 });
  await gm.evaluate(() => fight.api.wound(fight.actor("Raider 3"), 9));
  await loadFudge(gm);
  const id = await resolve(gm);
  await stateOf(p1, "Raider 1").toBe("out");
  await f.textOf(b.rowOf(gm, "Raider 2")).toMatch(/Flee/);
  expect(await p1.evaluate(() => JSON.stringify([game.combat, game.messages]))).not.toMatch(/flee|isBroken":true/);
  const packed = await p1.evaluate(() =>
    game.journal.get("clanCroweHistory").pages.map((page) => page.flags["clan-crowe"].step),
  );
  const history = packed.map((step) => strFromU8(inflateSync(Buffer.from(step, "base64")))).join();
  expect(history).toContain('"deeds"');
  expect(history).not.toMatch(/flee|"modifier":-4/);
  await gm.evaluate(() =>
    fight
      .token("Raider 3")
      .delete()
      .then(() => {}),
  );
  await f.settled(gm);

  await adjust(id, 1);
  await stateOf(p1, "Raider 1").toBe("fled");
  await f.textOf(b.rowOf(gm, "Raider 2")).toMatch(/Flee/);
  await gm.evaluate((card) => fight.api.undoRound(game.messages.get(card)), id);
  await stateOf(p1, "Raider 1").toBe("fighting");
  await f.textOf(b.rowOf(gm, "Raider 2")).toContain("Bran");

  await declare(gm, "Raider 1", { action: "attack", target: "Bran", modifier: -4 });
  const again = await resolve(gm);
  await f.textOf(b.rowOf(gm, "Raider 2")).toMatch(/Flee/);
  await adjust(again, 1);
  await f.textOf(b.rowOf(gm, "Raider 2")).toContain("Bran");
});
