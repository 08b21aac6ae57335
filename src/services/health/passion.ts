// Passion Points, and the two ways of fighting on through a wound. Each commits as one event in the actor's log.
import { publicName } from "../../data/actor/appearance";
import { setting } from "../../data/settings";
import type { Asker } from "../../host/commands/command";
import { t } from "../../host/i18n";
import { refuse, refuseIf, requireGM, requireOptions } from "../../host/refusal";
import { againstDifficulty } from "../../rules/rolls/contests";
import type { RollChoices } from "../../rules/rolls/plan";
import { rollResult } from "../../rules/rolls/rolls";
import type { CardRoll } from "../../rules/rolls/rolls";
import { requireCounts } from "../../rules/errors";
import { ENDURANCE } from "../../rules/health/endurance";
import { currentFightId } from "../battle/running-combats";
import { resumeWrites } from "../battle/rounds";
import { throwDice } from "../rolls/dice";
import { checkWrites, isActorOut as isOut, planRoll, replanned, requireControl } from "../rolls/rolls";
import type { SentRoll } from "../rolls/rolls";
import { defineEvent } from "./event-command";

function whyNot(use: keyof typeof ENDURANCE, actor: Actor): string | null {
  const { health, passionPoints } = actor.system;
  const hasPassion = actor.items.some((item) => item.type === "passion");
  const code = ENDURANCE[use]({ health, passionPoints, hasPassion, isOut: isOut(actor) });
  return code && t(`Refusal.${code}`, { name: publicName(actor) });
}

export const whyCannotSpend = (actor: Actor): string | null => whyNot("spend", actor);
export const whyCannotIgnoreWounds = (actor: Actor): string | null => whyNot("passion", actor);
export const whyCannotEndure = (actor: Actor): string | null => whyNot("will", actor);
export const whyCannotAward = (actor: Actor): string | null => whyNot("award", actor);

const spendingKind = (kind: string): "passion" | "spend" => (kind === "passion" ? kind : "spend");

const requestSpend = defineEvent<{ kind: string; note: string }>("spendPassion", {
  kinds: ["spend", "passion"],
  decide(actor, { kind, note }) {
    refuseIf(whyNot(spendingKind(kind), actor));
    return { kind: spendingKind(kind), amount: actor.system.passionPoints.max, note, subject: currentFightId(actor) };
  },
  report: (actor, { kind, note }, asker) => checkWrites(actor, { purpose: spendingKind(kind), note }, asker),
});

/** Spends a point on `passion`, to ignore wound penalties, or for a `reason` that the GM will judge. */
export async function spendPassion(actor: Actor, options: { passion?: Item; reason?: string } = {}): Promise<void> {
  const { passion, reason = "" } = requireOptions(options);
  const kind = passion ? "passion" : "spend";
  requireControl(actor);
  refuseIf(whyNot(kind, actor));
  const isNamed = passion ? passion.type === "passion" && passion.actor?.uuid === actor.uuid : String(reason).trim();
  if (!isNamed) refuse("needsPassion");
  await requestSpend(actor, () => ({ kind, note: passion?.name ?? reason }));
}

const requestAward = defineEvent<{ points: number }>("awardPassion", {
  kinds: ["award"],
  isGMOnly: true,
  decide(actor, { points }) {
    refuseIf(whyCannotAward(actor));
    return { kind: "award", amount: Math.min(points, actor.system.passionPoints.max - actor.system.health.pointsHeld) };
  },
});

/** GM only. Gives Passion Points back. */
export async function awardPassion(actor: Actor, points = 1): Promise<void> {
  requireGM();
  requireControl(actor);
  requireCounts({ points }, 1);
  refuseIf(whyCannotAward(actor));
  await requestAward(actor, () => ({ points }));
}

const willRoll = (actor: Actor, sent: SentRoll, { user }: Asker): CardRoll =>
  replanned(actor, "will", sent, user, { ignoreWounds: true });

const requestWill = defineEvent<SentRoll>("rollWill", {
  kinds: ["will"],
  decide(actor, sent, asker) {
    refuseIf(whyCannotEndure(actor));
    const result = rollResult(willRoll(actor, sent, asker));
    const { success } = againstDifficulty({ result, difficulty: setting("willDifficulty") });
    return { kind: "will", amount: Number(success), subject: currentFightId(actor) };
  },
  report: (actor, sent, asker) => [
    ...checkWrites(
      actor,
      { purpose: "will", roll: willRoll(actor, sent, asker), difficulty: setting("willDifficulty") },
      asker,
    ),
    ...resumeWrites([actor.uuid ?? ""]),
  ],
});

/** Rolls Will to ignore wound penalties for this round and the next. */
export async function rollWill(actor: Actor, options: RollChoices = {}): Promise<void> {
  const { modifier, ticks } = requireOptions(options);
  const choices = { modifier, ticks };
  requireControl(actor);
  refuseIf(whyCannotEndure(actor));
  await requestWill(actor, async () => ({
    choices,
    roll: await throwDice(planRoll(actor, "will", { ...choices, ignoreWounds: true })),
  }));
}
