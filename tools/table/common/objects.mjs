/** @type {(value: unknown) => boolean} */
export function isPlainObject(value) {
  if (value === null || typeof value !== "object") return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

/** @type {(length?: number) => string} */
export function randomID(length = 16) {
  const characters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
  return Array.from({ length }, () => characters[Math.floor(Math.random() * characters.length)]).join("");
}

/** @type {<T>(value: T) => T} Copies plain objects and arrays; instances of classes are shared. */
export function deepClone(value) {
  if (Array.isArray(value)) return value.map(deepClone);
  if (!isPlainObject(value)) return value;
  const copy = {};
  for (const key of Object.keys(value)) copy[key] = deepClone(value[key]);
  return copy;
}

/** @type {(a: unknown, b: unknown) => boolean} */
export function equals(a, b) {
  if (a === b) return true;
  if (!(Array.isArray(a) && Array.isArray(b)) && !(isPlainObject(a) && isPlainObject(b))) return false;
  const keys = Object.keys(a);
  if (keys.length !== Object.keys(b).length) return false;
  for (const key of keys) if (!(key in b) || !equals(a[key], b[key])) return false;
  return true;
}

/** The keys of each path. Text is looked up by path thousands of times a redraw, and a fresh key is slow to find. */
const splitPaths = new Map();
const MOST_SPLIT_PATHS = 10_000;

function keysOf(path) {
  if (splitPaths.size > MOST_SPLIT_PATHS) splitPaths.clear();
  if (!splitPaths.has(path)) splitPaths.set(path, path.split("."));
  return splitPaths.get(path);
}

/** @type {(object: any, path: string) => any} */
export function getProperty(object, path) {
  if (!path || !object) return undefined;
  if (path in object) return object[path];
  let target = object;
  for (const key of keysOf(path)) target = target && typeof target === "object" ? target[key] : undefined;
  return target;
}

/** @type {(object: any, path: string) => boolean} */
export function hasProperty(object, path) {
  if (!path || !object) return false;
  if (path in object) return true;
  const [key, ...rest] = path.split(".");
  return typeof object[key] === "object" && hasProperty(object[key], rest.join("."));
}

const UNSAFE_KEYS = new Set(["__proto__", "constructor", "prototype"]);

/** @type {(object: any, path: string, value: unknown) => boolean} Returns whether the value changed. */
export function setProperty(object, path, value) {
  const keys = path.split(".");
  if (keys.some((key) => UNSAFE_KEYS.has(key))) return false;
  const last = keys.pop();
  const target = keys.reduce((parent, key) => (parent[key] ??= {}), object);
  const changed = !(last in target) || target[last] !== value;
  target[last] = value;
  return changed;
}

/** @type {(value: any) => any} Turns dotted keys into nesting, at every depth. */
export function expandObject(value) {
  if (Array.isArray(value)) return value.map(expandObject);
  if (!isPlainObject(value)) return value;
  const expanded = {};
  for (const [key, entry] of Object.entries(value)) setProperty(expanded, key, expandObject(entry));
  return expanded;
}

/** @type {(object: object) => Record<string, unknown>} */
export function flattenObject(object) {
  const flat = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isPlainObject(value) || isEmpty(value)) flat[key] = value;
    else for (const [path, inner] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = inner;
  }
  return flat;
}

/** @type {(value: any) => boolean} */
export function isEmpty(value) {
  if (value === undefined || value === null) return true;
  if (value instanceof Set || value instanceof Map) return !value.size;
  return (Array.isArray(value) || isPlainObject(value)) && !Object.keys(value).length;
}

/** @type {(original: any, other?: any, options?: Record<string, boolean>) => any} */
export function mergeObject(original, other = {}, options = {}) {
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true, inplace = true } = options;
  if (!(original instanceof Object) || !(other instanceof Object)) throw new Error("mergeObject needs two objects.");
  const merge = (target, source, insert) => {
    for (const [key, value] of Object.entries(source)) {
      if (options.performDeletions && key.startsWith("-=")) delete target[key.slice(2)];
      else if (options.performDeletions && key.startsWith("==")) target[key.slice(2)] = value;
      else if (recursive && isPlainObject(value) && isPlainObject(target[key])) merge(target[key], value, insertValues);
      else if (Object.hasOwn(target, key) ? overwrite : insert) target[key] = value;
    }
    return target;
  };
  return merge(inplace ? original : deepClone(original), expandObject(other), insertKeys);
}

/** @type {(original: any, other: any, options?: { inner?: boolean, deletions?: boolean }) => any} */
export function diffObject(original, other, options = {}) {
  const diff = {};
  for (const [key, value] of Object.entries(other)) {
    if (options.inner && !(key in original)) continue;
    if (isPlainObject(value) && isPlainObject(original[key])) {
      const inner = diffObject(original[key], value, options);
      if (!isEmpty(inner)) diff[key] = inner;
    } else if (!equals(original[key], value)) diff[key] = value;
  }
  if (options.deletions) {
    for (const key of Object.keys(original)) {
      if (original[key] === undefined || other[key] !== undefined) continue;
      delete diff[key];
      diff[`-=${key}`] = null;
    }
  }
  return diff;
}

/** @type {(target: any, diff: any) => any} Merges an update in place: `-=key` deletes, and `==key` replaces. */
export function applyDiff(target, diff) {
  for (const [key, value] of Object.entries(diff)) {
    if (value === undefined || UNSAFE_KEYS.has(key.replace(/^[-=]=/, ""))) continue;
    if (key.startsWith("-=")) delete target[key.slice(2)];
    else if (key.startsWith("=="))
      target[key.slice(2)] = isPlainObject(value) ? applyDiff({}, value) : deepClone(value);
    else if (isPlainObject(value)) target[key] = applyDiff(isPlainObject(target[key]) ? target[key] : {}, value);
    else target[key] = deepClone(value);
  }
  return target;
}
