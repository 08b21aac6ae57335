// A forecast for a window, worked out again in the background whenever its fighters change.
import { percent, t } from "../../host/i18n";
import { reasonFor } from "../../host/refusal";
import { quickRuns, type Forecast, type Matchup } from "../../rules/battle/forecast";
import type { Fighter } from "../../rules/exchange/fighter";
import { clamp } from "../../rules/numbers";
import { forecastFighters } from "../../services/battle/forecast";
import { rulings } from "../../services/exchange/fighters";

export interface ForecastView {
  /** A new forecast is being worked out, and any result shown is of the fighters as they were before. */
  isStale: boolean;
  problem: string;
  result: (Forecast & { draws: number; line: string; length: string; error: string; death: string }) | null;
}

/** What never happened in a sample may still happen, so this says "<1%" and not "0%". */
export const sampled = (chance: number): string => percent(clamp(chance, 0.001, 0.999));

function forecastResultView(forecast: Forecast): ForecastView["result"] {
  const { wins, rounds, margin, runs } = forecast;
  return {
    ...forecast,
    draws: Math.max(0, 1 - wins[0] - wins[1]),
    line: t("Forecast.wins", { band: sampled(wins[0]), foes: sampled(wins[1]) }),
    length: t("Forecast.length", { rounds: rounds.toFixed(1) }),
    death: t("Forecast.death", { chance: sampled(forecast.chosenKilled) }),
    error: t("Forecast.margin", { runs: runs.toLocaleString(game.i18n.lang), margin: Math.ceil(margin * 100) }),
  };
}

/** All of a fighter that a forecast reads. */
function essence({ appearance, log, health, stances, round, timeOfDay, ...numbers }: Fighter): unknown {
  const { wounds, track, out, troop, fallen } = health;
  return [appearance.uuid, numbers, wounds, track, out, troop, fallen, stances.unaware, stances.surprised];
}

export class LiveForecast {
  #view: ForecastView = { isStale: true, problem: "", result: null };
  /** What the latest forecast was made from. It is JSON, because Foundry compares a weapon's data only by identity. */
  #inputs = "";
  #running = new AbortController();

  constructor(readonly onResult: () => void) {}

  /** The forecast as it stands. If these are not the fighters that it was made for, a new one is begun. */
  of(matchup: Matchup): ForecastView {
    const { sides, lost, ambush } = matchup;
    const inputs = JSON.stringify([sides.map((side) => side.map(essence)), lost, ambush, rulings()]);
    if (inputs !== this.#inputs) {
      this.stop();
      this.#inputs = inputs;
      this.#view = { ...this.#view, isStale: true };
      void this.#run(matchup, this.#running.signal);
    }
    return this.#view;
  }

  async #run(matchup: Matchup, signal: AbortSignal): Promise<void> {
    try {
      this.#view = {
        isStale: false,
        problem: "",
        result: forecastResultView(await forecastFighters(matchup, { runs: quickRuns(matchup), signal })),
      };
    } catch (error) {
      if (signal.aborted) return;
      this.#view = { isStale: false, problem: reasonFor(error), result: null };
    }
    this.onResult();
  }

  stop(): void {
    this.#running.abort();
    this.#running = new AbortController();
    this.#inputs = "";
  }
}
