import { guarded } from "../strictness.mjs";
import { bindKeys } from "./keyboard.mjs";

const MODIFIERS = ["Control", "Shift", "Alt"];

/** The keys that the table's own interface answers to. They are listed so that a system can look for a clash. */
const CORE_KEYS = { dismiss: "Escape", target: "KeyT" };

function checkedModifiers(modifiers = []) {
  return modifiers.map((modifier) => {
    const known = MODIFIERS.find((one) => one === modifier || one.toUpperCase() === modifier);
    if (!known) throw new Error(`"${modifier}" is not a modifier key.`);
    return known;
  });
}

const checkedBindings = (bindings = []) =>
  bindings.map(({ key, modifiers }) => {
    if (typeof key !== "string" || !key) throw new Error("A keybinding needs a key.");
    return { key, modifiers: checkedModifiers(modifiers) };
  });

/** Keys that run actions when pressed. Users cannot rebind them here, and releases are not heard. */
export class ClientKeybindings {
  actions = new Map();
  bindings = undefined;

  constructor() {
    for (const [name, key] of Object.entries(CORE_KEYS)) this.register("core", name, { name, editable: [{ key }] });
  }

  register(namespace, action, data) {
    if (this.bindings) throw new Error("A keybinding must be registered during init.");
    if (!namespace || !action || !data?.name) throw new Error("A keybinding needs a namespace, an action and a name.");
    if (data.onUp) throw new Error("The practice table does not run a keybinding's onUp.");
    this.actions.set(`${namespace}.${action}`, {
      ...data,
      namespace,
      editable: checkedBindings(data.editable),
      uneditable: checkedBindings(data.uneditable),
      reservedModifiers: checkedModifiers(data.reservedModifiers),
    });
  }

  get(namespace, action) {
    const bindings = this.bindings?.get(`${namespace}.${action}`);
    if (!bindings) throw new Error(`${namespace}.${action} is not a registered keybinding.`);
    return bindings;
  }

  initialize() {
    this.bindings = new Map([...this.actions].map(([id, action]) => [id, [...action.uneditable, ...action.editable]]));
    // Foundry's Configure Controls shows these, and the table throws for a text that is missing.
    for (const { namespace, name, hint } of this.actions.values()) {
      if (namespace !== "core") for (const text of [name, hint]) if (text) game.i18n.localize(text);
    }
    bindKeys((event) => this.#onKey(event));
  }

  #onKey(event) {
    const [isControl, isShift, isAlt] = [event.ctrlKey || event.metaKey, event.shiftKey, event.altKey];
    const held = MODIFIERS.filter((_, index) => [isControl, isShift, isAlt][index]);
    const { code: key, repeat } = event;
    const context = { event, key, isControl, isShift, isAlt, modifiers: held, hasModifier: held.length > 0, repeat };
    for (const [id, action] of this.actions) {
      if (!action.onDown || (repeat && !action.repeat) || (action.restricted && !game.user.isGM)) continue;
      const matches = (binding) =>
        binding.key === key &&
        binding.modifiers.every((one) => held.includes(one)) &&
        held.every((one) => binding.modifiers.includes(one) || action.reservedModifiers.includes(one));
      if (this.bindings.get(id).some(matches) && guarded(() => action.onDown({ ...context, up: false, action: id }))) {
        return event.preventDefault();
      }
    }
  }
}
