// The head of the sheet, the approval card and "How do I get there?", all by clicking.
import { expect, test } from "vitest";
import { expectAccessible, loadD10, notices, useTable } from "../../support/index.mjs";
import { makeSmith, on, openSheet, sees, showing, showTab, type } from "../helpers/crafting.mjs";
import { activity, stretchCard, windowOf } from "../helpers/downtime.mjs";
import { button } from "../helpers/fight.mjs";

const table = useTable();

const headOf = (sheet) => sheet.locator(".cc-banner [data-outlook]");
const plannerOf = (page) => page.locator(".cc-project-planner");
const openPlanner = (sheet) => sheet.getByRole("button", { name: "How do I get there?" }).click();

/** A smith of ten dice, in a band of three whose hoard has two components. */
async function formBand(gm) {
  const members = [];
  for (const name of ["Gobnait", "Aed", "Bran"]) members.push(await makeSmith(gm, { name }));
  const band = await gm.evaluate(async (uuids) => {
    const made = await game.system.api.formBand({ members: uuids.map((uuid) => fromUuidSync(uuid)) });
    const components = ["<b>Ash</b>", "<b>Ash</b>"].map((name) => ({ name, type: "component" }));
    await made.createEmbeddedDocuments("Item", components);
    return made.uuid;
  }, members);
  return { smith: members[0], band };
}

async function newProject(player, smith) {
  await button(await openSheet(player, smith, "projects"), "New project").click();
  const sheet = player.locator(".cc-craft.cc-item");
  await sheet.waitFor();
  await on(player, smith, (actor) => actor.sheet.close({ animate: false }).then(() => {}));
  return sheet;
}

function countActions() {
  globalThis.actions = 0;
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => globalThis.actions++, true);
}

test("a hopeless idea becomes a finished artifact, through the planner and two winters", async () => {
  const [gm, player] = [await table.join(), await table.join("Player 1")];
  const { smith, band } = await formBand(gm);
  const sheet = await newProject(player, smith);
  // Knowing the chance and the whole time takes no action, for a blank idea or an edited one.
  await expect.poll(() => headOf(sheet).innerText()).toMatch(/\d+% to finish\s+About \d+ weeks \(design: \d+ weeks\)/);
  await type(sheet, "system.power", 3);
  await type(sheet, "system.usefulness", 3);
  await sees(headOf(sheet), "<1% to finish");
  expect(await headOf(sheet).innerText()).toMatch(/About \d+(\.\d)? years \(design: \d+ weeks\)/);

  await player.evaluate(countActions);
  await openPlanner(sheet);
  const best = plannerOf(player).locator("[data-way='0']");
  await sees(best, "2 points of Increased Cost");
  await sees(best, "Use <b>Ash</b> × 2");
  const promised = await best.locator(".cc-way-result b").innerText();
  expect(parseInt(promised)).toBeGreaterThanOrEqual(75);
  await best.getByRole("button", { name: "Apply" }).click();
  await sees(headOf(sheet), `${promised} to finish`);
  await plannerOf(player).waitFor({ state: "detached" });
  expect(await player.evaluate(() => globalThis.actions)).toBe(2);

  await button(sheet, "Ask the GM to approve").click();
  const card = gm.locator("#chat .cc-ask");
  await sees(card, `${promised} to finish`);
  await button(card, "Approve").click();

  const bandSheet = await openSheet(gm, band);
  await sees(bandSheet.locator(".cc-hoard li").first(), "Component · on a project");
  expect(await bandSheet.locator(".cc-take[aria-disabled=true]").count()).toBe(2);
  const winter = async (successes) => {
    await bandSheet.getByLabel("Weeks").fill("6");
    await button(bandSheet, "Grant the weeks").click();
    await activity(player, "Gobnait", "craft").click();
    await sees(windowOf(gm), "1 of 3 have chosen.");
    await loadD10(
      gm,
      successes.flatMap((count) => showing(count)),
    );
    await button(windowOf(gm), "Pass 6 weeks").click();
  };
  // Three weeks of design and one roll of construction, with a week left over.
  await winter([10, 10, 10, 14]);
  await sees(sheet.locator("footer"), "11 of 25");
  await expect.poll(() => headOf(sheet).innerText()).toMatch(/About \d+ weeks\s+How do I/);
  await winter([12, 12]);
  await sees(stretchCard(player), "The artifact is finished!");
  await headOf(sheet).waitFor({ state: "detached" });
});

test("the planner takes another chance, says when none reaches it, and follows the world, as the card does", async () => {
  const [gm, player] = [await table.join(), await table.join("Player 1")];
  const { smith, band } = await formBand(gm);
  await on(gm, band, (actor) => actor.update({ "system.downtime.weeks": 40 }).then(() => {}));
  await windowOf(player).locator("[data-action=close]").click();
  const sheet = await newProject(player, smith);
  await type(sheet, "system.power", 5);
  await type(sheet, "system.usefulness", 5);
  await button(sheet, "Ask the GM to approve").click();
  const card = gm.locator("#chat .cc-ask[data-topic=approval]");
  await sees(card.locator(".cc-warning"), "<1% to finish");
  expect(await card.innerText()).not.toContain("differs");
  await expectAccessible(card, "planner-approval");

  await openPlanner(sheet);
  const planner = plannerOf(player);
  await sees(planner, "Withdraw and apply");
  await sees(planner, "Done within 40 weeks");
  await planner.locator("[data-way='1']").hover();
  await sees(planner.locator(".cc-plot"), "Way 2");
  await expectAccessible(planner, "planner");

  const chance = planner.getByLabel("Chance wanted");
  await chance.fill("100");
  await chance.press("Enter");
  await expect.poll(() => notices(player, "warning")).toEqual(["Chance wanted, in % must be at most 99, not 100."]);
  await expect.poll(() => chance.inputValue()).toBe("75");

  const uuid = await on(gm, smith, ({ itemTypes }) => itemTypes.artifact[0].uuid);
  const edit = (changes) => on(gm, uuid, (item, system) => item.update({ system }).then(() => {}), changes);
  await edit({ design: { route: "madeBefore" } });
  await sees(planner, "Nothing within reach gives 75%. This is the best there is.");
  expect(await planner.locator("[data-way]").count()).toBe(1);
  await chance.fill("1");
  await chance.press("Enter");
  await sees(planner.locator(".cc-warning"), "What this project follows is no longer there.");
  expect(await planner.innerText()).not.toContain("Nothing within reach");
  await planner.locator("[data-action=close]").click();

  await edit({ power: 2, usefulness: 2 });
  await sees(card, "5% to finish");
  await sees(card, "differs from the terms above");
  await showTab(sheet, "tools");
  const before = await card.locator("[data-outlook] b").innerText();
  await sheet.getByLabel("Specialty dice in Crafts").fill("3");
  await player.keyboard.press("Tab");
  await expect.poll(() => card.locator("[data-outlook] b").innerText()).not.toBe(before);
  expect(await on(gm, smith, ({ items }) => items.getName("Crafts").system.specialty)).toBe(3);
  await sheet.getByLabel("Specialty in Crafts", { exact: true }).uncheck();
  await sees(card, before);
  await sees(headOf(sheet), before);
});
