import { DATA_FORMAT } from "../../data/format";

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
}

/** One for each format after the first. */
const MIGRATIONS: Migration[] = [];

export function registerMigration(migration: Migration): void {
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
