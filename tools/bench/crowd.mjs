import { openWorld } from "./world.mjs";

/** Runs in the GM's page: 40 Chosen against 60 unlinked raiders, each side alike or all different, with seeded dice. */
async function musterCrowd(isAlike) {
  const { api } = game.system;
  const [raider, model] = (await bench.pair()).map((id) => game.actors.get(id));
  await raider.update({ ownership: { default: 0 } });
  const letter = (index) => String.fromCharCode(97 + (index % 26));
  const nameOf = (name, index) => (isAlike ? name : `${name} mac A${letter(index / 26)}${letter(index)}`);
  const chosen = await Actor.createDocuments(
    Array.from({ length: 40 }, (_, index) => ({ ...model.toObject(), _id: undefined, name: nameOf("Conall", index) })),
  );
  const tokens = Array.from({ length: 60 }, (_, index) => ({ name: nameOf("Raider", index), actorId: raider.id }));
  const scene = await Scene.create({ name: "Field", tokens });
  const battle = await api.startBattle({ sides: [chosen, scene.tokens.contents] });
  await api.declareUsual(battle, chosen);
  await api.declareUsual(battle);
  let seed = 11;
  CONFIG.Dice.randomUniform = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

/** The height that the board would need so that nothing in it scrolls. */
function unscrolledHeight(board) {
  const hidden = [...board.querySelectorAll("*")]
    .filter((part) => /auto|scroll/.test(getComputedStyle(part).overflowY))
    .map((part) => part.scrollHeight - part.clientHeight);
  return board.offsetHeight + Math.max(0, ...hidden);
}

/** @type {() => Promise<import("./measure.mjs").Row[]>} The room that 40 against 60 takes, for the GM or a player if more. */
export async function crowd() {
  const { table, pages } = await openWorld(["Gamemaster", "Player 1"]);
  const [gm] = pages;
  const tallest = async (selector, measure) =>
    Math.max(...(await Promise.all(pages.map((page) => page.locator(selector).last().evaluate(measure)))));
  const rows = [];
  const add = (name, ours, other) => rows.push({ name: `${name} / ${other} px`, ours, other, unit: "px", limit: 1 });
  for (const isAlike of [true, false]) {
    await gm.evaluate(musterCrowd, isAlike);
    await gm.evaluate(async () => void (await game.system.api.resolveRound(game.combat)));
    for (const page of pages) await page.locator(".cc-board", { hasText: "Round 2" }).waitFor();
    const card = await tallest("#chat [data-message-id]:has(.cc-events)", (message) => message.offsetHeight);
    add(`Chat for a round of 40 against 60, ${isAlike ? "alike" : "all different"}`, card, 700);
    if (isAlike) add("Its board, unscrolled", await tallest(".cc-board", unscrolledHeight), 768);
    await gm.evaluate(() => bench.clearBattle());
  }
  await table.close();
  return rows;
}
