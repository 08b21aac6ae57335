// What the chronicle says where features meet. Each test's steps are undone after it.
import { afterEach, beforeAll, expect, test } from "vitest";
import { setRollMode } from "../browser/helpers/crafting.mjs";
import { seatFight, toldTonight } from "../support/node-fight.mjs";
import { useNodeTable } from "../support/node-table.mjs";

const table = useNodeTable();
let gm, player;

const tonight = () => toldTonight(gm, player);

beforeAll(async () => {
  [gm, player] = await seatFight(table);
  await gm.evaluate(() => {
    const { api, actor } = fight;
    fight.spend = (who, on, to) => api.spendPassion(actor(who), { passion: actor(who).itemTypes.passion[0], on, to });
    fight.battle = (...foes) => api.startBattle({ sides: [[fight.token("Niamh")], foes.map(fight.token)] });
    fight.blow = async (by, on, modifier) => {
      const strike = { attacker: actor(by), weapon: actor(by).itemTypes.weapon[0], target: actor(on), modifier };
      const card = await api.attack(strike);
      await api.defend(card, "dodge");
      return card;
    };
  });
});

afterEach(() =>
  gm.evaluate(async () => {
    const { api } = fight;
    for (let step; (step = api.history().findLast(({ canUndo }) => canUndo));) await api.undoStep(step.id);
    for (const combat of game.combats.contents) await combat.delete();
  }),
);

test("a point that is spent on a story or a contest is told with it", async () => {
  await gm.evaluate(async () => {
    const { api, actor, spend } = fight;
    const flood = await api.storyElement({ first: [actor("Niamh")], difficulty: 3, damage: 3, stakes: true });
    await api.rollForAbsent(flood, { everyone: true });
    await api.dealWounds(flood);
    await spend("Niamh", flood, "soften");
    const boast = await api.contest({ actors: [actor("Niamh"), actor("Bran")], trait: "Body" });
    await api.rollForAbsent(boast, { everyone: true });
    await spend("Niamh", boast, "raise");
  });
  expect(await tonight()).toEqual([
    expect.stringMatching(/^(It was too much for Niamh|Niamh tried in vain).*Vengeance/),
    expect.stringMatching(/^Niamh and Bran shared the honours.*Vengeance/),
  ]);
});

test("a wound that is softened after its battle has ended is told with the battle", async () => {
  await gm.evaluate(async () => {
    const battle = await fight.battle("Raider 1");
    const card = await fight.blow("Raider 1", "Niamh", 2);
    await fight.api.endBattle(battle);
    await fight.spend("Niamh", card, "soften");
  });
  expect(await tonight()).toEqual([expect.stringMatching(/Vengeance.*nothing settled/)]);
});

/** Niamh's state on the latest summary of a battle. */
const summarised = () =>
  expect.poll(() =>
    player.evaluate(() => {
      const { fighters } = game.messages.contents.findLast(({ type }) => type === "battleEnd").system;
      return fighters.find(({ name }) => name === "Niamh").state;
    }),
  );

test("a battle's summary follows a death that is softened after its end, and the undo of that", async () => {
  const card = await gm.evaluate(async () => {
    const battle = await fight.battle("Raider 1");
    for (let count = 0; count < 2; count++) await fight.api.wound(fight.actor("Niamh"), 9, { card: true });
    await fight.api.endBattle(battle);
    return game.messages.contents.findLast(({ type }) => type === "wound").id;
  });
  await tonight();
  await summarised().toBe("killed");
  await gm.evaluate((id) => fight.spend("Niamh", game.messages.get(id), "soften"), card);
  await summarised().toBe("nearDeath");
  await gm.evaluate(() => fight.api.undoStep(fight.api.history()[0].id));
  await summarised().toBe("killed");
});

test("a battle's summary follows the GM's overrule of its blows, and no wound that came after it", async () => {
  const { fall, card } = await gm.evaluate(async () => {
    const { api, actor } = fight;
    const battle = await fight.battle("Raider 1");
    await api.wound(actor("Niamh"), 3);
    const [{ id }] = api.history();
    const blow = await fight.blow("Raider 1", "Niamh", 3);
    await api.adjust(blow, { finalDamage: 5 });
    await api.endBattle(battle);
    await api.wound(actor("Niamh"), 9);
    return { fall: id, card: blow.id };
  });
  await tonight();
  await summarised().toBe("veryHurt");
  await gm.evaluate((id) => fight.api.cancel(game.messages.get(id)), card);
  await summarised().toBe("hurt");
  await gm.evaluate((id) => fight.api.undoStep(id), fall);
  await summarised().toBe("");
});

test("the belongings of the dead come back when the death is undone", async () => {
  const counts = await gm.evaluate(async () => {
    const { api, actor } = fight;
    const band = await api.formBand({ name: "The Ravens", members: [actor("Bran")] });
    const weapons = () => [actor("Bran"), band].map(({ itemTypes }) => itemTypes.weapon.length > 0);
    for (let count = 0; count < 2; count++) await api.wound(actor("Bran"), 9);
    const [death] = api.history();
    await api.bequeath(actor("Bran"));
    const bequeathed = weapons();
    await api.undoStep(death.id);
    return [bequeathed, weapons()];
  });
  expect(counts).toEqual([
    [false, true],
    [true, false],
  ]);
});

test("a foe who lurks to the end of a battle does not show in its result", async () => {
  await gm.evaluate(async () => {
    const battle = await fight.battle("Raider 1", "Giant");
    await fight.api.setHidden(battle, [fight.token("Giant")]);
    await fight.api.setFighterState(battle, [fight.token("Raider 1")], "yielded");
    await fight.api.endBattle(battle);
  });
  expect(await tonight()).toEqual([expect.stringMatching(/The day belonged to Niamh\.$/)]);
});

test("those whom one hand fells at once share a sentence, and no blow is dated by a round that was not fought", async () => {
  const settle = (foes) =>
    gm.evaluate(async (names) => {
      const { api, token } = fight;
      const battle = await fight.battle(...names);
      for (const name of ["Niamh", ...names]) await api.declare(token(name), { action: "defend" });
      await api.resolveRound(battle);
      const card = await api.settleBattle(battle, { modifier: 4 });
      await api.rollForAbsent(card, { everyone: true });
      await api.dealWounds(card);
    }, foes);
  const rename = (...names) =>
    gm.evaluate(async (pairs) => {
      for (const [from, name] of pairs) await fight.token(from).update({ name });
    }, names);
  await rename(["Raider 2", "Conn"], ["Raider 3", "Art"]);
  await settle(["Conn", "Art"]);
  await settle(["Raider 1"]);
  const [two, one] = await tonight();
  expect(two.match(/Conn and Art/g)).toHaveLength(2);
  expect(one).not.toContain("second round");
  await rename(["Conn", "Raider 2"], ["Art", "Raider 3"]);
});

test("someone whom a hazard kills after they have fallen does not fall twice", async () => {
  await gm.evaluate(async () => {
    for (const note of ["the cliff", "the sea"]) await fight.api.wound(fight.actor("Bran"), 9, { card: true, note });
  });
  expect((await tonight())[0]).toBe("Bran fell (the cliff). Bran died (the sea).");
});

test("a winter's training names its skill", async () => {
  await gm.evaluate(async () => {
    const { api, actor } = fight;
    const band = await api.formBand({ name: "The Crows", members: [actor("Niamh")] });
    await api.planDowntime(actor("Niamh"), { activity: "train", trait: "Healing" });
    await api.passTime(band, { weeks: 4 });
  });
  expect(await tonight()).toEqual([expect.stringMatching(/^Niamh (trained in|worked at) Healing/)]);
});

test("an unseen foe's Passion is not named to the players", async () => {
  const id = await gm.evaluate(async () => {
    await fight.actor("Raider 1").createEmbeddedDocuments("Item", [{ name: "Hatred of Niamh", type: "passion" }]);
    await fight.token("Raider 1").update({ hidden: true });
    const card = await fight.blow("Raider 1", "Bran", 0);
    await fight.spend("Raider 1", card, "raise");
    await globalThis.harness.quiet();
    return card.id;
  });
  const [summary, strikes] = await player.evaluate(async (card) => {
    await game.time.sync();
    return [game.system.api.history()[0].summary, JSON.stringify(game.messages.get(card).system.strikes)];
  }, id);
  expect(summary).toBe("Unseen foe calls on a Passion to raise a roll");
  expect(strikes).not.toContain("Hatred");
});

test("a battle that is deleted from the tracker is told to its end, unless nothing happened in it", async () => {
  await gm.evaluate(async () => {
    await (await fight.battle("Giant")).delete();
    const battle = await fight.battle("Raider 2");
    await fight.blow("Niamh", "Raider 2", 6);
    await battle.delete();
  });
  await expect.poll(tonight).toEqual([expect.stringMatching(/the Raider.*The day belonged to Niamh\.$/i)]);
});

test.each([
  ["a round is fought", async () => void (await fight.api.resolveRound(fight.api.currentBattle()))],
  ["someone joins", async () => void (await fight.api.joinBattle(fight.api.currentBattle(), [fight.token("Giant")]))],
  ["the battle ends", async () => void (await fight.api.endBattle(fight.api.currentBattle()))],
])("a roll that would settle a battle is void and untold once %s", async (_name, goOn) => {
  await gm.evaluate(async () => {
    const { api, token } = fight;
    const battle = await fight.battle("Raider 2");
    for (const name of ["Niamh", "Raider 2"]) await api.declare(token(name), { action: "defend" });
    fight.card = await api.settleBattle(battle, { modifier: 4 });
    await api.rollForAbsent(fight.card, { everyone: true });
  });
  await gm.evaluate(goOn);
  await expect(gm.evaluate(() => fight.api.dealWounds(fight.card))).rejects.toThrow("The battle has moved on");
  expect(await gm.evaluate(() => fight.api.chronicle())).not.toMatch(/aside|short work|rush/);
});

test("the wounds of a story are told even if a private roll hides its result, and an artifact has its credit", async () => {
  await gm.evaluate(async () => {
    const { api, actor, token } = fight;
    const system = { readyMade: true, attuned: true, equipped: true, form: "weapon", skill: "Harp", modifier: 9 };
    await actor("Niamh").createEmbeddedDocuments("Item", [{ name: "Discord", type: "artifact", system }]);
    const card = await api.storyElement({ first: [actor("Niamh")], second: [token("Raider 2")], stakes: true });
    await api.rollInGroup(card, actor("Niamh"), { trait: "Harp", modifier: 6 });
    fight.card = card;
  });
  await setRollMode(gm, "gm");
  await gm.evaluate(() => fight.api.rollInGroup(fight.card, fight.actor("Raider 2")));
  await setRollMode(gm, "public");
  await gm.evaluate(async () => {
    await fight.api.dealWounds(fight.card);
    await fight.item("Niamh", "Discord").delete();
  });
  expect(await tonight()).toEqual([expect.stringMatching(/^[^.]*Discord\.$/)]);
});

test("a point is not spent on a wound that has been healed", async () => {
  const refusal = await gm.evaluate(async () => {
    const card = await fight.blow("Raider 2", "Niamh", 3);
    await fight.api.heal(fight.actor("Niamh"), 5);
    return fight.spend("Niamh", card, "soften").catch(String);
  });
  expect(refusal).toContain("A point would change nothing");
});

test("away from a fight, a story's roll and its wound can each take one point", async () => {
  const [spent, refusal] = await gm.evaluate(async () => {
    const { api, actor, spend } = fight;
    const { value } = actor("Niamh").system.passionPoints;
    const flood = await api.storyElement({ first: [actor("Niamh")], difficulty: 4, damage: 4, stakes: true });
    await api.rollForAbsent(flood, { everyone: true });
    await spend("Niamh", flood, "raise");
    await api.dealWounds(flood);
    await spend("Niamh", flood, "soften");
    const again = await spend("Niamh", flood, "soften").catch(String);
    return [value - actor("Niamh").system.passionPoints.value, again];
  });
  expect([spent, refusal]).toEqual([2, expect.stringContaining("already spent a point")]);
});

test("a battle keeps its fighters when the first thing told of it is undone, and goes with the last", async () => {
  const steps = await gm.evaluate(async () => {
    const { api, actor } = fight;
    await fight.battle("Raider 2");
    const leap = async () => {
      await api.rollForAbsent(await api.storyElement({ first: [actor("Niamh")], difficulty: 0 }), { everyone: true });
      return api.history()[0].id;
    };
    return [await leap(), await leap()];
  });
  const undo = (id) => gm.evaluate(async (step) => void (await fight.api.undoStep(step)), id);
  await undo(steps[0]);
  expect(await tonight()).toEqual([expect.stringMatching(/Raider.*Niamh|Niamh.*Raider/)]);
  await undo(steps[1]);
  expect(await gm.evaluate(() => fight.api.chronicle())).not.toContain("Raider");
});

test("a flight that the GM had called off does not come back when both are undone at once", async () => {
  const areUndone = await gm.evaluate(async () => {
    const { api, token } = fight;
    const battle = await fight.battle("Raider 1", "Raider 2");
    await api.setFighterState(battle, [token("Raider 2")], "fled");
    const flight = api.history()[0].id;
    await api.setFighterState(battle, [token("Raider 2")], "fighting");
    await api.undoStep(flight);
    return api
      .history()
      .slice(0, 2)
      .map(({ undone }) => undone);
  });
  expect(areUndone).toEqual([true, true]);
  expect(await gm.evaluate(() => fight.api.chronicle())).not.toContain("Raider");
});

test("a wound that the GM has restored stays among a hero's deeds when the round that dealt it is undone", async () => {
  const counts = await gm.evaluate(async () => {
    const { api, actor, token } = fight;
    const battle = await fight.battle("Raider 2");
    await api.declare(token("Niamh"), { action: "defend" });
    await api.declare(token("Raider 2"), { action: "attack", target: token("Niamh"), modifier: 4 });
    const round = await api.resolveRound(battle);
    const key = actor("Niamh").system.health.marks[0].id;
    await api.undoEvent(actor("Niamh"), key);
    await api.restoreEvent(actor("Niamh"), key);
    await api.undoRound(round);
    return [actor("Niamh").system.health.marks.length, api.deeds(actor("Niamh")).woundsTaken];
  });
  expect(counts).toEqual([1, 1]);
});
