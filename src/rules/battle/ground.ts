// Distance on a map. It is advice: it picks the range of a throw and marks a far target, and forbids nothing.
import { leavesHand, rangesOf, type Range, type NamedWeapon } from "../exchange/weapons";

/** Where a token stands. The elevation is in the grid's units, its size in spaces, and the rest in pixels. */
export interface MapSpot {
  x: number;
  y: number;
  elevation: number;
  width: number;
  height: number;
}

export interface MapGrid {
  /** One space in pixels, and in `units`. */
  size: number;
  distance: number;
  units: string;
}

/** How far apart two tokens are, between their nearest spaces. Neighbours are one space apart. */
export interface Gap {
  spaces: number;
  /** In the grid's units. */
  distance: number;
  units: string;
  metres: number;
}

const METRES_IN: [units: RegExp, metres: number][] = [
  [/^(m|met(er|re)s?)$/, 1],
  [/^(ft|foot|feet|'|′)$/, 0.3048],
  [/^(yds?|yards?)$/, 0.9144],
  [/^(km|kilomet(er|re)s?)$/, 1000],
  [/^(mi|miles?)$/, 1609.344],
];

/** What a space is taken to be on a map whose units are not known. */
const USUAL_SPACE_METRES = 2;
const REACH_METRES = 2.5;
const SHORT_THROW_METRES = 10;
/** Tokens that are less than half a space from touching are neighbours, whatever the map's scale. */
const NEIGHBOUR_SPACES = 1.45;

const between = (a: number, aLength: number, b: number, bLength: number): number =>
  Math.max(0, a - b - bLength, b - a - aLength);

/** The gap from edge to edge, as the crow flies. A token is taken to be as tall as it is wide. */
export function gapBetween(a: MapSpot, b: MapSpot, { size, distance, units }: MapGrid): Gap {
  const spaces =
    1 +
    Math.hypot(
      between(a.x / size, a.width, b.x / size, b.width),
      between(a.y / size, a.height, b.y / size, b.height),
      between(a.elevation / distance, a.width, b.elevation / distance, b.width),
    );
  const word = units.trim().toLowerCase().replace(/\.$/, "");
  const unit = METRES_IN.find(([pattern]) => pattern.test(word))?.[1];
  return { spaces, distance: spaces * distance, units, metres: spaces * (unit ? distance * unit : USUAL_SPACE_METRES) };
}

const isBeyond = (gap: Gap, metres: number): boolean => gap.spaces > NEIGHBOUR_SPACES && gap.metres > metres;

/** The range at which to use a weapon. Distance picks between the two throws, and never makes anyone throw. */
export function rangeAcross(gap: Gap, weapon: NamedWeapon, chosen: Range = rangesOf(weapon)[0]!): Range {
  if (!leavesHand(weapon, chosen)) return chosen;
  return isBeyond(gap, SHORT_THROW_METRES) ? "long" : "short";
}

/** What is amiss with a blow across this gap: a melee target is far, or the other throw would fit. */
export function misfitAcross(
  gap: Gap,
  weapon: NamedWeapon,
  chosen: Range = rangesOf(weapon)[0]!,
): "far" | "long" | "short" | null {
  if (chosen === "melee") return isBeyond(gap, REACH_METRES) ? "far" : null;
  const fitting = rangeAcross(gap, weapon, chosen);
  return fitting === chosen || fitting === "melee" ? null : fitting;
}
