// Who fell and who is wounded: on the board before the GM ends a battle, and on a card afterwards.
import { shownOnCard } from "../../data/actor/appearance";
import { BattleEndModel } from "../../data/message/battle-end";
import type { FighterAtEnd } from "../../data/message/battle-end";
import { counted, storedText, t } from "../../host/i18n";
import { SIDES } from "../../rules/battle/declaration";
import type { Side } from "../../rules/battle/declaration";
import { WOUNDS } from "../../rules/health/wounds";
import { AFTERMATH_ACTIONS, aftermathView } from "../band/band-in-battle";
import { registerCard } from "../shared/cards";

const STATES = ["killed", "defeated", ...WOUNDS.toReversed(), ""];

export const sideName = (side: Side): string => t(side ? "Battle.foes" : "Battle.band");

export interface SummaryView {
  title: string;
  sides: { name: string; lines: { tone: string; state: string; names: string }[] }[];
}

function titleOf(fighters: FighterAtEnd[]): string {
  const standing = SIDES.filter((side) => fighters.some((one) => one.side === side && !one.fell));
  if (standing.length !== 1) return t(standing.length ? "Ending.brokenOff" : "Ending.allFell");
  return t(standing[0] ? "Ending.foesWon" : "Ending.bandWon");
}

export function summaryView(all: FighterAtEnd[], isGM: boolean): SummaryView {
  const fighters = all.filter(({ hidden }) => isGM || !hidden).map(shownOnCard);
  const linesOf = (side: Side): SummaryView["sides"][number]["lines"] =>
    STATES.flatMap((state) => {
      const names = fighters.filter((one) => one.side === side && one.state === state).map(({ name }) => name);
      const word = state ? storedText(`Outcome.${state}`) : t("Health.unhurt");
      return names.length ? [{ tone: state || "none", state: word, names: names.join(", ") }] : [];
    });
  const sides = SIDES.map((side) => ({ name: sideName(side), lines: linesOf(side) }));
  return { title: titleOf(fighters), sides: sides.filter(({ lines }) => lines.length) };
}

function line({ fighters }: BattleEndModel): string {
  const { title, sides } = summaryView(fighters, false);
  const states = sides.flatMap(({ lines }) => lines.map(({ state, names }) => `${state}: ${names}.`));
  return [`${title}.`, ...states].join(" ");
}

export function registerEndingCard(): void {
  registerCard(BattleEndModel, {
    template: "battle/ending",
    context: (card) => ({
      ...summaryView(card.fighters, game.user.isGM),
      ...aftermathView(card),
      rounds: counted("Ending.rounds", card.rounds),
    }),
    line,
    actions: AFTERMATH_ACTIONS,
  });
}
