// The browser tests' fight, on the table that has no browser.
import { brief, setUpFight } from "../browser/helpers/fight.mjs";

/** Gives the tabs of the GM, who has `fight`, and of Player 1. */
export async function seatFight(table) {
  const gm = await table.join();
  await gm.evaluate(async () => {
    while (!game.settings.get("clan-crowe", "welcomed")) await game.time.sync();
  });
  await setUpFight(gm, []);
  await brief(gm);
  return [gm, await table.join("Player 1")];
}

/** The texts of tonight's entries in the chronicle, as the player reads them. */
export async function toldTonight(gm, player) {
  await gm.evaluate(() => globalThis.harness.quiet());
  return player.evaluate(async () => {
    await game.time.sync();
    return (game.system.api.chronicleEntries().at(-1)?.entries ?? []).map(({ text }) => text);
  });
}
