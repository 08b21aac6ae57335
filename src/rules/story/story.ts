// A Story Element or a contest as its card keeps it: who takes part, what they have rolled, and how it came out.
import type { Appearance } from "../exchange/fighter";
import { inOrder } from "../log";
import { range } from "../numbers";
import { rollResult, type CardRoll } from "../rolls/rolls";
import { STORY_SIDES, storyOutcome, type SideName, type StoryOutcome } from "../rolls/story";
import type { StoryRecord } from "./record";
import { isWonEarly, placesIn, type Bout, type ContestPlace } from "./contest";

export interface Participant extends Appearance {
  order: number;
  side: SideName;
  /** They were out of the fight when it was settled without them. */
  excused: boolean;
}

/** The roll of someone whose figures are not public has its result for a level, and no faces. */
export interface StoryRoll extends CardRoll {
  /** That roll as it was thrown, sealed. Blank for anyone else. */
  secret: string;
  /** For a troop: how far each further member's result lies from this one. */
  others: number[];
}

export interface Story {
  kind: StoryRecord["kind"];
  title: string;
  /** Null if there is a second side, and for a contest. */
  difficulty: number | null;
  bouts: number;
  /** The id of the Combat that it settles, if any. */
  battle: string;
  entries: Record<string, Participant>;
  /** By `rollKey`. */
  rolls: Record<string, StoryRoll>;
}

/** Bouts are counted from 0, and a Story Element has only that one. */
export const rollKey = (id: string, bout: number): string => `${id}-${bout}`;

export const entryIds = ({ entries }: Story, side?: SideName): string[] =>
  inOrder(entries).flatMap(([id, entry]) => (!side || entry.side === side ? id : []));

/** The key of the last roll that this participant has made. */
export const latestKey = ({ rolls, bouts }: Story, id: string): string | undefined =>
  range(0, bouts - 1)
    .map((bout) => rollKey(id, bout))
    .findLast((key) => rolls[key]);

/** One result, or one for each member of a troop. */
export function resultsOf(roll: StoryRoll | undefined): number[] {
  return roll ? [0, ...roll.others].map((offset) => rollResult(roll) + offset) : [];
}

function boutOf(story: Story, bout: number): Bout {
  const rolled = entryIds(story).flatMap((id) => {
    const roll = story.rolls[rollKey(id, bout)];
    return roll ? [[id, rollResult(roll)] as const] : [];
  });
  return Object.fromEntries(rolled);
}

/** The bout under way and those who have yet to roll in it, or null if nobody is waited for. */
export function dueIn(story: Story, canRoll: (id: string) => boolean): { bout: number; ids: string[] } | null {
  const played: Bout[] = [];
  for (const bout of range(0, story.bouts - 1)) {
    if (isWonEarly(played, story.bouts)) break;
    const ids = entryIds(story).filter(
      (id) => !story.rolls[rollKey(id, bout)] && !story.entries[id]!.excused && canRoll(id),
    );
    if (ids.length) return { bout, ids };
    played.push(boutOf(story, bout));
  }
  return null;
}

/** How a Story Element stands on the rolls that have been made. It is null while a side has made none. */
export function outcomeSoFar(story: Story): StoryOutcome | null {
  const rollers = inOrder(story.entries).flatMap(([id, { side }]) =>
    resultsOf(story.rolls[rollKey(id, 0)]).map((result) => ({ side, result, cannotRoll: false })),
  );
  return story.kind === "story" ? storyOutcome(rollers, story.difficulty) : null;
}

/** How a contest stands on the rolls that have been made. */
export const placesOf = (story: Story): ContestPlace[] =>
  placesIn(range(0, story.bouts - 1).map((bout) => boutOf(story, bout)));

/** Whether enough has been rolled for it to have a result. */
export const hasResult = (story: Story): boolean =>
  story.kind === "story" ? !!outcomeSoFar(story) : placesOf(story).length > 0;

export function storyRecordOf(story: Story, id: string): StoryRecord {
  const { kind, title, battle, entries } = story;
  const outcome = outcomeSoFar(story);
  const groups =
    kind === "contest"
      ? placesOf(story).map(({ ids }) => ids)
      : STORY_SIDES.map((side) => entryIds(story, side).filter((one) => latestKey(story, one)));
  const appearanceAt = (one: string): Appearance => {
    const { uuid, name, img, hidden } = entries[one]!;
    return { uuid, name, img, hidden };
  };
  return {
    id,
    kind,
    title,
    ...(battle && { battle }),
    groups: groups.map((ids) => ids.map(appearanceAt)),
    winner: outcome?.winner ? (outcome.winner === "first" ? 0 : 1) : null,
    degree: outcome?.degree ?? 0,
  };
}
