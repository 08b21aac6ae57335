// As much of PIXI 7 as a system needs to draw plain shapes and words, shown as SVG in the scene's own pixels.
import { strict } from "../strictness.mjs";

export function svg(tag, attributes = {}) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

const cssColour = (colour) => (typeof colour === "number" ? `#${colour.toString(16).padStart(6, "0")}` : colour);

function finite(...numbers) {
  if (!numbers.every(Number.isFinite)) throw new Error(`Cannot draw at ${numbers.join(", ")}.`);
  return numbers;
}

export class Container {
  children = [];
  parent = null;
  eventMode = "auto";
  destroyed = false;
  _svg = svg("g");
  position = { set: (x, y) => this._live.setAttribute("transform", `translate(${finite(x, y)})`) };

  /** PIXI throws as soon as a destroyed object is used. */
  get _live() {
    if (this.destroyed) throw new Error("This display object has been destroyed.");
    return this._svg;
  }

  addChild(child) {
    this._live.append(child._live);
    this.children.push(Object.assign(child, { parent: this }));
    return child;
  }

  destroy({ children = false } = {}) {
    this._live.remove();
    this.parent?.children.splice(this.parent.children.indexOf(this), 1);
    if (children) this._destroyChildren();
    Object.assign(this, { destroyed: true, parent: null });
  }

  _destroyChildren() {
    for (const child of [...this.children]) child.destroy({ children: true });
  }
}

class Graphics extends Container {
  #shapes = this._svg.appendChild(svg("g"));
  #stroke = {};
  #fill = { fill: "none" };
  #point = null;

  #add(tag, attributes) {
    if (this._live) this.#shapes.append(svg(tag, { ...this.#stroke, ...this.#fill, ...attributes }));
    return this;
  }

  lineStyle(width, colour = 0, alpha = 1) {
    this.#stroke = { "stroke-width": finite(width), stroke: cssColour(colour), "stroke-opacity": alpha };
    return this;
  }

  beginFill(colour, alpha = 1) {
    this.#fill = { fill: cssColour(colour), "fill-opacity": alpha };
    return this;
  }

  endFill() {
    this.#fill = { fill: "none" };
    return this;
  }

  moveTo(x, y) {
    this.#point = finite(x, y);
    return this;
  }

  lineTo(x, y) {
    return this.#add("path", { d: `M${this.#point}L${finite(x, y)}` }).moveTo(x, y);
  }

  drawPolygon(points) {
    return this.#add("polygon", { points: finite(...points) });
  }

  drawRoundedRect(...numbers) {
    const [x, y, width, height, rx] = finite(...numbers);
    return this.#add("rect", { x, y, width, height, rx });
  }
}

const LETTER_WIDTH = 0.65;
const LINE_HEIGHT = 1.15;

class TextStyle {
  fontFamily = "sans-serif";
  fontSize = 36;
  fill = "#ffffff";
  strokeThickness = 1;
  dropShadow = true;

  clone() {
    return Object.seal(Object.assign(new TextStyle(), this));
  }
}

/** Its size is estimated, since a page that is not painted measures nothing. */
export class PreciseText extends Container {
  constructor(text, style) {
    super();
    const { fontFamily, fontSize, fill } = style;
    const [width, height] = [text.length * fontSize * LETTER_WIDTH, fontSize * LINE_HEIGHT];
    Object.assign(this, { text, style, width, height });
    const look = { "font-family": fontFamily, "font-size": fontSize, fill: cssColour(fill) };
    const place = { x: width / 2, y: height / 2, "text-anchor": "middle", "dominant-baseline": "central" };
    this._svg.appendChild(svg("text", { ...look, ...place })).textContent = text;
  }
}

export const canvasTextStyle = new TextStyle();

export const PIXI = strict("PIXI", { Container, Graphics });
