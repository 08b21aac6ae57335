// What a battle refuses, and why.
import { expect, test } from "vitest";
import { loadFudge, notices } from "../../support/index.mjs";
import * as b from "../helpers/battle.mjs";
import * as f from "../helpers/fight.mjs";
const { declare, resolve } = b;

const at = f.useFight();
const stored = (gm) => gm.evaluate(() => JSON.stringify([game.combats, game.actors, game.scenes]));

test("a bad guard, a sixth action and too large a troop are each refused, and change nothing", async () => {
  const { gm, p1, p2 } = at;
  await f.updateActor(gm, "Giant", { "system.actions": 5 });
  await f.updateActor(gm, "Raider 1", { "system.troop": 100 });
  await b.startBattle(gm, ["Raider 1", "Raider 2", "Giant"]);
  await declare(p2, "Bran", { action: "guard", target: "Niamh" });
  await f.updateActor(gm, "Raider 3", { "system.troop": 97 });
  await f.settled(gm);
  const before = await stored(gm);
  const guard = (target) => declare(p1, "Niamh", { action: "guard", target });
  expect([await guard("Niamh"), await guard("Giant"), await guard("Bran")]).toEqual([
    "Nobody can guard themselves. Choose Defend.",
    "Giant is a foe. Only an ally can be guarded.",
    expect.stringContaining("ring of guards"),
  ]);
  expect(await declare(gm, "Giant", { action: "attack", target: "Bran", slot: 5 })).toContain(
    "actions in a round is 5",
  );
  const join = () =>
    fight.api.joinBattle(fight.api.currentBattle(), [fight.token("Raider 3")]).catch(({ message }) => message);
  expect(await gm.evaluate(join)).toBe("A battle holds at most 200 fighters, not 201.");
  for (const system of [{ actions: 6 }, { troop: 101 }, { troop: 98 }]) await f.updateActor(gm, "Raider 2", { system });
  await gm.evaluate(() => Actor.create({ name: "Host", type: "npc", system: { troop: 500 } }).then(() => {}));
  expect(await notices(gm, "warning")).toEqual([
    "A being has from 1 to 5 actions, not 6.",
    "A troop has from 1 to 100 members, not 101.",
    "A battle holds at most 200 fighters, not 201.",
    "A troop has from 1 to 100 members, not 500.",
  ]);
  expect(await stored(gm)).toBe(before);
});

test("an ambush stops the unaware, an exchange uses an action, and nobody charges a foe twice running", async () => {
  const { gm, p1, p2 } = at;
  await loadFudge(gm, [1, 1, 1, 0]);
  await gm.evaluate(async () => {
    await fight.api.startBattle({ sides: [["Niamh", "Bran"].map(fight.token), [fight.token("Giant")]], ambush: 1 });
  });
  await f.statusesOf(p1, "Niamh").toEqual(["surprised"]);
  await f.statusesOf(p1, "Bran").toEqual(["unaware"]);
  expect(await declare(p2, "Bran", { action: "defend" })).toContain("did not notice the ambush");

  const charge = { action: "attack", target: "Giant", charge: true, modifier: -4 };
  await f.apiAttack(p1, "Niamh", "Battle Axe", "Giant");
  expect(await declare(p1, "Niamh", charge)).toContain("has used that action in an exchange");
  expect(await f.onActor(p1, "allowAction", "Niamh")).toContain("Only the GM");
  await f.onActor(gm, "allowAction", "Niamh");
  expect(await declare(p1, "Niamh", charge)).toBeUndefined();
  await resolve(gm);
  await f.statusesOf(p1, "Bran").toEqual([]);
  expect(await declare(p1, "Niamh", charge)).toContain("no room to Charge");
  expect(await declare(p2, "Bran", charge)).toBeUndefined();
  const late = () => fight.api.setAmbush(fight.api.currentBattle(), { side: 0 }).catch(({ message }) => message);
  expect(await gm.evaluate(late)).toContain("before the battle's first round");
});

test("the board's forecast, the window's and the API's agree, with the fled and the skulled left out", async () => {
  const { gm } = at;
  await b.startBattle(gm, ["Raider 1", "Raider 2", "Raider 3", "Giant"]);
  const wins = await gm.evaluate(async () => {
    const battle = fight.api.currentBattle();
    await fight.api.wound(fight.actor("Niamh"), 5);
    await fight.api.setFighterState(battle, [fight.token("Giant")], "fled");
    await fight.api.setHidden(battle, [fight.token("Raider 2")]);
    await battle.combatants.find(({ name }) => name === "Raider 1").update({ defeated: true });
    const sides = [
      ["Bran", "Niamh"],
      ["Giant", "Raider 3", "Raider 2", "Raider 1"],
    ].map((side) => side.map(fight.token));
    return (await fight.api.forecastBattle({ sides })).wins[0];
  });
  expect(wins).toBeGreaterThan(0.3);
  const line = `War band ${Math.round(wins * 100)}%`;
  await f.textOf(b.board(gm).locator(".cc-outlook")).toContain(line);
  await b.board(gm).locator(".cc-outlook").click();
  await f.textOf(gm.locator(".cc-forecast-window .cc-outlook")).toContain(line);
});
