/** Binds with `on…` properties, as Foundry does, so binding again does not double a drop. */
export class DragDrop {
  constructor({ dragSelector = null, dropSelector = null, permissions = {}, callbacks = {} } = {}) {
    Object.assign(this, { dragSelector, dropSelector, permissions, callbacks });
  }

  static get implementation() {
    return DragDrop;
  }

  can(action, selector) {
    return this.permissions[action]?.(selector) ?? true;
  }

  bind(html) {
    const canDrag = Boolean(this.dragSelector) && this.can("dragstart", this.dragSelector);
    for (const element of this.dragSelector ? html.querySelectorAll(this.dragSelector) : []) {
      element.draggable = canDrag;
      element.ondragstart = canDrag ? (event) => this.#onDragStart(event) : null;
    }
    const canDrop = this.can("drop", this.dropSelector);
    const targets =
      !this.dropSelector || html.matches(this.dropSelector) ? [html] : html.querySelectorAll(this.dropSelector);
    for (const element of targets) {
      for (const type of ["dragover", "drop", "dragenter", "dragleave"]) {
        element[`on${type}`] = canDrop ? (event) => this.#accept(type, event) : null;
      }
    }
    return this;
  }

  #onDragStart(event) {
    this.callbacks.dragstart?.(event);
    if (event.dataTransfer.items.length) event.stopPropagation();
  }

  #accept(type, event) {
    event.preventDefault();
    this.callbacks[type]?.(event);
  }
}

/** @type {(event: DragEvent, data: object) => void} */
export const setDragData = (event, data) => event.dataTransfer.setData("text/plain", JSON.stringify(data));

/** @type {(event: DragEvent) => any} */
export function getDragEventData(event) {
  try {
    return JSON.parse(event.dataTransfer.getData("text/plain"));
  } catch {
    return {};
  }
}
