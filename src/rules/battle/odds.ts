// The odds of a declared blow, from no more than its owner may know.
import { isOut, usualWeapon, weaponOrMove, type Rulings } from "../exchange/fighter";
import { defenseOdds, strikeOdds, type DefenseOdds, type Odds } from "../exchange/odds";
import { numbersOf } from "../exchange/outcome";
import { ordinaryFoe } from "../exchange/previews";
import type { StrikeData } from "../exchange/strike";
import { foldHealth } from "../health/health";
import { FAIR } from "../rolls/ladder";
import { planBlow, type Declarer } from "./blow";
import { actionRules, DEFEND, type Action, type Declaration, type Entrant } from "./declaration";

export interface Knowledge {
  figures: boolean;
  declaration: boolean;
}

export interface BlowOdds extends DefenseOdds {
  /** What the target is taken to do. */
  answer: Exclude<Action, "other"> | "down" | "move";
  /** It deals no damage, so any hit is a success. */
  harmless: boolean;
  odds: Odds;
}

function againstOrdinaryFoe(strike: StrikeData, { fighter, declaration }: Declarer, rulings: Rulings): StrikeData {
  const { action, options } = declaration ?? DEFEND;
  const isReflex = actionRules(action).engages && strike.kind !== "clash" && strike.against === "defense";
  const defense = isOut(fighter) || options.berserk ? "none" : isReflex ? "reflex" : "dodge";
  return { ...strike, defense, target: ordinaryFoe(strike.target, isReflex ? rulings.reflexPenalty : FAIR) };
}

/** One set of odds if the target's declaration is known, and otherwise one for each thing that they are likely to do. */
export function blowOdds(attacker: Entrant, foe: Entrant, knows: Knowledge, rulings: Rulings): BlowOdds[] {
  const { fighter } = foe;
  const wouldClash = attacker.declaration?.action === "clash";
  const weaponId = usualWeapon(fighter, { meleeOnly: true }).id;
  const blow: Declaration = { ...DEFEND, action: wouldClash ? "clash" : "attack", target: attacker.id, weaponId };
  const move = weaponOrMove(attacker.fighter, attacker.declaration?.weaponId ?? "")?.move;
  // What they declare makes no difference to a move that their defense does not oppose.
  const isUndefended = !!move && move.against !== "defense";
  const known = isOut(fighter) || isUndefended ? DEFEND : knows.declaration && foe.declaration;
  return (known ? [known] : [blow, DEFEND]).map((declaration) => {
    const target = { fighter, declaration };
    const isClash = wouldClash && declaration.action === "clash" && declaration.target === attacker.id;
    const planned = planBlow({ attacker, target, isClash }, rulings);
    const strike = numbersOf(knows.figures ? planned : againstOrdinaryFoe(planned, target, rulings));
    const health = knows.figures ? fighter.health : foldHealth({ events: {} });
    const answer = isOut(fighter) ? "down" : isClash ? "clash" : declaration.action === "defend" ? "defend" : "attack";
    return {
      answer: isUndefended ? "move" : answer,
      harmless: planned.harmless,
      odds: strikeOdds(strike),
      ...defenseOdds({ strike, health }),
    };
  });
}
