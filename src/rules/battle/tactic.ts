// The usual tactic: what is declared on someone's behalf, and by everyone in a forecast.
import type { ConditionTerms } from "../conditions/condition";
import { heldAs } from "../conditions/lasting";
import { isOut, type Fighter } from "../exchange/fighter";
import { expectedDamage, strikeOdds } from "../exchange/odds";
import { numbersOf } from "../exchange/outcome";
import type { StrikeData } from "../exchange/strike";
import { readyWeapons, type Weapon } from "../exchange/weapons";
import { resultRules } from "../moves/results";
import { sum } from "../numbers";
import type { Blow } from "./blow";
import { DEFEND, strikesBlow, whyImpossible, type Declaration, type Entrant } from "./declaration";
import { isHelping } from "./edit-declaration";

export interface Adviser<One extends Entrant> {
  /** What a blow is worth: `worthOf` its plan. */
  worth(blow: Blow): number;
  /** How far apart two are. Left out, everyone is equally near. */
  distance?(from: One, to: One): number;
  /** Whether one knows that the other is there. Left out, everyone does. */
  knows?(from: One, to: One): boolean;
}

/** Most fighters attack, so that is assumed of anyone who has yet to declare. */
const ENGAGED: Declaration = { ...DEFEND, action: "other" };

/** A fight is short, so a condition's harm counts for no more rounds than this. */
const ROUNDS_FORESEEN = 3;

/** Its harm, and one more for each point of its penalties. */
function conditionWorth({ damage, every, span, length, modifiers }: ConditionTerms): number {
  const rounds = every === "round" ? Math.min(span === "rounds" ? length : Infinity, ROUNDS_FORESEEN) : 0;
  return damage * rounds - sum(modifiers.map(({ value }) => value));
}

/** The expected Final Damage of a planned blow, with the worth of a condition that its target does not have yet. */
export function worthOf(plan: StrikeData, target: Fighter): number {
  const numbers = numbersOf(plan);
  const { gives } = plan.attacker;
  if (!gives || heldAs(target.lasting, gives.id)) return expectedDamage(numbers);
  const { miss, none } = strikeOdds(numbers);
  return expectedDamage(numbers) + (1 - miss - none) * conditionWorth(gives);
}

/** Nobody's Passion or blood is spent on their behalf. */
const isUsual = ({ move }: Weapon): boolean =>
  move?.aim === "foe" && !!resultRules(move.does).wounds && !move.cost.passion && !move.cost.scratches;

/** The blow of this kind with the most expected damage, or null if the rules allow none. */
function bestBlow(
  fighter: Fighter,
  action: "attack" | "clash",
  foe: Entrant,
  { worth }: Adviser<never>,
): Declaration | null {
  const target = { fighter: foe.fighter, declaration: foe.declaration ?? ENGAGED };
  let best: Declaration | null = null;
  let most = -1;
  for (const weapon of [...readyWeapons(fighter.weapons), ...fighter.moves.filter(isUsual), fighter.bareHands]) {
    const declaration = { ...DEFEND, action, target: foe.id, weaponId: weapon.id };
    if (whyImpossible(fighter, declaration, foe.fighter)) continue;
    const damage = worth({ attacker: { fighter, declaration }, target, isClash: action === "clash" });
    if (damage > most) [best, most] = [declaration, damage];
  }
  return best;
}

const aimOf = ({ fighter, declaration }: Entrant): string | null =>
  declaration && strikesBlow(declaration) && !isHelping(fighter, declaration) ? declaration.target : null;

/**
 * Gives a declaration to each of `choosers`, who are among `entrants`, changing them in place. They choose in turn,
 * each knowing the declarations made so far, which must all be possible. Of equal foes, the one listed first is taken.
 */
export function declareAsUsual<One extends Entrant>(entrants: One[], choosers: One[], adviser: Adviser<One>): void {
  const { distance = () => 0, knows = () => true } = adviser;
  for (const chooser of choosers) chooser.declaration = null;
  const standing = entrants.filter(({ fighter }) => !isOut(fighter));
  const attackersOn = new Map<string | null, number>();
  const count = (entrant: One): unknown => attackersOn.set(aimOf(entrant), (attackersOn.get(aimOf(entrant)) ?? 0) + 1);
  standing.forEach(count);

  /** The one with the fewest attackers, and of those the nearest. */
  const pick = (chooser: One, foes: One[]): One | undefined =>
    foes.reduce<One | undefined>((best, foe) => {
      if (!best) return foe;
      const fewer = (attackersOn.get(best.id) ?? 0) - (attackersOn.get(foe.id) ?? 0);
      return (fewer || distance(chooser, best) - distance(chooser, foe)) > 0 ? foe : best;
    }, undefined);

  const foesOf = (chooser: One): One[] => standing.filter((one) => one.side !== chooser.side && knows(chooser, one));
  const attackersOf = (chooser: One): One[] => foesOf(chooser).filter((foe) => aimOf(foe) === chooser.id);

  function choose(chooser: One): Declaration {
    const attackers = attackersOn.has(chooser.id) ? attackersOf(chooser) : [];
    const challengers = attackers.filter(({ declaration }) => declaration?.action === "clash");
    const challenger = pick(chooser, challengers);
    const clash = challenger && bestBlow(chooser.fighter, "clash", challenger, adviser);
    if (clash) return clash;
    const foe = pick(chooser, attackers.length ? attackers : foesOf(chooser));
    return (foe && bestBlow(chooser.fighter, "attack", foe, adviser)) ?? DEFEND;
  }

  // Those who are attacked have least choice, so they go first and the rest even out the spread.
  const able = choosers.filter(({ fighter }) => !isOut(fighter));
  const inTurn = able.toSorted((a, b) => Number(attackersOn.has(b.id)) - Number(attackersOn.has(a.id)));
  for (const chooser of inTurn) {
    chooser.declaration = choose(chooser);
    count(chooser);
  }
}
