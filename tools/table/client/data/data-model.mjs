import { applyDiff, deepClone, equals, expandObject, isEmpty, isPlainObject } from "../../common/objects.mjs";
import { SchemaField } from "./container-fields.mjs";
import { fromWire, toWire } from "./operators.mjs";
import { DataModelValidationError } from "./value-fields.mjs";

const schemas = new WeakMap();

/** The part of `after` that `changes` touches: an update with cleaned values, less what is unchanged if `diff`. */
function touched(changes, before, after, diff) {
  const update = {};
  for (const [key, change] of Object.entries(changes)) {
    const name = key.replace(/^[-=]=/, "");
    if (change === undefined) continue;
    if (after[name] === undefined) {
      if (key.startsWith("-=") && (!diff || name in before)) update[key] = null;
    } else if (key === name && [change, before[name], after[name]].every(isPlainObject)) {
      const inner = touched(change, before[name], after[name], diff);
      if (!isEmpty(inner)) update[key] = inner;
    } else if (!diff || !equals(before[name], after[name])) update[key === name ? key : `==${name}`] = after[name];
  }
  return update;
}

// The constructor prepares data, so neither this class nor its subclasses can rely on their instance fields there.
export class DataModel {
  static LOCALIZATION_PREFIXES = [];

  /** `cleaned` is the table's own option: the data has been cleaned and validated by the parent. */
  constructor(data = {}, { parent = null, strict = true, cleaned = false, ...options } = {}) {
    Object.defineProperty(this, "parent", { value: parent });
    this._source = cleaned ? data : this._initializeSource(data, options);
    this._configure(options);
    if (!cleaned) this.validate({ strict });
    this._initialize({ strict, ...options });
  }

  static defineSchema() {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema() {
    if (!schemas.has(this)) schemas.set(this, this._makeSchema());
    return schemas.get(this);
  }

  static _makeSchema() {
    return new SchemaField(this.defineSchema());
  }

  static cleanData(source = {}, options = {}) {
    return this.schema.clean(source, options);
  }

  static migrateData(source) {
    return source;
  }

  static migrateDataSafe(source) {
    const migrated = this.migrateData(source);
    if (!migrated) throw new Error(`${this.name}.migrateData must return the data.`);
    return migrated;
  }

  static validateJoint() {}

  static fromSource(source, context) {
    return new this(source, { strict: false, ...context });
  }

  get schema() {
    return this.constructor.schema;
  }

  get invalid() {
    return Boolean(this._failure);
  }

  _initializeSource(data) {
    if (data instanceof DataModel) data = data.toObject();
    if (!isPlainObject(data)) throw new Error(`${this.constructor.name} must be constructed from an object.`);
    if (Object.keys(data).some((key) => key.includes("."))) data = expandObject(data);
    return this.constructor.cleanData(this.constructor.migrateDataSafe(data));
  }

  _configure() {}

  _initialize(options) {
    const { fields } = this.schema;
    for (const name in fields) this[name] = fields[name].initialize(this._source[name], this, options);
  }

  reset() {
    this._initialize();
  }

  validate({ changes, strict = true } = {}) {
    try {
      if (changes) this._planUpdate(changes, {});
      else this._checkSource(this._source);
      return true;
    } catch (error) {
      if (strict) throw error;
      if (!changes) this._failure = error;
      return false;
    }
  }

  _checkSource(source) {
    try {
      this.schema._check(source, { source });
      this.constructor.validateJoint(source);
    } catch (cause) {
      const name = [this.constructor.name, source._id && `[${source._id}]`].filter(Boolean).join(" ");
      throw new DataModelValidationError(`${name} validation errors: ${cause.message}`, { cause });
    }
  }

  _migrateChanges(changes) {
    return this.constructor.migrateDataSafe(changes);
  }

  /** Cleans and validates changes against the stored data, and returns the update in the wire's form. */
  _planUpdate(given, { recursive = true, diff = true }) {
    let changes = this._migrateChanges(toWire(expandObject(given)));
    if (!recursive) {
      changes = Object.fromEntries(
        Object.entries(changes).map(([key, value]) => [/^[-=]=|^_id$/.test(key) ? key : `==${key}`, value]),
      );
    }
    const names = Object.keys(changes)
      .map((key) => key.replace(/^[-=]=/, ""))
      .filter((name) => this.schema.has(name));
    const after = { ...this._source };
    for (const name of names) after[name] = deepClone(after[name]);
    applyDiff(after, changes);
    for (const name of names) after[name] = this.schema.get(name).clean(after[name], { source: after });
    for (const name of Object.keys(after)) if (!this.schema.has(name)) delete after[name];
    this._checkSource(after);
    return touched(changes, this._source, after, diff);
  }

  updateSource(changes = {}, { dryRun = false, recursive } = {}) {
    const update = this._planUpdate(changes, { recursive });
    if (!dryRun) {
      applyDiff(this._source, update);
      this._initialize();
    }
    return fromWire(update);
  }

  clone(data = {}, context = {}) {
    const source = applyDiff(this.toObject(), toWire(expandObject(data)));
    return new this.constructor(source, { parent: this.parent, ...context });
  }

  toObject(source = true) {
    if (source) return deepClone(this._source);
    const plain = (value) => {
      if (typeof value?.toObject === "function") return value.toObject(false);
      if (Array.isArray(value) || value instanceof Set) return Array.from(value, plain);
      return isPlainObject(value)
        ? Object.fromEntries(Object.entries(value).map(([key, entry]) => [key, plain(entry)]))
        : value;
    };
    return Object.fromEntries(this.schema.keys().map((name) => [name, plain(this[name])]));
  }

  toJSON() {
    return this.toObject();
  }
}

export class TypeDataModel extends DataModel {
  static _makeSchema() {
    return Object.assign(super._makeSchema(), { name: "system" });
  }

  prepareBaseData() {}
  prepareDerivedData() {}
  async _preCreate() {}
  async _preUpdate() {}
  async _preDelete() {}
  _onCreate() {}
  _onUpdate() {}
  _onDelete() {}
}
