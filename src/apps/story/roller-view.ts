// One participant's line on the card of a Story Element or a contest.
import { shownOnCard } from "../../data/actor/appearance";
import { canSeeRoll, rollWord } from "../../data/message/roll";
import type { StoryModel } from "../../data/message/story";
import { ladderWord, listWords, t } from "../../host/i18n";
import { range } from "../../rules/numbers";
import { sideResult } from "../../rules/rolls/contests";
import { resultsOf, rollKey, type dueIn } from "../../rules/story/story";
import { actorIn, canRoll } from "../../services/story/card";
import { rollersIn, suggestedTrait } from "../../services/story/prospects";
import { rollSubject } from "../../services/story/rolling";
import { sentWords } from "../rolls/physical-dice";
import { rollViewOf, type RollView } from "../rolls/roll-view";
import { isRolling } from "../shared/live-cards";

export type DueBout = ReturnType<typeof dueIn>;

export interface RollerView {
  id: string;
  name: string;
  /** Their place in a settled contest. */
  place?: string;
  /** One for each bout that they have rolled in. A troop's is the median of its members'. */
  results: ({ level: number; word: string } | { masked: true })[];
  /** In a contest of several bouts, a blank for each that they have yet to roll in. Its results are shown as numbers. */
  bouts: { blanks: number[] } | null;
  /** Of a single roll, for the line itself. */
  trait: string;
  dice: { faces: string[]; spoken: string } | null;
  /** What the line unfolds to. */
  rolls: RollView[];
  tally: string;
  canAdjust: boolean;
  canUnfold: boolean;
  /** The trait on their button, if this user may roll for them now. Otherwise `status` says what is awaited. */
  suggested: string | null;
  status: string;
}

/** How many members of a troop came to each result, the best first. */
function troopTally(results: number[]): string {
  const groups = Map.groupBy(
    results.toSorted((a, b) => b - a),
    ladderWord,
  );
  return listWords([...groups].map(([result, { length: count }]) => t("Story.tally", { result, count })));
}

function dueView(story: StoryModel, id: string, due: DueBout): Pick<RollerView, "suggested" | "status"> {
  const actor = due?.ids.includes(id) && actorIn(story, id);
  if (!due || !actor) {
    const isOut = !story.rolls[rollKey(id, 0)] && (story.entries[id]!.excused || !canRoll(story, id));
    return { suggested: null, status: isOut ? t("Group.out") : "" };
  }
  const sent = sentWords(rollSubject(story.parent.id, id, due.bout));
  return {
    suggested: actor.isOwner && !sent ? suggestedTrait(actor, story).name : null,
    status: sent ?? t("Group.toRoll"),
  };
}

export function rollerView(story: StoryModel, id: string, due: DueBout): RollerView {
  const made = range(0, story.bouts - 1).flatMap((bout) => {
    const roll = story.rolls[rollKey(id, bout)];
    return roll ? { bout, roll, isLanded: !isRolling(story.parent, rollKey(id, bout)) } : [];
  });
  const landed = made.filter(({ isLanded }) => isLanded);
  const { name } = shownOnCard(story.entries[id]!);
  const actor = actorIn(story, id);
  const count = made[0] ? resultsOf(made[0].roll).length : actor ? rollersIn(actor, story.kind) : 1;
  const rolls = landed.map(({ bout, roll }) =>
    rollViewOf(
      story.entries[id]!,
      roll,
      story.bouts > 1 ? t("Story.bout", { bout: bout + 1, bouts: story.bouts }) : name,
    )!,
  );
  const [only] = story.bouts > 1 ? [] : rolls;
  const tally = count > 1 && landed[0] && canSeeRoll(landed[0].roll) ? troopTally(resultsOf(landed[0].roll)) : "";
  return {
    id,
    name: count > 1 ? t("Story.troop", { name, count }) : name,
    results: landed.map(({ roll }) => {
      const level = sideResult({ results: resultsOf(roll) });
      return canSeeRoll(roll) ? { level, word: rollWord(roll, level) } : { masked: true };
    }),
    bouts: story.bouts > 1 ? { blanks: range(landed.length + 1, story.bouts) } : null,
    trait: only && "trait" in only ? only.trait : "",
    dice: only && "faces" in only && count === 1 ? only : null,
    rolls,
    tally,
    canAdjust: game.user.isGM && !story.isDealt,
    canUnfold: rolls.length > 0 && (game.user.isGM || !!tally || rolls.some((roll) => "faces" in roll)),
    ...(landed.length < made.length ? { suggested: null, status: t("Card.rolling") } : dueView(story, id, due)),
  };
}
