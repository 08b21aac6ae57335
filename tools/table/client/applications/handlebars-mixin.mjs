import { deepClone } from "../../common/objects.mjs";
import { h } from "../html.mjs";
import { loadTemplates, renderTemplate } from "./templates.mjs";

/** @type {(Base: any) => any} Renders an application from its `PARTS`. */
export function HandlebarsApplicationMixin(Base) {
  return class HandlebarsApplication extends Base {
    static PARTS = {};
    #descriptors = {};
    #parts = {};

    get parts() {
      return this.#parts;
    }

    _configureRenderOptions(options) {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    _configureRenderParts() {
      return deepClone(this.constructor.PARTS);
    }

    async _preRender(context, options) {
      await super._preRender(context, options);
      const parts = options.parts.map((id) => {
        if (!this.#descriptors[id]) throw new Error(`${this.constructor.name} has no part "${id}".`);
        return this.#descriptors[id];
      });
      await loadTemplates(parts.flatMap(({ template, templates }) => [template, ...(templates ?? [])]));
    }

    async _preparePartContext(partId, context) {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    async _renderHTML(context, options) {
      const rendered = {};
      for (const id of options.parts) {
        const part = this.#descriptors[id];
        const innerHTML = await renderTemplate(part.template, await this._preparePartContext(id, context, options));
        const holder = Object.assign(h("div"), { innerHTML });
        if (!part.root && holder.childElementCount !== 1)
          throw new Error(`Template part "${id}" must render a single HTML element.`);
        const element = (rendered[id] = part.root ? holder : holder.firstElementChild);
        element.dataset.applicationPart = id;
        if (part.id) element.id = `${this.id}-${part.id}`;
        if (part.classes) element.classList.add(...part.classes);
      }
      return rendered;
    }

    _replaceHTML(result, content, options) {
      for (const [id, fresh] of Object.entries(result)) {
        const { root } = this.#descriptors[id];
        const prior = root ? this.#parts[id] : content.querySelector(`[data-application-part="${id}"]`);
        const element = root ? content : fresh;
        const state = {};
        if (prior) this._preSyncPartState(id, fresh, prior, state);
        if (root) content.replaceChildren(...fresh.childNodes);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        if (prior) this._syncPartState(id, element, prior, state);
        this._attachPartListeners(id, element, options);
        this.#parts[id] = element;
      }
    }

    /** Keeps focus and scroll, but not what has been typed. */
    _preSyncPartState(partId, _newElement, priorElement, state) {
      const focused = priorElement.querySelector(":focus");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (focused?.name) state.focus = `${focused.tagName}[name="${focused.name}"]`;
      state.scrollPositions = (this.#descriptors[partId].scrollable ?? []).flatMap((selector) => {
        const element = selector ? priorElement.querySelector(selector) : priorElement;
        return element ? [[selector, element.scrollTop, element.scrollLeft]] : [];
      });
    }

    _syncPartState(_partId, newElement, _priorElement, state) {
      if (state.focus) newElement.querySelector(state.focus)?.focus();
      for (const [selector, scrollTop, scrollLeft] of state.scrollPositions) {
        Object.assign((selector ? newElement.querySelector(selector) : newElement) ?? {}, { scrollTop, scrollLeft });
      }
    }

    _attachPartListeners(partId, element) {
      for (const [selector, config] of Object.entries(this.#descriptors[partId].forms ?? {})) {
        const form = element.matches(selector) ? element : element.querySelector(selector);
        form.addEventListener("submit", (event) => this._onSubmitForm(config, event));
        form.addEventListener("change", (event) => this._onChangeForm(config, event));
      }
    }

    _tearDown(options) {
      super._tearDown(options);
      this.#parts = {};
    }
  };
}
