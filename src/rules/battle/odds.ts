// The odds of a declared blow, from no more than its owner may know.
import { isOut, usualWeapon, weaponOrMove, type Rulings } from "../exchange/fighter";
import { defenseOdds, strikeOdds, type DefenseOdds, type Odds } from "../exchange/odds";
import { numbersOf } from "../exchange/outcome";
import { oddsOfSuccess } from "../exchange/previews";
import { rollResult } from "../rolls/rolls";
import { planBlow } from "./blow";
import { DEFEND, type Declaration, type Entrant } from "./declaration";

export interface Knowledge {
  figures: boolean;
  declaration: boolean;
}

export interface BlowOdds extends DefenseOdds {
  /** What the target is taken to do. */
  answer: "attack" | "clash" | "defend" | "down" | "move";
  /** It deals no damage, or none that can be known, so the odds tell only success from failure. */
  harmless: boolean;
  odds: Odds;
}

/** The level of the attacker's roll before the dice, which its owner always knows. */
export function blowLevel(attacker: Entrant, foe: Entrant, rulings: Rulings): number {
  return rollResult(planBlow({ attacker, target: foe, isClash: false }, rulings).attacker.roll!);
}

/**
 * One set of odds if the target's declaration is known, and otherwise one for each thing that they are likely to do.
 * There are none if they depend on figures that are not known.
 */
export function blowOdds(attacker: Entrant, foe: Entrant, knows: Knowledge, rulings: Rulings): BlowOdds[] {
  const { fighter } = foe;
  const wouldClash = attacker.declaration?.action === "clash";
  const weaponId = usualWeapon(fighter, { meleeOnly: true }).id;
  const blow: Declaration = { ...DEFEND, action: wouldClash ? "clash" : "attack", target: attacker.id, weaponId };
  const move = weaponOrMove(attacker.fighter, attacker.declaration?.weaponId ?? "")?.move;
  if (!knows.figures) {
    if (move?.against !== "difficulty") return [];
    const odds = oddsOfSuccess(planBlow({ attacker, target: foe, isClash: false }, rulings));
    return [{ answer: "move", harmless: true, odds, unhurt: 1, felled: 0 }];
  }
  // What they declare makes no difference to a move that their defense does not oppose.
  const isUndefended = !!move && move.against !== "defense";
  const known = isOut(fighter) || isUndefended ? DEFEND : knows.declaration && foe.declaration;
  return (known ? [known] : [blow, DEFEND]).map((declaration) => {
    const target = { fighter, declaration };
    const isClash = wouldClash && declaration.action === "clash" && declaration.target === attacker.id;
    const planned = planBlow({ attacker, target, isClash }, rulings);
    const strike = numbersOf(planned);
    const answer = isOut(fighter) ? "down" : isClash ? "clash" : declaration.action === "defend" ? "defend" : "attack";
    return {
      answer: isUndefended ? "move" : answer,
      harmless: planned.harmless,
      odds: strikeOdds(strike),
      ...defenseOdds({ strike, health: fighter.health }),
    };
  });
}
