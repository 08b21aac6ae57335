// What a round's card says of all that is no blow: yielding, flight, a wind-up, an Other's roll and an ambush.
import { shownOnCard } from "../../data/actor/appearance";
import { canSeeRoll, rollWord } from "../../data/message/roll";
import { ladderWord, listWords, t } from "../../host/i18n";
import { deedKey, succeeds, type Deed } from "../../rules/battle/deeds";
import { rollResult } from "../../rules/rolls/rolls";
import { rollViewOf, type RollView } from "../rolls/roll-view";

export interface DeedView {
  key: string;
  word: string;
  tone: string;
  name: string;
  /** What is readied or tried, and at whom. */
  what: string;
  targets: string;
  sentence: string;
  roll: RollView | null;
  /** An Other's result and its difficulty, in words. */
  against: string;
}

function deedWord(deed: Deed): Pick<DeedView, "word" | "tone"> {
  const { kind } = deed;
  if (kind === "tried")
    return succeeds(deed) ? { word: t("Outcome.success"), tone: "none" } : { word: t("Outcome.failure"), tone: "miss" };
  const tone = kind === "readied" || kind === "unaware" ? "threat" : kind === "noticed" ? "none" : "gone";
  return { word: t(`Deed.Word.${kind}`), tone };
}

/** The deed with unseen foes named to the GM, and left out of its targets for anyone else. */
export const deedAsKnown = (deed: Deed, isGM: boolean): Deed =>
  isGM
    ? { ...deed, who: shownOnCard(deed.who), targets: deed.targets?.map(shownOnCard) }
    : { ...deed, targets: deed.targets?.filter(({ hidden }) => !hidden) };

const targetWords = ({ targets = [] }: Deed): string => listWords(targets.map(({ name }) => name));

export function deedSentence(deed: Deed): string {
  const { kind, who, move } = deed;
  const words = { name: who.name, move: move?.name ?? "", targets: targetWords(deed) };
  if (kind === "tried") return t(`Deed.Line.${succeeds(deed) ? "succeeds" : "fails"}`, words);
  return t(`Deed.Line.${kind === "readied" && words.targets ? "readiedAt" : kind}`, words);
}

/** With `isUntold`, it is an Other whose note this user has not been told, and its trait would give that away. */
export function deedView(deed: Deed, isUntold: boolean): DeedView {
  const { kind, who, roll, difficulty = 0, move } = deed;
  const tried = kind === "tried" && roll && canSeeRoll(roll) ? roll : null;
  return {
    ...deedWord(deed),
    key: deedKey(deed),
    name: who.name,
    what: move?.name ?? (tried && !isUntold ? tried.trait : ""),
    targets: targetWords(deed),
    sentence: deedSentence(deed),
    roll: rollViewOf(who, roll && isUntold ? { ...roll, trait: "" } : roll),
    against: tried
      ? t("Deed.against", { result: rollWord(tried, rollResult(tried)), difficulty: ladderWord(difficulty) })
      : "",
  };
}
