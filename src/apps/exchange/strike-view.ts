// One strike, as this user may see it.
import { whyCannotDefend, planDefense } from "../../services/exchange/defense";
import { whyCannotAccept } from "../../services/exchange/duels";
import { answerOdds, knowsAttacker } from "../../services/exchange/odds";
import { outcomeOf } from "../../services/exchange/outcome";
import type { Outcome } from "../../services/exchange/outcome";
import { canAllow, canApply, canReopen } from "../../services/exchange/overrides";
import { strikeSubject } from "../../services/exchange/step";
import type { StrikeData } from "../../data/message/exchange";
import { canSeeRoll } from "../../data/message/roll";
import { ladderWord, signed, storedText, t } from "../../host/i18n";
import { isWaiting } from "../../host/relay";
import { findActor } from "../../host/system";
import { opposedRoll } from "../../rules/dice/contests";
import { bodyTerms, DEFENSES, isGoodEnough } from "../../rules/exchange/damage";
import { NEAR_DEATH, WOUNDS } from "../../rules/health/wounds";
import { rollView, termViews } from "../rolls/roll-view";
import { isRolling } from "../shared/live-cards";

export const isOpen = ({ state }: StrikeData): boolean => state === "waiting" || state === "offered";

function answerView(actor: Actor, strike: StrikeData): object {
  if (strike.state === "offered") return { offer: { whyNot: whyCannotAccept(actor, strike) } };
  if (strike.against !== "defense") return { opposes: strike.against === "trait" };
  const defenses = DEFENSES.map((key) => {
    const whyNot = whyCannotDefend(actor, strike, key);
    return {
      key,
      whyNot,
      chances: !whyNot && !strike.harmless && answerOdds(actor, strike, key, planDefense(actor, strike, key)),
    };
  });
  return { defenses, isOrdinary: !knowsAttacker(strike) && !strike.harmless };
}

function workingView({
  numbers,
  from,
  to,
  degree,
  damageFactor,
  defenseFactor,
  rolledDamage,
  finalDamage,
}: Outcome): object {
  const body = bodyTerms(numbers);
  const bodyTerm = numbers.delivery === "ranged" ? [] : [{ source: "body", name: "", value: body.attacker }];
  return {
    degree,
    damageFactor,
    defenseFactor,
    rolledDamage,
    finalDamage,
    force: termViews([...bodyTerm, { source: "degree", name: "", value: degree }, ...from.force]),
    cover: termViews([{ source: "body", name: "", value: body.defender }, ...to.cover]),
    stillScratches: rolledDamage > Math.max(0, damageFactor - defenseFactor),
  };
}

function verdictOf(strike: StrikeData, outcome: Outcome, showsNumbers: boolean): string {
  const { attacker, target, kind, against } = strike;
  const { hit, wound, to, numbers, defeats } = outcome;
  if (wound)
    return t(defeats ? "Verdict.defeatedWith" : "Verdict.wound", { name: to.name, wound: t(`Outcome.${wound}`) });
  if (defeats) return t("Verdict.defeated", { name: to.name });
  if (strike.harmless && against !== "defense") {
    const { degree } = opposedRoll({ first: numbers.attack, second: numbers.defenseResult ?? 0 });
    const key = hit ? "wins" : against === "difficulty" ? "fails" : degree ? "wins" : "tie";
    const name = hit || key === "fails" ? attacker.name : target.name;
    return t(`Verdict.${key}`, { name }) + (showsNumbers && degree ? t("Verdict.by", { degree }) : "");
  }
  if (hit)
    return t(strike.harmless ? "Verdict.wins" : "Verdict.unharmed", {
      name: strike.harmless ? attacker.name : to.name,
    });
  if (kind === "clash") return t("Verdict.standOff");
  if (against === "difficulty" || !isGoodEnough(numbers))
    return t("Verdict.short", { difficulty: ladderWord(strike.difficulty) });
  return storedText(`Verdict.${against === "trait" ? "foiled" : strike.defense}`, { name: target.name });
}

function resultView(strike: StrikeData): object {
  const { attacker, target, kind, against, wound, landed } = strike;
  const outcome = outcomeOf(strike);
  const showsNumbers = [attacker.roll, target.roll].every((roll) => !roll || canSeeRoll(roll));
  const victim = findActor(outcome.to.uuid);
  const isApplied = wound === "applied";
  const isDefended = against === "defense" && kind !== "clash";
  // "Dodge with Dodge" would say nothing more than the trait does.
  const defense = t(`Defense.${strike.defense}`);
  const lead = isDefended && defense !== target.roll?.trait && t("Card.answer", { defense });
  const health = victim?.system.health;
  return {
    rolls: [rollView(attacker.roll, attacker.name), target.roll && { ...rollView(target.roll, target.name), lead }],
    unresisted: isDefended && !target.roll,
    working: showsNumbers && outcome.hit && !strike.harmless && workingView(outcome),
    verdict: verdictOf(strike, outcome, showsNumbers),
    isWound: !!outcome.wound || outcome.defeats,
    overflow:
      isApplied && landed !== null && WOUNDS[landed] !== outcome.wound && t(`Outcome.${WOUNDS[landed] ?? "killed"}`),
    canUndo: victim?.isOwner && (isApplied || wound === "waiting"),
    canApply: game.user.isGM && victim && canApply(strike),
    fate: game.user.isGM &&
      isApplied &&
      landed === NEAR_DEATH &&
      health?.condition === "nearDeath" && { dead: health.dead },
  };
}

const moduleNotes = ({ moduleDamage }: StrikeData): StrikeData["notes"] =>
  moduleDamage === null ? [] : [{ key: "moduleDamage", by: "", value: moduleDamage }];

export function strikeView(card: ChatMessage, id: string, strike: StrikeData): object {
  const { attacker, target, state } = strike;
  const view = { id, strike, isRolling: isRolling(card, id) };
  if (view.isRolling) return view;
  const actor = findActor(target.uuid);
  const isSent = isWaiting(strikeSubject(card.id, id, strike.revision));
  const showsInstinct = strike.kind === "firstStrike" && !!target.instinct && !strike.after;
  return {
    ...view,
    isSent,
    isOpen: isOpen(strike),
    isGone: isOpen(strike) && !actor,
    instincts: showsInstinct && [attacker, target].map((side) => rollView(side.instinct, side.name)),
    ...(isOpen(strike) && !isSent && actor?.isOwner && answerView(actor, strike)),
    ...(state === "resolved" && resultView(strike)),
    notes: [...strike.notes, ...moduleNotes(strike)].map(({ key, by, value }) =>
      storedText(`Note.${key}`, { by, value, signed: signed(value), level: ladderWord(value) }),
    ),
    gm: game.user.isGM && state !== "cancelled" && { canAllow: canAllow(strike), canReopen: canReopen(strike) },
  };
}
