// A strike in one row, for a card that has several: its result in a word, and who struck whom.
import { t } from "../../host/i18n";
import { outcomeOf } from "../../rules/exchange/outcome";
import { eventsOfSuccess, type StrikeData } from "../../rules/exchange/strike";
import { verdictOf } from "../../rules/exchange/verdict";
import { moveEventWords } from "../../services/moves/descriptions";
import { isOnlyCondition, type WoundView } from "./result-view";

export interface RowView {
  result: string;
  /** The value of `data-wound` that colours it. */
  tone: string;
  from: string;
  to: string;
  /** That its target took it in an ally's place. */
  guard: string;
  /** It has a note besides that. */
  isFlagged: boolean;
  /** A condition that it gave, besides its result. */
  given?: WoundView["given"];
}

function resultWord(strike: StrikeData, { wound, isDefeat, awaitsApply }: WoundView): string {
  if (awaitsApply) return t("Brief.awaitsApply");
  if (wound) return t(`Outcome.${isDefeat ? "defeated" : wound}`);
  const { move, harmless, attacker, target } = strike;
  if (move && harmless && outcomeOf(strike).hit) {
    const [event] = eventsOfSuccess(strike, attacker, target);
    if (event) return moveEventWords(event, "brief", attacker.gives);
    return t(isOnlyCondition(move) && attacker.gives ? "Brief.immune" : "Outcome.success");
  }
  if (move && harmless) return t(strike.against === "difficulty" ? "Brief.fails" : "Brief.resisted");
  const verdict = verdictOf(strike, outcomeOf(strike));
  if (verdict.key === "wins") return t(verdict.who === strike.attacker ? "Outcome.success" : "Outcome.failure");
  if (verdict.key === "wound" || verdict.key === "defeated") return t("Outcome.defeated");
  return t(`Brief.${verdict.key}`);
}

/** "Bran takes it for Niamh", or nothing. */
export function guardWords({ notes, target }: StrikeData): string {
  const ward = notes.find(({ key }) => key === "guarded")?.by;
  return ward ? t("Round.guarded", { name: target.name, ward }) : "";
}

export function rowView(strike: StrikeData, result: WoundView | undefined, isRolling = false): RowView {
  const { state, attacker, target } = strike;
  const isFlagged = strike.moduleDamage !== null || strike.notes.some(({ key }) => key !== "guarded");
  const marks = { guard: guardWords(strike), isFlagged };
  if (!result) {
    const word = isRolling || state === "resolved" ? "rolling" : state;
    return { ...marks, result: t(`Brief.${word}`), tone: "unsettled", from: attacker.name, to: target.name };
  }
  const { from, to } = outcomeOf(strike);
  const tone = result.isDefeat ? "defeated" : (result.wound ?? "miss");
  return { ...marks, result: resultWord(strike, result), tone, from: from.name, to: to.name, given: result.given };
}
