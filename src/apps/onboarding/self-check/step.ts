// What a step of the self-check is, and what it is given to work with.
import { refuse } from "../../../host/refusal";

/** Temporary documents, shared by the steps of one run and removed after it. */
export interface Bench {
  /** A Chosen with an Item of every type, and Superb crafting skills. */
  chosen: Actor;
  npc: Actor;
}

export interface SelfCheckStep {
  /** What it tries, in the user's language. */
  label: string;
  /** Fails by throwing. A document that it makes is removed afterwards if it has `temporary()` in its data. */
  run(): unknown;
}

/** One feature's steps. List it in `STEP_LISTS`. */
export type StepList = (bench: Bench) => SelfCheckStep[];

export interface CheckOutcome {
  verdict: "passed" | "failed" | "skipped";
  step: string;
  reason: string;
}

/** Thrown by a step that cannot be tried in this world as it stands. Its message says what it needs. */
export class Skipped extends Error {}

export function expectSame(found: unknown, expected: unknown): void {
  if (found !== expected) refuse("selfCheck", { found: String(found), expected: String(expected) });
}

export function expectAtMost(found: number, most: number): void {
  if (!(found <= most)) refuse("selfCheck", { found, expected: `≤ ${most}` });
}
