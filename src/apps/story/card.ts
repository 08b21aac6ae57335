// The buttons on the card of a Story Element or a contest, and what happens on screen as its rolls come in.
import { stepOfCard } from "../../data/history/journal";
import { openedRoll } from "../../data/message/roll";
import { StoryModel } from "../../data/message/story";
import { t } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import { entryIds, latestKey } from "../../rules/story/story";
import { undoStep } from "../../services/history/undo";
import { requireActor } from "../../services/rolls/rolls";
import { actorIn, dueNow, storyTitle } from "../../services/story/card";
import { suggestedTrait, termsIn } from "../../services/story/prospects";
import { adjustInStory, gmModifierOn, rollForAbsent, rollInStory } from "../../services/story/rolling";
import { dealWounds, STORY_ENDINGS } from "../../services/story/stakes";
import { harmDialog } from "../health/health-dialogs";
import { undoAsking } from "../history/undo-dialog";
import { followedForOffers, PASSION_ACTIONS } from "../passion/offers";
import { askForTrait } from "../rolls/roll-dialogs";
import type { Actions, Data } from "../shared/actions";
import { registerCard } from "../shared/cards";
import { ask } from "../shared/form-dialog";
import { followedFor, redrawInPlace, reveal, summon, type Rolled } from "../shared/live-cards";
import { storyLine, storyView } from "./card-view";
import { choicesOn, chosenEnding, dealingStepOf } from "./stakes-view";

const actorOnLine = ({ entries }: StoryModel, { entry = "" }: Data): Actor =>
  requireActor(entries[entry] ?? refuse("notOnCard"));

function chooseTrait(story: StoryModel, data: Data): Promise<boolean> {
  const actor = actorOnLine(story, data);
  return askForTrait({
    title: storyTitle(story),
    actor,
    trait: suggestedTrait(actor, story).id,
    fixed: !!story.trait,
    extra: { terms: termsIn(story, data.entry ?? "") },
    submit: (values) => rollInStory(story.parent, actor, values),
  });
}

function undoAt(title: string, stepId: string | undefined): Promise<unknown> {
  const id = stepId ?? refuse("noStep");
  return undoAsking(title, { steps: [id] }, () => undoStep(id));
}

const STORY_ACTIONS: Actions<StoryModel> = {
  ...PASSION_ACTIONS,
  // Shift opens the modifiers, as on a sheet.
  rollEntry: (story, data, { shiftKey }) =>
    shiftKey ? chooseTrait(story, data) : rollInStory(story.parent, actorOnLine(story, data)),
  chooseTrait,
  rollAbsent: ({ parent }, { everyone }) => rollForAbsent(parent, { everyone: everyone === "true" }),
  woundEntry: (story, data) => harmDialog({ actor: actorOnLine(story, data) }),
  adjustEntry: (story, { entry = "" }) =>
    ask({
      title: t("Card.adjustTitle"),
      confirm: t("Card.recompute"),
      fields: "rolls/modifier",
      values: { modifier: gmModifierOn(story, entry) },
      submit: ({ modifier }) => adjustInStory(story.parent, entry, modifier),
    }),
  spare(story, { entry = "" }) {
    const { spared } = choicesOn(story);
    if (!spared.delete(entry)) spared.add(entry);
    return redrawInPlace(story.parent);
  },
  chooseEnding(story, { choice }) {
    choicesOn(story).ending = STORY_ENDINGS.find((one) => one === choice);
    return redrawInPlace(story.parent);
  },
  deal(story) {
    const spare = [...choicesOn(story).spared].flatMap((id) => actorIn(story, id) ?? []);
    return dealWounds(story.parent, { spare, ending: chosenEnding(story) });
  },
  undoWounds: (story) => undoAt(t("Story.undoWounds"), dealingStepOf(story)?.id),
  undo: ({ parent }) => undoAt(t("History.undo"), stepOfCard(parent.id)?.id),
};

/** Everyone while anything is still to come, and afterwards only the wounded. */
function followedBy(story: StoryModel): string[] {
  const uuidOf = (id: string): string => story.entries[id]?.uuid ?? "";
  if (story.isDealt) return story.wounds.map(({ on, key }) => followedFor(uuidOf(on), key));
  return story.isSettled && !story.stakes ? [] : [...entryIds(story).map(uuidOf), `Combat.${story.battle}`];
}

/** Shows those of the latest rolls that are new in 3D, and tells whoever must roll if they began a bout. */
function announceRolls(story: StoryModel, isNew: (key: string) => boolean, isPosted: boolean): void {
  const rolled = entryIds(story).flatMap((id): [string, Rolled[]][] => {
    const key = latestKey(story, id);
    const roll = key && isNew(key) ? openedRoll(story.rolls[key]!) : null;
    return roll ? [[key!, [{ ...story.entries[id]!, roll: roll.faces.length ? roll : null }]]] : [];
  });
  if (rolled.length && (!isPosted || game.dice3d)) void reveal(story.parent, Object.fromEntries(rolled));
  const due = dueNow(story);
  const beginsBout = rolled.length > 0 && !Object.keys(story.rolls).some((key) => key.endsWith(`-${due?.bout}`));
  if (due && (isPosted || beginsBout)) summon(due.ids.map((id) => story.entries[id]!));
}

export function registerStoryCard(): void {
  registerCard(StoryModel, {
    template: "story/card",
    context: storyView,
    line: storyLine,
    follows: (story) => [...followedBy(story), ...followedForOffers(story.parent)],
    actions: STORY_ACTIONS,
  });
  Hooks.on("createChatMessage", ({ system, visible }) => {
    if (system instanceof StoryModel && visible) announceRolls(system, () => true, true);
  });
  Hooks.on("updateChatMessage", ({ system, visible }, changes) => {
    const isNew = (key: string): boolean => foundry.utils.hasProperty(changes, `system.rolls.${key}.roller`);
    if (system instanceof StoryModel && visible) announceRolls(system, isNew, false);
  });
}
