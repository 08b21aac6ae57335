import { mergeObject } from "../../common/objects.mjs";
import { cleanHTML, h } from "../html.mjs";
import { ApplicationV2 } from "./application.mjs";
import { FormDataExtended } from "./forms.mjs";

export class DialogV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
    window: { minimizable: false },
  };

  _initializeApplicationOptions(given) {
    const options = super._initializeApplicationOptions(given);
    const { buttons, content = "" } = options;
    if (!buttons?.length) throw new Error("A dialog needs at least one button.");
    if (content instanceof Element && (content.localName !== "div" || content.attributes.length)) {
      throw new Error("A dialog's content must be a string, or a div with no attributes.");
    }
    options.content = content instanceof Element ? content.innerHTML : cleanHTML(content);
    options.buttons = Object.fromEntries(buttons.map((button) => [button.action, button]));
    return options;
  }

  async _renderHTML() {
    const buttons = Object.values(this.options.buttons);
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const footer = buttons.map(({ action, label, icon, type = "submit", disabled, ...rest }) =>
      h(
        "button",
        { type, disabled, class: rest.class, "data-action": action, autofocus: action === preferred.action },
        icon && h("i", { class: icon, inert: true }),
        h("span", {}, game.i18n.localize(label)),
      ),
    );
    return h(
      "form.dialog-form.standard-form",
      { autocomplete: "off", onsubmit: (event) => this._onSubmit(event.submitter, event) },
      Object.assign(h("div.dialog-content.standard-form"), { innerHTML: this.options.content }),
      h("footer.form-footer", {}, footer),
    );
  }

  _replaceHTML(form, content) {
    content.replaceChildren(form);
  }

  _insertElement(element) {
    super._insertElement(element);
    element[this.options.modal ? "showModal" : "show"]();
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      this.close();
    });
  }

  _onClickAction(event, target) {
    if (Object.hasOwn(this.options.buttons, target.dataset.action)) this._onSubmit(target, event);
  }

  async _onSubmit(target, event) {
    event.preventDefault();
    const button = this.options.buttons[target?.dataset.action];
    const enabled = [...this.element.querySelectorAll(".form-footer button:enabled")];
    for (const element of enabled) element.disabled = true;
    try {
      await this.options.submit?.((await button?.callback?.(event, target, this)) ?? button?.action, this);
    } finally {
      for (const element of enabled) element.disabled = false;
    }
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }

  static wait({ rejectClose = false, close, render, submit, ...options } = {}) {
    return new Promise((resolve, reject) => {
      const dialog = new this({
        ...options,
        async submit(result, app) {
          await submit?.(result, app);
          resolve(result);
        },
      });
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("The dialog was dismissed."));
        else resolve(result ?? null);
      });
      if (render) dialog.addEventListener("render", (event) => render(event, dialog));
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...options } = {}) {
    return this.wait({
      ...mergeObject({ position: { width: 400 } }, options),
      buttons: [
        { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
        { action: "no", label: "No", icon: "fa-solid fa-xmark", default: true, callback: () => false, ...no },
        ...buttons,
      ],
    });
  }

  static prompt({ ok, buttons = [], ...options } = {}) {
    return this.wait({
      ...mergeObject({ position: { width: 400 } }, options),
      buttons: [{ action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok }, ...buttons],
    });
  }

  static input({ ok, ...options } = {}) {
    return this.prompt({
      ...options,
      ok: { callback: (_event, button) => new FormDataExtended(button.form).object, ...ok },
    });
  }
}
