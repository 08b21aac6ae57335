import { expect, test } from "vitest";
import { loadFudge } from "../../support/index.mjs";
import * as f from "../helpers/fight.mjs";
const { answer, button, cardOf, clickAttack, openSheet, statusesOf, textOf, woundsOf } = f;

const at = f.useFight();

// Dice are blank unless loaded. Each comment works its wound out from the rules: Body + degree + weapon − Body − armour.
test("two Chosen fight three raiders and a Giant, with every option", async () => {
  const { gm, p1, p2 } = at;
  const press = async (page, who, name) => button(await openSheet(page, who), name).click();
  // An open sheet lies over the left of the chat log.
  const defendWith = async (card, defense) => [await f.closeWindows(card.page()), await f.defendWith(card, defense)];
  const tool = async (name) => [
    await f.closeWindows(gm),
    await gm.evaluate(() => fight.api.dialogs.gmTools()),
    await button(gm.locator(".cc-tools"), name).click(),
  ];
  const newRound = async () => [
    await tool("New round"),
    await statusesOf(p1, "Niamh").not.toContain("engaged"),
    await f.settled(gm),
  ];

  // Round 1. A javelin at a surprised raider: Good against Mediocre, 1 + 2 + 2 = 5.
  await press(gm, "Raider 1", "Surprised");
  await statusesOf(p1, "Raider 1").toEqual(["surprised"]);
  await f.closeWindows(gm);
  await defendWith(cardOf(gm, await clickAttack(p1, "Niamh", "Javelin", "Raider 1")), "dodge");
  await woundsOf(p2, "Raider 1").toEqual({ veryHurt: 1, penalty: -2 });

  // Arrows at two. Good against a reflex at Fair: 1 + 3 = 4. Against the Giant's, Body 3 stops all but 1.
  const volley = cardOf(gm, await clickAttack(p2, "Bran", "Bow", ["Raider 2", "Giant"]));
  await defendWith(volley.locator("[data-key=s0]"), "reflex");
  await defendWith(volley.locator("[data-key=s1]"), "reflex");
  await woundsOf(p1, "Raider 2").toEqual({ hurt: 1, penalty: -1 });
  await woundsOf(p1, "Giant").toEqual({ scratch: 1 });

  // A charge at the engaged Niamh: Great against her reflex at Mediocre, 3 + 2 − 1 = 4.
  await defendWith(cardOf(p1, await clickAttack(gm, "Raider 3", "Spear", "Niamh", { Charge: true })), "reflex");
  await woundsOf(gm, "Niamh").toEqual({ hurt: 1, penalty: -1 });
  await press(p1, "Niamh", "Spend");
  await answer(p1);
  await newRound();

  // Round 2. A Clash, her penalty ignored: Great against Mediocre, 1 + 3 + 2 = 6, which overflows.
  await button(cardOf(gm, await clickAttack(p1, "Niamh", "Battle Axe", "Raider 1", { Clash: true })), /^Accept/).click({
    modifiers: ["Shift"],
  });
  await woundsOf(p2, "Raider 1").toEqual({ veryHurt: 1, incapacitated: 1, penalty: -2 });

  // Bran has declared a Full Dodge, on Instinct −1. The Giant's Fair beats it: 3 + 1 + 3 − 3 = 4.
  await press(p2, "Bran", "Full Dodge");
  await defendWith(cardOf(p2, await clickAttack(gm, "Giant", "Tree", "Bran")), "dodge");
  await woundsOf(gm, "Bran").toEqual({ hurt: 1, penalty: -1 });
  await loadFudge(gm, [1, 1, 0, 0]);
  await press(p2, "Bran", "Endure");
  await woundsOf(gm, "Bran").toEqual({ hurt: 1 });
  await newRound();

  // Round 3. First Strike: Bran's Fair Instinct beats the hurt raider's. Good against Terrible is held to degree 3: 2 + 3 + 2 = 7.
  const duel = cardOf(gm, await clickAttack(p2, "Bran", "Short Sword", "Raider 2", { "First Strike": true }));
  await button(duel, /^Accept/).click({ modifiers: ["Shift"] });
  await defendWith(duel, "reflex");
  await woundsOf(p1, "Raider 2").toEqual({ hurt: 1, incapacitated: 1, penalty: -2 });
  await textOf(duel).toContain("cannot strike back");

  // Niamh parries while striking. Her Good meets the raider's Parry, and her own Parry meets its Good: two ties.
  const guarded = cardOf(
    gm,
    await clickAttack(p1, "Niamh", "Battle Axe", "Raider 3", { "Special Move": true, "Parry while striking": true }),
  );
  await defendWith(guarded, "parry");
  await textOf(guarded).toContain("Raider 3 parries");
  const riposte = cardOf(p1, await clickAttack(gm, "Raider 3", "Spear", "Niamh"));
  await defendWith(riposte, "parry");
  await textOf(riposte).toMatch(/Niamh parries.*already defended/);
  await newRound();
  await woundsOf(gm, "Bran").toEqual({ hurt: 1, penalty: -1 });

  // Round 4. A decisive Clash: Good against her Great, 1 + 1 + 2 = 4, and the last raider is defeated.
  await button(
    cardOf(p1, await clickAttack(gm, "Raider 3", "Spear", "Niamh", { Clash: true, Decisive: true })),
    /^Accept/,
  ).click({ modifiers: ["Shift"] });
  await statusesOf(p1, "Raider 3").toEqual(["defeated", "engaged", "hurt"]);

  // Berserk from the better ground, on the Giant's standing reflex: Legendary against Fair, 1 + 4 + 2 − 3 = 4. Half a box.
  await f.updateActor(gm, "Giant", { "system.standingDefense": "reflex" });
  await p1.waitForFunction(() => fight.actor("Giant").system.standingDefense === "reflex");
  await clickAttack(p1, "Niamh", "Battle Axe", "Giant", { Berserk: true, "Position Advantage": true });
  await woundsOf(p2, "Giant").toEqual({ scratch: 1, hurt: 1 });
  // Bran's fist: Poor −1, with dice +4, against Fair. 2 + 1 + 0 − 3 = 0, but unresisted it would wound, so it scratches.
  await loadFudge(gm, [1, 1, 1, 1]);
  await clickAttack(p2, "Bran", "Unarmed", "Giant");
  await woundsOf(p1, "Giant").toEqual({ scratch: 2, hurt: 1 });

  // The Giant on the berserk Niamh, unresisted: 3 + 2 + 3 − 1 = 7. The GM makes it 5, which still ends her Passion.
  const blow = await clickAttack(gm, "Giant", "Tree", "Niamh");
  await woundsOf(gm, "Niamh").toEqual({ hurt: 1, incapacitated: 1, penalty: -2 });
  await f.settled(gm);
  await f.overrule(cardOf(gm, blow), "Change numbers");
  await answer(gm, { "Final Damage": 5 });
  await woundsOf(p2, "Niamh").toEqual({ hurt: 1, veryHurt: 1, penalty: -2 });

  // One Story Element settles the rest. Her Great −2 and his Good −1 have a median of Fair, against the Giant's Fair −1.
  await f.target(gm, "Giant");
  await tool("Story Element");
  await loadFudge(gm, [-1, 0, 0, 0]);
  const story = await f.posting(gm, () => answer(gm));
  await button(cardOf(p1, story), "Roll Axe").click();
  await button(cardOf(p2, story), "Roll Sword").click();
  await textOf(cardOf(p1, story)).toContain("First side wins by 1");

  await tool("Break for everyone");
  await statusesOf(p2, "Niamh").toEqual(["veryHurt"]);
  await press(p1, "Niamh", "Recover Javelin");
  // Healing Good −2, with dice +3, is Great: two levels.
  await loadFudge(gm, [1, 1, 1, 0]);
  await press(p1, "Niamh", "Tend");
  await answer(p1, { Patient: "Niamh" });
  await woundsOf(gm, "Niamh").toEqual({});
  await woundsOf(gm, "Raider").toEqual({});
  expect(await gm.evaluate(() => fight.actor("Niamh").system.passionPoints.value)).toBe(6);
}, 300_000);
