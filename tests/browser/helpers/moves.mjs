// What the tests of moves and conditions share.
import { expect } from "vitest";

/** Gives an actor an ability with one move. */
export const giveMove = (gm, who, name, move, level = 2) =>
  gm.evaluate(
    async ([owner, data, row]) => {
      const [item] = await fight.actor(owner).createEmbeddedDocuments("Item", [data]);
      await fight.api.addMove(item, row);
    },
    [who, { name, type: "ability", system: { level } }, move],
  );

/** Uses a move through the API, and gives its card's id or the reason why it is refused. */
export const useMove = (page, who, name, targets) =>
  page.evaluate(
    async ([owner, item, names]) => {
      await game.time.sync();
      const used = fight.api.useMove(fight.item(owner, item), names ? { targets: names.map(fight.token) } : {});
      return used.then(({ id }) => id).catch((error) => error.message);
    },
    [who, name, targets],
  );

/** Polls an actor's conditions with what is left of each, such as `{ Poisoned: 2 }`. */
export const conditionsOf = (page, name) =>
  expect.poll(() =>
    page.evaluate(
      (who) =>
        Object.fromEntries(fight.actor(who).system.lasting.conditions.map(({ terms, left }) => [terms.name, left])),
      name,
    ),
  );

export const pointsOf = (page, name) =>
  expect.poll(() => page.evaluate((who) => fight.actor(who).system.passionPoints.value, name));

export const newRound = (gm) => gm.evaluate(() => fight.api.newRound().then(() => {}));

export const passDays = (gm, days) =>
  gm.evaluate((count) => game.time.advance(count * 86_400).then(globalThis.harness.quiet), days);
