// Fighters of one name are told apart by number.

export interface Namesake {
  name: string;
  /** 0 until they have been given one. */
  number: number;
  hidden: boolean;
}

/**
 * A number for each fighter, or 0 for one whose name is their own. Numbers once given are kept. The hidden are
 * numbered last, and give nobody in sight a number, so that no gap betrays them. A number is passed over if
 * `numbered` would make of it a name that someone in sight has already.
 */
export function numbersFor(
  fighters: Namesake[],
  numbered = (name: string, number: number) => `${name} ${number}`,
): number[] {
  const taken = new Set(fighters.flatMap(({ name, hidden }) => (hidden ? [] : name)));
  const numbers = fighters.map(({ number }) => number);
  const namesakes = new Map<string, number[]>();
  for (const [index, { name }] of fighters.entries()) namesakes.set(name, [...(namesakes.get(name) ?? []), index]);
  for (const [name, all] of namesakes) {
    const seen = all.filter((index) => !fighters[index]!.hidden);
    let last = Math.max(...all.map((index) => numbers[index]!));
    if (seen.length < 2 && !last) continue;
    for (const index of seen.filter((one) => !numbers[one])) {
      do last++;
      while (taken.has(numbered(name, last)));
      numbers[index] = last;
    }
  }
  return numbers;
}
