// The starter Adventure, from the end of a fight to a finished artifact, all by clicking.
import { expect, test } from "vitest";
import { loadD10, loadFudge, useTable } from "../../support/index.mjs";
import { openSheet, sees, showing } from "../helpers/crafting.mjs";
import { activity, rowOf, stretchCard, windowOf } from "../helpers/downtime.mjs";
import { answer, button } from "../helpers/fight.mjs";

const table = useTable();

/** Gives each player two of the Chosen, and leaves the ford as the fight did. Resolves to the band's uuid. */
async function endTheFight() {
  const { api } = game.system;
  const token = (name) => canvas.scene.tokens.getName(name);
  const owners = { Gobnait: "Player 1", Niamh: "Player 1", Brannoc: "Player 2", Fintan: "Player 2" };
  for (const [name, user] of Object.entries(owners)) {
    await token(name).actor.update({ ownership: { default: 2, [game.users.getName(user).id]: 3 } });
  }
  await token("Giant").update({ hidden: false });
  for (const [name, damage] of [
    ["Old Raider", 7],
    ["Giant", 7],
    ["Giant", 7],
    ["Brannoc", 5],
    ["Niamh", 1],
  ]) {
    await api.wound(token(name).actor, damage);
  }
  return game.actors.find(({ type }) => type === "band").uuid;
}

/** Counts every press of the pointer or of Enter, and every box that is typed in. */
function countActions() {
  globalThis.actions = 0;
  const count = (type, counts) => addEventListener(type, (event) => counts(event) && globalThis.actions++, true);
  count("pointerdown", () => true);
  count("keydown", ({ key }) => key === "Enter");
  count("change", ({ target }) => target.type !== "checkbox");
}

test("a band takes its spoils and its experience, and forges a spear over the winter", async () => {
  const [gm, p1, p2] = [await table.join(), await table.join("Player 1"), await table.join("Player 2")];
  await button(gm.locator(".cc-welcome:visible").first(), "Start the Adventure").click();
  for (const page of [gm, p1, p2]) await page.waitForFunction(() => canvas.ready && canvas.scene?.tokens.size > 4);
  const band = await openSheet(gm, await gm.evaluate(endTheFight));

  await button(band, "Spoils").click();
  await answer(gm);
  await sees(band, "Giant's Tooth");
  await button(band, "Award").click();
  await answer(gm, { "Experience each": 4 });
  await button(p2.locator("#chat .cc-award"), "Spend the experience of Fintan").click();
  await answer(p2, { Lore: true });
  const spear = await gm.evaluate(() => game.actors.getName("Gobnait the Smith").items.getName("Giant-Biter").uuid);
  const forge = await openSheet(p1, spear, "tools");
  await button(forge, "Use Giant's Tooth").click();
  await sees(gm.locator("#chat .cc-ask[data-topic=meansChange]"), "Component added: Giant's Tooth");

  for (const page of [gm, p1, p2]) await page.evaluate(countActions);
  await band.getByLabel("Weeks").fill("10");
  await button(band, "Grant the weeks").click();
  await activity(p1, "Gobnait", "craft").click();
  await activity(p1, "Niamh", "assist").click();
  await activity(p2, "Brannoc", "rest").click();
  await activity(p2, "Fintan", "seek").click();
  // The raise that was just bought is what he searches with.
  await sees(rowOf(p2, "Fintan"), "Finds a component: 62%");
  await sees(rowOf(p1, "Gobnait"), "Time for 5 rolls.");
  await sees(windowOf(gm), "4 of 4 have chosen.");
  await loadFudge(gm, [1, 0, 0, 0]);
  await loadD10(
    gm,
    [8, 7].flatMap((successes) => showing(successes, 11)),
  );
  await button(windowOf(gm), "Pass 10 weeks").click();
  await sees(stretchCard(p2), "The artifact is finished!");
  expect(await Promise.all([gm, p1, p2].map((page) => page.evaluate(() => globalThis.actions)))).toEqual([3, 2, 2]);

  expect(await stretchCard(p1).innerText()).toMatch(
    /Brannoc rested. Heals fully from Very Hurt.*Niamh helped with Giant-Biter. Scratches clear.*Fintan sought.*Gobnait worked.*Used up: Giant's Tooth/s,
  );
  await band.locator("[data-action=close]").click();
  await button(stretchCard(gm), "Name what was found").click();
  await gm.locator(".cc-dialog select").selectOption({ label: "Barrow Gold" });
  await answer(gm);
  await sees(stretchCard(p2), "now in the hoard: Barrow Gold");
  const outcome = await p1.evaluate((uuid) => {
    const hoard = game.actors.getName("Clan Crowe").itemTypes.component.map(({ name }) => name);
    const { wounds } = game.system.api;
    const cards = game.messages.filter(({ type }) => type === "downtime" || type === "work").length;
    const { penalty } = wounds(game.actors.getName("Brannoc the Red"));
    return { hoard, cards, penalty, status: fromUuidSync(uuid).system.status, days: game.time.worldTime / 86_400 };
  }, spear);
  expect(outcome).toEqual({ hoard: ["Barrow Gold"], cards: 1, penalty: 0, status: "finished", days: 70 });
});
