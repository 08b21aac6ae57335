// The calls for every card on which several people roll.
import { StoryModel } from "../../data/message/story";
import { adjustInGroup, askForRoll, rollInGroup } from "../rolls/group-rolls";
import { contest, settleBattle, storyElement, storyOdds } from "./opening";
import { adjustInStory, rollForAbsent, rollInStory } from "./rolling";
import { dealWounds, proposedWounds } from "./stakes";

const isStory = (card: ChatMessage): boolean => card?.system instanceof StoryModel;

const rollOnCard: typeof rollInGroup = (card, ...rest) => (isStory(card) ? rollInStory : rollInGroup)(card, ...rest);

const adjustOnCard: typeof adjustInGroup = (card, ...rest) =>
  (isStory(card) ? adjustInStory : adjustInGroup)(card, ...rest);

export const storyApi = {
  askForRoll,
  storyElement,
  storyOdds,
  contest,
  settleBattle,
  rollInGroup: rollOnCard,
  adjustInGroup: adjustOnCard,
  rollForAbsent,
  proposedWounds,
  dealWounds,
};
