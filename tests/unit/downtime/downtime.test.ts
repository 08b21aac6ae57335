import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { designTerms } from "../../../src/rules/crafting/design";
import { forecastConstruction } from "../../../src/rules/crafting/forecast";
import { joinedBy, meansChanges } from "../../../src/rules/crafting/workshop-changes";
import { foldProject } from "../../../src/rules/crafting/project";
import { assistantDice, constructionTerms } from "../../../src/rules/crafting/workshop";
import { recoveryOf, requireWeeks, searchOdds, worstAfter } from "../../../src/rules/downtime/activities";
import { forecastStretch } from "../../../src/rules/downtime/forecast";
import { spendDays } from "../../../src/rules/downtime/labour";
import { foldHealth } from "../../../src/rules/health/health";

/** A project that has not begun, in a forge of the sídhe with just the components that it needs. */
function labourOf({ rating = 2, route = "plans", dice = 10, weeks = 12, canBuild = true } = {}) {
  const building = constructionTerms({ rating, workshop: "shogunate", components: rating - 1 });
  const designing = (task) => designTerms({ rating, route: task === "copy" ? "copy" : "scratch" });
  return {
    project: foldProject({ log: {} }),
    design: { route, order: "lore occult crafts" },
    days: weeks * 7,
    spareDays: 0,
    canBuild,
    termsOf: (task) => ({ dice, freeSuccesses: 0, task, ...(task === "construction" ? building : designing(task)) }),
  };
}

function seededDice(seed) {
  const face = () => 1 + Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * 10);
  return (dice) => Array.from({ length: dice }, face);
}

const always = (successes) => (dice) => Array.from({ length: dice }, (_, die) => (die < successes ? 7 : 4));

/** Plays stretches one after another, each from where the last left off. */
function inStretches(labour, lengths, roll) {
  let done = { ...labour, steps: [] };
  for (const weeks of lengths) {
    const next = spendDays({ ...labour, project: done.project, spareDays: done.spareDays, days: weeks * 7 }, roll);
    done = { ...next, steps: [...done.steps, ...next.steps] };
  }
  return done;
}

describe("a crafter's downtime", () => {
  test("makes as many rolls as fit, and keeps the days left over", () => {
    const { steps, spareDays, project } = spendDays(labourOf({ weeks: 7 }), always(5));
    expect(steps.map(({ gain, days }) => [gain, days])).toEqual(Array(3).fill([2, 14]));
    expect([spareDays, project.tasks.construction.progress]).toEqual([7, 6]);
  });

  test("two stretches of six weeks give the same rolls as one of twelve", () => {
    const labour = labourOf({ rating: 3, dice: 14 });
    const whole = inStretches(labour, [12], seededDice(7));
    expect(whole.steps).toHaveLength(3);
    expect(inStretches(labour, [6, 6], seededDice(7))).toEqual(whole);
  });

  test("however the weeks are split, the rolls and the days kept are the same", () => {
    const projects = fc.record({
      rating: fc.integer({ min: 1, max: 5 }),
      route: fc.constantFrom("scratch", "copy", "plans"),
      dice: fc.integer({ min: 2, max: 22 }),
      canBuild: fc.boolean(),
    });
    const splits = fc.array(fc.integer({ min: 1, max: 30 }), { minLength: 2, maxLength: 6 });
    const property = fc.property(projects, splits, fc.integer({ min: 1, max: 1e9 }), (project, lengths, seed) => {
      const total = lengths.reduce((all, weeks) => all + weeks);
      const [split, whole] = [lengths, [total]].map((one) => inStretches(labourOf(project), one, seededDice(seed)));
      expect(split).toEqual(whole);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test("a roll of two seasons spans several downtimes", () => {
    const labour = labourOf({ rating: 5, dice: 20 });
    expect(inStretches(labour, [10, 10], always(9))).toMatchObject({ steps: [], spareDays: 140 });
    expect(inStretches(labour, [10, 10, 10], always(9))).toMatchObject({ steps: [{ days: 168 }], spareDays: 42 });
  });

  test("goes on from design to construction, and stops when the artifact is finished", () => {
    const { steps, spareDays } = spendDays(labourOf({ rating: 1, route: "scratch" }), always(7));
    expect(steps.map(({ task }) => task)).toEqual(["lore", "occult", "crafts", "construction", "construction"]);
    expect([steps.at(-1).ending, spareDays]).toEqual(["passed", 0]);
  });

  test("stops after the design if something is lacking, with no more than one roll's days in hand", () => {
    const { steps, spareDays } = spendDays(labourOf({ route: "scratch", canBuild: false }), always(10));
    expect([steps.map(({ task }) => task), spareDays]).toEqual([["lore", "occult", "crafts"], 14]);
  });

  test("a botch or three empty rolls end it", () => {
    const endings = (roll) => spendDays(labourOf(), roll).steps.map(({ ending }) => ending);
    expect(endings((dice) => Array(dice).fill(1))).toEqual(["botch"]);
    expect(endings(always(1))).toEqual(["none", "none", "stall"]);
  });

  test("a total that is already enough ends with no roll, even when none would fit", () => {
    const labour = labourOf({ weeks: 1 });
    labour.project.tasks.construction.progress = 25;
    expect(spendDays(labour, always(0)).steps).toMatchObject([{ kind: "complete", days: 0, ending: "passed" }]);
    expect(forecastStretch(labour).complete).toBe(1);
  });

  test("leaves the project that it was given as it was", () => {
    const labour = labourOf();
    spendDays(labour, always(6));
    expect(labour.project).toEqual(foldProject({ log: {} }));
  });
});

describe("the forecast for a stretch", () => {
  test("with time enough, it is the forecast for the whole construction", () => {
    const labour = labourOf({ weeks: 520, dice: 8 });
    const whole = forecastConstruction(labour.termsOf("construction"));
    for (const end of ["complete", "botch", "stall"]) expect(forecastStretch(labour)[end]).toBeCloseTo(whole[end], 9);
  });

  test.each([
    { rating: 2, dice: 13, weeks: 13 },
    { rating: 1, route: "scratch", dice: 8, weeks: 14 },
    { rating: 1, route: "copy", dice: 5, weeks: 30 },
    { rating: 2, route: "scratch", dice: 11, weeks: 12, canBuild: false },
  ])("agrees with real rolls: %o", (project) => {
    const [labour, roll, runs] = [labourOf(project), seededDice(11), 4000];
    const ends = Array.from({ length: runs }, () => spendDays(labour, roll).project.tasks);
    const share = (isSo) => ends.filter(isSo).length / runs;
    const forecast = forecastStretch(labour);
    const seen = {
      complete: share(({ construction }) => construction.ending === "passed"),
      botch: share(({ construction }) => construction.ending === "botch"),
      stall: share(({ construction }) => construction.ending === "stall"),
      designed: share(({ crafts, copy }) => !project.route || [crafts.ending, copy.ending].includes("passed")),
    };
    for (const [figure, chance] of Object.entries(seen))
      expect(Math.abs(forecast[figure] - chance), figure).toBeLessThan(0.025);
    const { goal } = labour.termsOf("construction");
    const mean = ends.reduce((all, { construction }) => all + Math.min(goal, construction.progress), 0) / runs;
    if (!project.route) expect(Math.abs(forecast.progress - mean)).toBeLessThan(0.4);
  });

  test("counts the days kept from before", () => {
    expect(forecastStretch(labourOf({ weeks: 1 }))).toMatchObject({ rolls: 0, complete: 0, progress: 0 });
    expect(forecastStretch({ ...labourOf({ weeks: 1 }), spareDays: 7 }).rolls).toBe(1);
  });
});

describe("wounds and searches", () => {
  const wounded = (...damages) =>
    foldHealth({
      events: Object.fromEntries(damages.map((amount, order) => [order, { kind: "wound", amount, order }])),
    });
  const after = (health, activity, weeks) => worstAfter(health, recoveryOf(health, activity, weeks));

  test("each week of rest lowers every wound a level, and Hurt heals straight to nothing", () => {
    expect([1, 2, 3].map((weeks) => after(wounded(1, 7), "rest", weeks))).toEqual(["veryHurt", "hurt", null]);
  });

  test.each(["craft", "assist", "seek", "other"])("%s clears only the Scratches", (activity) => {
    expect(after(wounded(1, 1), activity, 12)).toBeNull();
    expect(after(wounded(1, 3), activity, 12)).toBe("hurt");
    expect(recoveryOf(wounded(3), activity, 12)).toBeNull();
  });

  test("the dead and the unhurt have nothing to recover", () => {
    expect([wounded(), wounded(9, 9)].map((health) => recoveryOf(health, "rest", 12))).toEqual([null, null]);
  });

  test("a search need only meet its difficulty", () => {
    expect(searchOdds({ trait: "Lore", level: 2, terms: [] }, 2)).toBe(50 / 81);
    expect(searchOdds({ trait: "Lore", level: 2, terms: [{ value: -2 }] }, 2)).toBe(15 / 81);
  });

  test.each([0, -1, 1.5, 521, "6", NaN, undefined])("%s weeks cannot pass", (weeks) => {
    expect(() => requireWeeks(weeks)).toThrow(/weeks/);
  });
});

describe("the workshop", () => {
  test("named assistants count in their own tiers, toward the same five", () => {
    expect(assistantDice(joinedBy({ celestial: 1 }, ["celestial", "mighty"]))).toBe(2);
    expect(() => assistantDice(joinedBy({ mortal: 4 }, ["celestial", "mighty"]))).toThrow(/too many assistants/);
  });

  test("every change of means is listed, and typing the count that was assumed is none", () => {
    const [bran, ash] = ["Bran", "Ash"].map((name) => ({ uuid: name, name }));
    const namedAssistants = { bran: { ...bran, tier: "lesser" } };
    const before = { workshop: "basic", assistants: joinedBy({}, []), namedAssistants, components: null, setAside: {} };
    expect(meansChanges(before, { ...before, components: 2 }, 2)).toEqual([]);
    const changed = {
      workshop: "firstAge",
      assistants: joinedBy({ mighty: 4 }, []),
      namedAssistants: { bran: { ...bran, tier: "mighty" } },
      components: 3,
      setAside: { ash },
    };
    const kinds = (from, to) => meansChanges(from, to, 2).map(({ kind }) => kind);
    expect(kinds(before, changed)).toEqual(["workshop", "assistants", "components", "joined", "setAside"]);
    expect(kinds(changed, { ...changed, namedAssistants: {}, setAside: {} })).toEqual(["left", "takenBack"]);
  });
});
