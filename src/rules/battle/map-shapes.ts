// The shape of a line between two tokens, in the scene's pixels.

export interface Disc {
  x: number;
  y: number;
  radius: number;
}

export interface LineShape {
  /** Each is x and y of its start, and then of its end. */
  strokes: [number, number, number, number][];
  /** The corners of the head, as x and y in turn. */
  head: number[];
}

/** How far inside its tokens a line starts and ends, as a share of a space, so that neighbours have one too. */
const INSET = 0.22;
const DASH = 0.25;

/**
 * A line that keeps to its own right, so that two which run both ways lie side by side. `space` is the size of the
 * grid, and `head` the length of the arrow's head. It is null for tokens that stand on each other.
 */
export function lineBetween(
  from: Disc,
  to: Disc,
  { space, head, isBarred, isDashed }: { space: number; head: number; isBarred?: boolean; isDashed?: boolean },
): LineShape | null {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const start = Math.max(0, from.radius - INSET * space);
  const tip = length - Math.max(0, to.radius - INSET * space);
  const neck = tip - (isBarred ? head / 3 : head);
  if (neck <= start) return null;
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const at = (along: number, aside = 0): [number, number] => {
    const right = aside + head * 0.45;
    return [from.x + dx * along - dy * right, from.y + dy * along + dx * right];
  };
  const count = isDashed ? Math.ceil((neck - start) / (DASH * space)) : 1;
  const step = (neck - start) / count;
  const strokes = Array.from({ length: count }, (_, index): LineShape["strokes"][number] => [
    ...at(start + step * (index + (isDashed ? 0.4 : 0))),
    ...at(start + step * (index + 1)),
  ]);
  const half = head * (isBarred ? 0.8 : 0.42);
  const front = isBarred ? [at(tip, half), at(tip, -half)] : [at(tip)];
  return { strokes, head: [at(neck, -half), at(neck, half), ...front].flat() };
}
