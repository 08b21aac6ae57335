import { escapeHTML, h } from "../html.mjs";
import { request } from "../socket.mjs";

const loading = new Map();

/** @type {(path: string, id?: string) => Promise<Function>} Also registers the template as a partial. */
export async function getTemplate(path, id) {
  const load = async () => {
    const code = await request("template", path);
    if (!code) throw new Error(`There is no template ${path}.`);
    return Handlebars.template(new Function(`return ${code}`)());
  };
  if (!loading.has(path)) loading.set(path, load());
  const template = await loading.get(path);
  Handlebars.registerPartial(id ?? path, template);
  return template;
}

/** @type {(paths: string[] | Record<string, string>) => Promise<Function[]>} */
export function loadTemplates(paths) {
  return Promise.all(
    Object.entries(paths).map(([id, path]) => getTemplate(path, Array.isArray(paths) ? undefined : id)),
  );
}

/** @type {(path: string, data?: object) => Promise<string>} */
export async function renderTemplate(path, data = {}) {
  return (await getTemplate(path))(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

const safe = (markup) => new Handlebars.SafeString(markup);

function selectOptions(choices, { hash }) {
  const { blank, valueAttr, labelAttr, localize, sort, inverted, groups = [] } = hash;
  const selected = (hash.selected instanceof Set ? [...hash.selected] : [hash.selected ?? []].flat()).map(String);
  const translate = (label) => (localize ? game.i18n.localize(label) : label);
  const options = Object.entries(choices).map(([key, choice]) => {
    if (inverted) return { value: choice, label: translate(key) };
    if (typeof choice !== "object") return { value: key, label: translate(choice) };
    const value = valueAttr ? choice[valueAttr] : Array.isArray(choices) ? (choice.value ?? key) : key;
    return { ...choice, value, label: translate(choice[labelAttr ?? "label"]) };
  });
  if (sort) options.sort((a, b) => a.label.localeCompare(b.label));
  if (typeof blank === "string") options.unshift({ value: "", label: translate(blank) });
  const inGroup = (name) =>
    options
      .filter(({ group }) => (group || undefined) === name)
      .map(({ value, label, disabled, ...option }) => {
        const attributes = {
          value: String(value),
          selected: selected.includes(String(value)) || Boolean(option.selected),
          disabled,
        };
        return h("option", attributes, label);
      });
  const names = new Set([...groups, ...options.map(({ group }) => group).filter(Boolean)]);
  const grouped = [...names].map((name) => h("optgroup", { label: translate(name) }, inGroup(name)));
  return safe(h("select", {}, inGroup(undefined), grouped).innerHTML);
}

/** @type {(field: any, config: object) => HTMLElement} The input for a DataField. */
function fieldInput(field, config) {
  const { name = field.fieldPath, value, localize, options, disabled, id, required, placeholder, type } = config;
  const choices = options ?? config.choices ?? field.choices;
  const { BooleanField, NumberField, HTMLField } = foundry.data.fields;
  const shared = { name, disabled, id, required };
  const isNumber = field instanceof NumberField;
  if (choices) {
    const list = typeof choices === "function" ? choices() : choices;
    const labels =
      Array.isArray(list) && !options ? Object.fromEntries(list.map((choice) => [choice, String(choice)])) : list;
    const innerHTML = selectOptions(labels, {
      hash: { selected: value, localize, blank: field.blank ? "" : undefined },
    });
    return Object.assign(h("select", { ...shared, "data-dtype": isNumber && "Number" }), { innerHTML });
  }
  if (field instanceof BooleanField) return h("input", { ...shared, type: "checkbox", checked: Boolean(value) });
  if (field instanceof HTMLField) return h("prose-mirror", { ...shared, value });
  if (!isNumber) return h("input", { ...shared, type: "text", value, placeholder });
  if (field.min !== undefined && field.max !== undefined && (field.integer || field.step) && type !== "number") {
    throw new Error(`Foundry draws ${name} as a slider unless it is given type="number". The table has no slider.`);
  }
  return h("input", {
    ...shared,
    type: "number",
    value,
    placeholder,
    min: field.min,
    max: field.max,
    step: field.step ?? (field.integer ? 1 : "any"),
  });
}

/** @type {(field: any, config: object) => HTMLElement} A labelled input with its hint. */
export function fieldGroup(field, { label = field.label || field.fieldPath, hint = field.hint, rootId, ...config }) {
  const translate = (text) => (config.localize ? game.i18n.localize(text) : text);
  const id = config.id ?? (rootId && `${rootId}-${config.name ?? field.fieldPath}`);
  return h(
    "div.form-group",
    {},
    h("label", { for: id }, translate(label)),
    h("div.form-fields", {}, fieldInput(field, { ...config, id })),
    hint ? h("p.hint", {}, translate(hint)) : null,
  );
}

function numberFormat(value, { hash: { decimals = 0, sign = false } }) {
  const text = Number(value).toFixed(decimals);
  return sign && Number(value) >= 0 ? `+${text}` : text;
}

function localize(key, { hash }) {
  const text = key instanceof Handlebars.SafeString ? key.toString() : key;
  return Object.keys(hash).length ? game.i18n.format(text, hash) : game.i18n.localize(text);
}

/** Only the helpers that both generations have. */
export function registerHelpers() {
  Handlebars.registerHelper({
    checked: (value) => (value ? "checked" : ""),
    disabled: (value) => (value ? "disabled" : ""),
    // As in Foundry, the result is not escaped.
    concat: (...values) => safe(values.slice(0, -1).join("")),
    ifThen: (test, yes, no) => (test ? yes : no),
    object: ({ hash }) => hash,
    localize,
    numberFormat,
    selectOptions,
    numberInput: (value, { hash }) => safe(h("input", { ...hash, type: "number", value }).outerHTML),
    formInput: (field, { hash }) => safe(fieldInput(field, hash).outerHTML),
    formGroup: (field, { hash }) => safe(fieldGroup(field, hash).outerHTML),
    radioBoxes(name, choices, { hash }) {
      const box = ([value, label]) => {
        const input = h("input", { type: "radio", name, value, checked: String(hash.checked) === value });
        return `<label class="checkbox">${input.outerHTML} ${escapeHTML(hash.localize ? game.i18n.localize(label) : label)}</label>`;
      };
      return safe(Object.entries(choices).map(box).join(""));
    },
    eq: (a, b) => a === b,
    ne: (a, b) => a !== b,
    lt: (a, b) => a < b,
    gt: (a, b) => a > b,
    lte: (a, b) => a <= b,
    gte: (a, b) => a >= b,
    not: (value) => !value,
    and: (...values) => values.slice(0, -1).every(Boolean),
    or: (...values) => values.slice(0, -1).some(Boolean),
  });
}
