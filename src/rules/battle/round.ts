// The order of a declared round: who strikes when, who clashes or steps in, and whose blow never falls.
import { isOut, weaponOrMove, type Fate } from "../exchange/fighter";
import { isPointlessOn } from "../exchange/moves";
import type { StrikeData, Unstruck } from "../exchange/strike";
import { rangesOf } from "../exchange/weapons";
import { actionRules } from "./actions";
import { clashesIn, type Act } from "./acts";
import type { Blow } from "./blow";
import { postureOf, reachesFallen, type Entrant } from "./declaration";

/** One blow of an act as it falls. */
export interface Fall {
  act: Act;
  /** Which of the act's targets it is meant for. */
  place: number;
  target: Entrant;
  /** The act that meets it in a Clash. */
  answer: Act | null;
  /** The target is a guard who takes it for this ally, after taking `taken` others. */
  guarded: { ward: Entrant; taken: number } | null;
  /** The target is fleeing, and their moment has passed. */
  hasRun: boolean;
  /** It is the first of its declaration to be struck. */
  pays: boolean;
}

/** Where a round is played. Resolve keeps each blow for a card, and a forecast keeps only the wounds. */
export interface Field<Outcome> {
  /** The result of the act's Instinct roll. */
  rollInstinct(act: Act): number;
  /** The blow before its dice. */
  plan(fall: Fall): StrikeData;
  /** Throws the dice for a blow and works it out. It changes nobody. */
  strike(fall: Fall, moment: number): Outcome;
  /** Gives the entrants of a blow their new fighters. */
  land(fall: Fall, outcome: Outcome): void;
  /** Gives the entrant a fighter who has fled or yielded. */
  leave(entrant: Entrant, fate: Fate): void;
  pass?(fall: Fall, why: Unstruck, moment: number): void;
  /** An act that is no blow has its moment. */
  act?(act: Act, moment: number): void;
}

/** The two fighters of a fall as they are now, each with the declaration that bears on it. */
export function blowOf({ act, target, answer, guarded, hasRun }: Fall): Blow {
  const posture = answer?.declaration ?? postureOf(target);
  return {
    attacker: { fighter: act.entrant.fighter, declaration: act.declaration },
    target: { fighter: target.fighter, declaration: guarded ? { ...posture!, defense: "parry" } : posture },
    isClash: !!answer,
    hasRun,
  };
}

const isFelled = ({ entrant: { fighter }, member }: Act): boolean => isOut(fighter) || member < fighter.health.fallen;

function isMissile({ entrant, declaration: { weaponId, range } }: Act): boolean {
  const weapon = weaponOrMove(entrant.fighter, weaponId);
  return !!weapon && (range ?? rangesOf(weapon)[0]) !== "melee";
}

/** Healing may be declared on someone unhurt, who can be wounded before its moment. */
function isPointless({ entrant: { fighter }, declaration }: Act, target: Entrant): boolean {
  const weapon = fighter.moves.length > 0 && weaponOrMove(fighter, declaration.weaponId);
  return !!weapon && isPointlessOn(target.fighter, weapon);
}

function whyUnstruck({ act, target, hasRun }: Fall): Unstruck | null {
  if (isFelled(act)) return "felled";
  if (isPointless(act, target)) return "pointless";
  if (!isOut(target.fighter)) return hasRun && !isMissile(act) ? "escaped" : null;
  if (reachesFallen(act.entrant.fighter, act.declaration)) return null;
  return target.fighter.fate ? "spared" : "needless";
}

function highestBelow(values: number[], limit: number): number {
  let highest = -Infinity;
  for (const value of values) if (value > highest && value < limit) highest = value;
  return highest;
}

class Round<Outcome> {
  /** The guards of each ward, each with the number of blows that they have taken. */
  readonly #guards = new Map<string, { guard: Entrant; taken: number }[]>();
  /** Those who turn to flee at this moment, and those who did so earlier. */
  readonly #turning: Entrant[] = [];
  readonly #run: Entrant[] = [];
  #struck: [Fall, Outcome][] = [];

  constructor(
    readonly field: Field<Outcome>,
    entrants: Entrant[],
  ) {
    for (const entrant of entrants) {
      if (entrant.readied?.length) entrant.readied = [];
      if (!entrant.declaration) continue;
      const { action, target } = entrant.declaration;
      const { fateAtStart, takesBlows } = actionRules(action);
      if (fateAtStart) field.leave(entrant, fateAtStart);
      if (takesBlows) this.#guards.set(target, [...(this.#guards.get(target) ?? []), { guard: entrant, taken: 0 }]);
    }
  }

  /** The fall, or the same blow at the first of its target's guards who can still Parry it. */
  #withGuard(fall: Fall): Fall {
    for (const watch of (!fall.answer && this.#guards.get(fall.target.id)) || []) {
      const { guard, taken } = watch;
      if (taken >= actionRules(guard.declaration!.action).takesBlows! || guard === fall.act.entrant) continue;
      const guarded = { ...fall, target: guard, guarded: { ward: fall.target, taken }, hasRun: false };
      if (this.field.plan(guarded).defense !== "parry") continue;
      watch.taken++;
      return guarded;
    }
    return fall;
  }

  #fall(act: Act, place: number, answer: Act | null, moment: number): void {
    const target = act.targets[place]!;
    const aimed = {
      act,
      place,
      target,
      answer,
      guarded: null,
      hasRun: this.#run.includes(target),
      pays: !act.use.isPaid,
    };
    const why = whyUnstruck(aimed);
    if (why) return this.field.pass?.(aimed, why, moment);
    const fall = this.#guards.size ? this.#withGuard(aimed) : aimed;
    act.use.isPaid = true;
    this.#struck.push([fall, this.field.strike(fall, moment)]);
  }

  #take(act: Act, answer: Act | null | undefined, moment: number): void {
    if (act.sort !== "blow") {
      if (isFelled(act)) return;
      if (act.sort === "turned") this.#turning.push(act.entrant);
      if (act.sort === "readied") act.entrant.readied = [...(act.entrant.readied ?? []), act.declaration.weaponId];
      return this.field.act?.(act, moment);
    }
    if (answer && !isFelled(act) && !isFelled(answer)) return this.#fall(act, 0, answer, moment);
    for (let place = 0; place < act.targets.length; place++) this.#fall(act, place, null, moment);
    // With one of the two already out, there is no Clash, and each has only a blow of their own.
    if (answer) this.#fall(answer, 0, null, moment);
  }

  play(acts: Act[]): void {
    const clashes = clashesIn(acts);
    const moments = acts.map((act) => this.field.rollInstinct(act));
    // A Clash falls at the better of its two results, as one blow.
    for (const [{ index }, answer] of clashes) {
      if (!answer) continue;
      moments[index] = Math.max(moments[index]!, moments[answer.index]!);
      moments[answer.index] = -Infinity;
    }
    for (let moment = highestBelow(moments, Infinity); moment > -Infinity; moment = highestBelow(moments, moment)) {
      // Blows of one moment are all worked out before any of them lands.
      this.#struck = [];
      for (const act of acts)
        if (moments[act.index] === moment) this.#take(act, clashes.size ? clashes.get(act) : null, moment);
      for (const [fall, outcome] of this.#struck) this.field.land(fall, outcome);
      while (this.#turning.length) this.#run.push(this.#turning.pop()!);
    }
  }
}

/** Plays the acts of one round. The field changes the entrants as the blows land. */
export const playRound = <Outcome>(entrants: Entrant[], acts: Act[], field: Field<Outcome>): void =>
  new Round(field, entrants).play(acts);

/** Whoever turned away and still stands, once conditions have done their harm, has left the fight. */
export function letRunnersGo(entrants: Entrant[], field: Pick<Field<unknown>, "leave">): void {
  for (const entrant of entrants) {
    const fate = entrant.declaration && actionRules(entrant.declaration.action).fateAtEnd;
    if (fate && !isOut(entrant.fighter)) field.leave(entrant, fate);
  }
}
