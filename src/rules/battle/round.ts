// The order of a declared round: who strikes when, who clashes, and whose blow never falls.
import { isOut } from "../exchange/fighter";
import type { Blow } from "./blow";
import { reachesFallen, strikesBlow, type Entrant } from "./declaration";

/** Why a blow is not struck: its attacker is out of the fight, or its target is. */
export type Unstruck = "felled" | "needless";

/** Where a round is played. Resolve keeps each blow for a card, and a forecast keeps only the wounds. */
export interface Field<Outcome> {
  /** The result of the one Instinct roll of someone who strikes. */
  rollInstinct(entrant: Entrant): number;
  /** Throws the dice for a blow and works it out. It changes nobody. */
  strike(blow: Blow<Entrant>, moment: number): Outcome;
  /** Gives the entrants of a blow their new fighters. */
  land(blow: Blow<Entrant>, outcome: Outcome): void;
  pass?(blow: Blow<Entrant>, why: Unstruck, moment: number): void;
}

const clashesWith = ({ declaration }: Entrant, other: Entrant): boolean =>
  declaration?.action === "clash" && declaration.target === other.id;

/** The blows of the round by the Instinct result at which they fall, the highest first. */
function momentsOf(entrants: Entrant[], field: Field<unknown>): [number, Blow<Entrant>[]][] {
  const byId = new Map(entrants.map((entrant) => [entrant.id, entrant]));
  const strikers = entrants.filter(({ declaration }) => declaration && strikesBlow(declaration));
  const instincts = new Map(strikers.map((entrant) => [entrant, field.rollInstinct(entrant)]));
  const moments = new Map<number, Blow<Entrant>[]>();
  const clashing = new Set<Entrant>();
  for (const [attacker, instinct] of instincts) {
    if (clashing.has(attacker)) continue;
    const target = byId.get(attacker.declaration!.target)!;
    const isClash = clashesWith(attacker, target) && clashesWith(target, attacker);
    if (isClash) clashing.add(target);
    const moment = isClash ? Math.max(instinct, instincts.get(target)!) : instinct;
    if (!moments.has(moment)) moments.set(moment, []);
    moments.get(moment)!.push({ attacker, target, isClash });
  }
  return [...moments].sort(([a], [b]) => b - a);
}

/** With one of the two already out, there is no Clash, and each has only a blow of their own. */
function asItFalls(blow: Blow<Entrant>): Blow<Entrant>[] {
  const { attacker, target, isClash } = blow;
  if (!isClash || !(isOut(attacker.fighter) || isOut(target.fighter))) return [blow];
  return [
    { attacker, target, isClash: false },
    { attacker: target, target: attacker, isClash: false },
  ];
}

function whyUnstruck({ attacker, target }: Blow<Entrant>): Unstruck | null {
  if (isOut(attacker.fighter)) return "felled";
  return isOut(target.fighter) && !reachesFallen(attacker.fighter, attacker.declaration!) ? "needless" : null;
}

/** Plays one round, in which every declaration is possible. The field changes the entrants as the blows land. */
export function playRound<Outcome>(entrants: Entrant[], field: Field<Outcome>): void {
  for (const [moment, blows] of momentsOf(entrants, field)) {
    // Blows of one moment are all worked out before any of them lands.
    const struck: [Blow<Entrant>, Outcome][] = [];
    for (const blow of blows.flatMap(asItFalls)) {
      const why = whyUnstruck(blow);
      if (why) field.pass?.(blow, why, moment);
      else struck.push([blow, field.strike(blow, moment)]);
    }
    for (const [blow, outcome] of struck) field.land(blow, outcome);
  }
}
