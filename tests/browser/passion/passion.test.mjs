// Passion Points spent from a card. With blank dice a raider's spear does 3 to Niamh's Fair Dodge, less her Body of 1.
import { expect, test } from "vitest";
import { expectAccessible, loadFudge, notices } from "../../support/index.mjs";
import * as b from "../helpers/battle.mjs";
import * as f from "../helpers/fight.mjs";
const { apiAttack, button, cardOf, onActor, onCard, textOf, woundsOf } = f;

const at = f.useFight();

const offersOf = (card) =>
  expect.poll(async () =>
    (await card.locator(".cc-offer:visible").allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim()),
  );

const pointsOf = (page, name) =>
  expect.poll(() => page.evaluate((who) => fight.actor(who).system.passionPoints.value, name));

async function callOn(card, offer, passion = /Vengeance/) {
  await button(card, offer).click();
  await button(card, passion).click();
}

/** Calls `spendPassion` with the actor's first Passion, or with `passionOf`'s. Gives the reason if it is refused. */
const spend = async (page, who, id, to, passionOf = who) => {
  await f.settled(page);
  return page.evaluate(
    ([name, card, use, owner]) => {
      const options = { passion: fight.actor(owner).itemTypes.passion[0], on: game.messages.get(card), to: use };
      return fight.api.spendPassion(fight.actor(name), options).catch((error) => error.message);
    },
    [who, id, to, passionOf],
  );
};

const undoLatest = (gm) => gm.evaluate(() => fight.api.undoStep(fight.api.history().find(({ canUndo }) => canUndo).id));

/** A raider's blow that Niamh fails to dodge. */
async function blowAtNiamh(modifier, raider = "Raider 1") {
  const id = await apiAttack(at.gm, raider, "Spear", "Niamh", { modifier });
  await onCard(at.p1, "defend", id, "dodge");
  return id;
}

/** The raider is quicker and strikes with this modifier. Niamh's axe follows, at Raider 2. */
async function roundAgainstNiamh(modifier) {
  const { gm, p1 } = at;
  await b.startBattle(gm, ["Raider 1", "Raider 2"], [p1]);
  await b.declare(p1, "Niamh", { action: "attack", target: "Raider 2" });
  await b.declare(gm, "Raider 1", { action: "attack", target: "Niamh", modifier });
  await b.declare(gm, "Raider 2", { action: "defend", defense: "dodge" });
  await loadFudge(gm, [-1, -1, -1, -1]);
  return b.resolve(gm);
}

test("a player softens a wound on a round's line in two actions, the later blow is replayed, and Undo restores both", async () => {
  const { gm, p1, p2 } = at;
  await f.addItems(gm, "Niamh", { name: "<b>Love</b>", type: "passion", system: { tie: "her brother" } });
  const id = await roundAgainstNiamh(2);
  const card = b.roundCard(p1);
  await b.linesOf(card).toEqual(["Very Hurt Raider 1 Niamh", "Dodged Niamh Raider 2"]);
  await offersOf(card).toEqual(["Soften Hurt, not Very Hurt", "Raise Hurt, not a miss"]);
  await offersOf(b.roundCard(p2)).toEqual([]);
  await offersOf(b.roundCard(gm)).toEqual([]);
  await expectAccessible(card, "card-passion-round");

  await p1.evaluate(() => {
    globalThis.actions = 0;
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => globalThis.actions++, true);
  });
  await callOn(card, /Soften/, /<b>Love<\/b>/);
  await woundsOf(p1, "Niamh").toEqual({ hurt: 1, penalty: -1 });
  expect(await p1.evaluate(() => globalThis.actions)).toBe(2);

  await b.linesOf(b.roundCard(p2)).toEqual(["Hurt Raider 1 Niamh", "Hurt Niamh Raider 2"]);
  await offersOf(card).toEqual([]);
  await pointsOf(p1, "Niamh").toBe(6);
  expect(await spend(p1, "Niamh", id, "raise")).toMatch(/already spent a point .* this round/);
  const [step, event] = await p2.evaluate(() => {
    const [latest] = fight.api.history();
    return [latest, fight.actor("Niamh").system.log[latest.id]];
  });
  expect(step).toMatchObject({ kind: "softenWound", summary: "Niamh calls on <b>Love</b> to soften a wound" });
  expect(event).toMatchObject({ kind: "spend", note: "<b>Love</b>" });

  await undoLatest(gm);
  await woundsOf(p1, "Niamh").toEqual({ veryHurt: 1, penalty: -2 });
  await woundsOf(p1, "Raider 2").toEqual({});
  await pointsOf(p1, "Niamh").toBe(7);
  await offersOf(card).toHaveLength(2);
  await b.resolve(gm);
  await offersOf(cardOf(p1, id)).toEqual([]);
  expect(await spend(p1, "Niamh", id, "soften")).toMatch(/too late.*round is over/);
});

test("a player is told at once of a blow that fells their Chosen, who then strikes after all", async () => {
  const { gm, p1, p2 } = at;
  await roundAgainstNiamh(4);
  const card = b.roundCard(p1);
  await expect.poll(() => notices(p1)).toEqual([expect.stringMatching(/^Niamh falls, but has Passion left/)]);
  await textOf(b.roundCard(gm)).toContain("Niamh falls, but");
  await textOf(card).toContain("Soften Very Hurt, not Incapacitated Which Passion?");
  await expectAccessible(card, "card-passion-felling");
  await button(card, /Vengeance/).dblclick();
  await b.linesOf(card).toEqual(["Very Hurt Raider 1 Niamh", "Dodged Niamh Raider 2"]);
  await f.settled(p1);
  await pointsOf(p1, "Niamh").toBe(6);
  expect([await notices(p1), await notices(p2)].map(({ length }) => length)).toEqual([1, 0]);
});

test("a raise outlasts a replay, and comes back if its blow no longer falls", async () => {
  const { gm, p1 } = at;
  const id = await roundAgainstNiamh(2);
  await callOn(b.roundCard(p1), /Raise/);
  await woundsOf(p1, "Raider 2").toEqual({ hurt: 1, penalty: -1 });
  await onCard(gm, "adjust", id, { strike: "s1", finalDamage: 0 });
  await woundsOf(p1, "Raider 2").toEqual({ veryHurt: 1, penalty: -2 });
  await pointsOf(p1, "Niamh").toBe(6);
  await onCard(gm, "adjust", id, { strike: "s1", finalDamage: 7 });
  await woundsOf(p1, "Raider 2").toEqual({});
  await pointsOf(p1, "Niamh").toBe(7);
  await undoLatest(gm);
  await pointsOf(p1, "Niamh").toBe(6);
});

test("a blow's card raises a defense, an attack and a Clash, once a round", async () => {
  const { gm, p1 } = at;
  const dodged = cardOf(p1, await blowAtNiamh(0));
  await offersOf(dodged).toEqual(["Soften Unharmed, not Scratch"]);
  await offersOf(cardOf(p1, await blowAtNiamh(2, "Raider 2"))).toEqual(["Soften Scratch, not Hurt"]);
  await offersOf(dodged).toEqual([]);
  await gm.evaluate(() => fight.api.heal(fight.actor("Niamh"), 3));

  const near = await blowAtNiamh(0, "Raider 3");
  expect(await spend(p1, "Niamh", near, "raise")).toBeUndefined();
  await textOf(cardOf(p1, near)).toMatch(/Niamh dodges.*Niamh calls on Vengeance, and raises the roll.*Vengeance \+1/);
  await woundsOf(p1, "Niamh").toEqual({});

  const clash = async () => {
    const id = await apiAttack(gm, "Raider 1", "Spear", "Niamh", { kind: "clash", modifier: 1 });
    await onCard(p1, "accept", id);
    await textOf(cardOf(p1, id)).toMatch(/stand-off/i);
    return id;
  };
  expect(await spend(p1, "Niamh", await clash(), "raise")).toMatch(/already spent/);
  await gm.evaluate(() => fight.api.newRound());
  const id = await clash();
  await offersOf(cardOf(p1, id)).toEqual(["Raise Hurt, not a miss"]);
  await callOn(cardOf(p1, id), /Raise/);
  await woundsOf(p1, "Raider 1").toEqual({ hurt: 1, penalty: -1 });
  await pointsOf(p1, "Niamh").toBe(5);
  await onCard(gm, "cancel", id);
  await pointsOf(p1, "Niamh").toBe(6);
});

test("a point raises an ordinary roll, and what a Will roll, a shake-off and a healing roll did", async () => {
  const { gm, p1, p2 } = at;
  const rolled = async (...call) => cardOf(p1, await f.posting(p1, () => onActor(p1, ...call)));
  const passion = await rolled("rollTrait", "Niamh", "Vengeance");
  await textOf(passion).toMatch(/Dedicated Vengeance Dedicated Raise Addicted, not Dedicated/);
  const safe = await rolled("rollTrait", "Niamh", "Axe", { difficulty: 1 });
  await offersOf(passion).toEqual([]);
  await offersOf(safe).toEqual([]);
  const short = await rolled("rollTrait", "Niamh", "Axe", { difficulty: 3 });
  await offersOf(short).toEqual(["Raise Success, not Failure"]);
  await button(short, /Raise/).press("Enter");
  await button(short, /Vengeance/).waitFor();
  await expectAccessible(short, "card-passion-check");
  await button(short, /Vengeance/).press("Enter");
  await textOf(p2.locator(".cc-check-card").last()).toContain("Axe Great, Vengeance +1 Succeeds against Superb");

  await onActor(p1, "wound", "Niamh", 3);
  await callOn(await rolled("rollWill", "Niamh"), /Raise Success/);
  await woundsOf(p1, "Niamh").toEqual({ hurt: 1 });
  await undoLatest(gm);
  await woundsOf(p1, "Niamh").toEqual({ hurt: 1, penalty: -1 });

  const tend = () =>
    fight.api.healingRoll({ healer: fight.actor("Niamh"), patient: fight.actor("Bran"), trait: "Healing" });
  await onActor(gm, "wound", "Bran", 5);
  await callOn(cardOf(p1, await f.posting(p1, () => p1.evaluate(tend))), /Raise Heals 1 level, not Failure/);
  await woundsOf(p1, "Bran").toEqual({ hurt: 1, penalty: -1 });

  await onActor(gm, "applyCondition", "Niamh", "prone");
  await callOn(await rolled("shakeOff", "Niamh", "prone", { modifier: -2 }), /Raise Success/);
  await f.statusesOf(p1, "Niamh").toEqual(["hurt"]);
  await pointsOf(p1, "Niamh").toBe(4);
});

test("a wound that the GM deals is softened from its card, unless overflow would leave it the same", async () => {
  const { gm, p1 } = at;
  const dealt = async (damage) =>
    cardOf(p1, await f.posting(p1, () => onActor(gm, "wound", "Niamh", damage, { card: true, note: "A fall" })));
  const scratch = await dealt(1);
  await callOn(scratch, /Soften Unharmed, not Scratch/);
  await textOf(scratch).toContain("Shrugged off");
  const grave = await dealt(5);
  await offersOf(grave).toEqual(["Soften Hurt, not Very Hurt"]);
  await expectAccessible(grave, "card-passion-wound");
  await callOn(grave, /Soften/);
  await textOf(grave).toMatch(/Hurt .*softened by Vengeance/);
  await woundsOf(p1, "Niamh").toEqual({ hurt: 1, penalty: -1 });
  const overflowing = await dealt(5);
  await textOf(overflowing).toContain("Very Hurt");
  await offersOf(overflowing).toEqual([]);
  await pointsOf(p1, "Niamh").toBe(5);
});

test("a point raises the roll to notice an ambush, and the roll of an Other", async () => {
  const { gm, p1 } = at;
  await gm.evaluate(async () => {
    const sides = [["Niamh", "Bran"].map(fight.token), [fight.token("Raider 1")]];
    await fight.api.startBattle({ sides, ambush: 1 });
  });
  await callOn(b.roundCard(p1), /Raise/);
  await f.statusesOf(p1, "Niamh").toEqual(["surprised"]);
  await b.declare(p1, "Niamh", { action: "other", note: "Leaps the ford", trait: "Axe", difficulty: 3 });
  await b.declare(gm, "Raider 1", { action: "attack", target: "Bran" });
  const id = await b.resolve(gm);
  await callOn(cardOf(p1, id), /Raise Success, not Failure/);
  await b.linesOf(cardOf(p1, id)).toContainEqual(expect.stringMatching(/^Success Niamh: Axe/));
  await onCard(gm, "adjust", id, { finalDamage: 1 });
  await woundsOf(p1, "Bran").toEqual({ scratch: 1 });
  await b.linesOf(cardOf(p1, id)).toContainEqual(expect.stringMatching(/^Success Niamh: Axe/));
  await pointsOf(p1, "Niamh").toBe(5);
});

test("a point raises a roll that the GM asked for or in a contest, and softens the wound of a story", async () => {
  const { gm, p1 } = at;
  const post = (call, options) =>
    gm.evaluate(
      async ([name, rest]) => {
        const [niamh, raider] = ["Niamh", "Raider 1"].map(fight.actor);
        const card = await fight.api[name]({ actors: [niamh, raider], first: [niamh], second: [raider], ...rest });
        for (const one of [raider, niamh]) await fight.api.rollInGroup(card, one);
        return card.id;
      },
      [call, options],
    );
  const asked = cardOf(p1, await post("askForRoll", { trait: "Instinct", difficulty: 2 }));
  await callOn(asked, /Raise Success, not Failure/);
  await textOf(asked).toContain("Vengeance +1 Succeeds against Great");

  const contest = cardOf(p1, await post("contest", { trait: "Will" }));
  await offersOf(contest).toEqual([]);
  await onCard(
    gm,
    "adjustInGroup",
    await contest.evaluate((card) => card.closest("[data-message-id]").dataset.messageId),
    "e1",
    1,
  );
  await offersOf(contest).toEqual(["Raise Place 1, not place 2"]);
  await callOn(contest, /Raise/);
  await textOf(contest).toMatch(/1\. Niamh/);

  const story = await post("storyElement", { trait: "Spear", stakes: true });
  await offersOf(cardOf(p1, story)).toEqual(["Raise Mediocre, not Poor"]);
  await onCard(gm, "dealWounds", story);
  await offersOf(cardOf(p1, story)).toEqual(["Soften Scratch, not Hurt"]);
  await expectAccessible(cardOf(p1, story), "card-passion-story");
  await callOn(cardOf(p1, story), /Soften/);
  await woundsOf(p1, "Niamh").toEqual({ scratch: 1 });
  await pointsOf(p1, "Niamh").toBe(4);
});

test("a point that cannot be spent is refused with the reason, and stays", async () => {
  const { gm, p1, p2 } = at;
  const id = await blowAtNiamh(2);
  expect(await spend(p2, "Niamh", id, "soften")).toMatch(/do not own|own Niamh/);
  expect(await spend(p2, "Bran", id, "raise")).toMatch(/Bran has no Passion to name/);
  await f.addItems(gm, "Bran", { name: "Pride", type: "passion" });
  expect(await spend(p2, "Bran", id, "raise")).toMatch(/Bran has no roll there/);
  expect(await spend(p2, "Bran", id, "soften")).toMatch(/Bran has no wound there/);
  expect(await spend(p1, "Niamh", id, "soften", "Bran")).toMatch(/one of Niamh's own Passions/);
  expect(await spend(p1, "Niamh", id, "raise")).toMatch(/would change nothing/);
  expect(await spend(p1, "Niamh", id, "lift")).toMatch(/raise \/ soften/);
  expect(await spend(p1, "Niamh", "none", "raise")).toMatch(/card/);
  await f.setSetting(gm, "passionOnCards", false);
  await offersOf(cardOf(p1, id)).toEqual([]);
  expect(await spend(p1, "Niamh", id, "soften")).toMatch(/does not raise rolls/);
  await f.setSetting(gm, "passionOnCards", true);
  await offersOf(cardOf(p1, id)).toHaveLength(1);
  await f.setSetting(gm, "passionPoints", 0);
  expect(await spend(p1, "Niamh", id, "soften")).toMatch(/no Passion Point left/);
  await f.setSetting(gm, "passionPoints", 7);
  await onActor(p1, "rollTrait", "Niamh", "Axe");
  expect(await spend(p1, "Niamh", id, "soften")).toMatch(/Niamh has rolled again/);
  await pointsOf(p1, "Niamh").toBe(7);
  await woundsOf(p1, "Niamh").toEqual({ hurt: 1, penalty: -1 });
});

test("an NPC's sheet shows its Passion Points once a move costs one", async () => {
  const { gm } = at;
  const points = (await f.openSheet(gm, "Giant")).locator(".cc-passion");
  await f.countOf(points).toBe(0);
  await gm.evaluate(async () => void (await fight.api.addMove(fight.item("Giant", "Tree"), { passion: 1 })));
  await textOf(points).toContain("7/7");
});
