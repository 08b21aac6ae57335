import { ownViewOf } from "../../data/actor/appearance";
import { traitOf, traitOptions, traitsOf } from "../../data/actor/traits";
import { t } from "../../host/i18n";
import type { Ticks } from "../../rules/rolls/modifiers";
import type { RollChoices } from "../../rules/rolls/plan";
import { unthrown } from "../../rules/rolls/rolls";
import { modifiersOn, planRoll } from "../../services/rolls/rolls";
import { ask } from "../shared/form-dialog";
import { rollView, tickViews } from "./roll-view";

export interface RollValues extends Required<RollChoices> {
  trait: string;
  ticks: Ticks;
}

interface RollQuestion<Extra> {
  title: string;
  actor: Actor;
  /** The trait to start from. `fixed` keeps the roller to it. */
  trait: string;
  fixed?: boolean;
  extra: Extra;
  /** More for the template, which follows the values. */
  context?(values: RollValues & Extra): object;
  submit(values: RollValues & Extra): unknown;
}

/** Asks which trait to roll, and with which modifiers. */
export function askForTrait<Extra extends object>({
  title,
  actor,
  trait,
  fixed,
  extra,
  context,
  submit,
}: RollQuestion<Extra>): Promise<boolean> {
  const start = traitOf(actor, trait || "body");
  const own = traitsOf(actor);
  const traits = traitOptions(own.some(({ id }) => id === start.id) ? own : [...own, start]);
  return ask<RollValues & Extra>({
    title,
    confirm: t("Roll.roll"),
    fields: "rolls/trait",
    preview: "rolls/preview",
    values: { trait: start.id, modifier: 0, ticks: {}, ...extra },
    context: (values) => ({
      ...context?.(values),
      traits: fixed ? null : traits,
      ticks: tickViews(modifiersOn(actor, values.trait), values.ticks),
      roll: rollView(unthrown(planRoll(actor, values.trait, values)), ownViewOf(actor).name),
    }),
    submit,
  });
}
