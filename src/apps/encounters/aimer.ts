// The part of the forecast window that aims an encounter at a chance.
import type { FoeRow } from "../../data/item/encounter";
import { isEqual } from "../../host/generation";
import { counted, labelled, percent, t } from "../../host/i18n";
import type { Ambush } from "../../rules/battle/ambush";
import { CHANCES, reaches } from "../../rules/encounters/aim";
import { keysOf } from "../../rules/numbers";
import { aimRows, isLoneGreat, suggestFor, type Aiming, type Suggestion } from "../../services/encounters/aim";
import type { ListedFigure } from "../../services/encounters/lineup";
import { sampled, type ForecastView } from "./live-forecast";

const USUAL_CHANCE = 0.7;

export interface AimView {
  percent: number;
  word: string;
  words: Record<string, string>;
  isRunning: boolean;
  progress: number;
  /** Says that the chance was not reached. */
  miss: string;
  suggestions: { label: string; isApplied: boolean }[];
}

/** The fight that is aimed. An outcome is shown only while it is the same. */
export interface Aimed {
  lines: [ListedFigure[], ListedFigure[]];
  ambush: Ambush | null;
}

const rowsIn = (lines: ListedFigure[]): FoeRow[] => lines.map(({ row }) => row);

function suggestionLabel({ kind, foes: [great, followers], chance }: Suggestion): string {
  const count = { actions: great?.actions, scale: great?.woundsPerBox, followers: followers?.count }[kind] ?? 0;
  return counted(`Encounter.Suggest.${kind}`, count, { name: followers?.name ?? "", chance: sampled(chance) });
}

export class Aimer {
  chance = USUAL_CHANCE;
  #running: AbortController | null = null;
  #progress = 0;
  #outcome: { setting: unknown; foes: FoeRow[]; suggestions: Suggestion[]; isGreat: boolean } | null = null;

  constructor(readonly onProgress: (share: number) => void) {}

  get suggestions(): Suggestion[] {
    return this.#outcome?.suggestions ?? [];
  }

  #settingOf({ lines, ambush }: Aimed): unknown {
    return [rowsIn(lines[0]), ambush, this.chance];
  }

  /** Gives the foes with their new counts, or null if it was cancelled. */
  async aim(aimed: Aimed): Promise<FoeRow[] | null> {
    this.cancel();
    const { signal } = (this.#running = new AbortController());
    const onProgress = (share: number): void => this.onProgress((this.#progress = Math.max(this.#progress, share)));
    const aiming: Aiming = { chance: this.chance, ambush: aimed.ambush, signal, onProgress };
    const [band, listed] = aimed.lines;
    [this.#progress, this.#outcome] = [0, null];
    try {
      const isGreat = isLoneGreat(listed);
      const foes = isGreat ? rowsIn(listed) : await aimRows(aimed.lines, aiming);
      const suggestions = isGreat ? await suggestFor(band, listed[0]!, aiming) : [];
      this.#outcome = { setting: this.#settingOf(aimed), foes, suggestions, isGreat };
      return foes;
    } catch (error) {
      if (signal.aborted) return null;
      throw error;
    } finally {
      if (!signal.aborted) this.#running = null;
    }
  }

  cancel(): void {
    this.#running?.abort();
    this.#running = null;
  }

  view(aimed: Aimed, forecast: ForecastView | null): AimView {
    const foes = rowsIn(aimed.lines[1]);
    const isListed = (one: { foes: FoeRow[] }): boolean => isEqual(one.foes, foes);
    const latest = this.#outcome;
    const isCurrent = latest && isEqual(latest.setting, this.#settingOf(aimed));
    const outcome = isCurrent && [latest, ...latest.suggestions].some(isListed) ? latest : null;
    const found = outcome && isListed(outcome) && !forecast?.isStale ? forecast?.result?.wins[0] : undefined;
    const isMissed = found !== undefined && !reaches(found, this.chance);
    const missKey = !outcome?.isGreat ? "miss" : outcome.suggestions.length ? "missAlone" : "missAlways";
    return {
      percent: Math.round(this.chance * 100),
      word: keysOf(CHANCES).find((word) => CHANCES[word] === this.chance) ?? "",
      words: labelled("Encounter.Chance", keysOf(CHANCES)),
      isRunning: !!this.#running,
      progress: this.#progress,
      miss: isMissed ? t(`Encounter.${missKey}`, { wanted: percent(this.chance), found: sampled(found) }) : "",
      suggestions: (outcome?.suggestions ?? []).map((one) => ({
        label: suggestionLabel(one),
        isApplied: isListed(one),
      })),
    };
  }
}
