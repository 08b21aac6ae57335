import { sideBySide } from "./measure.mjs";
import { openWorld } from "./world.mjs";

const CASES = [
  { foes: ["Raider"], chance: 0.7 },
  { foes: ["Raider", "Wolf"], chance: 0.5 },
  { foes: ["Wolf"], chance: 0.95 },
  { foes: ["Giant"], chance: 0.7 },
];

/** Times aiming against the ready Chosen, or with `isPlain` one forecast of the counts that it found. */
async function timeAim({ foes: names, chance, isPlain }) {
  const { api } = game.system;
  const [band, all] = await Promise.all(
    ["chosen", "foes"].map((pack) => game.packs.get(`clan-crowe.${pack}`).getDocuments()),
  );
  const foes = names.map((name) => all.find((foe) => foe.name === name));
  const found = () => foes.flatMap((foe, kind) => Array(globalThis.aimed.counts[kind]).fill(foe));
  const start = performance.now();
  if (isPlain) await api.forecastBattle({ sides: [band, found()] });
  else globalThis.aimed = await api.balanceEncounter({ band, foes, chance });
  return performance.now() - start;
}

/** Times Aim on the sheet of a lone great foe, or with `isPlain` one forecast with the first suggestion. */
async function timeSuggestions({ name, isPlain }) {
  const { api } = game.system;
  if (!globalThis.lone) {
    const ready = await game.packs.get("clan-crowe.chosen").getDocuments();
    await api.formBand({ members: await Actor.createDocuments(ready.map((one) => one.toObject())) });
    const { uuid } = game.packs.get("clan-crowe.foes").index.getName(name);
    globalThis.lone = await Item.create({ name, type: "encounter", system: { foes: [{ uuid }] } });
  }
  const { lone } = globalThis;
  const { planner } = lone.sheet;
  const foes = planner.aimer.suggestions[0]?.foes;
  const start = performance.now();
  await (isPlain ? api.forecastEncounter(lone.clone({ system: { foes } })) : planner.aim());
  return performance.now() - start;
}

/** @type {() => Promise<import("./measure.mjs").Row[]>} */
export async function encounters() {
  const { table, pages } = await openWorld(["Gamemaster"]);
  const rows = [];
  for (const aim of CASES) {
    const time = (isPlain) => () => pages[0].evaluate(timeAim, { ...aim, isPlain });
    await time(false)();
    const [ours, other] = await sideBySide(3, time(false), time(true));
    const name = `Aiming ${aim.foes.join(" and ")} at ${aim.chance * 100}% / a forecast of the result`;
    rows.push({ name, ours, other, unit: "ms", limit: 4 });
  }
  const suggest = (isPlain) => () => pages[0].evaluate(timeSuggestions, { name: "Giant", isPlain });
  await suggest(false)();
  const [ours, other] = await sideBySide(3, suggest(false), suggest(true));
  rows.push({ name: "Suggestions for the Giant / a forecast of the first", ours, other, unit: "ms", limit: 4 });
  await table.close();
  return rows;
}
