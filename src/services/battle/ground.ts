// What the map says of a blow. It says nothing without two tokens on one scene, nor of a token that this user cannot see.
import { isInSight, tokenOf, type Figure } from "../../data/actor/appearance";
import { t } from "../../host/i18n";
import { gapBetween, misfitAcross, rangeAcross, type Gap } from "../../rules/battle/ground";
import { weaponOrMove, type Fighter } from "../../rules/exchange/fighter";
import type { NamedWeapon, Range } from "../../rules/exchange/weapons";

export function gapOf(from: Figure, to: Figure): Gap | null {
  const [a, b] = [tokenOf(from), tokenOf(to)];
  if (!a?.parent || !b || a === b || a.parent !== b.parent || !isInSight(b)) return null;
  // A moving token's own position follows its animation, and its source is where it will stop.
  return gapBetween(a._source, b._source, a.parent.grid);
}

/** The range for a weapon: `chosen`, or its usual one, but for a throw whichever fits the distance. */
export function rangeOnMap(from: Figure, to: Figure, weapon: NamedWeapon, chosen?: Range): Range | undefined {
  const gap = gapOf(from, to);
  return gap ? rangeAcross(gap, weapon, chosen) : chosen;
}

interface Placed {
  figure: Figure;
  fighter: Fighter;
}

interface Wielding {
  weaponId: string;
  range?: Range;
}

/** The declaration with its throw fitted to the distance. Any other is given back as it is. */
export function withMapRange<One extends Wielding>(own: Placed, declaration: One, target: Placed | undefined): One {
  const weapon = weaponOrMove(own.fighter, declaration.weaponId);
  const range = weapon && target && rangeOnMap(own.figure, target.figure, weapon, declaration.range);
  return range && range !== "melee" && weapon.stats.delivery !== "ranged" ? { ...declaration, range } : declaration;
}

export interface GroundAdvice {
  /** Such as "12 m". */
  distance: string;
  /** A sentence, if a melee target is far or the other throw would fit. */
  warning: string | null;
}

export function adviceOnMap(from: Figure, to: Figure, weapon: NamedWeapon, range?: Range): GroundAdvice | null {
  const gap = gapOf(from, to);
  if (!gap) return null;
  const number = gap.distance.toLocaleString(game.i18n.lang, { maximumFractionDigits: gap.distance < 10 ? 1 : 0 });
  const distance = t("Ground.distance", { number, units: gap.units }).trim();
  const misfit = misfitAcross(gap, weapon, range);
  return { distance, warning: misfit && t(`Ground.${misfit}`, { distance }) };
}

/** The advice on a declared blow. */
export function groundAdvice(own: Placed, declaration: Wielding, target: Placed | undefined): GroundAdvice | null {
  const weapon = weaponOrMove(own.fighter, declaration.weaponId);
  return weapon && target ? adviceOnMap(own.figure, target.figure, weapon, declaration.range) : null;
}
