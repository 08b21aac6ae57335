import type { WorkEvent } from "../../data/item/artifact-schema";
import { counted } from "../../host/i18n";
import { applyEvent, foldProject, type Task } from "../../rules/crafting/project";
import { inOrder } from "../../rules/log";
import { whyCannotUndoWork } from "../../services/crafting/amendments";
import { duration } from "../../services/crafting/roll-terms";
import { knownLog } from "../../services/crafting/secrets";
import { diceOf, type DieView } from "../rolls/pool-view";
import type { Outline } from "./summary";

/** The chart's drawing area, as in its template. */
const WIDTH = 600;
const HEIGHT = 90;
/** The chart is at least this many rolls wide, so that the first few do not fill it. */
const LEAST_ROLLS = 8;
/** A longer run of rolls is thinned to about this many points, which is more than the chart has room to show. */
const MOST_CHART_POINTS = 200;

/** How many of the latest rows the history opens with, and how many earlier ones each press adds. */
export const FIRST_ROWS = 25;
export const MORE_ROWS = 100;

/** An event, with its place in the log and the total after it. */
type LogEntry = WorkEvent & { key: string; number: number; progress: number; unknown: number };
type WorkRowView = LogEntry & { time: string; dice: DieView[] };

interface Point {
  x: number;
  y: number;
}

interface ChartView {
  task: Task;
  goal: number;
  progress: number | undefined;
  points: Point[];
  end: Point | undefined;
}

export interface WorkLogView {
  chart: ChartView | null;
  lastRoll: WorkRowView | null;
  /** Latest first. */
  history: WorkRowView[];
  /** The label of the button that shows earlier rows, or "" if all are shown. */
  earlier: string;
  whyCannotUndo: string;
}

/** The total under way, since it was last started. */
function chartView(entries: LogEntry[], task: Task, goal: number): ChartView | null {
  const live = entries.filter((entry) => !entry.undoneBy && entry.task === task);
  const shown = live.slice(live.findLastIndex(({ kind }) => kind === "restart") + 1).filter(({ sealed }) => !sealed);
  const stride = Math.ceil(shown.length / MOST_CHART_POINTS);
  const points = [0, ...shown.map(({ progress }) => progress)]
    .map((progress, index) => ({
      x: (WIDTH * index) / Math.max(LEAST_ROLLS, shown.length),
      y: HEIGHT * (1 - Math.min(1, progress / goal)),
    }))
    .filter((_point, index) => index % stride === 0 || index === shown.length);
  return shown.length ? { task, goal, points, end: points.at(-1), progress: shown.at(-1)?.progress } : null;
}

const workRowView = (entry: LogEntry): WorkRowView => ({
  ...entry,
  time: entry.days ? duration(entry.days) : "",
  dice: diceOf(entry),
});

/** Only the latest `rows` are worded and drawn. The totals and the chart take in the whole log. */
export function workLogView({ artifact, terms }: Outline, rows: number): WorkLogView {
  const running = foldProject({ log: {} });
  const entries = inOrder(knownLog(artifact)).map(([key, event], index): LogEntry => {
    if (!event.undoneBy) applyEvent(running, event);
    const { progress, unknown } = running.tasks[event.task];
    return { ...event, key, number: index + 1, progress, unknown };
  });
  const last = entries.findLast(({ undoneBy }) => !undoneBy);
  const unshown = entries.length - rows;
  return {
    chart: terms && chartView(entries, terms.task, terms.goal),
    lastRoll: last ? workRowView(last) : null,
    history: entries.slice(-rows).reverse().map(workRowView),
    earlier: unshown > 0 ? counted("Craft.earlier", unshown) : "",
    whyCannotUndo: whyCannotUndoWork(artifact),
  };
}
