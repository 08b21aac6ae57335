import { DATA_FORMAT } from "../../data/format";
import type { Asker, Write } from "../../host/commands/command";
import { requireOptions } from "../../host/refusal";
import { requireCounts } from "../../rules/errors";
import { FORMAT_2 } from "./format-2";
import { FORMAT_3 } from "./format-3";
import type { Migration, StoredData, Upgradable } from "./migration";

/** One for each format after the first. */
const MIGRATIONS: Migration[] = [FORMAT_2, FORMAT_3];

export function registerMigration(migration: Migration): void {
  requireCounts({ format: requireOptions(migration).format }, 2);
  MIGRATIONS.push(migration);
  MIGRATIONS.sort((a, b) => a.format - b.format);
}

export const newestFormat = (): number => Math.max(DATA_FORMAT, ...MIGRATIONS.map(({ format }) => format));

export const worldUpgradeOf = (from: number, asker: Asker): Write[] =>
  MIGRATIONS.flatMap(({ format, World }) => (format > from && World?.(asker)) || []);

/** One update that takes `source` through every format after `from`, and stamps it with the last. */
export function upgradeOf(document: Upgradable, source: StoredData, from: number): object {
  const { expandObject, mergeObject } = foundry.utils;
  const changes = { system: { format: newestFormat() } };
  for (const migration of MIGRATIONS.filter(({ format }) => format > from)) {
    const change = expandObject(migration[document.documentName]?.(source, document) ?? {});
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
