import { h } from "../html.mjs";

/** Pings and floating text, as elements of the drawn scene that remove themselves. Each settles once it has gone. */
export function passingMarks(board) {
  async function show(element, { x, y }, frames, duration) {
    if (!canvas.ready || !Number.isFinite(x + y)) throw new Error("A mark needs a point on a scene that is drawn.");
    const { sceneX, sceneY, sceneWidth, sceneHeight } = canvas.scene.dimensions;
    const [left, top] = [(x - sceneX) / sceneWidth, (y - sceneY) / sceneHeight].map((share) => `${100 * share}%`);
    Object.assign(element.style, { left, top });
    board.append(element);
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches)
      element.animate(frames, { duration, fill: "forwards" });
    await new Promise((resolve) => setTimeout(resolve, duration));
    element.remove();
  }

  return {
    async drawPing(position, { color = "#ff6400", size = 128, duration = 900 } = {}) {
      const ping = h("div.ping");
      Object.assign(ping.style, { color, width: `${size * canvas.scale}px` });
      await show(ping, position, { scale: [0.5, 1], opacity: [1, 1, 0] }, duration);
      return true;
    },

    async createScrollingText(origin, content, { fill = "#fff", fontSize = 28, duration = 2000 } = {}) {
      const text = h("div.scrolling-text", {}, content);
      Object.assign(text.style, { color: fill, fontSize: `${fontSize * canvas.scale}px` });
      await show(text, origin, { marginTop: ["0", "-2.5em"], opacity: [1, 1, 1, 0] }, duration);
    },
  };
}
