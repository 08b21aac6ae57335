import { CheckModel } from "../../data/message/check";
import { ladderWord, t } from "../../host/i18n";
import { againstDifficulty } from "../../rules/dice/contests";
import { healingLevels } from "../../rules/health/health";
import { rollResult } from "../../rules/dice/rolls";
import { rollView } from "./roll-view";
import { registerCard } from "../shared/cards";

export function difficultyVerdict(result: number, difficulty: number): string {
  const { success, degree } = againstDifficulty({ result, difficulty });
  return (
    t(success ? "Check.success" : "Check.failure", { difficulty: ladderWord(difficulty) }) +
    (degree ? t("Verdict.by", { degree }) : "")
  );
}

function verdictOf({ purpose, roll, difficulty, note }: CheckModel): string {
  if (!roll) return t(purpose === "passion" ? "Check.passionSpent" : "Check.spendSpent", { note });
  const result = rollResult(roll);
  if (purpose === "healing") {
    const levels = healingLevels({ result });
    return t(levels ? "Check.healed" : "Check.notHealed", { note, levels });
  }
  if (difficulty === null) return "";
  if (purpose === "will")
    return t(againstDifficulty({ result, difficulty }).success ? "Check.endures" : "Check.falters", {
      difficulty: ladderWord(difficulty),
    });
  return difficultyVerdict(result, difficulty);
}

export function registerCheckCard(): void {
  registerCard(CheckModel, {
    template: "rolls/check-card",
    context: (check) => ({
      who: check.who,
      title: t(`Check.${check.purpose}`, { trait: check.roll?.trait ?? "" }),
      roll: rollView(check.roll, t("Check.result")),
      verdict: verdictOf(check),
    }),
    actions: {},
  });
}
