// Fighters of one name are told apart by number.

export interface Namesake {
  name: string;
  /** 0 until they have been given one. */
  number: number;
  hidden: boolean;
}

/**
 * A number for each fighter, or 0 for one whose name is their own. Numbers once given are kept. The hidden give nobody
 * in sight a number, and take those that are left only for now, so that no gap betrays them: whoever is revealed
 * first has the next. A number is passed over if `numbered` would make of it a name that someone has already.
 */
export function numbersFor(
  fighters: Namesake[],
  numbered = (name: string, number: number) => `${name} ${number}`,
): number[] {
  const namesInSight = new Set(fighters.flatMap(({ name, hidden }) => (hidden ? [] : name)));
  const allNames = new Set(fighters.map(({ name }) => name));
  const numbers = fighters.map(({ number }) => number);
  const namesakes = new Map<string, number[]>();
  for (const [index, { name }] of fighters.entries()) namesakes.set(name, [...(namesakes.get(name) ?? []), index]);
  for (const [name, all] of namesakes) {
    const seen = all.filter((index) => !fighters[index]!.hidden);
    let last = Math.max(...all.map((index) => numbers[index]!));
    const give = (indexes: number[], taken: Set<string>): void => {
      for (const index of indexes.filter((one) => !numbers[one])) {
        do last++;
        while (taken.has(numbered(name, last)));
        numbers[index] = last;
      }
    };
    if (seen.length > 1 || last) give(seen, namesInSight);
    // One who is alone in sight has no number yet, and 1 is kept for them.
    else last = seen.length;
    const unseen = all.filter((index) => fighters[index]!.hidden);
    if (all.length > 1) give(unseen, allNames);
  }
  return numbers;
}

/** Whether a fighter's number may be stored and shown to everyone. */
export const isNumberPublic = ({ hidden, number }: Namesake): boolean => !hidden || number > 0;
