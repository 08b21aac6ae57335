// A declared round as the strikes and deeds of one card, and what they do to the fighters.
import type { Play } from "../exchange/exchange";
import { weaponOrMove, type Fate } from "../exchange/fighter";
import { outcomeOf, ROLES } from "../exchange/outcome";
import { strikeKey, type Referee } from "../exchange/referee";
import { resolve } from "../exchange/resolve";
import { noted, type Side, type StrikeData, type Unstruck } from "../exchange/strike";
import { planTraitRoll } from "../rolls/plan";
import { rollResult, thrown, type CardRoll, type Dice } from "../rolls/rolls";
import { actsOf, type Act } from "./acts";
import { afterBlow, planBlow } from "./blow";
import type { Entrant } from "./declaration";
import type { Deed } from "./deeds";
import { entrantsById } from "./legality";
import { blowOf, playRound, type Fall, type Field } from "./round";
import { answerRoll, blowRoll, instinctRoll, traitRollOf, type RoundRoll } from "./round-rolls";

export interface RoundReferee extends Referee {
  diceFor(roll: RoundRoll): Dice;
}

/** The id on the card of the first of an act's blows is `s3`, say, and of the next `s3x1`. */
const strikeIdOf = ({ act, place }: Fall): string => (place ? `s${act.index}x${place}` : `s${act.index}`);

export class CardField implements Field<string> {
  readonly play: Play = { strikes: {}, fighters: {} };
  readonly deeds: Deed[] = [];
  /** Copies of those that it was given, as the round leaves them. */
  readonly entrants: Entrant[];
  protected readonly referee: RoundReferee;
  readonly #instincts = new Map<Act, CardRoll>();
  #count = 0;

  /** Every declaration must be possible. */
  constructor(entrants: Entrant[], referee: RoundReferee) {
    this.entrants = entrants.map((entrant) => ({ ...entrant }));
    // Resolve is the GM's own press, and a wound must hamper the blows after it.
    this.referee = { ...referee, rulings: { ...referee.rulings, woundsWaitForGM: false } };
  }

  /** Plays the blows. It gives nobody a stance, since the round is over when they would be written. */
  fight(): this {
    playRound(this.entrants, actsOf(this.entrants, entrantsById(this.entrants)), this);
    return this;
  }

  rollInstinct(act: Act): number {
    const { fighter } = act.entrant;
    const plan = planTraitRoll(fighter, fighter.instinct, { ticks: act.declaration.ticks });
    const roll = thrown(plan, this.referee.diceFor(instinctRoll(act)));
    this.#instincts.set(act, roll);
    return rollResult(roll);
  }

  plan(fall: Fall): StrikeData {
    return planBlow(blowOf(fall), this.referee.rulings);
  }

  #planned(fall: Fall, moment: number): StrikeData {
    const { act, answer, guarded, pays } = fall;
    const plan = this.plan(fall);
    const strike = guarded ? noted(plan, "guarded", guarded.ward.fighter.appearance.name) : plan;
    const withInstinct = (side: Side, own: Act): Side => ({ ...side, instinct: this.#instincts.get(own)! });
    return {
      ...strike,
      order: this.#count++,
      move: strike.move && { ...strike.move, use: `use${act.use.index}` },
      revision: 1,
      declared: { ...strike.declared!, moment },
      attacker: { ...withInstinct(strike.attacker, act), missile: pays ? strike.attacker.missile : "" },
      target: answer ? withInstinct(strike.target, answer) : strike.target,
    };
  }

  /** What becomes of a blow that has its dice, or that is not struck. */
  protected settle(_id: string, strike: StrikeData): StrikeData {
    return strike.state === "waiting" ? resolve({ ...strike, revealed: strike.revision }, this.referee) : strike;
  }

  #keep(fall: Fall, strike: StrikeData): string {
    const id = strikeIdOf(fall);
    this.play.strikes[id] = this.settle(id, strike);
    return id;
  }

  pass(fall: Fall, state: Unstruck, moment: number): void {
    const strike = this.#planned(fall, moment);
    this.#keep(fall, { ...strike, state, defense: "none", target: { ...strike.target, roll: null }, notes: [] });
  }

  strike(fall: Fall, moment: number): string {
    const strike = this.#planned(fall, moment);
    const rolled = (side: Side, roll: RoundRoll): Side => ({
      ...side,
      roll: side.roll && thrown(side.roll, this.referee.diceFor(roll)),
    });
    const attacker = rolled(strike.attacker, blowRoll(fall.act, fall.place));
    return this.#keep(fall, { ...strike, attacker, target: rolled(strike.target, answerRoll(fall)) });
  }

  land({ act, target }: Fall, id: string): void {
    const strike = this.play.strikes[id]!;
    const { exchangeId } = this.referee;
    const entrants = { attacker: act.entrant, target };
    for (const role of ROLES) {
      const entrant = entrants[role];
      entrant.fighter = afterBlow(entrant.fighter, role, strike, exchangeId, id);
      this.play.fighters[entrant.fighter.appearance.uuid] = entrant.fighter;
    }
    if (strike.wound !== "applied") return;
    const { landings } = entrants[outcomeOf(strike).victim].fighter.health;
    this.play.strikes[id] = { ...strike, landed: landings[strikeKey(exchangeId, id)]?.level ?? null };
  }

  #tell({ fighter }: Entrant, deed: Omit<Deed, "who" | "order">): void {
    this.deeds.push({ ...deed, who: fighter.appearance, order: this.#count++ });
  }

  leave(entrant: Entrant, fate: Fate): void {
    entrant.fighter = { ...entrant.fighter, fate };
    this.#tell(entrant, { kind: fate, moment: null, roll: null });
  }

  act(act: Act, moment: number): void {
    const { sort: kind, entrant, declaration, targets } = act;
    const { fighter } = entrant;
    const { weaponId: id, trait, modifier, ticks, difficulty } = declaration;
    const roll = this.#instincts.get(act)!;
    if (kind === "turned") this.#tell(entrant, { kind, moment, roll });
    if (kind === "tried") {
      const plan = planTraitRoll(fighter, fighter.resists[trait]!, { modifier, ticks });
      this.#tell(entrant, { kind, moment, difficulty, roll: thrown(plan, this.referee.diceFor(traitRollOf(act))) });
    }
    if (kind === "readied") {
      const { name, move } = weaponOrMove(fighter, id)!;
      const aimedAt = targets.map((one) => one.fighter.appearance);
      this.#tell(entrant, { kind, moment, roll, move: { id, name, img: move?.img ?? "" }, targets: aimedAt });
    }
  }
}
