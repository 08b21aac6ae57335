import { requireLevels } from "../errors";
import { MAX_LEVEL } from "../limits";
import { clamp } from "../numbers";
import { modifiersFor, modifierTerms, type Modifier, type ModifierTarget, type Ticks } from "./modifiers";
import { termsOf, type PlannedRoll, type Term } from "./rolls";

/** Anything that rolls 4dF. */
export interface RolledTrait {
  key: string;
  name: string;
  /** With Active Effects. */
  level: number;
  /** Without them. */
  base: number;
  isPassion?: boolean;
}

/** What someone brings to every roll that they make. */
export interface Roller {
  modifiers: Modifier[];
  health: { penalty: number };
}

/** What a roller may choose on any roll. */
export interface RollChoices {
  modifier?: number;
  /** Optional ability effects, by their id in `actor.system.modifiers`. */
  ticks?: Ticks;
}

export interface Situation extends RollChoices {
  /** What the roll is for, which decides the abilities that count. */
  purposes?: ModifierTarget[];
  /** The id of the weapon or move that it is made with. */
  used?: string;
  terms?: Term[];
  ignoreWounds?: boolean;
}

/** An Active Effect can make any number of a level, so it is rounded and kept within bounds where it is used. */
export const usableLevel = (level: number): number => clamp(Math.round(level) || 0, -MAX_LEVEL, MAX_LEVEL);

/** A trait with every modifier and its source. Real rolls and odds both start here. */
export function planTraitRoll(roller: Roller, trait: RolledTrait, situation: Situation = {}): PlannedRoll {
  const { modifier = 0, ticks, purposes = [], used, terms = [], ignoreWounds } = situation;
  requireLevels({ modifier });
  return {
    trait: trait.name,
    level: trait.base,
    ...(trait.isPassion && { isPassion: true }),
    terms: [
      ...termsOf({ effects: usableLevel(trait.level) - trait.base }),
      ...terms,
      ...modifierTerms(modifiersFor(roller.modifiers, purposes, trait.key, used), ticks),
      ...termsOf({ free: modifier, wounds: !ignoreWounds && roller.health.penalty }),
    ],
  };
}
