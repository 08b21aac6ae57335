// What lies over the scene: its tools, the hotbar and the list of users.
import { DragDrop, getDragEventData } from "../applications/drag-drop.mjs";
import { watch } from "../documents/receive.mjs";
import { Hooks } from "../hooks.mjs";
import { h } from "../html.mjs";
import { Panel } from "./sidebar.mjs";

export class SceneControls extends Panel {
  static DEFAULT_OPTIONS = { id: "scene-controls" };

  _configureRenderOptions(options) {
    if (this.controls && !options.reset) return;
    const tools = {
      select: { name: "select", order: 1, title: "Select tokens", icon: "fa-solid fa-expand" },
      target: {
        name: "target",
        order: 2,
        title: "Target tokens (or point at one and press T)",
        icon: "fa-solid fa-bullseye",
      },
    };
    this.controls = {
      tokens: {
        name: "tokens",
        order: 1,
        title: "Token Controls",
        icon: "fa-solid fa-user",
        activeTool: "select",
        tools,
      },
    };
    Hooks.callAll("getSceneControlButtons", this.controls);
  }

  #use(tool, event) {
    if (tool.toggle) tool.active = !tool.active;
    else if (!tool.button) canvas.tokens.tool = tool.name;
    tool.onChange?.(event, tool.toggle ? tool.active : true);
    this.render();
  }

  async _renderHTML() {
    const tools = Object.values(this.controls).flatMap((control) =>
      Object.values(control.tools).sort((a, b) => a.order - b.order),
    );
    return tools
      .filter(({ visible = true }) => visible)
      .map((tool) => {
        const label = game.i18n.localize(tool.title);
        const pressed = !tool.button && String(tool.toggle ? Boolean(tool.active) : canvas.tokens.tool === tool.name);
        const attributes = {
          type: "button",
          "data-tool": tool.name,
          "aria-label": label,
          "data-tooltip-text": label,
          "aria-pressed": pressed,
        };
        return h(
          "button.icon.tool",
          { ...attributes, onclick: (event) => this.#use(tool, event) },
          h("i", { class: tool.icon, inert: true }),
        );
      });
  }
}

export class Hotbar extends Panel {
  static DEFAULT_OPTIONS = { id: "hotbar" };

  constructor() {
    super();
    watch(["Macro"], () => this.render());
    watch(
      ["User"],
      ({ entries }) => entries.some((entry) => "hotbar" in entry || "==hotbar" in entry) && this.render(),
    );
  }

  async _renderHTML() {
    return game.user.getHotbarMacros().map(({ slot, macro }) => {
      const clear = (event) => {
        event.preventDefault();
        game.user.assignHotbarMacro(null, slot);
      };
      const attributes = {
        type: "button",
        "data-slot": slot,
        "aria-label": macro?.name ?? `Empty slot ${slot}`,
        "data-tooltip-text": macro?.name,
      };
      return h(
        "button.slot",
        { ...attributes, onclick: () => macro?.execute(), oncontextmenu: clear },
        macro && h("img", { src: macro.img, alt: "" }),
        h("span.key", {}, slot % 10),
      );
    });
  }

  async _onRender() {
    new DragDrop({ dropSelector: "[data-slot]", callbacks: { drop: (event) => this.#onDrop(event) } }).bind(
      this.element,
    );
  }

  async #onDrop(event) {
    const { slot } = event.currentTarget.dataset;
    const data = getDragEventData(event);
    if (!Hooks.call("hotbarDrop", this, data, slot) || !data.uuid) return;
    const dropped = await fromUuid(data.uuid);
    const opener = {
      name: `Display ${dropped.name}`,
      type: "script",
      img: dropped.img,
      command: `(await fromUuid("${dropped.uuid}")).sheet.render(true);`,
    };
    const isMacro = dropped.documentName === "Macro";
    const macro = isMacro && !dropped.pack ? dropped : await Macro.create(isMacro ? dropped.toObject() : opener);
    await game.user.assignHotbarMacro(macro, slot);
  }
}

export class Players extends Panel {
  static DEFAULT_OPTIONS = { id: "players" };

  async _renderHTML() {
    return game.users
      .filter(({ active }) => active)
      .map(({ name, color, isSelf }) =>
        h("div.player", {}, h("i", { style: `background: ${color}` }), isSelf ? `${name} (you)` : name),
      );
  }
}
