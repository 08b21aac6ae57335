import { Hooks } from "../hooks.mjs";
import { h } from "../html.mjs";
import { Container, svg } from "./pixi.mjs";

const DRAG_THRESHOLD = 6;
const percent = (part, whole) => `${(100 * part) / whole}%`;

/** A token on the viewed scene. */
export class Token extends Container {
  controlled = false;
  hover = false;
  #drawn;
  #drawings = svg("svg", { class: "drawings", "aria-hidden": true });
  #nameplate = h("span.token-name");
  nameplate = Object.defineProperty({}, "text", {
    get: () => this.#nameplate.textContent,
    set: (text) => {
      if (text !== this.#nameplate.textContent) this.#nameplate.textContent = text;
    },
  });
  renderFlags = { set: () => queueMicrotask(() => this.destroyed || this.refresh()) };

  constructor(document) {
    super();
    this.#drawings.append(this._svg);
    this.document = document;
    this.element = h("div.token", {
      role: "button",
      tabindex: 0,
      "data-token-id": document.id,
      onpointerdown: (event) => this.#onPointerDown(event),
      onpointerenter: (event) => this._onHoverIn(event, { hoverOutOthers: true }),
      onpointerleave: (event) => this._onHoverOut(event),
      ondblclick: () => this.#openSheet(),
      onkeydown: ({ key, shiftKey }) =>
        key === "Enter" ? this.#openSheet() : key === " " && this.control({ releaseOthers: !shiftKey }),
      oncontextmenu: (event) => {
        event.preventDefault();
        if (this.isOwner) this.control({ releaseOthers: !this.controlled });
        canvas.tokens.hud.bind(this);
      },
    });
  }

  get id() {
    return this.document.id;
  }

  get name() {
    return this.document.name;
  }

  get actor() {
    return this.document.actor;
  }

  get scene() {
    return this.document.parent;
  }

  get isOwner() {
    return this.document.isOwner;
  }

  get isVisible() {
    return !this.document.hidden || game.user.isGM;
  }

  get visible() {
    return this.isVisible;
  }

  get w() {
    return this.document.width * this.scene.dimensions.size;
  }

  get h() {
    return this.document.height * this.scene.dimensions.size;
  }

  get center() {
    return { x: this.document.x + this.w / 2, y: this.document.y + this.h / 2 };
  }

  get isTargeted() {
    return game.user.targets.has(this);
  }

  control({ releaseOthers = true } = {}) {
    if (releaseOthers) for (const other of canvas.tokens.controlled) if (other !== this) other.release();
    if (this.isOwner) this.#setControlled(true);
    return this.controlled;
  }

  release() {
    this.#setControlled(false);
    return true;
  }

  #setControlled(controlled) {
    if (this.controlled === controlled) return;
    this.controlled = controlled;
    this.element.classList.toggle("controlled", controlled);
    this.#announceRefresh();
    Hooks.callAll("controlToken", this, controlled);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}) {
    if (releaseOthers)
      for (const other of game.user.targets) if (other !== this) other.setTarget(false, { releaseOthers: false });
    if (this.isTargeted === targeted) return;
    game.user.targets[targeted ? "add" : "delete"](this);
    this.element.classList.toggle("targeted", targeted);
    Hooks.callAll("targetToken", game.user, this, targeted);
  }

  _onHoverIn(event, { hoverOutOthers = false } = {}) {
    if (hoverOutOthers) for (const other of canvas.tokens.placeables) if (other !== this) other._onHoverOut(event);
    this.#setHover(true);
  }

  _onHoverOut() {
    this.#setHover(false);
  }

  #setHover(hover) {
    if (this.hover === hover) return;
    this.hover = hover;
    this.element.classList.toggle("hovered", hover);
    this.#announceRefresh();
    Hooks.callAll("hoverToken", this, hover);
  }

  #openSheet() {
    if (this.actor?.visible) this.actor.sheet?.render({ force: true });
  }

  #onPointerDown(down) {
    if (down.button) return;
    if (canvas.tokens.tool === "target") return this.setTarget(!this.isTargeted, { releaseOthers: !down.shiftKey });
    if (!this.isOwner) return;
    if (down.shiftKey && this.controlled) return void this.release();
    this.control({ releaseOthers: !down.shiftKey });
    const dragging = new AbortController();
    const offset = ({ clientX, clientY }) => [clientX - down.clientX, clientY - down.clientY];
    const move = (event) =>
      (this.element.style.translate = offset(event)
        .map((length) => `${length}px`)
        .join(" "));
    const drop = async (event) => {
      dragging.abort();
      const [dx, dy] = offset(event);
      const { x, y } = this.document;
      try {
        if (Math.hypot(dx, dy) > DRAG_THRESHOLD)
          await this.document.update(canvas.snap(x + dx / canvas.scale, y + dy / canvas.scale));
      } finally {
        this.element.style.translate = "";
      }
    };
    addEventListener("pointermove", move, { signal: dragging.signal });
    addEventListener("pointerup", drop, { signal: dragging.signal });
  }

  #announceRefresh() {
    Hooks.callAll("refreshToken", this, {});
  }

  refresh() {
    this.nameplate.text = this.name;
    this.#drawings.setAttribute("viewBox", [0, 0, this.w, this.h]);
    this.#draw();
    this.#announceRefresh();
    return this;
  }

  #draw() {
    const { x, y, width, height, texture, hidden, displayBars } = this.document;
    const { size, sceneX, sceneY, sceneWidth, sceneHeight } = this.scene.dimensions;
    Object.assign(this.element.style, {
      left: percent(x - sceneX, sceneWidth),
      top: percent(y - sceneY, sceneHeight),
      width: percent(width * size, sceneWidth),
      height: percent(height * size, sceneHeight),
      opacity: hidden ? 0.5 : "",
    });
    Object.assign(this.element, { hidden: !this.isVisible, ariaLabel: this.name });
    const { NONE, HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
    const showsBar = [HOVER, ALWAYS].includes(displayBars) || (displayBars !== NONE && this.isOwner);
    const bar = showsBar && this.document.getBarAttribute("bar1");
    const effects = this.actor?.appliedEffects.filter((effect) => effect.img && effect._showsIcon) ?? [];
    const overlay = effects.findLast((effect) => effect.getFlag("core", "overlay"));
    // Most changes to an actor leave its token looking the same, and pictures and meters are slow to make.
    const icons = effects.map((effect) => [effect.img, effect.name, effect === overlay]);
    const look = JSON.stringify([texture.src, this.name, icons, bar?.type, bar?.value, bar?.max]);
    if (look === this.#drawn) return;
    this.#drawn = look;
    const picture = (selector, src, alt) => h(selector, { src, alt, title: alt, draggable: "false" });
    const parts = [
      picture("img.token-image", texture.src, ""),
      h(
        "div.token-effects",
        {},
        effects.filter((effect) => effect !== overlay).map(({ img, name }) => picture("img", img, name)),
      ),
      overlay && picture("img.token-overlay", overlay.img, overlay.name),
      bar?.type === "bar" &&
        h("meter.token-bar", {
          value: bar.value,
          max: bar.max,
          low: bar.max * 0.3,
          high: bar.max * 0.6,
          optimum: bar.max,
        }),
      this.#nameplate,
      this.#drawings,
    ];
    this.element.replaceChildren(...parts.filter(Boolean));
  }
}
