// Which lines of a round's card stand alone, and which are folded together, so that the card stays short.
import { sum } from "../numbers";

export interface Foldable {
  /** Lines that share it are of like fighters, and fold together as soon as there are a few. */
  likeness: string;
  /** Lines that share it fold together once the card has no room for them. */
  wider: string;
  /** How much the reader cares. The heaviest keep their own place longest. */
  weight: number;
  /** It does not fold with its like while there is room. */
  isNotable?: boolean;
}

export const WEIGHTS = {
  /** A line this light has no claim to its own place on a crowded card. */
  none: 0,
  likeFold: 1,
  /** It is never folded. */
  pinned: Infinity,
};

/** A fold is as tall as two or three lines, so fewer would gain nothing. */
const FEWEST_FOLDED = 4;

function groupedBy<Line>(lines: Line[], keyOf: (line: Line) => string): Line[][] {
  const groups = new Map<string, Line[]>();
  for (const line of lines) {
    const key = keyOf(line);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(line);
  }
  return [...groups.values()];
}

const weightOfGroup = (group: Foldable[]): number => (group.length > 1 ? WEIGHTS.likeFold : group[0]!.weight);

/**
 * The lines in groups, where a group of one stands alone. The heights that `heightOf` gives add up to `room` at most,
 * pinned lines aside. A fold comes where its last line did, so that no result is read before its cause.
 */
export function foldLines<Line extends Foldable>(
  lines: Line[],
  room: number,
  heightOf: (group: Line[]) => number,
): Line[][] {
  const places = new Map(lines.map((line, index) => [line, index]));
  const byPlace = (a: Line, b: Line): number => places.get(a)! - places.get(b)!;
  const alone = (some: Line[]): Line[][] => some.map((line) => [line]);
  const pinned = lines.filter(({ weight }) => weight === WEIGHTS.pinned);
  const notable = lines.filter(({ weight, isNotable }) => isNotable && weight < WEIGHTS.pinned);
  const plain = lines.filter(({ weight, isNotable }) => !isNotable && weight < WEIGHTS.pinned);
  const alike = groupedBy(plain, ({ likeness }) => likeness);
  const ranked = [...alone(notable), ...alike.flatMap((like) => (like.length < FEWEST_FOLDED ? alone(like) : [like]))];
  ranked.sort((a, b) => weightOfGroup(b) - weightOfGroup(a));

  const keeping = (count: number): Line[][] => [
    ...ranked.slice(0, count),
    ...groupedBy(ranked.slice(count).flat().sort(byPlace), ({ wider }) => wider),
  ];
  const fits = (groups: Line[][]): boolean => sum(groups.map(heightOf)) <= room;
  let kept = ranked.length;
  if (!fits(ranked)) {
    let height = 0;
    kept = ranked.filter((group) => weightOfGroup(group) > WEIGHTS.none && (height += heightOf(group)) <= room).length;
    while (kept && !fits(keeping(kept))) kept--;
  }
  return [...alone(pinned), ...keeping(kept)].sort((a, b) => byPlace(a.at(-1)!, b.at(-1)!));
}
