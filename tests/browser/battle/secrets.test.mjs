// What the GM has declared for the NPCs is on no player's client, and what the players are shown gives away no foe.
import { inflateSync, strFromU8 } from "fflate";
import { expect, test } from "vitest";
import { expectAccessible } from "../../support/index.mjs";
import * as b from "../helpers/battle.mjs";
import * as f from "../helpers/fight.mjs";
const { board, declare, pressOnBoard, resolve, roundCard, rowOf } = b;
const { button, countOf, textOf } = f;

const at = f.useFight();

const NOTE = "Slips off to fire the thatch";
const DECLARED = /weaponId|finish\\*"|isUsual\\*":true|atAlly\\*":true|thatch/;

const storedOn = (page) =>
  page.evaluate(() =>
    game.combat.combatants.filter(({ isNPC }) => isNPC).map(({ flags }) => flags["clan-crowe"].declared),
  );

/** Notes every change that reaches this page. The function that it gives adds the whole world, with its steps unpacked. */
async function eavesdrop(page) {
  await page.evaluate(() => {
    globalThis.heard = [];
    const kinds = [...game.collections.keys(), "Combatant", "Token", "JournalEntryPage", "ActiveEffect"];
    globalThis.listeners = kinds
      .flatMap((kind) => [`create${kind}`, `update${kind}`])
      .map((hook) => [
        hook,
        Hooks.on(hook, (one, ...rest) => globalThis.heard.push(JSON.stringify([one._source, rest]))),
      ]);
  });
  return async () => {
    const texts = await page.evaluate(async () => {
      await game.time.sync();
      for (const listener of globalThis.listeners) Hooks.off(...listener);
      const world = [...game.collections.values()].flatMap((all) => all.map(({ _source }) => JSON.stringify(_source)));
      return [...globalThis.heard, ...world, document.body.innerHTML];
    });
    const packed = texts.flatMap((text) => [...text.matchAll(/"step":"([\w+/=]{40,})"/g)]);
    return [...texts, ...packed.map(([, step]) => strFromU8(inflateSync(Buffer.from(step, "base64"))))];
  };
}

test(
  "nothing that reaches a player tells of an NPC's declaration, and its note waits for the GM",
  { tags: ["v13"] },
  async () => {
    const { gm, p1 } = at;
    const finish = await eavesdrop(p1);
    await b.startBattle(gm, ["Raider 1", "Raider 2", "Giant"], [p1]);
    await b.clickRow(gm, "Raider 1");
    await b.pressFurther(gm, "Other");
    await board(gm).getByLabel("What do you do?").fill(NOTE.repeat(20));
    await gm.keyboard.press("Tab");
    await textOf(rowOf(gm, "Raider 1")).toContain(NOTE);
    await declare(gm, "Giant", { action: "attack", target: "Raider 2" });
    await gm.evaluate(() => fight.api.declareUsual(game.combat, [fight.token("Raider 2")]));
    await textOf(rowOf(gm, "Raider 2")).toMatch(/Niamh|Bran/);
    const shapes = (await storedOn(gm)).map((stored) => JSON.stringify({ ...stored, json: stored.json.length }));
    expect(shapes).toEqual([shapes[0], shapes[0], shapes[0]]);

    await declare(gm, "Raider 1", { action: "other", note: NOTE });
    await resolve(gm);
    await declare(gm, "Raider 1", { action: "defend" });
    await button(roundCard(gm), "Undo round").click();
    await textOf(rowOf(gm, "Raider 1")).toContain(NOTE);
    await resolve(gm);
    await textOf(roundCard(p1)).toContain("Raider 1 does something else.");
    await pressOnBoard(gm, "End the battle");
    await pressOnBoard(gm, "End the fight");
    await countOf(board(p1)).toBe(0);
    const texts = await finish();
    expect(texts.filter((text) => text.includes('"kind":"kept"')).length).toBeGreaterThan(0);
    // A blow that has fallen names its weapon on the round's card.
    const beforeAnyBlow = texts.map((text) => text.replace(/"weaponId":"\w*"/g, ""));
    expect(beforeAnyBlow.flatMap((text) => text.match(DECLARED) ?? [])).toEqual([]);

    await textOf(roundCard(gm)).toContain(`Raider 1: ${NOTE}`);
    await expectAccessible(roundCard(gm), "round-note");
    await button(roundCard(gm), "Publish").dblclick();
    await textOf(roundCard(p1)).toContain(`Raider 1: ${NOTE}`);
    await countOf(button(roundCard(gm), "Publish")).toBe(0);
    await gm.evaluate(() => fight.api.undoStep(fight.api.history()[0].id));
    await textOf(roundCard(p1)).toContain("Raider 1 does something else.");
  },
);

test("a clear declaration of an older world is sealed, and the setting opens all but notes and hidden foes", async () => {
  const { gm, p1 } = at;
  const readable = () =>
    expect.poll(async () => (await storedOn(p1)).map(({ json }) => json.match(/"action":"(\w+)/)?.[1] ?? ""));
  await gm.evaluate(async () => void (await fight.token("Giant").update({ hidden: true })));
  await b.startBattle(gm, ["Raider 1", "Giant"], [p1]);
  await declare(gm, "Giant", { action: "defend" });
  await gm.evaluate(async (note) => {
    const declared = { json: JSON.stringify({ action: "other", note }), round: 1, revision: 3, isUsual: false };
    await fight.token("Raider 1").combatant.setFlag("clan-crowe", "declared", declared);
  }, NOTE);
  await f.settled(p1);
  await readable().toEqual(["", ""]);
  await textOf(rowOf(gm, "Raider 1")).toContain(NOTE);

  await f.setSetting(gm, "openDeclarations", true);
  await readable().toEqual(["other", ""]);
  await textOf(rowOf(p1, "Raider 1")).toBe("Raider 1 Other");
  await textOf(rowOf(gm, "Raider 1")).toContain(NOTE);
  expect(JSON.stringify(await storedOn(p1))).not.toContain("thatch");
  await f.setSetting(gm, "openDeclarations", false);
  await readable().toEqual(["", ""]);

  // A player's own Combatant is theirs to write to, and what is copied there is not opened for them.
  const [stolen] = await storedOn(p1);
  await p1.evaluate(
    async (declared) => void (await fight.token("Niamh").combatant.setFlag("clan-crowe", "declared", declared)),
    stolen,
  );
  await f.settled(gm);
  await textOf(rowOf(gm, "Niamh")).toContain("Yet to declare");
});

test("a declaration whose key is missing stays as it is, and play goes on", async () => {
  const { gm } = at;
  await b.startBattle(gm, ["Raider 1", "Giant"]);
  await declare(gm, "Raider 1", { action: "attack", target: "Bran" });
  const json = (await storedOn(gm))[0].json.replace(/:\w+:/, ":0123456789ab:");
  await gm.evaluate(
    async (text) => void (await fight.token("Raider 1").combatant.setFlag("clan-crowe", "declared.json", text)),
    json,
  );
  await textOf(rowOf(gm, "Raider 1")).toContain("Key missing");
  await declare(gm, "Giant", { action: "attack", target: "Niamh" });
  await resolve(gm);
  await b.linesOf(roundCard(gm)).toEqual([expect.stringContaining("Giant Niamh")]);
  expect((await storedOn(gm))[0].json).toBe(json);
  await pressOnBoard(gm, "Declare NPCs");
  await textOf(rowOf(gm, "Raider 1")).toMatch(/Niamh|Bran/);
});

test("the board, the tracker, the ending and the spoils give away no hidden or disguised foe", async () => {
  const { gm, p1 } = at;
  await p1.evaluate(() => ui.sidebar.changeTab("combat", "primary"));
  await gm.evaluate(async () => {
    const { api, token } = fight;
    const npc = (name, more) =>
      Actor.create({ name, type: "npc", items: [{ name: "Horn", type: "artifact" }], ...more });
    const king = await npc("The King", { prototypeToken: { name: "Stranger" } });
    const lurker = await npc("Lurker");
    const combatants = [
      { actorId: king.id },
      { actorId: lurker.id, hidden: true },
      { actorId: fight.actor("Niamh").id },
    ];
    const combat = await Combat.create({ active: true, combatants });
    await TokenDocument.createCombatants([token("Raider 1")], { combat });
    await api.startBattle({ combat });
    await api.applyCondition(lurker, "bleeding");
    await api.declare(lurker, { action: "other", note: "Sets a snare" });
    await api.resolveRound(combat);
  });
  const shown = () => p1.evaluate(() => [document.body.innerHTML, game.messages.map(({ content }) => content)].join());
  await textOf(board(p1)).toContain("Stranger");
  await textOf(p1.locator("#combat")).toContain("Stranger");
  expect(await shown()).not.toMatch(/King|Lurker|snare|Unseen|Bleeding/);

  await button(roundCard(gm), "Publish").click();
  await p1.evaluate(() => ui.sidebar.changeTab("chat", "primary"));
  await textOf(roundCard(p1)).toMatch(/Unseen.*: Sets a snare/);
  await gm.evaluate(async () => {
    const foes = ["The King", "Lurker"].map(fight.actor);
    for (const foe of foes) await fight.api.wound(foe, 9);
    await fight.api.endBattle(game.combat);
    await fight.api.takeSpoils(fight.actor("Niamh"), foes);
  });
  await textOf(p1.locator("#chat")).toContain("Niamh was given Horn.");
  expect(await shown()).not.toMatch(/King|Lurker/);
});

test("a second GM declares, and after a reload can publish the note of a foe who has been deleted", async () => {
  const { gm, p1, table } = at;
  const note = "<b>Roars</b> [[1d6]]";
  await b.startBattle(gm, ["Giant"]);
  const assistant = await at.join("Assistant");
  await declare(assistant, "Giant", { action: "other", note });
  await resolve(assistant);
  await gm.evaluate(async () => void (await fight.token("Giant").delete()));
  await table.reload(assistant);
  await button(roundCard(assistant), "Publish").click();
  await textOf(roundCard(p1)).toContain(`Giant: ${note}`);
});
