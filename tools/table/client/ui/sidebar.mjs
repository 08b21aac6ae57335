import { ApplicationV2 } from "../applications/application.mjs";
import { Hooks } from "../hooks.mjs";
import { h, iconButton } from "../html.mjs";

/** An application without a frame, drawn by `_renderHTML` as a list of nodes. */
export class Panel extends ApplicationV2 {
  static DEFAULT_OPTIONS = { tag: "section", window: { frame: false, positioned: false } };

  _replaceHTML(children, content) {
    const scroll = content.querySelector(".scrollable")?.scrollTop;
    content.replaceChildren(...children.filter(Boolean));
    if (scroll) content.querySelector(".scrollable").scrollTop = scroll;
  }
}

export class SidebarTab extends Panel {
  static DEFAULT_OPTIONS = { classes: ["sidebar-tab"] };
  #stale = false;

  get active() {
    return ui.sidebar.tabGroups.primary === this.id;
  }

  activate() {
    ui.sidebar.changeTab(this.id, "primary");
  }

  /** Draws again soon, or when the tab is next shown. */
  _refresh() {
    if (!this.#stale && this.active) setTimeout(() => this._onActivate());
    this.#stale = true;
  }

  _onActivate() {
    if (this.#stale) this.render();
    this.#stale = false;
  }
}

const TABS = {
  chat: ["comments", "Chat Messages"],
  combat: ["hand-fist", "Combat Encounters"],
  scenes: ["map", "Scenes"],
  actors: ["user", "Actors"],
  items: ["suitcase", "Items"],
  journal: ["book-open", "Journal"],
  tables: ["table-list", "Rollable Tables"],
  macros: ["code", "Macros"],
  compendium: ["book-atlas", "Compendium Packs"],
  settings: ["gears", "Game Settings"],
};

export class Sidebar {
  static TABS = TABS;
  tabGroups = { primary: "chat" };
  expanded = true;

  element = h(
    "aside.themed",
    { id: "sidebar" },
    h(
      "nav",
      { id: "sidebar-tabs", "aria-label": "Sidebar" },
      Object.entries(TABS).map(([tab, [icon, label]]) =>
        iconButton(icon, label, () => this.changeTab(tab, "primary"), { "data-tab": tab }),
      ),
    ),
    h(
      "div",
      { id: "sidebar-content" },
      Object.keys(TABS).map((id) => h("section", { id })),
    ),
  );

  expand() {}

  changeTab(tab, group) {
    if (!(tab in TABS) || group !== "primary")
      throw new Error(`The sidebar has no tab "${tab}" in the group "${group}".`);
    this.tabGroups.primary = tab;
    for (const id of Object.keys(TABS)) {
      ui[id].element.classList.toggle("active", id === tab);
      this.element.querySelector(`#sidebar-tabs [data-tab="${id}"]`).ariaPressed = String(id === tab);
    }
    ui[tab]._onActivate();
    Hooks.callAll("changeSidebarTab", ui[tab]);
  }
}
