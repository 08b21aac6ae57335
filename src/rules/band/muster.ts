// Where a band stands when it is put on a scene. Everything is counted in the grid's squares.
import { range } from "../numbers";

export interface Square {
  column: number;
  row: number;
}

/** The squares that a token covers, from its top left one. */
export interface Footprint extends Square {
  width: number;
  height: number;
}

type Size = Pick<Footprint, "width" | "height">;

/** A band is looked for no farther than this from where it gathers. */
const REACH = 12;

const overlaps = (a: Footprint, b: Footprint): boolean =>
  a.column < b.column + b.width &&
  b.column < a.column + a.width &&
  a.row < b.row + b.height &&
  b.row < a.row + a.height;

interface Muster {
  around: Square;
  scene: Size;
  taken: Footprint[];
  newcomers: Size[];
}

/** The nearest free place on the scene for each newcomer. With none left, it shares the place where they gather. */
export function musterPlaces({ around, scene, taken, newcomers }: Muster): Square[] {
  const distance = ({ column, row }: Square): number => Math.hypot(column - around.column, row - around.row);
  const nearby = range(around.row - REACH, around.row + REACH)
    .flatMap((row) => range(around.column - REACH, around.column + REACH).map((column) => ({ column, row })))
    .sort((a, b) => distance(a) - distance(b));
  const occupied = [...taken];
  const isFree = (place: Footprint): boolean =>
    Math.min(place.column, place.row) >= 0 &&
    place.column + place.width <= scene.width &&
    place.row + place.height <= scene.height &&
    !occupied.some((other) => overlaps(place, other));
  return newcomers.map(({ width, height }) => {
    const square = nearby.find((one) => isFree({ ...one, width, height })) ?? around;
    occupied.push({ ...square, width, height });
    return square;
  });
}
