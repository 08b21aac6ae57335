import { EMBEDDED, LEVELS } from "../../common/constants.mjs";
import { applyDiff, deepClone, getProperty, isPlainObject } from "../../common/objects.mjs";
import { mayWrite } from "../../common/permissions.mjs";
import { DataModel, TypeDataModel } from "../data/data-model.mjs";
import { fromWire } from "../data/operators.mjs";
import { createDocuments, deleteDocuments, updateDocuments } from "./send.mjs";

const CORE_TYPES = { Actor: [], Item: [], JournalEntryPage: ["text", "image"] };

function checkScope(scope) {
  if (!["core", "world", game.system.id].includes(scope)) throw new Error(`Flag scope "${scope}" is not valid.`);
}

/** A data model that the server stores: identity, permissions, writes and flags. */
export class Document extends DataModel {
  static get implementation() {
    return CONFIG[this.documentName].documentClass;
  }

  static get TYPES() {
    return [
      ...(CORE_TYPES[this.documentName] ?? ["base"]),
      ...Object.keys(game.system.documentTypes[this.documentName] ?? {}),
    ];
  }

  static get metadata() {
    return {
      name: this.documentName,
      label: `DOCUMENT.${this.documentName}`,
      embedded: EMBEDDED[this.documentName] ?? {},
    };
  }

  static canUserCreate(user) {
    const source = { author: user.id };
    return mayWrite(user, "create", [{ kind: this.documentName, source }], {}, () => undefined);
  }

  static async create(data, options) {
    const created = await this.implementation.createDocuments([data].flat(), options);
    return Array.isArray(data) ? created : created[0];
  }

  static createDocuments(data = [], options = {}) {
    return createDocuments(this.implementation, data, options);
  }

  static updateDocuments(updates = [], options = {}) {
    return updateDocuments(this.implementation, updates, options);
  }

  static deleteDocuments(ids = [], options = {}) {
    return deleteDocuments(this.implementation, ids, options);
  }

  static async _preCreateOperation() {}
  static async _preUpdateOperation() {}
  static async _preDeleteOperation() {}
  static async _onCreateOperation() {}
  static async _onUpdateOperation() {}
  static async _onDeleteOperation() {}

  _configure({ pack = null }) {
    Object.defineProperty(this, "pack", { value: this.parent?.pack ?? pack });
    for (const field of this.schema) field.attach?.(this, field.name);
  }

  /** Takes a source that the server has changed. */
  _adopt(source) {
    this._source = this._initializeSource(source);
    this._initialize();
  }

  _migrateChanges(changes) {
    if (isPlainObject(changes.system) && this._model)
      changes.system = this._model.constructor.migrateDataSafe(changes.system);
    // Embedded documents in their parent's update are merged by id.
    for (const field of Object.values(EMBEDDED[this.documentName] ?? {})) {
      if (!changes[field] || this._replacing) continue;
      const merged = deepClone(this._source[field]);
      for (const entry of changes[field].map((child) => child.toObject?.() ?? child)) {
        const existing = merged.find(({ _id }) => _id === entry._id);
        if (existing) applyDiff(existing, entry);
        else merged.push(entry);
      }
      changes[field] = merged;
    }
    return super._migrateChanges(changes);
  }

  _planUpdate(changes, options) {
    this._replacing = options.recursive === false;
    return super._planUpdate(changes, options);
  }

  get _model() {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  get id() {
    return this._id;
  }

  get documentName() {
    return this.constructor.documentName;
  }

  get uuid() {
    const prefix = this.parent ? `${this.parent.uuid}.` : this.pack ? `Compendium.${this.pack}.` : "";
    return `${prefix}${this.documentName}.${this.id}`;
  }

  get isEmbedded() {
    return Boolean(this.parent);
  }

  get inCompendium() {
    return Boolean(this.pack);
  }

  get compendium() {
    return this.pack ? game.packs.get(this.pack) : null;
  }

  get collection() {
    if (this.parent) return this.parent[EMBEDDED[this.parent.documentName]?.[this.documentName]];
    return this.compendium ?? game.collections.get(this.documentName);
  }

  get collections() {
    const fields = Object.values(EMBEDDED[this.documentName] ?? {}).filter((field) => field in this.schema.fields);
    return Object.fromEntries(fields.map((field) => [field, this[field]]));
  }

  getUserLevel(user = game.user) {
    if (this.pack) return this.compendium.getUserLevel(user);
    const inherits = this.parent && this.documentName !== "Actor";
    return inherits
      ? this.parent.getUserLevel(user)
      : (this.ownership?.[user.id] ?? this.ownership?.default ?? LEVELS.NONE);
  }

  testUserPermission(user, permission, { exact = false } = {}) {
    const wanted = typeof permission === "string" ? LEVELS[permission] : permission;
    if (wanted === undefined) throw new Error(`There is no ownership level ${permission}.`);
    const level = user.isGM ? LEVELS.OWNER : this.getUserLevel(user);
    return exact ? level === wanted : level >= wanted;
  }

  canUserModify(user, action, data = {}) {
    if (this.pack) return this.testUserPermission(user, "OWNER");
    const chain = (document) =>
      document ? [...chain(document.parent), { kind: document.documentName, source: document._source }] : [];
    return mayWrite(user, action, chain(this), data, (id) => game.actors.get(id));
  }

  async update(data = {}, options = {}) {
    const context = { ...options, parent: this.parent, pack: this.pack };
    return (await this.constructor.updateDocuments([{ ...data, _id: this.id }], context))[0];
  }

  async delete(options = {}) {
    return (await this.constructor.deleteDocuments([this.id], { ...options, parent: this.parent, pack: this.pack }))[0];
  }

  clone(data = {}, { save = false, keepId = false, addSource = false, ...context } = {}) {
    const changes = {
      ...data,
      ...(!keepId && { _id: null }),
      ...(addSource && { "_stats.duplicateSource": this.uuid }),
    };
    const copy = super.clone(changes, { pack: this.pack, ...context });
    return save ? this.constructor.create(copy, { parent: this.parent, pack: this.pack, keepId, ...context }) : copy;
  }

  getEmbeddedCollection(name) {
    const collection = this.collections[EMBEDDED[this.documentName]?.[name] ?? name];
    if (!collection) throw new Error(`${name} is not a valid embedded document within ${this.documentName}.`);
    return collection;
  }

  getEmbeddedDocument(name, id, options) {
    return this.getEmbeddedCollection(name).get(id, options);
  }

  async createEmbeddedDocuments(name, data = [], options = {}) {
    return this.getEmbeddedCollection(name).documentClass.createDocuments(data, { ...options, parent: this });
  }

  async updateEmbeddedDocuments(name, updates = [], options = {}) {
    return this.getEmbeddedCollection(name).documentClass.updateDocuments(updates, { ...options, parent: this });
  }

  async deleteEmbeddedDocuments(name, ids = [], options = {}) {
    return this.getEmbeddedCollection(name).documentClass.deleteDocuments(ids, { ...options, parent: this });
  }

  getFlag(scope, key) {
    checkScope(scope);
    return getProperty(this.flags[scope], key);
  }

  async setFlag(scope, key, value) {
    checkScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  async unsetFlag(scope, key) {
    checkScope(scope);
    const path = ["flags", scope, ...key.split(".")];
    const deletion = fromWire({ [`-=${path.pop()}`]: null });
    return this.update({ [path.join(".")]: deletion });
  }

  async _preCreate(...args) {
    return this._model?._preCreate(...args);
  }

  async _preUpdate(...args) {
    return this._model?._preUpdate(...args);
  }

  async _preDelete(...args) {
    return this._model?._preDelete(...args);
  }
}
