// The exact odds of a whole project: the rest of its design, and then its construction.
import { forecastConstruction, forecastDesign, type ConstructionForecast } from "./forecast";
import { designTasksLeft, STALL_ROLLS, type DesignChoice, type Project, type Task } from "./project";
import type { RollTerms } from "./rolls";

/** A project under way, from where it stands. A downtime's `Labour` is one. */
export interface WorkAhead {
  project: Project;
  design: DesignChoice;
  /** Days already worked toward the next roll. */
  spareDays: number;
  termsOf(task: Task): RollTerms;
}

export interface WholeForecast {
  /** The chance that it is finished without a flaw. */
  finish: number;
  /** The mean days of work if it is finished, or Infinity if it cannot be. */
  days: number;
  /** How many of those days are design. */
  designDays: number;
}

/** How long a part of the work takes if it ends well, and the chance that it does. */
export type PartForecast = Pick<WholeForecast, "finish" | "days">;

/** Below this chance of finishing, whatever shows a project warns of it. */
export const POOR_ODDS = 0.5;

export const NEVER_FINISHED: WholeForecast = { finish: 0, days: Infinity, designDays: Infinity };

/** The mean days left of one design task, or Infinity if it cannot be passed. */
export function designDaysLeft({ tasks }: Project, terms: RollTerms): number {
  const forecast = forecastDesign({ ...terms, progress: tasks[terms.task].progress });
  return forecast ? forecast.expectedRolls * terms.daysPerRoll : Infinity;
}

export function constructionLeft({ tasks }: Project, terms: RollTerms): ConstructionForecast & PartForecast {
  const { progress, emptyRolls } = tasks.construction;
  // An imported log may hold a longer run of empty rolls than play allows. The next one still ends the work.
  const forecast = forecastConstruction({ ...terms, progress, emptyRolls: Math.min(emptyRolls, STALL_ROLLS - 1) });
  return { ...forecast, finish: forecast.complete, days: (forecast.expectedRolls ?? Infinity) * terms.daysPerRoll };
}

/** A design that can be passed always is in the end, so it adds only time. */
export function joinForecasts(designDays: number, building: PartForecast, spareDays: number): WholeForecast {
  if (designDays === Infinity) return NEVER_FINISHED;
  return {
    finish: Math.min(1, building.finish),
    days: Math.max(0, designDays + building.days - spareDays),
    designDays: Math.max(0, designDays - spareDays),
  };
}

export function forecastWhole({ project, design, spareDays, termsOf }: WorkAhead): WholeForecast {
  const designDays = designTasksLeft(project, design).reduce(
    (days, task) => days + designDaysLeft(project, termsOf(task)),
    0,
  );
  return joinForecasts(designDays, constructionLeft(project, termsOf("construction")), spareDays);
}
