import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { assistantDice, foldProject, raiseCost } from "../../../src/rules";
import { MAX_WAYS, planWays, setupWith } from "../../../src/rules/crafting/planner";
import { lowerings, MAX_ADDED_DRAWBACKS, supplies } from "../../../src/rules/crafting/planner-options";
import { skillsBelowPlans, taskTerms } from "../../../src/rules/crafting/terms";
import { forecastWhole } from "../../../src/rules/crafting/whole-forecast";
import { ampleComponents, DEFAULT_CALENDAR, TIERS, WORKSHOPS } from "../../../src/rules/crafting/workshop";
import { joinedBy } from "../../../src/rules/crafting/workshop-changes";
import { finishedByWeek } from "../../../src/rules/downtime/forecast";
import { spendDays } from "../../../src/rules/downtime/labour";
import { range, sum } from "../../../src/rules/numbers";
import { seeded } from "../helpers/battle";

const skillsAt = (level) => ({ lore: level, occult: level, crafts: level });
const SETUP = {
  workshop: "basic",
  takeApart: false,
  intelligence: 3,
  skills: skillsAt(3),
  specialties: skillsAt(0),
  specialtyIsFree: false,
  abilityDice: 0,
  countAll: false,
  calendar: DEFAULT_CALENDAR,
};
const designBy = (route) => ({ route, order: "lore occult crafts" });

function workOf({ route = "scratch", spareDays = 0, tasks = {}, ...rest }) {
  const setup = { ...SETUP, components: 9, assistantDice: 0, ...rest };
  const project = foldProject({ log: {} });
  for (const [task, standing] of Object.entries(tasks)) Object.assign(project.tasks[task], standing);
  return { project, design: designBy(route), spareDays, termsOf: (task) => taskTerms(setup, task) };
}

describe("the forecast of a whole project", () => {
  const RUNS = 2000;

  it.each([
    { rating: 2, components: 1 },
    { rating: 1, intelligence: 0, skills: skillsAt(1), workshop: "advanced", spareDays: 4 },
    { rating: 3, route: "copy", takeApart: true, assistantDice: 2, specialties: skillsAt(1) },
    { rating: 2, countAll: true, intelligence: 0, tasks: { lore: { ending: "passed" }, occult: { progress: 4 } } },
    { rating: 3, route: "plans", spareDays: 20, tasks: { construction: { progress: 25, emptyRolls: 2 } } },
  ])("agrees with downtime that is really rolled, for %j", (terms) => {
    const [work, random] = [workOf(terms), seeded(7)];
    const rollDice = (dice) => Array.from({ length: dice }, () => 1 + Math.floor(random() * 10));
    const days = range(1, RUNS).flatMap(() => {
      const { project } = spendDays({ ...work, days: 1e6, canBuild: true }, rollDice);
      return project.tasks.construction.ending === "passed" ? [project.days - work.spareDays] : [];
    });
    const forecast = forecastWhole(work);
    expect(Math.abs(days.length / RUNS - forecast.finish)).toBeLessThan(0.03);
    expect(Math.abs(sum(days) / days.length / forecast.days - 1)).toBeLessThan(0.03);

    const byWeek = finishedByWeek(work, 500, 7);
    for (const week of [0.5, 1, 1.5].map((share) => Math.round((share * forecast.days) / 7)))
      expect(Math.abs(days.filter((one) => one <= week * 7).length / RUNS - byWeek[week])).toBeLessThan(0.03);
    // The curve and the forecast are worked out in different ways, and must agree exactly.
    expect(byWeek[500]).toBeCloseTo(forecast.finish, 8);
    const meanWeeks = sum(byWeek.map((done) => 1 - done / forecast.finish));
    expect(meanWeeks).toBeCloseTo((forecast.days + (work.spareDays % 7)) / 7, 4);
  });

  it("gives no chance to a design that cannot be passed, however easy the construction", () => {
    const work = workOf({ rating: 3, intelligence: -1, skills: { lore: -2, occult: 3, crafts: 4 } });
    expect(forecastWhole(work)).toMatchObject({ finish: 0, days: Infinity });
    expect(forecastWhole({ ...work, design: designBy("madeBefore") }).finish).toBeGreaterThan(0);
  });
});

function situationOf({ route = "scratch", power = 3, usefulness = 3, features = [], tiers = [], ...rest } = {}) {
  const { stock = [], counted = 0, room = 5, ...own } = rest;
  const setup = { ...SETUP, ...own };
  return {
    project: foldProject({ log: {} }),
    design: designBy(route),
    spareDays: 0,
    setup,
    idea: { power, usefulness, features },
    canLower: route === "scratch",
    isFixed: false,
    home: null,
    team: {},
    room,
    helpers: tiers.map((tier, index) => ({ id: `helper${index}`, tier })),
    components: { counted, others: 0 },
    stock: stock.map((countsAs, index) => ({ id: `component${index}`, countsAs })),
    baseSkills: setup.skills,
  };
}

const subsets = (list) => list.reduce((all, one) => [...all, ...all.map((some) => [...some, one])], [[]]);
const crossed = (lists) =>
  Object.entries(lists).reduce(
    (all, [key, list]) => all.flatMap((one) => list.map((value) => ({ ...one, [key]: value }))),
    [{}],
  );

/** Every combination that there is, with none of the search's short cuts. */
function everyWay(situation) {
  const { idea, setup, helpers, room, canLower, design, project } = situation;
  const teams = subsets(helpers.map(({ tier }) => tier))
    .filter(({ length }) => length <= room)
    .map((tiers) => ({ heads: tiers.length, dice: assistantDice(joinedBy({}, tiers)) }));
  const held = situation.components.counted;
  const known = new Map();
  const forecast = (tried) => {
    const { rating, workshop, components, assistantDice: dice, skills } = tried;
    const key = [rating, workshop, components, dice, skills.lore, skills.occult, skills.crafts].join();
    if (!known.has(key))
      known.set(key, forecastWhole({ project, design, spareDays: 0, termsOf: (task) => taskTerms(tried, task) }));
    return known.get(key);
  };
  return crossed({
    power: range(0, canLower ? idea.power - 1 : 0),
    drawbacks: range(0, canLower ? MAX_ADDED_DRAWBACKS : 0),
    workshop: WORKSHOPS.slice(WORKSHOPS.indexOf(setup.workshop)),
    team: teams,
    isAmple: [false, true],
    lore: range(setup.skills.lore, 4),
    occult: range(setup.skills.occult, 4),
    crafts: range(setup.skills.crafts, 4),
  }).flatMap(({ power, drawbacks, workshop, team, isAmple, ...skills }) => {
    const rating = Math.max(1, Math.ceil((idea.power + idea.usefulness - power - drawbacks) / 2));
    if (design.route === "plans" && skillsBelowPlans({ rating, skills }).length) return [];
    const components = Math.max(held, isAmple ? ampleComponents(rating) : rating - 1);
    const price = sum(Object.entries(skills).map(([skill, to]) => raiseCost({ from: setup.skills[skill], to })));
    const counts = [power, drawbacks, WORKSHOPS.indexOf(workshop), team.heads, components - held, price];
    return [{ counts, ...forecast({ ...setup, rating, workshop, components, assistantDice: team.dice, skills }) }];
  });
}

const countsOf = ({ lowering, workshop, crew, supply, study }) => [
  lowering.power,
  lowering.drawbacks,
  WORKSHOPS.indexOf(workshop),
  crew.helpers.length,
  sum(supply.taken.map(({ countsAs }) => countsAs)) + supply.sought,
  study.price,
];

const situations = fc
  .record({
    route: fc.constantFrom("scratch", "scratch", "copy", "plans", "madeBefore"),
    power: fc.integer({ min: 1, max: 5 }),
    usefulness: fc.integer({ min: 2, max: 5 }),
    intelligence: fc.integer({ min: -1, max: 3 }),
    skills: fc.record({ lore: fc.constantFrom(3, 4), occult: fc.constantFrom(2, 4), crafts: fc.constantFrom(2, 3, 4) }),
    workshop: fc.constantFrom("basic", "advanced", "firstAge"),
    countAll: fc.boolean(),
    tiers: fc.array(fc.constantFrom(...TIERS), { maxLength: 3 }),
    room: fc.integer({ min: 1, max: 5 }),
    stock: fc.array(fc.constant(1), { maxLength: 4 }),
    counted: fc.integer({ min: 0, max: 3 }),
  })
  .map(situationOf);

describe("the planner", () => {
  it("lists no way that another, listed or not, beats on every count, and misses no chance that can be had", () => {
    const seen = { reached: 0, short: 0 };
    const holds = (situation, percent) => {
      const [listed, all, chance] = [planWays(situation, percent / 100), everyWay(situation), percent / 100];
      const likeliest = all.reduce((most, { finish }) => Math.max(most, finish), 0);
      if (likeliest < chance) {
        seen.short++;
        expect(listed.map(({ finish }) => finish)).toEqual(likeliest ? [likeliest] : []);
        return;
      }
      seen.reached++;
      expect(listed.length).toBeGreaterThan(0);
      expect(listed.length).toBeLessThanOrEqual(MAX_WAYS);
      for (const way of listed) {
        const setup = setupWith(situation, way.lowering.rating, way);
        const again = forecastWhole({ ...situation, termsOf: (task) => taskTerms(setup, task) });
        expect(way.finish).toBe(again.finish);
        expect(way.days / again.days).toBeCloseTo(1, 9);
        expect(way.finish).toBeGreaterThanOrEqual(chance);
        const counts = countsOf(way);
        const beats = (other) =>
          other.finish >= chance &&
          other.designDays <= Math.max(way.designDays, 52 * 7) &&
          other.counts.every((count, index) => count <= counts[index]) &&
          sum(other.counts) < sum(counts);
        expect(all.find(beats)).toBeUndefined();
      }
    };
    fc.assert(fc.property(situations, fc.integer({ min: 1, max: 99 }), holds), { seed: 23, numRuns: 40 });
    expect(Math.min(seen.reached, seen.short)).toBeGreaterThan(2);
  });

  it("asks for nothing when the project has the chance already", () => {
    const ways = planWays(situationOf({ power: 1, usefulness: 1, workshop: "advanced" }), 0.75);
    expect(ways.map(countsOf)).toEqual([[0, 0, 2, 0, 0, 0]]);
  });

  it("always lists a way that keeps the idea as it is, if there is one", () => {
    const tiers = ["mighty", "mighty", "greater", "celestial", "celestial"];
    const ways = planWays(situationOf({ power: 5, usefulness: 5, tiers, specialties: skillsAt(3) }), 0.75);
    expect(ways[0].lowering.rating).toBeLessThan(5);
    expect(ways.at(-1).lowering).toEqual({ power: 0, drawbacks: 0, rating: 5 });
  });

  it("raises the skills that plans call for, and prices them", () => {
    const skills = { lore: -2, occult: 2, crafts: 4 };
    const [best] = planWays(situationOf({ route: "plans", power: 2, usefulness: 2, skills }), 0.5);
    expect(best.study).toMatchObject({ raises: { lore: 3, occult: 0, crafts: 0 }, price: 4 });
  });

  it("brings an idea past rating 5 back within the tables, and keeps its Power above a second effect's", () => {
    const features = [{ kind: "multipleEffects", points: 1, power: 3 }];
    const found = lowerings(situationOf({ power: 5, usefulness: 5, features }));
    expect(found[0]).toEqual({ power: 0, drawbacks: 1, rating: 5 });
    expect(found.every(({ power, rating }) => power <= 1 && rating <= 5)).toBe(true);
  });

  it.each([
    [[3, 1, 1], 3, [1, 1], 0],
    [[3, 1], 3, [3], 0],
    [[5, 2, 2], 4, [2, 2], 0],
    [[1], 4, [1], 2],
  ])("from a stock of %j, a rating %i takes %j and seeks %i", (stock, rating, taken, sought) => {
    const [least] = supplies(situationOf({ stock }), rating);
    expect([least.taken.map(({ countsAs }) => countsAs), least.sought]).toEqual([taken, sought]);
  });

  it.each([0, 0.009, 0.995, 1, 75, NaN, "0.5", null])("refuses a chance of %j", (chance) => {
    expect(() => planWays(situationOf(), chance)).toThrow("plan chance");
  });
});
