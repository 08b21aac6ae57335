// The clicks and calls that the battle tests share.
import { expect } from "vitest";
import { button } from "./fight.mjs";

export const board = (page) => page.locator(".cc-board");

export const rowOf = (page, name) =>
  board(page).locator(".cc-fighter", { has: page.locator("b", { hasText: new RegExp(`^${name}$`) }) });

export const clickRow = (page, name) => rowOf(page, name).locator(".cc-fighter-main").click();

export const pressOnBoard = (page, name, options) => button(board(page), name).click(options);

export const roundCard = (page) => page.locator(".cc-round").last();

export const roundOf = (page) => expect.poll(() => page.evaluate(() => game.system.api.currentBattle()?.round));

/** Starts a battle of the small fight's tokens, and waits for these pages' boards. */
export async function startBattle(gm, foes, pages = []) {
  await gm.evaluate(async (names) => {
    await fight.api.startBattle({ sides: [["Niamh", "Bran"].map(fight.token), names.map(fight.token)] });
  }, foes);
  for (const page of [gm, ...pages]) await board(page).waitFor();
}

/** Declares through the API, with the target and weapon by name. Gives the reason if it is refused. */
export const declare = (page, who, options) =>
  page.evaluate(
    async ([name, { target, weapon, ...rest }]) => {
      await game.time.sync();
      const named = {
        ...(target && { target: fight.token(target) }),
        ...(weapon && { weapon: fight.item(name, weapon) }),
      };
      return fight.api.declare(fight.actor(name), { ...rest, ...named }).catch((error) => error.message);
    },
    [who, options],
  );

export const resolve = (gm) => gm.evaluate(async () => (await fight.api.resolveRound(fight.api.currentBattle())).id);

/** The rows of a round's card, folded. */
export const linesOf = (card) =>
  expect.poll(async () =>
    (await card.locator("summary").allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim()),
  );

export const heightOf = (card) => card.evaluate((element) => element.closest("[data-message-id]").offsetHeight);
