// Odds, mobs, overrides and group rolls, by clicking. `helpers/fight.mjs` gives the figures.
import { expect, test } from "vitest";
import * as f from "../helpers/fight.mjs";
const {
  answer,
  apiAttack,
  button,
  cardOf,
  clickAttack,
  countOf,
  defendWith,
  dialog,
  onActor,
  onCard,
  openSheet,
  statusesOf,
  textOf,
  woundsOf,
} = f;

const at = f.useFight();

test("odds follow the ticks, and show an NPC's figures only to those who may know them", async () => {
  const { gm, p1 } = at;
  const open = async (foe) => {
    await f.target(p1, foe);
    await button(await openSheet(p1, "Niamh"), "Battle Axe").click();
    return dialog(p1).locator(".cc-odds");
  };
  await textOf(await open("Giant")).toBe("You do not know the odds against Giant.");
  await f.fill(dialog(p1), { Berserk: true });
  await textOf(dialog(p1)).not.toContain("%");

  const card = cardOf(p1, await apiAttack(gm, "Giant", "Tree", "Niamh"));
  await textOf(card).toContain("Dodge Fair");
  await textOf(card).not.toContain("%");
  await button(card, /with modifiers/).click();
  await textOf(dialog(p1)).toContain("Your roll");
  await textOf(dialog(p1)).not.toContain("%");

  await f.setSetting(gm, "openOdds", true);
  await p1.waitForFunction(() => game.settings.get("clan-crowe", "openOdds"));
  // Great against a Good Parry misses when 8dF is −1 or less: 2,727 ways in 6,561. With Berserk, −2 or less: 1,711.
  const odds = await open("Raider 1");
  await textOf(odds).toMatch(/^Against Raider 1, parrying Miss 42%/);
  await f.fill(dialog(p1), { Berserk: true });
  await textOf(odds).toContain("Miss 26%");
  // Fair against Fair is dodged when 8dF is 0 or more: 3,834 ways.
  await textOf(cardOf(p1, await apiAttack(gm, "Giant", "Tree", "Niamh"))).toMatch(/Dodge Unhurt 58% Felled <?\d+%/);
});

test("a standing defense makes a Shift-click the whole exchange", async () => {
  const { gm, p1 } = at;
  await (await openSheet(gm, "Raider 1")).getByText("Standing defense:").click();
  await gm.getByRole("radio", { name: "Dodge" }).click();
  await p1.waitForFunction(() => fight.actor("Raider 1").system.standingDefense === "dodge");
  await clickAttack(p1, "Niamh", "Battle Axe", "Raider 1");
  await woundsOf(p1, "Raider 1").toEqual({ veryHurt: 1, penalty: -2 });

  await f.setSetting(gm, "npcDefense", "best");
  await p1.waitForFunction(() => game.settings.get("clan-crowe", "npcDefense") === "best");
  await textOf(cardOf(gm, await apiAttack(p1, "Niamh", "Battle Axe", "Raider 2"))).toContain("Parry with Spear Good");
  await onActor(gm, "setStance", "Raider 1", "engaged");
  await textOf(cardOf(p1, await apiAttack(p1, "Niamh", "Battle Axe", "Raider 1"))).toContain("Reflex with");
  await textOf(cardOf(p1, await apiAttack(p1, "Niamh", "Battle Axe", "Bran"))).toContain("Waiting for Bran");
});

test("the GM attacks with all selected tokens, and answers for all NPCs, on one card each", async () => {
  const { gm, p1, p2 } = at;
  await button(
    cardOf(gm, await clickAttack(p1, "Niamh", "Battle Axe", ["Raider 1", "Raider 2", "Bran"])),
    "Answer for all NPCs",
  ).click();
  for (const name of ["Raider 1", "Raider 2"]) await woundsOf(p1, name).toEqual({ hurt: 1, penalty: -1 });
  await woundsOf(p1, "Bran").toEqual({});

  await f.select(gm, "Raider 1", "Raider 2", "Raider 3");
  await f.target(gm, "Niamh", "Bran");
  await gm.evaluate(() => ui.sidebar.changeTab("actors", "primary"));
  await gm.locator("[data-crowe=gmTools]").click();
  await button(gm, "Attack with selected tokens").click();
  const id = await f.posting(gm, () => answer(gm, { Charge: true }));
  await countOf(cardOf(p1, id).locator("[data-defense=reflex]")).toBe(2);
  await countOf(cardOf(p2, id).locator("[data-defense=reflex]")).toBe(1);
  await statusesOf(p1, "Raider 3").toEqual(["engaged"]);
  await button(gm.locator(".cc-tools"), "New round").click();
  await statusesOf(p1, "Raider 3").toEqual([]);
});

test("the GM overrules any step, and each override shows on the card", async () => {
  const { gm, p1 } = at;
  await onActor(p1, "setStance", "Niamh", "engaged");
  const id = await apiAttack(gm, "Raider 1", "Spear", "Niamh");
  const card = cardOf(gm, id);
  const shows = (text) => textOf(cardOf(p1, id)).toContain(text);
  const settle = async (text) => [await textOf(card).toContain(text), await f.settled(gm), await shows(text)];
  await f.overrule(card, "Allow any defense");
  await settle("Gamemaster allowed any defense.");
  await defendWith(card, "dodge");
  await settle("Gamemaster answered for the player.");
  await woundsOf(p1, "Niamh").toEqual({ scratch: 1 });

  await f.overrule(card, "Change numbers");
  await answer(gm, { "Modifier for Raider 1": 1, "Modifier for Niamh": -1 });
  await settle("Gamemaster set a modifier of −1 on the defense.");
  await woundsOf(p1, "Niamh").toEqual({ hurt: 1, penalty: -1 });

  await f.overrule(card, "Change numbers");
  await answer(gm, { "Final Damage": 6 });
  await settle("Gamemaster set the Final Damage to 6.");
  await woundsOf(p1, "Niamh").toEqual({ veryHurt: 1, penalty: -2 });

  await f.overrule(card, "Answer again");
  await settle("asked for a new answer");
  await woundsOf(p1, "Niamh").toEqual({});
  await defendWith(cardOf(p1, id), "none");
  await woundsOf(p1, "Niamh").toEqual({ veryHurt: 1, penalty: -2 });
  await f.settled(gm);
  await f.overrule(card, "Cancel");
  await settle("Cancelled by Gamemaster.");
  await woundsOf(p1, "Niamh").toEqual({});

  const many = await clickAttack(p1, "Niamh", "Battle Axe", ["Raider 2", "Raider 3"]);
  await onCard(gm, "answerForNpcs", many);
  await button(cardOf(gm, many), "Cancel the exchange").click();
  for (const name of ["Raider 2", "Raider 3"]) await woundsOf(p1, name).toEqual({});
});

test("the GM asks chosen players for a roll", async () => {
  const { gm, p1, p2 } = at;
  await gm.evaluate(() => fight.api.dialogs.gmTools());
  await button(gm, "Ask for a roll").click();
  const id = await f.posting(gm, () => answer(gm, { Difficulty: "Good", Bran: false }));
  await button(cardOf(p1, id), "Roll").click();
  await textOf(cardOf(p2, id)).toContain("Instinct Good Succeeds against Good");
  expect(await cardOf(p2, id).locator("button").count()).toBe(0);
});

test("modules can adjust or cancel a strike and a wound", async () => {
  const { gm, p1 } = at;
  await gm.evaluate(() => {
    globalThis.heard = [];
    Hooks.once(
      "clanCrowe.preStrike",
      (strike) => void strike.attacker.force.push({ source: "item", name: "Venom", value: 2 }),
    );
    Hooks.once("clanCrowe.preWound", (actor, wound) => void (wound.finalDamage -= 4));
    Hooks.once("clanCrowe.wound", (actor, { finalDamage }) => globalThis.heard.push([actor.token.name, finalDamage]));
    Hooks.once("clanCrowe.strike", (strike, { degree }) => globalThis.heard.push([strike.defense, degree]));
  });
  const id = await apiAttack(p1, "Niamh", "Battle Axe", "Raider 1");
  await onCard(gm, "defend", id, "dodge");
  await textOf(cardOf(p1, id)).toMatch(/Raider 1: Hurt.*A module changed the Final Damage to 3.*Venom \+2 7/);
  expect(await gm.evaluate(() => globalThis.heard)).toEqual([
    ["Raider 1", 3],
    ["dodge", 2],
  ]);

  await gm.evaluate(() => ["preStrike", "preWound"].forEach((name) => Hooks.once(`clanCrowe.${name}`, () => false)));
  const stopped = await apiAttack(p1, "Niamh", "Battle Axe", "Raider 2");
  await onCard(gm, "defend", stopped, "none");
  await onActor(gm, "wound", "Raider 2", 5);
  await textOf(cardOf(p1, stopped)).toContain("Cancelled by a module.");
  await woundsOf(gm, "Raider 2").toEqual({});
});
