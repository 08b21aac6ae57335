// Giving, curing and shaking off a condition. Each is an event in the log, and the token's icon follows it.
import { publicName } from "../../data/actor/appearance";
import { findCondition } from "../../data/item/condition";
import { worldTime } from "../../host/calendar";
import type { Asker } from "../../host/commands/command";
import { t } from "../../host/i18n";
import { refuse, refuseIf, requireOptions } from "../../host/refusal";
import { withOverrides } from "../../rules/conditions/condition";
import type { ConditionTerms, Overrides } from "../../rules/conditions/condition";
import { heldAs } from "../../rules/conditions/lasting";
import type { Held } from "../../rules/conditions/lasting";
import { againstDifficulty } from "../../rules/rolls/contests";
import type { RollChoices } from "../../rules/rolls/plan";
import { rollResult } from "../../rules/rolls/rolls";
import type { CardRoll } from "../../rules/rolls/rolls";
import { defineEvent } from "../health/event-command";
import { upkeepWrites } from "../health/upkeep";
import { record } from "../health/wounds";
import { throwDice } from "../rolls/dice";
import { checkWrites, planRoll, replanned, requireControl, whyCannotAct } from "../rolls/rolls";
import type { SentRoll } from "../rolls/rolls";

export const giveCondition = (actor: Actor, condition: ConditionTerms): Promise<void> =>
  record(actor, { kind: "condition", condition, time: worldTime() });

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

/** Ends a condition, if the actor has it. */
export async function cureCondition(actor: Actor, id: string): Promise<void> {
  requireControl(actor);
  const held = heldBy(actor, id);
  if (held) await record(actor, { kind: "cure", subject: held.terms.id, note: held.terms.name }, `cure-${held.key}`);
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

/** `given` is the key of the event that gave the condition, which still has its terms once it has been shaken off. */
type Shake = SentRoll & { given: string };

const termsOf = ({ system }: Actor, { given }: Shake): ConditionTerms =>
  system.log[given]?.condition ?? refuse("noEvent");

/** The roll leaves out the condition's own modifiers, so that it reads the same before and after a success. */
function shakeRoll(actor: Actor, shake: Shake, { user }: Asker): CardRoll {
  const { shakeTrait, name } = termsOf(actor, shake);
  const roll = replanned(actor, shakeTrait, shake, user);
  return { ...roll, terms: roll.terms.filter((term) => term.name !== name) };
}

const requestShake = defineEvent<Shake>("shakeOff", {
  kinds: ["shake"],
  decide(actor, shake, asker) {
    const { id, name, shakeDifficulty: difficulty } = requireShakable(actor, termsOf(actor, shake).id);
    const { success } = againstDifficulty({ result: rollResult(shakeRoll(actor, shake, asker)), difficulty });
    return { kind: "shake", subject: id, amount: Number(success), note: name };
  },
  report(actor, shake, asker) {
    const { name: note, shakeDifficulty: difficulty } = termsOf(actor, shake);
    const check = { purpose: "shake" as const, roll: shakeRoll(actor, shake, asker), difficulty, note };
    return [...checkWrites(actor, check, asker), ...upkeepWrites(actor.uuid ?? "")];
  },
});

/** Rolls to shake a condition off, once a round. */
export async function shakeOff(actor: Actor, id: string, options: RollChoices = {}): Promise<void> {
  requireControl(actor);
  const { modifier, ticks } = requireOptions(options);
  const choices = { modifier, ticks };
  const { shakeTrait } = requireShakable(actor, id);
  const given = heldBy(actor, id)?.key ?? "";
  await requestShake(actor, async () => ({
    given,
    choices,
    roll: await throwDice(planRoll(actor, shakeTrait, choices)),
  }));
}

/** What Foundry's status button does for a condition. Says whether the actor has it afterwards. */
export async function toggleCondition(actor: Actor, id: string, active = !actor.statuses.has(id)): Promise<boolean> {
  if (active && !heldBy(actor, id)) await applyCondition(actor, id);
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
