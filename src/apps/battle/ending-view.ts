// Who fell and who is wounded: on the board before the GM ends a battle, and on a card afterwards.
import { shownOnCard } from "../../data/actor/appearance";
import { BattleEndModel, type FighterAtEnd } from "../../data/message/battle-end";
import { listWords, storedText, t } from "../../host/i18n";
import { isCaptive } from "../../rules/battle/captives";
import { SIDES, type BattleSide } from "../../rules/battle/declaration";
import { WOUNDS } from "../../rules/health/wounds";
import { troopWords } from "../health/health-view";

const END_FATES = ["captive", "yielded", "fled"];
const STATES = ["killed", "defeated", ...WOUNDS.toReversed(), "", ...END_FATES];

export const inNameOrder = new Intl.Collator(undefined, { numeric: true }).compare;

export const sideName = (side: BattleSide): string => t(side ? "Battle.foes" : "Battle.band");

export interface EndingView {
  title: string;
  sides: { name: string; lines: { tone: string; state: string; names: string }[] }[];
}

function endingTitle(fighters: FighterAtEnd[]): string {
  const standing = SIDES.filter((side) => fighters.some((one) => one.side === side && !one.fell));
  if (standing.length > 1) return t("Ending.brokenOff");
  if (!standing.length) return t(fighters.some(({ fate }) => fate) ? "Ending.nobodyHolds" : "Ending.allFell");
  return t(standing[0] ? "Ending.foesWon" : "Ending.bandWon");
}

function nameAtEnd(one: FighterAtEnd): string {
  const left = troopWords(one);
  return left ? t("Ending.troop", { name: one.name, left }) : one.name;
}

function stateWord(state: string): string {
  if (END_FATES.includes(state)) return storedText(`Ending.Fate.${state}`);
  return state ? storedText(`Outcome.${state}`) : t("Health.unhurt");
}

export function summaryView(all: FighterAtEnd[], isGM: boolean): EndingView {
  const fighters = all.filter(({ hidden }) => isGM || !hidden).map(shownOnCard);
  const stateIn = (one: FighterAtEnd): string => (isCaptive(one, all) ? "captive" : one.fate || one.state);
  const linesOf = (side: BattleSide): EndingView["sides"][number]["lines"] =>
    STATES.flatMap((state) => {
      const names = fighters.filter((one) => one.side === side && stateIn(one) === state).map(nameAtEnd);
      const word = stateWord(state);
      return names.length ? [{ tone: state || "none", state: word, names: listWords(names.sort(inNameOrder)) }] : [];
    });
  const sides = SIDES.map((side) => ({ name: sideName(side), lines: linesOf(side) }));
  return { title: endingTitle(fighters), sides: sides.filter(({ lines }) => lines.length) };
}

export function endingLine({ fighters }: BattleEndModel): string {
  const { title, sides } = summaryView(fighters, false);
  const states = sides.flatMap(({ lines }) => lines.map(({ state, names }) => `${state}: ${names}.`));
  return [`${title}.`, ...states].join(" ");
}
