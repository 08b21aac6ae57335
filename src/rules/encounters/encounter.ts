// What a GM prepares of a fight.
import type { Square } from "../band/muster";
import type { Ambush } from "../battle/ambush";
import { clamp, sum } from "../numbers";

/** Who springs an encounter's ambush. */
export const AMBUSHERS = ["none", "foes", "band"] as const;

export const ambushIn = (terms: { ambush: (typeof AMBUSHERS)[number]; difficulty: number }): Ambush | null =>
  terms.ambush === "none" ? null : { side: terms.ambush === "foes" ? 1 : 0, difficulty: terms.difficulty };

/** Foes that nobody has placed stand this many squares from the band. */
const STANDOFF = 5;

/** Where foes gather to face those on these squares: towards the middle of the scene, or with nobody to face, in it. */
export function facing(band: Square[], scene: { width: number; height: number }): Square {
  const middle = { column: Math.floor(scene.width / 2), row: Math.floor(scene.height / 2) };
  if (!band.length) return middle;
  const [column, row] = [
    sum(band.map((one) => one.column)) / band.length,
    sum(band.map((one) => one.row)) / band.length,
  ];
  const angle = Math.atan2(middle.row - row, middle.column - column);
  return {
    column: clamp(Math.round(column + STANDOFF * Math.cos(angle)), 0, scene.width - 1),
    row: clamp(Math.round(row + STANDOFF * Math.sin(angle)), 0, scene.height - 1),
  };
}
