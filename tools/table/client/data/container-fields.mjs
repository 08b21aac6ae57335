import { deepClone, isPlainObject } from "../../common/objects.mjs";
import { DataField } from "./value-fields.mjs";

function adopt(parent, field, name) {
  if (!(field instanceof DataField)) throw new Error(`The "${name}" field is not a DataField.`);
  if (field.parent) throw new Error(`The "${name}" field already belongs to another parent, and cannot be reused.`);
  return Object.assign(field, { parent, name });
}

function checkMember(key, field, value, options) {
  try {
    field._check(value, options);
  } catch (cause) {
    throw new Error(`${key}: ${cause.message}`, { cause });
  }
}

function mapValues(object, transform) {
  const mapped = { ...object };
  for (const key of Object.keys(mapped)) mapped[key] = transform(mapped[key], key);
  return mapped;
}

export class ObjectField extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true };
  }

  _emptyValue() {
    return {};
  }

  _cast(value) {
    if (typeof value.toObject === "function") return value.toObject();
    return isPlainObject(value) ? value : {};
  }

  _validateType(value) {
    if (!isPlainObject(value)) throw new Error("must be an object");
  }

  initialize(value) {
    return deepClone(value);
  }
}

export class SchemaField extends ObjectField {
  constructor(fields, options) {
    super(options);
    this.fields = mapValues(fields, (field, name) => adopt(this, field, name));
  }

  [Symbol.iterator]() {
    return this.values().values();
  }

  keys() {
    return Object.keys(this.fields);
  }

  values() {
    return Object.values(this.fields);
  }

  entries() {
    return Object.entries(this.fields);
  }

  has(name) {
    return Object.hasOwn(this.fields, name);
  }

  get(name) {
    return this.fields[name];
  }

  getField(path) {
    return this._getField(Array.isArray(path) ? path : path.split("."));
  }

  _getField([name, ...rest]) {
    return name === undefined ? this : this.fields[name]?._getField(rest);
  }

  _cleanType(data, { partial, source = data }) {
    for (const key of Object.keys(data)) if (!this.has(key)) delete data[key];
    const options = { partial, source };
    for (const name in this.fields) {
      if (partial && !(name in data)) continue;
      const value = this.fields[name].clean(data[name], options);
      if (value === undefined) delete data[name];
      else data[name] = value;
    }
    return data;
  }

  _validateType(data, { partial, source = data }) {
    super._validateType(data);
    const options = { partial, source };
    for (const name in this.fields) {
      if (!partial || name in data) checkMember(name, this.fields[name], data[name], options);
    }
  }

  initialize(data, model) {
    return data && mapValues(this.fields, (field, name) => field.initialize(data[name], model));
  }
}

export class TypedObjectField extends ObjectField {
  constructor(element, options) {
    super(options);
    this.element = adopt(this, element, "element");
  }

  _getField([key, ...rest]) {
    return key === undefined ? this : this.element._getField(rest);
  }

  _cleanType(data, options) {
    for (const key of Object.keys(data)) {
      if (this.validateKey?.(key) === false) delete data[key];
      else data[key] = this.element.clean(data[key], options);
    }
    return data;
  }

  _validateType(data, options) {
    super._validateType(data);
    for (const key in data) checkMember(key, this.element, data[key], options);
  }

  initialize(data, model) {
    return data && mapValues(data, (value) => this.element.initialize(value, model));
  }
}

export class ArrayField extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true };
  }

  constructor(element, options) {
    super(options);
    this.element = adopt(this, element, "element");
  }

  _getField([index, ...rest]) {
    return index === undefined ? this : this.element._getField(rest);
  }

  _emptyValue() {
    return [];
  }

  /** A form gives a list as an object with numeric keys. */
  _cast(value) {
    if (Array.isArray(value) || value instanceof Set) return [...value];
    if (!isPlainObject(value)) return [value];
    return Object.assign([], Object.fromEntries(Object.entries(value).filter(([key]) => /^\d+$/.test(key))));
  }

  _cleanType(list, { source }) {
    return Array.from(list, (value) => this.element.clean(value, { source }));
  }

  _validateType(list, { source }) {
    if (!Array.isArray(list)) throw new Error("must be an Array");
    if (list.length < this.min || list.length > this.max) throw new Error("has too few or too many elements");
    list.forEach((value, index) => checkMember(index, this.element, value, { source }));
  }

  initialize(list, model) {
    return list && list.map((value) => this.element.initialize(value, model));
  }
}

export class SetField extends ArrayField {
  initialize(list, model) {
    return list && new Set(super.initialize(list, model));
  }
}
