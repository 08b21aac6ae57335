// The self-check's steps for what downtime assumes of Foundry. None of them moves the world clock.
import { ArtifactModel } from "../../../data/item/artifact";
import { modelOf } from "../../../data/item/model-of";
import { dateWords, daySeconds, worldTime } from "../../../host/calendar";
import { t } from "../../../host/i18n";
import { refuse } from "../../../host/refusal";
import { DIE_SIDES } from "../../../rules/crafting/dice";
import { artifactAt } from "../../../services/crafting/editing";
import { throwPool } from "../../../services/crafting/work";
import { expectSame, type StepList } from "./step";

function readDates(): void {
  const [today, tomorrow] = [dateWords(), dateWords(worldTime() + daySeconds())];
  expectSame(/undefined|NaN|CALENDAR\./.exec(today)?.[0] ?? "", "");
  expectSame(today === tomorrow, false);
}

function throwLooseDice(): void {
  const isFace = (face: number): boolean => Number.isInteger(face) && face >= 1 && face <= DIE_SIDES;
  expectSame(throwPool(20).filter(isFace).length, 20);
}

/** A change by the GM forgets the means that were last heard of, and it is the model's `_preUpdate` that adds that. */
async function amendWrites(parent: Actor): Promise<void> {
  const system = { workshop: "tools" as const, heard: { means: "{}", step: "" } };
  const item = await Item.create({ name: parent.name, type: "artifact", system }, { parent });
  const project = modelOf(item, ArtifactModel) ?? refuse("noItem");
  await project.parent.update({ system: { workshop: "advanced" } });
  expectSame(artifactAt(project.parent.uuid).heard.means, "");
}

export const downtimeSteps: StepList = ({ npc }) => [
  { label: t("SelfCheck.Step.amend"), run: () => amendWrites(npc) },
  { label: t("SelfCheck.Step.dates"), run: readDates },
  { label: t("SelfCheck.Step.loosePool"), run: throwLooseDice },
];
