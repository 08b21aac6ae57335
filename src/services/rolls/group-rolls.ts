// Story Elements, and the GM's call for a roll: one card on which several people each roll once.
import { appearanceOf } from "../../data/actor/appearance";
import type { Figure } from "../../data/actor/appearance";
import { GroupModel, SIDES } from "../../data/message/group";
import type { Entry } from "../../data/message/group";
import type { CardRoll } from "../../data/message/roll";
import { refuse, requireGM, requireOwner } from "../../host/refusal";
import { defineRequest } from "../../host/relay";
import { findActor } from "../../host/system";
import { againstDifficulty, opposedRoll, sideResult } from "../../rules/dice/contests";
import type { Contest } from "../../rules/dice/contests";
import { requireIntegers } from "../../rules/errors";
import { FAIR } from "../../rules/dice/ladder";
import { requireFudgeFaces, rollResult, withTerm } from "../../rules/dice/rolls";
import { throwDice } from "./dice";
import { requireFigure } from "../exchange/draft";
import { planRoll } from "./rolls";
import type { RollChoices } from "./rolls";
import { requireActor } from "../exchange/sides";

interface Gathering {
  title?: string;
  trait?: string;
  difficulty?: number | null;
}

async function post(
  kind: GroupModel["kind"],
  sides: Figure[][],
  { title = "", trait = "", difficulty = null }: Gathering,
): Promise<ChatMessage> {
  requireGM();
  requireIntegers({ difficulty: difficulty ?? 0 });
  if (!sides[0]?.length) refuse("nobodyChosen");
  const rows = SIDES.flatMap((side, index) => (sides[index] ?? []).map((figure) => ({ figure, side })));
  if (new Set(rows.map(({ figure }) => requireFigure(figure).uuid)).size < rows.length) refuse("namedTwice");
  const entries = rows.map(({ figure, side }, order) => [
    `e${order}`,
    { ...appearanceOf(figure), order, side, roll: null },
  ]);
  const system = { kind, title, trait, difficulty, entries: Object.fromEntries(entries) };
  return (await ChatMessage.create({ type: "group", system })) ?? refuse("requestBlocked");
}

/** One roll a side settles the matter. With nobody on the second side, the first rolls against a difficulty. */
export const storyElement = ({
  first,
  second = [],
  ...rest
}: Gathering & { first: Figure[]; second?: Figure[] }): Promise<ChatMessage> =>
  post("story", [first, second], { ...rest, difficulty: second.length ? null : (rest.difficulty ?? FAIR) });

export async function askForRoll({ actors, ...rest }: Gathering & { actors: Figure[] }): Promise<ChatMessage> {
  if (!rest.trait?.trim()) refuse("needsTrait");
  return post("call", [actors], rest);
}

const groupOf = (card: ChatMessage | undefined): GroupModel =>
  card?.system instanceof GroupModel ? card.system : refuse("noCard");

function ownEntry(card: ChatMessage | undefined, id: string, user: User): Entry {
  const entry = groupOf(card).entries[id] ?? refuse("notOnCard");
  requireOwner(requireActor(entry), user, entry.name);
  return entry;
}

export const entrySubject = (cardId: string | null, id: string): string => `${cardId} ${id}`;

const requestEntry = defineRequest<{ card: string; id: string; roll: CardRoll }>(
  "groupRoll",
  async ({ id, roll, ...request }, { user }) => {
    const card = game.messages.get(request.card);
    if (ownEntry(card, id, user).roll) return;
    requireFudgeFaces(roll.faces);
    await card?.update({ system: { entries: { [id]: { roll } } } });
  },
);

/** Makes an actor's roll on a group card. */
export async function rollInGroup(
  card: ChatMessage,
  actor: Actor,
  options: RollChoices & { trait?: string } = {},
): Promise<void> {
  const group = groupOf(card);
  const id = Object.keys(group.entries).find((key) => group.entries[key]?.uuid === actor?.uuid) ?? "";
  if (ownEntry(card, id, game.user).roll) return;
  const trait = group.trait || options.trait?.trim() || refuse("needsTrait");
  await requestEntry(entrySubject(card.id, id), async () => ({
    card: card.id ?? "",
    id,
    roll: await throwDice(planRoll(actor, trait, options)),
  }));
}

/** Sets the GM's modifier on a roll already made. */
export async function adjustEntry(card: ChatMessage, id: string, modifier: number): Promise<void> {
  requireGM();
  requireIntegers({ modifier });
  const roll = groupOf(card).entries[id]?.roll ?? refuse("notOnCard");
  await card.update({
    system: { entries: { [id]: { roll: { ...roll, terms: withTerm(roll.terms, "gm", modifier) } } } },
  });
}

/** How a Story Element came out, once all who still exist have rolled. */
export function storyOutcome({
  entries,
  difficulty,
}: GroupModel): (Contest & Record<(typeof SIDES)[number], number>) | null {
  const rows = Object.values(entries).filter((entry) => entry.roll || findActor(entry.uuid));
  if (rows.some((entry) => !entry.roll)) return null;
  const [first, second = difficulty] = SIDES.map((side) => {
    const results = rows.flatMap(({ roll, side: own }) => (roll && own === side ? [rollResult(roll)] : []));
    return results.length ? sideResult({ results }) : undefined;
  });
  if (first === undefined || second === null) return null;
  if (difficulty === null) return { first, second, ...opposedRoll({ first, second }) };
  const { success, degree } = againstDifficulty({ result: first, difficulty });
  return { first, second, degree, winner: success ? "first" : "second" };
}
