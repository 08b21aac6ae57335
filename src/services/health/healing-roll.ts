import { publicName } from "../../data/actor/appearance";
import type { CardRoll } from "../../data/message/roll";
import { refuse, refuseIf } from "../../host/refusal";
import { defineRequest } from "../../host/relay";
import { findActor } from "../../host/system";
import { healingLevels } from "../../rules/health/health";
import { requireFudgeFaces, rollResult } from "../../rules/dice/rolls";
import { throwDice } from "../rolls/dice";
import { record } from "./health-log";
import { whyCannotAct, planRoll, postCheck, requireControl } from "../rolls/rolls";
import type { RollChoices } from "../rolls/rolls";
import { requireLiving } from "./wounds";

// A healer seldom owns the patient, so the GM's client writes the result.
const requestHealing = defineRequest<{ healer: string; patient: string; roll: CardRoll }>(
  "healingRoll",
  async ({ roll, ...uuids }, { user, id }) => {
    const healer = findActor(uuids.healer);
    const patient = findActor(uuids.patient) ?? refuse("noActor");
    requireControl(healer, user);
    requireFudgeFaces(roll.faces);
    if (patient.system.log[id]) return;
    const amount = healingLevels({ result: rollResult(roll) });
    if (amount) await record(patient, { kind: "heal", amount, note: publicName(healer) }, id);
    await postCheck(healer, { purpose: "healing", roll, note: publicName(patient) }, user);
  },
);

/** Good, Great or Superb lowers each of the patient's wounds by one, two or three levels. */
export async function healingRoll(
  options: RollChoices & { healer: Actor; patient: Actor; trait: string },
): Promise<void> {
  const { healer, patient, trait, ...choices } = options;
  requireControl(healer);
  refuseIf(whyCannotAct(healer));
  if (!(patient instanceof Actor)) refuse("noActor");
  requireLiving(patient);
  if (!patient.system.health.marks.length) refuse("unwounded", { name: publicName(patient) });
  await requestHealing(`${healer.uuid} ${patient.uuid}`, async () => ({
    healer: healer.uuid,
    patient: patient.uuid,
    roll: await throwDice(planRoll(healer, trait, choices)),
  }));
}
