// The usual tactic: what is declared on someone's behalf, and by everyone in a forecast.
import type { ConditionTerms } from "../conditions/condition";
import { heldAs } from "../conditions/lasting";
import type { Strike } from "../exchange/damage";
import { whyCannotWield } from "../exchange/draft";
import { headcount, type Fighter } from "../exchange/fighter";
import { expectedDamage, strikeOdds } from "../exchange/odds";
import { readyWeapons, type Weapon } from "../exchange/weapons";
import { resultRules } from "../moves/results";
import { sum } from "../numbers";
import type { Action } from "./actions";
import type { Blow, Declarer } from "./blow";
import {
  mustWindUp,
  DEFEND,
  mostTargets,
  openSlots,
  ordersOf,
  postureOf,
  strikesBlow,
  targetsOf,
  type Declaration,
  type Entrant,
  type Slots,
} from "./declaration";
import { whyImpossible, whySpentAlready } from "./legality";

export interface Adviser<One extends Entrant> {
  /** `weighBlows`, or a memory of it. */
  weigh(fighter: Fighter, action: Action, target: Declarer): Weighed[];
  /** How far apart two are. Left out, everyone is equally near. */
  distance?(from: One, to: One): number;
  /** Whether one knows that the other is there. Left out, everyone does. */
  knows?(from: One, to: One): boolean;
}

/** Most fighters attack, so that is assumed of anyone who has yet to declare. */
const ENGAGED: Declaration = { ...DEFEND, action: "attack" };

/** A fight is short, so a condition's harm counts for no more rounds than this. */
const ROUNDS_FORESEEN = 3;

/** Its harm, and one more for each point of its penalties. */
function conditionWorth({ damage, every, span, length, modifiers }: ConditionTerms): number {
  const rounds = every === "round" ? Math.min(span === "rounds" ? length : Infinity, ROUNDS_FORESEEN) : 0;
  return damage * rounds - sum(modifiers.map(({ value }) => value));
}

/** The expected Final Damage of a blow, with the worth of a condition that it `gives`. */
export function worthOf(numbers: Strike, gives: ConditionTerms | null): number {
  if (!gives) return expectedDamage(numbers);
  const { miss, none } = strikeOdds(numbers);
  return expectedDamage(numbers) + (1 - miss - none) * conditionWorth(gives);
}

/** Nobody's Passion or blood is spent on their behalf. */
const isUsual = ({ move }: Weapon): boolean =>
  move?.aim === "foe" && !!resultRules(move.does).wounds && !move.cost.passion && !move.cost.scratches;

/** The blow of this kind with the most expected damage in a round, or null if the rules allow none. */
function bestBlow(
  chooser: Entrant,
  action: "attack" | "clash",
  { foe, heads, earlier }: { foe: Entrant; heads: () => number; earlier: Slots },
  adviser: Adviser<never>,
): Declaration | null {
  const { fighter } = chooser;
  const target = {
    fighter: foe.fighter,
    declaration: postureOf(foe) ?? (foe.fighter.stances.unaware ? DEFEND : ENGAGED),
  };
  let best: Declaration | null = null;
  let most = -1;
  for (const { weapon, declaration, worth } of adviser.weigh(fighter, action, target)) {
    if (earlier.length && whySpentAlready(fighter, declaration, earlier)) continue;
    const { reach = 1, windUp } = weapon.move ?? {};
    // A wind-up takes two actions, and one that has been wound up is not wasted.
    const pace = !windUp ? 1 : mustWindUp(chooser, weapon, earlier) ? 0.5 : Infinity;
    const damage = pace === Infinity ? pace : worth * pace * (reach > 1 ? Math.min(reach, heads()) : 1);
    if (damage > most) [best, most] = [declaration, damage];
  }
  return best && { ...best, target: foe.id };
}

/** A weapon or move that the rules allow against some target, with `worthOf` its blow. */
export interface Weighed {
  weapon: Weapon;
  declaration: Declaration;
  worth: number;
}

export function weighBlows(
  fighter: Fighter,
  action: Action,
  target: Declarer,
  numbersOfBlow: (blow: Blow) => Strike,
  worth = worthOf,
): Weighed[] {
  return [...readyWeapons(fighter.weapons), ...fighter.moves.filter(isUsual), fighter.bareHands].flatMap((weapon) => {
    const declaration = { ...DEFEND, action, weaponId: weapon.id };
    const isClash = action === "clash";
    // Against a foe who stands, only a Clash can be refused for more than its weapon.
    if (isClash ? whyImpossible(fighter, declaration, target.fighter) : whyCannotWield(fighter, weapon)) return [];
    const numbers = numbersOfBlow({ attacker: { fighter, declaration }, target, isClash });
    const { gives } = weapon;
    const isNew =
      !!gives && !target.fighter.immunities?.includes(gives.id) && !heldAs(target.fighter.lasting, gives.id);
    return { weapon, declaration, worth: worth(numbers, isNew ? gives : null) };
  });
}

/** What the usual tactic knows of one fighter who stands. */
interface Standing<One> {
  entrant: One;
  heads: number;
  /** How many blows are aimed at them. */
  blows: number;
  attackers: Standing<One>[];
  challengers: Standing<One>[];
}

class Tactic<One extends Entrant> {
  readonly #byId = new Map<string, Standing<One>>();
  readonly #sides: [Standing<One>[], Standing<One>[]] = [[], []];

  constructor(
    entrants: One[],
    readonly adviser: Adviser<One>,
  ) {
    for (const entrant of entrants) {
      const heads = headcount(entrant.fighter);
      if (!heads) continue;
      const standing = { entrant, heads, blows: 0, attackers: [], challengers: [] };
      this.#byId.set(entrant.id, standing);
      this.#sides[entrant.side].push(standing);
    }
    for (const one of this.#byId.values()) {
      this.#count(one, one.entrant.declaration);
      for (const declaration of one.entrant.further ?? []) this.#count(one, declaration);
    }
  }

  #count(attacker: Standing<One>, declaration: Declaration | null): void {
    if (!declaration || !strikesBlow(declaration)) return;
    const ids = targetsOf(declaration);
    for (const id of ids) {
      const target = this.#byId.get(id);
      if (!target || target.entrant.side === attacker.entrant.side) continue;
      target.blows += Math.max(1, attacker.heads / ids.length);
      target.attackers.push(attacker);
      if (declaration.action === "clash") target.challengers.push(attacker);
    }
  }

  isAttacked({ id }: One): boolean {
    return !!this.#byId.get(id)?.blows;
  }

  /** Of those whom the chooser knows of, the one with the fewest blows for each head, and of those the nearest. */
  #pick(
    { entrant: chooser }: Standing<One>,
    foes: Standing<One>[],
    taken?: Standing<One>[],
  ): Standing<One> | undefined {
    const { distance, knows } = this.adviser;
    let best: Standing<One> | undefined;
    for (const foe of foes) {
      if (taken?.includes(foe) || knows?.(chooser, foe.entrant) === false) continue;
      const fewer = best ? best.blows / best.heads - foe.blows / foe.heads : 1;
      const isNearer = !fewer && !!distance && distance(chooser, best!.entrant) > distance(chooser, foe.entrant);
      if (fewer > 0 || isNearer) best = foe;
    }
    return best;
  }

  /** The blow with as many further targets as it has members or reach for. */
  #spread(own: Standing<One>, blow: Declaration, first: Standing<One>, foes: Standing<One>[]): Declaration {
    const taken = [first];
    for (let left = mostTargets(own.entrant.fighter, blow) - first.heads; left > 0; left -= taken.at(-1)!.heads) {
      const next = this.#pick(own, own.attackers, taken) ?? this.#pick(own, foes, taken);
      if (!next) break;
      taken.push(next);
    }
    return taken.length > 1 ? { ...blow, also: taken.slice(1).map(({ entrant }) => entrant.id) } : blow;
  }

  #choose(own: Standing<One>, earlier: Slots): Declaration {
    const { entrant } = own;
    const foes = this.#sides[entrant.side ? 0 : 1];
    const heads = (): number => sum(foes.map((foe) => foe.heads));
    const isMet = ({ entrant: { id } }: Standing<One>): boolean =>
      earlier.some((one) => one?.action === "clash" && one.target === id);
    const challenger =
      own.challengers.length > 0 && own.heads === 1 && this.#pick(own, own.challengers, own.challengers.filter(isMet));
    const clash = challenger && bestBlow(entrant, "clash", { foe: challenger.entrant, heads, earlier }, this.adviser);
    if (clash) return clash;
    const foe = this.#pick(own, own.attackers) ?? this.#pick(own, foes);
    const blow = foe && bestBlow(entrant, "attack", { foe: foe.entrant, heads, earlier }, this.adviser);
    return blow ? this.#spread(own, blow, foe, foes) : DEFEND;
  }

  fill(chooser: One): void {
    const own = this.#byId.get(chooser.id);
    if (!own) return;
    for (const slot of openSlots(chooser)) {
      const declaration = this.#choose(own, chooser.fighter.actions > 1 ? ordersOf(chooser).filter(Boolean) : []);
      if (slot) chooser.further = ordersOf(chooser).with(slot, declaration).slice(1);
      else chooser.declaration = declaration;
      this.#count(own, declaration);
    }
  }
}

/**
 * Fills the open slots of `choosers`, who are among `entrants`, changing them in place. They choose in turn, each
 * knowing the declarations made so far, which must all be possible. Of equal foes, the one listed first is taken.
 */
export function declareAsUsual<One extends Entrant>(entrants: One[], choosers: One[], adviser: Adviser<One>): void {
  const tactic = new Tactic(entrants, adviser);
  // Those who are attacked have least choice, so they go first and the rest even out the spread.
  const attacked = choosers.filter((one) => tactic.isAttacked(one));
  const others = choosers.filter((one) => !attacked.includes(one));
  for (const chooser of attacked.concat(others)) tactic.fill(chooser);
}
