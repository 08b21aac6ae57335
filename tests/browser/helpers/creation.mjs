// What the tests of creation, limits,
/** Makes a Chosen that Player 1 owns, and waits until `player` has it. Both pages then have it as `hero`. */
export async function makeHero(gm, player, data = {}) {
  const id = await gm.evaluate(async (given) => {
    const ownership = { [game.users.getName("Player 1").id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
    globalThis.hero = await Actor.create({ name: "Hero", type: "chosen", ownership, ...given });
    return globalThis.hero.id;
  }, data);
  await player.waitForFunction((wanted) => Boolean((globalThis.hero = game.actors.get(wanted))), id);
}

export async function openSheet(page) {
  await page.evaluate(async () => void (await game.time.sync()));
  await page.evaluate(async () => void (await globalThis.hero.sheet.render({ force: true })));
  return page.locator(".cc-chosen");
}

export const stored = (page) => page.evaluate(() => globalThis.hero.toObject());

export const itemNames = async (page) => (await stored(page)).items.map(({ name }) => name).sort();

export const packUuid = (page, pack, name) =>
  page.evaluate(
    ([id, wanted]) => game.packs.get(`clan-crowe.${id}`).index.find((entry) => entry.name === wanted).uuid,
    [pack, name],
  );
