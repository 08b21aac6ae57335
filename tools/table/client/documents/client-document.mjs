import { DocumentSheetConfig } from "../applications/sheet-config.mjs";
import { escapeHTML, h, icon } from "../html.mjs";
import { guarded } from "../strictness.mjs";
import { fromUuid } from "../uuid.mjs";
import { Document } from "./document.mjs";

/** What a document does in the browser: prepare data, show sheets, and import and export itself. */
export class ClientDocument extends Document {
  static async fromDropData({ data, uuid }) {
    const document = data ? new this(data) : await fromUuid(uuid);
    if (document?.documentName !== this.documentName) throw new Error(`The dropped data is no ${this.documentName}.`);
    return document;
  }

  static async fromImport(source, context) {
    return new this(source, context);
  }

  static defaultName({ type } = {}) {
    return game.i18n.localize(CONFIG[this.documentName].typeLabels[type] ?? `DOCUMENT.${this.documentName}`);
  }

  static async createDialog(data = {}, options = {}, { types = this.TYPES } = {}) {
    const choices = types.map((type) => h("option", { value: type }, this.defaultName({ type })));
    const content = h(
      "div",
      {},
      h("label.form-group", {}, "Name", h("input", { type: "text", name: "name", autofocus: true })),
      this.schema.has("system") && h("label.form-group", {}, "Type", h("select", { name: "type" }, choices)),
    );
    const window = { title: `Create ${this.defaultName()}` };
    const given = await foundry.applications.api.DialogV2.input({ window, content, ok: { label: "Create" } });
    return (
      given &&
      this.create({ ...data, ...given, name: given.name || this.defaultName(given) }, { renderSheet: true, ...options })
    );
  }

  _configure(options) {
    super._configure(options);
    Object.defineProperties(this, { apps: { value: {} }, _sheet: { value: null, writable: true } });
  }

  /** An embedded document that is initialised with its parent is prepared by it. */
  _initialize(options) {
    this._initializing = true;
    try {
      super._initialize(options);
    } finally {
      this._initializing = false;
    }
    if (game._documentsReady && !this.parent?._initializing) this._safePrepareData();
  }

  _safePrepareData() {
    guarded(() => this.prepareData());
  }

  prepareData() {
    this._model?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this._model?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData() {}

  prepareEmbeddedDocuments() {
    for (const collection of Object.values(this.collections)) for (const child of collection) child._safePrepareData();
  }

  prepareDerivedData() {}

  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }

  get limited() {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible() {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get permission() {
    return game.user.isGM ? 3 : this.getUserLevel();
  }

  get hasPlayerOwner() {
    return game.users.players.some((user) => this.testUserPermission(user, "OWNER"));
  }

  get link() {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  get sheet() {
    const Sheet = DocumentSheetConfig._sheetFor(this);
    return (this._sheet ??= Sheet ? new Sheet({ document: this }) : null);
  }

  render(force = false, options = {}) {
    for (const app of Object.values(this.apps)) app.render({ ...options, force });
  }

  toAnchor({ name = this.name } = {}) {
    return h(
      "a.content-link",
      { draggable: "true", "data-link": true, "data-uuid": this.uuid, "data-type": this.documentName },
      icon("link"),
      name,
    );
  }

  toDragData() {
    return { type: this.documentName, ...(this.id ? { uuid: this.uuid } : { data: this.toObject() }) };
  }

  toCompendium(_pack, { clearSort = true, clearFolder = false, clearOwnership = true, keepId = false } = {}) {
    const data = this.toObject();
    if (!keepId) delete data._id;
    if (clearSort) delete data.sort;
    if (clearFolder) delete data.folder;
    if (clearOwnership) delete data.ownership;
    return data;
  }

  exportToJSON(options) {
    const data = this.toCompendium(null, options);
    const [coreVersion, systemId, systemVersion] = [game.version, game.system.id, game.system.version];
    data._stats.exportSource = { worldId: game.world.id, uuid: this.uuid, coreVersion, systemId, systemVersion };
    const filename = `fvtt-${this.documentName}-${this.name.slugify()}-${this.id}.json`;
    foundry.utils.saveDataToFile(JSON.stringify(data, null, 2), "text/json", filename);
  }

  async importFromJSON(json) {
    const imported = await this.constructor.fromImport(JSON.parse(json));
    const { _id, _stats, folder, sort, ownership, ...data } = imported.toObject();
    await this.update(data, { diff: false, recursive: false, noHook: true });
    return this;
  }

  deleteDialog(options = {}, operation = {}) {
    return foundry.applications.api.DialogV2.confirm({
      window: { title: `Delete ${this.documentName}: ${this.name}` },
      content: `<p>${escapeHTML(this.name)} will be deleted for good.</p>`,
      yes: { callback: () => this.delete(operation) },
      ...options,
    });
  }

  _onCreate(data, options, userId) {
    if (options.renderSheet && userId === game.user.id)
      this.sheet?.render({ force: true, renderContext: `create${this.documentName}` });
    this._model?._onCreate(data, options, userId);
  }

  _onUpdate(changed, options, userId) {
    if (options.render) this.render(false, { renderContext: `update${this.documentName}`, renderData: changed });
    this._model?._onUpdate(changed, options, userId);
  }

  _onDelete(options, userId) {
    this._closeApps();
    this._model?._onDelete(options, userId);
  }

  _closeApps() {
    for (const app of Object.values(this.apps)) app.close();
    for (const collection of Object.values(this.collections)) for (const child of collection) child._closeApps();
  }

  _preCreateDescendantDocuments() {}
  _preUpdateDescendantDocuments() {}
  _preDeleteDescendantDocuments() {}

  _onCreateDescendantDocuments(_parent, collection, _documents, renderData, options) {
    if (options.render) this.render(false, { renderContext: `create${collection}`, renderData });
  }

  _onUpdateDescendantDocuments(_parent, collection, _documents, renderData, options) {
    if (options.render) this.render(false, { renderContext: `update${collection}`, renderData });
  }

  _onDeleteDescendantDocuments(_parent, collection, _documents, renderData, options) {
    if (options.render) this.render(false, { renderContext: `delete${collection}`, renderData });
  }
}
