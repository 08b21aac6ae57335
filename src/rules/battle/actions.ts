// The actions that a fighter can declare. The board, Resolve, the usual tactic and the forecast all read this table.
import type { AttackKind } from "../exchange/attack";
import type { Fate } from "../exchange/fighter";
import { keysOf } from "../numbers";

export interface ActionRules {
  /** The kind of attack that it makes, if it strikes a blow. */
  kind?: AttackKind;
  /** It leaves only a reflex for the whole round. */
  engages: boolean;
  aimsAt?: "foe" | "ally";
  /** The board always shows it. The rest are one click further. */
  isInFront?: boolean;
  /** It takes all of a great being's actions. */
  isWholeRound?: boolean;
  /** It is open even to someone who has no action left. */
  isFree?: boolean;
  /** It may name a trait and a difficulty, which are rolled at its moment. */
  rollsTrait?: boolean;
  /** How many blows it parries in its target's place. */
  takesBlows?: number;
  /** It ends the fighter's part in the battle before any blow. */
  fateAtStart?: Fate;
  /** It does so at the round's end. Blows are unresisted until its moment, and after that only missiles reach. */
  fateAtEnd?: Fate;
}

const ACTION_RULES = {
  attack: { kind: "attack", engages: true, aimsAt: "foe", isInFront: true },
  clash: { kind: "clash", engages: true, aimsAt: "foe", isInFront: true },
  defend: { engages: false, isInFront: true, isFree: true },
  guard: { engages: false, aimsAt: "ally", isWholeRound: true, takesBlows: 2 },
  flee: { engages: true, isWholeRound: true, fateAtEnd: "fled" },
  yield: { engages: true, isWholeRound: true, isFree: true, fateAtStart: "yielded" },
  other: { engages: true, rollsTrait: true },
} satisfies Record<string, ActionRules>;

export type Action = keyof typeof ACTION_RULES;
export const ACTIONS = keysOf(ACTION_RULES);
export const actionRules = (action: Action): ActionRules => ACTION_RULES[action];
