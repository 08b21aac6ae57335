import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { foldProject, forecastConstruction, forecastDesign, scoreRoll } from "../../../src/rules";
import { canProgress, rollOdds } from "../../../src/rules/crafting/dice";
import { applyEvent, currentTask, endingOf } from "../../../src/rules/crafting/project";

/** A seeded ten-sided die (Park and Miller's generator). */
function seededDie(seed = 20_100_406) {
  return () => 1 + Math.floor((10 * (seed = (seed * 48_271) % 2_147_483_647)) / 2_147_483_647);
}

/** Plays one task to its end with the functions that real rolls use. */
function play(task, terms, die) {
  const project = foldProject({ log: {} });
  Object.assign(project.tasks[task], { progress: terms.progress ?? 0, emptyRolls: terms.emptyRolls ?? 0 });
  for (let rolls = 1, botches = 0; ; rolls++) {
    const roll = { kind: "roll", task, ...scoreRoll({ ...terms, faces: Array.from({ length: terms.dice }, die) }) };
    const ending = endingOf(project, roll, terms.goal);
    botches += Number(roll.botch);
    if (ending !== "none") return { ending, rolls, botches };
    applyEvent(project, { ...roll, ending, days: 7, sealed: false });
  }
}

const RUNS = 5000;
const mean = (values) => values.reduce((a, b) => a + b, 0) / values.length;
function simulate(task, terms) {
  const die = seededDie();
  return Array.from({ length: RUNS }, () => play(task, terms, die));
}

describe("the construction forecast", () => {
  it.each([
    { dice: 7, freeSuccesses: 0, difficulty: 2, goal: 10 },
    { dice: 3, freeSuccesses: 0, difficulty: 1, goal: 10 },
    { dice: 10, freeSuccesses: 1, difficulty: 4, goal: 25, progress: 9, emptyRolls: 2 },
    { dice: 6, freeSuccesses: 0, difficulty: 3, goal: 25, countAll: true },
    { dice: 18, freeSuccesses: 3, difficulty: 8, goal: 100 },
  ])("agrees with real rolls for %j", (terms) => {
    const forecast = forecastConstruction(terms);
    const runs = simulate("construction", terms);
    const share = (wanted) => mean(runs.map(({ ending }) => Number(ending === wanted)));
    expect(Math.abs(share("passed") - forecast.complete)).toBeLessThan(0.025);
    expect(Math.abs(share("botch") - forecast.botch)).toBeLessThan(0.025);
    expect(Math.abs(share("stall") - forecast.stall)).toBeLessThan(0.025);
    const rolls = mean(runs.filter(({ ending }) => ending === "passed").map((run) => run.rolls));
    expect(Math.abs(rolls / forecast.expectedRolls - 1)).toBeLessThan(0.03);
  });

  it("is exact for one die that needs a ten", () => {
    const forecast = forecastConstruction({ dice: 1, freeSuccesses: 0, difficulty: 1, goal: 1 });
    expect(forecast.complete).toBeCloseTo(0.244, 12);
    expect(forecast.botch).toBeCloseTo(0.244, 12);
    expect(forecast.stall).toBeCloseTo(0.512, 12);
    expect(forecast.expectedRolls).toBeCloseTo((0.1 + 2 * 0.08 + 3 * 0.064) / 0.244, 12);
  });

  it("gives seven dice in a basic workshop almost no hope of a rating 2", () => {
    expect(forecastConstruction({ dice: 7, freeSuccesses: 0, difficulty: 5, goal: 25 }).complete).toBeLessThan(0.001);
  });

  it("knows the hopeless and the finished", () => {
    const terms = { dice: 2, freeSuccesses: 0, difficulty: 4, goal: 10 };
    expect(canProgress(terms)).toBe(false);
    expect(canProgress({ ...terms, countAll: true })).toBe(true);
    expect(forecastConstruction(terms)).toMatchObject({ complete: 0, expectedRolls: null });
    expect(forecastConstruction({ ...terms, progress: 10 })).toEqual({
      complete: 1,
      botch: 0,
      stall: 0,
      expectedRolls: 0,
    });
    expect(() => forecastConstruction({ ...terms, dice: NaN })).toThrow(/dice/);
  });

  it("sums to 1, and never worsens with another die", () => {
    const between = (min, max) => fc.integer({ min, max });
    const anyTerms = fc.record({
      dice: between(0, 20),
      freeSuccesses: between(0, 3),
      difficulty: between(1, 10),
      goal: between(1, 100),
      emptyRolls: between(0, 2),
    });
    const holds = (terms) => {
      const { complete, botch, stall } = forecastConstruction(terms);
      expect(complete + botch + stall).toBeCloseTo(1, 9);
      expect(forecastConstruction({ ...terms, dice: terms.dice + 1 }).complete).toBeGreaterThan(complete - 1e-9);
    };
    fc.assert(fc.property(anyTerms, holds), { seed: 1 });
  });

  it("has the same odds for one roll as scoring every fall of three dice", () => {
    const terms = { dice: 3, freeSuccesses: 0, difficulty: 1 };
    const scores = Array.from({ length: 1000 }, (_, fall) =>
      scoreRoll({ ...terms, faces: [...String(fall).padStart(3, "0")].map((digit) => Number(digit) + 1) }),
    );
    const { botch, gains } = rollOdds(terms);
    expect(botch).toBeCloseTo(scores.filter((score) => score.botch).length / 1000, 12);
    gains.forEach((chance, gain) => {
      expect(chance).toBeCloseTo(scores.filter((score) => !score.botch && score.gain === gain).length / 1000, 12);
    });
  });
});

describe("the design forecast", () => {
  it("agrees with real rolls, which neither botches nor empty weeks end", () => {
    const terms = { dice: 5, freeSuccesses: 0, difficulty: 3, goal: 3 };
    const runs = simulate("lore", terms);
    const forecast = forecastDesign(terms);
    expect(runs.every(({ ending }) => ending === "passed")).toBe(true);
    expect(mean(runs.map(({ rolls }) => rolls)) / forecast.expectedRolls).toBeCloseTo(1, 1);
    expect(mean(runs.map(({ botches }) => botches))).toBeCloseTo(forecast.expectedBotches, 1);
  });

  it("is null for a stage that cannot be passed", () => {
    expect(forecastDesign({ dice: 2, freeSuccesses: 0, difficulty: 4, goal: 6 })).toBeNull();
  });
});

describe("a project's log", () => {
  const fold = (...events) => {
    const blank = { kind: "roll", task: "construction", gain: 0, days: 7, ending: "none", sealed: false, undoneBy: "" };
    return foldProject({
      log: Object.fromEntries(events.map((event, order) => [order, { ...blank, order, ...event }])),
    });
  };
  const roll = (gain) => ({ kind: "roll", task: "construction", gain, botch: false });

  it("stalls only on the third empty roll in a row", () => {
    expect(endingOf(fold({}, {}), roll(0), 10)).toBe("stall");
    expect(endingOf(fold({}, {}, { gain: 1 }, {}), roll(0), 10)).toBe("none");
  });

  it("finishes at the goal and not before", () => {
    expect([0, 1].map((gain) => endingOf(fold({ gain: 24 }), roll(gain), 25))).toEqual(["none", "passed"]);
  });

  it("forgets an undone event, with its time and its ending", () => {
    expect(fold({ gain: 3 }, {}, { ending: "botch", undoneBy: "x" })).toEqual(fold({ gain: 3 }, {}));
  });

  it("keeps the design and the time when construction starts again", () => {
    const project = fold(
      { task: "copy", gain: 5, ending: "passed" },
      { gain: 4, ending: "stall" },
      { kind: "restart", days: 0 },
    );
    expect(project).toMatchObject({ days: 14, tasks: { construction: { progress: 0, ending: "none" } } });
    expect(currentTask(project, { route: "copy" })).toBe("construction");
  });

  it("takes the stages in the order chosen", () => {
    const design = { route: "scratch", order: "crafts lore occult" };
    expect(currentTask(fold(), design)).toBe("crafts");
    expect(currentTask(fold({ task: "crafts", ending: "passed" }), design)).toBe("lore");
  });
});
