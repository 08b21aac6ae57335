import { deprecated, guarded } from "./strictness.mjs";

let lastId = 0;

export class Hooks {
  static events = {};

  static on(hook, fn, { once = false } = {}) {
    if (hook === "renderChatMessage") deprecated("The hook renderChatMessage", "renderChatMessageHTML");
    (Hooks.events[hook] ??= []).push({ hook, id: ++lastId, fn, once });
    return lastId;
  }

  static once(hook, fn) {
    return Hooks.on(hook, fn, { once: true });
  }

  static off(hook, fnOrId) {
    const index = Hooks.events[hook]?.findIndex(({ id, fn }) => id === fnOrId || fn === fnOrId) ?? -1;
    if (index >= 0) Hooks.events[hook].splice(index, 1);
  }

  static call(hook, ...args) {
    return [...(Hooks.events[hook] ?? [])].every((entry) => Hooks.#run(entry, args) !== false);
  }

  static callAll(hook, ...args) {
    for (const entry of [...(Hooks.events[hook] ?? [])]) Hooks.#run(entry, args);
    return true;
  }

  static onError(location, error, { msg = "", notify = null, log = null } = {}) {
    if (log) console[log](error);
    if (notify) ui.notifications[notify](msg || error.message, { console: false });
    Hooks.callAll("error", location, error, {});
  }

  static #run({ hook, id, fn, once }, args) {
    if (once) Hooks.off(hook, id);
    return guarded(() => fn(...args));
  }
}
