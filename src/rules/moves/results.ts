// What a move can do when it succeeds, with a row for each value of its `does`.
import type { ConditionTerms } from "../conditions/condition";
import { heldAs, type LoggedEvent } from "../conditions/lasting";
import type { Bearer } from "../conditions/log";
import type { HealthEvent } from "../health/health";
import { keysOf } from "../numbers";

/** An event for the log of a move's target. Its kind also selects its wording, under `Move.Event`. */
export type MoveEvent = Pick<HealthEvent, "kind"> & Partial<Pick<LoggedEvent, "amount" | "subject" | "condition">>;

export interface ResultRules {
  /** It deals damage as a weapon does, and has succeeded only if it wounds. The usual tactic picks no other move. */
  wounds?: boolean;
  /** The number of the move that it reads, which the sheet then offers. */
  reads?: "manoeuvre" | "levels";
  /** The field without which the move is half written. */
  needs?: "condition" | "words";
  /** It cannot be used on the dead. */
  needsLiving?: boolean;
  /** It takes the move's condition away, where every other result gives it. */
  endsCondition?: boolean;
  /** Whether it would do nothing for someone as they are now. Then it is neither rolled nor paid for. */
  isPointless?(target: Bearer, condition: ConditionTerms | null): boolean;
  /** What a success logs besides a wound, with at most one event of each kind. The first is the card's headline. */
  events(condition: ConditionTerms | null, levels: number): MoveEvent[];
}

const giving = (condition: ConditionTerms | null): MoveEvent[] => (condition ? [{ kind: "condition", condition }] : []);

export const isUnhurt = ({ health }: Bearer): boolean => !health.marks.length;

const RESULT_RULES = {
  damage: { wounds: true, reads: "manoeuvre", events: giving },
  heal: {
    reads: "levels",
    needsLiving: true,
    isPointless: (target, condition) => isUnhurt(target) && !condition,
    events: (condition, amount) => [...(amount ? [{ kind: "heal" as const, amount }] : []), ...giving(condition)],
  },
  condition: { needs: "condition", events: giving },
  cure: {
    needs: "condition",
    endsCondition: true,
    isPointless: ({ lasting }, condition) => !heldAs(lasting, condition?.id ?? ""),
    events: (condition) => (condition ? [{ kind: "cure", subject: condition.id }] : []),
  },
  words: { needs: "words", events: giving },
} satisfies Record<string, ResultRules>;

export type Result = keyof typeof RESULT_RULES;
export const RESULTS = keysOf(RESULT_RULES);

export const resultRules = (does: Result): ResultRules => RESULT_RULES[does];

/** What a card keeps of a move's result. */
export interface ResultOnCard {
  /** A card from before data format 3 has "unrecorded", and only `heals` tells its result. */
  does: Result | "unrecorded";
  /** The move's levels if its result reads them and its target has a wound, and otherwise 0. */
  heals: number;
}

export const endsCondition = (move: Pick<ResultOnCard, "does"> | null | undefined): boolean =>
  !!move && move.does !== "unrecorded" && !!resultRules(move.does).endsCondition;

/** What a strike that has succeeded logs besides a wound. `move` is null for a plain weapon. */
export function successEvents(move: ResultOnCard | null, condition: ConditionTerms | null): MoveEvent[] {
  if (!move) return giving(condition);
  const does = move.does !== "unrecorded" ? move.does : move.heals ? "heal" : "condition";
  return resultRules(does).events(condition, move.heals);
}
