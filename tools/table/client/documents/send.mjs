// The requesting client's half of a write: validate, ask the `_pre…` methods and hooks, and send.
import { deepClone, expandObject, isEmpty } from "../../common/objects.mjs";
import { Hooks } from "../hooks.mjs";
import { request } from "../socket.mjs";

function begin(Class, action, { parent = null, pack = null, ...given }) {
  const options = { action, render: true, ...given, parent, pack: parent?.pack ?? pack };
  const kind = Class.documentName;
  const collection = () => {
    if (parent) return parent.getEmbeddedCollection(kind);
    return pack ? game.packs.get(pack, { strict: true }) : game.collections.get(kind);
  };
  return {
    options,
    collection,
    find(id) {
      if (!id) throw new Error(`An _id is needed to ${action} a ${kind}.`);
      if (parent && kind === "Actor") return parent.actor;
      const found = collection()._load(id) ?? collection().getInvalid(id, { strict: false });
      if (!found) throw new Error(`${kind} "${id}" does not exist!`);
      return found;
    },
    async allows(document, ...args) {
      const event = action.capitalize();
      if ((await document[`_pre${event}`](...args, options, game.user)) === false) return false;
      return options.noHook || Hooks.call(`pre${event}${kind}`, document, ...args, options, game.user.id);
    },
    async send(documents, entries) {
      if (!documents.length) return [];
      if ((await Class[`_pre${action.capitalize()}Operation`](documents, options, game.user)) === false) return [];
      const { parent: _, pack: packId, data, updates, ids, ...sent } = options;
      return request("write", {
        action,
        kind,
        parentUuid: parent?.uuid,
        pack: packId,
        entries: entries(),
        options: sent,
      });
    },
  };
}

/** Invalid data gives a notice, and the document is left out. */
function validated(task) {
  try {
    return task();
  } catch (error) {
    ui.notifications.error(foundry.utils.escapeHTML(error.message));
    return null;
  }
}

/** @type {(Class: any, data: object[], options: object) => Promise<any[]>} */
export async function createDocuments(Class, data, given) {
  const { options, allows, send } = begin(Class, "create", { renderSheet: false, ...given, data });
  const documents = [];
  for (const entry of data) {
    const source = expandObject(entry.toObject?.() ?? entry);
    if (!options.keepId) delete source._id;
    const document = validated(() => new Class(deepClone(source), { parent: options.parent, pack: options.pack }));
    if (document && (await allows(document, source))) documents.push(document);
  }
  return send(documents, () => documents.map((document) => document._source));
}

/** @type {(Class: any, updates: object[], options: object) => Promise<any[]>} */
export async function updateDocuments(Class, updates, given) {
  const { options, find, allows, send } = begin(Class, "update", { diff: true, recursive: true, ...given, updates });
  const documents = [];
  const entries = [];
  for (const update of updates) {
    const document = find(update._id);
    const changes = expandObject(update);
    if (!(await allows(document, changes))) continue;
    const { _id, ...diff } = validated(() => document._planUpdate(changes, options)) ?? {};
    if (isEmpty(diff)) continue;
    documents.push(document);
    entries.push({ ...diff, _id: document.id });
  }
  return send(documents, () => entries);
}

/** @type {(Class: any, ids: string[], options: object) => Promise<any[]>} */
export async function deleteDocuments(Class, ids, given) {
  const { options, collection, find, allows, send } = begin(Class, "delete", { ...given, ids });
  const documents = [];
  for (const id of options.deleteAll ? [...(collection().index ?? collection()).keys()] : new Set(ids)) {
    const document = find(id);
    if (await allows(document)) documents.push(document);
  }
  return send(documents, () => documents.map(({ id }) => ({ _id: id })));
}
