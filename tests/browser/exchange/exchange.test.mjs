import { expect, test } from "vitest";
import { loadFudge, notices } from "../../support/index.mjs";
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

test("a weapon, a confirmation and a Dodge put a wound on the token, and Undo removes it", async () => {
  const { gm, p1, p2 } = at;
  await loadFudge(gm, [1, 0, -1, -1, -1, 0, 0, 0]);
  const id = await clickAttack(p1, "Niamh", "Battle Axe", "Raider 1", {
    Charge: true,
    "Position Advantage": true,
    Modifier: -1,
  });
  await statusesOf(p2, "Niamh").toEqual(["engaged"]);
  await expect.poll(() => notices(gm)).toContain("Waiting in the chat log for an answer from: Raider 1.");
  await defendWith(cardOf(gm, id), "dodge");

  // Great +1 +1 −1, dice −1, is Great. Fair, dice −1, is Mediocre. Degree 3, so 1 + 3 + 2 = 6.
  for (const page of [gm, p1, p2]) {
    await woundsOf(page, "Raider 1").toEqual({ veryHurt: 1, penalty: -2 });
    await statusesOf(page, "Raider 1").toEqual(["veryHurt"]);
    await textOf(cardOf(page, id)).toMatch(
      /Raider 1: Very Hurt .*Great Axe Great, Charge \+1, Position Advantage \+1, Modifier −1 .*Mediocre Dodge.* Degree of Success 3 Damage Factor Body \+1, Degree \+3, Battle Axe \+2 6/,
    );
  }
  await textOf(cardOf(gm, id)).toMatch(/Mediocre Dodge Fair Degree.* Defense Factor Body \+0 0 Final Damage 6 − 0 6/);
  await textOf(cardOf(p1, id)).toMatch(/Raider 1 Mediocre Dodge Degree.* Battle Axe \+2 6$/);
  expect(await p1.evaluate(() => fight.token("Raider 1").getBarAttribute("bar1"))).toMatchObject({ value: 2, max: 7 });
  expect(await button(cardOf(p1, id), "Undo").count()).toBe(0);

  await button(cardOf(gm, id), "Undo").click();
  await woundsOf(p1, "Raider 1").toEqual({});
  await statusesOf(p1, "Raider 1").toEqual([]);
  await textOf(cardOf(p1, id)).toContain("Undone by Gamemaster.");
  await button(cardOf(gm, id), "New round").click();
  await statusesOf(p1, "Niamh").toEqual([]);
});

test("a player parries, takes a reflex or stands, and can undo their own wound", async () => {
  const { gm, p1 } = at;
  const parried = await apiAttack(gm, "Raider 1", "Spear", "Niamh");
  await defendWith(cardOf(p1, parried), "parry");
  await textOf(cardOf(p1, parried)).toMatch(/Niamh parries.*Parry with Axe Great/);

  // Good against Instinct Good: degree 0, and 0 + 2 − 1 = 1.
  await defendWith(cardOf(p1, await apiAttack(gm, "Raider 1", "Spear", "Niamh")), "reflex");
  await woundsOf(gm, "Niamh").toEqual({ scratch: 1 });

  // Unresisted: degree 3, and 3 + 2 − 1 = 4.
  const stood = await apiAttack(gm, "Raider 1", "Spear", "Niamh");
  await defendWith(cardOf(p1, stood), "none");
  await woundsOf(gm, "Niamh").toEqual({ scratch: 1, hurt: 1, penalty: -1 });
  await button(cardOf(p1, stood), "Undo").click();
  await woundsOf(gm, "Niamh").toEqual({ scratch: 1 });
});

test("a forbidden defense is disabled with its reason, and the API refuses it with the same", async () => {
  const { gm, p1 } = at;
  await apiAttack(p1, "Niamh", "Battle Axe", "Raider 1");
  const id = await apiAttack(gm, "Raider 2", "Spear", "Niamh");
  const dodge = cardOf(p1, id).locator("[data-defense=dodge]");
  const reason = "Niamh is engaged, and has only a reflex.";
  expect(await dodge.isDisabled()).toBe(true);
  expect(await dodge.getAttribute("data-tooltip-text")).toBe(reason);
  expect(await onCard(p1, "defend", id, "dodge")).toBe(reason);

  await gm.evaluate(() => fight.api.newRound());
  await expect.poll(() => dodge.isDisabled()).toBe(false);
});

test("with no target the dialog offers tokens, but no hidden one", async () => {
  const { gm, p1 } = at;
  await gm.evaluate(() =>
    fight
      .token("Giant")
      .update({ hidden: true })
      .then(() => {}),
  );
  await p1.waitForFunction(() => fight.token("Giant").hidden);
  await button(await openSheet(p1, "Niamh"), "Battle Axe").click({ modifiers: ["Shift"] });
  await textOf(dialog(p1).locator("fieldset")).toBe("Choose a target Raider 1 Raider 2 Raider 3 Bran");
  await button(dialog(p1), "Attack").click();
  await expect.poll(() => notices(p1)).toContain("Choose a target first.");
  const id = await f.posting(p1, () => answer(p1, { "Raider 3": true }));
  await defendWith(cardOf(gm, id), "dodge");
  await woundsOf(p1, "Raider 3").toEqual({ veryHurt: 1, penalty: -2 });
});

test("a fight needs no scene", async () => {
  const { gm, p1, p2 } = at;
  await gm.evaluate(() =>
    game.scenes
      .getName("The Ford")
      .delete()
      .then(() => {}),
  );
  await p1.waitForFunction(() => !game.scenes.getName("The Ford"));
  await button(await openSheet(p1, "Niamh"), "Battle Axe").click();
  const id = await f.posting(p1, () => answer(p1, { Bran: true }));
  await defendWith(cardOf(p2, id), "none");
  await woundsOf(gm, "Bran").toEqual({ hurt: 1, penalty: -1 });
  await statusesOf(gm, "Bran").toEqual(["hurt"]);
  await button(cardOf(gm, id), "New round").click();
  await statusesOf(p1, "Niamh").toEqual([]);
});

test("wounds can wait for the GM's Apply", async () => {
  const { gm, p1 } = at;
  await f.setSetting(gm, "woundsWaitForGM", true);
  const id = await apiAttack(gm, "Raider 1", "Spear", "Niamh");
  await onCard(p1, "defend", id, "none");
  await textOf(cardOf(p1, id)).toContain("The wound waits for the GM.");
  await woundsOf(p1, "Niamh").toEqual({});
  expect(await onCard(p1, "applyWound", id)).toBe("Only the GM can do that.");
  await button(cardOf(gm, id), "Apply").click();
  await woundsOf(p1, "Niamh").toEqual({ hurt: 1, penalty: -1 });
});

test("an unanswerable request names its cause and changes nothing", async () => {
  const { gm, p1, p2 } = at;
  await expect(apiAttack(p2, "Niamh", "Battle Axe", "Raider 1")).rejects.toThrow("You do not own Niamh.");
  await expect(apiAttack(p1, "Niamh", "Battle Axe", "Niamh")).rejects.toThrow("Nobody can be their own target.");
  await expect(apiAttack(p1, "Niamh", "Vengeance", "Giant")).rejects.toThrow("Vengeance is not a weapon.");
  await expect(apiAttack(p1, "Niamh", "Battle Axe", "Giant", { modifier: "two" })).rejects.toThrow(
    'not a whole number (field: modifier, value: "two")',
  );
  await expect(apiAttack(p1, "Niamh", "Battle Axe", "Giant", { helpless: true })).rejects.toThrow("Only the GM");
  expect(await onActor(p1, "wound", "Raider 1", 3)).toBe("You do not own Raider 1.");
  expect(await onActor(p1, "wound", "Niamh", -1)).toBe("below the minimum (field: finalDamage, value: -1, min: 0)");

  await f.target(p1, "Giant");
  await button(await openSheet(p1, "Niamh"), "Battle Axe").click();
  await dialog(p1).getByLabel("Modifier").fill("");
  await dialog(p1).getByLabel("Modifier").pressSequentially("e");
  await button(dialog(p1), "Attack").click();
  await expect.poll(() => notices(p1)).toContain("Modifier needs a whole number.");
  await dialog(p1).getByLabel("Modifier").fill("1");
  await gm.evaluate(() =>
    fight
      .token("Giant")
      .delete()
      .then(() => {}),
  );
  await p1.waitForFunction(() => !fight.token("Giant"));
  await button(dialog(p1), "Attack").click();
  await expect.poll(() => notices(p1)).toContain("Giant is no longer in the world.");

  await onActor(p1, "wound", "Niamh", 7);
  await expect(apiAttack(p1, "Niamh", "Battle Axe", "Raider 1")).rejects.toThrow("Niamh is Incapacitated");
  expect(await p1.evaluate(() => game.messages.filter((message) => message.type === "exchange").length)).toBe(0);
  await statusesOf(gm, "Niamh").toEqual(["incapacitated"]);
});

test("only the attacked token changes, whatever is selected or targeted meanwhile", async () => {
  const { gm, p1 } = at;
  const id = await clickAttack(p1, "Niamh", "Battle Axe", "Raider 2");
  await f.target(p1, "Raider 1");
  await f.select(gm, "Raider 3");
  await defendWith(cardOf(gm, id), "dodge");
  await woundsOf(p1, "Raider 2").toEqual({ veryHurt: 1, penalty: -2 });
  for (const other of ["Raider 1", "Raider 3", "Raider"]) await woundsOf(p1, other).toEqual({});
});

test("undoing a wound lets a later one drop back, and restores a Passion that it ended", async () => {
  const { gm, p1 } = at;
  await onActor(p1, "wound", "Niamh", 1);
  await onActor(p1, "wound", "Niamh", 5);
  await p1.evaluate(() => fight.api.spendPassion(fight.actor("Niamh"), { passion: fight.item("Niamh", "Vengeance") }));
  await woundsOf(p1, "Niamh").toEqual({ scratch: 1, veryHurt: 1 });
  const first = await apiAttack(gm, "Raider 1", "Spear", "Niamh");
  await onCard(p1, "defend", first, "none");
  await woundsOf(p1, "Niamh").toEqual({ scratch: 1, hurt: 1, veryHurt: 1, penalty: -2 });
  await button(cardOf(p1, first), "Undo").click();
  await woundsOf(p1, "Niamh").toEqual({ scratch: 1, veryHurt: 1 });

  await onActor(gm, "wound", "Raider 3", 5);
  const hitA = await apiAttack(p1, "Niamh", "Battle Axe", "Raider 3", { modifier: -2 });
  await onCard(gm, "defend", hitA, "dodge");
  await textOf(cardOf(gm, hitA)).toContain("That level was full, so it counts as: Incapacitated.");
  await onActor(gm, "wound", "Raider 3", 7);
  await statusesOf(p1, "Raider 3").toEqual(["nearDeath"]);
  await button(cardOf(gm, hitA), "Undo").click();
  await woundsOf(p1, "Raider 3").toEqual({ veryHurt: 1, incapacitated: 1, penalty: -2 });
  await statusesOf(p1, "Raider 3").toEqual(["incapacitated"]);
});

test("a wound penalty counts once on the roll, and never in the Defense Factor", async () => {
  const { gm, p2 } = at;
  await f.addItems(gm, "Bran", { name: "Dodge", type: "skill" });
  await onActor(p2, "wound", "Bran", 3);
  const id = await apiAttack(gm, "Raider 1", "Spear", "Bran");
  await defendWith(cardOf(p2, id), "dodge");
  await textOf(cardOf(gm, id)).toMatch(
    /Mediocre Dodge Fair, Wounds −1 Degree.*Defense Factor Body \+2, Padded Armour \+1 3 Final/,
  );
});

test("deleting a weapon, token or actor mid-exchange keeps the card and hits nobody else", async () => {
  const { gm, p1 } = at;
  const ids = [];
  for (const victim of ["Raider 1", "Raider 2", "Giant"]) ids.push(await apiAttack(p1, "Niamh", "Battle Axe", victim));
  await onCard(gm, "defend", ids[2], "none");
  await gm.evaluate(async () => {
    await fight.item("Niamh", "Battle Axe").delete();
    await fight.token("Raider 2").delete();
    await game.actors.getName("Giant").delete();
    await game.actors.getName("Niamh").delete();
  });
  await at.table.reload(gm);
  await f.brief(gm);
  await textOf(cardOf(gm, ids[2])).toMatch(/Giant: Hurt.*Battle Axe \+2 7 /);
  await textOf(cardOf(gm, ids[1])).toContain("Raider 2 is no longer in the world.");
  expect(await onCard(gm, "defend", ids[1], "dodge")).toBe("Raider 2 is no longer in the world.");
  await defendWith(cardOf(gm, ids[0]), "dodge");
  await woundsOf(p1, "Raider 1").toEqual({ veryHurt: 1, penalty: -2 });
  for (const other of ["Raider 3", "Raider"]) await woundsOf(p1, other).toEqual({});
});

test("a card outlives the user who posted it", async () => {
  const { gm, p1 } = at;
  const system = await p1.evaluate(
    (id) => game.messages.get(id).toObject().system,
    await apiAttack(p1, "Niamh", "Battle Axe", "Raider 1"),
  );
  const id = await gm.evaluate(async (data) => {
    const user = await User.create({ name: "Guest" });
    const card = await ChatMessage.create({ type: "exchange", author: user.id, system: data });
    await user.delete();
    return card.id;
  }, system);
  await at.table.reload(gm);
  await f.brief(gm);
  await defendWith(cardOf(gm, id), "dodge");
  await woundsOf(p1, "Raider 1").toEqual({ veryHurt: 1, penalty: -2 });
});

test("the attack's result and its effect on the odds stay hidden until the defense is chosen", async () => {
  const { gm, p1 } = at;
  await f.setSetting(gm, "openOdds", true);
  await loadFudge(gm, [1, 1, 1, 1, -1, -1, -1, -1]);
  const [lucky, feeble] = [
    await apiAttack(gm, "Raider 1", "Spear", "Niamh"),
    await apiAttack(gm, "Raider 1", "Spear", "Niamh"),
  ];
  await countOf(cardOf(p1, feeble).locator("[data-defense]")).toBe(4);
  expect(await cardOf(p1, lucky).innerHTML()).toBe(await cardOf(p1, feeble).innerHTML());
  expect(await p1.evaluate((id) => game.messages.get(id).rolls.length, lucky)).toBe(0);
  await defendWith(cardOf(p1, lucky), "dodge");
  await textOf(cardOf(p1, lucky)).toContain("Legendary +1");
});

test("a card answers from a pop-out or a notification, and one answer counts", async () => {
  const { gm, p1 } = at;
  const id = await apiAttack(gm, "Raider 1", "Spear", "Niamh");
  await cardOf(p1, id).waitFor();
  await p1.evaluate(
    async (card) =>
      void (await new foundry.applications.sidebar.apps.ChatPopout({ message: game.messages.get(card) }).render({
        force: true,
      })),
    id,
  );
  const copies = p1.locator(`[data-message-id="${id}"] [data-defense=none]`);
  await countOf(copies).toBe(2);
  await copies.evaluateAll((buttons) => buttons.reverse().forEach((one) => one.click()));
  await woundsOf(gm, "Niamh").toEqual({ hurt: 1, penalty: -1 });
  await countOf(p1.locator(`[data-message-id="${id}"] [data-action=undo]`)).toBe(2);

  await f.closeWindows(p1);
  await p1.evaluate(() => ui.sidebar.changeTab("actors", "primary"));
  const next = await apiAttack(gm, "Raider 1", "Spear", "Niamh");
  await p1.locator(`[data-message-id="${next}"] [data-defense=none]:visible`).click();
  await woundsOf(gm, "Niamh").toEqual({ hurt: 1, veryHurt: 1, penalty: -2 });
});

test("players see only the token's name and picture", async () => {
  const { gm, p1 } = at;
  await gm.evaluate(async () => {
    await game.actors
      .getName("Giant")
      .update({ name: "Balor", img: "systems/clan-crowe/icons/grim-reaper.svg", ownership: { default: 1 } });
    await fight.token("Giant").update({ name: "Stranger" });
  });
  await onCard(p1, "defend", await apiAttack(gm, "Stranger", "Tree", "Niamh"), "none");
  await onActor(p1, "heal", "Niamh", 3);
  await onCard(gm, "defend", await apiAttack(p1, "Niamh", "Battle Axe", "Stranger"), "reflex");
  await onActor(gm, "rollTrait", "Stranger", "Body");
  await countOf(p1.locator(".cc-card").filter({ hasText: "Stranger" })).toBe(3);
  const seen = [await onActor(p1, "wound", "Stranger", 1)];
  seen.push(
    await (await openSheet(p1, "Niamh", "Effects")).innerHTML(),
    await (await openSheet(p1, "Stranger")).innerHTML(),
  );
  await f.target(p1, "Stranger");
  await p1.evaluate(() => void fight.api.dialogs.attack({ attacker: fight.actor("Niamh") }));
  seen.push(
    await dialog(p1).innerHTML(),
    ...(await p1.locator("[data-message-id]").evaluateAll((all) => all.map((one) => one.outerHTML))),
  );
  for (const html of seen) {
    expect(html).toContain("Stranger");
    expect(html).not.toMatch(/Balor|grim-reaper/);
  }
});
