// A forecast meets the same few fighters in the same few states many thousands of times. This remembers what the rules
// said of each, so that a blow costs little more than its dice.
import type { ConditionTerms } from "../conditions/condition";
import { harmAtRoundEnd } from "../conditions/harm";
import { hasLastingToEnd } from "../conditions/lasting";
import { planTraitRoll } from "../rolls/plan";
import { levelBeforeDice } from "../rolls/rolls";
import { applyEffect } from "../exchange/effects";
import { placed, withLog } from "../exchange/fighter";
import type { Fighter, NewEvents, Rulings } from "../exchange/fighter";
import type { StrikeData } from "../exchange/strike";
import { planBlow } from "./blow";
import type { Blow } from "./blow";
import { worthOf } from "./tactic";

function remembered<Key, Value>(known: Map<Key, Value>, key: Key, workOut: () => Value): Value {
  let value = known.get(key);
  if (value === undefined) known.set(key, (value = workOut()));
  return value;
}

interface State {
  /** The same for any two fighters whose blows and defenses come to the same numbers. */
  bearing: number;
  instinct: number;
  /** What the fighter becomes after a wound, a condition, a throw, the use of a move, or the end of a round. */
  next: Map<unknown, Fighter>;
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
      const { appearance, log, health, lasting, ...numbers } = fighter;
      const conditions = lasting.conditions.map(({ terms }) => terms.id);
      const signature = JSON.stringify([numbers, health.penalty, health.out, conditions]);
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
    return remembered(this.#worths, plan, () => worthOf(plan, blow.target.fighter));
  }

  /** Different wounds can leave the same boxes marked. Such fighters are made one, so that memory stays bounded. */
  #after(fighter: Fighter, step: unknown, change: () => Fighter): Fighter {
    return remembered(this.#stateOf(fighter).next, step, () => {
      const changed = change();
      const { appearance, health, weapons, lasting } = changed;
      const ready = weapons.map(({ stats }) => stats.equipped);
      const conditions = lasting.conditions.map(({ terms, left }) => [terms, left]);
      const key = JSON.stringify([appearance.uuid, health.wounds, health.dead, ready, conditions, lasting.uses]);
      return remembered(this.#fighters, key, () => changed);
    });
  }

  #logged(fighter: Fighter, step: unknown, eventsFor: (key: string) => NewEvents): Fighter {
    return this.#after(fighter, step, () => {
      const events = eventsFor(`forecast-${Object.keys(fighter.log).length}`);
      return withLog(fighter, { ...fighter.log, ...placed(fighter, events) });
    });
  }

  wounded(fighter: Fighter, amount: number): Fighter {
    return this.#logged(fighter, amount, (key) => ({ [key]: { kind: "wound", amount } }));
  }

  given(fighter: Fighter, condition: ConditionTerms): Fighter {
    return this.#logged(fighter, condition, (key) => ({ [key]: { kind: "condition", condition } }));
  }

  afterUsing(fighter: Fighter, moveId: string): Fighter {
    return this.#logged(fighter, moveId, (key) => ({
      [key]: { kind: "use", subject: moveId, time: fighter.today.now },
    }));
  }

  afterThrowing(fighter: Fighter, weaponId: string): Fighter {
    return this.#after(fighter, weaponId, () => applyEffect(fighter, { kind: "throw", uuid: "", weaponId, count: 1 }));
  }

  afterRound(fighter: Fighter): Fighter {
    if (!hasLastingToEnd("round", fighter.lasting)) return fighter;
    return this.#logged(fighter, "round", (key) => ({ ...harmAtRoundEnd(fighter, key), [key]: { kind: "round" } }));
  }
}
