// The chronicle over a long game: what is kept when steps age, and what a player's client holds.
import { beforeAll, expect, test } from "vitest";
import { seatFight } from "../support/node-fight.mjs";
import { useNodeTable } from "../support/node-table.mjs";

const table = useNodeTable();
let gm, player;

const readBy = (tab) =>
  tab.evaluate(async () => {
    await globalThis.harness.quiet();
    return game.system.api.chronicle();
  });

beforeAll(async () => {
  [gm, player] = await seatFight(table);
});

test("a foe who dies unseen is named only when the GM says so, even after their steps have aged and their token has gone", async () => {
  await gm.evaluate(async () => {
    const { api, actor, token, item } = globalThis.fight;
    await token("Raider 1").update({ name: "Cormac", hidden: true });
    const strike = { attacker: actor("Niamh"), weapon: item("Niamh", "Battle Axe"), target: actor("Cormac") };
    await api.defend(await api.attack(strike), "none");
    await token("Cormac").delete();
    const bow = item("Bran", "Bow");
    for (let step = 0; step < 225; step++) await api.equip(bow, !bow.system.equipped);
  });
  expect(await readBy(gm)).toContain("Cormac (unseen)");
  expect(await gm.evaluate(() => game.system.api.history().at(-1).canUndo)).toBe(false);
  expect(await readBy(player)).toMatch(/an unseen foe/i);
  expect(await player.evaluate(() => game.system.api.deeds(game.actors.getName("Niamh")).felled)).toBe(1);
  const name = () => game.system.api.nameUnseen(game.system.api.chronicleEntries()[0].entries[0].id);
  await expect(player.evaluate(name)).rejects.toThrow("Only the GM");
  await gm.evaluate(name);
  expect(await readBy(player)).toMatch(/Cormac(?! \(unseen)/);
});

test("someone who was hidden on one evening is not unmasked by coming on stage on another", async () => {
  await gm.evaluate(async () => {
    const { api, actor, token } = globalThis.fight;
    await api.endEvening();
    await token("Giant").update({ name: "Conn", hidden: true, actorLink: true });
    const strike = { attacker: actor("Conn"), weapon: actor("Conn").itemTypes.weapon[0], target: actor("Niamh") };
    await api.defend(await api.attack(strike), "none");
    await api.endEvening();
    await token("Conn").update({ hidden: false });
  });
  expect(await readBy(gm)).toContain("Conn (unseen)");
  expect(await readBy(player)).not.toContain("Conn");
  expect(await player.evaluate(() => game.system.api.chronicle({ actor: game.actors.getName("Giant") }))).toBe(
    "# The Chronicle\n",
  );
});

test("a story's wounds are told with it, and a contest by its places", async () => {
  const [story, contest] = await gm.evaluate(async () => {
    const { api, actor } = globalThis.fight;
    await actor("Raider 2").update({ "system.scale.minion": true });
    const sides = { first: [actor("Bran")], second: [actor("Raider 2")] };
    const card = await api.storyElement({ ...sides, title: "The gate", stakes: true, rollAbsent: true });
    await api.adjustInGroup(card, actor("Bran"), 4);
    await api.dealWounds(card);
    await api.contest({
      actors: [actor("Bran"), actor("Raider 3")],
      title: "The lifting stone",
      trait: "Body",
      rollAbsent: true,
    });
    return api.chronicleEntries().at(-1).entries;
  });
  expect([story.title, contest.title, contest.text]).toEqual([
    "The gate",
    "The lifting stone",
    "Bran outdid a Raider.",
  ]);
  expect(story.text).toMatch(/^Bran (swept|made short work of) a Raider.*the Raider/i);
});

test.each([
  ["chronicle", [{ actor: "Niamh" }], "no such character"],
  ["deeds", [null], "no such character"],
  ["editChronicle", ["nowhere", { title: "x" }], "no longer in the chronicle"],
  ["addToChronicle", ["x".repeat(5001)], "5001 characters"],
  ["addToChronicle", [7], "text"],
  ["addToChronicle", ["words", { entry: "nowhere" }], "no longer in the chronicle"],
])("%s refuses bad input, and changes nothing", async (call, args, reason) => {
  const before = await readBy(gm);
  await expect(gm.evaluate(async ([name, given]) => game.system.api[name](...given), [call, args])).rejects.toThrow(
    new RegExp(reason, "i"),
  );
  expect(await readBy(gm)).toBe(before);
});
