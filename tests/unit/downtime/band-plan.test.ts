import fc from "fast-check";
import { expect, test } from "vitest";
import { assistantDice, MAX_ASSISTANTS, TIERS } from "../../../src/rules/crafting/workshop";
import { planForBand, type BandHand, type BandJob } from "../../../src/rules/downtime/band-plan";
import { WOUNDS } from "../../../src/rules/health/wounds";
import { sum } from "../../../src/rules/numbers";

const hand = (id: string, more: Partial<BandHand> = {}): BandHand => ({ id, wound: null, findChance: 0.2, ...more });

/** Each die adds a tenth to both figures, and easing adds a fifth to the chance. */
const rising: BandJob["odds"] = (team, isEased) => ({
  finish: Math.min(1, 0.2 + assistantDice(team) / 10 + (isEased ? 0.2 : 0)),
  reached: 0.2 + assistantDice(team) / 10,
});

const job = (more: Partial<BandJob> = {}): BandJob => ({
  id: "spear",
  crafter: "smith",
  isDesigned: true,
  lacking: 0,
  easing: 0,
  team: {},
  helpers: { a: "celestial", b: "celestial", c: "celestial" },
  odds: rising,
  ...more,
});

const band = [hand("smith"), hand("a"), hand("b", { findChance: 0.6 }), hand("c")];
const doings = (hands: BandHand[], ...jobs: BandJob[]): string[] =>
  planForBand(hands, jobs).map(({ activity }) => activity);

test("sends the pair that adds a die, and spares the best seeker, who would add none", () => {
  expect(doings(band, job())).toEqual(["craft", "assist", "rest", "assist"]);
  expect(doings(band, job({ easing: 1 }))).toEqual(["craft", "assist", "seek", "assist"]);
  expect(planForBand(band, [job()])[1]).toMatchObject({ dice: 1, without: { finish: 0.2 } });
});

test("nobody assists in a stretch that is all design, or on work that needs no help", () => {
  const designing: BandJob["odds"] = (team) => ({ ...rising(team), reached: 0 });
  expect(doings(band, job({ odds: designing }))).toEqual(["craft", "rest", "rest", "rest"]);
  expect(doings(band, job({ easing: 1, odds: () => ({ finish: 1, reached: 1 }) }))).toEqual([
    "craft",
    "rest",
    "rest",
    "rest",
  ]);
});

test("a lack is sought until a find is expected, by the crafter too if there is nothing to design", () => {
  expect(doings(band, job({ lacking: 1, isDesigned: false }))).toEqual(["craft", "seek", "seek", "seek"]);
  const sure = [hand("smith", { findChance: 1 }), hand("a"), hand("b", { findChance: 0 })];
  expect(doings(sure, job({ lacking: 1 }))).toEqual(["seek", "rest", "rest"]);
  expect(doings(sure, job({ lacking: 3 }))).toEqual(["seek", "seek", "rest"]);
});

test("the Hurt rest, and a crafter only once Very Hurt, when nobody helps either", () => {
  const hurt = [
    hand("smith", { wound: "hurt" }),
    hand("a", { wound: "hurt" }),
    hand("b", { wound: "scratch" }),
    hand("c"),
  ];
  expect(doings(hurt, job())).toEqual(["craft", "rest", "assist", "assist"]);
  expect(doings(band.with(0, hand("smith", { wound: "veryHurt" })), job())).toEqual(["rest", "rest", "rest", "rest"]);
});

test("helpers go to the project that gains most", () => {
  const slow: BandJob["odds"] = (team) => ({ finish: 0.9, reached: assistantDice(team) / 20 });
  const plan = planForBand([...band, hand("wright")], [job({ id: "horn", crafter: "wright", odds: slow }), job()]);
  expect(plan.filter(({ activity }) => activity === "assist")).toMatchObject([{ job: "spear" }, { job: "spear" }]);
});

test("everyone gets one task that they can do, and no team passes five", () => {
  const wound = fc.constantFrom(null, null, null, ...WOUNDS);
  const person = fc.record({ wound, findChance: fc.constantFrom(0, 0.2, 0.8), tier: fc.constantFrom(null, ...TIERS) });
  const work = fc.record({ lacking: fc.nat(2), easing: fc.nat(2), isDesigned: fc.boolean(), counted: fc.nat(5) });
  const holds = fc.property(fc.array(person, { minLength: 3 }), fc.array(work, { maxLength: 3 }), (people, works) => {
    const hands = people.map((one, index) => ({ ...one, id: String(index) }));
    const jobs = works.map(({ counted, ...one }, index) => {
      const helpers = Object.fromEntries(
        hands.flatMap(({ id, tier }) => (tier && id !== String(index) ? [[id, tier]] : [])),
      );
      return job({ ...one, id: `job${index}`, crafter: String(index), team: { lesser: counted }, helpers });
    });
    const plan = planForBand(hands, jobs);
    expect(plan.map(({ id }) => id)).toEqual(hands.map(({ id }) => id));
    for (const [index, { activity }] of plan.entries())
      if (WOUNDS.indexOf(hands[index]!.wound!) >= WOUNDS.indexOf("veryHurt")) expect(activity).toBe("rest");
    for (const { id, team, helpers, crafter } of jobs) {
      const helping = plan.filter((one) => one.activity === "assist" && one.job === id);
      expect(helping.length + sum(Object.values(team))).toBeLessThanOrEqual(MAX_ASSISTANTS);
      for (const one of helping) expect([one.id in helpers, plan[Number(crafter)]!.activity]).toEqual([true, "craft"]);
    }
  });
  fc.assert(holds, { seed: 9, numRuns: 200 });
});
