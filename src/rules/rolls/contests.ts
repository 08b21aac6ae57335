import { requireIntegers, RuleError } from "../errors";
import { POOR } from "./ladder";

export interface Contest {
  winner: "first" | "second" | null;
  degree: number;
}

interface Results {
  first: number;
  second: number;
}

/** Any result against any other. Also settles who strikes first, where a tie is rolled again. */
export function opposedRoll({ first, second }: Results): Contest {
  requireIntegers({ first, second });
  return { winner: first === second ? null : first > second ? "first" : "second", degree: Math.abs(first - second) };
}

/** The higher result hits, if it is Poor or better. Otherwise it is a stand-off. */
export function resolveClash(results: Results): Contest {
  const contest = opposedRoll(results);
  return Math.max(results.first, results.second) < POOR ? { winner: null, degree: 0 } : contest;
}

/** Unlike an opponent, a difficulty need only be met. */
export function againstDifficulty({ result, difficulty }: { result: number; difficulty: number }): {
  success: boolean;
  degree: number;
} {
  return { success: result >= difficulty, degree: opposedRoll({ first: result, second: difficulty }).degree };
}

/** Where the median of so many results is, counted from 0 at the lowest. */
export const medianPlace = (count: number): number => Math.floor((count - 1) / 2);

/** A side's result in a Story Element: the median, or the lower of the middle two. */
export function sideResult({ results }: { results: number[] }): number {
  for (const result of results) requireIntegers({ result });
  const median = results.toSorted((a, b) => a - b)[medianPlace(results.length)];
  if (median === undefined) throw new RuleError("emptySide");
  return median;
}
