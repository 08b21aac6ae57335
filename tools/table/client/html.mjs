import { ALLOWED_HTML_ATTRIBUTES, ALLOWED_HTML_TAGS } from "../common/constants.mjs";

const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

/** @type {(value: unknown) => string} */
export const escapeHTML = (value) => String(value).replace(/[&<>"']/g, (character) => ENTITIES[character]);

/** @type {(markup: string) => DocumentFragment} Parses without loading or running anything. */
export function parseFragment(markup) {
  return Object.assign(document.createElement("template"), { innerHTML: markup }).content;
}

/** @type {(markup: string) => string} Keeps only the elements and attributes that Foundry allows. */
export function cleanHTML(markup) {
  const template = Object.assign(document.createElement("template"), { innerHTML: markup });
  for (const element of template.content.querySelectorAll("*")) {
    if (!ALLOWED_HTML_TAGS.includes(element.localName)) element.remove();
    const allowed = [...ALLOWED_HTML_ATTRIBUTES["*"], ...(ALLOWED_HTML_ATTRIBUTES[element.localName] ?? [])];
    for (const { name, value } of [...element.attributes]) {
      const isScript = ["href", "src"].includes(name) && URL.parse(value, location.href)?.protocol === "javascript:";
      if (isScript || !allowed.includes(name.replace(/^(data|aria)-.*/, "$1-*"))) element.removeAttribute(name);
    }
  }
  return template.innerHTML;
}

/**
 * Builds an element. `on…` attributes are listeners, and false, null and undefined are left out.
 * @type {(selector: string, attributes?: object, ...children: any[]) => HTMLElement} `selector` is `tag.class.class`.
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  if (classes.length) element.classList.add(...classes);
  element.append(...children.flat(Infinity).filter((child) => child !== false && child != null));
  return element;
}

/** @type {(name: string) => HTMLElement} */
export const icon = (name) => h(`i.fa-solid.fa-${name}`, { inert: true });

/** @type {(label: string, onclick: Function, attributes?: object) => HTMLElement} */
export const button = (label, onclick, attributes) => h("button", { type: "button", onclick, ...attributes }, label);

/** @type {(name: string, label: string, onclick: Function, attributes?: object) => HTMLElement} */
export function iconButton(name, label, onclick, attributes) {
  return h(
    "button.icon",
    { type: "button", "aria-label": label, "data-tooltip-text": label, onclick, ...attributes },
    icon(name),
  );
}
