import { expect, test } from "vitest";
import { dragAndDrop, drop, loadFudge, notices } from "../../support/index.mjs";
import * as f from "../helpers/fight.mjs";
const { answer, button, cardOf, countOf, onActor, openSheet, posting, textOf } = f;

const at = f.useFight();

const stored = (page, path) =>
  expect.poll(() => page.evaluate((key) => foundry.utils.getProperty(fight.actor("Niamh").toObject(), key), path));
const namesOf = (page) => expect.poll(() => page.evaluate(() => fight.actor("Niamh").items.map(({ name }) => name)));
const packed = (page, pack, name) =>
  page.evaluate(
    async ([id, wanted]) =>
      (await game.packs.get(`clan-crowe.${id}`).getDocuments()).find((one) => one.name === wanted).toDragData(),
    [pack, name],
  );

test("every trait rolls 4dF with a click, and takes a modifier and a difficulty from its dialog", async () => {
  const { gm, p1 } = at;
  await f.setSetting(gm, "extraAttributes", "Luck, luck, Body");
  const sheet = await openSheet(p1, "Niamh");
  await countOf(sheet.locator(".cc-attributes li")).toBe(5);
  await sheet.getByLabel("Luck", { exact: true }).selectOption("Superb");
  await stored(p1, "system.extraAttributes.luck").toBe(3);
  await loadFudge(p1, [1, 1, 0, 0]);
  const lucky = await posting(p1, () => button(sheet, "Luck").click());
  await textOf(cardOf(gm, lucky)).toContain("Legendary +1 Luck Superb");
  expect(await gm.evaluate((id) => game.messages.get(id).rolls[0].total, lucky)).toBe(5);

  await sheet.getByLabel("Axe", { exact: true }).selectOption("Mediocre");
  await p1.waitForFunction(() => fight.actor("Niamh").items.getName("Axe").system.level === -1);
  await button(sheet, /^Roll Axe with/).click();
  await textOf(cardOf(gm, await posting(p1, () => answer(p1, { Modifier: 1, Difficulty: "Great" })))).toContain(
    "Axe Mediocre, Modifier +1 Fails against Great by 2",
  );
  await textOf(cardOf(gm, await posting(p1, () => button(sheet, "Vengeance").click()))).toContain(
    "Vengeance Dedicated",
  );
});

test("Items are made, edited, equipped, shown in chat and deleted from the sheet", { tags: ["v13"] }, async () => {
  const { gm, p1 } = at;
  const sheet = await openSheet(p1, "Niamh");
  await button(sheet, "New Armour").click();
  const item = p1.locator(".cc-item");
  const rating = item.getByLabel("Armour rating");
  await rating.fill("-4");
  await rating.press("Tab");
  await expect.poll(() => notices(p1)).toContain("Armour rating must be at least 0, not -4.");
  await rating.fill("2");
  await rating.press("Tab");
  await expect.poll(() => sheet.getByLabel("Armour rating of New Armour").inputValue()).toBe("2");
  await p1.evaluate(() =>
    fight
      .item("Niamh", "New Armour")
      .update({ "system.description": '<p>Oiled.</p><section class="secret" id="secret-1"><p>Cursed.</p></section>' })
      .then(() => {}),
  );
  const posted = await posting(p1, () => button(item, "Show New Armour in chat").click());
  await textOf(cardOf(gm, posted)).toBe("New Armour Armour Armour rating: +2 Oiled.");

  const again = await openSheet(p1, "Niamh");
  await button(again, "Worn").click();
  await expect.poll(() => button(again, "Stowed").getAttribute("aria-pressed")).toBe("false");
  await button(again, "Delete New Armour").click();
  await answer(p1);
  await namesOf(gm).not.toContain("New Armour");
});

test("the experience ledger takes awards and purchases at the advised cost", { tags: ["v13"] }, async () => {
  const { gm, p1 } = at;
  await button(await openSheet(gm, "Niamh", "Record"), "Award experience").click();
  await answer(gm, { Points: 10, Note: "The ford" });
  const sheet = await openSheet(p1, "Niamh", "Record");
  await button(sheet, "Spend experience").click();
  await answer(p1, { Throwing: true });
  await textOf(sheet.locator(".cc-experience")).toMatch(
    /^Experience 6 unspent .*Throwing: Good → Great .* −4 The ford .* \+10$/,
  );
  expect(await p1.evaluate(() => fight.actor("Niamh").items.getName("Throwing").system.level)).toBe(2);
  await button(gm, "Undo The ford").click();
  await textOf(gm.locator(".cc-dialog")).toContain("Niamh buys Throwing");
  await answer(gm);
  await textOf(sheet.locator(".cc-experience")).toContain("0 unspent");
  expect(await p1.evaluate(() => fight.actor("Niamh").items.getName("Throwing").system.level)).toBe(1);
});

test("the API adds entries and keeps the ledger, and gives a reason for what it refuses", async () => {
  const { gm, p1 } = at;
  const record = (page, options, who = "Niamh") => onActor(page, "recordExperience", who, options);
  expect(await record(p1, { entry: "award" })).toBe("Only the GM can do that.");
  expect(await record(p1, { entry: "gift" }, "Bran")).toBe("You do not own Bran.");
  expect(await record(gm, { entry: "award" }, "Giant")).toContain("Only a Chosen");
  expect(await record(p1)).toContain("needs its options");
  expect(await record(p1, {})).toContain("field: entry");
  expect(await record(p1, { entry: "raise" })).toBe("Name the trait to raise.");
  expect(await record(p1, { entry: "raise", trait: "Harp" })).toContain("called Harp");
  expect(await record(p1, { entry: "gift", amount: -3 })).toContain("field: amount");
  expect(await record(p1, { entry: "gift" })).toContain("Name the skill, gift or power");
  expect(await onActor(p1, "addEntry", "Niamh", "skill")).toBe("Type a name first.");

  const key = await record(gm, { entry: "award", amount: 10 });
  const after = await p1.evaluate(async () => {
    const niamh = fight.actor("Niamh");
    const harp = await fight.api.addEntry(niamh, "skill", "Harp Fair");
    const raise = () => fight.api.recordExperience(niamh, { entry: "raise", trait: "Harp" });
    await Promise.all([raise(), raise()]);
    return [harp.system.level, niamh.system.unspentExperience];
  });
  expect(after).toEqual([2, 4]);
  expect(await onActor(p1, "removeExperience", "Niamh", key)).toBe("Only the GM can do that.");
  await onActor(gm, "removeExperience", "Niamh", key);
  expect(await onActor(gm, "removeExperience", "Niamh", key)).toContain("no longer in the ledger");
});

test("saving a wounded, boosted sheet leaves the stored traits as they were", { tags: ["v13"] }, async () => {
  const { gm, p1 } = at;
  await onActor(p1, "wound", "Niamh", 3);
  const sheet = await openSheet(p1, "Niamh", "Effects");
  for (const Trait of ["Body", "Axe"]) {
    await button(sheet, "Add an effect").click();
    await answer(p1, { Name: `Blessing of ${Trait}`, Trait, Amount: 2 });
  }
  for (let save = 0; save < 5; save++)
    await p1.evaluate(() =>
      fight
        .actor("Niamh")
        .sheet.submit()
        .then(() => {}),
    );
  await stored(gm, "system.attributes").toEqual({ body: 1, instinct: 1, will: 0, intelligence: 0 });
  await stored(gm, "system.pantheon").toBe("tuatha");
  const id = await f.apiAttack(p1, "Niamh", "Battle Axe", "Raider 1");
  await f.onCard(gm, "defend", id, "dodge");
  await textOf(cardOf(gm, id)).toMatch(/Axe Great, Active Effects \+2, Wounds −1.*Body \+3/);

  await button(sheet.locator("li", { hasText: "Blessing of Body" }), "Active").click();
  await p1.waitForFunction(() => fight.actor("Niamh").system.attributes.body === 1);
  await button(sheet, "Delete Blessing of Axe").click();
  await answer(p1);
  await textOf(sheet.locator(".cc-effects")).not.toContain("Axe");
});

test("after several redraws a dropped axe arrives once, and dragging it only moves it", async () => {
  const { gm, p1 } = at;
  const sheet = await openSheet(p1, "Niamh");
  for (let redraw = 0; redraw < 4; redraw++)
    await p1.evaluate(() =>
      fight
        .actor("Niamh")
        .sheet.render()
        .then(() => {}),
    );
  await drop(sheet.locator(".cc-arms"), await packed(p1, "arms", "Great Axe"));
  const row = (name) => sheet.locator(".cc-arms li", { hasText: name });
  await row("Great Axe").waitFor();
  const before = await sheet.locator(".cc-arms b").allInnerTexts();
  await dragAndDrop(row("Javelin"), row("Battle Axe"));
  await expect.poll(() => sheet.locator(".cc-arms b").allInnerTexts()).not.toEqual(before);
  await dragAndDrop(row("Great Axe"), row("Javelin"));
  await drop(sheet.locator(".cc-arms"), await packed(p1, "skills", "Axe"));
  await expect.poll(() => notices(p1)).toContain("This character already has Axe.");
  expect(await gm.evaluate(() => fight.actor("Niamh").items.filter(({ name }) => /Axe/.test(name)).length)).toBe(3);
});

test("a wound that arrives while a player types takes neither text, focus, tab nor scroll", async () => {
  const { gm, p1 } = at;
  const sheet = await openSheet(p1, "Niamh", "Notes");
  const wound = async (damage, shown) => [
    await onActor(gm, "wound", "Niamh", damage),
    await textOf(sheet.locator(".cc-condition b")).toBe(shown),
  ];
  await sheet.locator("prose-mirror").hover();
  await sheet.locator("prose-mirror button.toggle").click();
  await sheet.locator("prose-mirror [contenteditable=true]").click();
  await p1.keyboard.type("The crows ");
  await wound(1, "Scratch");
  await p1.keyboard.type("are watching");
  await sheet.locator("prose-mirror [data-action=save]").click();
  await stored(gm, "system.notes").toContain("The crows are watching");

  await button(sheet, "Record").click();
  await sheet.getByLabel("Patron").click();
  await p1.keyboard.type("The Mor");
  await wound(3, "Hurt");
  await stored(gm, "system.patron").toBe("");
  await p1.keyboard.type("rígan");
  await wound(5, "Very Hurt");
  await p1.keyboard.press("Tab");
  await stored(gm, "system.patron").toBe("The Morrígan");

  await button(sheet, "War").click();
  const tab = sheet.locator("section.tab.active");
  await tab.evaluate((element) => element.scrollTo(0, 30));
  await wound(7, "Incapacitated");
  expect(await tab.evaluate((element) => [element.dataset.tab, element.scrollTop])).toEqual(["main", 30]);
});

test("odd names stay text on the sheet, in the dialog, on the card and in notices", async () => {
  const { gm, p1 } = at;
  const name = `Gáe "Bulg's" <b>&`;
  await gm.evaluate(
    (odd) =>
      Promise.all([
        fight.item("Niamh", "Battle Axe").update({ name: odd }),
        fight.token("Raider 1").update({ name: odd }),
      ]).then(() => {}),
    name,
  );
  await p1.waitForFunction((odd) => fight.token(odd) && fight.item("Niamh", odd), name);
  const id = await f.clickAttack(p1, "Niamh", name, name, {});
  await f.defendWith(cardOf(gm, id), "dodge");
  await textOf(cardOf(p1, id)).toContain(`${name} +2 5`);
  await textOf(cardOf(p1, id)).toContain(`${name}: Very Hurt`);
  expect(await notices(gm)).toContain(`Waiting in the chat log for an answer from: ${name}.`);
});

test("Limited rights show a name and a picture; Observer rights show all, and change nothing", async () => {
  const { gm, p2 } = at;
  const grant = async (level) => {
    await f.updateActor(gm, "Niamh", { "ownership.default": level, "system.notes": "<p>A geas.</p>" });
    await p2.waitForFunction((wanted) => fight.actor("Niamh").permission === wanted, level);
    return openSheet(p2, "Niamh");
  };
  await textOf((await grant(1)).locator(".window-content")).toBe("Niamh");
  const sheet = await grant(2);
  expect(await button(sheet, "Hurt 1").isDisabled()).toBe(true);
  await button(sheet, "Notes").click();
  await textOf(sheet.locator(".cc-prose")).toContain("A geas.");
});

test("a new Chosen has a linked token with the wound bar, and a new NPC an unlinked one", async () => {
  const tokens = await at.gm.evaluate(() =>
    ["Niamh", "Raider"].map((name) => game.actors.getName(name).toObject().prototypeToken),
  );
  expect(tokens).toMatchObject([true, false].map((actorLink) => ({ actorLink, bar1: { attribute: "vitality" } })));
});

test("an exchange can be played by keyboard alone", async () => {
  const { gm, p1 } = at;
  await f.target(p1, "Raider 1");
  await button(await openSheet(p1, "Niamh"), "Battle Axe").press("Enter");
  await f.dialog(p1).locator("[type=submit]:focus").waitFor();
  const id = await posting(p1, () => p1.keyboard.press("Enter"));
  await cardOf(gm, id).locator("[data-defense=dodge]").press("Space");
  await f.woundsOf(p1, "Raider 1").toEqual({ veryHurt: 1, penalty: -2 });
});

test("on a laptop's screen, a sheet leaves the card that it posts in reach", async () => {
  const { gm } = at;
  await f.target(gm, "Raider 1");
  const sheet = await openSheet(gm, "Niamh");
  const axe = button(sheet.locator(".cc-arms"), "Battle Axe");
  const card = cardOf(gm, await f.posting(gm, () => axe.click({ modifiers: ["Shift"] })));
  await card.locator("[data-defense=dodge]").click();
  await f.woundsOf(gm, "Raider 1").toEqual({ veryHurt: 1, penalty: -2 });
  const { x, width } = await sheet.boundingBox();
  expect(x + width).toBeLessThanOrEqual((await card.boundingBox()).x);
});

test("a wound redraws only its own card, and outlives the log", async () => {
  const { gm, p1 } = at;
  const old = await f.apiAttack(p1, "Niamh", "Battle Axe", "Raider 2");
  await f.onCard(gm, "defend", old, "dodge");
  await gm.evaluate(async (id) => {
    const { type, system } = game.messages.get(id).toObject();
    // More than the log draws at once. The benchmark measures a log of thousands.
    await ChatMessage.createDocuments(Array.from({ length: 120 }, () => ({ type, system })));
  }, old);
  const id = await f.apiAttack(p1, "Niamh", "Battle Axe", "Raider 1");
  await cardOf(p1, id).waitFor();
  await p1.evaluate(() => {
    globalThis.drawn = new Set();
    globalThis.watcher = Hooks.on("renderChatMessageHTML", (message) => globalThis.drawn.add(message.id));
  });
  await f.onCard(gm, "defend", id, "dodge");
  await textOf(cardOf(p1, id)).toContain("Very Hurt");
  expect(
    await p1.evaluate(() => (Hooks.off("renderChatMessageHTML", globalThis.watcher), [...globalThis.drawn])),
  ).toEqual([id]);
  await gm.evaluate(() => ChatMessage.deleteDocuments([], { deleteAll: true }).then(() => {}));
  await at.table.reload(p1);
  await f.woundsOf(await f.brief(p1), "Raider 1").toEqual({ veryHurt: 1, penalty: -2 });
});

test("a click changes the wound box that was clicked, in whatever order they are clicked", async () => {
  const sheet = await openSheet(at.p1, "Niamh");
  const marked = () =>
    expect.poll(() =>
      sheet
        .locator(".cc-box[aria-pressed=true]")
        .evaluateAll((boxes) => boxes.map((box) => box.ariaLabel.at(-1)).join("")),
    );
  for (const [box, after] of [
    [3, "3"],
    [2, "23"],
    [1, "123"],
    [1, "23"],
    [2, "3"],
    [3, ""],
  ]) {
    await button(sheet, `Scratch ${box}`).click();
    await marked().toBe(after);
  }
  await f.woundsOf(at.gm, "Niamh").toEqual({});
});

test("a changed setting reaches the unlinked tokens in use, and builds no other's actor", async () => {
  const { gm } = at;
  const found = await gm.evaluate(async () => {
    const token = (name) => ({ name, actorId: game.actors.getName("Raider").id, actorLink: false });
    const { tokens } = await Scene.create({ name: "Far Field", tokens: [token("Idle"), token("Seen")] });
    const boxes = () => tokens.getName("Seen").actor.system.health.track.boxes.scratch;
    const before = boxes();
    let visits = 0;
    Object.defineProperty(tokens.getName("Idle"), "actor", { configurable: true, get: () => void visits++ });
    await game.settings.set("clan-crowe", "scratchBoxes", 5);
    delete tokens.getName("Idle").actor;
    return { visits, boxes: [before, boxes()] };
  });
  expect(found).toEqual({ visits: 0, boxes: [3, 5] });
});

test("the target picker lists standing foes first, and shows a dozen figures without scrolling", async () => {
  const { gm, p1 } = at;
  await gm.evaluate(async () => {
    const copies = [4, 5, 6, 7, 8, 9, 10].map((number) => ({
      ...fight.token("Raider 1").toObject(),
      name: `Raider ${number}`,
    }));
    await canvas.scene.createEmbeddedDocuments("Token", copies);
  });
  await onActor(gm, "wound", "Raider 1", 7);
  await button((await openSheet(p1, "Niamh")).locator(".cc-arms"), "Battle Axe").click();
  const picker = f.dialog(p1).locator(".cc-figures");
  await textOf(picker).toMatch(/Raider 2 Raider 3 Giant .* Raider 10 Raider 1 Bran$/);
  expect(await picker.evaluate((list) => list.scrollHeight <= list.clientHeight)).toBe(true);

  await f.fill(f.dialog(p1), { "Raider 2": true, "Raider 3": true, Giant: true, "Special Move": true });
  const { y, height } = await f.dialog(p1).locator("[type=submit]").boundingBox();
  expect(y + height).toBeLessThan(p1.viewportSize().height);
});
