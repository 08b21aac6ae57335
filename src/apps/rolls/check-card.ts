import { shownOnCard } from "../../data/actor/appearance";
import { CheckModel } from "../../data/message/check";
import { openedRoll, rollWord } from "../../data/message/roll";
import { ladderWord, t } from "../../host/i18n";
import type { Appearance } from "../../rules/exchange/fighter";
import { healingLevels } from "../../rules/health/health";
import { againstDifficulty } from "../../rules/rolls/contests";
import { rollResult, type CardRoll } from "../../rules/rolls/rolls";
import { followedForOffers, offersByLine, PASSION_ACTIONS, type OffersView } from "../passion/offers";
import { registerCard } from "../shared/cards";
import { reveal } from "../shared/live-cards";
import { rollViewOf, type RollView } from "./roll-view";

export function difficultyVerdict(result: number, difficulty: number): string {
  const { success, degree } = againstDifficulty({ result, difficulty });
  return (
    t(success ? "Check.success" : "Check.failure", { difficulty: ladderWord(difficulty) }) +
    (degree ? t("Verdict.by", { degree }) : "")
  );
}

function checkVerdict({ purpose, roll, difficulty, note }: CheckModel): string {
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

interface CheckView {
  who: Appearance;
  title: string;
  roll: RollView | null;
  verdict: string;
  /** A remark on the roll, for the GM to judge. */
  flag: string | null;
  passion?: OffersView;
}

/** What an unseen foe rolls is sealed, so it is named only by the opened `roll`. */
const checkTitle = ({ purpose, note }: CheckModel, roll: CardRoll | null): string =>
  t(`Check.${purpose}`, { trait: roll?.trait || t("Roll.roll"), note });

const checkView = (check: CheckModel): CheckView => ({
  who: shownOnCard(check.who),
  title: checkTitle(check, check.roll && openedRoll(check.roll)),
  // The message says who may see this card, and Foundry's Reveal to Everyone changes that.
  roll: rollViewOf(check.who, check.roll && { ...check.roll, whisper: [] }, t("Check.result")),
  verdict: checkVerdict(check),
  flag: check.isRepeat ? t("Check.repeat", { note: check.note }) : null,
  passion: offersByLine(check.parent).get(""),
});

function checkLine(check: CheckModel): string {
  const { roll, who, parent } = check;
  const result = parent.whisper.length
    ? [t("Roll.private")]
    : [roll && rollWord(roll, rollResult(roll)), checkVerdict(check)];
  return [who.name, checkTitle(check, roll), ...result].filter(Boolean).join(" · ");
}

export function registerCheckCard(): void {
  registerCard(CheckModel, {
    template: "rolls/check-card",
    context: checkView,
    line: checkLine,
    follows: ({ parent }) => followedForOffers(parent),
    actions: PASSION_ACTIONS,
  });
  // Dice So Nice shows a message's own dice, and the roll of a foe has none there.
  Hooks.on("createChatMessage", (card) => {
    const { system, rolls } = card;
    if (!(system instanceof CheckModel) || !card.isContentVisible || rolls.some(({ dice }) => dice.length)) return;
    if (game.dice3d && system.roll) void reveal(card, { roll: [{ ...system.who, roll: system.roll }] });
  });
}
