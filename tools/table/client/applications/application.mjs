import { Hooks } from "../hooks.mjs";
import { escapeHTML, h } from "../html.mjs";
import { IS_V14 } from "../strictness.mjs";
import { Semaphore } from "../utils.mjs";
import { detachedPage } from "./detached.mjs";
import { FormDataExtended } from "./forms.mjs";
import { buildWindow, headerControl, place } from "./frame.mjs";
import { BASE_OPTIONS, mergeOptions } from "./options.mjs";
import { Tabbed } from "./tabs.mjs";

export const instances = new Map();

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };

export class ApplicationV2 extends Tabbed {
  static BASE_APPLICATION = ApplicationV2;
  static RENDER_STATES = STATES;
  static DEFAULT_OPTIONS = BASE_OPTIONS;
  static _appId = 0;
  static _maxZ = 100;

  #element = null;
  #window = {};
  #state = STATES.NONE;
  #queue = new Semaphore(1);

  constructor(options = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  static *inheritanceChain() {
    for (let Class = this; Class !== Tabbed; Class = Object.getPrototypeOf(Class)) {
      yield Class;
      if (Class === this.BASE_APPLICATION) return;
    }
  }

  _initializeApplicationOptions(given) {
    const classes = [...this.constructor.inheritanceChain()]
      .reverse()
      .filter((Class) => Object.hasOwn(Class, "DEFAULT_OPTIONS"));
    const options = [...classes.map((Class) => Class.DEFAULT_OPTIONS), given].reduce(mergeOptions, {});
    options.classes = [...new Set([...(options.window.frame ? ["application"] : []), ...options.classes])];
    options.uniqueId = String(++ApplicationV2._appId);
    return options;
  }

  get id() {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title() {
    return game.i18n.localize(this.options.window.title);
  }

  get element() {
    return this.#element;
  }

  get window() {
    return this.#window;
  }

  get classList() {
    return this.#element?.classList;
  }

  get form() {
    if (this.options.tag === "form") return this.#element;
    return this.options.window.contentTag === "form" ? this.#window.content : null;
  }

  get state() {
    return this.#state;
  }

  get rendered() {
    return this.#state === STATES.RENDERED;
  }

  get hasFrame() {
    return this.options.window.frame;
  }

  get minimized() {
    return this.classList?.contains("minimized") ?? false;
  }

  render(options = {}, legacy = {}) {
    const given = typeof options === "boolean" ? { ...legacy, force: options } : { ...options };
    return this.#queue.add(() => this.#render(given));
  }

  async #render(options) {
    const isFirstRender = (options.isFirstRender = !this.#element);
    if (isFirstRender && !options.force) return this;
    try {
      if (this._canRender(options) === false) return this;
    } catch (error) {
      ui.notifications.warn(escapeHTML(error.message));
      return this;
    }
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (isFirstRender) await this._preFirstRender(context, options);
    this.#state = STATES.RENDERING;
    try {
      await this._preRender(context, options);
      if (isFirstRender) {
        this.#element = await this._renderFrame(options);
        this._attachFrameListeners();
      }
      this._replaceHTML(await this._renderHTML(context, options), this.#window.content ?? this.#element, options);
    } catch (error) {
      this.#state = STATES.ERROR;
      if (isFirstRender) this.#element = null;
      throw error;
    }
    if (isFirstRender) {
      instances.set(this.id, this);
      this._insertElement(this.#element);
    }
    if (IS_V14 && options.window?.detached) {
      this.#window.windowId = options.window.windowId ?? this.id;
      detachedPage(this.#window.windowId).body.append(this.#element);
    }
    if (this.hasFrame) this._updateFrame(options);
    this.#state = STATES.RENDERED;
    if (isFirstRender || options.position || this.position.height === "auto") this.setPosition(options.position);
    if (options.force) this.maximize().then(() => this.bringToFront());
    if (isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#emit("render", this.#element, context, options);
    await this._postRender(context, options);
    return this;
  }

  #emit(event, ...args) {
    this.dispatchEvent(new Event(event));
    for (const Class of this.constructor.inheritanceChain()) Hooks.callAll(`${event}${Class.name}`, this, ...args);
  }

  _canRender() {}

  _configureRenderOptions(options) {
    if (options.isFirstRender && this.hasFrame)
      options.window = { title: this.title, icon: this.options.window.icon, controls: true, ...options.window };
    if (typeof options.tab === "string") this.tabGroups[Object.keys(this.constructor.TABS)[0]] = options.tab;
    else Object.assign(this.tabGroups, options.tab);
  }

  async _prepareContext() {
    const groups = Object.keys(this.constructor.TABS);
    return groups.length === 1 ? { tabs: this._prepareTabs(groups[0]) } : {};
  }

  async _renderFrame() {
    const element = h(this.options.tag, {
      id: this.id,
      class: this.options.classes.join(" "),
      autocomplete: this.options.tag === "form" && "off",
    });
    if (!this.hasFrame) return element;
    const { header, controlsDropdown, content, resize = "" } = (this.#window = buildWindow(this));
    element.append(header, controlsDropdown, content, resize);
    return element;
  }

  _getHeaderControls() {
    return [...this.options.window.controls];
  }

  _updateFrame({ window = {} }) {
    if ("title" in window) this.#window.title.textContent = window.title;
    if ("icon" in window) this.#window.icon.className = window.icon ? `window-icon ${window.icon}` : "hidden";
    if (!window.controls) return;
    const controls = this._getHeaderControls().filter(({ visible = true }) => visible.call?.(this) ?? visible);
    this.#window.controlsDropdown.replaceChildren(...controls.map(headerControl));
    this.#window.controls.hidden = !controls.length;
  }

  _insertElement(element) {
    const existing = document.getElementById(this.id);
    if (existing) existing.replaceWith(element);
    else document.body.append(element);
  }

  _removeElement(element) {
    element.remove();
  }

  async _renderHTML() {
    throw new Error(`${this.constructor.name} must implement _renderHTML and _replaceHTML.`);
  }

  _replaceHTML() {
    throw new Error(`${this.constructor.name} must implement _replaceHTML.`);
  }

  async _preFirstRender() {}
  async _onFirstRender() {}
  async _preRender() {}
  async _onRender() {}
  async _postRender() {}
  async _preClose() {}
  _onClose() {}
  _tearDown() {}
  _onPosition() {}
  _onClickAction() {}

  close(options = {}) {
    return this.#queue.add(async () => {
      if (!this.#element) return this;
      await this._preClose(options);
      this.#state = STATES.CLOSING;
      this._removeElement(this.#element);
      this._tearDown(options);
      [this.#element, this.#window, this.#state] = [null, {}, STATES.CLOSED];
      if (instances.get(this.id) === this) instances.delete(this.id);
      this._onClose(options);
      this.#emit("close");
      return this;
    });
  }

  setPosition(position) {
    if (!this.options.window.positioned) return undefined;
    Object.assign(this.position, place(this.#element, { ...this.position, ...position }));
    this._onPosition(this.position);
    return this.position;
  }

  bringToFront() {
    if (this.hasFrame && this.#element) this.#element.style.zIndex = ++ApplicationV2._maxZ;
  }

  async minimize() {
    if (this.options.window.minimizable) this.classList?.add("minimized");
  }

  async maximize() {
    this.classList?.remove("minimized");
  }

  async toggleControls(expanded = this.#window.controlsDropdown.hidden) {
    this.#window.controlsDropdown.hidden = !expanded;
  }

  _attachFrameListeners() {
    this.#element.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    for (const type of ["click", "auxclick"]) this.#element.addEventListener(type, (event) => this.#onClick(event));
    this.form?.addEventListener("submit", (event) => this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event) {
    const target = event.target.closest("[data-action]");
    if (!target) return;
    const { action } = target.dataset;
    if (target.closest(".controls-dropdown")) this.toggleControls(false);
    const builtIn = {
      close: () => this.close(),
      toggleControls: () => this.toggleControls(),
      tab: () => this._onClickTab(event),
    };
    const entry = builtIn[action] ?? this.options.actions[action];
    if (!entry) return void this._onClickAction(event, target);
    if ((entry.buttons ?? [0]).includes(event.button)) (entry.handler ?? entry).call(this, event, target);
  }

  _onChangeForm(config, event) {
    if (config.submitOnChange) this._onSubmitForm(config, event);
  }

  async _onSubmitForm({ handler, closeOnSubmit }, event) {
    event.preventDefault();
    const form = event.currentTarget;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      return void ui.notifications.error(escapeHTML(error.message));
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  async submit(options = {}) {
    const { handler } = this.options.form;
    if (!handler || !this.form) throw new Error(`${this.constructor.name} has no form to submit.`);
    return handler.call(this, new SubmitEvent("submit"), this.form, new FormDataExtended(this.form), options);
  }
}
