// Runs a forecast in slices, so that the page stays alive.
import type { Figure } from "../../data/actor/appearance";
import { refuseIf, requireGM, requireOptions, worded } from "../../host/refusal";
import type { BattleSide } from "../../rules/battle/declaration";
import { DEFAULT_RUNS, forecastFights, whyNoForecast, type Forecast, type Matchup } from "../../rules/battle/forecast";
import { requireIntegers } from "../../rules/errors";
import type { Fighter } from "../../rules/exchange/fighter";
import { fightersOf, rulings } from "../exchange/fighters";
import { requireFigure } from "../rolls/rolls";
import { requireAmbush } from "./ambush";
import { currentBattle, rosterOf, type Enlisted } from "./roster";
import { requireSides } from "./start-and-join";

const SLICE_MS = 14;
const DEFAULT_SEED = 1;

/** A timer would wait a second at each slice in a tab that is not in front. */
export const letOthersRun = (): Promise<unknown> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

export interface Runs {
  /** How many fights to play. */
  runs?: number;
  /** The same seed gives the same forecast. */
  seed?: number;
  /** Aborting it stops the forecast, which then rejects. */
  signal?: AbortSignal;
}

/** Gives numbers from 0 up to 1, the same ones for the same seed. */
export function seededRandom(seed = DEFAULT_SEED): () => number {
  requireIntegers({ seed });
  const twister = new foundry.dice.MersenneTwister(seed);
  return () => twister.random();
}

export async function inSlices<Result>(
  work: Generator<void, Result>,
  signal?: AbortSignal,
  onSlice?: () => unknown,
): Promise<Result> {
  for (;;) {
    await letOthersRun();
    signal?.throwIfAborted();
    for (const end = performance.now() + SLICE_MS; performance.now() < end;) {
      const step = work.next();
      if (step.done) return step.value;
    }
    onSlice?.();
  }
}

export async function forecastFighters(matchup: Matchup, options: Runs = {}): Promise<Forecast> {
  const { runs = DEFAULT_RUNS, seed, signal } = options;
  return inSlices(forecastFights({ ...matchup, runs, rulings: rulings(), random: seededRandom(seed) }), signal);
}

/** These figures as every forecast takes them. One who is in the battle has fled, yielded or fallen as they have there. */
export function matchupOf(sides: [Figure[], Figure[]], roster = rosterIn(currentBattle())): Matchup {
  const distinct = [...new Set(sides.flat())];
  const enlisted = new Map(roster.map((one) => [one.actor, one]));
  const inBattle = (figure: Figure | undefined): Enlisted | undefined => figure && enlisted.get(requireFigure(figure));
  const read = distinct.every(inBattle) ? distinct.map((figure) => inBattle(figure)!.fighter) : fightersOf(distinct);
  const fighters = new Map(
    distinct.map((figure, index) => {
      const { fate, isMarkedDead } = inBattle(figure)?.fighter ?? read[index]!;
      return [figure, { ...read[index]!, fate, isMarkedDead, isChosen: requireFigure(figure).type === "chosen" }];
    }),
  );
  const fightersOn = (side: Figure[]): Fighter[] => side.map((figure) => fighters.get(figure)!);
  const lost = sides.map((side) => inBattle(side.find(inBattle))?.lost ?? { heads: 0, hasLeader: false });
  return { sides: [fightersOn(sides[0]), fightersOn(sides[1])], lost };
}

const rosterIn = (battle: Combat | undefined): Enlisted[] => (battle ? rosterOf(battle) : []);

/**
 * GM only. Writes nothing. A figure may be from a compendium, and one listed several times counts as that many.
 * `ambush` is the side that springs one.
 */
export async function forecastBattle(
  options: Runs & { sides: [Figure[], Figure[]]; ambush?: BattleSide | null; difficulty?: number },
): Promise<Forecast> {
  requireGM();
  const matchup = matchupOf(requireSides(requireOptions(options).sides));
  refuseIf(worded(whyNoForecast(matchup.sides)));
  const { ambush: side = null, difficulty } = options;
  return forecastFighters({ ...matchup, ambush: requireAmbush({ side, difficulty }) }, options);
}
