// Foundry 13 deletes and replaces with `-=key` and `==key`, and 14 with operators. The wire carries 13's form.
import { isPlainObject } from "../../common/objects.mjs";
import { deprecated, IS_V14 } from "../strictness.mjs";

export class ForcedDeletion {}

export class ForcedReplacement {
  constructor(value) {
    this.value = value;
  }

  static create(value) {
    return new ForcedReplacement(value);
  }

  static get(replacement) {
    return replacement.value;
  }
}

/** @type {(changes: any) => any} */
export function toWire(changes) {
  if (!isPlainObject(changes)) return changes;
  const entries = Object.entries(changes).map(([key, value]) => {
    if (IS_V14 && /^[-=]=/.test(key)) deprecated(`The update key "${key}"`, "foundry.data.operators");
    if (key.startsWith("-=") && value !== null) throw new Error(`The value of "${key}" must be null.`);
    if (value instanceof ForcedDeletion) return [`-=${key}`, null];
    return value instanceof ForcedReplacement ? [`==${key}`, value.value] : [key, toWire(value)];
  });
  return Object.fromEntries(entries);
}

/** @type {(diff: any) => any} */
export function fromWire(diff) {
  if (!IS_V14 || !isPlainObject(diff)) return diff;
  const entries = Object.entries(diff).map(([key, value]) => {
    if (key.startsWith("-=")) return [key.slice(2), new ForcedDeletion()];
    return key.startsWith("==") ? [key.slice(2), new ForcedReplacement(value)] : [key, fromWire(value)];
  });
  return Object.fromEntries(entries);
}
