import { ApplicationV2 } from "../applications/application.mjs";
import { applyMode, MODE_KEY, MODES } from "../documents/chat-message.mjs";
import { watch } from "../documents/receive.mjs";
import { button, escapeHTML, h, iconButton } from "../html.mjs";
import { Semaphore } from "../utils.mjs";
import { SidebarTab } from "./sidebar.mjs";

const BATCH = 50;
const NOTIFICATION_LIFETIME = 8000;
export const MODE_LABELS = ["CHAT.RollPublic", "CHAT.RollPrivate", "CHAT.RollBlind", "CHAT.RollSelf"];

export class ChatPopout extends ApplicationV2 {
  static DEFAULT_OPTIONS = { classes: ["chat-popout"], position: { width: 300 }, window: { title: "Chat Message" } };

  get message() {
    return this.options.message;
  }

  _renderHTML() {
    return this.message.renderHTML({ canDelete: false });
  }

  _replaceHTML(html, content) {
    content.replaceChildren(h("ol.chat-log", {}, html));
  }

  async _onFirstRender() {
    this.message.apps[this.id] = this;
  }

  _onClose() {
    delete this.message.apps[this.id];
  }
}

const cardIn = (list, id) => list.querySelector(`:scope > [data-message-id="${id}"]`);

/** Draws the newest messages, and earlier ones on request. */
export class ChatLog extends SidebarTab {
  static DEFAULT_OPTIONS = { id: "chat" };
  #queue = new Semaphore(1);
  #log = h("ol.chat-log", { oncontextmenu: (event) => this.#popOut(event) });
  #earlier = button("Show earlier messages", () => this.renderBatch(BATCH));
  #scroll = h("div.chat-scroll", { tabindex: 0 }, this.#earlier, this.#log);
  #notifications = h("ol.chat-log");
  #isAtBottom = true;
  #lifetimes = new Map();

  constructor() {
    super();
    document.body.append(h("div", { id: "chat-notifications" }, this.#notifications));
    watch(["ChatMessage"], ({ action, documents }) => {
      if (action === "update") return documents.forEach((message) => this.updateMessage(message));
      if (action === "delete") return this.#queue.add(() => this.#remove(documents));
      if (documents.length > BATCH) return this.render();
      documents.forEach((message) => this.postOne(message, { notify: true }));
    });
    this.#scroll.addEventListener(
      "scroll",
      ({ target }) => (this.#isAtBottom = target.scrollHeight - target.scrollTop - target.clientHeight < 40),
    );
  }

  async _renderHTML() {
    await this.#queue.add(() => this.#log.replaceChildren());
    await this.renderBatch(BATCH);
    const current = game.settings.get("core", MODE_KEY);
    const modes = MODE_LABELS.map((label, index) =>
      h("option", { value: MODES[index], selected: MODES[index] === current }, game.i18n.localize(label)),
    );
    return [
      this.#scroll,
      h(
        "div.chat-controls",
        {},
        h(
          "select",
          {
            id: "roll-mode",
            "aria-label": "Roll mode",
            onchange: ({ target }) => game.settings.set("core", MODE_KEY, target.value),
          },
          modes,
        ),
        game.user.isGM && iconButton("trash", "Clear Chat Log", () => game.messages.flush()),
      ),
      h("input", {
        id: "chat-message",
        type: "text",
        "aria-label": "Chat message",
        placeholder: "Say something, or /roll 4df",
        onkeydown: (event) => this.#onKey(event),
      }),
    ];
  }

  async _onRender() {
    this.scrollBottom();
  }

  _onActivate() {
    this.#notifications.replaceChildren();
    this.scrollBottom();
  }

  async #onKey({ key, target }) {
    if (key !== "Enter" || !target.value.trim()) return;
    try {
      await this.processMessage(target.value);
      target.value = "";
    } catch (error) {
      ui.notifications.warn(escapeHTML(error.message));
    }
  }

  async processMessage(text) {
    const speaker = ChatMessage.getSpeaker();
    const [, formula] = /^\/r(?:oll)? (.+)/.exec(text) ?? [];
    return formula
      ? Roll.create(formula).toMessage({ speaker })
      : ChatMessage.create(applyMode({ speaker, content: escapeHTML(text) }));
  }

  #popOut(event) {
    const message = game.messages.get(event.target.closest("[data-message-id]")?.dataset.messageId);
    if (!message) return;
    event.preventDefault();
    new ChatPopout({ message }).render({ force: true });
  }

  renderBatch(size) {
    return this.#queue.add(async () => {
      const messages = game.messages.contents;
      const oldest = messages.findIndex(({ id }) => id === this.#log.firstElementChild?.dataset.messageId);
      const earlier = (oldest < 0 ? messages : messages.slice(0, oldest)).filter((message) => message.visible);
      const cards = await Promise.all(earlier.slice(-size).map((message) => message.renderHTML().catch(reportError)));
      this.#log.prepend(...cards.filter(Boolean));
      this.#earlier.hidden = earlier.length <= size;
    });
  }

  postOne(message, { notify = false } = {}) {
    return this.#queue.add(async () => {
      if (!message.visible || !game.messages.has(message.id)) return;
      const card = await message.renderHTML();
      cardIn(this.#log, message.id)?.remove();
      this.#log.append(card);
      if (this.#isAtBottom || message.isAuthor) this.scrollBottom();
      if (notify) this.notify(message);
    });
  }

  /** Floats a card for a while, unless the log is in view. */
  notify(message) {
    if (this.active) return;
    this.#queue.add(async () => {
      const card = await message.renderHTML({ canDelete: false });
      cardIn(this.#notifications, message.id)?.remove();
      this.#notifications.append(card);
      clearTimeout(this.#lifetimes.get(message.id));
      const end = () => [this.#lifetimes.delete(message.id), cardIn(this.#notifications, message.id)?.remove()];
      this.#lifetimes.set(message.id, setTimeout(end, NOTIFICATION_LIFETIME));
    });
  }

  get isAtBottom() {
    return this.#isAtBottom;
  }

  updateMessage(message) {
    return this.#queue.add(async () => {
      if (!message.visible) return this.#remove([message]);
      const drawn = [this.#log, this.#notifications].map((list) => cardIn(list, message.id));
      for (const card of drawn.filter(Boolean)) card.replaceWith(await message.renderHTML());
      if (!drawn[0] && game.messages.has(message.id)) await this.#reveal(message);
    });
  }

  /** Puts a message that has become visible in its place, unless that is among the earlier ones. */
  async #reveal(message) {
    const isLater = (card) => game.messages.get(card.dataset.messageId)?.timestamp > message.timestamp;
    const next = [...this.#log.children].find(isLater) ?? null;
    if (this.#earlier.hidden || next !== this.#log.firstElementChild)
      this.#log.insertBefore(await message.renderHTML(), next);
  }

  #remove(messages) {
    const ids = new Set(messages.map(({ id }) => id));
    for (const card of [...this.#log.children, ...this.#notifications.children])
      if (ids.has(card.dataset.messageId)) card.remove();
    if (!game.messages.size) this.#earlier.hidden = true;
  }

  async scrollBottom() {
    this.#isAtBottom = true;
    this.#scroll.scrollTop = this.#scroll.scrollHeight;
  }
}
