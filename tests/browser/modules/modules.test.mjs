// The modules that tables use, each as a double on the GM's page.
/* global doubles */
import { beforeEach, expect, test } from "vitest";
import { notices } from "../../support/index.mjs";
import { formBand, goodsOf, read } from "../helpers/band.mjs";
import { declare, resolve, startBattle } from "../helpers/battle.mjs";
import * as f from "../helpers/fight.mjs";
import { moduleDoubles } from "../helpers/module-doubles.mjs";
import { giveMove, useMove } from "../helpers/moves.mjs";

const at = f.useFight();

beforeEach(async () => {
  await at.gm.addInitScript(moduleDoubles);
  await at.table.reload(at.gm);
  await f.brief(at.gm);
});

test(
  "Dice Tray has our dice, Health Estimate skips a band, and Carousel's setting is named",
  { tags: ["v13"] },
  async () => {
    const { gm, p1 } = at;
    const totals = await gm.evaluate(async () => {
      const rolls = Object.keys(doubles.tray.dice[0]).map((formula) => new Roll(formula).evaluate());
      return (await Promise.all(rolls)).map(({ dice: [{ number, denomination }] }) => `${number} ${denomination}`);
    });
    expect(totals).toEqual([expect.stringMatching(/^4 d?f$/), expect.stringMatching(/^1 d/)]);

    expect(await gm.evaluate(() => doubles.tray.compactMode)).toBe(false);

    await formBand(gm);
    await f.onActor(gm, "wound", "Raider 1", 3);
    const estimates = () => ["Crows", "Bran", "Raider 1"].map((name) => doubles.estimate({ actor: fight.actor(name) }));
    expect(await gm.evaluate(estimates)).toEqual([null, 1, expect.toSatisfy((share) => share > 0 && share < 1)]);

    const warnings = async (page) => (await notices(page)).filter((text) => text.includes("Portrait Image"));
    await startBattle(gm, ["Raider 1"]);
    expect(await warnings(gm)).toEqual([]);
    await gm.evaluate(async () => {
      await fight.token("Giant").update({ name: "Old woman", texture: { src: "icons/svg/mystery-man.svg" } });
      for (const name of ["Old woman", "Raider 2"]) await fight.token(name).toggleCombatant();
    });
    expect([(await warnings(gm)).length, (await warnings(p1)).length]).toEqual([1, 0]);
  },
);

test("Automated Animations plays each blow once, and none that a hidden foe gives or takes", async () => {
  const { gm, p1 } = at;
  const played = () => gm.evaluate(() => globalThis.harness.quiet().then(() => doubles.animations.splice(0)));
  const strike = async (page, ...blow) => {
    const id = await f.apiAttack(page, ...blow);
    await f.onCard(gm, "defend", id, "dodge");
    return id;
  };
  await f.target(gm, "Giant");
  const id = await strike(p1, "Niamh", "Battle Axe", "Raider 2");
  expect(await played()).toEqual(["Niamh hits Raider 2: Battle Axe (weapon)"]);
  for (const override of ["undo", "applyWound"]) expect(await f.onCard(gm, override, id)).toBeFalsy();
  await strike(gm, "Bran", null, "Raider 1");
  expect(await played()).toEqual(["Bran misses Raider 1: Unarmed (no Item)"]);

  await giveMove(gm, "Bran", "Druid's Fire", { name: "Fire Bolt", against: "difficulty" });
  await useMove(gm, "Bran", "Druid's Fire", ["Raider 3"]);
  expect(await played()).toEqual(["Bran hits Raider 3: Fire Bolt (ability)"]);

  await gm.evaluate(async () => void (await fight.token("Giant").update({ hidden: true })));
  await strike(gm, "Raider 1", "Spear", "Giant");
  await startBattle(gm, ["Raider 1", "Giant"]);
  await declare(gm, "Niamh", { action: "attack", target: "Raider 1", weapon: "Battle Axe" });
  await declare(gm, "Giant", { action: "attack", target: "Bran", weapon: "Tree" });
  for (const name of ["Bran", "Raider 1"]) await declare(gm, name, { action: "defend" });
  const round = await resolve(gm);
  const states = (card) => Object.values(game.messages.get(card).system.strikes).map(({ state }) => state);
  expect(await gm.evaluate(states, round)).toEqual(["resolved", "resolved"]);
  expect(await played()).toEqual([expect.stringMatching(/^Niamh \w+ Raider 1: Battle Axe \(weapon\)$/)]);
});

test("Item Piles moves goods as a gift does, and leaves traits where they are", { tags: ["v13"] }, async () => {
  const { gm } = at;
  const transfer = (from, name, to, count) =>
    gm.evaluate(
      async ([giver, item, receiver, many]) => {
        await doubles.piles.transfer(fight.item(giver, item), fight.actor(receiver), many);
        await globalThis.harness.quiet();
      },
      [from, name, to, count],
    );
  await formBand(gm);
  await f.addItems(
    gm,
    "Niamh",
    { name: "Teeth", type: "weapon", system: { natural: true } },
    { name: "Cattle", type: "gear", system: { quantity: 12 } },
    { name: "Spear", type: "weapon", system: { modifier: 3 }, flags: { "clan-crowe": { cattle: 0.25 } } },
    { name: "Thorns", type: "artifact", system: { readyMade: true, attuned: true, quantity: 3 } },
  );
  expect(
    await gm.evaluate(() => {
      const { offered, price, money } = doubles.piles;
      const prices = ["Spear", "Javelin"].map((name) => price(fight.item("Niamh", name)));
      return [offered(fight.actor("Niamh")).sort().join(), prices, money(fight.actor("Niamh"))];
    }),
  ).toEqual(["Battle Axe,Cattle,Javelin,Spear,Thorns", [1, 0], 12]);

  // Like joins like, and a finer spear stays apart.
  for (const name of ["Javelin", "Javelin", "Spear"]) await transfer("Niamh", name, "Raider 1");
  await goodsOf(gm, "Raider 1").toEqual(["Javelin 2", "Spear 1", "Spear 1 ready"]);

  // An artifact goes whole and unattuned, joins none of its name, and old cards still find it.
  await f.addItems(gm, "Bran", { name: "Thorns", type: "artifact", system: { readyMade: true, quantity: 2 } });
  const former = await gm.evaluate(() => fight.item("Niamh", "Thorns").uuid);
  await transfer("Niamh", "Thorns", "Bran");
  const thorns = () =>
    ["Niamh", "Bran"]
      .flatMap((name) => fight.actor(name).items.filter(({ type }) => type === "artifact"))
      .map(({ actor, system }) => [actor.name, system.quantity, system.attuned, ...system.formerUuids]);
  await read(gm, thorns).toEqual([
    ["Bran", 2, false],
    ["Bran", 3, false, former],
  ]);

  // Two raiders' spears have one id, and only one has spent its use, which a stay in the hoard does not bring back.
  await gm.evaluate(async () => {
    const spear = game.actors.getName("Raider").items.find(({ type }) => type === "weapon");
    await fight.api.addMove(spear, { name: "Hurl", against: "difficulty", uses: 1, per: "day" });
  });
  await useMove(gm, "Raider 2", "Spear", ["Giant"]);
  await transfer("Raider 3", "Spear", "Niamh");
  await transfer("Raider 2", "Spear", "Crows");
  await transfer("Crows", "Spear", "Bran");
  const spent = () =>
    ["Niamh", "Bran"].map((name) => Object.values(fight.actor(name).system.lasting.uses).map(({ day }) => day));
  await read(gm, spent).toEqual([[], [1]]);
  await read(gm, () => Object.keys(fight.item("Bran", "Spear").flags["clan-crowe"])).not.toContain("formerId");

  await gm.evaluate(async () => {
    await fight.token("Raider 3").update({ flags: { "item-piles": { data: { enabled: true, type: "pile" } } } });
  });
  await f.button(await f.openHud(gm, "Niamh"), /Battle Axe/).click();
  await f.textOf(f.dialog(gm)).toMatch(/^(?!.*Raider 3).*Raider 2/);
});
