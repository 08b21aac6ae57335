// Finds the fight that the war band wins about as often as the GM asks. A forecast for each candidate would take too
// long, so each plays only as many fights as it takes to tell it from the chance wanted.
import { forecastFights, quickRuns, type Contender, type Matchup } from "../battle/forecast";
import { Outlook } from "../battle/forecast-cache";
import type { Fighter, Rulings } from "../exchange/fighter";
import { MAX_FIGHTERS } from "../limits";
import { sum } from "../numbers";

/** The war band's chance that each word stands for. */
export const CHANCES = { easy: 0.95, fair: 0.8, hard: 0.65, even: 0.5, deadly: 0.25 };

/** A chance this near to the one wanted has reached it. */
const TOLERANCE = 0.05;
const FIRST_FIGHTS = 20;
/** As a share of one forecast: the most that a candidate plays, and the most that a search plays by choice. */
const MOST_FOR_ONE = 0.3;
const USUAL_BUDGET = 1.6;
/** Two chances are told apart once they differ by this many standard errors. */
const CERTAINTY = 2.3;

export const reaches = (chance: number, wanted: number): boolean => Math.abs(chance - wanted) <= TOLERANCE + 1e-9;

export const isGreat = ({ actions, health }: Fighter): boolean => actions > 1 || health.track.woundsPerBox > 1;

/** A candidate, with the war band's chance so far as it is known. */
export interface Trial<Choice> {
  choice: Choice;
  matchup: Matchup;
  chance: number;
  fights: number;
}

export interface AimTerms {
  chance: number;
  rulings: Rulings;
  random: () => number;
  outlook?: Outlook;
  /** In forecasts. */
  budget?: number;
}

type Work<Result> = Generator<void, Result>;

/** Its candidates share what is known of each fighter, so two fighters who differ must differ in their uuids. */
export class Search<Choice> {
  readonly #trials: Trial<Choice>[] = [];
  readonly #terms: Required<AimTerms>;
  readonly #matchupFor: (choice: Choice) => Matchup;
  #spent = 0;

  constructor(terms: AimTerms, matchupFor: (choice: Choice) => Matchup) {
    this.#terms = { budget: USUAL_BUDGET, outlook: new Outlook(terms.rulings), ...terms };
    this.#matchupFor = matchupFor;
  }

  /** From 0 to 1. A search may end sooner. */
  get progress(): number {
    return Math.min(1, this.#spent / this.#terms.budget);
  }

  #missOf({ chance }: Trial<Choice>): number {
    return Math.abs(chance - this.#terms.chance);
  }

  #errorOf({ fights }: Trial<Choice>): number {
    const { chance } = this.#terms;
    return CERTAINTY * Math.sqrt(Math.max(0.04, chance * (1 - chance)) / fights);
  }

  #mayPlay({ fights, matchup }: Trial<Choice>): boolean {
    return this.progress < 1 && fights < MOST_FOR_ONE * quickRuns(matchup);
  }

  /** Doubles the fights that a candidate has played. */
  *#play(trial: Trial<Choice>): Work<void> {
    const { rulings, random, outlook } = this.#terms;
    const { matchup, fights, chance } = trial;
    const runs = fights || FIRST_FIGHTS;
    const { wins } = yield* forecastFights({ ...matchup, runs, rulings, random, outlook });
    trial.fights += runs;
    trial.chance = (chance * fights + wins[0] * runs) / trial.fights;
    this.#spent += runs / quickRuns(matchup);
  }

  *#try(choice: Choice): Work<Trial<Choice>> {
    const trial = { choice, matchup: this.#matchupFor(choice), chance: 0, fights: 0 };
    this.#trials.push(trial);
    do yield* this.#play(trial);
    while (this.#missOf(trial) < this.#errorOf(trial) && this.#mayPlay(trial));
    return trial;
  }

  /**
   * Tries choices that are listed from the easiest to the hardest. Gives the place of the first that is too hard,
   * which may be past the end, or null once one is as near as the fights can tell.
   */
  *climb(choices: Choice[]): Work<number | null> {
    let [easy, hard] = [-1, choices.length];
    while (hard - easy > 1) {
      // Large fights are slow, so it doubles up from the smallest before it halves.
      const place = hard < choices.length ? (easy + hard) >> 1 : Math.min(Math.max(0, 2 * easy + 1), hard - 1);
      const trial = yield* this.#try(choices[place]!);
      if (this.#missOf(trial) < TOLERANCE / 2 && trial.fights > FIRST_FIGHTS && trial.chance % 1) return null;
      if (trial.chance >= this.#terms.chance) easy = place;
      else hard = place;
    }
    return hard;
  }

  /** The nearest of all that were tried. The best two play on until they can be told apart. */
  *nearest(): Work<Trial<Choice>> {
    for (;;) {
      // Of those that miss alike, as when the band never loses, the last tried is the nearest to the turn.
      const [best, next] = this.#trials.toReversed().sort((a, b) => this.#missOf(a) - this.#missOf(b));
      const isClose = next && this.#missOf(next) - this.#missOf(best!) < this.#errorOf(next) + this.#errorOf(best!);
      const open = (isClose ? [best!, next] : [best!]).find((trial) => this.#mayPlay(trial));
      if (!open) return best!;
      yield* this.#play(open);
    }
  }
}

/** A kind of foe, and how many the GM has listed. */
export interface FoeKind {
  fighter: Contender;
  count: number;
}

export const withFoes = (against: Matchup, kinds: FoeKind[], counts: number[]): Matchup => ({
  ...against,
  sides: [against.sides[0], kinds.flatMap(({ fighter }, kind) => Array<Contender>(counts[kind]!).fill(fighter))],
});

/** `start`, and then one more foe at a time, of the `growing` kinds in the proportions listed, until the battle is full. */
function ladderFrom(start: number[], kinds: FoeKind[], growing: number[], room: number): number[][] {
  const ladder = [];
  const headsOf = (counts: number[]): number =>
    sum(counts.map((count, kind) => count * kinds[kind]!.fighter.health.troop));
  for (let counts = start; headsOf(counts) <= room;) {
    ladder.push(counts);
    const shareOf = (kind: number): number => (counts[kind]! + 0.5) / kinds[kind]!.count;
    const next = growing.reduce((best, kind) => (shareOf(kind) < shareOf(best) ? kind : best));
    counts = counts.with(next, counts[next]! + 1);
  }
  return ladder;
}

/** Finds a count of at least one for each kind. Leaders and great foes keep theirs while there are others to add. */
export function* aimCounts(search: Search<number[]>, band: Fighter[], kinds: FoeKind[]): Work<Trial<number[]>> {
  const room = MAX_FIGHTERS - sum(band.map(({ health }) => health.troop));
  const common = kinds.flatMap(({ fighter }, kind) => (isGreat(fighter) || fighter.isLeader ? [] : kind));
  let growing = common.length ? common : [...kinds.keys()];
  let start = kinds.map(({ count }, kind) => (growing.includes(kind) ? 1 : count));
  for (let skipped = 0; growing.length; skipped = 1) {
    const ladder = ladderFrom(start, kinds, growing, room);
    const tooHard = yield* search.climb(ladder.slice(skipped));
    const [easier, harder] = tooHard === null ? [] : [ladder[tooHard + skipped - 1], ladder[tooHard + skipped]];
    if (!easier || !harder) break;
    // One more of that kind was too much, and more of the others may fall between.
    growing = growing.filter((kind) => harder[kind] === easier[kind]);
    start = easier;
  }
  return yield* search.nearest();
}

/** The nearest of choices that are listed from the easiest to the hardest. */
export function* aimAmong<Choice>(search: Search<Choice>, choices: Choice[]): Work<Trial<Choice>> {
  yield* search.climb(choices);
  return yield* search.nearest();
}
