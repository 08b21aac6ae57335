// How things that change hands join what their receiver already has.
import { MAX_COUNT } from "../limits";
import { sum } from "../numbers";

export interface Stack {
  id: string;
  /** The same for things that cannot be told apart. Null for one that has no quantity, and so stands alone. */
  kind: string | null;
  count: number;
  /** What each is worth in cattle, if anyone has said. */
  cattle: number | null;
}

/** What one stack of the receiver's becomes. */
export interface Arrival {
  /** The id of the stack that grows, or null for a new one. */
  into: string | null;
  /** The ids of the incoming stacks that it takes in. */
  from: string[];
  count: number;
  cattle: number | null;
}

/** A thing that nobody has valued joins its like at their worth. Two that were valued differently stay apart. */
const canJoin = (a: Stack, b: Stack): boolean =>
  a.kind !== null &&
  a.kind === b.kind &&
  (a.cattle === null || b.cattle === null || a.cattle === b.cattle) &&
  a.count + b.count <= MAX_COUNT;

/** The stacks that grow or are made when `incoming` is added to `held`. */
export function arrivals({ held, incoming }: { held: Stack[]; incoming: Stack[] }): Arrival[] {
  const stacks: (Stack & Arrival)[] = held.map((stack) => ({ ...stack, into: stack.id, from: [] }));
  for (const lot of incoming) {
    const stack = stacks.find((one) => canJoin(one, lot));
    if (!stack) {
      stacks.push({ ...lot, into: null, from: [lot.id] });
      continue;
    }
    stack.from.push(lot.id);
    stack.count += lot.count;
    stack.cattle ??= lot.cattle;
  }
  return stacks
    .filter(({ from }) => from.length)
    .map(({ into, from, count, cattle }) => ({ into, from, count, cattle }));
}

/** In cattle, to a hundredth. */
export const cattleWorthOf = (stacks: Pick<Stack, "count" | "cattle">[]): number =>
  Math.round(100 * sum(stacks.map(({ count, cattle }) => count * (cattle ?? 0)))) / 100;
