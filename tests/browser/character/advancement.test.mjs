// A Chosen in play advances by experience, and the GM has the last word.
import { beforeEach, expect, test } from "vitest";
import { drop, expectAccessible, notices } from "../../support/index.mjs";
import { read } from "../helpers/band.mjs";
import * as f from "../helpers/fight.mjs";
const { answer, button, cardOf, countOf, dialog, onActor, openSheet, textOf } = f;

const at = f.useFight();

beforeEach(async () => {
  await f.updateActor(at.gm, "Niamh", { "system.inPlay": true });
  await onActor(at.gm, "recordExperience", "Niamh", { entry: "award", amount: 5, note: "The ford" });
});

const standing = (names) => {
  const { items, system } = fight.actor("Niamh");
  return [system.unspentExperience, system.attributes.will, ...names.map((name) => items.getName(name)?.system.level)];
};

test("a player buys what they can afford, and Undo takes back the purchase with its price", async () => {
  const { gm, p1 } = at;
  const sheet = await openSheet(p1, "Niamh");
  await sheet.locator("[data-action=toggleMode]").click();
  await button(sheet, "Raise Will for 6 experience").waitFor();
  await countOf(sheet.locator("select[data-level], [data-adds=skill], [data-adds=gift], [data-adds=ability]")).toBe(0);
  await expectAccessible(sheet, "sheet-priced");
  await button(sheet, "Raise Dodge for 2 experience").click();
  await textOf(dialog(p1)).toContain("Dodge: Fair → Good. That leaves 3 of 5.");
  await expectAccessible(dialog(p1), "advancement-raise");
  await answer(p1, { Note: "A winter's practice" });
  await button(sheet, "Buy a skill").click();
  await answer(p1, { "Something else": true, Name: "Fidchell" });
  await button(sheet, "Experience 2").click();
  await answer(p1, { Fidchell: true });
  await read(gm, standing, ["Dodge", "Fidchell"]).toEqual([1, 0, 1, 0]);

  await gm.evaluate(() => game.time.advance(86_400 * 40));
  await onActor(gm, "recordExperience", "Niamh", { entry: "award" });
  const record = await openSheet(gm, "Niamh", "Record");
  const lines = record.locator(".cc-experience li");
  await textOf(lines.first()).toMatch(/^Award Day 41 · \w+ \d+, \d{4} \+1$/);
  await textOf(lines.nth(3)).toMatch(/^Dodge: Fair → Good A winter's practice \w+ \d+, \d{4} −2$/);
  await expectAccessible(record, "ledger");
  // The raise of Fidchell rests on the skill, and goes with it.
  for (const title of ["Skill: Fidchell", "Dodge: Fair → Good"]) {
    await button(record, `Undo ${title}`).click();
    await answer(gm);
  }
  await read(p1, standing, ["Dodge", "Fidchell"]).toEqual([6, 0, 0, undefined]);
});

test("spending more than one has, or less than is advised, asks the GM", { tags: ["v13"] }, async () => {
  const { gm, p1, p2 } = at;
  const sheet = await openSheet(p1, "Niamh");
  const power = await p1.evaluate(async () =>
    (await game.packs.get("clan-crowe.abilities").getDocuments()).find(({ name }) => name === "Oak Skin").toDragData(),
  );
  await drop(sheet, power);
  await textOf(dialog(p1)).toMatch(/It costs 12, and you have 5\..* Ask the GM$/);
  await expectAccessible(dialog(p1), "advancement-power");
  const id = await f.posting(gm, () => answer(p1));
  await textOf(cardOf(gm, id)).toContain(
    "Granted Ability: Oak Skin For 12 experience. With 5 unspent, that leaves -7.",
  );
  await expectAccessible(cardOf(gm, id), "purchase-card");
  await read(p1, standing, ["Oak Skin"]).toEqual([5, 0, undefined]);
  await countOf(cardOf(p2, id)).toBe(0);
  const buy = (options) => onActor(p1, "recordExperience", "Niamh", options);
  expect(await buy({ entry: "power", item: "oak skin" })).toContain("already been asked");
  expect(await f.onCard(p1, "allowPurchase", id)).toBe("Only the GM can do that.");
  await button(cardOf(gm, id), "Approve").dblclick();
  await textOf(cardOf(p1, id)).toContain("Approved, and bought.");
  await read(p1, standing, ["Oak Skin"]).toEqual([-7, 0, 0]);
  await read(p1, () => fight.actor("Niamh").system.modifiers.length).toBe(1);

  const cheap = await f.posting(gm, () => buy({ entry: "raise", trait: "Will", amount: 0 }));
  await textOf(cardOf(gm, cheap)).toContain("For 0 experience, where 6 is advised.");
  await button(cardOf(gm, cheap), "Decline").click();
  await textOf(cardOf(p1, cheap)).toContain("Declined.");
  await read(p1, standing, []).toEqual([-7, 0]);
});

const askFor = (trait) => onActor(at.p1, "recordExperience", "Niamh", { entry: "raise", trait, amount: 1 });
const waiting = () => Object.values(fight.actor("Niamh").system.asked).map(({ bought }) => bought.name);

test("a purchase outlasts the chat log, and is answered from the ledger", { tags: ["v13"] }, async () => {
  const { gm, p1 } = at;
  for (const trait of ["Will", "Body", "Dodge"]) await f.posting(gm, () => askFor(trait));
  await gm.evaluate(async () => void (await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))));
  expect(await askFor("Will")).toContain("already been asked");
  const [theirs, mine] = [await openSheet(gm, "Niamh", "Record"), await openSheet(p1, "Niamh", "Record")];
  const row = (sheet, name) => sheet.locator(".cc-ask", { hasText: name });
  await textOf(row(theirs, "Will")).toContain("For 1 experience, where 6 is advised. With 5 unspent, that leaves 4.");
  await countOf(button(row(mine, "Will"), "Approve")).toBe(0);
  await expectAccessible(theirs, "ledger-asked");
  await button(row(mine, "Dodge"), "Withdraw").click();
  await countOf(row(theirs, "Dodge")).toBe(0);
  await button(row(theirs, "Body"), "Decline").click();
  await countOf(row(theirs, "Body")).toBe(0);
  await button(row(theirs, "Will"), "Approve").dblclick();
  await read(p1, waiting).toEqual([]);
  await read(p1, standing, ["Dodge"]).toEqual([4, 1, 0]);
});

test("the GM approves what they are shown, whatever else the player has written", async () => {
  const { gm, p1 } = at;
  const id = await f.posting(gm, () => askFor("Dodge"));
  await f.updateActor(p1, "Niamh", { [`system.asked.${id}`]: { price: 0, bought: { target: "will" } } });
  await read(gm, (key) => fight.actor("Niamh").system.asked[key].price, id).toBe(0);
  await button((await openSheet(gm, "Niamh", "Record")).locator(".cc-ask"), "Approve").click();
  await expect.poll(() => notices(gm)).toEqual([expect.stringContaining("no longer matches what is on offer")]);
  await f.onCard(gm, "allowPurchase", id);
  await read(p1, standing, ["Dodge"]).toEqual([4, 0, 1]);
  await read(p1, waiting).toEqual([]);
  await onActor(gm, "removeExperience", "Niamh", id);
  await textOf(cardOf(p1, id)).toContain("Approved, and since undone.");
});

test("a purchase's card of data format 2 opens, and can be answered", { tags: ["v13"] }, async () => {
  const { gm, p1 } = at;
  const post = (state) =>
    p1.evaluate(async (stored) => {
      const { uuid, name, img } = fight.actor("Niamh");
      const bought = { kind: "raise", name: "Will", target: "will", from: 0, to: 1 };
      const terms = { bought, source: "", price: 2, advised: 6, note: "Please" };
      const system = { format: 2, who: { uuid, name, img, hidden: false }, ...terms, state: stored };
      return (await ChatMessage.create({ type: "purchase", system })).id;
    }, state);
  await textOf(cardOf(gm, await post("declined"))).toMatch(/Niamh.*Will: Fair → Good.*Please Declined/);
  const [withdrawn, id] = [await post("asked"), await post("asked")];
  await button(cardOf(p1, withdrawn), "Withdraw").click();
  await textOf(cardOf(gm, withdrawn)).toContain("Withdrawn.");
  expect(await f.onCard(gm, "allowPurchase", withdrawn)).toContain("already been answered");
  await button(cardOf(gm, id), "Approve").click();
  await textOf(cardOf(p1, id)).toContain("Approved, and bought.");
  await read(p1, standing, []).toEqual([3, 1]);
});

test("a player's controls change no level for nothing, and macros still do", { tags: ["v13"] }, async () => {
  const { p1 } = at;
  await f.settled(p1);
  expect(await onActor(p1, "addEntry", "Niamh", "skill", "Axe Legendary")).toContain("bought with experience");
  await p1.evaluate(async () => void (await fight.actor("Niamh").items.getName("Axe").sheet.render({ force: true })));
  expect(await p1.locator(".cc-item [name='system.level']").isDisabled()).toBe(true);

  await p1.evaluate(async () => {
    const niamh = fight.actor("Niamh");
    await niamh.update({
      "system.attributes.will": 2,
      "system.experience.own": { order: 9, amount: -18, note: "Will" },
    });
    await niamh.items.getName("Axe").update({ "system.level": 3 });
  });
  await read(p1, standing, ["Axe"]).toEqual([-13, 2, 3]);
  await textOf((await openSheet(p1, "Niamh", "Record")).locator(".cc-experience li").first()).toMatch(
    /^Will .*\d{4} −18$/,
  );
});
