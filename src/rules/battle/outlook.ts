// A forecast meets the same few fighters in the same few states many thousands of times. This remembers what the rules
// said of each, so that a blow costs little more than its dice.
import { planTraitRoll } from "../dice/plan";
import { levelBeforeDice } from "../dice/rolls";
import { applyEffect } from "../exchange/effects";
import type { Effect } from "../exchange/effects";
import type { Fighter, Rulings } from "../exchange/fighter";
import { expectedDamage } from "../exchange/odds";
import { numbersOf } from "../exchange/outcome";
import type { StrikeData } from "../exchange/strike";
import { planBlow } from "./blow";
import type { Blow } from "./blow";

function remembered<Key, Value>(known: Map<Key, Value>, key: Key, workOut: () => Value): Value {
  let value = known.get(key);
  if (value === undefined) known.set(key, (value = workOut()));
  return value;
}

interface State {
  /** The same for any two fighters whose blows and defenses come to the same numbers. */
  bearing: number;
  instinct: number;
  /** What the fighter becomes after a wound of some Final Damage, or after throwing some weapon. */
  next: Map<number | string, Fighter>;
}

/** It holds only for declarations made by the usual tactic, which take no options. */
export class Outlook {
  readonly #rulings: Rulings;
  readonly #states = new Map<Fighter, State>();
  readonly #fighters = new Map<string, Fighter>();
  readonly #bearings = new Map<string, number>();
  readonly #plans = new Map<string, StrikeData>();
  readonly #worths = new Map<StrikeData, number>();

  constructor(rulings: Rulings) {
    this.#rulings = rulings;
  }

  #stateOf(fighter: Fighter): State {
    return remembered(this.#states, fighter, () => {
      const { appearance, log, health, ...numbers } = fighter;
      const signature = JSON.stringify([numbers, health.penalty, health.out]);
      return {
        bearing: remembered(this.#bearings, signature, () => this.#bearings.size),
        instinct: levelBeforeDice(planTraitRoll(fighter, fighter.instinct)),
        next: new Map(),
      };
    });
  }

  instinctOf(fighter: Fighter): number {
    return this.#stateOf(fighter).instinct;
  }

  plan(blow: Blow): StrikeData {
    const { attacker, target, isClash } = blow;
    const theirs = isClash ? `clash ${target.declaration?.weaponId}` : target.declaration?.action;
    const bearings = `${this.#stateOf(attacker.fighter).bearing} ${this.#stateOf(target.fighter).bearing}`;
    const key = `${bearings} ${attacker.declaration?.weaponId} ${theirs}`;
    return remembered(this.#plans, key, () => planBlow(blow, this.#rulings));
  }

  worth(blow: Blow): number {
    const plan = this.plan(blow);
    return remembered(this.#worths, plan, () => expectedDamage(numbersOf(plan)));
  }

  /** Different wounds can leave the same boxes marked. Such fighters are made one, so that memory stays bounded. */
  #after(fighter: Fighter, step: number | string, effect: () => Effect): Fighter {
    return remembered(this.#stateOf(fighter).next, step, () => {
      const changed = applyEffect(fighter, effect());
      const { appearance, health, weapons } = changed;
      const ready = weapons.map(({ stats }) => stats.equipped);
      const key = JSON.stringify([appearance.uuid, health.wounds, health.dead, ready]);
      return remembered(this.#fighters, key, () => changed);
    });
  }

  wounded(fighter: Fighter, finalDamage: number): Fighter {
    return this.#after(fighter, finalDamage, () => {
      const key = `forecast-${Object.keys(fighter.log).length}`;
      return { kind: "wound", uuid: "", key, revision: 1, finalDamage, defeats: false, by: "" };
    });
  }

  afterThrowing(fighter: Fighter, weaponId: string): Fighter {
    return this.#after(fighter, weaponId, () => ({ kind: "throw", uuid: "", weaponId, count: 1 }));
  }
}
