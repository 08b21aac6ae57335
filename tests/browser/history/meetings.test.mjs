// Where two features meet, the one history gives the right result.
import { describe, expect, test } from "vitest";
import { loadFudge } from "../../support/index.mjs";
import { declare, resolve, startBattle } from "../helpers/battle.mjs";
import { formBand } from "../helpers/band.mjs";
import * as f from "../helpers/fight.mjs";
import { conditionsOf, giveMove, pointsOf, useMove } from "../helpers/moves.mjs";
const { button, cardOf, onActor, onCard, settled, textOf, woundsOf } = f;

const at = f.useFight();

const [HOUR, DAY] = [3600, 86_400];
const HURT = { hurt: 1, penalty: -1 };

/** Runs a function in the GM's page with the `fight` helpers, and waits for all that follows from it. */
async function asGM(run, argument) {
  const helpers = await at.gm.evaluateHandle(() => fight);
  const result = await helpers.evaluate(run, argument);
  await at.gm.evaluate(() => globalThis.harness.quiet());
  return result;
}
const clearLog = () => asGM(() => ChatMessage.deleteDocuments([], { deleteAll: true }).then(() => {}));
const advance = (seconds) => asGM((_fight, by) => game.time.advance(by), seconds);
const clock = () => asGM(() => game.time.worldTime);
const tracker = (press) => asGM(async ({ api }, method) => void (await api.currentBattle()[method]()), press);
const undoLatest = (kind) =>
  asGM(({ api }, wanted) => api.undoStep(api.history().find((step) => step.kind === wanted && !step.undone).id), kind);
const poison = (name, days) => onActor(at.gm, "applyCondition", name, "poisoned", { days });
const passTime = (name, options) =>
  asGM(async ({ api, actor }, [band, given]) => (await api.passTime(actor(band), given)).id, [name, options]);

/** With blank dice, a raider's blow on Niamh, who is busy with something else, leaves her Hurt. */
async function woundingBattle() {
  await startBattle(at.gm, ["Raider 1"]);
  await declare(at.gm, "Raider 1", { action: "attack", target: "Niamh" });
  await declare(at.gm, "Niamh", { action: "other" });
}

describe("clearing the chat log", () => {
  test("during Resolve, every blow falls once, and the card comes back", async () => {
    // The card's own update may cross with its deletion.
    at.table.expectError(/ChatMessage \w+ does not exist/);
    await woundingBattle();
    await asGM(async ({ api }) => {
      Hooks.once("updateActor", () => void ChatMessage.deleteDocuments([], { deleteAll: true }));
      const battle = api.currentBattle();
      await Promise.all([api.resolveRound(battle), api.resolveRound(battle)]);
    });
    await woundsOf(at.p1, "Niamh").toEqual(HURT);
    expect(await asGM(({ api }) => [api.currentBattle().round, game.messages.map(({ type }) => type)])).toEqual([
      2,
      ["round"],
    ]);
  });

  test("loses neither the undo of a round, an award or a downtime", async () => {
    await formBand(at.gm);
    await passTime("Crows", { weeks: 2 });
    await onActor(at.gm, "awardBand", "Crows", { experience: 7 });
    await woundingBattle();
    await resolve(at.gm);
    await clearLog();
    for (const kind of ["resolveRound", "awardBand", "passTime"]) expect(await undoLatest(kind)).toHaveLength(1);
    await woundsOf(at.p1, "Niamh").toEqual({});
    const left = await asGM(({ api, actor }) => [api.currentBattle().round, actor("Niamh").system.unspentExperience]);
    expect([...left, await clock()]).toEqual([1, 0, 0]);
  });

  test("nor an answer that waits for the GM", async () => {
    const { gm, p1 } = at;
    const id = await f.apiAttack(gm, "Raider 1", "Spear", "Niamh");
    const tab = await gm.evaluate(() => game.user.getFlag("clan-crowe", "tab"));
    const giveTurn = (to) => gm.evaluate((value) => game.user.setFlag("clan-crowe", "tab", value).then(() => {}), to);
    await giveTurn("gone");
    const answer = onCard(p1, "defend", id, "none");
    await gm.waitForFunction(() => globalThis.harness.requests().length);
    await gm.evaluate(() => ChatMessage.deleteDocuments([], { deleteAll: true }).then(() => {}));
    await giveTurn(tab);
    expect(await answer).toBeUndefined();
    await woundsOf(p1, "Niamh").toEqual(HURT);
    await textOf(cardOf(p1, id)).toContain("Hurt");
  });
});

describe("rounds", () => {
  test("a Passion, a Will roll and a Shake off go with the round that they followed, once the GM agrees", async () => {
    const { gm, p1 } = at;
    await onActor(gm, "applyCondition", "Niamh", "prone");
    await woundingBattle();
    const id = await resolve(gm);
    await loadFudge(gm, [1, 1, 1, 1, 1, 1, 1, 1]);
    await onActor(p1, "rollWill", "Niamh");
    await onActor(p1, "shakeOff", "Niamh", "prone");
    await p1.evaluate(() =>
      fight.api.spendPassion(fight.actor("Niamh"), { passion: fight.item("Niamh", "Vengeance") }),
    );
    await conditionsOf(gm, "Niamh").toEqual({});
    await f.closeWindows(gm);
    await button(cardOf(gm, id), "Undo round").click();
    await textOf(f.dialog(gm)).toMatch(/spends a Passion Point.*shake off Prone.*rolls Will/);
    await f.answer(gm);
    await woundsOf(p1, "Niamh").toEqual({});
    await pointsOf(p1, "Niamh").toBe(7);
    await conditionsOf(p1, "Niamh").toEqual({ Prone: null });
    expect(await asGM(({ actor }) => actor("Niamh").system.health)).toMatchObject({ willRounds: 0, willRolled: false });
    await f.countOf(p1.locator("#chat .cc-card", { has: p1.locator("s") })).toBe(3);
  });

  test("a Passion goes with a strike's wound that is undone on its card, and a second wound stands", async () => {
    const { gm, p1 } = at;
    await onActor(p1, "wound", "Niamh", 1);
    const id = await f.apiAttack(gm, "Raider 1", "Spear", "Niamh");
    await onCard(p1, "defend", id, "none");
    await p1.evaluate(() =>
      fight.api.spendPassion(fight.actor("Niamh"), { passion: fight.item("Niamh", "Vengeance") }),
    );
    await onCard(p1, "undo", id);
    await woundsOf(p1, "Niamh").toEqual({ scratch: 1 });
    await pointsOf(p1, "Niamh").toBe(7);
  });

  test("whoever has changed sides must choose again, even after Undo round", async () => {
    await woundingBattle();
    const id = await resolve(at.gm);
    await asGM(({ api, token }) => api.joinBattle(api.currentBattle(), [token("Raider 1")], 0));
    await onCard(at.gm, "undoRound", id);
    const again = await resolve(at.gm);
    expect(await asGM((_fight, card) => game.messages.get(card).system.strikes, again)).toEqual({});
    await woundsOf(at.gm, "Niamh").toEqual({});
  });

  test("Next Round, Previous Round and Resolve bleed once", async () => {
    await woundingBattle();
    await onActor(at.gm, "applyCondition", "Bran", "bleeding");
    await Promise.all([tracker("nextRound"), f.answer(at.gm, { Skip: true })]);
    await settled(at.gm);
    await tracker("previousRound");
    await resolve(at.gm);
    await woundsOf(at.gm, "Bran").toEqual({ scratch: 1 });
    await woundsOf(at.gm, "Niamh").toEqual(HURT);
    await conditionsOf(at.gm, "Bran").toEqual({ Bleeding: 3 });
  });

  test("Resolve, Previous Round, new orders and Resolve play the new orders, and the round counts once", async () => {
    const { gm } = at;
    await woundingBattle();
    await onActor(gm, "applyCondition", "Bran", "bleeding");
    const first = await resolve(gm);
    await tracker("previousRound");
    await declare(gm, "Raider 1", { action: "other" });
    await declare(gm, "Niamh", { action: "attack", target: "Raider 1" });
    await button(gm.locator(".cc-board"), /Resolve/).click();
    await textOf(f.dialog(gm)).toContain("played again");
    await f.answer(gm);
    await settled(gm);
    await woundsOf(gm, "Niamh").toEqual({});
    await woundsOf(gm, "Raider 1").toMatchObject({ penalty: -2 });
    await woundsOf(gm, "Bran").toEqual({ scratch: 1 });
    await conditionsOf(gm, "Bran").toEqual({ Bleeding: 3 });
    await textOf(cardOf(gm, first)).toContain("undone");
  });

  test("one hero in two battles gets care and a break only when both have ended", async () => {
    await onActor(at.gm, "wound", "Niamh", 1);
    await onActor(at.gm, "applyCondition", "Niamh", "frightened");
    await asGM(async ({ api, token }) => {
      for (const foe of ["Raider 1", "Raider 2"]) await api.startBattle({ sides: [[token("Niamh")], [token(foe)]] });
      await api.endBattle(api.currentBattle());
    });
    await woundsOf(at.gm, "Niamh").toEqual({ scratch: 1 });
    await conditionsOf(at.gm, "Niamh").toEqual({ Frightened: null });
    await asGM(({ api }) => api.endBattle(api.currentBattle()).then(() => {}));
    await woundsOf(at.gm, "Niamh").toEqual({});
    await conditionsOf(at.gm, "Niamh").toEqual({});
  });

  test("in a battle a player gets no break, care or rest, their band passes no time, and leaving is their break", async () => {
    const { gm, p1 } = at;
    await formBand(gm);
    await startBattle(gm, ["Raider 1"]);
    for (const name of ["Niamh", "Bran"]) await onActor(gm, "applyCondition", name, "frightened");
    for (const call of ["takeBreak", "care", "rest"])
      expect(await onActor(p1, call, "Niamh")).toContain("is in a fight");
    expect(await onActor(gm, "passTime", "Crows", { weeks: 1 })).toContain("is in a battle");
    await conditionsOf(gm, "Niamh").toEqual({ Frightened: null });
    await asGM(({ api, actor }) => api.leaveBattle(api.currentBattle(), [actor("Niamh")]));
    await conditionsOf(gm, "Niamh").toEqual({});
    await asGM(({ api }) =>
      api
        .currentBattle()
        .combatants.getName("Bran")
        .delete()
        .then(() => {}),
    );
    await conditionsOf(gm, "Bran").toEqual({});
  });

  test("a player cannot undo a ward that has run its course", async () => {
    const { gm, p1 } = at;
    await giveMove(gm, "Niamh", "Ward", { aim: "self", does: "condition", condition: "warded", passion: 1 });
    const id = await useMove(p1, "Niamh", "Ward");
    await button(cardOf(p1, id), "Undo").waitFor();
    for (let round = 0; round < 3; round++) await asGM(({ api }) => api.newRound());
    await f.countOf(button(cardOf(p1, id), "Undo")).toBe(0);
    expect(await onCard(p1, "undo", id)).toContain("Only the GM");
    await pointsOf(p1, "Niamh").toBe(6);
  });
});

describe("days", () => {
  const DAILY = { aim: "self", does: "words", words: "Light", uses: 1, per: "day" };

  test("a day's poison that was healed does not return when the clock goes back an hour and forward", async () => {
    await poison("Niamh", 1);
    await advance(DAY);
    await woundsOf(at.gm, "Niamh").toEqual({ scratch: 1 });
    await onActor(at.p1, "care", "Niamh");
    await advance(-HOUR);
    await advance(HOUR);
    await woundsOf(at.gm, "Niamh").toEqual({});
    await conditionsOf(at.gm, "Niamh").toEqual({});
  });

  test("setting the clock back takes back the days that it crosses, if nothing rests on them", async () => {
    await poison("Niamh", 5);
    await asGM(({ api }) => api.passDays(3));
    await woundsOf(at.gm, "Niamh").toEqual({ scratch: 3 });
    await advance(-2 * DAY);
    await conditionsOf(at.gm, "Niamh").toEqual({ Poisoned: 4 });
    await woundsOf(at.gm, "Niamh").toEqual({ scratch: 1 });
    expect(await clock()).toBe(DAY);
  });

  test("a daily move is still spent when the clock goes back six seconds, and returns at dawn", async () => {
    await advance(HOUR);
    await giveMove(at.gm, "Niamh", "Glow", DAILY);
    await useMove(at.p1, "Niamh", "Glow");
    await advance(-6);
    expect(await useMove(at.p1, "Niamh", "Glow")).toContain("today");
    await advance(DAY);
    expect(await useMove(at.p1, "Niamh", "Glow")).toMatch(/^\w{16}$/);
  });

  test("three days of poison given after four weeks go with those weeks", async () => {
    await formBand(at.gm);
    const id = await passTime("Crows", { weeks: 4 });
    await poison("Niamh", 3);
    await onCard(at.gm, "undoTime", id);
    await conditionsOf(at.gm, "Niamh").toEqual({});
    expect(await clock()).toBe(0);
  });

  test("a week's rest ends a condition of three days, and that week does not count again", async () => {
    await poison("Niamh", 3);
    await onActor(at.p1, "rest", "Niamh", 1);
    await conditionsOf(at.gm, "Niamh").toEqual({});
    await woundsOf(at.gm, "Niamh").toEqual({});
    await poison("Niamh", 3);
    await advance(8 * DAY);
    await conditionsOf(at.gm, "Niamh").toEqual({ Poisoned: 2 });
  });

  test.each([400, -400])("a character from a world whose clock is %i days away plays on the same", async (days) => {
    await advance(500 * DAY);
    await poison("Niamh", 3);
    await advance(DAY);
    const exported = await asGM(({ actor }) => actor("Niamh").toObject());
    await onActor(at.gm, "cureCondition", "Niamh", "poisoned");
    await asGM(async (_fight, by) => {
      await game.journal.get("clanCroweHistory").delete();
      await game.time.advance(by);
    }, days * DAY);
    await asGM((_fight, data) => Actor.create({ ...data, name: "Visitor" }).then(() => {}), exported);
    await conditionsOf(at.gm, "Visitor").toEqual({ Poisoned: 2 });
    await advance(DAY);
    await conditionsOf(at.gm, "Visitor").toEqual({ Poisoned: 1 });
    await woundsOf(at.gm, "Visitor").toEqual({ scratch: 2 });
  });

  test("two bands spend the same week, unless the GM says that it is a later one", async () => {
    await formBand(at.gm, ["Niamh"]);
    await asGM(({ api, actor }) => api.formBand({ name: "Wolves", members: [actor("Bran")] }).then(() => {}));
    await passTime("Crows", { weeks: 1 });
    await passTime("Wolves", { weeks: 1 });
    expect(await clock()).toBe(7 * DAY);
    await passTime("Crows", { weeks: 1 });
    await passTime("Wolves", { weeks: 3 });
    expect(await clock()).toBe(28 * DAY);
    await passTime("Crows", { weeks: 1, later: true });
    expect(await clock()).toBe(35 * DAY);
  });

  test.each([false, true])(
    "undoing one band's week and then the other's leaves all as it was (later: %s)",
    async (later) => {
      await formBand(at.gm, ["Niamh"]);
      await asGM(({ api, actor }) => api.formBand({ name: "Wolves", members: [actor("Bran")] }).then(() => {}));
      await poison("Bran", 2);
      const cards = [await passTime("Crows", { weeks: 1 }), await passTime("Wolves", { weeks: 1, later })];
      for (const id of cards) expect(await onCard(at.gm, "undoTime", id)).toBeUndefined();
      await conditionsOf(at.gm, "Bran").toEqual({ Poisoned: 2 });
      await woundsOf(at.gm, "Bran").toEqual({});
      const unspent = await asGM(({ actor }) => ["Crows", "Wolves"].map((name) => actor(name).system.downtime.unspent));
      expect([await clock(), ...unspent]).toEqual([0, 0, 0]);
    },
  );

  test("uses go with an Item, through a hoard too", async () => {
    await formBand(at.gm);
    await asGM(({ api, item }, move) => api.addMove(item("Niamh", "Battle Axe"), move), DAILY);
    await useMove(at.p1, "Niamh", "Battle Axe");
    await asGM(async ({ api, actor, item }) => {
      await api.moveItem(item("Niamh", "Battle Axe"), actor("Crows"));
      await api.moveItem(item("Crows", "Battle Axe"), actor("Bran"));
      await api.equip(item("Bran", "Battle Axe"));
    });
    expect(await useMove(at.p2, "Bran", "Battle Axe")).toContain("today");
    await advance(DAY);
    expect(await useMove(at.p2, "Bran", "Battle Axe")).toMatch(/^\w{16}$/);
  });

  test(
    "a condition given to an actor in the sidebar does not reach its unlinked tokens",
    { tags: ["v13"] },
    async () => {
      const bleeds = (name) => asGM(({ actor }, who) => actor(who).statuses.has("bleeding"), name);
      await onActor(at.gm, "applyCondition", "Raider", "bleeding");
      await onActor(at.gm, "applyCondition", "Raider 2", "bleeding", { rounds: 2 });
      await asGM(({ api }) => api.newRound());
      await woundsOf(at.gm, "Raider 1").toEqual({});
      await conditionsOf(at.gm, "Raider 1").toEqual({});
      await woundsOf(at.gm, "Raider 2").toEqual({ scratch: 1 });
      await conditionsOf(at.gm, "Raider 2").toEqual({ Bleeding: 1 });
      expect([await bleeds("Raider"), await bleeds("Raider 1"), await bleeds("Raider 2")]).toEqual([true, false, true]);
      await onActor(at.gm, "cureCondition", "Raider", "bleeding");
      await expect.poll(() => bleeds("Raider 2")).toBe(true);
    },
  );
});

describe("awards", () => {
  test("the card follows a line that is removed, and a purchase goes with the award that paid for it", async () => {
    await formBand(at.gm);
    const id = await asGM(async ({ api, actor }) => (await api.awardBand(actor("Crows"), { experience: 7 })).id);
    await onActor(at.p2, "recordExperience", "Bran", { entry: "raise", trait: "Sword" });
    await onActor(at.gm, "removeExperience", "Bran", id);
    await textOf(cardOf(at.p1, id)).toMatch(/Niamh \+7.*Bran taken back/);
    const bran = await asGM(({ actor }) => [
      actor("Bran").system.experience,
      actor("Bran").items.getName("Sword").system.level,
    ]);
    expect(bran).toEqual([{}, 1]);
  });

  test("one that a deleted Assistant gave is undone", async () => {
    await formBand(at.gm);
    await asGM(() => User.create({ name: "Stand-in", role: CONST.USER_ROLES.ASSISTANT }).then(() => {}));
    const page = await at.join("Stand-in");
    const id = await page.evaluate(async () => (await fight.api.awardBand(fight.actor("Crows"), { experience: 7 })).id);
    await at.table.leave(page);
    await asGM(() =>
      game.users
        .getName("Stand-in")
        .delete()
        .then(() => {}),
    );
    expect(await onCard(at.gm, "undoAward", id)).toBeUndefined();
    expect(await asGM(({ actor }) => actor("Niamh").system.unspentExperience)).toBe(0);
  });
});
