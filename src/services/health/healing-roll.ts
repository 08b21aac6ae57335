// A healer seldom owns the patient, so the GM's tab writes the result.
import { publicName } from "../../data/actor/appearance";
import { refuse, refuseIf, requireCharacter, requireOptions } from "../../host/refusal";
import { healingLevels } from "../../rules/health/health";
import type { RollChoices } from "../../rules/rolls/plan";
import { rollResult } from "../../rules/rolls/rolls";
import { defineStep } from "../history/steps";
import { checkCards, checkedChoices, requireControl, requireTrait, rollFor, whyCannotAct } from "../rolls/rolls";
import { actorAt, logging } from "./actor-step";
import { requireLiving } from "./wounds";

export interface HealingOptions extends RollChoices {
  healer: Actor;
  patient: Actor;
  trait: string;
}

interface HealingRequest {
  choices: RollChoices;
  healer: string;
  patient: string;
  trait: string;
  /** Where this healer's latest try stood in the patient's log, so that a second click is known for one. */
  seen: number;
}

function requireTendable(healer: Actor, patient: Actor): void {
  refuseIf(whyCannotAct(healer));
  requireLiving(patient);
  if (!patient.system.health.marks.length) refuse("unwounded", { name: publicName(patient) });
}

function actorsOf(payload: HealingRequest): Record<"healer" | "patient", Actor> {
  return { healer: actorAt(payload.healer), patient: actorAt(payload.patient) };
}

const latestTry = ({ system }: Actor, { uuid }: Actor): number =>
  Math.max(0, ...Object.values(system.log).flatMap(({ subject, order }) => (subject === uuid ? order : [])));

const requestHealing = defineStep<HealingOptions, HealingRequest>("healingRoll", {
  subject: ({ healer, patient }) => `${healer.uuid} ${patient.uuid}`,
  prepare: ({ healer, patient, trait, ...choices }) => ({
    healer: healer.uuid ?? "",
    patient: patient.uuid ?? "",
    trait,
    seen: latestTry(patient, healer),
    choices: checkedChoices(healer, trait, choices),
  }),
  authorise: (payload, user) => requireControl(actorsOf(payload).healer, user),
  decide(payload, asker) {
    const { healer, patient } = actorsOf(payload);
    if (latestTry(patient, healer) > payload.seen) return null;
    requireTendable(healer, patient);
    const roll = rollFor(asker, healer, payload.trait, payload.choices);
    const amount = healingLevels({ result: rollResult(roll) });
    const event = {
      kind: amount ? "heal" : "tend",
      amount,
      subject: payload.healer,
      note: publicName(healer),
    } as const;
    const check = {
      purpose: "healing",
      note: publicName(patient),
      roll,
      isRepeat: patient.system.health.tended,
    } as const;
    return {
      ...logging(patient, { [asker.id]: event }, "healingRoll", { healer: publicName(healer) }),
      actors: [payload.healer],
      cards: checkCards(healer, check, asker),
    };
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
