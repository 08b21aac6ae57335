// Compares a character's Item with its source in a compendium, both as stored data.
import { isRecord, valueAt, type Source } from "../plain-data";

/** The fields of `system` that a source decides. Every other one is the owner's, as is the Item's name. */
const SOURCE_FIELDS = [
  "description",
  "kind",
  "form",
  "modifier",
  "skill",
  "delivery",
  "throwable",
  "shield",
  "inflicts",
  "rating",
  "armour",
  "countsAs",
  "power",
  "usefulness",
  "costKind",
] as const;

/** The keyed lists that a source decides, row by row. */
const SOURCE_LISTS = ["moves", "modifiers", "features"] as const;

export type RefreshedField = "img" | (typeof SOURCE_FIELDS)[number] | (typeof SOURCE_LISTS)[number];

/** These set a crafted artifact's rating, against which its work was rolled. */
const RATED_FIELDS: RefreshedField[] = ["power", "usefulness", "features"];

/** The types whose description a player is expected to rewrite, as a Geas is. */
const PERSONAL_TYPES: unknown[] = ["gift", "fault", "passion"];

/** One field, or one row of a list, in which an Item differs from its source. A missing row is `undefined`. */
export interface Revision {
  field: RefreshedField;
  path: string;
  from: unknown;
  to: unknown;
  /** It looks like the owner's own work, so it is applied only if they choose it. */
  mayBeOwn: boolean;
}

const recordAt = (data: unknown, path: string): Source => {
  const found = valueAt(data, path);
  return isRecord(found) ? found : {};
};

/** The values that a revision writes. A row is written by its fields, so that it keeps its place in its list. */
export function valuesOf({
  path,
  from,
  to,
}: Pick<Revision, "path" | "from" | "to">): Pick<Revision, "path" | "from" | "to">[] {
  if (!isRecord(from) || !isRecord(to)) return from === to ? [] : [{ path, from, to }];
  // A flag that a row leaves out is off.
  return Object.keys({ ...from, ...to })
    .map((key) => ({ path: `${path}.${key}`, from: from[key] ?? false, to: to[key] ?? false }))
    .filter((value) => value.from !== value.to && value.path !== `${path}.order`);
}

/** A move keeps the name that it has, as its Item does. */
function withOwnName(revision: Omit<Revision, "mayBeOwn">): Omit<Revision, "mayBeOwn"> {
  const { field, from, to } = revision;
  return field === "moves" && isRecord(from) && isRecord(to)
    ? { ...revision, to: { ...to, name: from.name } }
    : revision;
}

function looksOwn(type: unknown, { field, from, to }: Omit<Revision, "mayBeOwn">): boolean {
  if (field === "img") return !/^(systems|modules)\//.test(String(from));
  if (field !== "description") return to === undefined;
  const [held, source] = [String(from), String(to)];
  return !!held && (PERSONAL_TYPES.includes(type) || held.includes(source) || /class="[^"]*secret/.test(held));
}

/** All that refreshing `held` from `source` could change. Both are of one type. */
export function revisionsOf(held: Source, source: Source): Revision[] {
  const isCrafted = valueAt(held, "system.readyMade") === false;
  const fields = SOURCE_FIELDS.map((field) => ({ field, path: `system.${field}` }));
  const rows = SOURCE_LISTS.flatMap((field) =>
    Object.keys({ ...recordAt(source, `system.${field}`), ...recordAt(held, `system.${field}`) })
      .map((key) => ({ field, path: `system.${field}.${key}` }))
      // A flaw came from its crafter's botch.
      .filter(({ path }) => !recordAt(held, path).flaw),
  );
  return [...fields, ...rows, { field: "img" as const, path: "img" }]
    .filter(({ field }) => !(isCrafted && RATED_FIELDS.includes(field)))
    .map((place) => ({ ...place, from: valueAt(held, place.path), to: valueAt(source, place.path) }))
    .map(withOwnName)
    .filter((revision) => valuesOf(revision).length)
    .map((revision) => ({ ...revision, mayBeOwn: looksOwn(held.type, revision) }));
}

/** An Item of an actor. `source` is the uuid of the compendium Item that it was copied from, or "". */
export interface ItemOrigin {
  id: string;
  type: string;
  name: string;
  source: string;
}

/**
 * The id that an Item has in the compendium actor with which it came. A name counts before an id, because an id may
 * have passed to another Item, and the id then finds one that has been renamed.
 */
export function counterpartOf(item: ItemOrigin, siblings: ItemOrigin[], originals: ItemOrigin[]): string | undefined {
  const isAlike = (a: ItemOrigin, b: ItemOrigin): boolean => a.type === b.type && a.source === b.source;
  const alike = originals.filter((original) => isAlike(original, item));
  const sameId = alike.find(({ id }) => id === item.id);
  // One that names a source of its own, and has another id, was added since.
  if (item.source || sameId?.name === item.name) return sameId?.id;
  const isClaimed = !!sameId && siblings.some((other) => isAlike(other, sameId) && other.name === sameId.name);
  return (alike.find(({ name }) => name === item.name) ?? (isClaimed ? undefined : sameId))?.id;
}
