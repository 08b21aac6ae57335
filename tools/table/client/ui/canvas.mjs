import { DragDrop, getDragEventData } from "../applications/drag-drop.mjs";
import { announce, watch } from "../documents/receive.mjs";
import { Hooks } from "../hooks.mjs";
import { h } from "../html.mjs";
import { IS_V14, strict } from "../strictness.mjs";
import { bindKeys } from "./keyboard.mjs";
import { Container, svg } from "./pixi.mjs";
import { TokenHUD } from "./token-hud.mjs";
import { passingMarks } from "./passing-marks.mjs";
import { Token } from "./token.mjs";

class TokenLayer extends Container {
  _tokens = new Map();
  hud = new TokenHUD();
  tool = "select";

  get placeables() {
    return [...this._tokens.values()];
  }

  get controlled() {
    return this.placeables.filter((token) => token.controlled);
  }

  get(id) {
    return this._tokens.get(id);
  }

  releaseAll() {
    return this.controlled.map((token) => token.release()).length;
  }

  setTargets(ids, { mode = "replace" } = {}) {
    for (const token of this.placeables) {
      const named = [...ids].includes(token.id);
      if (named || mode === "replace") token.setTarget(named && mode !== "release", { releaseOthers: false });
    }
  }
}

/** The viewed scene, drawn whole with ordinary elements. */
export class Canvas {
  #board = h("div.scene");
  #drawings = svg("svg", { class: "drawings", "aria-hidden": true });
  #empty = h("p.no-scene", {}, "No scene is active.");
  element = h("main", { id: "board" }, this.#empty);
  tokens = new TokenLayer();
  controls = { drawPing: passingMarks(this.#board).drawPing };
  interface = { createScrollingText: passingMarks(this.#board).createScrollingText };
  photosensitiveMode = false;
  #presses = new Set();
  /** Of the stage's events, only a press is heard. */
  stage = strict("canvas.stage", {
    on: (type, listener) => void this.#listenersTo(type).add(listener),
    off: (type, listener) => void this.#listenersTo(type).delete(listener),
  });
  scene = null;
  #levelId;

  constructor() {
    this.#board.appendChild(this.#drawings).append(this.tokens._svg);
    watch(["Scene", "Level", "Token"], () => this.draw(game.scenes.get(this.scene?.id) ?? null));
    watch(["Actor", "Item", "ActiveEffect"], ({ parent, documents }) => {
      const actorOf = (document) =>
        document && (document.documentName === "Actor" ? document : actorOf(document.parent));
      const actors = new Set(documents.map((document) => actorOf(document) ?? actorOf(parent)));
      for (const token of this.tokens.placeables) {
        if (actors.has(token.actor) || actors.has(token.document.baseActor)) this.#refresh(token);
      }
    });
    this.element.addEventListener("pointerdown", ({ target, button }) => {
      if (!button) this.tokens.hud.close();
      if (!button && !target.closest(".token")) this.tokens.releaseAll();
    });
    this.#board.addEventListener("pointerdown", (event) => this.#onPress(event), { capture: true });
    bindKeys((event) => this.#onKey(event));
    new DragDrop({ callbacks: { drop: (event) => this.#onDrop(event) } }).bind(this.#board);
  }

  get ready() {
    return Boolean(this.scene);
  }

  /** Screen pixels to a scene pixel. */
  get scale() {
    return this.#board.getBoundingClientRect().width / this.scene.width;
  }

  /** In 14, the Level in view. */
  get level() {
    if (!IS_V14) throw new Error("canvas.level does not exist in generation 13.");
    return this.scene?.levels.get(this.#levelId) ?? this.scene?.levels.contents[0] ?? null;
  }

  /** Puts a point of the scene in the middle, at this zoom. The HUD follows only after the hook. */
  pan({ x, y, scale }) {
    const { sceneX, sceneY, sceneWidth, sceneHeight } = this.scene.dimensions;
    Object.assign(this.#board.style, {
      position: "absolute",
      left: `calc(50% - ${(x - sceneX) * scale}px)`,
      top: `calc(50% - ${(y - sceneY) * scale}px)`,
      width: `${sceneWidth * scale}px`,
      height: `${sceneHeight * scale}px`,
    });
    Hooks.callAll("canvasPan", canvas, { x, y, scale });
    this.tokens.hud._align();
  }

  snap(x, y) {
    const { size, sceneX, sceneY, sceneWidth, sceneHeight } = this.scene.dimensions;
    const square = (value, start, length) => Math.clamp(Math.round(value / size) * size, start, start + length - size);
    return { x: square(x, sceneX, sceneWidth), y: square(y, sceneY, sceneHeight) };
  }

  #refresh(token) {
    token.refresh();
    if (this.tokens.hud.object === token) this.tokens.hud.render();
  }

  draw(scene, levelId) {
    const isNew = scene !== this.scene;
    if (this.scene && (isNew || levelId)) {
      Hooks.callAll("canvasTearDown", canvas);
      this.tokens._destroyChildren();
    }
    if (isNew || levelId) this.#levelId = levelId;
    if (isNew) this.#board.removeAttribute("style");
    this.scene = scene;
    for (const token of this.tokens.placeables) {
      if (scene?.tokens.get(token.id) === token.document && token.document._isOnViewedLevel) continue;
      token.release();
      token.setTarget(false, { releaseOthers: false });
      token.element.remove();
      token.destroy({ children: true });
      this.tokens._tokens.delete(token.id);
      if (this.tokens.hud.object === token) this.tokens.hud.close();
    }
    if (isNew) this.element.replaceChildren(scene ? this.#board : this.#empty);
    if (scene) this.#drawScene(scene);
    if (isNew) announce({ kind: "Canvas" });
    if ((isNew || levelId) && scene) Hooks.callAll("canvasReady", canvas);
  }

  #drawScene(scene) {
    const { width, height, grid, tokens } = scene;
    const background = IS_V14 ? (this.level?.background ?? {}) : scene.background;
    const { sceneX, sceneY } = scene.dimensions;
    this.#drawings.setAttribute("viewBox", [sceneX, sceneY, width, height]);
    const { style } = this.#board;
    style.setProperty("--ratio", width / height);
    style.setProperty("--square", grid.type ? `${(100 * grid.size) / width}% ${(100 * grid.size) / height}%` : "0 0");
    Object.assign(style, {
      backgroundColor: background.color ?? scene.backgroundColor,
      backgroundImage: background.src ? `url(${JSON.stringify(background.src)})` : "",
    });
    for (const document of tokens.filter((token) => token._isOnViewedLevel)) {
      if (!this.tokens.get(document.id)) {
        this.tokens._tokens.set(document.id, new Token(document));
        this.#board.append(this.tokens.get(document.id).element);
      }
      this.#refresh(this.tokens.get(document.id));
    }
  }

  #listenersTo(type) {
    if (type !== "mousedown") throw new Error(`The practice table's stage has no ${type} event.`);
    return this.#presses;
  }

  #pointAt({ clientX, clientY }) {
    const { left, top } = this.#board.getBoundingClientRect();
    const { sceneX, sceneY } = this.scene.dimensions;
    return { x: sceneX + (clientX - left) / this.scale, y: sceneY + (clientY - top) / this.scale };
  }

  /** As in PIXI, another button is no `mousedown`, and the event does not count clicks. */
  #onPress(event) {
    const { button, clientX, clientY } = event;
    const getLocalPosition = (layer) => (layer === this.tokens ? this.#pointAt(event) : undefined);
    for (const listener of button ? [] : [...this.#presses]) listener({ clientX, clientY, getLocalPosition });
  }

  #onKey({ key, shiftKey }) {
    if (key === "Delete" && game.user.isGM) for (const token of this.tokens.controlled) token.document.delete();
    if (key.toLowerCase() !== "t") return;
    const pointed = (selector) => this.tokens.placeables.find(({ element }) => element.matches(selector));
    const token = pointed(":hover") ?? pointed(":focus");
    token?.setTarget(!token.isTargeted, { releaseOthers: !shiftKey });
  }

  async #onDrop(event) {
    const data = { ...getDragEventData(event), ...this.#pointAt(event) };
    const { type, uuid, x, y } = data;
    if (!type || !Hooks.call("dropCanvasData", canvas, data, event) || type !== "Actor") return;
    if (!game.user.can("TOKEN_CREATE"))
      return void ui.notifications.warn("You do not have permission to create tokens.");
    let actor = await fromUuid(uuid);
    if (actor.pack) actor = await game.actors.importFromCompendium(actor.compendium, actor.id);
    const { size } = this.scene.dimensions;
    const position = this.snap(x - size / 2, y - size / 2);
    await this.scene.createEmbeddedDocuments("Token", [await actor.getTokenDocument(position)]);
  }
}
