// Every way to attack and to answer, by clicking. `helpers/fight.mjs` gives the figures.
import { expect, test } from "vitest";
import { loadFudge } from "../../support/index.mjs";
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

const barOn = (card, defense) =>
  expect.poll(() => card.locator(`[data-defense=${defense}]`).getAttribute("data-tooltip-text"));
const strikeOn = (card, key) => card.locator(`[data-key=${key}]`);
const ability = (name, ...rows) => ({
  name,
  type: "ability",
  system: { modifiers: { ...rows.map(([target, use]) => ({ target, use, value: 1 })) } },
});

test("berserk adds 1, and takes away every defense roll", async () => {
  const { gm, p1 } = at;
  const id = await clickAttack(p1, "Niamh", "Battle Axe", "Raider 1", { Berserk: true });
  await statusesOf(gm, "Niamh").toEqual(["berserk", "engaged"]);
  await defendWith(cardOf(gm, id), "dodge");
  await textOf(cardOf(gm, id)).toMatch(/Berserk \+1.*Final Damage 6 − 0 6/);
  await barOn(cardOf(p1, await apiAttack(gm, "Raider 2", "Spear", "Niamh")), "reflex").toBe(
    "Niamh is berserk, and gets no defense roll.",
  );
});

test("unaware leaves a reflex at −2 or −3, unless a Full Dodge was declared; surprise costs 1", async () => {
  const { gm, p2 } = at;
  const sheet = await openSheet(p2, "Bran");
  await button(sheet, "Unaware").click();
  await statusesOf(gm, "Bran").toEqual(["unaware"]);
  const first = cardOf(p2, await apiAttack(gm, "Raider 1", "Spear", "Bran"));
  await barOn(first, "dodge").toBe("Bran is unaware, and has only a reflex.");
  await button(first, "Defend with modifiers").click();
  await answer(p2, { "Engaged or unaware": "−3", Modifier: 2 });
  await textOf(first).toContain("Reflex with Instinct Fair, Unaware −3, Modifier +2");

  await button(sheet, "Full Dodge").click();
  await button(sheet, "Surprised").click();
  await statusesOf(gm, "Bran").toEqual(["dodging", "surprised", "unaware"]);
  const second = cardOf(p2, await apiAttack(gm, "Raider 1", "Spear", "Bran"));
  await button(second, "Defend with modifiers").click();
  await answer(p2, { Dodge: true, "No Dodge skill": "−2" });
  await textOf(second).toContain("Dodge with Instinct Fair, No Dodge skill −2, Surprised −1");

  await textOf(cardOf(gm, await apiAttack(p2, "Bran", "Short Sword", "Raider 1"))).toContain(
    "the attacker has already defended this round",
  );
  expect(await onActor(p2, "setStance", "Bran", "dodging")).toBe(
    "Bran has attacked this round, and cannot also Dodge.",
  );
});

test("a Clash can be a stand-off, be declined, or be refused by the GM", async () => {
  const { gm, p1 } = at;
  const tied = cardOf(gm, await clickAttack(p1, "Niamh", "Battle Axe", "Raider 1", { Clash: true }));
  await button(tied, /^Accept/).click();
  await answer(gm, { Charge: true });
  await textOf(tied).toContain("A stand-off");

  const declined = cardOf(gm, await apiAttack(p1, "Niamh", "Battle Axe", "Raider 2", { kind: "clash" }));
  await button(declined, /^Decline/).click();
  await defendWith(declined, "dodge");
  await textOf(declined).toMatch(/Full Attack.*Raider 2: Very Hurt.*declined/);

  const refused = cardOf(gm, await apiAttack(p1, "Niamh", "Battle Axe", "Bran", { kind: "clash" }));
  await button(refused, /^Decline or refuse/).click();
  await textOf(refused).toContain("Gamemaster refused the challenge.");
});

test("nobody clashes with a Giant, parries one, or clashes berserk", async () => {
  const { gm, p1 } = at;
  await f.target(p1, "Giant");
  await button(await openSheet(p1, "Niamh"), "Battle Axe").click();
  const clash = dialog(p1).locator("label", { hasText: "Clash" });
  expect(await clash.locator("input").isDisabled()).toBe(true);
  const reason = await clash.getAttribute("data-tooltip-text");
  expect(reason).toBe("Nobody can clash with Giant.");
  await expect(apiAttack(p1, "Niamh", "Battle Axe", "Giant", { kind: "clash" })).rejects.toThrow(reason);
  await expect(apiAttack(p1, "Niamh", "Battle Axe", "Bran", { kind: "clash", berserk: true })).rejects.toThrow(
    "berserk in a Clash",
  );
  await expect(apiAttack(p1, "Niamh", "Battle Axe", "Bran", { kind: "clash", decisive: true })).rejects.toThrow(
    "Only the GM",
  );
  await statusesOf(p1, "Niamh").toEqual([]);
  await barOn(cardOf(p1, await apiAttack(gm, "Giant", "Tree", "Niamh")), "parry").toBe(
    "A blow from Giant cannot be parried.",
  );
});

test("a decisive Clash defeats its loser, and recomputing can move the wound to the other side", async () => {
  const { gm, p1 } = at;
  const id = await clickAttack(gm, "Raider 1", "Spear", "Niamh", { Clash: true, Decisive: true });
  await button(cardOf(p1, id), /^Accept/).click({ modifiers: ["Shift"] });
  await woundsOf(gm, "Raider 1").toEqual({ hurt: 1, penalty: -1 });
  await statusesOf(gm, "Raider 1").toEqual(["defeated", "engaged", "hurt"]);
  await f.overrule(cardOf(gm, id), "Change numbers");
  await answer(gm, { "Modifier for Raider 1": 2 });
  await statusesOf(gm, "Raider 1").toEqual(["engaged"]);
  await woundsOf(gm, "Niamh").toEqual({ scratch: 1 });
  await statusesOf(gm, "Niamh").toEqual(["defeated", "engaged"]);
});

test("First Strike: a tie is rolled again, and the loser strikes back with the new penalty", async () => {
  const { gm, p1 } = at;
  const id = await clickAttack(p1, "Niamh", "Battle Axe", "Raider 1", { "First Strike": true });
  // The raider's Instinct ties with Niamh's. On the re-roll it wins.
  await loadFudge(gm, [0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0]);
  await button(cardOf(gm, id), /^Accept/).click({ modifiers: ["Shift"] });
  await textOf(cardOf(p1, id)).toMatch(/Raider 1 strikes first.*rolled again \(1×\).*Niamh strikes back next/);
  await textOf(cardOf(p1, id)).toContain("Niamh is engaged, and has only a reflex.");
  await defendWith(cardOf(p1, id), "reflex");
  // Good against Mediocre: 2 + 2 − 1 = 3.
  await woundsOf(gm, "Niamh").toEqual({ hurt: 1, penalty: -1 });
  await defendWith(cardOf(gm, id), "reflex");
  // Good, now, against Poor: 1 + 3 + 2 = 6.
  await textOf(strikeOn(cardOf(gm, id), "s0back")).toMatch(/Axe Great, Wounds −1.*Engaged −2.*6 − 0 6/);
});

test("First Strike: a felled loser cannot strike back, unless the wound is undone", async () => {
  const { gm, p1 } = at;
  const id = await apiAttack(p1, "Niamh", "Battle Axe", "Raider 1", { kind: "firstStrike" });
  await onCard(gm, "accept", id);
  await onCard(gm, "defend", id, "reflex");
  await textOf(cardOf(p1, id)).toMatch(/Raider 1: Incapacitated.*cannot strike back/);
  await onCard(gm, "undo", id);
  await countOf(cardOf(p1, id).locator("[data-defense]")).toBe(4);
});

test("Special Moves: against a trait, against a difficulty, and parrying while striking", async () => {
  const { gm, p1 } = at;
  const trip = await clickAttack(p1, "Niamh", "Unarmed", "Raider 1", {
    "Special Move": true,
    Trait: "Body",
    Against: "A trait",
    "Their trait": "Instinct",
    Manoeuvre: 1,
  });
  await button(cardOf(gm, trip), "Roll Instinct").click();
  await answer(gm);
  await textOf(cardOf(gm, trip)).toMatch(
    /Raider 1: Hurt.*Special Move by Player 1.*Body \+1, Degree \+1, Unarmed \+0, Manoeuvre \+1 3/,
  );

  const disarm = await clickAttack(p1, "Niamh", "Battle Axe", "Raider 2", {
    "Special Move": true,
    Against: "A difficulty",
    Difficulty: "Great",
    "Deals damage": false,
  });
  await textOf(cardOf(gm, disarm)).toContain("Niamh wins");
  await woundsOf(gm, "Raider 2").toEqual({});

  const guarded = await clickAttack(p1, "Niamh", "Battle Axe", "Raider 3", {
    "Special Move": true,
    "Parry while striking": true,
  });
  await defendWith(cardOf(gm, guarded), "dodge");
  await textOf(cardOf(gm, guarded)).toContain("Axe Great, Parry while striking −1");
  const [first, second] = [
    await apiAttack(gm, "Raider 2", "Spear", "Niamh"),
    await apiAttack(gm, "Raider 2", "Spear", "Niamh"),
  ];
  await defendWith(cardOf(p1, first), "parry");
  await textOf(cardOf(p1, first)).toMatch(/Niamh parries.*Parry while striking −1/);
  await barOn(cardOf(p1, second), "parry").toContain("engaged");
});

test("any trait can be opposed by any trait, with no damage and no stance", async () => {
  const { gm, p1, p2 } = at;
  await f.target(p1, "Bran");
  await button(await openSheet(p1, "Niamh"), /^Roll Will with/).click();
  await answer(p1, { Opposed: true });
  const id = await f.posting(p1, () => answer(p1, { "Their trait": "" }));
  await button(cardOf(p2, id), "Choose a trait and roll").click();
  await answer(p2, { Trait: "Body" });
  await textOf(cardOf(gm, id)).toContain("Bran wins by 2");
  await statusesOf(gm, "Niamh").toEqual([]);
  await woundsOf(gm, "Niamh").toEqual({});
});

test("a bow leaves Body out and needs the GM's difficulty; only a shield parries it", async () => {
  const { gm, p2 } = at;
  const shot = cardOf(gm, await clickAttack(p2, "Bran", "Bow", "Raider 1"));
  await barOn(shot, "parry").toBe("It takes a shield to parry a missile.");
  await f.addItems(gm, "Raider 1", { name: "Targe", type: "weapon", system: { shield: true, skill: "Shield" } });
  await barOn(shot, "parry").toBe(null);
  await defendWith(shot, "parry");
  await textOf(shot).toMatch(/Parry with Shield Poor.*Damage Factor Degree \+3, Bow \+3 6/);
  await expect(apiAttack(p2, "Bran", "Bow", "Raider 2", { difficulty: -2 })).rejects.toThrow("Only the GM");

  const far = cardOf(gm, await clickAttack(gm, "Bran", "Bow", "Raider 2", { Difficulty: "Great" }));
  await defendWith(far, "none");
  await textOf(far).toContain("A miss: it needed Great");
});

test("a javelin keeps Body at short range, leaves the hand, runs out and is recovered", async () => {
  const { gm, p1 } = at;
  const near = cardOf(gm, await clickAttack(p1, "Niamh", "Javelin", "Raider 1"));
  await defendWith(near, "dodge");
  await textOf(near).toContain("Body +1, Degree +1, Javelin +2 4");
  await expect(apiAttack(p1, "Niamh", "Javelin", "Raider 2")).rejects.toThrow("Javelin is not in hand.");

  const row = async () => (await openSheet(p1, "Niamh")).locator("li", { hasText: "Javelin" });
  await button(await row(), "Stowed").click();
  await p1.waitForFunction(() => fight.item("Niamh", "Javelin").system.equipped);
  const far = cardOf(gm, await clickAttack(p1, "Niamh", "Javelin", "Raider 2", { Range: "Long (no Body)" }));
  await defendWith(far, "dodge");
  await textOf(far).toContain("Damage Factor Degree +1, Javelin +2 3");

  const javelins = await row();
  await textOf(javelins).toContain("0 of 2 left");
  expect(await button(javelins, "Thrown").getAttribute("data-tooltip-text")).toBe(
    "No Javelin is left. Recover one first.",
  );
  await button(javelins, "Recover Javelin").click();
  await textOf(javelins).toContain("2 of 2 left");
});

test("each of several targets has its own defense, damage and undo", async () => {
  const { gm, p1 } = at;
  for (const rating of [1, 3])
    await f.addItems(gm, `Raider ${rating}`, { name: "Hide", type: "armour", system: { rating } });
  const id = await clickAttack(p1, "Niamh", "Battle Axe", ["Raider 1", "Raider 2", "Raider 3"]);
  expect(await onCard(gm, "defend", id, "dodge")).toBe("This card has several targets. Say which one.");
  await defendWith(strikeOn(cardOf(gm, id), "s0"), "dodge");
  await defendWith(strikeOn(cardOf(gm, id), "s1"), "none");
  await gm.evaluate(
    (card) => fight.api.defend(game.messages.get(card), "parry", { target: fight.actor("Raider 3") }),
    id,
  );
  await woundsOf(p1, "Raider 2").toEqual({ incapacitated: 1, penalty: -2 });
  await button(strikeOn(cardOf(gm, id), "s1"), "Undo").click();
  await woundsOf(p1, "Raider 2").toEqual({});
  await woundsOf(p1, "Raider 1").toEqual({ hurt: 1, penalty: -1 });
  await woundsOf(p1, "Raider 3").toEqual({ scratch: 1 });
});

test("the three named abilities work", async () => {
  const { gm, p1 } = at;
  await gm.evaluate(async () => {
    const names = ["Above Normal Reactions", "Lightning Speed", "Eyes on the Back of the Head"];
    const all = await game.packs.get("clan-crowe.abilities").getDocuments();
    await fight.actor("Niamh").createEmbeddedDocuments(
      "Item",
      all.filter(({ name }) => names.includes(name)).map((item) => item.toObject()),
    );
    await fight.api.setStance(fight.actor("Niamh"), "unaware");
  });
  const ambush = cardOf(p1, await clickAttack(gm, "Raider 1", "Spear", "Niamh", { "Target cannot resist": true }));
  await textOf(ambush).toContain("Niamh cannot resist this attack.");
  await defendWith(ambush, "reflex");
  await textOf(ambush).toContain("Reflex with Instinct Good, Above Normal Reactions +1 Degree");

  const second = cardOf(p1, await apiAttack(gm, "Raider 1", "Spear", "Niamh"));
  await button(second, "Defend with modifiers").click();
  await answer(p1, { "Above Normal Reactions": false });
  await textOf(second).toContain("Reflex with Instinct Good Degree");

  for (const [victim, fields, terms] of [
    ["Raider 2", {}, "Axe Great Raider"],
    ["Raider 3", { "Lightning Speed": true }, "Axe Great, Lightning Speed +1"],
  ]) {
    const card = cardOf(gm, await clickAttack(p1, "Niamh", "Battle Axe", victim, fields));
    await defendWith(card, "none");
    await textOf(card).toContain(terms);
  }
});

test("a GM writes a new ability on its sheet", { tags: ["v13"] }, async () => {
  const { gm, p1 } = at;
  await f.addItems(gm, "Raider 1", ability("Bark", ["armour", "always"]));
  await button(await openSheet(gm, "Niamh", "Powers"), "New Ability").click();
  const sheet = gm.locator(".cc-item");
  await button(sheet, "Add a modifier").click();
  await sheet.getByLabel("Amount").fill("3");
  await sheet.getByLabel("What it changes").focus();
  await p1.waitForFunction(() => fight.actor("Niamh").system.modifiers[0]?.value === 3);
  await sheet.getByLabel("What it changes").selectOption("Damage Factor");
  await p1.waitForFunction(() => fight.actor("Niamh").system.modifiers[0].target === "damage");
  const id = await apiAttack(p1, "Niamh", "Battle Axe", "Raider 1");
  await onCard(gm, "defend", id, "dodge");
  await textOf(cardOf(gm, id)).toMatch(/New Ability \+3 8 Defense Factor Body \+0, Bark \+1 1/);
  await button(sheet, "Remove this modifier").click();
  await f.answer(gm);
  await p1.waitForFunction(() => !fight.actor("Niamh").system.modifiers.length);
});
