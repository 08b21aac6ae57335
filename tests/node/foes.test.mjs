// What the compendium says of its foes is what the forecast finds.
import { beforeAll, expect, test } from "vitest";
import { loadPackDocuments } from "../../tools/build/pack-sources.mjs";
import { adviceOf, forecastClaim } from "../browser/helpers/advice.mjs";
import { useNodeTable } from "../support/node-table.mjs";

const RUNS = 200;
/** The notes round to 5%, and so few fights are out by up to 7%. */
const LEEWAY = 0.1;

const table = useNodeTable({ isForOneTab: true });
const entries = loadPackDocuments().filter(({ pack }) => pack === "foes");
const documentsOf = (wanted) => entries.filter(({ type }) => type === wanted).map(({ document }) => document);
const foes = documentsOf("Actor");
let gm;

beforeAll(async () => {
  gm = await table.join();
});

test("there are at least five foes of each of six kinds", () => {
  const kinds = documentsOf("Folder");
  expect(kinds).toHaveLength(6);
  for (const { _id, name } of kinds)
    expect(foes.filter(({ folder }) => folder === _id).length, name).toBeGreaterThanOrEqual(5);
});

test.each(foes.map((foe) => [foe.name, foe]))("the forecast bears out the notes of %s", async (_, foe) => {
  const advice = adviceOf(foe);
  expect(foe.system.notes).toContain("Tactic:");
  expect(advice, "every chance in the notes is understood").toHaveLength(foe.system.notes.match(/%/g).length);
  for (const claim of advice) {
    const found = await gm.evaluate(forecastClaim, { ...claim, runs: RUNS });
    expect(Math.abs(found - claim.chance), `${claim.words} The forecast finds ${found}.`).toBeLessThan(LEEWAY);
  }
});

test("the usual tactic finds a use for every move that deals damage", async () => {
  const idle = await gm.evaluate(async () => {
    const [chosen, all] = await Promise.all(
      ["chosen", "foes"].map((pack) => game.packs.get(`clan-crowe.${pack}`).getDocuments()),
    );
    const play = async (foe) => {
      const sides = [chosen, Array(foe.system.scale.minion ? 8 : 2).fill(foe)];
      const { blows, rounds, wins } = await game.system.api.forecastBattle({ sides, runs: 10 });
      return String([blows, rounds, wins]);
    };
    const found = [];
    for (const foe of all) {
      for (const item of foe.items) {
        for (const [key, { does, name }] of Object.entries(item.system.moves ?? {})) {
          if (does !== "damage") continue;
          const source = game.actors.fromCompendium(foe);
          delete source.items.find(({ _id }) => _id === item.id).system.moves[key];
          if ((await play(await Actor.create(source))) === (await play(foe))) found.push(`${foe.name}: ${name}`);
        }
      }
    }
    return found;
  });
  expect(idle).toEqual([]);
});
