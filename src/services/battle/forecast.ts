// Runs a forecast in slices, so that the page stays alive.
import type { Figure } from "../../data/actor/appearance";
import { refuseIf, requireGM, requireOptions, worded } from "../../host/refusal";
import { DEFAULT_RUNS, forecastFights, whyNoForecast, type Forecast } from "../../rules/battle/forecast";
import { requireIntegers } from "../../rules/errors";
import type { Fighter } from "../../rules/exchange/fighter";
import { fightersOf, rulings } from "../exchange/fighters";
import { requireSides } from "./start-and-join";

const SLICE_MS = 8;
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

export async function forecastFighters(sides: [Fighter[], Fighter[]], options: Runs = {}): Promise<Forecast> {
  const { runs = DEFAULT_RUNS, seed = DEFAULT_SEED, signal } = options;
  requireIntegers({ seed });
  const twister = new foundry.dice.MersenneTwister(seed);
  const fights = forecastFights({ sides, runs, rulings: rulings(), random: () => twister.random() });
  for (;;) {
    await letOthersRun();
    signal?.throwIfAborted();
    for (const end = performance.now() + SLICE_MS; performance.now() < end;) {
      const step = fights.next();
      if (step.done) return step.value;
    }
  }
}

/** GM only. Writes nothing. A figure may be from a compendium, and one listed several times counts as that many. */
export async function forecastBattle(options: Runs & { sides: [Figure[], Figure[]] }): Promise<Forecast> {
  requireGM();
  const [ours, theirs] = requireSides(requireOptions(options).sides);
  refuseIf(worded(whyNoForecast([ours, theirs])));
  const distinct = [...new Set([...ours, ...theirs])];
  const fighters = new Map(fightersOf(distinct).map((fighter, index) => [distinct[index], fighter]));
  const read = (figures: Figure[]): Fighter[] => figures.map((figure) => fighters.get(figure)!);
  return forecastFighters([read(ours), read(theirs)], options);
}
