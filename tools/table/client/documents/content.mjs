// Documents that hold a world's prepared content.
import { WORLD_COLLECTIONS } from "../../common/constants.mjs";
import { ArrayField, ObjectField, SchemaField } from "../data/container-fields.mjs";
import { DocumentUUIDField, HTMLField, NumberField, StringField } from "../data/value-fields.mjs";
import { Hooks } from "../hooks.mjs";
import { escapeHTML } from "../html.mjs";
import { MODE_KEY, modeOption } from "./chat-message.mjs";
import { ClientDocument } from "./client-document.mjs";
import {
  common,
  EmbeddedCollectionField,
  flag,
  ForeignDocumentField,
  image,
  inDirectory,
  name,
  nullableText,
  number,
  text,
  typed,
} from "./schema.mjs";

const oneOf = (...choices) => new StringField({ required: true, initial: choices[0], choices });

export class Folder extends ClientDocument {
  static documentName = "Folder";

  static defineSchema() {
    const { folder, sort } = inDirectory();
    return {
      ...common(),
      name: name(),
      type: name(),
      description: text(),
      color: nullableText(),
      sorting: oneOf("a", "m"),
      folder,
      sort,
    };
  }

  get contents() {
    return (this.compendium?.index ?? game.collections.get(this.type)).filter(
      (entry) => (entry._source ?? entry).folder === this.id,
    );
  }
}

export class JournalEntry extends ClientDocument {
  static documentName = "JournalEntry";

  static defineSchema() {
    return { ...common(), name: name(), pages: new EmbeddedCollectionField("JournalEntryPage"), ...inDirectory() };
  }

  get visible() {
    return this.testUserPermission(game.user, "OBSERVER");
  }
}

export class JournalEntryPage extends ClientDocument {
  static documentName = "JournalEntryPage";

  static defineSchema() {
    return {
      ...common(),
      name: name(),
      ...typed("JournalEntryPage", "text"),
      title: new SchemaField({ show: flag(true), level: number(1) }),
      text: new SchemaField({ content: new HTMLField(), format: number(1) }),
      src: nullableText(),
      sort: number(0),
    };
  }
}

export class RollTable extends ClientDocument {
  static documentName = "RollTable";

  static defineSchema() {
    return {
      ...common(),
      name: name(),
      img: image("icons/svg/d20-grey.svg"),
      description: new HTMLField(),
      results: new EmbeddedCollectionField("TableResult"),
      formula: text(),
      replacement: flag(true),
      displayRoll: flag(true),
      ...inDirectory(),
    };
  }

  getResultsForRoll(value) {
    return this.results.filter(({ drawn, range: [low, high] }) => !drawn && value >= low && value <= high);
  }

  /** Rolls again until a result comes up, as Foundry does. */
  async roll({ roll = Roll.create(this.formula || `1d${this.results.size || 1}`) } = {}) {
    for (let attempt = 0; attempt < 10_000 && this.results.some(({ drawn }) => !drawn); attempt++) {
      roll = await roll.reroll();
      const results = this.getResultsForRoll(roll.total);
      if (results.length) return { roll, results };
    }
    ui.notifications.warn("There are no results that can be drawn from this table.");
    return { roll, results: [] };
  }

  async draw({ displayChat = true, ...options } = {}) {
    const mode = modeOption(options);
    const { roll, results } = await this.roll(options);
    if (!this.replacement && !this.pack) {
      await this.updateEmbeddedDocuments(
        "TableResult",
        results.map(({ id }) => ({ _id: id, drawn: true })),
      );
    }
    if (displayChat && results.length) {
      const content = results
        .map((result) => `<div><strong>${escapeHTML(result.name)}</strong> ${result.description}</div>`)
        .join("");
      await roll.toMessage({ flavor: escapeHTML(this.name), content }, { [MODE_KEY]: mode });
    }
    return { roll, results };
  }
}

export class TableResult extends ClientDocument {
  static documentName = "TableResult";

  static defineSchema() {
    return {
      ...common(),
      type: oneOf("text", "document"),
      name: text(),
      img: image(),
      description: new HTMLField(),
      documentUuid: new DocumentUUIDField(),
      weight: number(1),
      range: new ArrayField(new NumberField({ integer: true }), { min: 2, max: 2 }),
      drawn: flag(),
    };
  }
}

const AsyncFunction = (async () => {}).constructor;

export class Macro extends ClientDocument {
  static documentName = "Macro";

  static defineSchema() {
    return {
      ...common(),
      name: name(),
      type: oneOf("chat", "script"),
      author: new ForeignDocumentField("User", { initial: () => game.userId }),
      img: image("icons/svg/dice-target.svg"),
      scope: oneOf("global", "actors", "actor"),
      command: text(),
      ...inDirectory(),
    };
  }

  get isAuthor() {
    return this.author === game.user;
  }

  get canExecute() {
    return this.visible && (this.type !== "script" || game.user.can("MACRO_SCRIPT"));
  }

  async execute(given = {}) {
    if (!this.canExecute) return void ui.notifications.warn("You do not have permission to use this macro.");
    const speaker = ChatMessage.getSpeaker(given);
    if (this.type === "chat") return ChatMessage.create({ content: this.command, speaker });
    const token = canvas.tokens.get(speaker.token) ?? null;
    const scope = {
      speaker,
      actor: ChatMessage.getSpeakerActor(speaker),
      token,
      character: game.user.character,
      scope: given,
      ...given,
    };
    return new AsyncFunction(...Object.keys(scope), `{${this.command}\n}`).apply(this, Object.values(scope));
  }
}

const { User: _users, ChatMessage: _messages, Setting: _settings, ...ADVENTURE_CONTENTS } = WORLD_COLLECTIONS;

/** An Adventure stores sources, and shows them as a Set of documents. */
class AdventureContentField extends ArrayField {
  constructor(kind) {
    super(new ObjectField());
    this.kind = kind;
  }

  initialize(sources) {
    return new Set(sources.map((source) => new CONFIG[this.kind].documentClass(structuredClone(source))));
  }
}

export class Adventure extends ClientDocument {
  static documentName = "Adventure";

  static defineSchema() {
    const contents = Object.entries(ADVENTURE_CONTENTS).map(([kind, field]) => [
      field,
      new AdventureContentField(kind),
    ]);
    const { folder, sort } = inDirectory();
    return {
      ...common(),
      name: name(),
      img: image(),
      caption: new HTMLField(),
      description: new HTMLField(),
      ...Object.fromEntries(contents),
      folder,
      sort,
    };
  }

  /** Documents that are already in the world are overwritten, after a question unless `dialog` is false. */
  async import({ dialog = true, ...options } = {}) {
    const [toCreate, toUpdate, created, updated] = [{}, {}, {}, {}];
    for (const [kind, field] of Object.entries(ADVENTURE_CONTENTS)) {
      for (const document of this[field]) {
        ((game[field].has(document.id) ? toUpdate : toCreate)[kind] ??= []).push(document.toObject());
      }
    }
    if (!Hooks.call("preImportAdventure", this, options, toCreate, toUpdate)) return { created, updated };
    if (dialog && Object.keys(toUpdate).length) {
      const content = "<p>Importing this Adventure again overwrites its documents in the world.</p>";
      if (!(await foundry.applications.api.DialogV2.confirm({ window: { title: "Overwrite?" }, content })))
        return { created, updated };
    }
    for (const [kind, data] of Object.entries(toCreate)) {
      created[kind] = await CONFIG[kind].documentClass.createDocuments(data, { keepId: true });
    }
    for (const [kind, data] of Object.entries(toUpdate)) {
      const updates = data.map(({ _stats, ...source }) => source);
      updated[kind] = await CONFIG[kind].documentClass.updateDocuments(updates, {
        diff: false,
        recursive: false,
        noHook: true,
      });
    }
    Hooks.callAll("importAdventure", this, options, created, updated);
    return { created, updated };
  }
}
