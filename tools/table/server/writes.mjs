import { EMBEDDED, ID_PATTERN, LEVELS, ROLES } from "../common/constants.mjs";
import { applyDiff, randomID } from "../common/objects.mjs";
import { mayWrite, packLevel } from "../common/permissions.mjs";
import { pathOf, readPath, writeEmbedded } from "../common/sources.mjs";
import { sanitise } from "./sanitise.mjs";

function rootsFor(world, user, packId, kind) {
  if (!packId) {
    if (!Object.hasOwn(world.collections, kind)) throw new Error(`A world holds no ${kind}.`);
    return world.collections[kind];
  }
  const pack = world.packs.get(packId);
  if (pack?.metadata.type !== kind) throw new Error(`There is no ${kind} compendium ${packId}.`);
  if (pack.config.locked ?? pack.metadata.packageType !== "world")
    throw new Error(`The compendium ${packId} is locked.`);
  if (packLevel(user, pack.config.ownership ?? pack.metadata.ownership) < LEVELS.OWNER) {
    throw new Error(`User ${user.name} lacks permission to change the compendium ${packId}.`);
  }
  return pack.documents;
}

function stampCreated(kind, source, stats) {
  source._stats = { ...source._stats, ...stats, createdTime: stats.modifiedTime };
  for (const [childKind, field] of Object.entries(EMBEDDED[kind] ?? {})) {
    for (const child of source[field] ?? []) stampCreated(childKind, child, stats);
  }
}

/**
 * Checks a whole operation and then applies it. A refusal throws, and changes nothing.
 * @type {(table: { world: any, manifest: any, version: string }, user: any, operation: any) => any} What to broadcast.
 */
export function write({ world, manifest, version }, user, operation) {
  const { action, kind, parentUuid, pack, options } = operation;
  const path = pathOf(parentUuid);
  const roots = rootsFor(world, user, pack, path[0]?.[0] ?? kind);
  const root = parentUuid && roots.get(path[0][1]);
  const ancestors = parentUuid
    ? readPath(root, path, world.findActor).map((source, i) => ({ kind: path[i][0], source }))
    : [];
  const parent = ancestors.at(-1);
  const find = (id) => {
    if (!parent) return roots.get(id);
    if (kind === "Actor") return readPath(root, [...path, [kind, id]], world.findActor).at(-1);
    return parent.source[EMBEDDED[parent.kind][kind]]?.find((source) => source._id === id);
  };
  const demand = (attempt, source, changes) => {
    if (pack || mayWrite(user, attempt, [...ancestors, { kind, source }], changes, world.findActor)) return;
    throw new Error(`User ${user.name} lacks permission to ${attempt} ${kind} [${source._id}].`);
  };
  const stats = {
    coreVersion: version,
    systemId: manifest.id,
    systemVersion: manifest.version,
    modifiedTime: Date.now(),
    lastModifiedBy: user._id,
  };

  const seen = new Set();
  for (const entry of operation.entries) {
    if (action === "create") {
      if (!options.keepId || !entry._id) entry._id = randomID();
      if (!ID_PATTERN.test(entry._id)) throw new Error(`"${entry._id}" is not a valid id.`);
      const existing = find(entry._id);
      if (seen.has(entry._id) || (parent && existing))
        throw new Error(`The _id [${entry._id}] already exists in ${parentUuid}.`);
      if (existing) demand("update", existing, {});
      demand("create", entry, {});
      if (entry.ownership && !parent && !pack) entry.ownership[user._id] = LEVELS.OWNER;
      stampCreated(kind, entry, stats);
      sanitise(manifest, kind, entry);
      seen.add(entry._id);
      continue;
    }
    const source = find(entry._id);
    if (!source) throw new Error(`${kind} ${entry._id} does not exist.`);
    demand(action, source, entry);
    if (action === "delete") continue;
    entry._stats = { ...entry._stats, ...stats };
    sanitise(manifest, kind, entry, entry.type ?? source.type);
  }

  if (parent) writeEmbedded(root, operation, world.findActor);
  else {
    for (const entry of operation.entries) {
      if (action === "create") roots.set(entry._id, structuredClone(entry));
      else if (action === "update") applyDiff(roots.get(entry._id), entry);
      else roots.delete(entry._id);
    }
  }
  return operation;
}

/** @type {(table: { world: any }, user: any, request: any) => any} Creates, configures or deletes a compendium. */
export function managePack({ world }, user, { action, id, metadata, config }) {
  if (user.role < ROLES.ASSISTANT) throw new Error(`User ${user.name} lacks permission to manage compendiums.`);
  if (action === "create") {
    id = `world.${metadata.name}`;
    if (world.packs.has(id)) throw new Error(`The compendium ${id} already exists.`);
    world.addPack({ metadata: { ...metadata, id, packageType: "world", packageName: world.info.id } });
    return { action, id, pack: world.describePack(id) };
  }
  const pack = world.packs.get(id);
  if (!pack) throw new Error(`There is no compendium ${id}.`);
  if (action === "configure") Object.assign(pack.config, config);
  else if (pack.metadata.packageType === "world") world.packs.delete(id);
  else throw new Error("Only a world's compendium can be deleted.");
  return { action, id, config };
}
