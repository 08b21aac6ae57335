import { whyCannotUndo } from "../../services/crafting/amendments";
import { knownLog } from "../../services/crafting/secrets";
import { duration } from "../../services/crafting/terms";
import type { Outcome, WorkEvent } from "../../data/item/artifact-schema";
import { faceSuccesses } from "../../rules/crafting/dice";
import { applyEvent, foldProject } from "../../rules/crafting/project";
import { inOrder } from "../../rules/log";
import type { Outline } from "./summary";

/** The chart's drawing area, as in its template. */
const WIDTH = 600;
const HEIGHT = 90;
/** The chart is at least this many rolls wide, so that the first few do not fill it. */
const LEAST_ROLLS = 8;

export const diceOf = ({ faces }: Outcome): object[] =>
  faces.toSorted((a, b) => b - a).map((face) => ({ face, worth: faceSuccesses(face) }));

type Row = WorkEvent & { progress: number; unknown: number };

/** The total under way, since it was last started. */
function chartOf(rows: Row[], task: string, goal: number): object | null {
  const live = rows.filter((row) => !row.undoneBy && row.task === task);
  const shown = live.slice(live.findLastIndex(({ kind }) => kind === "restart") + 1).filter(({ sealed }) => !sealed);
  const points = [0, ...shown.map(({ progress }) => progress)].map((progress, index) => ({
    x: (WIDTH * index) / Math.max(LEAST_ROLLS, shown.length),
    y: HEIGHT * (1 - Math.min(1, progress / goal)),
  }));
  return shown.length ? { task, goal, points, end: points.at(-1), progress: shown.at(-1)?.progress } : null;
}

export function historyContext({ artifact, terms }: Outline): object {
  const running = foldProject({ log: {} });
  const rows = inOrder(knownLog(artifact)).map(([, event], index) => {
    if (!event.undoneBy) applyEvent(running, event);
    const { progress, unknown } = running.tasks[event.task];
    const time = event.days ? duration(event.days) : "";
    return { ...event, number: index + 1, progress, unknown, time, dice: diceOf(event) };
  });
  return {
    chart: terms && chartOf(rows, terms.task, terms.goal),
    lastRoll: rows.findLast(({ undoneBy }) => !undoneBy),
    history: rows.toReversed(),
    whyCannotUndo: whyCannotUndo(artifact),
  };
}
