// Pasting and copying stat blocks, immunities, and typed entries, by hand.
import { expect, test } from "vitest";
import { expectAccessible, notices } from "../../support/index.mjs";
import { formBand, goodsOf, openBand } from "../helpers/band.mjs";
import * as f from "../helpers/fight.mjs";
import { giveMove, useMove } from "../helpers/moves.mjs";
const { button, dialog, textOf } = f;

const at = f.useFight();

const HAG = `**Bog Hag**
- Body: Good, Will: Great
- Brawling Good, Claws +2 (poison), Javelin x2
- 2 actions, immune to fear
Move: Wail (Great, at range, against Will, gives Frightened, once a fight)
Smells of <b>peat</b>`;

const itemsOf = (page, name) =>
  expect.poll(() =>
    page.evaluate(
      (who) =>
        game.actors
          .getName(who)
          ?.items.map((item) => item.name)
          .sort(),
      name,
    ),
  );

test(
  "a pasted block is an NPC in three actions, which is copied as text and rewritten",
  { tags: ["v13"] },
  async () => {
    const { gm } = at;
    await gm.evaluate(async (text) => {
      await game.clipboard.copyPlainText(text);
      ui.actors.activate();
      globalThis.actions = 0;
      for (const type of ["pointerdown", "paste"]) addEventListener(type, () => globalThis.actions++, true);
    }, HAG);
    await button(gm, "Paste stat blocks").click();
    await dialog(gm).locator("textarea:focus").waitFor();
    await gm.keyboard.press("ControlOrMeta+v");
    await textOf(dialog(gm).locator("mark")).toBe("Smells of <b>peat</b>");
    await textOf(dialog(gm).locator(".cc-blocks")).toContain("Rolled at Poor, for want of the skill: Javelin.");
    await expectAccessible(dialog(gm), "paste-stat-blocks");
    await button(dialog(gm), "Create the NPC").click();
    await itemsOf(gm, "Bog Hag").toEqual(["Brawling", "Claws", "Javelin", "Wail"]);
    expect(await gm.evaluate(() => globalThis.actions)).toBe(3);

    const sheet = gm.locator(".cc-actor", { hasText: "Bog Hag" });
    await textOf(sheet).toContain("Smells of <b>peat</b>");
    await button(sheet, "Copy as text").click();
    await expect.poll(() => notices(gm, "info")).toContain("The stat block of Bog Hag is copied.");
    await button(sheet, "Paste or edit a stat block").click();
    const box = dialog(gm).locator("textarea");
    const text = await box.inputValue();
    await box.fill("Hag\nBody Huge");
    await textOf(dialog(gm).getByRole("alert")).toContain("Line 2: “Body Huge” has no known level");
    await box.fill("");
    await gm.keyboard.press("ControlOrMeta+v");
    expect(await box.inputValue()).toBe(text);
    const clawsId = () => gm.evaluate(() => game.actors.getName("Bog Hag").items.getName("Claws").id);
    const before = await clawsId();
    await box.fill(`${text.replace(/Javelin.*/, "Dagger")}\n\nImp: Body Poor`);
    await textOf(dialog(gm).locator(".cc-blocks")).toContain("This takes away: Javelin.");
    await button(dialog(gm), "Rewrite Bog Hag, and create one NPC").click();
    await itemsOf(gm, "Imp").toEqual([]);
    await itemsOf(gm, "Bog Hag").toEqual(["Brawling", "Claws", "Dagger", "Wail"]);
    expect(await clawsId()).toBe(before);
  },
);

test("an immunity that is ticked on the sheet stops the HUD and a move, and both say so", async () => {
  const { gm } = at;
  const sheet = await f.openSheet(gm, "Raider 1");
  await sheet.locator("[data-action=toggleMode]").click();
  await sheet.locator("[data-action=tab][data-tab=nature]").click();
  await button(sheet, "Bound").click();
  await sheet.locator("[data-condition=bound][aria-pressed=true]").waitFor();
  await expectAccessible(sheet, "sheet-immunities");
  await sheet.locator("[data-action=close]").click();
  await f.openHud(gm, "Raider 1");
  await gm.locator('#token-hud [data-status-id="bound"]').click();
  await expect.poll(() => notices(gm, "warning")).toContain("Raider 1 is immune to being Bound.");
  await giveMove(gm, "Niamh", "Snare", {
    against: "difficulty",
    difficulty: -3,
    does: "condition",
    condition: "bound",
  });
  const id = await useMove(gm, "Niamh", "Snare", ["Raider 1"]);
  await textOf(f.cardOf(gm, id)).toContain("Raider 1 is immune to being Bound.");
  await f.statusesOf(gm, "Raider 1").toEqual([]);
});

test("the hoard and guided creation read counts and levels, and ask what is unclear", async () => {
  const { gm } = at;
  await formBand(gm);
  const band = await openBand(gm);
  await band.getByLabel("Add to the hoard").first().click();
  await gm.keyboard.type("Copper 10000\nTin 1,000\n3 Spears\nJavelin x2\nGiant's Tooth 2\n");
  const kinds = () => gm.evaluate(() => game.actors.getName("Crows").itemTypes.component.length);
  await expect.poll(kinds).toBe(2);
  await goodsOf(gm, "Crows").toEqual(
    expect.arrayContaining(["Copper 10000", "Tin 1000", "Spear 3 ready", "Javelin 2 ready"]),
  );
  await band.locator("[data-action=close]").click();
  await gm.evaluate(() =>
    game.actors
      .getName("Crows")
      .update({ ownership: { default: 3 } })
      .then(() => {}),
  );
  const refusal = await at.p1.evaluate(async () => {
    await game.time.sync();
    return fight.api.addToHoard(game.actors.getName("Crows"), "Barrow Gold 2").catch((error) => error.message);
  });
  expect(refusal).toBe("Barrow Gold is a rare component, which only the GM can add.");

  await gm.evaluate(async () => {
    const hero = await Actor.create({ name: "Hero", type: "chosen", system: { creationStep: "gear" } });
    await hero.sheet.render({ force: true });
  });
  await gm.locator(".cc-chosen [data-adds=skill]").fill("Axe: Great");
  await gm.locator(".cc-chosen [data-action=toggleMode]").click();
  await itemsOf(gm, "Hero").toEqual(["Axe"]);
  await gm.locator(".cc-chosen [data-action=create]").click();
  const guide = gm.locator(".cc-creation");
  await guide.getByLabel("Type a name").click();
  await gm.keyboard.type("Mail Shirt\nBone Flute");
  await button(guide, "Next").click();
  await dialog(gm).getByLabel("Bone Flute Gear").check();
  await expectAccessible(dialog(gm), "which-entry");
  await button(dialog(gm), "Add it").click();
  await guide.locator("[data-action=finish]").waitFor();
  const types = await gm.evaluate(() => game.actors.getName("Hero").items.map(({ type, name }) => `${type} ${name}`));
  expect(types.sort()).toEqual(["armour Mail Shirt", "gear Bone Flute", "skill Axe"]);
});
