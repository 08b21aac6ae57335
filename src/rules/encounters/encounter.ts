// What a GM prepares of a fight.
import type { Ambush } from "../battle/ambush";

/** Who springs an encounter's ambush. */
export const AMBUSHERS = ["none", "foes", "band"] as const;

export const ambushIn = (terms: { ambush: (typeof AMBUSHERS)[number]; difficulty: number }): Ambush | null =>
  terms.ambush === "none" ? null : { side: terms.ambush === "foes" ? 1 : 0, difficulty: terms.difficulty };
