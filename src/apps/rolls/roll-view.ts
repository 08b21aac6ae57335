// Rolls and odds, shaped for the `crowe.roll`, `crowe.odds` and `crowe.ticks` templates.
import { canSeeRoll } from "../../data/message/roll";
import type { CardRoll } from "../../data/message/roll";
import { storedText, t } from "../../host/i18n";
import { isTicked } from "../../rules/dice/modifiers";
import type { Modifier, Ticks } from "../../rules/dice/modifiers";
import { OUTCOMES } from "../../rules/exchange/odds";
import type { Odds } from "../../rules/exchange/odds";
import { rollResult } from "../../rules/dice/rolls";
import type { Term } from "../../rules/dice/rolls";

export const termViews = (terms: Term[]): { label: string; value: number }[] =>
  terms.map(({ source, name, value }) => ({ label: name || storedText(`Source.${source}`), value }));

/** A roll that this user's roll mode hides keeps only its label. */
export function rollView(roll: CardRoll | null, label: string): object | null {
  if (!roll) return null;
  if (!canSeeRoll(roll)) return { label, masked: true };
  const faces = roll.faces.map((face) => ["−", "", "+"][face + 1]);
  const spoken = roll.faces.map((face) => t(face ? (face < 0 ? "Face.minus" : "Face.plus") : "Face.blank")).join(", ");
  return {
    label,
    trait: roll.trait,
    level: roll.level,
    terms: termViews(roll.terms),
    faces,
    spoken,
    result: rollResult(roll),
  };
}

/** With `harmless`, every hit is simply a success. */
export function oddsView(odds: Odds, harmless: boolean): object[] {
  const chances = harmless
    ? { failure: odds.miss, success: 1 - odds.miss }
    : Object.fromEntries(OUTCOMES.map((outcome) => [outcome, odds[outcome]]));
  return Object.entries(chances).flatMap(([key, chance]) =>
    chance ? [{ key, chance, label: storedText(`Outcome.${key}`) }] : [],
  );
}

/** The boxes for those modifiers that the roller may tick or untick. */
export const tickViews = (modifiers: Modifier[], ticks: Ticks): object[] =>
  modifiers.flatMap((modifier) => (modifier.use === "always" ? [] : [{ ...modifier, on: isTicked(modifier, ticks) }]));
