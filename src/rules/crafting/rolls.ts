// One step of work on a task. The Work button and a stretch of downtime both make theirs here.
import { scoreRoll, type PoolTerms, type Score } from "./dice";
import { endingOf, type Project, type Task, type TaskEnding } from "./project";

export interface RollTerms extends PoolTerms {
  task: Task;
  goal: number;
  daysPerRoll: number;
}

export interface WorkStep extends Score {
  kind: "roll" | "complete";
  task: Task;
  faces: number[];
  difficulty: number;
  days: number;
  ending: TaskEnding;
}

/** Turns a roll into a step of work. With no faces, the step ends a task that has its successes, and takes no time. */
export function workStep(project: Project, terms: RollTerms, faces: number[] | null): WorkStep {
  const { task, difficulty, daysPerRoll, goal } = terms;
  const outcome = faces
    ? { kind: "roll" as const, days: daysPerRoll, faces, ...scoreRoll({ ...terms, faces }) }
    : { kind: "complete" as const, days: 0, faces: [], successes: 0, botch: false, gain: 0 };
  return { ...outcome, task, difficulty, ending: endingOf(project, { ...outcome, task }, goal) };
}
