// Edits an encounter against the war band, and keeps its forecast current. The forecast window has one for an
// encounter that is not saved yet, and a sheet for one that is.
import type { Figure } from "../../data/actor/appearance";
import type { EncounterModel, FoeRow } from "../../data/item/encounter";
import { labelled, t } from "../../host/i18n";
import { attempt, refuse, refuseIf } from "../../host/refusal";
import { SIDES, type BattleSide } from "../../rules/battle/declaration";
import { CHANCES } from "../../rules/encounters/aim";
import { AMBUSHERS, ambushIn } from "../../rules/encounters/encounter";
import { MAX_FIGHTERS } from "../../rules/limits";
import { keysOf, sum } from "../../rules/numbers";
import { headsIn, requireFewEnough } from "../../services/battle/roster";
import {
  foundLines,
  listedFigures,
  matchupIn,
  mergedRows,
  requireEncounter,
  rowOfFigure,
  rowKey,
  usualWarBand,
  type ListedFigure,
} from "../../services/encounters/lineup";
import { placeEncounter, startEncounter } from "../../services/encounters/start";
import { isActorOut, requireFigure } from "../../services/rolls/rolls";
import type { Actions, Data } from "../shared/actions";
import { fieldProblem } from "../shared/field-checks";
import { isControl, type Control } from "../shared/held-values";
import { save } from "../shared/saves";
import { selectedTokens } from "../shared/token-choices";
import { Aimer, type Aimed, type AimView } from "./aimer";
import { LiveForecast, type ForecastView } from "./live-forecast";
import { pickPoint } from "./pick-point";
import { candidates, lineViews, type Candidate, type ListedView } from "./planner-view";

export interface EncounterView {
  sides: { side: BattleSide; name: string; rows: ListedView[]; chosen?: string; candidates: Candidate[] }[];
  max: number;
  forecast: ForecastView | null;
  hasChosen: boolean;
  aim: AimView;
  ambush: { by: string; difficulty: number; choices: Record<string, string> };
  /** Some foes are tokens, which are on the map already. */
  hasTokens: boolean;
}

interface Host {
  element: HTMLElement;
  render(): Promise<unknown>;
  minimize(): Promise<unknown>;
  maximize(): Promise<unknown>;
  close(): Promise<unknown>;
}

const sideAt = (data: Data): BattleSide => (data.side === "0" ? 0 : 1);

/** A token stands for its actor in the Actors tab, since an encounter outlives its scene. */
export const lastingRow = ({ row, figure }: ListedFigure): FoeRow => {
  const actor = figure instanceof TokenDocument && game.actors.get(figure.actorId ?? "");
  return actor ? { ...row, uuid: actor.uuid ?? "", name: actor.name, hidden: row.hidden || figure.hidden } : row;
};

export class Planner {
  /** Whom the GM has listed in place of the war band. It is not saved. */
  band: FoeRow[] | null = null;
  readonly aimer = new Aimer((share) =>
    this.host.element?.querySelector("progress")?.setAttribute("value", `${share}`),
  );
  readonly #forecast = new LiveForecast(() => this.#redraw());
  /** What each side's list shows. It is kept, so that Add can be pressed again. */
  readonly chosen = ["", ""];
  #aiming: Promise<unknown> = Promise.resolve();
  #picking = new AbortController();

  constructor(
    readonly host: Host,
    readonly item: Item,
  ) {}

  get encounter(): EncounterModel {
    return requireEncounter(this.item);
  }

  #redraw(): void {
    void this.host.render();
  }

  rowsOn(side: BattleSide): FoeRow[] {
    return side ? mergedRows(this.encounter.foes) : (this.band ?? usualWarBand().map((figure) => rowOfFigure(figure)));
  }

  async #aimed(): Promise<Aimed> {
    const lines = await Promise.all([foundLines(this.rowsOn(0)), foundLines(this.rowsOn(1))]);
    return { lines, ambush: ambushIn(this.encounter) };
  }

  async #write(system: object): Promise<unknown> {
    return this.item.id ? this.item.update({ system }) : this.item.updateSource({ system });
  }

  /** Edits are made one at a time, each to the rows as the one before left them. */
  editRows(side: BattleSide, change: (rows: FoeRow[]) => FoeRow[], control: Control | null = null): Promise<void> {
    this.aimer.cancel();
    return save(this.host, control, async () => {
      const before = this.rowsOn(side);
      const rows = mergedRows(change(before).filter(({ count }) => count));
      const headsOf = async (own: FoeRow[]): Promise<number> =>
        sum(
          (await foundLines([...own, ...this.rowsOn(side ? 0 : 1)])).map(
            (one) => one.row.count * headsIn([one.figure]),
          ),
        );
      const [was, heads] = await Promise.all([headsOf(before), headsOf(rows)]);
      // A band that has grown may leave too many, and then the GM must still be able to take some away.
      if (heads > was) requireFewEnough(heads);
      if (side) await this.#write({ foes: rows });
      else this.band = rows;
    });
  }

  editRow(data: Data, change: (row: FoeRow) => Partial<FoeRow>, control?: Control): Promise<void> {
    const edit = (row: FoeRow): FoeRow => (rowKey(row) === data.key ? { ...row, ...change(row) } : row);
    return this.editRows(sideAt(data), (rows) => rows.map(edit), control);
  }

  add(side: BattleSide, figures: Figure[]): Promise<void> {
    const lines = figures.map((figure) => ({ figure, row: rowOfFigure(figure) }));
    const added = lines.map((line) => (side && this.item.id ? lastingRow(line) : line.row));
    return this.editRows(side, (rows) => [...rows, ...added]);
  }

  async addByUuid(side: BattleSide, uuid: string): Promise<void> {
    const figure = await fromUuid(uuid);
    if (!(figure instanceof Actor || figure instanceof TokenDocument)) refuse("notAFigure");
    requireFigure(figure);
    return this.add(side, [figure]);
  }

  async aim(): Promise<void> {
    const run = async (): Promise<void> => {
      const aimed = await this.#aimed();
      if (aimed.lines.some(({ length }) => !length)) refuse("emptySide");
      const aiming = this.aimer.aim(aimed);
      this.#redraw();
      const found = new Map((await aiming)?.map((row) => [rowKey(row), row]));
      if (found.size) await this.editRows(1, (rows) => rows.map((row) => found.get(rowKey(row)) ?? row));
    };
    await (this.#aiming = attempt(run));
    this.#redraw();
  }

  /** Settles once the counts that are being sought are in the encounter. */
  untilAimed(): Promise<unknown> {
    return this.#aiming;
  }

  async #fighters(): Promise<Figure[]> {
    const figures = (await foundLines(this.rowsOn(0))).map(({ figure }) => figure);
    return figures.filter((figure) => !isActorOut(requireFigure(figure)));
  }

  /** `saved` gives the encounter as a document. */
  async place(click: MouseEvent, saved: () => Promise<Item>): Promise<void> {
    if (!canvas.scene) refuse("noSceneInView");
    if (!this.rowsOn(1).length) refuse("noFoes", { name: this.item.name });
    this.#picking.abort();
    const { signal } = (this.#picking = new AbortController());
    const picking = pickPoint(click, signal);
    await this.host.minimize();
    const point = await picking;
    if (!signal.aborted) await this.host.maximize();
    await this.untilAimed();
    if (point) await placeEncounter(await saved(), { ...point, band: [] });
  }

  async start(saved: () => Promise<Item>): Promise<void> {
    await this.untilAimed();
    await startEncounter(await saved(), { band: await this.#fighters() });
    await this.host.close();
  }

  async view(): Promise<EncounterView> {
    const rows = SIDES.map((side) => this.rowsOn(side));
    const lines = await Promise.all(rows.map(listedFigures));
    const found = (side: BattleSide): ListedFigure[] => lines[side]!.filter((line) => !!line);
    const aimed: Aimed = { lines: [found(0), found(1)], ambush: ambushIn(this.encounter) };
    const matchup = { ...matchupIn(aimed.lines), ambush: aimed.ambush };
    const forecast = matchup.sides.every(({ length }) => length) ? this.#forecast.of(matchup) : null;
    const { ambush: by, difficulty } = this.encounter;
    return {
      sides: SIDES.map((side) => ({
        side,
        name: t(side ? "Battle.foes" : "Battle.band"),
        rows: lineViews(side, rows[side]!, lines[side]!, forecast),
        chosen: this.chosen[side],
        candidates: candidates(!side || !this.item.id),
      })),
      max: MAX_FIGHTERS,
      forecast,
      hasChosen: matchup.sides[0].some(({ isChosen }) => isChosen),
      aim: this.aimer.view(aimed, forecast),
      ambush: { by, difficulty, choices: labelled("Encounter.Ambush", AMBUSHERS) },
      hasTokens: found(1).some(({ figure }) => figure instanceof TokenDocument),
    };
  }

  #onChange(control: Control): unknown {
    const { value, dataset } = control;
    const data = { ...control.closest<HTMLElement>("[data-side]")?.dataset, ...control.closest("li")?.dataset };
    if (dataset.plan === "candidate") return (this.chosen[sideAt(data)] = value);
    const problem = fieldProblem(control);
    if (problem) return save(this.host, control, () => refuseIf(problem));
    if (dataset.plan === "count") return this.editRow(data, () => ({ count: Number(value) }), control);
    this.aimer.cancel();
    return save(this.host, control, () => {
      const word = keysOf(CHANCES).find((one) => one === value);
      if (dataset.plan === "ambush") return this.#write({ ambush: value });
      if (dataset.plan === "difficulty") return this.#write({ difficulty: Number(value) });
      return value && (this.aimer.chance = word ? CHANCES[word] : Number(value) / 100);
    });
  }

  /** `onDrop` may deal with a dropped document itself, and says whether it did. */
  listen(onDrop?: (uuid: string) => Promise<boolean>): void {
    const { element } = this.host;
    element.addEventListener(
      "change",
      ({ target }) => isControl(target) && target.dataset.plan && this.#onChange(target),
    );
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => {
      const target = event.target as Element;
      const dropped = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
      const uuid = foundry.utils.getProperty(Object(dropped), "uuid");
      // The editor of the notes makes a link of what is dropped on it.
      if (typeof uuid !== "string" || target.closest("prose-mirror[open]")) return;
      const side = sideAt(target.closest<HTMLElement>("[data-side]")?.dataset ?? {});
      void attempt(async () => (await onDrop?.(uuid)) || this.addByUuid(side, uuid));
    });
  }

  stop(): void {
    this.#forecast.stop();
    this.aimer.cancel();
    this.#picking.abort();
  }
}

export interface PlannerApp {
  planner: Planner;
  /** Gives the encounter as a document. */
  saved(): Promise<Item>;
}

export const PLANNER_ACTIONS: Actions<PlannerApp> = {
  add: ({ planner }, data) => planner.addByUuid(sideAt(data), planner.chosen[sideAt(data)] || refuse("chooseFighter")),
  addSelected({ planner }, data) {
    const tokens = selectedTokens();
    return planner.add(sideAt(data), tokens.length ? tokens : refuse("selectTokens"));
  },
  remove: ({ planner }, data) => planner.editRow(data, () => ({ count: 0 })),
  hide: ({ planner }, data) => planner.editRow(data, ({ hidden }) => ({ hidden: !hidden })),
  revert: ({ planner }, data) => planner.editRow(data, () => ({ actions: null, woundsPerBox: null })),
  aim: ({ planner }) => planner.aim(),
  cancelAim: ({ planner }) => planner.aimer.cancel(),
  suggest({ planner }, { index }) {
    const { suggestions } = planner.aimer;
    const foes = suggestions[Number(index)]?.foes;
    const replaced = new Set(suggestions.flatMap((one) => one.foes.map(({ uuid }) => uuid)));
    return foes && planner.editRows(1, (rows) => [...foes, ...rows.filter(({ uuid }) => !replaced.has(uuid))]);
  },
  place: (app, _data, click) => app.planner.place(click, () => app.saved()),
  start: (app) => app.planner.start(() => app.saved()),
};
