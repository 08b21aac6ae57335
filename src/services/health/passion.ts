// Passion Points, and the two ways of fighting on through a wound. Each is one event in the actor's log.
import { publicName } from "../../data/actor/appearance";
import { currentFightId, roundMarks } from "../../data/combat/running-combats";
import { setting } from "../../data/settings";
import { counted, t } from "../../host/i18n";
import { refuse, refuseIf, requireGM, requireOptions } from "../../host/refusal";
import { requireCounts } from "../../rules/errors";
import { ENDURANCE } from "../../rules/health/endurance";
import { againstDifficulty } from "../../rules/rolls/contests";
import type { RollChoices } from "../../rules/rolls/plan";
import { rollResult } from "../../rules/rolls/rolls";
import { checkCards, checkedChoices, isActorOut, requireControl, rollFor } from "../rolls/rolls";
import { defineActorStep, logging } from "./actor-step";

function whyNot(use: keyof typeof ENDURANCE, actor: Actor): string | null {
  const { health, passionPoints } = actor.system;
  const hasPassion = actor.items.some((item) => item.type === "passion");
  const code = ENDURANCE[use]({ health, passionPoints, hasPassion, isOut: isActorOut(actor) });
  return code && t(`Refusal.${code}`, { name: publicName(actor) });
}

export const whyCannotSpend = (actor: Actor): string | null => whyNot("spend", actor);
export const whyCannotIgnoreWounds = (actor: Actor): string | null => whyNot("passion", actor);
export const whyCannotEndure = (actor: Actor): string | null => whyNot("will", actor);
export const whyCannotAward = (actor: Actor): string | null => whyNot("award", actor);

const requestSpend = defineActorStep<{ kind: string; note: string }>("spendPassion", {
  once: ["spend", "passion"],
  decide(actor, details, asker) {
    const [kind, note] = [details.kind === "passion" ? "passion" : "spend", String(details.note)] as const;
    refuseIf(whyNot(kind, actor));
    const event = { kind, amount: actor.system.passionPoints.max, note, subject: currentFightId(actor) };
    return {
      ...logging(actor, { [asker.id]: event }, "spendPassion", { note }),
      reads: roundMarks([actor.uuid ?? ""]),
      cards: checkCards(actor, { purpose: kind, note }, asker),
    };
  },
});

export interface SheetSpending {
  passion?: Item;
  reason?: string;
}

/** Spends a point on `passion`, to ignore wound penalties, or for a `reason` that the GM will judge. */
export async function spendFromSheet(actor: Actor, options: SheetSpending): Promise<void> {
  const { passion, reason = "" } = requireOptions(options);
  const kind = passion ? "passion" : "spend";
  requireControl(actor);
  refuseIf(whyNot(kind, actor));
  const isNamed = passion ? passion.type === "passion" && passion.actor?.uuid === actor.uuid : String(reason).trim();
  if (!isNamed) refuse("needsPassion");
  await requestSpend(actor, { kind, note: passion?.name ?? reason });
}

const requestPoints = defineActorStep<{ points: number }>("awardPassion", {
  once: ["award"],
  isGMOnly: true,
  decide(actor, { points }, { id }) {
    refuseIf(whyCannotAward(actor));
    const amount = Math.min(points, actor.system.passionPoints.max - actor.system.health.pointsHeld);
    return logging(actor, { [id]: { kind: "award", amount } }, "awardPassion", {
      gain: counted("Award.passionGained", amount),
    });
  },
});

/** GM only. Gives Passion Points back. */
export async function awardPassion(actor: Actor, points = 1): Promise<void> {
  requireGM();
  requireControl(actor);
  requireCounts({ points }, 1);
  refuseIf(whyCannotAward(actor));
  await requestPoints(actor, { points });
}

const requestWill = defineActorStep<{ choices: RollChoices }>("rollWill", {
  once: ["will"],
  decide(actor, { choices }, asker) {
    refuseIf(whyCannotEndure(actor));
    const roll = rollFor(asker, actor, "will", choices, { ignoreWounds: true });
    const difficulty = setting("willDifficulty");
    const { success } = againstDifficulty({ result: rollResult(roll), difficulty });
    const event = { kind: "will", amount: Number(success), subject: currentFightId(actor) } as const;
    return {
      ...logging(actor, { [asker.id]: event }, "rollWill"),
      reads: roundMarks([actor.uuid ?? ""]),
      cards: checkCards(actor, { purpose: "will", roll, difficulty }, asker),
    };
  },
});

/** Rolls Will to ignore wound penalties for this round and the next. */
export async function rollWill(actor: Actor, options: RollChoices = {}): Promise<void> {
  requireOptions(options);
  requireControl(actor);
  refuseIf(whyCannotEndure(actor));
  await requestWill(actor, { choices: checkedChoices(actor, "will", options) });
}
