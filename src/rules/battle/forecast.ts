// How a fight will go: many fights, each played to its end by the usual tactic and the rules of a declared round.
import { startEvent } from "../conditions/log";
import { forbidIf, requireIntegers, type Reason } from "../errors";
import { STANCES, type Stance } from "../exchange/attack";
import { FRESH_ROUND, isOut, withLog, type Fate, type Fighter, type Rulings } from "../exchange/fighter";
import type { StrikeData } from "../exchange/strike";
import { MAX_FIGHTERS, MAX_RUNS } from "../limits";
import { sum, tabulate } from "../numbers";
import { FUDGE_TOTALS, levelBeforeDice } from "../rolls/rolls";
import { actsOf, type Act } from "./acts";
import { planNoticing, stanceInAmbush, type Ambush } from "./ambush";
import { SIDES, standingSides, takesWholeRound, type BattleSide, type Entrant, type Losses } from "./declaration";
import { Outlook, type SampleBlow } from "./forecast-cache";
import { entrantsById } from "./legality";
import { brokenOrder, losesNerve, shakenAmong } from "./nerve";
import { letRunnersGo, playRound, type Fall, type Field } from "./round";
import { declareAsUsual } from "./tactic";

export const DEFAULT_RUNS = 1000;
/** A battle of more than this many gets fewer fights, and so a wider margin, to keep the wait short. */
const FIGHTERS_AT_FULL_RUNS = 24;
/** A fight that lasts longer is a draw: the two sides cannot harm each other. */
const MOST_ROUNDS = 100;
const BLOWS_BETWEEN_PAUSES = 50;
/** Half the width of a 95% interval, in standard errors. */
const CONFIDENCE = 1.96;

export interface Forecast {
  /** Each side's chance. The rest are draws. */
  wins: [number, number];
  /** The mean length of a fight. */
  rounds: number;
  /** Each fighter's chance of falling, by actor uuid. For a troop, or one listed several times, it is the mean. */
  felled: Record<string, number>;
  /** Likewise, of ending at Near Death or dead. The fallen of a troop are not followed, and count only as felled. */
  killed: Record<string, number>;
  /** The chance that at least one more of the war band's Chosen ends so. */
  chosenKilled: number;
  /** Nineteen times in twenty, each chance is within this of the true one. */
  margin: number;
  runs: number;
  /** How many blows were struck in all. */
  blows: number;
}

export type Contender = Fighter & { isChosen?: boolean };

/** Who is to fight, and whom each side has lost already besides. */
export interface Matchup {
  sides: [Contender[], Contender[]];
  lost?: Losses[];
  /** One that is yet to be sprung, and so is rolled in each fight. */
  ambush?: Ambush | null;
}

/** How many fights a window plays for these sides. */
export function quickRuns({ sides }: Matchup): number {
  const heads = sum(sides.flat().map(({ health }) => health.troop));
  return Math.round(DEFAULT_RUNS * Math.min(1, FIGHTERS_AT_FULL_RUNS / heads));
}

export const whyTooManyFighters = (count: number): Reason | null =>
  count > MAX_FIGHTERS ? { code: "tooManyFighters", count, max: MAX_FIGHTERS } : null;

export const whyNoForecast = (sides: Fighter[][]): Reason | null =>
  whyTooManyFighters(sum(sides.flat().map(({ health }) => health.troop))) ??
  (sides.some(({ length }) => !length) ? { code: "emptySide" } : null);

/** The total of each way that four Fudge dice can fall. */
const FALLS = FUDGE_TOTALS.flatMap(({ total, ways }) => Array<number>(ways).fill(total));

/** The fighter with their wounds and the stance of an ambush, but in plain sight and without Passion or Will. */
function plainly(fighter: Fighter, side: BattleSide): Fighter {
  const { appearance, health, stances } = fighter;
  const log = Object.fromEntries(
    Object.entries(fighter.log).filter(([, { kind }]) => !["passion", "will"].includes(kind)),
  );
  return {
    // A long log is folded once, and not again at each new wound.
    ...withLog(fighter, { start: startEvent(log, health.track, health.troop) }),
    // An actor may stand on both sides, and is not then their own target.
    appearance: { ...appearance, uuid: `${side} ${appearance.uuid}`, hidden: false },
    stances: { ...tabulate(STANCES, () => false), unaware: stances.unaware, surprised: stances.surprised },
    round: FRESH_ROUND,
    fate: fighter.fate,
  };
}

/** A field that keeps nothing but the fighters. */
export class QuickField implements Field<SampleBlow> {
  blows = 0;

  constructor(
    readonly outlook: Outlook,
    /** Gives the total of 4dF. */
    readonly throwDice: () => number,
  ) {}

  rollInstinct({ entrant }: Act): number {
    return this.outlook.instinctOf(entrant.fighter) + this.throwDice();
  }

  plan(fall: Fall): StrikeData {
    return this.outlook.plan(fall);
  }

  strike(fall: Fall): SampleBlow {
    this.blows++;
    return this.outlook.outcome(fall, this.throwDice(), this.throwDice());
  }

  land({ act: { entrant }, target, pays }: Fall, sample: SampleBlow): void {
    if (sample.isFelt) target.fighter = this.outlook.landed(target.fighter, "target", sample);
    if (sample.cost && pays) entrant.fighter = this.outlook.landed(entrant.fighter, "attacker", sample);
  }

  leave(entrant: Entrant, fate: Fate): void {
    entrant.fighter = this.outlook.withFate(entrant.fighter, fate);
  }
}

/** A lone blow stands while it can. Whoever has several actions or targets chooses afresh each round. */
function keepsOrder({ fighter, declaration }: Entrant, byId: Map<string, Entrant>, outlook: Outlook): boolean {
  if (!declaration || isOut(fighter)) return false;
  if (takesWholeRound(declaration)) return true;
  if (fighter.actions > 1 || fighter.health.troop > 1 || declaration.also.length) return false;
  const target = byId.get(declaration.target);
  return !!target && !isOut(target.fighter) && outlook.canUse(fighter, declaration.weaponId);
}

/** Plays one round by the usual tactic, to the test of nerve at its end. */
function playUsualRound(entrants: Entrant[], byId: Map<string, Entrant>, field: QuickField): void {
  const { outlook } = field;
  const choosers: Entrant[] = [];
  for (const entrant of entrants) {
    if (keepsOrder(entrant, byId, outlook)) continue;
    entrant.declaration = null;
    entrant.further = undefined;
    if (!isOut(entrant.fighter) && !entrant.fighter.stances.unaware) choosers.push(entrant);
  }
  if (choosers.length) declareAsUsual(entrants, choosers, outlook);
  playRound(entrants, actsOf(entrants, byId), field);
  for (const entrant of entrants) if (!isOut(entrant.fighter)) entrant.fighter = outlook.afterRound(entrant.fighter);
  letRunnersGo(entrants, field);
  for (const entrant of shakenAmong(entrants)) {
    if (!losesNerve(outlook.nerveOf(entrant.fighter) + field.throwDice())) continue;
    entrant.declaration = brokenOrder(entrant.fighter);
    entrant.further = undefined;
  }
}

/** `isAtStake` marks a Chosen of the war band who is not dying already. */
type Runner = Entrant & { uuid: string; isAtStake: boolean };

/** They are sorted, so that the same seed gives the same forecast however the sides were listed. */
function runnersOf({ sides, lost }: Matchup): Runner[] {
  return SIDES.flatMap((side) => {
    const plain = new Map([...new Set(sides[side])].map((fighter) => [fighter, plainly(fighter, side)]));
    const sorted = sides[side].toSorted((a, b) => (a.appearance.uuid < b.appearance.uuid ? -1 : 1));
    return sorted.map((fighter, index) => ({
      id: `${side} ${index}`,
      uuid: fighter.appearance.uuid,
      isAtStake: !side && !!fighter.isChosen && !isDying(fighter),
      side,
      fighter: plain.get(fighter)!,
      declaration: null,
      further: undefined,
      readied: undefined,
      lost: lost?.[side],
    }));
  });
}

function shuffle(list: unknown[], random: () => number): void {
  for (let last = list.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [list[last], list[other]] = [list[other], list[last]];
  }
}

const isDying = ({ health, isMarkedDead }: Fighter): boolean =>
  health.dead || isMarkedDead || health.condition === "nearDeath";

/** Gives a function that has each of the ambushed roll to notice, and take the stance that follows. */
function ambushOn(entrants: Entrant[], ambush: Ambush | null | undefined, field: QuickField): () => void {
  const victims = entrants.filter(({ side, fighter }) => ambush && side !== ambush.side && !isOut(fighter));
  const noticing = victims.map((entrant) => {
    const { fighter } = entrant;
    const taking = (stance: Stance): Fighter => ({
      ...fighter,
      stances: { ...fighter.stances, unaware: false, surprised: false, [stance]: true },
    });
    const stances: Partial<Record<Stance, Fighter>> = tabulate(["unaware", "surprised"] as const, taking);
    return { entrant, stances, level: levelBeforeDice(planNoticing(fighter)) };
  });
  return () => {
    for (const { entrant, stances, level } of noticing)
      entrant.fighter = stances[stanceInAmbush(level + field.throwDice(), ambush!)]!;
  };
}

/** It yields after every fight and within a large one, so that its caller can let other work run. `random` gives a number from 0 up to 1. */
export function* forecastFights(
  options: Matchup & {
    runs: number;
    rulings: Rulings;
    random: () => number;
    /** Forecasts of the same fighters are quicker if they share one. */
    outlook?: Outlook;
  },
): Generator<void, Forecast> {
  const { sides, runs, rulings, random, outlook = new Outlook(rulings) } = options;
  forbidIf(whyNoForecast(sides));
  requireIntegers({ runs }, 1, MAX_RUNS);
  const field = new QuickField(outlook, () => FALLS[Math.floor(random() * FALLS.length)]!);
  const runners = runnersOf(options);
  const entrants = runners.map((runner) => ({ ...runner }));
  const byId = entrantsById(entrants);
  const tallies = new Map(runners.map(({ uuid }) => [uuid, { fights: 0, felled: 0, killed: 0 }]));
  const wins: [number, number] = [0, 0];
  const springAmbush = ambushOn(entrants, options.ambush, field);
  const atStake = entrants.filter(({ isAtStake }) => isAtStake);
  let [rounds, mourned, blowsAtPause] = [0, 0, 0];

  for (let run = 0; run < runs; run++) {
    outlook.forgetIfFull();
    for (const runner of runners) Object.assign(byId.get(runner.id)!, runner);
    springAmbush();
    // With no ground, who meets whom is chance, and so is who declares first.
    shuffle(entrants, random);
    for (let round = 0; round < MOST_ROUNDS && standingSides(entrants).length > 1; round++, rounds++) {
      playUsualRound(entrants, byId, field);
      if (field.blows - blowsAtPause < BLOWS_BETWEEN_PAUSES) continue;
      blowsAtPause = field.blows;
      yield;
    }
    const standing = standingSides(entrants);
    if (standing.length === 1) wins[standing[0]!]++;
    if (atStake.some(({ fighter }) => isDying(fighter))) mourned++;
    for (const { uuid, fighter } of entrants) {
      const tally = tallies.get(uuid)!;
      const { troop, fallen, out } = fighter.health;
      tally.fights += troop;
      tally.felled += fallen + Number(out || fighter.isMarkedDead);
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
    chosenKilled: mourned / runs,
    margin: Math.min(1, CONFIDENCE * Math.sqrt(0.25 / runs)),
    runs,
    blows: field.blows,
  };
}
