// The GM changes a strike's numbers, and it is recomputed on the same dice.
import { requireCounts, requireLevels } from "../errors";
import { keysOf } from "../numbers";
import { withTerm } from "../rolls/rolls";
import type { Player } from "./fighter";
import { noted, type Side, type StrikeData } from "./strike";

export interface StrikeChanges {
  /** The GM's modifier to each side's roll. It replaces their earlier one. */
  attack?: number;
  defense?: number;
  difficulty?: number;
  /** Null hands it back to the dice. */
  finalDamage?: number | null;
  decisive?: boolean;
  helpless?: boolean;
}

const gmTerm = ({ roll }: Side): number => roll?.terms.find((term) => term.source === "gm")?.value ?? 0;

const withGmTerm = (side: Side, value: number): Side => ({
  ...side,
  roll: side.roll && { ...side.roll, terms: withTerm(side.roll.terms, "gm", value) },
});

export const adjustmentOf = (strike: StrikeData): Required<StrikeChanges> => ({
  attack: gmTerm(strike.attacker),
  defense: gmTerm(strike.target),
  difficulty: strike.difficulty,
  finalDamage: strike.gmDamage,
  decisive: strike.decisive,
  helpless: strike.helpless,
});

/** The changes with whatever they leave out kept as it is. It throws for a number that cannot be stored. */
export function wholeAdjustment(strike: StrikeData, changes: StrikeChanges): Required<StrikeChanges> {
  const now = adjustmentOf(strike);
  const { attack = now.attack, defense = now.defense, difficulty = now.difficulty } = changes;
  const { finalDamage = now.finalDamage, decisive = now.decisive, helpless = now.helpless } = changes;
  requireLevels({ attack, defense, difficulty });
  requireCounts({ finalDamage: finalDamage ?? 0 });
  return { attack, defense, difficulty, finalDamage, decisive, helpless };
}

/** The strike with the new numbers, and a note of each that changed. */
export function adjusted(strike: StrikeData, changes: StrikeChanges, player: Player): StrikeData {
  const { attack, defense, difficulty, finalDamage, decisive, helpless } = wholeAdjustment(strike, changes);
  const attacker = withGmTerm(strike.attacker, attack);
  const target = withGmTerm(strike.target, defense);
  let result: StrikeData = { ...strike, attacker, target, difficulty, gmDamage: finalDamage, decisive, helpless };
  const [before, after] = [adjustmentOf(strike), adjustmentOf(result)];
  for (const name of keysOf(after).filter((key) => after[key] !== before[key])) {
    const isLifted = after[name] === null || after[name] === false;
    result = noted(result, isLifted ? `${name}Lifted` : name, player.name, Number(after[name]));
  }
  return result;
}
