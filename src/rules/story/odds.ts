// The exact chances of a Story Element and of a bout, however many roll.
import { sum } from "../numbers";
import { medianPlace } from "../rolls/contests";
import { FUDGE_TOTALS } from "../rolls/rolls";
import { storyOutcome } from "../rolls/story";

/** Each result that someone may come to, with its chance. */
export type Spread = { result: number; chance: number }[];

const FUDGE_FALLS = sum(FUDGE_TOTALS.map(({ ways }) => ways));

/** Of a roll that is yet to be made, at this level before the dice. */
export const spreadAround = (level: number): Spread =>
  FUDGE_TOTALS.map(({ total, ways }) => ({ result: level + total, chance: ways / FUDGE_FALLS }));

/** Of a roll that has been made. */
export const certainly = (result: number): Spread => [{ result, chance: 1 }];

const chanceOfAtMost = (spread: Spread, most: number): number =>
  sum(spread.map(({ result, chance }) => (result <= most ? chance : 0)));

/** The chance that none of these independent things happens, that one does, that two do, and so on. */
function chancesOfCounts(chances: number[]): number[] {
  return chances.reduce(
    (counts, chance) => [...counts, 0].map((held, count) => held * (1 - chance) + (counts[count - 1] ?? 0) * chance),
    [1],
  );
}

/** A side's result is at most a given one exactly when more of its rolls are than come before the median. */
function medianSpread(side: Spread[]): Spread {
  const results = [...new Set(side.flat().map(({ result }) => result))].sort((a, b) => a - b);
  const atMost = results.map((result) =>
    sum(chancesOfCounts(side.map((one) => chanceOfAtMost(one, result))).slice(medianPlace(side.length) + 1)),
  );
  return results.map((result, index) => ({ result, chance: Math.max(0, atMost[index]! - (atMost[index - 1] ?? 0)) }));
}

export type StoryOdds = Record<"first" | "draw" | "second", number>;

/** The chance that each side wins. With a difficulty there is no second side, and `second` is the chance of failing. */
export function sideOdds(first: Spread[], second: Spread[], difficulty: number | null): StoryOdds {
  const odds = { first: 0, draw: 0, second: 0 };
  const opposing = difficulty === null ? medianSpread(second) : certainly(difficulty);
  for (const own of medianSpread(first)) {
    for (const other of opposing) {
      const rollers = [{ side: "first" as const, result: own.result, cannotRoll: false }];
      const foes = difficulty === null ? [{ side: "second" as const, result: other.result, cannotRoll: false }] : [];
      odds[storyOutcome([...rollers, ...foes], difficulty)?.winner ?? "draw"] += own.chance * other.chance;
    }
  }
  return odds;
}

/** Each contestant's chance of winning a bout, alone or with others. */
export function boutOdds(contestants: Spread[]): number[] {
  const chanceOfBest = (place: number, result: number): number =>
    contestants.reduce((chance, other, at) => (at === place ? chance : chance * chanceOfAtMost(other, result)), 1);
  return contestants.map((own, place) => sum(own.map(({ result, chance }) => chance * chanceOfBest(place, result))));
}
