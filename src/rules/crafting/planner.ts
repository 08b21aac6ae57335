// The search for the least demanding ways to a chance of finishing a project.
import { RuleError } from "../errors";
import { crews, lowerings, raisedSkills, studies, supplies } from "./planner-options";
import type { Crew, Lowering, ProjectSituation, Study, Supply } from "./planner-options";
import { taskTerms, type WorkSetup } from "./terms";
import { constructionLeft, joinForecasts, type PartForecast, type WholeForecast } from "./whole-forecast";
import { WORKSHOPS, type Workshop } from "./workshop";

export const DEFAULT_PLAN_CHANCE = 0.75;
export const MAX_WAYS = 5;

export interface Way extends WholeForecast {
  lowering: Lowering;
  workshop: Workshop;
  crew: Crew;
  supply: Supply;
  study: Study;
}

/** A way with its rating, before it is settled how that rating is come by. */
type WayAtRating = Omit<Way, "lowering">;

/** What orders the ways, in units of one helper's time. These weights are a judgement, and decide nothing else. */
const EFFORT = {
  helper: 1,
  taken: 0.5,
  sought: 2.5,
  experience: 0.75,
  drawback: 2.5,
  power: 4,
  askingGM: 6,
  week: 1 / 20,
};
/** Each better workshop is much harder to gain the use of than the last. */
const WORKSHOP_EFFORT: Record<Workshop, number> = { tools: 0, basic: 1, advanced: 4, shogunate: 9, firstAge: 17 };

export function requirePlanChance(chance: unknown): number {
  if (typeof chance === "number" && chance >= 0.01 && chance <= 0.99) return chance;
  throw new RuleError("planChance", { value: typeof chance === "string" ? `"${chance}"` : String(chance) });
}

/** The terms of the project's rolls once this way has been followed. */
export const setupWith = (
  situation: ProjectSituation,
  rating: number,
  means: Omit<WayAtRating, keyof WholeForecast>,
): WorkSetup => ({
  ...situation.setup,
  rating,
  workshop: means.workshop,
  components: means.supply.total,
  assistantDice: means.crew.dice,
  skills: raisedSkills(situation, means.study.raises),
});

/** Each count on which a way makes demands. Less is better on all of them. */
const demandsOf = ({ lowering, workshop, crew, supply, study }: Way): number[] => [
  lowering.power,
  lowering.drawbacks,
  WORKSHOPS.indexOf(workshop),
  crew.helpers.length,
  supply.spare,
  study.price,
  study.slowness,
];

const asksLess = (one: number[], other: number[]): boolean =>
  one.every((count, index) => count <= other[index]!) && one.some((count, index) => count < other[index]!);

const keepsIdea = ({ lowering }: Way): boolean => !lowering.power && !lowering.drawbacks;

function effortOf({ setup, home, isFixed }: ProjectSituation, way: Way): number {
  const { lowering, workshop, crew, supply, study, days } = way;
  const atHand = Math.max(WORKSHOP_EFFORT[setup.workshop], WORKSHOP_EFFORT[home ?? setup.workshop]);
  return (
    Math.max(0, WORKSHOP_EFFORT[workshop] - atHand) +
    crew.helpers.length * EFFORT.helper +
    supply.taken.length * EFFORT.taken +
    supply.sought * EFFORT.sought +
    study.price * EFFORT.experience +
    lowering.drawbacks * EFFORT.drawback +
    lowering.power * EFFORT.power +
    (isFixed && !keepsIdea(way) ? EFFORT.askingGM : 0) +
    (days / setup.calendar.week) * EFFORT.week
  );
}

/** For each workshop, supply and study at this rating, the smallest crew that reaches the chance, or else the largest. */
function* meansAt(
  situation: ProjectSituation,
  rating: number,
  teams: Crew[],
  chance: number,
): Generator<void, WayAtRating[]> {
  const { project, setup, spareDays } = situation;
  // Many combinations come to the same pool against the same difficulty.
  const known = new Map<string, PartForecast>();
  const building = (tried: WorkSetup): PartForecast => {
    const terms = taskTerms(tried, "construction");
    const key = `${terms.dice} ${terms.freeSuccesses} ${terms.difficulty}`;
    if (!known.has(key)) known.set(key, constructionLeft(project, terms));
    return known.get(key)!;
  };
  const found: WayAtRating[] = [];
  const stocks = supplies(situation, rating);
  for (const sameCrafts of studies(situation, rating).filter(({ length }) => length)) {
    for (const workshop of WORKSHOPS.slice(WORKSHOPS.indexOf(setup.workshop))) {
      for (const supply of stocks) {
        for (const crew of teams) {
          const built = building(setupWith(situation, rating, { workshop, supply, crew, study: sameCrafts[0]! }));
          if (built.finish < chance && crew !== teams.at(-1)) continue;
          for (const study of sameCrafts)
            found.push({ workshop, supply, crew, study, ...joinForecasts(study.designDays, built, spareDays) });
          break;
        }
      }
      yield;
    }
  }
  return found;
}

/** Ways that change the same kinds of thing are variations of one idea, and only the best of them is listed. */
function familyOf({ setup }: ProjectSituation, { lowering, workshop, crew, supply, study }: Way): string {
  const idea = lowering.power ? "power" : lowering.drawbacks ? "drawbacks" : "kept";
  return [idea, ...[workshop !== setup.workshop, crew.helpers.length, supply.spare, study.price].map(Boolean)].join();
}

/** The best few that no other way undercuts. One that leaves the idea as it is has a place, however much it asks. */
function* shortlist(situation: ProjectSituation, ways: Way[]): Generator<void, Way[]> {
  const ranked = ways
    .map((way) => ({ way, demands: demandsOf(way), effort: effortOf(situation, way) }))
    .sort((a, b) => a.effort - b.effort);
  const listed = new Map<string, Way>();
  let hasKept = false;
  for (const { way, demands } of ranked) {
    if (listed.size === MAX_WAYS && hasKept) break;
    if (listed.size === MAX_WAYS && !keepsIdea(way)) continue;
    const family = familyOf(situation, way);
    if (listed.has(family) || ranked.some((other) => asksLess(other.demands, demands))) continue;
    if (listed.size === MAX_WAYS) listed.delete([...listed.keys()].at(-1)!);
    listed.set(family, way);
    hasKept ||= keepsIdea(way);
    yield;
  }
  return [...listed.values()];
}

/**
 * The least demanding ways to this chance, best first. If none reaches it, the list holds only the likeliest way, and
 * it is empty if nothing could finish the project. It pauses often, so that a caller can let the page draw.
 */
export function* searchWays(situation: ProjectSituation, chance: number): Generator<void, Way[]> {
  requirePlanChance(chance);
  const [ideas, teams] = [lowerings(situation), crews(situation)];
  const ways: Way[] = [];
  for (const rating of new Set(ideas.map((one) => one.rating))) {
    const found = yield* meansAt(situation, rating, teams, chance);
    for (const lowering of ideas.filter((one) => one.rating === rating))
      for (const means of found) if (means.finish) ways.push({ lowering, ...means });
  }
  const likeliest = ways.reduce((most, { finish }) => Math.max(most, finish), 0);
  const enough = ways.filter(({ finish }) => finish >= Math.min(chance, likeliest));
  const listed = yield* shortlist(situation, enough);
  return likeliest < chance ? listed.slice(0, 1) : listed;
}

/** The same search, without its pauses. */
export function planWays(situation: ProjectSituation, chance: number): Way[] {
  const search = searchWays(situation, chance);
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
  }
}
