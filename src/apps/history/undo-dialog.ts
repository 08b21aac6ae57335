// Every Undo button asks first if it would take more than the one step, or would fell someone.
import { ownViewOf } from "../../data/actor/appearance";
import { cardStateOf } from "../../data/history/card-state";
import { stepOfCard, storedHistory } from "../../data/history/journal";
import { counted, listWords, t } from "../../host/i18n";
import type { UndoRequest } from "../../rules/history/undo";
import { eventToUndo, undoEvent } from "../../services/health/wounds";
import { knowsOf } from "../../services/history/permissions";
import { previewUndo } from "../../services/history/undo";
import { ask } from "../shared/form-dialog";

const MOST_LISTED = 8;

/** Runs `undo`, which takes back what `request` names. A `warning` makes it ask in any case. */
export function undoAsking(
  title: string,
  request: UndoRequest,
  undo: () => Promise<unknown>,
  warning = "",
): Promise<unknown> {
  const { steps, felled } = previewUndo(request);
  if (!steps.length && !felled.length && !warning) return undo();
  const known = steps.filter((step) => knowsOf(step)).reverse();
  const more = steps.length - Math.min(known.length, MOST_LISTED);
  const values = {
    subject: storedHistory().find(request.steps?.[0])?.summary,
    warning,
    steps: [
      ...known.slice(0, MOST_LISTED).map(({ summary }) => summary),
      ...(more ? [counted("History.more", more)] : []),
    ],
    felled: felled.length
      ? t("History.wouldFell", { names: listWords(felled.map((actor) => ownViewOf(actor).name)) })
      : "",
  };
  return ask({ title, confirm: title, fields: "history/confirm", values: {}, context: () => values, submit: undo });
}

/** The Undo button of a step's card. */
export const undoCardAsking = (
  title: string,
  card: ChatMessage,
  undo: (card: ChatMessage) => Promise<void>,
  warning?: string,
): Promise<unknown> => undoAsking(title, { steps: [stepOfCard(card.id)?.id ?? ""] }, () => undo(card), warning);

/** Whether this user is the GM, and the step of this card can still be undone. */
export const canUndoCard = (card: ChatMessage): boolean =>
  game.user.isGM && !!stepOfCard(card.id) && !cardStateOf(card)?.isUndone;

export const undoEventAsking = (actor: Actor, key: string): Promise<unknown> =>
  undoAsking(t("History.undo"), eventToUndo(actor, key), () => undoEvent(actor, key));
