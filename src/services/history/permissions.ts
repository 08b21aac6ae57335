// Who may know of a step, and who may take it back.
import { storedHistory, type StepLine } from "../../data/history/journal";
import { findActor } from "../../host/system";
import { changesIn, type Effect } from "../../rules/history/effects";
import type { Change } from "../../rules/history/sketch";
import type { TakenBack } from "../../rules/history/steps";
import { holderUuid } from "./world";

/** An owner's steps write only the game's own data and pictures, on their own actors and Items. */
function mayWrite(user: User, { uuid, path }: Change): boolean {
  const holder = findActor(holderUuid(uuid));
  return /^(img)?$|^(system|flags|statuses)\./.test(path) && !!holder?.testUserPermission(user, "OWNER");
}

export const ownsAll = (user: User, effects: Effect[]): boolean =>
  effects.every((effect) =>
    [effect.kind === "moved" ? [] : effect, changesIn(effect)].flat().every((one) => mayWrite(user, one)),
  );

/** A player takes back only what is on their own actors: their bookkeeping, and the events in a log that rest on it. */
export function mayTakeBack(user: User, takesBack: TakenBack): boolean {
  return Object.entries(takesBack).every(([id, which]) => {
    const step = storedHistory().find(id);
    const effects = step?.effects.filter((_effect, index) => which === "all" || which.includes(index)) ?? [];
    const isOwners = step?.isOwnersToUndo || effects.every(({ kind }) => kind === "event");
    return user.isGM || (isOwners && ownsAll(user, effects));
  });
}

export const knowsOf = ({ isPublic, userId, actors }: StepLine, user: User = game.user): boolean =>
  user.isGM ||
  !!isPublic ||
  userId === user.id ||
  actors.some((uuid) => findActor(uuid)?.testUserPermission(user, "OBSERVER"));
