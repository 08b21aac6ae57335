import { LEVELS } from "../../common/constants.mjs";
import { expandObject, getProperty } from "../../common/objects.mjs";
import { Hooks } from "../hooks.mjs";
import { ApplicationV2 } from "./application.mjs";
import { DragDrop, getDragEventData, setDragData } from "./drag-drop.mjs";
import { FilePicker } from "./file-picker.mjs";

export class DocumentSheetV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    document: null,
    viewPermission: LEVELS.LIMITED,
    editPermission: LEVELS.OWNER,
    actions: { editImage: DocumentSheetV2.#onEditImage },
    form: { handler: DocumentSheetV2.#onSubmit },
  };

  _initializeApplicationOptions(given) {
    const options = super._initializeApplicationOptions(given);
    options.uniqueId = `${this.constructor.name}-${options.document.uuid.replaceAll(".", "-")}`;
    return options;
  }

  get document() {
    return this.options.document;
  }

  get title() {
    const { constructor, type, name, id } = this.document;
    return `${constructor.defaultName({ type })}: ${name ?? id}`;
  }

  get isVisible() {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }

  get isEditable() {
    return (
      !this.document.compendium?.locked && this.document.testUserPermission(game.user, this.options.editPermission)
    );
  }

  _canRender() {
    if (!this.isVisible) throw new Error(`You do not have permission to view this ${this.document.documentName}.`);
  }

  _configureRenderOptions(options) {
    super._configureRenderOptions(options);
    if (this.hasFrame && options.renderData?.name) options.window = { title: this.title, ...options.window };
  }

  async _prepareContext(options) {
    const { document, isEditable: editable, id: rootId } = this;
    return {
      ...(await super._prepareContext(options)),
      document,
      source: document._source,
      fields: document.schema.fields,
      editable,
      user: game.user,
      rootId,
    };
  }

  async _onFirstRender(context, options) {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  async _onRender(context, options) {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  _onClose(options) {
    super._onClose(options);
    delete this.document.apps[this.id];
  }

  _toggleDisabled(disabled) {
    for (const control of this.form?.elements ?? []) {
      if (!this.hasFrame || this.window.content.contains(control)) control.disabled = disabled;
    }
  }

  _processFormData(_event, _form, formData) {
    return expandObject(formData.object);
  }

  _prepareSubmitData(event, form, formData, updateData) {
    const changes = this._processFormData(event, form, formData);
    if (updateData) foundry.utils.mergeObject(changes, updateData);
    this.document.validate({ changes, clean: true, fallback: false });
    return changes;
  }

  async _processSubmitData(_event, _form, submitData, options) {
    if (!this.document.collection || this.document.collection.has(this.document.id))
      await this.document.update(submitData, options);
  }

  static async #onSubmit(event, form, formData, { updateData, ...options } = {}) {
    if (this.isEditable)
      await this._processSubmitData(event, form, this._prepareSubmitData(event, form, formData, updateData), options);
  }

  static async #onEditImage(_event, target) {
    if (target.localName !== "img") throw new Error("The editImage action is only for an img element.");
    if (!this.isEditable) return;
    const callback = (path) => {
      // The picture is a field of the form, and is saved with all the others.
      target.src = path;
      if (this.options.form.submitOnChange) this.form.dispatchEvent(new Event("submit", { cancelable: true }));
    };
    await new FilePicker({ current: getProperty(this.document._source, target.dataset.edit), callback }).browse();
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = { position: { width: 480 } };

  get item() {
    return this.document;
  }

  get actor() {
    return this.document.actor;
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = { position: { width: 600 } };

  get actor() {
    return this.document;
  }

  get token() {
    return this.document.token;
  }

  async _onRender(context, options) {
    await super._onRender(context, options);
    new DragDrop({
      dragSelector: ".draggable",
      permissions: {
        dragstart: (selector) => this._canDragStart(selector),
        drop: (selector) => this._canDragDrop(selector),
      },
      callbacks: {
        dragstart: (event) => this._onDragStart(event),
        dragover: (event) => this._onDragOver(event),
        drop: (event) => this._onDrop(event),
      },
    }).bind(this.element);
  }

  _canDragStart() {
    return this.isEditable;
  }

  _canDragDrop() {
    return this.isEditable;
  }

  async _onDragStart(event) {
    if ("link" in event.target.dataset) return;
    const { itemId, effectId } = event.currentTarget.dataset;
    const dragged = this.actor.effects.get(effectId) ?? this.actor.items.get(itemId);
    if (dragged) setDragData(event, dragged.toDragData());
  }

  _onDragOver() {}

  async _onDrop(event) {
    const data = getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return;
    const Class = data.type in CONFIG && CONFIG[data.type].documentClass;
    if (Class) await this._onDropDocument(event, await Class.fromDropData(data));
  }

  async _onDropDocument(event, document) {
    return (await this[`_onDrop${document.documentName}`]?.(event, document)) ?? null;
  }

  async _onDropActiveEffect(_event, effect) {
    if (!this.actor.isOwner || effect.target === this.actor) return null;
    return (await ActiveEffect.implementation.create(effect.toObject(), { parent: this.actor })) ?? null;
  }

  async _onDropActor() {
    return null;
  }

  async _onDropFolder() {
    return null;
  }

  async _onDropItem(event, item) {
    if (!this.actor.isOwner) return null;
    if (this.actor.uuid === item.parent?.uuid) return (await this._onSortItem(event, item))?.length ? item : null;
    const data = item.inCompendium
      ? game.items.fromCompendium(item, { clearFolder: true, keepId: true })
      : item.toObject();
    return (
      (await Item.implementation.create(data, { parent: this.actor, keepId: !this.actor.items.has(item.id) })) ?? null
    );
  }

  _onSortItem(event, item) {
    const row = event.target.closest("[data-item-id]");
    if (!row || row.dataset.itemId === item.id) return undefined;
    const ids = Array.from(row.parentElement.children, ({ dataset }) => dataset.itemId).filter(Boolean);
    const order = ids.filter((id) => id !== item.id).toSpliced(ids.indexOf(row.dataset.itemId), 0, item.id);
    return this.actor.updateEmbeddedDocuments(
      "Item",
      order.map((_id, index) => ({ _id, sort: (index + 1) * 100_000 })),
    );
  }
}
