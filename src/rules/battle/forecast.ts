// How a fight will go: many fights, each played to its end by the usual tactic and the rules of a declared round.
import { startEvent } from "../conditions/log";
import { forbidIf, requireIntegers, type Reason } from "../errors";
import { STANCES } from "../exchange/attack";
import { isOut, withLog, type Fighter, type Rulings } from "../exchange/fighter";
import { outcomeOf, ROLES } from "../exchange/outcome";
import type { Side as StrikeSide } from "../exchange/strike";
import { MAX_FIGHTERS, MAX_RUNS } from "../limits";
import { range, sum, tabulate } from "../numbers";
import { FUDGE_DICE } from "../rolls/rolls";
import { SIDES, standingSides, withoutImpossible, type BattleSide, type Entrant } from "./declaration";
import { Outlook, type RolledBlow } from "./forecast-cache";
import { playRound, type Field } from "./round";
import { declareAsUsual } from "./tactic";

export const DEFAULT_RUNS = 1000;
/** A fight that lasts longer is a draw: the two sides cannot harm each other. */
const MOST_ROUNDS = 100;
/** Half the width of a 95% interval, in standard errors. */
const CONFIDENCE = 1.96;

export interface Forecast {
  /** Each side's chance. The rest are draws. */
  wins: [number, number];
  /** The mean length of a fight. */
  rounds: number;
  /** Each fighter's chance of ending out of the fight, by actor uuid. For one listed several times, it is the mean. */
  felled: Record<string, number>;
  /** Likewise, of ending at Near Death or dead. */
  killed: Record<string, number>;
  /** Nineteen times in twenty, each chance is within this of the true one. */
  margin: number;
  runs: number;
  /** How many blows were struck in all. */
  blows: number;
}

export const whyTooManyFighters = (count: number): Reason | null =>
  count > MAX_FIGHTERS ? { code: "tooManyFighters", count, max: MAX_FIGHTERS } : null;

export const whyNoForecast = (sides: unknown[][]): Reason | null =>
  whyTooManyFighters(sides.flat().length) ?? (sides.some(({ length }) => !length) ? { code: "emptySide" } : null);

/** Every way that four Fudge dice can fall. */
const FALLS = range(0, 3 ** FUDGE_DICE - 1).map((fall) =>
  range(0, FUDGE_DICE - 1).map((die) => (Math.floor(fall / 3 ** die) % 3) - 1),
);

/** The fighter with their wounds, but without Passion, Will or the stances of the moment. */
function plainly(fighter: Fighter, side: BattleSide): Fighter {
  const log = Object.fromEntries(
    Object.entries(fighter.log).filter(([, { kind }]) => !["passion", "will"].includes(kind)),
  );
  return {
    // A long log is folded once, and not again at each new wound.
    ...withLog(fighter, { start: startEvent(log, fighter.health.track) }),
    // An actor may stand on both sides, and is not then their own target.
    appearance: { ...fighter.appearance, uuid: `${side} ${fighter.appearance.uuid}` },
    stances: tabulate(STANCES, () => false),
    round: { defended: false, defenses: [], guard: false },
  };
}

/** A field that keeps nothing but the fighters. */
export function quickField(outlook: Outlook, throwDice: () => number[]): Field<RolledBlow> & { blows: number } {
  const rolled = (side: StrikeSide): StrikeSide =>
    side.roll ? { ...side, roll: { ...side.roll, faces: throwDice() } } : side;
  return {
    blows: 0,
    rollInstinct: ({ fighter }) => outlook.instinctOf(fighter) + sum(throwDice()),
    strike(blow) {
      this.blows++;
      const plan = outlook.plan(blow);
      const strike = { ...plan, attacker: rolled(plan.attacker), target: rolled(plan.target) };
      return { plan, strike, outcome: outcomeOf(strike) };
    },
    land(blow, rolledBlow) {
      for (const role of ROLES) blow[role].fighter = outlook.landed(blow[role].fighter, role, rolledBlow);
    },
  };
}

type Runner = Entrant & { uuid: string };

/** They are sorted, so that the same seed gives the same forecast however the sides were listed. */
function runnersOf(sides: [Fighter[], Fighter[]]): Runner[] {
  return SIDES.flatMap((side) => {
    const plain = new Map([...new Set(sides[side])].map((fighter) => [fighter, plainly(fighter, side)]));
    const sorted = sides[side].toSorted((a, b) => (a.appearance.uuid < b.appearance.uuid ? -1 : 1));
    return sorted.map((fighter, index) => ({
      id: `${side} ${index}`,
      uuid: fighter.appearance.uuid,
      side,
      fighter: plain.get(fighter)!,
      declaration: null,
    }));
  });
}

const isDying = ({ health, isMarkedDead }: Fighter): boolean =>
  health.dead || isMarkedDead || health.condition === "nearDeath";

/** It yields after every round, so that its caller can let other work run. `random` gives a number from 0 up to 1. */
export function* forecastFights(options: {
  sides: [Fighter[], Fighter[]];
  runs: number;
  rulings: Rulings;
  random: () => number;
}): Generator<void, Forecast> {
  const { sides, runs, rulings, random } = options;
  forbidIf(whyNoForecast(sides));
  requireIntegers({ runs }, 1, MAX_RUNS);
  const outlook = new Outlook(rulings);
  const field = quickField(outlook, () => FALLS[Math.floor(random() * FALLS.length)]!);
  const adviser = { worth: outlook.worth.bind(outlook) };
  const runners = runnersOf(sides);
  const tallies = new Map(runners.map(({ uuid }) => [uuid, { fights: 0, felled: 0, killed: 0 }]));
  const wins: [number, number] = [0, 0];
  let rounds = 0;

  for (let run = 0; run < runs; run++) {
    // With no ground, who meets whom is chance, and so is who declares first.
    const shuffled = runners.map((runner) => ({ ...runner, place: random() }));
    let entrants = shuffled.sort((a, b) => a.place - b.place);
    for (let round = 0; round < MOST_ROUNDS && standingSides(entrants).length > 1; round++, rounds++) {
      entrants = withoutImpossible(entrants);
      const undeclared = entrants.filter(({ declaration, fighter }) => !declaration && !isOut(fighter));
      if (undeclared.length) declareAsUsual(entrants, undeclared, adviser);
      playRound(entrants, field);
      for (const entrant of entrants) entrant.fighter = outlook.afterRound(entrant.fighter);
      yield;
    }
    const standing = standingSides(entrants);
    if (standing.length === 1) wins[standing[0]!]++;
    for (const { uuid, fighter } of entrants) {
      const tally = tallies.get(uuid)!;
      tally.fights++;
      tally.felled += Number(isOut(fighter));
      tally.killed += Number(isDying(fighter));
    }
    yield;
  }

  const chances = (fate: "felled" | "killed"): Record<string, number> =>
    Object.fromEntries([...tallies].map(([uuid, tally]) => [uuid, tally[fate] / tally.fights]));
  return {
    wins: [wins[0] / runs, wins[1] / runs],
    rounds: rounds / runs,
    felled: chances("felled"),
    killed: chances("killed"),
    margin: Math.min(1, CONFIDENCE * Math.sqrt(0.25 / runs)),
    runs,
    blows: field.blows,
  };
}
