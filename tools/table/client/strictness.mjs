export const GENERATION = Number(document.documentElement.dataset.generation);
export const IS_V14 = GENERATION >= 14;

/** Names that promises, serialisers and test tools look for on any object. */
const PROBES = new Set(["then", "toJSON", "asymmetricMatch", "$$typeof", "nodeType", "toHTML"]);

/** @type {<T extends object>(name: string, target: T) => T} Reading a member that is not there throws. */
export function strict(name, target) {
  return new Proxy(target, {
    get(object, key) {
      if (typeof key === "symbol" || key in object || PROBES.has(key)) return object[key];
      throw new Error(`${name}.${key} does not exist on the practice table as generation ${GENERATION}.`);
    },
  });
}

/** @type {(name: string, tree: object) => object} Makes a tree of namespaces strict at every level. */
export function strictTree(name, tree) {
  for (const [key, value] of Object.entries(tree)) {
    if (value && Object.getPrototypeOf(value) === Object.prototype) tree[key] = strictTree(`${name}.${key}`, value);
  }
  return strict(name, tree);
}

/** @type {(what: string, instead: string) => never} Where Foundry warns, the table throws. */
export function deprecated(what, instead) {
  throw new Error(`${what} is deprecated in Foundry ${GENERATION}. Use ${instead}.`);
}

/** @type {(task: () => any) => any} Runs a callback; its error becomes a page error and stops nothing else. */
export function guarded(task) {
  try {
    return task();
  } catch (error) {
    reportError(error);
  }
}

/** Many tables run on plain HTTP, where these do not exist. */
export function removeSecureContextApis() {
  delete Navigator.prototype.locks;
  delete Navigator.prototype.clipboard;
  delete Crypto.prototype.randomUUID;
  delete Crypto.prototype.subtle;
}
