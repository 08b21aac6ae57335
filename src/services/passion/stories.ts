// The chances on the card of a Story Element or a contest: each roller's latest roll, and the wound of its stakes.
import { isKeptByGM } from "../../data/history/card-state";
import { canSeeRoll } from "../../data/message/roll";
import { StoryModel } from "../../data/message/story";
import { t } from "../../host/i18n";
import { raised, raisedBy } from "../../rules/passion/points";
import { rollResult } from "../../rules/rolls/rolls";
import { entryIds, latestKey, outcomeSoFar, placesOf, type Story } from "../../rules/story/story";
import { actorIn, hasPrivateRoll, stepOnCard, termStep } from "../story/card";
import { isOvertaken } from "../story/stakes";
import { gainOf, gainOfRaise, successWord, type Chance, type ChanceFinder, type PassionGain } from "./chance";
import { placeOfLatest, storyRollsIn } from "./timing";
import { softeningEffects, softeningGain } from "./wounds";

/** How a settled story has come out for one participant, in a word. */
function standingWord(story: Story, id: string): string {
  const outcome = outcomeSoFar(story);
  if (!outcome) return t("Passion.place", { place: placesOf(story).find(({ ids }) => ids.includes(id))?.place ?? 0 });
  return outcome.winner ? successWord(outcome.winner === story.entries[id]!.side) : t("Passion.draw");
}

/** Until it is settled, any rung may count. After that a raise must change the result, or a blow that is at stake. */
function gainInStory(story: StoryModel, id: string, key: string): PassionGain | null {
  const { _source: stored, isSettled, stakes } = story;
  const roll = stored.rolls[key]!;
  if (!isSettled || hasPrivateRoll(story)) return gainOfRaise(roll, null);
  const better = { ...stored, rolls: { ...stored.rolls, [key]: raised(roll) } };
  const gain = gainOf(standingWord(better, id), standingWord(story, id));
  const [now, then] = [outcomeSoFar(story), outcomeSoFar(better)];
  if (gain || !stakes || !now || !then) return gain;
  const [own, other] =
    story.entries[id]!.side === "first" ? (["first", "second"] as const) : (["second", "first"] as const);
  const strikesHarder = story.difficulty === null && then[own] > now[own];
  return rollResult(roll) < now[other] || strikesHarder ? gainOfRaise(roll, null) : null;
}

function raiseChances(story: StoryModel, id: string): Chance[] {
  const { parent: card, entries, rolls, isDealt } = story;
  const key = latestKey(story, id) ?? "";
  const roll = rolls[key];
  // A troop's members all take their results from one roll, which a single point cannot raise.
  if (!roll || roll.others.length) return [];
  const chance: Chance = {
    part: id,
    who: entries[id]!,
    use: "raise",
    place: placeOfLatest((step) => (step.card ?? step.cards?.[0]?._id) === card.id && storyRollsIn(step).includes(key)),
    whyClosed: isDealt ? "woundsDealt" : isOvertaken(story) ? "battleMovedOn" : !canSeeRoll(roll) && "rollUnseen",
    isTaken: raisedBy(roll) !== null,
    gain: () => gainInStory(story, id, key),
    take: ({ name }) => termStep(story, id, (stored) => raised(stored, name).terms),
  };
  return [chance];
}

function softenChances(story: StoryModel, id: string): Chance[] {
  const { parent: card, entries, wounds } = story;
  const [actor, wound] = [actorIn(story, id), wounds.findLast(({ on }) => on === id)];
  if (!actor || !wound) return [];
  const chance: Chance = {
    part: `wound-${id}`,
    who: entries[id]!,
    use: "soften",
    place: placeOfLatest((step) => step.kind === "dealStoryWounds" && step.card === card.id),
    gain: () => softeningGain(actor, wound.key),
    take: () => ({ ...stepOnCard(story, card.id ?? ""), effects: softeningEffects(actor, wound.key) }),
  };
  return [chance];
}

export const storyChances: ChanceFinder = (card, isFor) => {
  const { system } = card;
  if (!(system instanceof StoryModel) || !isKeptByGM(card)) return [];
  return entryIds(system)
    .filter((id) => isFor(system.entries[id]!.uuid))
    .flatMap((id) => [...softenChances(system, id), ...raiseChances(system, id)]);
};
