// One strike, as this user may see it.
import { shownOnCard } from "../../data/actor/appearance";
import { isWaiting } from "../../host/commands/requests";
import { ladderWord, signed, storedText, t } from "../../host/i18n";
import { worded } from "../../host/refusal";
import { findActor } from "../../host/system";
import { onlyAnswer, planDefense, whyCannotAccept, whyCannotDefend } from "../../rules/exchange/answers";
import { DEFENSES } from "../../rules/exchange/damage";
import type { Defense } from "../../rules/exchange/damage";
import type { Fighter } from "../../rules/exchange/fighter";
import type { DefenseOdds } from "../../rules/exchange/odds";
import { answerProspect } from "../../rules/exchange/prospects";
import { asItStands } from "../../rules/exchange/resolve";
import { awaitsAnswer } from "../../rules/exchange/strike";
import type { StrikeData } from "../../rules/exchange/strike";
import { STEPS } from "../../rules/exchange/transitions";
import type { StrikeInPlay } from "../../rules/exchange/transitions";
import { knowsFiguresOf } from "../../services/exchange/fighters";
import { strikeSubject } from "../../services/exchange/steps";
import { rollView } from "../rolls/roll-view";
import type { RollView } from "../rolls/roll-view";
import { isRolling } from "../shared/live-cards";
import { resultView } from "./result-view";
import type { ResultView } from "./result-view";

/** The buttons for whoever must answer: one of the three. */
interface AnswerView {
  offer?: { whyNot: string | null };
  opposes?: boolean;
  defenses?: { key: Defense; whyNot: string | null; chances: DefenseOdds | null }[];
  /** Why there is only one defense. */
  whyOnly?: string | null;
  /** The odds are against an ordinary foe. */
  isOrdinary?: boolean;
}

function answerView(target: Fighter, { strike, referee }: StrikeInPlay): AnswerView {
  if (strike.state === "offered") {
    return { offer: { whyNot: worded(whyCannotAccept(target, referee.fighter(strike.attacker.uuid), strike)) } };
  }
  if (strike.against !== "defense") return { opposes: strike.against === "trait" };
  const knowsAttacker = knowsFiguresOf(strike.attacker);
  const only = onlyAnswer(target, strike);
  const defenses = (only ? [only] : DEFENSES).map((key) => {
    const whyNot = worded(whyCannotDefend(target, strike, key));
    if (whyNot || strike.harmless) return { key, whyNot, chances: null };
    const plan = planDefense(target, strike, key, referee.rulings);
    return { key, whyNot, chances: answerProspect(target, strike, { defense: key, plan }, knowsAttacker) };
  });
  const whyOnly = only && worded(whyCannotDefend(target, strike, "dodge"));
  return { defenses, whyOnly, isOrdinary: !knowsAttacker && !strike.harmless };
}

/** What a strike that is not resolved is waiting for, or why it never will be. */
export function statusOf({ state, after, attacker, target }: StrikeData): string {
  if (state === "resolved") return "";
  return t(`State.${state === "felled" && !after ? "fell" : state}`, { name: target.name, attacker: attacker.name });
}

function noteViews({ notes, moduleDamage }: StrikeData): string[] {
  const all = moduleDamage === null ? notes : [...notes, { key: "moduleDamage", by: "", value: moduleDamage }];
  return all.map(({ key, by, value }) =>
    storedText(`Note.${key}`, { by, value, signed: signed(value), level: ladderWord(value) }),
  );
}

export interface StrikeView {
  id: string;
  strike: StrikeData;
  isRolling: boolean;
  /** The Instinct rolls that put this blow first. */
  instincts?: (RollView | null)[];
  /** Exactly one of these three is set. */
  result?: ResultView;
  answer?: AnswerView;
  status?: string;
  notes?: string[];
  gm?: { canAllow: boolean; canReopen: boolean };
}

/** The strike with an unseen foe named to those who may know it. */
export const withKnownNames = (strike: StrikeData): StrikeData => ({
  ...strike,
  attacker: shownOnCard(strike.attacker),
  target: shownOnCard(strike.target),
});

function bodyView(id: string, inPlay: StrikeInPlay): Pick<StrikeView, "result" | "answer" | "status"> {
  const { strike, referee } = inPlay;
  if (strike.state === "resolved") return { result: resultView(inPlay) };
  if (!awaitsAnswer(strike)) return { status: statusOf(strike) };
  const actor = findActor(strike.target.uuid);
  if (!actor) return { status: t("Refusal.gone", { name: strike.target.name }) };
  if (isWaiting(strikeSubject(referee.exchangeId, id, strike.revision))) return { status: t("Card.sent") };
  const target = actor.isOwner && referee.fighter(strike.target.uuid);
  return target ? { answer: answerView(target, inPlay) } : { status: statusOf(strike) };
}

export function strikeView(card: ChatMessage, id: string, stored: StrikeInPlay): StrikeView {
  const strike = withKnownNames(asItStands(stored.strike, stored.referee));
  if (isRolling(card, id)) return { id, strike, isRolling: true };
  const inPlay = { ...stored, strike };
  const { attacker, target } = strike;
  const showsInstinct = !!target.instinct && !strike.after;
  const mayOverrule = game.user.isGM && strike.state !== "cancelled";
  return {
    id,
    strike,
    isRolling: false,
    ...(showsInstinct && { instincts: [attacker, target].map((side) => rollView(side.instinct, side.name)) }),
    ...bodyView(id, inPlay),
    notes: noteViews(strike),
    ...(mayOverrule && { gm: { canAllow: STEPS.allowed.isOpen(inPlay), canReopen: STEPS.reopened.isOpen(inPlay) } }),
  };
}
