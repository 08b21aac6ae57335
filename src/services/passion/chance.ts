// The shape in which each kind of card says where a Passion Point could be spent on it.
import { rollWord } from "../../data/message/roll";
import type { Asker } from "../../host/commands/command";
import { t } from "../../host/i18n";
import type { RefusalCode } from "../../host/refusal";
import type { Appearance } from "../../rules/exchange/fighter";
import { raised, type WoundEffect } from "../../rules/passion/points";
import { rollResult, type CardRoll, type PassionUse, type SpentPassion } from "../../rules/rolls/rolls";
import type { Decision } from "../history/steps";

/** What a point would change. */
export interface PassionGain {
  /** Such as "Hurt, not Very Hurt". */
  words: string;
  /** As things stand, the spender is felled. */
  isFelling?: boolean;
}

/** One roll or wound of one person on a card. */
export interface Chance {
  /** Its line on the card, such as the id of a strike. It is blank on a card that has only one. */
  part: string;
  who: Appearance;
  use: PassionUse;
  /** It belongs to a fight, which has rounds even with no tracker. */
  isOfFight?: boolean;
  /** Its place among the steps of the history, or -1 if the history no longer has it. */
  place: number;
  /** Why its own card forbids a point, as when a roll mode hides the roll from the spender. */
  whyClosed?: RefusalCode | false;
  /** It still bears a point that was spent on it, even if the GM has given that back. */
  isTaken?: boolean;
  /** Null if a point would change nothing. */
  gain(): PassionGain | null;
  /** All of the step but its words and the spending of the point. */
  take(passion: SpentPassion, asker: Asker): Omit<Decision, "summary">;
}

/** Finds the chances on one kind of card, for those actors whose uuids pass `isFor`. Any other card has none. */
export type ChanceFinder = (card: ChatMessage, isFor: (uuid: string) => boolean) => Chance[];

/** The gain from one result to a better one, or null if they read the same. */
export const gainOf = (better: string, now: string, isFelling = false): PassionGain | null =>
  better === now
    ? null
    : { words: t("Passion.gain", { better: better[0]!.toUpperCase() + better.slice(1), now }), isFelling };

/** What raising a roll gains: success if it has a difficulty, and otherwise the next rung. */
export function gainOfRaise(roll: CardRoll, difficulty: number | null): PassionGain | null {
  const wordFor = (result: number): string =>
    difficulty === null ? rollWord(roll, result) : successWord(result >= difficulty);
  return gainOf(wordFor(rollResult(raised(roll))), wordFor(rollResult(roll)));
}

export const woundWord = ({ level }: WoundEffect): string => t(level ? `Outcome.${level}` : "Passion.unharmed");

export const successWord = (succeeds: boolean): string => t(succeeds ? "Outcome.success" : "Outcome.failure");
