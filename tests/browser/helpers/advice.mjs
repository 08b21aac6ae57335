// Reads the odds that a foe's notes give, and asks the forecast the same questions.

const COUNTS = "no one two three four five six seven eight nine ten eleven twelve".split(" ");
COUNTS[16] = "sixteen";

const CLAIM =
  /(?:Alone, (?<alone>\w+) wins )?(?<percent>\d+)% against (?<count>\w+)(?: with (?<more>\w+) (?<followers>[^,.]+?)s?)?(?<ambush> in ambush)?(?: if Niamh has (?<artifact>[^,.]+))?[,.]/g;

/** Each claim in a foe's notes, such as "60% against one with four Raiders" or "40% against six in ambush". */
export const adviceOf = ({ name, system }) =>
  Array.from(system.notes.replace(/\s+/g, " ").matchAll(CLAIM), ({ 0: words, groups }) => ({
    words,
    chance: groups.percent / 100,
    foes: [
      ...Array(COUNTS.indexOf(groups.count)).fill(name),
      ...Array(COUNTS.indexOf(groups.more ?? "no")).fill(groups.followers),
    ],
    isAmbush: !!groups.ambush,
    alone: groups.alone,
    artifact: groups.artifact,
  }));

/** Runs in the GM's tab. Gives the ready Chosen's chance against the compendium's foes of these names. */
export async function forecastClaim({ foes, isAmbush, alone = "", artifact, runs }) {
  const [chosen, bestiary, artifacts] = await (globalThis.advicePacks ??= Promise.all(
    ["chosen", "foes", "artifacts"].map((pack) => game.packs.get(`clan-crowe.${pack}`).getDocuments()),
  ));
  async function armed(hero) {
    if (!artifact || !hero.name.startsWith("Niamh")) return hero;
    const found = [...artifacts, ...chosen.flatMap(({ items }) => items.contents)].find(
      ({ name }) => name === artifact,
    );
    const ready = { readyMade: true, log: {}, features: {}, attuned: true, equipped: true };
    const copy = await Actor.create(game.actors.fromCompendium(hero, { keepId: false }));
    const system = { ...found.toObject().system, ...ready };
    await copy.createEmbeddedDocuments("Item", [{ name: artifact, type: "artifact", system }]);
    return copy;
  }
  const band = await Promise.all(chosen.filter(({ name }) => name.startsWith(alone)).map(armed));
  const sides = [band, foes.map((wanted) => bestiary.find(({ name }) => name === wanted))];
  return (await game.system.api.forecastBattle({ sides, runs, ...(isAmbush && { ambush: 1 }) })).wins[0];
}
