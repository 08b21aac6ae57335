import { DATA_FORMAT } from "../../data/format";
import { requireOptions } from "../../host/refusal";
import { requireCounts } from "../../rules/errors";
import { FORMAT_2 } from "./format-2";

/** Stored data. For an unlinked token, `system` holds only what differs from its base actor. */
export interface Source {
  type: string;
  system: object;
}

/** Gives the update that brings a document to the migration's format, or nothing if it needs none. */
type Upgrade = (source: Source) => object | undefined;

export interface Migration {
  format: number;
  Actor?: Upgrade;
  Item?: Upgrade;
  ChatMessage?: Upgrade;
  /** A token has no format of its own, so this runs when the world is upgraded, and must be safe to repeat. */
  Token?: (source: object, baseActor: Actor | undefined) => object | undefined;
}

/** One for each format after the first. */
const MIGRATIONS: Migration[] = [FORMAT_2];

export function registerMigration(migration: Migration): void {
  requireCounts({ format: requireOptions(migration).format }, 2);
  MIGRATIONS.push(migration);
  MIGRATIONS.sort((a, b) => a.format - b.format);
}

export const newestFormat = (): number => Math.max(DATA_FORMAT, ...MIGRATIONS.map(({ format }) => format));

/** One update that takes `source` through every format after `from`, and stamps it with the last. */
export function upgradeOf(kind: "Actor" | "Item" | "ChatMessage", source: Source, from: number): object {
  const { expandObject, mergeObject } = foundry.utils;
  const changes = { system: { format: newestFormat() } };
  for (const migration of MIGRATIONS.filter(({ format }) => format > from)) {
    const change = expandObject(migration[kind]?.(source) ?? {});
    mergeObject(source, change);
    mergeObject(changes, change);
  }
  return changes;
}

/** The update that takes a token's own fields through every format after `from`. It is empty if they need none. */
export function tokenUpgradeOf(token: TokenDocument, from: number): object {
  const actor = game.actors.get(token.actorId ?? "");
  const changes = MIGRATIONS.filter(({ format }) => format > from).map(({ Token }) => Token?.(token._source, actor));
  return Object.assign({}, ...changes);
}
