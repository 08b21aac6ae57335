// All that we ask of PIXI: plates of text on a token, and lines between tokens.
import { lineBetween, type Disc } from "../../rules/battle/map-shapes";

const INK = 0x15120f;
const PAPER = 0xffffff;
const AMBER = 0xffc23d;
const GREEN = 0x7fe08a;

/** Colour is never all that tells them apart: a guard's line ends in a bar, and a wind-up's is dashed. */
const LINE_LOOKS = {
  band: { colour: 0x74bcff },
  foes: { colour: 0xff6b57 },
  help: { colour: GREEN },
  guard: { colour: GREEN, isBarred: true },
  windUp: { colour: AMBER, isDashed: true },
};

const LINE_WEIGHTS = {
  faint: { width: 0.02, head: 0.13, alpha: 0.45, outline: 0 },
  plain: { width: 0.04, head: 0.19, alpha: 0.9, outline: 0.02 },
  strong: { width: 0.06, head: 0.24, alpha: 1, outline: 0.03 },
};

export interface LineLook {
  sort: keyof typeof LINE_LOOKS;
  weight: keyof typeof LINE_WEIGHTS;
  from: Disc;
  to: Disc;
  /** The size of the grid. */
  space: number;
}

export function paintLine(graphics: PIXI.Graphics, { sort, weight, from, to, space }: LineLook): void {
  const { colour, ...form } = LINE_LOOKS[sort];
  const { width, head, alpha, outline } = LINE_WEIGHTS[weight];
  const shape = lineBetween(from, to, { space, head: head * space, ...form });
  if (!shape) return;
  const stroke = (thickness: number, ink: number, opacity: number): void => {
    graphics.lineStyle(thickness * space, ink, opacity);
    for (const [x1, y1, x2, y2] of shape.strokes) graphics.moveTo(x1, y1).lineTo(x2, y2);
  };
  if (outline) stroke(width + outline, INK, 0.7);
  stroke(width, colour, alpha);
  graphics.lineStyle((outline * space) / 2, INK, 0.7);
  graphics.beginFill(colour, alpha).drawPolygon(shape.head).endFill();
}

/** Each is blank where there is nothing to show. */
export interface TokenWords {
  number: string;
  count: string;
  /** They have fled or yielded. */
  fate: string;
  warning: string;
}

export interface TokenLook extends TokenWords {
  width: number;
  height: number;
  space: number;
}

/** Foundry has its icons at the top left, the elevation above, and the bar and the name below. */
export function paintToken(graphics: PIXI.Graphics, look: TokenLook): void {
  const { width, height, space } = look;
  const size = Math.min(space, width * 1.4);
  const plate = (words: string, scale: number, [across, down]: [number, number], [fill, ink] = [INK, PAPER]): void => {
    if (!words) return;
    const style = CONFIG.canvasTextStyle.clone();
    Object.assign(style, { fontSize: Math.round(size * scale), fill: ink, dropShadow: false, strokeThickness: 0 });
    const text = graphics.addChild(new foundry.canvas.containers.PreciseText(words, style));
    const tall = text.height + size * 0.02;
    const wide = Math.max(tall, text.width + size * 0.12);
    const [x, y] = [(width - wide) * across, (height - tall) * down];
    graphics.lineStyle(size * 0.015, ink, 0.9).beginFill(fill, 0.92);
    graphics.drawRoundedRect(x, y, wide, tall, tall / 2).endFill();
    text.position.set(x + (wide - text.width) / 2, y + (tall - text.height) / 2);
  };
  if (look.fate) {
    graphics.beginFill(PAPER, 0.55);
    graphics.drawRoundedRect(0, 0, width, height, Math.min(width, height) / 2).endFill();
  }
  plate(look.number, 0.26, [1, 0]);
  plate(look.count, 0.24, [1, 0.84], [PAPER, INK]);
  plate(look.fate, 0.22, [0.5, 0.5]);
  plate(look.warning, 0.2, [0.5, 0.84], [AMBER, INK]);
}

/** One drawing, which is made again only when its look changes, or Foundry has destroyed it with its parent's others. */
export class KeptDrawing<Look> {
  #graphics: PIXI.Graphics | null = null;
  #shown = "";

  constructor(
    readonly name: string,
    readonly paint: (graphics: PIXI.Graphics, look: Look) => void,
  ) {}

  show(parent: PIXI.Container, look: Look): void {
    const shown = JSON.stringify(look);
    if (shown === this.#shown && this.#graphics?.parent === parent) return;
    this.erase();
    this.#shown = shown;
    this.#graphics = parent.addChild(new PIXI.Graphics());
    this.#graphics.name = this.name;
    this.#graphics.eventMode = "none";
    this.paint(this.#graphics, look);
  }

  erase(): void {
    if (!this.#graphics?.destroyed) this.#graphics?.destroy({ children: true });
    this.#graphics = null;
  }
}
