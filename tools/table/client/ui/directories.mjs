import { ApplicationV2 } from "../applications/application.mjs";
import { DialogV2 } from "../applications/dialog.mjs";
import { DragDrop, getDragEventData, setDragData } from "../applications/drag-drop.mjs";
import { watch } from "../documents/receive.mjs";
import { button, h, icon, iconButton } from "../html.mjs";
import { SidebarTab } from "./sidebar.mjs";

const LISTED_FIELDS = ["name", "img", "folder", "ownership", "active"];
const byName = (a, b) => a.name.localeCompare(b.name);

/** @type {(document: any) => unknown} What a click on a document or a link to it does. */
export function openDocument(document) {
  if (document.documentName === "Scene") return document.view();
  if (document.documentName === "JournalEntryPage")
    return document.parent.sheet.render({ force: true, pageId: document.id });
  return document.sheet?.render({ force: true });
}

function entryRow({ _id, uuid, name, img }, type, ...controls) {
  const attributes = {
    "data-entry-id": _id,
    draggable: "true",
    ondragstart: (event) => setDragData(event, { type, uuid }),
  };
  return h(
    "li.directory-item.entry",
    attributes,
    img ? h("img", { src: img, alt: "", loading: "lazy", draggable: "false" }) : null,
    button(name, async () => openDocument(await fromUuid(uuid)), { class: "entry-name" }),
    controls,
  );
}

const folderRow = (name, rows) =>
  h("li.folder", {}, h("details", { open: true }, h("summary", {}, icon("folder-open"), name), h("ol", {}, rows)));

/** Folders with nothing to show are left out. */
function tree(entries, folders, row, parentId = null) {
  const inside = (entry) => (folders.get((entry._source ?? entry).folder)?.id ?? null) === parentId;
  const subfolders = folders
    .filter(inside)
    .sort(byName)
    .map((folder) => [folder.name, tree(entries, folders, row, folder.id)]);
  return [
    ...subfolders.filter(([, rows]) => rows.length).map(([name, rows]) => folderRow(name, rows)),
    ...entries.filter(inside).sort(byName).map(row),
  ];
}

async function configureOwnership(document) {
  const levels = Object.entries(CONST.DOCUMENT_OWNERSHIP_LEVELS).filter(([, level]) => level >= 0);
  const rows = game.users.players.map((user) => {
    const options = levels.map(([name, value]) =>
      h("option", { value, selected: value === document.getUserLevel(user) }, name.toLowerCase().capitalize()),
    );
    return h("label.form-group", {}, user.name, h("select", { name: user.id, "data-dtype": "Number" }, options));
  });
  const ownership = await DialogV2.input({
    window: { title: `Ownership: ${document.name}` },
    content: h("div", {}, rows),
  });
  if (ownership) await document.update({ ownership });
}

export class DocumentDirectory extends SidebarTab {
  static DEFAULT_OPTIONS = { classes: ["directory"] };

  constructor(options) {
    super(options);
    watch([this.collection.documentName, "Folder"], ({ action, parent, entries }) => {
      const isListed = (key) => LISTED_FIELDS.includes(key.replace("==", ""));
      if (!parent && (action !== "update" || entries.some((entry) => Object.keys(entry).some(isListed))))
        this._refresh();
    });
  }

  get collection() {
    return game[this.id];
  }

  async _renderHTML() {
    const { documentName, documentClass, folders } = this.collection;
    const row = (document) =>
      entryRow(
        document,
        documentName,
        game.user.isGM && [
          iconButton("user-lock", "Configure ownership", () => configureOwnership(document)),
          iconButton("trash", "Delete", () => document.deleteDialog()),
        ],
      );
    const create =
      documentClass.canUserCreate(game.user) &&
      button(`Create ${documentClass.defaultName()}`, () => documentClass.createDialog(), { class: "create-entry" });
    return [
      h("header.directory-header", {}, h("div.header-actions.action-buttons.flexrow", {}, create)),
      h(
        "ol.directory-list.scrollable",
        {},
        tree(
          this.collection.filter(({ visible }) => visible),
          folders,
          row,
        ),
      ),
      h("footer.directory-footer.action-buttons"),
    ];
  }

  async _onFirstRender() {
    new DragDrop({ callbacks: { drop: (event) => this.#onDrop(getDragEventData(event)) } }).bind(this.element);
  }

  async #onDrop({ type, uuid }) {
    const dropped = type === this.collection.documentName && (await fromUuid(uuid));
    if (dropped?.pack || dropped?.parent)
      await this.collection.documentClass.create(this.collection.fromCompendium(dropped, { clearFolder: true }));
  }
}

export class ActorDirectory extends DocumentDirectory {}
export class ItemDirectory extends DocumentDirectory {}
export class JournalDirectory extends DocumentDirectory {}

export class Compendium extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    classes: ["compendium-directory", "directory"],
    position: { width: 320, height: 560, left: 70 },
    window: { resizable: true },
  };

  get collection() {
    return this.options.collection;
  }

  get title() {
    return this.collection.title;
  }

  _canRender() {
    if (!this.collection.visible) throw new Error("You do not have permission to view this compendium.");
  }

  async _renderHTML() {
    const { index, folders, documentName } = this.collection;
    const world = game.collections.get(documentName);
    const mayImport = world?.documentClass.canUserCreate(game.user);
    const row = (entry) =>
      entryRow(
        entry,
        documentName,
        mayImport
          ? iconButton("download", "Import", () => world.importFromCompendium(this.collection, entry._id))
          : null,
      );
    return h("ol.directory-list", {}, tree(index.contents, folders, row));
  }

  _replaceHTML(list, content) {
    content.replaceChildren(list);
  }
}

export class CompendiumDirectory extends SidebarTab {
  static DEFAULT_OPTIONS = { id: "compendium", classes: ["directory"] };

  constructor() {
    super();
    watch(["Compendium"], () => {
      this._refresh();
      for (const pack of game.packs) pack.apps[0]?.render();
    });
  }

  async _renderHTML() {
    const unlisted = new Set(game.packs.filter(({ visible }) => visible));
    const row = (pack) =>
      h(
        "li.directory-item",
        { "data-pack": pack.collection },
        icon("book-atlas"),
        button(pack.title, () => pack.render(true), { class: "entry-name" }),
      );
    const folder = ({ name, packs = [], folders = [] }) => {
      const own = packs
        .map((pack) => game.packs.get(`${game.system.id}.${pack}`))
        .filter((pack) => unlisted.delete(pack));
      return folderRow(name, [own.map(row), folders.map(folder)]);
    };
    return [h("ol.directory-list.scrollable", {}, (game.system.packFolders ?? []).map(folder), [...unlisted].map(row))];
  }
}
