// Four clients act at random, with delay, reloads, GMs dropping out and the chat log being cleared. `npm run soak` makes
// it 1,000 actions long.
import { expect, test } from "vitest";
import * as f from "../helpers/fight.mjs";
import { Replay } from "../helpers/replay.mjs";
import { act, forgetHistory, stateOfPlay, undoAny } from "../helpers/soak-actions.mjs";
import { equipForSoak } from "../helpers/soak-setup.mjs";

const ACTIONS = Number(process.env.SOAK_ACTIONS || 120);
const SEED = Number(process.env.SOAK_SEED || 1);
const BURST = 8;
const USERS = ["Gamemaster", "Assistant", "Player 1", "Player 2"];
const FAVOURED = [
  ["exchanges", "health"],
  ["battles", "goods"],
  ["crafting", "time"],
];

const at = f.useFight();

let seed = SEED;
const draw = (count) => (seed = (seed * 16807) % 2147483647) % count;
/** It fails if another tab deletes a card at the same moment. */
const clearLog = async () => void (await Promise.allSettled([ChatMessage.deleteDocuments([], { deleteAll: true })]));

async function rejoin(pages) {
  for (const name of USERS) if (!pages.has(name)) pages.set(name, await at.join(name));
}

/** Several actions at once, while users come and go. */
async function playBurst(pages, burst) {
  at.table.setDelay([0, 10, 40][draw(3)]);
  const online = [...pages.values()];
  const choices = { favoured: FAVOURED[Math.floor(burst / 5) % FAVOURED.length], setsClock: true };
  // A page that is closed or reloaded in the middle of an action never reports on it.
  const acting = Array.from({ length: BURST }, () =>
    online[draw(online.length)]
      .evaluate(act, { ...choices, seed: 1 + draw(2 ** 31 - 2) })
      .catch(() => ({ outcome: "cut off" })),
  );
  await new Promise((resolve) => setTimeout(resolve, draw(150)));
  const phase = burst % 12;
  if (phase % 6 === 4) await pages.get("Gamemaster")?.evaluate(clearLog);
  const reloaded = phase === 2 ? [USERS[draw(4)]] : [];
  const leaving = { 5: ["Gamemaster"], 7: ["Assistant"] }[phase] ?? [];
  for (const name of [...reloaded, ...leaving]) {
    await at.table.leave(pages.get(name));
    pages.delete(name);
  }
  if (phase === 2 || phase === 9) await rejoin(pages);
  const reports = await Promise.all(acting);
  at.table.setDelay(0);
  return reports;
}

/** The state that every client agrees on, once no request waits. */
async function agreedState(pages) {
  for (const page of pages.values()) await page.evaluate(() => globalThis.harness.quiet());
  const [state, ...others] = await Promise.all([...pages.values()].map((page) => page.evaluate(stateOfPlay)));
  // Only a GM's client has the keys, with which the replay opens the figures of foes.
  for (const other of others) expect({ ...other, keys: [] }).toEqual({ ...state, keys: [] });
  return [state, ...others].find(({ keys }) => keys.length) ?? state;
}

test(
  `through ${ACTIONS} random actions every client agrees with a replay, and undoing them all restores the world`,
  async () => {
    // The server complains of a write to a card that has been cleared on its way there.
    at.table.expectError(/ChatMessage \w+ does not exist/);
    await at.gm.evaluate(equipForSoak, false);
    await at.gm.evaluate(forgetHistory);
    const pages = new Map([
      ["Gamemaster", at.gm],
      ["Player 1", at.p1],
      ["Player 2", at.p2],
    ]);
    await rejoin(pages);
    const replay = new Replay(await agreedState(pages), true);
    const reports = [];
    for (let burst = 0; reports.length < ACTIONS; burst++) {
      reports.push(...(await playBurst(pages, burst)));
      expect(reports.filter(({ outcome }) => outcome === "crashed")).toEqual([]);
      // With no GM online, the players' steps wait to be filed.
      if (pages.has("Gamemaster") || pages.has("Assistant"))
        replay.check(await agreedState(pages), `after burst ${burst}`);
    }
    await rejoin(pages);
    replay.check(await agreedState(pages), "at the end");

    const made = (kind) => replay.steps.filter((step) => step.kind === kind).length;
    const spent = reports.flatMap(({ name, outcome, subject }) =>
      name === "spend" && outcome === "done" ? subject : [],
    );
    expect(made("spendPassion")).toBeGreaterThanOrEqual(new Set(spent).size);
    for (const kind of ["attack", "moveItems", "undo"]) expect(made(kind), kind).toBeGreaterThan(0);
    const outcomes = reports.reduce((all, { outcome }) => ({ ...all, [outcome]: (all[outcome] ?? 0) + 1 }), {});
    expect(outcomes.refused).toBeGreaterThan(0);
    console.log({ ...outcomes, steps: replay.steps.length, standing: replay.standing.length - made("undo") });

    while (await pages.get("Gamemaster").evaluate(undoAny, draw(1000)));
    replay.checkUndone(await agreedState(pages), "with all undone");
  },
  60_000 + ACTIONS * 2000,
);
