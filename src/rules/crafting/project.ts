import { inOrder } from "../log";
import { tabulate } from "../numbers";
import { STAGES, type Route, type Stage } from "./design";

/** The tasks of a project. Each has its own total of successes. */
export const TASKS = ["construction", "copy", ...STAGES] as const;
export type Task = (typeof TASKS)[number];

/** "complete" ends a task without a roll, because a lowered rating has put its goal within the total. */
export const PROJECT_EVENTS = ["roll", "adjust", "restart", "complete"] as const;
export const ENDINGS = ["none", "passed", "botch", "stall"] as const;
export type TaskEnding = (typeof ENDINGS)[number];

/** This many construction rolls in a row that add nothing make it fail. */
export const STALL_ROLLS = 3;

export interface ProjectEvent {
  kind: (typeof PROJECT_EVENTS)[number];
  order: number;
  task: Task;
  gain: number;
  days: number;
  /** How the event ended its task. It is stored, so that no later edit can bring an ending back or take it away. */
  ending: TaskEnding;
  /** The event's dice and gain are hidden from this user. */
  sealed: boolean;
  /** The step that undid it, if one did. */
  undoneBy: string;
}

export interface TaskStanding {
  progress: number;
  emptyRolls: number;
  /** How many sealed events there are, whose gains `progress` leaves out. */
  unknown: number;
  ending: TaskEnding;
}

export interface Project {
  tasks: Record<Task, TaskStanding>;
  days: number;
  /** Whether the project has any work that has not been undone. */
  begun: boolean;
}

const fresh = (): TaskStanding => ({ progress: 0, emptyRolls: 0, unknown: 0, ending: "none" });

export const isStage = (task: string): task is Stage => STAGES.some((stage) => stage === task);

type Gain = Pick<ProjectEvent, "kind" | "gain">;

const moved = (standing: TaskStanding, { kind, gain }: Gain): TaskStanding => ({
  ...standing,
  progress: Math.max(0, standing.progress + gain),
  emptyRolls: kind !== "roll" ? standing.emptyRolls : gain ? 0 : standing.emptyRolls + 1,
});

/** Whether a task that has not ended has its successes already, which happens when the GM lowers the rating. */
export const isAtGoal = ({ progress, ending }: TaskStanding, goal: number): boolean =>
  ending === "none" && progress >= goal;

/** Whether and how a roll or an adjustment ends its task. Only construction can botch or stall. */
export function endingOf(project: Project, change: Gain & { task: Task; botch: boolean }, goal: number): TaskEnding {
  const { progress, emptyRolls } = moved(project.tasks[change.task], change);
  const building = change.task === "construction";
  if (building && change.botch) return "botch";
  if (progress >= goal) return "passed";
  return building && emptyRolls >= STALL_ROLLS ? "stall" : "none";
}

export function applyEvent(project: Project, event: Omit<ProjectEvent, "order" | "undoneBy">): void {
  const { task, kind, sealed, ending } = event;
  const before = project.tasks[task];
  const after = sealed ? { ...before, emptyRolls: 0, unknown: before.unknown + 1 } : moved(before, event);
  project.tasks[task] = kind === "restart" ? fresh() : { ...after, ending };
  project.days += event.days;
  project.begun = true;
}

/** The events that still stand, oldest first. */
export const liveEvents = <Event extends ProjectEvent>(log: Record<string, Event>): [string, Event][] =>
  inOrder(log).filter(([, event]) => !event.undoneBy);

export function foldProject({ log }: { log: Record<string, ProjectEvent> }): Project {
  const project = { tasks: tabulate(TASKS, fresh), days: 0, begun: false };
  for (const [, event] of liveEvents(log)) applyEvent(project, event);
  return project;
}

export interface DesignChoice {
  route: Route;
  order: string;
}

/** The tasks that this route's design needs, in order. */
export const designTasks = ({ route, order }: DesignChoice): Task[] =>
  route === "scratch" ? order.split(" ").filter(isStage) : route === "copy" ? ["copy"] : [];

export const designTasksLeft = (project: Project, design: DesignChoice): Task[] =>
  designTasks(design).filter((task) => project.tasks[task].ending !== "passed");

/** The task that the next roll is for. */
export const currentTask = (project: Project, design: DesignChoice): Task =>
  designTasksLeft(project, design)[0] ?? "construction";
