// An evening with a hidden foe and a disguised one, searched for whatever a player may not know.
import { expect, test } from "vitest";
import { loadFudge, notices } from "../../support/index.mjs";
import * as b from "../helpers/battle.mjs";
import * as f from "../helpers/fight.mjs";
import { eavesdrop, everythingOn } from "../helpers/secrets.mjs";
const { apiAttack, cardOf, onCard, textOf } = f;

const at = f.useFight();

/** Balor is hidden. The Morrigan's token is an Old Woman, whose staff the players can see. Each figure has its own name. */
async function addFoes() {
  const foe = (name, skill, weapon, armour, boon) => ({
    name,
    type: "npc",
    img: `icons/svg/skull.svg?${name}`,
    system: { attributes: { body: 4, will: 3 }, scale: { extraScratches: 9, woundsPerBox: 3 } },
    items: [
      { name: skill, type: "skill", system: { level: 1 } },
      { name: weapon, type: "weapon", system: { modifier: -3, skill } },
      { name: armour, type: "armour", system: { rating: 1 } },
      {
        name: boon,
        type: "ability",
        system: { level: 1, modifiers: { 0: { target: "attack", use: "always", value: 1 } } },
      },
    ],
  });
  const made = await Actor.createDocuments([
    foe("Balor", "Venomcraft", "Venomfang", "Scalehide", "Evil Gaze"),
    foe("Morrigan", "Staff", "Staff", "Crowmail", "Warfury"),
  ]);
  const [balor, morrigan] = ["Balor", "Morrigan"].map((name) => made.find((one) => one.name === name));
  await fight.api.addMove(balor.items.getName("Evil Gaze"), {
    name: "Baleful Eye",
    img: "icons/svg/blind.svg?Baleful",
  });
  await canvas.scene.createEmbeddedDocuments("Token", [
    { name: "Balor", actorId: balor.id, x: 100, y: 100, hidden: true, texture: { src: balor.img } },
    { name: "Old Woman", actorId: morrigan.id, x: 300, y: 100 },
  ]);
}

const UNKNOWN = {
  "the hidden foe": /Balor|Venom|Scalehide|Evil Gaze|Baleful/,
  "who is behind the disguise": /Morrigan/,
  "her armour and abilities": /Crowmail|Warfury/,
  "a foe's dice or level": /^roll of (Old Woman|Unseen foe|Result):.*(dice|Terrible|Poor|Mediocre|Fair|Good|Superb|\d)/,
  "a foe's Body": /Body \+4|^Final Damage|\d damage\) (Unseen|Old)/,
  "a declaration": /lays a curse/,
};

/** Gathers the text and the attributes of all that this page ever draws, with every fold's contents. */
const watchScreen = (page) =>
  page.evaluate(() => {
    const seen = (globalThis.seen = new Set());
    const words = (element) => element?.textContent.replace(/\s+/g, " ").trim();
    const note = () => {
      for (const roll of document.querySelectorAll(".cc-roll")) {
        const dice = roll.querySelector(".cc-dice") ? "dice" : "";
        seen.add(`roll of ${words(roll.querySelector(".cc-grow"))}: ${dice} ${words(roll.querySelector("p"))}`);
      }
      // The practice table keeps an element for a token that it does not draw.
      for (const element of document.querySelectorAll("body :not(.token, .token *)")) {
        for (const { value } of element.attributes) seen.add(value);
        if (element.matches("p, dt, dd, summary, li, h4, option, button, label, span, b")) seen.add(words(element));
      }
    };
    globalThis.watcher = new MutationObserver(note);
    globalThis.watcher.observe(document.body, { subtree: true, childList: true });
  });

/** As Foundry exports a message: its speaker, its stored content and its rolls. */
const exportedLog = (page) =>
  page.evaluate(() =>
    game.messages
      .filter(({ isContentVisible }) => isContentVisible)
      .map(({ alias, content, rolls }) =>
        [alias, content, ...rolls.map(({ formula }) => `rolled ${formula}`)].join("\n"),
      ),
  );

const useMove = (gm, name) =>
  gm.evaluate(async (victim) => {
    return (await fight.api.useMove(fight.item("Balor", "Evil Gaze"), { targets: [fight.token(victim)] })).id;
  }, name);

test("a player is shown no name or figure that they may not know", { tags: ["v13"] }, async () => {
  const { gm, p1, p2 } = at;
  await gm.evaluate(addFoes);
  await f.settled(p1);
  await watchScreen(p1);

  // Single exchanges, in both directions, and what the foes do between them.
  const blow = await apiAttack(gm, "Balor", "Venomfang", "Niamh");
  await f.button(cardOf(p1, blow), "Defend with modifiers").click();
  await f.answer(p1);
  await onCard(p2, "defend", await useMove(gm, "Bran"), "dodge");
  await onCard(p2, "defend", await apiAttack(gm, "Old Woman", "Staff", "Bran"), "parry");
  const duel = await f.clickAttack(p1, "Niamh", "Battle Axe", "Old Woman", { "First Strike": true });
  await onCard(gm, "accept", duel);
  await onCard(gm, "defend", duel, "reflex");
  await onCard(p1, "defend", duel, "reflex");
  await onCard(gm, "defend", await apiAttack(gm, "Bran", "Short Sword", "Balor"), "reflex");
  await gm.evaluate(async () => {
    const { api, actor } = fight;
    const foes = ["Balor", "Old Woman"].map(actor);
    const story = await api.storyElement({ first: [actor("Niamh")], second: foes });
    for (const [index, foe] of foes.entries()) {
      for (let blows = 0; blows < 3; blows++) await api.wound(foe, 3, { card: true });
      await api.rollWill(foe);
      for (const condition of ["frightened", "bleeding"]) await api.applyCondition(foe, condition);
      await api.shakeOff(foe, "frightened");
      await api.rollTrait(foe, ["Venomcraft", "Staff"][index]);
      await api.rollInGroup(story, foe, { trait: ["Venomcraft", "Staff"][index] });
    }
    await api.newRound();
    for (const name of ["Niamh", "Bran"]) await api.heal(actor(name), 3);
  });
  expect(await p1.evaluate(() => fight.api.postItem(fight.item("Balor", "Venomfang")).catch(String))).toMatch(
    /no permission to see/,
  );

  // A battle of two rounds.
  await b.startBattle(gm, ["Balor", "Old Woman"], [p1]);
  await b.declare(p1, "Niamh", { action: "attack", target: "Old Woman" });
  await b.declare(gm, "Balor", { action: "attack", target: "Niamh", move: "Baleful Eye" });
  await b.declare(gm, "Old Woman", { action: "attack", target: "Bran" });
  await b.resolve(gm);
  await b.declare(gm, "Balor", { action: "attack", target: "Bran" });
  await b.declare(gm, "Old Woman", { action: "other", note: "She lays a curse" });
  await b.resolve(gm);
  await textOf(b.roundCard(p1)).toContain("Round 2");
  await p1.evaluate(() => ui.sidebar.changeTab("combat", "primary"));
  await gm.evaluate(async () => void (await fight.api.endBattle(game.combat)));
  await f.settled(p1);
  await textOf((await f.openSheet(p1, "Niamh", "Effects")).locator(".tab.active")).toMatch(/Unseen foe|Old Woman/);
  await p1.evaluate(() => fight.api.dialogs.history());
  await f.button(p1.locator(".cc-history"), "Older").click();
  await p1.getByText("Unseen foe against Niamh").first().waitFor();

  const seen = await p1.evaluate(() => (globalThis.watcher.disconnect(), [...globalThis.seen]));
  const log = await exportedLog(p1);
  const told = [...seen, ...log, ...(await notices(p1))];
  for (const [what, pattern] of Object.entries(UNKNOWN))
    expect(
      told.filter((text) => pattern.test(text)),
      what,
    ).toEqual([]);
  expect(log.join("\n"), "only foes rolled on cards of their own").not.toMatch(/rolled.*df/);
  expect(
    log.filter((text) => /Unseen foe ·/.test(text)),
    "a hidden foe's own rolls",
  ).toEqual([]);

  // The search would have found them, since the GM is shown each.
  const known = await gm
    .locator(".chat-log")
    .first()
    .evaluate(({ textContent }) => textContent.replace(/\s+/g, " "));
  for (const name of [
    "Venomfang",
    "Baleful Eye",
    "Crowmail",
    "Warfury",
    "Staff Good, ",
    "Will Superb",
    "Body +4",
    "Final Damage",
  ])
    expect(known).toContain(name);
  expect(seen).toEqual(
    expect.arrayContaining(["Old Woman", "Unseen foe", "roll of Old Woman:  Staff", "roll of Niamh: dice Axe Great"]),
  );
});

test("a waiting exchange has no dice on any client, with a GM online or not", async () => {
  const { gm, p1, p2 } = at;
  await eavesdrop(p2);
  await loadFudge(gm, [1, 1, 1, 1]);
  const blow = await apiAttack(gm, "Raider 1", "Spear", "Bran");
  await apiAttack(p1, "Niamh", "Battle Axe", "Bran", { kind: "firstStrike" });
  expect(await gm.evaluate(() => globalThis.harness.draws.length), "the GM's tab has thrown none").toBe(4);
  await at.table.leave(gm);
  await apiAttack(p1, "Niamh", "Javelin", "Raider 2");
  await onCard(p2, "defend", blow, "dodge");
  await f.requestsOn(p2).toBe(3);
  const everything = await everythingOn(p2);
  expect(everything.match(/"trait":"(Spear|Axe|Throwing)"/g).length).toBeGreaterThan(2);
  expect(everything).not.toMatch(/"faces":\[[-\d]|"results":\[/);
});
