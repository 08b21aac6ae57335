// The one undo: what goes with the things that are taken back, and the effects that revert them all.
import { valueAt } from "../plain-data";
import { marksRead, marksWritten, revertChanges, type Effect, type EffectKind } from "./effects";
import { Sketch, type World } from "./sketch";
import { History, type Located, type TakenBack } from "./steps";

/** What an undo starts from. */
export interface UndoRequest {
  /** The ids of whole steps. */
  steps?: string[];
  /**
   * Something that the world shows, such as a line of a ledger, as the effects that would have made it. The part of
   * the step that made the first of them is taken back. If the history has no such step, they are reverted as given.
   */
  made?: Effect[];
  /** The marks of events that a new step withdraws. Only the events that are about them go. */
  withdrawn?: string[];
  /** Effects of these kinds are left in the world. */
  sparing?: EffectKind[];
}

export interface UndoPlan {
  takesBack: TakenBack;
  effects: Effect[];
}

const isLive = ({ to }: Effect): boolean => to !== undefined && valueAt(to, "undone") !== true;

/** The standing effects of the part that made this, or none if no step did. */
function partThatMade(history: History, { uuid, path }: Effect): Located[] {
  const isIt = ({ effect }: Located): boolean =>
    effect.path === path && history.firstUuid(effect.uuid) === history.firstUuid(uuid) && isLive(effect);
  const found = history.standing.flatMap((step) => history.standingIn(step)).find(isIt);
  if (!found?.effect.part) return found ? [found] : [];
  return history.standingIn(found.step).filter(({ effect }) => effect.part === found.effect.part);
}

/** Goes through the history once, gathering the marks of all that goes, and so all that rests on it. */
function withDependents(history: History, request: UndoRequest, part: Located[], bare: Effect[]): TakenBack {
  const { firstUuid } = history;
  const marks = new Set(bare.flatMap((effect) => marksWritten(effect, firstUuid)));
  const withdrawn = new Set(request.withdrawn);
  const takesBack: TakenBack = {};
  for (const step of history.standing) {
    const standing = history.standingIn(step);
    const reads = (): string[] => [
      ...(step.reads ?? []),
      ...standing.flatMap(({ effect }) => marksRead(effect, firstUuid)),
    ];
    let isWhole = !!request.steps?.includes(step.id) || (marks.size > 0 && reads().some((mark) => marks.has(mark)));
    const going = standing.filter(({ index, effect }) => {
      const isChosen = isWhole || part.some((one) => one.step === step && one.index === index);
      if (!isChosen && !effect.about?.some((mark) => marks.has(mark) || withdrawn.has(mark))) return false;
      for (const mark of marksWritten(effect, firstUuid)) (request.withdrawn ? withdrawn : marks).add(mark);
      return true;
    });
    // A step that writes marks of its own, as a strike does, is more than its effects.
    isWhole ||= going.length > 0 && going.length === standing.length && !step.writes?.length;
    if (isWhole) for (const mark of step.writes ?? []) marks.add(mark);
    if (isWhole || going.length) takesBack[step.id] = isWhole ? "all" : going.map(({ index }) => index);
  }
  return takesBack;
}

/**
 * A stance is as the latest standing step left it. So only the last run of undone settings is reverted, to what the
 * first of that run found. Null if a later setting stands.
 */
function stanceToRevert(history: History, target: Located, goes: (one: Located) => boolean): Effect | null {
  const { uuid, path } = target.effect;
  const settings = history.steps
    .flatMap((step) => step.effects.map((effect, index) => ({ step, index, effect })))
    .filter(({ effect }) => effect.kind === "stance" && effect.uuid === uuid && effect.path === path);
  let earliest: Located | null = null;
  for (const one of settings.toReversed()) {
    const undoneAt = history.undoneAt(one.step, one.index);
    if (undoneAt === Infinity && !goes(one)) break;
    if (goes(one) || (earliest && undoneAt > history.placeOf(earliest.step))) earliest = one;
  }
  return earliest?.effect ?? null;
}

export function planUndo(history: History, request: UndoRequest, world: World): UndoPlan {
  const { made = [], sparing = [] } = request;
  const part = made[0] ? partThatMade(history, made[0]) : [];
  const bare = part.length ? [] : made;
  const takesBack = withDependents(history, request, part, bare);
  const goes = ({ step, index }: Located): boolean => {
    const which = takesBack[step.id];
    return history.undoneAt(step, index) === Infinity && (which === "all" || !!which?.includes(index));
  };
  const standing = history.standing.flatMap((step) => history.standingIn(step));
  const moves = new Map(
    standing.flatMap((one) => (one.effect.kind === "moved" && !goes(one) ? [[one.effect.uuid, one.effect.path]] : [])),
  );
  const whereNow = (uuid: string): string => (moves.has(uuid) ? whereNow(moves.get(uuid)!) : uuid);
  const going = standing
    .filter(goes)
    .flatMap((one) => (one.effect.kind === "stance" ? (stanceToRevert(history, one, goes) ?? []) : one.effect));

  const sketch = new Sketch(world);
  const reverts = [...bare, ...going].reverse().flatMap((effect) => {
    const changes = sparing.includes(effect.kind)
      ? []
      : revertChanges({ ...effect, uuid: whereNow(effect.uuid) }, sketch);
    for (const change of changes) sketch.apply(change);
    return changes;
  });
  return { takesBack, effects: reverts.map((change) => ({ ...change, kind: "final" })) };
}
