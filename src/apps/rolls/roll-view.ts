// Rolls and odds, shaped for the `crowe.roll`, `crowe.odds` and `crowe.ticks` templates.
import { seesFiguresOf } from "../../data/actor/figures";
import { canSeeRoll, openedRoll, rollWord } from "../../data/message/roll";
import { listWords, storedText, t } from "../../host/i18n";
import type { Appearance } from "../../rules/exchange/fighter";
import { OUTCOMES, type Odds } from "../../rules/exchange/odds";
import { isTicked, type Modifier, type Ticks } from "../../rules/rolls/modifiers";
import { rollResult, type CardRoll, type Term } from "../../rules/rolls/rolls";

export interface TermView {
  label: string;
  value: number;
}

export const termViews = (terms: Term[]): TermView[] =>
  terms.map(({ source, name, value }) => ({ label: name || storedText(`Source.${source}`), value }));

interface ShownRoll {
  trait: string;
  /** The trait's level and the result, in the words of its own ladder. */
  levelWord: string;
  resultWord: string;
  terms: TermView[];
  /** Each die's sign, and all four in words for a screen reader. */
  faces: string[];
  spoken: string;
  result: number;
}

/** A foe's roll, for those who may not see its figures. What an unseen foe rolls is not named either. */
interface BareResult {
  isBare: true;
  trait: string;
  result: number;
  resultWord: string;
}

/** A roll that its roll mode hides from this user keeps only its label. */
export type RollView = { label: string; lead?: string } & (ShownRoll | BareResult | { masked: true });

const signOf = (face: number): string => (face ? (face < 0 ? "−" : "+") : "");
const termWord = (face: number): string => t(face ? (face < 0 ? "Face.minus" : "Face.plus") : "Face.blank");

export function rollView(roll: CardRoll | null, label: string): RollView | null {
  if (!roll) return null;
  if (!canSeeRoll(roll)) return { label, masked: true };
  return {
    label,
    trait: roll.trait,
    levelWord: rollWord(roll, roll.level),
    resultWord: rollWord(roll, rollResult(roll)),
    terms: termViews(roll.terms),
    faces: roll.faces.map(signOf),
    spoken: listWords(roll.faces.map(termWord)),
    result: rollResult(roll),
  };
}

/** The roll of someone on a card, with as much of it as this user may know. */
export function rollViewOf(who: Appearance, stored: CardRoll | null, label = who.name): RollView | null {
  const roll = stored && openedRoll(stored);
  if (!roll || !canSeeRoll(roll) || (seesFiguresOf(who) && !roll.secret)) return rollView(roll, label);
  const result = rollResult(roll);
  return { label, isBare: true, trait: who.hidden ? "" : roll.trait, result, resultWord: rollWord(roll, result) };
}

/** One stretch of a bar of odds. */
export interface OddsSegment {
  key: string;
  label: string;
  chance: number;
}

/** The segments of a bar of odds. With `harmless`, every hit is simply a success. */
export function oddsView(odds: Odds, harmless: boolean): OddsSegment[] {
  const chances = { ...odds, failure: odds.miss, success: 1 - odds.miss };
  const keys = harmless ? (["failure", "success"] as const) : OUTCOMES;
  return keys.flatMap((key) => (chances[key] ? [{ key, chance: chances[key], label: t(`Outcome.${key}`) }] : []));
}

export type TickView = Modifier & { on: boolean };

/** The boxes for those modifiers that the roller may tick or untick. */
export const tickViews = (modifiers: Modifier[], ticks: Ticks): TickView[] =>
  modifiers.flatMap((modifier) => (modifier.use === "always" ? [] : [{ ...modifier, on: isTicked(modifier, ticks) }]));

/** An option of a select. */
export interface Choice<Value = string> {
  value: Value;
  label: string;
}
