// Reading the record of a stretch from its card.
import { DowntimeCardModel } from "../../data/message/downtime";
import type { DowntimeLine } from "../../data/message/downtime";
import { refuse } from "../../host/refusal";
import { inOrder } from "../../rules/log";
import type { Effect, Steps } from "./effects";

/** A player could post a message of this type too, and what it claims is not to be acted on. */
export function findStretch(id: string | null): DowntimeCardModel | null {
  const message = game.messages.get(id ?? "");
  return message?.system instanceof DowntimeCardModel && message.author?.isGM ? message.system : null;
}

export const stretchAt = (id: string | null): DowntimeCardModel => findStretch(id) ?? refuse("notADowntimeCard");

export const requireStretch = (card: ChatMessage): DowntimeCardModel =>
  stretchAt(card instanceof ChatMessage ? card.id : null);

export const effectsIn = ({ effects }: Pick<DowntimeLine, "effects">): Effect[] => JSON.parse(effects);

export const effectsOf = (card: DowntimeCardModel): Effect[] =>
  [...inOrder(card.lines).map(([, line]) => line), card].flatMap(effectsIn);

export const stepsOf = ({ step, undo }: DowntimeCardModel): Steps => ({ passed: step, undone: undo.step });
