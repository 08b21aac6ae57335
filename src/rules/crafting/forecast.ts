import { requireIntegers } from "../errors";
import { canProgress, rollOdds, type PoolTerms } from "./dice";
import { STALL_ROLLS } from "./project";

const MAX_GOAL = 10_000;

type TaskOutlook = PoolTerms & { goal: number; progress?: number };

function successesLeft({ goal, progress = 0 }: TaskOutlook): number {
  requireIntegers({ goal }, 1, MAX_GOAL);
  requireIntegers({ progress }, 0);
  return Math.max(0, goal - progress);
}

/** The sum, over each gain above 0, of its chance times the value for the successes that would then be left. */
function afterGain(gains: number[], values: number[], left: number): number {
  let total = 0;
  for (let gain = 1; gain < gains.length; gain++) total += gains[gain]! * values[Math.max(0, left - gain)]!;
  return total;
}

export interface ConstructionForecast {
  complete: number;
  botch: number;
  stall: number;
  /** The mean number of further rolls given that it completes, or null if it cannot. */
  expectedRolls: number | null;
}

/** The exact odds of construction. It works back a success at a time, so its cost is linear in the goal. */
export function forecastConstruction(outlook: TaskOutlook & { emptyRolls?: number }): ConstructionForecast {
  const { emptyRolls = 0 } = outlook;
  requireIntegers({ emptyRolls }, 0, STALL_ROLLS);
  const odds = rollOdds(outlook);
  const needed = successesLeft(outlook);
  const empty = odds.gains[0]!;
  // `rolls` is the mean number of rolls, counting none for a project that does not complete.
  const [complete, botch, stall, rolls] = [[1], [0], [0], [0]];

  for (let left = 1; left <= needed; left++) {
    // A gain ends any run of empty rolls, so only the starting point can be part-way through one.
    const tries = STALL_ROLLS - (left === needed ? emptyRolls : 0);
    let reached = 0;
    let rollsToReach = 0;
    for (let run = 0; run < tries; run++) {
      reached += empty ** run;
      rollsToReach += empty ** run * (run + 1);
    }
    const completes = afterGain(odds.gains, complete, left);
    complete[left] = reached * completes;
    botch[left] = reached * (odds.botch + afterGain(odds.gains, botch, left));
    stall[left] = empty ** tries + reached * afterGain(odds.gains, stall, left);
    rolls[left] = rollsToReach * completes + reached * afterGain(odds.gains, rolls, left);
  }
  const chance = complete[needed]!;
  return {
    complete: chance,
    botch: botch[needed]!,
    stall: stall[needed]!,
    expectedRolls: chance ? rolls[needed]! / chance : null,
  };
}

/** Exact means for one design total, which neither botches nor empty rolls can end. Null if it cannot be reached. */
export function forecastDesign(outlook: TaskOutlook): { expectedRolls: number; expectedBotches: number } | null {
  const { gains, botch } = rollOdds(outlook);
  const needed = successesLeft(outlook);
  if (needed && !canProgress(outlook)) return null;
  const gaining = gains.slice(1).reduce((total, chance) => total + chance, 0);
  const rolls = [0];
  for (let left = 1; left <= needed; left++) rolls[left] = (1 + afterGain(gains, rolls, left)) / gaining;
  return { expectedRolls: rolls[needed]!, expectedBotches: rolls[needed]! * botch };
}
