// Giving, curing and shaking off a condition. Each is an event in the log, and the token's icon follows it.
import { publicName } from "../../data/actor/appearance";
import { roundMarks } from "../../data/combat/running-combats";
import { timeOfDayFor } from "../../data/history/lived";
import { findCondition, immunitiesOf } from "../../data/item/condition";
import { t } from "../../host/i18n";
import { attempt, refuse, refuseIf, requireOptions } from "../../host/refusal";
import { withOverrides, type ConditionTerms, type Overrides } from "../../rules/conditions/condition";
import { heldAs, type Held } from "../../rules/conditions/lasting";
import type { NewEvents } from "../../rules/conditions/log";
import { againstDifficulty } from "../../rules/rolls/contests";
import type { RollChoices } from "../../rules/rolls/plan";
import { rollResult } from "../../rules/rolls/rolls";
import { defineActorStep, logging } from "../health/actor-step";
import { checkCards, checkedChoices, requireControl, rollFor, whyCannotAct } from "../rolls/rolls";

/** Why this actor cannot be given this condition, or null. */
const whyImmune = (actor: Actor, terms: ConditionTerms | null): string | null =>
  terms && immunitiesOf(actor).includes(terms.id)
    ? t("Condition.immune", { name: publicName(actor), condition: terms.name })
    : null;

const requestCondition = defineActorStep<{ condition: ConditionTerms }>("applyCondition", {
  isOwners: true,
  decide(actor, { condition }, { id }) {
    refuseIf(whyImmune(actor, condition));
    const events: NewEvents = { [id]: { kind: "condition", condition, time: timeOfDayFor(actor) } };
    return logging(actor, events, "applyCondition", { condition: condition.name });
  },
});

export async function giveCondition(actor: Actor, condition: ConditionTerms): Promise<void> {
  refuseIf(whyImmune(actor, condition));
  await requestCondition(actor, { condition });
}

/** Gives a condition, by its id or name, or renews it. */
export async function applyCondition(actor: Actor, id: string, options: Overrides = {}): Promise<void> {
  requireControl(actor);
  const { rounds, days } = requireOptions(options);
  if (rounds !== undefined && days !== undefined) refuse("roundsOrDays");
  const terms = findCondition(String(id)) ?? refuse("noSuchCondition", { name: String(id) });
  await giveCondition(actor, withOverrides(terms, options));
}

const heldBy = ({ system }: Actor, id: string): Held | undefined =>
  heldAs(system.lasting, id) ?? heldAs(system.lasting, findCondition(String(id))?.id ?? "");

const heldUnder = ({ system }: Actor, key: string): Held | undefined =>
  system.lasting.conditions.find((held) => held.key === key);

const requestCure = defineActorStep<{ given: string }>("cureCondition", {
  isOwners: true,
  decide(actor, { given }) {
    const { id: subject, name: note } = heldUnder(actor, given)?.terms ?? {};
    const events: NewEvents = { [`cure-${given}`]: { kind: "cure", subject, note } };
    return subject ? logging(actor, events, "cureCondition", { condition: note ?? "" }) : null;
  },
});

/** Ends a condition, if the actor has it. */
export async function cureCondition(actor: Actor, id: string): Promise<void> {
  requireControl(actor);
  const held = heldBy(actor, id);
  if (held) await requestCure(actor, { given: held.key });
}

/** Why this condition cannot be shaken off now, or null. */
export function whyCannotShake(actor: Actor, { terms, hasShaken }: Held): string | null {
  const words = { name: publicName(actor), condition: terms.name };
  if (!terms.shakeTrait) return t("Refusal.cannotShake", words);
  return whyCannotAct(actor) ?? (hasShaken ? t("Refusal.hasShaken", words) : null);
}

function requireShakable(actor: Actor, id: string): ConditionTerms {
  const held = heldBy(actor, id) ?? refuse("lacksCondition", { name: publicName(actor) });
  refuseIf(whyCannotShake(actor, held));
  return held.terms;
}

/** `given` is the key of the event that gave the condition. */
const requestShake = defineActorStep<{ given: string; choices: RollChoices }>("shakeOff", {
  once: ["shake"],
  decide(actor, shake, asker) {
    const terms = requireShakable(actor, heldUnder(actor, shake.given)?.terms.id ?? "");
    const { id: subject, name: note, shakeTrait, shakeDifficulty: difficulty } = terms;
    const planned = rollFor(asker, actor, shakeTrait, shake.choices);
    // The condition's own modifiers do not count against shaking it off.
    const roll = { ...planned, terms: planned.terms.filter((term) => term.name !== note) };
    const { success } = againstDifficulty({ result: rollResult(roll), difficulty });
    const events: NewEvents = { [asker.id]: { kind: "shake", subject, amount: Number(success), note } };
    return {
      ...logging(actor, events, "shakeOff", { condition: note }),
      reads: roundMarks([actor.uuid ?? ""]),
      cards: checkCards(actor, { purpose: "shake", roll, difficulty, note }, asker),
    };
  },
});

/** Rolls to shake a condition off, once a round. */
export async function shakeOff(actor: Actor, id: string, options: RollChoices = {}): Promise<void> {
  requireControl(actor);
  requireOptions(options);
  const { shakeTrait } = requireShakable(actor, id);
  const given = heldBy(actor, id)?.key ?? "";
  await requestShake(actor, { given, choices: checkedChoices(actor, shakeTrait, options) });
}

/** What Foundry's status button does for a condition. Says whether the actor has it afterwards. */
export async function toggleCondition(actor: Actor, id: string, active = !actor.statuses.has(id)): Promise<boolean> {
  if (active && !heldBy(actor, id)) {
    // Foundry's HUD would leave a rejection in the console, where nobody sees it.
    const immunity = whyImmune(actor, findCondition(id));
    if (immunity) return attempt(() => refuseIf(immunity));
    await applyCondition(actor, id);
  }
  if (active) return true;
  await cureCondition(actor, id);
  // Foundry's own status of the same id may have been on the token from before.
  const plain = actor.effects.filter(({ statuses }) => statuses.size === 1 && statuses.has(id));
  if (plain.length)
    await actor.deleteEmbeddedDocuments(
      "ActiveEffect",
      plain.map((effect) => effect.id ?? ""),
    );
  return false;
}
