// The exact odds of one stretch of a crafter's downtime. It follows the chance of every total forward, roll by roll.
import { rollOdds } from "../crafting/dice";
import { designTasksLeft, STALL_ROLLS, type Project, type TaskStanding } from "../crafting/project";
import type { RollTerms } from "../crafting/rolls";
import type { WorkAhead } from "../crafting/whole-forecast";
import { range, sum } from "../numbers";
import type { Labour } from "./labour";

/** Once less than this chance is still in play, further rolls change no figure that is shown. */
const NEGLIGIBLE = 1e-13;

/** How construction stands after some rolls: the chance of each ending, and the mean total. */
interface Built {
  complete: number;
  botch: number;
  stall: number;
  progress: number;
}

export interface StretchForecast extends Built {
  /** The chance that the design is finished by the end. */
  designed: number;
  /** How many rolls of the task under way there is time for. */
  rolls: number;
}

/** The chance of each gain, where all that reach `most` count as that. */
function gainsUpTo(gains: number[], most: number): number[] {
  return gains.length > most ? [...gains.slice(0, most), sum(gains.slice(most))] : gains;
}

/** By number of rolls: the chance that a design task ends on exactly that one, given the same for when it began. */
function designEnds(begins: number[], terms: RollTerms, { progress }: TaskStanding): number[] {
  const needed = terms.goal - progress;
  if (needed <= 0) return begins;
  const odds = rollOdds(terms);
  const gains = gainsUpTo(odds.gains, needed);
  const ends = begins.map(() => 0);
  let totals = new Array<number>(needed).fill(0);
  for (let roll = 1; roll < begins.length; roll++) {
    totals[0]! += begins[roll - 1]!;
    // A botch in design only wastes its week.
    const next = totals.map((chance) => chance * odds.botch);
    totals.forEach((chance, total) =>
      gains.forEach((odd, gain) => {
        if (total + gain >= needed) ends[roll]! += chance * odd;
        else next[total + gain]! += chance * odd;
      }),
    );
    totals = next;
  }
  return ends;
}

/** By number of rolls, from none. The list stops early once the work has surely ended. */
function builtByRolls(terms: RollTerms, { progress, emptyRolls }: TaskStanding, rolls: number): Built[] {
  const needed = terms.goal - progress;
  if (needed <= 0) return [{ complete: 1, botch: 0, stall: 0, progress: terms.goal }];
  const odds = rollOdds(terms);
  const gains = gainsUpTo(odds.gains, needed);
  const noChances = (): number[][] => Array.from({ length: STALL_ROLLS }, () => new Array<number>(needed).fill(0));
  // By the run of empty rolls, and then by the successes gained.
  let going = noChances();
  going[Math.min(emptyRolls, STALL_ROLLS - 1)]![0] = 1;
  const built = [{ complete: 0, botch: 0, stall: 0, progress }];
  while (built.length <= rolls && sum(going.map(sum)) > NEGLIGIBLE) {
    const now = { ...built.at(-1)! };
    const next = noChances();
    const roll = (chance: number, run: number, total: number): void => {
      now.botch += chance * odds.botch;
      if (run + 1 < STALL_ROLLS) next[run + 1]![total]! += chance * gains[0]!;
      else now.stall += chance * gains[0]!;
      for (let gain = 1; gain < gains.length; gain++) {
        now.progress += chance * gains[gain]! * Math.min(gain, needed - total);
        if (total + gain >= needed) now.complete += chance * gains[gain]!;
        else next[0]![total + gain]! += chance * gains[gain]!;
      }
    };
    going.forEach((totals, run) => totals.forEach((chance, total) => chance && roll(chance, run, total)));
    built.push(now);
    going = next;
  }
  return built;
}

/** By number of rolls, up to `rolls`: the chance that the last of these design tasks ends on exactly that one. */
function designedByRolls(project: Project, tasks: RollTerms[], rolls: number): number[] {
  const atOnce = [1, ...new Array<number>(tasks.length ? rolls : 0).fill(0)];
  return tasks.reduce((begins, terms) => designEnds(begins, terms, project.tasks[terms.task]), atOnce);
}

/** The chance that the artifact is finished after each number of weeks of work, from none up to `weeks`. */
export function finishedByWeek(work: WorkAhead, weeks: number, weekDays: number): number[] {
  const { project, design, spareDays, termsOf } = work;
  const tasks = designTasksLeft(project, design).map(termsOf);
  const building = termsOf("construction");
  const { daysPerRoll } = tasks[0] ?? building;
  const time = weeks * weekDays + spareDays;
  let designedSoFar = 0;
  const designed = designedByRolls(project, tasks, Math.floor(time / daysPerRoll)).map((one) => (designedSoFar += one));
  const built = builtByRolls(building, project.tasks.construction, Math.floor(time / building.daysPerRoll));
  // Construction ends on some roll, and the design must then have fitted in the days that are left.
  const ends = built.map(({ complete }, rolls) => complete - (built[rolls - 1]?.complete ?? 0));
  return range(0, weeks).map((week) =>
    ends.reduce((chance, endsThen, rolls) => {
      const left = week * weekDays + spareDays - rolls * building.daysPerRoll;
      return left < 0 ? chance : chance + endsThen * (designed[Math.floor(left / daysPerRoll)] ?? designedSoFar);
    }, 0),
  );
}

export function forecastStretch({ project, design, days, spareDays, canBuild, termsOf }: Labour): StretchForecast {
  const time = days + spareDays;
  const tasks = designTasksLeft(project, design).map(termsOf);
  const building = termsOf("construction");
  const { daysPerRoll } = tasks[0] ?? building;
  const rolls = Math.floor(time / daysPerRoll);

  const designed = designedByRolls(project, tasks, rolls);
  const standing = project.tasks.construction;
  const idle = { complete: 0, botch: 0, stall: 0, progress: standing.progress };
  const built = canBuild ? builtByRolls(building, standing, Math.floor(time / building.daysPerRoll)) : [idle];

  const mean = (figure: keyof Built): number =>
    sum(
      designed.map((chance, designRolls) => {
        const fit = Math.floor((time - designRolls * daysPerRoll) / building.daysPerRoll);
        return chance * (built[fit] ?? built.at(-1)!)[figure];
      }),
    );
  return {
    rolls,
    designed: sum(designed),
    complete: mean("complete"),
    botch: mean("botch"),
    stall: mean("stall"),
    progress: mean("progress"),
  };
}
