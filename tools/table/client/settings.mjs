import { deepClone } from "../common/objects.mjs";
import { worldCalendar } from "./calendar.mjs";
import { DataModel } from "./data/data-model.mjs";
import { DataField } from "./data/value-fields.mjs";
import { Hooks } from "./hooks.mjs";
import { request } from "./socket.mjs";
import { deprecated, IS_V14 } from "./strictness.mjs";

/** Two clients that first set a setting at once must write one document, so its id comes from its key. */
function settingId(key, userId) {
  let hash = 0xcbf29ce484222325n;
  for (const character of `${key}/${userId}`)
    hash = BigInt.asUintN(64, (hash ^ BigInt(character.codePointAt(0))) * 0x100000001b3n);
  return hash.toString(16).padStart(16, "0");
}

function cast({ type }, value) {
  if (type instanceof DataField) return type.initialize(type.clean(value));
  if (value == null) return value;
  if (type?.prototype instanceof DataModel) return type.fromSource(value);
  return [String, Number, Boolean].includes(type) ? type(value) : value;
}

export class ClientSettings {
  settings = new Map();
  menus = new Map();

  get storage() {
    const world = game.collections.get("Setting");
    return new Map(Object.entries({ client: localStorage, world, user: world }));
  }

  register(namespace, key, data) {
    if (!namespace || !key) throw new Error("A setting needs a namespace and a key.");
    const config = { scope: "client", ...data, namespace, key, id: `${namespace}.${key}` };
    if (config.type instanceof DataField) config.default ??= config.type.getInitialValue();
    this.settings.set(config.id, config);
  }

  registerMenu(namespace, key, data) {
    if (!(data.type?.prototype instanceof foundry.applications.api.ApplicationV2))
      throw new Error("A menu's type must be an ApplicationV2.");
    this.menus.set(`${namespace}.${key}`, { ...data, namespace, key });
  }

  #config(namespace, key) {
    const id = `${namespace}.${key}`;
    if (IS_V14 && id === "core.rollMode") deprecated(id, "core.messageMode");
    if (!this.settings.has(id)) throw new Error(`"${id}" is not a registered game setting.`);
    return this.settings.get(id);
  }

  #owner = ({ scope }) => (scope === "user" ? game.userId : null);

  /** World settings can be read in `init`, before there are documents. */
  #stored(config) {
    if (config.scope === "client") return localStorage.getItem(config.id);
    const world = game.collections.get("Setting");
    const matches = ({ key, user = null }) => key === config.id && user === this.#owner(config);
    return world ? world.find(matches)?._source.value : game.data.documents.Setting.find(matches)?.value;
  }

  get(namespace, key) {
    const config = this.#config(namespace, key);
    const json = this.#stored(config);
    return cast(config, json == null ? deepClone(config.default) : JSON.parse(json));
  }

  async set(namespace, key, value, options = {}) {
    const config = this.#config(namespace, key);
    if (config.type instanceof DataField) {
      value = config.type.clean(deepClone(value));
      const failure = config.type.validate(value);
      if (failure) throw failure.asError();
    }
    const json = JSON.stringify(value ?? config.default);
    if (config.scope === "client") {
      localStorage.setItem(config.id, json);
      config.onChange?.(this.get(namespace, key), options);
      Hooks.callAll("clientSettingChanged", config.id, this.get(namespace, key), options);
    } else {
      if (!game.ready) throw new Error("A world setting cannot be set before the game is ready.");
      const user = this.#owner(config);
      const existing = this.storage.get("world").find((setting) => setting.key === config.id && setting.user === user);
      if (existing) await existing.update({ value: json }, options);
      else
        await Setting.create(
          { _id: settingId(config.id, user), key: config.id, value: json, user },
          { ...options, keepId: true },
        );
    }
    return this.get(namespace, key);
  }

  _onChange(setting, options, userId) {
    const config = this.settings.get(setting.key);
    if (config && setting.user === this.#owner(config))
      config.onChange?.(this.get(config.namespace, config.key), options, userId);
  }
}

export class GameTime {
  #last;
  calendar = worldCalendar();

  constructor(settings) {
    const onChange = (time, options, userId) => {
      const delta = time - this.#last;
      this.#last = time;
      Hooks.callAll("updateWorldTime", time, delta, options, userId);
    };
    settings.register("core", "time", { scope: "world", type: Number, default: 0, onChange });
    this.#last = settings.get("core", "time");
  }

  initializeCalendar() {
    this.calendar = worldCalendar();
  }

  get worldTime() {
    return game.settings.get("core", "time");
  }

  get serverTime() {
    return Date.now();
  }

  /** The answer comes behind everything that the server sent earlier. */
  async sync() {
    await request("time");
    return this;
  }

  advance(seconds, options) {
    return this.set(this.worldTime + seconds, options);
  }

  async set(seconds, options) {
    if (!Number.isFinite(seconds)) throw new Error("The practice table's clock takes a number of seconds.");
    return game.settings.set("core", "time", seconds, options);
  }
}
