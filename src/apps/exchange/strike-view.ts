// One strike, as this user may see it.
import { shownOnCard } from "../../data/actor/appearance";
import { seesFiguresOf } from "../../data/actor/figures";
import { setting } from "../../data/settings";
import { ladderWord, signed, storedText, t } from "../../host/i18n";
import { worded } from "../../host/refusal";
import { findActor } from "../../host/system";
import { onlyAnswer, planDefense, whyCannotAccept, whyCannotDefend } from "../../rules/exchange/answers";
import { DEFENSES, type Defense } from "../../rules/exchange/damage";
import type { Fighter } from "../../rules/exchange/fighter";
import { nothingToDo } from "../../rules/exchange/moves";
import type { DefenseOdds } from "../../rules/exchange/odds";
import { answerProspect } from "../../rules/exchange/previews";
import { asItStands } from "../../rules/exchange/resolve";
import { awaitsAnswer, isUnstruck, type StrikeData } from "../../rules/exchange/strike";
import { STEPS, type StrikeInPlay } from "../../rules/exchange/transitions";
import { endsCondition } from "../../rules/moves/results";
import { levelBeforeDice } from "../../rules/rolls/rolls";
import { knowsFiguresOf } from "../../services/exchange/fighters";
import { strikeSubject } from "../../services/exchange/strike-steps";
import type { OffersView } from "../passion/offers";
import { sentWords } from "../rolls/physical-dice";
import { rollViewOf, type RollView } from "../rolls/roll-view";
import { isRolling } from "../shared/live-cards";
import { resultView, type ResultView } from "./result-view";
import { rowView, type RowView } from "./row-view";

/** The buttons for whoever must answer: one of the three. */
interface AnswerView {
  offer?: { whyNot: string | null };
  opposes?: boolean;
  /** Where the chances are not known, each gives the level of its own roll. */
  defenses?: { key: Defense; whyNot: string | null; chances?: DefenseOdds | null; level?: string | null }[];
  /** Why there is only one defense. */
  whyOnly?: string | null;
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
    if (whyNot) return { key, whyNot };
    const plan = planDefense(target, strike, key, referee.rulings);
    const chances = answerProspect(target, strike, { defense: key, plan }, knowsAttacker);
    return { key, whyNot, chances, level: plan && !chances ? ladderWord(levelBeforeDice(plan)) : null };
  });
  const whyOnly = only && worded(whyCannotDefend(target, strike, "dodge"));
  return { defenses, whyOnly };
}

/** What a strike that is not resolved is waiting for, or why it never will be. */
export function statusOf({ state, after, attacker, target, move }: StrikeData): string {
  if (state === "resolved") return "";
  if (state === "pointless") return worded(nothingToDo(target.name, attacker.gives, endsCondition(move))) ?? "";
  return t(`State.${state === "felled" && !after ? "fell" : state}`, { name: target.name, attacker: attacker.name });
}

function noteViews({ notes, moduleDamage }: StrikeData): string[] {
  const all = moduleDamage === null ? notes : [...notes, { key: "moduleDamage", by: "", value: moduleDamage }];
  return all.map(({ key, by, value }) =>
    storedText(`Note.${key}`, { by, value, signed: signed(value), level: ladderWord(value) }),
  );
}

const spentWords = ({ attacker, target }: StrikeData): string[] =>
  [attacker, target].flatMap(({ name, passion }) =>
    passion ? t(`Passion.Spent.${passion.use}`, { name, passion: passion.name }) : [],
  );

export interface StrikeView {
  id: string;
  strike: StrikeData;
  isRolling: boolean;
  /** The weapon or trait, the range and the difficulty. */
  means: string;
  /** The strike's short form, when the card draws it as one row of several. */
  row?: RowView;
  startsOpen?: boolean;
  /** The Instinct rolls that gave this blow its turn, and who won a First Strike by them. */
  instincts?: RollView[];
  firstStriker?: string;
  /** Exactly one of these three is set. */
  result?: ResultView;
  answer?: AnswerView;
  status?: string;
  notes?: string[];
  /** The Passion Points that have been spent on it, and those that this user could spend. */
  spent?: string[];
  passion?: OffersView;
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
  const sent = sentWords(strikeSubject(referee.exchangeId, id, strike.revision));
  if (sent) return { status: sent };
  // Nobody answers a roll against a difficulty. It is open only until a GM's tab settles it.
  if (strike.against === "difficulty") return { status: t("Card.awaitsGM") };
  const target = actor.isOwner && referee.fighter(strike.target.uuid);
  return target ? { answer: answerView(target, inPlay) } : { status: statusOf(strike) };
}

/** Whether this user may know what the attacker strikes with. */
export const seesMeansOf = ({ attacker }: StrikeData): boolean => !attacker.hidden || seesFiguresOf(attacker);

function meansOf(strike: StrikeData): string {
  const { attacker, delivery, against, difficulty } = strike;
  const isMissile = delivery !== "melee";
  const parts = [
    seesMeansOf(strike) && (attacker.weapon || attacker.roll?.trait),
    isMissile && t(`Delivery.${delivery}`),
    strike.move?.isCertain
      ? t("Against.nothing")
      : (isMissile || against === "difficulty") && t("Group.against", { difficulty: ladderWord(difficulty) }),
  ];
  return parts.filter(Boolean).join(" · ");
}

function instinctViews({
  attacker,
  target,
  after,
  declared,
}: StrikeData): Pick<StrikeView, "instincts" | "firstStriker"> {
  if (!declared && (after || !target.instinct)) return {};
  const instincts = [attacker, target].flatMap((side) => rollViewOf(side, side.instinct) ?? []);
  return { instincts, ...(!declared && { firstStriker: attacker.name }) };
}

/** One strike of a card. With `isOneOfSeveral` it is a row, unless this user must answer it or apply its wound. */
export function strikeView(
  card: ChatMessage,
  id: string,
  stored: StrikeInPlay,
  isOneOfSeveral: boolean,
  passion?: OffersView,
): StrikeView {
  const strike = withKnownNames(asItStands(stored.strike, stored.referee));
  const head = { id, strike, means: meansOf(strike), isRolling: isRolling(card, id) };
  if (head.isRolling) {
    return { ...head, status: t("Card.rolling"), ...(isOneOfSeveral && { row: rowView(strike, undefined, true) }) };
  }
  const inPlay = { ...stored, strike };
  const body = bodyView(id, inPlay);
  const mayOverrule = game.user.isGM && strike.state !== "cancelled" && !(strike.declared && isUnstruck(strike));
  return {
    ...head,
    ...instinctViews(strike),
    ...body,
    ...(isOneOfSeveral && !waitsForUser(body) && { row: rowView(strike, body.result) }),
    startsOpen: !!body.result && !strike.declared && setting("openWorking"),
    notes: noteViews(strike),
    spent: spentWords(strike),
    passion,
    ...(mayOverrule && { gm: { canAllow: STEPS.allowed.isOpen(inPlay), canReopen: STEPS.reopened.isOpen(inPlay) } }),
  };
}

export const waitsForUser = ({ answer, result }: Pick<StrikeView, "answer" | "result">): boolean =>
  !!answer || (!!result?.awaitsApply && result.canApply);
