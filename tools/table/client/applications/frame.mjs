// A window's chrome: its markup, and moving and resizing it.
import { h, iconButton } from "../html.mjs";

/** @type {(handle: HTMLElement, start: () => (dx: number, dy: number) => void) => void} */
function onDrag(handle, start) {
  handle.addEventListener("pointerdown", (down) => {
    if (down.button || down.target.closest("button")) return;
    const move = start();
    const dragging = new AbortController();
    const options = { signal: dragging.signal };
    addEventListener(
      "pointermove",
      ({ clientX, clientY }) => move(clientX - down.clientX, clientY - down.clientY),
      options,
    );
    addEventListener("pointerup", () => dragging.abort(), options);
  });
}

/** @type {(app: any) => Record<string, HTMLElement>} The parts of an application's window. */
export function buildWindow(app) {
  const control = (name, label, action) =>
    iconButton(name, label, null, { class: "header-control", "data-action": action });
  const parts = {
    icon: h("i", { inert: true }),
    title: h("h1.window-title"),
    controls: control("ellipsis-vertical", "Toggle Controls", "toggleControls"),
    close: control("xmark", "Close Window", "close"),
    controlsDropdown: h("menu.controls-dropdown", { hidden: true }),
    content: h(app.options.window.contentTag, {
      class: ["window-content", ...app.options.window.contentClasses].join(" "),
    }),
    resize: app.options.window.resizable ? h("div.window-resize-handle") : undefined,
  };
  parts.header = h("header.window-header", {}, parts.icon, parts.title, parts.controls, parts.close);
  parts.title.addEventListener("dblclick", () => (app.minimized ? app.maximize() : app.minimize()));
  onDrag(parts.header, () => {
    const { left, top } = app.position;
    return (dx, dy) => app.setPosition({ left: left + dx, top: top + dy });
  });
  if (parts.resize) {
    onDrag(parts.resize, () => {
      const { offsetWidth, offsetHeight } = app.element;
      return (dx, dy) => app.setPosition({ width: offsetWidth + dx, height: offsetHeight + dy });
    });
  }
  return parts;
}

/** @type {(element: HTMLElement, position: any) => any} Sizes a window, and keeps it on the screen. */
export function place(element, position) {
  const pixels = (length) => (typeof length === "number" ? `${length}px` : "");
  Object.assign(element.style, { width: pixels(position.width), height: pixels(position.height) });
  const fit = (start, room) => Math.max(0, Math.min(start ?? room / 2, room));
  const left = fit(position.left, innerWidth - element.offsetWidth);
  const top = fit(position.top, innerHeight - element.offsetHeight);
  Object.assign(element.style, { left: pixels(left), top: pixels(top) });
  return { ...position, left, top };
}

/** @type {(control: { action: string, icon?: string, label: string, onClick?: Function }) => HTMLElement} */
export function headerControl({ action, icon, label, onClick }) {
  const attributes = { type: "button", "data-action": action, onclick: onClick };
  return h(
    "li.header-control",
    {},
    h("button.control", attributes, h("i", { class: icon, inert: true }), game.i18n.localize(label)),
  );
}
