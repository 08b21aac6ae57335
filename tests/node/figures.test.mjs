// The dice and figures that cards hide from the players are on no player's client, and play outlasts their key.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { brief, setUpFight } from "../browser/helpers/fight.mjs";
import { eavesdrop, everythingOn } from "../browser/helpers/secrets.mjs";
import { useNodeTable } from "../support/node-table.mjs";

const table = useNodeTable();
let gm, player, cards;

async function joinWithKey() {
  const tab = await table.join();
  await tab.evaluate(async () => {
    while (!localStorage.getItem("clan-crowe.keyCopies")) await game.time.sync();
  });
  return tab;
}

/** Every die shows a plus. The raiders have modifiers that cancel out, and that no player should learn of. */
async function playFoes() {
  const { api, actor, token } = fight;
  CONFIG.Dice.randomUniform = () => 0.15;
  const modifiers = Object.fromEntries(
    ["instinct", "attack", "defense"].flatMap((target) =>
      [3, -3].map((value) => [target + (value + 3), { target, value }]),
    ),
  );
  const items = [
    { name: "Marker", type: "ability", system: { modifiers } },
    { name: "Marker Mail", type: "armour", system: { rating: 1 } },
  ];
  await game.actors.getName("Raider").createEmbeddedDocuments("Item", items);
  await token("Raider 3").update({ hidden: true });
  const strike = (from, to, options) =>
    api.attack({ attacker: actor(from), weapon: actor(from).itemTypes.weapon[0], target: actor(to), ...options });
  const hit = await strike("Niamh", "Raider 1");
  await api.defend(hit, "dodge");
  await api.defend(await strike("Raider 2", "Bran"), "dodge");
  await api.accept(await strike("Raider 2", "Bran", { kind: "firstStrike" }));
  await api.rollTrait(actor("Raider 2"), "Spear");
  await api.rollWill(actor("Raider 1"));
  await api.rollInGroup(await api.askForRoll({ actors: [actor("Raider 2")], trait: "Will" }), actor("Raider 2"));
  await api.takeBreak();
  const sides = [["Niamh", "Bran"].map(token), ["Raider 1", "Raider 2", "Raider 3"].map(token)];
  const battle = await api.startBattle({ sides, ambush: 0 });
  await api.declare(token("Raider 2"), { action: "other", note: "Hides", trait: "Skulking", difficulty: 0 });
  await api.declare(token("Raider 3"), { action: "attack", target: token("Bran") });
  const round = await api.resolveRound(battle);
  await api.adjust(round, { attack: 1 });
  const waiting = await strike("Raider 2", "Niamh");
  return { hit: hit.id, round: round.id, waiting: waiting.id };
}

const strikeOn = (tab, card) =>
  tab.evaluate(async (id) => {
    await game.time.sync();
    return Object.values(game.messages.get(id).system.currentStrikes)[0];
  }, cards[card]);

/** A term of a foe's roll or armour, the trait of its Other, and what a round keeps for its replay. */
const FIGURES = /"name":"Marker[^"]*","value"|Skulking|"openers"|"dice":\{/g;

beforeAll(async () => {
  gm = await joinWithKey();
  await setUpFight(gm, []);
  await brief(gm);
  player = await table.join("Player 1");
  await eavesdrop(player);
  cards = await gm.evaluate(playFoes);
});

test("a player's client has the results of foes, and none of their figures", async () => {
  expect((await everythingOn(player)).match(FIGURES)).toBeNull();
  const [whole, shown] = [await strikeOn(gm, "hit"), await strikeOn(player, "hit")];
  expect(whole.target).toMatchObject({ cover: [{ name: "Marker Mail" }], roll: { level: 0, faces: [1, 1, 1, 1] } });
  expect(whole.target.roll.terms.map(({ value }) => value)).toEqual([3, -3]);
  expect(shown.target).toMatchObject({ name: "Raider 1", cover: [], roll: { level: 4, terms: [], faces: [] } });
  expect(shown).toMatchObject({ attacker: whole.attacker, state: "resolved", wound: "applied", landed: 1 });
  const unseen = (await strikeOn(player, "round")).attacker;
  expect(unseen).toMatchObject({ name: "Unseen foe", weapon: "", force: [], roll: { trait: "", faces: [] } });
  // Its results are private too. They were 4 and 6.
  expect(Math.max(unseen.instinct.level, unseen.roll.level)).not.toBe(6);
});

test("the figures are opened to the players, and sealed again, with the setting that shows them", async () => {
  const cover = () => expect.poll(async () => (await strikeOn(player, "hit")).target.cover.length);
  await gm.evaluate(async () => void (await game.settings.set("clan-crowe", "openOdds", true)));
  await cover().toBe(1);
  expect((await strikeOn(player, "round")).attacker.force).toEqual([]);
  await gm.evaluate(async () => void (await game.settings.set("clan-crowe", "openOdds", false)));
  await cover().toBe(0);
  expect((await strikeOn(gm, "hit")).target.cover).toHaveLength(1);
});

test("with the key lost, wounds can be set and undone, nothing is worked out from blanks, and new blows fall", async () => {
  await table.leave(gm);
  rmSync(join(table.data, "worlds/practice-table/clan-crowe-keys"), { recursive: true });
  gm = await brief(await joinWithKey());
  const results = await gm.evaluate(async (ids) => {
    const { api, actor } = fight;
    const [hit, round, waiting] = [ids.hit, ids.round, ids.waiting].map((id) => game.messages.get(id));
    const refusals = [];
    for (const call of [() => api.adjust(hit, { attack: 2 }), () => api.defend(waiting, "dodge")])
      await call().catch((error) => refusals.push(error.message));
    await api.adjust(hit, { finalDamage: 5 });
    const set = actor("Raider 1").system.health.condition;
    await api.undo(hit);
    const undone = actor("Raider 1").system.health.condition;
    await api.cancel(waiting);
    await api.undo(round);
    await api.resolveRound(api.currentBattle());
    return { refusals, set, undone, round: api.currentBattle().round };
  }, cards);
  const refusal = expect.stringContaining("sealed under a key that is missing");
  expect(results).toEqual({ refusals: [refusal, refusal], set: "veryHurt", undone: null, round: 3 });
});
