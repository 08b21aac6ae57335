// The fields that documents share.
import { LEVELS } from "../../common/constants.mjs";
import { deepClone, randomID } from "../../common/objects.mjs";
import { ArrayField, ObjectField, SchemaField } from "../data/container-fields.mjs";
import { BooleanField, DocumentIdField, FilePathField, NumberField, StringField } from "../data/value-fields.mjs";
import { EmbeddedCollection } from "./collections.mjs";

export const text = (initial = "") => new StringField({ required: true, initial });
export const nullableText = () => new StringField({ required: true, nullable: true, initial: null });
export const name = () => new StringField({ required: true, blank: false });
export const number = (initial = null) => new NumberField({ required: true, initial });
export const flag = (initial = false) => new BooleanField({ initial });
export const image = (initial = null) => new FilePathField({ categories: ["IMAGE"], initial });

/** An id that the document shows as the world document it names. */
export class ForeignDocumentField extends DocumentIdField {
  constructor(kind, options) {
    super(options);
    this.kind = kind;
  }

  attach(document, key) {
    const folders = () => (this.kind === "Folder" && document.compendium?.folders) || game.collections.get(this.kind);
    Object.defineProperty(document, key, {
      configurable: true,
      get: () => folders()?.get(document._source[key]) ?? null,
      set() {},
    });
  }
}

export class EmbeddedCollectionField extends ArrayField {
  constructor(kind) {
    super(new ObjectField());
    this.kind = kind;
  }

  _cleanType(list, options) {
    return super._cleanType(list, options).map((source) => Object.assign(source, { _id: source._id ?? randomID() }));
  }

  initialize(sources, model, options) {
    return (model[this.name] ?? new EmbeddedCollection(this.kind, model))._sync(sources, options);
  }
}

/** `system`: the data model that is registered for the document's type, or else a plain object. */
class TypeDataField extends ObjectField {
  constructor(kind) {
    super();
    this.kind = kind;
  }

  getModelForType(type) {
    return CONFIG[this.kind].dataModels[type];
  }

  _cleanType(data, { source, partial }) {
    const model = this.getModelForType(source?.type);
    return model ? model.cleanData(model.migrateDataSafe(data), { partial }) : data;
  }

  _validateType(data, { source }) {
    const model = this.getModelForType(source?.type);
    model?.schema._check(data, { source: data });
    model?.validateJoint(data);
  }

  initialize(data, parent) {
    const Model = this.getModelForType(parent._source.type);
    return Model ? new Model(data, { parent, cleaned: true }) : deepClone(data);
  }
}

export const typed = (kind, initial) => ({
  type: new StringField({ required: true, blank: false, initial, choices: () => CONFIG[kind].documentClass.TYPES }),
  system: new TypeDataField(kind),
});

const ownership = () => new ObjectField({ initial: { default: LEVELS.NONE } });

export const inDirectory = () => ({
  folder: new ForeignDocumentField("Folder"),
  sort: number(0),
  ownership: ownership(),
});

export const common = () => ({
  _id: new DocumentIdField(),
  flags: new ObjectField(),
  _stats: new SchemaField({
    coreVersion: nullableText(),
    systemId: nullableText(),
    systemVersion: nullableText(),
    createdTime: number(),
    modifiedTime: number(),
    lastModifiedBy: nullableText(),
    compendiumSource: nullableText(),
    duplicateSource: nullableText(),
    exportSource: new ObjectField({ nullable: true }),
  }),
});

/** What a token and a prototype token share. */
export const tokenFields = () => ({
  name: text(),
  actorLink: flag(),
  width: number(1),
  height: number(1),
  texture: new SchemaField({
    src: new FilePathField({ categories: ["IMAGE", "VIDEO"], initial: "icons/svg/mystery-man.svg" }),
    scaleX: number(1),
    scaleY: number(1),
  }),
  displayName: number(0),
  displayBars: number(0),
  disposition: number(-1),
  lockRotation: flag(),
  appendNumber: flag(),
  bar1: new SchemaField({
    attribute: new StringField({
      required: true,
      nullable: true,
      initial: () => game.system.primaryTokenAttribute ?? null,
    }),
  }),
  bar2: new SchemaField({ attribute: nullableText() }),
  sight: new SchemaField({ enabled: flag(), range: number(0) }),
  flags: new ObjectField(),
});
