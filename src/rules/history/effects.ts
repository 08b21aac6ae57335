// All that a step can do to the world. A feature decides which effects happen, and this table knows how each is undone.
import { isRecord, matches, valueAt, withValue } from "../plain-data";
import { placeOf, Sketch, type Change, type World } from "./sketch";

export interface Effect extends Change {
  kind: EffectKind;
  /** Names the effects of a step that can be undone together without the rest, such as one member's share. */
  part?: string;
  /** The marks of what this effect is about. It is undone with them, and the rest of its step stands. */
  about?: string[];
  /** For a deleted Item: the actor who gets it back if its holder has gone by then. */
  heir?: string;
  /** Someone made this change by hand, as by moving the clock. The step only records it, so that it can be undone. */
  isByHand?: boolean;
}

/** Names a value that steps read and write. A step rests on an earlier one if it read a mark that the other wrote. */
export const markOf = (uuid: string, path = ""): string => `${uuid} ${path}`;

/** The mark that every change to a document writes, and that its deletion reads. */
const ANYTHING = "*";

export const markOfAnyChange = (uuid: string): string => markOf(uuid, ANYTHING);

interface EffectRules {
  /** The changes that take it back, given the value that is there now. */
  revert(effect: Effect, now: unknown, sketch: Sketch): Change[];
  /** The paths on its document that it writes and reads. Left out, both are its own path. */
  writes?(effect: Effect): string[];
  reads?(effect: Effect): string[];
  /** It is kept in its step even if it changes nothing. */
  isAlwaysKept?: boolean;
}

const settingTo = ({ uuid, path }: Effect, to: unknown): Change[] => [{ uuid, path, to }];
const riseOf = ({ from = 0, to = 0 }: Effect): number => Number(to) - Number(from);
const nothing = (): string[] => [];
const quantityIn = (source: unknown): number => Number(valueAt(source, "system.quantity"));

/** The fields of an Item that changed as it was handed over, such as whether it is worn. */
const resetPaths = ({ from, to }: Effect): string[] =>
  Object.keys(Object(valueAt(to, "system")))
    .map((key) => `system.${key}`)
    .filter((path) => !matches(valueAt(from, path), valueAt(to, path)));

const EFFECT_RULES = {
  /** A value is set, or a row is added or removed. One that has been edited since is left as it is. */
  field: {
    revert: (effect, now) =>
      matches(now, effect.to) || (effect.from === undefined && isRecord(now)) ? settingTo(effect, effect.from) : [],
  },
  /** An event in an actor's log. It stays there, marked undone, so that the GM can bring it back. */
  event: { revert: (effect, now) => (isRecord(now) ? settingTo(effect, effect.from ?? { ...now, undone: true }) : []) },
  /** A row of an artifact's log. Each rests on those before it. */
  roll: {
    revert: (effect, now) => (isRecord(now) ? settingTo(effect, { ...now, undoneBy: "undo" }) : []),
    writes: () => ["system.log"],
    reads: () => ["system.log"],
  },
  /** A quantity. Two rises do not rest on each other, but a fall rests on what came before it. */
  count: {
    revert: (effect, now = 0) => settingTo(effect, Math.max(0, Number(now) - riseOf(effect))),
    reads: (effect) => (riseOf(effect) < 0 ? [effect.path] : []),
  },
  /** A trait rises by one. If the GM has lowered it since, it has lost that level already. */
  level: { revert: (effect, now) => (Number(now) >= Number(effect.to) ? settingTo(effect, Number(now) - 1) : []) },
  /** A stance, or what has been used up this round. The latest step that stands decides it. */
  stance: { revert: (effect) => settingTo(effect, effect.from), writes: nothing, reads: nothing, isAlwaysKept: true },
  /** A value that the step leaves alone, but that undoing it must put back, such as a round's declarations. */
  kept: { revert: (effect) => settingTo(effect, effect.from), writes: nothing, reads: nothing, isAlwaysKept: true },
  /** The world clock. Time that has been added since stays on it. */
  clock: {
    revert(effect, now) {
      const [from, to, time] = [effect.from, effect.to, now].map(Number) as [number, number, number];
      return settingTo(effect, time >= to ? time - (to - from) : Math.min(time, from));
    },
  },
  /** The furthest moment that has been lived. */
  moment: { revert: (effect) => settingTo(effect, effect.from) },
  /** A document is made. A stack that has grown since only loses what this put in it. */
  made: {
    revert({ uuid, to }, now) {
      const left = quantityIn(now) - quantityIn(to);
      return [left > 0 ? { uuid, path: "system.quantity", to: left } : { uuid, path: "" }];
    },
  },
  deleted: {
    revert({ uuid, from, heir }, now, sketch) {
      const { parent, type, id } = placeOf(uuid);
      const home = heir && !sketch.get(parent) ? `${heir}.${type}.${id}` : uuid;
      return now ? [] : [{ uuid: home, path: "", to: from }];
    },
    reads: () => [ANYTHING],
  },
  /** An Item changes hands, and `path` is its new uuid. It goes back as it is now, so that no later edit is lost. */
  moved: {
    revert(effect, _now, sketch) {
      const { uuid, path: arrived, from } = effect;
      const { parent } = placeOf(uuid);
      const item = sketch.get(arrived);
      if (!item || (parent && !sketch.get(parent))) return [];
      const paths = ["_id", "sort", "folder", ...resetPaths(effect)];
      const to = paths.reduce<unknown>((data, path) => withValue(data, path, valueAt(from, path)), item);
      return [
        { uuid, path: "", to },
        { uuid: arrived, path: "" },
      ];
    },
    writes: resetPaths,
    reads: resetPaths,
  },
  /** What an undo writes. Nothing takes it back. */
  final: { revert: () => [] },
} satisfies Record<string, EffectRules>;

export type EffectKind =
  | "field"
  | "event"
  | "roll"
  | "count"
  | "level"
  | "stance"
  | "kept"
  | "clock"
  | "moment"
  | "made"
  | "deleted"
  | "moved"
  | "final";

const rulesOf = ({ kind }: Effect): EffectRules => EFFECT_RULES[kind];

export const isEffect = (value: unknown): value is Effect =>
  isRecord(value) &&
  Object.hasOwn(EFFECT_RULES, String(value.kind)) &&
  [value.uuid, value.path].every((one) => typeof one === "string");

/** The values that an effect sets. Each is absolute, so writing one twice does no harm. */
export function changesIn(effect: Effect): Change[] {
  const { kind, uuid, path, from, to } = effect;
  if (kind === "kept" || effect.isByHand) return [];
  return kind === "moved"
    ? [
        { uuid: path, path: "", to },
        { uuid, path: "", from },
      ]
    : [{ uuid, path, from, to }];
}

export const revertChanges = (effect: Effect, sketch: Sketch): Change[] =>
  rulesOf(effect).revert(effect, sketch.get(effect.uuid, effect.path), sketch);

/** `first` gives the uuid that an Item had before it ever changed hands, so that its marks follow it. */
export function marksWritten(effect: Effect, first: (uuid: string) => string): string[] {
  const paths = rulesOf(effect).writes?.(effect) ?? [effect.path];
  const arrival = effect.kind === "moved" ? [markOf(effect.path)] : [];
  return [
    ...arrival,
    ...(paths.length ? [...paths, ANYTHING] : []).map((path) => markOf(path ? first(effect.uuid) : effect.uuid, path)),
  ];
}

/** Every effect also reads that its document is there. */
export function marksRead(effect: Effect, first: (uuid: string) => string): string[] {
  const paths = rulesOf(effect).reads?.(effect) ?? [effect.path];
  return [markOf(effect.uuid), ...paths.map((path) => markOf(first(effect.uuid), path))];
}

/** An effect whose `from` is to be read from the world when its step is recorded. */
export const effectOn = (kind: EffectKind, uuid: string | null | undefined, path: string, to?: unknown): Effect => ({
  kind,
  uuid: uuid ?? "",
  path,
  to,
});

export const inPart = (part: string, effects: Effect[]): Effect[] => effects.map((effect) => ({ ...effect, part }));

/** The effects with the value that each replaces, less those that change nothing. A given `from` is kept. */
export function completed(effects: Effect[], world: World): Effect[] {
  const sketch = new Sketch(world);
  return effects.flatMap((given) => {
    const { kind, uuid, path } = given;
    const effect = { from: sketch.get(uuid, kind === "moved" ? "" : path), ...given };
    for (const change of changesIn(effect)) sketch.apply(change);
    const isIdle = matches(effect.from, effect.to) && !rulesOf(effect).isAlwaysKept;
    return isIdle ? [] : [effect];
  });
}
