// An actor's conditions, as its sheet and the board show them.
import { counted, t } from "../../host/i18n";
import { isTimer } from "../../rules/conditions/condition";
import type { Held } from "../../rules/conditions/lasting";
import { cureCondition, shakeOff, whyCannotShake } from "../../services/conditions/conditions";
import { conditionSentence } from "../../services/moves/descriptions";
import type { Data } from "../shared/actions";

export interface ConditionView {
  id: string;
  name: string;
  img: string;
  /** Rounds or days, or null if it is not counted. */
  count: number | null;
  left: string;
  sentence: string;
  shake: { whyNot: string | null } | null;
}

export function leftWords({ terms: { span }, left }: Held): string {
  return span === "rounds" || span === "days"
    ? counted(`Condition.Left.${span}`, left ?? 0)
    : t(`Condition.Left.${span}`);
}

export const conditionViews = (actor: Actor): ConditionView[] =>
  actor.system.lasting.conditions
    .filter(({ terms }) => !isTimer(terms))
    .map((held) => {
      const { id, name, img, shakeTrait } = held.terms;
      const shake = shakeTrait ? { whyNot: whyCannotShake(actor, held) } : null;
      return { id, name, img, count: held.left, left: leftWords(held), sentence: conditionSentence(held.terms), shake };
    });

export const CONDITION_ACTIONS: Record<"shake" | "cure", (actor: Actor, data: Data) => Promise<void>> = {
  shake: (actor, { condition = "" }) => shakeOff(actor, condition),
  cure: (actor, { condition = "" }) => cureCondition(actor, condition),
};
