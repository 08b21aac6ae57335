// Fighters of one name are told apart by number.

export interface Namesake {
  name: string;
  /** 0 until they have been given one. */
  number: number;
  hidden: boolean;
}

/**
 * A number for each fighter, or 0 for one whose name is their own. Numbers once given are kept. The hidden are
 * numbered last, and give nobody in sight a number, so that no gap betrays them.
 */
export function numbersFor(fighters: Namesake[]): number[] {
  const numbers = fighters.map(({ number }) => number);
  const namesakes = new Map<string, number[]>();
  for (const [index, { name }] of fighters.entries()) namesakes.set(name, [...(namesakes.get(name) ?? []), index]);
  for (const all of namesakes.values()) {
    const seen = all.filter((index) => !fighters[index]!.hidden);
    let last = Math.max(...all.map((index) => numbers[index]!));
    if (seen.length < 2 && !last) continue;
    for (const index of seen) numbers[index] ||= ++last;
  }
  return numbers;
}
