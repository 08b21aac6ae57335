// The GM posts a Story Element or a contest.
import { appearanceOf, type Figure } from "../../data/actor/appearance";
import { roundIn } from "../../data/combat/flags";
import { storedHistory, type StepCard } from "../../data/history/journal";
import type { StoryData } from "../../data/message/story";
import { cardIdFor } from "../../host/commands/stored-requests";
import { gmIds } from "../../host/generation";
import { refuse, requireGM, requireOptions } from "../../host/refusal";
import { standingSides, SIDES } from "../../rules/battle/declaration";
import { requireLevels, requireOneOf } from "../../rules/errors";
import { isOut, type Appearance } from "../../rules/exchange/fighter";
import { FAIR } from "../../rules/rolls/ladder";
import { STORY_SIDES } from "../../rules/rolls/story";
import { APPROACHES, type Approach } from "../../rules/story/approaches";
import { BOUT_COUNTS } from "../../rules/story/contest";
import type { StoryOdds } from "../../rules/story/odds";
import { storyRecordOf } from "../../rules/story/story";
import { headsIn, requireBattle, requireFewEnough, rosterOf } from "../battle/roster";
import { cardOfStep } from "../history/cards";
import { defineStep, stepWords } from "../history/steps";
import { requireRollers } from "../rolls/group-rolls";
import { isActorOut, requireFigure } from "../rolls/rolls";
import { isUnseen, markOnStory, stepOnCard, storyTitle, withSettling } from "./card";
import { oddsOfStory } from "./prospects";
import { rollsOnBehalf, unattendedIn } from "./rolling";

export interface CallOptions {
  title?: string;
  /** The trait that everyone rolls. Left out, each picks their own. */
  trait?: string;
  /** What the suggested traits must fit. Fighting, if left out. */
  approach?: Approach;
  /** Rolls at once for every NPC and absent player. */
  rollAbsent?: boolean;
}

export interface SidesOptions extends CallOptions {
  /** Added to every roll of the first side, if there is a second. */
  modifier?: number;
}

export interface StoryOptions extends SidesOptions {
  first: Figure[];
  second?: Figure[];
  /** For a story with no second side. Fair, if left out. */
  difficulty?: number | null;
  stakes?: boolean;
  /** With stakes against a difficulty: the Damage Factor, before the degree. */
  damage?: number;
}

export const DEFAULT_DAMAGE = 2;

function draftOf(kind: StoryData["kind"], sides: Appearance[][], options: CallOptions): StoryData {
  const { title = "", trait = "", approach = APPROACHES[0] } = options;
  if (typeof title !== "string" || typeof trait !== "string") refuse("storyText");
  const rows = STORY_SIDES.flatMap((side, index) => (sides[index] ?? []).map((who) => ({ ...who, side })));
  return {
    kind,
    title: title.trim(),
    trait: trait.trim(),
    approach: requireOneOf("approach", approach, APPROACHES),
    entries: Object.fromEntries(rows.map((row, order) => [`e${order}`, { ...row, order, excused: false }])),
    difficulty: null,
    bouts: 1,
    edge: 0,
    stakes: false,
    damage: 0,
    battle: "",
    battleRound: 0,
    rolls: {},
    isSettled: false,
    isDealt: false,
    wounds: [],
  };
}

function appearancesOn(sides: Figure[][]): Appearance[][] {
  requireRollers(sides);
  requireFewEnough(headsIn(sides.flat()));
  if (sides.some((side) => side.length && side.every((one) => isActorOut(requireFigure(one))))) refuse("allOut");
  return sides.map((side) => side.map((figure) => appearanceOf(figure)));
}

function edgeIn({ modifier = 0 }: SidesOptions): number {
  requireLevels({ modifier });
  return modifier;
}

export function draftStory(options: StoryOptions): StoryData {
  const { first = [], second, difficulty: given, stakes, damage = DEFAULT_DAMAGE } = requireOptions(options);
  const draft = draftOf("story", appearancesOn([first, second ?? []]), options);
  const difficulty = second?.length ? null : (given ?? FAIR);
  requireLevels({ difficulty: difficulty ?? 0, damage });
  if (difficulty === null) return { ...draft, stakes: !!stakes, edge: edgeIn(options) };
  return { ...draft, stakes: !!stakes, difficulty, damage: stakes ? damage : 0 };
}

export interface ContestOptions extends CallOptions {
  actors: Figure[];
  /** 1, or 3 for the best of three. */
  bouts?: number;
}

export function draftContest(options: ContestOptions): StoryData {
  const { actors, bouts = 1 } = requireOptions(options);
  const draft = draftOf("contest", appearancesOn([actors]), options);
  if (actors.filter((one) => !isActorOut(requireFigure(one))).length < 2) refuse("tooFewContestants");
  return BOUT_COUNTS.includes(bouts) ? { ...draft, bouts } : refuse("boutCount");
}

/** A Story Element with stakes, between all who still fight in a battle. */
export function draftSettlement(battle: Combat, options: SidesOptions): StoryData {
  const roster = rosterOf(requireBattle(battle));
  if (standingSides(roster).length < SIDES.length) refuse("nothingToSettle");
  const sides = SIDES.map((side) =>
    roster.flatMap((one) => (one.side === side && !isOut(one.fighter) ? one.fighter.appearance : [])),
  );
  return {
    ...draftOf("story", sides, requireOptions(options)),
    stakes: true,
    edge: edgeIn(options),
    battle: battle.id ?? "",
    battleRound: roundIn(battle),
  };
}

const requestOpening = defineStep<{ draft: StoryData; rollAbsent: boolean }>("openStory", {
  subject: (opening) => JSON.stringify(opening),
  decide({ draft, rollAbsent }, { id, user }) {
    const _id = cardIdFor(id);
    const story = withSettling({ ...draft, rolls: rollAbsent ? rollsOnBehalf(draft, unattendedIn(draft), 0) : {} });
    const card = { _id, type: "story", author: user.id, system: story, whisper: isUnseen(story) ? gmIds() : [] };
    return {
      ...stepOnCard(story, _id),
      summary: stepWords("openStory", { title: storyTitle(story) }),
      effects: [],
      writes: [markOnStory(_id)],
      cards: [card as StepCard],
      ...(story.isSettled && { details: { story: storyRecordOf(story, _id) } }),
    };
  },
});

async function post(makeDraft: () => StoryData, options: CallOptions): Promise<ChatMessage> {
  requireGM();
  const id = await requestOpening({ draft: makeDraft(), rollAbsent: !!options.rollAbsent });
  return cardOfStep(storedHistory().find(id));
}

/** GM only. One roll a side settles the matter. With nobody on the second side, the first rolls against a difficulty. */
export const storyElement = (options: StoryOptions): Promise<ChatMessage> => post(() => draftStory(options), options);

/** GM only. Ranks everyone by one roll each, or by the best of three bouts. */
export const contest = (options: ContestOptions): Promise<ChatMessage> => post(() => draftContest(options), options);

/** GM only. Posts the Story Element that settles the rest of a battle. Dealing its wounds ends the fight. */
export const settleBattle = (battle: Combat, options: SidesOptions = {}): Promise<ChatMessage> =>
  post(() => draftSettlement(battle, options), options);

/** GM only. The exact chances of the Story Element that these options would post. */
export function storyOdds(options: StoryOptions): StoryOdds {
  requireGM();
  return oddsOfStory(draftStory(options))!;
}
