import { cleanHTML, escapeHTML, h } from "../html.mjs";

const LIFETIME = 5000;
const CONSOLE = { error: "error", warning: "warn" };

function textOf(message, { localize, format, escape = true, clean = true }) {
  if (message instanceof Error) message = message.message;
  if (format) {
    const values = Object.entries(format).map(([key, value]) => [key, escape ? escapeHTML(value) : value]);
    return game.i18n.format(message, Object.fromEntries(values));
  }
  if (localize) message = game.i18n.localize(message);
  return clean ? cleanHTML(String(message)) : message;
}

/** A message is HTML, cleaned; the values of `format` are escaped. */
export class Notifications {
  #shown = new Map();
  #lastId = 0;
  element = h("ol", { id: "notifications", "aria-live": "polite" });

  notify(message, type = "info", { permanent = false, progress = false, console: log = true, ...options } = {}) {
    const notification = {
      id: ++this.#lastId,
      type,
      message: textOf(message, options),
      permanent,
      progress,
      pct: 0,
      active: true,
    };
    const text = Object.assign(h("p"), { innerHTML: notification.message });
    const bar = progress && h("progress", { max: 1, value: 0 });
    notification.remove = () => this.remove(notification);
    notification.element = h(
      `li.notification.${type}`,
      { class: permanent && "permanent", onclick: notification.remove },
      text,
      bar,
    );
    notification.update = ({ message: update, pct = notification.pct, ...how }) => {
      if (update) text.innerHTML = notification.message = textOf(update, how);
      notification.pct = pct;
      if (bar) bar.value = pct;
      if (pct >= 1 && !permanent) setTimeout(notification.remove, 500);
    };
    this.#shown.set(notification.id, notification);
    this.element.append(notification.element);
    if (!permanent && !progress) setTimeout(notification.remove, LIFETIME);
    if (log) console[CONSOLE[type] ?? "info"](text.textContent);
    return notification;
  }

  info(message, options) {
    return this.notify(message, "info", options);
  }

  success(message, options) {
    return this.notify(message, "success", options);
  }

  warn(message, options) {
    return this.notify(message, "warning", options);
  }

  error(message, options) {
    return this.notify(message, "error", options);
  }

  has(notification) {
    return this.#shown.has(notification.id ?? notification);
  }

  remove(notification) {
    const shown = this.#shown.get(notification.id ?? notification);
    if (!shown) return;
    shown.active = false;
    shown.element.remove();
    this.#shown.delete(shown.id);
  }

  clear() {
    for (const notification of this.#shown.values()) this.remove(notification);
  }
}
