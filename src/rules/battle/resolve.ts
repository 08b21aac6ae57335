// A declared round as the strikes of one card, and what they do to the fighters.
import type { Play } from "../exchange/exchange";
import { outcomeOf, ROLES } from "../exchange/outcome";
import { strikeKey, type Referee } from "../exchange/referee";
import { resolve } from "../exchange/resolve";
import type { Side, StrikeData } from "../exchange/strike";
import { planTraitRoll } from "../rolls/plan";
import { rollResult, thrown, type CardRoll, type Dice } from "../rolls/rolls";
import { afterBlow, planBlow, type Blow } from "./blow";
import { withoutImpossible, type Entrant } from "./declaration";
import { playRound, type Field, type Unstruck } from "./round";

export interface RoundReferee extends Referee {
  /** Four dice for `roller`: for their Instinct, or in the blow of `attacker`, who may be the roller. */
  diceFor(roller: Entrant, attacker?: Entrant): Dice;
}

class CardField implements Field<string> {
  readonly play: Play = { strikes: {}, fighters: {} };
  readonly #referee: RoundReferee;
  readonly #instincts = new Map<Entrant, CardRoll>();
  #count = 0;

  constructor(referee: RoundReferee) {
    // Resolve is the GM's own press, and a wound must hamper the blows after it.
    this.#referee = { ...referee, rulings: { ...referee.rulings, woundsWaitForGM: false } };
  }

  rollInstinct(entrant: Entrant): number {
    const { fighter, declaration } = entrant;
    const plan = planTraitRoll(fighter, fighter.instinct, { ticks: declaration?.ticks });
    const roll = thrown(plan, this.#referee.diceFor(entrant));
    this.#instincts.set(entrant, roll);
    return rollResult(roll);
  }

  #planned(blow: Blow<Entrant>, moment: number): StrikeData {
    const strike = planBlow(blow, this.#referee.rulings);
    const withInstinct = (side: Side, entrant: Entrant): Side => ({ ...side, instinct: this.#instincts.get(entrant)! });
    const order = this.#count++;
    return {
      ...strike,
      order,
      move: strike.move && { ...strike.move, use: `use${order}` },
      revision: 1,
      declared: { ...strike.declared!, moment },
      attacker: withInstinct(strike.attacker, blow.attacker),
      target: blow.isClash ? withInstinct(strike.target, blow.target) : strike.target,
    };
  }

  #keep(strike: StrikeData): string {
    const id = `s${strike.order}`;
    this.play.strikes[id] = strike;
    return id;
  }

  pass(blow: Blow<Entrant>, state: Unstruck, moment: number): void {
    const strike = this.#planned(blow, moment);
    this.#keep({ ...strike, state, defense: "none", target: { ...strike.target, roll: null }, notes: [] });
  }

  strike(blow: Blow<Entrant>, moment: number): string {
    const strike = this.#planned(blow, moment);
    const rolled = (side: Side, roller: Entrant): Side => ({
      ...side,
      roll: side.roll && thrown(side.roll, this.#referee.diceFor(roller, blow.isClash ? roller : blow.attacker)),
    });
    const attacker = rolled(strike.attacker, blow.attacker);
    const target = rolled(strike.target, blow.target);
    return this.#keep(resolve({ ...strike, attacker, target, revealed: strike.revision }, this.#referee));
  }

  land(blow: Blow<Entrant>, id: string): void {
    const strike = this.play.strikes[id]!;
    const key = strikeKey(this.#referee.exchangeId, id);
    for (const role of ROLES) {
      const entrant = blow[role];
      entrant.fighter = afterBlow(entrant.fighter, role, strike, this.#referee.exchangeId, id);
      this.play.fighters[entrant.fighter.appearance.uuid] = entrant.fighter;
    }
    if (strike.wound !== "applied") return;
    const landed = blow[outcomeOf(strike).victim].fighter.health.landings[key]?.level ?? null;
    this.#keep({ ...strike, landed });
  }
}

/** Plays the round. It gives nobody a stance, since the round is over when they would be written. */
export function resolveDeclared(entrants: Entrant[], referee: RoundReferee): Play {
  const field = new CardField(referee);
  const copies = withoutImpossible(entrants).map((entrant) => ({ ...entrant }));
  playRound(copies, field);
  return field.play;
}
