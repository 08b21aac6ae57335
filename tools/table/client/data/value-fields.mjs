import { ID_PATTERN } from "../../common/constants.mjs";
import { deepClone } from "../../common/objects.mjs";

export class DataModelValidationError extends Error {}

function checkChoice({ choices }, value) {
  const list = typeof choices === "function" ? choices() : choices;
  if (!list || (Array.isArray(list) ? list.includes(value) : Object.hasOwn(list, value))) return;
  throw new Error(`${value} is not a valid choice`);
}

export class DataField {
  static get _defaults() {
    return { required: false, nullable: false, initial: undefined, readonly: false, label: "", hint: "" };
  }

  constructor(options = {}) {
    this.options = options;
    const { validate, ...settings } = options;
    Object.assign(this, this.constructor._defaults, settings);
  }

  get fieldPath() {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(source) {
    if (typeof this.initial === "function") return this.initial(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this._emptyValue();
  }

  /** Casts and adjusts a value; objects are cleaned in place. */
  clean(value, options = {}) {
    if (value === null && this.nullable) return null;
    const given = value ?? this.getInitialValue(options.source);
    return given == null ? given : this._cleanType(this._cast(given), options);
  }

  /** Returns a failure, or undefined for a valid value. */
  validate(value, options = {}) {
    try {
      this._check(value, options);
    } catch (error) {
      return { message: error.message, asError: () => new DataModelValidationError(error.message) };
    }
  }

  /** Throws for an invalid value. */
  _check(value, options) {
    if (value === undefined && this.required) throw new Error("may not be undefined");
    if (value === null && !this.nullable) throw new Error("may not be null");
    if (value == null) return;
    const valid = this._validateType(value, options) !== false && this.options.validate?.(value, options) !== false;
    if (!valid) throw new Error(this.validationError ?? "is not a valid value");
  }

  initialize(value) {
    return value;
  }

  _emptyValue() {}

  _cast(value) {
    return value;
  }

  _cleanType(value) {
    return value;
  }

  _validateType() {}

  _getField(path) {
    return path.length ? undefined : this;
  }
}

export class BooleanField extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true, initial: false };
  }

  _cast(value) {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }

  _validateType(value) {
    if (typeof value !== "boolean") throw new Error("must be a boolean");
  }
}

export class NumberField extends DataField {
  static get _defaults() {
    return { ...super._defaults, nullable: true, integer: false, positive: false };
  }

  constructor(options = {}) {
    super(options);
    if (this.choices) this.nullable = options.nullable ?? false;
  }

  _cast(value) {
    return this.nullable && value === "" ? null : Number(value);
  }

  _cleanType(value) {
    if (value === null) return value;
    if (this.integer) value = Math.round(value);
    if (this.step) value = Number((Math.round(value / this.step) * this.step).toFixed(8));
    return Math.min(this.max ?? Infinity, Math.max(this.min ?? -Infinity, value));
  }

  _validateType(value) {
    if (!Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.positive && value <= 0) throw new Error("must be a positive number");
    if (value < this.min || value > this.max) throw new Error("is out of range");
    if (this.integer && !Number.isInteger(value)) throw new Error("must be an integer");
    checkChoice(this, value);
  }
}

export class StringField extends DataField {
  static get _defaults() {
    return { ...super._defaults, blank: true, trim: true };
  }

  constructor(options = {}) {
    super(options);
    if (this.choices) Object.assign(this, { blank: options.blank ?? false, nullable: options.nullable ?? false });
  }

  _emptyValue() {
    return this.blank ? "" : undefined;
  }

  _cast(value) {
    const text = this.trim ? String(value).trim() : String(value);
    return text === "" && !this.blank && this.nullable ? null : text;
  }

  _validateType(value) {
    if (typeof value !== "string") throw new Error("must be a string");
    if (value) this._validateText(value);
    else if (!this.blank) throw new Error("may not be a blank string");
  }

  _validateText(value) {
    checkChoice(this, value);
  }
}

export class HTMLField extends StringField {
  static get _defaults() {
    return { ...super._defaults, required: true };
  }
}

export class JSONField extends StringField {
  static get _defaults() {
    return { ...super._defaults, blank: false };
  }

  _cast(value) {
    try {
      if (typeof value === "string") JSON.parse(value);
      return typeof value === "string" ? value : JSON.stringify(value);
    } catch {
      return JSON.stringify(value);
    }
  }

  initialize(value) {
    return value == null ? value : JSON.parse(value);
  }
}

class ReferenceField extends StringField {
  static get _defaults() {
    return { ...super._defaults, required: true, blank: false, nullable: true, initial: null };
  }
}

const EXTENSIONS = {
  IMAGE: "apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp",
  VIDEO: "m4v|mp4|ogv|webm",
  AUDIO: "aac|flac|m4a|mp3|ogg|opus|wav|webm",
};

export class FilePathField extends ReferenceField {
  constructor(options) {
    super(options);
    if (!this.categories?.length) throw new Error("A FilePathField needs categories.");
  }

  _validateText(value) {
    const pattern = new RegExp(`\\.(${this.categories.map((name) => EXTENSIONS[name]).join("|")})(\\?.*)?$`, "i");
    if (!pattern.test(value)) throw new Error("does not have a valid file extension");
  }
}

export class DocumentIdField extends ReferenceField {
  _cast(value) {
    return super._cast(value._id ?? value);
  }

  _validateText(value) {
    if (!ID_PATTERN.test(value)) throw new Error("must be a valid 16-character alphanumeric ID");
  }
}

export class DocumentUUIDField extends ReferenceField {
  _validateText(value) {
    const [type, id] = value.split(".").slice(-2);
    if (!ID_PATTERN.test(id ?? "") || !(type in CONFIG)) throw new Error("must be a valid UUID");
    if (this.type && type !== this.type) throw new Error(`must be the UUID of a document of type ${this.type}`);
  }
}
