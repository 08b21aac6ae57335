// The rolls of a Story Element or a contest: one person's, all those that fall to the GM, and the GM's modifier.
import { stepOfCard } from "../../data/history/journal";
import { ROLL_ROOM, sealedRoll } from "../../data/message/roll";
import type { StoryData, StoryModel } from "../../data/message/story";
import { refuse, refuseIf, requireGM, requireOptions, requireOwner } from "../../host/refusal";
import { isSealed, open, seal } from "../../host/secrets";
import { requireLevels } from "../../rules/errors";
import { range, sum } from "../../rules/numbers";
import type { RollChoices } from "../../rules/rolls/plan";
import { NOBODY, thrown, withTerm, type CardRoll } from "../../rules/rolls/rolls";
import { hasResult, rollKey, type Story, type StoryRoll } from "../../rules/story/story";
import { isAttended } from "../battle/declarations";
import { defineStep, stepWords } from "../history/steps";
import { throwUnasked } from "../rolls/dice";
import { checkedChoices, requireActor, requireTrait, rollFor, whyCannotAct } from "../rolls/rolls";
import {
  actorIn,
  canRoll,
  changeableRoll,
  dueNow,
  participantId,
  rollingStep,
  storyOf,
  storyTitle,
  termStep,
  trustedStory,
} from "./card";
import { likelyRoll, rollersIn, suggestedTrait, termsIn } from "./prospects";

/** The roll as the card may hold it. The computer throws for the further members of a troop. */
function forCard(story: Story, id: string, actor: Actor, roll: CardRoll): StoryRoll {
  const entry = story.entries[id]!;
  const others = range(2, rollersIn(actor, story.kind)).map(() => sum(throwUnasked().faces) - sum(roll.faces));
  return { secret: "", ...sealedRoll(entry, roll), others };
}

/** Those yet to roll in this bout whose players are not here, or who have none. */
export const unattendedIn = (story: Story): string[] =>
  dueNow(story)?.ids.filter((id) => !isAttended(actorIn(story, id)!)) ?? [];

/** The computer's rolls for these participants, each of their suggested trait. The GM's roll mode does not hide them. */
export function rollsOnBehalf(story: StoryData, ids: string[], bout: number): Story["rolls"] {
  const rolls = ids.map((id) => {
    const actor = actorIn(story, id)!;
    const roll = thrown(likelyRoll(actor, story, termsIn(story, id)), { ...NOBODY, ...throwUnasked() });
    return [rollKey(id, bout), forCard(story, id, actor, roll)];
  });
  return Object.fromEntries(rolls);
}

interface ParticipantRef {
  card: string;
  id: string;
}

/** The acting GM's chat log may have been cleared, and then the step that posted the card still has its entries. */
function requireParticipant({ card, id }: ParticipantRef, user: User): void {
  const { entries }: Partial<Story> = Object(game.messages.get(card)?.system ?? stepOfCard(card)?.cards?.[0]?.system);
  const entry = (entries ?? refuse("noCard"))[id] ?? refuse("notOnCard");
  requireOwner(requireActor(entry), user, entry.name);
}

export const rollSubject = (cardId: string | null, id: string, bout: number): string =>
  `${cardId} ${rollKey(id, bout)}`;

function requireAble(story: Story, id: string): void {
  refuseIf(whyCannotAct(requireActor(story.entries[id]!)));
  if (!canRoll(story, id)) refuse("cannotAct", { name: story.entries[id]!.name });
}

/** Every client receives a request, so a GM's `choice` is sealed. A blank trait in it is the suggested one. */
type RollRequest = ParticipantRef & { bout: number; choice: string };
type TraitChoice = { trait: string; choices: RollChoices };

const requestStoryRoll = defineStep<RollRequest>("storyRoll", {
  subject: ({ card, id, bout }) => rollSubject(card, id, bout),
  authorise: requireParticipant,
  async decide({ card, id, bout, choice }, asker) {
    const story = await trustedStory(card, asker);
    if (story.rolls[rollKey(id, bout)] || story.isSettled) return null;
    requireAble(story, id);
    const due = dueNow(story);
    if (due?.bout !== bout || !due.ids.includes(id)) refuse("boutNotBegun");
    const actor = actorIn(story, id)!;
    // A player has no key, so sealed text from one could only be a secret that they have copied.
    if (isSealed(choice)) requireGM(asker.user);
    const { trait, choices } = open<TraitChoice>(choice) ?? refuse("choiceUnreadable");
    const rolled = story.trait || (trait ? requireTrait(trait) : suggestedTrait(actor, story).id);
    const roll = forCard(
      story,
      id,
      actor,
      rollFor(asker, actor, rolled, Object(choices), { terms: termsIn(story, id) }),
    );
    return {
      summary: stepWords("storyRoll", { name: story.entries[id]!.name, title: storyTitle(story) }),
      ...rollingStep(story, { [rollKey(id, bout)]: roll }, bout),
    };
  },
});

/** Makes an actor's roll. Left out, the trait is the suggested one. */
export async function rollInStory(
  card: ChatMessage,
  actor: Actor,
  options: RollChoices & { trait?: string } = {},
): Promise<void> {
  const { trait: chosen } = requireOptions(options);
  const story = storyOf(card);
  const ref = { card: card.id ?? "", id: participantId(story, actor) };
  requireParticipant(ref, game.user);
  const due = dueNow(story);
  if (story.rolls[rollKey(ref.id, due?.bout ?? 0)]) return;
  requireAble(story, ref.id);
  if (!due?.ids.includes(ref.id)) return;
  const trait = chosen === undefined || story.trait ? "" : requireTrait(chosen);
  const choices = checkedChoices(actor, trait || suggestedTrait(actor, story).id, options);
  await requestStoryRoll({ ...ref, bout: due.bout, choice: seal({ trait, choices }, ROLL_ROOM) });
}

const requestRolls = defineStep<{ card: string; bout: number; everyone: boolean }>("storyRolls", {
  subject: ({ card, bout, everyone }) => `${card} ${everyone ? "everyone" : "unattended"} ${bout}`,
  async decide({ card, bout, everyone }, asker) {
    const story = await trustedStory(card, asker);
    const due = dueNow(story);
    if (story.isSettled || (due && due.bout !== bout)) return null;
    if (!due && !hasResult(story)) refuse("sideAllOut");
    const ids = everyone ? (due?.ids ?? []) : unattendedIn(story);
    if (due && !ids.length) return null;
    return {
      summary: stepWords("storyRolls", { title: storyTitle(story) }),
      ...rollingStep(story, rollsOnBehalf(story, ids, bout), bout),
    };
  },
});

/**
 * GM only. Rolls for every NPC and absent player who has yet to, or with `everyone` for those who are here too.
 * If all who had yet to roll have dropped out, it settles the matter without them.
 */
export async function rollForAbsent(card: ChatMessage, options: { everyone?: boolean } = {}): Promise<void> {
  requireGM();
  const everyone = !!requireOptions(options).everyone;
  await requestRolls({ card: card?.id ?? "", bout: dueNow(storyOf(card))?.bout ?? 0, everyone });
}

export const gmModifierOn = (story: StoryModel, id: string): number =>
  changeableRoll(story, id).roll.terms.find(({ source }) => source === "gm")?.value ?? 0;

const requestStoryModifier = defineStep<ParticipantRef & { modifier: number }>("adjustInStory", {
  subject: ({ card, id, modifier }) => `${card} ${id} modifier ${modifier}`,
  async decide({ card, id, modifier }, asker) {
    const story = await trustedStory(card, asker);
    if (gmModifierOn(story, id) === modifier) return null;
    return {
      summary: stepWords("adjustInStory", { name: story.entries[id]!.name, title: storyTitle(story) }),
      ...termStep(story, id, ({ terms }) => withTerm(terms, "gm", modifier)),
    };
  },
});

/** GM only. Sets the GM's modifier on the latest roll of an actor, or of the entry with this id. */
export async function adjustInStory(card: ChatMessage, actor: Actor | string, modifier: number): Promise<void> {
  requireGM();
  requireLevels({ modifier });
  const story = storyOf(card);
  const id = typeof actor === "string" ? actor : participantId(story, actor);
  await requestStoryModifier({ card: card.id ?? "", id, modifier });
}
