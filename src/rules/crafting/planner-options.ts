// What a crafter could change about a project, one kind of thing at a time. The planner searches their combinations.
import { raiseCost } from "../character/character";
import { range, sum, tabulate } from "../numbers";
import { LEGENDARY } from "../rolls/ladder";
import { STAGES, type Stage } from "./design";
import { designTasksLeft, type DesignChoice, type Project } from "./project";
import { MAX_RATING, rateIdea, type Idea } from "./rating";
import { skillFor, skillsBelowPlans, taskTerms, type WorkSetup } from "./terms";
import { designDaysLeft } from "./whole-forecast";
import { ampleComponents, assistantDice, requiredComponents, TIERS } from "./workshop";
import type { Assistants, Tier, Workshop } from "./workshop";
import { joinedBy } from "./workshop-changes";

/** The most points of drawbacks that one way adds. Increased Cost has no limit, and would solve everything. */
export const MAX_ADDED_DRAWBACKS = 4;
/** A design that is likely to take longer than this is slow. */
export const LONG_DESIGN_WEEKS = 52;

export interface Helper {
  id: string;
  tier: Tier;
}

export interface StockComponent {
  id: string;
  countsAs: number;
}

/** A project as it stands, and what its crafter could call on. */
export interface ProjectSituation {
  project: Project;
  design: DesignChoice;
  spareDays: number;
  setup: Omit<WorkSetup, "rating" | "components" | "assistantDice">;
  idea: Idea;
  /** Whether its Power and drawbacks can still change. */
  canLower: boolean;
  /** Whether such a change has to go through the GM. */
  isFixed: boolean;
  /** The band's own workshop, which costs nothing to move to. */
  home: Workshop | null;
  team: Assistants;
  /** How many more assistants it has room for. */
  room: number;
  /** Of two in one tier, the earlier is asked first. */
  helpers: Helper[];
  /** Its components: those typed as a count, where null is as many as the rating requires, and all the others. */
  components: { counted: number | null; others: number };
  stock: StockComponent[];
  /** The crafter's skills before any effects, which is what a raise is priced from. */
  baseSkills: Record<Stage, number>;
  /** Those of them that are attributes in this world. */
  attributes?: Stage[];
}

export interface Lowering {
  rating: number;
  /** How much less Power, and how many more points of drawbacks. */
  power: number;
  drawbacks: number;
}

/** The idea as it is, and each least change that gives a lower rating. All of them can be built. */
export function lowerings({ idea, canLower }: ProjectSituation): Lowering[] {
  const secondaries = idea.features.filter(({ kind }) => kind === "multipleEffects");
  const leastPower = Math.max(0, ...secondaries.map(({ power }) => power)) + 1;
  const all = range(0, canLower ? idea.power - leastPower : 0).flatMap((power) =>
    range(0, canLower ? MAX_ADDED_DRAWBACKS : 0).map((drawbacks) => {
      const features = [...idea.features, { kind: "increasedCost" as const, points: drawbacks, power: 1 }];
      return { power, drawbacks, rating: rateIdea({ ...idea, power: idea.power - power, features }).rating };
    }),
  );
  const isLeast = (one: Lowering): boolean =>
    !all.some(
      (other) =>
        other !== one && other.rating <= one.rating && other.power <= one.power && other.drawbacks <= one.drawbacks,
    );
  return all.filter((one) => one.rating <= MAX_RATING && isLeast(one));
}

export interface Crew {
  helpers: Helper[];
  /** What the whole team then adds. */
  dice: number;
}

/** The team as it is, and then each smallest group of helpers that adds a die more. */
export function crews({ team, room, helpers }: ProjectSituation): Crew[] {
  const ablest = helpers.toSorted((a, b) => TIERS.indexOf(b.tier) - TIERS.indexOf(a.tier)).slice(0, Math.max(0, room));
  const all = range(0, ablest.length).map((count) => {
    const tiers = ablest.slice(0, count).map(({ tier }) => tier);
    return { helpers: ablest.slice(0, count), dice: assistantDice(joinedBy(team, tiers)) };
  });
  return all.filter(({ dice }, count) => !count || dice > all[count - 1]!.dice);
}

export interface Supply {
  /** What the project's components then count for. */
  total: number;
  taken: StockComponent[];
  sought: number;
  /** How many it gathers only to ease the work. */
  spare: number;
}

/** Takes the largest that is not too much each time, so that a great component is not spent on a small want. */
function takeFrom(stock: StockComponent[], wanted: number): StockComponent[] {
  const left = stock.toSorted((a, b) => b.countsAs - a.countsAs);
  const taken: StockComponent[] = [];
  for (let lacking = wanted; lacking > 0 && left.length; lacking -= taken.at(-1)!.countsAs) {
    const fitting = left.filter(({ countsAs }) => countsAs <= lacking);
    const areEnough = sum(fitting.map(({ countsAs }) => countsAs)) >= lacking;
    const next = (!areEnough && left.findLast(({ countsAs }) => countsAs > lacking)) || fitting[0]!;
    taken.push(...left.splice(left.indexOf(next), 1));
  }
  return taken;
}

/** The components that this rating requires, and enough to ease the work. What is in reach is used first. */
export function supplies({ components, stock }: ProjectSituation, rating: number): Supply[] {
  const held = (components.counted ?? requiredComponents(rating)) + components.others;
  const supplyOf = (wanted: number, spare: number): Supply => {
    const taken = takeFrom(stock, wanted - held);
    const found = held + sum(taken.map(({ countsAs }) => countsAs));
    return { total: Math.max(wanted, found), taken, sought: Math.max(0, wanted - found), spare };
  };
  const least = supplyOf(requiredComponents(rating), 0);
  const ample = ampleComponents(rating);
  return least.total >= ample ? [least] : [least, supplyOf(ample, ample - Math.max(held, requiredComponents(rating)))];
}

export interface Study {
  /** How many levels each skill is raised by. */
  raises: Record<Stage, number>;
  price: number;
  designDays: number;
  /** 0 for a design that is not slow, and 1 more each time that its length doubles. */
  slowness: number;
}

export const raisedSkills = ({ setup }: ProjectSituation, raises: Record<Stage, number>): Record<Stage, number> =>
  tabulate(STAGES, (skill) => setup.skills[skill] + raises[skill]);

/** Each level to which this skill could be raised and still let the design be finished. */
function skillLevels(
  situation: ProjectSituation,
  rating: number,
  skill: Stage,
): Record<"by" | "price" | "days", number>[] {
  const { project, design, setup, baseSkills } = situation;
  const tasks = designTasksLeft(project, design).filter((task) => skillFor(task) === skill);
  const [from, attribute] = [baseSkills[skill], situation.attributes?.includes(skill)];
  return range(0, Math.max(0, LEGENDARY - from)).flatMap((by) => {
    const skills = { ...setup.skills, [skill]: setup.skills[skill] + by };
    const tried = { ...setup, skills, rating, components: 0, assistantDice: 0 };
    const days = sum(tasks.map((task) => designDaysLeft(project, taskTerms(tried, task))));
    const isBarred = design.route === "plans" && skillsBelowPlans(tried).includes(skill);
    return isBarred || days === Infinity ? [] : [{ by, days, price: raiseCost({ from, to: from + by, attribute }) }];
  });
}

/**
 * For each level of Crafts, the raises worth trying. Lore and Occult do nothing for construction, so they are raised
 * only to make the design possible, or less slow.
 */
export function studies(situation: ProjectSituation, rating: number): Study[][] {
  const levels = tabulate(STAGES, (skill) => skillLevels(situation, rating, skill));
  const longDays = LONG_DESIGN_WEEKS * situation.setup.calendar.week;
  const pairs = levels.lore
    .flatMap((lore) => levels.occult.map((occult) => ({ lore, occult, price: lore.price + occult.price })))
    .sort((a, b) => a.price - b.price || a.lore.days + a.occult.days - b.lore.days - b.occult.days);
  return levels.crafts.map((crafts) => {
    const worthwhile: Study[] = [];
    for (const { lore, occult, price } of pairs) {
      const designDays = lore.days + occult.days + crafts.days;
      const slowness = Math.max(0, Math.ceil(Math.log2(designDays / longDays)));
      if (slowness >= (worthwhile.at(-1)?.slowness ?? Infinity)) continue;
      const raises = { lore: lore.by, occult: occult.by, crafts: crafts.by };
      worthwhile.push({ raises, price: price + crafts.price, designDays, slowness });
    }
    return worthwhile;
  });
}
