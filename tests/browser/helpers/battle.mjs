// The clicks and calls that the battle tests share.
import { expect } from "vitest";
import { button, settled } from "./fight.mjs";

export const board = (page) => page.locator(".cc-board");

export const rowOf = (page, name) =>
  board(page).locator(".cc-fighter", { has: page.locator("b", { hasText: new RegExp(`^${name}$`) }) });

/** A folded fighter's button, whose name says all that their row would. */
export const pipOf = (page, name) =>
  board(page)
    .locator(".cc-fighter-pip")
    .getByRole("button", { name: new RegExp(`^${name}(,|$)`) });

/** Clicks a fighter, whether they have a row or a pip. */
export const clickRow = (page, name) => rowOf(page, name).locator(".cc-fighter-main").or(pipOf(page, name)).click();

export const pressOnBoard = (page, name, options) => button(board(page), name).click(options);

/** Presses an action that is one click further. */
export async function pressFurther(page, name) {
  await pressOnBoard(page, "More");
  await pressOnBoard(page, name);
}

export const roundCard = (page) => page.locator(".cc-round").last();

export const roundOf = (page) => expect.poll(() => page.evaluate(() => game.system.api.currentBattle()?.round));

/** A round's wounds may arrive after its number, so this waits for them all before the board is read again. */
export async function resolveOnBoard(gm, round) {
  await pressOnBoard(gm, "Resolve");
  await roundOf(gm).toBe(round + 1);
  await settled(gm);
  await gm.evaluate(async () => void (await foundry.applications.instances.get("clan-crowe-board").render()));
}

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

/** Whatever on the board scrolls, is cut off, or lies off the screen. */
export const overflowsOf = (page) =>
  board(page).evaluate((frame) => {
    const isCut = (one) =>
      getComputedStyle(one).overflow !== "visible" &&
      (one.scrollHeight > one.clientHeight + 1 || one.scrollWidth > one.clientWidth + 1);
    const { right, bottom } = frame.getBoundingClientRect();
    const cut = [...frame.querySelectorAll(".window-content, .window-content :not(select, input)")].filter(isCut);
    return [
      ...cut.map((one) => one.outerHTML.slice(0, 80)),
      ...(right > 1020 || bottom > 768 ? [[right, bottom]] : []),
    ];
  });
