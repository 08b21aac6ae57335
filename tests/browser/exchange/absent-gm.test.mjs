// An attack that is made with no GM online, and taken over by the GM who returns.
import { expect, test } from "vitest";
import * as f from "../helpers/fight.mjs";
const { apiAttack, onActor, statusesOf } = f;

const at = f.useFight();

async function throwAlone() {
  await at.table.leave(at.gm);
  await expect.poll(() => at.p1.evaluate(() => !!game.users.activeGM)).toBe(false);
  return apiAttack(at.p1, "Niamh", "Javelin", "Bran");
}

async function gmReturns(id) {
  at.gm = await at.join("Gamemaster");
  await expect.poll(() => at.p1.evaluate(() => globalThis.harness.requests())).toEqual([]);
  return at.p1.evaluate((cardId) => {
    const card = game.messages.get(cardId);
    const terms = card?.system.strikes.s0.attacker.roll.terms.map(({ source }) => source);
    return { author: card?.author.name, terms, thrown: fight.item("Niamh", "Javelin").system.thrown };
  }, id);
}

const TAKEN_OVER = { author: "Gamemaster", terms: [], thrown: 1 };

test("a wound that its attacker marks afterwards neither hampers nor stops it", async () => {
  const id = await throwAlone();
  await onActor(at.p1, "wound", "Niamh", 7);
  expect(await gmReturns(id)).toEqual(TAKEN_OVER);
});

test("it is posted again if its attacker deleted the card", async () => {
  const id = await throwAlone();
  await at.p1.evaluate(async (card) => void (await game.messages.get(card).delete()), id);
  expect(await gmReturns(id)).toEqual(TAKEN_OVER);
});

test("the GM writes the throw and the stance that its attacker could not", async () => {
  at.table.expectError("The line is down");
  await at.p1.evaluate(() => {
    const fail = () => Promise.reject(new Error("The line is down."));
    Object.assign(fight.actor("Niamh"), { createEmbeddedDocuments: fail, updateEmbeddedDocuments: fail });
  });
  await throwAlone().catch(() => null);
  const id = await at.p1.evaluate(() => [...globalThis.harness.requests()[0].id].reverse().join(""));
  await statusesOf(at.p1, "Niamh").toEqual([]);
  expect(await gmReturns(id)).toEqual(TAKEN_OVER);
  await statusesOf(at.p1, "Niamh").toEqual(["engaged"]);
});

test("if it is refused, the javelin and the stance come back", async () => {
  const id = await throwAlone();
  await statusesOf(at.p1, "Niamh").toEqual(["engaged"]);
  await at.p1.evaluate(async () => void (await fight.actor("Niamh").toggleStatusEffect("dead")));
  expect(await gmReturns(id)).toEqual({ thrown: 0 });
  await statusesOf(at.p1, "Niamh").toEqual(["dead"]);
});

test("undoing it takes back what its attacker marked too", async () => {
  await gmReturns(await throwAlone());
  const thrown = await at.gm.evaluate(async () => {
    await fight.api.undoStep(fight.api.history().find(({ kind }) => kind === "attack").id);
    return fight.item("Niamh", "Javelin").system.thrown;
  });
  expect(thrown).toBe(0);
  await statusesOf(at.p1, "Niamh").toEqual([]);
});

test("a GM's step that was cut off does not write over what a player has changed since", async () => {
  await at.gm.evaluate(() => {
    // The tab stops for good once the stance is written, and before its request is removed.
    Hooks.once("createActiveEffect", () => void (game.user.update = () => new Promise(() => {})));
    void fight.api.setStance(fight.actor("Niamh"), "engaged", true);
  });
  await statusesOf(at.p1, "Niamh").toEqual(["engaged"]);
  await at.table.leave(at.gm);
  await expect.poll(() => at.p1.evaluate(() => !!game.users.activeGM)).toBe(false);
  await onActor(at.p1, "setStance", "Niamh", "engaged", false);
  expect(await at.p1.evaluate(() => globalThis.harness.requests().length)).toBe(2);
  await gmReturns("");
  expect(await at.gm.evaluate(() => [...fight.actor("Niamh").statuses])).toEqual([]);
});

test.each([
  ["both gifts count", 1, { Niamh: 2, Bran: 2, Mule: 1 }],
  ["the GM's gift is taken back if too few are left", 4, { Niamh: 1, Bran: 0, Mule: 4 }],
])("if a player gives from a stack that a GM was cut off from taking from, %s", async (_name, count, expected) => {
  await at.gm.evaluate(async () => {
    const niamh = fight.actor("Niamh");
    await Actor.create({ name: "Mule", type: "npc", ownership: niamh.ownership });
    const [torches] = await niamh.createEmbeddedDocuments("Item", [
      { name: "Torch", type: "gear", system: { quantity: 5 } },
    ]);
    // The tab stops for good once two torches have arrived, and before they have left their stack.
    niamh.updateEmbeddedDocuments = () => new Promise(() => {});
    const arrived = new Promise((resolve) => Hooks.once("createItem", resolve));
    void fight.api.moveItem(torches, fight.actor("Bran"), { count: 2 });
    await arrived;
  });
  await at.table.leave(at.gm);
  await expect.poll(() => at.p1.evaluate(() => !!game.users.activeGM)).toBe(false);
  await at.p1.evaluate(
    (given) => fight.api.moveItem(fight.item("Niamh", "Torch"), game.actors.getName("Mule"), { count: given }),
    count,
  );
  await gmReturns("");
  const torches = await at.p1.evaluate(
    (names) => names.map((name) => [name, game.actors.getName(name).items.getName("Torch")?.system.quantity ?? 0]),
    Object.keys(expected),
  );
  expect(Object.fromEntries(torches)).toEqual(expected);
});
