// The self-check's steps for what moves and conditions assume of Foundry.
import { moveRowsOf } from "../../../data/item/move-schema";
import { additiveChange } from "../../../host/generation";
import { t } from "../../../host/i18n";
import { icon } from "../../../host/system";
import { timerId } from "../../../rules/conditions/condition";
import { cureCondition } from "../../../services/conditions/conditions";
import { addTimedEffect } from "../../../services/conditions/timed-effects";
import { addMove } from "../../../services/exchange/use-move";
import { expectSame, type StepList } from "./step";

async function writeMove(parent: Actor): Promise<void> {
  const item = await Item.create({ name: parent.name, type: "ability" }, { parent });
  const key = item ? await addMove(item, { uses: 2 }) : "";
  expectSame(item && moveRowsOf(item)?.[key]?.per, "fight");
  expectSame(typeof foundry.applications.apps.FilePicker.implementation, "function");
}

async function tryConditionStatus(actor: Actor): Promise<void> {
  for (const active of [true, false]) {
    await actor.toggleStatusEffect("prone", { active });
    expectSame(actor.statuses.has("prone"), active);
  }
}

/** Foundry must leave an effect with a duration in force outside a Combat, and must ask us whether it has ended. */
async function timeEffect(actor: Actor): Promise<void> {
  const will = (): number => actor.system.attributes.will;
  const before = will();
  const data = { name: actor.name, img: icon("triquetra"), ...additiveChange("system.attributes.will", 1) };
  await addTimedEffect(actor, data, { span: "rounds", length: 2 });
  expectSame(will(), before + 1);
  await cureCondition(actor, timerId(actor.effects.getName(data.name)?.id ?? ""));
  expectSame(will(), before);
}

export const moveSteps: StepList = ({ npc }) => [
  { label: t("SelfCheck.Step.move"), run: () => writeMove(npc) },
  { label: t("SelfCheck.Step.condition"), run: () => tryConditionStatus(npc) },
  { label: t("SelfCheck.Step.timedEffect"), run: () => timeEffect(npc) },
];
