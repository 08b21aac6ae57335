import { deepClone, getProperty, setProperty } from "../../common/objects.mjs";
import { ArrayField, ObjectField, SchemaField, SetField } from "../data/container-fields.mjs";
import { DataField, DocumentUUIDField, HTMLField, StringField } from "../data/value-fields.mjs";
import { deprecated, IS_V14 } from "../strictness.mjs";
import { ClientDocument } from "./client-document.mjs";
import { common, flag, image, name, nullableText, number, text, typed } from "./schema.mjs";

/** Foundry 14's name for each of 13's numeric modes. */
export const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

const OPERATIONS = {
  add: (current, delta) => (typeof current === "boolean" ? current || delta : (current ?? 0) + delta),
  subtract: (current, delta) => (current ?? 0) - delta,
  multiply: (current, delta) => (typeof current === "boolean" ? current && delta : (current ?? 0) * delta),
  downgrade: (current, delta) => (delta < current ? delta : current),
  upgrade: (current, delta) => (delta > current ? delta : current),
  override: (_current, delta) => delta,
  custom: (current) => current,
};

function castLike(current, value) {
  if (typeof current === "number") return Number(value) || 0;
  if (typeof current === "string") return String(value);
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

/** @type {(actor: any, change: { key: string, type: string, value: unknown }) => unknown} Returns the new value. */
export function applyChange(actor, { key, type, value }) {
  const current = getProperty(actor, key);
  let next = OPERATIONS[type](current, castLike(current, value));
  const field = key.startsWith("system.") && actor._model?.schema.getField(key.slice("system.".length));
  if (field) {
    next = field.clean(next);
    next = field.validate(next) ? current : field.initialize(next, actor.system);
  }
  setProperty(actor, key, next);
  return next;
}

/** @type {(id: string) => any} */
export function findStatus(id) {
  const status = Object.values(CONFIG.statusEffects).find((candidate) => candidate.id === id);
  if (!status) throw new Error(`Invalid status ID "${id}".`);
  if ("icon" in status || "label" in status) deprecated("A status's icon and label", "img and name");
  return status;
}

const fields13 = () => ({
  ...typed("ActiveEffect", "base"),
  origin: nullableText(),
  changes: new ArrayField(new SchemaField({ key: text(), value: text(), mode: number(2), priority: number() })),
  duration: new SchemaField({
    startTime: number(),
    seconds: number(),
    combat: nullableText(),
    rounds: number(),
    turns: number(),
    startRound: number(),
    startTurn: number(),
  }),
});

const fields14 = () => ({
  type: text("base"),
  system: new SchemaField({
    changes: new ArrayField(
      new SchemaField({
        key: text(),
        type: new StringField({ required: true, initial: "add", choices: Object.keys(OPERATIONS) }),
        value: new DataField({ initial: "" }),
        phase: text("initial"),
        priority: number(),
      }),
    ),
  }),
  origin: new DocumentUUIDField(),
  duration: new SchemaField({ value: number(), units: text("seconds"), expiry: nullableText(), expired: flag() }),
  start: new ObjectField({ nullable: true }),
  showIcon: number(1),
});

export class ActiveEffect extends ClientDocument {
  static documentName = "ActiveEffect";

  static defineSchema() {
    return {
      ...common(),
      name: name(),
      img: image(),
      description: new HTMLField(),
      disabled: flag(),
      transfer: flag(true),
      tint: text("#ffffff"),
      statuses: new SetField(name()),
      sort: number(0),
      ...(IS_V14 ? fields14() : fields13()),
    };
  }

  /** Foundry 14 reads data in 13's shape. */
  static migrateData(source) {
    if (!IS_V14) return source;
    if (Array.isArray(source.changes)) {
      const changes = source.changes.map(({ mode = 2, ...change }) => ({ type: CHANGE_TYPES[mode], ...change }));
      source.system = { ...source.system, changes };
      delete source.changes;
    }
    const units = ["seconds", "rounds", "turns"].find((unit) => source.duration?.[unit] != null);
    if (units) source.duration = { value: source.duration[units], units };
    return source;
  }

  static async fromStatusEffect(statusId, options) {
    const { id, hud, statuses = [], ...data } = deepClone(findStatus(statusId));
    return new this({ ...data, name: game.i18n.localize(data.name), statuses: [id, ...statuses] }, options);
  }

  /** The changes in one shape for both generations. */
  get _changes() {
    const changes = IS_V14
      ? this.system.changes
      : this.changes.map((change) => ({ ...change, type: CHANGE_TYPES[change.mode] }));
    return changes.map((change) => ({
      ...change,
      priority: change.priority ?? 10 * Math.abs(CHANGE_TYPES.indexOf(change.type)),
    }));
  }

  get target() {
    return this.parent?.documentName === "Actor"
      ? this.parent
      : this.transfer
        ? (this.parent?.parent ?? null)
        : this.parent;
  }

  get isSuppressed() {
    return false;
  }

  get active() {
    return !this.disabled && !this.isSuppressed;
  }

  get isTemporary() {
    const { value, seconds, rounds, turns } = this.duration;
    return Boolean(value || seconds || rounds || turns || (!IS_V14 && this.statuses.size));
  }

  /** In 14, `showIcon` is never (0), if temporary (1) or always (2). Only core's own statuses are taken on trust. */
  get _showsIcon() {
    if (!IS_V14) return this.isTemporary;
    const isCoreStatus = this.statuses.size > 0 && this.img.startsWith("icons/");
    return this.showIcon === 2 || (this.showIcon === 1 && (this.isTemporary || isCoreStatus));
  }

  _onCreate(data, options, userId) {
    super._onCreate(data, options, userId);
    if (options.animate !== false && this.active) this._displayScrollingStatus(true);
  }

  /** Foundry floats a status's name over its actor's tokens. The table does so only as one comes, and not as it goes. */
  _displayScrollingStatus(enabled) {
    const tokens = this.statuses.size && this.parent?.documentName === "Actor" ? this.parent.getActiveTokens(true) : [];
    for (const token of tokens.filter(({ visible, document }) => visible && !document.isSecret))
      canvas.interface.createScrollingText(token.center, `${enabled ? "+" : "-"}(${this.name})`);
  }

  get sourceName() {
    return fromUuidSync(this.origin, { strict: false })?.name ?? game.i18n.localize("None");
  }
}

if (IS_V14) {
  Object.defineProperty(ActiveEffect.prototype, "changes", {
    get: () => deprecated("ActiveEffect#changes", "system.changes"),
  });
}
