// Passion Points, and the two ways of fighting on through a wound.
import type { LogEvent } from "../../data/actor/character";
import { publicName } from "../../data/actor/appearance";
import type { CardRoll } from "../../data/message/roll";
import { setting } from "../../data/settings";
import { storedText } from "../../host/i18n";
import { refuse, refuseIf, requireGM } from "../../host/refusal";
import { defineRequest } from "../../host/relay";
import { findActor } from "../../host/system";
import { againstDifficulty } from "../../rules/dice/contests";
import { requireIntegers } from "../../rules/errors";
import { requireFudgeFaces, rollResult } from "../../rules/dice/rolls";
import { throwDice } from "../rolls/dice";
import { record } from "./health-log";
import { whyCannotAct, planRoll, postCheck, requireControl } from "../rolls/rolls";
import type { RollChoices } from "../rolls/rolls";

/** The id for the next event of these kinds. Two clicks on the same sight of the log get the same one. */
const stepId = (actor: Actor, kinds: LogEvent["kind"][]): string =>
  `${kinds[0]}-${Object.values(actor.system.log).filter((event) => kinds.includes(event.kind)).length}`;

const reason = (key: string, actor: Actor): string => storedText(`Refusal.${key}`, { name: publicName(actor) });

function whyNothingToEndure(actor: Actor): string | null {
  return whyCannotAct(actor) ?? (actor.system.health.rawPenalty ? null : reason("noPenalty", actor));
}

export const whyCannotSpend = (actor: Actor): string | null =>
  actor.system.passionPoints.value ? null : reason("noPassionPoints", actor);

export function whyCannotIgnoreWounds(actor: Actor): string | null {
  if (actor.system.health.passionAt !== null) return reason("alreadyIgnoring", actor);
  const hasPassion = actor.items.some((item) => item.type === "passion");
  return whyNothingToEndure(actor) ?? whyCannotSpend(actor) ?? (hasPassion ? null : reason("noPassion", actor));
}

export const whyCannotEndure = (actor: Actor): string | null =>
  whyNothingToEndure(actor) ?? (actor.system.health.willRolled ? reason("willRolled", actor) : null);

interface Step {
  uuid: string;
  id: string;
}

const requestSpend = defineRequest<Step & { kind: "passion" | "spend"; note: string }>(
  "spendPassion",
  async ({ uuid, id, kind, note }, { user }) => {
    const actor = findActor(uuid);
    requireControl(actor, user);
    if (id !== stepId(actor, ["spend", "passion"])) return;
    refuseIf(kind === "passion" ? whyCannotIgnoreWounds(actor) : whyCannotSpend(actor));
    const purpose = kind === "passion" ? kind : "spend";
    await record(actor, { kind: purpose, amount: actor.system.passionPoints.max, note }, id);
    await postCheck(actor, { purpose, note }, user);
  },
);

/** Spends a point on `passion`, to ignore wound penalties, or for a `reason` that the GM will judge. */
export async function spendPassion(
  actor: Actor,
  { passion, reason: why = "" }: { passion?: Item; reason?: string } = {},
): Promise<void> {
  requireControl(actor);
  refuseIf(passion ? whyCannotIgnoreWounds(actor) : whyCannotSpend(actor));
  if (passion ? passion.type !== "passion" || passion.actor?.uuid !== actor.uuid : !why.trim()) refuse("needsPassion");
  const step = { uuid: actor.uuid, id: stepId(actor, ["spend", "passion"]) };
  await requestSpend(`${step.uuid} ${step.id}`, () => ({
    ...step,
    kind: passion ? "passion" : "spend",
    note: passion?.name ?? why,
  }));
}

export async function awardPassion(actor: Actor, points = 1): Promise<void> {
  requireGM();
  requireControl(actor);
  requireIntegers({ points }, 1);
  refuseIf(whyCannotAward(actor));
  const amount = Math.min(points, actor.system.passionPoints.max - actor.system.health.pointsHeld);
  await record(actor, { kind: "award", amount }, stepId(actor, ["award"]));
}

export const whyCannotAward = (actor: Actor): string | null =>
  actor.system.health.pointsHeld >= actor.system.passionPoints.max ? reason("passionFull", actor) : null;

const requestWill = defineRequest<Step & { roll: CardRoll }>("rollWill", async ({ uuid, id, roll }, { user }) => {
  const actor = findActor(uuid);
  requireControl(actor, user);
  if (id !== stepId(actor, ["will"])) return;
  refuseIf(whyCannotEndure(actor));
  requireFudgeFaces(roll.faces);
  const difficulty = setting("willDifficulty");
  const { success } = againstDifficulty({ result: rollResult(roll), difficulty });
  await record(actor, { kind: "will", amount: Number(success) }, id);
  await postCheck(actor, { purpose: "will", roll, difficulty }, user);
});

/** Rolls Will to ignore wound penalties for this round and the next. */
export async function rollWill(actor: Actor, choices: RollChoices = {}): Promise<void> {
  requireControl(actor);
  refuseIf(whyCannotEndure(actor));
  const step = { uuid: actor.uuid, id: stepId(actor, ["will"]) };
  await requestWill(`${step.uuid} ${step.id}`, async () => ({
    ...step,
    roll: await throwDice(planRoll(actor, "will", { ...choices, ignoreWounds: true })),
  }));
}
