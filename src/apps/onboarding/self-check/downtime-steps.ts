// The self-check's steps for what downtime assumes of Foundry. None of them moves the world clock.
import { throwPool } from "../../../services/band/downtime/stretch";
import { dateWords, daySeconds, worldTime } from "../../../host/calendar";
import { t } from "../../../host/i18n";
import { DIE_SIDES } from "../../../rules/crafting/dice";
import { expectSame } from "./step";
import type { StepList } from "./step";

function readDates(): void {
  const [today, tomorrow] = [dateWords(), dateWords(worldTime() + daySeconds())];
  expectSame(/undefined|NaN|CALENDAR\./.exec(today)?.[0] ?? "", "");
  expectSame(today === tomorrow, false);
}

function throwLooseDice(): void {
  const isFace = (face: number): boolean => Number.isInteger(face) && face >= 1 && face <= DIE_SIDES;
  expectSame(throwPool(20).filter(isFace).length, 20);
}

export const downtimeSteps: StepList = () => [
  { label: t("SelfCheck.Step.dates"), run: readDates },
  { label: t("SelfCheck.Step.loosePool"), run: throwLooseDice },
];
