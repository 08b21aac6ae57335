// When a character may spend a Passion Point, or roll Will to fight on through a wound.
import type { Health } from "./health";

export interface Endurer {
  health: Health;
  /** Out of the fight, by wounds or by the GM's word. */
  isOut: boolean;
  passionPoints: { value: number; max: number };
  hasPassion: boolean;
}

function whyNothingToEndure({ isOut, health }: Endurer): "cannotAct" | "noPenalty" | null {
  if (isOut) return "cannotAct";
  return health.rawPenalty ? null : "noPenalty";
}

export type EnduranceCode =
  "cannotAct" | "noPenalty" | "noPassionPoints" | "alreadyIgnoring" | "noPassion" | "willRolled" | "passionFull";

/** Each use of Passion or Will, with the reason why it is closed, or null. */
export const ENDURANCE = {
  spend: ({ passionPoints }) => (passionPoints.value ? null : "noPassionPoints"),
  passion(endurer): EnduranceCode | null {
    if (endurer.health.passionAt !== null) return "alreadyIgnoring";
    return whyNothingToEndure(endurer) ?? ENDURANCE.spend(endurer) ?? (endurer.hasPassion ? null : "noPassion");
  },
  will: (endurer) => whyNothingToEndure(endurer) ?? (endurer.health.willRolled ? "willRolled" : null),
  award: ({ health, passionPoints }) => (health.pointsHeld >= passionPoints.max ? "passionFull" : null),
} satisfies Record<string, (endurer: Endurer) => EnduranceCode | null>;
