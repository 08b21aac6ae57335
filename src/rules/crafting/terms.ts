// The numbers of a project's rolls. Real rolls, forecasts and the planner all take them from here.
import type { Term } from "../rolls/rolls";
import { designTerms, planDots, STAGES, type Stage } from "./design";
import { craftingPool, skillDots } from "./dice";
import type { Task } from "./project";
import type { RollTerms } from "./rolls";
import { constructionTerms, type Calendar, type Workshop } from "./workshop";

/** Everything that decides a project's rolls. The crafter's traits are levels on the ladder. */
export interface WorkSetup {
  rating: number;
  workshop: Workshop;
  /** How many components there are, the required ones included. */
  components: number;
  assistantDice: number;
  takeApart: boolean;
  intelligence: number;
  skills: Record<Stage, number>;
  specialties: Record<Stage, number>;
  specialtyIsFree: boolean;
  abilityDice: number;
  countAll: boolean;
  calendar: Calendar;
}

export interface TaskTerms extends RollTerms {
  skill: Stage;
  /** The dice, term by term. */
  terms: Term[];
}

export const skillFor = (task: Task): Stage => (task === "construction" ? "crafts" : task === "copy" ? "occult" : task);

export function taskTerms(setup: WorkSetup, task: Task): TaskTerms {
  const { rating, workshop, components, takeApart, intelligence, specialtyIsFree, countAll, calendar } = setup;
  const [skill, isBuilding] = [skillFor(task), task === "construction"];
  const pool = craftingPool({
    intelligence,
    skill: setup.skills[skill],
    specialty: setup.specialties[skill],
    specialtyIsFree,
    assistants: isBuilding ? setup.assistantDice : 0,
    abilities: setup.abilityDice,
  });
  const route = task === "copy" ? "copy" : "scratch";
  const against = isBuilding
    ? constructionTerms({ rating, workshop, components, calendar })
    : { ...designTerms({ rating, route, takeApart, calendar }), freeSuccesses: 0 };
  const { difficulty, goal, daysPerRoll } = against;
  const freeSuccesses = pool.freeSuccesses + against.freeSuccesses;
  return { dice: pool.dice, terms: pool.terms, freeSuccesses, difficulty, goal, daysPerRoll, task, skill, countAll };
}

/** The skills that are too low to follow plans of this rating. */
export const skillsBelowPlans = ({ rating, skills }: Pick<WorkSetup, "rating" | "skills">): Stage[] =>
  STAGES.filter((skill) => skillDots({ level: skills[skill] }) < planDots({ rating }));
