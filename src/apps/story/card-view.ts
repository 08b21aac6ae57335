// What the card of a Story Element or a contest shows.
import { shownOnCard } from "../../data/actor/appearance";
import { canSeeRoll } from "../../data/message/roll";
import type { StoryModel } from "../../data/message/story";
import { counted, ladderWord, listWords, signed, t } from "../../host/i18n";
import type { Appearance } from "../../rules/exchange/fighter";
import { sideResult } from "../../rules/rolls/contests";
import { STORY_SIDES } from "../../rules/rolls/story";
import { entryIds, hasResult, outcomeSoFar, placesOf, resultsOf } from "../../rules/story/story";
import { andList } from "../../services/chronicle/voice";
import { knowsFiguresOf } from "../../services/exchange/fighters";
import { dueNow, hasPrivateRoll, storyTitle } from "../../services/story/card";
import { unattendedIn } from "../../services/story/rolling";
import { awaitsDealing, isOvertaken } from "../../services/story/stakes";
import { canUndoCard } from "../history/undo-dialog";
import { offersByLine, type OffersView } from "../passion/offers";
import { difficultyVerdict } from "../rolls/check-card";
import { isRolling } from "../shared/live-cards";
import { sideLabel, storyOddsView, type StoryOddsView } from "./odds-view";
import { rollerView, type DueBout, type RollerView } from "./roller-view";
import { dealtWords, stakesView, type StakesView } from "./stakes-view";

/** `seen` gives a participant as the reader may know them. */
function storyVerdictWords(story: StoryModel, seen: (who: Appearance) => Appearance): string {
  const outcome = outcomeSoFar(story);
  if (!outcome) {
    const winners = placesOf(story)[0]?.ids.map((id) => seen(story.entries[id]!).name) ?? [];
    return counted("Story.wins", winners.length, { names: andList(winners) });
  }
  const { winner, degree, first } = outcome;
  if (story.difficulty !== null) return difficultyVerdict(first, story.difficulty);
  if (!winner) return t("Story.draw");
  const wins = story.battle ? t(`Story.Winner.${winner}`) : t("Verdict.wins", { name: sideLabel(story, winner) });
  return wins + t("Verdict.by", { degree });
}

function subtitleOf(story: StoryModel): string {
  const { trait, approach, difficulty, bouts, edge, stakes, damage } = story;
  const parts = [
    trait || t(`Story.Approach.${approach}`),
    difficulty !== null && t("Group.against", { difficulty: ladderWord(difficulty) }),
    edge && `${sideLabel(story, "first")} ${signed(edge)}`,
    bouts > 1 && t("Story.bestOfThree"),
    stakes && (difficulty === null ? t("Story.withStakes") : t("Story.withDamage", { damage })),
  ];
  return parts.filter(Boolean).join(" · ");
}

interface RollersView {
  label: string;
  median: string | null;
  rollers: RollerView[];
}

function storySideViews(story: StoryModel, due: DueBout, isDecided: boolean): RollersView[] {
  const outcome = isDecided ? outcomeSoFar(story) : null;
  const sides = STORY_SIDES.map((side) => ({
    label: sideLabel(story, side),
    median: outcome && ladderWord(outcome[side]),
    rollers: entryIds(story, side).map((id) => rollerView(story, id, due)),
  }));
  return sides.filter(({ rollers }) => rollers.length);
}

/** The contestants, in the order of their places once those are known. */
function rankingView(story: StoryModel, due: DueBout, isDecided: boolean): RollersView {
  const ranked = (isDecided ? placesOf(story) : []).flatMap(({ place, ids }) =>
    ids.map((id) => ({ ...rollerView(story, id, due), place: t("Story.place", { place }) })),
  );
  const rest = entryIds(story).filter((id) => !ranked.some((one) => one.id === id));
  return {
    label: due && story.bouts > 1 ? t("Story.bout", { bout: due.bout + 1, bouts: story.bouts }) : "",
    median: null,
    rollers: [...ranked, ...rest.map((id) => rollerView(story, id, due))],
  };
}

/** The GM's one press for several rolls. Rolling for a player who is here is not offered as the usual thing. */
function rollButtonOf(story: StoryModel, due: DueBout): StoryView["rollButton"] {
  if (!game.user.isGM || story.isSettled || (!due && !hasResult(story))) return null;
  if (!due) return { label: t("Story.settleWithout"), everyone: false };
  const everyone = !unattendedIn(story).length;
  return { label: t(everyone ? "Story.rollEveryone" : "Story.rollAbsent"), everyone };
}

interface StoryView {
  title: string;
  subtitle: string;
  sides: RollersView[];
  odds: StoryOddsView | null;
  rollButton: { label: string; everyone: boolean } | null;
  verdict: string | null;
  stakes: StakesView | null;
  status: string;
  isGM: boolean;
  canUndo: boolean;
  /** By the `data-key` of the line that they are on. */
  offers: Record<string, OffersView>;
}

export function storyView(story: StoryModel): StoryView {
  const { parent: card, entries, rolls } = story;
  const isVoid = isOvertaken(story) && !story.history.isUndone;
  const due = story.isSettled || isVoid ? null : dueNow(story);
  const hasLanded = Object.keys(rolls).every((key) => !isRolling(card, key));
  const seesAll = hasLanded && Object.values(rolls).every(canSeeRoll);
  const isDecided = story.isSettled && seesAll && !isVoid;
  const knowsAll = game.user.isGM || Object.values(entries).every((one) => !one.hidden && knowsFiguresOf(one));
  const isHopeless = !story.isSettled && !due && !hasResult(story);
  const awaited = awaitsDealing(story) && hasLanded && !game.user.isGM ? t("Story.awaitsWounds") : "";
  return {
    title: storyTitle(story),
    subtitle: subtitleOf(story),
    sides: story.kind === "story" ? storySideViews(story, due, isDecided) : [rankingView(story, due, isDecided)],
    odds: due && seesAll && knowsAll ? storyOddsView(story) : null,
    rollButton: isVoid ? null : rollButtonOf(story, due),
    verdict: isDecided ? storyVerdictWords(story, shownOnCard) : null,
    stakes: hasLanded ? stakesView(story) : null,
    status: isVoid ? t("Refusal.battleMovedOn") : isHopeless ? t("Refusal.sideAllOut") : awaited,
    isGM: game.user.isGM,
    canUndo: canUndoCard(card),
    offers: hasLanded ? Object.fromEntries(offersByLine(card)) : {},
  };
}

export function storyLine(story: StoryModel): string {
  const results = entryIds(story).map((id) => {
    const own = Object.entries(story.rolls).flatMap(([key, roll]) => (key.startsWith(`${id}-`) ? roll : []));
    const words = own.map((roll) =>
      roll.whisper.length
        ? t("Roll.private")
        : `${roll.trait} ${ladderWord(sideResult({ results: resultsOf(roll) }))}`.trim(),
    );
    const { name, excused } = story.entries[id]!;
    return `${name}: ${listWords(words) || t(excused ? "Group.out" : "Group.toRoll")}`;
  });
  const verdict = story.isSettled && !hasPrivateRoll(story) ? [storyVerdictWords(story, (who) => who)] : [];
  return [storyTitle(story), ...results, ...verdict, ...dealtWords(story)].join(" · ");
}
