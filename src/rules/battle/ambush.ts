// Who notices an ambush.
import type { Stance } from "../exchange/attack";
import type { Fighter } from "../exchange/fighter";
import { GREAT } from "../rolls/ladder";
import { planTraitRoll } from "../rolls/plan";
import type { PlannedRoll } from "../rolls/rolls";
import type { BattleSide } from "./declaration";

export const AMBUSH_DIFFICULTY = GREAT;

export interface Ambush {
  /** The side that springs it. */
  side: BattleSide;
  difficulty: number;
}

export const planNoticing = (fighter: Fighter): PlannedRoll => planTraitRoll(fighter, fighter.instinct);

/** The stance that someone who is ambushed has for the first round. */
export const stanceInAmbush = (result: number, { difficulty }: Ambush): Stance =>
  result >= difficulty ? "surprised" : "unaware";
