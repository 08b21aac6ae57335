// What a resolved strike comes to, in the terms that its card announces.
import type { Landing } from "../health/health";
import { INCAPACITATED, WOUNDS, type Wound } from "../health/wounds";
import { opposedRoll } from "../rolls/contests";
import { kindRules } from "./attack";
import { isGoodEnough } from "./damage";
import type { Outcome } from "./outcome";
import type { Side, StrikeData } from "./strike";

export type Verdict =
  | { key: "wound" | "defeated" | "unharmed" | "dodge" | "parry" | "foiled"; who: Side }
  | { key: "wins" | "fails" | "tie"; who: Side; degree: number }
  | { key: "standOff" | "short" };

export function verdictOf(strike: StrikeData, outcome: Outcome): Verdict {
  const { attacker, target, kind, against, harmless } = strike;
  const { hit, wound, to, numbers, defeats } = outcome;
  if (wound || defeats) return { key: wound ? "wound" : "defeated", who: to };
  if (harmless && against !== "defense") {
    const { degree } = opposedRoll({ first: numbers.attack, second: numbers.defenseResult ?? 0 });
    if (hit) return { key: "wins", who: attacker, degree };
    if (against === "difficulty") return { key: "fails", who: attacker, degree };
    return { key: degree ? "wins" : "tie", who: target, degree };
  }
  if (hit) return harmless ? { key: "wins", who: attacker, degree: 0 } : { key: "unharmed", who: to };
  if (kindRules(kind).bothStrike) return { key: "standOff" };
  if (against === "difficulty" || !isGoodEnough(numbers)) return { key: "short" };
  return { key: against === "trait" ? "foiled" : strike.defense === "parry" ? "parry" : "dodge", who: target };
}

export type Condition = Wound | "killed";

const conditionAt = (level: number): Condition => WOUNDS[level] ?? "killed";

/** What a wound has made of its victim. */
export interface Harm {
  /** The effect that this wound has, after overflow and scale. */
  effect: Condition;
  /** Where it was marked, if its own level was full. */
  overflow: Condition | null;
  /** The level of the box that it only part-fills, if it does. */
  partFills: Condition | null;
  /** What the victim is, if other wounds make that worse. */
  still: Condition | null;
  /** It takes a minion out of the fight, though its level alone would not. */
  fellsMinion: boolean;
}

export function harmOf(dealt: Wound, { level, actsAs, severity, fells }: Landing): Harm {
  return {
    effect: conditionAt(actsAs),
    overflow: level > WOUNDS.indexOf(dealt) ? conditionAt(level) : null,
    partFills: actsAs < level ? conditionAt(level) : null,
    still: severity > actsAs ? conditionAt(severity) : null,
    fellsMinion: fells && severity < INCAPACITATED,
  };
}
