// Plain stand-ins for the sheets that Foundry supplies.
import { CHANGE_TYPES } from "../documents/active-effect.mjs";
import { button, h, iconButton } from "../html.mjs";
import { IS_V14 } from "../strictness.mjs";
import { DocumentSheetV2 } from "./document-sheet.mjs";
import { DocumentSheetConfig } from "./sheet-config.mjs";
import { fieldGroup } from "./templates.mjs";
import { TextEditor } from "./text-editor.mjs";

class PlainSheet extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = { position: { width: 560 }, window: { contentClasses: ["standard-form"], resizable: true } };

  _replaceHTML(children, content) {
    content.replaceChildren(...children);
  }

  _field(name, label) {
    return fieldGroup(this.document.schema.get(name), { label, value: this.document._source[name], rootId: this.id });
  }

  _footer(...others) {
    return h("footer.form-footer", {}, h("button", { type: "submit" }, "Save"), others);
  }

  async _prose(markup) {
    return Object.assign(h("div"), {
      innerHTML: await TextEditor.enrichHTML(markup, { secrets: this.document.isOwner, relativeTo: this.document }),
    });
  }
}

const CHANGES = IS_V14 ? "system.changes" : "changes";

class ActiveEffectConfig extends PlainSheet {
  static DEFAULT_OPTIONS = { classes: ["active-effect-config"], form: { closeOnSubmit: true } };

  async _renderHTML() {
    const rows = this.document._changes.map(({ key, type, value }, index) => {
      const name = (field) => `${CHANGES}.${index}.${field}`;
      const modes = CHANGE_TYPES.map((mode, number) =>
        h("option", { value: IS_V14 ? mode : number, selected: mode === type }, mode),
      );
      return h(
        "div.form-group",
        {},
        h("input", { type: "text", name: name("key"), value: key, "aria-label": "Attribute key" }),
        h("select", { name: name(IS_V14 ? "type" : "mode"), "aria-label": "Change mode" }, modes),
        h("input", { type: "text", name: name("value"), value, "aria-label": "Effect value" }),
        iconButton("trash", "Delete change", () => this.#edit((changes) => changes.toSpliced(index, 1))),
      );
    });
    const add = button("Add change", () => this.#edit((changes) => [...changes, {}]));
    return [this._field("name", "Name"), this._field("disabled", "Suspended"), ...rows, this._footer(add)];
  }

  #edit(transform) {
    const data = this._processFormData(null, this.form, new foundry.applications.ux.FormDataExtended(this.form));
    foundry.utils.setProperty(data, CHANGES, transform(Object.values(foundry.utils.getProperty(data, CHANGES) ?? {})));
    return this.document.update(data);
  }
}

class JournalEntrySheet extends PlainSheet {
  static DEFAULT_OPTIONS = { classes: ["journal-sheet", "journal-entry"], position: { width: 720, height: 640 } };

  async _renderHTML() {
    const pages = this.document.pages.contents.sort((a, b) => a.sort - b.sort);
    const article = async ({ id, name, type, src, text }) =>
      h(
        "article.journal-entry-page",
        { "data-page-id": id },
        h("h2", {}, name),
        type === "image" ? h("img", { src, alt: name }) : await this._prose(text.content),
      );
    return Promise.all(pages.map(article));
  }

  async _onRender(_context, { pageId }) {
    this.element.querySelector(`[data-page-id="${pageId}"]`)?.scrollIntoView();
  }
}

class RollTableSheet extends PlainSheet {
  async _renderHTML() {
    const row = async ({ range, name, description }) =>
      h(
        "tr",
        {},
        h("td", {}, [...new Set(range)].join("–")),
        h("td", {}, h("strong", {}, name), await this._prose(description)),
      );
    const rows = await Promise.all(this.document.results.contents.sort((a, b) => a.range[0] - b.range[0]).map(row));
    const draw = button("Draw", () => this.document.draw());
    return [
      await this._prose(this.document.description),
      this._field("formula", "Formula"),
      h("table", {}, h("tbody", {}, rows)),
      this._footer(draw),
    ];
  }
}

class MacroConfig extends PlainSheet {
  async _renderHTML() {
    const command = h("textarea", { name: "command", rows: 10, "aria-label": "Command" }, this.document.command);
    return [
      this._field("name", "Name"),
      this._field("type", "Type"),
      command,
      this._footer(button("Execute", () => this.document.execute())),
    ];
  }
}

class AdventureImporter extends PlainSheet {
  static DEFAULT_OPTIONS = {
    classes: ["adventure-importer"],
    form: {
      closeOnSubmit: true,
      handler() {
        return this.document.import();
      },
    },
  };

  get isEditable() {
    return game.user.isGM;
  }

  async _renderHTML() {
    const footer = h("footer.form-footer", {}, h("button", { type: "submit" }, "Import Adventure"));
    return [h("h2", {}, this.document.name), await this._prose(this.document.description), footer];
  }
}

export const coreSheets = { ActiveEffectConfig, RollTableSheet, MacroConfig, AdventureImporter };

export function registerCoreSheets() {
  const sheets = {
    ActiveEffect: ActiveEffectConfig,
    JournalEntry: JournalEntrySheet,
    RollTable: RollTableSheet,
    Macro: MacroConfig,
    Adventure: AdventureImporter,
  };
  for (const [documentName, Sheet] of Object.entries(sheets))
    DocumentSheetConfig.registerSheet({ documentName }, "core", Sheet);
}
