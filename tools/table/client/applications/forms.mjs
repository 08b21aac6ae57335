import { h, iconButton } from "../html.mjs";

function valueOf(field) {
  if (field.type === "checkbox")
    return field.hasAttribute("value") ? (field.checked ? field.value : null) : field.checked;
  if (field.type === "select-multiple") return Array.from(field.selectedOptions, ({ value }) => value);
  const type = field.dataset.dtype ?? (["number", "range"].includes(field.type) ? "Number" : "String");
  if (type === "Number") return field.value === "" ? null : Number(field.value);
  if (type === "Boolean") return field.value === "true";
  return type === "JSON" ? JSON.parse(field.value) : field.value;
}

/** `object` holds typed values by field name. Fields that share a name give a list. */
export class FormDataExtended extends FormData {
  object = {};

  constructor(form, { disabled = false, readonly = true } = {}) {
    super();
    const named = new Map();
    for (const field of form.elements) {
      if (!field.name || field.matches("button, fieldset")) continue;
      if ((!disabled && field.matches(":disabled")) || (!readonly && field.readOnly)) continue;
      named.set(field.name, [...(named.get(field.name) ?? []), field]);
    }
    for (const [name, fields] of named) {
      const chosen = fields[0].type === "radio" ? fields.filter(({ checked }) => checked) : fields;
      this.set(name, chosen.length > 1 ? chosen.map(valueOf) : chosen.length ? valueOf(chosen[0]) : null);
    }
    for (const image of form.querySelectorAll("img[data-edit]"))
      this.set(image.dataset.edit, image.getAttribute("src"));
  }

  set(name, value) {
    this.object[name] = value;
    super.set(name, Array.isArray(value) ? JSON.stringify(value) : value);
  }
}

/** Stands in for Foundry's rich-text editor. Its children are the enriched text that shows while it is closed. */
export class HTMLProseMirrorElement extends HTMLElement {
  static formAssociated = true;
  static observedAttributes = ["open"];
  #internals = this.attachInternals();
  #value;
  #enriched;
  #editor;

  /** Foundry's keeps its text in a private field, which a clone cannot be trusted to have. */
  constructor() {
    super();
    this.#value = this.getAttribute("value") ?? undefined;
    this.removeAttribute("value");
  }

  get form() {
    return this.#internals.form;
  }

  get name() {
    return this.getAttribute("name");
  }

  get value() {
    return this.#editor?.innerHTML ?? this.#value ?? this.getAttribute("value") ?? "";
  }

  set value(value) {
    this.#value = value;
    if (this.#editor) this.#editor.innerHTML = value;
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  get open() {
    return this.hasAttribute("open") || !this.hasAttribute("toggled");
  }

  set open(open) {
    this.toggleAttribute("open", open);
  }

  get disabled() {
    return this.hasAttribute("disabled");
  }

  set disabled(disabled) {
    this.toggleAttribute("disabled", disabled);
  }

  connectedCallback() {
    this.#value ??= this.value;
    this.#enriched ??= this.innerHTML;
    this.removeAttribute("value");
    this.classList.add("editor", "prosemirror");
    this.#draw();
  }

  disconnectedCallback() {
    this.#store();
  }

  attributeChangedCallback() {
    if (this.#enriched === undefined) return;
    this.#store();
    this.#draw();
    this.dispatchEvent(new Event(this.open ? "open" : "close"));
  }

  formDisabledCallback() {
    if (this.#enriched !== undefined) this.#draw();
  }

  #store() {
    if (!this.#editor || this.value === this.#value) return;
    this.#enriched = this.#value = this.value;
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  #save() {
    this.dispatchEvent(new Event("save", { bubbles: true }));
    this.#store();
    this.open = false;
  }

  #draw() {
    const disabled = this.matches(":disabled");
    const active = this.open && !disabled;
    const content = Object.assign(h("div.editor-content"), {
      innerHTML: active ? this.value : this.#enriched || this.value,
    });
    this.#editor = active ? content : undefined;
    this.classList.toggle("active", active);
    this.classList.toggle("inactive", !active);
    if (!active) {
      const edit = () => {
        this.open = true;
        this.#editor.focus();
      };
      return this.replaceChildren(content, iconButton("pen-to-square", "Edit", edit, { class: "toggle", disabled }));
    }
    Object.assign(content, {
      contentEditable: "true",
      role: "textbox",
      ariaLabel: this.ariaLabel ?? "Text",
      ariaMultiLine: "true",
    });
    content.classList.add("ProseMirror");
    const save = iconButton("floppy-disk", "Save", () => this.#save(), { "data-action": "save" });
    this.replaceChildren(h("div.editor-menu", {}, save), h("div.editor-container", {}, content));
  }
}
