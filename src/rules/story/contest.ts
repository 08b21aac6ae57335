// A contest ranks everyone in it, by one roll each or by the best of three bouts.
import { sum } from "../numbers";

export const BOUT_COUNTS = [1, 3];

/** The result of each contestant who rolled in it, by their id. */
export type Bout = Record<string, number>;

export interface ContestPlace {
  /** 1 for the winners. After two who share first place comes the third. */
  place: number;
  ids: string[];
}

const contestantsIn = (bouts: Bout[]): string[] => [...new Set(bouts.flatMap(Object.keys))];

/** A bout is won by everyone who has its highest result. */
const boutsWon = (bouts: Bout[], id: string): number =>
  bouts.filter((bout) => bout[id] === Math.max(...Object.values(bout))).length;

/** Between two, the last bout is needless once it could not change who wins. Among more it decides the lower places. */
export function isWonEarly(played: Bout[], bouts: number): boolean {
  const wins = contestantsIn(played).map((id) => boutsWon(played, id));
  return wins.length === 2 && Math.abs(wins[0]! - wins[1]!) > bouts - played.length;
}

/** By bouts won, and then by the sum of the results. Whoever missed a bout comes after those who won as many. */
export function placesIn(bouts: Bout[]): ContestPlace[] {
  const scores = contestantsIn(bouts).map((id) => {
    const results = bouts.flatMap((bout) => bout[id] ?? []);
    return { id, won: boutsWon(bouts, id), rolled: results.length, total: sum(results) };
  });
  const placeOf = ({ won, rolled, total }: (typeof scores)[number]): number =>
    1 + scores.filter((other) => (other.won - won || other.rolled - rolled || other.total - total) > 0).length;
  const places = scores.map(placeOf);
  return [...new Set(places)]
    .sort((a, b) => a - b)
    .map((place) => ({ place, ids: scores.flatMap(({ id }, index) => (places[index] === place ? id : [])) }));
}
