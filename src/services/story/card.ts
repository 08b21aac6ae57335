// The card of a Story Element or a contest, and how a change to its rolls becomes a step.
import { fateIn } from "../../data/combat/flags";
import { isKeptByGM } from "../../data/history/card-state";
import { stepOfCard, storedHistory } from "../../data/history/journal";
import { StoryModel, type StoryData } from "../../data/message/story";
import type { Asker } from "../../host/commands/command";
import { t } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import { findActor, isCharacter } from "../../host/system";
import { effectOn, markOf, type Effect } from "../../rules/history/effects";
import type { Term } from "../../rules/rolls/rolls";
import {
  dueIn,
  entryIds,
  hasResult,
  latestKey,
  storyRecordOf,
  type Story,
  type StoryRoll,
} from "../../rules/story/story";
import { restoreCard } from "../history/cards";
import type { Decision } from "../history/steps";
import { isActorOut } from "../rolls/rolls";

export function storyOf(card: ChatMessage | undefined): StoryModel {
  const system = game.messages.get(card?.id ?? "")?.system;
  return system instanceof StoryModel ? system : refuse("noCard");
}

/** The card for the GM to decide on. It is posted again if the chat log was cleared while a request waited. */
export async function trustedStory(cardId: string, asker: Asker): Promise<StoryModel> {
  const opening = stepOfCard(cardId);
  if (opening && storedHistory().isUndone(opening)) refuse("storyUndone");
  await restoreCard(cardId, asker);
  const story = storyOf(game.messages.get(cardId));
  if (story.history.isUndone) refuse("storyUndone");
  // A player can write anything on a card of their own.
  return isKeptByGM(story.parent) ? story : refuse("playersStory");
}

export const storyTitle = ({ title, kind, battle }: Pick<Story, "title" | "kind" | "battle">): string =>
  title || t(battle ? "Story.restOfFight" : `Story.${kind}`);

export const participantId = (story: Story, actor: Actor): string =>
  entryIds(story).find((id) => story.entries[id]!.uuid === actor?.uuid) ?? refuse("notOnCard");

export function actorIn({ entries }: Story, id: string): Actor | null {
  const actor = findActor(entries[id]?.uuid);
  return isCharacter(actor) ? actor : null;
}

/** Whether someone is still there to roll. In a battle they may also have fled, yielded or been marked defeated. */
export function canRoll(story: Story, id: string): boolean {
  const [actor, battle] = [actorIn(story, id), game.combats.get(story.battle)];
  const hasLeft = battle?.combatants.some(
    (one) => one.actor === actor && (one.defeated || !!fateIn(battle, one.id ?? "")),
  );
  return !!actor && !isActorOut(actor) && !hasLeft;
}

/** The bout under way and those who have yet to roll in it, or null if nobody is waited for. */
export const dueNow = (story: Story): ReturnType<typeof dueIn> => dueIn(story, (id) => canRoll(story, id));

/** The players see nothing of one in which everybody is hidden. */
export const isUnseen = ({ entries }: Story): boolean => Object.values(entries).every(({ hidden }) => hidden);

export const hasPrivateRoll = ({ rolls }: Story): boolean => Object.values(rolls).some(({ whisper }) => whisper.length);

export const effectOnCard = (cardId: string, path: string, to: unknown): Effect =>
  effectOn("field", `ChatMessage.${cardId}`, `system.${path}`, to);

export const markOnStory = (cardId: string, path = ""): string =>
  markOf(`ChatMessage.${cardId}`, path && `system.${path}`);

/** What every step on a story's card has. Each rests on the step that posted the card. */
export const stepOnCard = (story: Story, cardId: string): Pick<Decision, "card" | "actors" | "isPublic"> => ({
  card: cardId,
  actors: Object.values(story.entries).map(({ uuid }) => uuid),
  isPublic: !isUnseen(story) && !hasPrivateRoll(story),
});

/** What a step reads if it depends on how the story came out. */
export const outcomeMarks = ({ rolls }: Story, cardId: string): string[] =>
  ["isSettled", ...Object.keys(rolls).flatMap((key) => [`rolls.${key}`, `rolls.${key}.terms`])].map((path) =>
    markOnStory(cardId, path),
  );

/** The story as it is once nobody is waited for: settled, and with whoever is out excused, so that healing cannot reopen it. */
export function withSettling(story: StoryData): StoryData {
  if (dueNow(story) || !hasResult(story)) return { ...story, isSettled: false };
  const entries = Object.entries(story.entries).map(([id, entry]) => [
    id,
    { ...entry, excused: entry.excused || !canRoll(story, id) },
  ]);
  return { ...story, isSettled: true, entries: Object.fromEntries(entries) };
}

/** The step in which these effects leave the story with these rolls. If that settles it, the step has its record. */
function settlingStep(before: StoryModel, rolls: Story["rolls"], effects: Effect[]): Omit<Decision, "summary"> {
  const cardId = before.parent.id ?? "";
  const story = withSettling({ ...before._source, rolls: { ...before._source.rolls, ...rolls } });
  const excusals = entryIds(story).map((id) =>
    effectOnCard(cardId, `entries.${id}.excused`, story.entries[id]!.excused),
  );
  return {
    ...stepOnCard(story, cardId),
    effects: [...effects, ...excusals, effectOnCard(cardId, "isSettled", story.isSettled)],
    ...(story.isSettled && { reads: outcomeMarks(story, cardId), details: { story: storyRecordOf(story, cardId) } }),
  };
}

/** The step that puts these rolls on the card. A later bout rests on those before it. */
export function rollingStep(story: StoryModel, rolls: Story["rolls"], bout: number): Omit<Decision, "summary"> {
  const cardId = story.parent.id ?? "";
  const effects = Object.entries(rolls).map(([key, roll]) => effectOnCard(cardId, `rolls.${key}`, roll));
  const earlier = Object.keys(story.rolls).filter((key) => !key.endsWith(`-${bout}`));
  return { reads: earlier.map((key) => markOnStory(cardId, `rolls.${key}`)), ...settlingStep(story, rolls, effects) };
}

/** Someone's latest roll on the card, which can be changed until the wounds are dealt. */
export function changeableRoll(story: StoryModel, id: string): { key: string; roll: StoryRoll } {
  const key = latestKey(story, id) ?? refuse("notRolledYet");
  return story.isDealt ? refuse("woundsDealt") : { key, roll: story._source.rolls[key]! };
}

/** The step that gives someone's latest roll other modifiers, as the GM or a Passion does. */
export function termStep(
  story: StoryModel,
  id: string,
  termsOn: (roll: StoryRoll) => Term[],
): Omit<Decision, "summary"> {
  const cardId = story.parent.id ?? "";
  const { key, roll } = changeableRoll(story, id);
  const terms = termsOn(roll);
  const effects = [effectOnCard(cardId, `rolls.${key}.terms`, terms)];
  return {
    reads: [markOnStory(cardId, `rolls.${key}`)],
    ...settlingStep(story, { [key]: { ...roll, terms } }, effects),
  };
}
