import { LEVELS } from "../../common/constants.mjs";
import { deepClone, getProperty, setProperty } from "../../common/objects.mjs";
import { packLevel } from "../../common/permissions.mjs";
import { Collection } from "../collection.mjs";
import { request } from "../socket.mjs";
import { DocumentCollection } from "./collections.mjs";
import { announce } from "./receive.mjs";

/** Holds only the documents that have been asked for; `index` lists them all. */
export class CompendiumCollection extends DocumentCollection {
  #sources;
  #folders;
  #indexFields = new Set(["_id", "name", "img", "type", "sort", "folder"]);
  index = new Collection();

  constructor({ metadata, config, documents, folders }) {
    super(metadata.type);
    Object.assign(this, { metadata, config });
    this.#sources = new Map(documents.map((source) => [source._id, source]));
    this.#folders = folders;
    this.#reindex();
  }

  static createCompendium({ label, name = label.slugify({ strict: true }), type, ...rest }) {
    if (!(type in CONFIG)) throw new Error(`A compendium cannot hold ${type}.`);
    return request("pack", { action: "create", metadata: { ...rest, label, name, type, system: game.system.id } });
  }

  /** Applies a change of compendiums that the server has accepted. */
  static _receive({ action, id, pack, config }) {
    if (action === "create") game.packs.set(id, new CompendiumCollection(pack));
    const changed = game.packs.get(id);
    if (action === "configure") Object.assign(changed.config, config);
    if (action === "delete") game.packs.delete(id);
    announce({ kind: "Compendium" });
    return changed;
  }

  get collection() {
    return this.metadata.id;
  }

  get title() {
    return this.metadata.label;
  }

  get locked() {
    return this.config.locked ?? this.metadata.packageType !== "world";
  }

  get visible() {
    return this.getUserLevel() >= LEVELS.OBSERVER;
  }

  get folders() {
    return new Collection(this.#folders.map((source) => [source._id, new Folder(deepClone(source), this._context)]));
  }

  get _context() {
    return { pack: this.collection };
  }

  getUserLevel(user = game.user) {
    return packLevel(user, this.config.ownership ?? this.metadata.ownership);
  }

  testUserPermission(user, level) {
    return user.isGM || this.getUserLevel(user) >= (LEVELS[level] ?? level);
  }

  getUuid(id) {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  #reindex() {
    this.index.clear();
    for (const [id, source] of this.#sources) {
      const entry = { uuid: this.getUuid(id) };
      for (const field of this.#indexFields) {
        const value = getProperty(source, field);
        if (value !== undefined) setProperty(entry, field, deepClone(value));
      }
      this.index.set(id, entry);
    }
  }

  _load(id) {
    if (!this.has(id) && this.#sources.has(id) && !this._invalid.has(id)) this._build(deepClone(this.#sources.get(id)));
    return this.get(id);
  }

  _write(action, entry) {
    super._write(action, entry);
    if (action === "delete") this.#sources.delete(entry._id);
    else this.#sources.set(entry._id, this.get(entry._id)?._source ?? this._invalid.get(entry._id));
    this.#reindex();
  }

  async getIndex({ fields = [] } = {}) {
    for (const field of fields) this.#indexFields.add(field);
    this.#reindex();
    return this.index;
  }

  async getDocument(id) {
    return this._load(id) ?? null;
  }

  /** A query matches fields by value, or with `field__in` by a list. */
  async getDocuments(query = {}) {
    const matches = (source) =>
      Object.entries(query).every(([key, wanted]) =>
        key.endsWith("__in")
          ? wanted.includes(getProperty(source, key.slice(0, -4)))
          : getProperty(source, key) === wanted,
      );
    return [...this.#sources.values()].filter(matches).flatMap((source) => this._load(source._id) ?? []);
  }

  importDocument(document, options) {
    return this.documentClass.create(document.toCompendium(this, options), { ...options, pack: this.collection });
  }

  async configure(config) {
    await request("pack", { action: "configure", id: this.collection, config });
  }

  deleteCompendium() {
    return request("pack", { action: "delete", id: this.collection });
  }

  render(force) {
    this.apps[0] ??= new foundry.applications.sidebar.apps.Compendium({ collection: this });
    this.apps[0].render(force);
  }
}
