// Fighting with fewer clicks: answers that are not asked for, the token's HUD, the attack key, and a wound's card.
import { expect, test } from "vitest";
import { expectAccessible, notices } from "../../support/index.mjs";
import * as f from "../helpers/fight.mjs";
import { pressOnRoller } from "../helpers/story.mjs";
const { answer, button, cardOf, clickAttack, countOf, dialog, onActor, posting, statusesOf, textOf, woundsOf } = f;

const at = f.useFight();

const { openHud } = f;

async function typeInBar(page, name, text) {
  await (await openHud(page, name)).locator("input").fill(text);
  await page.keyboard.press("Tab");
}

/** Runs `action` while the GM is away. */
async function withoutGM(action) {
  const { table, p1, p2 } = at;
  const address = at.gm.url();
  await at.gm.goto("about:blank");
  for (const page of [p1, p2]) await page.waitForFunction(() => !game.users.activeGM);
  try {
    return await action();
  } finally {
    await at.gm.goto(address);
    await table.reload(at.gm);
    await f.brief(at.gm);
  }
}

test("a berserk target is not asked, and the GM can still give them a defense", async () => {
  const { gm, p1, p2 } = at;
  await onActor(p2, "setStance", "Bran", "berserk");
  const id = await clickAttack(p1, "Niamh", "Battle Axe", "Bran");
  await woundsOf(p2, "Bran").toEqual({ hurt: 1, penalty: -1 });
  expect((await notices(p2)).join()).not.toContain("Bran");
  await f.onCard(gm, "reopen", id);
  await countOf(cardOf(p2, id).locator("[data-defense]")).toBe(1);
  await f.onCard(gm, "allowAnyDefense", id);
  await countOf(cardOf(p2, id).locator("[data-defense]")).toBe(4);
  await f.defendWith(cardOf(p2, id), "parry");
  await expect.poll(() => gm.evaluate((card) => game.messages.get(card).system.strikes.s0.defense, id)).toBe("parry");
});

test("an engaged target gets one button, and finds no defense among the options", async () => {
  const { p1, p2 } = at;
  await onActor(p2, "setStance", "Bran", "engaged");
  const card = cardOf(p2, await clickAttack(p1, "Niamh", "Battle Axe", "Bran"));
  await textOf(card.locator(".cc-answers")).toMatch(/^Reflex [^R]*$/);
  await textOf(card).toContain("Bran is engaged, and has only a reflex.");
  await expectAccessible(card, "one-answer");
  await card.locator("[data-action=defenseOptions]").click();
  await answer(p2, { "No defense": true });
  await woundsOf(p1, "Bran").not.toEqual({});
});

test("a Dodge that waited for the GM stands, although its maker has gone berserk since", async () => {
  const { p1, p2 } = at;
  const id = await withoutGM(async () => {
    const card = await clickAttack(p1, "Niamh", "Battle Axe", "Bran");
    await f.onCard(p2, "defend", card, "dodge");
    await f.apiAttack(p2, "Bran", "Short Sword", "Giant", { berserk: true });
    return card;
  });
  await f.settled(p1);
  expect(await p1.evaluate((card) => game.messages.get(card).system.strikes.s0.defense, id)).toBe("dodge");
});

test("a token's HUD attacks, readies a weapon and sets a stance, for its owner alone", { tags: ["v13"] }, async () => {
  const { p1, p2 } = at;
  await f.target(p1, "Raider 1");
  const panel = (await openHud(p1, "Niamh")).locator(".cc-hud");
  await textOf(panel).toMatch(/^Battle Axe Great \+2 Javelin ×2 Good \+2 Unarmed Poor \+0 Engaged/);
  await button(panel, "Surprised").dblclick();
  await statusesOf(p2, "Niamh").toEqual(["surprised"]);
  await button(panel, /Javelin/).click();
  await answer(p1);
  await textOf(panel).toContain("Javelin ×1 Stowed");
  await countOf(panel.locator("[aria-pressed=true]")).toBe(2);
  await expectAccessible(panel, "hud");
  await button(panel, /Javelin/).click();
  await textOf(panel).toContain("Javelin ×1 Good");
  await button(panel, /Javelin/).click({ modifiers: ["Shift"] });
  await textOf(panel).toContain("Javelin ×0 Thrown");
  await button(panel, /Javelin/).click();
  await textOf(panel).toContain("Javelin ×2 Good");

  // A click on the panel leaves Foundry its keys.
  await p1.locator('.token[aria-label="Giant"]').hover();
  await p1.keyboard.press("t");
  expect(await p1.evaluate(() => game.user.targets.first().name)).toBe("Giant");
  await countOf((await openHud(p1, "Giant")).locator(".cc-hud")).toBe(0);
  await p1.keyboard.press("Escape");
});

test("the HUD's panel keeps its size at any zoom and grid size, on the screen and clear of Foundry's buttons", async () => {
  const { gm, p1 } = at;
  const hud = await openHud(p1, "Niamh");
  await hud.locator(".cc-hud").waitFor();
  const look = () =>
    hud.evaluate((element) => {
      const box = element.querySelector(".cc-hud").getBoundingClientRect();
      const covered = [...element.querySelectorAll(".control-icon, input")]
        .map((control) => control.getBoundingClientRect())
        .filter(
          ({ left, right, top, bottom }) =>
            left < box.right && box.left < right && top < box.bottom && box.top < bottom,
        );
      const isOnScreen = box.left >= 0 && box.top >= 0 && box.bottom <= innerHeight;
      return { width: Math.round(box.width), covered: covered.length, isOnScreen };
    });
  for (const [size, scale, x] of [
    [100, 0.25, 500],
    [100, 2.5, 150],
    [50, 0.5, 1000],
    [200, 1, 500],
  ]) {
    await gm.evaluate(async (grid) => void (await canvas.scene.update({ grid })), { size });
    await p1.waitForFunction((wanted) => canvas.scene.grid.size === wanted, size);
    await p1.evaluate((view) => canvas.pan(view), { x, y: 650, scale });
    await expect.poll(look).toEqual({ width: 236, covered: 0, isOnScreen: true });
    if (process.env.SCREENSHOTS) await p1.screenshot({ path: `${process.env.SCREENSHOTS}/hud-${size}-${scale}.png` });
  }
  await button(hud.locator(".cc-hud"), "Surprised").click();
  await statusesOf(gm, "Niamh").toEqual(["surprised"]);
});

test("K attacks the target at once, and asks first for someone who has already acted", async () => {
  const { gm, p1 } = at;
  const weaponsOn = (id) =>
    gm.evaluate(
      (card) => Object.values(game.messages.get(card).system.strikes).map(({ attacker }) => attacker.weapon),
      id,
    );
  await f.target(p1, "Raider 1");
  await p1.keyboard.press("k");
  await expect.poll(async () => (await notices(p1, "warning")).join()).toContain("Select a token first");
  await f.select(p1, "Niamh");
  const id = await posting(gm, () => p1.keyboard.press("k"));
  expect(await weaponsOn(id)).toEqual(["Battle Axe"]);
  await f.onCard(gm, "defend", id, "dodge");
  await f.settled(p1);
  await p1.keyboard.press("k");
  await dialog(p1).waitFor();
  await countOf(dialog(p1).locator(".cc-warning")).toBe(0);
  await f.closeWindows(p1);

  await f.target(gm, "Bran");
  await f.select(gm, "Raider 1", "Giant");
  await gm.keyboard.press("k");
  await textOf(dialog(gm).locator(".cc-warning")).toContain("Already defended this round: Raider 1.");
  expect(await weaponsOn(await posting(gm, () => answer(gm)))).toEqual(["Spear", "Tree"]);
});

test("a wound from the HUD or its bar has a card that follows the victim's log", { tags: ["v13"] }, async () => {
  const { gm, p1, p2 } = at;
  const first = await posting(p1, async () => {
    await button(await openHud(p1, "Niamh"), "Wound or heal").click();
    await answer(p1, { "Final Damage": 3, Cause: "<b>a fall</b>" });
  });
  await textOf(cardOf(p2, first)).toBe("Niamh Hurt 3 damage, <b>a fall</b>");
  await countOf(button(cardOf(p2, first), "Undo")).toBe(0);
  const second = await posting(p1, () => typeInBar(p1, "Niamh", "-4"));
  await textOf(cardOf(p1, second)).toBe("Niamh Very Hurt 4 damage Soften Scratch, not Very Hurt");
  await expectAccessible(cardOf(p1, second), "wound-card");

  await button(cardOf(p1, first), "Undo").dblclick();
  await textOf(cardOf(p2, first)).toContain("Undone");
  await textOf(cardOf(p2, second)).toBe("Niamh Hurt 4 damage");
  await statusesOf(gm, "Niamh").toEqual(["hurt"]);
  await expect.poll(() => gm.evaluate((id) => game.messages.get(id).content, first)).toContain("Undone");

  // Neither a box on the sheet nor a plain call posts anything.
  const sheet = await f.openSheet(p1, "Niamh");
  for (const box of ["Scratch 1", "Hurt 1"]) await button(sheet, box).click();
  await textOf(cardOf(p2, second)).toBe("Niamh 4 damage Unmarked");
  await onActor(p1, "wound", "Niamh", 1);
  expect(await p1.evaluate(() => fight.lastCard().id)).toBe(second);

  const third = await posting(p1, () => typeInBar(p1, "Niamh", "-5"));
  for (const text of ["Niamh Very Hurt 5 damage, now Hurt", "Niamh 5 damage Healed"]) {
    await onActor(p1, "heal", "Niamh", 1);
    await textOf(cardOf(p2, third)).toBe(text);
  }
});

test("a link and a Story Element post a card for their wound", async () => {
  const { gm, p1 } = at;
  await f.updateActor(gm, "Niamh", { "system.notes": "<p>[[/wound 1]]{Thorns}</p>" });
  await f.select(p1, "Niamh");
  const link = await posting(p1, async () => button(await f.openSheet(p1, "Niamh", "Notes"), "Thorns").dblclick());
  await textOf(cardOf(p1, link)).toBe("Niamh Scratch 1 damage Soften Unharmed, not Scratch");

  const story = await gm.evaluate(async () => {
    const card = await fight.api.storyElement({ first: [fight.actor("Niamh")], trait: "Will" });
    await fight.api.rollInGroup(card, fight.actor("Niamh"));
    return card.id;
  });
  await pressOnRoller(cardOf(gm, story), "Niamh", "Wound or heal Niamh");
  await textOf(cardOf(p1, await posting(gm, () => answer(gm, { "Final Damage": 3 })))).toBe(
    "Niamh Hurt 3 damage Soften Scratch, not Hurt",
  );
  await woundsOf(p1, "Niamh").toEqual({ scratch: 1, hurt: 1, penalty: -1 });
});

test("a hidden foe's wound is for the GM alone, and one that a module cancels has no card", async () => {
  const { gm, p1 } = at;
  await gm.evaluate(async () => void (await fight.token("Raider 2").update({ hidden: true })));
  const id = await posting(gm, () => typeInBar(gm, "Raider 2", "-5"));
  await textOf(cardOf(gm, id)).toMatch(/Raider 2.* Very Hurt/);
  await f.settled(p1);
  const seen = await p1.evaluate(
    (card) => [game.messages.get(card).visible, JSON.stringify(game.messages.get(card))],
    id,
  );
  expect(seen).toEqual([false, expect.not.stringContaining("Raider")]);

  await gm.evaluate(() => void Hooks.once("clanCrowe.preWound", () => false));
  await onActor(p1, "wound", "Niamh", 3, { card: true });
  expect(await gm.evaluate(() => fight.lastCard().id)).toBe(id);
  await woundsOf(gm, "Niamh").toEqual({});
});

test("with no GM online an owner wounds and undoes, and the GM's own card catches up later", async () => {
  const { p1, p2 } = at;
  const byGM = await posting(p1, () => onActor(at.gm, "wound", "Niamh", 1, { card: true }));
  await withoutGM(async () => {
    const own = await posting(p1, () => typeInBar(p1, "Niamh", "-3"));
    await statusesOf(p2, "Niamh").toEqual(["hurt"]);
    for (const id of [own, byGM]) {
      await button(cardOf(p1, id), "Undo").click();
      await textOf(cardOf(p2, id)).toContain("Undone");
    }
    await woundsOf(p2, "Niamh").toEqual({});
  });
  await expect.poll(() => p1.evaluate((id) => game.messages.get(id).content, byGM)).toBe("Niamh: 1 damage. Undone.");
});
