// A GM's tab that sleeps, fails or is lied to. `commands.test.mjs` cuts every command at every write.
import { deflateRawSync } from "node:zlib";
import { expect, test } from "vitest";
import { loadFudge, notices } from "../../support/index.mjs";
import * as f from "../helpers/fight.mjs";
const { apiAttack, cardOf, onCard, statusesOf, textOf, woundsOf } = f;

const at = f.useFight();

/** Gives a new tab of the GM's, once it is the one that acts. */
async function newActingTab() {
  const tab = () => at.p1.evaluate(() => game.users.activeGM.getFlag("clan-crowe", "tab"));
  const before = await tab();
  const page = await at.join("Gamemaster");
  await expect.poll(tab).not.toBe(before);
  return page;
}

/** Hands the turn back to the lasting tab, which would otherwise wait seconds to take it. */
async function keepingTurn(run) {
  const tab = await at.gm.evaluate(() => game.user.getFlag("clan-crowe", "tab"));
  await run();
  await at.gm.evaluate((id) => game.user.setFlag("clan-crowe", "tab", id).then(() => {}), tab);
}

test("a tab that slept while another took over writes nothing when it wakes", () =>
  keepingTurn(async () => {
    const { gm, p1 } = at;
    const id = await apiAttack(gm, "Raider 1", "Spear", "Niamh");
    await f.addItems(
      gm,
      "Niamh",
      ...["Lore", "Occult", "Crafts"].map((name) => ({ name, type: "skill", system: { level: 3 } })),
      {
        name: "Torc",
        type: "artifact",
        system: { approval: "granted", power: 3 },
      },
    );
    const sleeper = await newActingTab();
    await sleeper.evaluate(() => {
      globalThis.attempts = [];
      for (const kind of ["Actor", "Item", "ActiveEffect", "ChatMessage", "JournalEntry", "User"]) {
        for (const verb of ["Create", "Update", "Delete"])
          Hooks.on(`pre${verb}${kind}`, () => void globalThis.attempts.push(verb + kind));
      }
      CONFIG.Dice.randomUniform = () => globalThis.attempts.push("a die") && 0.5;
    });
    const devTools = await sleeper.context().newCDPSession(sleeper);
    await devTools.send("Debugger.enable");
    await Promise.all([
      new Promise((paused) => devTools.once("Debugger.paused", paused)),
      devTools.send("Debugger.pause"),
    ]);

    await onCard(p1, "defend", id, "none");
    await onCard(p1, "undo", id);
    for (let roll = 0; roll < 3; roll++) await p1.evaluate(() => fight.api.work(fight.item("Niamh", "Torc")));
    await devTools.send("Debugger.disable");

    await sleeper.evaluate(() => globalThis.harness.quiet());
    expect(await sleeper.evaluate(() => globalThis.attempts)).toEqual([]);
    await textOf(cardOf(sleeper, id)).toContain("Undone by Player 1");
    await woundsOf(sleeper, "Niamh").toEqual({});
    expect(await gm.evaluate(() => Object.keys(fight.item("Niamh", "Torc").system.secrets))).toHaveLength(3);
  }));

test("a write that keeps failing is reported to both, and its step is taken back whole", async () => {
  const { gm, p1 } = at;
  at.table.expectError("The disk is full");
  const id = await apiAttack(gm, "Raider 1", "Spear", "Niamh");
  await gm.evaluate(() => void (fight.actor("Niamh").update = () => Promise.reject(new Error("The disk is full."))));
  expect(await onCard(p1, "defend", id, "none")).toBe("The GM's client could not finish this: The disk is full.");
  expect(await notices(gm, "warning")).toEqual([expect.stringContaining("The disk is full.")]);
  expect(await p1.evaluate(() => fight.api.history().map(({ kind }) => kind))).toEqual(["attack"]);
  await gm.evaluate(() => delete fight.actor("Niamh").update);
  await f.defendWith(cardOf(p1, id), "none");
  await woundsOf(p1, "Niamh").toEqual({ hurt: 1, penalty: -1 });
});

test("the GM's tab puts icons right after a wound or a healing whose writer went no further", async () => {
  const { p1 } = at;
  const write = (id, event) =>
    p1.evaluate(
      (log) =>
        fight
          .actor("Niamh")
          .update({ system: { log } })
          .then(() => {}),
      { [id]: event },
    );
  await write("fall", { kind: "wound", amount: 3, order: 1 });
  await statusesOf(p1, "Niamh").toEqual(["hurt"]);
  await write("salve", { kind: "heal", amount: 1, order: 2 });
  await statusesOf(p1, "Niamh").toEqual([]);
});

test("on a slow connection, an answer straight after a refusal is a new request", async () => {
  const { gm, p1 } = at;
  const id = await apiAttack(gm, "Raider 1", "Spear", "Niamh");
  await cardOf(p1, id).waitFor();
  // The GM's tab sees her engaged before the player's does.
  await gm.evaluate(() => void fight.actor("Niamh").statuses.add("engaged"));
  at.table.setDelay(100);
  const refusal = await p1.evaluate(async (cardId) => {
    const card = game.messages.get(cardId);
    const reason = await fight.api.defend(card, "dodge").catch((error) => error.message);
    await fight.api.defend(card, "none");
    return [reason, card.system.strikes.s0.state];
  }, id);
  expect(refusal).toEqual(["Niamh is engaged, and has only a reflex.", "resolved"]);
});

test("when the GM's override crosses with an answer, Cancel takes and new numbers are refused", async () => {
  const { gm } = at;
  const cross = async (name, ...rest) => {
    const id = await apiAttack(gm, "Raider 1", "Spear", "Niamh");
    const second = await at.join("Assistant");
    // The Assistant's tab has not heard of the answer when it asks.
    await onCard(gm, "defend", id, "none");
    await f.settled(second);
    await second.evaluate((card) => void (game.messages.get(card).system.strikes.s0.revision = 0), id);
    const outcome = await onCard(second, name, id, ...rest);
    await at.table.leave(second);
    return outcome;
  };
  await cross("cancel");
  await woundsOf(gm, "Niamh").toEqual({});
  expect(await cross("adjust", { finalDamage: 1 })).toContain("The card changed");
  await woundsOf(gm, "Niamh").toEqual({ hurt: 1, penalty: -1 });
});

test("clearing the chat log loses no waiting request, whether its asker is present or away", () =>
  keepingTurn(async () => {
    const { gm, p1 } = at;
    const away = await at.join("Assistant");
    const id = await apiAttack(gm, "Raider 1", "Spear", "Niamh");
    // The turn is with a tab that is gone, so requests wait.
    await gm.evaluate(() => game.user.setFlag("clan-crowe", "tab", "gone").then(() => {}));
    await away.evaluate(() => void fight.api.setStance(fight.actor("Bran"), "unaware"));
    await f.requestsOn(gm).toBe(1);
    await at.table.leave(away);
    const answer = onCard(p1, "defend", id, "dodge");
    await f.requestsOn(gm).toBe(2);
    await gm.evaluate(() => ChatMessage.deleteDocuments([], { deleteAll: true }).then(() => {}));
    // The lasting tab takes the turn back by itself.
    expect(await answer).toBeUndefined();
    await statusesOf(p1, "Bran").toEqual(["unaware"]);
    await textOf(cardOf(p1, id)).toContain("Dodge");
  }));

test("nothing that a player writes on a card or in a request decides a wound", async () => {
  const { gm, p1, p2 } = at;
  at.table.expectError("lacks permission");
  const id = await apiAttack(p1, "Niamh", "Battle Axe", "Bran");
  const forged = await p1.evaluate(async (cardId) => {
    const card = game.messages.get(cardId);
    const lie = { state: "resolved", wound: "applied", gmDamage: 9, revision: 5 };
    const edit = await card.update({ "system.strikes.s0": lie }).catch((error) => error.message);
    const { system } = card.toObject();
    Object.assign(system.strikes.s0, lie);
    const own = await ChatMessage.create({ type: "exchange", system: { ...system, history: { step: "" } } });
    return { edit, id: own.id };
  }, id);
  await f.forgeRequest(p1, {
    action: "undoStrike",
    payload: { card: forged.id, id: "s0", revision: 5, details: null },
  });
  expect(forged.edit).toContain("lacks permission");
  await expect.poll(() => notices(p1, "warning")).toEqual([expect.stringContaining("A player wrote this card")]);
  await textOf(cardOf(p2, forged.id)).toContain("This wound is not marked on Bran.");
  expect(await onCard(gm, "applyWound", forged.id)).toContain("A player wrote this card");
  await woundsOf(gm, "Bran").toEqual({});

  const roll = { trait: "Dodge", level: 50, terms: [{ source: "item", name: "Luck", value: 50 }], faces: [0, 0, 0, 0] };
  const details = { defense: "dodge", choices: {}, roll };
  await f.forgeRequest(p2, { action: "defend", payload: { card: id, id: "s0", revision: 0, details } });
  // Great against Instinct at −1: 1 + 3 + 2 − 3.
  await woundsOf(gm, "Bran").toEqual({ hurt: 1, penalty: -1 });
});

test("a step that a player claims to have made with no GM online is filed only if it is on their own actors", async () => {
  const { gm, p1 } = at;
  const claim = async (name, path, to) => {
    const uuid = await gm.evaluate((who) => fight.actor(who).uuid, name);
    const step = { kind: "wound", summary: "A claim", actors: [], effects: [{ kind: "field", uuid, path, to }] };
    await f.forgeRequest(p1, { action: "wound", step: deflateRawSync(JSON.stringify(step)).toString("base64") });
    await f.settled(gm);
  };
  await claim("Bran", "system.attributes.body", -3);
  await claim("Niamh", "ownership.default", 3);
  await f.forgeRequest(p1, { action: "wound", step: "not a step" });
  await expect.poll(() => notices(p1, "warning")).toEqual(Array(3).fill(expect.stringContaining("could not be added")));
  const found = await gm.evaluate(() => [
    fight.actor("Bran").system.attributes.body,
    fight.actor("Niamh").ownership.default ?? 0,
    fight.api.history(),
  ]);
  expect(found).toEqual([2, 0, []]);
});

// It comes last, since it closes the GM's lasting tab.
test(
  "a card posted with no GM online is made afresh by the GM who returns, and its throw counts once",
  { tags: ["v13"] },
  async () => {
    const { p1, p2 } = at;
    await at.table.leave(at.gm);
    await loadFudge(at.table, [1, 0, 0, 0]);
    const id = await apiAttack(p1, "Niamh", "Javelin", "Bran");
    await statusesOf(p2, "Niamh").toEqual(["engaged"]);
    await p1.evaluate(async (cardId) => {
      const card = game.messages.get(cardId);
      const strike = { ...card.toObject().system.strikes.s0, gmDamage: 9, helpless: true };
      await card.update({
        "system.strikes": { s0: strike, extra: { ...strike, state: "resolved", wound: "applied" } },
      });
    }, id);
    await onCard(p2, "defend", id, "none", { strike: "s0" });
    at.gm = await at.join("Gamemaster");
    // Great, unresisted: 1 + 4 + 2 − 3.
    await woundsOf(p2, "Bran").toEqual({ hurt: 1, penalty: -1 });
    const found = await p2.evaluate((cardId) => {
      const { author, system } = game.messages.get(cardId);
      return [author.name, Object.keys(system.strikes), fight.item("Niamh", "Javelin").system.thrown];
    }, id);
    expect(found).toEqual(["Gamemaster", ["s0"], 1]);
  },
);
