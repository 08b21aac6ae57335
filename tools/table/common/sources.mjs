// How a write changes stored data. The server and every client run this same code, in the same order.
import { EMBEDDED } from "./constants.mjs";
import { applyDiff, deepClone } from "./objects.mjs";

/** @type {(uuid?: string | null) => [string, string][]} The kind and id of each document on a uuid's path. */
export function pathOf(uuid) {
  const parts = uuid ? uuid.split(".").slice(uuid.startsWith("Compendium.") ? 3 : 0) : [];
  return parts.flatMap((part, index) => (index % 2 ? [] : [[part, parts[index + 1]]]));
}

/** A delta's embedded documents replace those of the base actor, or delete them with a tombstone. */
function overlay(inherited = [], own = []) {
  const merged = new Map([...inherited, ...own].map((source) => [source._id, source]));
  return [...merged.values()].filter((source) => !source._tombstone);
}

/** @type {(base: any, delta: any) => any} The source of an unlinked token's actor. */
export function applyDelta(base, delta) {
  const { _id, _stats, items, effects, ...own } = delta ?? {};
  const overrides = Object.fromEntries(Object.entries(own).filter(([, value]) => value !== null));
  const source = { ...base, items: overlay(base.items, items), effects: overlay(base.effects, effects) };
  return applyDiff(deepClone(source), overrides);
}

/** @type {(root: any, path: [string, string][], findActor: Function) => any[]} Each source along a path, to read. */
export function readPath(root, path, findActor) {
  const sources = [root];
  for (let index = 1; index < path.length && sources.at(-1); index++) {
    const [kind, id] = path[index];
    const parent = sources.at(-1);
    if (kind === "Actor") {
      const base = !parent.actorLink && findActor(parent.actorId);
      sources.push(base && applyDelta(base, parent.delta));
    } else sources.push(parent[EMBEDDED[path[index - 1][0]]?.[kind]]?.find((source) => source._id === id));
  }
  if (!sources.at(-1)) throw new Error(`${path[sources.length - 1].join(" ")} does not exist.`);
  return sources;
}

/** A place to write: a source, and the base actor if the source is a delta. */
function descend({ kind, source, base }, [childKind, id], findActor) {
  if (childKind === "Actor") return { kind: childKind, source: (source.delta ??= {}), base: findActor(source.actorId) };
  const field = EMBEDDED[kind][childKind];
  const find = (parent) => parent[field]?.find((child) => child._id === id);
  // A delta takes its own copy of an inherited document before changing it.
  if (!find(source)) (source[field] ??= []).push(deepClone(find(base)));
  return { kind: childKind, source: find(source) };
}

/** @type {(root: any, operation: any, findActor: Function) => void} Applies a write to documents inside `root`. */
export function writeEmbedded(root, { action, kind, parentUuid, entries }, findActor) {
  const [[rootKind], ...steps] = pathOf(parentUuid);
  const parent = steps.reduce((place, step) => descend(place, step, findActor), { kind: rootKind, source: root });
  const field = EMBEDDED[parent.kind]?.[kind];
  for (const entry of entries) {
    if (action === "update") {
      applyDiff(descend(parent, [kind, entry._id], findActor).source, entry);
      continue;
    }
    const list = (parent.source[field] ??= []);
    const index = list.findIndex((source) => source._id === entry._id);
    if (index >= 0) list.splice(index, 1);
    if (action === "create") list.push(deepClone(entry));
    else if (parent.base?.[field]?.some((source) => source._id === entry._id))
      list.push({ ...entry, _tombstone: true });
  }
}
