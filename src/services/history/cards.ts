// A card is a picture of its step. It is posted or rewritten once the step's effects are written.
import { cardStateOf, type CardState } from "../../data/history/card-state";
import { stepOfCard, storedHistory, type StepCard, type StoredStep } from "../../data/history/journal";
import { persist, type Asker } from "../../host/commands/command";
import { waiting } from "../../host/commands/stored-requests";
import { refuse, requireGM } from "../../host/refusal";
import { Sketch } from "../../rules/history/sketch";
import type { WriteJob } from "./write-jobs";

const cardIdsOf = ({ cards = [], card }: StoredStep): string[] => [
  ...cards.map(({ _id }) => _id),
  ...(card ? [card] : []),
];

function stateOfCard(id: string, latest: string): CardState {
  const history = storedHistory();
  const owner = stepOfCard(id);
  const isUndone = !!owner && history.isUndone(owner);
  return { step: latest, isUndone, undoneParts: owner ? history.undoneParts(owner) : [] };
}

/** Posts a card as its step first did, with what later steps have written on it. */
async function postCard(id: string, latest: string): Promise<unknown> {
  const history = storedHistory();
  const uuid = `ChatMessage.${id}`;
  const first = stepOfCard(id)?.cards?.find(({ _id }) => _id === id);
  const later = history.standing.flatMap(({ effects }) => effects.filter((effect) => effect.uuid === uuid));
  const state = { uuid, path: "system.history", to: stateOfCard(id, latest) };
  const data = new Sketch(() => first && { ...first }, [...later, state]).get(uuid) as StepCard | undefined;
  return data && ChatMessage.create(structuredClone(data), { keepId: true });
}

/** Posts a step's card again, if the chat log was cleared while a request that acts on it waited. */
export async function restoreCard(id: string, { guard }: Asker): Promise<void> {
  const opening = stepOfCard(id);
  if (opening) await persist(async () => game.messages.has(id) || postCard(id, opening.id), guard);
}

/** The writes that bring up to date the cards of a step, and of those that it takes back. */
export function cardJobs(step: StoredStep): WriteJob[] {
  const takenBack = Object.keys(step.takesBack ?? {}).flatMap((id) => storedHistory().find(id) ?? []);
  const own = cardIdsOf(step);
  return [...new Set([...own, ...takenBack.flatMap(cardIdsOf)])].flatMap((id) => {
    const card = game.messages.get(id);
    const job = { key: id, count: 1 };
    if (!card) return own.includes(id) ? { ...job, send: () => postCard(id, step.id) } : [];
    if (cardStateOf(card)?.step === step.id || !card.canUserModify(game.user, "update")) return [];
    const data = step.cards?.find(({ _id }) => _id === id);
    const system = { ...structuredClone(data?.system), history: stateOfCard(id, step.id) };
    // The GM takes over an attack's stand-in card from the player who posted it.
    const author = data && step.strikes && !card.author?.isGM ? { author: game.user.id } : {};
    return { ...job, send: () => card.update({ system, ...author }) };
  });
}

/** Whether a card of this step has gone from the chat log. One whose request is still being met has yet to be posted. */
export function hasLostCard(stepId: string): boolean {
  const step = waiting.has(stepId) ? undefined : storedHistory().find(stepId);
  return !!step && cardIdsOf(step).some((id) => !game.messages.has(id) && stepOfCard(id));
}

/** Posts again those cards of a step that have gone from the chat log. */
export async function showCards(stepId: string): Promise<void> {
  requireGM();
  const step = storedHistory().find(stepId) ?? refuse("noStep");
  for (const id of cardIdsOf(step)) if (!game.messages.has(id)) await postCard(id, step.id);
}

/** The first card of a step, for a call that gives one. A GM posts it again if the log has just been cleared. */
export async function cardOfStep(step: StoredStep | undefined): Promise<ChatMessage> {
  const id = step?.cards?.[0]?._id ?? refuse("noCard");
  if (game.user.isGM && !game.messages.has(id)) await showCards(step!.id);
  return game.messages.get(id) ?? refuse("noCard");
}
