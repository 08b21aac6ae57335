// What a Story Element stores, refuses and takes back. `browser/helpers/fight.mjs` gives the figures.
import { strFromU8, inflateSync } from "fflate";
import { beforeAll, beforeEach, expect, test } from "vitest";
import { eavesdrop, everythingOn } from "../browser/helpers/secrets.mjs";
import { seatFight } from "../support/node-fight.mjs";
import { useNodeTable } from "../support/node-table.mjs";

const table = useNodeTable();
let gm, p1;

beforeAll(async () => {
  [gm, p1] = await seatFight(table);
  await gm.evaluate(() => {
    /** Niamh, who is Great, against these. Her player is here, and Bran's is away. */
    globalThis.post = (foes, options) =>
      fight.api.storyElement({
        first: ["Niamh"].map(fight.actor),
        second: foes.map(fight.token),
        stakes: true,
        rollAbsent: true,
        ...options,
      });
    globalThis.finish = async (card) => (await fight.api.rollForAbsent(card, { everyone: true }), card);
  });
});

beforeEach(() =>
  gm.evaluate(async () => {
    for (const { id } of fight.api.history().toReversed())
      if (fight.api.history().some((step) => step.id === id && step.canUndo)) await fight.api.undoStep(id);
    await fight.token("Raider 1").update({ hidden: false });
  }),
);

/** The standing steps that have a record for the chronicle, oldest first. */
async function recordedSteps() {
  const packed = await gm.evaluate(() => {
    const standing = fight.api.history().filter(({ undone }) => !undone);
    const { pages } = game.journal.get("clanCroweHistory");
    return standing.toReversed().map(({ id }) => pages.get(id).getFlag("clan-crowe", "step"));
  });
  const steps = packed.map((text) => JSON.parse(strFromU8(inflateSync(Buffer.from(text, "base64")))));
  return steps.filter(({ details }) => details?.story);
}

const namesIn = ({ groups }) => groups.map((group) => group.map(({ name }) => name));

test("a player's client never holds an NPC's dice, a hidden foe's trait, or a wound that is only proposed", async () => {
  await gm.evaluate(async () => void (await fight.token("Raider 1").update({ hidden: true })));
  await p1.evaluate(() => game.time.sync());
  await eavesdrop(p1);
  const id = await gm.evaluate(async () => {
    const card = await globalThis.post(["Raider 1", "Giant"], { rollAbsent: false });
    await fight.api.rollInGroup(card, fight.actor("Raider 1"), { trait: "Venomcraft", modifier: -1 });
    await globalThis.finish(card);
    await fight.api.dealWounds(card, { spare: [fight.token("Raider 1")] });
    return card.id;
  });
  expect(await everythingOn(p1)).not.toMatch(/Venomcraft|"source":"free"|finalDamage|"spared"|"on":"e1"/);
  const held = await p1.evaluate((card) => game.messages.get(card).system.toObject(), id);
  const sealed = { faces: [], terms: [], secret: expect.stringMatching(/^clanCroweSealed:/) };
  expect(held.rolls).toMatchObject({
    "e0-0": { trait: "Axe", faces: [0, 0, 0, 0], secret: "" },
    "e1-0": { trait: "", level: -3, ...sealed },
    "e2-0": { trait: "Club", level: 0, ...sealed },
  });
  expect(held.rolls["e1-0"].secret.length).toBe(held.rolls["e2-0"].secret.length);
  expect(JSON.stringify(held)).not.toContain("Raider");
});

test("each step that settles a story has its record, and the last has the blows among its effects", async () => {
  const uuids = await gm.evaluate(async () => {
    await fight.token("Raider 1").update({ hidden: true });
    const card = await globalThis.finish(await globalThis.post(["Raider 1"], { title: "The ford" }));
    await fight.api.adjustInGroup(card, fight.actor("Raider 1"), 4);
    await fight.api.dealWounds(card);
    return { by: fight.actor("Raider 1").uuid, on: fight.actor("Niamh").uuid };
  });
  const steps = await recordedSteps();
  expect(steps.map(({ isPublic, details: { story } }) => [isPublic, story.winner, story.degree])).toEqual([
    [true, 0, 1],
    [true, 1, 3],
    [true, 1, 3],
  ]);
  const { details, effects } = steps.at(-1);
  expect([details.story.title, namesIn(details.story)]).toEqual(["The ford", [["Niamh"], ["Unseen foe"]]]);
  expect(details.story.blows).toEqual([uuids]);
  expect(effects.filter(({ kind }) => kind === "event")).toMatchObject([
    { uuid: uuids.on, to: { kind: "wound", amount: 4, note: "Unseen foe" } },
  ]);
});

test("a story among the hidden alone is whispered, and its steps are not public", async () => {
  const id = await gm.evaluate(async () => {
    await fight.token("Raider 1").update({ hidden: true });
    return (await globalThis.post([], { first: [fight.token("Raider 1")] })).id;
  });
  expect(await recordedSteps()).toMatchObject([{ kind: "openStory", isPublic: false }]);
  const known = await p1.evaluate(async (card) => {
    await game.time.sync();
    return [game.messages.get(card).visible, game.system.api.history().filter(({ undone }) => !undone)];
  }, id);
  expect(known).toEqual([false, []]);
});

test("undoing a roll takes the result and the wounds with it, and leaves the other rolls", async () => {
  const after = await gm.evaluate(async () => {
    const { api, actor } = fight;
    const card = await globalThis.post(["Raider 1"], { first: ["Niamh", "Bran"].map(actor), rollAbsent: false });
    await api.rollInGroup(card, actor("Bran"), { modifier: 1 });
    const [roll] = api.history();
    await api.rollInGroup(card, actor("Niamh"));
    await api.dealWounds(await globalThis.finish(card));
    const dealt = api.wounds(actor("Raider 1")).hurt;
    await ChatMessage.deleteDocuments([], { deleteAll: true });
    await api.undoStep(roll.id);
    return [dealt, api.wounds(actor("Raider 1")).hurt, api.history().flatMap((step) => (step.undone ? [] : step.kind))];
  });
  expect(after).toEqual([1, 0, ["storyRoll", "openStory"]]);
  expect(await recordedSteps()).toEqual([]);
});

test("a roll that has been undone can be made again, and the first side's modifier is in the roll and the odds", async () => {
  const seen = await gm.evaluate(async () => {
    const { api, actor } = fight;
    const card = await globalThis.finish(await globalThis.post(["Raider 1"], { modifier: -1 }));
    const lines = [card.content];
    await api.undoStep(api.history()[0].id);
    lines.push(card.content);
    await api.rollInGroup(card, actor("Niamh"), { trait: "Dodge" });
    const { first, second } = api.storyOdds({ first: [actor("Niamh")], second: [actor("Raider 1")], modifier: -1 });
    return [...lines, card.content, first - second];
  });
  expect(seen).toEqual([
    "Story Element · Niamh: Axe Good · Raider 1: Spear Good · A draw",
    "Story Element · Niamh: Yet to roll · Raider 1: Spear Good",
    "Story Element · Niamh: Dodge Mediocre · Raider 1: Spear Good · Second side wins by 2",
    expect.closeTo(0, 10),
  ]);
});

test("wounds that have changed since the GM saw them are not dealt, and a dealt roll cannot change", async () => {
  const seen = await gm.evaluate(async () => {
    const { api, actor } = fight;
    const card = await globalThis.finish(await globalThis.post(["Raider 1"]));
    const changing = api.adjustInGroup(card, actor("Niamh"), 2);
    const stale = await api.dealWounds(card).catch(String);
    await changing;
    const proposed = api.proposedWounds(card).map(({ by, finalDamage }) => [by.name, finalDamage]);
    await Promise.all([api.dealWounds(card), api.dealWounds(card)]);
    const late = await api.adjustInGroup(card, actor("Niamh"), 0).catch(String);
    return [stale, proposed, actor("Raider 1").system.health.marks.length, late];
  });
  expect(seen).toEqual([
    expect.stringContaining("Look at them again"),
    [["Niamh", 6]],
    1,
    expect.stringContaining("undo them first"),
  ]);
});

test("a battle goes on after a draw, and if it is broken off its end is undone with the wounds", async () => {
  const seen = await gm.evaluate(async () => {
    const { api, token } = fight;
    const battle = await api.startBattle({ sides: [[token("Bran")], ["Raider 1", "Raider 2"].map(token)] });
    await api.setFighterState(battle, [token("Raider 2")], "fled");
    const settle = () => api.settleBattle(battle, { rollAbsent: true });
    const drawn = await settle();
    const refusal = await api.dealWounds(drawn, { ending: "yielded" }).catch(String);
    await api.dealWounds(drawn);
    const battles = [game.combats.size];
    await api.dealWounds(await settle(), { ending: "brokenOff" });
    battles.push(game.combats.size);
    const ending = fight.lastCard().content;
    await api.undoStep(api.history()[1].id);
    return [drawn.content, refusal, ending, [...battles, game.combats.size]];
  });
  expect(seen).toEqual([
    "The rest of the fight · Bran: Sword Good · Raider 1: Spear Good · A draw",
    expect.stringContaining("fightOn"),
    expect.stringContaining("The fight breaks off"),
    [1, 0, 1],
  ]);
});

test("if the last who had yet to roll drops out, the GM's press settles it without them", async () => {
  const lines = await gm.evaluate(async () => {
    const { api, actor } = fight;
    const card = await globalThis.post([], { first: ["Niamh", "Bran"].map(actor) });
    await api.wound(actor("Niamh"), 7);
    await api.rollForAbsent(card);
    return card.content;
  });
  expect(lines).toBe("Story Element · Niamh: Out of the fight · Bran: Sword Good · Succeeds against Fair by 1");
});

test("bad input is refused with its cause, and a player can roll only for their own", async () => {
  const [id, ...reasons] = await gm.evaluate(async () => {
    const { api, actor } = fight;
    const [niamh, bran] = ["Niamh", "Bran"].map(actor);
    const card = await globalThis.post(["Raider 1"], { rollAbsent: false });
    const asks = [
      api.storyElement({ first: [niamh], second: [niamh] }),
      api.storyElement({ first: [niamh], approach: "magic" }),
      api.storyElement({ first: [niamh], title: 7 }),
      api.storyElement({ first: [niamh], stakes: true, damage: 1.5 }),
      api.contest({ actors: [niamh] }),
      api.contest({ actors: [niamh, bran], bouts: 2 }),
      api.dealWounds(card),
      api.rollInGroup(card, bran),
      api.rollForAbsent(undefined),
    ];
    return [card.id, ...(await Promise.all(asks.map((ask) => ask.catch(String))))];
  });
  const causes = ["rolls once", "approach", "must be text", "damage", "at least two", "1 bout or 3", "Not everyone"];
  expect(reasons).toEqual(
    [...causes, "not on this card", "not in the chat log"].map((text) => expect.stringContaining(text)),
  );
  const refused = await p1.evaluate(async (cardId) => {
    await game.time.sync();
    const [{ api }, card] = [game.system, game.messages.get(cardId)];
    const raider = fromUuidSync(card.system.entries.e1.uuid);
    const asks = [api.rollInGroup(card, raider), api.rollForAbsent(card), api.dealWounds(card)];
    return Promise.all(asks.map((ask) => ask.catch(String)));
  }, id);
  expect(refused).toEqual(["Raider 1", "GM", "GM"].map((text) => expect.stringContaining(text)));
});

test("a Story Element that was stored on a group card can still be finished", async () => {
  const line = await gm.evaluate(async () => {
    const niamh = fight.actor("Niamh");
    const entries = { e0: { uuid: niamh.uuid, name: "Niamh", img: "", order: 0, side: "first", roll: null } };
    const card = await ChatMessage.create({ type: "group", system: { kind: "story", difficulty: 1, entries } });
    await fight.api.rollInGroup(card, niamh, { trait: "Axe" });
    await fight.api.adjustInGroup(card, niamh, 1);
    return card.content;
  });
  expect(line).toBe("Story Element · Niamh: Axe Superb · Succeeds against Good by 2");
});
