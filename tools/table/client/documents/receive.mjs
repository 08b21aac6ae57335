// Every client's half of a write: apply it, then call the `_on…` methods and hooks.
import { EMBEDDED } from "../../common/constants.mjs";
import { pathOf, writeEmbedded } from "../../common/sources.mjs";
import { fromWire } from "../data/operators.mjs";
import { Hooks } from "../hooks.mjs";
import { guarded } from "../strictness.mjs";
import { resolveUuid } from "../uuid.mjs";

const watchers = [];

/** @type {(kinds: string[], watcher: Function) => void} The table's interface listens here, leaving Hooks to the system. */
export const watch = (kinds, watcher) => void watchers.push({ kinds, watcher });

/** @type {(change: { kind: string, action?: string, documents?: any[] }) => void} */
export function announce(change) {
  for (const { kinds, watcher } of watchers) if (kinds.includes(change.kind)) guarded(() => watcher(change));
}

const ancestry = (document) => (document ? [document, ...ancestry(document.parent)] : []);

/** Foundry keeps each actor's tokens in an index, so asking for them does not search the world. */
let tokensByActor = null;

/** @type {(actorId: string) => any[]} */
export function tokensOf(actorId) {
  tokensByActor ??= Map.groupBy(
    game.scenes.contents.flatMap(({ tokens }) => tokens.contents),
    (token) => token.actorId,
  );
  return tokensByActor.get(actorId) ?? [];
}

/** Unlinked tokens follow their base actor. */
function refreshDependents(actorId) {
  for (const token of tokensOf(actorId)) token._refreshActor()?.render(false);
}

function applyEmbedded(operation, ancestors, before) {
  const root = ancestors.at(-1);
  writeEmbedded(root._source, operation, (id) => game.actors.get(id)?._source);
  const token = ancestors.find(({ documentName }) => documentName === "Token");
  if (token) return token._refreshActor();
  if (operation.action === "update") for (const document of before) document?.constructor.cleanData(document._source);
  root.reset();
  if (root.documentName === "Actor" && !root.pack) refreshDependents(root.id);
  if (operation.kind !== "Token") return;
  for (const entry of operation.entries) {
    if (["delta", "==delta", "actorId", "actorLink"].some((key) => key in entry))
      root.tokens.get(entry._id)?._refreshActor();
  }
}

/** @type {(operation: any, userId: string) => any[]} Returns the documents that were written. */
export function receiveWrite(operation, userId) {
  const { action, kind, parentUuid, pack, entries } = operation;
  const parent = resolveUuid(parentUuid);
  if (parentUuid && !parent) {
    const [[rootKind, rootId]] = pathOf(parentUuid);
    const invalid = (pack ? game.packs.get(pack) : game.collections.get(rootKind))._invalid.get(rootId);
    if (invalid) writeEmbedded(invalid, operation, (id) => game.actors.get(id)?._source);
    return [];
  }
  const options = { ...operation.options, parent, pack };
  const event = action.capitalize();
  const ancestors = ancestry(parent);
  const field = EMBEDDED[parent?.documentName]?.[kind];
  const roots = pack ? game.packs.get(pack) : game.collections.get(kind);
  const find = ({ _id }) => (parent ? parent.getEmbeddedDocument(kind, _id) : roots._load(_id));
  const data = entries.map((entry) => (action === "delete" ? entry._id : fromWire(entry)));
  const tellAncestors = (method, ...args) => {
    if (field)
      for (const ancestor of ancestors) guarded(() => ancestor[method](parent, field, ...args, options, userId));
  };

  const before = entries.map(find);
  tellAncestors(`_pre${event}DescendantDocuments`, data);
  if (parent) applyEmbedded(operation, ancestors, before);
  else {
    for (const entry of entries) {
      roots._write(action, entry);
      if (kind === "Actor" && !pack) refreshDependents(entry._id);
    }
  }

  if (kind === "Scene" || parent?.documentName === "Scene") tokensByActor = null;

  const written = action === "delete" ? before : entries.map(find);
  for (const [index, document] of written.entries()) {
    if (!document) continue;
    guarded(() => document[`_on${event}`](...(action === "delete" ? [] : [data[index]]), options, userId));
    Hooks.callAll(`${action}${kind}`, document, ...(action === "update" ? [data[index]] : []), options, userId);
  }
  const documents = written.filter(Boolean);
  tellAncestors(`_on${event}DescendantDocuments`, documents, data);
  guarded(() => CONFIG[kind].documentClass[`_on${event}Operation`](documents, options, game.users.get(userId)));
  announce({ kind: pack ? "Compendium" : kind, action, documents, parent, entries });
  return documents;
}
