// Four clients act at random, with delay, reloads and GMs dropping out. `npm run soak` makes it 1,000 actions long.
import { expect, test } from "vitest";
import { resolveStrike } from "../../../src/rules";
import { act, equipForSoak, stateOfPlay } from "../helpers/soak-actions.mjs";
import * as f from "../helpers/fight.mjs";

const ACTIONS = Number(process.env.SOAK_ACTIONS || 120);
const SEED = Number(process.env.SOAK_SEED || 1);
const BURST = 8;
const USERS = ["Gamemaster", "Assistant", "Player 1", "Player 2"];

const at = f.useFight();

const total = (terms) => terms.reduce((sum, term) => sum + (term.value ?? term), 0);
const resultOf = ({ roll }) => (roll ? roll.level + total(roll.terms) + total(roll.faces) : 0);

/** Who should carry a strike's wound and how large it should be, from the numbers on its card. */
function woundDue({ state, wound, kind, attacker, target, defense, delivery, difficulty, harmless }) {
  if (state !== "resolved" || wound === "undone" || harmless) return [];
  const [from, to] =
    kind === "clash" && resultOf(target) > resultOf(attacker) ? [target, attacker] : [attacker, target];
  const { finalDamage } = resolveStrike({
    ...{
      attack: resultOf(from),
      defense: kind === "clash" ? "parry" : defense,
      defenseResult: resultOf(to),
      delivery,
      difficulty,
    },
    ...{ attackerBody: from.strikingBody, weapon: total(from.force), defenderBody: to.body, armour: total(to.cover) },
  });
  return finalDamage ? [[to.uuid, finalDamage]] : [];
}

async function play(pages) {
  let seed = SEED;
  const draw = (count) => (seed = (seed * 16807) % 2147483647) % count;
  const reports = [];
  for (let burst = 0; reports.length < ACTIONS; burst++) {
    at.table.setDelay([0, 10, 40][draw(3)]);
    const online = [...pages.values()];
    // A page that is closed or reloaded in the middle of an action never reports on it.
    const acting = Array.from({ length: BURST }, () =>
      online[draw(online.length)].evaluate(act, 1 + draw(2 ** 31 - 2)).catch(() => ({ outcome: "cut off" })),
    );
    await new Promise((resolve) => setTimeout(resolve, draw(150)));
    const phase = burst % 12;
    const reloaded = phase === 2 ? [USERS[draw(4)]] : [];
    const leaving = { 5: ["Gamemaster"], 7: ["Assistant"] }[phase] ?? [];
    for (const name of [...reloaded, ...leaving]) {
      await at.table.leave(pages.get(name));
      pages.delete(name);
    }
    if (phase === 2 || phase === 9) await rejoin(pages);
    reports.push(...(await Promise.all(acting)));
  }
  return reports;
}

async function rejoin(pages) {
  for (const name of USERS) if (!pages.has(name)) pages.set(name, await at.join(name));
}

test(
  `after ${ACTIONS} random actions every client agrees, and nothing is lost or doubled`,
  async () => {
    await at.gm.evaluate(equipForSoak);
    const pages = new Map([
      ["Gamemaster", at.gm],
      ["Player 1", at.p1],
      ["Player 2", at.p2],
    ]);
    await rejoin(pages);
    const reports = await play(pages);
    at.table.setDelay(0);
    await rejoin(pages);
    for (const page of pages.values()) await f.settled(page);

    const [state, ...others] = await Promise.all([...pages.values()].map((page) => page.evaluate(stateOfPlay)));
    for (const other of others) expect(other).toEqual(state);
    expect(reports.filter(({ outcome }) => outcome === "crashed")).toEqual([]);
    const done = (name) =>
      reports.filter((report) => report.name === name && report.outcome === "done").map(({ subject }) => subject);

    expect(state.resolved).toEqual([...new Set(state.resolved)]);
    expect(state.resolved.filter((round) => round >= state.round)).toEqual([]);
    for (const strike of state.strikes) {
      const held = state.actors.flatMap(({ uuid, log }) =>
        log[strike.key] && !log[strike.key].undone ? [[uuid, log[strike.key].amount]] : [],
      );
      expect(held, JSON.stringify(strike)).toEqual(woundDue(strike));
    }
    const isLive = (uuid, key) => state.actors.find((actor) => actor.uuid === uuid).log[key]?.undone === false;
    const moves = state.strikes.filter(({ move }) => move);
    const useOf = ({ card, move }) => `${card}-${move.use}`;
    for (const use of new Set(moves.map(useOf))) {
      const strikes = moves.filter((strike) => useOf(strike) === use);
      const stands = strikes.some(
        (one) => one.state === "waiting" || (one.state === "resolved" && one.wound !== "undone"),
      );
      expect(isLive(strikes[0].attacker.uuid, `${use}-use1`), use).toBe(stands);
    }
    for (const strike of moves.filter(({ harmless }) => !harmless)) {
      expect(isLive(strike.target.uuid, `${strike.key}-condition`), strike.key).toBe(woundDue(strike).length > 0);
    }
    for (const { uuid, log, points, condition, conditions, statuses } of state.actors) {
      expect(statuses.filter((id) => ["bleeding", "burning", "prone", "warded"].includes(id))).toEqual(conditions);
      // Each round's harm is on exactly one card.
      for (const [key, { kind, note, time, undone }] of Object.entries(log)) {
        const isHarm = kind === "wound" && ["Bleeding", "Burning"].includes(note) && !time && !undone;
        if (isHarm)
          expect(
            state.harms.filter((line) => line === `${uuid} ${key}`),
            key,
          ).toHaveLength(1);
      }
      const events = Object.values(log);
      const spent = Object.keys(log).filter((id) => id.startsWith("spend-"));
      expect(spent.toSorted()).toEqual(spent.map((_, index) => `spend-${index}`).sort());
      expect(spent).toEqual(
        expect.arrayContaining(
          done("spend")
            .filter((one) => one.uuid === uuid)
            .map(({ id }) => id),
        ),
      );
      expect(points).toBe(
        7 - spent.length + total(events.filter(({ kind }) => kind === "award").map(({ amount }) => amount)),
      );
      const icons = statuses.filter((id) => ["hurt", "veryHurt", "incapacitated", "nearDeath"].includes(id));
      expect(icons).toEqual(condition && condition !== "scratch" ? [condition] : []);
    }
    const passed = state.stretches.filter((stretch) => stretch.state !== "undone");
    expect(passed.map((stretch) => stretch.state)).toEqual(passed.map(() => "passed"));
    expect(state.time).toBe(total(passed.map(({ weeks }) => weeks)) * 7 * 86_400);
    const effects = state.stretches.flatMap((stretch) =>
      stretch.effects.map((effect) => ({ ...effect, by: stretch.step, isUndone: stretch.state === "undone" })),
    );
    for (const { kind, target, by, isUndone } of effects.filter((effect) => ["heal", "care"].includes(effect.kind))) {
      expect(state.actors.find(({ uuid }) => uuid === target).log[`${kind}-${by}`].undone).toBe(isUndone);
    }
    for (const { uuid, revision, log, secrets } of state.artifacts) {
      // A roll at the Work button is one revision. A stretch of downtime is one, and its Undo another.
      const worked = effects.filter(({ kind, target }) => kind === "work" && target === uuid);
      const byHand = Object.values(log).filter(({ step }) => !worked.some((one) => one.step === step));
      expect(byHand.length + total(worked.map(({ isUndone }) => (isUndone ? 2 : 1)))).toBe(revision);
      for (const { step, changes, isUndone } of worked) {
        const rolls = Object.keys(changes).filter((path) => path.startsWith("system.log."));
        const standing = Object.values(log).filter((event) => event.step === step && !event.undoneBy);
        expect(standing).toHaveLength(isUndone ? 0 : rolls.length);
      }
      // A stretch that is cut off before its card leaves harmless dice behind, if the plan has changed by its rerun.
      expect(secrets.filter((key) => log[key] || !/^\w{13}00\d/.test(key))).toEqual(
        Object.keys(log)
          .filter((key) => log[key].sealed)
          .sort(),
      );
      for (const asked of done("work").filter((one) => one.uuid === uuid))
        expect(revision).toBeGreaterThan(asked.revision);
    }
    expect(total(state.herds.map(([, count]) => count))).toBe(20);
    expect(done("move").length).toBeGreaterThan(0);

    const wounding = state.strikes.filter((strike) => woundDue(strike).length).length;
    const outcomes = reports.reduce((all, { outcome }) => ({ ...all, [outcome]: (all[outcome] ?? 0) + 1 }), {});
    console.log({
      ...outcomes,
      strikes: state.strikes.length,
      wounding,
      stretches: state.stretches.length,
      rounds: state.resolved.length,
      trades: done("move").length,
      moves: moves.length,
      harms: state.harms.length,
      rolls: total(state.artifacts.map(({ revision }) => revision)),
    });
    expect(wounding).toBeGreaterThan(0);
    expect(moves.length).toBeGreaterThan(0);
    expect(outcomes.refused).toBeGreaterThan(0);
  },
  60_000 + ACTIONS * 2000,
);
