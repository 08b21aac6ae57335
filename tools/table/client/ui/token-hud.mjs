import { h, iconButton } from "../html.mjs";
import { Panel } from "./sidebar.mjs";

export class TokenHUD extends Panel {
  static DEFAULT_OPTIONS = { id: "token-hud", tag: "form", classes: ["placeable-hud"] };
  object = undefined;

  get document() {
    return this.object?.document;
  }

  get actor() {
    return this.object?.actor;
  }

  async bind(token) {
    this.object = token;
    await this.render({ force: true });
  }

  _canRender() {
    return this.object ? undefined : false;
  }

  close(options) {
    this.object = undefined;
    return super.close(options);
  }

  #barInput() {
    const bar = this.document.getBarAttribute("bar1");
    const onchange = ({ target: { value } }) => {
      const amount = Number(value.replace(/^=/, ""));
      if (Number.isFinite(amount))
        this.actor.modifyTokenAttribute(bar.attribute, amount, /^[+-]/.test(value), bar.type === "bar");
    };
    return (
      bar &&
      h(
        "div.attribute.bar1",
        {},
        h("input", {
          type: "text",
          name: "bar1",
          value: bar.value,
          disabled: !bar.editable,
          "aria-label": "Bar",
          onchange,
        }),
      )
    );
  }

  #statusButton({ id, name, img }) {
    const label = game.i18n.localize(name);
    const toggle = (event) => {
      event.preventDefault();
      this.actor.toggleStatusEffect(id, { overlay: event.type === "contextmenu" });
    };
    const attributes = {
      type: "button",
      "data-status-id": id,
      "aria-pressed": String(this.actor.statuses.has(id)),
      "data-tooltip-text": label,
    };
    return h(
      "button.effect-control.icon",
      { ...attributes, onclick: toggle, oncontextmenu: toggle },
      h("img", { src: img, alt: label }),
    );
  }

  async _renderHTML() {
    const { object: token, actor } = this;
    const control = (name, label, onclick) => iconButton(name, label, onclick, { class: "control-icon" });
    const owned = token.isOwner && actor;
    const statuses = Object.values(CONFIG.statusEffects).filter(
      ({ hud = true }) => hud && (hud.actorTypes?.includes(actor?.type) ?? true),
    );
    return [
      h(
        "div.col.left",
        {},
        game.user.isGM &&
          control("eye-slash", "Toggle visibility", () => token.document.update({ hidden: !token.document.hidden })),
      ),
      h("div.col.middle", {}, owned && this.#barInput()),
      h(
        "div.col.right",
        {},
        control("bullseye", "Toggle target", () => token.setTarget(!token.isTargeted, { releaseOthers: false })),
        game.user.isGM && control("hand-fist", "Toggle combat", () => token.document.toggleCombatant()),
        owned &&
          h(
            "div.status-effects",
            { "data-palette": "effects" },
            statuses.map((status) => this.#statusButton(status)),
          ),
      ),
    ];
  }

  async _onRender() {
    this._align();
  }

  /** As in Foundry, the HUD is laid out at 100 pixels to a square, and all in it is scaled with the canvas. */
  _align() {
    if (!this.object || !this.element) return;
    const { left, top } = this.object.element.getBoundingClientRect();
    Object.assign(this.element.style, {
      left: `${left}px`,
      top: `${top}px`,
      width: `${this.document.width * 100}px`,
      height: `${this.document.height * 100}px`,
      transform: `scale(${(canvas.scale * canvas.scene.grid.size) / 100})`,
    });
  }
}
