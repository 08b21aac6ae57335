import { applyDiff, deepClone, randomID } from "../../common/objects.mjs";
import { DocumentSheetConfig } from "../applications/sheet-config.mjs";
import { Collection } from "../collection.mjs";

/** Documents built from sources. A source that fails validation is set aside. */
export class DocumentCollection extends Collection {
  _invalid = new Map();
  apps = [];

  constructor(documentName) {
    super();
    Object.defineProperty(this, "documentName", { value: documentName });
  }

  get documentClass() {
    return CONFIG[this.documentName].documentClass;
  }

  get invalidDocumentIds() {
    return new Set(this._invalid.keys());
  }

  get _context() {
    return {};
  }

  get(id, { strict = false, invalid = false } = {}) {
    return invalid && this._invalid.has(id) ? this.getInvalid(id) : super.get(id, { strict });
  }

  getInvalid(id, { strict = true } = {}) {
    if (this._invalid.has(id)) return this.documentClass.fromSource(deepClone(this._invalid.get(id)), this._context);
    if (strict) throw new Error(`${this.documentName} ${id} is not among the invalid documents.`);
  }

  _load(id) {
    return this.get(id);
  }

  _build(source, context) {
    this._invalid.delete(source._id);
    try {
      this.set(source._id, new this.documentClass(source, { ...this._context, stored: true, ...context }));
    } catch (error) {
      if (context?.stored === false) throw error;
      this.delete(source._id);
      this._invalid.set(source._id, source);
      console.error(`Failed to initialize ${this.documentName} [${source._id}]: ${error.stack}`);
    }
  }

  /** Applies one entry of a write that the server has accepted. */
  _write(action, entry) {
    const document = this._load(entry._id);
    if (action === "create") this._build(deepClone(entry));
    else if (action === "delete") {
      this.delete(entry._id);
      this._invalid.delete(entry._id);
    } else if (document) document._adopt(applyDiff(document._source, entry));
    else this._build(applyDiff(this._invalid.get(entry._id), entry));
  }

  toObject(source = true) {
    return this.map((document) => document.toObject(source));
  }

  render(force, options) {
    for (const app of this.apps) app.render({ force, ...options });
  }
}

export class EmbeddedCollection extends DocumentCollection {
  constructor(documentName, model) {
    super(documentName);
    Object.defineProperty(this, "model", { value: model });
  }

  get _context() {
    return { parent: this.model };
  }

  get documentsByType() {
    const types = Object.fromEntries(this.documentClass.TYPES.map((type) => [type, []]));
    for (const document of this) types[document.type].push(document);
    return types;
  }

  /** Follows the parent's sources, keeping the instance of each document that is still there. */
  _sync(sources, { stored = true, strict = true } = {}) {
    const previous = new Map(this.entries());
    this.clear();
    this._invalid.clear();
    for (const source of sources) {
      source._id ??= randomID();
      const document = previous.get(source._id);
      if (!document) this._build(source, { stored: stored || !strict });
      else {
        if (document._source === source) document._initialize();
        else document._adopt(source);
        this.set(source._id, document);
      }
    }
    return this;
  }
}

export class WorldCollection extends DocumentCollection {
  static registerSheet(...args) {
    DocumentSheetConfig.registerSheet({ documentName: this.documentName }, ...args);
  }

  static unregisterSheet(...args) {
    DocumentSheetConfig.unregisterSheet({ documentName: this.documentName }, ...args);
  }

  get folders() {
    return new Collection(
      game.folders.filter(({ type }) => type === this.documentName).map((folder) => [folder.id, folder]),
    );
  }

  fromCompendium(document, { clearFolder = false, clearSort = true, clearOwnership = true, keepId = false } = {}) {
    const data = document.toObject?.() ?? deepClone(document);
    if (document.pack) data._stats.compendiumSource = document.uuid;
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership && data.ownership) data.ownership = { default: 0, [game.user.id]: 3 };
    return data;
  }

  async importFromCompendium(pack, id, updateData = {}, options = {}) {
    const data = this.fromCompendium(await pack.getDocument(id), { clearFolder: true, ...options });
    return this.documentClass.create(foundry.utils.mergeObject(data, updateData), { ...options, fromCompendium: true });
  }
}

export class Actors extends WorldCollection {
  static documentName = "Actor";
}

export class Items extends WorldCollection {
  static documentName = "Item";
}

export class Users extends WorldCollection {
  get current() {
    return game.user;
  }

  get players() {
    return this.filter((user) => !user.isGM);
  }

  get activeGM() {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  getDesignatedUser(condition) {
    return this.filter(condition).sort((a, b) => b.role - a.role || a.id.localeCompare(b.id))[0] ?? null;
  }
}

export class Scenes extends WorldCollection {
  get active() {
    return this.find((scene) => scene.active);
  }

  get viewed() {
    return canvas.scene ?? undefined;
  }

  get current() {
    return this.viewed ?? this.active;
  }
}

export class CombatEncounters extends WorldCollection {
  get combats() {
    return this.filter((combat) => !combat.scene || combat.scene === game.scenes.current);
  }

  get active() {
    return this.combats.find((combat) => combat.active);
  }

  get viewed() {
    return this.active ?? this.combats[0] ?? null;
  }
}

export class ChatMessages extends WorldCollection {
  /** Asks first, as Foundry does. */
  flush() {
    return foundry.applications.api.DialogV2.confirm({
      window: { title: "Clear Chat Log" },
      content: "<p>Delete every message?</p>",
      yes: { callback: () => this.documentClass.deleteDocuments([], { deleteAll: true }) },
    });
  }
}
