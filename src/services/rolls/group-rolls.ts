// The GM's call for a roll: one card on which several people each roll once. A world may also hold Story Elements that
// were posted on such a card, and those can still be finished.
import { appearanceOf, type Figure } from "../../data/actor/appearance";
import { GroupModel, type Entry } from "../../data/message/group";
import { sealedRoll } from "../../data/message/roll";
import { defineCommand } from "../../host/commands/requests";
import { gmIds } from "../../host/generation";
import { refuse, refuseIf, requireGM, requireOptions, requireOwner } from "../../host/refusal";
import { findActor } from "../../host/system";
import { requireLevels } from "../../rules/errors";
import type { RollChoices } from "../../rules/rolls/plan";
import { rollResult, withTerm } from "../../rules/rolls/rolls";
import { storyOutcome, type StoryOutcome } from "../../rules/rolls/story";
import {
  checkedChoices,
  isActorOut,
  requireActor,
  requireFigure,
  requireFigures,
  requireTrait,
  rollFor,
  whyCannotAct,
} from "./rolls";

export interface GroupOptions {
  actors: Figure[];
  trait: string;
  title?: string;
  difficulty?: number | null;
}

/** Refuses sides of which the first is empty, or on which someone stands twice. */
export function requireRollers(sides: Figure[][]): void {
  const actors = sides.flatMap((side) => requireFigures(side)).map((figure) => requireFigure(figure).uuid);
  if (!sides[0]?.length) refuse("nobodyChosen");
  if (new Set(actors).size < actors.length) refuse("namedTwice");
}

/** GM only. Asks several people for a roll of one trait. */
export async function askForRoll(options: GroupOptions): Promise<ChatMessage> {
  const { actors = [], trait, title = "", difficulty = null } = requireOptions(options);
  requireTrait(trait);
  requireGM();
  requireLevels({ difficulty: difficulty ?? 0 });
  requireRollers([actors]);
  const entries = actors.map((figure, order) => [
    `e${order}`,
    { ...appearanceOf(figure), order, side: "first", roll: null },
  ]);
  const system = { kind: "call" as const, title, trait, difficulty, entries: Object.fromEntries(entries) };
  const whisper = actors.every((figure) => appearanceOf(figure).hidden) ? gmIds() : [];
  return (await ChatMessage.create({ type: "group", system, whisper })) ?? refuse("requestBlocked");
}

function groupAt(cardId: string | null | undefined): GroupModel {
  const system = game.messages.get(cardId ?? "")?.system;
  return system instanceof GroupModel ? system : refuse("noCard");
}

const entryIdOf = ({ entries }: GroupModel, actor: Actor): string =>
  Object.keys(entries).find((id) => entries[id]?.uuid === actor?.uuid) ?? refuse("notOnCard");

/** A Story Element is an action, which those who are out of the fight cannot take. The GM may call on anyone. */
export const whyCannotJoin = ({ kind }: GroupModel, actor: Actor): string | null =>
  kind === "story" ? whyCannotAct(actor) : null;

function isExcused(entry: Entry): boolean {
  const actor = findActor(entry.uuid);
  return !entry.roll && (entry.excused || !actor || isActorOut(actor));
}

/** How a Story Element came out, once all who can have rolled. */
export const outcomeOfStory = ({
  entries,
  difficulty,
}: Pick<GroupModel, "entries" | "difficulty">): StoryOutcome | null =>
  storyOutcome(
    Object.values(entries).map((entry) => ({
      side: entry.side,
      result: entry.roll && rollResult(entry.roll),
      cannotRoll: isExcused(entry),
    })),
    difficulty,
  );

/** The entries with everyone who is out excused for good, once the story is settled, so that healing cannot reopen it. */
function closed({ kind, difficulty }: GroupModel, entries: Record<string, Entry>): Record<string, Entry> {
  if (kind !== "story" || !outcomeOfStory({ entries, difficulty })) return entries;
  return Object.fromEntries(
    Object.entries(entries).map(([id, entry]) => [id, { ...entry, excused: isExcused(entry) }]),
  );
}

export const entrySubject = (cardId: string | null, id: string): string => `${cardId} ${id}`;

interface EntryRef {
  card: string;
  id: string;
}

const entryAt = ({ card, id }: EntryRef): Entry => groupAt(card).entries[id] ?? refuse("notOnCard");

function requireRoller(ref: EntryRef, user: User): void {
  const entry = entryAt(ref);
  requireOwner(requireActor(entry), user, entry.name);
}

type EntryRoll = EntryRef & { trait: string; choices: RollChoices };

const requestRoll = defineCommand<EntryRoll>("groupRoll", {
  subject: ({ card, id }) => entrySubject(card, id),
  authorise: requireRoller,
  commit(payload, asker) {
    const group = groupAt(payload.card);
    const entry = entryAt(payload);
    if (entry.roll || entry.excused) return [];
    const actor = requireActor(entry);
    refuseIf(whyCannotJoin(group, actor));
    const roll = sealedRoll(entry, rollFor(asker, actor, group.trait || payload.trait, payload.choices));
    const entries = closed(group, { ...group.entries, [payload.id]: { ...entry, roll } });
    return [() => group.parent.update({ system: { entries } })];
  },
});

/** Makes an actor's roll on a group card. */
export async function rollInGroup(
  card: ChatMessage,
  actor: Actor,
  options: RollChoices & { trait?: string } = {},
): Promise<void> {
  const { trait: chosen } = requireOptions(options);
  const group = groupAt(card?.id);
  const ref = { card: card.id ?? "", id: entryIdOf(group, actor) };
  requireRoller(ref, game.user);
  if (entryAt(ref).roll) return;
  refuseIf(whyCannotJoin(group, actor));
  const trait = requireTrait(group.trait || chosen);
  await requestRoll({ ...ref, trait, choices: checkedChoices(actor, trait, options) });
}

const requestModifier = defineCommand<EntryRef & { modifier: number }>("adjustInGroup", {
  subject: ({ card, id, modifier }) => `${entrySubject(card, id)} ${modifier}`,
  commit(change) {
    const roll = entryAt(change).roll ?? refuse("notRolledYet");
    const entries = { [change.id]: { roll: { ...roll, terms: withTerm(roll.terms, "gm", change.modifier) } } };
    return [() => groupAt(change.card).parent.update({ system: { entries } })];
  },
});

/** GM only. Sets the GM's modifier on a roll that this actor has made on a group card. */
export async function adjustInGroup(card: ChatMessage, actor: Actor | string, modifier: number): Promise<void> {
  requireGM();
  requireLevels({ modifier });
  const group = groupAt(card?.id);
  await requestModifier({
    card: card.id ?? "",
    id: typeof actor === "string" ? actor : entryIdOf(group, actor),
    modifier,
  });
}
