// What changes hands, through the API: an artifact as a gift, and a troop's things as spoils.
import { beforeAll, expect, test } from "vitest";
import { useNodeTable } from "../support/node-table.mjs";

const table = useNodeTable({ isForOneTab: true });
let gm;

/** Runs in the tab. */
function installHelpers() {
  const { api } = game.system;
  globalThis.goodsOf = ({ items }) => items.map(({ name, system }) => `${name} ${system.quantity}`).sort();
  /** A battle against a troop of ten on an unlinked token, of whom this many have fallen. */
  globalThis.fightTroop = async (fallen) => {
    const items = [
      { name: "Javelin", type: "weapon", system: { quantity: 2 } },
      { name: "Horn", type: "artifact", system: { readyMade: true } },
    ];
    const base = await Actor.create({ name: "Raiders", type: "npc", system: { troop: 10 }, items });
    const hero = await Actor.create({ name: "Niamh", type: "chosen" });
    const scene = await Scene.create({ name: "Ford", tokens: [{ name: "Raiders", actorId: base.id }] });
    const [token] = scene.tokens.contents;
    const battle = await api.startBattle({ sides: [[hero], [token]] });
    for (let count = 0; count < fallen; count++) await api.wound(token.actor, 3);
    return { base, token, battle, band: await api.formBand({ members: [hero] }) };
  };
}

beforeAll(async () => {
  gm = await table.join();
  await gm.evaluate(installHelpers);
});

test("an artifact that is given while in hand arrives stowed, and an undo puts it back in hand", async () => {
  const states = await gm.evaluate(async () => {
    const { api } = game.system;
    const system = { readyMade: true, form: "weapon", quantity: 3, thrown: 1, equipped: true };
    const giver = await Actor.create({
      name: "Bran",
      type: "npc",
      items: [{ name: "Darts", type: "artifact", system }],
    });
    const taker = await Actor.create({ name: "Conn", type: "npc" });
    const stateOn = ({ itemTypes }) => itemTypes.artifact.map(({ system: { equipped, thrown } }) => [equipped, thrown]);
    await api.give(giver.itemTypes.artifact[0], taker);
    const given = stateOn(taker);
    await api.undoStep(api.history()[0].id);
    return [given, stateOn(giver)];
  });
  expect(states).toEqual([[[false, 0]], [[true, 1]]]);
});

test("a troop that has fallen leaves each member's goods, and its one artifact", async () => {
  const found = await gm.evaluate(async () => {
    const { api } = game.system;
    const { base, token, battle, band } = await globalThis.fightTroop(10);
    await api.endBattle(battle);
    await api.takeSpoils(band, [token]);
    return [band, token.actor, base].map(globalThis.goodsOf);
  });
  expect(found).toEqual([["Horn 1", "Javelin 20"], [], ["Horn 1", "Javelin 2"]]);
});

test("a troop that has fled leaves only what its fallen had, once, and the rest if it is run down", async () => {
  const found = await gm.evaluate(async () => {
    const { api } = game.system;
    const { token, battle, band } = await globalThis.fightTroop(4);
    await api.setFighterState(battle, [token], "fled");
    await api.endBattle(battle);
    const strip = () =>
      api.takeSpoils(band, [token]).then(
        () => globalThis.goodsOf(band),
        ({ message }) => message,
      );
    const [first, again, kept] = [await strip(), await strip(), globalThis.goodsOf(token.actor)];
    await api.undoStep(api.history()[0].id);
    const [undone, redone] = [globalThis.goodsOf(band), await strip()];
    for (let count = 0; count < 6; count++) await api.wound(token.actor, 3);
    return { first, again, kept, undone, redone, last: await strip() };
  });
  expect(found).toEqual({
    first: ["Javelin 8"],
    again: "The fallen carry nothing more to take.",
    kept: ["Horn 1", "Javelin 2"],
    undone: [],
    redone: ["Javelin 8"],
    last: ["Horn 1", "Javelin 20"],
  });
});

test("the fallen of a troop that fled can be stripped once after its token is deleted", async () => {
  const found = await gm.evaluate(async () => {
    const { api } = game.system;
    const { token, battle, band } = await globalThis.fightTroop(4);
    await api.setFighterState(battle, [token], "fled");
    await token.delete();
    while (api.history()[0].kind !== "clearToken") await game.time.sync();
    await api.endBattle(battle);
    await api.takeSpoils(band, [token]);
    return [globalThis.goodsOf(band), await api.takeSpoils(band, [token]).catch(({ message }) => message)];
  });
  expect(found).toEqual([["Javelin 8"], "The fallen carry nothing more to take."]);
});
