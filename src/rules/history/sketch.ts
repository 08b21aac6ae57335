// The world as plain data, and a way to try changes on it without writing anything.
import { matches, valueAt, withValue, type Source } from "../plain-data";

/** Gives the data of the document with this uuid, or undefined if there is none. */
export type World = (uuid: string) => Source | undefined;

/** The uuid of what belongs to no document: `time`, `lived` and `lastRound`. */
export const WORLD = "World";

/** One value, before and after. A blank `path` stands for the whole document, and `undefined` for nothing there. */
export interface Change {
  uuid: string;
  path: string;
  from?: unknown;
  to?: unknown;
}

/** The parts of a uuid. `parent` is blank for a document of the world's own directories. */
export function placeOf(uuid: string): { parent: string; type: string; id: string } {
  const parts = uuid.split(".");
  const [type = "", id = ""] = parts.splice(-2);
  return { parent: parts.join("."), type, id };
}

/** What must be written for the world to become a sketch. */
export interface Difference {
  created: Map<string, Source>;
  /** By uuid, the new value at each path. */
  updated: Map<string, Source>;
  deleted: string[];
}

export class Sketch {
  readonly #world: World;
  readonly #documents = new Map<string, Source | undefined>();
  readonly #paths = new Map<string, Set<string>>();

  constructor(world: World, changes: Change[] = []) {
    this.#world = world;
    for (const change of changes) this.apply(change);
  }

  #document(uuid: string): Source | undefined {
    if (this.#documents.has(uuid)) return this.#documents.get(uuid);
    const { parent, type, id } = placeOf(uuid);
    if (!this.#paths.get(parent)?.has("")) return this.#world(uuid);
    // A Combat that is being brought back brings its Combatants with it.
    const siblings = this.get(parent, `${type.toLowerCase()}s`);
    return Array.isArray(siblings) ? siblings.find(({ _id }) => _id === id) : undefined;
  }

  get(uuid: string, path = ""): unknown {
    return valueAt(this.#document(uuid), path);
  }

  /** A change to a document that has gone does nothing, and nor does making one whose parent has gone. */
  apply({ uuid, path, to }: Change): void {
    const { parent } = placeOf(uuid);
    if (path ? !this.get(uuid) : parent && !this.get(parent)) return;
    this.#documents.set(uuid, withValue(this.get(uuid), path, to) as Source | undefined);
    this.#paths.set(uuid, new Set([...(this.#paths.get(uuid) ?? []), path]));
  }

  difference(): Difference {
    const difference: Difference = { created: new Map(), updated: new Map(), deleted: [] };
    for (const [uuid, wanted] of this.#documents) {
      const stored = this.#world(uuid);
      const paths = [...this.#paths.get(uuid)!];
      const { parent } = placeOf(uuid);
      // An embedded document goes with a parent that is deleted, and waits for one that is yet to be made.
      if (parent && this.#paths.has(parent) && !(this.get(parent) && this.#world(parent))) continue;
      if (!wanted) {
        if (stored) difference.deleted.push(uuid);
      } else if (!stored) {
        difference.created.set(uuid, wanted);
      } else {
        const outermost = paths.filter((path) => path && !paths.some((other) => other && path.startsWith(`${other}.`)));
        const due = outermost.filter((path) => !matches(valueAt(stored, path), valueAt(wanted, path)));
        if (due.length)
          difference.updated.set(uuid, Object.fromEntries(due.map((path) => [path, valueAt(wanted, path)])));
      }
    }
    return difference;
  }
}

/** The changes that put back what these replaced. */
export const reversed = (changes: Change[]): Change[] =>
  changes.map((change) => ({ ...change, from: change.to, to: change.from })).reverse();
