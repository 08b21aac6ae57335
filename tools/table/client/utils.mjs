import * as objects from "../common/objects.mjs";
import { Collection } from "./collection.mjs";
import { toWire } from "./data/operators.mjs";
import { cleanHTML, escapeHTML, h, parseFragment } from "./html.mjs";
import { deprecated, IS_V14 } from "./strictness.mjs";
import { fromUuid, fromUuidSync, parseUuid } from "./uuid.mjs";

export class Semaphore {
  #waiting = [];
  active = 0;

  constructor(max = 1) {
    this.max = max;
  }

  get remaining() {
    return this.#waiting.length;
  }

  add(task, ...args) {
    return new Promise((resolve, reject) => {
      this.#waiting.push(() => (async () => task(...args))().then(resolve, reject));
      this.#next();
    });
  }

  clear() {
    this.#waiting = [];
  }

  async #next() {
    if (this.active >= this.max || !this.#waiting.length) return;
    this.active++;
    await this.#waiting.shift()();
    this.active--;
    this.#next();
  }
}

function getType(value) {
  if (value === null) return "null";
  if (typeof value !== "object") return typeof value;
  if (objects.isPlainObject(value)) return "Object";
  return [Array, Set, Map, Promise, Error, HTMLElement].find((type) => value instanceof type)?.name ?? "Unknown";
}

/** Foundry 13 looks inside two objects only. Given anything else, even two arrays, it compares by identity. */
const objectsEqual = (a, b) => (objects.isPlainObject(a) && objects.isPlainObject(b) ? objects.equals(a, b) : a === b);

function debounce(callback, delay) {
  let timer;
  return function (...args) {
    clearTimeout(timer);
    timer = setTimeout(() => callback.apply(this, args), delay);
  };
}

function mergeObject(original, other = {}, options = {}) {
  if (!IS_V14) return objects.mergeObject(original, other, options);
  if ("performDeletions" in options) deprecated("The option performDeletions", "applyOperators");
  const { applyOperators } = options;
  return objects.mergeObject(original, applyOperators ? toWire(objects.expandObject(other)) : other, {
    ...options,
    performDeletions: applyOperators,
  });
}

function saveDataToFile(data, type, filename) {
  const href = URL.createObjectURL(new Blob([data], { type }));
  h("a", { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 1000);
}

function readTextFromFile(file) {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result), onerror: reject });
    reader.readAsText(file);
  });
}

function parseHTML(markup) {
  const { children } = document.importNode(parseFragment(markup), true);
  return children.length > 1 ? children : children[0];
}

const { randomID, deepClone, expandObject, flattenObject, getProperty, setProperty, hasProperty, isEmpty } = objects;

export const utils = {
  ...{ randomID, deepClone, expandObject, flattenObject, getProperty, setProperty, hasProperty, isEmpty },
  ...{ mergeObject, getType, debounce, escapeHTML, cleanHTML, parseHTML, saveDataToFile, readTextFromFile },
  ...{ fromUuid, fromUuidSync, parseUuid, Collection, Semaphore },
  ...(IS_V14 ? { equals: objects.equals } : { objectsEqual }),
  diffObject: (original, other, { inner } = {}) => objects.diffObject(original, other, { inner }),
  duplicate: (value) => JSON.parse(JSON.stringify(value)),
  isNewerVersion: (a, b) => String(a).localeCompare(String(b), "en", { numeric: true }) > 0,
  getRoute: (path) => `/${path.replace(/^\/+/, "")}`,
  getDocumentClass: (kind) => CONFIG[kind].documentClass,
};

/** The additions that Foundry makes to JavaScript's own types. */
export function extendPrimitives() {
  const extend = (target, members) => {
    for (const [name, value] of Object.entries(members)) {
      Object.defineProperty(target, name, { value, writable: true, configurable: true });
    }
  };
  extend(Math, { clamp: (value, min, max) => Math.min(max, Math.max(value, min)) });
  extend(Number, {
    isNumeric: (value) => !Array.isArray(value) && value !== null && value !== "" && +value === +value,
  });
  extend(Number.prototype, {
    signedString() {
      return this < 0 ? `−${-this}` : this > 0 ? `+${this}` : "0";
    },
  });
  extend(String.prototype, {
    capitalize() {
      return this.charAt(0).toUpperCase() + this.slice(1);
    },
    slugify({ replacement = "-", strict = false, lowercase = true } = {}) {
      const plain = this.normalize("NFD").replace(/\p{M}/gu, "").trim();
      const slug = (strict ? plain.replace(/[^a-zA-Z0-9\s-]/g, "") : plain).replace(/[\s-]+/g, replacement);
      return lowercase ? slug.toLowerCase() : slug;
    },
  });
  extend(Set.prototype, {
    first() {
      return this.values().next().value;
    },
  });
  for (const name of ["find", "some", "every", "reduce", "map", "filter"]) {
    extend(Set.prototype, {
      [name](...args) {
        const result = [...this][name](...args);
        return name === "map" || name === "filter" ? new Set(result) : result;
      },
    });
  }
}
