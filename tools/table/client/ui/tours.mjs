import { mergeObject } from "../../common/objects.mjs";
import { Collection } from "../collection.mjs";
import { button, h } from "../html.mjs";

export class Tour {
  static STATUS = { UNSTARTED: "unstarted", IN_PROGRESS: "in-progress", COMPLETED: "completed" };
  static activeTour = null;
  #card;
  stepIndex = -1;

  constructor(config, { id = config.id, namespace = config.namespace } = {}) {
    Object.assign(this, { config, id, namespace });
    if (config.localization) mergeObject(game.i18n.translations, config.localization);
  }

  static get tourInProgress() {
    return Boolean(Tour.activeTour);
  }

  static async fromJSON(path) {
    return new this(await (await fetch(path)).json());
  }

  get key() {
    return `${this.namespace}.${this.id}`;
  }

  get title() {
    return game.i18n.localize(this.config.title);
  }

  get steps() {
    return this.config.steps.filter(({ restricted }) => !restricted || game.user.isGM);
  }

  get currentStep() {
    return this.steps[this.stepIndex] ?? null;
  }

  get hasNext() {
    return this.stepIndex < this.steps.length - 1;
  }

  get hasPrevious() {
    return this.stepIndex > 0;
  }

  get canStart() {
    return true;
  }

  get status() {
    if (this.stepIndex < 0) return Tour.STATUS.UNSTARTED;
    return this.currentStep ? Tour.STATUS.IN_PROGRESS : Tour.STATUS.COMPLETED;
  }

  async start() {
    Tour.activeTour?.exit();
    return this.progress(this.currentStep && this.config.canBeResumed ? this.stepIndex : 0);
  }

  next() {
    return this.progress(this.stepIndex + 1);
  }

  previous() {
    return this.progress(this.stepIndex - 1);
  }

  complete() {
    return this.progress(this.steps.length);
  }

  reset() {
    return this.progress(-1);
  }

  exit() {
    if (this.currentStep) this._postStep();
    Tour.activeTour = null;
  }

  async progress(index) {
    if (this.currentStep) await this._postStep();
    this.stepIndex = index;
    Tour.activeTour = this.currentStep && this;
    if (!this.currentStep) return;
    await this._preStep();
    const { selector } = this.currentStep;
    this.targetElement = selector ? this._getTargetElement(selector) : null;
    if (selector && !this.targetElement?.checkVisibility()) {
      this.exit();
      throw new Error(`The tour's target "${selector}" is not on the screen.`);
    }
    await this._renderStep();
  }

  _getTargetElement(selector) {
    return document.querySelector(selector);
  }

  async _preStep() {}

  async _postStep() {
    this.#card?.remove();
    this.targetElement?.classList.remove("tour-target");
  }

  async _renderStep() {
    const { title, content } = this.currentStep;
    this.#card = h(
      "aside.tour",
      {},
      h("h4.step-title", {}, game.i18n.localize(title)),
      Object.assign(h("p.content"), { innerHTML: game.i18n.localize(content) }),
      h(
        "div.flexrow",
        {},
        button("Exit", () => this.exit(), { "data-action": "exit" }),
        button(this.hasNext ? `Next (${this.stepIndex + 1} of ${this.steps.length})` : "Finish", () => this.next(), {
          "data-action": "next",
        }),
      ),
    );
    document.body.append(this.#card);
    this.targetElement?.classList.add("tour-target");
    this.targetElement?.scrollIntoView({ block: "nearest" });
    const { left, bottom } = this.targetElement?.getBoundingClientRect() ?? {
      left: innerWidth / 2 - 150,
      bottom: innerHeight / 3,
    };
    this.#card.style.left = `${Math.min(left, innerWidth - this.#card.offsetWidth)}px`;
    this.#card.style.top = `${Math.min(bottom + 8, innerHeight - this.#card.offsetHeight)}px`;
  }
}

export class ToursCollection extends Collection {
  register(namespace, id, tour) {
    if (!(tour instanceof Tour)) throw new Error("Only a Tour can be registered.");
    Object.assign(tour, { namespace, id });
    if (this.has(tour.key)) throw new Error(`The tour ${tour.key} is already registered.`);
    this.set(tour.key, tour);
  }
}
