// The history is bounded. An old step shrinks to its line and its tale, its card to its text, and its events into a
// starting state.
import { isBattle } from "../../data/combat/flags";
import { HISTORY_ID, historyPages, isFiled, pack, storedHistory, type StoredStep } from "../../data/history/journal";
import { ExchangeModel } from "../../data/message/exchange";
import type { Write } from "../../host/commands/command";
import { addChore } from "../../host/commands/queue";
import { removal } from "../../host/generation";
import { t } from "../../host/i18n";
import { isCharacter, SYSTEM_ID } from "../../host/system";
import { eventPath, startEvent } from "../../rules/conditions/log";
import { markOf } from "../../rules/history/effects";
import { inOrder } from "../../rules/log";
import { createPages } from "./steps";

/** So many of the latest steps can be undone. Older ones go in batches, once there are this many more. */
export const KEPT_STEPS = 200;
const BATCH = 20;

/** The oldest steps, short of any that belongs to a running battle or to a card that a later step acts on. */
function agedSteps(): StoredStep[] {
  const steps = storedHistory().steps.filter(({ id }) => isFiled(id));
  const listed = steps.filter(({ kind }) => kind !== "undo");
  if (listed.length < KEPT_STEPS + BATCH && steps.length < 2 * KEPT_STEPS + BATCH) return [];
  const battles = game.combats.filter(isBattle).map(({ uuid }) => uuid);
  const firstOfBattle = steps.findIndex(({ effects }) => effects.some(({ uuid }) => battles.includes(uuid)));
  const oldestKept = Math.max(steps.indexOf(listed.at(-KEPT_STEPS)!), steps.length - 2 * KEPT_STEPS);
  let end = Math.min(oldestKept, firstOfBattle < 0 ? Infinity : firstOfBattle);
  for (let place = steps.length - 1; place >= end; place--) {
    const { card } = steps[place]!;
    if (card)
      end = Math.min(
        end,
        steps.findIndex((step) => step.card === card),
      );
  }
  return steps.slice(0, end);
}

/** Folds the start of an actor's log, up to the last event of an aged step and short of any that a kept one wrote. */
function foldWrites(actor: Actor, aged: Set<string>, kept: Set<string>): Write[] {
  const { log, health, passionPoints } = actor.system;
  const events = inOrder(log);
  const isIn =
    (marks: Set<string>) =>
    ([key]: [string, unknown]) =>
      marks.has(markOf(actor.uuid ?? "", eventPath(key)));
  const firstKept = events.findIndex(isIn(kept));
  const before = firstKept < 0 ? events : events.slice(0, firstKept);
  const folded = before.slice(0, before.findLastIndex(isIn(aged)) + 1);
  if (!folded.length) return [];
  const next = events.slice(folded.length).find(([, { undone, track }]) => !undone && track)?.[1];
  const start = startEvent(Object.fromEntries(folded), next?.track ?? health.track, health.troop, passionPoints.max);
  const removals = folded.flatMap(([key]) => (key === "start" ? [] : removal("system.log", key)));
  return [() => actor.update(Object.assign({ [eventPath("start")]: start }, ...removals))];
}

const marksIn = (steps: StoredStep[]): Set<string> =>
  new Set(steps.flatMap(({ effects }) => effects.map(({ uuid, path }) => markOf(uuid, path))));

/** An exchange's card keeps only the line that an exported chat log has. */
function shrinkWrites(aged: StoredStep[]): Write[] {
  const kept = new Set(
    storedHistory()
      .steps.slice(aged.length)
      .map(({ card }) => card),
  );
  const gone = new Set(aged.map(({ card }) => card));
  const updates = game.messages.contents.flatMap(({ id: _id, system, timestamp }) => {
    // A card from before the history began has no step, and goes by its date.
    const isAged = gone.has(_id) || ((timestamp ?? 0) < aged[0]!.at && !kept.has(_id));
    if (!isAged || !(system instanceof ExchangeModel) || system.isOld) return [];
    const removals = Object.keys(system._source.strikes).map((key) => removal("system.strikes", key));
    return Object.assign({ _id, "system.isOld": true }, ...removals);
  });
  return updates.length ? [() => ChatMessage.updateDocuments(updates)] : [];
}

function lineWrites(aged: StoredStep[]): Write[] {
  const history = storedHistory();
  const last = historyPages().findLast((page) => page.getFlag(SYSTEM_ID, "lines"));
  const fresh = aged.filter(({ order }) => order > (last?.sort ?? -Infinity));
  if (!fresh.length) return [];
  const lines = fresh.flatMap((step) => {
    const { id, order, kind, summary, userId, at, date, actors, isPublic } = step;
    return kind === "undo"
      ? []
      : { id, order, kind, summary, userId, at, date, actors, isPublic, undone: history.isUndone(step) };
  });
  const flags = { [SYSTEM_ID]: { lines: pack(lines), tales: pack(fresh.flatMap(({ tale }) => tale ?? [])) } };
  return [() => createPages([{ name: t("History.older"), type: "text", sort: fresh.at(-1)!.order, flags }])];
}

function ageingWrites(): Write[] {
  const aged = agedSteps();
  if (!aged.length) return [];
  const [gone, kept] = [marksIn(aged), marksIn(storedHistory().steps.slice(aged.length))];
  const characters = game.actors.filter(isCharacter);
  const writes = [
    ...characters.flatMap((actor) => foldWrites(actor, gone, kept)),
    ...shrinkWrites(aged),
    ...lineWrites(aged),
  ];
  const ids = aged.map(({ id }) => id);
  return writes.length
    ? writes
    : [async () => game.journal.get(HISTORY_ID)?.deleteEmbeddedDocuments("JournalEntryPage", ids)];
}

export function keepHistoryBounded(): void {
  Hooks.on("createJournalEntryPage", () => addChore("ageing", ageingWrites));
}
