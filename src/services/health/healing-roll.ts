// A healer seldom owns the patient, so the GM's tab writes the result.
import { publicName } from "../../data/actor/appearance";
import type { Asker } from "../../host/commands/command";
import { defineCommand } from "../../host/commands/requests";
import { refuse, refuseIf, requireCharacter, requireOptions } from "../../host/refusal";
import { findActor } from "../../host/system";
import type { RollChoices } from "../../rules/rolls/plan";
import { rollResult, termsOf } from "../../rules/rolls/rolls";
import type { CardRoll } from "../../rules/rolls/rolls";
import { foldHealth, healingLevels } from "../../rules/health/health";
import { throwDice } from "../rolls/dice";
import { checkWrites, planRoll, replanned, requireControl, requireTrait, whyCannotAct } from "../rolls/rolls";
import type { SentRoll } from "../rolls/rolls";
import { eventWrite } from "./events";
import { statusWrites, woundIcons } from "./statuses";
import { requireLiving } from "./wounds";

export interface HealingOptions extends RollChoices {
  healer: Actor;
  patient: Actor;
  trait: string;
}

interface Payload extends SentRoll {
  healer: string;
  patient: string;
  trait?: string;
  /** How often this healer had tended this patient, so that a second click is known for one. */
  tries?: number;
}

const triesOn = ({ system }: Actor, healer: string | null | undefined): number =>
  Object.values(system.log).filter(({ subject }) => subject === healer).length;

function requireTendable(healer: Actor, patient: Actor): void {
  refuseIf(whyCannotAct(healer));
  requireLiving(patient);
  if (!patient.system.health.marks.length) refuse("unwounded", { name: publicName(patient) });
}

function actorsOf(payload: Payload): Record<"healer" | "patient", Actor> {
  const actorAt = (uuid: string): Actor => findActor(uuid) ?? refuse("noActor");
  return { healer: actorAt(payload.healer), patient: actorAt(payload.patient) };
}

/** The roll, and whether it is a second try, as they stood before this request's own event changed the patient. */
function attemptOf(payload: Payload, { user, id }: Asker): { roll: CardRoll; isRepeat: boolean } {
  const { healer, patient } = actorsOf(payload);
  const { [id]: _own, ...events } = patient.system.log;
  const before = foldHealth({ events, track: patient.system.health.track });
  const { penalty } = healer === patient ? before : healer.system.health;
  const situation = { ignoreWounds: true, terms: termsOf({ wounds: penalty }) };
  const roll = replanned(healer, payload.trait ?? payload.roll.trait, payload, user, situation);
  return { roll, isRepeat: before.tended };
}

const requestHealing = defineCommand<HealingOptions, Payload>("healingRoll", {
  subject: ({ healer, patient }) => `${healer.uuid} ${patient.uuid}`,
  prepare: async ({ healer, patient, trait, modifier, ticks }) => ({
    healer: healer.uuid ?? "",
    patient: patient.uuid ?? "",
    trait,
    tries: triesOn(patient, healer.uuid),
    choices: { modifier, ticks },
    roll: await throwDice(planRoll(healer, trait, { modifier, ticks })),
  }),
  authorise: (payload, user) => requireControl(actorsOf(payload).healer, user),
  commit(payload, asker) {
    const { healer, patient } = actorsOf(payload);
    if ((payload.tries ?? Infinity) < triesOn(patient, payload.healer)) return [];
    requireTendable(healer, patient);
    const amount = healingLevels({ result: rollResult(attemptOf(payload, asker).roll) });
    const kind = amount ? "heal" : "tend";
    return [eventWrite(patient, asker.id, { kind, amount, subject: payload.healer, note: publicName(healer) })];
  },
  isCommitted: ({ patient }, { id }) => !!findActor(patient)?.system.log[id],
  followUp(payload, asker) {
    const { healer, patient } = actorsOf(payload);
    const check = { purpose: "healing", note: publicName(patient), ...attemptOf(payload, asker) } as const;
    return [...checkWrites(healer, check, asker), ...statusWrites(patient, woundIcons(patient))];
  },
});

/** Good, Great or Superb lowers each of the patient's wounds by one, two or three levels. */
export async function healingRoll(options: HealingOptions): Promise<void> {
  const { healer, patient, trait } = requireOptions(options);
  requireControl(healer);
  requireCharacter(patient);
  requireTrait(trait);
  requireTendable(healer, patient);
  await requestHealing(options);
}
