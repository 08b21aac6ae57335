// A forecast meets the same few fighters in the same few states many thousands of times. This remembers what the rules
// said of each, so that a blow costs little more than its dice.
import { hasLastingToEnd } from "../conditions/lasting";
import { placed } from "../conditions/log";
import { withLog, type Fighter, type Rulings } from "../exchange/fighter";
import { ROLES, type Outcome, type Role } from "../exchange/outcome";
import type { StrikeData } from "../exchange/strike";
import { planTraitRoll } from "../rolls/plan";
import { levelBeforeDice } from "../rolls/rolls";
import { afterBlow, planBlow, type Blow } from "./blow";
import { worthOf } from "./tactic";
import { pauseEvents } from "./time";

function remembered<Key, Value>(known: Map<Key, Value>, key: Key, workOut: () => Value): Value {
  let value = known.get(key);
  if (value === undefined) known.set(key, (value = workOut()));
  return value;
}

interface State {
  /** The same for any two fighters whose blows and defenses come to the same numbers. */
  bearing: number;
  instinct: number;
  /** What the fighter becomes after a blow has landed, or a round has ended. */
  next: Map<unknown, Fighter>;
}

export interface RolledBlow {
  plan: StrikeData;
  strike: StrikeData;
  outcome: Outcome;
}

const nextKey = ({ log }: Fighter): string => `forecast${Object.keys(log).length}`;

/** It holds only for declarations made by the usual tactic, which take no options. */
export class Outlook {
  readonly #rulings: Rulings;
  readonly #states = new Map<Fighter, State>();
  readonly #fighters = new Map<string, Fighter>();
  readonly #bearings = new Map<string, number>();
  readonly #plans = new Map<string, StrikeData>();
  readonly #worths = new Map<StrikeData, number>();
  readonly #landings = new Map<StrikeData, Map<number, object>>();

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
      if (changed === fighter) return fighter;
      const { appearance, health, weapons, lasting } = changed;
      const ready = weapons.map(({ stats }) => [stats.equipped, stats.thrown]);
      const conditions = lasting.conditions.map(({ terms, left }) => [terms, left]);
      const key = JSON.stringify([appearance.uuid, health.wounds, health.dead, ready, conditions, lasting.uses]);
      return remembered(this.#fighters, key, () => changed);
    });
  }

  /** `plan` is the blow before its dice. Any two falls of them with the same outcome land alike. */
  landed(fighter: Fighter, role: Role, { plan, strike, outcome }: RolledBlow): Fighter {
    const result = outcome.victim === role ? 2 * outcome.finalDamage + Number(outcome.hit) : 0;
    const landings = remembered(this.#landings, plan, () => new Map<number, object>());
    const landing = remembered(landings, 2 * result + ROLES.indexOf(role), () => ({}));
    return this.#after(fighter, landing, () =>
      afterBlow(fighter, role, { ...strike, state: "resolved", wound: "applied" }, nextKey(fighter), "blow"),
    );
  }

  afterRound(fighter: Fighter): Fighter {
    if (!hasLastingToEnd("round", fighter.lasting)) return fighter;
    return this.#after(fighter, "round", () =>
      withLog(fighter, { ...fighter.log, ...placed(fighter, pauseEvents(fighter, "round", nextKey(fighter))) }),
    );
  }
}
