// A crafter's downtime: as many rolls as fit, with the days left over kept for the next.
import {
  applyEvent,
  currentTask,
  isAtGoal,
  isStage,
  type DesignChoice,
  type Project,
  type Task,
} from "../crafting/project";
import { workStep, type RollTerms, type WorkStep } from "../crafting/rolls";
import { requireIntegers } from "../errors";

export interface Labour {
  project: Project;
  design: DesignChoice;
  days: number;
  /** Left over from earlier downtime. */
  spareDays: number;
  /** False while construction lacks something. The design can still go on. */
  canBuild: boolean;
  termsOf(task: Task): RollTerms;
  /** For work at the project's own buttons, which stops after so many steps, or where the design ends. */
  mostSteps?: number;
}

export interface LabourDone {
  steps: WorkStep[];
  /** The project after them. */
  project: Project;
  spareDays: number;
}

/** `rollDice` gives the faces of a pool. It is also told how many steps came before. */
export function spendDays(labour: Labour, rollDice: (dice: number, index: number) => number[]): LabourDone {
  const { design, days, spareDays, canBuild, termsOf, mostSteps } = labour;
  requireIntegers({ days, spareDays }, 0);
  const project = { ...labour.project, tasks: { ...labour.project.tasks } };
  const steps: WorkStep[] = [];
  let left = mostSteps ? Infinity : days + spareDays;
  while (project.tasks.construction.ending === "none") {
    const terms = termsOf(currentTask(project, design));
    const last = steps.at(-1);
    const hasDesigned = !!last && last.task !== terms.task && !isStage(terms.task);
    if (mostSteps && (steps.length === mostSteps || hasDesigned)) break;
    // Waiting for a component readies one roll and no more, or an idle year would be a year's rolls in hand.
    if (terms.task === "construction" && !canBuild) {
      return { steps, project, spareDays: Math.min(left, terms.daysPerRoll) };
    }
    const needsRoll = !isAtGoal(project.tasks[terms.task], terms.goal);
    if (needsRoll && left < terms.daysPerRoll) return { steps, project, spareDays: left };
    const step = workStep(project, terms, needsRoll ? rollDice(terms.dice, steps.length) : null);
    applyEvent(project, { ...step, sealed: false });
    steps.push(step);
    left -= step.days;
  }
  return { steps, project, spareDays: 0 };
}
