// The GM's dialogs for a Story Element, for settling a battle, and for a contest.
import { actorOf, shownOnCard, type Figure } from "../../data/actor/appearance";
import { usualSide } from "../../data/combat/flags";
import type { StoryData } from "../../data/message/story";
import { labelled, ladderWord, t } from "../../host/i18n";
import { attempt, isRefusal, reasonFor, refuse, requireGM, requireOptions } from "../../host/refusal";
import { findActor } from "../../host/system";
import { isOut } from "../../rules/exchange/fighter";
import { FAIR } from "../../rules/rolls/ladder";
import { levelBeforeDice } from "../../rules/rolls/rolls";
import { STORY_SIDES } from "../../rules/rolls/story";
import { APPROACHES, type Approach } from "../../rules/story/approaches";
import { entryIds } from "../../rules/story/story";
import { requireBand } from "../../services/band/band";
import { bandFighters } from "../../services/band/battle";
import { currentBattle, rosterOf } from "../../services/battle/roster";
import { isActorOut, requireFigure } from "../../services/rolls/rolls";
import { actorIn } from "../../services/story/card";
import {
  contest,
  DEFAULT_DAMAGE,
  draftContest,
  draftSettlement,
  draftStory,
  settleBattle,
  storyElement,
  type CallOptions,
  type ContestOptions,
  type SidesOptions,
  type StoryOptions,
} from "../../services/story/opening";
import { likelyRoll, rollersIn, suggestedTrait } from "../../services/story/prospects";
import { isLikelyRoller, traitNamesAmong } from "../rolls/group-dialogs";
import { ask } from "../shared/form-dialog";
import {
  figureViews,
  knownFigures,
  picked,
  picksOf,
  selectedTokens,
  targetedTokens,
  type FigureView,
  type Picks,
} from "../shared/token-choices";
import { sideLabel, storyOddsView } from "./odds-view";

const DIALOG_WIDTH = 520;
/** The choice, beside the approaches, of naming the trait that everyone rolls. */
const ONE_TRAIT = "one";

interface CallValues {
  title: string;
  approach: Approach | typeof ONE_TRAIT;
  trait: string;
  rollAbsent: boolean;
}

const callValues = (approach: Approach): CallValues => ({
  title: "",
  approach,
  trait: t("Attribute.will"),
  rollAbsent: true,
});

function callOf({ title, approach, trait, rollAbsent }: CallValues): CallOptions {
  if (approach !== ONE_TRAIT) return { title, approach, rollAbsent };
  return trait.trim() ? { title, trait, rollAbsent } : refuse("needsTrait");
}

/** What someone would roll, and at what level. */
function suggestionFor(actor: Actor, values: CallValues): string {
  if (isActorOut(actor)) return t("Group.out");
  const { approach } = values;
  // The field of a named trait does not redraw the lists as it is typed in.
  if (approach === ONE_TRAIT) return "";
  const call = { approach, trait: "" };
  return `${suggestedTrait(actor, call).name} ${ladderWord(levelBeforeDice(likelyRoll(actor, call)))}`;
}

function suggestionRows(figures: Figure[], picks: Picks, values: CallValues): (FigureView & { hint: string })[] {
  return figureViews(figures, picks).map((row) => {
    const actor = row.on ? findActor(row.uuid) : null;
    return { ...row, hint: actor ? suggestionFor(actor, values) : "" };
  });
}

/** What all three dialogs show: the fields of the call, and the odds or else what stands in the way. */
function callContext(values: CallValues, figures: Figure[], draft: () => StoryData): object {
  const fields = {
    approaches: { ...labelled("Story.Approach", APPROACHES), [ONE_TRAIT]: t("Story.oneTrait") },
    traitNames: values.approach === ONE_TRAIT ? traitNamesAmong(figures) : null,
  };
  try {
    return { ...fields, odds: [storyOddsView(draft()) ?? []].flat() };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { ...fields, problem: reasonFor(error) };
  }
}

const CALL_DIALOG = { fields: "story/dialog", preview: "rolls/preview", width: DIALOG_WIDTH };

/** The targets are the second side, or failing that the selected foes. The first is the band, or whoever else is selected. */
function likelySides(figures: Figure[], band: Actor | undefined): Figure[][] {
  const selected: Figure[] = selectedTokens();
  const targeted: Figure[] = targetedTokens();
  const battle = !band && !selected.length && !targeted.length && currentBattle();
  if (battle) {
    const fighting = rosterOf(battle).filter(({ fighter }) => !isOut(fighter));
    return [0, 1].map((side) => fighting.flatMap((one) => (one.side === side ? one.figure : [])));
  }
  const own = band && bandFighters(requireBand(band));
  const isFoe = (figure: Figure): boolean => usualSide(figure) === 1 && !own?.includes(figure);
  const second = targeted.length ? targeted : selected.filter(isFoe);
  const others = selected.filter((figure) => !second.includes(figure));
  const first = own ?? (others.length ? others : figures.filter((figure) => actorOf(figure)?.hasPlayerOwner));
  return [first.filter((figure) => !second.includes(figure)), second];
}

/** These figures first, so that those who are ticked are in view, and then everyone else whom the GM could add. */
const listedWith = (likely: Figure[]): Figure[] => [...likely, ...knownFigures(likely.map(requireFigure))];

/** Opens with the band if one is given, or else with the selected and targeted tokens, or else with the battle's sides. */
export const storyDialog = (options: { band?: Actor } = {}): Promise<boolean> =>
  attempt(() => {
    requireGM();
    const likely = likelySides(knownFigures(), requireOptions(options).band);
    const [firsts, seconds] = [listedWith(likely[0]!), listedWith(likely[1]!)];
    const values = {
      ...callValues("fighting"),
      difficulty: FAIR,
      modifier: 0,
      stakes: likely[1]!.length > 0,
      damage: DEFAULT_DAMAGE,
      first: picksOf(firsts, (figure) => likely[0]!.includes(figure)),
      second: picksOf(seconds, (figure) => likely[1]!.includes(figure)),
    };
    const optionsOf = ({ first, second, difficulty, modifier, stakes, damage }: typeof values): StoryOptions => ({
      ...callOf(values),
      first: picked(firsts, first),
      second: picked(seconds, second),
      difficulty,
      modifier,
      stakes,
      damage,
    });
    return ask({
      ...CALL_DIALOG,
      title: t("Story.story"),
      confirm: t("Group.post"),
      values,
      context: () => ({
        ...callContext(values, firsts, () => draftStory(optionsOf(values))),
        isStory: true,
        isOpposed: picked(seconds, values.second).length > 0,
        first: suggestionRows(firsts, values.first, values),
        second: suggestionRows(seconds, values.second, values),
      }),
      submit: () => storyElement(optionsOf(values)),
    });
  });

function fixedSides(story: StoryData, values: CallValues): object[] {
  const rowOf = (id: string): object[] => {
    const actor = actorIn(story, id);
    if (!actor) return [];
    const [{ name, img }, count] = [shownOnCard(story.entries[id]!), rollersIn(actor, "story")];
    return [{ name: count > 1 ? t("Story.troop", { name, count }) : name, img, hint: suggestionFor(actor, values) }];
  };
  return STORY_SIDES.map((side) => ({ legend: sideLabel(story, side), rows: entryIds(story, side).flatMap(rowOf) }));
}

/** For "Settle the rest in one roll". The sides are the battle's. */
export function settleDialog(battle: Combat): Promise<boolean> {
  const values = { ...callValues("fighting"), modifier: 0 };
  const optionsNow = (): SidesOptions => ({ ...callOf(values), modifier: values.modifier });
  const opened = draftSettlement(battle, {});
  const figures = entryIds(opened).map((id) => actorIn(opened, id)!);
  return ask({
    ...CALL_DIALOG,
    title: t("Story.settle"),
    confirm: t("Group.post"),
    values,
    context: () => ({
      ...callContext(values, figures, () => draftSettlement(battle, optionsNow())),
      fixedSides: fixedSides(opened, values),
    }),
    submit: () => settleBattle(battle, optionsNow()),
  });
}

export const contestDialog = (): Promise<boolean> =>
  attempt(() => {
    requireGM();
    const likely = [...new Set([...knownFigures().filter(isLikelyRoller()), ...targetedTokens()])];
    const figures = listedWith(likely);
    const values = { ...callValues("words"), bouts: 1, picks: picksOf(figures, (figure) => likely.includes(figure)) };
    const optionsOf = ({ picks, bouts }: typeof values): ContestOptions => ({
      ...callOf(values),
      actors: picked(figures, picks),
      bouts,
    });
    return ask({
      ...CALL_DIALOG,
      title: t("Story.contest"),
      confirm: t("Group.post"),
      values,
      context: () => ({
        ...callContext(values, figures, () => draftContest(optionsOf(values))),
        boutChoices: { 1: t("Story.oneRoll"), 3: t("Story.bestOfThree") },
        contestants: suggestionRows(figures, values.picks, values),
      }),
      submit: () => contest(optionsOf(values)),
    });
  });
