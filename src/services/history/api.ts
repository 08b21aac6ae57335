// The history as a user may read it.
import { oldLines, storedHistory, type StepLine } from "../../data/history/journal";
import { refuse, requireOptions } from "../../host/refusal";
import { findActor } from "../../host/system";
import { requireCounts } from "../../rules/errors";
import { knowsOf } from "./permissions";
import { whyCannotUndoStep } from "./undo";

export interface KnownStep extends Omit<StepLine, "isPublic" | "order"> {
  undone: boolean;
  /** Some of it has been undone, and the rest stands. */
  isPartlyUndone: boolean;
  canUndo: boolean;
}

/** The steps that this user may know of, newest first. `actor` keeps those that concern one character or band. */
export function history(options: { actor?: Actor; limit?: number } = {}): KnownStep[] {
  const { actor, limit = Infinity } = requireOptions(options);
  if (actor !== undefined && !(actor instanceof Actor)) refuse("noActor");
  if (limit !== Infinity) requireCounts({ limit });
  const stored = storedHistory();
  const isListed = (line: StepLine): boolean =>
    line.kind !== "undo" && knowsOf(line) && (!actor || shownActors(line).includes(actor.uuid ?? ""));
  const recent = stored.steps.filter(isListed).map((step) => {
    const undone = stored.isUndone(step);
    const isPartlyUndone = !undone && step.effects.some((_effect, index) => stored.undoneAt(step, index) < Infinity);
    return { ...step, undone, isPartlyUndone, canUndo: !undone && !whyCannotUndoStep(step.id) };
  });
  const old = recent.length < limit ? oldLines().filter((line) => isListed(line) && !stored.find(line.id)) : [];
  return [...old.map((line) => ({ ...line, isPartlyUndone: false, canUndo: false })), ...recent]
    .reverse()
    .slice(0, limit)
    .map((step) => {
      const { id, kind, summary, userId, at, date, undone, isPartlyUndone, canUndo } = step;
      return { id, kind, summary, userId, at, date, actors: shownActors(step), undone, isPartlyUndone, canUndo };
    });
}

/** A public step may concern a foe whom the players have not seen. */
const shownActors = ({ actors }: StepLine): string[] =>
  actors.filter((uuid) => game.user.isGM || findActor(uuid)?.testUserPermission(game.user, "LIMITED"));
