// A resolved strike, as this user may see it.
import { seesFiguresOf } from "../../data/actor/figures";
import { canSeeRoll } from "../../data/message/roll";
import { ladderWord, t } from "../../host/i18n";
import { findActor } from "../../host/system";
import { kindRules } from "../../rules/exchange/attack";
import { bodyTerms, reflexCap } from "../../rules/exchange/damage";
import { outcomeOf, type Outcome } from "../../rules/exchange/outcome";
import { conditionGiven, eventsOfSuccess, type Side, type StrikeData } from "../../rules/exchange/strike";
import { isOnlyRefund, STEPS, woundStateOf, type StrikeInPlay } from "../../rules/exchange/transitions";
import { harmOf, verdictOf, type Condition, type Harm } from "../../rules/exchange/verdict";
import { endsCondition } from "../../rules/moves/results";
import type { Term } from "../../rules/rolls/rolls";
import { moveEventWords } from "../../services/moves/descriptions";
import { rollViewOf, termViews, type RollView, type TermView } from "../rolls/roll-view";

type Sums = Pick<Outcome, "degree" | "damageFactor" | "defenseFactor" | "rolledDamage" | "finalDamage">;

interface WorkingView extends Sums {
  /** Each is null for a side whose figures this user may not see. Final Damage would give those away. */
  damageTerms: TermView[] | null;
  defenseTerms: TermView[] | null;
  /** A reflex brought the damage to 0, and cannot stop the last point. */
  stillScratches: boolean;
  /** A note that the reflex roll was capped, because it did worse than no defense or better than the attack. */
  reflexLimit: string | null;
}

const termsOfSide = (side: Side, terms: Term[]): TermView[] | null => (seesFiguresOf(side) ? termViews(terms) : null);

function workingView(outcome: Outcome): WorkingView {
  const { numbers, from, to, degree, damageFactor, defenseFactor, rolledDamage, finalDamage } = outcome;
  const body = bodyTerms(numbers);
  const limit = reflexCap(numbers);
  const bodyTerm = numbers.delivery === "ranged" ? [] : [{ source: "body", name: "", value: body.attacker }];
  return {
    degree,
    damageFactor,
    defenseFactor,
    rolledDamage,
    finalDamage,
    damageTerms: termsOfSide(from, [...bodyTerm, { source: "degree", name: "", value: degree }, ...from.force]),
    defenseTerms: termsOfSide(to, [{ source: "body", name: "", value: body.defender }, ...to.cover]),
    stillScratches: rolledDamage > Math.max(0, damageFactor - defenseFactor),
    reflexLimit: limit && t(`ReflexCap.${limit}`),
  };
}

const conditionWord = (condition: Condition): string => t(`Outcome.${condition}`);

/** What the wound did as the card recorded it, which is all that can be said without the victim's log. */
export function recordedHarm({ landed, wound }: StrikeData, { wound: dealt }: Outcome): Harm | null {
  if (!dealt || wound !== "applied" || landed === null) return null;
  return harmOf(dealt, { level: landed, actsAs: landed, severity: landed, fells: false, cleared: false });
}

/** Whether a move does nothing but give a condition, and so nothing at all to someone who is immune. */
export const isOnlyCondition = (move: StrikeData["move"]): boolean => move?.does === "condition";

/** That the victim is immune to the condition that the blow gives, or "". */
const immunityWords = ({ from, to }: Outcome): string =>
  from.gives && !conditionGiven(from, to) ? t("Condition.immune", { name: to.name, condition: from.gives.name }) : "";

/** What a move that deals no damage came to. */
function moveHeadline(strike: StrikeData, outcome: Outcome): string {
  const { move, against } = strike;
  const { hit, from, to } = outcome;
  const { name } = to;
  if (!hit) return against === "difficulty" ? t("Verdict.fails", { name: from.name }) : t("Verdict.resists", { name });
  const [event] = eventsOfSuccess(strike, from, to);
  if (event) return moveEventWords(event, "headline", from.gives, name);
  return isOnlyCondition(move) && from.gives ? immunityWords(outcome) : t("Verdict.worksOn", { name });
}

/** The card's headline. With `showsNumbers`, it says by how much a contest was won. */
export function headline(strike: StrikeData, outcome: Outcome, harm: Harm | null, showsNumbers: boolean): string {
  const verdict = verdictOf(strike, outcome);
  if (!("who" in verdict)) return t(`Verdict.${verdict.key}`, { difficulty: ladderWord(strike.difficulty) });
  const { name } = verdict.who;
  if (strike.move && strike.harmless) return moveHeadline(strike, outcome);
  if (verdict.key === "wound" && outcome.wound) {
    const wound = conditionWord(harm?.effect ?? outcome.wound);
    if (outcome.defeats || harm?.fellsMinion) return t("Verdict.defeatedWith", { name, wound });
    return harm?.still
      ? t("Verdict.still", { name, wound, condition: conditionWord(harm.still) })
      : t("Verdict.wound", { name, wound });
  }
  const degree = "degree" in verdict && showsNumbers && verdict.degree;
  return t(`Verdict.${verdict.key}`, { name }) + (degree ? t("Verdict.by", { degree }) : "");
}

/** What a strike has done to its victim, which is all that its folded row shows. */
export interface WoundView {
  harm: Harm | null;
  /** The level that the headline names, or whether it names a defeat. */
  wound: Condition | "defeated" | null;
  /** The wound takes its victim out of the fight, though its level alone would not. */
  isDefeat: boolean;
  /** The wound has been taken back, or is not on the victim. */
  isVoid: boolean;
  hasWorked: boolean;
  /** The condition that came with its wound or its healing. */
  given: { name: string; img: string } | null;
  awaitsApply: boolean;
}

export interface ResultView extends WoundView {
  rolls: RollView[];
  /** A note that the target made no defense roll. */
  unresisted: string | null;
  working: WorkingView | null;
  verdict: string;
  /** Why the headline differs from the damage, or from the victim's sheet. */
  remarks: string[];
  /** The strike is a Special Move of this user's, which can be saved as a move. */
  canSave: boolean;
  canUndo: boolean;
  canApply: boolean;
  /** The GM's choice between dying and dead. */
  fate: { dead: boolean } | null;
}

function rollViews({ attacker, target, defense }: StrikeData, isDefended: boolean): RollView[] {
  // "Dodge with Dodge" would say nothing more than the trait does.
  const answer = t(`Defense.${defense}`);
  const isNamed = isDefended && answer !== target.roll?.trait && (!target.hidden || seesFiguresOf(target));
  const lead = isNamed ? t("Card.answer", { defense: answer }) : undefined;
  const theirs = rollViewOf(target, target.roll);
  return [rollViewOf(attacker, attacker.roll) ?? [], theirs ? { ...theirs, lead } : []].flat();
}

export function woundView(inPlay: StrikeInPlay, outcome: Outcome): WoundView {
  const { strike, key, referee } = inPlay;
  const health = referee.fighter(outcome.to.uuid)?.health;
  const state = woundStateOf(inPlay);
  const landing = state === "applied" ? health?.landings[key] : undefined;
  const harm = health
    ? landing && outcome.wound
      ? harmOf(outcome.wound, landing)
      : null
    : recordedHarm(strike, outcome);
  const hasWorked = state !== "undone" && (strike.harmless ? outcome.hit : outcome.finalDamage > 0);
  const gives = conditionGiven(outcome.from, outcome.to);
  // The first event of a move that deals no damage is told by its headline.
  const untold = eventsOfSuccess(strike, outcome.from, outcome.to).slice(strike.harmless ? 1 : 0);
  return {
    harm,
    wound: harm?.effect ?? outcome.wound ?? (outcome.defeats ? "defeated" : null),
    isDefeat: outcome.defeats || !!harm?.fellsMinion,
    isVoid: state === "undone",
    hasWorked,
    given: hasWorked && untold.some(({ kind }) => kind === "condition") ? gives : null,
    awaitsApply: state === "waiting",
  };
}

export function resultView(inPlay: StrikeInPlay): ResultView {
  const { strike, referee } = inPlay;
  const outcome = outcomeOf(strike);
  const { name, uuid } = outcome.to;
  const health = referee.fighter(uuid)?.health;
  const state = woundStateOf(inPlay);
  const dealt = woundView(inPlay, outcome);
  const { harm, hasWorked, given } = dealt;
  const showsNumbers = [strike.attacker.roll, strike.target.roll].every((roll) => !roll || canSeeRoll(roll));
  const isDefended = strike.against === "defense" && !kindRules(strike.kind).bothStrike;
  const remarks = [
    given && t("Card.given", { name, condition: given.name }),
    hasWorked && !isOnlyCondition(strike.move) && !endsCondition(strike.move) && immunityWords(outcome),
    hasWorked && !(isOnlyCondition(strike.move) && immunityWords(outcome)) && strike.move?.words,
    harm?.overflow && t("Card.overflow", { wound: conditionWord(harm.overflow) }),
    harm?.partFills && t("Card.partFills", { wound: conditionWord(harm.partFills) }),
    state !== strike.wound && t("Card.unmarked", { name }),
  ];
  const mayUndo = !!findActor(uuid)?.isOwner && (game.user.isGM || !isOnlyRefund(inPlay));
  const isDying = harm?.effect === "nearDeath" && health?.condition === "nearDeath";
  return {
    ...dealt,
    rolls: rollViews(strike, isDefended),
    unresisted: isDefended && !strike.target.roll ? t("Card.unresisted", { name }) : null,
    working: showsNumbers && outcome.hit && !strike.harmless ? workingView(outcome) : null,
    verdict: headline(strike, outcome, harm, showsNumbers),
    remarks: remarks.flatMap((remark) => remark || []),
    canSave: !!kindRules(strike.kind).isImprovised && !strike.move && !!findActor(strike.attacker.uuid)?.isOwner,
    canUndo: mayUndo && (state === "applied" || state === "waiting"),
    canApply: game.user.isGM && !!health && STEPS.applied.isOpen(inPlay),
    fate: game.user.isGM && isDying ? { dead: health.dead } : null,
  };
}
