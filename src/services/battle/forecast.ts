// Runs a forecast in slices, so that the page stays alive.
import type { Figure } from "../../data/actor/appearance";
import { refuseIf, requireGM, requireOptions, worded } from "../../host/refusal";
import { DEFAULT_RUNS, forecastFights, whyNoForecast, type Forecast, type Matchup } from "../../rules/battle/forecast";
import { requireIntegers } from "../../rules/errors";
import type { Fighter } from "../../rules/exchange/fighter";
import { fightersOf, rulings } from "../exchange/fighters";
import { requireFigure } from "../rolls/rolls";
import { currentBattle, rosterOf, type Enlisted } from "./roster";
import { requireSides } from "./start-and-join";

const SLICE_MS = 14;
const DEFAULT_SEED = 1;

/** A timer would wait a second at each slice in a tab that is not in front. */
const letOthersRun = (): Promise<unknown> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

interface Runs {
  /** How many fights to play. */
  runs?: number;
  /** The same seed gives the same forecast. */
  seed?: number;
  /** Aborting it stops the forecast, which then rejects. */
  signal?: AbortSignal;
}

export async function forecastFighters(matchup: Matchup, options: Runs = {}): Promise<Forecast> {
  const { runs = DEFAULT_RUNS, seed = DEFAULT_SEED, signal } = options;
  requireIntegers({ seed });
  const twister = new foundry.dice.MersenneTwister(seed);
  const fights = forecastFights({ ...matchup, runs, rulings: rulings(), random: () => twister.random() });
  for (;;) {
    await letOthersRun();
    signal?.throwIfAborted();
    for (const end = performance.now() + SLICE_MS; performance.now() < end;) {
      const step = fights.next();
      if (step.done) return step.value;
    }
  }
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
      return [figure, { ...read[index]!, fate, isMarkedDead }];
    }),
  );
  const fightersOn = (side: Figure[]): Fighter[] => side.map((figure) => fighters.get(figure)!);
  const lost = sides.map((side) => inBattle(side.find(inBattle))?.lost ?? { heads: 0, hasLeader: false });
  return { sides: [fightersOn(sides[0]), fightersOn(sides[1])], lost };
}

const rosterIn = (battle: Combat | undefined): Enlisted[] => (battle ? rosterOf(battle) : []);

/** GM only. Writes nothing. A figure may be from a compendium, and one listed several times counts as that many. */
export async function forecastBattle(options: Runs & { sides: [Figure[], Figure[]] }): Promise<Forecast> {
  requireGM();
  const matchup = matchupOf(requireSides(requireOptions(options).sides));
  refuseIf(worded(whyNoForecast(matchup.sides)));
  return forecastFighters(matchup, options);
}
