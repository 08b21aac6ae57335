// Random steps of every feature, with undos and changes of the clock among them. HISTORY_SEEDS=101-400 plays others.
import { beforeAll, expect, test } from "vitest";
import { brief, setUpFight } from "../browser/helpers/fight.mjs";
import { Replay } from "../browser/helpers/replay.mjs";
import { act, forgetHistory, stateOfPlay, undoAny } from "../browser/helpers/soak-actions.mjs";
import { equipForSoak } from "../browser/helpers/soak-setup.mjs";
import { useNodeTable } from "../support/node-table.mjs";

const [FIRST, LAST = FIRST] = (process.env.HISTORY_SEEDS || "1-15").split("-").map(Number);
const SEEDS = Array.from({ length: LAST - FIRST + 1 }, (_, index) => FIRST + index);
const ACTIONS = Number(process.env.HISTORY_ACTIONS || 55);

/** Each seed favours one pair of these, so that any two features meet. */
const GROUPS = ["exchanges", "health", "battles", "goods", "crafting", "time"];
const PAIRS = GROUPS.flatMap((one, index) => GROUPS.slice(index + 1).map((other) => [one, other]));

const table = useNodeTable({ isForOneTab: true });
const kinds = new Set();
let gm, snapshot;

beforeAll(async () => {
  gm = await table.join();
  snapshot = await gm.evaluate(async () => {
    while (!game.settings.get("clan-crowe", "welcomed")) await game.time.sync();
    return globalThis.harness.snapshot();
  });
});

async function freshWorld(seed) {
  await gm.evaluate((state) => globalThis.harness.restore(state), { snapshot, staying: ["Gamemaster"] });
  // Ids break some ties.
  await gm.evaluate((state) => void (Math.random = () => (state = (state * 69621) % 2147483647) / 2147483647), seed);
  await setUpFight(gm, []);
  await brief(gm);
  await gm.evaluate(equipForSoak, seed % 4 === 0);
  await gm.evaluate(forgetHistory);
  return gm.evaluate(stateOfPlay);
}

/** Each Chosen's wounds and death as the chronicle has them, and as their log does. Every entry is worded on the way. */
function chronicleAgainstLogs() {
  const { api } = game.system;
  const entries = api.chronicleEntries().flatMap((evening) => evening.entries);
  // Once a log's oldest events are folded into its start, its wounds cannot be counted.
  const heroes = game.actors.filter(({ type, system }) => type === "chosen" && !system.log.start);
  const isWound = ({ kind, amount, undone }) => !undone && (kind === "defeat" || (kind === "wound" && amount > 0));
  return {
    kinds: entries.map(({ kind }) => kind),
    garbled: entries.filter(({ title, text }) => !text || /undefined|[{}]|\s\s|\s[.,]|^\s/.test(`${title}. ${text}`)),
    told: heroes.map((hero) => [
      api.deeds(hero).woundsTaken,
      entries.some(({ title }) => title === `The death of ${hero.name}`),
    ]),
    logged: heroes.map(({ system }) => [Object.values(system.log).filter(isWound).length, system.health.dead]),
  };
}

async function checkChronicle(message) {
  const { kinds, garbled, told, logged } = await gm.evaluate(chronicleAgainstLogs);
  expect([told, garbled], message).toEqual([logged, []]);
  return kinds;
}

test.each(SEEDS)(
  "seed %i: each actor is what the standing steps give, and undoing them all restores the world",
  async (seed) => {
    let state = seed * 7919;
    const draw = () => (state = (state * 16807) % 2147483647);
    const [favoured, setsClock] = [PAIRS[seed % PAIRS.length], seed % 2 === 1];
    const replay = new Replay(await freshWorld(seed), setsClock);
    const story = [];
    for (let count = 0; count < ACTIONS; count++) {
      const { name, outcome, reason } = await gm.evaluate(act, { seed: draw(), favoured, setsClock });
      if (outcome === "done") story.push(name);
      expect(outcome, `${name}: ${reason}`).not.toBe("crashed");
      replay.check(await gm.evaluate(stateOfPlay), `after ${story.slice(-8).join(", ")}`);
      await checkChronicle(`after ${story.slice(-8).join(", ")}`);
    }
    for (const { kind } of replay.steps) kinds.add(kind);
    while (await gm.evaluate(undoAny, draw())) replay.check(await gm.evaluate(stateOfPlay), "while undoing all");
    const last = await gm.evaluate(stateOfPlay);
    replay.checkUndone(last, "with all undone");
    const entries = await checkChronicle("with all undone");
    if (!replay.hasAged(last)) expect(entries).toEqual([]);
  },
);

test.skipIf(process.env.HISTORY_SEEDS)("those seeds played every feature", () => {
  const features = `attack defend accept undoStrike adjust wound heal applyCondition cureCondition spendPassion rollWill
    takeBreak startBattle resolveRound nextRound newRound leaveBattle endBattle awardBand purchase moveItems useItem work
    restartWork advanceClock passTime passDays countDays restoreEvent ambush setFighterState undo
    openStory storyRolls dealStoryWounds`;
  expect(features.split(/\s+/).filter((kind) => !kinds.has(kind))).toEqual([]);
});

test("days counted against an artifact's Maintenance go with the roll that finished it", async () => {
  await freshWorld(1);
  const untended = await gm.evaluate(async () => {
    const { api } = game.system;
    const horn = game.actors.getName("Niamh").items.getName("Horn");
    // Every ten-sided die shows a 9.
    CONFIG.Dice.randomUniform = () => 0.15;
    while (!horn.system.isMade) await api.downtime(horn);
    await api.passDays(3);
    const counted = horn.system.untended.oil;
    await api.undoWork(horn);
    return [counted, horn.system.untended.oil ?? 0, game.time.worldTime];
  });
  expect(untended).toEqual([3, 0, 3 * 86_400]);
});

test("an artifact that has been given stays stowed when the roll that finished it is undone", async () => {
  await freshWorld(1);
  const state = await gm.evaluate(async () => {
    const { api } = game.system;
    const [niamh, raider] = ["Niamh", "Raider 1"].map(fight.actor);
    const horn = niamh.items.getName("Horn");
    CONFIG.Dice.randomUniform = () => 0.15;
    while (!horn.system.isMade) await api.downtime(horn);
    await api.give(horn, raider);
    const given = raider.items.getName("Horn");
    await api.undoWork(given);
    return [given.system.isMade, given.system.equipped];
  });
  expect(state).toEqual([false, false]);
});

test("a move is paid for again when the Undo of any of its strikes is taken back", async () => {
  await freshWorld(1);
  const spent = await gm.evaluate(async () => {
    const { api } = game.system;
    const [niamh, bran] = ["Niamh", "Bran"].map((name) => game.actors.getName(name));
    const uses = () => Object.values(niamh.system.lasting.uses).map(({ fight }) => fight);
    CONFIG.Dice.randomUniform = () => 0.15;
    const card = await api.useMove(niamh.itemTypes.weapon[0], { move: "Ward", targets: [niamh, bran] });
    for (const strike of ["s0", "s1"]) await api.undo(card, { strike });
    const refunded = uses();
    await api.undoStep(api.history()[1].id);
    return [refunded, uses()];
  });
  expect(spent).toEqual([[], [1]]);
});
