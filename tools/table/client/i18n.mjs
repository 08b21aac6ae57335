import { expandObject, getProperty, mergeObject } from "../common/objects.mjs";

const listFormatters = {};

/** The few of Foundry's own keys that the table knows. */
const CORE = {
  ...Object.fromEntries(
    ["Yes", "No", "Cancel", "Close", "Confirm", "Delete", "Name", "None", "Save", "Type"].map((word) => [word, word]),
  ),
  DOCUMENT: {
    Actor: "Actor",
    Item: "Item",
    ActiveEffect: "Active Effect",
    Adventure: "Adventure",
    ChatMessage: "Chat Message",
    Combat: "Combat",
    Folder: "Folder",
    JournalEntry: "Journal Entry",
    Macro: "Macro",
    RollTable: "Rollable Table",
    Scene: "Scene",
    Token: "Token",
    User: "User",
  },
  EFFECT: {
    StatusDead: "Dead",
    StatusUnconscious: "Unconscious",
    StatusProne: "Prone",
    StatusBlind: "Blind",
    StatusInvisible: "Invisible",
  },
  CHAT: {
    RollPublic: "Public Roll",
    RollPrivate: "Private GM Roll",
    RollBlind: "Blind GM Roll",
    RollSelf: "Self Roll",
  },
};

export class Localization {
  lang = "en";
  translations = {};

  async initialize() {
    const translations = structuredClone(CORE);
    for (const { path } of (game.system.languages ?? []).filter(({ lang }) => lang === this.lang)) {
      mergeObject(translations, expandObject(await (await fetch(`systems/${game.system.id}/${path}`)).json()));
    }
    this.translations = translations;
  }

  has(key) {
    return typeof getProperty(this.translations, key) === "string";
  }

  /** Foundry returns an unknown key as it is. Here that is only so for text that does not look like a key. */
  localize(key) {
    if (typeof key !== "string") throw new Error(`Only a string can be localised, not ${key}.`);
    const text = getProperty(this.translations, key);
    if (typeof text === "string") return text;
    const [, namespace] = /^([\w-]+)\.[\w.-]*$/.exec(key) ?? [];
    const isKey =
      namespace && (/^[A-Z][A-Z_\d]{2,}$/.test(namespace) || typeof this.translations[namespace] === "object");
    if (isKey)
      throw new Error(`The language key ${key} is missing${this.has("Yes") ? "" : ", as all are before i18nInit"}.`);
    return key;
  }

  format(key, data = {}) {
    return this.localize(key).replace(/{([^}]+)}/g, (_, name) => {
      if (data[name] === undefined) throw new Error(`The text of ${key} needs {${name}}.`);
      return data[name];
    });
  }

  getListFormatter({ style = "long", type = "conjunction" } = {}) {
    return (listFormatters[`${this.lang} ${style} ${type}`] ??= new Intl.ListFormat(this.lang, { style, type }));
  }

  /** Labels a model's fields from `<prefix>.FIELDS.<path>.label` and `.hint`. */
  static localizeDataModel(model, { prefixes = model.LOCALIZATION_PREFIXES } = {}) {
    const visit = (field, texts) => {
      for (const key of ["label", "hint"]) if (typeof texts?.[key] === "string") field[key] = texts[key];
      for (const [name, child] of Object.entries(field.fields ?? {})) visit(child, texts?.[name]);
      if (field.element) visit(field.element, texts?.element);
    };
    for (const prefix of prefixes) visit(model.schema, getProperty(game.i18n.translations, `${prefix}.FIELDS`));
  }
}
