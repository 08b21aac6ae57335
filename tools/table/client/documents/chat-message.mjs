import { LEVELS } from "../../common/constants.mjs";
import { ArrayField, SchemaField } from "../data/container-fields.mjs";
import { DocumentIdField, FilePathField, HTMLField, JSONField, NumberField } from "../data/value-fields.mjs";
import { Hooks } from "../hooks.mjs";
import { h, iconButton, parseFragment } from "../html.mjs";
import { deprecated, IS_V14 } from "../strictness.mjs";
import { ClientDocument } from "./client-document.mjs";
import { common, flag, ForeignDocumentField, number, text, typed } from "./schema.mjs";

/** The name of the option, and of the core setting, that says who sees a roll. */
export const MODE_KEY = IS_V14 ? "messageMode" : "rollMode";

/** Public, private, blind and self, in that order. */
export const MODES = IS_V14
  ? ["public", "gm", "blind", "self", "ic"]
  : ["publicroll", "gmroll", "blindroll", "selfroll"];

/** @type {(options: object) => string | undefined} */
export function modeOption(options) {
  if (IS_V14 && "rollMode" in options) deprecated("The option rollMode", "messageMode");
  return options[MODE_KEY];
}

/** @type {(data: any, mode?: string) => any} */
export function applyMode(data, mode) {
  if (!mode || (mode === "roll" && !IS_V14)) mode = game.settings.get("core", MODE_KEY);
  if (!MODES.includes(mode)) throw new Error(`"${mode}" is not a ${MODE_KEY}.`);
  const [, secret, blind, self] = MODES;
  if (mode === self) data.whisper = [game.user.id];
  else if (mode !== secret && mode !== blind) data.whisper = [];
  else if (!data.whisper?.length) data.whisper = ChatMessage.getWhisperRecipients("GM").map(({ id }) => id);
  data.blind = mode === blind;
  return data;
}

const TIME_FORMAT = new Intl.DateTimeFormat([], { timeStyle: "short" });

function timeOfDay(timestamp) {
  const date = new Date(timestamp);
  return Number.isNaN(date.getTime()) ? String(date) : TIME_FORMAT.format(date);
}

export class ChatMessage extends ClientDocument {
  static documentName = "ChatMessage";

  static defineSchema() {
    return {
      ...common(),
      ...typed("ChatMessage", "base"),
      style: new NumberField({ required: true, initial: 0, choices: [0, 1, 2, 3] }),
      author: new ForeignDocumentField("User", { initial: () => game.userId }),
      timestamp: number(() => Date.now()),
      flavor: new HTMLField(),
      title: text(),
      content: new HTMLField(),
      speaker: new SchemaField({
        scene: new DocumentIdField(),
        actor: new DocumentIdField(),
        token: new DocumentIdField(),
        alias: text(),
      }),
      whisper: new ArrayField(new DocumentIdField({ nullable: false })),
      blind: flag(),
      rolls: new ArrayField(
        new JSONField({
          validate: (json) => JSON.parse(json).evaluated === true,
          validationError: "must be an evaluated roll",
        }),
      ),
      sound: new FilePathField({ categories: ["AUDIO"] }),
      emote: flag(),
    };
  }

  static getSpeaker({ scene, actor, token, alias } = {}) {
    token = token?.document ?? token ?? actor?.token ?? actor?.getActiveTokens(false, true)[0];
    if (!token && !actor) token = canvas.tokens.controlled[0]?.document;
    actor = token ? token.actor : (actor ?? game.user.character);
    scene = token?.parent ?? scene ?? canvas.scene;
    return {
      scene: scene?.id ?? null,
      actor: actor?.id ?? null,
      token: token?.id ?? null,
      alias: alias ?? token?.name ?? actor?.name ?? game.user.name,
    };
  }

  static getSpeakerActor(speaker) {
    return game.scenes.get(speaker?.scene)?.tokens.get(speaker.token)?.actor ?? game.actors.get(speaker?.actor) ?? null;
  }

  static getWhisperRecipients(name) {
    if (/^[gd]m$/i.test(name)) return game.users.filter((user) => user.isGM);
    if (/^players$/i.test(name)) return game.users.players;
    return game.users.filter((user) =>
      [user.name, user.character?.name].some((own) => own?.toLowerCase() === name.toLowerCase()),
    );
  }

  prepareDerivedData() {
    this.rolls = this._source.rolls.map((json) => Roll.fromJSON(json));
  }

  getUserLevel(user = game.user) {
    return user.id === this._source.author ? LEVELS.OWNER : LEVELS.NONE;
  }

  get alias() {
    return this.speaker.alias || (this.speakerActor?.name ?? this.author?.name ?? "");
  }

  get speakerActor() {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get isAuthor() {
    return game.user === this.author;
  }

  get isRoll() {
    return this.rolls.length > 0;
  }

  get visible() {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.user.id);
  }

  get isContentVisible() {
    if (!this.isRoll) return this.visible;
    return !this.whisper.length || this.whisper.includes(game.user.id) || (this.isAuthor && !this.blind);
  }

  async _preCreate(data, options, user) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const mode = modeOption(options);
    if (!this.isRoll) return;
    if (!("sound" in data)) this.updateSource({ sound: CONFIG.sounds.dice });
    if (mode) this.updateSource(applyMode({ whisper: this.whisper }, mode));
  }

  async renderHTML({ canDelete = game.user.isGM || this.isAuthor } = {}) {
    const isPrivate = !this.isContentVisible;
    let content = isPrivate ? "" : await foundry.applications.ux.TextEditor.implementation.enrichHTML(this.content);
    if (this.isRoll && !parseFragment(content).childElementCount) {
      content = (await Promise.all(this.rolls.map((roll) => roll.render({ isPrivate })))).join("");
    }
    const flavor = isPrivate ? "Privately rolled some dice" : this.flavor;
    const recipients = this.whisper
      .map((id) => game.users.get(id)?.name)
      .filter(Boolean)
      .join(", ");
    const time = timeOfDay(this.timestamp);
    const html = h(
      "li.chat-message.message.flexcol",
      { "data-message-id": this.id },
      h(
        "header.message-header.flexrow",
        {},
        h("h4.message-sender", {}, isPrivate ? this.author?.name : this.alias),
        h(
          "span.message-metadata",
          {},
          h("time.message-timestamp", {}, time),
          canDelete && iconButton("trash", "Delete message", () => this.delete(), { class: "message-delete" }),
        ),
        recipients && !isPrivate ? h("span.whisper-to", {}, `To: ${recipients}`) : null,
        flavor ? Object.assign(h("span.flavor-text"), { innerHTML: flavor }) : null,
      ),
      Object.assign(h("div.message-content"), { innerHTML: content }),
    );
    html.classList.toggle("whisper", this.whisper.length > 0);
    html.classList.toggle("blind", this.blind);
    Hooks.callAll("renderChatMessageHTML", this, html, {
      message: this.toObject(),
      user: game.user,
      author: this.author,
    });
    return html;
  }
}

const applyModeName = IS_V14 ? "applyMode" : "applyRollMode";
ChatMessage[applyModeName] = applyMode;
ChatMessage.prototype[applyModeName] = function (mode) {
  this.updateSource(applyMode({ whisper: this.whisper }, mode));
};
if (IS_V14)
  ChatMessage.applyRollMode = ChatMessage.prototype.applyRollMode = () => deprecated("applyRollMode", "applyMode");
